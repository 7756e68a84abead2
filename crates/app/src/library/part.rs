use crate::storage::Kind;

/// What a screen needs read before it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Names, the rating, passed drills and unfinished games.
    Player,
    Games,
    Cards,
    PuzzleRating,
    Puzzles,
    Repertoires,
    Days,
    Lessons,
}

impl Part {
    pub fn kinds(self) -> &'static [Kind] {
        match self {
            Part::Player => &[Kind::Name, Kind::Side, Kind::Rated, Kind::Passed, Kind::Bot, Kind::Ongoing],
            Part::Games => &[Kind::Filing, Kind::Entry, Kind::Report],
            Part::Cards => &[Kind::Report, Kind::EarlyCard, Kind::Answers, Kind::Discarded],
            Part::PuzzleRating => &[Kind::EarlyPuzzles, Kind::Attempt],
            Part::Lessons => &[Kind::Lesson, Kind::Classwork],
            Part::Days => &[Kind::Day],
            Part::Puzzles => &[Kind::Puzzles],
            Part::Repertoires => &[Kind::Repertoire, Kind::EarlyRecall, Kind::Answers],
        }
    }
}
