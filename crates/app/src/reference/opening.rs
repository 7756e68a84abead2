//! Reading one game of a reference collection, which takes only its own volume.

use outpost_rules::{History, pgn};

use super::volume::attachment_keys;
use super::{Block, Remainder, VOLUME, Volume};
use crate::games::{OpenError, open_game};
use crate::storage::{Backend, Store, damaged};

pub fn is_reference_game(id: &str) -> bool {
    VOLUME.id_in(id).is_some()
}

/// The keys of its volume's attachments, and its place there.
fn locate(id: &str) -> Option<([String; 2], usize)> {
    let (key, place) = id.rsplit_once('-').filter(|_| is_reference_game(id))?;
    Some((attachment_keys(key), place.parse().ok()?))
}

pub async fn open_reference_game(store: &Store<impl Backend>, id: &str) -> Result<pgn::Game, OpenError> {
    let (keys, place) = locate(id).ok_or_else(|| OpenError::Missing(id.into()))?;
    let stored = store.get(&keys).await?;
    if stored.iter().all(Option::is_none) {
        store.check().await?;
        return Err(OpenError::Missing(id.into()));
    }
    let read = Volume::open(&stored).and_then(|(block, rest)| Some((block, Remainder::from_bytes(rest)?)));
    let (block, remainder) = read.ok_or_else(|| damaged(id, "checksum"))?;
    remainder.game(&block, place).ok_or_else(|| OpenError::Missing(id.into()))
}

/// For a preview, of a reference collection's game or one of the library's.
pub async fn open_main_line(store: &Store<impl Backend>, id: &str) -> Option<History> {
    let Some(([key, _], place)) = locate(id) else {
        let tree = open_game(store, id, 0).await.ok()?.0.tree;
        let mut line = History::new(*tree.start());
        tree.main_line().try_for_each(|(_, node)| line.play(tree.move_to(node)?).ok());
        return Some(line);
    };
    Block::from_bytes(store.get(&[key]).await.ok()?.pop()??.bytes())?.main_line(place)
}
