use outpost_engine::{Uci, bot_move};
use outpost_protocol::{Limits, Profile};
use outpost_rules::{History, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::ticking;

const MATE_IN_ONE: &str = "position fen 7k/8/6K1/8/8/8/8/R7 w - -";

/// Sends all the lines at once, and then works for as long as there is work.
fn tell(uci: &mut Uci, script: &str) -> Vec<String> {
    let mut output: Vec<_> = script.lines().flat_map(|line| uci.receive(line)).collect();
    while uci.is_busy() {
        output.extend(uci.run_slice());
    }
    output
}

fn fresh(script: &str) -> Vec<String> {
    tell(&mut Uci::new(ticking), script)
}

fn best_moves(output: &[String]) -> Vec<&str> {
    output.iter().filter_map(|line| line.strip_prefix("bestmove ")?.split(' ').next()).collect()
}

#[test]
fn every_declared_option_takes_its_default() {
    let declared: Vec<_> = fresh("uci").into_iter().filter(|line| line.starts_with("option ")).collect();
    assert_eq!(declared.len(), 11);
    for line in declared {
        let (name, kind) = line["option ".len()..].split_once(" type ").unwrap();
        let value = kind.split(' ').nth(2).map_or(String::new(), |default| format!("value {default}"));
        assert_eq!(fresh(&format!("setoption {name} {value}")), [""; 0]);
    }
}

#[test]
fn a_bad_line_names_its_cause_and_changes_nothing() {
    let mut uci = Uci::new(ticking);
    tell(&mut uci, MATE_IN_ONE);
    for (line, cause) in [
        ("position startpos moves e2e4 e2e4", "move 2 of the list: e2e4 is not legal"),
        ("position fen 8/8 w", "2 ranks"),
        ("position fen 4k3/8/8/8/8/8/8/1R4KR w HB -", "UCI_Chess960"),
        ("position", "startpos"),
        ("setoption name Hash value 0", "Hash takes a number from 1"),
        ("setoption name Ponder value maybe", "true or false"),
        ("setoption name Bot value nobody", "nobody"),
        ("setoption name Colour value red", "Colour"),
        ("go depth", "depth needs a number"),
        ("go movetime soon", "soon"),
        ("go searchmoves a1b2", "a1b2"),
        ("go perft 99", "no deeper"),
        ("fly", "fly"),
    ] {
        let output = tell(&mut uci, line);
        assert!(output.len() == 1 && output[0].starts_with("info string ") && output[0].contains(cause), "{output:?}");
    }
    assert_eq!(best_moves(&tell(&mut uci, "go depth 2")), ["a1a8"]);
}

#[test]
fn an_ended_search_waits_idle_for_stop_or_ponderhit() {
    for (go, release) in [("go infinite", "stop"), ("go ponder depth 3", "ponderhit"), ("go ponder depth 3", "stop")] {
        let mut uci = Uci::new(ticking);
        assert_eq!(best_moves(&tell(&mut uci, &format!("{MATE_IN_ONE}\n{go} depth 5"))), [""; 0]);
        assert_eq!(best_moves(&uci.receive(release)), ["a1a8"]);
        assert_eq!(uci.receive(release), [""; 0]);
    }
}

#[test]
fn time_cannot_run_out_while_pondering() {
    let mut uci = Uci::new(ticking);
    uci.receive("go ponder movetime 5");
    assert_eq!(best_moves(&(0..10).flat_map(|_| uci.run_slice()).collect::<Vec<_>>()), [""; 0]);
    assert!(uci.is_busy());
    assert_eq!(best_moves(&tell(&mut uci, "ponderhit")).len(), 1);
}

#[test]
fn commands_during_a_search_apply_to_the_next() {
    let mut uci = Uci::new(ticking);
    uci.receive("go nodes 50000 searchmoves a2a3");
    uci.run_slice();
    let output = tell(&mut uci, &format!("isready\nsetoption name Hash value 1\nucinewgame\n{MATE_IN_ONE}\ngo mate 1"));
    assert_eq!((output[0].as_str(), best_moves(&output)), ("readyok", vec!["a2a3", "a1a8"]));
}

#[test]
fn an_empty_or_negative_clock_moves_at_once_with_score_and_nodes() {
    for go in ["go wtime -50 btime 9000 winc 1000", "go wtime 0", "go btime 0", "go movetime 0", "go depth 0"] {
        let output = fresh(go);
        assert!(output.len() == 2 && output[0].starts_with("info depth 1 "), "{output:?}");
        assert!(output[0].contains(" score cp ") && output[0].contains(" nodes "));
    }
}

#[test]
fn with_no_legal_move_there_is_no_best_move() {
    let output = fresh(&format!("{MATE_IN_ONE} moves a1a8\ngo infinite\nstop"));
    assert_eq!(output, ["info depth 0 score mate 0 nodes 0", "bestmove (none)"]);
}

#[test]
fn multipv_ends_with_every_line() {
    let output = fresh("setoption name multipv value 3\ngo depth 4");
    for (line, rank) in output[output.len() - 4..].iter().zip(1..=3) {
        assert!(line.starts_with("info depth 4 ") && line.contains(&format!(" multipv {rank} ")), "{line}");
    }
}

#[test]
fn castling_is_written_as_the_variant_asks() {
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo depth 1 searchmoves e1g1";
    let script = format!("{castle}\nsetoption name UCI_Chess960 value true\n{castle}");
    assert_eq!(best_moves(&fresh(&script)), ["e1g1", "e1h1"]);
}

#[test]
fn bot_elo_and_seed_choose_the_player() {
    let weakest = Profile::nearest_rung(0);
    let mut uci = Uci::new(ticking);
    for (options, bot) in [
        ("setoption name Bot value warm-up", Profile::find("warm-up").unwrap().bot),
        ("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 0", weakest.bot),
    ] {
        for seed in 0..8 {
            let output = tell(&mut uci, &format!("{options}\nsetoption name Seed value {seed}\ngo depth 3"));
            let expected = bot_move(bot, &History::default(), seed, &Limits::depth(3)).best_move().unwrap();
            assert_eq!(best_moves(&output), [expected.uci(Variant::Standard)]);
        }
    }
}

#[test]
fn perft_counts_and_can_be_stopped() {
    assert_eq!(fresh("go perft 6").last().unwrap(), "Nodes searched: 119060324");
    let mut uci = Uci::new(ticking);
    uci.receive("go perft 12");
    uci.run_slice();
    assert!(uci.is_busy());
    assert_eq!(tell(&mut uci, "stop"), [""; 0]);
}

fn any_line() -> impl Strategy<Value = String> {
    const NUMBER: &str = "(0|1|3|-1|4294967296|99999999999999999999|x)";
    let go = format!("go( (wtime|btime|winc|movestogo|movetime|depth|nodes|mate) {NUMBER}| infinite| ponder){{0,4}}");
    let option = format!("setoption name (MultiPV|Move Overhead|Seed|Bot|UCI_Chess960) value ({NUMBER}|true|rung-03)");
    let position =
        "position (startpos|fen 7k/8/6K1/8/8/8/8/R7 [wb]( - - [0-9]{1,11})?) moves( [a-h][1278][a-h][1-8]q?)?";
    let patterns =
        [go.as_str(), &option, position, "stop|ponderhit|isready|ucinewgame|uci", "(go |position )?\\PC{0,9}"];
    prop::strategy::Union::new(patterns.map(|pattern| prop::string::string_regex(pattern).unwrap()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_accepted_go_gets_one_best_move(lines in prop::collection::vec(any_line(), 1..12)) {
        let (mut uci, mut output, mut accepted) = (Uci::new(ticking), Vec::new(), 0);
        for line in &lines {
            let answer = uci.receive(line);
            let refused = answer.iter().any(|line| line.starts_with("info string"));
            accepted += usize::from(line.split_whitespace().next() == Some("go") && !refused);
            output.extend(answer.into_iter().chain(uci.run_slice()));
        }
        output.extend(tell(&mut uci, "quit"));
        prop_assert!(uci.has_quit());
        prop_assert_eq!(best_moves(&output).len(), accepted);
    }
}
