use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// What the outside can tell a running search.
#[derive(Default)]
pub(crate) struct Signals {
    stop: AtomicBool,
    pondering: AtomicBool,
}

impl Signals {
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// While pondering, time counts but cannot run out.
    pub fn set_pondering(&self, pondering: bool) {
        self.pondering.store(pondering, Relaxed);
    }

    pub fn is_pondering(&self) -> bool {
        self.pondering.load(Relaxed)
    }
}
