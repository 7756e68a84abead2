use outpost_rules::pgn::Game;
use outpost_rules::{ByColor, Color, GameTree};
use outpost_tutor::Opening;
use serde::{Deserialize, Serialize};

use super::digest;
use crate::GameId;
use crate::study::comment_words;

/// The tags that tell two games with the same moves apart.
const IDENTITY: [&str; 10] =
    ["Event", "Site", "White", "Black", "Date", "Round", "Result", "UTCTime", "EndTime", "FEN"];
const LONGEST_NAME: usize = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Origin {
    #[default]
    Imported,
    Played(GameId),
    Analysis,
}

/// What the list shows of a game. The PGN is the truth; this is its index.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    #[serde(skip)]
    pub id: String,
    pub origin: Origin,
    pub names: ByColor<String>,
    pub result: String,
    /// As in PGN, `2026.12.25`; empty if unknown.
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
    pub(super) fingerprint: String,
    /// The searchable text, in lower case.
    #[serde(skip)]
    pub(super) haystack: String,
}

fn fingerprint(game: &Game) -> String {
    let mut text: String = IDENTITY.iter().flat_map(|name| [game.tags.get(name).unwrap_or(""), "\n"]).collect();
    let mut nodes = vec![GameTree::ROOT];
    while let Some(node) = nodes.pop() {
        let (bits, children) = (game.tree.move_to(node).map_or(0, |mv| mv.bits()), game.tree.children(node));
        text.extend([bits >> 8, bits & 255, children.len() as u16].map(|part| char::from(part as u8)));
        for notes in game.tree.notes(node).into_iter() {
            text.extend([&notes.introduction, &notes.comment].map(|comment| comment_words(comment)));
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
        let (history, fingerprint) = (game.tree.main_history(), fingerprint(game));
        Entry {
            id: fingerprint.clone(),
            origin,
            names: ByColor { white: tag("White"), black: tag("Black") },
            result: tag("Result"),
            date: Some(tag("Date"))
                .filter(|date| !date.is_empty())
                .unwrap_or_else(|| tag("UTCDate"))
                .replace(['-', '/'], "."),
            event: tag("Event"),
            opening: Opening::of_game(history.positions()).map_or("", |opening| opening.name).into(),
            plies: history.moves().len(),
            added: now,
            fingerprint,
            ..Entry::default()
        }
    }

    /// The side that the player had, given the names that they go by.
    pub fn side(&self, own_names: &[String]) -> Option<Color> {
        let is_own = |&color: &Color| own_names.iter().any(|name| name.eq_ignore_ascii_case(&self.names[color]));
        self.own.or_else(|| Color::ALL.into_iter().find(is_own))
    }

    /// The half points that a side scored, if the game has a result.
    pub fn half_points(&self, color: Color) -> Option<usize> {
        let white = ["0-1", "1/2-1/2", "1-0"].iter().position(|&result| result == self.result)?;
        Some(color.pick(white, 2 - white))
    }

    /// The id of the game to resume, while it is unfinished.
    pub fn unfinished(&self) -> Option<GameId> {
        if let (Origin::Played(id), "*") = (self.origin, self.result.as_str()) { Some(id) } else { None }
    }

    pub fn title(&self) -> String {
        let name = |color| if self.names[color].is_empty() { "?" } else { self.names[color].as_str() };
        match (name(Color::White), name(Color::Black)) {
            ("?", "?") if !self.event.is_empty() => self.event.clone(),
            ("?", "?") => if self.origin == Origin::Analysis { "Analysis" } else { "Unnamed game" }.into(),
            (white, black) => format!("{white} – {black}"),
        }
    }
}
