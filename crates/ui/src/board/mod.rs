//! The one board that serves every screen.

mod pieces;
mod pointer;
mod promotion;
mod shapes;
mod squares;

use leptos::{ev, html, prelude::*};
use outpost_app::board::{Action, BoardInput, BoardView, Input, Shape};
use outpost_rules::{Color, Role, Square};

use crate::site::Site;

pub use pieces::{Diagram, PieceImage};

/// A square's column and row on the screen, from the top left.
fn place(square: Square, bottom: Color) -> (u8, u8) {
    bottom.pick((square.file(), 7 - square.rank()), (7 - square.file(), square.rank()))
}

fn square_at(column: u8, row: u8, bottom: Color) -> Square {
    bottom.pick(Square::at(column, 7 - row), Square::at(7 - column, row))
}

/// What the board's layers share.
#[derive(Clone, Copy)]
struct State {
    scene: Memo<BoardView>,
    bottom: Signal<Color>,
    hand: RwSignal<BoardInput>,
    /// Where a drag is, in squares from the top left corner.
    pointer: RwSignal<(f64, f64)>,
    frame: NodeRef<html::Div>,
    act: Callback<(Action,)>,
    site: Site,
}

impl State {
    fn input(self, input: Input) {
        let mut hand = self.hand.get_untracked();
        let mut action = self.scene.with_untracked(|scene| hand.update(scene, input));
        if hand.promotion().is_some() && self.site.preferences.get_untracked().automatic_queen {
            action = self.scene.with_untracked(|scene| hand.update(scene, Input::Promote(Role::Queen)));
        }
        if *self.hand.read_untracked() != hand {
            self.hand.set(hand);
        }
        if let Some(action) = action {
            self.act.run((action,));
        }
    }
}

#[component]
pub fn Board(
    scene: Memo<BoardView>,
    #[prop(into)] bottom: Signal<Color>,
    #[prop(into)] act: Callback<(Action,)>,
    /// Shapes that the screen adds to those drawn by hand.
    #[prop(into, optional)]
    arrows: Signal<Vec<Shape>>,
    /// While set, a plain drag draws, for devices without a right button.
    #[prop(into, optional)]
    drawing: Signal<bool>,
) -> impl IntoView {
    let (hand, pointer, frame) = (RwSignal::default(), RwSignal::default(), NodeRef::new());
    let state = State { scene, bottom, hand, pointer, frame, act, site: Site::here() };
    Effect::watch(move || scene.track(), move |(), _, _| state.input(Input::SceneChanged), false);
    let escape = window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" {
            state.input(Input::Cancel);
        }
    });
    on_cleanup(move || escape.remove());

    let pointer = pointer::Pointer::new(state, drawing);
    view! {
        <div
            class="board"
            class:choosing=move || hand.read().promotion().is_some()
            class:gripped=move || drawing.get() || hand.read().selected().is_some()
            node_ref=frame
            on:contextmenu=|event| event.prevent_default()
        >
            <div
                class="surface"
                on:pointerdown=move |event| pointer.down(&event)
                on:pointermove=move |event| pointer.travel(&event)
                on:pointerup=move |event| pointer.up(&event)
                on:pointercancel=move |_| pointer.cancel()
                on:mousedown=|event| event.prevent_default()
            >
                {squares::squares(state)}
                {pieces::pieces(state)}
                {shapes::shapes(state, arrows)}
            </div>
            {promotion::chooser(state)}
        </div>
    }
}
