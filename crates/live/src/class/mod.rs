//! A lesson as a live class. Each pupil's browser reports all of its work, until the coach's says that it has it.

mod classroom;
mod desk;
mod message;
mod places;

pub use classroom::{Classroom, ClassroomEffect, ClassroomEvent, LessonTooLarge};
pub use desk::{Desk, DeskEffect, DeskEvent};
pub use message::Demonstration;
pub use places::{ClassInvitation, CoachsPlace, PupilsPlace};
