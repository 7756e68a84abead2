//! How the white pieces move, and in simple words why one cannot go somewhere.

use outpost_rules::{Bitboard, Board, Color, Position, Role, Square, Wing, attacks};

const OWN: Color = Color::White;

/// Where the white piece on a square can go, if check does not matter.
pub fn reach(board: &Board, from: Square) -> Bitboard {
    let Some(piece) = board.piece_at(from).filter(|piece| piece.color == OWN) else { return Bitboard::EMPTY };
    let attacked = attacks::of(piece, from, board.occupied());
    if piece.role != Role::Pawn {
        return attacked & !board.side(OWN);
    }
    let step = from.bit().forward(OWN) & !board.occupied();
    let leap = if from.rank() == 1 { step.forward(OWN) & !board.occupied() } else { Bitboard::EMPTY };
    step | leap | (attacked & board.side(!OWN))
}

fn why_not_the_pawn(board: &Board, from: Square, to: Square) -> &'static str {
    match to.rank().saturating_sub(from.rank()) {
        0 => "A pawn never goes back or sideways.",
        1 if from.file().abs_diff(to.file()) == 1 => "A pawn goes on a slant only to take a piece.",
        _ if from.file() != to.file() => "A pawn goes straight ahead, and takes one square away on a slant.",
        2 if from.rank() != 1 => "A pawn goes two squares only on its first move.",
        3.. => "A pawn goes one square, or two on its first move.",
        _ if board.occupied().contains(to) => "A pawn cannot take straight ahead.",
        _ => "A pawn cannot jump over a piece.",
    }
}

/// Why `to` is not in the [`reach`] of the piece on `from`.
pub fn why_out_of_reach(board: &Board, from: Square, to: Square) -> String {
    let Some(piece) = board.piece_at(from).filter(|piece| piece.color == OWN) else {
        return "You play the white pieces.".into();
    };
    let is_on_its_lines = attacks::of(piece, from, Bitboard::EMPTY).contains(to);
    match piece.role {
        _ if board.side(OWN).contains(to) => "Your own piece is on that square.".into(),
        Role::Pawn => why_not_the_pawn(board, from, to).into(),
        role if is_on_its_lines => format!("A {} cannot jump over a piece.", role.name()),
        Role::Knight => "A knight goes two squares straight, then one to the side.".into(),
        Role::Bishop => "A bishop goes only on a slant.".into(),
        Role::Rook => "A rook goes only up, down, left or right.".into(),
        Role::Queen => "A queen goes straight or on a slant, and never round a corner.".into(),
        Role::King => "A king goes only one square at a time.".into(),
    }
}

fn attacker(board: &Board, square: Square) -> Option<(Square, &'static str)> {
    let from = board.attackers(square, !OWN).first()?;
    Some((from, board.role_at(from)?.name()))
}

fn why_no_castling(position: &Position, king: Square, to: Square) -> (String, Option<(Square, Square)>) {
    let board = position.board();
    let rook = Square::at(if Wing::of(king, to) == Wing::King { 7 } else { 0 }, king.rank());
    if !position.castling().contains(rook) {
        return ("Castling needs a king and a rook that have not moved yet.".into(), None);
    }
    if (attacks::between(king, rook) & board.occupied()).any() {
        return ("To castle, the squares between king and rook must be empty.".into(), None);
    }
    let mut path = (king.bit() | attacks::between(king, to) | to.bit()).into_iter();
    let danger = path.find_map(|square| Some((attacker(board, square)?.0, square)));
    ("A king may not castle out of, through or into an attack.".into(), danger)
}

/// Why a move is against the rules, and the attack that forbids it, from one square to another.
pub fn why_illegal(position: &Position, from: Square, to: Square) -> (String, Option<(Square, Square)>) {
    let board = position.board();
    let king = position.king(OWN);
    if from == king && from.rank() == 0 && to.rank() == 0 && from.distance(to) == 2 {
        return why_no_castling(position, king, to);
    }
    let passed_pawns = board.pieces(!OWN, Role::Pawn).forward(OWN);
    let is_pawn_capture = board.role_at(from) == Some(Role::Pawn) && attacks::pawn(OWN, from).contains(to);
    if !reach(board, from).contains(to) {
        let is_late = is_pawn_capture && from.rank() == 4 && passed_pawns.contains(to);
        let late = "En passant works only just after that pawn has gone two squares.";
        return (if is_late { late.into() } else { why_out_of_reach(board, from, to) }, None);
    }
    let mut after = *board;
    let piece = after.set(from, None);
    after.set(to, piece);
    let king_after = if from == king { to } else { king };
    let Some((square, role)) = attacker(&after, king_after) else { return ("That move is not allowed.".into(), None) };
    let words = if from == king {
        format!("The black {role} could take your king there.")
    } else if position.in_check() {
        format!("Your king is in check from the {role}. Save him first.")
    } else {
        format!("Then the black {role} could take your king.")
    };
    (words, Some((square, king_after)))
}
