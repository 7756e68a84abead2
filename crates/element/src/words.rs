//! The catalogue's messages, as `web/element/words.js` formats them. Fluent for JavaScript leaves numbers and plurals to
//! the browser, and so is a fraction of the size of Fluent for Rust.

use std::borrow::Cow;
use std::cell::OnceCell;

use js_sys::{Function, Object, Reflect};
use leptos::prelude::use_context;
use outpost_words::catalogue::{self, Argument};
use wasm_bindgen::prelude::*;

thread_local! {
    static FORMAT: OnceCell<Function> = const { OnceCell::new() };
}

/// A page's boards may differ in language, so each has this as a context.
#[derive(Clone, PartialEq)]
pub struct Language(pub String);

/// Takes a function from a language's tag and a message's id and arguments to its text.
#[wasm_bindgen(js_name = formatWith)]
pub fn format_with(format: Function) {
    FORMAT.with(|cell| drop(cell.set(format)));
    catalogue::format_with(message);
}

fn message(id: &'static str, arguments: &[(&'static str, Argument)]) -> Cow<'static, str> {
    let values = Object::new();
    for (name, argument) in arguments {
        let value = match argument {
            Argument::Text(text) => JsValue::from_str(text),
            Argument::Number(number) => JsValue::from_f64(*number as f64),
            Argument::Decimal(number, _) => JsValue::from_f64(*number),
        };
        let _ = Reflect::set(&values, &JsValue::from_str(name), &value);
    }
    let tag = use_context::<Language>().map_or(catalogue::ENGLISH.into(), |Language(tag)| JsValue::from(tag));
    let text = FORMAT.with(|format| format.get()?.call3(&JsValue::NULL, &tag, &id.into(), &values).ok()?.as_string());
    text.map_or(id.into(), Cow::Owned)
}
