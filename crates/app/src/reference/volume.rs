//! How a block and its remainder are stored: as the attachments of one small record, which the library holds.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::block::checksum;
use super::{Block, Remainder};
use crate::digest::digest;
use crate::storage::{ATTACHMENT, Kind, Library, Record, StoreError, Value, damaged, seal, unseal};

/// It is held as its text, so that a game need not carry the code that reads it.
pub const VOLUME: Kind = Kind::ranked("reference:", |_, _| Ok(0)).held_by(hold).unshared();

fn hold(library: &mut Library, id: &str, text: Option<&str>) -> Result<(), StoreError> {
    library.hold(VOLUME, id, text.map(String::from));
    Ok(())
}

/// A few thousand games of a reference collection. It is stored whole or not at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volume {
    /// The collection's name.
    pub collection: String,
    /// How many the collection had before it.
    number: usize,
    /// Of its attachments, so that two imports that know nothing of each other never write under one key.
    checksums: String,
    pub games: usize,
    pub bytes: usize,
}

/// Some games of a volume, by their places in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pick {
    pub volume: Volume,
    pub places: Vec<u16>,
}

/// A volume as one line of a backup, so that a restore that is cut leaves none in part.
#[derive(Serialize, Deserialize)]
struct Carried {
    collection: String,
    number: usize,
    block: String,
    remainder: String,
}

/// What the keys of a collection's volumes start with.
pub(super) fn prefix_of(collection: &str) -> String {
    VOLUME.key(&digest(collection))
}

/// Those of a volume's block and its remainder.
pub(super) fn attachment_keys(key: &str) -> [String; 2] {
    ["block", "rest"].map(|part| format!("{ATTACHMENT}{key}:{part}"))
}

impl Pick {
    /// The same, so many games at a time.
    pub(crate) fn parts(&self, games: usize) -> impl Iterator<Item = Pick> {
        self.places.chunks(games).map(|places| Pick { volume: self.volume.clone(), places: places.into() })
    }
}

impl Volume {
    /// The records to write in one transaction.
    pub(crate) fn records(collection: &str, number: usize, games: usize, attachments: [Vec<u8>; 2]) -> [Record; 3] {
        let checksums = attachments.iter().map(|bytes| format!("{:08x}", u32::from_le_bytes(checksum(bytes))));
        let (checksums, bytes) = (checksums.collect(), attachments.iter().map(Vec::len).sum());
        let volume = Volume { collection: collection.into(), number, checksums, games, bytes };
        let ([block_key, rest_key], [block, rest]) = (volume.attachment_keys(), attachments.map(Value::Bytes));
        let own = Record::text(volume.key(), seal(&volume));
        [own, Record { key: block_key, value: block }, Record { key: rest_key, value: rest }]
    }

    /// `None` for any other record, or a damaged one.
    pub(crate) fn read(key: &str, text: &str) -> Option<Volume> {
        VOLUME.id_in(key).and_then(|_| unseal(key, text).ok()).filter(|volume: &Volume| volume.key() == key)
    }

    pub(crate) fn key(&self) -> String {
        format!("{}-{:05}-{}", prefix_of(&self.collection), self.number, self.checksums)
    }

    pub(crate) fn attachment_keys(&self) -> [String; 2] {
        attachment_keys(&self.key())
    }

    pub fn block_key(&self) -> String {
        let [key, _] = self.attachment_keys();
        key
    }

    pub(super) fn game_id(&self, place: u16) -> String {
        format!("{}-{place}", self.key())
    }

    /// Its block, if both of the `stored` attachments are undamaged, and the remainder's bytes.
    pub(crate) fn open(stored: &[Option<Value>]) -> Option<(Block, &[u8])> {
        let [Some(block), Some(rest)] = stored else { return None };
        Some((Block::from_bytes(block.bytes())?, rest.bytes())).filter(|(_, rest)| Remainder::is_sound(rest))
    }

    /// Its key and text in a backup. `None` if it is damaged.
    pub(crate) fn to_backup(&self, stored: &[Option<Value>]) -> Option<(String, String)> {
        let (_, rest) = Volume::open(stored)?;
        let (block, remainder) = (STANDARD.encode(stored.first()?.as_ref()?.bytes()), STANDARD.encode(rest));
        let (collection, number) = (self.collection.clone(), self.number);
        Some((self.key(), seal(&Carried { collection, number, block, remainder })))
    }

    pub(crate) fn from_backup(key: &str, text: &str) -> Result<[Record; 3], StoreError> {
        let Carried { collection, number, block, remainder } = unseal(key, text)?;
        let decode = |text| STANDARD.decode(text).map_err(|cause| damaged(key, cause));
        let (block, remainder) = (decode(block)?, decode(remainder)?);
        let sound = Block::from_bytes(&block).filter(|_| Remainder::is_sound(&remainder));
        let games = sound.ok_or_else(|| damaged(key, "checksum"))?.games();
        Ok(Volume::records(&collection, number, games, [block, remainder]))
    }
}
