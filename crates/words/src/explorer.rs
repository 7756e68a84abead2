//! Words for the explorer, and for preparing against an opponent.

use outpost_app::explorer::{Details, FirstMoves, Results};
use outpost_app::games::TimeClass;
use outpost_rules::{Color, Position};
use outpost_tutor::notation::line;
use outpost_tutor::theory::{Players, Theory, TheoryExit};

use crate::chess::{games, list, series, side};
use crate::figures::percent;
use crate::{Say, t};

/// In minutes and seconds, such as `10+5`.
pub fn time_control(details: &Details) -> Option<String> {
    let (base, increment) = details.clock?;
    Some(match (base / 60, base % 60) {
        _ if details.time_class() == Some(TimeClass::Daily) => t!("explorer-clock-daily").into(),
        (minutes, 0) => format!("{minutes}+{increment}"),
        (0, 30) => format!("½+{increment}"),
        (minutes, 30) => format!("{minutes}½+{increment}"),
        _ => t!("explorer-clock-seconds", base = base, increment = increment),
    })
}

/// For a repertoire that is made of the player's own games.
pub fn repertoire_name(color: Color) -> String {
    t!("explorer-repertoire-name", side = side(color))
}

/// “9 games, scoring 67%”.
pub fn games_and_score(results: &Results, color: Color) -> String {
    match results.score(color) {
        Some(percent) => t!("explorer-games-scoring", count = results.games, percent = percent),
        None => games(results.games),
    }
}

impl Say for FirstMoves {
    fn say(&self) -> String {
        let moves =
            series(&self.choices.iter().map(|(san, share)| format!("{san} ({})", percent(*share))).collect::<Vec<_>>());
        match self.against.map(|mv| line(&Position::default(), &[mv])) {
            Some(first) => t!("explorer-meets-with", move = first, moves = moves, count = self.games),
            None => t!("explorer-opens-with", moves = moves),
        }
    }
}

/// Whose games they are, and how many.
pub fn counts_source(players: Players, theory: &Theory) -> String {
    t!("database-counts-source", players = <&str>::from(players), games = theory.games())
}

pub fn counts_end(players: Players, theory: &Theory) -> String {
    t!("database-counts-end", players = <&str>::from(players), fewest = theory.fewest_games())
}

/// By the masters' counts.
impl Say for TheoryExit {
    fn say(&self) -> String {
        let (played, same, games) = (line(&self.before, &[self.played]), self.same_games, self.games);
        let named = |&(mv, percent): &(_, u64)| t!("database-move-share", san = self.before.san(mv), percent = percent);
        match list(&self.commoner.iter().map(named).collect::<Vec<_>>()) {
            usual if usual.is_empty() => t!("database-theory-ends", played = played, same = same, games = games),
            usual => t!("database-theory-left", played = played, same = same, games = games, usual = usual),
        }
    }
}
