//! A game of a block, as filters and queries see it.

use std::cell::RefCell;

use outpost_rules::{Color, GameResult, Move};

use super::Block;
use super::block::arrival;
use crate::explorer::{Details, Filed};
use crate::games::{Candidate, Date, Label, Scope, Target, TextTest, TimeClass, is_same_name};

/// For each of a query's tests, which of one block's texts fit it. Many games share a name, an event or an opening.
#[derive(Default)]
pub(super) struct Answers(RefCell<Vec<Vec<Option<bool>>>>);

pub(super) struct StoredGame<'a> {
    pub block: &'a Block,
    pub place: usize,
    pub answers: &'a Answers,
}

impl Block {
    /// After how many moves a game first reaches a target, and the move that it plays there.
    pub(super) fn arrival(&self, place: usize, target: &Target) -> Option<(usize, Option<Move>)> {
        let start = target.may_be_in(&self.rows[place].footprint).then(|| self.start(place))??;
        arrival(start, self.packed_moves(place), target)
    }
}

impl StoredGame<'_> {
    pub fn details(&self) -> &Details {
        &self.block.rows[self.place].details
    }
}

impl Candidate for StoredGame<'_> {
    fn label(&self, label: Label) -> &str {
        self.block.label(self.place, label)
    }

    fn result(&self) -> Option<GameResult> {
        self.details().result()
    }

    fn date(&self) -> Option<Date> {
        self.details().date
    }

    fn rating(&self, color: Color) -> Option<u16> {
        self.details().ratings[color]
    }

    fn first_reaching(&self, target: &Target) -> Option<usize> {
        self.block.arrival(self.place, target).map(|(ply, _)| ply)
    }

    fn passes(&self, label: Label, test: &TextTest) -> bool {
        let mut answers = self.answers.0.borrow_mut();
        while answers.len() <= test.number {
            answers.push(vec![None; self.block.text_ends.len()]);
        }
        let number = self.block.rows[self.place].labels[label as usize];
        let answer = answers[test.number].get_mut(usize::from(number));
        answer.is_some_and(|answer| *answer.get_or_insert_with(|| test.fits(self.block.text(number))))
    }
}

impl Filed for StoredGame<'_> {
    /// The collection has been chosen already.
    fn is_in(&self, _: &Scope) -> bool {
        true
    }

    fn is_own(&self, color: Color, own_names: &[String]) -> bool {
        own_names.iter().any(|name| is_same_name(name, self.label(color.pick(Label::White, Label::Black))))
    }

    fn time_class(&self) -> Option<TimeClass> {
        self.details().time_class()
    }

    fn plies(&self) -> u32 {
        self.block.rows[self.place].plies
    }
}
