use std::collections::HashSet;

use outpost_rules::Random;
use outpost_tutor::{Puzzle, THEME_IDS};

use crate::digest::hash;
use crate::settings::PuzzleSource;
use crate::storage::Library;

/// The next puzzle's rating is aimed within this much of the player's.
pub(super) const SPREAD: u32 = 150;

/// Which puzzles the player has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub source: PuzzleSource,
    pub theme: Option<&'static str>,
}

impl PuzzleFilter {
    pub const ANY: PuzzleFilter = PuzzleFilter { source: PuzzleSource::All, theme: None };

    pub fn fits(self, puzzle: &Puzzle) -> bool {
        self.theme.is_none_or(|theme| puzzle.has_theme(theme))
    }

    /// The themes that its source has.
    pub fn themes(self, library: &Library) -> Vec<&'static str> {
        let is_had = |theme: &&str| !self.is_of_imported(library) || library.puzzles().any(|it| it.has_theme(theme));
        THEME_IDS.iter().copied().filter(is_had).collect()
    }

    /// With another source, and no theme if that lacks it.
    pub fn with_source(self, source: PuzzleSource, library: &Library) -> PuzzleFilter {
        let themes = PuzzleFilter { source, ..self }.themes(library);
        PuzzleFilter { source, theme: self.theme.filter(|theme| themes.contains(theme)) }
    }

    /// With all sources, if its own lacks the theme.
    pub fn keeping_theme(self, library: &Library) -> PuzzleFilter {
        if self.with_source(self.source, library) == self {
            self
        } else {
            PuzzleFilter { source: PuzzleSource::All, ..self }
        }
    }

    fn is_of_imported(self, library: &Library) -> bool {
        self.source == PuzzleSource::Imported && library.puzzles().next().is_some()
    }
}

impl Library {
    /// A puzzle near the player's rating. None comes again while there are others.
    pub fn next_puzzle<'a>(&'a self, shipped: &'a [Puzzle], filter: PuzzleFilter, seed: u64) -> Option<&'a Puzzle> {
        let is_of_imported = filter.is_of_imported(self);
        let shipped = shipped.iter().filter(|_| !is_of_imported);
        let puzzles = shipped.chain(self.puzzles().filter(|_| filter.source != PuzzleSource::Shipped));
        self.puzzle_near(self.training().puzzle_rating(), puzzles.filter(|puzzle| filter.fits(puzzle)), seed)
    }

    /// The missed puzzle that has been due for longest, among those that the filter lets through.
    pub fn next_missed_puzzle(&self, filter: PuzzleFilter, now: u64) -> Option<Puzzle> {
        let is_of_source = |puzzle: &Puzzle| match self.puzzles().any(|imported| imported.id == puzzle.id) {
            true => filter.source != PuzzleSource::Shipped,
            false => !filter.is_of_imported(self),
        };
        self.missed_puzzles(now).find(|puzzle| filter.fits(puzzle) && is_of_source(puzzle))
    }

    pub(crate) fn puzzle_near<'a>(
        &self,
        rating: i32,
        puzzles: impl Iterator<Item = &'a Puzzle>,
        seed: u64,
    ) -> Option<&'a Puzzle> {
        let (training, mut random) = (self.training(), Random::new(seed));
        let aim = rating.saturating_add(random.below(2 * SPREAD) as i32 - SPREAD as i32);
        let seen: HashSet<_> = training.seen.iter().collect();
        puzzles.min_by_key(|puzzle| {
            let is_last = training.seen.last() == Some(&puzzle.id);
            // By its id, so that the choice does not depend on the order in which bands were read.
            let luck = Random::new(seed ^ hash(&puzzle.id)).below(SPREAD);
            let distance = aim.abs_diff(puzzle.rating.into()).saturating_add(luck);
            (is_last, seen.contains(&puzzle.id), distance)
        })
    }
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
