//! Holds every bot but the Boss to its play. The browser tests read the record of single moves too.
//!
//! A released bot's rows never change. After adding a bot, `RECORD=1 cargo test -p outpost-engine fingerprint` rewrites
//! the records.

use std::{env, fs};

use outpost_engine::{Service, Uci};
use outpost_protocol::{Bot, Job, Limits, Profile, Reply, Report, Request, RequestId, Rung, Task, Term, TermWeights};
use outpost_rules::{History, Position};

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

/// Bots as a player builds them, with each setting away from the ladder's.
fn built_bots() -> Vec<(String, Bot)> {
    let build = |(nth, term): (u8, Term)| {
        let mut weights = TermWeights::TUNED;
        weights[term] = [0, 200, 45][usize::from(nth % 3)];
        let (error_percent, slip_window) = (20 * nth, 400 - 70 * u16::from(nth));
        let rung = Rung { depth: 1 + nth * 7 / 5, error_percent, slip_window, steady: nth % 2 == 0, weights };
        (format!("built-{nth}"), Bot::Rung(rung))
    };
    (0..).zip(Term::ALL).map(build).collect()
}

/// A name, a start, the plies to play, and the limits.
fn stretches_of_play() -> Vec<(&'static str, Position, usize, Limits)> {
    let (free, mut hurried) = (Limits::default(), Limits::default());
    hurried.move_time_ms = Some(15);
    let at = |fen: &str| fen.parse().unwrap();
    vec![
        ("opening", Position::default(), 10, free.clone()),
        ("chess960", Position::chess960(333).unwrap(), 4, free.clone()),
        ("castling", at("1r2k1r1/ppq2ppp/2nbbn2/3pp3/8/1PN1PN2/PBPPBPPP/R2Q1K1R w HAgb - 0 9"), 4, hurried.clone()),
        ("attack", at("r1b2rk1/pp1nqppp/2n1p3/2ppP3/3P3P/2PB1N2/PP3PP1/R1BQK2R w KQ - 0 11"), 8, hurried.clone()),
        ("race", at("8/1p4k1/8/P1p4p/1p3P2/8/2P3K1/8 w - - 0 45"), 10, free),
        ("mating", at("8/8/8/4k3/8/8/3QK3/8 w - - 30 70"), 8, hurried),
    ]
}

/// Asks as the page does.
fn answer(service: &mut Service, job: Job) -> Report {
    service.receive(Request::Start(RequestId(1), job));
    loop {
        if let Some(Reply::Done(_, report)) = service.run_slice().pop() {
            return report;
        }
    }
}

#[test]
fn bots_play_stretches_of_games_as_they_did_when_released() {
    let mut service = Service::new(|| 0);
    let named = Profile::all().iter().filter(|it| it.bot != Bot::Boss).map(|it| (it.id.to_owned(), it.bot));
    let mut rows = Vec::new();
    for (id, bot) in named.chain(built_bots()) {
        // Its own seed gives each bot other games, and leaves them alone when a bot is added.
        let seed = id.bytes().fold(0u32, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
        for (name, start, plies, limits) in stretches_of_play() {
            let mut game = History::new(start);
            let (mut moves, mut nodes) = (Vec::new(), 0);
            while game.moves().len() < plies && game.outcome().is_none() {
                let task = Task::Move { bot, seed, vary_opening: true };
                let report = answer(&mut service, Job { game: game.clone(), task, limits: limits.clone() });
                let (mv, score) = (report.best_move().unwrap(), report.score().unwrap());
                moves.push(format!("{} {}", mv.uci(start.variant()), score.for_white(game.position().turn())));
                nodes += report.nodes;
                game.play(mv).unwrap();
            }
            rows.push(format!("{id}\t{name}\t{nodes}\t{}", moves.join(" ")));
        }
    }
    hold_to("tests/stretches.tsv", &rows);
}

fn hold_to(path: &str, rows: &[String]) {
    if env::var_os("RECORD").is_some() {
        fs::write(path, rows.join("\n") + "\n").unwrap();
    }
    let record = fs::read_to_string(path).unwrap();
    rows.iter().zip(record.lines()).for_each(|(played, recorded)| assert_eq!(played, recorded));
    assert_eq!(rows.len(), record.lines().count());
}
