//! The bulk worker's wasm entry point, which `web/bulk-worker.js` loads. Unlike the page, it is built for speed.

use std::cell::RefCell;

use outpost_app::transfer::{self, Bulk};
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

#[wasm_bindgen(js_name = takeParcel)]
pub fn take_parcel() -> Option<Vec<u8>> {
    BULK.with_borrow_mut(Bulk::take_parcel)
}

#[wasm_bindgen(js_name = packParcel)]
pub fn pack_parcel(parcel: &[u8]) -> Vec<u8> {
    transfer::pack_parcel(parcel)
}

#[wasm_bindgen]
pub fn deliver(packed: &[u8]) {
    BULK.with_borrow_mut(|bulk| bulk.deliver(packed));
}

#[wasm_bindgen(js_name = awaitsParcels)]
pub fn awaits_parcels() -> bool {
    BULK.with_borrow(Bulk::awaits_parcels)
}
