//! A proof-number search for long mates. It follows whichever line leaves the defender the fewest ways out, to any depth,
//! and so finds mates that lie far beyond the ordinary search. They need not be the shortest.

use outpost_protocol::Limits;
use outpost_rules::{Move, Position};

use super::Searcher;
use crate::eval::PAWN;
use crate::value::{MATE, is_mate};

const SLOTS: usize = 1 << 17;
/// Below this many nodes, a search has none to spare.
const LEAST_NODES: u64 = 1000;
/// The proof's nodes for each hundred of the ordinary search's. With a game won, there is little else left to learn.
const USUAL_SHARE: u64 = 8;
const WINNING_SHARE: u64 = 50;
const WINNING_VALUE: i32 = 3 * PAWN;
const MOST_PLIES: usize = 40;
/// First estimates of work: to answer each of a defender's moves, and to do anything else.
const WORK_FOR_A_DEFENCE: u32 = 16;
const LEAST_WORK: u32 = 4;
const NEVER: u32 = 1 << 28;

/// How much work is thought to remain for the side to move to succeed and to fail. The
/// attacker succeeds by mating, and the defender by anything else.
#[derive(Clone, Copy, Default)]
struct Estimate {
    to_succeed: u32,
    to_fail: u32,
    /// Once a mate is proven, its length from here, and the first move of it.
    plies: u8,
    best: Option<Move>,
}

impl Estimate {
    const SUCCESS: Estimate = Estimate::open(0, NEVER);
    const FAILURE: Estimate = Estimate::open(NEVER, 0);

    const fn open(to_succeed: u32, to_fail: u32) -> Estimate {
        Estimate { to_succeed, to_fail, plies: 0, best: None }
    }
}

struct Branch {
    mv: Move,
    /// For the side that replies.
    estimate: Estimate,
}

/// The state of a proof, from one depth of the ordinary search to the next.
pub(super) struct Prover {
    is_done: bool,
    nodes_used: u64,
    last_node: u64,
    /// By hash, the positions that have been expanded.
    known: Vec<(u64, Estimate)>,
    /// The mate, as its value and as much of its line as is still known.
    pub mate: Option<(i32, Vec<Move>)>,
}

impl Prover {
    /// It does nothing on a clock, where any win will do, or among only some of the moves.
    pub fn new(limits: &Limits) -> Prover {
        let is_done = limits.clock.is_some() || !limits.root_moves.is_empty();
        Prover { is_done, nodes_used: 0, last_node: 0, known: Vec::new(), mate: None }
    }

    fn recall(&self, position: &Position) -> Option<Estimate> {
        let (hash, estimate) = self.known[position.hash() as usize % SLOTS];
        (hash == position.hash()).then_some(estimate)
    }

    fn line_from(&self, mut position: Position, plies: u8) -> Vec<Move> {
        let next = || {
            let mv = self.recall(&position)?.best?;
            position.play(mv);
            Some(mv)
        };
        std::iter::from_fn(next).take(plies.into()).collect()
    }
}

impl Searcher {
    /// Goes on with the proof while its share of nodes lasts. `value` is the ordinary search's.
    pub(super) async fn prove_mate(&mut self, prover: &mut Prover, position: &Position, value: i32) {
        let started = self.budget.nodes();
        let percent = if value >= WINNING_VALUE { WINNING_SHARE } else { USUAL_SHARE };
        let share = (started - prover.nodes_used) * percent / 100;
        if prover.is_done || is_mate(value) || share < prover.nodes_used + LEAST_NODES {
            return;
        }
        prover.last_node = started + share - prover.nodes_used;
        prover.known.resize(SLOTS, (0, Estimate::default()));
        let estimate = self.expand(prover, position, 0, Estimate::open(NEVER, NEVER)).await;
        prover.nodes_used += self.budget.nodes() - started;
        prover.is_done = estimate.to_succeed == 0 || estimate.to_fail == 0;
        // Part of the proof may have been made with a younger fifty-move counter.
        if estimate.to_succeed == 0 && position.quiet_plies() + u32::from(estimate.plies) <= 100 {
            prover.mate = Some((MATE - i32::from(estimate.plies), prover.line_from(*position, estimate.plies)));
        }
    }

    /// Works on a position's most promising move, again and again, until either of its numbers reaches `limit`.
    async fn expand(&mut self, prover: &mut Prover, position: &Position, ply: usize, limit: Estimate) -> Estimate {
        self.budget.pause_if_due().await;
        let branch = |&mv: &Move| {
            let next = position.after(mv);
            Branch { mv, estimate: prover.recall(&next).unwrap_or_else(|| first_estimate(&next, ply + 1)) }
        };
        let mut branches: Vec<_> = position.legal_moves().iter().map(branch).collect();
        loop {
            let (estimate, easiest, runner_up) = combine(&branches, ply);
            let is_out_of_nodes = self.budget.nodes() >= prover.last_node || self.budget.is_spent();
            if estimate.to_succeed >= limit.to_succeed || estimate.to_fail >= limit.to_fail || is_out_of_nodes {
                prover.known[position.hash() as usize % SLOTS] = (position.hash(), estimate);
                if estimate.plies > 0 {
                    // At no great depth, so that the ordinary search can replace it with a shorter mate.
                    let depth = i32::from(estimate.plies) + 2;
                    self.store_proof(position, ply, estimate.best, estimate.plies.into(), depth);
                }
                return estimate;
            }

            // It stays with a move a little past its runner-up, or it would do little but change between the two.
            let branch = &mut branches[easiest];
            let to_fail = limit.to_succeed.min(runner_up + runner_up / 4 + 1);
            let to_succeed = limit.to_fail - estimate.to_fail + branch.estimate.to_succeed;
            let next = self.play(position, ply, branch.mv);
            branch.estimate = if ply + 1 >= MOST_PLIES || self.is_draw(&next, ply + 1) {
                no_mate(ply + 1)
            } else {
                Box::pin(self.expand(prover, &next, ply + 1, Estimate::open(to_succeed, to_fail))).await
            };
            self.take_back();
        }
    }
}

fn is_attacker(ply: usize) -> bool {
    ply.is_multiple_of(2)
}

fn no_mate(ply: usize) -> Estimate {
    if is_attacker(ply) { Estimate::FAILURE } else { Estimate::SUCCESS }
}

/// A defender is as hard to mate as it has moves. Long lines are held back, or checks would go on for ever.
fn first_estimate(position: &Position, ply: usize) -> Estimate {
    if is_attacker(ply) {
        return Estimate::open(LEAST_WORK + ply as u32, LEAST_WORK);
    }
    match position.count_moves() {
        0 if position.in_check() => Estimate::FAILURE,
        0 => Estimate::SUCCESS,
        replies => Estimate::open(LEAST_WORK, replies * (WORK_FOR_A_DEFENCE + ply as u32)),
    }
}

/// A position's estimate from those of its moves; the place of the easiest move; and the work that the next needs.
fn combine(branches: &[Branch], ply: usize) -> (Estimate, usize, u32) {
    let mut estimate = Estimate::FAILURE;
    let (mut easiest, mut runner_up) = (0, NEVER);
    for (place, Branch { estimate: reply, .. }) in branches.iter().enumerate() {
        if reply.to_fail < estimate.to_succeed {
            (easiest, runner_up) = (place, estimate.to_succeed);
            estimate.to_succeed = reply.to_fail;
        } else {
            runner_up = runner_up.min(reply.to_fail);
        }
        estimate.to_fail = (estimate.to_fail + reply.to_succeed).min(NEVER);
    }

    let length = |branch: &&Branch| branch.estimate.plies;
    let mating_line = match is_attacker(ply) {
        true => branches.iter().filter(|branch| branch.estimate.to_fail == 0).min_by_key(length),
        false => branches.iter().max_by_key(length).filter(|_| estimate.to_fail == 0),
    };
    if let Some(branch) = mating_line {
        (estimate.plies, estimate.best) = (branch.estimate.plies.saturating_add(1), Some(branch.mv));
    }
    (estimate, easiest, runner_up)
}
