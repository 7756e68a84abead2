//! Analysing: a game with variations, its review, the engine's opinion of it, and setting up a position.

mod better_move;
mod chapter;
mod editor;
mod evaluation;
mod event;
mod exact;
mod key_moments;
mod people;
mod reading;
mod saving;
mod score_sheet;
mod session;
mod share;
pub mod study;
mod tags;
mod threat;
mod tried_move;

pub use better_move::BetterMove;
pub use chapter::{ChapterDraft, ChapterError};
pub use editor::{Editor, Unplayable};
pub use evaluation::{Evaluation, EvaluationEvent, EvaluationStatus};
pub use event::{AnalysisEffect, AnalysisEvent, AnalysisFault, AnalysisNews, Destination, Edit, EngineOptions};
pub use exact::{ExactMove, ExactResult};
pub use key_moments::KeyMoments;
pub use people::{People, PeopleEvent, PeoplesMove};
pub use reading::{Reading, ReadingEffect, ReadingEvent};
pub use saving::{Saving, SavingEffect, SavingEvent, SavingNews};
pub use score_sheet::read_typed;
pub use session::{Analysis, AnalysisTab, NextStep, ReviewFocus, Room, Surroundings};
pub use share::{ChapterChoice, LinkTooLong, ShareKind};
pub use tags::{TagError, TagField, TagForm};
pub use threat::Threat;
