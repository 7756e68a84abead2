//! The games that are counted: sound, finished, of the chosen players, and each once.

use std::collections::HashSet;
use std::fs::File;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use outpost_rules::pgn::{Decoder, Skimmed, Splitter};
use outpost_rules::{ByColor, GameResult, Move, Position};

use super::Options;

/// Longer games with the same moves are one game, however their players are spelled.
const LONGEST_COINCIDENCE: usize = 50;

pub struct CountedGame {
    pub moves: Vec<Move>,
    pub result: GameResult,
    pub ratings: ByColor<Option<u16>>,
    pub year: Option<u16>,
}

impl CountedGame {
    fn of(game: &Skimmed<'_>, options: &Options) -> Option<CountedGame> {
        let result = GameResult::from_pgn(game.tag("Result")?)?;
        let rating = |name| game.tag(name)?.parse().ok().filter(|&rating: &u16| rating > 0);
        let ratings = ByColor::from_fn(|color| rating(color.pick("WhiteElo", "BlackElo")));
        let is_outside = |rating: u16| !(options.least_rating..options.below_rating).contains(&rating);
        let place = ["Event", "Site"].map(|name| game.tag(name).unwrap_or_default()).join(" ").to_lowercase();
        let is_skipped = options.skip.iter().any(|word| place.contains(&word.to_lowercase()));
        if is_skipped || ratings.white.is_some_and(is_outside) || ratings.black.is_some_and(is_outside) {
            return None;
        }
        let (mut moves, mut stops) = (Vec::new(), 0);
        let is_set_up = game.replay(|position, mv| {
            if moves.is_empty() && position.hash() != Position::default().hash() {
                return ControlFlow::Break(());
            }
            moves.extend(mv);
            stops += usize::from(mv.is_none());
            ControlFlow::Continue(())
        });
        let year = game.tag("Date").and_then(|date| date.get(..4)?.parse().ok());
        let is_sound = is_set_up.is_none() && stops == 1 && game.fault().is_none() && !moves.is_empty();
        is_sound.then_some(CountedGame { moves, result, ratings, year })
    }

    /// Collections hold a game once for each of its players, with small differences in its tags.
    fn identity(&self, game: &Skimmed<'_>) -> u64 {
        let player = |name, rating: Option<u16>| match game.tag(name) {
            Some(name) => name.split([',', ' ']).next().unwrap_or_default().to_lowercase(),
            None => format!("{rating:?}"),
        };
        let players = || (player("White", self.ratings.white), player("Black", self.ratings.black), self.year);
        let facts = (&self.moves, self.result.in_pgn(), (self.moves.len() <= LONGEST_COINCIDENCE).then(players));
        BuildHasherDefault::<DefaultHasher>::default().hash_one(facts)
    }
}

pub fn read(options: &Options) -> Result<Vec<CountedGame>> {
    let (mut games, mut seen) = (Vec::new(), HashSet::new());
    let mut take = |game: &Skimmed<'_>| {
        games.extend(CountedGame::of(game, options).filter(|counted| seen.insert(counted.identity(game))));
    };
    for path in &options.files {
        let cannot_read = || format!("cannot read {}", path.display());
        let mut file = File::open(path).with_context(cannot_read)?;
        // Names only tell games apart here, so their encoding need not be guessed.
        let (mut decoder, mut splitter, mut bytes) = (Decoder::utf8(), Splitter::default(), vec![0; 1 << 16]);
        while let length @ 1.. = file.read(&mut bytes).with_context(cannot_read)? {
            splitter.read(&decoder.read(&bytes[..length])).into_iter().for_each(|passage| passage.skim(&mut take));
        }
        splitter.finish().into_iter().for_each(|passage| passage.skim(&mut take));
    }
    Ok(games)
}
