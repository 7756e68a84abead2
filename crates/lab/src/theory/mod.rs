//! Counts what was played in the opening, as deep as each line was played often enough.

mod games;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use outpost_rules::{Color, Move, Position};
use outpost_tutor::theory::{Theory, TheoryMove};

use self::games::CountedGame;
use crate::support::replace_file;

/// So many counters, which positions share, find the few that are common without holding all the others.
const COUNTERS: usize = 1 << 27;

#[derive(clap::Args)]
pub struct Options {
    /// PGN files
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The file to write
    #[arg(long)]
    out: PathBuf,
    /// Leave out a game in which a player is rated under this
    #[arg(long, default_value_t = 0)]
    least_rating: u16,
    /// Leave out a game in which a player is rated this or more
    #[arg(long, default_value_t = u16::MAX)]
    below_rating: u16,
    /// Leave out a game whose event or site has one of these words
    #[arg(long, value_delimiter = ',')]
    skip: Vec<String>,
    /// Keep a position that so many games went on from
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    fewest_games: u8,
    /// Ask for more games in a position until the file is no larger than this
    #[arg(long, default_value_t = 2_500_000)]
    most_bytes: usize,
}

/// The games that went on from a position with one move.
#[derive(Clone, Copy, Default)]
struct Count {
    /// By White's half points.
    results: [u32; 3],
    rating_sum: u64,
    rated: u64,
    last_year: Option<u16>,
}

impl Count {
    fn add(&mut self, game: &CountedGame, mover: Color) {
        self.results[game.result.half_points(Color::White)] += 1;
        self.rating_sum += game.ratings[mover].map_or(0, u64::from);
        self.rated += u64::from(game.ratings[mover].is_some());
        self.last_year = self.last_year.max(game.year);
    }

    fn of_move(self, mv: Move) -> TheoryMove {
        let ([black, draws, white], last_year) = (self.results, self.last_year);
        let rating = (self.rating_sum + self.rated / 2).checked_div(self.rated).map(|mean| mean as u16);
        TheoryMove { mv, white, draws, black, rating, last_year }
    }
}

/// A game counts once in a position, by the move that it played when it first got there.
fn first_visits(game: &CountedGame, mut visit: impl FnMut(&Position, Move)) {
    let (mut position, mut since_progress) = (Position::default(), Vec::new());
    for &mv in &game.moves {
        if position.quiet_plies() == 0 {
            since_progress.clear();
        }
        if !since_progress.contains(&position.hash()) {
            since_progress.push(position.hash());
            visit(&position, mv);
        }
        position.play(mv);
    }
}

/// It has every position with enough games, and some others.
fn count(games: &[CountedGame], fewest_games: u8) -> HashMap<u64, Vec<TheoryMove>> {
    let mut counters = vec![0u8; COUNTERS.min(256 * games.len()).next_power_of_two()];
    let mask = counters.len() - 1;
    for game in games {
        first_visits(game, |position, _| {
            let counter = &mut counters[position.hash() as usize & mask];
            *counter = counter.saturating_add(1);
        });
    }
    let mut counts: HashMap<(u64, Move), Count> = HashMap::new();
    for game in games {
        first_visits(game, |position, mv| {
            if counters[position.hash() as usize & mask] >= fewest_games {
                counts.entry((position.hash(), mv)).or_default().add(game, position.turn());
            }
        });
    }
    let mut positions: HashMap<u64, Vec<TheoryMove>> = HashMap::new();
    for ((hash, mv), count) in counts {
        positions.entry(hash).or_default().push(count.of_move(mv));
    }
    for moves in positions.values_mut() {
        moves.sort_by_key(|played| (Reverse(played.games()), played.mv.bits()));
    }
    positions
}

/// The positions with enough games that the start leads to through others such. A common ending is no theory.
fn connected(positions: &HashMap<u64, Vec<TheoryMove>>, fewest_games: u32) -> BTreeMap<u64, &[TheoryMove]> {
    let (mut kept, mut pending) = (BTreeMap::new(), vec![Position::default()]);
    while let Some(position) = pending.pop() {
        let Some(moves) = positions.get(&position.hash()) else { continue };
        let is_common = moves.iter().map(TheoryMove::games).sum::<u32>() >= fewest_games;
        if is_common && kept.insert(position.hash(), moves.as_slice()).is_none() {
            pending.extend(moves.iter().map(|played| position.after(played.mv)));
        }
    }
    kept
}

pub fn run(options: &Options) -> Result<()> {
    let games = games::read(options)?;
    let positions = count(&games, options.fewest_games);
    let mut fewest_games = u32::from(options.fewest_games);
    loop {
        let kept = connected(&positions, fewest_games);
        ensure!(!kept.is_empty(), "no position has {fewest_games} games, of the {} that were read", games.len());
        let theory = Theory::new(games.len() as u32, fewest_games, kept.iter().map(|(&hash, &moves)| (hash, moves)));
        let bytes = theory.as_bytes();
        if bytes.len() <= options.most_bytes {
            println!(
                "{} games, {} positions of {fewest_games} or more, {} bytes",
                games.len(),
                kept.len(),
                bytes.len()
            );
            return replace_file(&options.out, bytes);
        }
        fewest_games += fewest_games.div_ceil(10);
    }
}
