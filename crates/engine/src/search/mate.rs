//! A hunt for forced mates that prunes nothing, and so misses no zugzwang or quiet sacrifice.
//!
//! It runs between the depths of a search that has no clock. What it proves goes into the table, where the ordinary
//! search finds it.

use outpost_protocol::Limits;
use outpost_rules::{Move, MoveList, Position};

use super::Searcher;
use crate::entry::{Bound, Entry};
use crate::task::finish;
use crate::value::{MATE, MAX_PLY, is_win};

/// In an ordinary search, the hunt gets one node in this many.
const ANALYSIS_SHARE: u64 = 12;
/// Below this many nodes, a search has none to spare.
const LEAST_NODES: u64 = 500;
/// Only the hunt for a mate this long can pause.
const PAUSABLE_MOVES: u32 = 3;
const REFUTATIONS: usize = 1 << 16;

/// The state of a hunt, from one depth to the next.
pub(super) struct MateHunt {
    /// The length of mate being tried, in moves. All shorter ones are known not to exist.
    moves: u32,
    longest: u32,
    /// Whether `go mate` asked for it, so that it may take as many nodes as the search.
    is_wanted: bool,
    nodes_used: u64,
    last_node: u64,
    /// By the attacker's position: part of its hash, and the most moves in which it is known to have no mate.
    refuted: Vec<(u32, u32)>,
    /// By ply, the last defence that held.
    defences: [Option<Move>; MAX_PLY],
}

enum Finding {
    Mate,
    NoMate,
    OutOfNodes,
}

impl MateHunt {
    pub fn new(limits: &Limits) -> MateHunt {
        let longest = match (limits.mate, limits.clock) {
            (Some(moves), _) => moves.min(MAX_PLY as u32 / 2 - 1),
            (None, None) => 20,
            (None, Some(_)) => 0,
        };
        let is_wanted = limits.mate.is_some();
        let defences = [None; MAX_PLY];
        MateHunt { moves: 1, longest, is_wanted, nodes_used: 0, last_node: 0, refuted: Vec::new(), defences }
    }
}

impl Searcher {
    /// Tries longer and longer mates while its share of nodes lasts, and they would be shorter than `value` promises.
    pub(super) async fn hunt_mate(&mut self, hunt: &mut MateHunt, position: &Position, value: i32) {
        let started = self.budget.nodes();
        let searched = started - hunt.nodes_used;
        let share = if hunt.is_wanted { searched.max(LEAST_NODES) } else { searched / ANALYSIS_SHARE };
        // Before the last depth, a mate that was asked for is sought to the end.
        let is_last_chance = hunt.is_wanted && self.budget.is_last_depth(self.root_depth + 1);
        hunt.last_node = if is_last_chance { u64::MAX } else { started + share.saturating_sub(hunt.nodes_used) };
        let known = if is_win(value) { (MATE - value + 1) as u32 / 2 } else { u32::MAX };
        while share >= LEAST_NODES && hunt.moves <= hunt.longest && hunt.moves < known {
            hunt.refuted.resize(REFUTATIONS, (0, 0));
            match self.attack(hunt, position, 0, hunt.moves).await {
                Finding::Mate => hunt.longest = 0,
                Finding::NoMate => hunt.moves += 1,
                Finding::OutOfNodes => break,
            }
        }
        hunt.nodes_used += self.budget.nodes() - started;
    }

    /// Whether the side to move mates within `moves`.
    async fn attack(&mut self, hunt: &mut MateHunt, position: &Position, ply: usize, moves: u32) -> Finding {
        let slot = position.hash() as usize % REFUTATIONS;
        let signature = (position.hash() >> 32) as u32;
        if hunt.refuted[slot].0 == signature && hunt.refuted[slot].1 >= moves {
            return Finding::NoMate;
        }
        for mv in attacking_order(position, moves) {
            if self.budget.nodes() >= hunt.last_node || self.budget.is_spent() {
                return Finding::OutOfNodes;
            }
            if moves >= PAUSABLE_MOVES {
                self.budget.pause_if_due().await;
            }
            let next = self.play(position, ply, mv);
            let finding = self.defend(hunt, &next, ply + 1, moves - 1).await;
            self.take_back();
            match finding {
                Finding::Mate => {
                    self.store_proof(position, ply, Some(mv), 2 * moves - 1, MAX_PLY as i32);
                    return Finding::Mate;
                }
                Finding::NoMate => {}
                Finding::OutOfNodes => return Finding::OutOfNodes,
            }
        }
        hunt.refuted[slot] = (signature, moves);
        Finding::NoMate
    }

    /// Whether the side to move is mated, now or within `moves` more of the attacker's.
    async fn defend(&mut self, hunt: &mut MateHunt, position: &Position, ply: usize, moves: u32) -> Finding {
        let mut defences = position.legal_moves();
        if defences.is_empty() && position.in_check() {
            return Finding::Mate;
        }
        if defences.is_empty() || moves == 0 || self.is_draw(position, ply) {
            return Finding::NoMate;
        }
        let promise = |mv: &Move| {
            if Some(*mv) == hunt.defences[ply] { -100 } else { -position.victim(*mv).map_or(0, |role| role.points()) }
        };
        defences.sort_by_key(promise);
        for mv in defences {
            let next = self.play(position, ply, mv);
            let finding = if self.is_draw(&next, ply + 1) {
                Finding::NoMate
            } else if moves >= PAUSABLE_MOVES {
                Box::pin(self.attack(hunt, &next, ply + 1, moves)).await
            } else {
                self.attack_without_pause(hunt, &next, ply + 1, moves)
            };
            self.take_back();
            if !matches!(finding, Finding::Mate) {
                hunt.defences[ply] = Some(mv);
                return finding;
            }
        }
        self.store_proof(position, ply, None, 2 * moves, MAX_PLY as i32);
        Finding::Mate
    }

    #[inline(never)]
    fn attack_without_pause(&mut self, hunt: &mut MateHunt, position: &Position, ply: usize, moves: u32) -> Finding {
        finish(self.attack(hunt, position, ply, moves))
    }

    /// Records a mate within `plies`: by the side to move if they are odd, and against it if not.
    pub(super) fn store_proof(&self, position: &Position, ply: usize, best: Option<Move>, plies: u32, depth: i32) {
        let mate = MATE - ply as i32 - plies as i32;
        let (value, bound) = if plies % 2 == 1 { (mate, Bound::AtLeast) } else { (-mate, Bound::AtMost) };
        let entry = Entry { best, value, bound, depth, raw_eval: None, was_pv: true };
        self.table.store(position.hash(), ply, entry);
    }
}

/// Moves that leave the fewest replies come first. A last move must leave none.
fn attacking_order(position: &Position, moves: u32) -> MoveList {
    let mut attempts = position.legal_moves();
    if moves == 1 {
        attempts.retain(|&mut mv| {
            let next = position.after(mv);
            next.in_check() && next.count_moves() == 0
        });
    } else {
        attempts.sort_by_cached_key(|&mv| position.after(mv).count_moves());
    }
    attempts
}
