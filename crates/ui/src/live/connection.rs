//! Joins a channel to the browser's sockets.

use leptos::prelude::*;
use outpost_app::route::Relay;
use outpost_live::channel::{Channel, ChannelEffect, ChannelEvent, Entropy, Identity, News, Peer, Reach, RoomKey};
use outpost_live::notes::relays_meant;
use outpost_words::t;

use crate::driver::Driver;
use crate::platform::events::listen_to;
use crate::platform::socket::{Socket, SocketEvent};

pub fn entropy() -> Entropy {
    let mut entropy = Entropy::default();
    getrandom::fill(&mut entropy).expect("every browser that runs the page has random numbers");
    entropy
}

/// Lasts as long as the view that opened it.
#[derive(Clone, Copy)]
pub struct Connection {
    channel: Driver<Channel>,
    listener: StoredValue<Option<Callback<News>>>,
    pub reach: Memo<Reach>,
}

impl Connection {
    /// `relays` are those that the room's link names. None is contacted before [`start`](Connection::start).
    pub fn new(room: RoomKey, identity: Identity, relays: &[Relay]) -> Connection {
        Connection::listening_to(None, room, identity, relays)
    }

    /// With no `speaker`, it hears everybody.
    pub fn listening_to(speaker: Option<Peer>, room: RoomKey, identity: Identity, relays: &[Relay]) -> Connection {
        let relays = relays_meant(relays);
        let channel = Channel::new(room, identity, relays.len(), &entropy()).listening_to(speaker);
        let sockets = StoredValue::new_local(relays.iter().map(|_| None).collect::<Vec<Option<Socket>>>());
        let listener = StoredValue::new(None::<Callback<News>>);
        let perform = move |channel: Driver<Channel>, effect| match effect {
            ChannelEffect::Connect(relay) => {
                let hear = move |event| {
                    channel.send(match event {
                        SocketEvent::Opened => ChannelEvent::Opened(relay),
                        SocketEvent::Text(text) => ChannelEvent::Frame(relay, text),
                        SocketEvent::Closed => ChannelEvent::Closed(relay),
                    });
                };
                match Socket::open(relays[relay].address(), hear) {
                    Some(socket) => sockets.write_value()[relay] = Some(socket),
                    None => hear(SocketEvent::Closed),
                }
            }
            ChannelEffect::Disconnect(relay) => sockets.write_value()[relay] = None,
            ChannelEffect::Send(relay, text) => sockets.read_value()[relay].iter().for_each(|it| it.send(&text)),
            ChannelEffect::News(news) => listener.get_value().into_iter().for_each(|it| it.run(news.clone())),
        };
        let channel = Driver::new(channel, perform).ticking(|| ChannelEvent::Tick);
        Connection { channel, listener, reach: channel.select(Channel::reach) }
    }

    pub fn start(self, hear: impl Fn(News) + Send + Sync + 'static) {
        self.listener.set_value(Some(Callback::new(hear)));
        for event in ["online", "visibilitychange"] {
            listen_to(event, move || self.channel.send(ChannelEvent::Wake));
        }
        self.channel.send(ChannelEvent::Tick);
    }

    pub fn say(self, message: Vec<u8>) {
        self.channel.send(ChannelEvent::Say(message));
    }

    /// Why nobody can be heard, if the cause is on this side.
    pub fn trouble(self) -> Option<&'static str> {
        match self.reach.get() {
            Reach::Online => None,
            Reach::Connecting => Some(t!("live-connecting")),
            Reach::Refused => Some(t!("live-refused")),
            Reach::Offline => Some(t!("live-offline")),
        }
    }
}

/// A line that says whether somebody is there.
pub fn presence(is_there: Signal<bool>, text: Signal<String>) -> impl IntoView {
    view! {
        <p class="presence" class:there=is_there aria-live="polite" dir="auto">
            {text}
        </p>
    }
}
