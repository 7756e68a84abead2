//! Find the move: a puzzle, a card, or an error tried again.

use outpost_protocol::{Report, Score};
use outpost_rules::{History, Move};
use outpost_tutor::explain::Explanation;
use outpost_tutor::{Assessment, Grade, Puzzle, Verdict, notation};

use super::{Card, lead_in};
use crate::board::{Brush, Shape};
use crate::exercise::{Detail, Exercise, ExerciseState, Headline, Hint, Script};
use crate::play::coach::glance;

/// Another move passes if it loses less winning chance than this.
const TOLERATED_LOSS: f64 = 4.0;
const WINNING: Score = Score::Centipawns(200);
const SOLVING_NODES: u64 = 400_000;

#[derive(Clone)]
pub(crate) struct Quiz {
    /// For both sides.
    solution: Vec<Move>,
    question: Detail,
    /// What is said at the end.
    moral: Vec<Detail>,
    /// What the solution does, where a review has said so. Hints then agree with it.
    reason: Option<Explanation>,
    /// The move of the game, which is known to be wrong, and what the review said of it.
    error: Option<(Move, Option<Verdict>)>,
    leniency: Leniency,
}

/// Which other moves pass, beside any mate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Leniency {
    /// None, and the first wrong move ends it.
    None,
    AsGood,
    NoMistake,
}

impl Quiz {
    /// With no moves in `solution`, the engine works out the answer.
    pub fn new(solution: Vec<Move>, question: Detail, moral: impl IntoIterator<Item = Detail>) -> Quiz {
        let moral = moral.into_iter().collect();
        Quiz { solution, question, moral, reason: None, error: None, leniency: Leniency::AsGood }
    }

    pub fn because(self, reason: Option<Explanation>) -> Quiz {
        Quiz { reason, ..self }
    }

    pub fn with(self, leniency: Leniency) -> Quiz {
        Quiz { leniency, ..self }
    }
}

impl Exercise {
    pub(crate) fn puzzle(puzzle: &Puzzle, leniency: Leniency) -> Exercise {
        let (line, solution) = (puzzle.line(), puzzle.solution());
        let (player, moral) = (solution.start().turn(), puzzle.explanation().map(Box::new).map(Detail::Explanation));
        let quiz = Quiz::new(line.moves().to_vec(), Detail::FindBestMove(player), moral).with(leniency);
        Exercise::new(History::new(*line.start()), player, quiz)
    }

    /// With no moves in `solution`, the engine works out the answer.
    pub fn find_move(solution: &History) -> Exercise {
        let (start, solution) = (*solution.start(), solution.moves().to_vec());
        // A move from a link is the one that was played, which need not be the best.
        let question = if solution.is_empty() { Detail::FindBestMove } else { Detail::FindMovePlayed };
        let quiz = Quiz::new(solution, question(start.turn()), None);
        Exercise::new(History::new(start), start.turn(), quiz)
    }

    pub(crate) fn card(card: &Card) -> Exercise {
        let (played, side) = (card.played_move(), card.position().turn());
        let verdict = card.verdict();
        let moral = card.moral(verdict.as_ref());
        // The better move is hinted at for what sets it apart from the one played.
        let reason = verdict.as_ref().and_then(|it| it.explanation.as_ref()).map(Explanation::of_better_move);
        let quiz = Quiz::new(vec![card.best], Detail::FindBetterMove { played, side }, moral).because(reason);
        let quiz = Quiz { error: Some((card.played, verdict)), ..quiz };
        Exercise::new(card.lead_in.clone(), side, quiz)
    }

    /// Asks for the move after `ply` others of a game: the one that was praised, or a better one.
    pub(crate) fn key_moment(game: &History, ply: usize, verdict: &Verdict) -> Option<Exercise> {
        if verdict.praise.is_none() {
            return Some(Exercise::card(&Card::of_error(game, ply, verdict, 0)?));
        }
        let (player, moral) = (verdict.before.turn(), Some(Detail::Remark(Box::new(verdict.clone()))));
        let quiz = Quiz::new(vec![verdict.played], Detail::FindStrongMove(player), moral);
        Some(Exercise::new(lead_in(game, ply)?, player, quiz))
    }
}

/// If the solution mates and the move just played is only a slower way to win, how many moves the mate takes.
fn missed_mate(state: &ExerciseState, assessment: &Assessment) -> Option<usize> {
    let (&before, _) = state.history.steps().next_back()?;
    let end = state.line.iter().fold(before, |position, &mv| position.after(mv));
    let (moves, played) = (state.line.len().div_ceil(2), assessment.played_score());
    let is_slower = played < Score::Mate(moves as i32) && played > WINNING;
    (end.in_check() && end.count_moves() == 0 && is_slower).then_some(moves)
}

impl Script for Quiz {
    fn start(&mut self, state: &mut ExerciseState) {
        state.say(Headline::YourMove, [self.question.clone()]);
        state.shapes.extend(self.error.iter().map(|&(mv, _)| Shape::of_move(mv, Brush::Red)));
        if state.history.position().count_moves() == 0 {
            state.fail(Headline::NoMoveToFind, [Detail::GameIsOver]);
        } else if self.solution.is_empty() {
            state.ask(glance(state.history.clone(), SOLVING_NODES));
        } else {
            self.follow(state, self.solution.clone());
        }
    }

    fn judge(&mut self, state: &mut ExerciseState, mv: Move) {
        match (state.line_after(mv), &self.error) {
            (rest, _) if state.is_checkmate() => {
                state.succeed(Headline::Checkmate, rest.map(|_| self.moral.clone()).unwrap_or_default());
            }
            (Some(rest), _) => {
                state.say(Headline::Right, [Detail::KeepGoing]);
                self.follow(state, rest);
            }
            (None, Some((error, verdict))) if *error == mv => {
                let objection = verdict.as_ref().map_or(Detail::LookForAnother, |verdict| state.object(verdict));
                state.reject(Headline::MoveOfTheGame, [objection]);
            }
            (None, _) if self.leniency == Leniency::None => {
                state.shapes.extend(state.line.first().map(|&right| Shape::of_move(right, Brush::Green)));
                state.fail(Headline::NotThatOne, []);
            }
            (None, _) => state.check_move(),
        }
    }

    fn finish(&mut self, state: &mut ExerciseState) {
        state.succeed(Headline::Solved, self.moral.clone());
    }

    fn receive(&mut self, state: &mut ExerciseState, report: &Report) {
        state.line.extend(report.best_move());
        state.hand_over();
    }

    fn hint(&self, state: &ExerciseState, given: usize) -> Option<Hint> {
        match self.reason.as_ref().filter(|reason| state.line == [reason.best]) {
            Some(reason) => Hint::from(reason, given),
            None if self.solution.len() > 1 => {
                Hint::from(&Explanation::of_solution(&state.history, &state.line)?, given)
            }
            None => Hint::towards(&state.history, &state.line, given),
        }
    }

    fn weigh(&mut self, state: &mut ExerciseState, verdict: Option<&Verdict>) {
        let Some(verdict) = verdict else { return state.reject(Headline::NotThatOne, [Detail::TryAgain]) };
        if let Some(moves) = missed_mate(state, &verdict.assessment).filter(|_| self.leniency == Leniency::AsGood) {
            return state.reject(Headline::QuickerWay, [Detail::MateIn(moves)]);
        }
        let is_as_good = verdict.loss < TOLERATED_LOSS && !verdict.grade.is_error();
        if is_as_good || self.leniency == Leniency::NoMistake && verdict.grade < Grade::Mistake {
            return state
                .succeed(Headline::WorksToo, [Detail::FirstChoice(notation::line(&verdict.before, &state.line))]);
        }
        let objection = state.object(verdict);
        state.reject(Headline::Not(verdict.before.san(verdict.played)), [objection]);
    }
}
