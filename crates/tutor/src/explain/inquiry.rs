use outpost_protocol::{Job, Report};
use outpost_rules::{History, Move};

use super::explanation::Explanation;
use super::probe::{Answers, Probe};
use super::{check, error, purpose};
use crate::assessment::Assessment;

/// Work that takes one search after another.
pub trait Searches {
    /// The search that it is waiting for. `None` once it is done.
    fn job(&self) -> Option<&Job>;

    /// Takes the answer to that.
    fn accept(&mut self, report: &Report);
}

/// One question about a game, which takes a few dozen short searches, one after another. The answer is the same on
/// every device.
#[derive(Clone, Debug)]
pub struct Inquiry {
    /// Ends where the explanation starts.
    game: History,
    question: Question,
    answers: Answers,
    explanation: Option<Explanation>,
}

#[derive(Clone, Debug)]
enum Question {
    Error(Move, Assessment),
    DeeplySearchedError(Move, Assessment),
    Purpose(Move),
    BestMove,
    Threat,
    WhatIf(Move),
    /// Of a game with no moves, which has no last one.
    Nothing,
}

impl Inquiry {
    /// Why the game's last move is an error, given the search that graded it.
    pub fn error(game: &History, assessment: &Assessment) -> Inquiry {
        Inquiry::of_last_move(game, |played| Question::Error(played, assessment.clone()))
    }

    /// The same, where that search went as deep as the inquiry's own would.
    pub(crate) fn deeply_searched_error(game: &History, assessment: &Assessment) -> Inquiry {
        Inquiry::of_last_move(game, |played| Question::DeeplySearchedError(played, assessment.clone()))
    }

    /// What the game's last move threatens, stops or prepares.
    pub fn purpose(game: &History) -> Inquiry {
        Inquiry::of_last_move(game, Question::Purpose)
    }

    /// What comes of the game's last move as a defence.
    pub fn what_if(game: &History) -> Inquiry {
        Inquiry::of_last_move(game, Question::WhatIf)
    }

    /// The best move, and its purpose.
    pub fn best_move(game: &History) -> Inquiry {
        Inquiry::new(game.clone(), Question::BestMove)
    }

    /// What the side that has just moved would win soon, if it could move again.
    pub fn threat(game: &History) -> Inquiry {
        Inquiry::new(game.clone(), Question::Threat)
    }

    /// `None` until it is done, and then if there is nothing to say.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }

    /// Takes it to its end, where an engine is at hand.
    pub fn run(mut self, mut engine: impl FnMut(&Job) -> Report) -> Option<Explanation> {
        while let Some(report) = self.job().map(&mut engine) {
            self.accept(&report);
        }
        self.explanation
    }

    fn of_last_move(game: &History, question: impl FnOnce(Move) -> Question) -> Inquiry {
        let mut game = game.clone();
        let question = game.undo().map_or(Question::Nothing, question);
        Inquiry::new(game, question)
    }

    fn new(game: History, question: Question) -> Inquiry {
        let mut inquiry = Inquiry { game, question, answers: Answers::default(), explanation: None };
        inquiry.think();
        inquiry
    }

    fn think(&mut self) {
        let probe = Probe::new(Some(&self.answers), self.game.clone());
        let explanation = match self.question {
            Question::Error(played, ref assessment) => error::explain(&probe, played, assessment),
            Question::DeeplySearchedError(played, ref assessment) => {
                error::explain_as_searched(&probe, played, assessment)
            }
            Question::Purpose(mv) => purpose::of_move(&probe, mv),
            Question::BestMove => purpose::of_best_move(&probe),
            Question::Threat => purpose::of_threat(&probe),
            Question::WhatIf(defence) => purpose::of_defence(&probe, defence),
            Question::Nothing => None,
        };
        self.explanation = explanation.filter(|_| self.job().is_none()).and_then(check::checked);
    }
}

impl Searches for Inquiry {
    fn job(&self) -> Option<&Job> {
        self.answers.wanted.get()
    }

    fn accept(&mut self, report: &Report) {
        if let Some(job) = self.answers.wanted.take() {
            self.answers.known.push((job, report.clone()));
            self.think();
        }
    }
}

impl Explanation {
    /// What can be said of the game's last move with no further search, until [`Inquiry::error`] has its answer.
    pub fn sketch(game: &History, assessment: &Assessment) -> Option<Explanation> {
        let mut game = game.clone();
        let played = game.undo()?;
        error::explain(&Probe::new(None, game), played, assessment).and_then(check::checked)
    }

    /// What some moves from the end of `game` win, where they are known to be forced, as a puzzle's are.
    pub fn of_solution(game: &History, solution: &[Move]) -> Option<Explanation> {
        purpose::of_solution(&Probe::new(None, game.clone()), solution).and_then(check::checked)
    }

    /// What the first of some moves is for, where they are only one way to go on. It promises no more than a small
    /// search of material proves.
    pub fn of_line(game: &History, line: &[Move]) -> Option<Explanation> {
        purpose::of_moves(&Probe::new(None, game.clone()), line).and_then(check::checked)
    }
}
