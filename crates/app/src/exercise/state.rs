use outpost_protocol::Job;
use outpost_rules::{Bitboard, Color, History, Move};
use outpost_tutor::explain::Searches;
use outpost_tutor::{Trial, Verdict};

use super::{Detail, ExerciseEffect, ExerciseFact, Feedback, Headline, Mark, Status};
use crate::board::{BoardView, Shape};
use crate::machine::Query;

/// In milliseconds: before the opponent's move, and before a wrong move is taken back.
#[derive(Clone, Copy)]
pub(crate) struct Pauses {
    pub reply: u64,
    pub slip: u64,
}

#[derive(Clone, Copy)]
pub(super) enum AfterPause {
    Reply,
    TakeBack,
}

/// One try at an exercise, as its [`Script`](super::Script) sees it.
pub(crate) struct ExerciseState {
    pub history: History,
    /// The side whose moves the player makes.
    pub player: Color,
    pub bottom: Color,
    /// The right play from the position in which the player is asked, for both sides, as far as it is known.
    pub line: Vec<Move>,
    pub feedback: Feedback,
    /// It stays in view until the player has found the move.
    pub question: Option<Detail>,
    pub asks_yes_or_no: bool,
    pub shapes: Vec<Shape>,
    /// A board that the rules do not govern, to show in place of `history`, and the squares to visit on it.
    pub free_board: Option<(BoardView, Bitboard)>,
    pub pauses: Pauses,
    /// How many hints have been given for this move.
    pub hints: usize,
    /// The id under which this move is learned, if it has a schedule of its own.
    pub recall_id: Option<String>,
    pub effects: Vec<ExerciseEffect>,
    pub facts: Vec<ExerciseFact>,
    pub(super) status: Status,
    /// How this move has gone so far, and the whole exercise.
    move_mark: Mark,
    mark: Mark,
    is_marked: bool,
    /// Whether a move has been shown, after which nothing is "solved".
    pub(super) was_shown: bool,
    /// The headline to show once the board takes moves.
    pub(super) held_headline: Option<Option<Headline>>,
    pub(super) query: Query,
    /// Of the player's move, while the query is for that.
    pub(super) trial: Option<Trial>,
    pub(super) pause: Option<(u64, AfterPause)>,
    pub(super) deadline: Option<u64>,
    pub(super) now: u64,
}

impl ExerciseState {
    pub(super) fn new(history: History, player: Color) -> ExerciseState {
        ExerciseState {
            history,
            player,
            bottom: player,
            line: Vec::new(),
            feedback: Feedback::default(),
            question: None,
            asks_yes_or_no: false,
            shapes: Vec::new(),
            free_board: None,
            pauses: Pauses { reply: 450, slip: 900 },
            hints: 0,
            recall_id: None,
            effects: Vec::new(),
            facts: Vec::new(),
            status: Status::Waiting,
            move_mark: Mark::Clean,
            mark: Mark::Clean,
            is_marked: false,
            was_shown: false,
            held_headline: None,
            query: Query::default(),
            trial: None,
            pause: None,
            deadline: None,
            now: 0,
        }
    }

    pub fn is_players_turn(&self) -> bool {
        self.history.position().turn() == self.player
    }

    pub fn is_checkmate(&self) -> bool {
        self.history.outcome().is_some_and(|outcome| outcome.winner().is_some())
    }

    /// What follows in the line, if it begins with this move.
    pub fn line_after(&self, mv: Move) -> Option<Vec<Move>> {
        self.line.strip_prefix(&[mv]).map(Vec::from)
    }

    pub fn say(&mut self, headline: Headline, details: impl IntoIterator<Item = Detail>) {
        self.feedback = Feedback { headline: Some(headline), details: details.into_iter().collect() };
        self.held_headline = None;
    }

    /// Says whether the move was legal.
    pub fn play(&mut self, mv: Move) -> bool {
        let before = *self.history.position();
        let is_legal = self.history.play(mv).is_ok();
        if is_legal {
            self.shapes.clear();
            self.effects.push(ExerciseEffect::Moved { before, mv });
        }
        is_legal
    }

    /// Lets the player make the next move.
    pub fn hand_over(&mut self) {
        (self.status, self.hints, self.move_mark) = (Status::Yours, 0, Mark::Clean);
        if let Some(headline) = self.held_headline.take() {
            self.feedback.headline = headline;
        }
    }

    pub(super) fn await_reply(&mut self) {
        (self.status, self.pause) = (Status::Waiting, Some((self.now + self.pauses.reply, AfterPause::Reply)));
    }

    pub fn ask(&mut self, job: Job) {
        self.status = Status::Waiting;
        self.effects.extend(self.query.ask((), job).into_iter().map(ExerciseEffect::Engine));
    }

    /// Asks the engine about the player's move.
    pub fn check_move(&mut self) {
        self.say(Headline::Checking, []);
        self.begin_trial(Trial::new(self.history.clone()));
    }

    /// The script's `weigh` gets its verdict.
    pub fn begin_trial(&mut self, trial: Trial) {
        self.trial = Some(trial);
        self.ask_for_trial();
    }

    /// Says whether the trial of the move needs another search.
    pub(super) fn ask_for_trial(&mut self) -> bool {
        self.trial.as_ref().and_then(Trial::job).cloned().map(|job| self.ask(job)).is_some()
    }

    /// Draws and gives what is wrong with a move, and keeps the better one secret.
    pub fn object(&mut self, verdict: &Verdict) -> Detail {
        self.shapes.extend(Shape::of_marks(&verdict.marks()));
        Detail::Objection(Box::new(verdict.clone()))
    }

    /// Says why the last move is wrong, and takes it back in a moment.
    pub fn reject(&mut self, headline: Headline, details: impl IntoIterator<Item = Detail>) {
        self.lower(Mark::Failed);
        let missed = self.history.steps().next_back().map(|(before, mv)| ExerciseFact::Missed(Box::new(*before), mv));
        self.facts.extend(missed);
        self.take_back(headline, details);
    }

    /// Takes the last move back in a moment, and holds nothing against it.
    pub fn take_back(&mut self, headline: Headline, details: impl IntoIterator<Item = Detail>) {
        self.say(headline, details);
        (self.status, self.pause) = (Status::Waiting, Some((self.now + self.pauses.slip, AfterPause::TakeBack)));
    }

    /// The player has found a move that is learned under this id, or else the one that was asked for.
    pub fn recalled(&mut self, id: Option<String>) {
        let asked = self.recall_id.take();
        // A hint or a slip has been recorded already, against the move that was asked for.
        let id = id.or(asked.clone()).filter(|id| self.move_mark == Mark::Clean || asked.as_ref() != Some(id));
        self.facts.extend(id.map(|id| ExerciseFact::Recalled(id, self.move_mark)));
    }

    pub fn succeed(&mut self, headline: Headline, details: impl IntoIterator<Item = Detail>) {
        let headline = if self.was_shown && headline == Headline::Solved { Headline::AsShown } else { headline };
        self.end(Status::Solved, headline, details);
        self.give_mark();
        self.facts.push(ExerciseFact::Ended);
    }

    pub fn fail(&mut self, headline: Headline, details: impl IntoIterator<Item = Detail>) {
        self.end(Status::Failed, headline, details);
        self.lower(Mark::Failed);
        self.facts.push(ExerciseFact::Ended);
    }

    fn end(&mut self, status: Status, headline: Headline, details: impl IntoIterator<Item = Detail>) {
        self.say(headline, details);
        self.status = status;
        self.effects.push(ExerciseEffect::Finished { is_solved: status == Status::Solved });
    }

    /// It goes on record at once, so that a reload does not take it back.
    pub fn lower(&mut self, mark: Mark) {
        if mark > self.move_mark {
            self.move_mark = mark;
            self.facts.extend(self.recall_id.clone().map(|id| ExerciseFact::Recalled(id, mark)));
        }
        if mark > self.mark {
            self.mark = mark;
            match mark {
                Mark::Failed => self.give_mark(),
                Mark::Helped | Mark::Clean => self.facts.push(ExerciseFact::Hinted),
            }
        }
    }

    /// Takes over the mark of an earlier try, which is on record already.
    pub(super) fn carry(&mut self, mark: Mark) {
        (self.mark, self.was_shown) = (mark, mark == Mark::Failed);
    }

    fn give_mark(&mut self) {
        if !std::mem::replace(&mut self.is_marked, true) {
            self.facts.push(ExerciseFact::Marked(self.mark));
        }
    }

    pub(super) fn mark(&self) -> Option<Mark> {
        self.is_marked.then_some(self.mark)
    }
}
