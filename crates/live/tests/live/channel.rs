use outpost_app::machine::Machine;
use outpost_live::channel::ChannelEffect::{Connect, Disconnect, Send};
use outpost_live::channel::{Channel, ChannelEffect, ChannelEvent, Identity, News, Reach, RoomKey};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::network::{NOON, Wire, entropy, passed_on, seeded};

fn wire(room: u64, who: u64) -> Wire {
    Wire::new(RoomKey::new(&entropy(room)), Identity::new(&entropy(who)), who)
}

fn frame(relay: usize, text: &str) -> ChannelEvent {
    ChannelEvent::Frame(relay, text.into())
}

fn on_relays(count: usize) -> Channel {
    Channel::new(RoomKey::new(&entropy(1)), Identity::new(&entropy(2)), count, &entropy(3))
}

fn sent(effects: &[ChannelEffect]) -> Vec<(usize, String)> {
    effects
        .iter()
        .filter_map(|it| if let Send(relay, text) = it { Some((*relay, text.clone())) } else { None })
        .collect()
}

#[test]
fn a_message_is_heard_once_and_not_after_a_later_one() {
    let (mut ann, mut bo) = (wire(1, 2), wire(1, 3));
    let [first, second, third] = [b"a", b"b", b"c"].map(|message| ann.say(message, NOON).unwrap());
    assert_eq!(bo.take(&first), [News::Heard(ann.peer, b"a".into())]);
    assert_eq!(bo.take(&third), [News::Heard(ann.peer, b"c".into())]);
    assert!([first, second, third].iter().all(|replayed| bo.take(replayed).is_empty()));
    let mut reloaded = Wire::new(RoomKey::new(&entropy(1)), Identity::new(&entropy(2)), 9);
    assert_eq!(bo.take(&reloaded.say(b"d", NOON - 60_000).unwrap()), [News::Heard(ann.peer, b"d".into())]);
}

#[test]
fn a_wrong_key_or_any_altered_letter_is_not_heard() {
    let (mut ann, mut bo) = (wire(1, 2), wire(1, 3));
    assert_eq!(bo.take(&wire(7, 2).say(b"e4", NOON).unwrap()), []);
    let whole: Value = serde_json::from_str(&ann.say(b"e4", NOON).unwrap()).unwrap();
    for field in ["pubkey", "content", "sig"] {
        let text = whole[2][field].as_str().unwrap();
        for place in 0..text.len() {
            let mut altered = whole.clone();
            let other = if &text[place..=place] == "0" { "1" } else { "0" };
            altered[2][field] = format!("{}{other}{}", &text[..place], &text[place + 1..]).into();
            assert_eq!(bo.take(&altered.to_string()), [], "{field} at {place}");
        }
    }
    assert_eq!(bo.take(&whole.to_string()).len(), 1);
}

#[test]
fn nobody_in_a_room_can_speak_for_another() {
    let (mut ann, mut bo, mut cy) = (wire(1, 2), wire(1, 3), wire(1, 4));
    let anns: Value = serde_json::from_str(&ann.say(b"e4", NOON).unwrap()).unwrap();
    for field in ["pubkey", "content"] {
        let mut mixed: Value = serde_json::from_str(&cy.say(b"f3", NOON).unwrap()).unwrap();
        mixed[2][field] = anns[2][field].clone();
        assert_eq!(bo.take(&mixed.to_string()), []);
    }
}

#[test]
fn an_oversized_message_is_neither_sent_nor_read() {
    let (mut ann, mut bo) = (wire(1, 2), wire(1, 3));
    assert_eq!(ann.say(&[7; Channel::MOST_BYTES + 1], NOON), None);
    let largest = ann.say(&[7; Channel::MOST_BYTES], NOON).unwrap();
    assert_eq!(bo.take(&format!("{largest}{}", " ".repeat(1_000))), []);
    assert!(largest.len() < 65_536 && bo.take(&largest).len() == 1);
}

#[test]
fn a_message_goes_to_every_relay_that_answers_and_a_silent_one_is_tried_again() {
    let mut channel = on_relays(3);
    assert_eq!(channel.update(NOON, ChannelEvent::Tick), [Connect(0), Connect(1), Connect(2)]);
    assert_eq!(channel.update(NOON, ChannelEvent::Closed(2)), [Disconnect(2)]);
    assert_eq!(channel.reach(), Reach::Connecting);
    for relay in 0..2 {
        assert!(sent(&channel.update(NOON, ChannelEvent::Opened(relay)))[0].1.starts_with(r#"["REQ""#));
        channel.update(NOON, frame(relay, r#"["EOSE","room"]"#));
    }
    let frames = sent(&channel.update(NOON, ChannelEvent::Say(vec![1])));
    assert!(matches!(&frames[..], [(0, one), (1, other)] if one == other));
    channel.update(NOON, frame(0, r#"["OK","",false,"rate-limited"]"#));
    assert_eq!(channel.update(NOON + 8_000, ChannelEvent::Tick), [Disconnect(1), Connect(2)]);
    assert_eq!((channel.reach(), channel.wake_at()), (Reach::Refused, Some(NOON + 9_000)));
    assert_eq!(channel.update(NOON + 8_001, ChannelEvent::Wake), [Connect(1)]);
    assert_eq!(channel.update(NOON + 8_002, frame(0, r#"["CLOSED","room","auth-required"]"#)), [Disconnect(0)]);
    assert_eq!(channel.reach(), Reach::Offline);
}

#[test]
fn a_flood_is_held_to_the_relays_rate_and_its_last_message_arrives() {
    let (mut channel, mut bo) = (on_relays(1), wire(1, 3));
    channel.update(NOON, ChannelEvent::Tick);
    channel.update(NOON, frame(0, r#"["EOSE","room"]"#));
    let flood: Vec<_> = (0..100).flat_map(|count| channel.update(NOON, ChannelEvent::Say(vec![0, count]))).collect();
    assert_eq!((flood.len(), channel.wake_at()), (30, Some(NOON + 1_000)));
    let last = sent(&channel.update(NOON + 1_000, ChannelEvent::Tick));
    assert!(matches!(&bo.take(&passed_on(&last[0].1))[..], [News::Heard(_, message)] if *message == [0, 99]));
}

fn any_json() -> impl Strategy<Value = Value> {
    let words = prop::sample::select(vec!["EVENT", "OK", "EOSE", "NOTICE", "", "00", "AAAA"]);
    let leaf = prop_oneof![words.prop_map(Value::from), any::<i64>().prop_map(Value::from), ".*".prop_map(Value::from)];
    leaf.prop_recursive(3, 12, 4, |inner| prop::collection::vec(inner, 0..4).prop_map(Value::from))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nothing_that_a_relay_makes_up_is_heard(
        text in ".*",
        value in any_json(),
        field in prop::sample::select(vec!["pubkey", "created_at", "content", "sig"]),
    ) {
        let mut bo = wire(1, 3);
        let mut event: Value = serde_json::from_str(&wire(1, 2).say(b"e4", NOON).unwrap()).unwrap();
        event[2][field] = value.clone();
        for frame in [text, value.to_string(), json!(["EVENT", "room", value]).to_string(), event.to_string()] {
            prop_assert!(!bo.take(&frame).iter().any(|news| matches!(news, News::Heard(..))));
        }
    }
}
