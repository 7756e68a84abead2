//! Files in and out.

use std::cell::Cell;
use std::ops::Range;

pub use gloo_file::File;
use gloo_file::{FileList, ObjectUrl};
use js_sys::Array;
use leptos::prelude::document;
use outpost_words::t;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement};

thread_local! {
    /// The browser reads a download after the click, so its address is kept until the next.
    static LAST_DOWNLOAD: Cell<Option<ObjectUrl>> = const { Cell::new(None) };
}

pub fn blob(parts: &[JsValue], media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&parts.iter().collect::<Array>(), &options)
}

pub fn listed(files: Option<web_sys::FileList>) -> Vec<File> {
    files.map(|files| FileList::from(files).to_vec()).unwrap_or_default()
}

pub fn of_text(text: &str) -> File {
    File::new("text", text)
}

/// `None` if the file has been moved or changed since it was chosen.
pub async fn read(file: &File, range: Range<u64>) -> Option<Vec<u8>> {
    gloo_file::futures::read_as_bytes(&gloo_file::Blob::slice(file, range.start, range.end)).await.ok()
}

/// Hands the player a text as a file, or gives a message.
pub fn save(name: &str, text: &str) -> Result<(), &'static str> {
    let mut download = Download::default();
    download.add(text);
    download.offer(name)
}

/// A file that is put together piece by piece outside the page's own memory.
#[derive(Default)]
pub struct Download(Vec<JsValue>);

impl Download {
    pub fn add(&mut self, text: &str) {
        self.0.push(gloo_file::Blob::new(text).into());
    }

    pub fn add_bytes(&mut self, bytes: &[u8]) {
        self.0.push(gloo_file::Blob::new(bytes).into());
    }

    pub fn into_blob(self) -> Result<Blob, JsValue> {
        blob(&self.0, "application/octet-stream")
    }

    pub fn offer(self, name: &str) -> Result<(), &'static str> {
        let save = || -> Result<(), JsValue> {
            let address = ObjectUrl::from(self.into_blob()?);
            let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
            link.set_href(&address);
            link.set_download(name);
            link.click();
            LAST_DOWNLOAD.set(Some(address));
            Ok(())
        };
        save().map_err(|_| t!("games-download-failed"))
    }
}
