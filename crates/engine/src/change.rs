//! A move as the evaluations follow it.

use outpost_rules::{Move, Piece, Position, Square, Wing};

/// What a move does to the pieces.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub lifted: (Piece, Square),
    pub placed: (Piece, Square),
    /// The captured piece, or the castling rook.
    pub also_lifted: Option<(Piece, Square)>,
    /// The castling rook.
    pub also_placed: Option<(Piece, Square)>,
}

impl Change {
    #[inline(always)]
    pub fn of(position: &Position, mv: Move) -> Change {
        let mover = position.mover(mv);
        let target = if mv.is_en_passant() { Square::at(mv.to().file(), mv.from().rank()) } else { mv.to() };
        let also_lifted = position.board().piece_at(target).map(|piece| (piece, target));
        let rook_landing = || Wing::of(mv.from(), mv.to()).destinations(mover.color).1;
        Change {
            lifted: (mover, mv.from()),
            placed: (mv.promotion().map_or(mover, |role| role.of(mover.color)), mv.landing()),
            also_lifted,
            also_placed: also_lifted.filter(|_| mv.is_castle()).map(|(rook, _)| (rook, rook_landing())),
        }
    }

    /// False for castling and en passant.
    #[inline(always)]
    pub fn has_two_squares(&self) -> bool {
        self.also_placed.is_none() && self.also_lifted.is_none_or(|(_, square)| square == self.placed.1)
    }
}

/// Random lines of play, to hold an incremental evaluation to a fresh one.
#[cfg(test)]
pub(crate) mod testing {
    use outpost_rules::{Board, Color, Move, Position, Random, Setup};

    /// Rich in castling, en passant and promotions.
    const SPECIAL_STARTS: [&str; 2] =
        ["r3k2r/pP1p1p1p/8/2P1P1P1/1p1p1p2/8/P1P1P1pP/R3K2R w KQkq -", "4k3/8/8/R2pP2r/8/8/8/4K3 w - d6"];

    pub enum Step<'a> {
        Start(&'a Position),
        Play(&'a Position, Move),
        TakeBack,
        /// Only some positions are checked, which leaves several updates waiting.
        Check(&'a Position),
    }

    pub fn wander(random: &mut Random, mut visit: impl FnMut(Step)) {
        let chess960 = (0..960).step_by(16).map(|id| Position::chess960(id).unwrap());
        for start in chess960.chain(SPECIAL_STARTS.repeat(20).iter().map(|fen| fen.parse().unwrap())) {
            let mut line = vec![start];
            visit(Step::Start(&start));
            while line.len() < 240 {
                let position = line[line.len() - 1];
                let Some(&mv) = random.choose(&position.legal_moves()) else { break };
                if line.len() > 1 && random.chance(20) {
                    visit(Step::TakeBack);
                    line.pop();
                    continue;
                }
                visit(Step::Play(&position, mv));
                line.push(position.after(mv));
                if random.chance(40) {
                    visit(Step::Check(&position.after(mv)));
                }
            }
        }
    }

    pub fn swap_colours(position: &Position) -> Position {
        let mut setup = Setup { turn: !position.turn(), ..Setup::new(Board::EMPTY) };
        for (square, piece) in position.board().iter() {
            setup.board.set(square.relative_to(Color::Black), Some(piece.role.of(!piece.color)));
        }
        setup.try_into().unwrap()
    }
}
