use outpost_tutor::Puzzle;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Mark;
use crate::GameId;

const SEEN_KEPT: usize = 5_000;
/// A shipped puzzle's rating is a model's estimate, about this far off.
const PUZZLE_DEVIATION: f64 = 200.0;

/// What is stored of the player, apart from their games and cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Training {
    /// What the player is called in imported games.
    pub names: Vec<String>,
    pub streak: u32,
    pub best_streak: u32,
    pub puzzles_tried: u32,
    /// Glicko-2's rating, deviation and volatility.
    puzzle_figures: [f64; 3],
    /// The ids of the latest puzzles, oldest first.
    pub(super) seen: Vec<String>,
    drills_passed: Vec<String>,
    /// Finished games that the library is known to hold, oldest first.
    pub(crate) shelved: Vec<GameId>,
}

impl Default for Training {
    fn default() -> Training {
        Training {
            names: Vec::new(),
            streak: 0,
            best_streak: 0,
            puzzles_tried: 0,
            puzzle_figures: [1000.0, 300.0, 0.06],
            seen: Vec::new(),
            drills_passed: Vec::new(),
            shelved: Vec::new(),
        }
    }
}

impl Training {
    pub fn puzzle_rating(&self) -> i32 {
        self.puzzle_figures[0].round() as i32
    }

    /// A hint makes it a draw, and ends the streak.
    pub fn score_puzzle(&mut self, puzzle: &Puzzle, mark: Mark) {
        let [rating, deviation, volatility] = self.puzzle_figures;
        // The rating library iterates, and need not finish on figures that no play could give.
        let own = Glicko2Rating {
            rating: rating.clamp(0.0, 4000.0),
            deviation: deviation.clamp(45.0, 350.0),
            volatility: volatility.clamp(0.01, 0.2),
        };
        let opponent = Glicko2Rating { rating: puzzle.rating.min(4000).into(), deviation: PUZZLE_DEVIATION, ..own };
        let outcome = [Outcomes::WIN, Outcomes::DRAW, Outcomes::LOSS][mark as usize];
        let next = glicko2(&own, &opponent, &outcome, &Glicko2Config::new()).0;
        self.puzzle_figures = [next.rating, next.deviation, next.volatility];
        self.streak = if mark == Mark::Clean { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.puzzles_tried = self.puzzles_tried.saturating_add(1);
        self.seen.retain(|id| *id != puzzle.id);
        self.seen.push(puzzle.id.clone());
        self.seen.drain(..self.seen.len().saturating_sub(SEEN_KEPT));
    }

    pub fn has_passed(&self, drill_id: &str) -> bool {
        self.drills_passed.iter().any(|id| id == drill_id)
    }

    pub fn pass(&mut self, drill_id: &str) {
        self.drills_passed.extend((!self.has_passed(drill_id)).then(|| drill_id.into()));
    }

    pub fn add_name(&mut self, name: &str) {
        let is_new = !self.names.iter().any(|known| known.eq_ignore_ascii_case(name.trim()));
        self.names.extend((is_new && !name.trim().is_empty()).then(|| name.trim().into()));
    }

    pub(crate) fn progress(&self) -> usize {
        (self.puzzles_tried as usize).saturating_add(self.drills_passed.len() + self.names.len())
    }
}
