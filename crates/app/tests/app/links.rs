use outpost_app::play::{Challenge, Opponent, Side, Start, TimeControl};
use outpost_app::route::{LinkError, Route};
use outpost_rules::{Color, Position};
use proptest::prelude::*;

use crate::rig::START;

fn challenge(link: &str) -> Challenge {
    let Ok(Route::Play(challenge)) = link.parse() else { panic!("{link} starts no game") };
    challenge
}

#[test]
fn every_parameter_is_optional() {
    let bare = Challenge::against(Some(Opponent::BOSS));
    assert_eq!(challenge("#/play"), bare);
    assert_eq!(
        challenge("#/play?bot=none&color=black&time=10+5&chess960=518"),
        Challenge {
            bot: None,
            side: Some(Side::Black),
            time: "10+5".parse().ok(),
            start: Start::Chess960(Some(518)),
            ..bare
        }
    );
    let terms = challenge("#/play?fen=4k2r/8/8/8/8/8/8/4K3%20b").terms(0);
    assert_eq!(terms.person_and_bot(), Some((Color::Black, Opponent::BOSS)));
}

#[test]
fn chance_reaches_both_colours_and_many_starts() {
    let games: Vec<_> = (0..40).map(|seed| challenge("#/play?color=random&chess960=random").terms(seed)).collect();
    for color in Color::ALL {
        assert!(games.iter().any(|terms| terms.players[color].bot().is_none()));
    }
    assert!(games.iter().filter(|terms| ![games[0].start, Position::default()].contains(&terms.start)).count() > 30);
}

#[test]
fn a_bad_parameter_is_named() {
    let cases = [
        ("play?bot=nobody", "bot"),
        ("play?bot=custom-99-0-0-1-1-1-1-1-1", "bot"),
        ("play?bot=boss&bot=none", "bot"),
        ("play?color=green", "color"),
        ("play?colour=white", "colour"),
        ("play?time=soon", "time"),
        ("play?fen=8/8/8/8/8/8/8/8 w", "fen"),
        ("play?chess960=960", "chess960"),
        (&format!("play?chess960=1&fen={START}"), "chess960"),
        ("play?game=zz", "game"),
        ("brawl?black=", "black"),
        ("sandbox?fen=x", "fen"),
        ("play?embed=yes", "embed"),
        ("play?theme=pink", "theme"),
        ("?board=glass", "board"),
        ("analysis?pieces=x", "pieces"),
        ("analysis?pgn=1.e4 e4", "pgn"),
        ("analysis?pgn=hello", "pgn"),
        (&format!("analysis?fen={START}&pgn=e4"), "pgn"),
        ("analysis?ply=-1", "ply"),
        ("puzzles?theme=luck", "theme"),
        (&format!("puzzles?fen={START}&solution=e4 e5"), "solution"),
        ("mistakes?cause=x", "cause"),
        ("practice", "finding"),
        ("practice?finding=forks&opening=x", "opening"),
        ("practice?finding=repeated_position", "fen"),
        ("guess?color=white", "color"),
        ("endgames?drill=x", "drill"),
        ("explorer?line=e5", "line"),
        ("explorer?since=soon", "since"),
        ("explorer?since=2025&until=2023", "until"),
        ("spar", "name"),
        ("live?time=soon", "time"),
        ("live?relay=https://example.org", "relay"),
        ("live?relay=ws://", "relay"),
        ("live?k=x&color=white", "color"),
        ("nowhere", "nowhere"),
    ];
    for (link, name) in cases {
        let fault = format!("#/{link}").parse::<Route>().unwrap_err();
        let (LinkError::Page(named) | LinkError::Parameter { name: named, .. }) = &fault;
        assert_eq!(named, name, "{link}: {fault}");
    }
}

#[test]
fn links_are_written_as_they_are_read() {
    let links = [
        "#/",
        "#/new",
        "#/levels",
        "#/friend?game=1f",
        "#/live",
        "#/class?lesson=1f",
        "#/class?k=x",
        "#/pair",
        "#/pair?k=x",
        "#/live?time=5+3&color=white&chess960=7&relay=ws%3A%2F%2F127.0.0.1%3A1&relay=ws%3A%2F%2F127.0.0.1%3A2",
        "#/analysis?pgn=1.+e4+%7B%26%7D&ply=1&review=1&color=black",
        "#/library?search=a+b",
        "#/library?reference=Big&down=whiteelo",
        "#/library?up=date",
        "#/library?search=a&show=lost&order=oldest",
        "#/library?collection=Cup&fen=k7%2F8%2F1K6%2F8%2F8%2F8%2F8%2F7R+w+-+-+0+1",
        "#/library?search=elo%3E2600&player=Bo&color=black&since=2025&speed=blitz",
        "#/opponent?name=Bo&since=2025&speed=rapid",
        "#/explorer",
        "#/explorer?line=e4+c5&player=Bo&color=black&games=own&since=2025&until=2026-03-09&speed=blitz",
        "#/opponent?name=Bo",
        "#/spar?name=Bo&color=black",
        "#/repertoire?id=1f",
        "#/mistakes?cause=fork",
        "#/mistakes?phase=endgame",
        "#/puzzles?theme=pin",
        "#/practice?finding=hasty_moves",
        "#/practice?finding=opening_results&opening=French+Defense&color=black",
        "#/daily",
        "#/run",
        "#/cycles?set=1f",
        "#/guess?game=1f&color=black",
        "#/puzzles?fen=k7%2F8%2F1K6%2F8%2F8%2F8%2F8%2F7R+w+-+-+0+1&solution=Rh8%23",
        "#/endgames?drill=lucena",
        "#/play?game=1f",
        "#/play?bot=custom-2-30-150-1-2-3-4-5-250&color=random&time=0.5+1&chess960=random",
        "#/brawl?white=boss&black=flashlight",
        "#/sandbox?fen=8%2F8%2F8%2F8%2F8%2F8%2F8%2F8+w+-+-+0+1",
    ];
    for link in links {
        assert_eq!(link.parse::<Route>().unwrap().to_string(), link);
    }
}

proptest! {
    #![proptest_config(crate::rig::seeded())]

    #[test]
    fn a_link_that_reads_survives_being_written(
        link in "#/(play|brawl|sandbox|analysis|puzzles|mistakes|endgames|library|explorer|spar|openings|\\PC{0,3})\\?((bot|color|time|fen|chess960|game|white|pgn|ply|review|embed|theme|cause|drill|search|solution|line|player|mine|collection|since|name)=(1|e4 e5|pin|rook|k7/8/1K6/8/8/8/8/7R w|boss|none|random|custom(-[0-9]{1,2}){9}|[0-9.+]{1,5}|\\PC{0,6})&){0,2}"
    ) {
        if let Ok(route) = link.parse::<Route>() {
            prop_assert_eq!(route.to_string().parse(), Ok(route));
        }
    }

    #[test]
    fn a_time_control_is_read_or_quoted(text in "[0-9e.+ -]{0,8}|\\PC{0,8}") {
        match text.parse::<TimeControl>() {
            Ok(time) => prop_assert!((3_000..=36_000_000).contains(&time.base_ms())),
            Err(fault) => {
                let (fault, quoted) = (format!("{fault:?}"), format!("{text:?}"));
                prop_assert!(fault.contains(&quoted));
            }
        }
    }
}
