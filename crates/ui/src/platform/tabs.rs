//! This site's other tabs.

use futures_channel::oneshot;
use futures_util::future::select;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{BroadcastChannel, MessageEvent};

use super::host::is_embedded;

/// Tells the other tabs which keys have changed, and hears the same from them.
pub struct OtherTabs(Option<BroadcastChannel>);

impl OtherTabs {
    pub fn listen(topic: &str, on_change: impl Fn(Vec<String>) + 'static) -> OtherTabs {
        let channel = if is_embedded() { None } else { BroadcastChannel::new(topic).ok() };
        if let Some(channel) = &channel {
            let hear = move |event: MessageEvent| {
                on_change(Array::from(&event.data()).iter().filter_map(|key| key.as_string()).collect());
            };
            channel.set_onmessage(Some(Closure::<dyn Fn(_)>::new(hear).into_js_value().unchecked_ref()));
        }
        OtherTabs(channel)
    }

    pub fn tell<'a>(&self, keys: impl Iterator<Item = &'a String>) {
        if let Some(channel) = &self.0 {
            let _ = channel.post_message(&keys.map(JsValue::from).collect::<Array>());
        }
    }
}

impl Drop for OtherTabs {
    fn drop(&mut self) {
        self.0.iter().for_each(BroadcastChannel::close);
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, while_held: &JsValue) -> Result<Promise, JsValue>;
}

/// A Web Lock, held until it is dropped or its tab closes.
pub struct Lock {
    _release: oneshot::Sender<()>,
}

impl Lock {
    /// A page that may not have locks, as over plain HTTP, goes on without.
    pub async fn acquire(name: &str) -> Lock {
        let (release, released) = oneshot::channel::<()>();
        let (grant, granted) = oneshot::channel();
        let while_held = Closure::once_into_js(move || {
            let _ = grant.send(());
            future_to_promise(async move {
                let _ = released.await;
                Ok(JsValue::NULL)
            })
        });
        if !is_embedded()
            && let Ok(request) = request_lock(name, &while_held)
        {
            select(granted, JsFuture::from(request)).await;
        }
        Lock { _release: release }
    }
}
