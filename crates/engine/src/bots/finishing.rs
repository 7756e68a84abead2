//! Winning a won ending, which takes a plan that neither a likely move nor a short scenario has.

use std::sync::Arc;

use outpost_protocol::{Limits, Report, TermWeights};
use outpost_rules::Role;

use super::Turn;
use crate::bot_search::BotSearch;
use crate::goal::Goal;

/// Deep enough to drive a bare king to the edge and mate it with a rook.
const DEPTH: u32 = 12;
const MOST_NODES: u64 = 40_000;
/// A lead in centipawns that should win.
const WINNING: i32 = 400;
/// This long without a capture or a pawn move, a winning side is getting nowhere.
const AIMLESS_PLIES: u32 = 20;

/// The search's move, if the side to move, which is `lead` centipawns ahead, has only to finish the game.
pub(super) async fn play(turn: &Turn<'_>, lead: i32) -> Option<Report> {
    let position = turn.game.position();
    let board = position.board();
    let defenders = board.side(!position.turn()) & !board.role(Role::King);
    let has_no_piece = (defenders & !board.role(Role::Pawn)).is_empty();
    let is_won = lead >= WINNING && (has_no_piece || position.quiet_plies() >= AIMLESS_PLIES);
    if !is_won && defenders.any() {
        return None;
    }
    let mut limits = Limits::depth(DEPTH);
    limits.nodes = Some(MOST_NODES);
    limits.root_moves.clone_from(&turn.limits.root_moves);
    let mut search = BotSearch::new(TermWeights::TUNED, || 0);
    Some(search.think(turn.game, Goal::BestMove, &limits, &Arc::default(), &mut |_| ()).await)
}
