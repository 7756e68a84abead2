use std::rc::Rc;

use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;

/// Milliseconds since 1970, which go on counting in a hidden tab and across a reload.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

type Ring = Box<dyn FnOnce()>;

/// A timeout that is set to a time of day, and ends with the view that made it.
#[derive(Clone, Copy)]
pub struct Alarm(StoredValue<Rc<dyn Fn(Option<u64>, Ring)>, LocalStorage>);

impl Alarm {
    pub fn new() -> Alarm {
        let delay = RwSignal::new(0.0);
        let timeout = use_timeout_fn(|ring: Ring| ring(), delay);
        Alarm(StoredValue::new_local(Rc::new(move |at: Option<u64>, ring| match at {
            Some(at) => {
                delay.set(at.saturating_sub(now()) as f64);
                (timeout.start)(ring);
            }
            None => (timeout.stop)(),
        })))
    }

    /// Replaces the time that was set before, if any.
    pub fn set(self, at: Option<u64>, ring: impl FnOnce() + 'static) {
        if let Some(set) = self.0.try_get_value() {
            // A view that is closing may set its alarm once more.
            set(
                at,
                Box::new(move || {
                    if !self.0.is_disposed() {
                        ring();
                    }
                }),
            );
        }
    }

    pub fn after(self, delay_ms: u64, ring: impl FnOnce() + 'static) {
        self.set(Some(now() + delay_ms), ring);
    }

    pub fn clear(self) {
        self.set(None, || ());
    }
}
