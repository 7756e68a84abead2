//! `d` and `eval`, laid out as the programs written for Stockfish read them.

use outpost_protocol::Score;
use outpost_rules::{Piece, Position, Square};

use crate::Engine;

const RULE: &str = " +---+---+---+---+---+---+---+---+";

pub(super) fn diagram(position: &Position) -> Vec<String> {
    let mut lines = vec![String::new(), RULE.into()];
    for rank in (0..8).rev() {
        let letter = |file| position.board().piece_at(Square::at(file, rank)).map_or(' ', Piece::letter);
        let cells: String = (0..8).map(|file| format!(" | {}", letter(file))).collect();
        lines.push(format!("{cells} | {}", rank + 1));
        lines.push(RULE.into());
    }
    let checkers: String = position.checkers().into_iter().map(|square| format!("{square} ")).collect();
    lines.extend([
        "   a   b   c   d   e   f   g   h".into(),
        String::new(),
        format!("Fen: {position}"),
        format!("Key: {:016X}", position.hash()),
        format!("Checkers: {checkers}"),
    ]);
    lines
}

pub(super) fn evaluation(position: &Position, engine: &mut Engine) -> String {
    if position.in_check() {
        return "Final evaluation: none (in check)".into();
    }
    let score = engine.static_score(position).for_white(position.turn());
    let sign = if score.0 == Score::Centipawns(0) { "+" } else { "" };
    format!("Final evaluation       {sign}{score} (white side)")
}
