//! King and pawn against king, solved exactly on first use.

use std::sync::LazyLock;

use outpost_rules::{Bitboard, Color, Square, attacks};

/// With White owning the pawn: by pawn and White's king, the squares of Black's king on which White wins.
#[derive(Clone, Copy, Default, PartialEq)]
struct Wins {
    white_to_move: Bitboard,
    black_to_move: Bitboard,
}

static SOLUTION: LazyLock<Vec<[Wins; 64]>> = LazyLock::new(solve);

pub(super) fn wins(strong: Color, king: Square, pawn: Square, bare_king: Square, turn: Color) -> bool {
    let wins = SOLUTION[pawn.relative_to(strong).index()][king.relative_to(strong).index()];
    let squares = if turn == strong { wins.white_to_move } else { wins.black_to_move };
    squares.contains(bare_king.relative_to(strong))
}

/// Pawns only advance, so each pawn square is solved from those ahead of it, repeating until nothing changes.
fn solve() -> Vec<[Wins; 64]> {
    let mut table = vec![[Wins::default(); 64]; 64];
    for pawn in (8..56).rev().map(Square::new) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for king in Square::all().filter(|&king| king != pawn) {
                let wins = look_one_ply_ahead(&table, pawn, king);
                changed |= std::mem::replace(&mut table[pawn.index()][king.index()], wins) != wins;
            }
        }
    }
    table
}

fn look_one_ply_ahead(table: &[[Wins; 64]], pawn: Square, king: Square) -> Wins {
    let after = |pawn: Square, king: Square| table[pawn.index()][king.index()].black_to_move;
    let neighbours = |set: Bitboard| {
        let row = set | set.sideways();
        set.sideways() | row.forward(Color::White) | row.forward(Color::Black)
    };
    let reachable = !(attacks::king(king) | king.bit() | attacks::pawn(Color::White, pawn));
    let ahead = Square::at(pawn.file(), pawn.rank() + 1);

    let mut won = attacks::king(king).into_iter().fold(Bitboard::EMPTY, |won, to| won | after(pawn, to));
    if ahead != king {
        won |= !ahead.bit()
            & match pawn.rank() {
                6 if king.distance(ahead) == 1 => Bitboard::FULL,
                6 => !attacks::king(ahead),
                1 => after(ahead, king) | after(Square::at(pawn.file(), 3), king),
                _ => after(ahead, king),
            };
    }
    let white_to_move = won & reachable & !pawn.bit();
    let legal = !(attacks::king(king) | king.bit() | pawn.bit());
    Wins { white_to_move, black_to_move: legal & neighbours(reachable) & !neighbours(reachable & !white_to_move) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_of_wins_is_the_published_one() {
        let count = |side: fn(&Wins) -> Bitboard| SOLUTION.iter().flatten().map(|wins| side(wins).count()).sum::<u32>();
        assert_eq!(count(|wins| wins.white_to_move), 124_960);
        assert_eq!(count(|wins| wins.black_to_move), 97_604);
    }
}
