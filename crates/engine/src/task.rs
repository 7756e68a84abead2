//! Just enough of an executor to pause a search and take it up again.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Milliseconds since any fixed moment. It is passed in because WebAssembly has no clock of its own.
pub type Clock = fn() -> u64;

/// Runs a future until it ends or pauses.
#[inline]
pub(crate) fn resume<F: Future + ?Sized>(future: Pin<&mut F>) -> Poll<F::Output> {
    future.poll(&mut Context::from_waker(Waker::noop()))
}

/// Runs a future to its end, through any pauses.
#[inline]
pub(crate) fn finish<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(output) = resume(future.as_mut()) {
            return output;
        }
    }
}

/// Hands control back to whoever called [`resume`], once.
pub(crate) async fn pause() {
    let mut paused = false;
    poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}
