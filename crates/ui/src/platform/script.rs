//! Calls by name, for parts of the browser that few visits need. Bindings for them would be in every visit's first load.

use js_sys::{Array, Function, JSON, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::property;

pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    Reflect::apply(property(object, method).unchecked_ref::<Function>(), object, &arguments.iter().collect::<Array>())
}

/// For a method that gives a promise.
pub async fn ask(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    JsFuture::from(call(object, method, arguments)?.unchecked_into::<Promise>()).await
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

pub fn object(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}
