use leptos::{ev, html, prelude::*};
use outpost_app::board::Input;
use outpost_rules::{Color, Role, Square};

use super::{PieceImage, State, place};

/// The four roles, in a column that hangs from the promotion square.
pub(super) fn chooser(state: State) -> impl IntoView {
    let square = Memo::new(move |_| state.hand.read().promotion().map(|(_, to)| to));
    move || square.get().map(|square| choices(state, square))
}

fn choices(state: State, square: Square) -> impl IntoView {
    let color = if square.rank() == 7 { Color::White } else { Color::Black };
    let (column, row) = place(square, state.bottom.get());
    // The tap that opened the chooser ends over the queen, and must not choose it.
    let is_armed = StoredValue::new(false);
    let outside = window_event_listener(ev::pointerdown, move |event| {
        let is_inside = matches!(event_target::<web_sys::Element>(&event).closest(".board"), Ok(Some(_)));
        if !is_inside {
            state.input(Input::Cancel);
        }
    });
    on_cleanup(move || outside.remove());
    let choice = move |role: Role| {
        let button = NodeRef::<html::Button>::new();
        if role == Role::Queen {
            Effect::new(move |_| button.get().map(|button| button.focus()));
        }
        let choose = move |event: ev::MouseEvent| {
            let by_keyboard = event.detail() == 0;
            if by_keyboard {
                state.focus(square);
            }
            if by_keyboard || is_armed.get_value() {
                state.input(Input::Promote(role));
            }
        };
        view! {
            <button node_ref=button aria-label=format!("Promote to {}", role.name()) on:click=choose>
                <PieceImage piece=role.of(color) />
            </button>
        }
    };
    view! {
        <div class="veil" on:pointerdown=move |_| state.input(Input::Cancel)></div>
        <div
            class="promotion"
            class:upward=row == 7
            prop:style=format!("--column:{column}")
            role="dialog"
            aria-label="Promotion"
            on:pointerdown=move |_| is_armed.set_value(true)
        >
            {Role::PROMOTIONS.map(choice)}
        </div>
    }
}
