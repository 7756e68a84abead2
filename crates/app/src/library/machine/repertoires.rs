//! The player's repertoires.

use outpost_rules::{Color, GameTree, History};

use super::Library;
use crate::library::Event;
use crate::storage::{Document, Kind, Put};
use crate::training::{Repertoire, RepertoireError};

/// When it is not known who played, only a game that went this far into a repertoire is compared with it.
const FEWEST_SHARED_PLIES: usize = 2;

impl Library {
    pub fn repertoires(&self) -> impl Iterator<Item = Repertoire> {
        self.repertoire_documents().map(|document| document.content)
    }

    pub fn repertoire(&self, id: &str) -> Option<Repertoire> {
        self.repertoire_document(id).map(|document| document.content)
    }

    /// What an edit starts from. One that was edited in two places at once comes with the lines of both.
    pub fn repertoire_document(&self, id: &str) -> Option<Document<Repertoire>> {
        let versions: &Vec<Document<Repertoire>> = self.held.get(&Kind::Repertoire)?.get(id)?.downcast_ref()?;
        Document::joined(versions, Repertoire::joined)
    }

    /// Stores this in place of the repertoire with its id, if there is one.
    pub fn replacing(&self, repertoire: &Repertoire) -> Event {
        match self.repertoire_document(&repertoire.id()) {
            Some(document) => Event::Put(Put::edit(&document, repertoire)),
            None => Event::AddRepertoire(repertoire.clone()),
        }
    }

    /// Adds moves to a repertoire as it now stands.
    pub fn adding_lines(&self, repertoire: &Repertoire, lines: &GameTree) -> Result<Event, RepertoireError> {
        let present = self.repertoire(&repertoire.id());
        Ok(self.replacing(&present.as_ref().unwrap_or(repertoire).with_lines(lines)?))
    }

    /// After how many moves a game left the repertoire that it followed furthest, and a sentence that says so.
    pub fn departure(&self, game: &History, own_side: Option<Color>) -> Option<(usize, String)> {
        let fitting = self.repertoires().filter(|it| own_side.is_none_or(|own| own == it.color()));
        let departures = fitting.filter_map(|repertoire| {
            let (ply, sentence) = repertoire.book().departure(game)?;
            Some((ply, format!("Repertoire “{}”: {sentence}", repertoire.name())))
        });
        departures.filter(|(ply, _)| own_side.is_some() || *ply >= FEWEST_SHARED_PLIES).max_by_key(|(ply, _)| *ply)
    }

    fn repertoire_documents(&self) -> impl Iterator<Item = Document<Repertoire>> {
        let all = self.all_held::<Vec<Document<Repertoire>>>(Kind::Repertoire);
        all.filter_map(|versions| Document::joined(versions, Repertoire::joined))
    }
}
