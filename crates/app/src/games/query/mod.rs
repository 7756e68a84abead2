//! The query language, which the library's search and `outpost find` share.

mod clause;
mod file;
mod footprint;
mod form;
mod material;
mod pawns;
mod read;
mod target;
mod text;

use std::ops::RangeInclusive;

use outpost_rules::{Color, FenError, GameResult};

pub use self::clause::Keyword;
pub use self::file::FileGame;
pub(crate) use self::footprint::Footprint;
pub use self::form::QueryForm;
pub use self::pawns::STRUCTURES;
pub(crate) use self::read::code_number;
pub use self::target::Target;
pub use self::text::{TextTest, searchable};
use super::{BadDate, Date};

/// What a game has to be like. Read one with `str::parse`.
#[derive(Clone, Debug, Default)]
pub struct GameQuery {
    /// The cheapest to test come first.
    terms: Vec<Term>,
    targets: Vec<Target>,
}

#[derive(Clone, Debug)]
enum Term {
    /// `None` is an unfinished game.
    Result(Option<GameResult>),
    /// Of both players.
    Ratings(RangeInclusive<u32>),
    /// By [`Date::span`].
    Dates(RangeInclusive<u32>),
    /// In one of these tags.
    Text(&'static [Label], TextTest),
    /// By [`code_number`].
    Codes(RangeInclusive<u32>),
    /// A word such as `2010-11`, which may be a date or a part of an event's name.
    Either(Box<[Term; 2]>),
}

/// A text that describes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Label {
    White,
    Black,
    Event,
    Date,
    /// The file's own `Opening` and `Variation` tags.
    FileOpening,
    FileVariation,
    /// The file's own `ECO` tag, or else [`Label::NamedCode`].
    Code,
    /// The opening that Outpost finds in the moves, and its code.
    NamedOpening,
    NamedCode,
}

/// A game as a query sees it. A query asks only for what it needs, so an answer may take work.
pub trait Candidate {
    /// Empty if it is not known.
    fn label(&self, label: Label) -> &str;
    fn result(&self) -> Option<GameResult>;
    fn date(&self) -> Option<Date>;
    fn rating(&self, color: Color) -> Option<u16>;
    /// After how many moves the main line first gets there.
    fn first_reaching(&self, target: &Target) -> Option<usize>;

    /// For a store that can tell without reading the text.
    fn passes(&self, label: Label, test: &TextTest) -> bool {
        test.fits(self.label(label))
    }
}

/// A game fits a query.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hit {
    /// After how many moves it has reached all the positions, material and structures that were asked for, if any was.
    pub ply: Option<usize>,
}

/// Why a query cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadQuery {
    /// As it was typed.
    pub word: String,
    pub cause: QueryFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueryFault {
    UnknownKeyword,
    NoValue,
    /// `<` or `>` after a keyword that takes no range.
    NoRange,
    /// The value is not of the keyword's kind.
    Value(Keyword),
    /// A range ends before it starts.
    Backwards,
    Date(BadDate),
    Fen(FenError),
}

impl GameQuery {
    /// The same, for the games that also reach a target.
    #[must_use]
    pub fn reaching(mut self, target: Target) -> GameQuery {
        self.targets.push(target);
        self
    }

    pub fn test(&self, game: &impl Candidate) -> Option<Hit> {
        self.terms.iter().all(|term| term.holds(game)).then_some(())?;
        let later = |hit: Hit, target| Some(Hit { ply: hit.ply.max(Some(game.first_reaching(target)?)) });
        self.targets.iter().try_fold(Hit::default(), later)
    }
}

impl Term {
    fn holds(&self, game: &impl Candidate) -> bool {
        match self {
            Term::Result(result) => game.result() == *result,
            Term::Ratings(range) => {
                Color::ALL.into_iter().all(|color| game.rating(color).is_some_and(|it| range.contains(&it.into())))
            }
            Term::Dates(range) => {
                game.date().map(Date::span).is_some_and(|(first, last)| range.contains(&first) && range.contains(&last))
            }
            Term::Text(labels, test) => labels.iter().any(|&label| game.passes(label, test)),
            Term::Codes(range) => code_number(game.label(Label::Code)).is_some_and(|code| range.contains(&code)),
            Term::Either(terms) => terms.iter().any(|term| term.holds(game)),
        }
    }

    /// Those that may have to replay a game to name its opening cost most.
    fn cost(&self) -> u8 {
        match self {
            Term::Result(_) | Term::Ratings(_) => 0,
            Term::Dates(_) => 1,
            Term::Text(labels, _) if !labels.contains(&Label::NamedOpening) => 1,
            Term::Text(..) | Term::Codes(_) | Term::Either(_) => 2,
        }
    }
}
