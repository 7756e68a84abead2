use std::rc::Rc;

use js_sys::ArrayBuffer;
use leptos::prelude::*;
use outpost_protocol::{Reply, Request, RequestId};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Url, Worker};

use super::{Alarm, asset, files, site_url};

const CRASHES_BEFORE_GIVING_UP: u32 = 3;
/// A worker with a job is asked for a sign of life after this much silence, and is down if as long again passes.
const SILENCE_MS: u64 = 700;
/// One that stays down for this long is replaced. Each replacement gets twice as long, in case the device is slow.
const PATIENCE_MS: u64 = 3_000;
const LOADING_PATIENCE_MS: u64 = 60_000;

struct Waiting {
    id: RequestId,
    request: Request,
    deliver: Rc<dyn Fn(Reply)>,
}

struct Running {
    worker: Worker,
    has_spoken: bool,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_error: Closure<dyn Fn(Event)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// A worker that starts on first use. After a crash it starts again and is given the jobs that were left.
#[derive(Clone, Copy)]
pub struct Engine {
    running: StoredValue<Option<Running>, LocalStorage>,
    waiting: StoredValue<Vec<Waiting>, LocalStorage>,
    crashes: RwSignal<u32>,
    is_down: RwSignal<bool>,
    watchdog: Alarm,
    /// These two are given to each worker as it starts.
    threads: StoredValue<u32>,
    network: StoredValue<Option<ArrayBuffer>, LocalStorage>,
    has_refused_network: RwSignal<bool>,
    holders: StoredValue<u32>,
}

impl Engine {
    pub fn new() -> Engine {
        Engine {
            running: StoredValue::new_local(None),
            waiting: StoredValue::new_local(Vec::new()),
            crashes: RwSignal::new(0),
            is_down: RwSignal::new(true),
            watchdog: Alarm::new(),
            threads: StoredValue::new(1),
            network: StoredValue::new_local(None),
            has_refused_network: RwSignal::new(false),
            holders: StoredValue::new(0),
        }
    }

    /// Whether the worker is still loading, or has stopped answering.
    pub fn is_down(self) -> bool {
        self.is_down.get()
    }

    pub fn has_given_up(self) -> bool {
        self.crashes.get() >= CRASHES_BEFORE_GIVING_UP
    }

    pub fn try_again(self) {
        self.crashes.set(0);
        self.warm_up();
    }

    /// Has it use so many threads while the calling view lasts. One view may open before the last has closed.
    pub fn hold_threads(self, threads: u32) {
        *self.holders.write_value() += 1;
        self.set_threads(threads);
        on_cleanup(move || {
            *self.holders.write_value() -= 1;
            if self.holders.get_value() == 0 {
                self.set_threads(1);
            }
        });
    }

    fn set_threads(self, threads: u32) {
        if std::mem::replace(&mut *self.threads.write_value(), threads) != threads {
            self.post(&Request::Threads(threads));
        }
    }

    pub fn has_network(self) -> bool {
        self.network.with_value(Option::is_some)
    }

    /// Takes the large network's file, or `None` for the small one.
    pub fn set_network(self, file: Option<ArrayBuffer>) {
        if file.is_some() != self.has_network() {
            self.has_refused_network.set(false);
            match &file {
                Some(file) => self.post_message(file),
                None => self.post(&Request::SmallNetwork),
            }
            self.network.set_value(file);
        }
    }

    pub fn has_refused_network(self) -> bool {
        self.has_refused_network.get()
    }

    pub fn send(self, request: Request, deliver: impl Fn(Reply) + 'static) {
        self.submit(request, Rc::new(deliver));
    }

    fn submit(self, request: Request, deliver: Rc<dyn Fn(Reply)>) {
        self.post(&request);
        if let Request::Start(id, _) = request {
            self.waiting.write_value().push(Waiting { id, request, deliver });
            self.warm_up();
        } else if let Request::Cancel(id) = request {
            self.forget(id);
        }
        self.reset_watchdog();
    }

    /// Starts the worker, unless it runs already or keeps crashing.
    pub fn warm_up(self) {
        if self.running.with_value(Option::is_some) || self.crashes.get_untracked() >= CRASHES_BEFORE_GIVING_UP {
            return;
        }
        let Ok(worker) = start_worker("outpost-uci.js") else { return self.restart() };
        let on_message =
            Closure::<dyn Fn(_)>::new(move |event: MessageEvent| match serde_wasm_bindgen::from_value(event.data()) {
                Ok(reply) => self.receive(reply),
                Err(_) => self.restart(),
            });
        let on_error = Closure::<dyn Fn(_)>::new(move |event: Event| {
            event.prevent_default();
            self.restart();
        });
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        self.running.set_value(Some(Running {
            worker,
            has_spoken: false,
            _on_message: on_message,
            _on_error: on_error,
        }));
        self.ping();
        if let threads @ 2.. = self.threads.get_value() {
            self.post(&Request::Threads(threads));
        }
        if let Some(file) = &*self.network.read_value() {
            self.post_message(file);
        }
        for job in self.waiting.read_value().iter() {
            self.post(&job.request);
        }
        self.reset_watchdog();
    }

    fn restart(self) {
        self.running.set_value(None);
        self.watchdog.clear();
        self.is_down.set(true);
        self.crashes.update(|crashes| *crashes += 1);
        self.warm_up();
    }

    fn ping(self) {
        self.post(&Request::Ping(RequestId::default()));
    }

    fn post(self, request: &Request) {
        if let Ok(message) = serde_wasm_bindgen::to_value(request) {
            self.post_message(&message);
        }
    }

    fn post_message(self, message: &JsValue) {
        if let Some(running) = &*self.running.read_value() {
            // A request that is lost shows as silence, which the watchdog handles.
            let _ = running.worker.post_message(message);
        }
    }

    fn receive(self, reply: Reply) {
        if let Some(running) = &mut *self.running.write_value() {
            running.has_spoken = true;
        }
        if self.is_down.get_untracked() {
            self.is_down.set(false);
        }
        let Some(id) = reply.id() else {
            return self.has_refused_network.set(matches!(reply, Reply::NetworkRefused));
        };
        let deliver = self.waiting.read_value().iter().find(|job| job.id == id).map(|job| Rc::clone(&job.deliver));
        if matches!(reply, Reply::Done(..)) {
            self.forget(id);
            self.crashes.set(0);
        }
        self.reset_watchdog();
        if let Some(deliver) = deliver {
            deliver(reply);
        }
    }

    fn forget(self, id: RequestId) {
        self.waiting.write_value().retain(|job| job.id != id);
    }

    fn reset_watchdog(self) {
        let has_job = !self.waiting.read_value().is_empty();
        match self.running.read_value().as_ref().filter(|_| has_job).map(|running| running.has_spoken) {
            None => self.watchdog.clear(),
            Some(false) => self.watchdog.after(LOADING_PATIENCE_MS, move || self.restart()),
            Some(true) => self.watchdog.after(SILENCE_MS, move || self.ask_for_a_sign_of_life()),
        }
    }

    fn ask_for_a_sign_of_life(self) {
        self.ping();
        self.watchdog.after(SILENCE_MS, move || {
            self.is_down.set(true);
            self.watchdog.after(PATIENCE_MS << self.crashes.get_untracked(), move || self.restart());
        });
    }
}

pub(super) fn start_worker(script: &str) -> Result<Worker, JsValue> {
    let script = asset(script);
    if window().origin() != "null" {
        return Worker::new(&script);
    }
    // A sandboxed frame has no origin, and may start a worker only from a blob.
    let address = js_sys::JSON::stringify(&Url::new_with_base(&script, &site_url())?.href().into())?;
    let loader = files::blob(&[format!("importScripts(self.outpostAddress = {address});").into()], "text/javascript")?;
    Worker::new(&Url::create_object_url_with_blob(&loader)?)
}
