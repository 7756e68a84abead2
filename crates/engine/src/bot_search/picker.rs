//! Move ordering. Moves are generated in stages, since an early cutoff makes the later ones needless.

use arrayvec::ArrayVec;
use outpost_rules::{Bitboard, Move, MoveFilter, Position, Role};

use super::BotSearch;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    TableMove,
    ListNoisy,
    GoodNoisy,
    Killer,
    ListQuiet,
    Quiet,
    BadNoisy,
}

pub(super) struct Picker {
    stage: Stage,
    table_move: Option<Move>,
    killer: Option<Move>,
    /// The squares that the opponent attacks, or `None` once quiet moves are not wanted.
    threats: Option<Bitboard>,
    /// Each holds a score in its upper half and a move in its lower, so the greatest is the best.
    candidates: ArrayVec<i32, 288>,
    /// Captures that lose material wait at the front of `candidates`; this many are there.
    postponed: usize,
    postponed_given: usize,
}

/// Captures and promotions.
#[inline]
pub(super) fn is_noisy(position: &Position, mv: Move) -> bool {
    position.victim(mv).is_some() || mv.promotion().is_some()
}

#[inline]
fn candidate(score: i32, mv: Move) -> i32 {
    (score / 4) << 16 | i32::from(mv.bits())
}

impl Picker {
    /// Gives the table move, good captures, the killer, quiet moves by history, then losing captures. Without
    /// `threats` it leaves out the quiet ones.
    #[inline]
    pub fn new(table_move: Option<Move>, killer: Option<Move>, threats: Option<Bitboard>) -> Picker {
        let killer = killer.filter(|&killer| Some(killer) != table_move);
        Picker {
            stage: Stage::TableMove,
            table_move,
            killer,
            threats,
            candidates: ArrayVec::new(),
            postponed: 0,
            postponed_given: 0,
        }
    }

    pub fn skip_quiet_moves(&mut self) {
        self.threats = None;
    }

    /// Whether the table move and the captures that hold their material are all behind.
    pub fn is_past_good_captures(&self) -> bool {
        self.stage > Stage::GoodNoisy
    }

    pub fn next(&mut self, searcher: &BotSearch, position: &Position) -> Option<Move> {
        loop {
            match (self.stage, self.threats) {
                (Stage::TableMove, threats) => {
                    self.stage = Stage::ListNoisy;
                    let wanted = |&mv: &Move| (threats.is_some() || is_noisy(position, mv)) && position.is_legal(mv);
                    if let Some(mv) = self.table_move.filter(wanted) {
                        return Some(mv);
                    }
                }
                (Stage::ListNoisy, _) => {
                    self.stage = Stage::GoodNoisy;
                    self.list_noisy(searcher, position);
                }
                (Stage::GoodNoisy, _) => match self.take_best() {
                    None => self.stage = Stage::Killer,
                    Some(mv) if position.exchange_gains(mv, -searcher.histories.noisy(position, mv) / 64 - 10) => {
                        return Some(mv);
                    }
                    Some(mv) => self.postpone(mv),
                },
                (Stage::Killer | Stage::ListQuiet | Stage::Quiet, None) => self.stage = Stage::BadNoisy,
                (Stage::Killer, Some(_)) => {
                    self.stage = Stage::ListQuiet;
                    self.killer = self.killer.filter(|&mv| !is_noisy(position, mv) && position.is_legal(mv));
                    if self.killer.is_some() {
                        return self.killer;
                    }
                }
                (Stage::ListQuiet, Some(threats)) => {
                    self.stage = Stage::Quiet;
                    self.list_quiet(searcher, position, threats);
                }
                (Stage::Quiet, Some(_)) => match self.take_best() {
                    None => self.stage = Stage::BadNoisy,
                    best => return best,
                },
                (Stage::BadNoisy, _) => {
                    let bits = *self.candidates[..self.postponed].get(self.postponed_given)?;
                    self.postponed_given += 1;
                    return Move::from_bits(bits as u16);
                }
            }
        }
    }

    /// Most valuable victim first, then by capture history, then least valuable attacker.
    fn list_noisy(&mut self, searcher: &BotSearch, position: &Position) {
        position.for_each_move(MoveFilter::Noisy, |mv| {
            if Some(mv) != self.table_move {
                let promotion = mv.promotion().map_or(0, |role| if role == Role::Queen { 8 } else { -9 });
                let gain = position.victim(mv).map_or(0, Role::points) + promotion;
                let score =
                    2400 * gain + searcher.histories.noisy(position, mv) / 2 - 16 * position.mover(mv).role as i32;
                self.candidates.push(candidate(score, mv));
            }
        });
    }

    fn list_quiet(&mut self, searcher: &BotSearch, position: &Position, threats: Bitboard) {
        position.for_each_move(MoveFilter::Quiet, |mv| {
            if Some(mv) != self.table_move && Some(mv) != self.killer {
                self.candidates.push(candidate(searcher.histories.quiet(position, threats, mv), mv));
            }
        });
    }

    #[inline]
    fn take_best(&mut self) -> Option<Move> {
        let waiting = &self.candidates[self.postponed..];
        let (place, _) = waiting.iter().copied().enumerate().max_by_key(|&(_, candidate)| candidate)?;
        Move::from_bits(self.candidates.swap_remove(self.postponed + place) as u16)
    }

    fn postpone(&mut self, mv: Move) {
        self.candidates.push(candidate(0, mv));
        let last = self.candidates.len() - 1;
        self.candidates.swap(self.postponed, last);
        self.postponed += 1;
    }
}
