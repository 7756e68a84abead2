//! Bringing records level with each connected device. Each side only ever asks, one question at a time, for what the
//! other's sums show that it may lack, and merges the answer. So a lost message costs only time, and none floods.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use outpost_app::machine::Machine;
use serde::{Deserialize, Serialize};

use super::DeviceState;
use super::errand::{Done, Errand, Outcome, Task, Then};
use super::inventory::{BUCKETS, FIRST, Inventory, bucket_of, sum};
use crate::beat::Beat;
use crate::channel::Peer;
use crate::code::{pack, unpack};

const HEARTBEAT_MS: u64 = 10_000;
/// The sums go out no more often than this.
const GAP_MS: u64 = 100;
const PATIENCE_MS: u64 = 30_000;
const KEYS_A_REQUEST: usize = 100;

#[derive(Serialize, Deserialize)]
enum Message {
    Summary(Summary),
    List {
        request: u32,
        bucket: u8,
    },
    Listing {
        request: u32,
        hashes: Vec<(String, u64)>,
    },
    Want {
        request: u32,
        keys: Vec<String>,
    },
    Records {
        request: u32,
        answered: usize,
        records: Vec<(String, String)>,
    },
    /// The sender's store has failed.
    Failing,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Summary {
    sums: Vec<u64>,
    /// The sum of the receiver's first tier, if the sender has taken all of it.
    has_taken: Option<u64>,
    is_failing: bool,
}

#[derive(Clone, Debug)]
pub enum ExchangeEvent {
    Tick,
    Connected(Peer),
    Disconnected(Peer),
    Heard(Peer, Vec<u8>),
    /// Any tab has changed these keys.
    Changed(Vec<String>),
    Done(Outcome),
}

#[derive(Clone, Debug)]
pub enum ExchangeEffect {
    Send(Peer, Vec<u8>),
    /// Answer with [`ExchangeEvent::Done`].
    Run(Errand),
}

/// The look into one bucket.
struct Search {
    bucket: usize,
    request: u32,
    /// Once the bucket has been listed: its sum here and there, and the keys that are still wanted.
    listed: Option<((u64, u64), Vec<String>)>,
    deadline: Beat,
}

#[derive(Default)]
struct Partner {
    summary: Option<Summary>,
    is_failing: bool,
    /// The two sums at which each bucket had nothing more to give.
    searched: BTreeMap<usize, (u64, u64)>,
    search: Option<Search>,
    told: Option<Summary>,
    may_tell: Beat,
    must_tell: Beat,
}

impl Partner {
    fn needs_search(&self, own: &[u64], bucket: usize) -> bool {
        let sums = self.summary.as_ref().map(|theirs| (own[bucket], theirs.sums[bucket]));
        sums.is_some_and(|sums| sums.0 != sums.1 && self.searched.get(&bucket) != Some(&sums))
    }

    fn first_tier_taken(&self, own: &[u64]) -> Option<u64> {
        let theirs = self.summary.as_ref().filter(|_| !FIRST.into_iter().any(|bucket| self.needs_search(own, bucket)));
        theirs.map(|theirs| sum(theirs.sums[FIRST].iter().copied()))
    }

    /// The second tier is taken only while each has all of the other's first.
    fn may_search_all(&self, own: &[u64]) -> bool {
        let has_own = |theirs: &Summary| theirs.has_taken == Some(sum(own[FIRST].iter().copied()));
        self.summary.as_ref().is_some_and(has_own) && self.first_tier_taken(own).is_some()
    }
}

#[derive(Default)]
pub struct Exchange {
    /// It is made when the first device connects.
    inventory: Option<Inventory>,
    is_scanned: bool,
    /// After the store has failed.
    pause: Option<Beat>,
    /// From then until it has taken something again, or lacks nothing.
    is_failing: bool,
    changed: BTreeSet<String>,
    tasks: VecDeque<Task>,
    is_busy: bool,
    partners: BTreeMap<Peer, Partner>,
    requests: u32,
    effects: Vec<ExchangeEffect>,
}

impl Exchange {
    /// How things stand with a device that is connected.
    pub fn state_with(&self, peer: Peer) -> DeviceState {
        match self.partners.get(&peer) {
            _ if self.is_level_with(peer) => DeviceState::Level,
            _ if self.is_failing => DeviceState::FailingHere,
            Some(partner) if partner.is_failing => DeviceState::FailingThere,
            _ => DeviceState::Exchanging,
        }
    }

    /// Whether that device has said that it has the very records that are here.
    fn is_level_with(&self, peer: Peer) -> bool {
        let theirs = self.partners.get(&peer).and_then(|partner| partner.summary.as_ref());
        self.is_scanned && theirs.zip(self.inventory.as_ref()).is_some_and(|(theirs, own)| theirs.sums == own.sums)
    }

    fn send(&mut self, to: Peer, message: &Message) {
        self.effects.push(ExchangeEffect::Send(to, pack(message)));
    }

    fn hear(&mut self, from: Peer, message: Message, now: u64) -> Option<()> {
        let partner = self.partners.get_mut(&from)?;
        let own = self.inventory.as_ref().filter(|_| self.is_scanned);
        match message {
            Message::Summary(summary) => {
                partner.is_failing = summary.is_failing;
                partner.summary = Some(summary).filter(|it| it.sums.len() == BUCKETS);
            }
            Message::Failing => partner.is_failing = true,
            Message::List { request, bucket } => {
                let hashes = own?.buckets[usize::from(bucket)].clone().into_iter().collect();
                self.send(from, &Message::Listing { request, hashes });
            }
            Message::Listing { request, mut hashes } => {
                let search = partner.search.as_mut().filter(|it| it.request == request && it.listed.is_none())?;
                let (own, bucket, theirs) = (own?, search.bucket, sum(hashes.iter().map(|(_, hash)| *hash)));
                hashes
                    .retain(|(key, hash)| bucket_of(key) == Some(bucket) && own.buckets[bucket].get(key) != Some(hash));
                search.listed = Some(((own.sums[bucket], theirs), hashes.into_iter().map(|(key, _)| key).collect()));
                partner.summary.as_mut()?.sums[bucket] = theirs;
                self.ask_for_more(from, now);
            }
            Message::Want { request, mut keys } => {
                keys.truncate(KEYS_A_REQUEST);
                self.tasks.retain(|task| !matches!(task, Task::Fetch(peer, ..) if *peer == from));
                self.tasks.push_back(Task::Fetch(from, request, keys));
            }
            Message::Records { request, answered, mut records } => {
                let search = partner.search.as_mut().filter(|search| search.request == request)?;
                let wanted = &mut search.listed.as_mut()?.1;
                let answered: Vec<_> = wanted.drain(..answered.max(1).min(wanted.len())).collect();
                records.retain(|(key, _)| answered.contains(key));
                self.requests += 1;
                search.request = self.requests;
                self.tasks.push_back(Task::Merge(from, self.requests, records));
            }
        }
        None
    }

    fn ask_for_more(&mut self, peer: Peer, now: u64) -> Option<()> {
        let partner = self.partners.get_mut(&peer)?;
        let search = partner.search.as_mut()?;
        let (sums, wanted) = search.listed.as_ref()?;
        if wanted.is_empty() {
            partner.searched.insert(search.bucket, *sums);
            partner.search = None;
            return None;
        }
        let keys = wanted.iter().take(KEYS_A_REQUEST).cloned().collect();
        self.requests += 1;
        (search.request, search.deadline) = (self.requests, Beat::after(PATIENCE_MS, now));
        self.send(peer, &Message::Want { request: self.requests, keys });
        None
    }

    fn take(&mut self, Done { hashes, then }: Done, now: u64) {
        if let Some(inventory) = &mut self.inventory {
            hashes.into_iter().for_each(|(key, hash)| inventory.note(key, hash));
        }
        self.is_failing &= !matches!(then, Then::Merged(..));
        match then {
            Then::Nothing => {}
            Then::Scan(place, after) => self.tasks.push_back(Task::Scan(place, after)),
            Then::Scanned => self.is_scanned = true,
            Then::Fetched(peer, request, answered, records) => {
                self.send(peer, &Message::Records { request, answered, records });
            }
            Then::Merged(peer, request) if self.is_awaited(peer, request) => _ = self.ask_for_more(peer, now),
            Then::Merged(..) => {}
        }
    }

    fn is_awaited(&self, peer: Peer, request: u32) -> bool {
        self.partners.get(&peer).and_then(|it| it.search.as_ref()).is_some_and(|search| search.request == request)
    }

    /// What the store holds is no longer known, and is read anew after a pause.
    fn fail(&mut self, now: u64) {
        (self.inventory, self.is_scanned, self.pause) = (None, false, Some(Beat::after(PATIENCE_MS, now)));
        self.tasks.clear();
        self.is_failing = true;
        for (peer, partner) in &mut self.partners {
            partner.search = None;
            self.effects.push(ExchangeEffect::Send(*peer, pack(&Message::Failing)));
        }
    }

    /// Nothing is told or asked while the inventory is behind the store, as a deletion may be among the changes.
    fn is_current(&self) -> bool {
        self.is_scanned && self.changed.is_empty() && !self.is_busy
    }

    fn look_after(&mut self, peer: Peer, now: u64) -> Option<()> {
        let (own, partner) = (&self.inventory.as_ref()?.sums, self.partners.get_mut(&peer)?);
        let may_search_all = partner.may_search_all(own);
        if !may_search_all {
            partner.searched.retain(|bucket, _| FIRST.contains(bucket));
        }
        partner.search.take_if(|it| it.deadline.is_due(now) || !may_search_all && !FIRST.contains(&it.bucket));
        let mut buckets = if may_search_all { 0..BUCKETS } else { FIRST };
        let mut messages = Vec::new();
        if partner.search.is_none()
            && let Some(bucket) = buckets.find(|&bucket| partner.needs_search(own, bucket))
        {
            self.requests += 1;
            let (request, deadline) = (self.requests, Beat::after(PATIENCE_MS, now));
            partner.search = Some(Search { bucket, request, listed: None, deadline });
            messages.push(Message::List { request, bucket: bucket as u8 });
        }
        self.is_failing &= partner.summary.as_ref().is_none_or(|theirs| theirs.sums != *own);
        let summary =
            Summary { sums: own.clone(), has_taken: partner.first_tier_taken(own), is_failing: self.is_failing };
        if partner.told.as_ref() != Some(&summary) {
            let wait_ms = if partner.may_tell.is_due(now) { 0 } else { GAP_MS };
            partner.must_tell.hurry(wait_ms, now);
        }
        if partner.must_tell.is_due(now) {
            (partner.may_tell, partner.must_tell) = (Beat::after(GAP_MS, now), Beat::after(HEARTBEAT_MS, now));
            messages.push(Message::Summary(partner.told.insert(summary).clone()));
        }
        messages.iter().for_each(|message| self.send(peer, message));
        None
    }

    fn next_task(&mut self) -> Option<Task> {
        let changed: Vec<_> = std::iter::from_fn(|| self.changed.pop_first()).take(10 * KEYS_A_REQUEST).collect();
        if !changed.is_empty() {
            return Some(Task::Note(changed));
        }
        let mut tasks = std::mem::take(&mut self.tasks);
        tasks.retain(|task| !matches!(task, Task::Merge(peer, request, _) if !self.is_awaited(*peer, *request)));
        self.tasks = tasks;
        self.tasks.pop_front()
    }
}

impl Machine for Exchange {
    type Event = ExchangeEvent;
    type Effect = ExchangeEffect;

    fn update(&mut self, now: u64, event: ExchangeEvent) -> Vec<ExchangeEffect> {
        match event {
            ExchangeEvent::Tick => {}
            ExchangeEvent::Connected(peer) => drop(self.partners.insert(peer, Partner::default())),
            ExchangeEvent::Disconnected(peer) => drop(self.partners.remove(&peer)),
            ExchangeEvent::Heard(peer, bytes) => _ = unpack(&bytes).and_then(|message| self.hear(peer, message, now)),
            ExchangeEvent::Changed(keys) => {
                self.changed
                    .extend(keys.into_iter().filter(|key| self.inventory.is_some() && bucket_of(key).is_some()));
            }
            ExchangeEvent::Done(Outcome(outcome)) => {
                self.is_busy = false;
                match outcome {
                    Ok(done) => self.take(done, now),
                    Err(_) => self.fail(now),
                }
            }
        }
        self.pause.take_if(|pause| pause.is_due(now));
        if self.inventory.is_none() && self.pause.is_none() && !self.partners.is_empty() {
            self.inventory = Some(Inventory::new());
            self.tasks.push_back(Task::Scan(0, String::new()));
        }
        if self.is_current() {
            for peer in self.partners.keys().copied().collect::<Vec<_>>() {
                self.look_after(peer, now);
            }
        }
        if !self.is_busy
            && let Some(task) = self.next_task()
        {
            self.is_busy = true;
            self.effects.push(ExchangeEffect::Run(Errand(task)));
        }
        std::mem::take(&mut self.effects)
    }

    fn wake_at(&self) -> Option<u64> {
        let partners = self.partners.values().filter(|_| self.is_current());
        let waits = partners.flat_map(|it| it.search.iter().map(|search| search.deadline).chain([it.must_tell]));
        waits.chain(self.pause).map(Beat::due_at).min()
    }
}
