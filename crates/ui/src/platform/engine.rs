use std::rc::Rc;

use leptos::prelude::*;
use outpost_protocol::{Reply, Request, RequestId};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Url, Worker};

use super::{Alarm, asset, files, now, site_url};

const CRASHES_BEFORE_GIVING_UP: u32 = 3;
/// A worker that has been silent for this long is told to finish, and is replaced if it stays silent as long again.
const PATIENCE_MS: u64 = 45_000;

struct Waiting {
    id: RequestId,
    request: Request,
    deliver: Rc<dyn Fn(Reply)>,
}

struct Running {
    worker: Worker,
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
    watchdog: Alarm,
}

impl Engine {
    pub fn new() -> Engine {
        Engine {
            running: StoredValue::new_local(None),
            waiting: StoredValue::new_local(Vec::new()),
            crashes: RwSignal::new(0),
            watchdog: Alarm::new(),
        }
    }

    pub fn has_given_up(self) -> bool {
        self.crashes.get() >= CRASHES_BEFORE_GIVING_UP
    }

    pub fn try_again(self) {
        self.crashes.set(0);
        self.warm_up();
    }

    pub fn send(self, request: Request, deliver: impl Fn(Reply) + 'static) {
        self.post(&request);
        match request {
            Request::Start(id, _) => {
                self.waiting.update_value(|waiting| waiting.push(Waiting { id, request, deliver: Rc::new(deliver) }));
                self.warm_up();
            }
            Request::Cancel(id) => self.forget(id),
            _ => {}
        }
        self.reset_watchdog();
    }

    /// Starts the worker, unless it runs already or keeps crashing.
    pub fn warm_up(self) {
        if self.running.with_value(Option::is_some) || self.crashes.get_untracked() >= CRASHES_BEFORE_GIVING_UP {
            return;
        }
        let Ok(worker) = start_worker() else { return self.restart() };
        let on_message = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
            serde_wasm_bindgen::from_value(event.data()).map_or_else(|_| self.restart(), |reply| self.receive(reply));
        });
        let on_error = Closure::<dyn Fn(_)>::new(move |event: Event| {
            event.prevent_default();
            self.restart();
        });
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        self.running.set_value(Some(Running { worker, _on_message: on_message, _on_error: on_error }));
        self.waiting.with_value(|waiting| waiting.iter().for_each(|job| self.post(&job.request)));
        self.reset_watchdog();
    }

    fn restart(self) {
        self.running.set_value(None);
        self.watchdog.clear();
        self.crashes.update(|crashes| *crashes += 1);
        self.warm_up();
    }

    fn post(self, request: &Request) {
        if let (Some(running), Ok(message)) = (&*self.running.read_value(), serde_wasm_bindgen::to_value(request)) {
            // A request that is lost shows as silence, which the watchdog handles.
            let _ = running.worker.post_message(&message);
        }
    }

    fn receive(self, reply: Reply) {
        let (Reply::Progress(id, _) | Reply::Done(id, _)) = reply else { return };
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
        self.waiting.update_value(|waiting| waiting.retain(|job| job.id != id));
    }

    fn reset_watchdog(self) {
        let Some(id) = self.waiting.read_value().first().map(|job| job.id) else { return self.watchdog.clear() };
        self.watchdog.set(Some(now() + PATIENCE_MS), move || {
            self.post(&Request::Finish(id));
            self.watchdog.set(Some(now() + PATIENCE_MS), move || self.restart());
        });
    }
}

fn start_worker() -> Result<Worker, JsValue> {
    let script = asset("outpost-uci.js");
    if window().origin() != "null" {
        return Worker::new(&script);
    }
    // A sandboxed frame has no origin, and may start a worker only from a blob.
    let address = js_sys::JSON::stringify(&Url::new_with_base(&script, &site_url())?.href().into())?;
    let loader = files::blob(&[format!("importScripts(self.outpostAddress = {address});").into()], "text/javascript")?;
    Worker::new(&Url::create_object_url_with_blob(&loader)?)
}
