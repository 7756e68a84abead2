//! Searching unpromising moves less deeply.

use outpost_rules::Position;

use super::node::{Candidate, Kind, Node, Outlook};
use super::params::*;
use crate::logarithm::LOG;

/// Late move reduction in 1024ths of a ply, from the depth, the move's place in the order and its history alone.
#[inline]
pub(super) fn base_reduction(depth: i32, candidate: &Candidate) -> i32 {
    let lateness = LOG[depth.clamp(0, 63) as usize] * LOG[candidate.number.clamp(0, 63) as usize] / 1024;
    let (base, slope) = match candidate.noisy {
        true => (0, NOISY_REDUCTION_SLOPE),
        false => (QUIET_REDUCTION_BASE, QUIET_REDUCTION_SLOPE),
    };
    base + lateness * slope / 1024 - candidate.history * 1024 / REDUCTION_HISTORY_DIVISOR
}

/// The plies to take off a move that leads to `next`.
#[inline]
pub(super) fn reduction(node: &Node<'_>, outlook: &Outlook, candidate: &Candidate, next: &Position) -> i32 {
    if node.depth < REDUCTION_MIN_DEPTH || (node.ply == 0 && candidate.number <= 3) {
        return 0;
    }
    let when = |holds: bool, amount: i32| if holds { amount } else { 0 };
    let reduction = base_reduction(node.depth, candidate)
        + when(node.kind == Kind::Cut, REDUCTION_AT_CUT_NODE)
        + when(!outlook.improving, REDUCTION_NOT_IMPROVING)
        - when(outlook.was_pv, REDUCTION_ON_PV)
        - when(next.in_check(), REDUCTION_FOR_CHECK);
    reduction.max(0) / 1024
}

/// Whether a reduced move that has beaten alpha is searched again a ply deeper than usual.
pub(super) fn deserves_deeper_look(node: &Node<'_>, value: i32, best_value: i32) -> bool {
    node.ply > 0 && value - best_value > DEEPER_MARGIN + 2 * node.depth
}

/// With no table move the ordering is poor, so the node loses a ply. The next depth will do better.
#[inline]
pub(super) fn is_unguided(node: &Node<'_>, outlook: &Outlook) -> bool {
    node.excluded.is_none()
        && node.depth >= UNGUIDED_MIN_DEPTH
        && outlook.table_move.is_none()
        && node.kind != Kind::All
}
