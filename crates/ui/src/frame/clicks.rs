//! What to do about buttons that vanish when they are pressed.

use leptos::{ev, prelude::*};
use web_sys::Element;

use crate::platform::Alarm;
use crate::platform::events::{closest, intercept_clicks, listen, recover_focus};

const REDRAW_MS: u64 = 200;
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PX: i32 = 16;

/// Such a button hands the focus to the offer to undo, or else to the panel.
pub fn keep_the_keyboards_place() {
    let alarm = Alarm::new();
    let recover = || recover_focus(&[".offers .primary", ".panel", "main"]);
    listen(ev::click, move |event| {
        if event.detail() == 0 {
            alarm.after(REDRAW_MS, recover);
        }
    });
}

/// The second half of a double click must not press whatever has taken the first button's place.
pub fn make_a_double_click_one_action() {
    let first = StoredValue::new_local(None::<(Element, Option<String>, ev::MouseEvent)>);
    intercept_clicks(move |event| {
        let Some(control) = closest(&event, "button, a").filter(|_| event.detail() > 0) else { return };
        let is_stray = first.read_value().as_ref().is_some_and(|(pressed, words, click)| {
            // Safari does not count a finger's taps.
            let distance = (event.client_x() - click.client_x()).abs() + (event.client_y() - click.client_y()).abs();
            let is_double_tap = window().navigator().max_touch_points() > 0
                && event.time_stamp() - click.time_stamp() < DOUBLE_TAP_MS
                && distance < DOUBLE_TAP_PX;
            // A redraw may give the same element other words and another action.
            (*pressed != control || *words != control.text_content()) && (event.detail() > 1 || is_double_tap)
        });
        if is_stray {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            let words = control.text_content();
            first.set_value(Some((control, words, event)));
        }
    });
}
