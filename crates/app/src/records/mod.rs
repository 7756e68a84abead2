//! Joins the parts to storage: every kind of record, and which of them each screen needs.

pub(crate) mod format1;
mod revival;
mod sharing;

pub use self::sharing::{DEVICES, MOST_SHARED_BYTES, Tier, shared_kinds};
use crate::exercise::ANSWERS;
use crate::explorer::INDEX;
use crate::games::{EARLY_CARD, ENTRY, FILING, FINDINGS, GAME, NAME, ONGOING, PLAY, REPORT, SIDE};
use crate::lessons::{Lesson, LessonFact, WORK};
use crate::play::{CorrectedStart, RATED};
use crate::reference::VOLUME;
use crate::repertoire::{EARLY_RECALL, Repertoire};
use crate::review::REVIEW;
use crate::settings::BuiltBot;
use crate::storage::{Kind, Schema, Stored};
use crate::training::{
    CycleTry, DISCARDED, DayFact, EarlyTraining, Focus, GuessFact, Miss, PUZZLES, PassedDrill, PuzzleAttempt,
    PuzzleSet, RUN,
};

pub static SCHEMA: Schema = Schema {
    kinds: &[
        ENTRY,
        GAME,
        PLAY,
        ONGOING,
        NAME,
        SIDE,
        FILING,
        REVIEW,
        REPORT,
        EARLY_CARD,
        INDEX,
        FINDINGS,
        VOLUME,
        RATED,
        CorrectedStart::KIND,
        BuiltBot::KIND,
        ANSWERS,
        DISCARDED,
        PUZZLES,
        PuzzleAttempt::KIND,
        EarlyTraining::KIND,
        PassedDrill::KIND,
        DayFact::KIND,
        Focus::KIND,
        Miss::KIND,
        RUN,
        PuzzleSet::KIND,
        CycleTry::KIND,
        GuessFact::KIND,
        Repertoire::KIND,
        EARLY_RECALL,
        Lesson::KIND,
        LessonFact::KIND,
        WORK,
        revival::RESTORED,
    ],
    has_moved: format1::has_moved,
    moved: format1::moved,
};

/// What a screen needs read before it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Part {
    /// Names, the rating, the focus, passed drills and unfinished games.
    Player,
    Games,
    Cards,
    PuzzleRating,
    Puzzles,
    /// Of runs, cycles and guessed games.
    Scores,
    Repertoires,
    Days,
    Lessons,
    References,
}

impl Part {
    pub fn kinds(self) -> &'static [Kind] {
        match self {
            Part::Player => {
                &[NAME, SIDE, RATED, CorrectedStart::KIND, Focus::KIND, PassedDrill::KIND, BuiltBot::KIND, ONGOING]
            }
            Part::Games => &[FILING, EARLY_CARD, ENTRY, REPORT, VOLUME],
            Part::Cards => &[REPORT, EARLY_CARD, ANSWERS, DISCARDED],
            Part::PuzzleRating => &[EarlyTraining::KIND, PuzzleAttempt::KIND],
            Part::Lessons => &[Lesson::KIND, LessonFact::KIND, WORK],
            Part::References => &[VOLUME],
            Part::Days => &[DayFact::KIND],
            Part::Puzzles => &[PUZZLES, Miss::KIND],
            Part::Scores => &[RUN, PuzzleSet::KIND, CycleTry::KIND, GuessFact::KIND],
            Part::Repertoires => &[Repertoire::KIND, EARLY_RECALL, ANSWERS],
        }
    }
}
