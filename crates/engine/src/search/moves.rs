//! The loop over a node's moves.

use arrayvec::ArrayVec;
use outpost_rules::{Move, Position};

use super::Searcher;
use super::extension::{DEEPENED_RIVALS_DEPTH, Singularity};
use super::history::{Context, Trail};
use super::node::{Kind, Node, Outlook};
use super::picker::{Picker, is_noisy};
use super::pruning::Verdict;
use crate::entry::{Bound, Entry};
use crate::value::{DRAW, INFINITY, MAX_PLY, is_loss, is_mate, mated_at};

/// A move about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub noisy: bool,
    pub history: i32,
    /// Its place in the order, from 1.
    pub number: i32,
}

/// The moves that were searched and were not the best.
pub(super) type Failures = ArrayVec<Move, 32>;

impl Searcher {
    #[inline(always)]
    pub(super) fn candidate(&self, position: &Position, context: &Context, mv: Move, number: i32) -> Candidate {
        let noisy = is_noisy(position, mv);
        let history = match noisy {
            true => self.histories.noisy(position, mv),
            false => self.histories.quiet(context).of(mv, Trail::new(position, mv)),
        };
        Candidate { mv, noisy, history, number }
    }

    #[inline(always)]
    pub(super) async fn search_moves<const PAUSES: bool>(&mut self, mut node: Node<'_>, outlook: &Outlook) -> i32 {
        let position = node.position;
        let context = self.survey_threats(position, node.ply);
        let mut picker = Picker::new(outlook.table_move, self.frames[node.ply].killer, Some(context));
        let mut best_value = -INFINITY;
        let mut best_move = None;
        let mut count = 0;
        let mut failures = Failures::new();

        while let Some(mv) = picker.next(self, position) {
            if Some(mv) == node.excluded {
                continue;
            }
            count += 1;
            let candidate = self.candidate(position, &context, mv, count);
            // Nothing is skipped until some move is known to avoid mate.
            if !is_loss(best_value) {
                match self.judge_move(&node, outlook, &candidate, &mut picker) {
                    Verdict::Search => {}
                    Verdict::Skip => continue,
                    Verdict::WorthAtMost(value) => {
                        best_value = best_value.max(value);
                        continue;
                    }
                }
            }
            let extension = match self.singular_target(&node, outlook, mv) {
                None => i32::from(self.is_rescue(&node, outlook, mv)),
                Some(target) => match self.test_singular::<PAUSES>(&node, &candidate, outlook, target).await {
                    Singularity::Extension(plies) => plies,
                    Singularity::Cutoff(value) => return value,
                },
            };
            self.frames[node.ply].moves_tried = count;
            let value = self.search_move::<PAUSES>(&node, outlook, &candidate, extension, best_value).await;
            if self.budget.is_spent() {
                return DRAW;
            }

            if extension >= 2 && node.depth < DEEPENED_RIVALS_DEPTH {
                node.depth += 1;
            }
            best_value = best_value.max(value);
            let failure = if value > node.alpha { best_move.replace(mv) } else { Some(mv) };
            if let Some(failure) = failure.filter(|_| !failures.is_full()) {
                failures.push(failure);
            }
            if value > node.alpha {
                if node.is_pv() {
                    self.frames.extend_line(node.ply, mv);
                }
                if value >= node.beta {
                    self.frames[node.ply].cutoffs += 1;
                    break;
                }
                node.alpha = value;
                // With one good move in hand, the rest need less proof.
                if (3..14).contains(&node.depth) && !is_mate(value) {
                    node.depth -= 1;
                }
            }
        }

        if count == 0 {
            return match node.excluded {
                Some(_) => node.alpha,
                None if position.in_check() => mated_at(node.ply),
                None => DRAW,
            };
        }
        match best_move {
            Some(best) => self.learn_from_best_move(&node, outlook, &context, (best, best_value), &failures),
            None => self.learn_from_no_answer(&node, outlook, best_value),
        }
        // How far a shallow search overshoots beta is mostly noise.
        if best_value >= node.beta && !is_mate(best_value) && !is_mate(node.beta) {
            best_value = (best_value * node.depth + node.beta) / (node.depth + 1);
        }
        if node.excluded.is_none() {
            self.remember(&node, outlook, best_move, best_value);
        }
        best_value
    }

    /// Principal variation search: the first move gets the full window, and the others must first prove themselves
    /// in a null window, at reduced depth if they come late.
    #[inline(always)]
    pub(super) async fn search_move<const PAUSES: bool>(
        &mut self,
        node: &Node<'_>,
        outlook: &Outlook,
        candidate: &Candidate,
        extension: i32,
        best_value: i32,
    ) -> i32 {
        let next = self.play(node.position, node.ply, candidate.mv);
        let mut depth = node.depth - 1 + extension;
        let target = node.alpha + 1;
        let mut value = INFINITY;

        if candidate.number > 1 {
            let reduced = (depth - self.reduction(node, outlook, candidate, &next)).max(1).min(depth);
            let full_kind = if node.kind == Kind::Cut { Kind::All } else { Kind::Cut };
            let kind = if reduced < depth { Kind::Cut } else { full_kind };
            self.frames[node.ply].reduction = depth - reduced;
            value = -self.search::<PAUSES>(node.scout(&next, reduced, target, kind)).await;
            self.frames[node.ply].reduction = 0;
            if value >= target && reduced < depth {
                depth += self.second_look_adjustment(node, value, best_value);
                if reduced < depth {
                    value = -self.search::<PAUSES>(node.scout(&next, depth, target, full_kind)).await;
                }
                self.learn_from_second_look(node, candidate, value >= target);
            }
        }
        if candidate.number == 1 || (node.is_pv() && value >= target) {
            // A line that an earlier search knew well is not left to quiescence, which would cut it short.
            let is_known = outlook.entry.is_some_and(|entry| entry.best == Some(candidate.mv) && entry.depth > 1);
            if node.is_pv() && is_known && self.may_extend(node) {
                depth = depth.max(1);
            }
            depth -= i32::from(self.is_doubtful(node, outlook, candidate, &next));
            value = -self.search::<PAUSES>(node.child(&next, depth)).await;
        }
        self.take_back();
        value
    }

    /// Stores a node's result, and teaches the corrections if a quiet result shows the evaluation to be wrong.
    pub(super) fn remember(&mut self, node: &Node<'_>, outlook: &Outlook, best: Option<Move>, value: i32) {
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if value >= node.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        // If nothing answers a move from the principal variation, that move is about to join it.
        let was_pv = outlook.was_pv || (best.is_none() && node.depth > 3 && self.frames.before(node.ply, 1).was_pv);
        let raw_eval = outlook.eval.map(|eval| eval.raw);
        let entry = Entry { best, value, bound, depth: node.depth.min(MAX_PLY as i32), raw_eval, was_pv };
        self.table.store(node.position.hash(), node.ply, entry);

        let is_quiet = best.is_none_or(|mv| !is_noisy(node.position, mv)) && !is_mate(value);
        if let Some(eval) = outlook.eval.filter(|eval| is_quiet && entry.settles(eval.corrected)) {
            let bonus = (value - eval.corrected).clamp(-2000, 2000) * node.depth * self.params.correction_rate() / 1024;
            self.corrections.learn(&self.frames, node.ply, node.position.turn(), bonus);
        }
    }
}
