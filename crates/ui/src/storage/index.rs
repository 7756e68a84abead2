//! Joins the index of positions to the store, the bulk worker and the library.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};
use outpost_app::explorer::{IndexEffect, IndexEvent, Indexer};
use outpost_app::transfer::BulkRequest;

use super::{Library, Storage};
use crate::driver::Driver;
use crate::platform::{Alarm, BulkWorker};

/// A longer list takes longer to go through, and so is followed less closely: by a millisecond for so many games.
const GAMES_A_MILLISECOND: u64 = 50;

/// Holds the one [`Indexer`] from its first use on, so that a game does not wait for its code.
#[derive(Clone, Copy)]
pub struct IndexSlot {
    owner: StoredValue<Option<Owner>>,
    indexer: StoredValue<Option<Driver<Indexer>>>,
}

impl IndexSlot {
    pub fn new() -> IndexSlot {
        IndexSlot { owner: StoredValue::new(Owner::current()), indexer: StoredValue::new(None) }
    }
}

fn drive(library: Library) -> Driver<Indexer> {
    let worker = Rc::new(RefCell::new(Rc::<BulkWorker>::default()));
    Driver::new(Indexer::default(), move |indexer, effect: IndexEffect| {
        let worker = Rc::clone(&worker);
        spawn_local(async move {
            let working = Rc::clone(&worker.borrow());
            let build =
                async |games, values| Some(working.work(BulkRequest::Index { games, values }).await.ok()?.records);
            indexer.send(effect.perform(&library.store(), build).await);
            if indexer.read_untracked().is_settled() {
                worker.take();
            }
        });
    })
}

/// The index, which follows the library for as long as the calling view is open. The games must have been read.
pub fn follow_index() -> Driver<Indexer> {
    let slot: IndexSlot = expect_context();
    let library = expect_context::<Storage>().library;
    let indexer = slot.indexer.get_value().unwrap_or_else(|| {
        let indexer = slot.owner.get_value().unwrap_or_default().with(|| drive(library));
        slot.indexer.set_value(Some(indexer));
        indexer
    });
    let catch_up = move || indexer.send(library.read_untracked(IndexEvent::of));
    catch_up();
    let revision = Memo::new(move |_| library.read(|library| library.games_revision()));
    let alarm = Alarm::new();
    let catch_up_soon = move |_: &u32, _: Option<&_>, _| {
        let games = library.read_untracked(|library| library.entries().len());
        alarm.after(games as u64 / GAMES_A_MILLISECOND, catch_up);
    };
    Effect::watch(move || revision.get(), catch_up_soon, false);
    indexer
}
