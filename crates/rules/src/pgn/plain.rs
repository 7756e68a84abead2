//! The strict form that databases and servers write, which can be read many times as fast as any other. Whatever is
//! in doubt is not plain, and is left to the [`Reader`](super::Reader).

use super::{saved, tags};
use crate::{Bitboard, GameResult, Move, Position, Role, Square, Wing, attacks};

/// A longer game might pass one of the reader's limits.
const MOST_BYTES: usize = 256 << 10;
const MOST_TAGS: usize = 64;

/// A game from the usual start, with a result and no variation. Its moves are well written, but may be illegal.
#[derive(Default)]
pub(super) struct PlainGame<'a> {
    pub text: &'a str,
    pub tags: Vec<(&'a str, &'a str)>,
    /// How much of the text they take.
    pub tag_bytes: usize,
    pub moves: Vec<PlainMove>,
    /// Whether the moves are followed by the result.
    pub is_closed: bool,
}

#[derive(Clone, Copy)]
pub(super) enum PlainMove {
    Castle(Wing),
    Step { role: Role, origins: Bitboard, to: Square, promotion: Option<Role> },
}

impl<'a> PlainGame<'a> {
    /// The game at the start of a text, which has to end where a game does.
    pub fn starting(text: &'a str) -> Option<PlainGame<'a>> {
        let mut game = PlainGame { tags: Vec::with_capacity(16), ..PlainGame::default() };
        let mut rest = text;
        while let Some(line) = rest.strip_prefix('[') {
            rest = game.read_tag(line)?;
        }
        GameResult::from_pgn(game.tag("Result")?)?;
        game.tag_bytes = text.len() - rest.len();
        game.moves.reserve(160);
        let length = text.len() - game.read_moves(rest.as_bytes())?.len();
        let (own, next) = text.split_at(length);
        let is_followed_by_game = match game.is_closed {
            true => next.starts_with('['),
            false => own.ends_with('\n') && next.split(['\n', '\r']).next().is_some_and(tags::is_tag_line),
        };
        game.text = own;
        let has_move_text = game.is_closed || !game.moves.is_empty();
        (has_move_text && length < MOST_BYTES && (next.is_empty() || is_followed_by_game)).then_some(game)
    }

    /// A tag that is repeated has its last value.
    pub fn tag(&self, name: &str) -> Option<&'a str> {
        self.tags.iter().rev().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    /// Takes what follows a `[`, and returns what follows its line.
    fn read_tag(&mut self, line: &'a str) -> Option<&'a str> {
        let (name, rest) = line.split_at(line.bytes().position(|byte| !byte.is_ascii_alphanumeric())?);
        let rest = rest.strip_prefix(" \"")?;
        let (value, rest) = rest.split_at(rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?);
        let is = |other: &str| name.eq_ignore_ascii_case(other);
        let is_odd = name.is_empty()
            || is("FEN")
            || is(saved::ESCAPED)
            || is("Variant") && value != "Standard"
            || is("Event") && self.tag(name).is_some()
            || !value.is_ascii() && value.contains(tags::CLOSING_QUOTES);
        self.tags.push((name, value));
        let after = rest.strip_prefix("\"]\n").or_else(|| rest.strip_prefix("\"]\r\n"));
        after.filter(|_| !is_odd && self.tags.len() <= MOST_TAGS)
    }

    /// Returns what follows the move text and the white space after it.
    fn read_moves(&mut self, mut rest: &'a [u8]) -> Option<&'a [u8]> {
        loop {
            rest = match rest {
                [b' ' | b'\n' | b'\r', after @ ..] => after,
                [] | [b'[', ..] => return Some(rest),
                _ if self.is_closed => return None,
                [b'A'..=b'Z' | b'a'..=b'z', ..] => {
                    let (mv, after) = PlainMove::starting(rest)?;
                    self.moves.push(mv);
                    after_word(after_signs(after))?
                }
                [b'1', b'-', b'0', after @ ..]
                | [b'0', b'-', b'1', after @ ..]
                | [b'1', b'/', b'2', b'-', b'1', b'/', b'2', after @ ..]
                | [b'*', after @ ..] => {
                    self.is_closed = true;
                    after_word(after)?
                }
                [b'1'..=b'9', ..] => match number(rest)? {
                    (number, _) if number != self.moves.len() / 2 + 1 => return None,
                    (_, [b'.', b'.', b'.', after @ ..] | [b'.', after @ ..]) => {
                        matches!(after, [b' ' | b'\n' | b'\r' | b'A'..=b'Z' | b'a'..=b'h', ..]).then_some(after)?
                    }
                    _ => return None,
                },
                [b'$', after @ ..] => after_word(number(after).filter(|&(glyph, _)| glyph <= 255)?.1)?,
                [b'{', after @ ..] => after_comment(after)?,
                _ => return None,
            };
        }
    }
}

/// A number of up to four digits, and what follows it.
fn number(text: &[u8]) -> Option<(usize, &[u8])> {
    let (digits, after) = text.split_at(text.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count());
    let value = digits.iter().fold(0, |value, digit| 10 * value + usize::from(digit - b'0'));
    (!digits.is_empty()).then_some((value, after))
}

fn after_signs(text: &[u8]) -> &[u8] {
    let text = if let [b'+' | b'#', after @ ..] = text { after } else { text };
    match text {
        [b'!' | b'?', b'!' | b'?', after @ ..] | [b'!' | b'?', after @ ..] => after,
        _ => text,
    }
}

/// `None` if the word goes on.
fn after_word(text: &[u8]) -> Option<&[u8]> {
    matches!(text, [] | [b' ' | b'\n' | b'\r' | b'{', ..]).then_some(text)
}

/// A bracket that opens no command such as `[%clk]` may be the next game, after a comment that was left open.
fn after_comment(mut text: &[u8]) -> Option<&[u8]> {
    loop {
        match &text[text.iter().position(|&byte| byte == b'}' || byte == b'[')?..] {
            [b'}', after @ ..] => return Some(after),
            [b'[', b'%', after @ ..] => text = after,
            _ => return None,
        }
    }
}

fn square(text: &[u8]) -> Option<(Square, &[u8])> {
    let [file @ b'a'..=b'h', rank @ b'1'..=b'8', after @ ..] = text else { return None };
    Some((Square::at(file - b'a', rank - b'1'), after))
}

fn without_capture(text: &[u8]) -> &[u8] {
    if let [b'x', after @ ..] = text { after } else { text }
}

impl PlainMove {
    /// The move in strict SAN at the start of a text, and what follows it.
    fn starting(text: &[u8]) -> Option<(PlainMove, &[u8])> {
        let (role, origins, target) = match text {
            [b'O', b'-', b'O', b'-', b'O', after @ ..] => return Some((PlainMove::Castle(Wing::Queen), after)),
            [b'O', b'-', b'O', after @ ..] => return Some((PlainMove::Castle(Wing::King), after)),
            [file @ b'a'..=b'h', b'x', target @ ..] => (Role::Pawn, Bitboard::file(file - b'a'), target),
            [file @ b'a'..=b'h', ..] => (Role::Pawn, Bitboard::file(file - b'a'), text),
            [letter @ (b'N' | b'B' | b'R' | b'Q' | b'K'), rest @ ..] => {
                let (origins, target) = match rest {
                    [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h' | b'x', ..] => (square(rest)?.0.bit(), &rest[2..]),
                    [file @ b'a'..=b'h', b'a'..=b'h' | b'x', ..] => (Bitboard::file(file - b'a'), &rest[1..]),
                    [rank @ b'1'..=b'8', target @ ..] => (Bitboard::rank(rank - b'1'), target),
                    _ => (Bitboard::FULL, rest),
                };
                (Role::from_letter(char::from(*letter))?, origins, without_capture(target))
            }
            _ => return None,
        };
        let (to, after) = square(target)?;
        let (promotion, after) = match after {
            [b'=', letter @ (b'N' | b'B' | b'R' | b'Q'), after @ ..] if role == Role::Pawn => {
                (Role::from_letter(char::from(*letter)), after)
            }
            _ => (None, after),
        };
        Some((PlainMove::Step { role, origins, to, promotion }, after))
    }

    /// `None` unless just one legal move fits.
    pub fn find(self, position: &Position) -> Option<Move> {
        let (board, us) = (position.board(), position.turn());
        let mut found = None;
        match self {
            PlainMove::Castle(wing) => position.for_each_move_from(position.king(us).bit(), |mv| {
                if mv.is_castle() && Wing::of(mv.from(), mv.to()) == wing {
                    found = Some(mv);
                }
            }),
            PlainMove::Step { role: Role::Pawn, origins, to, promotion } => {
                position.for_each_move_from(origins & board.pieces(us, Role::Pawn), |mv| {
                    if mv.to() == to && mv.promotion() == promotion {
                        found = Some(mv);
                    }
                });
            }
            PlainMove::Step { role, origins, to, .. } => {
                for from in attacks::of(role.of(us), to, board.occupied()) & origins & board.pieces(us, role) {
                    let mv = Move::plain(from, to);
                    if position.is_legal(mv) && found.replace(mv).is_some() {
                        return None;
                    }
                }
            }
        }
        found
    }
}
