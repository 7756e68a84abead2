//! Runs reviews on a pool of workers, and files what they find. They go on when the screen changes.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::Reviewed;
use outpost_app::library::{Backlog, BacklogEffect, BacklogEvent, Event, Part, open_game, stored_review};
use outpost_rules::History;
use outpost_tutor::Findings;

use super::library::Library;
use crate::driver::Driver;
use crate::platform::Engine;

/// Each takes about 25 MB.
const MOST_WORKERS: usize = 4;

#[derive(Clone, Copy)]
pub struct Reviews {
    pub backlog: Driver<Backlog>,
    pub latest: RwSignal<Option<Reviewed>>,
    pub workers: [Engine; MOST_WORKERS],
}

impl Reviews {
    pub fn new(library: Library) -> Reviews {
        let cores = window().navigator().hardware_concurrency() as usize;
        let workers: [Engine; MOST_WORKERS] = std::array::from_fn(|_| Engine::new());
        let latest = RwSignal::new(None);
        let perform = move |backlog: Driver<Backlog>, effect| match effect {
            BacklogEffect::Engine(worker, request) => {
                workers[worker].send(request, move |reply| backlog.send(BacklogEvent::Reply(reply)));
            }
            BacklogEffect::Read(id) => {
                spawn_local(async move { backlog.send(BacklogEvent::Found(find(library, &id).await)) });
            }
            BacklogEffect::Reviewed(reviewed) => {
                latest.set(Some(reviewed.clone()));
                file_review(library, reviewed);
            }
        };
        Reviews { backlog: Driver::new(Backlog::new(cores.min(MOST_WORKERS)), perform), latest, workers }
    }
}

async fn find(library: Library, id: &str) -> Option<(History, Option<Findings>)> {
    let store = library.store();
    let game = open_game(&store, id, 0).await.ok()?.0.tree.main_history();
    let findings = stored_review(&store, &game).await;
    Some((game, findings))
}

/// Gives the library's game its review, its accuracy and its cards.
pub fn file_review(library: Library, Reviewed { id, game, findings }: Reviewed) {
    spawn_local(async move {
        // A report that is there already is left as it is.
        library.load(&[Part::Cards]).await;
        library.send(Event::Reviewed(id, game, findings));
    });
}
