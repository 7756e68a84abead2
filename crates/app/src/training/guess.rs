//! Guess the move through a game. A guess is scored by what it loses, whatever was played.

use std::collections::BTreeMap;

use outpost_protocol::{Line, Report};
use outpost_rules::{Color, History, Move};
use outpost_tutor::explain::{Explanation, Step};
use outpost_tutor::{Opening, Trial, Verdict, notation};
use serde::{Deserialize, Serialize};

use crate::board::{Brush, Shape};
use crate::exercise::{Detail, Exercise, ExerciseFact, ExerciseState, Headline, Hint, Mark, Script};
use crate::play::coach::glance;
use crate::review::line_hash;
use crate::storage::{Kind, Library, Put, Stored};

/// Each so many points of winning chance that a guess loses cost it one point.
const LOSS_A_POINT: f64 = 2.0;
/// Guessing starts where the book ends, and no later than this.
const LONGEST_OPENING_PLIES: usize = 16;
/// Long enough to see what the game had, before the answer to it.
const REPLY_PAUSE_MS: u64 = 1100;
/// For the move that a hint leads to.
const HINT_NODES: u64 = 100_000;

/// It goes by the hash of a game's moves, and holds no position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuessFact {
    line: u64,
    side: Color,
    step: GuessStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum GuessStep {
    /// A hint was taken for the next guess, or the move shown.
    Helped(Mark),
    Guessed {
        ply: usize,
        points: u8,
        is_same: bool,
    },
    StartedAgain,
}

impl Stored for GuessFact {
    const KIND: Kind = Kind::fact::<GuessFact>("guess:");
}

/// One side of one game.
#[derive(Clone, Debug)]
pub struct GuessedGame {
    game: History,
    line: u64,
    side: Color,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GuessScore {
    pub guesses: usize,
    pub points: usize,
    /// How many were the move played.
    pub same: usize,
    pub left: usize,
}

impl GuessScore {
    pub const MOST_POINTS: u8 = 10;

    pub fn most(self) -> usize {
        self.guesses * usize::from(GuessScore::MOST_POINTS)
    }
}

impl GuessedGame {
    /// `None` if the side made no move.
    pub fn new(game: History, side: Color) -> Option<GuessedGame> {
        Some(GuessedGame { line: line_hash(&game), game, side }).filter(|it| !it.plies().is_empty())
    }

    /// The moves to guess, by how many came before each.
    fn plies(&self) -> Vec<usize> {
        let positions = self.game.positions();
        let own: Vec<_> = (0..self.game.moves().len()).filter(|&ply| positions[ply].turn() == self.side).collect();
        let is_book = |ply: &&usize| **ply < LONGEST_OPENING_PLIES && Opening::is_book(&positions[**ply + 1]);
        let after_book: Vec<_> = own.iter().skip_while(is_book).copied().collect();
        if after_book.is_empty() { own } else { after_book }
    }

    fn steps(&self, library: &Library) -> Vec<GuessStep> {
        let own = library.facts::<GuessFact>().filter(|fact| (fact.line, fact.side) == (self.line, self.side));
        own.map(|fact| fact.step).collect()
    }

    /// The first guess at each move, since the last fresh start.
    fn guesses(&self, library: &Library) -> BTreeMap<usize, (u8, bool)> {
        let mut guesses = BTreeMap::new();
        for step in self.steps(library) {
            match step {
                GuessStep::Guessed { ply, points, is_same } => drop(guesses.entry(ply).or_insert((points, is_same))),
                GuessStep::StartedAgain => guesses.clear(),
                GuessStep::Helped(_) => {}
            }
        }
        guesses
    }

    pub fn score(&self, library: &Library) -> GuessScore {
        let guesses = self.guesses(library);
        GuessScore {
            guesses: guesses.len(),
            points: guesses.values().map(|&(points, _)| usize::from(points.min(GuessScore::MOST_POINTS))).sum(),
            same: guesses.values().filter(|(_, is_same)| *is_same).count(),
            left: self.plies().iter().filter(|ply| !guesses.contains_key(ply)).count(),
        }
    }

    pub fn start_again(&self) -> Put {
        Put::fact(&GuessFact { line: self.line, side: self.side, step: GuessStep::StartedAgain })
    }

    /// It goes on from the first move that has not been guessed.
    pub fn exercise(&self, library: &Library) -> Exercise {
        let (guesses, mut history) = (self.guesses(library), self.game.clone());
        let from = self.plies().into_iter().find(|ply| !guesses.contains_key(ply)).unwrap_or(history.moves().len());
        while history.moves().len() > from {
            history.undo();
        }
        let (line, side) = (self.line, self.side);
        let help = |step| if let GuessStep::Helped(mark) = step { Some(mark) } else { None };
        let earlier_help = self.steps(library).into_iter().rev().map_while(help).max();
        let rest = self.game.moves()[from..].to_vec();
        let script = Guessing { rest, best: None, weighs_games_move: false, earlier_help };
        Exercise::new(history, side, script).noted_in_diary().recording(move |fact| {
            let step = match *fact {
                ExerciseFact::Guessed { ply, points, is_same } => GuessStep::Guessed { ply, points, is_same },
                ExerciseFact::Recalled(_, mark) => GuessStep::Helped(mark),
                _ => return None,
            };
            Some(Put::fact(&GuessFact { line, side, step }).into())
        })
    }
}

#[derive(Clone)]
struct Guessing {
    rest: Vec<Move>,
    /// The engine's line. Hints lead to it, since the game's move need not score.
    best: Option<Line>,
    /// Whether the guess has been scored, and the engine is now asked about the move that the game had instead.
    weighs_games_move: bool,
    /// What was taken for the first guess, before a reload.
    earlier_help: Option<Mark>,
}

/// A hint halves the points, and a move that was shown has none.
fn points(loss: f64, hints: usize) -> u8 {
    let earned = GuessScore::MOST_POINTS.saturating_sub((loss / LOSS_A_POINT) as u8);
    match hints {
        0 => earned,
        1..=Hint::THE_MOVE => earned / 2,
        _ => 0,
    }
}

/// What is said of a guess, the game's move first. `rest` is the game from that move on.
fn remarks(guess: &Verdict, rest: &[Move]) -> Vec<Detail> {
    let name = |mv| notation::line(&guess.before, &[mv]);
    let better = Some(guess.best).filter(|_| guess.loss >= LOSS_A_POINT || guess.grade.is_error());
    let of_game = match rest[0] {
        played if played == guess.played => Detail::AsInTheGame(name(played)),
        played if Some(played) == better => Detail::GameHadBetter(name(played)),
        played => Detail::GameHad(name(played)),
    };
    let mut remarks = vec![of_game];
    if guess.grade.is_error() {
        remarks.push(Detail::GuessErred(name(guess.played)));
        remarks.extend(guess.explanation.as_ref().map(|it| Detail::Explanation(Box::new(objection(it, rest)))));
    }
    remarks.extend(better.filter(|&best| best != rest[0] && best != guess.played).map(name).map(Detail::BetterWas));
    remarks
}

/// What is wrong with a guess, as far as that gives away no move that has yet to be guessed.
fn objection(error: &Explanation, rest: &[Move]) -> Explanation {
    let later = |line: &[Move]| line.iter().copied().step_by(2).skip(1).collect::<Vec<_>>();
    let gives_away = |step: &Step| {
        let line = step.line();
        // After the game's own move, any move of the player's is advice on the next guess.
        later(&line).iter().any(|mv| line.first() == rest.first() || later(rest).iter().take(3).any(|it| it == mv))
    };
    let mut objection = error.objection();
    objection.steps = objection.steps.into_iter().take_while(|step| !gives_away(step)).collect();
    objection
}

impl Script for Guessing {
    fn start(&mut self, state: &mut ExerciseState) {
        state.pauses.reply = REPLY_PAUSE_MS;
        state.question = Some(Detail::GuessTheMove(state.player));
        state.say(Headline::YourMove, state.question.clone());
        self.follow(state, self.rest.clone());
    }

    fn prompt(&mut self, state: &mut ExerciseState) {
        state.ask(glance(state.history.clone(), HINT_NODES));
    }

    fn receive(&mut self, state: &mut ExerciseState, report: &Report) {
        self.best = report.lines.first().cloned();
        state.hand_over();
        // With an id, help goes on record for each move, and not once for the game.
        state.recall_id = Some(state.history.moves().len().to_string());
        state.hints = self.earlier_help.take().map_or(0, |mark| if mark.passes() { 1 } else { Hint::THE_MOVE + 1 });
    }

    fn judge(&mut self, state: &mut ExerciseState, mv: Move) {
        // Another search might prefer another move, and the one that was hinted at must not lose by that.
        let hinted = self.best.clone().filter(|best| state.hints > 0 && best.moves.first() == Some(&mv));
        state.say(Headline::Checking, []);
        state.begin_trial(Trial::new(state.history.clone()).against(hinted));
    }

    fn weigh(&mut self, state: &mut ExerciseState, verdict: Option<&Verdict>) {
        if std::mem::take(&mut self.weighs_games_move) {
            if let Some(error) = verdict.filter(|verdict| verdict.grade.is_error()) {
                state.feedback.details[0] = Detail::GameErred(Box::new(error.clone()));
            }
            return self.follow(state, state.line[1..].to_vec());
        }
        let Some((verdict, &played)) = verdict.zip(state.line.first()) else {
            return state.take_back(Headline::NotThatOne, [Detail::TryAgain]);
        };
        let (points, is_same) = (points(verdict.loss, state.hints), verdict.played == played);
        state.facts.push(ExerciseFact::Guessed { ply: state.history.moves().len() - 1, points, is_same });
        let cost = (state.hints > 0).then_some(Detail::HelpCostsPoints);
        state.say(Headline::Points(points), remarks(verdict, &state.line).into_iter().chain(cost));
        if !is_same {
            state.history.undo();
            state.play(played);
            state.shapes = vec![Shape::of_move(verdict.played, Brush::Blue)];
        }
        self.weighs_games_move = !is_same && played != verdict.best;
        if self.weighs_games_move {
            let best = Some(verdict.assessment.best.clone());
            state.begin_trial(Trial::new(state.history.clone()).against(best).for_a_warning());
        } else {
            self.follow(state, state.line[1..].to_vec());
        }
    }

    fn finish(&mut self, state: &mut ExerciseState) {
        let last_words = state.feedback.details.iter().filter(|it| !matches!(it, Detail::GuessTheMove(_))).cloned();
        state.succeed(Headline::EndOfGame, last_words.collect::<Vec<_>>());
    }

    fn hint(&self, state: &ExerciseState, given: usize) -> Option<Hint> {
        Hint::towards(&state.history, &self.best.as_ref()?.moves, given)
    }
}
