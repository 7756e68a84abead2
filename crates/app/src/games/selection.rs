//! Which of the library's games are listed, and in what order. Links name these, and the explorer applies them.

use outpost_rules::{Color, Position};
use serde::{Deserialize, Serialize};

use super::{BadDate, Date, Entry};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    #[default]
    Added,
    Newest,
    Oldest,
    Longest,
    Opening,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Show {
    #[default]
    All,
    Played,
    Imported,
    Analysis,
    Won,
    Drawn,
    Lost,
    Unreviewed,
}

/// Of the table of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Result,
    White,
    WhiteElo,
    Black,
    BlackElo,
    Date,
    Moves,
    Event,
    Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sorting {
    pub column: Column,
    pub is_falling: bool,
}

/// The part of the library that is looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    #[default]
    Everything,
    /// The games that are in no collection.
    Own,
    Collection(String),
    /// A reference collection, by its name. Its games are none of the library's rows.
    Reference(String),
}

impl Scope {
    /// The empty name stands for the player's own games.
    pub fn of_collection(name: String) -> Scope {
        if name.is_empty() { Scope::Own } else { Scope::Collection(name) }
    }

    /// Empty unless it is one collection.
    pub fn collection(&self) -> &str {
        if let Scope::Collection(name) = self { name } else { "" }
    }

    pub fn reference(&self) -> Option<&str> {
        if let Scope::Reference(name) = self { Some(name) } else { None }
    }

    /// Whether it is just this collection, or for the empty name the player's own games.
    pub(super) fn is(&self, collection: &str) -> bool {
        matches!(self, Scope::Own | Scope::Collection(_)) && self.collection() == collection
    }

    pub(crate) fn holds(&self, entry: &Entry) -> bool {
        *self == Scope::Everything || entry.collections().any(|name| self.is(name))
    }
}

/// All that decides the library's list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub filter: GameFilter,
    pub show: Show,
    pub order: Order,
    /// It comes before the order, which then parts equal games.
    pub sorting: Option<Sorting>,
    /// One that the main line has to reach.
    pub position: Option<Position>,
}

impl Listing {
    pub fn of(filter: GameFilter) -> Listing {
        Listing { filter, show: Show::default(), order: Order::default(), sorting: None, position: None }
    }

    /// Among the player's own games.
    pub fn searching(search: String) -> Listing {
        Listing::of(GameFilter { search, scope: Scope::Own, ..GameFilter::default() })
    }
}

impl Default for Listing {
    fn default() -> Listing {
        Listing::searching(String::new())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum TimeClass {
    Bullet,
    Blitz,
    Rapid,
    Classical,
    Daily,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    #[default]
    Anyone,
    /// The player, under any of their names.
    Me,
    Named(String),
}

/// Which games the explorer counts, and the library lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameFilter {
    /// The text of a [`GameQuery`](super::GameQuery).
    pub search: String,
    pub player: Who,
    /// The player's.
    pub color: Option<Color>,
    pub scope: Scope,
    pub since: Option<Date>,
    pub until: Option<Date>,
    pub time_class: Option<TimeClass>,
}

impl GameFilter {
    pub fn by(player: Who) -> GameFilter {
        GameFilter { player, ..GameFilter::default() }
    }

    /// The same for anyone's games.
    #[must_use]
    pub fn without_player(&self) -> GameFilter {
        GameFilter { player: Who::Anyone, color: None, ..self.clone() }
    }

    /// The same over the whole library, if it is over a reference collection.
    #[must_use]
    pub fn in_library(&self) -> GameFilter {
        let scope = if self.scope.reference().is_some() { Scope::Everything } else { self.scope.clone() };
        GameFilter { scope, ..self.clone() }
    }

    pub fn of_player(name: &str, color: Color) -> GameFilter {
        GameFilter { player: Who::Named(name.into()), color: Some(color), ..GameFilter::default() }
    }

    /// The same games, whatever the search and the collection: what the list has no field for.
    #[must_use]
    pub fn beyond_search(&self) -> GameFilter {
        GameFilter { search: String::new(), scope: Scope::Everything, ..self.clone() }
    }

    /// Only its search and its collection.
    #[must_use]
    pub fn search_alone(&self) -> GameFilter {
        GameFilter { search: self.search.clone(), scope: self.scope.clone(), ..GameFilter::default() }
    }

    /// Refuses one that ends before it starts.
    pub fn checked(self) -> Result<GameFilter, BadDate> {
        match self.since.zip(self.until) {
            Some((since, until)) if !since.may_precede(until) => Err(BadDate::Backwards { since, until }),
            _ => Ok(self),
        }
    }
}
