//! Counts the opening book.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use outpost_engine::lab::human::{BOOK_GAME, BOOK_RATINGS, book_shares};

use super::games::RatedGame;

const DEEPEST_PLY: usize = 24;
/// As many as the worker's limit of size leaves room for.
const MOST_POSITIONS: usize = 700;
const LEAST_GAMES: f64 = 10.0;
/// Rarer moves are left to the networks.
const LEAST_MOVE_GAMES: f64 = 1.5;
const LEAST_MOVE_SHARE: f64 = 0.002;

/// For each move's bits, its games at each of the book's ratings.
type Counts = BTreeMap<u16, [f64; BOOK_RATINGS.len()]>;

/// The book's file.
pub fn count(games: &[RatedGame]) -> Vec<u8> {
    let mut positions = BTreeMap::<u64, Counts>::new();
    for game in games {
        for (ply, (position, mv)) in game.history.steps().take(DEEPEST_PLY).enumerate() {
            let shares = book_shares(game.rating_at(ply));
            let counts = positions.entry(position.hash()).or_default().entry(mv.bits()).or_default();
            for (count, share) in counts.iter_mut().zip(shares) {
                *count += share as f64 / shares.iter().sum::<u64>() as f64;
            }
        }
    }
    let total = |counts: &Counts| counts.values().flatten().sum::<f64>();
    let mut commonest: Vec<_> = positions.iter().filter(|(_, counts)| total(counts) >= LEAST_GAMES).collect();
    commonest.sort_by_key(|(_, counts)| Reverse(total(counts).round() as u64));

    let mut file = Vec::new();
    for (&hash, counts) in commonest.into_iter().take(MOST_POSITIONS) {
        let least = LEAST_MOVE_GAMES.max(LEAST_MOVE_SHARE * total(counts));
        let kept: Vec<_> = counts.iter().filter(|(_, games)| games.iter().sum::<f64>() >= least).collect();
        // The commonest positions have more games than a byte can tell, and need only their proportions.
        let greatest = counts.values().flatten().copied().fold(0.0, f64::max);
        let scale = (BOOK_GAME as f64).min(255.0 * 255.0 / greatest);
        file.extend((hash as u32).to_le_bytes());
        file.push(kept.len() as u8);
        for (bits, games) in kept {
            file.extend(bits.to_le_bytes());
            file.extend(games.map(|games| (games * scale).sqrt().round() as u8));
        }
    }
    file
}
