//! The search of one node, told as steps.

use outpost_rules::{Move, Position};

use super::{Searcher, StaticEval};
use crate::entry::{Bound, Entry};
use crate::task::finish;
use crate::value::{DRAW, MAX_PLY, is_mate, mated_at};

/// Only nodes with this much depth left can pause. Those below run as plain calls, with no allocation.
const PAUSABLE_DEPTH: i32 = 5;
/// From this many quiet plies, a stored value may belong to the same position with a younger fifty-move counter.
const LAST_TRUSTED_QUIET_PLY: u32 = 90;

/// What a node is expected to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// On the principal variation: its exact value matters.
    Pv,
    /// Some move should reach beta.
    Cut,
    /// No move should beat alpha.
    All,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub position: &'a Position,
    pub ply: usize,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    pub kind: Kind,
    /// A move to leave out, while testing whether it is the only good one.
    pub excluded: Option<Move>,
}

impl Node<'_> {
    #[inline(always)]
    pub fn is_pv(&self) -> bool {
        self.kind == Kind::Pv
    }

    /// The child that gives a move's value within this node's window.
    #[inline(always)]
    pub fn child<'b>(&self, position: &'b Position, depth: i32) -> Node<'b> {
        let kind = match self.kind {
            Kind::Pv => Kind::Pv,
            Kind::Cut => Kind::All,
            Kind::All => Kind::Cut,
        };
        Node { position, ply: self.ply + 1, depth, alpha: -self.beta, beta: -self.alpha, kind, excluded: None }
    }

    /// The child that only tells whether a move reaches `target`.
    #[inline(always)]
    pub fn scout<'b>(&self, position: &'b Position, depth: i32, target: i32, kind: Kind) -> Node<'b> {
        Node { alpha: -target, beta: 1 - target, kind, ..self.child(position, depth) }
    }
}

/// What is known about a node before any move is searched.
pub(super) struct Outlook {
    pub entry: Option<Entry>,
    pub table_move: Option<Move>,
    pub was_pv: bool,
    /// `None` in check.
    pub eval: Option<StaticEval>,
    /// Whether the evaluation is better than on this side's last turn.
    pub improving: bool,
}

impl Searcher {
    /// The value of a node for its side to move. Without `PAUSES` it compiles to plain calls.
    #[inline(always)]
    pub(super) async fn search<const PAUSES: bool>(&mut self, node: Node<'_>) -> i32 {
        if node.depth <= 0 {
            self.quiesce(&node)
        } else if PAUSES && node.depth >= PAUSABLE_DEPTH {
            self.budget.pause_if_due().await;
            Box::pin(self.search_node::<true>(node)).await
        } else {
            self.search_without_pause(&node)
        }
    }

    #[inline(never)]
    fn search_without_pause(&mut self, node: &Node<'_>) -> i32 {
        finish(self.search_node::<false>(*node))
    }

    #[inline(always)]
    async fn search_node<const PAUSES: bool>(&mut self, mut node: Node<'_>) -> i32 {
        // 1. Stop at a draw, or where no mate could be shorter than one already found.
        if let Some(value) = self.enter(&mut node) {
            return value;
        }
        // 2. Use an earlier search of this position if it went deep enough.
        let entry = self.table.probe(node.position.hash(), node.ply);
        if let Some(entry) = entry.filter(|entry| replaces_search(entry, &node)) {
            self.learn_from_table(&node, &entry);
            return entry.value;
        }
        // 3. Evaluate, and adjust the depth to what that shows.
        let mut outlook = self.look(&node, entry);
        self.learn_from_evaluation(&node, &outlook);
        node.depth += self.hindsight(&node, &outlook);
        // 4. Cut the whole node off if its result is all but certain.
        if let Some(value) = self.prune_node::<PAUSES>(&node, &outlook).await {
            return value;
        }
        outlook.improving |= outlook.eval.is_some_and(|eval| eval.corrected >= node.beta);
        // 5. With no table move the ordering is poor, and the next depth will do better: search a ply less.
        if node.depth >= 4 && outlook.table_move.is_none() && node.kind != Kind::All {
            node.depth -= 1;
        }
        // 6. Search the moves, and remember the result.
        self.search_moves::<PAUSES>(node, &outlook).await
    }

    /// Narrows the window to the results still possible. Gives the node's value if it needs no search.
    #[inline(always)]
    pub(super) fn enter(&mut self, node: &mut Node<'_>) -> Option<i32> {
        if node.is_pv() {
            self.frames.clear_line(node.ply);
            self.selective_depth = self.selective_depth.max(node.ply);
        }
        if self.budget.is_spent() || node.ply >= MAX_PLY || self.is_draw(node.position, node.ply) {
            return Some(DRAW);
        }
        if node.alpha < DRAW && node.excluded.is_none() && self.can_repeat(node.position, node.ply) {
            node.alpha = DRAW;
        }
        node.alpha = node.alpha.max(mated_at(node.ply));
        node.beta = node.beta.min(-mated_at(node.ply + 1));
        (node.alpha >= node.beta).then_some(node.alpha)
    }

    #[inline(always)]
    pub(super) fn look(&mut self, node: &Node<'_>, entry: Option<Entry>) -> Outlook {
        let position = node.position;
        let ply = node.ply;
        let was_pv = match node.excluded {
            Some(_) => self.frames[ply].was_pv,
            None => node.is_pv() || entry.is_some_and(|entry| entry.was_pv),
        };
        let stored = entry.and_then(|entry| entry.raw_eval);
        let eval = (!position.in_check()).then(|| self.static_eval(position, ply, stored));
        if let (Some(eval), None) = (eval, entry) {
            self.store_evaluation(node, eval, was_pv);
        }
        let earlier = self.frames.before(ply, 2).static_eval.or(self.frames.before(ply, 4).static_eval);
        let improving = eval.is_some_and(|eval| earlier.is_none_or(|then| eval.corrected > then));
        let frame = &mut self.frames[ply];
        frame.static_eval = eval.map(|eval| eval.corrected);
        frame.was_pv = was_pv;
        frame.moves_tried = 0;
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cutoffs = 0;
        Outlook { entry, table_move: entry.and_then(|entry| entry.best), was_pv, eval, improving }
    }

    /// Saves the work of evaluating, for a position that has no result to store yet.
    #[inline(always)]
    pub(super) fn store_evaluation(&self, node: &Node<'_>, eval: StaticEval, was_pv: bool) {
        let entry = Entry { best: None, value: 0, bound: Bound::None, depth: 0, raw_eval: Some(eval.raw), was_pv };
        self.table.store(node.position.hash(), node.ply, entry);
    }
}

/// Whether a stored result can stand for the search of this node.
#[inline(always)]
fn replaces_search(entry: &Entry, node: &Node<'_>) -> bool {
    let fails_high = entry.value >= node.beta;
    // A shallow result that goes against what the node was expected to be is worth a second look.
    let is_credible = fails_high == (node.kind == Kind::Cut) || node.depth > 5 || is_mate(entry.value);
    !node.is_pv()
        && node.excluded.is_none()
        && entry.depth >= node.depth + i32::from(fails_high)
        && entry.settles(node.beta)
        && is_credible
        && survives_fifty_moves(entry, node)
}

/// Whether a stored value still holds with this node's count of quiet plies.
#[inline(always)]
pub(super) fn survives_fifty_moves(entry: &Entry, node: &Node<'_>) -> bool {
    let quiet_plies = node.position.quiet_plies();
    match is_mate(entry.value) {
        true => quiet_plies as i32 - mated_at(node.ply) - entry.value.abs() <= 100,
        false => quiet_plies < LAST_TRUSTED_QUIET_PLY,
    }
}
