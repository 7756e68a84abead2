use gloo_timers::callback::{Interval, Timeout};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use outpost_app::calendar::Calendar;

/// The player's days, by the device's time zone.
pub const CALENDAR: Calendar = Calendar::new(|at| -js_sys::Date::new(&(at as f64).into()).get_timezone_offset() as i32);

/// Milliseconds since 1970, which go on counting in a hidden tab and across a reload.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// A day and a time of day, as the language writes them.
pub fn when(at: u64) -> String {
    super::language::time(at as f64, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

/// When the present day ends. It changes at midnight, and so redraws what follows it.
pub fn follow_day() -> Memo<u64> {
    // A timeout would oversleep with the device.
    const LOOK_EVERY_MS: u32 = 20_000;
    let look = Trigger::new();
    StoredValue::new_local(Interval::new(LOOK_EVERY_MS, move || look.notify()));
    super::events::listen_to("visibilitychange", move || look.notify());
    Memo::new(move |_| {
        look.track();
        CALENDAR.next_midnight(now())
    })
}

/// Waits until the views have caught up with all that has been set.
pub async fn next_task() {
    TimeoutFuture::new(0).await;
}

/// A browser runs a longer timeout at once.
const LONGEST_DELAY_MS: u64 = i32::MAX as u64;

/// A timeout that ends with the view that made it. Setting it replaces the time that was set before.
#[derive(Clone, Copy)]
pub struct Alarm(StoredValue<Option<Timeout>, LocalStorage>);

impl Alarm {
    pub fn new() -> Alarm {
        Alarm(StoredValue::new_local(None))
    }

    pub fn set(self, at: Option<u64>, task: impl FnOnce() + 'static) {
        match at {
            Some(at) => self.after(at.saturating_sub(now()), task),
            None => self.clear(),
        }
    }

    pub fn after(self, delay_ms: u64, task: impl FnOnce() + 'static) {
        self.start(delay_ms, Box::new(task));
    }

    pub fn clear(self) {
        self.0.try_set_value(None);
    }

    /// One copy of the library's generic code serves every task.
    fn start(self, delay_ms: u64, task: Box<dyn FnOnce()>) {
        self.0.try_set_value(Some(Timeout::new(delay_ms.min(LONGEST_DELAY_MS) as u32, task)));
    }
}
