//! Playing out captures, promotions and check evasions, so that only calm positions are evaluated.

use super::BotSearch;
use super::node::{Node, threats_in};
use super::params::QUIESCENCE_MARGIN;
use super::picker::{Picker, is_noisy};
use crate::entry::{Bound, Entry};
use crate::value::{DRAW, is_loss, is_mate, mated_at};

impl BotSearch {
    pub(super) fn quiesce(&mut self, node: &Node<'_>) -> i32 {
        let mut node = *node;
        if let Some(value) = self.enter(&mut node) {
            return value;
        }
        let (position, ply) = (node.position, node.ply);
        let entry = self.table.probe(position.hash(), ply);
        if let Some(entry) = entry.filter(|entry| !node.is_pv() && entry.settles(node.beta)) {
            return entry.value;
        }
        let eval =
            (!position.in_check()).then(|| self.static_eval(position, ply, entry.and_then(|entry| entry.raw_eval)));
        let was_pv = entry.is_some_and(|entry| entry.was_pv);
        let mut result = Entry {
            best: None,
            value: mated_at(ply),
            bound: Bound::AtMost,
            depth: 0,
            raw_eval: eval.map(|eval| eval.raw),
            was_pv,
        };

        // Out of check, the side to move may decline every capture.
        if let Some(eval) = eval {
            let searched = entry.filter(|entry| entry.settles(eval.corrected) && !is_mate(entry.value));
            result.value = searched.map_or(eval.corrected, |entry| entry.value);
            if result.value >= node.beta {
                if entry.is_none() {
                    self.table.store(position.hash(), ply, Entry { bound: Bound::None, ..result });
                }
                return result.value;
            }
            node.alpha = node.alpha.max(result.value);
        }

        let evasions = position.in_check().then(|| threats_in(position));
        let mut picker = Picker::new(entry.and_then(|entry| entry.best), None, evasions);
        while let Some(mv) = picker.next(self, position) {
            if !is_loss(result.value) {
                if picker.is_past_good_captures() {
                    break;
                }
                let hopeless = eval.is_some_and(|eval| eval.corrected + QUIESCENCE_MARGIN <= node.alpha);
                if !is_noisy(position, mv) || (hopeless && !position.exchange_gains(mv, 1)) {
                    continue;
                }
            }
            let next = self.play(position, ply, mv);
            let value = -self.quiesce(&node.child(&next, 0));
            self.take_back();
            if self.budget.is_spent() {
                return DRAW;
            }
            result.value = result.value.max(value);
            if value > node.alpha {
                (node.alpha, result.best) = (value, Some(mv));
                if node.is_pv() {
                    self.extend_line(ply, mv);
                }
                if value >= node.beta {
                    result.bound = Bound::AtLeast;
                    break;
                }
            }
        }
        self.table.store(position.hash(), ply, result);
        result.value
    }
}
