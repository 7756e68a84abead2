//! A pupil's side.

use outpost_app::lessons::{Lesson, Work};
use outpost_app::machine::Machine;

use super::PupilsPlace;
use super::message::{AWAY_MS, Demonstration, HEARTBEAT_MS, Message, PackedLesson, Report, SealedReport};
use crate::beat::Beat;
use crate::channel::{Channel, Confidence, News};
use crate::code::{pack, unpack};

/// A wrong move and its mark come together, and go as one report.
const GATHERING_MS: u64 = 200;
const REPEAT_MS: u64 = 5_000;
/// A report's kind, its length and whether it wants an answer.
const FRAMING_BYTES: usize = 5;

#[derive(Clone, Debug)]
pub enum DeskEvent {
    /// To be sent first, and whenever [`Machine::wake_at`] comes.
    Tick,
    Channel(News),
    /// The work of all who have joined here, by number, at the lesson of this digest.
    Worked(u64, Vec<(u64, Work)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeskEffect {
    Say(Vec<u8>),
    Keep(Box<PupilsPlace>),
}

pub struct Desk {
    place: PupilsPlace,
    /// With the coach. A link that somebody has made up may allow none.
    confidence: Option<Confidence>,
    /// With its text. Its digest is in the report.
    lesson: Option<(Lesson, String)>,
    report: Report,
    receipts: Vec<u32>,
    shown: Option<Demonstration>,
    coach_until: Option<Beat>,
    next_report: Beat,
}

impl Desk {
    pub fn new(place: PupilsPlace) -> Desk {
        let mut desk = Desk {
            confidence: Confidence::between(&place.identity, place.invitation.coach),
            place,
            lesson: None,
            report: Report::default(),
            receipts: Vec::new(),
            shown: None,
            coach_until: None,
            next_report: Beat::default(),
        };
        desk.place.lesson().inspect(|packed| _ = desk.take_lesson(packed));
        desk
    }

    /// Its digest, itself and its text, once the coach has sent it.
    pub fn lesson(&self) -> Option<(u64, &Lesson, &str)> {
        self.report.lesson.zip(self.lesson.as_ref()).map(|(digest, (lesson, text))| (digest, lesson, text.as_str()))
    }

    pub fn has_coach(&self) -> bool {
        self.coach_until.is_some()
    }

    /// Whether the coach is known to have all the work.
    pub fn is_counted(&self) -> bool {
        self.sealed_report().is_some_and(|report| self.receipts.contains(&report.receipt()))
    }

    pub fn shown(&self) -> Option<Demonstration> {
        self.shown.filter(|_| self.has_coach())
    }

    fn sealed_report(&self) -> Option<SealedReport> {
        self.report.seal(self.confidence?)
    }

    fn take_lesson(&mut self, packed: &PackedLesson) -> bool {
        let Some(lesson) = packed.read() else { return false };
        (self.lesson, self.report) = (Some(lesson), Report { lesson: Some(packed.digest()), work: Vec::new() });
        true
    }

    fn hear_coach(&mut self, message: Message, now: u64) -> Option<DeskEffect> {
        self.coach_until = Some(Beat::after(AWAY_MS, now));
        match message {
            Message::Roll(roll) => {
                let was_known = !self.receipts.is_empty();
                (self.receipts, self.shown) = (roll.receipts, roll.shown);
                if !self.is_counted() || self.report.lesson != Some(roll.lesson) {
                    self.next_report.hurry(if was_known { REPEAT_MS } else { GATHERING_MS }, now);
                }
                None
            }
            Message::Lesson(packed) if self.report.lesson != Some(packed.digest()) && self.take_lesson(&packed) => {
                self.place.set_lesson(&packed);
                Some(DeskEffect::Keep(Box::new(self.place.clone())))
            }
            Message::Lesson(_) | Message::Report { .. } => None,
        }
    }
}

impl Machine for Desk {
    type Event = DeskEvent;
    type Effect = DeskEffect;

    fn update(&mut self, now: u64, event: DeskEvent) -> Vec<DeskEffect> {
        self.coach_until.take_if(|until| until.is_due(now));
        let mut effects = Vec::new();
        match event {
            DeskEvent::Channel(News::Connected) => self.next_report.hurry(0, now),
            DeskEvent::Channel(News::Heard(from, bytes)) if from == self.place.invitation.coach => {
                effects.extend(unpack(&bytes).and_then(|message| self.hear_coach(message, now)));
            }
            DeskEvent::Worked(digest, work) if self.report.lesson == Some(digest) && work != self.report.work => {
                self.report.work = work;
                // Those who joined longest ago make way, in the rare case that all would not fit.
                while pack(&self.report).len() + Confidence::MOST_ADDED_BYTES + FRAMING_BYTES > Channel::MOST_BYTES {
                    self.report.work.pop();
                }
                self.next_report.hurry(GATHERING_MS, now);
            }
            DeskEvent::Tick | DeskEvent::Channel(_) | DeskEvent::Worked(..) => {}
        }
        if self.next_report.is_due(now) {
            let wants_answer = !self.is_counted() || !self.has_coach();
            let is_pressing = self.lesson.is_none() || self.has_coach() && wants_answer;
            self.next_report = Beat::after(if is_pressing { REPEAT_MS } else { HEARTBEAT_MS }, now);
            let message = self.sealed_report().map(|report| Message::Report { report, wants_answer });
            effects.extend(message.map(|message| DeskEffect::Say(pack(&message))));
        }
        effects
    }

    fn wake_at(&self) -> Option<u64> {
        self.coach_until.into_iter().chain([self.next_report]).map(Beat::due_at).min()
    }
}
