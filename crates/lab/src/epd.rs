//! Test suites in EPD: positions with the moves to find (`bm`) or to avoid (`am`).

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use outpost_protocol::Limits;
use outpost_rules::{History, Move, Position};

use crate::design::Design;
use crate::support::progress_bar;

#[derive(clap::Args)]
pub struct Options {
    suite: PathBuf,
    /// An engine to test, as in a match; may be repeated
    #[arg(long, default_values = ["small", "large"])]
    player: Vec<String>,
    /// Nodes for each position
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// Milliseconds for each position, in place of a node budget
    #[arg(long, conflicts_with = "nodes")]
    time: Option<u64>,
}

pub struct Record {
    pub position: Position,
    best: Vec<Move>,
    avoid: Vec<Move>,
}

impl Record {
    fn parse(line: &str) -> Result<Record> {
        let mut words = line.split_whitespace().peekable();
        let fen: Vec<&str> = words.by_ref().take(4).map(|field| field.trim_end_matches(';')).collect();
        let position: Position = fen.join(" ").parse()?;
        while words.next_if(|word| word.parse::<u32>().is_ok()).is_some() {}
        // Quoted text may hold semicolons, and never holds moves.
        let operations: String = words.collect::<Vec<_>>().join(" ").split('"').step_by(2).collect();
        let moves = |code: &str| {
            let lists = operations.split(';').filter_map(|operation| operation.trim().strip_prefix(code));
            lists
                .flat_map(|list| list.split([' ', ',']))
                .filter(|san| !san.is_empty())
                .map(|san| position.parse_move(san))
                .collect::<Result<_, _>>()
        };
        Ok(Record { position, best: moves("bm ")?, avoid: moves("am ")? })
    }

    fn is_solved_by(&self, mv: Move) -> bool {
        (self.best.is_empty() || self.best.contains(&mv)) && !self.avoid.contains(&mv)
    }
}

pub fn read(path: &Path) -> Result<Vec<Record>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text = String::from_utf8_lossy(&bytes);
    let lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'));
    lines
        .map(|(line, number)| Record::parse(line).with_context(|| format!("{}, line {number}", path.display())))
        .collect()
}

pub fn run(options: &Options) -> Result<()> {
    let mut suite = read(&options.suite)?;
    suite.retain(|record| !record.best.is_empty() || !record.avoid.is_empty());
    ensure!(!suite.is_empty(), "{} holds no position with a bm or am operation", options.suite.display());
    let limits = options.time.map_or(Limits::nodes(options.nodes), Limits::move_time);
    for name in &options.player {
        let mut engine = Design::parse(name)?.engine();
        let solves = |record: &&Record| {
            engine.new_game();
            engine
                .best_move(&History::new(record.position), &limits)
                .best_move()
                .is_some_and(|mv| record.is_solved_by(mv))
        };
        let solved = progress_bar(0, suite.len() as u64).wrap_iter(suite.iter()).filter(solves).count();
        println!("{name}: {solved} of {} solved, {:.1}%", suite.len(), 100.0 * solved as f64 / suite.len() as f64);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_record_holds_only_legal_moves(operations in "((bm |am |id |0 1 )(Ra8|Kd1|Qh5|\"é;bm x\")?[ ;,\"]{0,2}){0,4}") {
            if let Ok(record) = Record::parse(&format!("6k1/5ppp/8/8/8/8/8/R3K3 w - - {operations}")) {
                prop_assert!(record.best.iter().chain(&record.avoid).all(|&mv| record.position.is_legal(mv)));
            }
        }
    }
}
