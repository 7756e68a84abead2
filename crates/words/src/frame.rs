//! Words for what stands around every screen: links, Home, the settings and the large network.

use outpost_app::frame::BadCommand;
use outpost_app::full_strength::NetworkFault;
use outpost_app::home::{LastGame, Occasion};
use outpost_app::route::{BadPgn, BadValue, LinkError};
use outpost_app::settings::{BadRating, BoardColors, Experience, PieceSet, PuzzleSource, Theme};

use crate::chess::series;
use crate::figures::decimal;
use crate::{Say, Who, course, t};

impl Say for LinkError {
    fn say(&self) -> String {
        match self {
            LinkError::Page(name) => t!("link-no-page", name = name),
            LinkError::Parameter { name, cause } => t!("link-parameter", name = name, cause = cause.say()),
        }
    }
}

impl Say for BadValue {
    fn say(&self) -> String {
        match self {
            BadValue::Missing => t!("link-missing").into(),
            BadValue::Unexpected => t!("link-unexpected").into(),
            BadValue::Repeated => t!("link-repeated").into(),
            BadValue::SecondStart => t!("link-second-start").into(),
            BadValue::SecondGame(first) => t!("link-second-game", name = *first),
            BadValue::NoChoice { text, choices } => t!(
                "link-no-choice",
                text = text,
                choices = series(&Vec::from_iter(choices.iter().map(|&it| it.into())))
            ),
            BadValue::Side(text) => t!("link-side", text = text),
            BadValue::GameId(text) => t!("link-game", text = text),
            BadValue::Ply(text) => t!("link-ply", text = text),
            BadValue::Chapter(text) => t!("link-chapter", text = text),
            BadValue::Drill(text) => t!("link-drill", text = text),
            BadValue::UnfinishedSolution => t!("link-unfinished-solution").into(),
            BadValue::Relay(text) => t!("link-relay", text = text),
            BadValue::TooManyRelays => t!("link-too-many-relays", most = outpost_app::route::Relay::MOST),
            BadValue::Damaged => t!("link-damaged").into(),
            BadValue::TooLong { most_megabytes } => t!("link-too-long", megabytes = *most_megabytes),
            BadValue::Bot(fault) => fault.say(),
            BadValue::TimeControl(fault) => fault.say(),
            BadValue::Chess960(fault) => fault.say(),
            BadValue::Date(fault) => fault.say(),
            BadValue::Fen(fault) => fault.say(),
            BadValue::Move(fault) => fault.say(),
            BadValue::Pgn(fault) => fault.say(),
        }
    }
}

impl Say for BadPgn {
    fn say(&self) -> String {
        match self {
            BadPgn::NoGame => t!("link-no-game").into(),
            BadPgn::Fault(fault) => fault.say(),
        }
    }
}

impl Say for BadCommand {
    fn say(&self) -> String {
        match self {
            BadCommand::Unreadable => t!("host-unreadable").into(),
            BadCommand::Type(text) => t!("host-type", text = text),
            BadCommand::NothingToLoad => t!("host-nothing-to-load").into(),
            BadCommand::Fen(fault) => t!("host-fen", cause = fault.say()),
            BadCommand::Pgn(fault) => t!("host-pgn", cause = fault.say()),
            BadCommand::NoMove => t!("host-no-move").into(),
            BadCommand::NoPly => t!("host-no-ply").into(),
            BadCommand::NoBoard => t!("host-no-board").into(),
            BadCommand::Move(refusal) => refusal.say(),
        }
    }
}

impl Say for BadRating {
    fn say(&self) -> String {
        t!("home-bad-rating", least = *Experience::RATINGS.start(), most = *Experience::RATINGS.end())
    }
}

/// Home's heading, the line under it, and the label of its button.
pub fn invitation(occasion: &Occasion) -> (&'static str, String, String) {
    match occasion {
        Occasion::Resume { rival, move_number } => {
            let label = rival.as_ref().map(|rival| t!("home-resume", name = rival.say(), who = rival.who()));
            let label = label.unwrap_or(t!("home-resume-two-players").into());
            (t!("home-waiting"), t!("home-left-at", number = *move_number), label)
        }
        Occasion::Train { mistakes } => {
            (t!("home-training"), t!("home-mistakes", count = *mistakes), t!("home-start-training").into())
        }
        Occasion::WorkOn(weakness) => {
            (t!("home-training"), t!("home-working-on", weakness = weakness.say()), t!("home-start-training").into())
        }
        Occasion::StartCourse => (t!("home-learn"), t!("home-rules").into(), t!("home-start-learning").into()),
        Occasion::ContinueCourse(next) => {
            (t!("home-learn"), t!("home-next", chapter = course::chapter(next)), t!("home-keep-learning").into())
        }
        Occasion::Play { opponent, challenge, is_close } => {
            let (name, terms) = (opponent.say(), challenge.say());
            let text = match is_close {
                true => t!("home-your-level", name = name, who = opponent.who(), terms = terms),
                false => t!("home-nearest-level", name = name, who = opponent.who(), terms = terms),
            };
            (t!("home-ready"), text, t!("home-play", name = opponent.say(), who = opponent.who()))
        }
    }
}

/// “You beat Hana”.
impl Say for LastGame {
    fn say(&self) -> String {
        let result = match self.entry.half_points(self.side) {
            Some(0) => "lost",
            Some(1) => "drawn",
            Some(_) => "won",
            None => "open",
        };
        t!("home-last-game", result = result, name = self.opponent().say(), who = self.opponent().who())
    }
}

impl Say for Theme {
    fn say(&self) -> String {
        match self {
            Theme::System => t!("settings-theme-system"),
            Theme::Light => t!("settings-theme-light"),
            Theme::Dark => t!("settings-theme-dark"),
        }
        .into()
    }
}

impl Say for BoardColors {
    fn say(&self) -> String {
        match self {
            BoardColors::Lagoon => t!("settings-board-lagoon"),
            BoardColors::Walnut => t!("settings-board-walnut"),
            BoardColors::Slate => t!("settings-board-slate"),
            BoardColors::Heath => t!("settings-board-heath"),
        }
        .into()
    }
}

impl Say for PieceSet {
    fn say(&self) -> String {
        match self {
            PieceSet::Classic => t!("settings-pieces-classic"),
            PieceSet::Club => t!("settings-pieces-club"),
            PieceSet::Modern => t!("settings-pieces-modern"),
        }
        .into()
    }
}

impl Say for PuzzleSource {
    fn say(&self) -> String {
        match self {
            PuzzleSource::All => t!("settings-puzzles-all"),
            PuzzleSource::Shipped => t!("settings-puzzles-shipped"),
            PuzzleSource::Imported => t!("settings-puzzles-imported"),
        }
        .into()
    }
}

impl Say for NetworkFault {
    fn say(&self) -> String {
        match self {
            NetworkFault::NoConnection => t!("network-no-connection"),
            NetworkFault::Cut => t!("network-cut"),
            NetworkFault::NotServed => t!("network-not-served"),
            NetworkFault::Damaged => t!("network-damaged"),
            NetworkFault::NoRoom => t!("network-no-room"),
        }
        .into()
    }
}

/// “8.2 MB”.
pub fn megabytes(bytes: u64) -> String {
    t!("network-megabytes", megabytes = decimal(bytes as f64 / 1e6, 1))
}
