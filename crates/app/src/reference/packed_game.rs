//! One game on its way into a block.

use std::hash::Hasher;
use std::ops::ControlFlow;

use fnv::FnvHasher;
use outpost_rules::pgn::Skimmed;
use outpost_rules::{Color, Position};
use outpost_tutor::Opening;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::block::LABELS;
use super::remainder::Rest;
use crate::explorer::Details;
use crate::games::query::{Footprint, code_number};
use crate::games::{Candidate, FileGame, IDENTITY, Label};

const LONGEST_LABEL: usize = 120;
/// A packed move has four bits for its piece.
const MOST_MEN: u32 = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PackedGame {
    /// Equal for games with the same main line, players, event and date.
    pub identity: u64,
    /// In the order of [`Label`].
    pub(super) labels: [String; LABELS],
    /// A FEN, or empty for the usual start.
    pub(super) start: String,
    pub(super) details: Details,
    pub(super) footprint: Footprint,
    pub(super) plies: u32,
    #[serde(with = "serde_bytes")]
    pub(super) moves: Vec<u8>,
    pub(super) rest: Rest,
}

impl PackedGame {
    /// Its main line is packed as far as a fault or a null move. `None` if a fault has left it no move.
    pub fn of(game: &Skimmed<'_>) -> Option<PackedGame> {
        let (mut moves, mut plies, mut start) = (Vec::with_capacity(128), 0, String::new());
        let (mut footprint, mut opening) = (Footprint::default(), None);
        game.replay(|position, mv| {
            if plies == 0 && *position != Position::default() {
                start = position.to_string();
            }
            if plies == 0 || position.quiet_plies() == 0 {
                footprint.follow(position.board());
            }
            opening = Opening::at(position).or(opening);
            let can_be_packed = Color::ALL.into_iter().all(|color| position.board().side(color).count() <= MOST_MEN);
            let Some(mv) = mv.filter(|_| plies > 0 || can_be_packed) else { return ControlFlow::Break(()) };
            position.pack_move(mv, &mut moves);
            plies += 1;
            ControlFlow::Continue(())
        });
        if plies == 0 && game.fault().is_some() {
            return None;
        }
        let (tagged, details) = (FileGame::new(game), Details::of_skimmed(game));
        let code = opening.map_or("", |opening| opening.eco);
        let labels = std::array::from_fn(|place| {
            let text = match Label::VARIANTS[place] {
                Label::Code => game.tag("ECO").filter(|own| code_number(own).is_some()).unwrap_or(code),
                Label::NamedCode => code,
                Label::NamedOpening => opening.map_or("", |opening| opening.name),
                label => tagged.label(label),
            };
            text[..text.floor_char_boundary(LONGEST_LABEL)].to_string()
        });
        Some(PackedGame {
            identity: identity(game, &start, &moves),
            labels,
            start,
            details,
            footprint,
            plies,
            moves,
            rest: Rest::of(game),
        })
    }
}

fn identity(game: &Skimmed<'_>, start: &str, moves: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    for name in IDENTITY {
        hasher.write(game.tag(name).filter(|value| !value.starts_with('?')).unwrap_or_default().as_bytes());
        hasher.write(b"\n");
    }
    hasher.write(start.as_bytes());
    hasher.write(moves);
    hasher.finish()
}
