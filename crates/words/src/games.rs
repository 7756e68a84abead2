//! Words for the library of games, and for what moves data in and out of it.

mod jobs;
pub mod query;

use outpost_app::explorer::{Details, PositionIndex};
use outpost_app::games::{BadDate, Column, Difference, Entry, GameFilter, Order, Origin, Scope, Show, TimeClass, Who};
use outpost_app::play::PlayerName;
use outpost_app::reference::Summary;
use outpost_app::storage::BackendError;
use outpost_app::transfer::{FetchError, Keeping, PasteError, Service};
use outpost_rules::{ByColor, Color, GameResult, pgn};

use crate::chess::{list, side};
use crate::explorer::time_control;
use crate::storage::cause;
use crate::{Say, figures, t};

/// The two names, unless both are unknown.
pub fn players(entry: &Entry) -> Option<ByColor<String>> {
    let is_played_here = matches!(entry.origin, Origin::Played(_));
    let said = |name: &str| if is_played_here { PlayerName::from_tag(name).say() } else { name.into() };
    entry.players().map(|names| ByColor::from_fn(|color| said(names[color])))
}

/// Whether its tags are those that Outpost writes, which are in English.
pub fn is_from_outpost(game: &pgn::Game) -> bool {
    game.tags.get("Site") == Some("Outpost")
}

/// Takes the name that the game's tags give a side, if they do.
pub fn player(game: &pgn::Game, color: Color, tag: Option<&str>) -> String {
    match tag {
        Some(tag) if is_from_outpost(game) => PlayerName::from_tag(tag).say(),
        Some(tag) => tag.into(),
        None => color.say(),
    }
}

/// Takes the Event tag, which for a game played here is one of two.
pub fn event(tag: &str) -> String {
    match tag {
        "Rated game" => t!("games-event-rated"),
        "Casual game" => t!("games-event-casual"),
        _ => tag,
    }
    .into()
}

/// For a game of which only the names are at hand. One that was played here has a player called “You”.
pub fn found_player(names: &ByColor<String>, color: Color) -> String {
    let is_played_here = Color::ALL.iter().any(|&side| names[side] == PlayerName::You.tag());
    if is_played_here { PlayerName::from_tag(&names[color]).say() } else { names[color].clone() }
}

/// What a row says of a game besides its players. Any may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Facts {
    pub marks: String,
    pub date: String,
    pub clock: String,
    pub moves: String,
    pub opening: String,
}

impl Facts {
    pub fn of_entry(entry: &Entry, index: &PositionIndex, scope: &Scope) -> Facts {
        let details = &index.details(entry).unwrap_or_default();
        let facts =
            Facts::new(figures::written_date(&entry.date), details, entry.plies, [index.code(entry), &entry.opening]);
        Facts { marks: marks(entry, scope).join(" · "), ..facts }
    }

    pub fn of_summary(game: &Summary) -> Facts {
        let date = game.details.date.map(figures::date).unwrap_or_default();
        Facts::new(date, &game.details, game.plies as usize, [&game.code, &game.opening])
    }

    fn new(date: String, details: &Details, plies: usize, opening: [&str; 2]) -> Facts {
        Facts {
            marks: String::new(),
            date,
            clock: time_control(details).unwrap_or_default(),
            moves: t!("games-moves", count = plies.div_ceil(2)),
            opening: opening.join(" ").trim().into(),
        }
    }
}

/// The head of a column of the table, and what pressing it does.
pub fn column(column: Column) -> [String; 2] {
    let column: &str = column.into();
    [t!("database-column", column = column), t!("database-sort-by", column = column)]
}

/// What sets a row apart from others of the same game, and where else it is when listed in `scope`.
fn marks(entry: &Entry, scope: &Scope) -> Vec<String> {
    let version = match (entry.version, entry.difference.as_deref()) {
        (0, _) => entry.is_copy.then(|| t!("games-copy").into()),
        (n, None) => Some(t!("games-version", n = n)),
        (n, Some(Difference::Comment(text))) => Some(t!("games-version-comment", n = n, text = text)),
        (n, Some(Difference::Move(text))) => Some(t!("games-version-move", n = n, move = text)),
        (n, Some(Difference::Mark(text))) if text.is_empty() => Some(t!("games-version-first-mark", n = n)),
        (n, Some(Difference::Mark(text))) => Some(t!("games-version-mark", n = n, move = text)),
    };
    let others: Vec<_> = entry.also_in(scope).iter().map(Say::say).collect();
    let others = match scope {
        _ if others.is_empty() => None,
        Scope::Everything => Some(t!("games-in", collections = list(&others))),
        _ => Some(t!("games-also-in", collections = list(&others))),
    };
    version.into_iter().chain(others).collect()
}

/// A collection's name as it was typed, or none if that is what the player's own games are called.
pub fn typed_collection(typed: &str) -> &str {
    if typed.trim().to_lowercase() == Scope::Own.say().to_lowercase() { "" } else { typed }
}

/// Its title.
impl Say for Entry {
    fn say(&self) -> String {
        match players(self) {
            Some(names) => t!("games-title", white = names.white, black = names.black),
            None if self.is_unreadable => t!("games-title-unreadable").into(),
            None if !self.event.is_empty() => self.event.clone(),
            None if self.origin == Origin::Analysis => t!("games-title-analysis").into(),
            None => t!("games-title-unnamed").into(),
        }
    }
}

impl Say for GameResult {
    fn say(&self) -> String {
        match self {
            GameResult::Win(Color::White) => "1–0".into(),
            GameResult::Win(Color::Black) => "0–1".into(),
            GameResult::Draw => "½–½".into(),
        }
    }
}

impl Say for Scope {
    fn say(&self) -> String {
        match self {
            Scope::Everything => t!("games-scope-everything").into(),
            Scope::Own => t!("games-scope-own").into(),
            Scope::Reference(name) => t!("database-reference", name = name),
            Scope::Collection(name) => {
                let is_namesake = |scope: &Scope| scope.say().to_lowercase() == name.to_lowercase();
                match [Scope::Everything, Scope::Own].iter().any(is_namesake) {
                    true => t!("games-scope-namesake", name = name),
                    false => name.clone(),
                }
            }
        }
    }
}

impl Say for Keeping {
    fn say(&self) -> String {
        t!("database-keeping", keeping = <&str>::from(self))
    }
}

impl Say for Order {
    fn say(&self) -> String {
        t!("games-order", order = <&str>::from(self))
    }
}

impl Say for Show {
    fn say(&self) -> String {
        t!("games-show", show = <&str>::from(self))
    }
}

impl Say for TimeClass {
    fn say(&self) -> String {
        t!("games-time-class", class = <&str>::from(self))
    }
}

/// Such as “Ann as White · Blitz · from 2025”.
impl Say for GameFilter {
    fn say(&self) -> String {
        let side = self.color.map_or("either", side);
        let player = match &self.player {
            Who::Anyone => None,
            Who::Me => Some(t!("games-filter-me", side = side)),
            Who::Named(name) => Some(t!("games-filter-player", name = format!("\u{2068}{name}\u{2069}"), side = side)),
        };
        let parts = [
            player,
            Some(self.search.trim()).filter(|search| !search.is_empty()).map(|it| format!("\u{2068}{it}\u{2069}")),
            (self.scope != Scope::Everything).then(|| self.scope.say()),
            self.time_class.map(|class| class.say()),
            self.since.map(|date| t!("games-filter-since", date = figures::date(date))),
            self.until.map(|date| t!("games-filter-until", date = figures::date(date))),
        ];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        if parts.is_empty() { Show::All.say() } else { parts.join(" · ") }
    }
}

/// Where the games are that an import did not add, and how to move them.
pub fn already_in(scope: &Scope, count: usize) -> String {
    t!("database-already-in", collection = scope.say(), count = count)
}

/// Why a reference collection is still there.
pub fn not_deleted(fault: BackendError) -> String {
    t!("database-delete-failed", cause = cause(fault))
}

/// Which spellings were taken for one player, if there were several.
pub fn spellings(spellings: &[String]) -> Option<String> {
    (spellings.len() > 1).then(|| t!("games-spellings", spellings = spellings.join("; ")))
}

/// What an export says when a game does not [fit PGN](outpost_rules::pgn::Game::fits_pgn).
pub fn braces_changed() -> &'static str {
    t!("games-braces-changed")
}

impl Say for BadDate {
    fn say(&self) -> String {
        match self {
            BadDate::Unreadable(text) => t!("games-date-unreadable", text = text),
            BadDate::Ambiguous(text) => t!("games-date-ambiguous", text = text),
            BadDate::Backwards { since, until } => {
                t!("games-date-backwards", since = since.to_string(), until = until.to_string())
            }
        }
    }
}

impl Say for PasteError {
    fn say(&self) -> String {
        match self {
            PasteError::Empty => t!("games-paste-empty").into(),
            PasteError::Fen(fault) => t!("games-paste-fen", fault = fault.say()),
            PasteError::NoGame => t!("games-paste-no-game").into(),
            PasteError::ChessCom => t!("games-paste-chess-com").into(),
            PasteError::OtherLink => t!("games-paste-other-link").into(),
            PasteError::NotPublic => t!("games-paste-not-public").into(),
            PasteError::Fetch(FetchError::NoConnection) => t!("games-paste-no-answer").into(),
            PasteError::Fetch(fault) => fetch_fault(Service::Lichess.into(), *fault),
        }
    }
}

/// For a request to the site itself.
impl Say for FetchError {
    fn say(&self) -> String {
        fetch_fault("site", *self)
    }
}

fn fetch_fault(service: &str, fault: FetchError) -> String {
    match fault {
        FetchError::NoConnection => t!("games-fetch-no-connection", service = service),
        FetchError::TOO_MANY_REQUESTS => t!("games-fetch-too-many", service = service),
        FetchError::Status(status) => t!("games-fetch-status", service = service, status = status),
        FetchError::Html => t!("games-fetch-unreadable", service = service),
        FetchError::TimedOut => t!("games-fetch-timed-out", service = service),
    }
}
