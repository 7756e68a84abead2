//! The bulk worker's wasm entry point, which `web/bulk-worker.js` loads. It is a program of its own beside the page.

use std::cell::RefCell;

use outpost_app::transfer::Bulk;
use wasm_bindgen::prelude::*;

thread_local! {
    static BULK: RefCell<Bulk> = RefCell::default();
}

fn main() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&format!("the bulk worker {panic}"))));
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    BULK.with_borrow_mut(|bulk| bulk.answer(request))
}
