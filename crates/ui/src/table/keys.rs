use icondata_lu::LuKeyboard;
use leptos::{ev, prelude::*};

use super::{Step, Table};
use crate::dialog::Dialog;
use crate::widgets::Tool;

const KEYS: [(&str, &str); 13] = [
    ("← →", "Step through the moves"),
    ("Home End", "Go to the start, or to the present"),
    ("v", "In analysis, go to the next variation"),
    ("n", "Go to the next mistake, or the next exercise"),
    ("z y", "Undo, redo"),
    ("f", "Flip the board"),
    ("l", "Show or hide the engine’s evaluation"),
    ("Space", "Play the engine’s move, while it is shown"),
    ("m", "Type a move, or ask: last, clock, rank 4, file e, where knight, attackers e4"),
    ("Tab", "Reach the board; arrows then walk it, and Enter picks up and drops"),
    ("Esc", "Put the piece back, or clear the premoves"),
    ("Right-drag", "Draw an arrow: red with Shift, blue with Alt, yellow with both"),
    ("?", "Show this list"),
];

/// Offers each key that no control has a use for, until the view closes. `handle` says whether it took the key.
pub fn on_key(handle: impl Fn(&str) -> bool + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let key = event.key();
        let owners =
            if key == " " { "input, textarea, select, dialog, button" } else { "input, textarea, select, dialog" };
        let is_owned = document().active_element().is_some_and(|at| matches!(at.closest(owners), Ok(Some(_))));
        let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !is_owned && !is_chord && !event.default_prevented() && untrack(|| handle(&key)) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

pub(super) fn listen(table: Table) {
    on_key(move |key| {
        match key {
            "f" => table.flip(),
            "l" => table.toggle_bar(),
            _ => return Step::of_key(key).map(|step| table.step(step)).is_some(),
        }
        true
    });
}

#[component]
pub fn KeysButton() -> impl IntoView {
    let open = RwSignal::new(false);
    on_key(move |key| (key == "?").then(|| open.set(true)).is_some());
    view! {
        <span class="with-keyboard"><Tool icon=LuKeyboard label="Keys" act=move || open.set(true) /></span>
        <Dialog title="Keys" open>
            <dl>{KEYS.map(|(keys, meaning)| view! { <dt><kbd>{keys}</kbd></dt><dd>{meaning}</dd> })}</dl>
        </Dialog>
    }
}
