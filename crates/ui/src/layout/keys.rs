use leptos::prelude::*;

use crate::platform::events::on_key;
use crate::widgets::Dialog;

const KEYS: [(&str, &str); 16] = [
    ("← →", "Step through the moves. So does the wheel, over the board"),
    ("Home End", "Go to the start, or to the end"),
    ("v", "In analysis, go to the next variation"),
    ("c b", "In analysis, write a comment after the move, or before it"),
    ("t", "In analysis, enter the players and the result"),
    ("x", "In analysis, show the threat"),
    ("n", "Go to the next mistake, or the next exercise"),
    ("z y", "Undo, redo"),
    ("f", "Flip the board"),
    ("l", "Show or hide the engine’s evaluation"),
    ("Space", "Play the engine’s move, while it is shown"),
    ("m", "Type a move, or ask: last, clock, rank 4, file e, where knight, attackers e4"),
    ("Tab", "Reach the board; arrows then walk it, and Enter picks up and drops"),
    ("Esc", "Put the piece back, clear the premoves, or close a question"),
    ("Right-drag", "Draw an arrow: red with Shift, blue with Alt, yellow with both"),
    ("?", "Show this list"),
];

#[component]
pub fn KeysDialog(open: RwSignal<bool>) -> impl IntoView {
    on_key(move |key| {
        if key == "?" {
            open.set(true);
        }
        key == "?"
    });
    view! {
        <Dialog title="Keys" open>
            <dl class="keys">
                {KEYS
                    .map(|(keys, meaning)| {
                        view! {
                            <dt>
                                <kbd>{keys}</kbd>
                            </dt>
                            <dd>{meaning}</dd>
                        }
                    })}
            </dl>
        </Dialog>
    }
}
