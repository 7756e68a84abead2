//! What `<outpost-board>` draws. `web/element/board.js` defines the element, and hands its attributes and events to this.

mod dom;
mod frame;
mod moves;
mod panel;
mod words;

use js_sys::{Function, Object, Reflect};
use leptos::prelude::*;
use outpost_app::element::{Attribute, Viewer};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use self::dom::Drawn;
use self::frame::Frame;
use self::words::Language;

fn main() {}

/// One element's game and its place in it, which last while the element is out of the page too.
#[wasm_bindgen]
#[derive(Default)]
pub struct Drawing {
    viewer: ArcRwSignal<Viewer>,
    /// What is in the page, and who hears of each step.
    mounted: Option<(Frame, Function)>,
    /// Holds its [`Language`].
    owner: Owner,
}

#[wasm_bindgen]
impl Drawing {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Drawing {
        Drawing::default()
    }

    /// Takes a language's tag. After a change it has to be mounted again.
    pub fn speak(&mut self, tag: String) {
        let language = Language(tag);
        if self.owner.with(use_context).as_ref() != Some(&language) {
            self.owner.with(|| provide_context(language));
            self.unmount();
        }
    }

    /// Draws it, unless it is drawn.
    pub fn mount(&mut self, parent: &Element, on_step: Function) -> Result<(), JsValue> {
        if self.mounted.is_none() {
            self.mounted = Some((self.owner.with(|| Frame::new(parent, &self.viewer))?, on_step));
        }
        Ok(())
    }

    pub fn unmount(&mut self) {
        self.mounted = None;
    }

    /// Takes the attributes that were set together. One that was removed is empty.
    pub fn set(&mut self, names: Vec<String>, values: Vec<String>) -> Result<(), JsValue> {
        let change = |(name, value): (&String, String)| Some((Attribute::named(name)?, value));
        let changes: Vec<_> = names.iter().zip(values).filter_map(change).collect();
        self.change(&mut |viewer| viewer.set(&changes))
    }

    /// Says whether the key has a use here.
    pub fn press(&mut self, key: &str) -> Result<bool, JsValue> {
        let mut has_use = false;
        self.change(&mut |viewer| has_use = viewer.press(key))?;
        Ok(has_use)
    }

    /// Takes the `data-node` of a move in the list.
    pub fn go(&mut self, node: usize) -> Result<(), JsValue> {
        self.change(&mut |viewer| viewer.go(node))
    }

    /// Whether the board stands at the move that a text names.
    pub fn shows(&self, text: &str) -> bool {
        let viewer = self.viewer.read_untracked();
        viewer.find(text) == Some(viewer.study().cursor())
    }

    /// The `Place` of the package's types.
    pub fn place(&self) -> Result<Object, JsValue> {
        let place = self.viewer.read_untracked().place();
        let fields: [(&str, JsValue); 6] = [
            ("ply", place.ply.into()),
            ("move", place.name.into()),
            ("san", place.san.into()),
            ("fen", place.fen.into()),
            ("comment", place.comment.into()),
            ("variation", place.is_in_a_variation.into()),
        ];
        let object = Object::new();
        for (name, value) in &fields {
            Reflect::set(&object, &JsValue::from(*name), value)?;
        }
        Ok(object)
    }

    fn change(&mut self, change: &mut dyn FnMut(&mut Viewer)) -> Drawn {
        let before = self.viewer.read_untracked().place();
        change(&mut self.viewer.write());
        let place = self.place()?;
        let Some((frame, on_step)) = &mut self.mounted else { return Ok(()) };
        self.owner.with(|| frame.follow(&self.viewer))?;
        let viewer = self.viewer.read_untracked();
        if viewer.place() != before {
            self.owner.with(|| frame.announce_step(&viewer));
            on_step.call1(&JsValue::NULL, &place)?;
        }
        Ok(())
    }
}
