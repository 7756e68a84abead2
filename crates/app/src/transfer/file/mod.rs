//! From a file's bytes to its text or its games, for the bulk worker and the terminal. The bytes come in pieces cut
//! anywhere, and may be packed as `.gz`, `.zst` or `.zip`.

mod games;
mod input;
mod text;
mod zip;
mod zstd;

use serde::{Deserialize, Serialize};

pub use games::{GameFile, GameReader};
pub(super) use text::TextFile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FilePiece<T> {
    Content(T),
    /// What follows is from the file of this name, in an archive.
    Member(String),
    Fault(FileFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileFault {
    /// Some bytes do not fit the encoding. This alone does not end the file.
    LostLetters,
    NotText,
    /// Its packing is broken or cut short.
    Damaged,
    /// It unpacks to more than [`FileFault::MOST_RATIO`] times its size.
    TooDense,
    /// A zip archive has a password, or a rare kind of compression.
    ZipUnsupported,
    /// A zip archive has no file of the kind that is wanted.
    ZipEmpty,
    /// It belongs to a database in one of these programs' own formats.
    ChessBase,
    Scid,
}

impl FileFault {
    /// Games pack to a tenth of their size, at best.
    pub const MOST_RATIO: u64 = 100;

    /// For a file of a database that only its own program can read. Most of them have no mark but their names.
    fn of_name(name: &str) -> Option<FileFault> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "cbh" | "cbv" | "cbz" | "cbf" | "cbg" | "cba" | "cbp" | "cbt" | "cbone" | "2cbh" | "2cbg" | "2cbv" => {
                Some(FileFault::ChessBase)
            }
            "si3" | "sg3" | "sn3" | "si4" | "sg4" | "sn4" | "si5" | "sg5" | "sn5" => Some(FileFault::Scid),
            _ => None,
        }
    }
}
