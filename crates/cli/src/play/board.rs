//! The board as text: coloured on a terminal, plain letters anywhere else.

use std::env;
use std::io::{self, IsTerminal};

use outpost_rules::{Color, History, Piece, Role, Square};
use outpost_words::notation::letters;

/// Backgrounds from the 256-colour palette, dark and light. Both colours of piece show on each.
const PLAIN: [u8; 2] = [66, 109];
const LAST_MOVE: [u8; 2] = [136, 179];
const CHECK: u8 = 167;

pub fn draw(game: &History, bottom: Color) -> String {
    let coloured = io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let order = |place: u8| bottom.pick(place, 7 - place);
    let mut text = String::new();
    for rank in (0..8).rev().map(order) {
        text += &format!("\n {} ", rank + 1);
        for square in (0..8).map(|place| Square::at(order(place), rank)) {
            let piece = game.position().board().piece_at(square);
            text += &if coloured { paint(piece, background(game, square)) } else { spell(piece) };
        }
    }
    let files: String = (0..8).map(|place| format!(" {} ", Square::at(order(place), 0).file_letter())).collect();
    format!("{text}\n   {files}\n")
}

fn spell(piece: Option<Piece>) -> String {
    let letter = |piece: Piece| {
        let letter = if piece.role == Role::Pawn { "P" } else { letters().of(piece.role) };
        piece.color.pick(letter.to_uppercase(), letter.to_lowercase())
    };
    format!(" {:<2}", piece.map_or(".".into(), letter))
}

fn figure(role: Role) -> &'static str {
    match role {
        // The selector stops a terminal from drawing the pawn as an emoji.
        Role::Pawn => "♟\u{fe0e}",
        Role::Knight => "♞",
        Role::Bishop => "♝",
        Role::Rook => "♜",
        Role::Queen => "♛",
        Role::King => "♚",
    }
}

fn paint(piece: Option<Piece>, background: u8) -> String {
    let (ink, figure) = piece.map_or((0, " "), |piece| (piece.color.pick(231, 16), figure(piece.role)));
    format!("\x1b[48;5;{background};38;5;{ink}m {figure} \x1b[0m")
}

fn background(game: &History, square: Square) -> u8 {
    let position = game.position();
    if position.in_check() && position.king(position.turn()) == square {
        return CHECK;
    }
    let in_last_move = game.moves().last().is_some_and(|mv| [mv.from(), mv.landing()].contains(&square));
    (if in_last_move { LAST_MOVE } else { PLAIN })[usize::from(square.is_light())]
}
