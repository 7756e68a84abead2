use outpost_app::machine::Machine;
use outpost_live::channel::{Identity, News};
use outpost_live::devices::{Call, CallEffect, CallEvent, Device, DeviceState};
use outpost_live::devices::{Meeting, MeetingEffect, MeetingEvent, MeetingStage};

use crate::network::{NOON, Post, Weather, entropy};

struct Room {
    meetings: Vec<Meeting>,
    paired: Vec<Option<Device>>,
    now: u64,
}

impl Room {
    /// The first has invited the others.
    fn new(names: &[&str]) -> Room {
        let mut meetings: Vec<Meeting> = Vec::new();
        for (seed, name) in (1..).zip(names) {
            let invitation = meetings.first().map(|host| host.invitation.code().parse().unwrap());
            meetings.push(Meeting::new(invitation, Vec::new(), name, &entropy(seed)));
        }
        let mut room = Room { meetings, paired: vec![None; names.len()], now: NOON };
        for _ in 0..2 {
            room.now += 2_000;
            (0..names.len()).for_each(|who| room.tell(who, MeetingEvent::Tick));
        }
        room
    }

    fn tell(&mut self, who: usize, event: MeetingEvent) {
        for effect in self.meetings[who].update(self.now, event) {
            match effect {
                MeetingEffect::Paired(device) => self.paired[who] = Some(*device),
                MeetingEffect::Say(message) => {
                    let news = MeetingEvent::Channel(News::Heard(self.meetings[who].identity.peer(), message));
                    (0..self.meetings.len()).filter(|&to| to != who).for_each(|to| self.tell(to, news.clone()));
                }
            }
        }
    }
}

fn paired() -> [Device; 2] {
    let mut room = Room::new(&["Desk", "Phone"]);
    [0, 1].into_iter().for_each(|who| room.tell(who, MeetingEvent::Confirm));
    [0, 1].map(|who| room.paired[who].clone().unwrap())
}

#[test]
fn two_devices_show_one_number_and_pair_only_once_both_have_confirmed() {
    let mut room = Room::new(&["Desk", "Phone", "Stranger"]);
    let MeetingStage::Asking(name, number) = room.meetings[0].stage() else { panic!() };
    assert_eq!((name.as_str(), room.meetings[1].stage()), ("Phone", MeetingStage::Asking("Desk".into(), number)));
    [0, 2].into_iter().for_each(|who| room.tell(who, MeetingEvent::Confirm));
    assert_eq!(
        (room.meetings[0].stage(), room.meetings[2].stage()),
        (MeetingStage::Confirmed(number), MeetingStage::Taken)
    );
    assert_eq!(room.paired, [None, None, None]);
    room.tell(1, MeetingEvent::Confirm);
    let names: Vec<_> = room.paired.iter().map(|device| device.as_ref().map(|it| it.name.as_str())).collect();
    assert_eq!(names, [Some("Phone"), Some("Desk"), None]);
}

/// Two calls, and a stand-in for WebRTC that opens once the caller has the answer to its own offer.
struct Switchboard {
    devices: [Device; 2],
    calls: [Call; 2],
    /// Each end's connection: its id, and the offer that it belongs to.
    ends: [Option<(u32, String)>; 2],
    has_route: bool,
    post: Post<Vec<u8>>,
}

impl Switchboard {
    fn new(seed: u64) -> Switchboard {
        let devices = paired();
        let calls = [0, 1].map(|who| Call::new(&devices[who], who as u64));
        Switchboard { devices, calls, ends: [None, None], has_route: true, post: Post::new(seed) }
    }

    fn tell(&mut self, who: usize, event: CallEvent) {
        for effect in self.calls[who].update(self.post.now + who as u64 * 86_400_000, event) {
            match effect {
                CallEffect::Say(message) => self.post.send(1 - who, &message),
                CallEffect::Connect(id, offer) => {
                    let offer = offer.unwrap_or_else(|| format!("{id} {}", self.post.now));
                    self.ends[who] = Some((id, offer.clone()));
                    self.tell(who, CallEvent::Described(id, offer));
                }
                CallEffect::Accept(answer) => {
                    let ids = self.ends.clone().map(|end| end.filter(|(_, offer)| *offer == answer && self.has_route));
                    if let [Some((one, _)), Some((other, _))] = ids {
                        self.tell(0, CallEvent::Opened(one));
                        self.tell(1, CallEvent::Opened(other));
                    }
                }
                CallEffect::HangUp => self.ends[who] = None,
                CallEffect::Connected | CallEffect::Unpaired => {}
            }
        }
    }

    fn states_after(&mut self, seconds: u64) -> [DeviceState; 2] {
        for _ in 0..seconds * 2 {
            self.post.now += 500;
            [0, 1].into_iter().for_each(|who| self.tell(who, CallEvent::Tick));
            while let Some((to, message)) = self.post.next_due() {
                self.tell(to, CallEvent::Channel(News::Heard(self.devices[to].peer, message)));
            }
        }
        [0, 1].map(|who| self.calls[who].state(true, DeviceState::Exchanging))
    }
}

#[test]
fn paired_devices_connect_whatever_is_lost_repeated_or_late_and_again_after_a_reload() {
    for seed in 0..30 {
        let mut board = Switchboard::new(seed);
        board.post.weather = Weather { lost_percent: 20, repeated_percent: 20, longest_delay_ms: 2_000 };
        assert_eq!(board.states_after(150), [DeviceState::Exchanging; 2], "seed {seed}");
        let who = seed as usize % 2;
        (board.calls[who], board.ends[who]) = (Call::new(&board.devices[who], 7), None);
        assert_eq!(board.states_after(150), [DeviceState::Exchanging; 2], "seed {seed}");
    }
}

#[test]
fn it_is_said_when_no_direct_connection_can_be_made_and_tried_again() {
    let mut board = Switchboard::new(1);
    board.has_route = false;
    assert_eq!(board.states_after(2), [DeviceState::Connecting; 2]);
    assert_eq!(board.states_after(25), [DeviceState::Unreachable; 2]);
    board.has_route = true;
    assert_eq!(board.states_after(15), [DeviceState::Exchanging; 2]);
}

#[test]
fn only_the_partner_can_unpair() {
    let Switchboard { calls: [mut desk, mut phone], devices, .. } = Switchboard::new(1);
    let [CallEffect::Say(goodbye), CallEffect::HangUp] = &desk.update(NOON, CallEvent::Unpair)[..] else { panic!() };
    let mut is_unpaired_by = |from| {
        phone.update(NOON, CallEvent::Channel(News::Heard(from, goodbye.clone()))).contains(&CallEffect::Unpaired)
    };
    assert_eq!([Identity::new(&entropy(9)).peer(), devices[1].peer].map(&mut is_unpaired_by), [false, true]);
}
