//! Runs reviews on a pool of workers, and files what they find. They go on when the screen changes.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::library::{Archive, Section};
use outpost_app::{ReviewQueue, Reviewed};
use outpost_protocol::Request;
use outpost_rules::{Color, History};
use outpost_tutor::{Findings, Review};

use super::library::Library;
use crate::platform::{Engine, now};

/// Each takes about 25 MB.
const MOST_WORKERS: usize = 4;

#[derive(Clone, Copy)]
pub struct Reviews {
    pub queue: RwSignal<ReviewQueue>,
    pub latest: RwSignal<Option<Reviewed>>,
    pub workers: [Engine; MOST_WORKERS],
    library: Library,
    is_reading_backlog: StoredValue<bool>,
}

impl Reviews {
    pub fn new(library: Library) -> Reviews {
        let cores = window().navigator().hardware_concurrency() as usize;
        Reviews {
            queue: RwSignal::new(ReviewQueue::new(cores.min(MOST_WORKERS))),
            latest: RwSignal::new(None),
            workers: std::array::from_fn(|_| Engine::new()),
            library,
            is_reading_backlog: StoredValue::new(false),
        }
    }

    pub fn start(self, id: &str, game: History) {
        let requests = self.queue.write().start(id, game);
        self.send(requests);
    }

    pub fn start_many(self, ids: Vec<String>) {
        self.queue.write().add_to_backlog(ids);
        self.send(Vec::new());
    }

    pub fn cancel(self, id: Option<&str>) {
        let requests = self.queue.write().cancel(id);
        self.send(requests);
    }

    /// A review that cannot be read can be made again, and is left as it is until then.
    pub async fn stored(self, game: &History) -> Option<Findings> {
        let key = Archive::review_key(game);
        Archive::read_review(&key, &self.library.get(key.clone()).await.ok()??).ok()
    }

    /// Gives the library's game its accuracy and cards.
    pub async fn file(self, id: &str, game: &History, findings: &Findings, own: Option<Color>) {
        self.library.load(&[Section::Entries, Section::Cards]).await;
        let review = Review::new(game, findings);
        self.library.change(|archive| archive.file_review(id, game, &review, own, now()));
    }

    fn send(self, requests: Vec<(usize, Request)>) {
        for (worker, request) in requests {
            self.workers[worker].send(request, move |reply| {
                let (requests, reviewed) = self.queue.write().receive(&reply);
                self.send(requests);
                if let Some(reviewed) = reviewed {
                    self.library.change(|archive| archive.save_findings(&reviewed.game, &reviewed.findings));
                    self.latest.set(Some(reviewed.clone()));
                    spawn_local(async move { self.file(&reviewed.id, &reviewed.game, &reviewed.findings, None).await });
                }
            });
        }
        if !std::mem::replace(&mut *self.is_reading_backlog.write_value(), true) {
            spawn_local(self.read_backlog());
        }
    }

    async fn read_backlog(self) {
        while let Some(id) = self.queue.try_update(ReviewQueue::take_from_backlog).flatten() {
            // A game that cannot be read says so when it is opened.
            let Ok(game) = self.library.game(&id).await.map(|game| game.tree.main_history()) else { continue };
            match self.stored(&game).await {
                Some(findings) => self.file(&id, &game, &findings, None).await,
                None => self.start(&id, game),
            }
        }
        self.is_reading_backlog.set_value(false);
    }
}
