//! Long jobs that move data in or out. One runs at a time, and goes on when the screen changes.

pub mod folder;
mod import;
mod paste;
mod puzzles;
mod reading;
mod resources;
mod status;

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};
use outpost_app::games::{Claim, Scope};
use outpost_app::review::BacklogEvent;
use outpost_app::transfer::{self, FileInfo, ImportWish, Job, TransferEffect, TransferEvent};
use outpost_tutor::PuzzleWish;
use outpost_words::games::not_deleted;
use outpost_words::{Say, t};

pub use self::import::ImportDialog;
pub use self::paste::PasteReader;
pub use self::puzzles::PuzzleImport;
pub use self::reading::read_text;
use self::resources::JobResources;
pub use self::status::TransferStatus;
use crate::driver::Driver;
use crate::platform::files::File;
use crate::platform::{self, Alarm, Lock, ask_to_persist, host};
use crate::storage::Storage;

#[derive(Clone, Copy)]
pub struct Transfer {
    machine: Driver<transfer::Transfer>,
    /// Of the job that runs.
    resources: StoredValue<Rc<JobResources>, LocalStorage>,
    storage: Storage,
    is_running: RwSignal<bool>,
}

/// Holds the one [`Transfer`] from its first use on, so that a game does not wait for its code.
#[derive(Clone, Copy)]
pub struct TransferSlot {
    owner: StoredValue<Option<Owner>>,
    transfer: StoredValue<Option<Transfer>>,
    dismiss: StoredValue<fn(Transfer)>,
    is_running: RwSignal<bool>,
}

impl TransferSlot {
    pub fn new() -> TransferSlot {
        // The storage is provided once the frame has made all of its slots.
        Effect::new(|| untrack(|| announce_cut_job(expect_context())));
        TransferSlot {
            owner: StoredValue::new(Owner::current()),
            transfer: StoredValue::new(None),
            dismiss: StoredValue::new(|_| ()),
            is_running: RwSignal::new(false),
        }
    }

    /// Whether this tab has a job that a reload would cut.
    pub fn is_running(self) -> bool {
        self.is_running.get()
    }

    pub fn dismiss(self) {
        if let Some(transfer) = self.transfer.get_value() {
            self.dismiss.get_value()(transfer);
        }
    }
}

fn announce_cut_job(Storage { library, notice, .. }: Storage) {
    /// Another tab's lock may be free a moment before its note is seen to be gone.
    const SETTLING_MS: u64 = 500;
    if host::is_embedded() || library.store().unfinished_job().is_none() {
        return;
    }
    let settled = Alarm::new();
    spawn_local(async move {
        let lock = Lock::acquire(resources::LOCK).await;
        settled.after(SETTLING_MS, move || {
            if let Some(progress) = library.store().unfinished_job() {
                notice.show_everywhere(progress.say());
                library.store().set_unfinished_job(None);
            }
            drop(lock);
        });
    });
}

fn info(file: &File) -> FileInfo {
    FileInfo { name: file.name(), bytes: file.size() }
}

impl Transfer {
    pub fn shared() -> Transfer {
        let slot: TransferSlot = expect_context();
        slot.transfer.get_value().unwrap_or_else(|| {
            let storage: Storage = expect_context();
            let transfer = slot.owner.get_value().unwrap_or_default().with(|| Transfer::new(storage, slot.is_running));
            slot.transfer.set_value(Some(transfer));
            slot.dismiss.set_value(Transfer::dismiss);
            transfer
        })
    }

    fn new(storage: Storage, is_running: RwSignal<bool>) -> Transfer {
        let resources = StoredValue::new_local(Rc::<JobResources>::default());
        let library = storage.library;
        let perform = move |machine: Driver<transfer::Transfer>, effect| match effect {
            TransferEffect::Ask(number, ask) => {
                let resources = resources.get_value();
                spawn_local(async move {
                    machine.send(TransferEvent::Answer(number, resources.answer(ask, library).await));
                });
            }
            TransferEffect::Append(text) => resources.read_value().download.borrow_mut().add(&text),
            TransferEffect::Offer(name) => {
                if let Err(reason) = resources.read_value().download.take().offer(&name) {
                    storage.notice.show_everywhere(reason);
                }
            }
            TransferEffect::AddName(name) => library.send(Claim::Name(name)),
            TransferEffect::Review(since) => {
                let ids = library.read_untracked(|library| library.unreviewed_imports(since));
                storage.reviews.backlog.send(BacklogEvent::Add(ids));
            }
            TransferEffect::Note(progress) => library.store().set_unfinished_job(progress),
            TransferEffect::End => {
                is_running.set(false);
                std::mem::take(&mut *resources.write_value()).release();
                library.redraw_now();
            }
        };
        let machine = transfer::Transfer::new(platform::CALENDAR).sharing(paste::COOLDOWN.with(Clone::clone));
        let machine = Driver::new(machine, perform).ticking(|| TransferEvent::Tick);
        Transfer { machine, resources, storage, is_running }
    }

    /// Starts a job that reads no file.
    pub fn start(self, job: Job) {
        self.start_with(job, Vec::new());
    }

    /// Among the player's own games.
    pub fn import_own_games(self, files: Vec<File>) {
        let (collection, query) = Default::default();
        self.start_with(Job::ImportGames { files: files.iter().map(info).collect(), collection, query }, files);
    }

    /// `on_start` hears where the games go. The library's games must have been read.
    pub fn import_games(self, files: Vec<File>, wish: ImportWish, on_start: Option<Callback<Scope>>) {
        let infos: Vec<_> = files.iter().map(info).collect();
        if infos.is_empty() {
            return;
        }
        spawn_local(async move {
            let surveyed = match wish.survey(&infos) {
                Some((file, bytes)) => reading::count_games(&files[file], bytes).await,
                None => 0,
            };
            let (job, scope) = self.storage.library.read_untracked(|library| wish.job(infos, surveyed, library));
            let on_start = on_start.filter(|_| !self.is_running.get_untracked());
            self.start_with(job, files);
            on_start.map(|on_start| on_start.try_run(scope));
        });
    }

    /// Among the player's own games.
    pub fn import_and_review(self, files: Vec<File>) {
        let is_free = !self.is_running.get_untracked();
        self.import_own_games(files);
        if is_free {
            self.machine.send(TransferEvent::ReviewAfterwards);
        }
    }

    /// It waits for any other tab's job, which may be adding to the collection or backing it up. Says whether it is gone.
    pub async fn delete_reference(self, name: &str) -> bool {
        let Storage { library, notice, .. } = self.storage;
        if self.is_running.get_untracked() {
            notice.show(t!("games-job-busy"));
            return false;
        }
        let _lock = Lock::acquire(resources::LOCK).await;
        self.dismiss();
        let deleted = library.store().delete_reference(name).await;
        library.redraw_now();
        deleted.inspect_err(|&fault| notice.show(not_deleted(fault))).is_ok()
    }

    pub fn import_puzzles(self, files: Vec<File>, wish: PuzzleWish) {
        if let Some(file) = files.first() {
            self.start_with(Job::ImportPuzzles(info(file), wish), files);
        }
    }

    pub fn restore(self, files: Vec<File>) {
        if let Some(file) = files.first() {
            self.start_with(Job::Restore(info(file)), files);
        }
    }

    pub fn is_busy(self) -> Signal<bool> {
        self.is_running.into()
    }

    /// Puts away the result of a job that has ended.
    fn dismiss(self) {
        self.machine.send(TransferEvent::Dismiss);
    }

    fn start_with(self, job: Job, files: Vec<File>) {
        if self.is_running.get_untracked() {
            self.storage.notice.show(t!("games-job-busy"));
            return;
        }
        if job.asks_to_persist() {
            ask_to_persist();
        }
        self.resources.set_value(Rc::new(JobResources::new(files)));
        self.is_running.set(true);
        self.machine.send(TransferEvent::Start(job));
    }
}
