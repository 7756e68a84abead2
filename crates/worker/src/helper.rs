//! This same program as a helper, in a worker that the main one has started.

use std::cell::RefCell;
use std::sync::Arc;

use outpost_engine::{Helper, Network};
use wasm_bindgen::prelude::*;

use crate::host::lent_memory;

thread_local! {
    static HELPER: RefCell<Option<Helper>> = const { RefCell::new(None) };
    static LARGE: RefCell<Option<Arc<Network>>> = const { RefCell::new(None) };
}

/// Starts afresh. The large network's file comes only the first time that it is to be used.
#[wasm_bindgen(js_name = prepareHelper)]
pub fn prepare_helper(thread: usize, words: u32, place: u32, is_large: bool, file: Option<Vec<u8>>) {
    if let Some(file) = file {
        LARGE.set(Network::from_bytes(&file));
    }
    let network = if is_large { LARGE.with_borrow(Option::clone) } else { Some(Network::small()) };
    HELPER.set(network.map(|network| Helper::new(thread, network, lent_memory(words, place))));
}

/// Returns once the main worker has ended its search.
#[wasm_bindgen(js_name = searchAsHelper)]
pub fn search_as_helper(job: JsValue) {
    let job = serde_wasm_bindgen::from_value(job).expect_throw("the main worker sends whole jobs");
    HELPER.with_borrow_mut(|helper| helper.as_mut().map(|helper| helper.search(&job)));
}
