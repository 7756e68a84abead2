//! A game as it travels, in a link or over the channel: a version byte, its fields in postcard's format and four bytes
//! that check them. A link has them in base64url. A move takes one byte: its place among the legal moves, in the order
//! of their bits.

use std::hash::Hasher;
use std::str::FromStr;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use outpost_rules::{ByColor, Color, History, Move, Position};
use serde::{Deserialize, Serialize};

use super::first_link::LastWord;
use super::requests::{Request, count};
use super::{Choice, Decision, Game, Stop};
use crate::play::{GameId, TimeControl};

const FIRST_VERSION: u8 = 1;
const VERSION: u8 = 2;

/// What every version starts with.
#[derive(Serialize, Deserialize)]
struct Moves {
    id: u64,
    is_from_white: bool,
    names: [String; 2],
    /// A FEN, or nothing for the normal start.
    start: String,
    places: Vec<u8>,
}

/// All of a game beside its moves. Without a clock, no time is told.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Course {
    pub time: Option<TimeControl>,
    /// One for each move, as its player timed it.
    pub spent_ms: Vec<u64>,
    pub decisions: Vec<Decision>,
    pub stop: Option<Stop>,
    pub stopped_after_ms: u64,
}

/// All that one player tells the other: the whole game, as they know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    pub id: GameId,
    pub sender: Color,
    pub(super) names: ByColor<String>,
    pub(super) history: History,
    pub(super) course: Course,
    /// What a link of the first version has in place of its course.
    pub(super) last_word: Option<LastWord>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadGameLink {
    Damaged,
    TooLong,
    Newer,
}

fn sorted_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_unstable_by_key(|mv| mv.bits());
    moves
}

fn check(bytes: &[u8]) -> [u8; 4] {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    ((hasher.finish() >> 32 ^ hasher.finish()) as u32).to_le_bytes()
}

impl Game {
    /// What there is to tell the friend, in a game that is played on two devices.
    pub fn link(&self, id: GameId) -> Option<GameLink> {
        Some(self.as_told_by(self.side_by_link()?, id))
    }

    /// The same, as text for an address.
    pub fn link_text(&self, id: GameId) -> Option<String> {
        Some(BASE64_URL_SAFE_NO_PAD.encode(self.link(id)?.to_bytes()))
    }

    pub(super) fn as_told_by(&self, sender: Color, id: GameId) -> GameLink {
        let time = self.terms().time;
        let course = Course {
            time,
            spent_ms: self.plies().iter().filter_map(|ply| time.map(|_| ply.spent_ms)).collect(),
            decisions: self.decisions().into(),
            stop: self.record.stop,
            stopped_after_ms: time.map_or(0, |_| self.record.stopped_after_ms),
        };
        let names = ByColor::from_fn(|color| self.friend_name(color).unwrap_or_default().into());
        GameLink { id, sender, names, history: self.history.clone(), course, last_word: None }
    }
}

impl GameLink {
    pub const MOST_CHARS: usize = 8_000;

    pub fn to_bytes(&self) -> Vec<u8> {
        let place = |(before, mv): (&Position, Move)| {
            before.legal_moves().iter().filter(|other| other.bits() < mv.bits()).count() as u8
        };
        let start = self.history.start();
        let moves = Moves {
            id: self.id.0,
            is_from_white: self.sender == Color::White,
            names: Color::ALL.map(|color| self.names[color].clone()),
            start: if *start == Position::default() { String::new() } else { start.to_string() },
            places: self.history.steps().map(place).collect(),
        };
        let mut bytes = postcard::to_extend(&(moves, &self.course), vec![VERSION]).expect("a game is plain data");
        bytes.extend(check(&bytes));
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<GameLink, BadGameLink> {
        let read = match bytes.split_last_chunk().filter(|(body, given)| check(body) == **given) {
            Some(([VERSION, fields @ ..], _)) => {
                postcard::from_bytes(fields).ok().and_then(|(moves, course)| GameLink::of(moves, course, None))
            }
            Some(([FIRST_VERSION, fields @ ..], _)) => postcard::from_bytes(fields)
                .ok()
                .and_then(|(moves, last_word)| GameLink::of(moves, Course::default(), Some(last_word))),
            Some(([version, ..], _)) if *version > VERSION => return Err(BadGameLink::Newer),
            _ => None,
        };
        read.ok_or(BadGameLink::Damaged)
    }

    pub fn has_ended(&self) -> bool {
        self.course.stop.is_some() || self.history.outcome().is_some()
    }

    fn of(moves: Moves, course: Course, last_word: Option<LastWord>) -> Option<GameLink> {
        let mut history =
            History::new(if moves.start.is_empty() { Position::default() } else { moves.start.parse().ok()? });
        for place in moves.places {
            let &mv =
                sorted_moves(history.position()).get(usize::from(place)).filter(|_| history.outcome().is_none())?;
            history.play(mv).ok()?;
        }
        let [white, black] = moves.names;
        let sender = if moves.is_from_white { Color::White } else { Color::Black };
        let link =
            GameLink { id: GameId(moves.id), sender, names: ByColor { white, black }, history, course, last_word };
        (link.keeps_time() && link.keeps_the_rules()).then_some(link)
    }

    /// Whether every move was made before its player's flag fell.
    fn keeps_time(&self) -> bool {
        let Some(time) = self.course.time else { return self.course.spent_ms.is_empty() };
        let mut banks = ByColor::from_fn(|_| time.base_ms());
        let mut steps = self.history.steps().zip(&self.course.spent_ms).enumerate();
        self.course.spent_ms.len() == self.history.moves().len()
            && steps.all(|(ply, ((before, _), &spent))| {
                let (bank, charged) = (&mut banks[before.turn()], if ply == 0 { 0 } else { spent });
                bank.checked_sub(charged).map(|left| *bank = left + time.increment_ms()).is_some()
            })
    }

    /// Whether each answer has its question, and the ending its decision.
    fn keeps_the_rules(&self) -> bool {
        let decisions = &self.course.decisions;
        let has = |by, choice| count(decisions, by, choice) > 0;
        let has_either = |choice| Color::ALL.into_iter().any(|by| has(by, choice));
        let is_answered_in_turn = |by| Request::ALL.into_iter().all(|it| matches!(it.open(decisions, by), 0 | 1));
        let has_its_cause = match self.course.stop {
            None => self.has_ended() || !has_either(Choice::Resign) && !has_either(Choice::AcceptDraw),
            Some(_) if self.history.outcome().is_some() => false,
            Some(Stop::Resigned(loser)) => has(loser, Choice::Resign),
            Some(Stop::Agreed) => has_either(Choice::AcceptDraw),
            Some(Stop::Flagged(late)) => !self.course.spent_ms.is_empty() && late == self.history.position().turn(),
        };
        has_its_cause && Color::ALL.into_iter().all(is_answered_in_turn)
    }
}

impl FromStr for GameLink {
    type Err = BadGameLink;

    fn from_str(text: &str) -> Result<GameLink, BadGameLink> {
        if text.len() > GameLink::MOST_CHARS {
            return Err(BadGameLink::TooLong);
        }
        // A link at the end of a sentence may take its punctuation along.
        let text = text.trim_end_matches(['.', ',', ')', '!', ' ']);
        GameLink::from_bytes(&BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|_| BadGameLink::Damaged)?)
    }
}
