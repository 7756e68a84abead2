//! A place at a live game: waiting for the other side, and then playing or watching.

use leptos::prelude::*;
use outpost_app::play::{self, Game, GameId, PlayEvent, PlaySession};
use outpost_app::route::{FriendPage, Route};
use outpost_live::channel::Reach;
use outpost_live::game::{Role, Seat, Table, TableEffect, TableEvent};
use outpost_words::t;

use super::connection::{Connection, presence};
use super::one_tab::in_one_tab;
use super::relays::contacted;
use super::{entering, for_each_state, playing, watching};
use crate::context::Announcer;
use crate::driver::Driver;
use crate::platform::site_url;
use crate::storage::Storage;
use crate::widgets::{Copied, CopyField, Link, qr_code};

/// What the screens at a table share.
#[derive(Clone, Copy)]
pub struct AtTable {
    pub table: Driver<Table>,
    pub connection: Connection,
    /// The game on the screen, while one is being played.
    pub session: StoredValue<Option<Driver<PlaySession>>>,
}

pub fn screen(seat: Seat) -> AnyView {
    let library = expect_context::<Storage>().library;
    // Another tab may have taken the seat further.
    in_one_tab(seat.invitation.code(), move || {
        sit(Seat::at(library.store().backend(), &seat.invitation).unwrap_or_else(|| seat.clone()))
    })
}

fn sit(seat: Seat) -> AnyView {
    let (library, announcer) = (expect_context::<Storage>().library, expect_context::<Announcer>());
    let connection = Connection::new(seat.room(), seat.identity, &seat.relays);
    let (session, opened) = (StoredValue::new(None::<Driver<PlaySession>>), RwSignal::new(None::<(GameId, Game)>));
    let perform = move |_, effect| match effect {
        TableEffect::Say(message) => connection.say(message),
        TableEffect::Keep(seat) => seat.keep(library.store().backend()),
        TableEffect::Open(id, game) => opened.set(Some((id, *game))),
        TableEffect::Intervene(change) => {
            session.get_value().inspect(|session| session.send(PlayEvent::Intervene(change)));
        }
        TableEffect::Seen(play::Effect::Moved { before, mv }) => announcer.moved(&before, mv),
        TableEffect::Seen(_) => {}
    };
    let table = Driver::new(Table::new(seat), perform).ticking(|| TableEvent::Tick);
    connection.start(move |news| table.send(TableEvent::Channel(news)));
    table.send(TableEvent::Tick);

    let at = AtTable { table, connection, session };
    let stage = Memo::new(move |_| {
        (opened.read().as_ref().map(|(id, _)| id.0), table.read().watched().map(|(round, _)| round))
    });
    let show = move |_| match (opened.get(), table.read().watched().map(|(_, game)| game.clone())) {
        (Some((id, game)), _) => playing::screen(at, id, game),
        (None, Some(game)) => watching::screen(at, game),
        (None, None) if table.read().role() == Role::Inviting => inviting(at),
        (None, None) => knocking(at),
    };
    for_each_state(move || stage.get(), show)
}

fn waiting(connection: Connection, for_whom: &'static str) -> impl IntoView {
    let text = Signal::derive(move || connection.trouble().unwrap_or(for_whom).into());
    let is_stuck = move || connection.reach.get() < Reach::Connecting;
    view! {
        {presence(Signal::derive(move || connection.reach.get() == Reach::Online), text)}
        <Show when=is_stuck>
            <div class="actions">
                <Link label=t!("live-by-link-instead") to=Route::Friend(FriendPage::ByLink) />
            </div>
        </Show>
    }
}

fn inviting(at: AtTable) -> AnyView {
    let seat = at.table.read_untracked().seat().clone();
    let link = format!("{}{}", site_url(), seat.address());
    let picture = qr_code(&link);
    view! {
        <div class="page narrow">
            <h1>{t!("live-inviting")}</h1>
            <p class="lead">{t!("live-inviting-lead")}</p>
            <div class="sheet stack invite">
                {entering::terms(&seat.invitation, true)} <CopyField what=Copied::Invitation text=link /> {picture}
                {waiting(at.connection, t!("live-waiting-for-guest"))} <small>{contacted(&seat.relays)}</small>
            </div>
        </div>
    }
    .into_any()
}

fn knocking(at: AtTable) -> AnyView {
    view! {
        <div class="page narrow">
            <h1>{t!("live-joining")}</h1>
            <div class="sheet stack">{waiting(at.connection, t!("live-waiting-for-host"))}</div>
        </div>
    }
    .into_any()
}
