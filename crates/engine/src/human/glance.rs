//! The features of the first stage: what a player sees of a position and of each move without calculating.
//!
//! Squares are seen from the side to move. The order and the sizes of the groups are part of the network's file.

use outpost_rules::{Bitboard, Color, History, Move, Position, Role, Square, attacks};

use super::inputs::{Inputs, List};
use super::lookahead::Lookahead;
use super::threats::{Threats, greatest_role};
use crate::classic::phase;

const ROLES: usize = Role::ALL.len();

/// A position, with the play that led to it.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// One more than there are moves.
    pub positions: &'a [Position],
    pub moves: &'a [Move],
}

impl<'a> Moment<'a> {
    /// The game after `ply` of its moves.
    pub fn at(game: &'a History, ply: usize) -> Moment<'a> {
        Moment { positions: &game.positions()[..=ply], moves: &game.moves()[..ply] }
    }

    pub fn position(&self) -> &'a Position {
        &self.positions[self.moves.len()]
    }

    /// The move made so many plies ago, with the position in which it was made.
    fn back(&self, plies: usize) -> Option<(&'a Position, Move)> {
        let ply = self.moves.len().checked_sub(plies)?;
        Some((&self.positions[ply], self.moves[ply]))
    }
}

/// `values` is what [`look_ahead`](super::lookahead::look_ahead) gives for a position with a legal move.
pub fn glance_inputs(moment: Moment<'_>, values: &[Lookahead]) -> Inputs {
    let moves = moment.position().legal_moves();
    let glance = Glance::new(moment, &values[..moves.len()], values[moves.len()]);
    let mut inputs = Inputs::with_capacity(moves.len());
    glance.describe_position(inputs.list());
    for (&mv, &value) in moves.iter().zip(values) {
        let next = glance.position.after(mv);
        let role = glance.position.mover(mv).role;
        let candidate = Candidate { mv, role, threats: Threats::on(next.board()), next, value };
        let mut list = inputs.list();
        glance.describe_path(&candidate, &mut list);
        glance.describe_values(&candidate, &mut list);
        glance.describe_safety(&candidate, &mut list);
        glance.describe_attack(&candidate, &mut list);
        glance.describe_attention(&candidate, &mut list);
        list.end();
    }
    inputs
}

struct Candidate {
    mv: Move,
    role: Role,
    next: Position,
    /// After the move.
    threats: Threats,
    value: Lookahead,
}

struct Glance<'a> {
    moment: Moment<'a>,
    position: &'a Position,
    us: Color,
    threats: Threats,
    /// The pieces that hang now, and did not before the opponent's move.
    newly_hanging: Bitboard,
    /// What the piece that the opponent moved attacks.
    last_reach: Bitboard,
    /// The moves' values after checks, greatest first.
    ranking: Vec<i32>,
    best_after_captures: i32,
    passing: Lookahead,
}

impl<'a> Glance<'a> {
    fn new(moment: Moment<'a>, values: &[Lookahead], passing: Lookahead) -> Glance<'a> {
        let position = moment.position();
        let board = position.board();
        let threats = Threats::on(board);
        let hung_before = moment.back(1).map_or(Bitboard::EMPTY, |(before, _)| Threats::on(before.board()).hanging);
        let reach = |square| Some(attacks::of(board.piece_at(square)?, square, board.occupied()));
        let mut ranking: Vec<i32> = values.iter().map(|value| value.after_checks.into()).collect();
        ranking.sort_unstable_by(|a, b| b.cmp(a));
        Glance {
            moment,
            position,
            us: position.turn(),
            threats,
            newly_hanging: threats.hanging & !hung_before,
            last_reach: moment.back(1).and_then(|(_, last)| reach(last.landing())).unwrap_or(Bitboard::EMPTY),
            ranking,
            best_after_captures: values.iter().map(|value| value.after_captures.into()).max().unwrap_or(0),
            passing,
        }
    }

    fn square(&self, square: Square) -> usize {
        square.relative_to(self.us).index()
    }

    fn lead(&self, position: &Position) -> i32 {
        position.board().points(self.us) - position.board().points(!self.us)
    }

    fn describe_position(&self, mut list: List<'_>) {
        let board = self.position.board();
        let pieces = board.iter().map(|(square, piece)| {
            (usize::from(piece.color != self.us) * ROLES + piece.role as usize) * 64 + self.square(square)
        });
        list.some_of(2 * ROLES * 64, pieces);
        list.one_of(13, phase(self.position) as usize / 2);
        list.within(9, self.lead(self.position));
        list.one_of(8, self.position.quiet_plies() as usize / 3);
        list.one_of(12, self.ranking.len() / 4);
        list.flag(self.position.in_check());
        for color in [self.us, !self.us] {
            list.flag((self.position.castling() & board.side(color)).any());
            list.some_of(5, greatest_role(board, self.threats.hanging & board.side(color)));
            list.some_of(5, greatest_role(board, self.newly_hanging & board.side(color)));
        }

        let best = self.ranking[0];
        list.value(best);
        list.size(best - self.ranking.get(1).unwrap_or(&best));
        list.value(best - i32::from(self.passing.immediate));
        list.size(i32::from(self.passing.immediate) - i32::from(self.passing.after_checks));

        let last = self.moment.back(1);
        list.one_of(ROLES + 1, last.map_or(ROLES, |(before, mv)| before.mover(mv).role as usize));
        list.some_of(5, last.and_then(|(before, mv)| before.victim(mv)).map(|role| role as usize));
        list.some_of(64, last.map(|(_, mv)| self.square(mv.landing())));
        list.within(5, self.moment.back(2).map_or(0, |(before, _)| self.lead(self.position) - self.lead(before)));
        list.end();
    }

    /// Which piece goes where.
    fn describe_path(&self, &Candidate { mv, role, ref next, .. }: &Candidate, list: &mut List<'_>) {
        let (from, to) = (mv.from(), mv.landing());
        let kind = role as usize;
        list.one_of(ROLES * 64, kind * 64 + self.square(from));
        list.one_of(ROLES * 64, kind * 64 + self.square(to));
        list.some_of(ROLES * 5, self.position.victim(mv).map(|victim| kind * 5 + victim as usize));
        list.flag(mv.is_castle());
        list.flag(mv.is_en_passant());
        list.some_of(2, mv.promotion().map(|role| usize::from(role == Role::Queen)));
        list.flag((self.position.castling() & !next.castling() & next.board().side(self.us)).any());

        let advance = (self.square(to) / 8) as i32 - (self.square(from) / 8) as i32;
        let slant = usize::from(from.file() != to.file());
        list.one_of(18, 2 * (advance.clamp(-4, 4) + 4) as usize + slant);
        let their_king = self.position.king(!self.us);
        list.one_of(ROLES * 7, kind * 7 + usize::from(to.distance(their_king).max(1)) - 1);
        list.within(2, i32::from(to.distance(their_king)) - i32::from(from.distance(their_king)));
        list.one_of(5, to.distance(self.position.king(self.us)).into());

        let board = next.board();
        let pawns_on = |color, squares: Bitboard| (board.pieces(color, Role::Pawn) & squares).any();
        let file = Bitboard::file(to.file());
        let file_kind = 2 * usize::from(pawns_on(self.us, file & !to.bit())) + usize::from(pawns_on(!self.us, file));
        list.one_of(ROLES * 4, kind * 4 + file_kind);
        let ahead = attacks::between(to, Square::at(to.file(), (!self.us).back_rank()));
        list.some_of(ROLES, (!pawns_on(!self.us, ahead.sideways() | ahead)).then_some(kind));
        let nearest_pawn = |square: Square| {
            board.pieces(!self.us, Role::Pawn).into_iter().map(|pawn| i32::from(pawn.distance(square))).min()
        };
        let approach = (role == Role::King).then(|| nearest_pawn(to).cmp(&nearest_pawn(from)));
        list.some_of(3, approach.map(|order| (order as i32 + 1) as usize));
    }

    /// What the look-ahead makes of it.
    fn describe_values(&self, &Candidate { mv, ref next, value, .. }: &Candidate, list: &mut List<'_>) {
        let [immediate, after_captures, after_checks, unanswered] =
            [value.immediate, value.after_captures, value.after_checks, value.unanswered].map(i32::from);
        list.size(self.ranking[0] - after_checks);
        list.size(self.best_after_captures - after_captures);
        list.one_of(10, self.ranking.partition_point(|&other| other > after_checks));
        list.value(after_checks);
        list.value(immediate - i32::from(self.passing.immediate));
        list.value(after_captures - i32::from(self.passing.after_captures));
        list.size(immediate - after_captures);
        list.size(unanswered - immediate);
        list.value(unanswered - i32::from(self.passing.unanswered));

        let gains = |pawns: &i32| self.position.exchange_gains(mv, 100 * pawns);
        let exchange = if gains(&0) {
            4 + [1, 2, 3, 5].into_iter().take_while(gains).count()
        } else {
            [-5, -3, -2].into_iter().take_while(gains).count()
        };
        list.one_of(9, exchange);
        let reversible = self.moment.positions.iter().rev().take(next.quiet_plies() as usize);
        let repeats = reversible.filter(|earlier| earlier.hash() == next.hash()).count();
        list.some_of(2, repeats.checked_sub(1));
    }

    /// What it saves, and what it leaves to be taken.
    fn describe_safety(&self, &Candidate { mv, role, ref next, ref threats, .. }: &Candidate, list: &mut List<'_>) {
        let (from, to) = (mv.from(), mv.landing());
        for (square, threats) in [(from, &self.threats), (to, threats)] {
            let (ours, theirs) = (&threats.control[self.us], &threats.control[!self.us]);
            list.one_of(ROLES * 5, role as usize * 5 + theirs.cheapest(square));
            list.one_of(9, 3 * theirs.count(square) + ours.count(square));
            list.flag(ours.cheapest(square) == 1);
            list.flag(threats.hanging.contains(square));
        }
        // A capture from afar, or backwards, is easier to overlook.
        let board = next.board();
        let takers = board.attackers(to, !self.us);
        let nearest_taker = takers.into_iter().min_by_key(|taker| taker.distance(to));
        list.some_of(5, nearest_taker.map(|taker| usize::from(taker.distance(to)) - 1));
        list.flag(nearest_taker.is_some_and(|taker| self.square(taker) / 8 < self.square(to) / 8));

        let others = board.side(self.us) & !to.bit();
        list.some_of(5, greatest_role(board, others & threats.hanging & self.threats.hanging));
        list.some_of(5, greatest_role(board, others & threats.hanging & !self.threats.hanging));
        list.some_of(5, greatest_role(board, others & !threats.hanging & self.threats.hanging));
        let reach = attacks::of(role.of(self.us), to, board.occupied());
        let old_reach = attacks::of(role.of(self.us), from, self.position.board().occupied());
        list.some_of(ROLES, greatest_role(board, others & reach & !old_reach & threats.control[!self.us].once));
        let shielded = others & self.threats.control[!self.us].once & !threats.control[!self.us].once;
        list.some_of(ROLES, greatest_role(board, shielded));

        let room = |reach: Bitboard| (reach & !board.side(self.us)).count() as i32;
        list.within(4, (room(reach) - room(old_reach)) / 2);
        let freedom = |threats: &Threats| (threats.control[self.us].once & !reach & !old_reach).count() as i32;
        list.within(2, (freedom(threats) - freedom(&self.threats)) / 2);
    }

    /// What it attacks.
    fn describe_attack(&self, &Candidate { mv, role, ref next, ref threats, .. }: &Candidate, list: &mut List<'_>) {
        let board = next.board();
        let to = mv.landing();
        let piece = mv.promotion().unwrap_or(role).of(self.us);
        let reach = attacks::of(piece, to, board.occupied());
        let theirs = board.side(!self.us);
        let targets = reach & theirs;
        let attacked = Role::ALL.into_iter().filter(|&target| (board.role(target) & targets).any());
        list.some_of(ROLES * ROLES, attacked.map(|target| role as usize * ROLES + target as usize));
        list.some_of(5, greatest_role(board, targets & threats.hanging));
        list.flag((targets & (threats.hanging | board.role(Role::King))).has_several());
        list.some_of(5, greatest_role(board, theirs & !reach & threats.hanging & !self.threats.hanging));
        list.some_of(5, greatest_role(board, theirs & !threats.hanging & self.threats.hanging));
        list.flag((next.checkers() & !to.bit()).any());
        list.some_of(6, next.in_check().then(|| next.count_moves() as usize));

        let behind_theirs = attacks::of(piece, to, board.occupied() & !targets) & !reach;
        list.some_of(ROLES, greatest_role(board, behind_theirs & theirs));
        let behind_ours = attacks::of(piece, to, board.occupied() & !(reach & board.side(self.us))) & !reach;
        list.some_of(ROLES, greatest_role(board, behind_ours & theirs));
        let doubled = targets.into_iter().any(|target| threats.control[self.us].count(target) > 1);
        list.flag(doubled);
        let around_king = reach & attacks::king(next.king(!self.us));
        list.some_of(3, (around_king.count() as usize).checked_sub(1));
        list.flag(around_king.into_iter().any(|square| threats.control[self.us].count(square) > 1));
    }

    /// How it follows from the last few moves, which is where the player is looking.
    fn describe_attention(&self, &Candidate { mv, role, ref next, .. }: &Candidate, list: &mut List<'_>) {
        let (from, to) = (mv.from(), mv.landing());
        let reach = attacks::of(role.of(self.us), to, next.board().occupied());
        let theirs = self.moment.back(1).map(|(_, last)| last);
        list.some_of(6, theirs.map(|last| last.landing().distance(to).into()));
        list.some_of(5, theirs.map(|last| usize::from(last.landing().distance(from).max(1)) - 1));
        list.flag(theirs.is_some_and(|last| reach.contains(last.landing())));
        list.flag(theirs.is_some_and(|last| last.from() == to));
        list.flag(self.last_reach.contains(from));
        list.flag(self.last_reach.contains(to));
        list.flag((self.last_reach & reach & self.position.board().side(self.us) & !from.bit()).any());
        list.flag(self.newly_hanging.contains(from));
        list.flag(self.newly_hanging.contains(to));

        for plies in [2, 4] {
            let ours = self.moment.back(plies);
            list.some_of(5, ours.map(|(_, earlier)| earlier.landing().distance(from).into()));
            list.some_of(5, ours.map(|(_, earlier)| earlier.landing().distance(to).into()));
            list.flag(ours.is_some_and(|(_, earlier)| earlier.from() == to));
            list.flag(ours.is_some_and(|(_, earlier)| attacks::between(from, to).contains(earlier.from())));
            // A move that was passed over before is likely to be passed over again, unless it has become safe.
            let passed_over = ours.filter(|(before, _)| {
                before.board().role_at(from) == Some(role)
                    && before.is_legal(mv)
                    && before.victim(mv) == self.position.victim(mv)
            });
            let worth = |before: &Position| {
                usize::from(before.exchange_gains(mv, 0)) + usize::from(before.exchange_gains(mv, 1))
            };
            list.some_of(3, passed_over.map(|(before, _)| worth(before)));
        }
        let prepared = self.moment.back(2).and_then(|(before, earlier)| {
            let piece = before.mover(earlier);
            let old_reach = attacks::of(piece, earlier.from(), before.board().occupied());
            let new_reach = attacks::of(piece, earlier.landing(), self.position.board().occupied());
            (earlier.landing() != from && (new_reach & !old_reach).contains(to)).then_some(piece.role as usize)
        });
        list.some_of(ROLES, prepared);
    }
}
