//! What the script around the engine does for it.

use std::cell::Cell;

use outpost_engine::{HelperJob, LentMemory, Shape, Workers};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    pub fn post(message: &JsValue);
    #[wasm_bindgen(js_name = close)]
    pub fn close_worker();
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// The workers that the script runs as helpers.
    pub type HelperPool;
    /// Gives the place in the table of functions of the two that reach the new memory.
    #[wasm_bindgen(method, js_name = shareMemory)]
    fn share_memory(pool: &HelperPool, words: u32) -> Option<u32>;
    #[wasm_bindgen(method)]
    fn prepare(pool: &HelperPool, count: usize, is_large: bool);
    #[wasm_bindgen(method, js_name = areReady)]
    fn are_ready(pool: &HelperPool) -> bool;
    #[wasm_bindgen(method)]
    fn search(pool: &HelperPool, job: JsValue);
}

thread_local! {
    static POOL: Cell<Option<HelperPool>> = const { Cell::new(None) };
}

pub fn clock() -> u64 {
    now() as u64
}

/// A script that can share memory calls this before any message.
#[wasm_bindgen(js_name = offerHelpers)]
pub fn offer_helpers(pool: HelperPool) {
    POOL.set(Some(pool));
}

/// The script adds the functions that reach shared memory to this, so that a call to one never leaves WebAssembly.
#[wasm_bindgen(js_name = functionTable)]
pub fn function_table() -> JsValue {
    wasm_bindgen::function_table()
}

/// The first engine that is made gets them.
pub fn take_workers() -> Option<Box<dyn Workers>> {
    Some(Box::new(POOL.take()?))
}

/// `place` is where the script has put `load`, with `store` after it.
#[allow(unsafe_code)]
pub fn lent_memory(words: u32, place: u32) -> LentMemory {
    // SAFETY: in WebAssembly a function pointer is a place in that table, and each call checks the function's type.
    unsafe {
        let load = std::mem::transmute::<usize, extern "C" fn(u32) -> u64>(place as usize);
        let store = std::mem::transmute::<usize, extern "C" fn(u32, u64)>(place as usize + 1);
        LentMemory { words, load, store }
    }
}

impl Workers for HelperPool {
    fn share_memory(&mut self, words: u32) -> Option<LentMemory> {
        HelperPool::share_memory(self, words).map(|place| lent_memory(words, place))
    }

    fn prepare(&mut self, count: usize, network: Shape) {
        HelperPool::prepare(self, count, network == Shape::Large);
    }

    fn are_ready(&self) -> bool {
        HelperPool::are_ready(self)
    }

    fn search(&mut self, job: &HelperJob) {
        HelperPool::search(self, serde_wasm_bindgen::to_value(job).expect_throw("a job is plain data"));
    }
}
