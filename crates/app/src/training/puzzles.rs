use std::collections::HashSet;

use outpost_rules::Random;
use outpost_tutor::Puzzle;

use super::Training;

/// The next puzzle's rating is aimed within this much of the player's.
const SPREAD: u32 = 150;

/// A puzzle near the player's rating, of the theme if one is given. None comes again while there are others.
pub fn choose_puzzle<'a>(
    puzzles: impl Iterator<Item = &'a Puzzle>,
    theme: Option<&str>,
    training: &Training,
    seed: u64,
) -> Option<&'a Puzzle> {
    let mut random = Random::new(seed);
    let aim = training.puzzle_rating().saturating_add(random.below(2 * SPREAD) as i32 - SPREAD as i32);
    let seen: HashSet<_> = training.seen.iter().collect();
    let fitting = puzzles.filter(|puzzle| theme.is_none_or(|theme| puzzle.has_theme(theme)));
    fitting.min_by_key(|puzzle| {
        let is_last = training.seen.last() == Some(&puzzle.id);
        (is_last, seen.contains(&puzzle.id), aim.abs_diff(puzzle.rating.into()).saturating_add(random.below(SPREAD)))
    })
}
