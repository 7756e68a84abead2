use leptos::prelude::*;
use outpost_app::{Choice, Effect as GameEffect, Event, Game, GameId, speech};

use crate::platform::{Alarm, Sound, now};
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
            GameEffect::Moved { before, mv } => {
                site.sound(Sound::of_move(&before, mv));
                site.announce(speech::chess_move(&before, mv));
            }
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
                site.with_store(|store| self.read(|game| store.rate(self.id, game, now())));
                if let Some(rating) = site.with_store(|store| store.rating()) {
                    site.rating.set(rating);
                }
            }
            GameEffect::BotFailed => site.notice.set(Some("The bot gave no move. Reload to ask it again.".into())),
            GameEffect::Save => self.save(),
        }
    }

    fn save(self) {
        self.site.with_store(|store| self.table.game.with_untracked(|game| store.save_game(self.id, game)));
    }
}
