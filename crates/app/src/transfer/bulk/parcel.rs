//! The part of an import that any core can do: packing the wanted games of one passage.

use outpost_rules::pgn::{Fault, Passage};
use serde::{Deserialize, Serialize};

use super::files::is_refused;
use crate::games::{FileGame, GameQuery};
use crate::reference::PackedGame;

#[derive(Serialize, Deserialize)]
pub(super) struct Parcel<'a> {
    pub query: &'a str,
    pub text: &'a str,
    pub lines_before: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Harvest {
    pub games: usize,
    pub packed: Vec<PackedGame>,
    /// Each with its game's number in the passage, from 1.
    pub faults: Vec<(usize, Fault)>,
    pub refused: usize,
}

impl Harvest {
    pub fn of(passage: Passage, query: &GameQuery) -> Harvest {
        let mut harvest = Harvest::default();
        passage.skim(|game| {
            harvest.games += 1;
            if query.test(&FileGame::new(game)).is_none() {
                return;
            }
            let mut packed = PackedGame::of(game);
            if let Some(fault) = game.fault() {
                harvest.faults.push((harvest.games, fault.clone()));
                packed.take_if(|_| is_refused(fault, game.whole().tree.move_count()));
                harvest.refused += usize::from(packed.is_none());
            }
            harvest.packed.extend(packed);
        });
        harvest
    }
}

/// A helper's whole work: from [`Bulk::take_parcel`](super::Bulk::take_parcel) to [`Bulk::deliver`](super::Bulk::deliver).
pub fn pack_parcel(parcel: &[u8]) -> Vec<u8> {
    let harvest = || {
        let Parcel { query, text, lines_before } = postcard::from_bytes(parcel).ok()?;
        Some(Harvest::of(Passage::of_text(text.into(), lines_before), &query.parse().ok()?))
    };
    harvest().and_then(|harvest| postcard::to_allocvec(&harvest).ok()).unwrap_or_default()
}
