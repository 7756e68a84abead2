//! Small pieces of sentences.

use outpost_rules::{Color, Move, Position, Role, Square};

pub fn side(color: Color) -> &'static str {
    color.pick("White", "Black")
}

/// “12.” or “12...”, for the move that is played in this position.
pub fn move_number(position: &Position) -> String {
    format!("{}{}", position.move_number(), position.turn().pick(".", "..."))
}

/// Numbered SAN, as far as the moves are legal.
pub fn line(start: &Position, moves: &[Move]) -> String {
    let (mut position, mut words) = (*start, Vec::new());
    for &mv in moves {
        if !position.is_legal(mv) {
            break;
        }
        if words.is_empty() || position.turn() == Color::White {
            words.push(move_number(&position));
        }
        words.push(position.san(mv));
        position.play(mv);
    }
    words.join(" ")
}

/// “the rook on a8”, or “the king”.
pub fn piece_on(position: &Position, square: Square) -> String {
    match position.board().role_at(square) {
        Some(Role::King) => "the king".into(),
        role => format!("the {} on {square}", role.map_or("piece", Role::name)),
    }
}

/// “a, b and c”.
pub fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// “1 game”, “2 games”.
pub fn counted(count: usize, noun: &str) -> String {
    match (count, noun.strip_suffix("cy")) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{count} {stem}cies"),
        _ => format!("{count} {noun}s"),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// “a rook and two pawns”.
pub(crate) fn pieces(roles: &[Role]) -> String {
    let kind = |role: Role| match roles.iter().filter(|&&other| other == role).count() {
        0 => None,
        1 => Some(format!("{} {}", if role == Role::Queen { "the" } else { "a" }, role.name())),
        2 => Some(format!("two {}s", role.name())),
        many => Some(counted(many, role.name())),
    };
    list(&Role::ALL.into_iter().rev().filter_map(kind).collect::<Vec<_>>())
}
