//! The engine's wasm entry point: messages in, messages out. `web/outpost-uci.js` loads it and calls it in turns.

use std::cell::RefCell;

use outpost_engine::{Service, Uci};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(message: &JsValue);
    #[wasm_bindgen(js_name = close)]
    fn close_worker();
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

// Each holds a table, so each is made only when a message of its kind arrives.
thread_local! {
    static UCI: RefCell<Option<Uci>> = const { RefCell::new(None) };
    static SERVICE: RefCell<Option<Service>> = const { RefCell::new(None) };
}

fn main() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&format!("the engine {panic}"))));
}

fn clock() -> u64 {
    now() as u64
}

fn post_lines(lines: Vec<String>) {
    lines.iter().for_each(|line| post(&JsValue::from_str(line)));
}

/// Takes UCI lines as a string, or a request as an object.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    if let Some(text) = message.as_string() {
        return UCI.with_borrow_mut(|uci| {
            let uci = uci.get_or_insert_with(|| Uci::new(clock));
            text.lines().for_each(|line| post_lines(uci.receive(line)));
        });
    }
    match serde_wasm_bindgen::from_value(message) {
        Ok(request) => SERVICE.with_borrow_mut(|service| {
            service.get_or_insert_with(|| Service::new(clock)).receive(request);
        }),
        Err(cause) => post_lines(vec![format!("info string the message is neither text nor a request: {cause}")]),
    }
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
