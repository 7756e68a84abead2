//! A move is checked for safety before it is played. If it is not safe, the player plays what punishes it.

use outpost_rules::{History, Move};
use outpost_tutor::explain::Explanation;
use outpost_tutor::{Verdict, notation};

use crate::board::{Brush, Shape};
use crate::exercise::{Detail, Exercise, ExerciseState, Headline, Hint, Mark, Script};
use crate::review::Quiz;

#[derive(Clone)]
struct SafetyCheck {
    intended: Move,
    /// `None` if the move is the best one.
    refutation: Option<(Quiz, Vec<Move>)>,
}

impl Exercise {
    /// `intended` is the best move in the last position of `lead_in`.
    pub(super) fn safe_move(lead_in: History, intended: Move) -> Exercise {
        let player = lead_in.position().turn();
        Exercise::new(lead_in, player, SafetyCheck { intended, refutation: None })
    }

    /// `punishment` follows `intended`, and ends on a move of the opponent's.
    pub(super) fn unsafe_move(
        lead_in: History,
        intended: Move,
        punishment: Vec<Move>,
        reason: Option<Explanation>,
        moral: Vec<Detail>,
    ) -> Exercise {
        let player = lead_in.position().turn();
        let quiz = Quiz::new(punishment.clone(), Detail::Refute(!player), moral).because(reason);
        Exercise::new(lead_in, player, SafetyCheck { intended, refutation: Some((quiz, punishment)) })
    }
}

impl SafetyCheck {
    fn quiz(&mut self) -> Option<&mut Quiz> {
        self.refutation.as_mut().map(|(quiz, _)| quiz)
    }
}

impl Script for SafetyCheck {
    fn start(&mut self, state: &mut ExerciseState) {
        let intended = notation::line(state.history.position(), &[self.intended]);
        state.say(Headline::IsItSafe(intended), [Detail::LookAtReplies(!state.player)]);
        (state.shapes, state.asks_yes_or_no) = (vec![Shape::of_move(self.intended, Brush::Blue)], true);
        state.hand_over();
    }

    fn answer(&mut self, state: &mut ExerciseState, thinks_it_safe: bool) {
        let intended = notation::line(state.history.position(), &[self.intended]);
        state.play(self.intended);
        match &mut self.refutation {
            None if thinks_it_safe => state.succeed(Headline::Safe(true), [Detail::WasBestMove(intended)]),
            None => state.fail(Headline::Safe(false), [Detail::WasBestMove(intended)]),
            Some((quiz, punishment)) => {
                if thinks_it_safe {
                    state.lower(Mark::Failed);
                }
                state.player = !state.player;
                state.question = Some(Detail::Refute(state.player));
                state.say(Headline::Unsafe(!thinks_it_safe), state.question.clone());
                quiz.follow(state, punishment.clone());
            }
        }
    }

    fn judge(&mut self, state: &mut ExerciseState, mv: Move) {
        self.quiz().into_iter().for_each(|quiz| quiz.judge(state, mv));
    }

    fn weigh(&mut self, state: &mut ExerciseState, verdict: Option<&Verdict>) {
        self.quiz().into_iter().for_each(|quiz| quiz.weigh(state, verdict));
    }

    fn finish(&mut self, state: &mut ExerciseState) {
        self.quiz().into_iter().for_each(|quiz| quiz.finish(state));
    }

    fn hint(&self, state: &ExerciseState, given: usize) -> Option<Hint> {
        self.refutation.as_ref()?.0.hint(state, given)
    }
}
