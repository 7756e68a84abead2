//! The two stages and the book, put together.

use outpost_rules::{History, MoveList};

use super::arithmetic::softmax;
use super::book::{Book, Page};
use super::calculation::Calculation;
use super::glance::{Moment, glance_inputs};
use super::lookahead::{Lookahead, look_ahead};
use super::network::{Network, Tendency};

// Statics, so that the program holds one copy of each however many places use the model.
static GLANCE: &[u8] = include_bytes!("glance.net");
static CALCULATION: &[u8] = include_bytes!("calculation.net");
static BOOK: &[u8] = include_bytes!("openings.book");

/// The probability of each legal move for a player of a given rating.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub glance: Network<'a>,
    pub calculation: Network<'a>,
    pub book: Book<'a>,
}

/// The first stage's view of a position, which holds for every rating and costs no search.
pub struct Impression<'a> {
    pub moves: MoveList,
    pub values: Vec<Lookahead>,
    tendencies: Vec<Tendency>,
    page: Option<Page<'a>>,
}

/// What a player of one rating will do.
pub struct Prediction<'a> {
    pub impression: Impression<'a>,
    pub calculation: Calculation,
    /// Of each of the impression's moves.
    pub chances: Vec<u32>,
    pub(super) rating: u16,
    /// Of both stages, without the book.
    pub(super) logits: Vec<i32>,
}

impl<'a> Model<'a> {
    /// Fitted on rapid games from lichess's open database (CC0).
    pub const SHIPPED: Model<'static> =
        Model { glance: Network(GLANCE), calculation: Network(CALCULATION), book: Book(BOOK) };

    /// The position must have a legal move.
    pub fn impression(&self, moment: Moment<'_>) -> Impression<'a> {
        let position = moment.position();
        let values = look_ahead(position);
        let tendencies = self.glance.run(&glance_inputs(moment, &values));
        Impression { moves: position.legal_moves(), values, tendencies, page: self.book.find(position) }
    }

    /// The last position must have a legal move.
    pub fn predict(&self, game: &History, rating: u16, depth: u32) -> Prediction<'a> {
        let impression = self.impression(Moment::at(game, game.moves().len()));
        let mut logits = impression.logits(rating);
        let at_a_glance = softmax(&logits);
        let calculation = Calculation::new(game, &impression.values, &at_a_glance, depth);
        let corrections = self.calculation.run(&calculation.inputs(game.position(), &at_a_glance));
        for (logit, correction) in logits.iter_mut().zip(corrections) {
            *logit += correction.at(rating);
        }
        let chances = impression.with_book(&logits, rating);
        Prediction { impression, calculation, chances, rating, logits }
    }
}

impl Impression<'_> {
    pub fn logits(&self, rating: u16) -> Vec<i32> {
        self.tendencies.iter().map(|tendency| tendency.at(rating)).collect()
    }

    /// By the first stage and the book alone.
    pub fn chances(&self, rating: u16) -> Vec<u32> {
        self.with_book(&self.logits(rating), rating)
    }

    pub fn is_in_book(&self) -> bool {
        self.page.is_some()
    }

    pub(super) fn with_book(&self, logits: &[i32], rating: u16) -> Vec<u32> {
        let chances = softmax(logits);
        match self.page {
            Some(page) => page.blend(&self.moves, &chances, rating),
            None => chances,
        }
    }
}
