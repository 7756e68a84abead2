//! A browser at a live game, wired as the page wires it, and a club of them on one relay.

use futures_executor::block_on;
use outpost_app::calendar::Calendar;
use outpost_app::games::{PlayedGame, open_if_stored};
use outpost_app::machine::Machine;
use outpost_app::play::{Contact, Effect, Event, Game, PlayEvent, PlaySession, Side, Start};
use outpost_app::records::SCHEMA;
use outpost_app::route::LiveChallenge;
use outpost_app::storage::{self, Library, MemoryBackend, Mode, Store};
use outpost_live::channel::{News, Peer};
use outpost_live::game::{Seat, Table, TableEffect, TableEvent};

use crate::network::{Post, entropy};

const STEP_MS: u64 = 200;

pub struct Browser {
    pub table: Table,
    pub screen: Option<(PlaySession, PlayedGame)>,
    pub store: Store<MemoryBackend>,
    pub peer: Peer,
    /// How far its clock is ahead, or by wrapping behind.
    pub skew: u64,
    pub is_offline: bool,
    /// Its timers stand still as well.
    pub is_asleep: bool,
    said: Vec<Vec<u8>>,
    writers: u64,
}

impl Browser {
    pub fn new(seat: Seat) -> Browser {
        let store = Store::open(MemoryBackend::default(), &SCHEMA, 1, drop);
        seat.keep(store.backend());
        let (peer, table) = (seat.identity.peer(), Table::new(seat));
        let (is_offline, is_asleep) = (false, false);
        Browser { table, screen: None, store, peer, skew: 0, is_offline, is_asleep, said: Vec::new(), writers: 0 }
    }

    pub fn game(&self) -> &Game {
        self.table.watched().map_or_else(|| self.screen.as_ref().unwrap().0.game(), |(_, game)| game)
    }

    pub fn moves(&self) -> String {
        self.game().plies().iter().map(|ply| ply.san.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn reload(&mut self) {
        self.table = Table::new(Seat::at(self.store.backend(), &self.table.seat().invitation).unwrap());
        self.screen = None;
    }

    pub fn tell(&mut self, time: u64, event: TableEvent) {
        let now = time.wrapping_add(self.skew);
        for effect in self.table.update(now, event) {
            match effect {
                TableEffect::Say(message) => self.said.push(message),
                TableEffect::Keep(seat) => seat.keep(self.store.backend()),
                TableEffect::Open(id, new) => {
                    self.writers += 1;
                    let (stored, played) =
                        block_on(open_if_stored(&self.store, id, new.side_by_link(), self.writers)).unwrap();
                    self.screen = Some((PlaySession::new(stored.unwrap_or(*new).in_contact(Contact::Live)), played));
                    self.save(now);
                    self.act(time, PlayEvent::Game(Event::Start));
                }
                TableEffect::Intervene(change) => self.act(time, PlayEvent::Intervene(change)),
                TableEffect::Seen(_) => {}
            }
        }
    }

    pub fn act(&mut self, time: u64, event: PlayEvent) {
        let now = time.wrapping_add(self.skew);
        let Some((session, _)) = &mut self.screen else { return };
        if session.update(now, event).contains(&Effect::Save) {
            self.save(now);
        }
        let (session, played) = self.screen.as_ref().unwrap();
        self.tell(time, TableEvent::Played(played.id(), Box::new(session.game().clone())));
    }

    fn save(&mut self, now: u64) {
        let (session, played) = self.screen.as_mut().unwrap();
        let library = Library::new(&SCHEMA, Calendar::UTC, 1);
        if let Some(storage::Event::Save(records)) = played.keep(session.game(), &library, &self.store, now) {
            self.store.save(records, Mode::Save);
        }
    }

    fn wake(&mut self, time: u64) {
        let is_due = |at: Option<u64>| at.is_some_and(|at| at <= time.wrapping_add(self.skew));
        let is_game_due = is_due(self.screen.as_ref().and_then(|(session, _)| session.wake_at()));
        if is_due(self.table.wake_at()) {
            self.tell(time, TableEvent::Tick);
        }
        if is_game_due {
            self.act(time, PlayEvent::Game(Event::Tick));
        }
    }
}

/// Messages pass unsealed, and so nothing filters out those that are repeated or late.
pub struct Club {
    pub browsers: Vec<Browser>,
    pub post: Post<News>,
    /// Each message, with its sender's number.
    pub log: Vec<(usize, Vec<u8>)>,
}

impl Club {
    /// Annabel has invited, as White.
    pub fn new(time: Option<&str>, seed: u64) -> Club {
        let time = time.map(|time| time.parse().unwrap());
        let challenge = LiveChallenge { time, side: Side::White, start: Start::Standard };
        let host = Browser::new(Seat::hosting(challenge, Vec::new(), "Annabel", &entropy(seed)));
        Club { browsers: vec![host], post: Post::new(seed), log: Vec::new() }
    }

    /// Bogdan has joined, and Cyril watches.
    pub fn seated(time: Option<&str>) -> Club {
        let mut club = Club::new(time, 1);
        for name in ["Bogdan", "Cyril"] {
            club.join(name);
            club.wait(2_000);
        }
        club
    }

    pub fn join(&mut self, name: &str) {
        let invitation = self.browsers[0].table.seat().invitation.code().parse().unwrap();
        let seed = u64::MAX - self.browsers.len() as u64;
        self.browsers.push(Browser::new(Seat::joining(invitation, Vec::new(), name, &entropy(seed))));
    }

    pub fn act(&mut self, who: usize, event: Event) {
        self.browsers[who].act(self.post.now, PlayEvent::Game(event));
    }

    pub fn tell(&mut self, who: usize, event: TableEvent) {
        self.browsers[who].tell(self.post.now, event);
    }

    /// Each is made by whoever is on move, a second after the last.
    pub fn play(&mut self, moves: &str) {
        for san in moves.split(' ') {
            let who = usize::from(!self.browsers[0].game().awaits_person());
            self.act(who, Event::Move(self.browsers[who].game().position().parse_move(san).unwrap()));
            self.wait(1_000);
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / STEP_MS {
            self.deliver();
            self.post.now += STEP_MS;
            self.browsers.iter_mut().filter(|it| !it.is_asleep).for_each(|browser| browser.wake(self.post.now));
        }
        self.deliver();
    }

    fn deliver(&mut self) {
        loop {
            for from in 0..self.browsers.len() {
                let Browser { said, peer, is_offline, .. } = &mut self.browsers[from];
                let (said, peer, is_offline) = (std::mem::take(said), *peer, *is_offline);
                for message in said.into_iter().filter(|_| !is_offline) {
                    for to in 0..self.browsers.len() {
                        self.post
                            .send(to, &if to == from { News::Carried } else { News::Heard(peer, message.clone()) });
                    }
                    self.log.push((from, message));
                }
            }
            let Some((to, news)) = self.post.next_due() else { return };
            if !self.browsers[to].is_offline && !self.browsers[to].is_asleep {
                self.tell(to, TableEvent::Channel(news));
            }
        }
    }
}
