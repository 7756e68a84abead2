//! The trainers. Nothing here touches the playing rating.

pub(crate) mod activity;
mod deck;
mod drill;
mod endgame;
mod lesson;
pub(crate) mod new_cards;
mod practice;
mod puzzles;
mod quiz;
mod record;
mod rehearsal;
mod repertoire;
mod schedule;
mod trainer;

pub use deck::{Card, Group};
pub use drill::{Drill, Goal};
pub use lesson::{
    Chapter, ChapterForm, ChapterMode, ChapterText, ClassRow, CodeError, Lesson, LessonError, LessonFact, Question,
    ResultCode,
};
pub use new_cards::NEW_CARDS_A_DAY;
pub use practice::{Outcome, Practice, PracticeEffect, PracticeEvent};
pub use puzzles::choose_puzzle;
pub use puzzles::choose_puzzle_set;
pub(crate) use record::Attempt;
pub use record::Training;
pub use repertoire::{Book, Repertoire, RepertoireError, Standing, position_id};
pub use repertoire::{ChapterSummary, Checkup, CheckupEvent, DoubtfulMove, Gap, GapSearch, Spot};
pub use schedule::{Mark, Schedule};
pub use trainer::{Feedback, Stage, Tone, Trainer, TrainerEffect, TrainerEvent};
