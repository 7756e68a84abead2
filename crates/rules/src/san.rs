//! Standard algebraic notation: written strictly, and read as people really write it.

use arrayvec::ArrayVec;

use crate::text::is_invisible;
use crate::{Bitboard, Move, MoveError, Position, Role, Square, Wing};

impl Position {
    /// A legal move in standard algebraic notation, with `+` or `#`.
    pub fn san(&self, mv: Move) -> String {
        let mut san = String::with_capacity(8);
        if mv.is_castle() {
            san.push_str(if Wing::of(mv.from(), mv.to()) == Wing::King { "O-O" } else { "O-O-O" });
        } else {
            self.write_mover(mv, &mut san);
            if self.victim(mv).is_some() {
                san.push('x');
            }
            san.extend([mv.to().file_letter(), mv.to().rank_digit()]);
            if let Some(role) = mv.promotion() {
                san.extend(['=', role.letter()]);
            }
        }
        let next = self.after(mv);
        if next.in_check() {
            san.push(if next.count_moves() == 0 { '#' } else { '+' });
        }
        san
    }

    /// The piece's letter, and as much of its square as tells it from the others.
    fn write_mover(&self, mv: Move, san: &mut String) {
        let from = mv.from();
        let role = self.mover(mv).role;
        if role == Role::Pawn {
            if self.victim(mv).is_some() {
                san.push(from.file_letter());
            }
            return;
        }
        san.push(role.letter());
        let rivals = self.rivals(mv, role);
        let shares_file = (rivals & Bitboard::file(from.file())).any();
        let shares_rank = (rivals & Bitboard::rank(from.rank())).any();
        if rivals.any() && (!shares_file || shares_rank) {
            san.push(from.file_letter());
        }
        if shares_file {
            san.push(from.rank_digit());
        }
    }

    /// The other pieces of the same kind that could legally go where `mv` does.
    fn rivals(&self, mv: Move, role: Role) -> Bitboard {
        let others = self.board().pieces(self.turn(), role) & !mv.from().bit();
        others.into_iter().filter(|&from| self.is_legal(Move::plain(from, mv.to()))).collect()
    }

    /// Reads a move in SAN, long algebraic or UCI notation. Figurines, zeros for castling, lower-case piece letters,
    /// needless origins and missing or wrong `x`, `=`, `+` and `#` signs are all accepted.
    ///
    /// ```
    /// let start = outpost_rules::Position::default();
    /// for text in ["Nf3", "g1f3", "Ng1-f3", "♘f3", "nf3!?"] {
    ///     assert_eq!(start.san(start.parse_move(text)?), "Nf3");
    /// }
    /// # Ok::<(), outpost_rules::MoveError>(())
    /// ```
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let unreadable = || MoveError::Unreadable(text.into());
        let symbols = significant_symbols(text).ok_or_else(unreadable)?;
        if let Some(wing) = castling_wing(&symbols) {
            let castles = |mv: &Move| mv.is_castle() && Wing::of(mv.from(), mv.to()) == wing;
            return self.legal_moves().into_iter().find(castles).ok_or_else(|| MoveError::Illegal(text.into()));
        }
        // A leading `b` is first a file and then a bishop; a leading `B` is only a bishop.
        let piece = Pattern::with_piece(&symbols);
        let file = Pattern::without_piece(&symbols);
        let readings = if symbols.first() == Some(&b'b') { [file, piece] } else { [piece, file] };
        let mut results = readings.into_iter().flatten().map(|pattern| pattern.find(self, text));
        match results.next().ok_or_else(unreadable)? {
            Err(illegal @ MoveError::Illegal(_)) if !text.trim_start().starts_with('B') => {
                results.find(Result::is_ok).unwrap_or(Err(illegal))
            }
            first => first,
        }
    }
}

/// The letters and digits that say which move is meant, with figurines turned into letters.
fn significant_symbols(text: &str) -> Option<ArrayVec<u8, 8>> {
    let text = text.trim().trim_end_matches(['+', '#', '!', '?', '†', '‡']);
    let text = text.strip_suffix("e.p.").or_else(|| text.strip_suffix("ep")).unwrap_or(text).trim_end();
    let mut symbols = ArrayVec::new();
    for symbol in text.chars() {
        let symbol = match symbol {
            'x' | 'X' | '×' | '\u{445}' | ':' | '-' | '‐'..='—' | '−' | '=' | '(' | ')' | '/' | '+' => continue,
            '\u{fe0e}' | '\u{fe0f}' => continue,
            // Russian writers use the Cyrillic letters that look like files.
            '\u{430}' => b'a',
            '\u{441}' => b'c',
            '\u{435}' => b'e',
            '\u{41e}' => b'O',
            '♔'..='♟' => b"KQRBNP"[(symbol as usize - '♔' as usize) % 6],
            _ if symbol.is_ascii_alphanumeric() => symbol as u8,
            _ if is_invisible(symbol) => continue,
            _ => return None,
        };
        symbols.try_push(symbol).ok()?;
    }
    Some(symbols)
}

fn castling_wing(symbols: &[u8]) -> Option<Wing> {
    match symbols.len() {
        _ if !symbols.iter().all(|symbol| b"Oo0".contains(symbol)) => None,
        2 => Some(Wing::King),
        3 => Some(Wing::Queen),
        _ => None,
    }
}

/// What a written move says about the move.
struct Pattern {
    role: Option<Role>,
    origins: Bitboard,
    to: Square,
    promotion: Option<Role>,
}

impl Pattern {
    fn with_piece(symbols: &[u8]) -> Option<Pattern> {
        let (&letter, rest) = symbols.split_first()?;
        Some(Pattern { role: Some(Role::from_letter(letter.into())?), ..Pattern::without_piece(rest)? })
    }

    fn without_piece(symbols: &[u8]) -> Option<Pattern> {
        let (promotion, symbols) = match symbols.split_last()? {
            (&letter, rest) if letter.is_ascii_alphabetic() => (Some(Role::from_letter(letter.into())?), rest),
            _ => (None, symbols),
        };
        let file = |letter: u8| Some(letter.to_ascii_lowercase().wrapping_sub(b'a')).filter(|&file| file < 8);
        let rank = |digit: u8| Some(digit.wrapping_sub(b'1')).filter(|&rank| rank < 8);
        let (origin, &[to_file, to_rank]) = symbols.split_last_chunk()?;
        let (role, origins) = match *origin {
            [] => (Some(Role::Pawn), Bitboard::FULL),
            // No pawn's move is written `Cc3` or `Dd4`: that is a piece, in another language.
            [hint] if hint.is_ascii_uppercase() && hint.eq_ignore_ascii_case(&to_file) => return None,
            [hint] => (Some(Role::Pawn), file(hint).map(Bitboard::file).or(rank(hint).map(Bitboard::rank))?),
            [letter, digit] => (None, Square::at(file(letter)?, rank(digit)?).bit()),
            _ => return None,
        };
        Some(Pattern { role, origins, to: Square::at(file(to_file)?, rank(to_rank)?), promotion })
    }

    fn find(&self, position: &Position, text: &str) -> Result<Move, MoveError> {
        let board = position.board();
        let us = position.turn();
        let mut origins = self.origins & self.role.map_or(board.side(us), |role| board.pieces(us, role));
        // A bare target square is a pawn's push, never its capture.
        if self.role == Some(Role::Pawn) && self.origins == Bitboard::FULL {
            origins &= Bitboard::file(self.to.file());
        }
        let mut fitting = ArrayVec::<Move, 16>::new();
        position.for_each_move_from(origins, |mv| {
            let reaches = if mv.is_castle() {
                self.origins.count() == 1 && position.find_move(mv.from(), self.to, None) == Some(mv)
            } else {
                mv.to() == self.to
            };
            if reaches && (self.promotion.is_none() || self.promotion == mv.promotion()) {
                fitting.push(mv);
            }
        });
        match *fitting {
            [] => Err(MoveError::Illegal(text.into())),
            [mv] => Ok(mv),
            [mv, ..] if mv.promotion() != self.promotion => Err(MoveError::MissingPromotion(text.into())),
            _ => Err(MoveError::Ambiguous(text.into())),
        }
    }
}
