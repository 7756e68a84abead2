use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
}

/// A WebSocket for text. Dropping it closes it, and nothing more is heard.
pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    /// `None` if the browser refuses the address, as it does `ws://` from a secure page.
    pub fn open(address: &str, hear: impl Fn(SocketEvent) + 'static) -> Option<Socket> {
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| match event.type_().as_str() {
            "open" => hear(SocketEvent::Opened),
            "close" => hear(SocketEvent::Closed),
            _ => hear(SocketEvent::Text(event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default())),
        });
        let socket = WebSocket::new(address).ok()?;
        listen(&socket, Some(listener.as_ref().unchecked_ref()));
        Some(Socket { socket, _listener: listener })
    }

    /// A failure shows as the socket's closing.
    pub fn send(&self, text: &str) {
        let _ = self.socket.send_with_str(text);
    }
}

fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

impl Drop for Socket {
    fn drop(&mut self) {
        listen(&self.socket, None);
        let _ = self.socket.close();
    }
}
