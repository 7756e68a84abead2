use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// What a running search shares with the outside.
#[derive(Default)]
pub(crate) struct Signals {
    stop: AtomicBool,
    pondering: AtomicBool,
    nodes: AtomicU64,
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

    pub fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// The nodes of all searches that hold these signals, as last reported.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }
}
