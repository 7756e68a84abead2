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

    /// Reads a move or a line that is typed in these letters, by way of `parse`, which reads standard notation.
    /// No other language's letters count: whoever got by with `Nf3` in French would move their king with `Re1`.
    pub fn read<T>(self, typed: &str, parse: impl Fn(&str) -> Result<T, MoveError>) -> Result<T, MoveError> {
        if self == Letters::STANDARD {
            return parse(typed);
        }
        let words: Vec<_> = typed.split_whitespace().collect();
        let [word] = words[..] else {
            let first =
                |word: &&str| self.readings(word).into_iter().next().ok_or(MoveError::Unreadable((*word).into()));
            let line = words.iter().map(first).collect::<Result<Vec<_>, _>>()?;
            return parse(&line.join(" ")).map_err(|fault| {
                let spelled = self.spell(fault.text());
                fault.quoting(spelled)
            });
        };
        let mut fault = MoveError::Unreadable(String::new());
        for reading in self.readings(word) {
            match parse(&reading) {
                Ok(read) => return Ok(read),
                Err(MoveError::Unreadable(_)) => {}
                Err(other) if matches!(fault, MoveError::Unreadable(_) | MoveError::Illegal(_)) => fault = other,
                Err(_) => {}
            }
        }
        Err(fault.quoting(word.into()))
    }

    /// A small letter is first a file and then a piece, so `dxe5` is a pawn's move if there is one.
    fn readings(self, word: &str) -> Vec<String> {
        let after_digits = word.trim_start_matches(|it: char| it.is_ascii_digit());
        let mv = if after_digits.starts_with('.') { after_digits.trim_start_matches('.') } else { word };
        let number = &word[..word.len() - mv.len()];
        // Castling, a move's number, or a command.
        if !mv.contains(|it: char| matches!(it, '1'..='8')) {
            return vec![word.into()];
        }
        let Some(mv) = self.with_standard_promotion(mv) else { return Vec::new() };
        let lengths = [2, 1].map(|count| mv.char_indices().nth(count).map_or(0, |(at, _)| at));
        let piece = lengths.into_iter().find_map(|at| Some((self.named_by(&mv[..at])?, &mv[at..])));
        let piece = piece.map(|(role, rest)| format!("{}{rest}", role.letter()));
        let first = mv.chars().next().unwrap_or_default();
        let plain = (matches!(look_alike(first), 'a'..='h') || !first.is_alphabetic()).then(|| mv.clone());
        // A phone's keyboard writes `D4`.
        let is_square = matches!(first, 'A'..='H') && mv.chars().nth(1).is_some_and(|it| it.is_ascii_digit());
        let square = is_square.then(|| mv[..1].to_ascii_lowercase() + &mv[1..]);
        let is_only_square = mv.chars().filter(char::is_ascii_digit).count() == 1;
        let piece = piece.filter(|_| !(is_square && is_only_square));
        [plain, piece, square].into_iter().flatten().map(|reading| format!("{number}{reading}")).collect()
    }

    /// `None` if it names a piece that this language does not have. A move by its squares may end as UCI's does.
    fn with_standard_promotion(self, typed: &str) -> Option<String> {
        let end = typed.trim_end_matches(['+', '#', '!', '?', ')']);
        let start = end.trim_end_matches(char::is_alphabetic);
        let (letters, marks) = (&end[start.len()..], &typed[end.len()..]);
        if letters.is_empty() || !start.trim_end_matches(['=', '(', '/']).ends_with(['1', '8']) {
            return Some(typed.into());
        }
        match self.named_by(letters).filter(|&role| role != Role::King) {
            Some(role) => Some(format!("{start}{}{marks}", role.letter())),
            None => {
                let is_uci = start.len() == 4 && start.as_bytes()[1].is_ascii_digit();
                (is_uci && matches!(letters, "q" | "r" | "b" | "n")).then(|| typed.into())
            }
        }
    }
}
