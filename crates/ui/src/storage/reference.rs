//! The worker that holds a reference collection. It outlives a screen, so that coming back from a game reads nothing anew.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_util::future::join;
use futures_util::lock::Mutex;
use gloo_timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};
use outpost_app::reference::{Question, Reply, Volume};
use outpost_app::transfer::BulkRequest;

use super::{Library, Storage};
use crate::platform::BulkWorker;

const VOLUMES_AT_ONCE: usize = 4;
/// The worker's memory is given back once no screen has used it for so long.
const IDLE_MS: u32 = 5 * 60_000;

#[derive(Default)]
struct Held {
    worker: BulkWorker,
    volumes: Vec<Volume>,
}

thread_local! {
    static HELD: Rc<Mutex<Held>> = Rc::default();
    static VIEWS: Cell<usize> = const { Cell::new(0) };
    static RELEASE: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

impl Held {
    async fn ask(&self, question: Question) -> Option<Reply> {
        Some(*self.worker.work(BulkRequest::Consult(question.into())).await.ok()?.reply?)
    }

    /// Reads the next few volumes from the store while the worker takes in the last.
    async fn load(&mut self, library: Library, volumes: &[Volume], percent: RwSignal<Option<u8>>) -> Option<()> {
        let store = library.store();
        let read = async |some: Option<&[Volume]>| {
            let keys: Vec<_> = some?.iter().map(Volume::block_key).collect();
            Some(some?.iter().cloned().zip(store.get(&keys).await.ok()?).collect::<Vec<_>>())
        };
        let mut lacking = volumes[self.volumes.len()..].chunks(VOLUMES_AT_ONCE);
        let mut ready = read(lacking.next()).await;
        while self.volumes.len() < volumes.len() {
            percent.try_set(Some((100 * self.volumes.len() / volumes.len()) as u8));
            let stored = ready?;
            self.volumes.extend(stored.iter().map(|(volume, _)| volume.clone()));
            let (added, next) = join(self.ask(Question::Add(stored)), read(lacking.next())).await;
            ready = added.map(|_| next)?;
        }
        Some(())
    }
}

/// One view's questions to a reference collection.
#[derive(Clone, Copy)]
pub struct Consultation {
    library: Library,
    volumes: Memo<Vec<Volume>>,
    /// How much of the collection has been read, while that lasts.
    pub percent: RwSignal<Option<u8>>,
    pub has_failed: RwSignal<bool>,
    pub retry: Trigger,
}

impl Consultation {
    /// While this tab `is_importing`, it keeps to the games that it has, since each search would slow the import.
    pub fn new(name: String, is_importing: Signal<bool>) -> Consultation {
        let library = expect_context::<Storage>().library;
        let volumes = Memo::new(move |before: Option<&Vec<Volume>>| {
            let kept = before.filter(|before| is_importing.get() && !before.is_empty()).cloned();
            kept.unwrap_or_else(|| library.read(|library| library.reference(&name).volumes))
        });
        VIEWS.set(VIEWS.get() + 1);
        RELEASE.take();
        on_cleanup(|| {
            VIEWS.set(VIEWS.get() - 1);
            RELEASE.set((VIEWS.get() == 0).then(|| Timeout::new(IDLE_MS, release)));
        });
        let (percent, has_failed) = (RwSignal::default(), RwSignal::default());
        Consultation { library, volumes, percent, has_failed, retry: Trigger::new() }
    }

    pub fn is_empty(self) -> bool {
        self.volumes.read().is_empty()
    }

    pub async fn ask(self, question: Question) -> Option<Reply> {
        self.ask_with_glimpse(question, None).await
    }

    /// If the collection has yet to be read, `glimpse` first gets the answer for its first games alone.
    async fn ask_with_glimpse(self, question: Question, glimpse: Option<&dyn Fn(Reply)>) -> Option<Reply> {
        let held = HELD.with(Rc::clone);
        let mut held = held.lock().await;
        let volumes = self.volumes.try_get_untracked()?;
        if !volumes.starts_with(&held.volumes) {
            *held = Held::default();
        }
        let answer = async {
            if let Some(glimpse) = glimpse.filter(|_| held.volumes.is_empty() && volumes.len() > VOLUMES_AT_ONCE) {
                held.load(self.library, &volumes[..1], self.percent).await?;
                glimpse(held.ask(question.clone()).await?);
            }
            held.load(self.library, &volumes, self.percent).await?;
            held.ask(question).await
        };
        let reply = answer.await;
        if reply.is_none() {
            *held = Held::default();
        }
        self.percent.try_set(None);
        self.has_failed.try_set(reply.is_none());
        reply
    }

    /// The latest answer to a question that may change. One is asked at a time, and none that is already out of date.
    pub fn follow(self, question: Signal<Question>) -> Answers {
        let answers = Answers { latest: RwSignal::new(None), is_pending: RwSignal::new(false) };
        let next = StoredValue::new(None::<Question>);
        let show = move |reply| drop(answers.latest.try_set(Some(reply)));
        let work = move || async move {
            while let Some(question) = next.try_update_value(Option::take).flatten() {
                let glimpse = question.starts_alike_for_any_part().then_some(&show as &dyn Fn(Reply));
                self.ask_with_glimpse(question, glimpse).await.map(show);
            }
            answers.is_pending.try_set(false);
        };
        Effect::new(move || {
            self.volumes.track();
            self.retry.track();
            next.set_value(Some(question.get()));
            if !answers.is_pending.get_untracked() {
                answers.is_pending.set(true);
                spawn_local(work());
            }
        });
        answers
    }
}

#[derive(Clone, Copy)]
pub struct Answers {
    pub latest: RwSignal<Option<Reply>>,
    /// Whether a newer one is on its way.
    pub is_pending: RwSignal<bool>,
}

fn release() {
    HELD.with(|held| held.try_lock().map(|mut held| *held = Held::default()));
}
