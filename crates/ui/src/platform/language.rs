//! The languages that `web/language.js` chooses among and fetches, and the browser's `Intl` in the one that is shown.

use js_sys::{Array, Object};
use leptos::prelude::window;
use outpost_app::games::Date;
use outpost_words::{catalogue, figures};
use wasm_bindgen::prelude::*;

use super::{property, script};

fn languages() -> JsValue {
    property(&window(), "outpostLanguage")
}

fn text(method: &str, arguments: &[&JsValue]) -> String {
    script::call(&languages(), method, arguments).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// Each one's tag and its own name.
pub fn offered() -> Vec<(String, String)> {
    let part = |pair: &JsValue, place| pair.unchecked_ref::<Array>().get(place).as_string().unwrap_or_default();
    let names = Object::entries(property(&languages(), "names").unchecked_ref());
    names.iter().map(|pair| (part(&pair, 0), part(&pair, 1))).collect()
}

pub fn of_browser() -> String {
    property(&languages(), "ofBrowser").as_string().unwrap_or_default()
}

/// A link's language, or else that of the setting, or else the browser's. `None` is the setting as the page opened.
pub fn wanted(setting: Option<&str>) -> String {
    let first = || leptos::prelude::document().document_element()?.get_attribute("data-language");
    text("wanted", &[&setting.map(String::from).or_else(first).unwrap_or_default().into()])
}

pub fn forget_link() {
    text("forgetLink", &[]);
}

/// A language's messages, which for English are empty.
pub async fn fetch(tag: &str) -> Option<String> {
    script::ask(&languages(), "words", &[&tag.into()]).await.ok()?.as_string()
}

/// All that is said from now on is in this language.
pub fn take_up(tag: &str, messages: &str) {
    catalogue::use_language(tag, messages);
    figures::write_with(figures::Intl { number, date });
    text("show", &[&tag.into()]);
}

fn number(value: f64, places: usize) -> String {
    let options = format!(r#"{{"minimumFractionDigits":{places},"maximumFractionDigits":{places}}}"#);
    text("format", &[&"NumberFormat".into(), &options.into(), &value.into()])
}

/// Takes the options of `Intl.DateTimeFormat`, as JSON.
pub fn time(at: f64, options: &str) -> String {
    text("format", &[&"DateTimeFormat".into(), &options.into(), &at.into()])
}

/// In figures, which take the same room in a table in every language.
fn date(date: Date) -> String {
    let options = match date.parts() {
        [year, 0, _] | [year @ ..100, ..] => return year.to_string(),
        [_, _, 0] => r#"{"year":"numeric","month":"2-digit","timeZone":"UTC"}"#,
        _ => r#"{"year":"numeric","month":"2-digit","day":"2-digit","timeZone":"UTC"}"#,
    };
    time(js_sys::Date::parse(&date.to_string()), options)
}

/// Takes its number, from 1.
pub fn month(month: u32) -> String {
    time(js_sys::Date::utc(2000.0, f64::from(month) - 1.0), r#"{"month":"short","timeZone":"UTC"}"#)
}
