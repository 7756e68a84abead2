//! One game between two players, people or bots.

mod arrival;
mod board;
mod bot;
mod clock;
mod decisions;
mod ending;
mod export;
mod first_link;
mod friends;
mod link;
mod merge;
mod moves;
mod pace;
mod record;
mod requests;
mod sparring;
mod talk;
mod terms;

use outpost_protocol::{Reply, Request};
use outpost_rules::{Color, History, Move, MoveError, Outcome, Position};

pub use arrival::{Arrival, Mismatch};
pub use bot::Thought;
pub use ending::Ending;
pub use friends::{Contact, Friends, Named};
pub use link::{BadGameLink, GameLink};
pub use merge::Doubt;
pub use pace::{Pace, Pause};
pub(crate) use record::Record;
pub use record::{Choice, Decision, Ply};
pub use sparring::Sparring;
pub use talk::{Occasion, Talk};
pub use terms::{Aid, Odds, Stake, Terms, WhyCasual};

use super::{Player, PlayerName};
use crate::board::Intent;
use crate::machine::Query;
use bot::BotTurn;
use record::Stop;

/// Something that happens to a game. One that does not fit the moment is ignored.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The game has come into view: a bot on move starts to think.
    Start,
    /// The game has gone out of view: its searches are cancelled.
    Leave,
    /// Time has passed.
    Tick,
    /// The move of the person whose turn it is.
    Move(Move),
    /// A move made on the turn of a bot or a live friend, which joins the queue of premoves.
    Intend(Intent),
    ClearPremoves,
    /// Takes back one ply, or else a resignation, an agreement or a flag fall.
    Undo,
    Redo,
    Decide(Color, Choice),
    Aided(Aid),
    /// While held, bots think but do not move.
    Hold(bool),
    /// Turns the coach on or off, for as long as the game lasts.
    Coach(bool),
    Blindfold(bool),
    /// Whether the engine has stopped answering. A bot is not charged for a turn in which it did.
    EngineDown(bool),
    Reply(Reply),
}

/// What the driver of a game has to do, or may tell the players.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// For the engine that plays the bots.
    Engine(Request),
    /// For the engine that analyses. Only a [`PlaySession`](super::PlaySession) has a coach.
    AskCoach(Request),
    /// The coach has something new to say.
    Remarked(super::Remark),
    Moved {
        before: Position,
        mv: Move,
    },
    Undone,
    Decided(Decision),
    Ended(Ending),
    /// The engine's answer held no legal move. [`Event::Start`] asks again.
    BotFailed,
    /// What is stored of the game has changed.
    Save,
}

/// A game as a state machine. Times are milliseconds on any one clock of the driver's.
#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    history: History,
    pace: Pace,
    premoves: Vec<Intent>,
    bot_turn: Option<BotTurn>,
    search: Query,
    thought: Option<Thought>,
    /// The analysis by which a bot will judge a draw offer.
    draw_verdict: Query,
    /// While set, bots think but do not move.
    held: bool,
    is_engine_down: bool,
    contact: Contact,
    effects: Vec<Effect>,
}

impl Game {
    pub fn new(terms: Terms, pace: Pace, now: u64) -> Game {
        let record = Record {
            terms,
            started_at: now,
            reopenings: 0,
            plies: Vec::new(),
            undone: Vec::new(),
            decisions: Vec::new(),
            turn_started: now,
            draw_offer: None,
            stop: None,
            stopped_after_ms: 0,
            aid: None,
            coached: false,
            previous_ending: None,
            sparring: None,
            friends: None,
        };
        Game::assemble(record, History::new(terms.start), pace)
    }

    pub(crate) fn resume(record: Record, pace: Pace) -> Result<Game, MoveError> {
        let history = record.replay()?;
        Ok(Game::assemble(record, history, pace))
    }

    fn assemble(record: Record, history: History, pace: Pace) -> Game {
        Game {
            record,
            history,
            pace,
            premoves: Vec::new(),
            bot_turn: None,
            search: Query::default(),
            thought: None,
            draw_verdict: Query::default(),
            held: false,
            is_engine_down: false,
            contact: Contact::None,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, now: u64, event: Event) -> Vec<Effect> {
        // A flag that fell before the event comes first, however late the tick for it is.
        if event != Event::EngineDown(true) || !self.search.is_open() {
            self.check_flag(now);
        }
        match event {
            Event::Start => self.start(now),
            Event::Leave => self.cancel_searches(),
            Event::Tick => {}
            Event::Move(mv) => self.person_moves(mv, now),
            Event::Intend(intent) => self.premove(intent),
            Event::ClearPremoves => self.premoves.clear(),
            Event::Undo => self.undo(now),
            Event::Redo => self.redo(now),
            Event::Decide(color, choice) if self.is_played_here(color) => self.decide(color, choice, now),
            Event::Decide(..) => {}
            Event::Aided(aid) if self.ending().is_none() => self.note_aid(aid),
            Event::Aided(_) => {}
            Event::Hold(held) => self.held = held,
            Event::Coach(is_wanted) => self.set_coach(is_wanted),
            Event::Blindfold(is_wanted) => {
                self.record.terms.blindfold = is_wanted;
                self.save();
            }
            Event::EngineDown(is_down) => self.set_engine_down(is_down, now),
            Event::Reply(reply) => self.receive(&reply, now),
        }
        self.play_bot_move_if_due(now);
        std::mem::take(&mut self.effects)
    }

    /// When the next [`Event::Tick`] is needed.
    pub fn wake_at(&self) -> Option<u64> {
        self.bot_move_due().or(self.flag_falls_at())
    }

    pub fn terms(&self) -> &Terms {
        &self.record.terms
    }

    pub fn player(&self, color: Color) -> PlayerName {
        match (self.terms().players[color].bot(), self.sparring()) {
            (Some(_), Some(sparring)) => PlayerName::StandIn(sparring.name().into()),
            (Some(bot), None) => PlayerName::Bot(bot),
            (None, _) if !self.is_person(!color) => PlayerName::You,
            (None, _) => {
                self.friend_name(color).map_or(PlayerName::Side(color), |name| PlayerName::Person(name.into()))
            }
        }
    }

    /// A side's player, as PGN tags and stored games have it.
    pub fn name(&self, color: Color) -> String {
        self.player(color).tag()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// One for each move of the history.
    pub fn plies(&self) -> &[Ply] {
        &self.record.plies
    }

    pub fn decisions(&self) -> &[Decision] {
        &self.record.decisions
    }

    pub fn premoves(&self) -> &[Intent] {
        &self.premoves
    }

    /// The side whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Color> {
        self.record.draw_offer
    }

    pub fn stake(&self) -> Stake {
        self.terms().stake(self.record.aid)
    }

    /// Whether a player who wants the evaluation bar gets it unasked: not where it would cost a rated game, or a friend's.
    pub fn suits_evaluation_bar(&self) -> bool {
        !self.terms().is_between_people() && self.sparring().is_none() && matches!(self.stake(), Stake::Casual(_))
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.record.stop {
            None => self.history.outcome().map(Ending::Rules),
            Some(Stop::Resigned(loser)) if self.position().has_mating_material(!loser) => {
                Some(Ending::Resignation { loser })
            }
            // Nobody loses to a side that could never mate (FIDE 5.1.2).
            Some(Stop::Resigned(_)) => Some(Ending::Rules(Outcome::InsufficientMaterial)),
            Some(Stop::Agreed) => Some(Ending::Agreement),
            Some(Stop::Flagged(loser)) if self.position().has_mating_material(!loser) => Some(Ending::Flag { loser }),
            Some(Stop::Flagged(late)) => Some(Ending::FlagWithoutMate(late)),
        }
    }

    /// Whether the game is waiting for a person's move.
    pub fn awaits_person(&self) -> bool {
        self.is_played_here(self.position().turn()) && self.ending().is_none()
    }

    /// Whether anything has been played or decided, even if it was then taken back. A bot's opening move is not enough.
    pub fn has_begun(&self) -> bool {
        let first = self.history.start().turn();
        let bot_opens = self.terms().person_and_bot().is_some_and(|(person, _)| person != first);
        let has_only_bot_moved = bot_opens && self.record.progress() == 1 && self.record.decisions.is_empty();
        self.record.progress() > 0 && !has_only_bot_moved
    }

    /// Whether the library should list the game as it stands: not before its first move, and not while a finished
    /// game is only being stepped back through, since the library has that one already.
    pub fn belongs_in_library(&self) -> bool {
        let has_moved = !self.record.plies.is_empty() || !self.record.undone.is_empty();
        has_moved && self.record.previous_ending.is_none()
    }

    /// Ends a game that was left running, if its flag has fallen since. Says whether it had.
    pub fn catch_up(&mut self, now: u64) -> bool {
        self.update(now, Event::Tick).iter().any(|effect| matches!(effect, Effect::Ended(_)))
    }

    /// A blindfold comes off when the game ends.
    pub fn hides_pieces(&self) -> bool {
        self.terms().blindfold && self.ending().is_none()
    }

    pub fn is_coached(&self) -> bool {
        self.record.coached
    }

    pub(crate) fn is_engine_down(&self) -> bool {
        self.is_engine_down
    }

    pub(crate) fn is_held(&self) -> bool {
        self.held
    }

    /// Whether the two would be stored alike.
    pub fn is_saved_as(&self, other: &Game) -> bool {
        self.record == other.record
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    pub(crate) fn set_held(&mut self, held: bool) {
        self.held = held;
    }

    fn is_person(&self, color: Color) -> bool {
        self.terms().players[color] == Player::Human
    }

    fn start(&mut self, now: u64) {
        if !self.is_person(self.position().turn()) && self.ending().is_none() {
            // A bot cannot think while the game is closed, so it is not charged for that time.
            self.record.turn_started = now;
        }
        self.consult_bots();
    }

    fn set_coach(&mut self, is_wanted: bool) {
        if is_wanted != self.record.coached && self.terms().person_and_bot().is_some() && self.ending().is_none() {
            self.record.coached = is_wanted;
            self.note_aid(Aid::Coach);
        }
    }

    fn set_engine_down(&mut self, is_down: bool, now: u64) {
        if self.is_engine_down && !is_down && self.search.is_open() {
            self.record.turn_started = now;
        }
        self.is_engine_down = is_down;
    }

    fn note_aid(&mut self, aid: Aid) {
        self.record.aid.get_or_insert(aid);
        self.save();
    }

    fn finish(&mut self) {
        self.cancel_searches();
        self.premoves.clear();
        self.record.draw_offer = None;
        self.record.settle_reopening();
        self.effects.extend(self.ending().map(Effect::Ended));
        self.save();
    }

    fn save(&mut self) {
        if !self.effects.contains(&Effect::Save) {
            self.effects.push(Effect::Save);
        }
    }
}
