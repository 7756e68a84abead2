//! The bots' search: iterative deepening over a principal variation search, on the classic evaluation.
//!
//! Released bots play by it, so nothing here may change a move, a score or a node count. The fingerprints in `tests/`
//! hold it to that. It is `async` only so that it can pause for its caller to hear messages. Pausing never changes the
//! tree searched, and nothing that decides a move uses floating point or the width of `usize`.

mod budget;
mod correction;
mod extension;
mod history;
mod node;
mod params;
mod picker;
mod pruning;
mod quiescence;
mod reduction;
mod root;
mod table;

use arrayvec::ArrayVec;
use outpost_protocol::TermWeights;
use outpost_rules::{Move, Position};

use self::budget::Budget;
use self::correction::Corrections;
use self::history::{Histories, Trail};
use self::table::Table;
use crate::classic::Classic;
use crate::value::{MAX_PLY, clamp_eval};
use crate::{Clock, bare_king};

/// A search with empty tables, for one move of a bot.
pub(crate) struct BotSearch {
    clock: Clock,
    evaluator: Classic,
    table: Table,
    histories: Histories,
    corrections: Corrections,
    budget: Budget,
    frames: Vec<Frame>,
    /// The hash of every position since the start of the game, the current one last.
    path: Vec<u64>,
    selective_depth: usize,
    root_depth: i32,
}

/// What the search remembers about one ply of the current line.
#[derive(Clone, Default)]
struct Frame {
    /// The best line found from here.
    line: ArrayVec<Move, MAX_PLY>,
    /// `None` in check.
    static_eval: Option<i32>,
    /// The move being searched from here; `None` for a pass.
    trail: Option<Trail>,
    /// The latest quiet move to cause a cutoff at this ply.
    killer: Option<Move>,
}

/// A position's evaluation before and after correction.
#[derive(Clone, Copy)]
struct StaticEval {
    raw: i32,
    corrected: i32,
}

impl BotSearch {
    /// The clock only paces the pauses, and times the report.
    pub fn new(weights: TermWeights, clock: Clock) -> BotSearch {
        BotSearch {
            clock,
            evaluator: Classic::new(weights),
            table: Table::new(),
            histories: Histories::new(),
            corrections: Corrections::new(),
            budget: Budget::unlimited(),
            frames: vec![Frame::default(); MAX_PLY + 3],
            path: Vec::new(),
            selective_depth: 0,
            root_depth: 0,
        }
    }

    /// Makes a move in every incremental structure, and returns the new position. [`Self::take_back`] undoes it.
    #[inline(always)]
    fn play(&mut self, position: &Position, ply: usize, mv: Move) -> Position {
        let next = position.after(mv);
        self.frames[ply].trail = Some(Trail::new(position, mv));
        self.evaluator.push(position, mv);
        self.path.push(next.hash());
        self.budget.count_node();
        next
    }

    #[inline(always)]
    fn take_back(&mut self) {
        self.evaluator.pop();
        self.path.pop();
    }

    /// Makes `mv`, followed by the next ply's line, the best line from `ply`.
    fn extend_line(&mut self, ply: usize, mv: Move) {
        let [here, next, ..] = &mut self.frames[ply..] else { return };
        here.line.clear();
        here.line.extend([mv].into_iter().chain(next.line.iter().copied()).take(MAX_PLY));
    }

    /// One repetition is enough inside the tree, where either side could repeat again; before the root it takes two.
    #[inline]
    fn is_draw(&self, position: &Position, ply: usize) -> bool {
        let reversible = position.quiet_plies() as usize;
        if reversible >= 100 {
            return !position.in_check() || position.count_moves() > 0;
        }
        let mut seen = false;
        for back in (4..=reversible.min(self.path.len() - 1)).step_by(2) {
            if self.path[self.path.len() - 1 - back] == position.hash()
                && (back < ply || std::mem::replace(&mut seen, true))
            {
                return true;
            }
        }
        position.board().occupied().count() <= 4 && position.has_insufficient_material()
    }

    /// `stored` is the raw evaluation from the table, if it has one.
    #[inline]
    fn static_eval(&mut self, position: &Position, ply: usize, stored: Option<i32>) -> StaticEval {
        if let Some(known) = bare_king::known_value(position) {
            return StaticEval { raw: known, corrected: known };
        }
        let raw = stored.unwrap_or_else(|| self.evaluator.evaluate(position));
        // An advantage fades as the fifty-move rule draws near.
        let faded = raw * (200 - position.quiet_plies().min(100) as i32) / 200;
        let correction = self.corrections.of(position, self.earlier_trails(ply));
        StaticEval { raw, corrected: clamp_eval(faded + correction) }
    }

    /// The moves made one and two plies ago.
    #[inline]
    fn earlier_trails(&self, ply: usize) -> [Option<Trail>; 2] {
        let trail = |back: usize| self.frames[ply.checked_sub(back)?].trail;
        [trail(1), trail(2)]
    }
}
