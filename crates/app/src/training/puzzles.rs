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

/// So many puzzles near a rating, of the theme if one is given, from the easiest to the hardest.
pub fn choose_puzzle_set<'a>(
    puzzles: impl Iterator<Item = &'a Puzzle>,
    theme: Option<&str>,
    rating: u16,
    count: usize,
    seed: u64,
) -> Vec<&'a Puzzle> {
    let mut random = Random::new(seed);
    let mut fitting: Vec<_> = puzzles.filter(|puzzle| theme.is_none_or(|theme| puzzle.has_theme(theme))).collect();
    fitting.sort_by_cached_key(|puzzle| u32::from(rating.abs_diff(puzzle.rating)) + random.below(SPREAD));
    fitting.truncate(count);
    fitting.sort_by_key(|puzzle| puzzle.rating);
    fitting
}
