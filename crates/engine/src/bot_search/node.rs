//! The search of one node, told as steps.

use arrayvec::ArrayVec;
use outpost_rules::{Bitboard, Move, Position};

use super::params::{HISTORY_BONUS_CAP, HISTORY_BONUS_PER_PLY};
use super::picker::{Picker, is_noisy};
use super::reduction::{deserves_deeper_look, is_unguided, reduction};
use super::{BotSearch, StaticEval};
use crate::entry::{Bound, Entry};
use crate::task::finish;
use crate::value::{DRAW, INFINITY, MAX_PLY, is_loss, is_mate, mated_at};

/// Only nodes with this much depth left can pause. Those below run as plain calls, with no allocation.
const PAUSABLE_DEPTH: i32 = 5;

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
    pub may_pause: bool,
}

impl Node<'_> {
    pub fn is_pv(&self) -> bool {
        self.kind == Kind::Pv
    }

    /// The child that gives a move's value within this node's window.
    pub fn child<'b>(&self, position: &'b Position, depth: i32) -> Node<'b> {
        let kind = match self.kind {
            Kind::Pv => Kind::Pv,
            Kind::Cut => Kind::All,
            Kind::All => Kind::Cut,
        };
        let (alpha, beta) = (-self.beta, -self.alpha);
        Node { position, ply: self.ply + 1, depth, alpha, beta, kind, excluded: None, may_pause: self.may_pause }
    }

    /// The child that only tells whether a move reaches `target`.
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

/// A move about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub noisy: bool,
    pub history: i32,
    /// Its place in the order, from 1.
    pub number: i32,
}

/// The squares that the opponent attacks.
#[inline]
pub(super) fn threats_in(position: &Position) -> Bitboard {
    position.board().attacked_by(!position.turn())
}

/// The moves that were searched and were not the best.
type Failures = ArrayVec<Move, 32>;

impl BotSearch {
    /// The value of a node for its side to move.
    #[inline(always)]
    pub(super) async fn search(&mut self, node: Node<'_>) -> i32 {
        if node.depth <= 0 {
            self.quiesce(&node)
        } else if node.may_pause && node.depth >= PAUSABLE_DEPTH {
            self.budget.pause_if_due().await;
            Box::pin(self.search_node(node)).await
        } else {
            self.search_without_pause(&node)
        }
    }

    #[inline(never)]
    fn search_without_pause(&mut self, node: &Node<'_>) -> i32 {
        finish(self.search_node(Node { may_pause: false, ..*node }))
    }

    async fn search_node(&mut self, mut node: Node<'_>) -> i32 {
        // 1. Stop at a draw, or where no mate could be shorter than one already found.
        if let Some(value) = self.enter(&mut node) {
            return value;
        }
        // 2. Use an earlier search of this position if it went deep enough.
        let entry = self.table.probe(node.position.hash(), node.ply).filter(|_| node.excluded.is_none());
        // Near the fifty-move limit, a stored value may belong to the same position with a younger counter.
        let trusts_table = !node.is_pv() && node.position.quiet_plies() < 90;
        if let Some(entry) = entry.filter(|entry| trusts_table && entry.depth >= node.depth && entry.settles(node.beta))
        {
            return entry.value;
        }
        // 3. Evaluate, and adjust the depth to what that shows.
        let outlook = self.look(&node, entry);
        node.depth -= i32::from(is_unguided(&node, &outlook));
        // 4. Cut the whole node off if its result is all but certain.
        if let Some(value) = self.prune_node(&node, &outlook).await {
            return value;
        }
        // 5. Search the moves, and remember the result.
        self.search_moves(node, &outlook).await
    }

    /// Narrows the window to the mates still possible. Gives the node's value if it needs no search.
    #[inline(always)]
    pub(super) fn enter(&mut self, node: &mut Node<'_>) -> Option<i32> {
        self.frames[node.ply].line.clear();
        self.selective_depth = self.selective_depth.max(node.ply);
        if self.budget.is_spent() || node.ply >= MAX_PLY || self.is_draw(node.position, node.ply) {
            return Some(DRAW);
        }
        node.alpha = node.alpha.max(mated_at(node.ply));
        node.beta = node.beta.min(-mated_at(node.ply + 1));
        (node.alpha >= node.beta).then_some(node.alpha)
    }

    #[inline]
    pub(super) fn look(&mut self, node: &Node<'_>, entry: Option<Entry>) -> Outlook {
        let (position, ply) = (node.position, node.ply);
        let was_pv = node.is_pv() || entry.is_some_and(|entry| entry.was_pv);
        let eval =
            (!position.in_check()).then(|| self.static_eval(position, ply, entry.and_then(|entry| entry.raw_eval)));
        if let (Some(eval), None, None) = (eval, entry, node.excluded) {
            let only_eval =
                Entry { best: None, value: 0, bound: Bound::None, depth: 0, raw_eval: Some(eval.raw), was_pv };
            self.table.store(position.hash(), ply, only_eval);
        }
        let earlier = |back: usize| self.frames[ply.checked_sub(back)?].static_eval;
        let improving =
            eval.is_some_and(|eval| earlier(2).or_else(|| earlier(4)).is_none_or(|then| eval.corrected > then));
        self.frames[ply].static_eval = eval.map(|eval| eval.corrected);
        self.frames[ply + 1].killer = None;
        Outlook { entry, table_move: entry.and_then(|entry| entry.best), was_pv, eval, improving }
    }

    #[inline]
    pub(super) fn candidate(&self, position: &Position, threats: Bitboard, mv: Move, number: i32) -> Candidate {
        let noisy = is_noisy(position, mv);
        let history =
            if noisy { self.histories.noisy(position, mv) } else { self.histories.quiet(position, threats, mv) };
        Candidate { mv, noisy, history, number }
    }

    #[inline(always)]
    async fn search_moves(&mut self, mut node: Node<'_>, outlook: &Outlook) -> i32 {
        let (position, threats) = (node.position, threats_in(node.position));
        let mut picker = Picker::new(outlook.table_move, self.frames[node.ply].killer, Some(threats));
        let (mut best_value, mut best_move, mut count, mut failures) = (-INFINITY, None, 0, Failures::new());

        while let Some(mv) = picker.next(self, position) {
            if Some(mv) == node.excluded {
                continue;
            }
            count += 1;
            let candidate = self.candidate(position, threats, mv, count);
            // Nothing is skipped until some move is known to avoid mate.
            if !is_loss(best_value) && self.prune_move(&node, outlook, &candidate, &mut picker) {
                continue;
            }
            let extension = match self.singular_target(&node, outlook, mv) {
                None => 0,
                Some(target) => match self.test_singular(&node, &candidate, outlook, target).await {
                    Ok(extension) => extension,
                    Err(cutoff) => return cutoff,
                },
            };
            let value = self.search_move(&node, outlook, &candidate, extension, best_value).await;
            if self.budget.is_spent() {
                return DRAW;
            }

            best_value = best_value.max(value);
            let failure = if value > node.alpha { best_move.replace(mv) } else { Some(mv) };
            failures.extend(failure.filter(|_| !failures.is_full()));
            if value > node.alpha {
                if node.is_pv() {
                    self.extend_line(node.ply, mv);
                }
                if value >= node.beta {
                    self.learn_from_cutoff(&node, threats, mv, &failures);
                    break;
                }
                node.alpha = value;
            }
        }

        match (count, node.excluded) {
            (0, Some(_)) => node.alpha,
            (0, None) if position.in_check() => mated_at(node.ply),
            (0, None) => DRAW,
            (_, Some(_)) => best_value,
            (_, None) => self.remember(&node, outlook, best_move, best_value),
        }
    }

    /// Principal variation search: the first move gets the full window, and the others must first prove themselves
    /// in a null window, at reduced depth if they come late.
    #[inline(always)]
    pub(super) async fn search_move(
        &mut self,
        node: &Node<'_>,
        outlook: &Outlook,
        candidate: &Candidate,
        extension: i32,
        best_value: i32,
    ) -> i32 {
        let next = self.play(node.position, node.ply, candidate.mv);
        let extends_check = next.in_check() && extension == 0 && self.extends_check(node, candidate);
        let mut depth = node.depth - 1 + extension + i32::from(extends_check);
        let (target, mut value) = (node.alpha + 1, INFINITY);

        if candidate.number > 1 {
            let reduced = (depth - reduction(node, outlook, candidate, &next)).max(1).min(depth);
            let full_kind = if node.kind == Kind::Cut { Kind::All } else { Kind::Cut };
            value = -self
                .search(node.scout(&next, reduced, target, if reduced < depth { Kind::Cut } else { full_kind }))
                .await;
            if value >= target && reduced < depth {
                depth += i32::from(deserves_deeper_look(node, value, best_value));
                value = -self.search(node.scout(&next, depth, target, full_kind)).await;
            }
        }
        if candidate.number == 1 || (node.is_pv() && value >= target) {
            value = -self.search(node.child(&next, depth)).await;
        }
        self.take_back();
        value
    }

    fn learn_from_cutoff(&mut self, node: &Node<'_>, threats: Bitboard, best: Move, failures: &Failures) {
        let position = node.position;
        let bonus = (HISTORY_BONUS_PER_PLY * node.depth - HISTORY_BONUS_PER_PLY / 2).min(HISTORY_BONUS_CAP);
        let best_is_quiet = !is_noisy(position, best);
        if best_is_quiet {
            self.frames[node.ply].killer = Some(best);
        }
        for (mv, bonus) in failures.iter().map(|&mv| (mv, -bonus)).chain([(best, bonus)]) {
            if is_noisy(position, mv) {
                self.histories.reward_noisy(position, mv, bonus);
            } else if best_is_quiet {
                self.histories.reward_quiet(position, threats, mv, bonus);
            }
        }
    }

    /// Stores a node's result, and teaches the corrections if a quiet result shows the evaluation to be wrong.
    fn remember(&mut self, node: &Node<'_>, outlook: &Outlook, best: Option<Move>, value: i32) -> i32 {
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if value >= node.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let raw_eval = outlook.eval.map(|eval| eval.raw);
        let entry =
            Entry { best, value, bound, depth: node.depth.min(MAX_PLY as i32), raw_eval, was_pv: outlook.was_pv };
        self.table.store(node.position.hash(), node.ply, entry);

        let is_quiet = best.is_none_or(|mv| !is_noisy(node.position, mv)) && !is_mate(value);
        if let Some(eval) = outlook.eval.filter(|eval| is_quiet && entry.settles(eval.corrected)) {
            self.corrections.learn(node.position, self.earlier_trails(node.ply), node.depth, value - eval.corrected);
        }
        value
    }
}
