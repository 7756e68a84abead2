//! Applies to a table's values the rules that it leaves out: castling, repetition and the fifty-move counter.

use std::collections::HashMap;

use outpost_rules::{Color, History, Move, Outcome, Position, Role};

use super::placement::Placement;
use super::table::{Metric, Tables, table_id};
use super::value::Value;

const FIFTY_MOVES: u32 = 100;
/// No win takes longer than the whole counter and then the longest mate.
const LONGEST_WIN: u8 = 200;
/// The positions that the proof for one move may expand: about a slice's work.
const EFFORT: u32 = 1500;

/// What is known of a position, for the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Knowledge {
    Exact(Value),
    /// The winner beats the counter, by this value in [`Metric::Zeroing`], but the distance to mate is not proven.
    Decided(Value),
    Unknown,
}

/// Searches, with the tables as bounds, where a rule may interfere. Elsewhere it gives their values at once.
pub(super) struct Prover {
    pub tables: Tables,
    root: Position,
    /// The positions that would draw by occurring once more.
    repeated: Vec<u64>,
    /// The shortest mate among them. Best play from a position that is no further from mate never meets one.
    nearest_repeated: u8,
    /// By position, counter and plies allowed, which tell the winner.
    proven: HashMap<(u64, u32, u8), bool>,
    effort_left: u32,
}

impl Prover {
    pub fn new(game: &History, tables: Tables) -> Prover {
        let root = *game.position();
        let reversible = game.positions().iter().rev().take(root.quiet_plies().min(FIFTY_MOVES) as usize + 1);
        let mut seen = Vec::new();
        let mut repeated = Vec::new();
        let mut nearest_repeated = u8::MAX;
        for position in reversible {
            if seen.contains(&position.hash()) {
                repeated.push(position.hash());
                nearest_repeated = nearest_repeated.min(tables.probe(position, Metric::Mate).0.unwrap_or(u8::MAX));
            }
            seen.push(position.hash());
        }
        Prover { tables, root, repeated, nearest_repeated, proven: HashMap::new(), effort_left: EFFORT }
    }

    /// Whether the counter could run out before the table's mate.
    pub fn is_counter_near(&self, position: &Position) -> bool {
        self.tables.probe(position, Metric::Mate).0.is_some_and(|plies| !beats_counter(position, plies))
    }

    /// Whether the last call of [`judge`](Prover::judge) had to search.
    pub fn has_searched(&self) -> bool {
        self.effort_left < EFFORT
    }

    pub fn judge(&mut self, position: &Position) -> Knowledge {
        self.effort_left = EFFORT;
        if self.is_plainly_drawn(position) {
            return Knowledge::Exact(Value::DRAW);
        }
        for plies in self.table_value(position).and_then(|value| value.0).unwrap_or(0)..=LONGEST_WIN {
            match self.mates_within(position, plies) {
                Some(true) => return Knowledge::Exact(Value(Some(plies))),
                Some(false) => {}
                None => return self.without_distance(position),
            }
        }
        Knowledge::Exact(Value::DRAW)
    }

    /// Best play in a position that is proven to end in mate after `plies`.
    pub fn line(&mut self, mut position: Position, plies: u8) -> Vec<Move> {
        self.effort_left = EFFORT;
        let mut line = Vec::new();
        for left in (0..plies).rev() {
            // The winner keeps to the distance, and the loser avoids anything shorter.
            let is_best = |mv: &Move| match left {
                1 => true,
                _ if left % 2 == 0 => self.mates_within(&position.after(*mv), left) == Some(true),
                _ => self.mates_within(&position.after(*mv), left - 2) == Some(false),
            };
            let Some(mv) = position.legal_moves().into_iter().find(is_best) else { break };
            position.play(mv);
            line.push(mv);
        }
        line
    }

    /// Whether it is a draw by the rules, or with best play by a table.
    pub fn is_plainly_drawn(&self, position: &Position) -> bool {
        match self.outcome(position) {
            Some(outcome) => outcome.winner().is_none(),
            None => self.table_value(position).is_some_and(|value| value == Value::DRAW || self.is_too_slow(position)),
        }
    }

    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        position.outcome().or(self.repeated.contains(&position.hash()).then_some(Outcome::Repetition))
    }

    /// `None` with castling rights, which can change it either way.
    pub fn table_value(&self, position: &Position) -> Option<Value> {
        position.castling().is_empty().then(|| self.tables.probe(position, Metric::Mate))
    }

    /// Whether mate is forced in at most `plies`: by the side to move if they are odd. `None` if the effort runs out.
    fn mates_within(&mut self, position: &Position, plies: u8) -> Option<bool> {
        let is_winners_turn = plies % 2 == 1;
        let winner: Color = if is_winners_turn { position.turn() } else { !position.turn() };
        if let Some(outcome) = self.outcome(position) {
            return Some(outcome.winner() == Some(winner));
        }
        if let Some(value) = self.table_value(position) {
            let Some(needed) = value.0.filter(|&needed| needed <= plies && needed % 2 == plies % 2) else {
                return Some(false);
            };
            let may_repeat = needed > self.nearest_repeated && self.is_in_root_table(position);
            if beats_counter(position, needed) && !may_repeat {
                return Some(true);
            }
            if self.is_too_slow(position) {
                return Some(false);
            }
        }
        if plies == 0 {
            return Some(false);
        }
        let key = (position.hash(), position.quiet_plies(), plies);
        if let Some(&known) = self.proven.get(&key) {
            return Some(known);
        }
        self.effort_left = self.effort_left.checked_sub(1)?;
        // One move that mates in time settles it for the winner, and one that does not for the loser.
        let mut mates = !is_winners_turn;
        for mv in position.legal_moves() {
            if self.mates_within(&position.after(mv), plies - 1)? == is_winners_turn {
                mates = is_winners_turn;
                break;
            }
        }
        self.proven.insert(key, mates);
        Some(mates)
    }

    fn without_distance(&self, position: &Position) -> Knowledge {
        let is_unhindered = self.nearest_repeated == u8::MAX && position.castling().is_empty();
        match self.plies_to_zeroing(position) {
            Some((plies, _)) if is_unhindered && beats_counter(position, plies) => {
                Knowledge::Decided(Value(Some(plies)))
            }
            _ => Knowledge::Unknown,
        }
    }

    /// Whether the counter is sure to run out before the winner can stop it.
    fn is_too_slow(&self, position: &Position) -> bool {
        self.plies_to_zeroing(position)
            .is_some_and(|(plies, excess)| !beats_counter(position, plies.saturating_sub(excess)))
    }

    /// The plies, and by how many they may be too high. `None` for a draw, or if that table was not needed.
    fn plies_to_zeroing(&self, position: &Position) -> Option<(u8, u8)> {
        let placement = Placement::of_board(position.board()).filter(|_| position.en_passant().is_none())?;
        let table = self.tables.find(table_id(&placement.stored_ending(), Metric::Zeroing))?;
        Some((self.tables.probe(position, Metric::Zeroing).0?, u8::from(table.loser_can_zero)))
    }

    fn is_in_root_table(&self, position: &Position) -> bool {
        let summary = |position: &Position| (position.board().occupied().count(), position.board().role(Role::Pawn));
        summary(position) == summary(&self.root)
    }
}

fn beats_counter(position: &Position, plies: u8) -> bool {
    position.quiet_plies().saturating_add(plies.into()) <= FIFTY_MOVES
}
