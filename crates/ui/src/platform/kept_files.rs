//! Files that this device keeps for the site, whichever build is running.

use js_sys::{Array, ArrayBuffer, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, Request, Response, Url};

use super::site_url;

pub struct KeptFiles(Cache);

impl KeptFiles {
    /// Each `purpose` has files of its own. It fails over plain HTTP, and where the browser denies storage.
    pub async fn open(purpose: &str) -> Result<KeptFiles, JsValue> {
        if !window().is_secure_context() {
            return Err(JsValue::NULL);
        }
        // Two copies of the site can share an origin.
        let name = format!("outpost-{purpose}:{}", Url::new_with_base(".", &site_url())?.href());
        Ok(KeptFiles(JsFuture::from(window().caches()?.open(&name)).await?.unchecked_into()))
    }

    /// Their whole addresses.
    pub async fn list(&self) -> Result<Vec<String>, JsValue> {
        let requests: Array = JsFuture::from(self.0.keys()).await?.unchecked_into();
        Ok(requests.iter().map(|request| request.unchecked_into::<Request>().url()).collect())
    }

    pub async fn read(&self, address: &str) -> Result<ArrayBuffer, JsValue> {
        let response: Response = JsFuture::from(self.0.match_with_str(address)).await?.dyn_into()?;
        Ok(JsFuture::from(response.array_buffer()?).await?.unchecked_into())
    }

    pub async fn write(&self, address: &str, bytes: &Uint8Array) -> Result<(), JsValue> {
        let response = Response::new_with_opt_buffer_source(Some(bytes))?;
        JsFuture::from(self.0.put_with_str(address, &response)).await.map(drop)
    }

    pub async fn delete(&self, address: &str) -> Result<(), JsValue> {
        JsFuture::from(self.0.delete_with_str(address)).await.map(drop)
    }
}

/// In hexadecimal.
pub async fn sha256(bytes: &Uint8Array) -> Result<String, JsValue> {
    let digest =
        JsFuture::from(window().crypto()?.subtle().digest_with_str_and_buffer_source("SHA-256", bytes)?).await?;
    Ok(Uint8Array::new(&digest).to_vec().iter().map(|byte| format!("{byte:02x}")).collect())
}
