//! A relay that drops, repeats, delays and reorders, and a browser's connection to it.

use outpost_app::machine::Machine;
use outpost_live::channel::{Channel, ChannelEffect, ChannelEvent, Entropy, Identity, News, Peer, RoomKey};
use outpost_rules::Random;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub const NOON: u64 = 1_800_014_400_000;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), cases: 500, ..Config::default() }
}

pub fn entropy(seed: u64) -> Entropy {
    std::array::from_fn(|index| seed.to_le_bytes()[index % 8])
}

#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub lost_percent: u32,
    pub repeated_percent: u32,
    pub longest_delay_ms: u32,
}

/// What is on its way to each browser, by the browser's number.
pub struct Post<T> {
    pub weather: Weather,
    pub random: Random,
    pub now: u64,
    on_the_way: Vec<(u64, usize, T)>,
}

impl<T: Clone> Post<T> {
    pub fn new(seed: u64) -> Post<T> {
        Post { weather: Weather::default(), random: Random::new(seed), now: NOON, on_the_way: Vec::new() }
    }

    pub fn send(&mut self, to: usize, item: &T) {
        let Weather { lost_percent, repeated_percent, longest_delay_ms } = self.weather;
        for _ in 0..=u32::from(self.random.chance(repeated_percent)) {
            if !self.random.chance(lost_percent) {
                let delay = self.random.below(longest_delay_ms + 1);
                self.on_the_way.push((self.now + u64::from(delay), to, item.clone()));
            }
        }
    }

    pub fn next_due(&mut self) -> Option<(usize, T)> {
        let place = self.on_the_way.iter().position(|(due, ..)| *due <= self.now)?;
        let (_, to, item) = self.on_the_way.remove(place);
        Some((to, item))
    }
}

/// What a relay passes on of a frame that publishes an event.
pub fn passed_on(frame: &str) -> String {
    json!(["EVENT", "room", serde_json::from_str::<Value>(frame).unwrap()[1]]).to_string()
}

/// A channel whose one relay has taken its subscription.
pub struct Wire {
    pub channel: Channel,
    pub peer: Peer,
}

impl Wire {
    pub fn new(room: RoomKey, identity: Identity, seed: u64) -> Wire {
        let mut wire = Wire { channel: Channel::new(room, identity, 1, &entropy(seed)), peer: identity.peer() };
        wire.channel.update(NOON, ChannelEvent::Tick);
        assert_eq!(wire.take(r#"["EOSE","room"]"#), [News::Connected]);
        wire
    }

    /// The frame as the others get it.
    pub fn say(&mut self, message: &[u8], now: u64) -> Option<String> {
        let effects = self.channel.update(now, ChannelEvent::Say(message.into()));
        self.channel.update(now, ChannelEvent::Frame(0, r#"["OK","",true,""]"#.into()));
        effects.iter().find_map(|it| if let ChannelEffect::Send(_, frame) = it { Some(passed_on(frame)) } else { None })
    }

    pub fn take(&mut self, frame: &str) -> Vec<News> {
        let effects = self.channel.update(NOON, ChannelEvent::Frame(0, frame.into()));
        effects
            .into_iter()
            .filter_map(|it| if let ChannelEffect::News(news) = it { Some(news) } else { None })
            .collect()
    }
}
