use outpost_protocol::{Reply, Request};
use outpost_rules::{Bitboard, Color, History, Move, Position, Role, Square};

use outpost_tutor::explain::Searches;

use super::state::AfterPause;
use super::{Detail, ExerciseState, Feedback, Headline, Hint, Mark, Script, Tone};
use crate::board::{BoardView, Control, Intent, MoveRefusal, Shape};
use crate::machine::Machine;
use crate::storage;

pub enum ExerciseEvent {
    /// Starts, or starts again.
    Start,
    /// Goes on to another exercise.
    Begin(Box<Exercise>),
    Move(Move),
    /// A move made on the board, whether or not the rules allow it.
    Attempt(Intent),
    /// Answers a question of yes or no.
    Answer(bool),
    Hint,
    /// Gives up, and shows the move.
    Reveal,
    Reply(Reply),
    Tick,
    Leave,
}

#[derive(Clone, Debug)]
pub enum ExerciseEffect {
    Engine(Request),
    Moved {
        before: Position,
        mv: Move,
    },
    /// A piece has moved on a board that the rules do not govern.
    Stepped {
        role: Role,
        from: Square,
        to: Square,
        hits_target: bool,
    },
    Record(storage::Event),
    Finished {
        is_solved: bool,
    },
}

/// What may go on the player's record. Each comes when it happens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExerciseFact {
    /// The first move of a try at a position that is played out.
    Begun,
    /// The first hint. The mark follows, unless the player leaves.
    Hinted,
    /// Comes once for a try: at the first slip, or at the end.
    Marked(Mark),
    /// A move that was wrong, and the position in which it was tried.
    Missed(Box<Position>, Move),
    /// How one move of a repertoire went, by its id. A hint may be followed by a failure.
    Recalled(String, Mark),
    /// The points for a guess at a game's move, after so many others, and whether it was the move played.
    Guessed { ply: usize, points: u8, is_same: bool },
    /// The try is over, well or badly.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Yours,
    Waiting,
    Solved,
    Failed,
}

type NewTry = Box<dyn Fn() -> (ExerciseState, Box<dyn Script>) + Send + Sync>;
type Recorder = Box<dyn Fn(&ExerciseFact) -> Option<storage::Event> + Send + Sync>;

/// Runs any exercise: a puzzle, a card, a line, a drill, a lesson's chapter or a step of the course.
pub struct Exercise {
    state: ExerciseState,
    script: Box<dyn Script>,
    new_try: NewTry,
    recorders: Vec<Recorder>,
    /// How many milliseconds a try may take.
    limit: Option<u64>,
    /// The best mark that a try can get.
    carried: Mark,
    /// Help that was asked for before the engine had an answer.
    postponed: Option<Box<ExerciseEvent>>,
}

impl Machine for Exercise {
    type Event = ExerciseEvent;
    type Effect = ExerciseEffect;

    fn update(&mut self, now: u64, event: ExerciseEvent) -> Vec<ExerciseEffect> {
        let mut effects = Vec::new();
        if matches!(event, ExerciseEvent::Start | ExerciseEvent::Begin(_) | ExerciseEvent::Leave) {
            effects.extend(self.state.query.cancel().into_iter().map(ExerciseEffect::Engine));
        }
        self.handle(now, event);
        for fact in std::mem::take(&mut self.state.facts) {
            effects.extend(self.recorders.iter().filter_map(|record| record(&fact)).map(ExerciseEffect::Record));
        }
        effects.append(&mut self.state.effects);
        effects
    }

    fn wake_at(&self) -> Option<u64> {
        self.state.pause.map(|(end, _)| end).or(self.deadline().filter(|_| self.status() == Status::Yours))
    }
}

impl Exercise {
    /// Each try has a fresh copy of the script.
    pub(crate) fn new(history: History, player: Color, script: impl Script + Clone + 'static) -> Exercise {
        let new_try: NewTry = Box::new(move || (ExerciseState::new(history.clone(), player), Box::new(script.clone())));
        let (state, script) = new_try();
        Exercise { state, script, new_try, recorders: Vec::new(), limit: None, carried: Mark::Clean, postponed: None }
    }

    /// The one way by which a result is recorded. No screen can call it.
    pub(crate) fn recording(
        mut self,
        record: impl Fn(&ExerciseFact) -> Option<storage::Event> + Send + Sync + 'static,
    ) -> Exercise {
        self.recorders.push(Box::new(record));
        self
    }

    /// A try fails if the player is still to move after so many milliseconds.
    pub(crate) fn within(self, limit: u64) -> Exercise {
        Exercise { limit: Some(limit), ..self }
    }

    /// For one that was helped or failed before, and then left.
    pub(crate) fn carrying(self, mark: Mark) -> Exercise {
        Exercise { carried: mark.max(self.carried), ..self }
    }

    fn handle(&mut self, now: u64, event: ExerciseEvent) {
        if self.status() == Status::Yours && self.deadline().is_some_and(|deadline| deadline <= now) {
            let shapes = self.script.hint(&self.state, Hint::THE_MOVE).map(|hint| (hint.shapes, hint.detail));
            let (shapes, answer) = shapes.unzip();
            self.state.fail(Headline::TimeIsUp, answer);
            self.state.shapes = shapes.unwrap_or_default();
        }
        let Exercise { state, script, postponed, .. } = self;
        state.now = now;
        match (event, state.status) {
            (ExerciseEvent::Start, _) => self.start(now),
            (ExerciseEvent::Begin(next), _) => {
                *self = *next;
                self.start(now);
            }
            (ExerciseEvent::Answer(is_yes), Status::Yours) if state.asks_yes_or_no => {
                state.asks_yes_or_no = false;
                script.answer(state, is_yes);
            }
            (_, Status::Yours) if state.asks_yes_or_no => {}
            (ExerciseEvent::Move(mv), Status::Yours)
                if state.free_board.is_none() && state.history.position().is_legal(mv) =>
            {
                state.play(mv);
                script.judge(state, mv);
            }
            (ExerciseEvent::Attempt(intent), Status::Yours) => {
                match intent.legal_in(state.history.position()).filter(|_| state.free_board.is_none()) {
                    Some(mv) => self.handle(now, ExerciseEvent::Move(mv)),
                    None => script.attempt(state, intent),
                }
            }
            (ExerciseEvent::Tick, _) => match state.pause.take_if(|(end, _)| *end <= now) {
                Some((_, AfterPause::Reply)) => {
                    let mut line = state.line.clone().into_iter();
                    let is_played = line.next().is_some_and(|reply| state.play(reply));
                    script.follow(state, line.filter(|_| is_played).collect());
                }
                Some((_, AfterPause::TakeBack)) => self.take_back(),
                None => {}
            },
            (ExerciseEvent::Reply(reply @ Reply::Solving(_, percent)), _) if state.query.awaits(&reply) => {
                script.show_solving(state, percent);
            }
            (ExerciseEvent::Reply(reply), _) => {
                let Some(((), report)) = state.query.answer(&reply) else { return };
                if let Some(trial) = &mut state.trial {
                    trial.accept(report);
                    if state.ask_for_trial() {
                        return;
                    }
                }
                match state.trial.take() {
                    Some(trial) => script.weigh(state, trial.verdict()),
                    None => script.receive(state, report),
                }
                if let Some(event) = postponed.take() {
                    self.handle(now, *event);
                }
            }
            (event @ (ExerciseEvent::Hint | ExerciseEvent::Reveal), Status::Waiting) if state.query.is_open() => {
                *postponed = Some(Box::new(event));
            }
            (ExerciseEvent::Hint, Status::Yours) => self.hint(self.state.hints),
            (ExerciseEvent::Reveal, Status::Yours) => self.hint(Hint::THE_MOVE),
            _ => {}
        }
    }

    fn start(&mut self, now: u64) {
        ((self.state, self.script), self.postponed) = ((self.new_try)(), None);
        let state = &mut self.state;
        (state.now, state.deadline) = (now, self.limit.map(|limit| now + limit));
        state.carry(self.carried);
        self.script.start(state);
        if state.status == Status::Waiting {
            state.held_headline = Some(state.feedback.headline.replace(Headline::OneMoment));
        }
    }

    /// What the last hint showed comes back.
    fn take_back(&mut self) {
        let state = &mut self.state;
        self.script.undo(state);
        let is_shown = state.feedback.tone() == Tone::Wrong || state.hints > Hint::THE_MOVE;
        let hint = state.hints.checked_sub(1).filter(|_| is_shown).and_then(|given| self.script.hint(state, given));
        (state.status, state.shapes) = (Status::Yours, hint.map(|hint| hint.shapes).unwrap_or_default());
    }

    fn hint(&mut self, given: usize) {
        let state = &mut self.state;
        let Some(Hint { detail, shapes, gives_it_away }) = self.script.hint(state, given) else { return };
        state.say(if gives_it_away { Headline::TheMove } else { Headline::Hint }, [detail]);
        state.lower(if gives_it_away { Mark::Failed } else { Mark::Helped });
        (state.shapes, state.hints) = (shapes, given + 1);
        state.was_shown |= gives_it_away;
    }

    /// A typed move, or why it cannot be played.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveRefusal> {
        if self.status() != Status::Yours || self.asks_yes_or_no() {
            return Err(MoveRefusal::NotYourMove);
        }
        Ok(self.history().position().parse_move(text)?)
    }

    pub fn history(&self) -> &History {
        &self.state.history
    }

    pub fn player(&self) -> Color {
        self.state.player
    }

    /// The side at the bottom of the board. It is the player's own, even while they move for the opponent.
    pub fn bottom(&self) -> Color {
        self.state.bottom
    }

    /// Whether it waits for an [`ExerciseEvent::Answer`], and takes no move.
    pub fn asks_yes_or_no(&self) -> bool {
        self.state.asks_yes_or_no
    }

    /// When the time runs out, while that matters.
    pub fn deadline(&self) -> Option<u64> {
        self.state.deadline.filter(|_| !self.is_over())
    }

    /// What was asked, while a hint or the answer to a wrong move stands in its place.
    pub fn question(&self) -> Option<&Detail> {
        self.state.question.as_ref().filter(|question| !self.is_over() && !self.feedback().details.contains(question))
    }

    pub fn status(&self) -> Status {
        self.state.status
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Solved | Status::Failed)
    }

    /// How this try went, once that is settled.
    pub fn mark(&self) -> Option<Mark> {
        self.state.mark()
    }

    /// Whether it was solved with no slip, and with no move shown.
    pub fn is_passed(&self) -> bool {
        self.mark().is_some_and(Mark::passes)
    }

    pub fn feedback(&self) -> &Feedback {
        &self.state.feedback
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.state.shapes
    }

    /// The empty squares that have yet to be visited.
    pub fn stars(&self) -> Bitboard {
        self.state
            .free_board
            .as_ref()
            .map_or(Bitboard::EMPTY, |(view, targets)| *targets & !view.setup.board.occupied())
    }

    pub fn view(&self) -> BoardView {
        match (&self.state.free_board, self.status()) {
            (Some((view, _)), Status::Yours) => BoardView { control: Control::Edit, ..view.clone() },
            (Some((view, _)), _) => view.clone(),
            (None, Status::Yours) if !self.asks_yes_or_no() => BoardView::to_move_in(self.history()),
            (None, _) => BoardView::of_history(self.history(), usize::MAX),
        }
    }
}
