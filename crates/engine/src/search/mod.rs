//! The live search, for the Boss, analysis and review: iterative deepening over a principal variation search.
//!
//! It is `async` only so that it can pause for its caller to hear messages. Pausing never changes the tree searched,
//! and nothing that decides a move uses floating point or the width of `usize`.

mod budget;
mod checks;
mod correction;
mod draws;
mod extension;
mod frames;
mod history;
mod keys;
mod learning;
mod mate;
mod moves;
mod node;
mod notices;
mod params;
mod picker;
mod proof;
mod pruning;
mod quiescence;
mod reduction;
mod root;
mod table;
mod time;

use std::sync::Arc;

use outpost_protocol::{Limits, Score};
use outpost_rules::{History, Move, Position, Role};

use self::budget::Budget;
use self::correction::Corrections;
use self::draws::Footprint;
use self::frames::Frames;
use self::history::{Context, Histories, Trail};
pub(crate) use self::notices::HelperSeat;
pub use self::params::Params;
#[cfg(feature = "lab")]
pub use self::params::TUNABLE;
use self::picker::is_noisy;
pub(crate) use self::table::Table;
use crate::change::Change;
use crate::eval::network::{Accumulators, Network};
use crate::eval::{PAWN, endgame};
use crate::goal::Goal;
use crate::signals::Signals;
use crate::{Clock, value};

/// What one thread is asked to search.
pub(crate) struct Assignment<'a> {
    pub game: &'a History,
    pub goal: Goal,
    pub limits: &'a Limits,
    pub clock: Clock,
    pub signals: Arc<Signals>,
    /// `None` for the main thread.
    pub seat: Option<HelperSeat>,
}

/// One thread's search state.
pub(crate) struct Searcher {
    params: Params,
    accumulators: Accumulators,
    table: Arc<Table>,
    histories: Histories,
    corrections: Corrections,
    budget: Budget,
    frames: Frames,
    /// Every position since the start of the game, the current one last.
    path: Vec<Footprint>,
    selective_depth: usize,
    root_depth: i32,
    /// No pass is tried before this ply, while an earlier one is being verified.
    first_ply_to_pass: usize,
    /// Where quiescence evaluated afresh, if anyone is collecting.
    #[cfg(feature = "lab")]
    pub leaves: Option<Vec<(Position, i32)>>,
}

/// A position's evaluation before and after correction.
#[derive(Clone, Copy)]
struct StaticEval {
    raw: i32,
    corrected: i32,
    /// The size of the correction: the larger, the less the evaluation is to be trusted here.
    doubt: i32,
}

impl Searcher {
    pub fn new(network: Arc<Network>, params: Params, table: Arc<Table>) -> Searcher {
        Searcher {
            params,
            accumulators: Accumulators::new(network),
            table,
            histories: Histories::new(),
            corrections: Corrections::new(),
            budget: Budget::unlimited(),
            frames: Frames::new(),
            path: Vec::new(),
            selective_depth: 0,
            root_depth: 0,
            first_ply_to_pass: 0,
            #[cfg(feature = "lab")]
            leaves: None,
        }
    }

    /// The evaluation alone, with nothing that earlier searches have learned.
    pub fn static_score(&mut self, position: &Position) -> Score {
        self.accumulators.reset(position);
        let value = endgame::known_value(position).unwrap_or_else(|| self.evaluate(position));
        value::to_score(value, PAWN)
    }

    /// Makes a move in every incremental structure, and returns the new position. [`Self::take_back`] undoes it.
    #[inline(always)]
    fn play(&mut self, position: &Position, ply: usize, mv: Move) -> Position {
        let next = position.after(mv);
        self.table.prefetch(next.hash());
        let change = Change::of(position, mv);
        let frame = &mut self.frames[ply];
        frame.trail = Trail::new(position, mv);
        frame.quiet_move = (!is_noisy(position, mv)).then_some(mv);
        let keys = frame.keys.after(&change);
        let plies_since_pass = frame.plies_since_pass + 1;
        self.frames[ply + 1].keys = keys;
        self.frames[ply + 1].plies_since_pass = plies_since_pass;
        self.accumulators.push(change, &next);
        self.path.push(Footprint::of(&next));
        self.budget.count_node();
        next
    }

    #[inline(always)]
    fn take_back(&mut self) {
        self.accumulators.pop();
        self.path.pop();
    }

    /// `stored` is the raw evaluation from the table, if it has one.
    #[inline(always)]
    fn static_eval(&mut self, position: &Position, ply: usize, stored: Option<i32>) -> StaticEval {
        if let Some(known) = endgame::known_value(position) {
            return StaticEval { raw: known, corrected: known, doubt: 0 };
        }
        let raw = stored.unwrap_or_else(|| self.evaluate(position));
        // An advantage fades as the fifty-move rule draws near.
        let faded = raw * (200 - position.quiet_plies().min(100) as i32) / 200;
        let correction = self.corrections.of(&self.frames, ply, position.turn(), &self.params);
        StaticEval { raw, corrected: value::clamp_eval(faded + correction), doubt: correction.abs() }
    }

    /// The network's verdict, which counts for more while there are pieces left to press it home.
    #[inline(never)]
    fn evaluate(&mut self, position: &Position) -> i32 {
        let value = self.accumulators.evaluate(position);
        let leader = if value > 0 { position.turn() } else { !position.turn() };
        if endgame::is_shut_out(position, leader) {
            return value::DRAW;
        }
        let board = position.board();
        let count = |role| board.role(role).count() as i32;
        let material = 3 * (count(Role::Knight) + count(Role::Bishop)) + 5 * count(Role::Rook) + 9 * count(Role::Queen);
        let bare = self.params.bare_board_scale();
        // The scale is one with half of the 62 points of pieces left.
        value::clamp_eval(value.clamp(-50_000, 50_000) * (bare + (1024 - bare) * material / 31) / 1024)
    }

    /// The context of the quiet moves at `ply`, whose threats must have been worked out.
    #[inline(always)]
    fn context(&self, ply: usize, turn: outpost_rules::Color) -> Context {
        let frame = &self.frames[ply];
        let earlier = [1, 2, 4].map(|back| self.frames.before(ply, back).trail);
        Context { turn, threats: frame.threats, pawn_key: frame.keys.pawns(), earlier }
    }

    /// Works out the threats at a node, and gives the context of its quiet moves.
    #[inline(always)]
    fn survey_threats(&mut self, position: &Position, ply: usize) -> Context {
        self.frames[ply].threats = position.board().attacked_by(!position.turn());
        self.context(ply, position.turn())
    }
}
