//! `go perft` and `bench`: long counts that pause like a search, so that `stop` is heard.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;

use outpost_rules::{Position, Variant};

use super::bench;
use crate::task::{pause, resume};
use crate::{Clock, Network};

/// A subtree this shallow is counted in a few milliseconds.
const UNBROKEN_DEPTH: u32 = 4;
const SLICE_MS: u64 = 8;

pub(super) struct Count {
    /// `None` once it has ended.
    work: Option<Pin<Box<dyn Future<Output = ()>>>>,
    said: Rc<RefCell<Vec<String>>>,
}

impl Count {
    fn new(work: impl AsyncFnOnce(&dyn Fn(String)) + 'static) -> Count {
        let said = Rc::new(RefCell::new(Vec::new()));
        let outbox = said.clone();
        Count { work: Some(Box::pin(async move { work(&|line| outbox.borrow_mut().push(line)).await })), said }
    }

    pub fn bench(network: Arc<Network>, clock: Clock) -> Count {
        Count::new(async move |say| bench::run(network, clock, say).await)
    }

    pub fn perft(position: Position, depth: u32, variant: Variant, clock: Clock) -> Count {
        Count::new(async move |say| {
            let (mut total, mut slice_end_ms) = (u64::from(depth == 0), clock() + SLICE_MS);
            for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
                let leaves = count_leaves(position.after(mv), depth - 1, clock, &mut slice_end_ms).await;
                say(format!("{}: {leaves}", mv.uci(variant)));
                total += leaves;
            }
            say(String::new());
            say(format!("Nodes searched: {total}"));
        })
    }

    pub fn has_ended(&self) -> bool {
        self.work.is_none()
    }

    pub fn stop(&mut self) {
        self.work = None;
    }

    pub fn run_slice(&mut self, output: &mut Vec<String>) {
        self.work.take_if(|work| resume(work.as_mut()).is_ready());
        output.extend(self.said.take());
    }
}

async fn count_leaves(position: Position, depth: u32, clock: Clock, slice_end_ms: &mut u64) -> u64 {
    if clock() >= *slice_end_ms {
        pause().await;
        *slice_end_ms = clock() + SLICE_MS;
    }
    if depth <= UNBROKEN_DEPTH {
        return position.perft(depth);
    }
    let mut leaves = 0;
    for mv in position.legal_moves() {
        leaves += Box::pin(count_leaves(position.after(mv), depth - 1, clock, slice_end_ms)).await;
    }
    leaves
}
