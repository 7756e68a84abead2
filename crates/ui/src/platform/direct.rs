//! A WebRTC data channel to another browser.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Function, Reflect, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::property;
use super::script::{ask, call, object, set};

/// A description goes out once it has all of this end's addresses, or with those found in this time.
const GATHERING_MS: u32 = 3_000;
const LOOK_EVERY_MS: u32 = 20;

pub enum DirectEvent {
    Opened,
    Bytes(Vec<u8>),
    Closed,
}

/// Dropping it closes it, and nothing more is heard.
pub struct Direct {
    connection: JsValue,
    channel: JsValue,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl Direct {
    /// Without a STUN server, the two find each other only on one network.
    pub fn new(stun_server: Option<&str>, hear: impl Fn(DirectEvent) + 'static) -> Option<Direct> {
        let servers = stun_server.map(|server| format!(r#"{{"urls":"stun:{server}"}}"#)).unwrap_or_default();
        let settings = Array::of1(&object(&format!(r#"{{"iceServers":[{servers}]}}"#)));
        let class = property(&window(), "RTCPeerConnection");
        let connection = Reflect::construct(class.unchecked_ref::<Function>(), &settings).ok()?;
        let channel =
            call(&connection, "createDataChannel", &[&"".into(), &object(r#"{"negotiated":true,"id":0}"#)]).ok()?;
        set(&channel, "binaryType", &"arraybuffer".into());
        let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
            match property(&event, "type").as_string().unwrap_or_default().as_str() {
                "open" => hear(DirectEvent::Opened),
                "message" if property(&event, "data").is_object() => {
                    hear(DirectEvent::Bytes(Uint8Array::new(&property(&event, "data")).to_vec()));
                }
                "close" => hear(DirectEvent::Closed),
                _ if property(&property(&event, "target"), "connectionState") == "failed" => hear(DirectEvent::Closed),
                _ => {}
            }
        });
        listen(&connection, &channel, listener.as_ref());
        Some(Direct { connection, channel, _listener: listener })
    }

    /// This end's offer, or its answer to one.
    pub fn describe(&self, offer: Option<String>) -> impl Future<Output = Option<String>> + use<> {
        let connection = self.connection.clone();
        async move {
            if let Some(offer) = offer {
                ask(&connection, "setRemoteDescription", &[&description("offer", &offer)]).await.ok()?;
            }
            ask(&connection, "setLocalDescription", &[]).await.ok()?;
            for _ in 0..GATHERING_MS / LOOK_EVERY_MS {
                if property(&connection, "iceGatheringState") == "complete" {
                    break;
                }
                TimeoutFuture::new(LOOK_EVERY_MS).await;
            }
            property(&property(&connection, "localDescription"), "sdp").as_string()
        }
    }

    /// If it fails, the connection never opens.
    pub fn accept(&self, answer: &str) -> impl Future<Output = ()> + use<> {
        let (connection, answer) = (self.connection.clone(), description("answer", answer));
        async move { drop(ask(&connection, "setRemoteDescription", &[&answer]).await) }
    }

    pub fn send(&self, bytes: &[u8]) {
        let _ = call(&self.channel, "send", &[&Uint8Array::from(bytes).into()]);
    }
}

fn description(kind: &str, text: &str) -> JsValue {
    let description = object(&format!(r#"{{"type":"{kind}"}}"#));
    set(&description, "sdp", &text.into());
    description
}

fn listen(connection: &JsValue, channel: &JsValue, listener: &JsValue) {
    set(connection, "onconnectionstatechange", listener);
    ["onopen", "onmessage", "onclose"].iter().for_each(|name| set(channel, name, listener));
}

impl Drop for Direct {
    fn drop(&mut self) {
        listen(&self.connection, &self.channel, &JsValue::NULL);
        let _ = call(&self.connection, "close", &[]);
    }
}
