//! The engine's wasm entry point: messages in, messages out. `web/outpost-uci.js` loads it and calls it in turns.

mod helper;
mod host;

use std::cell::RefCell;

use outpost_engine::{Service, Uci};
use wasm_bindgen::prelude::*;

use self::host::{clock, close_worker, post, take_workers};

// Each holds a table, so each is made only when a message of its kind arrives.
thread_local! {
    static UCI: RefCell<Option<Uci>> = const { RefCell::new(None) };
    static SERVICE: RefCell<Option<Service>> = const { RefCell::new(None) };
}

fn main() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&format!("the engine {panic}"))));
}

fn with_service(action: impl FnOnce(&mut Service)) {
    SERVICE
        .with_borrow_mut(|service| action(service.get_or_insert_with(|| Service::with_workers(clock, take_workers()))));
}

fn post_lines(lines: Vec<String>) {
    lines.iter().for_each(|line| post(&JsValue::from_str(line)));
}

/// Takes UCI lines as a string, or a request as an object.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    if let Some(text) = message.as_string() {
        return UCI.with_borrow_mut(|uci| {
            let uci = uci.get_or_insert_with(|| Uci::with_workers(clock, take_workers()));
            text.lines().for_each(|line| post_lines(uci.receive(line)));
        });
    }
    match serde_wasm_bindgen::from_value(message) {
        Ok(request) => with_service(|service| service.receive(request)),
        Err(cause) => post_lines(vec![format!("info string the message is neither text nor a request: {cause}")]),
    }
}

/// Takes the large network's file, for the requests that follow.
#[wasm_bindgen(js_name = receiveNetwork)]
pub fn receive_network(file: Vec<u8>) {
    with_service(|service| service.receive_network(file));
}

/// True once, each time that UCI asks for the large network. [`deliver_network`] answers it.
#[wasm_bindgen(js_name = wantsNetwork)]
pub fn wants_network() -> bool {
    UCI.with_borrow_mut(|uci| uci.as_mut().is_some_and(Uci::wants_network))
}

/// Takes the file that UCI asked for, unless there is a `failure`.
#[wasm_bindgen(js_name = deliverNetwork)]
pub fn deliver_network(file: &[u8], failure: Option<String>) {
    let file = failure.as_deref().map_or(Ok(file), Err);
    UCI.with_borrow_mut(|uci| post_lines(uci.as_mut().map(|uci| uci.receive_network(file)).unwrap_or_default()));
}

/// Works for a few milliseconds, and says whether there is more to do.
#[wasm_bindgen(js_name = runSlice)]
pub fn run_slice() -> bool {
    let uci_is_busy = UCI.with_borrow_mut(|uci| uci.as_mut().is_some_and(run_uci));
    let service_is_busy = SERVICE.with_borrow_mut(|service| service.as_mut().is_some_and(run_service));
    uci_is_busy || service_is_busy
}

fn run_uci(uci: &mut Uci) -> bool {
    post_lines(uci.run_slice());
    if uci.has_quit() {
        close_worker();
    }
    uci.is_busy()
}

fn run_service(service: &mut Service) -> bool {
    for reply in service.run_slice() {
        post(&serde_wasm_bindgen::to_value(&reply).expect_throw("a reply is plain data"));
    }
    service.is_busy()
}
