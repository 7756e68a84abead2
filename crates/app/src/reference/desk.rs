//! The worker's side of a reference collection: it holds the games, and gives the page only what that shows.

use std::ops::Range;
use std::sync::Arc;

use outpost_rules::{ByColor, Color, Move, Position};
use serde::{Deserialize, Serialize};

use super::stored_game::Answers;
use super::{Block, Collection, GameNumber, Pick, Volume};
use crate::explorer::{Details, Exploration, Filed, Results, Selection};
use crate::games::{Candidate, Entry, Label, Listing};
use crate::storage::Value;

/// Which games are meant. A search that cannot be read means none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inquiry {
    pub listing: Listing,
    pub own_names: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// More of the collection, with what is stored under each one's [`Volume::block_key`].
    Add(Vec<(Volume, Option<Value>)>),
    Rows(Inquiry, Range<usize>),
    Explore(Inquiry, Position),
    /// All of the games, for an export or a copy.
    Picks(Inquiry),
}

impl Question {
    /// Whether the first volume alone gives the same rows as the whole collection, as far as it gives any.
    pub fn starts_alike_for_any_part(&self) -> bool {
        let Question::Rows(Inquiry { listing, .. }, range) = self else { return false };
        range.start == 0 && listing.sorting.or(listing.order.as_sorting()).is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Added,
    Rows(Rows),
    Found(Box<Found>),
    Picks(Vec<Pick>),
}

/// What a table shows of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// It opens the game, as one of the library's does.
    pub id: String,
    pub names: ByColor<String>,
    pub event: String,
    pub code: String,
    pub opening: String,
    pub details: Details,
    pub plies: u32,
    /// After how many moves it reaches what was searched for on the board, if anything was.
    pub ply: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rows {
    /// How many games fit.
    pub total: usize,
    /// How many of those come before these.
    pub first: usize,
    pub rows: Vec<Summary>,
    /// How many of the collection's games cannot be read.
    pub damaged: usize,
}

/// What the explorer shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub position: Position,
    pub all: Results,
    /// Commonest first.
    pub moves: Vec<(Move, Results)>,
    /// The latest few.
    pub games: Vec<Summary>,
}

/// The library's own games are shown in the same way.
impl From<Exploration> for Found {
    fn from(Exploration { position, all, moves, games }: Exploration) -> Found {
        let summary = |(entry, details, ply): (Arc<Entry>, Details, usize)| Summary {
            id: entry.id.clone(),
            names: entry.names.clone(),
            event: entry.event.clone(),
            code: entry.eco().into(),
            opening: entry.opening.clone(),
            details,
            plies: entry.plies as u32,
            ply: Some(ply),
        };
        Found { position, all, moves, games: games.into_iter().map(summary).collect() }
    }
}

#[derive(Default)]
pub struct Desk {
    collection: Collection,
    /// One for each of its blocks.
    volumes: Vec<Volume>,
    damaged: usize,
    /// The games of the last filter, and of the last inquiry. Scrolling, sorting and stepping need no new search.
    filtered: Option<(Inquiry, Vec<GameNumber>)>,
    listed: Option<(Inquiry, Vec<GameNumber>)>,
}

impl Desk {
    pub fn answer(&mut self, question: Question) -> Reply {
        match question {
            Question::Add(volumes) => {
                volumes.into_iter().for_each(|(volume, stored)| self.add(volume, stored));
                Reply::Added
            }
            Question::Rows(inquiry, range) => Reply::Rows(self.rows(&inquiry, range)),
            Question::Explore(inquiry, position) => Reply::Found(self.explore(&inquiry, position).into()),
            Question::Picks(inquiry) => {
                let mut games = self.list(&inquiry).to_vec();
                games.sort_unstable();
                let pick = |games: &[GameNumber]| Pick {
                    volume: self.volumes[usize::from(games[0].block)].clone(),
                    places: games.iter().map(|game| game.place).collect(),
                };
                Reply::Picks(games.chunk_by(|one, other| one.block == other.block).map(pick).collect())
            }
        }
    }

    fn add(&mut self, volume: Volume, stored: Option<Value>) {
        (self.filtered, self.listed) = (None, None);
        match stored.and_then(|stored| Block::from_bytes(stored.bytes())).is_some_and(|it| self.collection.add(it)) {
            true => self.volumes.push(volume),
            false => self.damaged += volume.games,
        }
    }

    fn list(&mut self, inquiry: &Inquiry) -> &[GameNumber] {
        let Inquiry { listing, own_names } = inquiry;
        self.listed.take_if(|(last, _)| last != inquiry);
        let (_, listed) = self.listed.get_or_insert_with(|| {
            let filter = Inquiry { listing: Listing::of(listing.filter.clone()), own_names: own_names.clone() };
            self.filtered.take_if(|(last, _)| *last != filter);
            let search = || (filter, self.collection.search(&listing.filter, own_names).unwrap_or_default());
            let mut games = self.filtered.get_or_insert_with(search).1.clone();
            if let Some(position) = &listing.position {
                self.collection.keep_reaching(&mut games, position);
            }
            if let Some(sorting) = listing.sorting.or(listing.order.as_sorting()) {
                self.collection.sort(&mut games, sorting);
            }
            (inquiry.clone(), games)
        });
        listed
    }

    fn rows(&mut self, inquiry: &Inquiry, range: Range<usize>) -> Rows {
        let listed = self.list(inquiry);
        let (total, first) = (listed.len(), range.start.min(listed.len().saturating_sub(range.len())));
        let shown: Vec<_> = listed.iter().skip(first).take(range.len()).copied().collect();
        let selection = Selection::new(&inquiry.listing.filter, &inquiry.own_names);
        let selection = selection.ok().map(|selection| selection.reaching(inquiry.listing.position));
        let ply = |number| selection.as_ref()?.test(&self.collection.game(number, &Answers::default()))?.ply;
        let rows = shown.into_iter().map(|number| self.summary(number, ply(number))).collect();
        Rows { total, first, rows, damaged: self.damaged }
    }

    fn explore(&mut self, inquiry: &Inquiry, position: Position) -> Found {
        self.list(inquiry);
        let games = self.listed.as_ref().map_or(&[][..], |(_, games)| games);
        let explored = self.collection.explore(games, &position);
        Found {
            position,
            all: explored.tally.all,
            moves: explored.tally.commonest_first(&position),
            games: explored.games.into_iter().map(|(number, ply)| self.summary(number, Some(ply))).collect(),
        }
    }

    fn summary(&self, number: GameNumber, ply: Option<usize>) -> Summary {
        let answers = Answers::default();
        let game = self.collection.game(number, &answers);
        let label = |label| game.label(label).to_string();
        Summary {
            id: self.volumes[usize::from(number.block)].game_id(number.place),
            names: ByColor::from_fn(|color: Color| label(color.pick(Label::White, Label::Black))),
            event: label(Label::Event),
            code: label(Label::Code),
            opening: label(Label::NamedOpening),
            details: *game.details(),
            plies: game.plies(),
            ply,
        }
    }
}
