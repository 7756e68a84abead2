//! One browser's part in a live game: finding the friend, keeping their game level with this one, and the rematch.

use std::sync::Arc;

use outpost_app::machine::Machine;
use outpost_app::play::{self, Contact, Doubt, Friends, Game, GameId, GameLink, Intervention};
use serde::{Deserialize, Serialize};

use super::Seat;
use super::changes::{FlagClaim, Hearing};
use crate::beat::Beat;
use crate::channel::{News, Peer};
use crate::code::{pack, unpack};

/// How often a player speaks with nothing new to say, and how often until the friend has heard.
const HEARTBEAT_MS: u64 = 5_000;
const REPEAT_MS: u64 = 2_000;
/// An answer waits this long for a move that it can go with.
const ANSWER_MS: u64 = 800;
/// Somebody who has been silent for this long is away.
const AWAY_MS: u64 = 12_000;
/// A friend whose time has run out has this long to be heard, while a relay is known to be within reach.
const GRACE_MS: u64 = 10_000;

#[derive(Serialize, Deserialize)]
enum Message {
    /// From somebody who has pressed Join, with their name.
    Knock(String),
    State(State),
}

#[derive(Serialize, Deserialize)]
struct State {
    guest: Peer,
    round: u32,
    game: Vec<u8>,
    used_ms: u64,
    wants_rematch: bool,
    wants_answer: bool,
}

#[derive(Clone, Debug)]
pub enum TableEvent {
    /// To be sent first, and whenever [`Machine::wake_at`] comes.
    Tick,
    Channel(News),
    /// The game on the screen, when it opens and whenever it has changed.
    Played(GameId, Box<Game>),
    WantRematch,
    /// What the friend says that this player has done, they have done.
    Vouch,
}

#[derive(Clone, Debug)]
pub enum TableEffect {
    Say(Vec<u8>),
    Keep(Box<Seat>),
    /// Show the stored game with this id, or else this new one.
    Open(GameId, Box<Game>),
    /// For the game on the screen.
    Intervene(Arc<dyn Intervention>),
    /// It has happened in the game that is being watched.
    Seen(play::Effect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The host, until somebody joins.
    Inviting,
    /// Anybody else, until the host has answered.
    Knocking,
    Playing,
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RematchWish {
    None,
    Own,
    Friends,
}

pub struct Table {
    seat: Seat,
    own: Peer,
    /// A player's is a copy of the one on the screen.
    game: Option<Game>,
    has_opened: bool,
    next_message: Beat,
    /// When the friend, or for a watcher either player, will count as away.
    present_until: Option<Beat>,
    /// The last game that the friend has sent, unless it is in doubt.
    theirs: Option<GameLink>,
    friend_wants_rematch: bool,
    doubted: Option<(Doubt, GameLink)>,
    /// Since the friend's flag fell unanswered: the end of their grace, and how soon a relay must next be heard from.
    grace: Option<(u64, Beat)>,
    effects: Vec<TableEffect>,
}

impl Table {
    pub fn new(seat: Seat) -> Table {
        Table {
            own: seat.identity.peer(),
            seat,
            game: None,
            has_opened: false,
            next_message: Beat::default(),
            present_until: None,
            theirs: None,
            friend_wants_rematch: false,
            doubted: None,
            grace: None,
            effects: Vec::new(),
        }
    }

    pub fn seat(&self) -> &Seat {
        &self.seat
    }

    pub fn role(&self) -> Role {
        match (self.is_host(), self.seat.guest) {
            (true, None) => Role::Inviting,
            (false, None) => Role::Knocking,
            (false, Some(guest)) if guest != self.own => Role::Watching,
            (_, Some(_)) => Role::Playing,
        }
    }

    /// With the number of rematches before it.
    pub fn watched(&self) -> Option<(u32, &Game)> {
        self.game.as_ref().filter(|_| self.role() == Role::Watching).map(|game| (self.seat.round, game))
    }

    /// Whether the friend, or for a watcher either player, has been heard of late.
    pub fn has_company(&self) -> bool {
        self.present_until.is_some()
    }

    /// Whether the friend is known to have all that has happened here.
    pub fn is_level(&self) -> bool {
        self.theirs.as_ref().zip(self.game.as_ref()).is_some_and(|(theirs, game)| theirs.has_all_of(game))
    }

    pub fn rematch_wish(&self) -> RematchWish {
        match (self.seat.wants_rematch, self.friend_wants_rematch) {
            (true, _) => RematchWish::Own,
            (false, true) => RematchWish::Friends,
            (false, false) => RematchWish::None,
        }
    }

    /// Why what the friend last sent has changed nothing.
    pub fn doubt(&self) -> Option<&Doubt> {
        self.doubted.as_ref().map(|(doubt, _)| doubt)
    }

    fn is_host(&self) -> bool {
        self.own == self.seat.invitation.host
    }

    fn keep(&mut self) {
        self.effects.push(TableEffect::Keep(Box::new(self.seat.clone())));
    }

    fn hear(&mut self, from: Peer, message: Message, now: u64) {
        let host = self.seat.invitation.host;
        match message {
            Message::Knock(name) if self.role() == Role::Inviting => {
                (self.seat.guest, self.seat.guest_name) = (Some(from), Friends::clean_name(&name));
                self.present_until = Some(Beat::after(AWAY_MS, now));
            }
            Message::Knock(_) if self.is_host() => self.next_message.hurry(ANSWER_MS, now),
            Message::Knock(_) => {}
            Message::State(state) => {
                if from == host && self.role() == Role::Knocking {
                    self.seat.guest = Some(state.guest);
                    self.keep();
                }
                let is_from_player = from == host || Some(from) == self.seat.guest;
                let Some(link) = is_from_player.then(|| GameLink::from_bytes(&state.game).ok()).flatten() else {
                    return;
                };
                self.present_until = Some(Beat::after(AWAY_MS, now));
                match self.role() {
                    Role::Playing => self.hear_friend(&state, link, now),
                    Role::Watching => self.watch(&state, link, now),
                    Role::Inviting | Role::Knocking => {}
                }
            }
        }
    }

    fn hear_friend(&mut self, state: &State, link: GameLink, now: u64) {
        self.grace = None;
        if self.seat.wants_rematch && state.round.checked_sub(1) == Some(self.seat.round) {
            return self.begin_rematch(now);
        }
        if state.wants_answer {
            self.next_message.hurry(if self.doubted.is_some() { REPEAT_MS } else { ANSWER_MS }, now);
        }
        let is_this_game = Some(link.id) == self.seat.game;
        let Some(game) = self.game.as_mut().filter(|it| is_this_game && it.side_by_link() == Some(!link.sender)) else {
            return;
        };
        self.doubted = game.doubt(&link).map(|doubt| (doubt, link.clone()));
        if self.doubted.is_none() {
            let hearing = Hearing { link, used_ms: state.used_ms, is_vouched_for: false };
            self.friend_wants_rematch = state.wants_rematch && hearing.link.has_ended();
            self.theirs = Some(hearing.link.clone());
            self.effects.push(TableEffect::Intervene(Arc::new(hearing)));
        }
    }

    fn watch(&mut self, state: &State, link: GameLink, now: u64) {
        if state.round < self.seat.round {
            return;
        }
        self.game.take_if(|_| state.round > self.seat.round);
        self.seat.round = state.round;
        let game = self.game.get_or_insert_with(|| link.opened_by(None, now).in_contact(Contact::Watched));
        let seen = Hearing { link, used_ms: state.used_ms, is_vouched_for: true }.apply(game, now);
        self.effects.extend(seen.into_iter().map(TableEffect::Seen));
    }

    fn follow_screen(&mut self, game: Game, now: u64) {
        // What has come from the friend needs only an answer. What has happened here goes at once.
        let is_news = |link: GameLink| !link.has_all_of(&game);
        let told = self.seat.game.zip(self.game.as_ref()).and_then(|(id, known)| known.link(id));
        if told.is_none_or(is_news) && self.theirs.clone().is_none_or(is_news) {
            self.next_message.hurry(0, now);
        }
        self.game = Some(game);
    }

    /// After a reload in a rematch that is not stored, the colours still have to be that game's.
    fn open_game(&mut self, now: u64) {
        let Seat { invitation, guest_name, round, .. } = &self.seat;
        let here = if self.is_host() { invitation.host_side } else { !invitation.host_side };
        let first = (invitation.first_id(), invitation.first_game(guest_name, here, now));
        let (id, game) = (0..*round).fold(first, |(id, game), _| (id.of_rematch(), game.next_of_match(0, now)));
        self.open(id, game);
    }

    fn begin_rematch(&mut self, now: u64) {
        let Some((id, game)) = self.seat.game.zip(self.game.take()) else { return };
        self.seat.round += 1;
        (self.seat.wants_rematch, self.friend_wants_rematch) = (false, false);
        (self.theirs, self.doubted) = (None, None);
        self.open(id.of_rematch(), game.next_of_match(0, now));
    }

    fn open(&mut self, id: GameId, game: Game) {
        (self.seat.game, self.has_opened) = (Some(id), true);
        self.keep();
        self.effects.push(TableEffect::Open(id, Box::new(game)));
    }

    /// Only time in which this device is shown to be within reach counts, so nobody wins by being cut off or asleep.
    fn count_grace(&mut self, now: u64) {
        let has_fallen = self.game.as_ref().and_then(Game::friends_flag_falls_at).is_some_and(|fall| fall <= now);
        let running = self.grace.filter(|(_, proof)| !proof.is_due(now));
        let ends_at = running.map_or(now + GRACE_MS, |(ends_at, _)| ends_at);
        self.grace = has_fallen.then_some((ends_at, Beat::after(HEARTBEAT_MS + REPEAT_MS, now)));
        if has_fallen && ends_at <= now {
            self.effects.push(TableEffect::Intervene(Arc::new(FlagClaim)));
        }
    }

    fn message(&self, now: u64) -> Option<Message> {
        if self.role() == Role::Knocking || self.role() == Role::Watching && self.game.is_none() {
            return Some(Message::Knock(self.seat.guest_name.clone()));
        }
        let game = self.game.as_ref()?;
        Some(Message::State(State {
            guest: self.seat.guest?,
            round: self.seat.round,
            game: game.link(self.seat.game?)?.to_bytes(),
            used_ms: game.used_of_turn_ms(now),
            wants_rematch: self.seat.wants_rematch,
            wants_answer: !self.is_level() || !self.has_company(),
        }))
    }

    fn speak_if_due(&mut self, now: u64) {
        if self.next_message.is_due(now) {
            let is_pressing = self.role() == Role::Knocking || self.has_company() && !self.is_level();
            self.next_message = Beat::after(if is_pressing { REPEAT_MS } else { HEARTBEAT_MS }, now);
            self.effects.extend(self.message(now).map(|message| TableEffect::Say(pack(&message))));
        }
    }
}

impl Machine for Table {
    type Event = TableEvent;
    type Effect = TableEffect;

    fn update(&mut self, now: u64, event: TableEvent) -> Vec<TableEffect> {
        self.present_until.take_if(|until| until.is_due(now));
        match event {
            TableEvent::Tick => {}
            TableEvent::Channel(News::Connected) => self.next_message.hurry(0, now),
            TableEvent::Channel(News::Carried) => self.count_grace(now),
            TableEvent::Channel(News::Heard(from, bytes)) => {
                unpack(&bytes).into_iter().for_each(|message| self.hear(from, message, now));
            }
            TableEvent::Played(id, game) if Some(id) == self.seat.game => self.follow_screen(*game, now),
            TableEvent::WantRematch if self.game.as_ref().is_some_and(|game| game.ending().is_some()) => {
                self.seat.wants_rematch = true;
                self.keep();
                self.next_message.hurry(0, now);
            }
            TableEvent::Played(..) | TableEvent::WantRematch => {}
            TableEvent::Vouch => {
                if let Some((_, link)) = self.doubted.take_if(|(doubt, _)| matches!(doubt, Doubt::Unvouched(_))) {
                    let hearing = Hearing { link, used_ms: 0, is_vouched_for: true };
                    self.effects.push(TableEffect::Intervene(Arc::new(hearing)));
                }
            }
        }
        if self.role() == Role::Playing && !self.has_opened {
            self.open_game(now);
        }
        // Neither may leave a game of which the other has yet to hear something.
        let has_heard_all = self.theirs.as_ref().zip(self.game.as_ref()).is_some_and(|(link, it)| it.has_all_of(link));
        if self.seat.wants_rematch && self.friend_wants_rematch && self.is_level() && has_heard_all {
            self.begin_rematch(now);
        }
        self.speak_if_due(now);
        std::mem::take(&mut self.effects)
    }

    fn wake_at(&self) -> Option<u64> {
        self.present_until.into_iter().chain([self.next_message]).map(Beat::due_at).min()
    }
}
