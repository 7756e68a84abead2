//! The kinds of record: each one's key, version, migration and merge.

use outpost_tutor::Findings;
use strum::{EnumIter, IntoEnumIterator};

use super::facts::{BuiltBot, Choice, PassedDrill};
use super::report::Report;
use super::rule::Rule;
use super::{Stored, format1, game, play, unseal};
use crate::rating::RatedResult;
use crate::training::activity::DayFact;
use crate::training::{Attempt, Lesson, LessonFact, Repertoire, Schedule, Training};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum Kind {
    /// The versions of a game in the library, as PGN.
    Game,
    /// A game's rows in the list.
    Entry,
    /// A game played here, with its clocks and decisions.
    Play,
    /// A copy of a [`Kind::Play`] while it is unfinished.
    Ongoing,
    /// The engine's lines for a sequence of moves, from one network.
    Review,
    /// A reviewed game's accuracy and errors.
    Report,
    Rated,
    /// A try at a puzzle.
    Attempt,
    /// Every answer to one card, or to one position of a repertoire.
    Answers,
    /// A drill that was passed.
    Passed,
    /// An exercise of a day's training, or the end of it.
    Day,
    /// Whether a name is the player's.
    Name,
    /// Which side the player had in a game.
    Side,
    /// Which collection a game has been moved to.
    Filing,
    /// Whether a card has been deleted.
    Discarded,
    /// A bot that was built in another browser.
    Bot,
    Repertoire,
    /// Imported puzzles, as rows of CSV.
    Puzzles,
    /// Bytes that can be worked out again from the games, such as an index of positions.
    Index,
    /// Format 1 kept only the state of a card, a repertoire's position and the puzzle record. Answers build on it.
    EarlyCard,
    EarlyRecall,
    EarlyPuzzles,
    Lesson,
    /// A try at a lesson's chapter, or a code that a pupil sent.
    Classwork,
}

impl Stored for Attempt {
    const KIND: Kind = Kind::Attempt;
}

impl Stored for PassedDrill {
    const KIND: Kind = Kind::Passed;
}

impl Stored for DayFact {
    const KIND: Kind = Kind::Day;
}

impl Stored for BuiltBot {
    const KIND: Kind = Kind::Bot;
}

impl Stored for Repertoire {
    const KIND: Kind = Kind::Repertoire;
}

impl Stored for Lesson {
    const KIND: Kind = Kind::Lesson;
}

impl Stored for LessonFact {
    const KIND: Kind = Kind::Classwork;
}

impl Stored for Training {
    const KIND: Kind = Kind::EarlyPuzzles;
}

impl Kind {
    pub(super) fn rule(self) -> Rule {
        match self {
            Kind::Game => Rule::indexed("game:", Kind::Entry, game::entries).in_version(2, format1::game),
            Kind::Entry => Rule::derived("entry:", game::check_entries).in_version(2, format1::entry),
            Kind::Play => Rule::indexed("play:", Kind::Ongoing, play::ongoing),
            Kind::Ongoing => Rule::derived("ongoing:", play::check_ongoing),
            // Of two reviews by one network, the shorter has been cut off.
            Kind::Review => {
                Rule::ranked("review:", |key, text| unseal::<Findings>(key, text).map(|_| text.len() as u64))
            }
            Kind::Report => Rule::ranked("report:", |key, text| Ok(Report::read(key, text)?.rank())),
            Kind::Rated => Rule::ranked("rated:", |key, text| Ok(unseal::<RatedResult>(key, text)?.rank())),
            Kind::Attempt => Rule::fact::<Attempt>("attempt:"),
            Kind::Answers => Rule::answers("answers:"),
            Kind::Passed => Rule::fact::<PassedDrill>("passed:"),
            Kind::Day => Rule::fact::<DayFact>("day:"),
            Kind::Name => Rule::ranked("name:", Choice::rank),
            Kind::Side => Rule::ranked("side:", Choice::rank),
            Kind::Filing => Rule::ranked("filed:", Choice::rank),
            Kind::Discarded => Rule::ranked("discarded:", Choice::rank),
            Kind::Bot => Rule::fact::<BuiltBot>("bot:"),
            Kind::Repertoire => Rule::document::<Repertoire>("repertoire:").in_version(2, format1::repertoire),
            Kind::Lesson => Rule::document::<Lesson>("lesson:"),
            Kind::Classwork => Rule::fact::<LessonFact>("classwork:"),
            Kind::Puzzles => Rule::ranked("puzzles:", |key, text| unseal::<String>(key, text).map(|_| 0)),
            Kind::Index => Rule::derived("index:", |_, _| Ok(())),
            Kind::EarlyCard => Rule::ranked("card:", |key, text| Ok(format1::card(key, text)?.schedule.rank())),
            Kind::EarlyRecall => Rule::ranked("recall:", |key, text| Ok(unseal::<Schedule>(key, text)?.rank())),
            Kind::EarlyPuzzles => Rule::fact::<Training>("solved:"),
        }
    }

    pub fn all() -> impl Iterator<Item = Kind> {
        Kind::iter()
    }

    pub fn prefix(self) -> &'static str {
        self.rule().prefix
    }

    pub fn key(self, id: &str) -> String {
        [self.prefix(), id].concat()
    }

    /// A key's kind and id.
    pub fn of(key: &str) -> Option<(Kind, &str)> {
        Kind::all().find_map(|kind| Some((kind, key.strip_prefix(kind.prefix())?)))
    }

    /// The version in which its records are written.
    pub fn version(self) -> u32 {
        self.rule().version
    }
}
