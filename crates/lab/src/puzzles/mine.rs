//! Finds puzzles in games between bots that play like people: after an error, one move wins and no other comes close.

use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use outpost_engine::{Engine, Network, bot_move};
use outpost_protocol::{Bot, Limits, Line};
use outpost_rules::{History, Move, Position, Random};
use outpost_tutor::{Puzzle, Tactic, winning_chance};

use super::difficulty;
use super::soundness::Standard;
use super::trees::Forest;
use crate::support::{clock, progress_bar};

/// Most positions fail a cheap search, so each dearer one is spent on fewer. A rough score gets more leeway.
const SCREEN_NODES: u64 = 700;
const GLANCE: Standard = Standard { nodes: 700, winning: 68.0, least_gap: 20.0 };
const DRAFT: Standard = Standard { nodes: 4_000, winning: 73.0, least_gap: 29.0 };
/// Its nodes are an option.
const FINAL: Standard = Standard { nodes: 0, winning: 75.0, least_gap: 32.0 };
/// In points of winning chance: where a move is worth trying as an error, what the side must have had before it, and
/// how far from level a game may go.
const LOSING: f64 = 30.0;
const LEAST_STANDING: f64 = 38.0;
const MOST_LEAD: f64 = 40.0;
const PLAIN_CAPTURES_PERCENT: u32 = 10;
const SAVE_EVERY: usize = 25;
const MOST_PLIES: usize = 12;
/// The most that each theme may take of the file, in percent. Weak play would fill it with these.
const QUOTAS: [(&str, usize); 4] = [("mateIn1", 10), ("oneMove", 16), ("hangingPiece", 16), ("mateIn2", 16)];
/// The ratings of the bots that play, in hundreds.
const PLAYERS: Range<u32> = 8..22;
const BAND_WIDTH: u16 = 200;

#[derive(clap::Args)]
pub struct Options {
    /// The puzzle file; a run that was stopped carries on from its end
    file: PathBuf,
    /// The fit that `rate --save` wrote
    #[arg(long)]
    rater: PathBuf,
    /// Stop when the file holds this many puzzles
    #[arg(long)]
    count: usize,
    /// Pass over a puzzle if the file holds this many in its 200 points of rating
    #[arg(long, default_value_t = 900)]
    most_in_band: usize,
    /// Nodes to verify each move of a solution
    #[arg(long, default_value_t = 60_000)]
    nodes: u64,
    /// For hard puzzles: pass over one if people rated 1500 find its first move more often than this
    #[arg(long)]
    found_percent: Option<f64>,
    /// For hard puzzles: how many of the moves that look safe to the bot are searched more deeply
    #[arg(long, default_value_t = 0)]
    screened_percent: u32,
    /// The least number in a new id; people's progress is kept by id, so a dropped puzzle's must not come back
    #[arg(long, default_value_t = 1)]
    first_id: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// What all the miners have found.
struct Collection {
    puzzles: Vec<Puzzle>,
    /// Every position of every puzzle, so that none is the tail of another.
    used: HashSet<u64>,
}

struct Miner<'a> {
    options: &'a Options,
    rater: &'a Forest,
    collection: &'a Mutex<Collection>,
    engine: Engine,
    /// In the present game.
    answers_tried: HashSet<u16>,
}

pub fn run(options: &Options) -> Result<()> {
    let rater = difficulty::read_rater(&options.rater)?;
    let puzzles = if options.file.exists() { super::read(&options.file)? } else { Vec::new() };
    let used = puzzles.iter().flat_map(|puzzle| hashes(&puzzle.line())).collect();
    let seed = u64::from(options.seed) << 40 ^ puzzles.len() as u64;
    let bar = progress_bar(puzzles.len() as u64, options.count as u64);
    let collection = Mutex::new(Collection { puzzles, used });
    let results = rayon::broadcast(|thread| {
        let mut random = Random::new(seed ^ (thread.index() as u64) << 28);
        let engine = Engine::new(Network::small(), clock);
        let mut miner =
            Miner { options, rater: &rater, collection: &collection, engine, answers_tried: HashSet::new() };
        while miner.collection().puzzles.len() < options.count {
            miner.mine_game(&mut random)?;
            bar.set_position(miner.collection().puzzles.len() as u64);
        }
        Ok(())
    });
    bar.finish();
    results.into_iter().collect()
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

impl Collection {
    fn wants(&self, puzzle: &Puzzle) -> bool {
        let is_over_quota = |&(theme, percent): &(&str, usize)| {
            let count = || self.puzzles.iter().filter(|other| other.has_theme(theme)).count();
            puzzle.has_theme(theme) && 100 * count() > percent * self.puzzles.len()
        };
        hashes(&puzzle.line()).iter().all(|hash| !self.used.contains(hash)) && !QUOTAS.iter().any(is_over_quota)
    }

    fn count_in_band(&self, rating: u16) -> usize {
        self.puzzles.iter().filter(|other| other.rating / BAND_WIDTH == rating / BAND_WIDTH).count()
    }

    fn add(&mut self, mut puzzle: Puzzle, first_id: u32) {
        let numbers = self.puzzles.iter().filter_map(|other| other.id.strip_prefix('o')?.parse::<u32>().ok());
        puzzle.id = format!("o{}", first_id.max(numbers.max().unwrap_or(0) + 1));
        self.used.extend(hashes(&puzzle.line()));
        self.puzzles.push(puzzle);
    }
}

impl<'a> Miner<'a> {
    fn collection(&self) -> MutexGuard<'a, Collection> {
        self.collection.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A losing move is taken back, so that the game stays level and yields many.
    fn mine_game(&mut self, random: &mut Random) -> Result<()> {
        let bot = Bot::Human(100 * (PLAYERS.start + random.below(PLAYERS.len() as u32)) as u16);
        let mut game = History::default();
        // Endings would otherwise make up most of the file.
        let fewest_pieces = 6 + random.below(12);
        self.answers_tried.clear();
        while game.outcome().is_none()
            && game.position().board().occupied().count() > fewest_pieces
            && game.position().quiet_plies() < 20
        {
            let lines = bot_move(bot, &game, random.bits() as u32, &Limits::default()).lines;
            let Some(best) = lines.iter().max_by_key(|line| line.score) else { break };
            let standing = winning_chance(best.score);
            if (standing - 50.0).abs() > MOST_LEAD {
                break;
            }
            // Against a side that is already behind, more than one move will do.
            if standing >= LEAST_STANDING {
                for line in &lines {
                    self.try_move(game.position(), line, random)?;
                }
            }
            let is_losing = winning_chance(lines[0].score) < LOSING;
            game.play(if is_losing { best.moves[0] } else { lines[0].moves[0] })?;
        }
        Ok(())
    }

    /// Tries a move that the bot considered as the error that starts a puzzle.
    fn try_move(&mut self, position: &Position, considered: &Line, random: &mut Random) -> Result<()> {
        let mut line = History::new(*position);
        line.play(considered.moves[0])?;
        let answer = if winning_chance(considered.score) < LOSING {
            considered.moves.get(1).copied()
        } else if random.chance(self.options.screened_percent) {
            let report = self.engine.best_move(&line, &Limits::nodes(SCREEN_NODES));
            report.best_move().filter(|_| report.score().is_some_and(|score| winning_chance(score) > 100.0 - LOSING))
        } else {
            None
        };
        let Some(answer) = answer else { return Ok(()) };
        let is_plain_capture = line.position().exchange_gains(answer, 200);
        if is_plain_capture && !random.chance(PLAIN_CAPTURES_PERCENT) || self.is_too_easy(&line, answer) {
            return Ok(());
        }
        // The same tactic often stays on the board for several moves, and one puzzle of it is enough.
        if self.answers_tried.contains(&answer.bits()) || GLANCE.only_move(&mut self.engine, &line).is_none() {
            return Ok(());
        }
        self.answers_tried.insert(answer.bits());
        if self.draft(line.clone(), DRAFT).is_some()
            && let Some(puzzle) = self.draft(line, Standard { nodes: self.options.nodes, ..FINAL })
        {
            self.keep(puzzle)?;
        }
        Ok(())
    }

    fn is_too_easy(&self, line: &History, answer: Move) -> bool {
        self.options.found_percent.is_some_and(|most| difficulty::chance_at_a_glance(line, answer) > most / 100.0)
    }

    /// The rated puzzle that starts with `line`, if this standard finds one and the file has room for it.
    fn draft(&mut self, mut line: History, standard: Standard) -> Option<Puzzle> {
        while let Some(best) = standard.only_move(&mut self.engine, &line).filter(|_| line.moves().len() < MOST_PLIES) {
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
        let mut puzzle = Puzzle::new(String::new(), &line, 0).ok()?;
        let solution = puzzle.solution();
        let tactic = Tactic::find(solution.start(), solution.moves(), puzzle.just_lost())?;
        let is_worthwhile = tactic.gain().is_none_or(|gain| gain >= 2) && solution.start().count_moves() > 1;
        if !is_worthwhile || !self.collection().wants(&puzzle) {
            return None;
        }
        puzzle.rating = difficulty::rating(self.rater, &difficulty::features(&puzzle));
        (self.collection().count_in_band(puzzle.rating) < self.options.most_in_band).then_some(puzzle)
    }

    fn keep(&mut self, puzzle: Puzzle) -> Result<()> {
        // Another miner may have filled the place meanwhile.
        let mut collection = self.collection();
        if collection.puzzles.len() < self.options.count && collection.wants(&puzzle) {
            collection.add(puzzle, self.options.first_id);
            let count = collection.puzzles.len();
            if count.is_multiple_of(SAVE_EVERY) || count == self.options.count {
                super::write(&self.options.file, &collection.puzzles)?;
            }
        }
        Ok(())
    }
}
