//! The browser's own speech. Where there is none, nothing is said.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use super::property;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = SpeechSynthesisUtterance)]
    type Utterance;

    #[wasm_bindgen(catch, constructor, js_class = "SpeechSynthesisUtterance")]
    fn new(text: &str) -> Result<Utterance, JsValue>;

    #[wasm_bindgen(catch, js_namespace = speechSynthesis, js_name = getVoices)]
    fn voices() -> Result<Array, JsValue>;

    #[wasm_bindgen(catch, js_namespace = speechSynthesis, js_name = speak)]
    fn utter(utterance: &Utterance) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = speechSynthesis)]
    fn cancel() -> Result<(), JsValue>;
}

/// Speaks after all that has been said so far.
pub fn speak(text: &str) {
    let spoken = outpost_words::catalogue::language().split('-').next().unwrap_or_default();
    // A voice on the device works offline, and sends the game to nobody.
    let is_own = |voice: &JsValue| {
        let language = property(voice, "lang").as_string().unwrap_or_default();
        language.starts_with(spoken) && property(voice, "localService").is_truthy()
    };
    let _ = Utterance::new(text).and_then(|utterance| {
        Reflect::set(&utterance, &"lang".into(), &spoken.into())?;
        let own = voices()?.iter().filter(is_own).min_by_key(|voice| property(voice, "default").is_falsy());
        Reflect::set(&utterance, &"voice".into(), &own.unwrap_or(JsValue::NULL))?;
        utter(&utterance)
    });
}

pub fn hush() {
    let _ = cancel();
}
