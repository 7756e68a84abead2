//! Functions whose errors are sentences.

use outpost_rules::Color;
use outpost_tutor::Opening;

use crate::training::Repertoire;
use crate::transfer::account::{read_games, read_months};
use crate::transfer::{Account, Service};
use crate::{Source, Start};

impl Source {
    #[deprecated(note = "use `Source::from_pgn`, whose error is typed")]
    pub fn pgn(text: &str) -> Result<Source, String> {
        Source::from_pgn(text).map_err(|fault| fault.to_string())
    }
}

impl Start {
    #[deprecated(note = "use `Start::from_chess960_id`, whose error is typed")]
    pub fn chess960(text: &str) -> Result<Start, String> {
        Start::from_chess960_id(text).map_err(|fault| fault.to_string())
    }
}

impl Repertoire {
    #[deprecated(note = "use `Repertoire::read`, whose error is typed")]
    pub fn from_pgn(name: &str, color: Color, text: &str) -> Result<Repertoire, String> {
        Repertoire::read(name, color, text).map_err(|fault| fault.to_string())
    }

    #[deprecated(note = "use `Repertoire::of_opening`, whose error is typed")]
    pub fn from_opening(opening: &Opening, color: Color) -> Result<Repertoire, String> {
        Repertoire::of_opening(opening, color).map_err(|fault| fault.to_string())
    }
}

impl Account {
    #[deprecated(note = "use `Account::named`, whose error is typed")]
    pub fn new(service: Service, name: &str) -> Result<Account, String> {
        Account::named(service, name).map_err(|fault| fault.to_string())
    }

    /// The addresses of the months, newest first. None on another host is followed.
    #[deprecated(note = "`Transfer` runs the whole of a fetch")]
    pub fn months(&self, answer: &str) -> Result<Vec<String>, String> {
        read_months(answer).map_err(|_| self.unreadable())
    }

    /// The PGN of a month's games of chess and Chess960, newest first.
    #[deprecated(note = "`Transfer` runs the whole of a fetch")]
    pub fn games(&self, answer: &str) -> Result<Vec<String>, String> {
        read_games(answer).map_err(|_| self.unreadable())
    }
}
