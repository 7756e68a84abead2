use std::io::Write;

use serde_json::Value;

use crate::{finish, run, start};

#[test]
fn perft_counts_each_move_and_ends_with_the_total() {
    run(&["perft", "3"], "").shows(&["e2e4: 600", "Nodes searched: 8902\n"]);
    run(&["perft", "1", "--fen", "4k3/8/8/8/8/8/8/1R4KR w HB -"], "").shows(&["g1b1: 1"]);
    assert_eq!(run(&["perft", "0"], "").last_line(), "Nodes searched: 1");
}

#[test]
fn bench_ends_with_the_sum_of_its_nodes() {
    let bench = run(&["bench"], "");
    let nodes: u64 = bench.out.lines().filter_map(|line| line.split_once(": ")?.1.parse::<u64>().ok()).sum();
    assert!(nodes > 0 && bench.last_line().starts_with(&format!("{nodes} nodes ")), "{}", bench.out);
    assert!(bench.last_line().ends_with(" nps"));
}

#[test]
fn bots_are_listed_weakest_first() {
    let bots: Vec<Value> = serde_json::from_str(&run(&["bots", "--json"], "").out).unwrap();
    assert!(
        bots.iter().all(|bot| ["id", "name", "rating", "margin", "ladder"].iter().all(|key| bot.get(key).is_some()))
    );
    assert!(bots.iter().filter_map(|bot| bot["rating"].as_i64()).is_sorted());
    assert_eq!(bots.last().unwrap()["id"], "boss");
    run(&["bots"], "").shows(&bots.iter().map(|bot| bot["name"].as_str().unwrap()).collect::<Vec<_>>());
}

#[test]
fn describe_prints_json_even_for_an_impossible_board() {
    let legal: Value = serde_json::from_str(&run(&["describe", "4k3/8/8/8/8/8/8/R3K3 w - -"], "").out).unwrap();
    assert!((legal["white"]["material"].as_f64().unwrap() - 5.0 / 103.0).abs() < 1e-12);
    assert_eq!(legal["black"]["material"], 0.0);

    let kingless = run(&["describe", "8/8/8/8/8/8/8/Q7 w - -"], "");
    assert!(serde_json::from_str::<Value>(&kingless.out).is_ok() && kingless.errors.contains("king"));
    assert_eq!(kingless.status, Some(1));
}

#[test]
fn faulty_input_exits_with_1_and_a_wrong_call_with_2() {
    for (arguments, status, cause) in [
        (&["perft", "1", "--fen", "8/8 w"][..], 1, "2 ranks"),
        (&["describe", "nonsense"], 1, "bad FEN"),
        (&["play", "--fen", "8/8/8/8/8/8/8/8 w - -"], 1, "king"),
        (&["perft", "99"], 2, "99"),
        (&["perft"], 2, "DEPTH"),
        (&["dance"], 2, "dance"),
        (&["play", "--bot", "nobody"], 2, "nobody"),
        (&["play", "--time", "soon"], 2, "soon"),
        (&["play", "--color", "red"], 2, "red"),
        (&["play", "--chess960", "960"], 2, "959"),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.out.as_str()), (Some(status), ""), "{arguments:?}");
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    for arguments in [&["uci"][..], &["play"], &["bench"], &["perft", "6"]] {
        let mut child = start(arguments);
        drop(child.stdout.take());
        // The program may already have noticed, and gone.
        let _ = child.stdin.as_mut().unwrap().write_all(b"uci\n");
        finish(child).shows(&[]);
    }
}

#[test]
fn a_review_gives_each_errors_cause_motifs_and_line() {
    let review = run(&["review", "-", "--json"], "[FEN \"r3k3/7p/8/1N6/8/8/P7/4K3 b - - 0 1\"]\n\n1... h6 *");
    let error = &serde_json::from_str::<Value>(&review.out).unwrap()["moves"][0];
    assert_eq!((&error["cause"], &error["motifs"][0]), (&"ignoredThreat".into(), &"fork".into()), "{error}");
    assert_eq!(error["line"].as_array().unwrap()[..2], ["h6", "Nc7+"]);
}

#[test]
fn insights_take_the_latest_games_by_their_dates() {
    let game = |date: &str, rating: u32| {
        format!("[White \"Ann\"]\n[Date \"{date}\"]\n[WhiteElo \"{rating}\"]\n\n1. e4 1-0\n\n")
    };
    let file = game("02.01.2026 9:30", 1800) + &game("30.12.2020", 1000).repeat(100);
    let insights = |more: &[&str]| -> Value {
        let arguments = [&["insights", "-", "--player", "ann", "--json"], more].concat();
        serde_json::from_str(&run(&arguments, &file).out).unwrap()
    };
    assert_eq!(insights(&["--games", "1"])["rating"], 1800);
    assert_eq!(insights(&[])["games"], 100);
}

#[test]
fn what_a_terminal_would_obey_is_shown_as_text() {
    let commands = ['\u{7}', '\u{8}', '\u{9b}', '\u{202e}'];
    let odd = String::from_iter(commands);
    let file = format!("[White \"a{odd}b\"]\n\n1. e4 {{c{odd}d}} *\n\n[Variant \"e{odd}f\"]\n\n1. d4 *\n");
    for arguments in [&["pgn", "-"][..], &["pgn", "-", "--json"], &["review", "-"], &["review", "-", "--json"]] {
        let ran = run(arguments, &file);
        assert!(!ran.out.contains(commands) && !ran.errors.contains(commands), "{arguments:?}: {:?}", ran.out);
        assert!(ran.errors.contains("e<U+0007><U+0008><U+009B><U+202E>f"), "{}", ran.errors);
    }
    let summary: Value = serde_json::from_str(run(&["pgn", "-", "--json"], &file).out.lines().next().unwrap()).unwrap();
    assert_eq!(summary["tags"]["White"], format!("a{odd}b"));
}

#[test]
fn insights_name_the_games_by_their_place_in_the_file() {
    let game = |white: &str, day: u32| {
        let tags = format!("[White \"{white}\"]\n[Date \"2026.01.{day:02}\"]\n[Result \"0-1\"]\n[TimeControl \"180\"]");
        format!("{tags}\n\n1. e4 {{[%clk 0:00:03]}} 0-1\n\n")
    };
    let file = game("Bo", 1) + &(2..14).map(|day| game("Ann", day)).collect::<String>();
    let insights: Value =
        serde_json::from_str(&run(&["insights", "-", "--player", "ann", "--json"], &file).out).unwrap();
    let first = &insights["findings"][0];
    assert_eq!((&insights["games"], &first["id"]), (&12.into(), &"time_trouble".into()), "{insights}");
    assert!(first["examples"].as_array().unwrap().iter().all(|example| example["game"] != 1 && example["ply"] == 1));
    run(&["insights", "-", "--player", "Bo"], &file).shows(&["Too few games"]);
    let stranger = run(&["insights", "-", "--player", "Cy"], &file);
    assert!(stranger.status == Some(1) && stranger.errors.contains("“Cy” plays in no game"));
}
