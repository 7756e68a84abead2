//! A repertoire's chapter on the analysis board.

use outpost_rules::{Color, pgn};

use super::{Library, OpenError};
use crate::storage::{Document, Kind, Put};
use crate::training::{Repertoire, RepertoireError, Spot};
use crate::{Route, Source, Subject};

/// Saves the edits of one chapter. They stand beside any that are made elsewhere meanwhile.
#[derive(Clone, Debug)]
pub struct ChapterDraft {
    document: Document<Repertoire>,
    chapters: Vec<pgn::Game>,
    index: usize,
}

impl ChapterDraft {
    /// Whether the id in a link to the analysis board is a chapter's, as `repertoire:ID:0`, and not a game's.
    pub fn is_meant_by(id: &str) -> bool {
        id.starts_with(Kind::Repertoire.prefix())
    }

    /// The library's repertoires must have been read.
    pub fn open(library: &Library, id: &str) -> Result<ChapterDraft, OpenError> {
        let open = || {
            let (document, index) = id.strip_prefix(Kind::Repertoire.prefix())?.rsplit_once(':')?;
            let document = library.repertoire_document(document)?;
            let chapters = document.content.chapters();
            let index = index.parse().ok().filter(|&index: &usize| index < chapters.len())?;
            Some(ChapterDraft { document, chapters, index })
        };
        open().ok_or(OpenError::NoChapter)
    }

    pub fn game(&self) -> &pgn::Game {
        &self.chapters[self.index]
    }

    /// The name of what it is a chapter of.
    pub fn title(&self) -> &str {
        self.document.content.name()
    }

    pub fn side(&self) -> Color {
        self.document.content.color()
    }

    /// The page of what it is a chapter of.
    pub fn home(&self) -> Route {
        Route::Repertoire(self.document.id.clone())
    }

    pub fn save(&mut self, game: &pgn::Game) -> Result<Put, RepertoireError> {
        self.chapters[self.index] = game.clone();
        self.document.content = self.document.content.with_chapters(&self.chapters)?;
        Ok(Put::edit(&self.document, &self.document.content))
    }
}

impl Spot {
    /// The analysis board, where the repertoire can be edited at this spot.
    pub fn route(&self) -> Route {
        let source = Source::Saved(Kind::Repertoire.key(&format!("{}:{}", self.repertoire, self.chapter)));
        Route::variation(Subject { source, ply: Some(self.ply), ..Subject::default() }, self.moves.clone())
    }
}
