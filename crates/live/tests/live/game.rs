use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use outpost_app::board::Intent;
use outpost_app::play::{Choice, Doubt, Ending, Event, Friends, Game, Mismatch, Pace, Prompt};
use outpost_live::channel::{News, Peer};
use outpost_live::code::BadCode;
use outpost_live::game::{Invitation, RematchWish, Role, Seat, TableEvent};
use outpost_rules::Color::{self, Black, White};
use outpost_rules::{ByColor, Square};
use proptest::prelude::*;

use crate::network::{NOON, Weather, Wire, seeded};
use crate::player::{Browser, Club};

const HOST: usize = 0;
const GUEST: usize = 1;
const WATCHER: usize = 2;

fn each<T>(club: &Club, read: impl Fn(&Browser) -> T) -> Vec<T> {
    club.browsers.iter().map(read).collect()
}

/// All of a game that two devices must agree on.
fn substance(game: &Game) -> String {
    let decisions = Color::ALL.map(|by| game.decisions().iter().filter(|it| it.by == by).copied().collect::<Vec<_>>());
    let times: Vec<_> = (0..game.plies().len()).map(|ply| game.charged_ms(ply)).collect();
    let clocks = game.ending().map(|_| Color::ALL.map(|color| game.remaining_ms(color, 0)));
    let names = Color::ALL.map(|color| game.name(color));
    format!("{names:?} {:?} {times:?} {clocks:?} {decisions:?} {:?}", game.history().moves(), game.ending())
}

/// A player's message that tells of these moves, made without the rules of whose turn it is.
fn message_with(club: &Club, side: Color, moves: &str) -> Vec<u8> {
    let (session, played) = club.browsers[HOST].screen.as_ref().unwrap();
    let mut game = Game::new(*session.game().terms(), Pace::INSTANT, 0);
    for san in moves.split(' ') {
        game.update(0, Event::Move(game.position().parse_move(san).unwrap()));
    }
    let link = game.between(Friends::new(ByColor::default(), Some(side))).link(played.id()).unwrap();
    let state = (1u8, club.browsers[GUEST].peer, 0u32, link.to_bytes(), 0u64, false, false);
    postcard::to_extend(&state, Vec::new()).unwrap()
}

fn hand(club: &mut Club, to: usize, from: Peer, message: Vec<u8>) {
    club.tell(to, TableEvent::Channel(News::Heard(from, message)));
}

#[test]
fn the_first_to_join_plays_and_the_next_watches_to_the_end() {
    let mut club = Club::seated(Some("5+3"));
    assert_eq!(each(&club, |it| it.table.role()), [Role::Playing, Role::Playing, Role::Watching]);
    club.play("f3 e5 g4");
    assert_eq!(each(&club, |it| it.game().allows_engine()), [false, false, true]);
    assert_eq!(each(&club, |it| it.game().awaits_person()), [false, true, false]);
    club.play("Qh4#");
    let games = each(&club, |it| substance(it.game()));
    assert!(games.iter().all(|game| *game == games[0]) && games[0].starts_with(r#"["Annabel", "Bogdan"]"#));
    assert_eq!(club.browsers[HOST].game().remaining_ms(Black, 0), Some(304_000));
    assert!(club.browsers[HOST].game().allows_engine());
}

#[test]
fn a_premove_is_played_as_the_friends_move_arrives_and_costs_no_time() {
    let mut club = Club::seated(Some("1+0"));
    let [from, to] = ["e7", "e5"].map(|name| Square::parse(name).unwrap());
    club.act(GUEST, Event::Intend(Intent { from, to, promotion: None }));
    club.play("e4");
    assert_eq!(each(&club, Browser::moves), ["e4 e5"; 3]);
    assert_eq!(club.browsers[HOST].game().charged_ms(1), Some(0));
}

#[test]
fn a_move_is_taken_back_only_by_consent_and_its_time_comes_back() {
    let mut club = Club::seated(Some("1+0"));
    club.play("e4 e5 Ba6 Nxa6");
    for (answer, left) in [(Choice::RefuseTakeBack, "e4 e5 Ba6 Nxa6"), (Choice::AllowTakeBack, "e4 e5")] {
        club.act(HOST, Event::Undo);
        club.act(HOST, Event::Decide(White, Choice::AskTakeBack));
        club.act(HOST, Event::Decide(Black, Choice::AllowTakeBack));
        club.wait(0);
        assert_eq!(club.browsers[GUEST].screen.as_ref().unwrap().0.prompt(), Some(Prompt::AnswerTakeBack(Black)));
        club.act(GUEST, Event::Decide(Black, answer));
        club.wait(0);
        assert_eq!(each(&club, Browser::moves), [left; 3]);
    }
    assert_eq!(each(&club, |it| it.game().remaining_ms(White, club.post.now)), [Some(60_000); 3]);
}

#[test]
fn each_sees_whether_the_other_is_there_and_a_reload_resumes() {
    let mut club = Club::seated(Some("5+0"));
    club.play("e4");
    club.browsers[GUEST].is_offline = true;
    club.play("e5");
    club.wait(12_000);
    assert_eq!(each(&club, |it| it.table.has_company()), [false, false, true]);
    club.browsers.iter_mut().for_each(Browser::reload);
    club.browsers[GUEST].is_offline = false;
    club.wait(3_000);
    assert_eq!(each(&club, |it| (it.moves(), it.table.has_company())), vec![("e4 e5".to_string(), true); 3]);
    let id = club.browsers[GUEST].screen.as_ref().unwrap().1.id();
    assert_eq!(each(&club, |it| Seat::of_game(it.store.backend(), id).is_some()), [true, true, false]);
}

#[test]
fn a_flag_is_claimed_after_a_grace_but_not_by_a_player_who_is_cut_off_or_asleep() {
    for is_asleep in [false, true] {
        let mut club = Club::seated(Some("1+0"));
        club.play("e4");
        (club.browsers[HOST].is_offline, club.browsers[HOST].is_asleep) = (!is_asleep, is_asleep);
        club.act(GUEST, Event::Move(club.browsers[GUEST].game().position().parse_move("e5").unwrap()));
        club.browsers[GUEST].is_asleep = true;
        club.wait(120_000);
        (club.browsers[HOST].is_offline, club.browsers[HOST].is_asleep) = (false, false);
        club.wait(9_000);
        assert_eq!(club.browsers[HOST].game().ending(), None);
        club.wait(12_000);
        assert_eq!(club.browsers[HOST].game().ending(), Some(Ending::Flag { loser: Black }));
        club.browsers[GUEST].is_asleep = false;
        club.wait(6_000);
        assert_eq!(each(&club, |it| substance(it.game())), vec![substance(club.browsers[HOST].game()); 3]);
    }
}

#[test]
fn a_player_who_is_there_loses_on_time_by_their_own_clock() {
    let mut club = Club::seated(Some("1+0"));
    club.browsers[GUEST].skew = 7_200_000;
    club.play("e4");
    club.wait(58_800);
    assert_eq!(club.browsers[HOST].game().ending(), None);
    club.wait(200);
    assert_eq!(each(&club, |it| it.game().ending()), [Some(Ending::Flag { loser: Black }); 3]);
}

#[test]
fn a_rematch_needs_both_and_is_one_game_with_the_colours_swapped() {
    let mut club = Club::seated(None);
    club.tell(HOST, TableEvent::WantRematch);
    club.play("f3 e5 g4 Qh4#");
    assert_eq!(club.browsers[HOST].table.rematch_wish(), RematchWish::None);
    for _ in 0..2 {
        club.tell(HOST, TableEvent::WantRematch);
        club.wait(1_000);
    }
    assert_eq!(each(&club, |it| it.table.rematch_wish())[..2], [RematchWish::Own, RematchWish::Friends]);
    club.browsers[HOST].reload();
    club.wait(200);
    club.tell(GUEST, TableEvent::WantRematch);
    club.wait(1_000);
    club.play("d4");
    assert_eq!(each(&club, |it| (it.game().name(White), it.moves())), vec![("Bogdan".into(), "d4".to_string()); 3]);
    assert_eq!(each(&club, |it| it.game().match_half_points(White))[..2], [Some(2); 2]);
}

#[test]
fn a_move_out_of_turn_a_watchers_move_and_a_changed_past_change_nothing() {
    let mut club = Club::seated(None);
    club.play("e4 e5 Nf3");
    let (guest, watcher) = (club.browsers[GUEST].peer, club.browsers[WATCHER].peer);
    let out_of_turn = Doubt::Unvouched(Mismatch::UnknownOwnMove("3. Ba6".into()));
    let other_move = Doubt::Altered(Mismatch::OtherMove { sent: "1... c5".into(), known: "1... e5".into() });
    for (from, side, moves, doubt) in [
        (watcher, Black, "e4 e5 Nf3 Nc6", None),
        (guest, White, "e4 e5 Nf3 Nc6", None),
        (guest, Black, "e4 e5 Nf3 Nc6 Ba6", Some(out_of_turn)),
        (guest, Black, "e4 c5 Nf3 Nc6", Some(other_move)),
    ] {
        let message = message_with(&club, side, moves);
        hand(&mut club, HOST, from, message);
        assert_eq!(
            (club.browsers[HOST].moves(), club.browsers[HOST].table.doubt()),
            ("e4 e5 Nf3".into(), doubt.as_ref())
        );
    }
    for (from, message) in club.log.clone() {
        let from = club.browsers[from].peer;
        hand(&mut club, HOST, from, message);
    }
    assert_eq!(club.browsers[HOST].moves(), "e4 e5 Nf3");
    let message = message_with(&club, Black, "e4 e5 Nf3 Nc6");
    hand(&mut club, HOST, guest, message);
    assert_eq!(club.browsers[HOST].moves(), "e4 e5 Nf3 Nc6");
}

#[test]
fn a_player_whose_game_is_gone_can_vouch_for_the_friends_copy() {
    let mut club = Club::seated(None);
    club.play("e4 e5");
    club.browsers[GUEST] = Browser::new(club.browsers[GUEST].table.seat().clone());
    club.wait(2_000);
    assert_eq!(club.browsers[GUEST].moves(), "");
    club.tell(GUEST, TableEvent::Vouch);
    club.play("Nf3 Nc6");
    assert_eq!(each(&club, Browser::moves), ["e4 e5 Nf3 Nc6"; 3]);
}

#[test]
fn a_relay_sees_no_name_move_or_key() {
    let mut club = Club::seated(Some("5+3"));
    club.play("e4 e5 Nf3 Nc6");
    let seat = club.browsers[HOST].table.seat();
    let mut wire = Wire::new(seat.room(), seat.identity, 1);
    let contains = |whole: &[u8], part: &[u8]| whole.windows(part.len()).any(|window| window == part);
    assert!(club.log.iter().any(|(_, message)| contains(message, b"Annabel")));
    for (second, (_, message)) in (0..).zip(&club.log) {
        let frame = wire.say(message, NOON + second * 1_000).unwrap();
        let event: serde_json::Value = serde_json::from_str(&frame).unwrap();
        let seen = [frame.as_bytes(), &BASE64_STANDARD.decode(event[2]["content"].as_str().unwrap()).unwrap()].concat();
        assert!(
            !message.windows(5).any(|part| contains(&seen, part) && part != [0; 5] && part != [0, 0, 0, 0, part[4]])
        );
        assert!(!contains(&seen, &seat.invitation.code().as_bytes()[2..12]));
    }
}

#[test]
fn an_invitation_is_short_and_no_damage_to_it_passes() {
    let seat = Club::new(Some("5+3"), 1).browsers[HOST].table.seat().clone();
    let code = seat.invitation.code();
    assert!(seat.address().to_string().len() < 110);
    assert_eq!(format!("{code}.").parse(), Ok(seat.invitation));
    for end in 0..code.len() {
        let other = if &code[end..=end] == "A" { "g" } else { "A" };
        for damaged in [code[..end].into(), format!("{}{other}{}", &code[..end], &code[end + 1..])] {
            assert_eq!(damaged.parse::<Invitation>(), Err(BadCode::Damaged));
        }
    }
}

/// One player does anything that the screen lets them, whether or not it fits the moment.
fn act_at_random(club: &mut Club, who: usize) {
    let Some((session, _)) = &club.browsers[who].screen else { return };
    let (game, random) = (session.game(), &mut club.post.random);
    let side = game.own_side().unwrap();
    let moves = game.position().legal_moves();
    let mating = moves.iter().find(|&&mv| game.position().after(mv).outcome().is_some());
    let event = match random.below(100) {
        0 => Event::Decide(side, Choice::Resign),
        1..3 => Event::Decide(side, Choice::AcceptDraw),
        3..9 if game.draw_offer().is_none() => Event::Decide(side, Choice::OfferDraw),
        9..15 => Event::Decide(side, Choice::DeclineDraw),
        15..27 => Event::Decide(side, Choice::AskTakeBack),
        27..45 => Event::Decide(side, Choice::AllowTakeBack),
        45..48 => Event::Decide(side, Choice::RefuseTakeBack),
        48..50 => return club.browsers[who].reload(),
        50..54 => return club.browsers[who].is_offline ^= true,
        54..56 => return club.browsers[who].is_asleep = true,
        56..58 => return club.tell(who, TableEvent::WantRematch),
        _ => mating.or(random.choose(&moves)).map_or(Event::Tick, |&mv| Event::Move(mv)),
    };
    club.browsers[who].is_asleep = false;
    club.act(who, event);
}

#[test]
fn all_end_with_the_same_game_whatever_is_lost_repeated_or_late_and_however_clocks_differ() {
    let mut met = BTreeSet::new();
    for seed in 0..300 {
        let mut club = Club::new([None, Some("0.25+1"), Some("3+0")][seed as usize % 3], seed);
        club.join("Bogdan");
        club.join("Cyril");
        club.post.weather =
            Weather { lost_percent: seed as u32 % 5 * 12, repeated_percent: 20, longest_delay_ms: 3_000 };
        for browser in &mut club.browsers {
            browser.skew = u64::from(club.post.random.below(172_800_000)).wrapping_sub(86_400_000);
        }
        for _ in 0..120 {
            let who = club.post.random.below(3) as usize;
            act_at_random(&mut club, who);
            let wait = club.post.random.below(5) * 200;
            club.wait(wait.into());
            assert!(club.browsers.iter().all(|it| it.table.doubt().is_none()), "seed {seed}: a friend was doubted");
        }
        club.post.weather = Weather::default();
        club.browsers.iter_mut().for_each(|it| (it.is_offline, it.is_asleep) = (false, false));
        club.wait(16_000);
        let games = each(&club, |it| substance(it.game()));
        assert!(games.iter().all(|game| *game == games[0]), "seed {seed}: {games:#?}");
        let game = club.browsers[HOST].game();
        met.extend(game.ending().map(|ending| ending.reason().to_string()));
        met.extend(game.decisions().iter().map(|made| format!("{:?}", made.choice)));
        met.extend((game.own_side() == Some(Black)).then(|| "rematch".into()));
    }
    for wanted in ["resignation", "agreement", "time", "AllowTakeBack", "RefuseTakeBack", "DeclineDraw", "rematch"] {
        assert!(met.contains(wanted), "no history had {wanted}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_message_panics_or_changes_the_moves_so_far(
        noise in prop::collection::vec(any::<u8>(), 0..80),
        changes in prop::collection::vec((any::<usize>(), any::<u8>()), 1..4),
    ) {
        let mut club = Club::new(Some("5+3"), 1);
        club.join("Bogdan");
        club.wait(400);
        club.play("e4 e5");
        let (_, mut message) = club.log.iter().rfind(|(from, _)| *from == GUEST).unwrap().clone();
        for (place, byte) in changes {
            let place = place % message.len();
            message[place] = byte;
        }
        let guest = club.browsers[GUEST].peer;
        hand(&mut club, HOST, guest, noise);
        hand(&mut club, HOST, guest, message);
        prop_assert_eq!(club.browsers[HOST].moves(), "e4 e5");
    }
}
