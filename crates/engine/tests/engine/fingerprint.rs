//! Holds every generation, and every bot but the Boss, to its play. The browser tests read the same records.
//!
//! A bot whose play is meant to change must be rated again. `RECORD=1 cargo test -p outpost-engine fingerprint` then
//! rewrites the records.

use std::{env, fs};

use outpost_engine::{Engine, Generation, Uci};
use outpost_protocol::{Bot, Limits, Profile};
use outpost_rules::{History, Variant};

const GENERATION_DEPTH: u32 = 11;
const POSITIONS: [&str; 6] = [
    "startpos",
    "startpos moves e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6",
    "fen r2q1rk1/3nbppp/p2pbn2/1p2p3/4P1P1/1NN1BP2/PPPQ3P/2KR1B1R w - - 0 12",
    "fen 2r2rk1/1b2qppp/p3pn2/1p6/3P4/1BN1Q3/PP3PPP/3RR1K1 b - - 0 19",
    "fen 8/5pk1/r5p1/P6p/7P/6P1/5PK1/R7 w - - 0 42",
    "fen 8/8/8/3k4/8/8/8/R6K w - - 0 60",
];
/// Seeds for each position. A rung that seldom errs needs several for an error to be among them.
const SEEDS: usize = 3;

/// The move, the score and the nodes.
fn play(uci: &mut Uci, bot: &str, seed: usize, position: &str) -> String {
    let script = format!("setoption name Bot value {bot}\nsetoption name Seed value {seed}\nposition {position}\ngo");
    let mut output: Vec<_> = script.lines().flat_map(|line| uci.receive(line)).collect();
    while uci.is_busy() {
        output.extend(uci.run_slice());
    }
    let [.., info, best] = &output[..] else { panic!("{output:?}") };
    let verdict = &info[info.find("score ").unwrap()..info.find(" nps ").unwrap()];
    format!("{} {verdict}", best.split(' ').nth(1).unwrap())
}

#[test]
fn bots_play_as_they_did_when_rated() {
    let mut uci = Uci::new(|| 0);
    let mut rows = Vec::new();
    for Profile { id, bot, .. } in Profile::all().iter().filter(|profile| profile.bot != Bot::Boss) {
        // The settings are part of the record, as a few positions cannot show every change in an error rate.
        rows.push(format!("# {id}: {bot:?}"));
        for (seed, position) in POSITIONS.iter().cycle().take(SEEDS * POSITIONS.len()).enumerate() {
            rows.push(format!("{id}\t{seed}\t{}\t{position}", play(&mut uci, id, seed, position)));
        }
    }
    hold_to("tests/fingerprints.tsv", &rows);
}

#[test]
fn generations_search_as_they_did_when_released() {
    let mut rows = Vec::new();
    for name in Generation::names() {
        for fen in POSITIONS.iter().filter_map(|position| position.strip_prefix("fen ")) {
            let mut engine = Engine::new(Generation::named(name).unwrap(), || 0);
            let report = engine.best_move(&History::new(fen.parse().unwrap()), &Limits::depth(GENERATION_DEPTH));
            let (mv, score) = (report.best_move().unwrap().uci(Variant::Standard), report.score().unwrap());
            rows.push(format!("{name}\t{GENERATION_DEPTH}\t{mv} {score:?} {}\t{fen}", report.nodes));
        }
    }
    hold_to("tests/generations.tsv", &rows);
}

fn hold_to(path: &str, rows: &[String]) {
    if env::var_os("RECORD").is_some() {
        fs::write(path, rows.join("\n") + "\n").unwrap();
    }
    let record = fs::read_to_string(path).unwrap();
    rows.iter().zip(record.lines()).for_each(|(played, recorded)| assert_eq!(played, recorded));
    assert_eq!(rows.len(), record.lines().count());
}
