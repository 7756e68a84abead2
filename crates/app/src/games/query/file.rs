//! Queries over the games of a PGN file.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use outpost_rules::pgn::Skimmed;
use outpost_rules::{Color, GameResult, Move, Position};
use outpost_tutor::Opening;

use super::{Candidate, Label, Target, TextTest, code_number};
use crate::games::{Date, read_rating};

/// A game of a file, which is replayed only if its tags cannot answer.
pub struct FileGame<'a> {
    game: &'a Skimmed<'a>,
    opening: OnceCell<Option<&'static Opening>>,
}

impl<'a> FileGame<'a> {
    pub fn new(game: &'a Skimmed<'a>) -> FileGame<'a> {
        FileGame { game, opening: OnceCell::new() }
    }

    /// The move that was played when the game first reached a target. `Some(None)` if it ended there.
    pub fn move_at(&self, target: &Target) -> Option<Option<Move>> {
        self.arrival(target).map(|(_, mv)| mv)
    }

    fn arrival(&self, target: &Target) -> Option<(usize, Option<Move>)> {
        let mut watch = target.watch();
        self.game.replay(|position, mv| watch(position).map_break(|ply| Some((ply?, mv))))?
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.game.tag(name).filter(|value| !value.starts_with('?'))
    }

    fn own_code(&self) -> Option<&str> {
        self.tag("ECO").filter(|code| code_number(code).is_some())
    }

    fn opening(&self) -> Option<&'static Opening> {
        *self.opening.get_or_init(|| {
            let mut last = None;
            self.game.replay(|position: &Position, _| {
                last = Opening::at(position).or(last);
                ControlFlow::<()>::Continue(())
            });
            last
        })
    }
}

impl Candidate for FileGame<'_> {
    fn label(&self, label: Label) -> &str {
        let text = match label {
            Label::White => self.tag("White"),
            Label::Black => self.tag("Black"),
            Label::Event => self.tag("Event"),
            Label::Date => self.tag("Date").or_else(|| self.tag("UTCDate")),
            Label::FileOpening => self.tag("Opening"),
            Label::FileVariation => self.tag("Variation"),
            Label::Code => self.own_code().or_else(|| Some(self.opening()?.eco)),
            Label::NamedOpening => self.opening().map(|opening| opening.name),
            Label::NamedCode => self.opening().map(|opening| opening.eco),
        };
        text.unwrap_or_default()
    }

    fn result(&self) -> Option<GameResult> {
        GameResult::from_pgn(self.tag("Result")?)
    }

    fn date(&self) -> Option<Date> {
        Date::of_tags(|name| self.game.tag(name))
    }

    fn rating(&self, color: Color) -> Option<u16> {
        read_rating(self.tag(color.pick("WhiteElo", "BlackElo"))?)
    }

    fn first_reaching(&self, target: &Target) -> Option<usize> {
        self.arrival(target).map(|(ply, _)| ply)
    }

    fn passes(&self, label: Label, test: &TextTest) -> bool {
        let needs_moves = match label {
            Label::Code => self.own_code().is_none(),
            _ => matches!(label, Label::NamedOpening | Label::NamedCode),
        };
        (!needs_moves || test.fits_an_opening()) && test.fits(self.label(label))
    }
}
