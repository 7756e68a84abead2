//! The one board that serves every screen, and `<outpost-board>`. It takes props, and knows no application.

mod pieces;
mod pointer;
mod promotion;
mod shapes;
mod squares;
mod state;

use leptos::ev::{self, EventDescriptor};
use leptos::prelude::*;
use outpost_app::board::{Action, BoardView, Input, Shape};
use outpost_rules::{Bitboard, Color, Move, Square};
use wasm_bindgen::JsCast;

pub use self::pieces::{Diagram, PieceImage, sprite};
pub use self::shapes::Arrows;
use self::state::State;
pub use self::state::{place, square_at};

/// Hears an event on the window, until the calling view closes.
fn listen<E: EventDescriptor<EventType: JsCast> + 'static>(event: E, handle: impl Fn(E::EventType) + 'static) {
    let listener = window_event_listener(event, handle);
    on_cleanup(move || listener.remove());
}

#[component]
pub fn Board(
    view: Memo<BoardView>,
    #[prop(into)] bottom: Signal<Color>,
    on_move: Callback<Move>,
    /// Hears all that is not a legal move.
    on_action: Callback<(Action,)>,
    /// Hears of a move, from one square to another, that the piece cannot make.
    refuse: Callback<(Square, Square)>,
    /// Where a piece is shown to be able to go, while any piece can go anywhere.
    reach: Option<Callback<Square, Bitboard>>,
    /// Takes each shape drawn by hand. Without it, the board shows them until the position changes.
    keep_shape: Option<Callback<Shape>>,
    shapes: Signal<Vec<Shape>>,
    /// While set, a plain drag draws, for devices without a right button.
    #[prop(into)]
    is_drawing: Signal<bool>,
    automatic_queen: Signal<bool>,
) -> impl IntoView {
    let state = State { on_move, on_action, refuse, keep_shape, automatic_queen, ..State::new(view, bottom) };
    Effect::watch(move || view.track(), move |(), _, _| state.send(Input::SceneChanged), false);
    let fen = Memo::new(move |_| view.read().fen.clone());
    let wipe = move || state.input.maybe_update(|input| !input.take_shapes().is_empty());
    Effect::watch(move || fen.track(), move |(), _, _| wipe(), false);
    listen(ev::keydown, move |event| {
        if event.key() == "Escape" {
            state.send(Input::Cancel);
        }
    });

    let drawn = Memo::new(move |_| [shapes.get(), state.input.read().shapes()].concat());
    let pointer = pointer::Pointer::new(state, is_drawing);
    let is_gripped = move || is_drawing.get() || state.input.read().selected().is_some();
    // Otherwise the browser takes a quick drag for a fling, and spends the next tap on stopping it.
    let keep_touch = move |event: ev::TouchEvent| {
        if event.cancelable() && untrack(is_gripped) {
            event.prevent_default();
        }
    };
    view! {
        <div
            class="board"
            class:choosing=move || state.input.read().promotion().is_some()
            class:gripped=is_gripped
            node_ref=state.frame
            on:contextmenu=|event| event.prevent_default()
        >
            <div
                class="surface"
                on:pointerdown=move |event| pointer.down(&event)
                on:pointermove=move |event| pointer.travel(&event)
                on:pointerup=move |event| pointer.up(&event)
                on:pointercancel=move |_| pointer.cancel()
                on:mousedown=|event| event.prevent_default()
                on:touchstart=keep_touch
            >
                {squares::squares(state, reach, State::tap)}
                {pieces::pieces(state)}
                <Arrows shapes=drawn bottom />
            </div>
            {promotion::chooser(state)}
        </div>
    }
}

/// The board where no piece is ever moved, without the code that would move one. The keyboard still walks its squares.
#[component]
pub fn WatchedBoard(view: Memo<BoardView>, bottom: Signal<Color>, shapes: Signal<Vec<Shape>>) -> impl IntoView {
    let state = State::new(view, bottom);
    view! {
        <div class="board" node_ref=state.frame>
            {squares::squares(state, None, |_, _| ())}
            {pieces::pieces(state)}
            <Arrows shapes bottom />
        </div>
    }
}
