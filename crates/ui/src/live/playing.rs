//! What a live game adds to the game screen.

use icondata_lu::LuUndo2;
use leptos::prelude::*;
use outpost_app::games::open_if_stored;
use outpost_app::play::{Choice, Contact, Doubt, Event, Game, GameId, PlayEvent, PlaySession, PlayerName};
use outpost_live::game::{RematchWish, Table, TableEvent};
use outpost_rules::Color;
use outpost_words::{Say, Who, t};

use super::connection::presence;
use super::table::AtTable;
use crate::context::Announcer;
use crate::driver::Driver;
use crate::platform::{Alarm, Sound};
use crate::play::game::{self, Additions};
use crate::play::{saving, sending};
use crate::storage::Storage;
use crate::widgets::{Button, Screen, Tool, dead_end, when_loaded};

/// After a reload, a friend who is there has been heard by then.
const SETTLING_MS: u64 = 4_000;

/// `new` is the game unless one is stored.
pub fn screen(at: AtTable, id: GameId, new: Game) -> AnyView {
    let store = expect_context::<Storage>().library.store();
    when_loaded(Box::pin(async move {
        let opened = open_if_stored(&store, id, new.side_by_link(), saving::writer()).await;
        Box::new(move || match opened {
            Ok((stored, played)) => {
                if stored.is_none() {
                    expect_context::<Announcer>().sound(Sound::Notice);
                }
                let game = stored.unwrap_or(new).in_contact(Contact::Live);
                let saving = saving::Saving::new(played);
                saving.save(&game);
                game::screen_with(game, saving, &|session| additions(at, id, session))
            }
            Err(fault) => dead_end(t!("play-cannot-open"), fault.say()),
        }) as Screen
    }))
}

fn additions(at: AtTable, id: GameId, session: Driver<PlaySession>) -> Additions {
    at.session.set_value(Some(session));
    Effect::new(move || {
        let game = session.read().game().clone();
        at.table.send(TableEvent::Played(id, Box::new(game)));
    });
    let (has_company, has_settled) = (at.table.select(Table::has_company), RwSignal::new(false));
    Alarm::new().after(SETTLING_MS, move || has_settled.set(true));
    let friend = session.select(|it| it.game().player(!it.game().own_side().unwrap_or(Color::Black)));
    let text = Memo::new(move |_| match at.connection.trouble() {
        Some(trouble) => trouble.into(),
        None if has_company.get() => t!("live-here", name = friend.get().say(), who = friend.get().who()),
        None if has_settled.get() => t!("live-away", name = friend.get().say(), who = friend.get().who()),
        None => t!("live-connecting").into(),
    });
    let is_there = Memo::new(move |_| has_company.get() && at.connection.trouble().is_none());
    let needs_link = Memo::new(move |_| has_settled.get() && !is_there.get() && !at.table.read().is_level());
    let has_news = session.select(|it| it.game().has_news_for_friend());
    let advice = move || {
        let advice = t!("play-send-link-to", name = friend.get().say(), who = friend.get().who());
        (needs_link.get() && has_news.get()).then(|| view! { <p class="by-link">{advice}</p> })
    };
    Additions {
        body: Some((presence(is_there.into(), text.into()), advice, doubt(at.table, friend)).into_any()),
        next: Some((rematch(at.table, session, friend), sending::link(session, id, needs_link.into())).into_any()),
        tool: Some(take_back(session)),
    }
}

fn doubt(table: Driver<Table>, friend: Memo<PlayerName>) -> impl IntoView {
    let doubt = table.select(|table| table.doubt().cloned());
    move || {
        let (Doubt::Altered(reason) | Doubt::Unvouched(reason)) = doubt.get()?;
        let can_vouch = matches!(doubt.get()?, Doubt::Unvouched(_));
        let vouch = move || table.send(TableEvent::Vouch);
        Some(view! {
            <div class="banner" role="alert">
                <div>
                    {t!("live-doubt", name = friend.get().say(), who = friend.get().who(), reason = reason.say())}
                </div>
                {can_vouch.then(|| view! { <Button label=t!("live-that-was-me") act=vouch /> })}
            </div>
        })
    }
}

fn take_back(session: Driver<PlaySession>) -> AnyView {
    let asker = session.select(|it| it.game().own_side().filter(|&own| it.game().can_ask_to_take_back(own)));
    let ask = move || {
        if let Some(own) = asker.get_untracked() {
            session.send(PlayEvent::Game(Event::Decide(own, Choice::AskTakeBack)));
        }
    };
    let (label, word) = (t!("live-ask-take-back"), t!("live-take-back"));
    let enabled = Signal::derive(move || asker.read().is_some());
    view! { <Tool icon=LuUndo2 label word kind="in-play" enabled act=ask /> }.into_any()
}

fn rematch(table: Driver<Table>, session: Driver<PlaySession>, friend: Memo<PlayerName>) -> impl IntoView {
    let announcer: Announcer = expect_context();
    let wish = Memo::new(move |_| session.read().game().ending().map(|_| table.read().rematch_wish()));
    let offer = move || t!("live-offers-rematch", name = friend.get().say(), who = friend.get().who());
    Effect::new(move || {
        if wish.get() == Some(RematchWish::Friends) {
            announcer.sound(Sound::Notice);
            announcer.say(&untrack(offer));
        }
    });
    let act = move || table.send(TableEvent::WantRematch);
    move || {
        Some(match wish.get()? {
            RematchWish::None => view! { <Button label=t!("play-rematch") act /> }.into_any(),
            RematchWish::Friends => view! { <Button label=t!("live-accept-rematch") kind="primary" act /> }.into_any(),
            RematchWish::Own => view! { <small class="asked">{t!("live-rematch-offered")}</small> }.into_any(),
        })
    }
}
