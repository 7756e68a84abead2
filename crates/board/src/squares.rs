//! The grid: marks, coordinates, names for screen readers, and the keyboard.

use leptos::{ev, prelude::*};
use outpost_app::board::{BoardInput, BoardView, Control, Input};
use outpost_rules::{Bitboard, Piece, Role, Square};
use outpost_words::t;

use super::state::{State, place, square_at};

/// What a square does when the keyboard or a screen reader presses it.
type Tap = fn(State, Square);

impl State {
    pub fn tap(self, square: Square) {
        self.send(Input::Press(square));
        self.send(Input::Release(Some(square)));
    }

    fn key(self, event: &ev::KeyboardEvent, square: Square, tap: Tap) {
        let bottom = self.bottom.get_untracked();
        let (column, row) = place(square, bottom);
        let walk = |column: u8, row: u8| self.focus(square_at(column.min(7), row.min(7), bottom));
        match event.key().as_str() {
            "ArrowLeft" => walk(column.saturating_sub(1), row),
            "ArrowRight" => walk(column + 1, row),
            "ArrowUp" => walk(column, row.saturating_sub(1)),
            "ArrowDown" => walk(column, row + 1),
            "Enter" | " " => tap(self, square),
            _ => return,
        }
        event.prevent_default();
    }
}

/// What one cell shows. These are signals and no memos, so that a step wakes only the cells that it changes.
#[derive(Clone, Copy)]
struct Cell {
    holds: RwSignal<(Square, Option<Piece>)>,
    classes: RwSignal<String>,
}

fn classes(view: &BoardView, input: &BoardInput, targets: Bitboard, square: Square) -> String {
    let is_target = targets.contains(square);
    let marks = [
        ("square", true),
        ("dark", !square.is_light()),
        ("last", view.last_move.contains(square)),
        ("premove", view.premoves.contains(square)),
        ("check", view.check == Some(square) && view.setup.board.role(Role::King).contains(square)),
        ("selected", input.selected() == Some(square)),
        ("target", is_target),
        ("occupied", is_target && view.setup.board.occupied().contains(square)),
        ("under", is_target && input.drag().is_some_and(|(_, over)| over == Some(square))),
        ("movable", view.can_pick(square)),
    ];
    marks.iter().filter(|mark| mark.1).map(|mark| mark.0).collect::<Vec<_>>().join(" ")
}

/// The cells, row by row from the top left, which follow the board from now on.
fn cells(State { view, bottom, input, .. }: State, reach: Option<Callback<Square, Bitboard>>) -> [Cell; 64] {
    let blank = |_| Cell { holds: RwSignal::new((Square::at(0, 0), None)), classes: RwSignal::default() };
    let cells = std::array::from_fn(blank);
    let follow = move || {
        let (view, input, bottom) = (view.get(), input.get(), bottom.get());
        let targets = match input.selected() {
            Some(from) if view.control != Control::Edit => view.targets(from),
            Some(from) => reach.map_or(Bitboard::EMPTY, |reach| reach.run(from)),
            None => Bitboard::EMPTY,
        };
        for (place, cell) in (0..).zip(&cells) {
            let square = square_at(place % 8, place / 8, bottom);
            let (holds, classes) =
                ((square, view.setup.board.piece_at(square)), classes(&view, &input, targets, square));
            if cell.holds.get_untracked() != holds {
                cell.holds.set(holds);
            }
            if *cell.classes.read_untracked() != classes {
                cell.classes.set(classes);
            }
        }
    };
    untrack(follow);
    Effect::new(follow);
    cells
}

pub(super) fn squares(state: State, reach: Option<Callback<Square, Bitboard>>, tap: Tap) -> impl IntoView {
    let State { view, input, .. } = state;
    let cells = cells(state, reach);
    // The one cell that Tab reaches.
    let cursor = RwSignal::new((4, 6));

    let cell = move |column: u8, row: u8| {
        let Cell { holds, classes } = cells[usize::from(8 * row + column)];
        let square = move || holds.get().0;
        let coordinate = |class: &'static str, name: fn(Square) -> char| {
            view! { <span class=class data-name=move || name(square()).to_string()></span> }
        };
        view! {
            <div
                role="gridcell"
                class=move || classes.get()
                data-square=move || square().to_string()
                aria-label=move || outpost_words::board::square(&view.read_untracked().setup.board, square())
                aria-selected=move || (input.read().selected() == Some(square())).to_string()
                tabindex=move || if cursor.get() == (column, row) { "0" } else { "-1" }
                on:focus=move |_| cursor.set((column, row))
                on:keydown=move |event| state.key(&event, square(), tap)
                on:click=move |event| {
                    if event.detail() == 0 {
                        tap(state, square());
                    }
                }
            >
                {(column == 0).then(|| coordinate("rank", Square::rank_digit))}
                {(row == 7).then(|| coordinate("file", Square::file_letter))}
            </div>
        }
    };
    let row = move |row| view! { <div role="row">{(0..8).map(|column| cell(column, row)).collect_view()}</div> };
    view! {
        <div class="squares" role="grid" aria-label=t!("board-label") data-fen=move || view.read().fen.clone()>
            {(0..8).map(row).collect_view()}
        </div>
    }
}
