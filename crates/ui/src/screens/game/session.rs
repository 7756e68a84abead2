use leptos::prelude::*;
use outpost_app::{Choice, Effect as GameEffect, Event, Game, GameId};

use crate::platform::{Alarm, Sound, host, now};
use crate::site::Site;
use crate::table::Table;

/// Connects a game to the engine, the time, storage and sound.
#[derive(Clone, Copy)]
pub struct Session {
    pub id: GameId,
    pub table: Table,
    pub site: Site,
    alarm: Alarm,
}

impl Session {
    pub fn new(id: GameId, table: Table) -> Session {
        Session { id, table, site: Site::here(), alarm: Alarm::new() }
    }

    pub fn read<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        self.table.game.with(read)
    }

    /// Sends what a person did, and brings the board back to the present to show it.
    pub fn act(self, event: Event) {
        self.table.browsing.set(None);
        self.send(event);
    }

    pub fn send(self, event: Event) {
        let Some(effects) = self.table.game.try_update(|game| game.update(now(), event)) else { return };
        untrack(|| {
            self.alarm.set(self.read(Game::wake_at), move || self.send(Event::Tick));
            effects.into_iter().for_each(|effect| self.perform(effect));
        });
    }

    fn perform(self, effect: GameEffect) {
        let site = self.site;
        match effect {
            GameEffect::Engine(request) => site.player.send(request, move |reply| self.send(Event::Reply(reply))),
            GameEffect::Moved { before, mv } => site.moved(&before, mv),
            GameEffect::Undone => site.announce("Taken back".into()),
            GameEffect::Decided(decision) => {
                if matches!(decision.choice, Choice::OfferDraw | Choice::DeclineDraw) {
                    site.sound(Sound::Notice);
                }
                site.announce(decision.to_string());
            }
            GameEffect::Ended(ending) => {
                site.sound(Sound::End);
                site.announce(ending.to_string());
                let pgn = self.read(|game| game.to_pgn().to_string());
                host::tell("end", &[("result", ending.result()), ("reason", ending.reason()), ("pgn", &pgn)]);
                site.with_store(|store| self.read(|game| store.rate(self.id, game, now())));
                if let Some(rating) = site.with_store(|store| store.rating()) {
                    site.rating.set(rating);
                }
            }
            GameEffect::BotFailed => site.notice.show("The bot gave no move. Reload to ask it again."),
            GameEffect::Save => self.save(),
            _ => {}
        }
    }

    fn save(self) {
        let (Session { id, site, .. }, game) = (self, self.table.game.get_untracked());
        site.with_store(|store| store.save_game(id, &game));
        if game.plies().is_empty() {
            return;
        }
        site.library.change(|archive| archive.save_played(id, &game));
        if game.ending().is_some() {
            leptos::task::spawn_local(async move {
                if site.library.settle().await {
                    site.with_store(|store| store.retire(id));
                }
            });
        }
    }
}
