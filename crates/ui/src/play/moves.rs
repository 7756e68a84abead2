use icondata_lu::{LuShare2, LuUndo2};
use leptos::prelude::*;
use outpost_app::board::Cursor;
use outpost_app::play::Game;
use outpost_rules::Color;
use outpost_words::{Say, play, t};

use super::view::GameView;
use crate::layout::{MoveList, move_button, moves_written};
use crate::widgets::MenuItem;

#[derive(Clone, PartialEq, Eq, Hash)]
enum MoveRow {
    Move { ply: usize, number: u32, by: Color, san: String, spent_ms: Option<u64> },
    Note(usize, String),
}

fn rows(game: &Game) -> Vec<MoveRow> {
    let moves = game.history().steps().zip(game.plies()).enumerate().map(|(index, ((before, _), ply))| {
        let (number, by) = (before.move_number(), before.turn());
        MoveRow::Move { ply: index + 1, number, by, san: ply.san.clone(), spent_ms: game.charged_ms(index) }
    });
    let notes = game.decisions().iter().enumerate().map(|(index, decision)| {
        let words = game.named_decision(*decision).say();
        MoveRow::Note(index, t!("play-decision-at", number = decision.move_number, decision = words))
    });
    moves.chain(notes).collect()
}

/// `take_back` undoes the moves after the one on the board, on a screen where that can be done.
pub fn list(view: GameView, take_back: Option<Callback<()>>) -> AnyView {
    let rows = Memo::new(move |_| rows(&view.game.read()));
    let chess960_id = view.game.read_untracked().terms().chess960_id();
    let row = move |row| match row {
        MoveRow::Note(_, text) => view! { <p class="note">{text}</p> }.into_any(),
        MoveRow::Move { ply, number, by, san, spent_ms } => {
            let inside = view! {
                <span class="san">{moves_written(&san)}</span>
                {spent_ms.map(|spent_ms| view! { <small>{play::time_spent(spent_ms)}</small> })}
            };
            move_button(ply, (by == Color::White || ply == 1).then_some(number), by, inside.into_any())
        }
    };
    let menu = move || {
        view! {
            {take_back
                .map(|act| {
                    view! { <MenuItem icon=LuUndo2 label=t!("play-take-back-to-here") enabled=view.is_browsing act /> }
                })}
            <MenuItem icon=LuShare2 label=t!("play-share-from-here") act=move || view.is_sharing.set(true) />
        }
    };
    let revision = Signal::derive(move || rows.read().len());
    view! {
        <MoveList
            current=view.shown_ply
            revision
            choose=Callback::new(move |ply| view.browse(|_, line| Cursor::at(ply, line)))
            menu
        >
            {chess960_id.map(|id| view! { <p class="note">{t!("play-chess960-start", id = id)}</p> })}
            <For each=move || rows.get() key=MoveRow::clone children=row />
            <Show when=move || rows.read().is_empty()>
                <p class="note">{t!("play-no-moves")}</p>
            </Show>
        </MoveList>
    }
    .into_any()
}
