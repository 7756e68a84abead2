//! Joins the library's state machine to the browser's storage, and to other tabs.

use outpost_app::games::{ONGOING, read_rows};
use outpost_app::records::{Part, SCHEMA};
use outpost_app::storage::{self, Effect, Event, Kind, News, Store, StoreError, read_all};
use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared};
use leptos::{prelude::*, task::spawn_local};
use outpost_app::storage::Health;
use outpost_words::Say;

use crate::context::Notice;
use crate::driver::Driver;
use crate::platform::{self, Alarm, BrowserBackend, OtherTabs, host, now};

/// More changes than this at once come from a long job, which the screen follows only now and then.
const MOST_CHANGES_SHOWN_AT_ONCE: usize = 16;

type Load = Shared<LocalBoxFuture<'static, ()>>;

#[derive(Clone, Copy)]
pub struct Library {
    machine: Driver<storage::Library>,
    store: StoredValue<Rc<Store<BrowserBackend>>, LocalStorage>,
    other_tabs: StoredValue<OtherTabs, LocalStorage>,
    loads: StoredValue<Vec<(Kind, Load)>, LocalStorage>,
    /// Reads that the machine has asked for, such as of the games that reports belong to.
    follow_ups: StoredValue<Vec<Load>, LocalStorage>,
    notice: Notice,
    health: StoredValue<Health>,
    changed: Trigger,
    redraw: Alarm,
    is_redraw_due: StoredValue<bool>,
    /// The keys that another tab or device changed last.
    pub foreign_keys: RwSignal<Vec<String>>,
    /// Fires when a backup has changed the preferences.
    pub restored_preferences: Trigger,
    /// Fires when everything has been read that an older tab had kept out of reach.
    pub unblocked: Trigger,
}

impl Library {
    /// The topic under which each tab tells which keys it has changed.
    pub const CHANGES: &str = "outpost:2";

    pub fn open(notice: Notice) -> Library {
        // Its parts call back into the whole, though never before it exists.
        let whole = StoredValue::new(None::<Library>);
        let this = move || whole.get_value().expect("the library is open");
        let backend = BrowserBackend::new(move || spawn_local(this().catch_up()));
        let machine = storage::Library::new(&SCHEMA, platform::CALENDAR, platform::random_bits());
        let library = Library {
            machine: Driver::new(machine, move |_, effect| this().perform(effect)).ticking(|| Event::Tick),
            store: StoredValue::new_local(Rc::new(Store::open(
                backend,
                &SCHEMA,
                platform::random_bits(),
                move |news| this().hear(news),
            ))),
            other_tabs: StoredValue::new_local(OtherTabs::listen(Library::CHANGES, move |keys| {
                this().foreign_keys.set(keys.clone());
                this().machine.send(Event::ChangedElsewhere(keys));
            })),
            loads: StoredValue::new_local(Vec::new()),
            follow_ups: StoredValue::new_local(Vec::new()),
            notice,
            health: StoredValue::default(),
            changed: Trigger::new(),
            redraw: Alarm::new(),
            is_redraw_due: StoredValue::new(false),
            foreign_keys: RwSignal::default(),
            restored_preferences: Trigger::new(),
            unblocked: Trigger::new(),
        };
        whole.set_value(Some(library));
        spawn_local(library.begin());
        library
    }

    pub fn store(self) -> Rc<Store<BrowserBackend>> {
        self.store.get_value()
    }

    /// Holds only the parts that have been [loaded](Library::load). The calling view follows it.
    pub fn read<T>(self, read: impl FnOnce(&storage::Library) -> T) -> T {
        self.changed.track();
        read(&self.machine.read_untracked())
    }

    pub fn read_untracked<T>(self, read: impl FnOnce(&storage::Library) -> T) -> T {
        read(&self.machine.read_untracked())
    }

    pub fn send(self, event: impl Into<Event>) {
        let event = event.into();
        let is_one_of_many = matches!(&event, Event::Changed(changes) if changes.len() > MOST_CHANGES_SHOWN_AT_ONCE);
        self.machine.send(event);
        if is_one_of_many { self.redraw_soon() } else { self.redraw_now() }
    }

    /// Reads each kind of record once. From then on the library hears of every change to it.
    pub async fn load(self, parts: &[Part]) {
        for &kind in parts.iter().flat_map(|part| part.kinds()) {
            let begun = self.loads.read_value().iter().find(|load| load.0 == kind).map(|load| load.1.clone());
            let load = begun.unwrap_or_else(|| {
                let load = self.read_kind(kind).boxed_local().shared();
                self.loads.write_value().push((kind, load.clone()));
                load
            });
            load.await;
        }
    }

    /// Reads one game's rows, which spares the wait for a long list.
    pub async fn load_game(self, id: &str) {
        self.carry_out(read_rows(id)).await;
    }

    pub fn redraw_now(self) {
        self.is_redraw_due.set_value(false);
        self.redraw.clear();
        self.changed.notify();
    }

    /// A longer list takes longer to sort, and so is drawn less often.
    fn redraw_soon(self) {
        if !std::mem::replace(&mut *self.is_redraw_due.write_value(), true) {
            let wait = 300 + self.machine.read_untracked().entries().len() as u64 / 10;
            self.redraw.set(Some(now() + wait), move || self.redraw_now());
        }
    }

    async fn begin(self) {
        if let Err(fault) = self.store().check().await {
            self.notice.show_everywhere(fault.say());
        }
        self.load(&[Part::Player]).await;
    }

    async fn catch_up(self) {
        self.notice.text.set(None);
        self.store().adopt_local_records();
        // The store reports its own failure.
        let _ = self.store().commit().await;
        let kinds: Vec<_> = self.loads.read_value().iter().map(|load| load.0).collect();
        for kind in kinds {
            self.read_kind(kind).await;
        }
        self.unblocked.notify();
    }

    async fn read_kind(self, kind: Kind) {
        let mut has_any = false;
        let mut take = |event: Event| {
            has_any |= matches!(&event, Event::Changed(changes) if !changes.is_empty());
            self.machine.send(event);
        };
        if let Err(fault) = read_all(&self.store(), kind, &mut take).await {
            // The next screen that needs it tries again.
            self.loads.write_value().retain(|load| load.0 != kind);
            self.notice.show_everywhere(fault.say());
        }
        for follow_up in self.follow_ups.get_value() {
            follow_up.await;
        }
        if has_any {
            self.redraw_now();
        }
    }

    fn perform(self, effect: Effect) {
        match effect {
            Effect::Report(fault) => self.report(&fault),
            Effect::Read(_) => {
                let read = self.carry_out(effect).boxed_local().shared();
                self.follow_ups.write_value().retain(|earlier| earlier.peek().is_none());
                self.follow_ups.write_value().push(read.clone());
                spawn_local(read);
            }
            effect => spawn_local(self.carry_out(effect)),
        }
    }

    async fn carry_out(self, effect: Effect) {
        match effect.perform(&self.store()).await {
            Ok(Some(answer)) => self.send(answer),
            Ok(None) => {}
            Err(fault) => self.notice.show_everywhere(fault.say()),
        }
    }

    fn hear(self, news: News) {
        match news {
            News::Fault(fault) => self.report(&fault),
            News::Local => self.restored_preferences.notify(),
            News::Changed { changes, stored } => {
                if stored {
                    let untrue = self.health.write_value().recover().map(|fault| fault.say());
                    if untrue.is_some() && untrue == self.notice.text.get_untracked() {
                        self.notice.text.set(None);
                    }
                    if self.health.write_value().should_ask_to_persist(&changes, ONGOING) {
                        platform::ask_to_persist();
                    }
                    self.other_tabs.read_value().tell(changes.iter().map(|change| &change.0));
                }
                self.send(Event::Changed(changes));
            }
        }
    }

    /// An embed stores nothing, and so has nothing to warn of.
    pub fn report(self, fault: &StoreError) {
        if !host::is_embedded() && self.health.write_value().is_news(fault) {
            self.notice.show_everywhere(fault.say());
        }
    }
}
