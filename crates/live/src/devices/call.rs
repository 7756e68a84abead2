//! Setting up a direct connection to a paired device. Only its signed descriptions are taken, and they hold the
//! fingerprint of its certificate, so nobody can come between the two.

use outpost_app::machine::Machine;

use super::message::Message;
use super::{Device, DeviceState};
use crate::beat::Beat;
use crate::channel::{News, Peer};
use crate::code::{pack, unpack};

const HEARTBEAT_MS: u64 = 20_000;
const REPEAT_MS: u64 = 2_000;
const ANSWER_MS: u64 = 500;
const AWAY_MS: u64 = 45_000;
const ATTEMPT_MS: u64 = 20_000;
const RETRY_MS: u64 = 15_000;

/// A connection goes by a number of this end's, so that late news of an earlier one is ignored.
#[derive(Clone, Debug)]
pub enum CallEvent {
    /// To be sent first, and whenever [`Machine::wake_at`] comes.
    Tick,
    Channel(News),
    Described(u32, String),
    Opened(u32),
    Closed(u32),
    Unpair,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CallEffect {
    Say(Vec<u8>),
    /// Begin a connection: to make an offer, or to answer this one. Answer with [`CallEvent::Described`].
    Connect(u32, Option<String>),
    /// The answer to this end's offer.
    Accept(String),
    Connected,
    HangUp,
    /// The other device has unpaired this one.
    Unpaired,
}

struct Attempt {
    id: u32,
    /// The caller's id for it.
    number: u32,
    description: Option<String>,
    is_answered: bool,
    /// Until it has opened.
    deadline: Option<Beat>,
}

pub struct Call {
    partner: Peer,
    is_caller: bool,
    sitting: u64,
    partners_sitting: Option<u64>,
    /// Set once the partner has heard of this sitting.
    present_until: Option<Beat>,
    attempt: Option<Attempt>,
    attempts: u32,
    last_answered: u32,
    has_failed: bool,
    next_attempt: Beat,
    next_message: Beat,
    effects: Vec<CallEffect>,
}

impl Call {
    /// `sitting` is a random number.
    pub fn new(device: &Device, sitting: u64) -> Call {
        Call {
            partner: device.peer,
            is_caller: device.is_caller(),
            sitting,
            partners_sitting: None,
            present_until: None,
            attempt: None,
            attempts: 0,
            last_answered: 0,
            has_failed: false,
            next_attempt: Beat::default(),
            next_message: Beat::default(),
            effects: Vec::new(),
        }
    }

    pub fn state(&self, has_relay: bool, once_connected: DeviceState) -> DeviceState {
        match &self.attempt {
            Some(Attempt { deadline: None, .. }) => once_connected,
            _ if !has_relay => DeviceState::NoRelay,
            _ if self.present_until.is_none() => DeviceState::Away,
            _ if self.has_failed => DeviceState::Unreachable,
            _ => DeviceState::Connecting,
        }
    }

    fn connect(&mut self, offer: Option<(u32, String)>, now: u64) {
        self.hang_up();
        self.attempts += 1;
        let (id, (number, offer)) = (self.attempts, offer.unzip());
        let deadline = Some(Beat::after(ATTEMPT_MS, now));
        self.attempt =
            Some(Attempt { id, number: number.unwrap_or(id), description: None, is_answered: false, deadline });
        self.effects.push(CallEffect::Connect(id, offer));
    }

    fn hang_up(&mut self) {
        self.effects.extend(self.attempt.take().map(|_| CallEffect::HangUp));
    }

    /// A connection that was open has most likely closed with the other's tab, which then counts as away.
    fn give_up(&mut self, now: u64) {
        self.has_failed = self.attempt.as_ref().is_some_and(|attempt| attempt.deadline.is_some());
        self.present_until.take_if(|_| !self.has_failed);
        self.next_attempt = Beat::after(if self.has_failed { RETRY_MS } else { 0 }, now);
        self.next_message.hurry(0, now);
        self.hang_up();
    }

    fn hear(&mut self, sitting: u64, to: Option<u64>, description: Option<(u32, String)>, now: u64) {
        if self.partners_sitting.replace(sitting) != Some(sitting) {
            self.hang_up();
            (self.present_until, self.last_answered, self.has_failed) = (None, 0, false);
            self.next_attempt = Beat::default();
            self.next_message.hurry(0, now);
        }
        if to != Some(self.sitting) {
            return self.next_message.hurry(ANSWER_MS, now);
        }
        if self.present_until.replace(Beat::after(AWAY_MS, now)).is_none() {
            self.next_message.hurry(ANSWER_MS, now);
        }
        match (description, &mut self.attempt) {
            (Some((number, answer)), Some(attempt))
                if self.is_caller && number == attempt.number && !attempt.is_answered =>
            {
                attempt.is_answered = true;
                self.effects.push(CallEffect::Accept(answer));
            }
            (Some(offer), _) if !self.is_caller && offer.0 > self.last_answered => {
                self.last_answered = offer.0;
                self.connect(Some(offer), now);
            }
            _ => {}
        }
    }

    fn may_call(&self) -> bool {
        self.is_caller && self.attempt.is_none() && self.present_until.is_some()
    }

    fn speak(&mut self, now: u64) {
        let pending = self.attempt.as_ref().filter(|attempt| attempt.deadline.is_some());
        let description = pending.and_then(|attempt| Some((attempt.number, attempt.description.clone()?)));
        self.next_message = Beat::after(if description.is_some() { REPEAT_MS } else { HEARTBEAT_MS }, now);
        let message = Message::Here { sitting: self.sitting, to: self.partners_sitting, description };
        self.effects.push(CallEffect::Say(pack(&message)));
    }
}

impl Machine for Call {
    type Event = CallEvent;
    type Effect = CallEffect;

    fn update(&mut self, now: u64, event: CallEvent) -> Vec<CallEffect> {
        self.present_until.take_if(|until| until.is_due(now));
        match (event, &mut self.attempt) {
            (CallEvent::Channel(News::Connected), _) => self.next_message.hurry(0, now),
            (CallEvent::Channel(News::Heard(from, bytes)), _) if from == self.partner => match unpack(&bytes) {
                Some(Message::Here { sitting, to, description }) => self.hear(sitting, to, description, now),
                Some(Message::Goodbye) => return vec![CallEffect::Unpaired],
                Some(Message::Hello { .. }) => self.next_message.hurry(ANSWER_MS, now),
                None => {}
            },
            (CallEvent::Described(id, description), Some(attempt)) if id == attempt.id => {
                attempt.description = Some(description);
                self.next_message.hurry(0, now);
            }
            (CallEvent::Opened(id), Some(attempt)) if id == attempt.id => {
                (attempt.deadline, self.has_failed) = (None, false);
                self.effects.push(CallEffect::Connected);
            }
            (CallEvent::Closed(id), Some(attempt)) if id == attempt.id => self.give_up(now),
            (CallEvent::Unpair, _) => return vec![CallEffect::Say(pack(&Message::Goodbye)), CallEffect::HangUp],
            _ => {}
        }
        if self.attempt.as_ref().and_then(|attempt| attempt.deadline).is_some_and(|deadline| deadline.is_due(now)) {
            self.give_up(now);
        }
        if self.may_call() && self.next_attempt.is_due(now) {
            self.connect(None, now);
        }
        if self.next_message.is_due(now) {
            self.speak(now);
        }
        std::mem::take(&mut self.effects)
    }

    fn wake_at(&self) -> Option<u64> {
        let deadline = self.attempt.as_ref().and_then(|attempt| attempt.deadline);
        let waits =
            [Some(self.next_message), self.present_until, deadline, self.may_call().then_some(self.next_attempt)];
        waits.into_iter().flatten().map(Beat::due_at).min()
    }
}
