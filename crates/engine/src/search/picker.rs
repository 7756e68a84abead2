//! Move ordering. Moves are generated in stages, since an early cutoff makes the later ones needless.

use arrayvec::ArrayVec;
use outpost_rules::{Bitboard, Move, MoveFilter, MoveList, Position, Role, attacks};

use super::Searcher;
use super::checks::Checks;
use super::history::{Context, Trail};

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
    /// `None` once quiet moves are not wanted.
    context: Option<Context>,
    /// Worked out when first needed.
    checks: Option<Checks>,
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
    (score >> 2) << 16 | i32::from(mv.bits())
}

impl Picker {
    /// Gives the table move, good captures, the killer, quiet moves by history, then losing captures. Without a
    /// context it leaves out the quiet ones.
    #[inline]
    pub fn new(table_move: Option<Move>, killer: Option<Move>, context: Option<Context>) -> Picker {
        let killer = killer.filter(|&killer| Some(killer) != table_move);
        Picker {
            stage: Stage::TableMove,
            table_move,
            killer,
            context,
            checks: None,
            candidates: ArrayVec::new(),
            postponed: 0,
            postponed_given: 0,
        }
    }

    pub fn skip_quiet_moves(&mut self) {
        self.context = None;
    }

    pub fn is_sound_check(&mut self, position: &Position, mv: Move) -> bool {
        self.checks.get_or_insert_with(|| Checks::of(position)).is_sound(position, mv)
    }

    /// Whether the table move and the captures that hold their material are all behind.
    pub fn is_past_good_captures(&self) -> bool {
        self.stage > Stage::GoodNoisy
    }

    pub fn next(&mut self, searcher: &Searcher, position: &Position) -> Option<Move> {
        loop {
            match (self.stage, self.context) {
                (Stage::TableMove, context) => {
                    self.stage = Stage::ListNoisy;
                    let wanted = |&mv: &Move| (context.is_some() || is_noisy(position, mv)) && position.is_legal(mv);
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
                (Stage::ListQuiet, Some(context)) => {
                    self.stage = Stage::Quiet;
                    self.list_quiet(searcher, position, &context);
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
    fn list_noisy(&mut self, searcher: &Searcher, position: &Position) {
        let mut moves = MoveList::new();
        position.for_each_move(MoveFilter::Noisy, |mv| moves.push(mv));
        for mv in moves {
            if Some(mv) == self.table_move {
                continue;
            }
            let promotion = mv.promotion().map_or(0, |role| if role == Role::Queen { 8 } else { -9 });
            let gain = position.victim(mv).map_or(0, Role::points) + promotion;
            let score = 2400 * gain + searcher.histories.noisy(position, mv) / 2 - 16 * position.mover(mv).role as i32;
            self.candidates.push(candidate(score, mv));
        }
    }

    fn list_quiet(&mut self, searcher: &Searcher, position: &Position, context: &Context) {
        let params = &searcher.params;
        let danger = cheaper_attacks(position);
        let scores = searcher.histories.quiet(context);
        let checks = self.checks.get_or_insert_with(|| Checks::of(position));
        // Listing first keeps the scoring in one loop, where the move generator would copy it for each kind of piece.
        let mut moves = MoveList::new();
        position.for_each_move(MoveFilter::Quiet, |mv| moves.push(mv));
        for mv in moves {
            if Some(mv) == self.table_move || Some(mv) == self.killer {
                continue;
            }
            let danger = danger[position.mover(mv).role as usize];
            let escape = i32::from(danger.contains(mv.from())) - i32::from(danger.contains(mv.to()));
            let is_check = checks.is_sound(position, mv);
            let bonus = if is_check { params.check_order_bonus() } else { escape * params.threat_order_bonus() };
            self.candidates.push(candidate(scores.of(mv, Trail::new(position, mv)) + bonus, mv));
        }
    }

    /// Written without branches, as which candidate is the greatest cannot be predicted.
    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        let (last, others) = self.candidates[self.postponed..].split_last_mut()?;
        let mut best = *last;
        for other in others {
            let lesser = best.min(*other);
            best = best.max(*other);
            *other = lesser;
        }
        self.candidates.pop();
        Move::from_bits(best as u16)
    }

    fn postpone(&mut self, mv: Move) {
        self.candidates.push(candidate(0, mv));
        let last = self.candidates.len() - 1;
        self.candidates.swap(self.postponed, last);
        self.postponed += 1;
    }
}

/// For each kind of piece of the side to move, the squares that a cheaper enemy piece attacks.
fn cheaper_attacks(position: &Position) -> [Bitboard; 6] {
    let (board, them) = (position.board(), !position.turn());
    let by_pawns = attacks::pawns(them, board.pieces(them, Role::Pawn));
    let knights = board.pieces(them, Role::Knight).into_iter().map(attacks::knight);
    let bishops = board.pieces(them, Role::Bishop).into_iter().map(|from| attacks::bishop(from, board.occupied()));
    let by_minors = knights.chain(bishops).fold(by_pawns, |all, attacked| all | attacked);
    let rooks = board.pieces(them, Role::Rook).into_iter().map(|from| attacks::rook(from, board.occupied()));
    let by_rooks = rooks.fold(by_minors, |all, attacked| all | attacked);
    [Bitboard::EMPTY, by_pawns, by_pawns, by_minors, by_rooks, Bitboard::EMPTY]
}
