//! How often people of three ratings played each move in the commonest positions.
//!
//! The file is a run of positions. Each is the low four bytes of its hash, the number of its moves, and for each move
//! its two bytes and a byte for each of [`BOOK_RATINGS`]: four times the square root of the number of games.

use outpost_rules::{Move, Position};

use super::arithmetic::{CERTAIN, normalised};

/// A game counts towards the two of these on either side of its player, by how near each is.
pub const BOOK_RATINGS: [u16; 3] = [900, 1500, 2100];
/// A stored number, squared, is this many times the games.
pub const BOOK_GAME: u64 = 16;
/// The networks' opinion weighs as much as this many games.
const PRIOR_GAMES: u64 = 20;
const MOVE_BYTES: usize = 2 + BOOK_RATINGS.len();
const WHOLE_SHARE: u64 = 600;

#[derive(Clone, Copy)]
pub struct Book<'a>(pub &'a [u8]);

/// The book's moves in one position.
#[derive(Clone, Copy)]
pub(super) struct Page<'a>(&'a [[u8; MOVE_BYTES]]);

/// How a rating is divided among [`BOOK_RATINGS`], in parts of the distance between two of them.
pub fn book_shares(rating: u16) -> [u64; BOOK_RATINGS.len()] {
    let rating = rating.clamp(BOOK_RATINGS[0], BOOK_RATINGS[BOOK_RATINGS.len() - 1]);
    BOOK_RATINGS.map(|anchor| WHOLE_SHARE.saturating_sub(anchor.abs_diff(rating).into()))
}

impl<'a> Book<'a> {
    pub(super) fn find(self, position: &Position) -> Option<Page<'a>> {
        let wanted = (position.hash() as u32).to_le_bytes();
        let mut rest = self.0;
        loop {
            let (&[key @ .., count], after) = rest.split_first_chunk::<5>()?;
            let (moves, after) = after.split_at_checked(usize::from(count) * MOVE_BYTES)?;
            if key == wanted {
                return Some(Page(moves.as_chunks().0));
            }
            rest = after;
        }
    }
}

impl Page<'_> {
    /// Adds the games to what the networks expect of each move.
    pub fn blend(self, moves: &[Move], chances: &[u32], rating: u16) -> Vec<u32> {
        let shares = book_shares(rating);
        let weight = |(mv, &chance): (&Move, &u32)| {
            let entry = self.0.iter().find(|entry| entry[..2] == mv.bits().to_le_bytes());
            let roots = entry.into_iter().flat_map(|entry| &entry[2..]);
            let games: u64 = roots.zip(shares).map(|(&root, share)| u64::from(root).pow(2) * share).sum();
            games + PRIOR_GAMES * BOOK_GAME * WHOLE_SHARE * u64::from(chance) / u64::from(CERTAIN)
        };
        normalised(&moves.iter().zip(chances).map(weight).collect::<Vec<_>>())
    }
}
