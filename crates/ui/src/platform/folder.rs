//! The one folder that the player has let the page write to. Only some browsers have the means.

use idb::{DatabaseEvent, Factory, ObjectStoreParams, TransactionMode};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::property;
use super::script::{ask, object};

/// A folder's handle is no record, and so has a database of its own.
const DATABASE: &str = "outpost-folder";
const STORE: &str = "handles";
const KEY: &str = "backup";
const TO_WRITE: &str = r#"{"mode":"readwrite"}"#;

pub struct Folder(JsValue);

/// Gives the handle that is kept, after putting a new one in its place if there is one.
async fn kept(new: Option<&JsValue>) -> Result<Option<JsValue>, idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(1))?;
    request.on_upgrade_needed(|event| {
        let _ = event.database().map(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let database = request.await?;
    let store = database.transaction(&[STORE], TransactionMode::ReadWrite)?.object_store(STORE)?;
    if let Some(new) = new {
        store.put(new, Some(&KEY.into()))?;
    }
    let handle = store.get(JsValue::from(KEY))?.await;
    database.close();
    handle
}

impl Folder {
    pub fn can_be_chosen() -> bool {
        property(&window(), "showDirectoryPicker").is_function()
    }

    /// `None` if the player chooses none.
    pub async fn choose() -> Option<Folder> {
        let handle = ask(&window(), "showDirectoryPicker", &[&object(TO_WRITE)]).await.ok()?;
        kept(Some(&handle)).await.ok()?.map(Folder)
    }

    pub async fn chosen() -> Option<Folder> {
        kept(None).await.ok()?.filter(JsValue::is_object).map(Folder)
    }

    pub async fn forget() {
        let _ = kept(Some(&JsValue::NULL)).await;
    }

    pub fn name(&self) -> String {
        property(&self.0, "name").as_string().unwrap_or_default()
    }

    /// A browser may ask anew on each visit, and only after a click.
    pub async fn ask_permission(&self) {
        let _ = ask(&self.0, "requestPermission", &[&object(TO_WRITE)]).await;
    }

    pub async fn is_allowed(&self) -> bool {
        ask(&self.0, "queryPermission", &[&object(TO_WRITE)]).await.is_ok_and(|state| state == "granted")
    }

    /// The browser puts the new file in the old one's place only once it is whole.
    pub async fn write(&self, name: &str, contents: &JsValue) -> Result<(), JsValue> {
        let file = ask(&self.0, "getFileHandle", &[&name.into(), &object(r#"{"create":true}"#)]).await?;
        let stream = ask(&file, "createWritable", &[]).await?;
        ask(&stream, "write", &[contents]).await?;
        ask(&stream, "close", &[]).await.map(drop)
    }
}
