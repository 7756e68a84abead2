//! The letters by which a language names the pieces in its moves.

use outpost_rules::{MoveError, Role};

use super::{TextPart, text_parts};

const ROLES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters<'a>([&'a str; 5]);

/// A Russian keyboard has no files, and a Latin one no `К`, so each of these may be typed for the other.
fn look_alike(letter: char) -> char {
    "крсае".chars().zip("kpcae".chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}

fn folded(text: &str) -> String {
    text.chars().flat_map(char::to_lowercase).map(look_alike).collect()
}

impl<'a> Letters<'a> {
    pub const STANDARD: Letters<'static> = Letters(["K", "Q", "R", "B", "N"]);

    /// Takes those of the king, queen, rook, bishop and knight, such as `K D T L S`.
    pub fn new(list: &'a str) -> Letters<'a> {
        let letters: Vec<_> = list.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).collect();
        letters.try_into().map_or(Letters::STANDARD, Letters)
    }

    /// A pawn has none.
    pub fn of(self, role: Role) -> &'a str {
        ROLES.iter().position(|&own| own == role).map_or("", |place| self.0[place])
    }

    /// The piece that a text starts with. Russian's king starts as its knight does, and comes first.
    pub(super) fn first_in(self, text: &str) -> Option<Role> {
        ROLES.into_iter().find(|&role| text.starts_with(self.of(role)))
    }

    /// The piece that these letters name, in either case.
    pub fn named_by(self, typed: &str) -> Option<Role> {
        ROLES.into_iter().find(|&role| folded(self.of(role)) == folded(typed))
    }

    /// Puts these letters into the moves of a text that is in standard notation.
    pub fn spell(self, standard: &str) -> String {
        fn write(letters: Letters, parts: Vec<TextPart>, text: &mut String) {
            for part in parts {
                match part {
                    TextPart::Plain(plain) => text.push_str(plain),
                    TextPart::Piece(role) => text.push_str(letters.of(role)),
                    TextPart::Numbered(parts) => write(letters, parts, text),
                }
            }
        }
        let mut text = String::new();
        write(self, text_parts(standard, Letters::STANDARD, true), &mut text);
        text
    }

    /// Reads a move that is typed in these letters, by way of `parse`, which reads standard notation.
    /// No other language's letters count: whoever got by with `Nf3` in French would move their king with `Re1`.
    pub fn read<T>(self, typed: &str, parse: impl Fn(&str) -> Result<T, MoveError>) -> Result<T, MoveError> {
        let readings = if self == Letters::STANDARD { vec![typed.into()] } else { self.readings(typed.trim()) };
        let mut fault = MoveError::Unreadable(String::new());
        for reading in readings {
            match parse(&reading) {
                Ok(read) => return Ok(read),
                Err(other) if matches!(fault, MoveError::Unreadable(_) | MoveError::Illegal(_)) => {
                    fault = if matches!(other, MoveError::Unreadable(_)) { fault } else { other };
                }
                Err(_) => {}
            }
        }
        Err(fault.quoting(typed.into()))
    }

    /// A small letter is first a file and then a piece, so `dxe5` is a pawn's move if there is one.
    fn readings(self, typed: &str) -> Vec<String> {
        let Some(typed) = self.with_standard_promotion(typed) else { return Vec::new() };
        let lengths = [2, 1].map(|count| typed.char_indices().nth(count).map_or(0, |(at, _)| at));
        let piece = lengths.into_iter().find_map(|at| Some((self.named_by(&typed[..at])?, &typed[at..])));
        let piece = piece.map(|(role, rest)| format!("{}{rest}", role.letter()));
        let first = typed.chars().next().unwrap_or_default();
        let starts_with_square = typed.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
        let plain = match look_alike(first) {
            // Standard notation would go on to take this file for a bishop.
            'b' if !starts_with_square => Some(format!("P{typed}")),
            'a'..='h' | 'O' | 'o' | 'О' => Some(typed.clone()),
            'A'..='H' if starts_with_square && piece.is_none() => Some(typed.clone()),
            _ => (!first.is_alphabetic()).then(|| typed.clone()),
        };
        let square =
            (first.is_ascii_uppercase() && starts_with_square && piece.is_some()).then(|| typed.to_lowercase());
        [plain, piece, square].into_iter().flatten().collect()
    }

    /// `None` if it names a piece that this language does not have. A move by its squares may end as UCI's does.
    fn with_standard_promotion(self, typed: &str) -> Option<String> {
        let end = typed.trim_end_matches(['+', '#', '!', '?', ')']);
        let start = end.trim_end_matches(char::is_alphabetic);
        let letters = &end[start.len()..];
        if letters.is_empty() || !start.trim_end_matches(['=', '(', '/']).ends_with(['1', '8']) {
            return Some(typed.into());
        }
        match self.named_by(letters).filter(|&role| role != Role::King) {
            Some(role) => Some(format!("{start}{}", role.letter())),
            None => (start.len() == 4 && matches!(letters, "q" | "r" | "b" | "n")).then(|| typed.into()),
        }
    }
}
