use std::collections::BTreeSet;

use outpost_rules::pgn::Game;
use outpost_rules::{ByColor, Color, GameResult, GameTree};
use outpost_tutor::Opening;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Date, Difference, Scope, is_same_name, saved};
use crate::comment;
use crate::digest::{digest, hash};
use crate::play::GameId;
use crate::review::line_hash;
use crate::storage::Edits;

/// The tags that tell two games with the same moves apart.
pub(crate) const IDENTITY: [&str; 10] =
    ["Event", "Site", "White", "Black", "Date", "Round", "Result", "UTCTime", "EndTime", "FEN"];
const LONGEST_NAME: usize = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Imported,
    Played(GameId),
    Analysis,
}

/// What the list shows of a game. The PGN is the truth; this is its index.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(skip)]
    pub id: String,
    pub origin: Origin,
    pub names: ByColor<String>,
    pub result: String,
    /// As in PGN, `2026.12.25`, or the file's own words if they are no date. Compare by [`day`](Entry::day).
    #[serde(deserialize_with = "read_date")]
    pub date: String,
    pub event: String,
    pub opening: String,
    pub plies: usize,
    /// Milliseconds since 1970.
    pub added: u64,
    /// The player's side, where that does not follow from the names.
    pub own: Option<Color>,
    /// Given once the game has been reviewed.
    pub accuracy: Option<ByColor<u8>>,
    /// Equal for games that hold the same moves and words.
    pub(crate) fingerprint: String,
    /// The opening's code. This and the rest are missing from format 1.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub(crate) eco: Box<str>,
    /// Equal for games with the same main line.
    #[serde(default)]
    pub(crate) line: Option<u64>,
    /// Equal for games with the very same PGN.
    #[serde(default)]
    pub(crate) text_hash: u64,
    /// It was made by changing the moves of a real game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_copy: bool,
    /// Empty among the player's own games.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub collection: Box<str>,
    /// Further collections, where a backup had the same game in another.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub(crate) also_in: Box<[Box<str>]>,
    #[serde(default)]
    pub(crate) edits: Edits,
    /// Counts from 1 among a game's versions, and stays the same through edits; 0 if there is no other.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub version: u32,
    /// Something that this version has and another lacks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difference: Option<Box<Difference>>,
    /// Another version stands for the game, where games are counted.
    #[serde(skip)]
    pub(crate) is_spare: bool,
    /// Its record is damaged, and nothing but its id is known.
    #[serde(skip)]
    pub is_unreadable: bool,
    /// The player has said that neither side was theirs.
    #[serde(skip)]
    pub(crate) is_disowned: bool,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// Earlier releases stored a date as its file had it.
fn read_date<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let text = String::deserialize(deserializer)?;
    let is_in_pgn = matches!(text.as_bytes(), [_, _, _, _, b'.', _, _, b'.', _, _]);
    Ok(if is_in_pgn { text } else { text.parse().map_or(text, Date::in_pgn) })
}

fn fingerprint(game: &Game) -> String {
    let mut text: String = IDENTITY.iter().flat_map(|name| [game.tags.get(name).unwrap_or(""), "\n"]).collect();
    let mut nodes = vec![GameTree::ROOT];
    while let Some(node) = nodes.pop() {
        let bits = game.tree.move_to(node).map_or(0, |mv| mv.bits());
        let children = game.tree.children(node);
        text.extend([bits >> 8, bits & 255, children.len() as u16].map(|part| char::from(part as u8)));
        if let Some(notes) = game.tree.notes(node) {
            // An export, which cannot hold the brace, is still the same game.
            text.extend([&notes.introduction, &notes.comment].map(|comment| comment::words(comment).replace('}', ")")));
            text.extend(notes.glyphs.iter().copied().map(char::from));
        }
        nodes.extend(children);
    }
    digest(&text)
}

impl Entry {
    /// Until it is given another, its id is its fingerprint.
    pub fn of(game: &Game, origin: Origin, now: u64) -> Entry {
        let tag = |name| {
            game.tags
                .get(name)
                .filter(|value| !value.starts_with('?'))
                .unwrap_or("")
                .chars()
                .take(LONGEST_NAME)
                .collect::<String>()
        };
        let history = game.tree.main_history();
        let fingerprint = fingerprint(game);
        let opening = Opening::of_game(history.positions());
        Entry {
            id: fingerprint.clone(),
            origin,
            names: ByColor { white: tag("White"), black: tag("Black") },
            result: tag("Result"),
            date: Date::of_game(&game.tags).map_or_else(|| tag("Date"), Date::in_pgn),
            event: tag("Event"),
            opening: opening.map_or("", |opening| opening.name).into(),
            eco: opening.map_or("", |opening| opening.eco).into(),
            line: Some(line_hash(&history)),
            plies: history.moves().len(),
            added: now,
            fingerprint,
            ..Entry::default()
        }
    }

    /// The edit that an import stands for. Format 1 counted no edits, so each of its contents has one too.
    pub(crate) fn first_edits(&self) -> Edits {
        Edits::first(hash(&self.fingerprint))
    }

    pub(crate) fn with_first_edits(self) -> Entry {
        Entry { edits: self.first_edits(), ..self }
    }

    /// The collections that it is in. The empty name stands for the player's own games.
    pub fn collections(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.collection).chain(&self.also_in).map(|name| &**name)
    }

    pub(super) fn put_in<'a>(&mut self, collections: impl Iterator<Item = &'a str>) {
        let mut names = collections.collect::<BTreeSet<_>>().into_iter().map(Box::from);
        self.collection = names.next().unwrap_or_default();
        self.also_in = names.collect();
    }

    /// Whether both are of one game as it was played, whatever their notes.
    pub(super) fn is_same_game(&self, other: &Entry) -> bool {
        let facts = |entry: &Entry| (entry.names.clone(), entry.date.clone(), entry.result.clone());
        self.line == other.line && facts(self) == facts(other) && !self.is_copy && self.players().is_some()
    }

    /// The id that all versions of the game share.
    pub fn game_id(&self) -> &str {
        saved::game_id(&self.id)
    }

    /// An entry of format 1 knows only the length of its main line.
    pub(crate) fn has_line(&self, line: u64, plies: usize) -> bool {
        self.plies == plies && self.line.is_none_or(|own| own == line)
    }

    /// The side that the player had, given the names that they go by.
    pub fn side(&self, own_names: &[String]) -> Option<Color> {
        let is_own = |&color: &Color| own_names.iter().any(|name| is_same_name(name, &self.names[color]));
        self.own.or_else(|| Color::ALL.into_iter().find(is_own).filter(|_| !self.is_disowned))
    }

    /// The half points that a side scored, if the game has a result.
    pub fn half_points(&self, color: Color) -> Option<usize> {
        GameResult::from_pgn(&self.result).map(|result| result.half_points(color))
    }

    /// The day on which it was played. This reads text, so sort with `sort_by_cached_key`.
    pub fn day(&self) -> Option<Date> {
        self.date.parse().ok()
    }

    /// Whether somebody played it, and this is the row that stands for it. One that was typed in has names and a result.
    pub(crate) fn is_real(&self) -> bool {
        let is_typed_in = || self.players().is_some() && self.half_points(Color::White).is_some();
        !self.is_copy && !self.is_spare && (self.origin != Origin::Analysis || is_typed_in())
    }

    pub(crate) fn is_played_here(&self) -> bool {
        matches!(self.origin, Origin::Played(_))
    }

    /// The opening's code, which a game stored in format 1 lacks.
    pub fn eco(&self) -> &str {
        &self.eco
    }

    /// The id of the game to resume, while it is unfinished.
    pub fn unfinished(&self) -> Option<GameId> {
        if let (Origin::Played(id), "*") = (self.origin, self.result.as_str()) { Some(id) } else { None }
    }

    pub fn lacks_review(&self) -> bool {
        self.accuracy.is_none() && self.plies > 1 && self.unfinished().is_none()
    }

    /// Where else it is, when it is listed in `scope`.
    pub fn also_in(&self, scope: &Scope) -> Vec<Scope> {
        let others = self.collections().filter(|name| !self.also_in.is_empty() && !scope.is(name));
        others.map(|name| Scope::of_collection(name.into())).collect()
    }

    /// The two names, unless both are unknown.
    pub fn players(&self) -> Option<ByColor<&str>> {
        let name = |color| if self.names[color].is_empty() { "?" } else { self.names[color].as_str() };
        Some(ByColor::from_fn(name)).filter(|names| (names.white, names.black) != ("?", "?"))
    }
}
