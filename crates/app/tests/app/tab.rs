//! One browser tab, driven by hand: a store, the library and the transfers, as the page connects them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use futures_executor::block_on;
use outpost_app::library::{
    Draft, Effect, Event, Item, Library, Order, Part, PlayedGame, open_game, open_play, read_all,
};
use outpost_app::machine::Machine;
use outpost_app::storage::{Entry, MemoryBackend, News, Store};
use outpost_app::transfer::{
    Answer, Ask, Batch, Bulk, FetchError, FileInfo, Job, Known, Status, Transfer, TransferEffect, TransferEvent,
};
use outpost_app::{Calendar, Game, GameId, Reviewed, StoreError};
use outpost_rules::{GameTree, pgn};

use crate::rig::Rig;

pub const NOON: u64 = 1_800_014_400_000;
pub const HOUR: u64 = 3_600_000;
pub const SCHOLAR: &str = "[White \"Ann\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n";
const PARTS: [Part; 8] = [
    Part::Days,
    Part::Player,
    Part::Games,
    Part::Cards,
    Part::PuzzleRating,
    Part::Puzzles,
    Part::Repertoires,
    Part::Lessons,
];

pub struct Tab {
    pub store: Store<MemoryBackend>,
    pub library: Library,
    pub transfer: Transfer,
    pub now: u64,
    pub faults: Vec<StoreError>,
    /// The keys that other tabs have yet to be told of.
    pub changed: Vec<String>,
    /// What the network will answer, in turn. With none left it stays silent.
    pub responses: VecDeque<Result<String, FetchError>>,
    pub fetched: Vec<String>,
    /// The last file that was offered: its name and text.
    pub download: (String, String),
    news: Rc<RefCell<Vec<News>>>,
    seed: u64,
}

pub fn file(bytes: &[u8]) -> FileInfo {
    FileInfo { name: "file".into(), bytes: bytes.len() as u64 }
}

impl Tab {
    /// In a browser of its own.
    pub fn new(seed: u64) -> Tab {
        Tab::open(&MemoryBackend::default(), seed, Calendar::UTC)
    }

    pub fn open(backend: &MemoryBackend, seed: u64, calendar: Calendar) -> Tab {
        let news = Rc::new(RefCell::new(Vec::new()));
        let heard = Rc::clone(&news);
        let mut tab = Tab {
            store: Store::open(backend.clone(), seed, move |news| heard.borrow_mut().push(news)),
            library: Library::new(calendar, seed << 16),
            transfer: Transfer::new(calendar),
            now: NOON,
            faults: Vec::new(),
            changed: Vec::new(),
            responses: VecDeque::new(),
            fetched: Vec::new(),
            download: Default::default(),
            news,
            seed: seed << 16,
        };
        tab.commit();
        tab.load();
        tab
    }

    /// Another tab of the same browser, or this one after a reload.
    pub fn sibling(&mut self) -> Tab {
        let seed = self.random() % 0xffff_fffb;
        let mut tab = Tab::open(self.store.backend(), seed, self.library.calendar());
        tab.now = self.now;
        tab
    }

    pub fn random(&mut self) -> u64 {
        self.seed += 1;
        self.seed
    }

    /// Says whether everything could be read.
    pub fn load(&mut self) -> bool {
        let mut events = Vec::new();
        let mut kinds = PARTS.iter().flat_map(|part| part.kinds());
        let is_whole =
            kinds.all(|&kind| block_on(read_all(&self.store, kind, &mut |event| events.push(event))).is_ok());
        for event in events {
            self.send(event);
        }
        is_whole
    }

    pub fn commit(&mut self) -> bool {
        let is_stored = block_on(self.store.commit()).is_ok();
        self.hear();
        is_stored
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.library.update(self.now, event) {
            if let Effect::Report(fault) = &effect {
                self.faults.push(fault.clone());
            }
            let answer = block_on(effect.perform(&self.store));
            self.hear();
            if let Ok(Some(event)) = answer {
                self.send(event);
            }
        }
    }

    fn hear(&mut self) {
        for news in self.news.take() {
            match news {
                News::Changed { changes, stored } => {
                    if stored {
                        self.changed.extend(changes.iter().map(|change| change.0.clone()));
                    }
                    self.send(Event::Changed(changes));
                }
                News::Fault(fault) => self.faults.push(fault),
                News::Preferences => {}
            }
        }
    }

    /// Runs a job to its end, and gives its sentence followed by its faults.
    pub fn run(&mut self, job: Job, files: &[&[u8]]) -> String {
        let mut events = VecDeque::from([TransferEvent::Start(job)]);
        let (mut bulk, mut text, mut body) = (Bulk::default(), String::new(), None);
        while let Some(event) = events.pop_front() {
            for effect in self.transfer.update(self.now, event) {
                match effect {
                    TransferEffect::Ask(number, ask) => match self.answer(ask, files, &mut bulk, &mut body) {
                        Some(answer) => events.push_back(TransferEvent::Answer(number, answer)),
                        None => {
                            self.now = self.transfer.wake_at().unwrap();
                            events.push_back(TransferEvent::Tick);
                        }
                    },
                    TransferEffect::Append(more) => text += &more,
                    TransferEffect::Offer(name) => self.download = (name, std::mem::take(&mut text)),
                    TransferEffect::AddName(name) => self.send(Event::AddName(name)),
                    TransferEffect::End => {}
                }
            }
        }
        match self.transfer.status() {
            Status::Done { sentence, faults } | Status::Failed { sentence, faults } => {
                [std::slice::from_ref(sentence), faults].concat().join(" | ")
            }
            other => panic!("the job has stalled: {other:?}"),
        }
    }

    fn answer(&mut self, ask: Ask, files: &[&[u8]], bulk: &mut Bulk, body: &mut Option<String>) -> Option<Answer> {
        Some(match ask {
            Ask::Prepare(_) => Answer::Ready(Known::of(&self.library)),
            Ask::ReadFile(file, range) => {
                Answer::Bytes(Some(files[file][range.start as usize..range.end as usize].into()))
            }
            Ask::Fetch { address, .. } => {
                self.fetched.push(address);
                Answer::Fetched(self.responses.pop_front()?.map(|text| *body = Some(text)))
            }
            Ask::ReadBody => Answer::Bytes(body.take().map(String::into_bytes)),
            Ask::Work(request) => Answer::Worked(Batch::decode(&bulk.answer(&request.encode()))),
            Ask::Store(ask) => {
                let answer = block_on(ask.perform(&self.store));
                self.hear();
                answer
            }
        })
    }

    pub fn import(&mut self, text: &str) -> String {
        self.run(Job::ImportGames { files: vec![file(text.as_bytes())], collection: String::new() }, &[text.as_bytes()])
    }

    pub fn import_puzzles(&mut self, bytes: &[u8]) -> String {
        self.run(Job::ImportPuzzles(file(bytes)), &[bytes])
    }

    /// Empty if it failed.
    pub fn back_up(&mut self) -> String {
        self.download = Default::default();
        self.run(Job::BackUp, &[]);
        self.download.1.clone()
    }

    pub fn restore(&mut self, backup: &str) -> String {
        self.run(Job::Restore(file(backup.as_bytes())), &[backup.as_bytes()])
    }

    /// In the order in which they were added.
    pub fn rows(&self) -> Vec<Entry> {
        let listed = Order::Added.sorted(self.library.entries().cloned().collect());
        listed.iter().rev().map(|entry| Entry::clone(entry)).collect()
    }

    pub fn open_game(&mut self, id: &str) -> (pgn::Game, Draft) {
        let writer = self.random();
        block_on(open_game(&self.store, id, writer)).unwrap()
    }

    pub fn open_play(&mut self, id: GameId) -> (Rig, PlayedGame) {
        let writer = self.random();
        let (game, played) = block_on(open_play(&self.store, id, writer)).unwrap();
        (Rig { game, now: self.now, effects: Vec::new() }, played)
    }

    /// Each row's PGN.
    pub fn texts(&mut self) -> Vec<String> {
        self.rows().iter().map(|row| self.open_game(&row.id).0.to_string()).collect()
    }

    pub fn save_play(&mut self, played: &mut PlayedGame, game: &Game) {
        let records = played.save(game, &self.library, self.now);
        self.send(Event::Save(records));
    }

    /// Saves a game that has been played in one go.
    pub fn play(&mut self, id: u64, rig: &Rig) -> PlayedGame {
        let mut played = PlayedGame::new(GameId(id), self.random());
        self.save_play(&mut played, &rig.game);
        played
    }

    /// Puts a game on an analysis board and in the library, as asking for its review does.
    pub fn paste(&mut self, game: &pgn::Game) -> Draft {
        let mut draft = Draft::new(self.random());
        let records = draft.keep(game, &self.library, self.now);
        self.send(Event::Save(records));
        draft
    }

    pub fn annotate(&mut self, game: &mut pgn::Game, draft: &mut Draft, note: &str) {
        game.tree.annotate(GameTree::ROOT, |notes| notes.comment = format!("{} {note}", notes.comment).trim().into());
        self.send(Event::Save(draft.save(game, self.now)));
    }

    pub fn file_review(&mut self, id: &str, review: &Reviewed) {
        self.send(Event::Reviewed(id.into(), review.game.clone(), review.findings.clone()));
    }

    pub fn delete(&mut self, id: &str) {
        self.send(Event::Delete(Item::Game(id.into())));
    }
}
