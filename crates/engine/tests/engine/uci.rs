use std::collections::HashSet;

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
    assert_eq!(declared.len(), 14);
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
        ("setoption name Network value huge", "small or large"),
        ("setoption name Hash value 0", "Hash takes a number from 1"),
        ("setoption name Ponder value maybe", "true or false"),
        ("setoption name Bot value nobody", "nobody"),
        ("setoption name Colour value red", "Colour"),
        ("go depth", "depth needs a number"),
        ("go movetime soon", "soon"),
        ("go perft 99", "no deeper"),
        ("fly", "fly"),
    ] {
        let output = tell(&mut uci, line);
        assert!(output.len() == 1 && output[0].starts_with("info string ") && output[0].contains(cause), "{output:?}");
    }
    assert_eq!(best_moves(&tell(&mut uci, "go depth 2")), ["a1a8"]);
}

#[test]
fn after_a_refused_position_there_is_no_move_for_the_one_before() {
    for (line, cause) in [
        ("position startpos moves e2e4 e2e4", "move 2 of the list: e2e4 is not legal"),
        ("position fen 8/8 w", "2 ranks"),
        ("position fen 4k3/8/8/8/8/8/8/1R4KR w HB -", "UCI_Chess960"),
        ("position fen nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w KQkq -", "UCI_Chess960"),
        ("position", "startpos"),
    ] {
        let mut uci = Uci::new(ticking);
        let output = tell(&mut uci, &format!("{MATE_IN_ONE}\n{line}"));
        assert!(output.len() == 1 && output[0].starts_with("info string ") && output[0].contains(cause), "{output:?}");
        let refusal = "info string there is no position, as the last one was refused";
        assert_eq!(tell(&mut uci, "eval\nlikely 1500\ngo depth 2"), [refusal, refusal, refusal, "bestmove (none)"]);
        assert_eq!(best_moves(&tell(&mut uci, &format!("{MATE_IN_ONE}\ngo depth 2"))), ["a1a8"]);
    }
}

#[test]
fn an_illegal_move_among_searchmoves_is_named_and_the_rest_are_searched() {
    let output = fresh("go depth 3 searchmoves e2e5 a2a3");
    assert!(output[0].starts_with("info string searchmoves passes over a move: e2e5"), "{output:?}");
    assert_eq!(best_moves(&output), ["a2a3"]);
    assert_eq!(best_moves(&fresh(&format!("{MATE_IN_ONE}\ngo depth 2 searchmoves a1b2"))), ["a1a8"]);
}

#[test]
fn multipv_may_exceed_the_moves() {
    let output = fresh("setoption name MultiPV value 500\ngo depth 2");
    assert!(output[output.len() - 2].contains(" multipv 20 "), "{output:?}");
}

#[test]
fn the_network_is_large_at_first_and_changes_between_searches() {
    let choose = |network: &str| format!("setoption name Network value {network}\ngo depth 9\n");
    let last_infos = |script: &str| -> Vec<String> {
        let output = tell(&mut Uci::new(|| 0), script);
        output.windows(2).filter(|pair| pair[1].starts_with("bestmove")).map(|pair| pair[0].clone()).collect()
    };
    let infos = last_infos(&format!("go depth 9\n{}{}", choose("small"), choose("LARGE")));
    assert!(infos[0] == infos[2] && infos[0] != infos[1], "{infos:?}");
    assert_eq!(last_infos(&choose("small")), infos[1..2]);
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
fn a_search_that_is_cut_short_while_it_solves_an_ending_still_looks_ahead() {
    for (go, interruption) in [("go infinite", "stop"), ("go ponder wtime 600 btime 600", "ponderhit")] {
        // Each thread has its own tables, and these must be unsolved.
        let interrupt = move || {
            let mut uci = Uci::new(ticking);
            uci.receive("position fen 2K2k2/1p6/8/8/8/8/6P1/8 w");
            uci.receive(go);
            let started_ms = ticking();
            while ticking() < started_ms + 700 {
                uci.run_slice();
            }
            tell(&mut uci, interruption)
        };
        let output = std::thread::spawn(interrupt).join().unwrap();
        let depth: u32 = output[output.len() - 2].split(' ').nth(2).unwrap().parse().unwrap();
        assert!(depth > 5 && best_moves(&output) == ["c8b7"], "{go}: {output:?}");
    }
}

#[test]
fn a_win_with_no_known_distance_reports_the_depth_asked_for() {
    let output = tell(&mut Uci::new(|| 0), "position fen 8/8/8/3rk3/8/8/8/Q3K3 b - - 44 100\ngo depth 20");
    let info = &output[output.len() - 2];
    assert!(info.starts_with("info depth 20 ") && info.contains(" score cp -199"), "{info}");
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
fn rights_that_the_board_rules_out_are_dropped() {
    for (given, read) in [
        ("4k3/8/8/8/8/8/PPPP4/4K2R w KQkq -", "4k3/8/8/8/8/8/PPPP4/4K2R w K - 0 1"),
        ("r3k2r/8/8/8/8/8/8/R4RK1 b KQkq -", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 0 1"),
        ("r4rk1/8/8/8/8/8/8/2R3K1 w Qq -", "r4rk1/8/8/8/8/8/8/2R3K1 w - - 0 1"),
        ("r3k2r/8/8/8/8/4K3/8/R6R w KQkq e6", "r3k2r/8/8/8/8/4K3/8/R6R w kq - 0 1"),
    ] {
        assert!(fresh(&format!("position fen {given}\nd")).contains(&format!("Fen: {read}")), "{given}");
    }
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
fn go_takes_fractions_and_passes_over_unknown_words() {
    for go in ["go movetime 33.33", "go wtime 1e2 btime -0.5", "go depth 2.0 quickly", "go searchmoves e2e4 x depth 2"]
    {
        assert_eq!(best_moves(&fresh(go)).len(), 1, "{go}");
    }
    assert_eq!(fresh("go dept 2 depth 1")[0], "info string go ignores \"dept 2\"");
}

#[test]
fn skill_level_climbs_the_ladder_to_the_boss() {
    for (skill, id) in [(0, "rung-01"), (7, "rung-08"), (19, "rung-20"), (20, "boss")] {
        let play = |option: String| {
            let mut uci = Uci::new(|| 0);
            tell(&mut uci, &format!("setoption name Seed value 0\nsetoption name {option}\ngo depth 4"))
        };
        assert_eq!(play(format!("Skill Level value {skill}")), play(format!("Bot value {id}")));
    }
}

#[test]
fn skill_level_with_no_seed_varies_its_games_and_a_named_bot_does_not() {
    let first_moves = |option: &str| {
        let output = fresh(&format!("setoption name {option}{}", "\nucinewgame\ngo".repeat(12)));
        best_moves(&output).into_iter().collect::<HashSet<_>>().len()
    };
    assert!(first_moves("Skill Level value 7") > 2);
    assert_eq!(first_moves("Bot value rung-08"), 1);
}

#[test]
fn the_elo_range_is_the_ladders_and_values_beyond_it_are_still_taken() {
    let [least, most] = [Profile::nearest_rung(0), Profile::BOSS].map(|profile| profile.rating.unwrap().elo);
    assert!(fresh("uci").contains(&format!("option name UCI_Elo type spin default 1500 min {least} max {most}")));
    assert_eq!(fresh("setoption name UCI_Elo value 0\nsetoption name UCI_Elo value 4000"), [""; 0]);
}

#[test]
fn stockfishs_other_options_are_taken_in_silence() {
    for option in ["Contempt value 0", "Use NNUE value true", "Skill Level Maximum Error value 9", "SyzygyPath value"] {
        assert_eq!(fresh(&format!("setoption name {option}")), [""; 0]);
    }
}

#[test]
fn chances_follow_the_score_when_asked_for() {
    let last_info = |position: &str| {
        let output = fresh(&format!("setoption name UCI_ShowWDL value true\n{position}\ngo depth 3"));
        output[output.len() - 2].clone()
    };
    assert!(last_info(MATE_IN_ONE).contains(" score mate 1 wdl 1000 0 0 nodes "));
    assert!(last_info("position fen k7/8/8/8/P7/8/8/K7 w").contains(" score cp 0 wdl 0 1000 0 nodes "));
    assert!(last_info("position fen 4k3/8/8/8/8/8/1B1B1B2/4K3 w").contains(" score cp 0 wdl 0 1000 0 nodes "));
    let info = last_info("position startpos moves e2e4 e7e5 d1h5 g8f6 h5f7");
    let chances: Vec<u32> =
        info.split(" wdl ").nth(1).unwrap().split(' ').map_while(|word| word.parse().ok()).collect();
    assert!(chances.len() == 3 && chances.iter().sum::<u32>() == 1000 && chances[0] > 700, "{info}");
}

#[test]
fn d_and_eval_end_as_wrappers_expect() {
    let output = fresh("position startpos moves e2e4 f7f6 d1h5\nd\neval");
    let [.., fen, key, checkers, evaluation] = &output[..] else { panic!("{output:?}") };
    assert_eq!(output[2], " | r | n | b | q | k | b | n | r | 8");
    assert_eq!(fen, "Fen: rnbqkbnr/ppppp1pp/5p2/7Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2");
    assert!(key.starts_with("Key: ") && key.len() == 21);
    assert_eq!([checkers, evaluation], ["Checkers: h5 ", "Final evaluation: none (in check)"]);
    for turn in ["w", "b"] {
        let output = fresh(&format!("position fen rq2k3/pp6/8/8/8/8/PP6/R3K3 {turn}\neval"));
        assert!(output[0].split_whitespace().nth(2).unwrap().parse::<f64>().unwrap() < -3.0, "{output:?}");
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
    const NUMBER: &str = "(0|1|3|-1|4294967296|99999999999999999999|2\\.5|1e+21|x)";
    let go =
        format!("go( (wtime|btime|winc|movestogo|movetime|depth|nodes|mate) {NUMBER}| infinite| ponder| fast){{0,4}}");
    let option = format!("setoption name (MultiPV|Move Overhead|Seed|Bot|UCI_Chess960) value ({NUMBER}|true|rung-03)");
    let position =
        "position (startpos|fen 7k/8/6K1/8/8/8/8/R7 [wb]( - - [0-9]{1,11})?) moves( [a-h][1278][a-h][1-8]q?)?";
    let patterns =
        [go.as_str(), &option, position, "stop|ponderhit|isready|ucinewgame|uci", "(go |position )?\\PC{0,9}"];
    prop::strategy::Union::new(patterns.map(|pattern| prop::string::string_regex(pattern).unwrap()))
}

/// What a `go` can be told and still get its answer.
fn is_remark(line: &str) -> bool {
    line.contains("go ignores") || line.contains("there is no position")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_accepted_go_gets_one_best_move(lines in prop::collection::vec(any_line(), 1..12)) {
        let (mut uci, mut output, mut accepted) = (Uci::new(ticking), Vec::new(), 0);
        for line in &lines {
            let answer = uci.receive(line);
            let refused = answer.iter().any(|line| line.starts_with("info string") && !is_remark(line));
            accepted += usize::from(line.split_whitespace().next() == Some("go") && !refused);
            output.extend(answer.into_iter().chain(uci.run_slice()));
        }
        output.extend(tell(&mut uci, "quit"));
        prop_assert!(uci.has_quit());
        prop_assert_eq!(best_moves(&output).len(), accepted);
    }
}
