//! Bots that play like people, and questions to the model of people's moves.

use outpost_app::analysis::{People, PeopleEvent};
use outpost_app::machine::Machine;
use outpost_app::play::{Ending, Event, Stake};
use outpost_protocol::{Manner, Reply, Request};
use outpost_rules::Color::Black;

use crate::engine::{answer, line};
use crate::rig::{Rig, START, reply};

const OPERA: &str = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 \
    10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8#";

fn against(id: &str, time: Option<&str>) -> Rig {
    Rig::new(START, Some(id.parse().unwrap()), time)
}

fn answer_in_manner(rig: &mut Rig, mv: &str, effort_percent: u32, resigns: bool) {
    let Reply::Done(id, mut report) = reply(&rig.job(), mv, 0) else { unreachable!() };
    report.manner = Some(Manner { effort_percent, resigns, ..Manner::default() });
    rig.send(Event::Reply(Reply::Done(id, report)));
}

fn settle(people: &mut People, requests: Vec<Request>) {
    for reply in requests.into_iter().flat_map(answer) {
        people.update(0, PeopleEvent::Reply(reply));
    }
}

#[test]
fn a_bot_pauses_by_its_effort_unless_its_clock_is_short() {
    let pause = |effort_percent, time| {
        let mut rig = against("human-1500", time);
        rig.play("e4");
        answer_in_manner(&mut rig, "e5", effort_percent, false);
        rig.game.wake_at().unwrap()
    };
    assert_eq!(pause(200, None) / pause(50, None), 4);
    assert!(pause(200, Some("1+0")) < pause(200, None));
}

#[test]
fn a_bot_resigns_after_its_pause_and_plays_on_if_that_is_taken_back() {
    let mut rig = against("human-1500", None);
    rig.play("e4");
    answer_in_manner(&mut rig, "e5", 100, true);
    assert_eq!(rig.game.ending(), None);
    rig.wait(5_000);
    assert_eq!((rig.game.ending(), rig.moves().as_str()), (Some(Ending::Resignation { loser: Black }), "e4"));
    rig.send(Event::Undo);
    answer_in_manner(&mut rig, "e5", 100, true);
    rig.wait(5_000);
    assert_eq!((rig.game.ending(), rig.moves().as_str()), (None, "e4 e5"));
}

#[test]
fn games_against_echo_are_casual() {
    assert!(matches!(against("echo", None).game.stake(), Stake::Casual(_)));
    assert!(matches!(against("human-600", None).game.stake(), Stake::Rated { .. }));
}

#[test]
fn only_the_latest_question_about_peoples_moves_is_answered() {
    let mut people = People::default();
    let first = people.update(0, PeopleEvent::AskMoves(line("1. d4"), 1500));
    let second = people.update(0, PeopleEvent::AskMoves(line("1. e4"), 800));
    assert!(matches!(second[..], [Request::Cancel(_), Request::Start(..)]));
    settle(&mut people, first);
    assert_eq!(people.likeliest(4), []);
    settle(&mut people, second);
    assert_eq!((people.likeliest(4).len(), people.likeliest(4)[0].san.as_str()), (4, "e5"));
    let mated = people.update(0, PeopleEvent::AskMoves(line(OPERA), 800));
    settle(&mut people, mated);
    assert_eq!(people.likeliest(4), []);
}

#[test]
fn a_side_gets_a_round_rating_once_it_has_made_enough_moves() {
    let played_like = |text: &str| {
        let mut people = People::default();
        let requests = people.update(0, PeopleEvent::AskStrengths(line(text)));
        settle(&mut people, requests);
        people.played_like(Black)
    };
    assert_eq!(played_like("1. f3 e5 2. g4 Qh4#"), None);
    let rating = played_like(OPERA).unwrap();
    assert!(rating % 100 == 0 && (600..=2400).contains(&rating), "{rating}");
}

#[test]
fn a_stored_rating_that_is_not_on_offer_becomes_the_nearest() {
    assert_eq!([0, 1449, 60_000].map(|rating| People::ratings()[People::place_of(rating)]), [600, 1400, 2400]);
}
