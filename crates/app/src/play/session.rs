//! The game screen: a game, the coach who may hold its bot back, and the questions asked before it is given up.

use std::fmt::Debug;
use std::sync::Arc;

use outpost_protocol::Reply;
use outpost_rules::{Color, History};

use super::{Choice, Coach, Consult, Consultation, Effect, Ending, Event, Game, Remark};
use crate::machine::Machine;

/// How long a watching tab waits for the bot's move in the other, which may have been closed.
const TAKE_OVER_MS: u64 = 10_000;

/// Something that the channel does to a game. It brings its own code, which a game against a bot need not load.
pub trait Intervention: Debug + Send + Sync {
    fn apply(&self, game: &mut Game, now: u64) -> Vec<Effect>;
}

#[derive(Clone, Debug)]
pub enum PlayEvent {
    Game(Event),
    /// Undoes until so many plies are left.
    TakeBackTo(usize),
    Hint,
    /// Lets the move that the coach has warned of stand.
    PlayOn,
    CoachReply(Reply),
    /// The coach's code has been fetched.
    CoachArrives(Consult),
    AskToResign,
    AskToDraw,
    /// Closes the question without deciding anything.
    Dismiss,
    /// Another tab has played on. This one only watches until it is used, or the bot stays silent.
    Replace(Box<Game>),
    Intervene(Arc<dyn Intervention>),
}

/// What the screen is waiting to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Whether to resign, and between two people who does.
    Resign,
    /// Between two people, who offers the draw.
    OfferDraw,
    /// For this side to answer.
    AnswerDraw(Color),
    AnswerTakeBack(Color),
}

#[derive(Clone, Debug)]
pub struct PlaySession {
    game: Game,
    coach: Coach,
    consult: Option<Consult>,
    /// The moves that the coach has been shown.
    coached_moves: Option<History>,
    is_in_view: bool,
    has_ended_here: bool,
    question: Option<Prompt>,
    takes_over_at: Option<u64>,
}

impl PlaySession {
    pub fn new(game: Game) -> PlaySession {
        PlaySession { consult: Some(Coach::consult), ..PlaySession::awaiting_coach(game) }
    }

    /// If the game has a coach, its bot waits for [`PlayEvent::CoachArrives`].
    pub fn awaiting_coach(game: Game) -> PlaySession {
        PlaySession {
            game,
            coach: Coach::default(),
            consult: None,
            coached_moves: None,
            is_in_view: false,
            has_ended_here: false,
            question: None,
            takes_over_at: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the coach is following the game.
    pub fn has_coach(&self) -> bool {
        self.game.is_coached() && self.game.ending().is_none()
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.coach.remark()
    }

    pub fn is_warning(&self) -> bool {
        self.coach.is_warning()
    }

    pub fn prompt(&self) -> Option<Prompt> {
        let answerer = |asker: Option<Color>| asker.map(|asker| !asker).filter(|&it| self.game.is_played_here(it));
        let draw = answerer(self.game.draw_offer()).map(Prompt::AnswerDraw);
        self.question.or(draw).or(answerer(self.game.take_back_asked_by()).map(Prompt::AnswerTakeBack))
    }

    /// The ending, if it came on this screen and not before the game was opened.
    pub fn fresh_ending(&self) -> Option<Ending> {
        self.game.ending().filter(|_| self.has_ended_here)
    }

    fn play(&mut self, now: u64, event: Event, effects: &mut Vec<Effect>) {
        let news = self.game.update(now, event);
        self.pass_on(news, effects);
    }

    fn pass_on(&mut self, news: Vec<Effect>, effects: &mut Vec<Effect>) {
        for effect in news {
            // Playing on answers the question.
            let is_answered = match &effect {
                Effect::Moved { before, .. } => self.game.is_played_here(before.turn()),
                Effect::Decided(decision) => self.game.is_played_here(decision.by),
                Effect::Ended(_) | Effect::Undone => true,
                Effect::Engine(_) | Effect::AskCoach(_) | Effect::Remarked(_) | Effect::BotFailed | Effect::Save => {
                    false
                }
            };
            if is_answered {
                self.question = None;
            }
            self.has_ended_here |= matches!(effect, Effect::Ended(_));
            effects.push(effect);
        }
    }

    fn coach_withholds(&mut self, event: &Event) -> bool {
        let mv = match *event {
            Event::Move(mv) => Some(mv),
            Event::Intend(intent) => intent.legal_in(self.game.position()),
            _ => None,
        };
        self.coached_moves.is_some() && self.game.awaits_person() && mv.is_some_and(|mv| self.coach.withholds(mv))
    }

    fn ask_coach(&mut self, consultation: Consultation, effects: &mut Vec<Effect>) {
        let requests = self.consult.map(|consult| consult(&mut self.coach, consultation));
        effects.extend(requests.into_iter().flatten().map(Effect::AskCoach));
    }

    /// Shows the coach the game as it now stands, and holds the bot for as long as the coach needs.
    fn consult_coach(&mut self, now: u64, effects: &mut Vec<Effect>) {
        // Letting go of the bot may bring its move, which the coach has to see in turn.
        loop {
            let person = self.game.own_side().filter(|_| self.is_in_view && self.has_coach() && self.consult.is_some());
            let moves = person.map(|_| self.game.history());
            if moves != self.coached_moves.as_ref() {
                self.coached_moves = moves.cloned();
                self.ask_coach(Consultation::Follow(self.coached_moves.clone().zip(person)), effects);
            }
            let is_coming = self.consult.is_none() && self.is_in_view && self.has_coach();
            let holds = is_coming || self.coach.holds_the_bot();
            if holds == self.game.is_held() {
                return;
            }
            self.play(now, Event::Hold(holds), effects);
        }
    }
}

impl Machine for PlaySession {
    type Event = PlayEvent;
    type Effect = Effect;

    fn update(&mut self, now: u64, event: PlayEvent) -> Vec<Effect> {
        let mut effects = Vec::new();
        let earlier_remark = self.remark().cloned();
        let is_on = self.game.ending().is_none();
        match event {
            PlayEvent::Game(ref event) if self.coach_withholds(event) => {}
            PlayEvent::Game(Event::Undo) if self.coach.withheld().is_some() => self.coach.play_on(),
            PlayEvent::Game(event) => {
                let is_abandoned = event == Event::Tick && self.takes_over_at.is_some_and(|due| due <= now);
                let event = if is_abandoned { Event::Start } else { event };
                if matches!(event, Event::Start | Event::Leave) {
                    (self.is_in_view, self.takes_over_at) = (event == Event::Start, None);
                }
                self.play(now, event, &mut effects);
            }
            PlayEvent::TakeBackTo(plies) => {
                (0..self.game.undos_back_to(plies)).for_each(|_| self.play(now, Event::Undo, &mut effects));
            }
            PlayEvent::Hint if self.has_coach() && self.game.awaits_person() => {
                self.ask_coach(Consultation::Hint, &mut effects);
            }
            PlayEvent::PlayOn => {
                let withheld = self.coach.withheld();
                self.coach.play_on();
                withheld.into_iter().for_each(|mv| self.play(now, Event::Move(mv), &mut effects));
            }
            PlayEvent::CoachReply(reply) => self.ask_coach(Consultation::Reply(reply), &mut effects),
            PlayEvent::CoachArrives(consult) => self.consult = Some(consult),
            PlayEvent::AskToResign if is_on => self.question = Some(Prompt::Resign),
            PlayEvent::AskToDraw if is_on => match self.game.own_side() {
                Some(person) => self.play(now, Event::Decide(person, Choice::OfferDraw), &mut effects),
                None => self.question = Some(Prompt::OfferDraw),
            },
            PlayEvent::Hint | PlayEvent::AskToResign | PlayEvent::AskToDraw => {}
            PlayEvent::Intervene(intervention) => {
                self.play(now, Event::Tick, &mut effects);
                let news = intervention.apply(&mut self.game, now);
                self.pass_on(news, &mut effects);
            }
            PlayEvent::Dismiss => self.question = None,
            PlayEvent::Replace(game) if game.is_saved_as(&self.game) => {}
            PlayEvent::Replace(game) => {
                // Whatever the old copy would still do, such as fall on time, is out of date.
                let leaving = self.game.update(now, Event::Leave);
                effects.extend(leaving.into_iter().filter(|it| matches!(it, Effect::Engine(_))));
                self.game = game.in_contact(self.game.contact());
                (self.is_in_view, self.has_ended_here) = (false, false);
                self.question = None;
                let bot = self.game.terms().players[self.game.position().turn()].bot();
                self.takes_over_at = bot.filter(|_| self.game.ending().is_none()).map(|_| now + TAKE_OVER_MS);
            }
        }
        // A watching tab takes the game over when it is moved in.
        self.is_in_view |= effects.iter().any(|effect| matches!(effect, Effect::Moved { .. }));
        self.consult_coach(now, &mut effects);
        if let Some(remark) = self.remark().filter(|&remark| Some(remark) != earlier_remark.as_ref()) {
            effects.push(Effect::Remarked(remark.clone()));
        }
        effects
    }

    fn wake_at(&self) -> Option<u64> {
        self.game.wake_at().into_iter().chain(self.takes_over_at).min()
    }
}
