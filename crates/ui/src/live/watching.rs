//! A live game, for a third person. It is not stored.

use icondata_lu::LuShare2;
use leptos::prelude::*;
use outpost_app::play::{Game, PlaySession};
use outpost_live::game::Table;
use outpost_rules::Color;
use outpost_words::{Say, t};

use super::connection::presence;
use super::table::AtTable;
use crate::layout::{BoardScreen, Panel};
use crate::play::view::GameView;
use crate::play::{moves, players};
use crate::widgets::MenuItem;

pub fn screen(AtTable { table, connection, .. }: AtTable, first: Game) -> AnyView {
    let game = Signal::derive(move || table.read().watched().map_or(&first, |(_, game)| game).clone());
    let view = GameView::new(game, Color::White, false);
    let has_company = table.select(Table::has_company);
    let text = Memo::new(move |_| {
        connection
            .trouble()
            .unwrap_or(if has_company.get() { t!("live-watching") } else { t!("live-players-away") })
            .into()
    });
    let headline = Memo::new(move |_| PlaySession::awaiting_coach(view.game.get()).headline().say());
    let head = view! {
        <h1 class="unseen">{t!("play-game")}</h1>
        <div class="status">
            <p role="status">{headline}</p>
        </div>
    };
    let mut screen = BoardScreen::new(Panel::Game, view.stage(Callback::new(drop), Signal::default(), ().into_any()));
    screen.players = Some(players::players(view));
    screen.head = Some(head.into_any());
    screen.body = Some(presence(has_company.into(), text.into()).into_any());
    screen.moves = Some(moves::list(view, None));
    screen.steps = Some(view.steps());
    screen.menu = (move || {
        let share = move || view.is_sharing.set(true);
        (view! { <MenuItem icon=LuShare2 label=t!("play-share") act=share /> }, view.menu_items())
    })
    .into();
    screen.view()
}
