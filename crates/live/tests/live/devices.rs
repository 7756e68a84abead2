use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use futures_executor::block_on;
use outpost_app::calendar::Calendar;
use outpost_app::games::{DeleteGames, Draft, Entry, RemoveLeftovers, Scope, open_game};
use outpost_app::lessons::{DeleteLesson, Lesson, Progress, RemoveLeftoverCodes, ResultCode};
use outpost_app::machine::Machine;
use outpost_app::records::{Part, SCHEMA, Tier};
use outpost_app::storage::{
    BackendError, Event, Failure, Library, MemoryBackend, News, Put, Record, Store, Value, read_all,
};
use outpost_live::channel::{Identity, Peer};
use outpost_live::devices::{Device, DeviceState, Exchange, ExchangeEffect, ExchangeEvent, Meeting, Pieces, cut};
use outpost_rules::{Color, GameTree, pgn};
use proptest::prelude::*;

use crate::network::{Post, Weather, entropy, seeded};

const BACKUPS: [&str; 2] =
    [include_str!("../../../../tests/fixtures/backup-1.txt"), include_str!("../../../../tests/fixtures/backup-2.txt")];

/// The first byte of a request for a listing.
const LIST: u8 = 1;

/// A browser with one tab, wired as the page wires it.
struct Browser {
    store: Store<MemoryBackend>,
    library: Library,
    news: Rc<RefCell<Vec<News>>>,
    exchange: Exchange,
    peer: Peer,
    skew: u64,
}

struct Home {
    browsers: Vec<Browser>,
    post: Post<(Peer, Vec<u8>)>,
    writers: u64,
    sent_bytes: usize,
    /// A browser whose requests for a listing are all lost, so that it takes nothing and goes on offering what it has.
    unanswered: Option<usize>,
}

impl Home {
    fn new(count: u64, seed: u64) -> Home {
        let browser = |number: u64| {
            let news = Rc::new(RefCell::new(Vec::new()));
            let heard = Rc::clone(&news);
            Browser {
                store: Store::open(MemoryBackend::default(), &SCHEMA, 1, move |news| heard.borrow_mut().push(news)),
                library: Library::new(&SCHEMA, Calendar::UTC, (number + 1) << 16),
                news,
                exchange: Exchange::default(),
                peer: Identity::new(&entropy(number)).peer(),
                skew: number * (seed % 3) * 40_000_000,
            }
        };
        let browsers = (0..count).map(browser).collect();
        let mut home = Home { browsers, post: Post::new(seed), writers: 100, sent_bytes: 0, unanswered: None };
        (0..count as usize).for_each(|who| home.load(who));
        home
    }

    fn load(&mut self, who: usize) {
        let mut events = vec![RemoveLeftovers.into()];
        for &kind in [Part::Player, Part::Games, Part::Lessons].iter().flat_map(|part| part.kinds()) {
            block_on(read_all(&self.browsers[who].store, kind, &mut |event| events.push(event))).unwrap();
        }
        events.into_iter().for_each(|event| self.send(who, event));
    }

    /// Stores a backup's records as they are.
    fn fill(&mut self, who: usize, backup: &str) {
        for (key, text) in backup.lines().filter_map(|line| serde_json::from_str::<(String, String)>(line).ok()) {
            self.browsers[who].store.backend().put(Record::text(key, text));
        }
    }

    fn now(&self, who: usize) -> u64 {
        self.post.now + self.browsers[who].skew
    }

    fn send(&mut self, who: usize, event: impl Into<Event>) {
        let now = self.now(who);
        for effect in self.browsers[who].library.update(now, event.into()) {
            let answer = block_on(effect.perform(&self.browsers[who].store)).unwrap();
            self.pass_news_on(who);
            answer.into_iter().for_each(|event| self.send(who, event));
        }
    }

    fn pass_news_on(&mut self, who: usize) {
        for news in self.browsers[who].news.take() {
            if let News::Changed { changes, .. } = news {
                let keys = changes.iter().map(|(key, _)| key.clone()).collect();
                self.send(who, Event::Changed(changes));
                self.tell(who, ExchangeEvent::Changed(keys));
            }
        }
    }

    fn tell(&mut self, who: usize, event: ExchangeEvent) {
        let (now, mut events) = (self.now(who), vec![event]);
        while let Some(event) = events.pop() {
            for effect in self.browsers[who].exchange.update(now, event) {
                match effect {
                    ExchangeEffect::Send(_, message) if self.unanswered == Some(who) && message[0] == LIST => {}
                    ExchangeEffect::Send(to, message) => {
                        self.sent_bytes += message.len();
                        let to = self.browsers.iter().position(|browser| browser.peer == to).unwrap();
                        self.post.send(to, &(self.browsers[who].peer, message));
                    }
                    ExchangeEffect::Run(errand) => {
                        let merges = !errand.merges().is_empty();
                        events.push(ExchangeEvent::Done(block_on(errand.perform(&self.browsers[who].store))));
                        self.pass_news_on(who);
                        if merges {
                            self.send(who, RemoveLeftoverCodes);
                        }
                    }
                }
            }
        }
    }

    fn set_connected(&mut self, pair: [usize; 2], is_connected: bool) {
        for [who, other] in [pair, [pair[1], pair[0]]] {
            let peer = self.browsers[other].peer;
            self.tell(
                who,
                if is_connected { ExchangeEvent::Connected(peer) } else { ExchangeEvent::Disconnected(peer) },
            );
        }
    }

    fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 100 {
            self.post.now += 100;
            for who in 0..self.browsers.len() {
                if self.browsers[who].exchange.wake_at().is_some_and(|at| at <= self.now(who)) {
                    self.tell(who, ExchangeEvent::Tick);
                }
            }
            while let Some((to, (from, message))) = self.post.next_due() {
                self.tell(to, ExchangeEvent::Heard(from, message));
            }
        }
    }

    fn writer(&mut self) -> u64 {
        self.writers += 1;
        self.writers
    }

    /// Gives White's name, which no other game has.
    fn add_game(&mut self, who: usize) -> String {
        let (writer, now) = (self.writer(), self.now(who));
        let game = pgn::read(&format!("[White \"W{writer}\"]\n[Black \"Bo\"]\n\n1. e4 e5 1-0")).remove(0);
        let records = Draft::new(writer).keep(&game, &self.browsers[who].library, now);
        self.send(who, Event::Save(records));
        format!("W{writer}")
    }

    fn annotate(&mut self, who: usize, id: &str) -> String {
        let (writer, now) = (self.writer(), self.now(who));
        let (mut game, mut draft) = block_on(open_game(&self.browsers[who].store, id, writer)).unwrap();
        game.tree.annotate(GameTree::ROOT, |notes| notes.comment += &format!("note{writer}."));
        self.send(who, Event::Save(draft.save(&game, now)));
        format!("note{writer}.")
    }

    fn delete(&mut self, who: usize, id: &str) {
        self.send(who, DeleteGames { ids: vec![id.into()], scope: Scope::Everything, name: String::new() });
    }

    fn rows(&self, who: usize) -> Vec<Entry> {
        let mut rows: Vec<_> = self.browsers[who].library.entries().map(|entry| Entry::clone(entry)).collect();
        rows.sort_by_key(|row| row.id.clone());
        rows
    }

    fn records(&self, who: usize) -> BTreeMap<String, Value> {
        self.browsers[who].store.backend().records().into_iter().filter(|(key, _)| Tier::of(key).is_some()).collect()
    }

    fn state(&self, [one, other]: [usize; 2]) -> DeviceState {
        self.browsers[one].exchange.state_with(self.browsers[other].peer)
    }

    fn is_level(&self, pair: [usize; 2]) -> bool {
        self.state(pair) == DeviceState::Level
    }

    /// Has the first browser note the second as a paired device that is level now.
    fn note_level(&self) {
        let Meeting { invitation, identity, .. } = Meeting::new(None, Vec::new(), "", &entropy(0));
        let device =
            Device { name: String::new(), peer: self.browsers[1].peer, invitation, relays: Vec::new(), identity };
        device.keep(self.browsers[0].store.backend());
        device.note_state(self.browsers[0].store.backend(), DeviceState::Level, true, self.now(0));
    }

    fn restore(&mut self, who: usize, backup: BTreeMap<String, Value>) {
        let records = backup.into_iter().map(|(key, value)| Record { key, value }).collect();
        block_on(self.browsers[who].store.take_in(records, self.now(who))).unwrap();
        self.pass_news_on(who);
    }
}

#[test]
fn three_devices_end_with_the_same_records_with_nothing_lost_and_nothing_deleted_coming_back() {
    let mut deletions = 0;
    for seed in 0..40 {
        let mut home = Home::new(3, seed);
        home.post.weather = Weather { lost_percent: seed as u32 % 4 * 5, repeated_percent: 20, longest_delay_ms: 300 };
        let (mut added, mut deleted, mut notes) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
        for _ in 0..60 {
            let random = &mut home.post.random;
            let (who, action, wait) = (random.below(3) as usize, random.below(10), random.below(40));
            let rows = home.rows(who);
            match (action, home.post.random.choose(&rows)) {
                (0..3, _) => home.set_connected([1, who & 2], action > 0),
                (3..5, Some(row)) => notes.push((row.names.white.clone(), home.annotate(who, &row.id))),
                (5, Some(row)) => home.send(who, outpost_app::games::Claim::Side(row.id.clone(), Some(Color::Black))),
                (6, Some(row)) => {
                    deleted.insert(row.names.white.clone());
                    home.delete(who, &row.id);
                }
                _ => drop(added.insert(home.add_game(who))),
            }
            home.wait(u64::from(wait) * 100);
        }
        home.post.weather = Weather::default();
        [[1, 0], [1, 2]].into_iter().for_each(|pair| home.set_connected(pair, true));
        home.wait(45_000);
        assert!(home.records(0) == home.records(1) && home.records(1) == home.records(2), "seed {seed}");
        assert!([[0, 1], [1, 0], [1, 2], [2, 1]].into_iter().all(|pair| home.is_level(pair)), "seed {seed}");

        let (listed, all) = (home.rows(2), format!("{:?}", home.records(2)));
        for name in &added {
            let is_listed = listed.iter().any(|row| row.names.white == *name);
            let mut own_notes = notes.iter().filter(|(game, _)| game == name).map(|(_, note)| note);
            if !deleted.contains(name) {
                assert!(
                    is_listed && own_notes.all(|note| all.contains(note)),
                    "seed {seed}: {name} has lost something"
                );
            } else if own_notes.next().is_none() {
                // An edit that a deletion knew nothing of is kept, and so only the others must be gone.
                assert!(!is_listed, "seed {seed}: {name} is back");
                deletions += 1;
            }
        }
        let is_listed = |id: &str| listed.iter().any(|row| row.id.starts_with(id));
        assert!(home.records(2).keys().filter_map(|key| key.strip_prefix("side:")).all(is_listed), "seed {seed}");
    }
    assert!(deletions > 40, "{deletions}");
}

#[test]
fn one_new_game_costs_a_few_kilobytes_however_many_there_are() {
    let mut home = Home::new(2, 0);
    (0..1_000).for_each(|_| drop(home.add_game(0)));
    home.set_connected([0, 1], true);
    home.wait(1_000);
    assert_eq!((home.rows(1).len(), home.is_level([0, 1])), (1_000, true));
    home.sent_bytes = 0;
    home.add_game(1);
    home.wait(300);
    assert_eq!((home.rows(0).len(), home.is_level([1, 0])), (1_001, true));
    assert!(home.sent_bytes < 12_000, "{}", home.sent_bytes);
}

#[test]
fn a_deleted_game_that_a_backup_brings_back_stays_on_both_devices() {
    let mut home = Home::new(2, 0);
    home.note_level();
    home.add_game(0);
    let backup = home.records(0);
    home.set_connected([0, 1], true);
    home.delete(0, &home.rows(0)[0].id);
    home.wait(1_000);
    assert_eq!((home.rows(1).len(), home.is_level([0, 1])), (0, true));
    home.restore(0, backup);
    home.wait(1_000);
    assert_eq!([0, 1].map(|who| home.rows(who).len()), [1, 1]);
}

#[test]
fn of_a_restore_here_and_a_deletion_there_the_later_holds() {
    #[derive(Clone, Copy, Debug)]
    enum Step {
        Restore,
        Delete,
        Meet,
    }
    use Step::{Delete, Meet, Restore};
    for (steps, clock_ahead_ms, games) in [
        (&[Meet, Delete, Restore, Meet][..], 0, 1),
        (&[Meet, Restore, Delete, Meet], 0, 0),
        (&[Meet, Restore, Meet, Delete, Meet], 3_600_000, 0),
        (&[Meet, Delete, Restore, Meet, Delete, Meet], 3_600_000, 0),
    ] {
        let mut home = Home::new(2, 0);
        home.browsers[0].skew = clock_ahead_ms;
        home.add_game(0);
        for step in steps {
            home.wait(1_000);
            match step {
                Restore => home.restore(0, home.records(0)),
                Delete => home.delete(1, &home.rows(1)[0].id),
                Meet => {
                    home.set_connected([0, 1], true);
                    home.wait(1_000);
                    assert!(home.is_level([0, 1]), "{steps:?}");
                    home.note_level();
                    home.set_connected([0, 1], false);
                }
            }
        }
        assert_eq!([0, 1].map(|who| home.rows(who).len()), [games; 2], "{steps:?}");
        home.browsers[0].exchange = Exchange::default();
        home.set_connected([0, 1], true);
        assert!(!home.browsers[0].store.backend().records().keys().any(|key| key.starts_with("restored:")));
    }
}

#[test]
fn both_devices_say_which_store_is_full_until_it_has_room() {
    let mut home = Home::new(2, 0);
    home.add_game(0);
    home.browsers[1].store.backend().fail(|is_write| is_write.then_some(Failure::Before(BackendError::Failed)));
    home.set_connected([0, 1], true);
    for _ in 0..70 {
        home.wait(1_000);
        assert_eq!([home.state([0, 1]), home.state([1, 0])], [DeviceState::FailingThere, DeviceState::FailingHere]);
    }
    home.browsers[1].store.backend().fail(|_| None);
    home.wait(31_000);
    assert_eq!((home.rows(1).len(), home.is_level([0, 1]), home.is_level([1, 0])), (1, true, true));
}

#[test]
fn a_deleted_games_review_does_not_come_back_from_a_device_that_has_yet_to_hear_of_it() {
    for seed in 0..3 {
        let mut home = Home::new(3, seed);
        let reviews = |home: &Home, who| home.records(who).keys().filter(|key| key.starts_with("review:")).count();
        home.fill(2, BACKUPS[1]);
        [[2, 1], [1, 0]].into_iter().for_each(|pair| home.set_connected(pair, true));
        home.wait(3_000);
        [[2, 1], [1, 0]].into_iter().for_each(|pair| home.set_connected(pair, false));
        while let Some(row) = home.rows(0).pop() {
            home.delete(0, &row.id);
        }
        let left = reviews(&home, 0);
        assert!(left < reviews(&home, 1));
        let before = home.records(0);
        home.unanswered = Some(1);
        home.post.weather = Weather { lost_percent: 0, repeated_percent: 20, longest_delay_ms: 300 };
        home.set_connected([1, 0], true);
        for _ in 0..300 {
            home.wait(100);
            assert!(home.records(0) == before, "seed {seed}");
        }
        home.unanswered = None;
        home.post.weather = Weather::default();
        home.wait(45_000);
        assert_eq!([reviews(&home, 0), reviews(&home, 1)], [left; 2], "seed {seed}");
    }
}

#[test]
fn a_deleted_lessons_codes_go_everywhere_and_a_devices_pupils_stay_on_it() {
    let mut home = Home::new(2, 0);
    let lesson = Lesson::read("1. e4 *").unwrap();
    home.send(0, home.browsers[0].library.adopting(&lesson).unwrap());
    home.send(0, Put::fact(&lesson.collecting(&ResultCode::new("Ann", &lesson, &[None]).unwrap())));
    home.send(0, lesson.pupil(1, [].iter()).id.noting(Progress::Named("Bo".into())));
    home.set_connected([0, 1], true);
    home.wait(1_000);
    let library = &home.browsers[1].library;
    assert_eq!(
        (library.class(&lesson).len(), lesson.pupils(library.facts()), home.is_level([0, 1])),
        (1, vec![], true)
    );
    home.send(1, DeleteLesson { id: lesson.id().into(), name: String::new() });
    home.wait(1_000);
    assert!(home.browsers.iter().all(|it| it.library.lessons().is_empty() && it.library.class(&lesson).is_empty()));
}

#[test]
fn records_of_both_formats_arrive_whole_and_the_two_are_then_level() {
    for backup in BACKUPS {
        let mut home = Home::new(2, 0);
        home.fill(0, backup);
        let games = home.records(0).keys().filter(|key| key.starts_with("game:")).count();
        home.set_connected([0, 1], true);
        home.wait(2_000);
        assert!(games > 0 && home.rows(1).len() >= games && home.is_level([0, 1]));
    }
}

#[test]
fn a_record_that_cannot_be_read_or_is_not_for_sharing_is_not_taken() {
    let home = Home::new(1, 0);
    let records = [
        ("game:1", r#"{"version":2,"data":[{"edits":[],"at":0,"content":7}]}"#),
        ("name:ann", r#"{"version":9,"data":{"at":1}}"#),
        ("entry:1", r#"{"version":2,"data":[]}"#),
        ("outpost:devices", "[]"),
        ("name:bo", r#"{"version":1,"data":{"at":1}}"#),
    ];
    block_on(home.browsers[0].store.take_shared(records.map(|(key, text)| (key.into(), text.into())).into(), 0))
        .unwrap();
    assert_eq!(home.browsers[0].store.backend().records().into_keys().collect::<Vec<_>>(), ["name:bo"]);
}

#[test]
fn a_message_is_put_together_from_its_pieces_unless_it_is_oversized() {
    let mut pieces = Pieces::default();
    for (length, is_taken) in [(1, true), (16_000, true), (11 << 20, false), (16_001, true)] {
        let message = vec![7; length];
        assert_eq!(cut(&message).filter_map(|piece| pieces.add(&piece)).eq([message.clone()]), is_taken);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_message_panics_or_changes_a_record(kind in 0..6u8, noise in prop::collection::vec(0..6u8, 0..40)) {
        let mut home = Home::new(2, 0);
        home.add_game(1);
        home.set_connected([0, 1], true);
        let (peer, before) = (home.browsers[0].peer, home.records(1));
        home.tell(1, ExchangeEvent::Heard(peer, [vec![kind], noise].concat()));
        home.wait(200);
        prop_assert_eq!(home.records(1), before);
    }
}
