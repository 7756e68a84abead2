//! Finds puzzles in games between rungs: after an error, one move wins and no other comes close.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use outpost_engine::{Engine, Generation, bot_move};
use outpost_protocol::{Bot, Limits, Line, LineCount, Profile, Score};
use outpost_rules::{History, Move, Position, Random};
use outpost_tutor::{Puzzle, Tactic, winning_chance};

use crate::data::wander;
use crate::support::{clock, progress_bar};

/// Most positions fail a cheap search, so the dear one is spent on few.
const SCREEN_NODES: u64 = 1_000;
const DRAFT_NODES: u64 = 5_000;
/// In points of winning chance: the solution's lead over the next move, and what it must reach.
const LEAST_GAP: f64 = 35.0;
const WINNING: f64 = 76.0;
const MOST_PLIES: usize = 12;
/// The most that each theme may take of the file, in percent. Weak play would fill it with these.
const QUOTAS: [(&str, usize); 4] = [("mateIn1", 8), ("oneMove", 14), ("hangingPiece", 16), ("mateIn2", 16)];

#[derive(clap::Args)]
pub struct Options {
    /// The puzzle file; a run that was stopped carries on from its end
    file: PathBuf,
    /// Stop when the file holds this many puzzles
    #[arg(long)]
    count: usize,
    /// Nodes to verify each move of a solution
    #[arg(long, default_value_t = 60_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

struct Miner {
    engine: Engine,
    puzzles: Vec<Puzzle>,
    /// Every position of every puzzle, so that none is the tail of another.
    used: HashSet<u64>,
    nodes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let puzzles = if options.file.exists() { super::read(&options.file)? } else { Vec::new() };
    let used = puzzles.iter().flat_map(|puzzle| hashes(&puzzle.line())).collect();
    let mut random = Random::new(u64::from(options.seed) << 40 ^ puzzles.len() as u64);
    let bar = progress_bar(puzzles.len() as u64, options.count as u64);
    let mut miner = Miner { engine: Engine::new(Generation::newest(), clock), puzzles, used, nodes: options.nodes };
    while miner.puzzles.len() < options.count {
        let before = miner.puzzles.len();
        miner.mine_game(&mut random)?;
        miner.puzzles.truncate(options.count);
        if miner.puzzles.len() > before {
            super::write(&options.file, &miner.puzzles)?;
        }
        bar.set_position(miner.puzzles.len() as u64);
    }
    bar.finish();
    Ok(())
}

/// The key ignores castling and en passant rights, which a solver cannot see.
fn hashes(line: &History) -> Vec<u64> {
    let placement = |position: &Position| {
        position
            .board()
            .iter()
            .fold(0, |key, (square, piece)| key ^ Random::new((square.index() * 12 + piece.index()) as u64).bits())
    };
    line.positions().iter().map(placement).collect()
}

impl Miner {
    /// A losing move is tried as a puzzle and then taken back, so that the game stays level and yields many.
    fn mine_game(&mut self, random: &mut Random) -> Result<()> {
        let is_quick = |bot: &Bot| matches!(bot, Bot::Rung(rung) if rung.depth <= 2 && rung.slip_window <= 250);
        let bots: Vec<_> = Profile::all().iter().map(|profile| profile.bot).filter(is_quick).collect();
        let bot = *random.choose(&bots).context("the ladder has no quick rung")?;
        let mut game = History::new(wander(Position::default(), 2 + random.below(3), random));
        // Endings would otherwise make up most of the file.
        let fewest_pieces = 6 + random.below(16);
        let mut sound = self.screen(&game);
        while game.outcome().is_none()
            && game.position().board().occupied().count() > fewest_pieces
            && game.position().quiet_plies() < 20
        {
            let Some(best) = sound.take().filter(|best| (winning_chance(best.score) - 50.0).abs() < 38.0) else {
                break;
            };
            let Some(mv) = bot_move(bot, &game, random.bits() as u32, &Limits::default()).best_move() else { break };
            let mut line = History::new(*game.position());
            line.play(mv)?;
            sound = self.screen(&line);
            let reply = sound.as_ref().filter(|_| mv != best.moves[0]);
            let chance = reply.map_or(0.0, |reply| winning_chance(reply.score));
            let is_plain_capture = reply.is_some_and(|reply| line.position().exchange_gains(reply.moves[0], 200));
            if chance >= WINNING && (!is_plain_capture || random.chance(15)) {
                self.try_puzzle(line);
            }
            if chance > 68.0 {
                game.play(best.moves[0])?;
                sound = self.screen(&game);
            } else {
                game.play(mv)?;
            }
        }
        Ok(())
    }

    fn screen(&mut self, game: &History) -> Option<Line> {
        self.engine.best_move(game, &Limits::nodes(SCREEN_NODES)).lines.into_iter().next()
    }

    fn try_puzzle(&mut self, mut line: History) -> Option<()> {
        while let Some(best) = self.only_move(&line, DRAFT_NODES).filter(|_| line.moves().len() < MOST_PLIES) {
            best.moves.iter().take(2).try_for_each(|&mv| line.play(mv)).ok()?;
            if best.moves.len() < 2 {
                break;
            }
        }
        // A solution ends on the solver's move that mates, captures or promotes.
        let pays = |(before, mv): (&Position, Move)| before.victim(mv).is_some() || mv.promotion().is_some();
        let mates = |line: &History| line.outcome().is_some_and(|outcome| outcome.winner().is_some());
        while line.moves().len() % 2 == 1 || !(mates(&line) || pays(line.steps().next_back()?)) {
            line.undo()?;
        }
        let puzzle = Puzzle::new(format!("o{}", self.puzzles.len() + 1), &line, 0).ok()?;
        let solution = puzzle.solution();
        let tactic = Tactic::find(solution.start(), solution.moves(), puzzle.just_lost())?;
        let is_over_quota = |&(theme, percent): &(&str, usize)| {
            let count = || self.puzzles.iter().filter(|other| other.has_theme(theme)).count();
            puzzle.has_theme(theme) && 100 * count() > percent * self.puzzles.len()
        };
        let is_new = hashes(&line).iter().all(|hash| !self.used.contains(hash));
        let is_worthwhile = tactic.gain().is_none_or(|gain| gain >= 2) && solution.start().count_moves() > 1;
        if is_new && is_worthwhile && !QUOTAS.iter().any(is_over_quota) && self.verify(&solution) {
            self.used.extend(hashes(&line));
            self.puzzles.push(puzzle);
        }
        Some(())
    }

    fn verify(&mut self, solution: &History) -> bool {
        solution.steps().step_by(2).all(|(before, mv)| {
            let mates = before.after(mv).outcome().is_some_and(|outcome| outcome.winner().is_some());
            mates || self.only_move(&History::new(*before), self.nodes).is_some_and(|best| best.moves[0] == mv)
        })
    }

    /// The best line, if it wins and no other first move comes close. Any mate in one will do.
    fn only_move(&mut self, game: &History, nodes: u64) -> Option<Line> {
        let mut lines = self.engine.analyse(game, LineCount::Best(2), &Limits::nodes(nodes)).lines.into_iter();
        let (best, second) = (lines.next()?, lines.next().map_or(0.0, |line| winning_chance(line.score)));
        let chance = winning_chance(best.score);
        (best.score == Score::Mate(1) || chance >= WINNING && chance - second >= LEAST_GAP).then_some(best)
    }
}
