//! Where the games of some files go. The player need not know that there are two ways to keep them.

use super::{FileInfo, Job};
use crate::games::Scope;
use crate::storage::Library;

/// From so many on, the library's rows take ten seconds to make and slow every later visit.
const MANY_GAMES: u64 = 20_000;
/// No files this small have many games, however well they are packed.
const FEW_BYTES: u64 = 1 << 20;
/// Files this large are taken to, whatever their start shows.
const MANY_BYTES: u64 = 128 << 20;
const SURVEYED_BYTES: u64 = 512 << 10;
const ENDINGS: [&str; 4] = [".gz", ".zst", ".zip", ".pgn"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Keeping {
    /// As a reference collection if they are many, or if one has the name that was typed.
    #[default]
    Automatic,
    Editable,
    Reference,
}

/// What the player has asked of an import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportWish {
    /// As it was typed.
    pub collection: String,
    /// Where a few games go if none was typed.
    pub usual_collection: String,
    pub query: String,
    pub keeping: Keeping,
}

fn size(files: &[FileInfo]) -> u64 {
    files.iter().map(|file| file.bytes).sum()
}

/// Its name without `.pgn.zst` and the like, unless that is all of it.
fn stem(file: &FileInfo) -> &str {
    ENDINGS.iter().fold(&file.name, |name: &str, ending| {
        let parts = name.len().checked_sub(ending.len()).and_then(|at| name.split_at_checked(at));
        parts.filter(|(stem, end)| !stem.trim().is_empty() && end.eq_ignore_ascii_case(ending)).map_or(name, |it| it.0)
    })
}

impl ImportWish {
    /// Which file to count the games of first, and how many bytes of it, if that is needed to decide.
    pub fn survey(&self, files: &[FileInfo]) -> Option<(usize, u64)> {
        let (largest, file) = files.iter().enumerate().max_by_key(|(_, file)| file.bytes)?;
        let is_open = self.keeping == Keeping::Automatic && size(files) > FEW_BYTES;
        is_open.then_some((largest, file.bytes.min(SURVEYED_BYTES)))
    }

    /// The job, and where its games will be. `surveyed` is how many games the [survey](ImportWish::survey) has found.
    pub fn job(self, files: Vec<FileInfo>, surveyed: usize, library: &Library) -> (Job, Scope) {
        let typed = library.reference_named(&self.collection);
        let games = self.survey(&files).map_or(0, |(_, bytes)| surveyed as u64 * size(&files) / bytes);
        let is_reference = match self.keeping {
            Keeping::Automatic => {
                games >= MANY_GAMES || size(&files) >= MANY_BYTES || !library.reference(&typed).volumes.is_empty()
            }
            keeping => keeping == Keeping::Reference,
        };
        if is_reference {
            let after_file = || library.reference_named(files.first().map_or("", stem));
            let collection = if typed.is_empty() { after_file() } else { typed };
            let scope = Scope::Reference(collection.clone());
            return (Job::ImportReference { files, collection, query: self.query }, scope);
        }
        let collection =
            library.collection_named(if typed.is_empty() { &self.usual_collection } else { &self.collection });
        let scope = Scope::of_collection(collection.clone());
        (Job::ImportGames { files, collection, query: self.query }, scope)
    }
}
