//! Which of the library's games pass a filter, for the explorer and the list alike.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

use outpost_rules::{Color, GameResult, Position};

use super::PositionIndex;
use super::index::Slot;
use super::segment::Outline;
use crate::games::{
    BadQuery, Candidate, Date, Entry, GameFilter, GameQuery, Hit, Label, Listing, Scope, Target, TimeClass, Who,
    is_same_name,
};

/// A filter, made ready to be put to many games.
pub(crate) struct Selection<'a> {
    filter: &'a GameFilter,
    query: GameQuery,
    own_names: &'a [String],
}

/// What a filter asks of a game beyond what a query does.
pub(crate) trait Filed: Candidate {
    fn is_in(&self, scope: &Scope) -> bool;
    /// Whether the player, who has these names, had this side.
    fn is_own(&self, color: Color, own_names: &[String]) -> bool;
    fn time_class(&self) -> Option<TimeClass>;
    fn plies(&self) -> u32;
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
        Ok(Selection { filter, query: filter.search.parse()?, own_names })
    }

    /// The same, for the games that also reach a position.
    pub fn reaching(self, position: Option<Position>) -> Selection<'a> {
        let query = position.into_iter().fold(self.query, |query, position| query.reaching(position.into()));
        Selection { query, ..self }
    }

    pub fn test(&self, game: &impl Filed) -> Option<Hit> {
        let filter = self.filter;
        let is_theirs = |color: Color| match &filter.player {
            Who::Anyone => true,
            Who::Me => game.is_own(color, self.own_names),
            Who::Named(name) => is_same_name(game.label(color.pick(Label::White, Label::Black)), name),
        };
        let passes = game.is_in(&filter.scope)
            && Color::ALL.into_iter().filter(|&color| filter.color.is_none_or(|it| it == color)).any(is_theirs)
            && filter.time_class.is_none_or(|class| game.time_class() == Some(class))
            && filter.since.is_none_or(|since| game.date().is_some_and(|date| since.may_precede(date)))
            && filter.until.is_none_or(|until| game.date().is_some_and(|date| date.may_precede(until)));
        passes.then(|| self.query.test(game))?
    }
}

impl Listing {
    /// Keeps the order of the `entries`, unless a column sorts them. A game that the index lacks has no ratings, clock or positions yet.
    pub fn apply(
        &self,
        entries: &[Arc<Entry>],
        own_names: &[String],
        index: &PositionIndex,
    ) -> Result<Listed, BadQuery> {
        let selection = Selection::new(&self.filter, own_names)?.reaching(self.position);
        let mut listed = Listed::default();
        for entry in entries.iter().filter(|entry| self.show.holds(entry, own_names)) {
            if let Some(hit) = selection.test(&LibraryGame { entry, index, slot: OnceCell::new() }) {
                listed.entries.push(Arc::clone(entry));
                listed.plies.extend(hit.ply.map(|ply| (entry.id.clone(), ply)));
            }
        }
        if let Some(sorting) = self.sorting {
            let games = listed.entries.iter().map(|entry| LibraryGame { entry, index, slot: OnceCell::new() });
            let values = sorting.column.values(games);
            sorting.arrange(&mut listed.entries, values);
        }
        Ok(listed)
    }
}

impl<'a> LibraryGame<'a> {
    fn slot(&self) -> Option<&'a Slot> {
        *self.slot.get_or_init(|| self.index.slot(self.entry))
    }
}

impl Filed for LibraryGame<'_> {
    fn is_in(&self, scope: &Scope) -> bool {
        scope.holds(self.entry)
    }

    fn is_own(&self, color: Color, own_names: &[String]) -> bool {
        self.entry.side(own_names) == Some(color)
    }

    fn time_class(&self) -> Option<TimeClass> {
        self.slot()?.details.time_class()
    }

    fn plies(&self) -> u32 {
        self.entry.plies as u32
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
            Label::Code => self.index.code(entry),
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
