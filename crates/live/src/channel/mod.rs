//! One room, on several relays at once. A relay sees who is connected, and when and how much is said, and no more.

mod confidence;
mod envelope;
mod keys;
mod line;
mod nostr;

use std::collections::VecDeque;

use outpost_app::machine::Machine;

pub(crate) use self::confidence::Confidence;
use self::envelope::Envelopes;
pub(crate) use self::keys::derive;
pub use self::keys::{Entropy, Identity, Peer, RoomKey};
use self::line::{Line, State};
use self::nostr::Frame;
use crate::beat::Beat;

/// Relays commonly allow 60 events a minute. So many may go at once, and then one a second.
const BURST: u64 = 30;
const PACE_MS: u64 = 1_000;

/// A relay goes by its place in the driver's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChannelEvent {
    /// To be sent first, and whenever [`Machine::wake_at`] comes.
    Tick,
    /// The device is in use or online again, so no relay need be waited for.
    Wake,
    Opened(usize),
    Closed(usize),
    Frame(usize, String),
    /// A message for the room. It replaces any that still waits and has the same first byte, which is its kind.
    Say(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChannelEffect {
    Connect(usize),
    /// Nothing more is to be heard from that socket.
    Disconnect(usize),
    Send(usize, String),
    News(News),
}

/// What the channel tells whoever uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Heard(Peer, Vec<u8>),
    /// A relay has taken a message. So if there is no answer, the fault is not this device's.
    Carried,
    /// A relay is newly within reach, and has heard nothing of what was said before.
    Connected,
}

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Offline,
    /// A relay answers, and takes no message. One cause is a device's clock that is far out.
    Refused,
    Connecting,
    Online,
}

pub struct Channel {
    envelopes: Envelopes,
    /// The only one who is listened to, if not everybody is.
    speaker: Option<Peer>,
    lines: Vec<Line>,
    waiting: VecDeque<Vec<u8>>,
    /// How many messages may go now, and when that was worked out.
    allowance: (u64, u64),
    effects: Vec<ChannelEffect>,
}

impl Channel {
    /// With its envelope, a message of this size stays within the 64 KB that relays commonly allow.
    pub const MOST_BYTES: usize = 32_000;
    const MOST_FRAME_BYTES: usize = Channel::MOST_BYTES * 4 / 3 + 1_000;

    pub fn new(room: RoomKey, identity: Identity, relays: usize, entropy: &Entropy) -> Channel {
        Channel {
            envelopes: Envelopes::new(room, identity, entropy),
            speaker: None,
            lines: vec![Line::new(); relays],
            waiting: VecDeque::new(),
            allowance: (BURST, 0),
            effects: Vec::new(),
        }
    }

    /// Asks the relays to pass on nobody else, which spares a pupil the messages of a whole class.
    pub fn listening_to(self, speaker: Option<Peer>) -> Channel {
        Channel { speaker, ..self }
    }

    /// That of the best relay.
    pub fn reach(&self) -> Reach {
        self.lines.iter().map(Line::reach).max().unwrap_or(Reach::Offline)
    }

    fn hear(&mut self, relay: usize, text: &str, now: u64) {
        let Some(line) = self.lines.get_mut(relay).filter(|line| line.state != State::Closed) else { return };
        let Some(frame) = Some(text).filter(|it| it.len() <= Channel::MOST_FRAME_BYTES).and_then(Frame::read) else {
            return;
        };
        let news = match frame {
            Frame::Subscribed if line.state == State::Open => None,
            Frame::Subscribed => {
                line.open();
                Some(News::Connected)
            }
            Frame::Unsubscribed => return self.hang_up(relay, now),
            Frame::Event(event) if event.author() != Some(self.envelopes.own) => {
                let opened = self.envelopes.open(&event).filter(|(_, message)| message.len() <= Channel::MOST_BYTES);
                opened.map(|(peer, message)| News::Heard(peer, message))
            }
            _ if line.state != State::Open => None,
            // Some relays answer an ephemeral event only by passing it on.
            Frame::Event(_) | Frame::Taken(true) => {
                line.note_answer(true);
                Some(News::Carried)
            }
            Frame::Taken(false) => {
                line.note_answer(false);
                None
            }
        };
        self.effects.extend(news.map(ChannelEffect::News));
    }

    fn hang_up(&mut self, relay: usize, now: u64) {
        if let Some(line) = self.lines.get_mut(relay).filter(|line| line.state != State::Closed) {
            line.close(now);
            self.effects.push(ChannelEffect::Disconnect(relay));
        }
    }

    fn meet_deadlines(&mut self, now: u64) {
        for relay in 0..self.lines.len() {
            let line = &mut self.lines[relay];
            match line.state {
                _ if !line.deadline.is_some_and(|deadline| deadline.is_due(now)) => {}
                State::Closed => {
                    line.connect(now);
                    self.effects.push(ChannelEffect::Connect(relay));
                }
                State::Opening | State::Open => self.hang_up(relay, now),
            }
        }
    }

    fn send_what_waits(&mut self, now: u64) {
        let (left, since) = self.allowance;
        let earned = now.abs_diff(since) / PACE_MS;
        if earned > 0 {
            self.allowance = (left.saturating_add(earned).min(BURST), now);
        }
        while self.allowance.0 > 0
            && let Some(message) = self.waiting.pop_front()
        {
            let is_open = |line: &Line| line.state == State::Open;
            let sealed = self.lines.iter().any(is_open).then(|| self.envelopes.seal(&message, now));
            let Some(frame) = sealed.flatten() else { continue };
            self.allowance.0 -= 1;
            for (relay, line) in self.lines.iter_mut().enumerate().filter(|(_, line)| is_open(line)) {
                line.await_answer(now);
                self.effects.push(ChannelEffect::Send(relay, frame.clone()));
            }
        }
    }
}

impl Machine for Channel {
    type Event = ChannelEvent;
    type Effect = ChannelEffect;

    fn update(&mut self, now: u64, event: ChannelEvent) -> Vec<ChannelEffect> {
        match event {
            ChannelEvent::Tick => {}
            ChannelEvent::Wake => {
                let closed = self.lines.iter_mut().filter(|line| line.state == State::Closed);
                closed.for_each(|line| line.deadline = Some(Beat::default()));
            }
            ChannelEvent::Opened(relay) => {
                let authors = self.speaker.map(|speaker| [speaker, self.envelopes.own]);
                self.effects.push(ChannelEffect::Send(relay, self.envelopes.topic.subscription(authors)));
            }
            ChannelEvent::Closed(relay) => self.hang_up(relay, now),
            ChannelEvent::Frame(relay, text) => self.hear(relay, &text, now),
            ChannelEvent::Say(message) => {
                self.waiting.retain(|earlier| earlier.first() != message.first());
                self.waiting.extend(Some(message).filter(|message| message.len() <= Channel::MOST_BYTES));
            }
        }
        self.meet_deadlines(now);
        self.send_what_waits(now);
        std::mem::take(&mut self.effects)
    }

    fn wake_at(&self) -> Option<u64> {
        let next_allowed = self.waiting.front().map(|_| self.allowance.1.saturating_add(PACE_MS));
        self.lines.iter().filter_map(|line| line.deadline.map(Beat::due_at)).chain(next_allowed).min()
    }
}
