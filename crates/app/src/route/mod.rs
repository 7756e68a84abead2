//! The site's addresses, which live in the URL's hash so that any static host can serve them.

mod fault;
mod findings;
mod lesson;
mod live;
mod packed;
mod qr;
mod read;

use std::fmt;

use outpost_rules::{Color, History, Position, Setup, pgn};
use outpost_tutor::insights::Weakness;

pub use self::fault::{BadPgn, BadValue, LinkError};
pub use self::lesson::{LessonPage, LessonSource};
pub use self::live::{LiveChallenge, LivePage, Relay};
pub use self::qr::QrCode;
use crate::games::{GameFilter, Listing, Order, Scope, Show, Sorting, Who};
use crate::play::{Challenge, GameId, Opponent, Start};
use crate::review::Group;
use crate::training::Drill;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(Challenge),
    Game(GameId),
    /// The choice of opponent, colour and clock.
    NewGame,
    Levels,
    Build,
    Brawl([Option<Opponent>; 2]),
    Sandbox(Option<Setup>),
    Rating,
    Analysis(Subject),
    Library(Listing),
    /// With the moves that lead to the position.
    Explorer(History, GameFilter),
    /// A player to prepare against, by name, or with none the choice of one. The filter names no player.
    Opponent(String, GameFilter),
    /// A game against a bot that stands in for a player, and the side that the person has.
    Spar(String, Color),
    Train,
    Today,
    Progress,
    Settings,
    /// The deck, or a drill of some of its cards.
    Mistakes(Option<Group>),
    /// With a theme to keep to.
    Puzzles(Option<&'static str>),
    /// The drill of a finding.
    Practice(Weakness),
    DailyPuzzle,
    Run,
    /// The sets of puzzles, or a cycle of one by its id.
    Cycles(Option<String>),
    /// The choice of a game to guess, or one by its id in the library, and the side.
    Guess(Option<(String, Color)>),
    /// A position and its solution. With no moves, the engine judges the answer.
    FindMove(History),
    /// With the text to search for.
    Openings(String),
    /// By the repertoire's id.
    Rehearsal(String),
    /// Its chapters and gaps.
    Repertoire(String),
    Endgames(Option<&'static Drill>),
    /// The course, or one of its tasks by id.
    Learn(Option<String>),
    /// The middlegame course, or one of its ideas by id.
    Middlegame(Option<String>),
    /// By the idea's id, and the number of its position.
    IdeaPosition(String, String),
    /// The lessons that are kept here, or the author's page of one by its id.
    Lessons(Option<String>),
    /// A lesson as the pupil sees it.
    Lesson(LessonSource, LessonPage),
    Friend(FriendPage),
    /// With the relays that replace the usual ones.
    Live(LivePage, Vec<Relay>),
    /// A game's PGN laid out for paper, and the side at the bottom of its diagrams.
    Print(String, Color),
}

/// The ways into a game between two people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FriendPage {
    AtOneDevice,
    ByLink,
    /// The link that a friend sent.
    Link(String),
    /// The next game of a match.
    After(GameId),
    /// A stored game that is played on two devices.
    Game(GameId),
}

/// What the analysis board opens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Subject {
    pub source: Source,
    /// How many moves of the main line to show as played.
    pub ply: Option<usize>,
    /// Moves in SAN, played on from there off the main line.
    pub line: Vec<String>,
    pub review: bool,
    pub bottom: Option<Color>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Blank,
    Position(Position),
    Pgn(String),
    /// By its id in the library.
    Saved(String),
}

impl Source {
    /// Takes PGN whose first game reads in full.
    pub fn from_pgn(text: &str) -> Result<Source, BadPgn> {
        let game = pgn::read(text).into_iter().next().ok_or(BadPgn::NoGame)?;
        match game.fault {
            Some(fault) => Err(BadPgn::Fault(fault)),
            None => Ok(Source::Pgn(text.into())),
        }
    }
}

impl Route {
    /// Messengers and browsers cut longer links.
    pub(crate) const MOST_CHARS: usize = 8_000;

    /// With all their games.
    pub fn opponent(name: &str) -> Route {
        Route::Opponent(name.into(), GameFilter::default())
    }

    pub fn analysis(source: Source) -> Route {
        Route::Analysis(Subject { source, ..Subject::default() })
    }

    /// A game against the Boss for the side to move.
    pub fn play_from(position: Position) -> Route {
        Route::Play(Challenge { start: Start::Position(position), ..Challenge::against(Some(Opponent::BOSS)) })
    }

    /// The same kind of screen for another position, as a host page asks for it.
    pub fn with_position(&self, position: Position) -> Route {
        match *self {
            Route::Play(challenge) => Route::Play(Challenge { start: Start::Position(position), ..challenge }),
            Route::Sandbox(_) => Route::Sandbox(Some(*position.setup())),
            Route::FindMove(_) | Route::Puzzles(_) => Route::FindMove(History::new(position)),
            _ => self.with_source(Source::Position(position)),
        }
    }

    /// The analysis board for another game, set up as this route sets it up.
    pub fn with_source(&self, source: Source) -> Route {
        match self {
            Route::Analysis(subject) => Route::Analysis(Subject { source, ply: None, line: Vec::new(), ..*subject }),
            _ => Route::analysis(source),
        }
    }

    /// The address with `embed=1`.
    pub fn embedded(&self) -> String {
        let address = self.to_string();
        format!("{address}{}embed=1", if address.contains('?') { '&' } else { '?' })
    }
}

fn moves_in_san(line: &History) -> Option<String> {
    let moves: Vec<_> = line.steps().map(|(before, mv)| before.san(mv)).collect();
    (!moves.is_empty()).then(|| moves.join(" "))
}

fn add_pgn(text: &str, add: &mut dyn FnMut(&str, Option<String>)) {
    match packed::pack(text) {
        Some(packed) => add("z", Some(packed)),
        None => add("pgn", Some(text.into())),
    }
}

/// A screen's `usual` scope needs no parameter.
fn add_filter(filter: &GameFilter, usual: &Scope, add: &mut dyn FnMut(&str, Option<String>)) {
    add("search", Some(filter.search.clone()).filter(|search| !search.is_empty()));
    match &filter.player {
        Who::Anyone => {}
        Who::Me => add("mine", Some("1".into())),
        Who::Named(name) => add("player", Some(name.clone())),
    }
    add("color", filter.color.map(|color| color.name().into()));
    match &filter.scope {
        scope if scope == usual => {}
        Scope::Everything => add("games", Some("all".into())),
        Scope::Own => add("games", Some("own".into())),
        Scope::Collection(name) => add("collection", Some(name.clone())),
        Scope::Reference(name) => add("reference", Some(name.clone())),
    }
    add("since", filter.since.map(|date| date.to_string()));
    add("until", filter.until.map(|date| date.to_string()));
    add("speed", filter.time_class.map(|class| <&str>::from(class).into()));
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let mut add = |name: &str, value: Option<String>| {
            query.extend_pairs(value.map(|value| (name, value)));
        };
        let path = match *self {
            Route::Home => "",
            Route::NewGame => "new",
            Route::Levels => "levels",
            Route::Build => "build",
            Route::Rating => "rating",
            Route::Game(id) => {
                add("game", Some(id.to_string()));
                "play"
            }
            Route::Play(Challenge { bot, side, time, odds, start, blindfold }) => {
                add("bot", Some(bot.map_or("none".into(), String::from)));
                add("color", side.map(|side| <&str>::from(side).into()));
                for (name, time) in [("time", time), ("odds", odds)] {
                    add(name, time.map(|time| time.to_string().replace('+', " ")));
                }
                add("blindfold", blindfold.then(|| "1".into()));
                match start {
                    Start::Standard => {}
                    Start::Position(position) => add("fen", Some(position.to_string())),
                    Start::Chess960(id) => add("chess960", Some(id.map_or("random".into(), |id| id.to_string()))),
                }
                "play"
            }
            Route::Brawl([white, black]) => {
                add("white", white.map(String::from));
                add("black", black.map(String::from));
                "brawl"
            }
            Route::Sandbox(setup) => {
                add("fen", setup.map(|setup| setup.to_string()));
                "sandbox"
            }
            Route::Analysis(Subject { ref source, ply, ref line, review, bottom }) => {
                match source {
                    Source::Blank => {}
                    Source::Position(position) => add("fen", Some(position.to_string())),
                    Source::Pgn(text) => add_pgn(text, &mut add),
                    Source::Saved(id) => add("game", Some(id.clone())),
                }
                add("ply", ply.map(|ply| ply.to_string()));
                add("line", (!line.is_empty()).then(|| line.join(" ")));
                add("review", review.then(|| "1".into()));
                add("color", bottom.map(|color| color.name().into()));
                "analysis"
            }
            Route::Openings(ref search) => {
                add("search", Some(search.clone()).filter(|search| !search.is_empty()));
                "openings"
            }
            Route::Library(Listing { ref filter, show, order, sorting, position }) => {
                add_filter(filter, &Scope::Own, &mut add);
                add("show", (show != Show::default()).then(|| <&str>::from(show).into()));
                add("order", (order != Order::default()).then(|| <&str>::from(order).into()));
                if let Some(Sorting { column, is_falling }) = sorting {
                    add(if is_falling { "down" } else { "up" }, Some(<&str>::from(column).into()));
                }
                add("fen", position.map(|position| position.to_string()));
                "library"
            }
            Route::Explorer(ref line, ref filter) => {
                add("fen", Some(line.start()).filter(|start| **start != Position::default()).map(Position::to_string));
                add("line", moves_in_san(line));
                add_filter(filter, &Scope::Everything, &mut add);
                "explorer"
            }
            Route::Opponent(ref name, ref filter) => {
                add("name", Some(name.clone()).filter(|name| !name.is_empty()));
                add_filter(filter, &Scope::Everything, &mut add);
                "opponent"
            }
            Route::Spar(ref name, color) => {
                add("name", Some(name.clone()));
                add("color", Some(color.name().into()));
                "spar"
            }
            Route::Repertoire(ref id) => {
                add("id", Some(id.clone()));
                "repertoire"
            }
            Route::Middlegame(ref idea) => {
                add("idea", idea.clone());
                "middlegame"
            }
            Route::IdeaPosition(ref idea, ref number) => {
                add("idea", Some(idea.clone()));
                add("position", Some(number.clone()));
                "middlegame"
            }
            Route::Learn(ref task) => {
                add("task", task.clone());
                "learn"
            }
            Route::Lessons(ref id) => {
                add("id", id.clone());
                "lessons"
            }
            Route::Lesson(ref source, page) => {
                match source {
                    LessonSource::Pgn(text) => add("z", Some(packed::pack_checked(text))),
                    LessonSource::Saved(id) => add("id", Some(id.clone())),
                }
                match page {
                    LessonPage::Chapter(index) => add("chapter", (index > 0).then(|| (index + 1).to_string())),
                    LessonPage::Results => add("show", Some("results".into())),
                    LessonPage::Worksheet => add("show", Some("worksheet".into())),
                }
                "lesson"
            }
            Route::Friend(ref page) => {
                match page {
                    FriendPage::AtOneDevice => {}
                    FriendPage::ByLink => add("by", Some("link".into())),
                    FriendPage::Link(link) => add("g", Some(link.clone())),
                    FriendPage::After(id) => add("after", Some(id.to_string())),
                    FriendPage::Game(id) => add("game", Some(id.to_string())),
                }
                "friend"
            }
            Route::Live(ref page, ref relays) => {
                let path = page.write(&mut add);
                relays.iter().for_each(|relay| add("relay", Some(relay.address().into())));
                path
            }
            Route::Print(ref text, bottom) => {
                add_pgn(text, &mut add);
                add("color", Some(bottom.name().into()));
                "print"
            }
            Route::Train => "train",
            Route::Today => "today",
            Route::Progress => "progress",
            Route::Settings => "settings",
            Route::Mistakes(group) => {
                match group {
                    None => {}
                    Some(Group::All) => add("cause", Some("any".into())),
                    Some(Group::Cause(cause)) => add("cause", Some(cause.id().into())),
                    Some(Group::Phase(phase)) => add("phase", Some(phase.id().into())),
                }
                "mistakes"
            }
            Route::Puzzles(theme) => {
                add("theme", theme.map(String::from));
                "puzzles"
            }
            Route::Practice(Weakness { topic, ref opening, position }) => {
                add("finding", Some(topic.id().into()));
                add("opening", opening.as_ref().map(|(family, _)| family.clone()));
                add("color", opening.as_ref().map(|(_, side)| side.name().into()));
                add("fen", position.map(|position| position.to_string()));
                "practice"
            }
            Route::DailyPuzzle => "daily",
            Route::Run => "run",
            Route::Cycles(ref set) => {
                add("set", set.clone());
                "cycles"
            }
            Route::Guess(ref game) => {
                add("game", game.as_ref().map(|(id, _)| id.clone()));
                add("color", game.as_ref().map(|(_, side)| side.name().into()));
                "guess"
            }
            Route::FindMove(ref line) => {
                add("fen", Some(line.start().to_string()));
                add("solution", moves_in_san(line));
                "puzzles"
            }
            Route::Rehearsal(ref id) => {
                add("repertoire", Some(id.clone()));
                "openings"
            }
            Route::Endgames(drill) => {
                add("drill", drill.map(|drill| drill.id.into()));
                "endgames"
            }
        };
        let query = query.finish();
        write!(f, "#/{path}{}{query}", if query.is_empty() { "" } else { "?" })
    }
}
