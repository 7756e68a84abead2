/// A wait that ends even if the device's clock is set back meanwhile.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Beat {
    since: u64,
    wait_ms: u64,
}

impl Beat {
    pub fn after(wait_ms: u64, now: u64) -> Beat {
        Beat { since: now, wait_ms }
    }

    pub fn is_due(self, now: u64) -> bool {
        now.abs_diff(self.since) >= self.wait_ms
    }

    pub fn due_at(self) -> u64 {
        self.since.saturating_add(self.wait_ms)
    }

    /// Makes it due within this time.
    pub fn hurry(&mut self, wait_ms: u64, now: u64) {
        if !self.is_due(now) && now.saturating_add(wait_ms) < self.due_at() {
            *self = Beat::after(wait_ms, now);
        }
    }
}
