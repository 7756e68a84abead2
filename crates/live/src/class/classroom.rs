//! The coach's side.

use std::collections::BTreeMap;

use outpost_app::lessons::{Lesson, Work};
use outpost_app::machine::Machine;

use super::message::{AWAY_MS, Demonstration, HEARTBEAT_MS, Message, PackedLesson, Roll, SealedReport};
use crate::beat::Beat;
use crate::channel::{Channel, Confidence, Identity, News, Peer, derive};
use crate::code::{pack, unpack};

/// One answer serves all who have reported within this time, which keeps a large class within a relay's rate.
const ANSWER_MS: u64 = 2_000;
/// The lesson is the one large message, and goes out no more often than this.
const LESSON_MS: u64 = 4_000;
/// A change to what is shown is said again after this long, as nobody answers it.
const ECHO_MS: u64 = 3_000;
const MOST_BROWSERS: usize = 300;

#[derive(Clone, Debug)]
pub enum ClassroomEvent {
    /// To be sent first, and whenever [`Machine::wake_at`] comes.
    Tick,
    Channel(News),
    Show(Option<Demonstration>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassroomEffect {
    Say(Vec<u8>),
    /// With a number that no other pupil can report under.
    Keep(u64, Work),
}

/// It does not fit in one message, and bulk does not belong on a relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonTooLarge;

/// A pupil's browser that has been heard of late.
struct Attendee {
    confidence: Confidence,
    /// Of its last report.
    receipt: u32,
    /// When it will count as gone.
    until: Beat,
}

pub struct Classroom {
    identity: Identity,
    lesson: PackedLesson,
    digest: u64,
    shown: Option<Demonstration>,
    has_shown_anew: bool,
    present: BTreeMap<Peer, Attendee>,
    next_roll: Beat,
    is_lesson_wanted: bool,
    next_lesson: Beat,
}

impl Classroom {
    pub fn new(lesson: &Lesson, identity: Identity) -> Result<Classroom, LessonTooLarge> {
        let lesson = PackedLesson::of(lesson);
        if pack(&Message::Lesson(lesson.clone())).len() > Channel::MOST_BYTES {
            return Err(LessonTooLarge);
        }
        Ok(Classroom {
            identity,
            digest: lesson.digest(),
            lesson,
            shown: None,
            has_shown_anew: false,
            present: BTreeMap::new(),
            next_roll: Beat::default(),
            is_lesson_wanted: false,
            next_lesson: Beat::default(),
        })
    }

    /// How many pupils' browsers have been heard of late.
    pub fn attendance(&self) -> usize {
        self.present.len()
    }

    fn hear(&mut self, from: Peer, sealed: &SealedReport, now: u64) -> Option<Vec<ClassroomEffect>> {
        let confidence = match self.present.get(&from) {
            Some(known) => known.confidence,
            None if self.present.len() < MOST_BROWSERS => Confidence::between(&self.identity, from)?,
            None => return None,
        };
        let (report, receipt) = (sealed.open(confidence)?, sealed.receipt());
        let earlier = self.present.insert(from, Attendee { confidence, receipt, until: Beat::after(AWAY_MS, now) });
        let has_lesson = report.lesson == Some(self.digest);
        self.is_lesson_wanted |= !has_lesson;
        if !has_lesson || earlier.is_some_and(|known| known.receipt == receipt) {
            return None;
        }
        let keep = |(number, work): (u64, Work)| {
            ClassroomEffect::Keep(u64::from_le_bytes(derive("pupil", &pack(&(from, number)))), work)
        };
        Some(report.work.into_iter().map(keep).collect())
    }
}

impl Machine for Classroom {
    type Event = ClassroomEvent;
    type Effect = ClassroomEffect;

    fn update(&mut self, now: u64, event: ClassroomEvent) -> Vec<ClassroomEffect> {
        self.present.retain(|_, known| !known.until.is_due(now));
        let mut effects = Vec::new();
        match event {
            ClassroomEvent::Tick | ClassroomEvent::Channel(News::Carried) => {}
            ClassroomEvent::Channel(News::Connected) => self.next_roll.hurry(0, now),
            ClassroomEvent::Channel(News::Heard(from, bytes)) => {
                if let Some(Message::Report { report, wants_answer }) = unpack(&bytes) {
                    effects = self.hear(from, &report, now).unwrap_or_default();
                    self.next_roll.hurry(if wants_answer { ANSWER_MS } else { HEARTBEAT_MS }, now);
                }
            }
            ClassroomEvent::Show(shown) if shown == self.shown => {}
            ClassroomEvent::Show(shown) => {
                (self.shown, self.has_shown_anew) = (shown, true);
                self.next_roll.hurry(0, now);
            }
        }
        if self.is_lesson_wanted && self.next_lesson.is_due(now) {
            (self.is_lesson_wanted, self.next_lesson) = (false, Beat::after(LESSON_MS, now));
            effects.push(ClassroomEffect::Say(pack(&Message::Lesson(self.lesson.clone()))));
        }
        if self.next_roll.is_due(now) {
            let wait_ms = if std::mem::take(&mut self.has_shown_anew) { ECHO_MS } else { HEARTBEAT_MS };
            self.next_roll = Beat::after(wait_ms, now);
            let receipts = self.present.values().map(|known| known.receipt).collect();
            let roll = Roll { lesson: self.digest, shown: self.shown, receipts };
            effects.push(ClassroomEffect::Say(pack(&Message::Roll(roll))));
        }
        effects
    }

    fn wake_at(&self) -> Option<u64> {
        let lesson = self.is_lesson_wanted.then_some(self.next_lesson);
        lesson.into_iter().chain([self.next_roll]).map(Beat::due_at).min()
    }
}
