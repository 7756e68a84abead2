//! Which of the library's games pass a filter, for the explorer and the list alike.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

use outpost_rules::{Color, GameResult};

use super::PositionIndex;
use super::index::Slot;
use super::segment::Outline;
use crate::games::{
    BadQuery, Candidate, Date, Entry, GameFilter, GameQuery, Hit, Label, Listing, NameKey, Target, Who,
};

/// A filter, made ready to be put to many games.
pub(super) struct Selection<'a> {
    filter: &'a GameFilter,
    query: GameQuery,
    named: NameKey,
    own_names: &'a [String],
}

/// A row of the library, and what the index knows of it, which is looked up only if it is asked for.
pub(super) struct LibraryGame<'a> {
    pub entry: &'a Entry,
    pub index: &'a PositionIndex,
    pub slot: OnceCell<Option<&'a Slot>>,
}

/// The games of a listing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listed {
    pub entries: Vec<Arc<Entry>>,
    /// By their ids: after how many moves each reaches what was searched for on the board, if anything was.
    pub plies: HashMap<String, usize>,
}

impl<'a> Selection<'a> {
    pub fn new(filter: &'a GameFilter, own_names: &'a [String]) -> Result<Selection<'a>, BadQuery> {
        let named = NameKey::of(if let Who::Named(name) = &filter.player { name } else { "" });
        Ok(Selection { filter, query: filter.search.parse()?, named, own_names })
    }

    pub fn test(&self, game: &LibraryGame<'_>) -> Option<Hit> {
        let (filter, entry) = (self.filter, game.entry);
        let is_theirs = |color: Color| match &filter.player {
            Who::Anyone => true,
            Who::Me => entry.side(self.own_names) == Some(color),
            Who::Named(_) => NameKey::of(&entry.names[color]) == self.named,
        };
        let time_class = || game.slot()?.details.time_class();
        let passes = filter.scope.holds(entry)
            && Color::ALL.into_iter().filter(|&color| filter.color.is_none_or(|it| it == color)).any(is_theirs)
            && filter.time_class.is_none_or(|class| time_class() == Some(class))
            && filter.since.is_none_or(|since| game.date().is_some_and(|date| since.may_precede(date)))
            && filter.until.is_none_or(|until| game.date().is_some_and(|date| date.may_precede(until)));
        passes.then(|| self.query.test(game))?
    }
}

impl Listing {
    /// Keeps the order of the `entries`. A game that the index lacks has no ratings, clock or positions yet.
    pub fn apply(
        &self,
        entries: &[Arc<Entry>],
        own_names: &[String],
        index: &PositionIndex,
    ) -> Result<Listed, BadQuery> {
        let mut selection = Selection::new(&self.filter, own_names)?;
        if let Some(position) = self.position {
            selection.query = selection.query.reaching(position.into());
        }
        let mut listed = Listed::default();
        for entry in entries.iter().filter(|entry| self.show.holds(entry, own_names)) {
            if let Some(hit) = selection.test(&LibraryGame { entry, index, slot: OnceCell::new() }) {
                listed.entries.push(Arc::clone(entry));
                listed.plies.extend(hit.ply.map(|ply| (entry.id.clone(), ply)));
            }
        }
        Ok(listed)
    }
}

impl<'a> LibraryGame<'a> {
    fn slot(&self) -> Option<&'a Slot> {
        *self.slot.get_or_init(|| self.index.slot(self.entry))
    }
}

impl Candidate for LibraryGame<'_> {
    fn label(&self, label: Label) -> &str {
        let entry = self.entry;
        let outline = || self.slot().map(Slot::outline);
        match label {
            Label::White => &entry.names.white,
            Label::Black => &entry.names.black,
            Label::Event => &entry.event,
            Label::Date => &entry.date,
            Label::Code => outline().map_or(entry.eco(), Outline::code),
            Label::FileOpening => outline().map_or("", Outline::opening),
            Label::FileVariation => outline().map_or("", Outline::variation),
            Label::NamedOpening => &entry.opening,
            Label::NamedCode => entry.eco(),
        }
    }

    fn result(&self) -> Option<GameResult> {
        GameResult::from_pgn(&self.entry.result)
    }

    fn date(&self) -> Option<Date> {
        self.slot().map_or_else(|| self.entry.day(), |slot| slot.details.date)
    }

    fn rating(&self, color: Color) -> Option<u16> {
        self.slot()?.details.ratings[color]
    }

    fn first_reaching(&self, target: &Target) -> Option<usize> {
        self.slot()?.first_reaching(target)
    }
}
