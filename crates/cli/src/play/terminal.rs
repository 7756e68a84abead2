//! Joins the game to the engine and to the screen.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, Write};

use outpost_app::play::{Choice, Effect, Event, Game, Pace, Terms, clock_text};
use outpost_engine::Service;
use outpost_rules::{Color, MoveError};
use outpost_tutor::notation::line;
use outpost_words::chess::side;
use outpost_words::notation::{letters, spelled};
use outpost_words::play::sentence;
use outpost_words::{Say, Who, t};

use super::advice::{Adviser, shallow};
use super::board;
use super::command::Command;
use crate::clock::now_ms;

pub struct TerminalGame<W> {
    game: Game,
    service: Service,
    /// The side drawn at the bottom.
    bottom: Color,
    /// Whether the board has changed since it was last drawn.
    stale: bool,
    /// Whether the bot has its say at the start and the end.
    pub bot_talks: bool,
    out: W,
}

impl<W: Write> TerminalGame<W> {
    pub fn new(terms: Terms, bottom: Color, out: W) -> TerminalGame<W> {
        TerminalGame {
            game: Game::new(terms, Pace::INSTANT, now_ms()),
            service: Service::new(now_ms),
            bottom,
            stale: true,
            bot_talks: true,
            out,
        }
    }

    pub fn begin(&mut self) -> io::Result<()> {
        self.say(match self.game.terms().person_and_bot() {
            Some((color, bot)) => t!("play-prompt-against", side = side(color), name = bot.say(), who = bot.who()),
            None => t!("play-prompt-two-players").into(),
        })?;
        self.let_bot_talk()?;
        self.stale = true;
        self.send(Event::Start)
    }

    pub fn wake_at(&self) -> Option<u64> {
        self.game.wake_at()
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    fn let_bot_talk(&mut self) -> io::Result<()> {
        for color in Color::ALL {
            if let Some(talk) = self.game.talk(color).filter(|_| self.bot_talks) {
                self.say(t!("play-prompt-talk", name = talk.bot.say(), talk = talk.say()))?;
            }
        }
        Ok(())
    }

    pub fn prompt(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.stale) {
            self.say(board::draw(self.game.history(), self.bottom))?;
            if let Some(ending) = self.game.ending() {
                self.say(t!("play-prompt-ending", ending = ending.say(), result = ending.result().to_string()))?;
                self.let_bot_talk()?;
            }
        }
        let position = self.game.position();
        let [white, black] = Color::ALL.map(|color| self.game.remaining_ms(color, now_ms()).map(clock_text));
        if let Some((white, black)) = white.zip(black) {
            write!(self.out, "[{}] ", t!("play-prompt-clocks", white = white, black = black))?;
        }
        let prompt = match self.game.ending() {
            Some(_) => t!("play-prompt-game-over").into(),
            None if position.in_check() => t!("play-prompt-in-check", side = side(position.turn())),
            None => t!("play-prompt-to-move", side = side(position.turn())),
        };
        write!(self.out, "{prompt}> ")?;
        self.out.flush()
    }

    /// Tells the game, and runs the engine until a person is needed.
    pub fn send(&mut self, event: Event) -> io::Result<()> {
        let mut events = VecDeque::from([event]);
        while !events.is_empty() || self.service.is_busy() {
            if let Some(event) = events.pop_front() {
                self.update(event)?;
            }
            events.extend(self.service.run_slice().into_iter().map(Event::Reply));
        }
        Ok(())
    }

    fn update(&mut self, event: Event) -> io::Result<()> {
        for effect in self.game.update(now_ms(), event) {
            self.stale |= matches!(effect, Effect::Moved { .. } | Effect::Undone | Effect::Ended(_));
            match effect {
                Effect::Engine(request) => self.service.receive(request),
                Effect::Moved { before, mv } => {
                    let name = self.game.player(before.turn()).say();
                    self.say(t!("play-prompt-moved", name = name, move = line(&before, &[mv])))?;
                }
                Effect::Decided(decision) => self.say(sentence(&decision))?,
                Effect::BotFailed => return Err(io::Error::other(t!("play-prompt-bot-failed"))),
                Effect::Undone | Effect::Ended(_) | Effect::Save | Effect::AskCoach(_) | Effect::Remarked(_) => {}
            }
        }
        Ok(())
    }

    pub fn run_command(&mut self, command: Command) -> io::Result<()> {
        let position = *self.game.position();
        let offer = self.game.draw_offer();
        self.stale |= matches!(command, Command::Board | Command::Flip);
        match command {
            Command::Help => self.say(t!("play-typed-help")),
            Command::Board | Command::Quit => Ok(()),
            Command::Flip => {
                self.bottom = !self.bottom;
                Ok(())
            }
            Command::Moves if self.game.plies().is_empty() => self.say(t!("play-typed-no-moves")),
            Command::Moves => self.say(spelled(&line(self.game.history().start(), self.game.history().moves()))),
            Command::ShowFen => self.say(position),
            Command::SetFen(start) => {
                self.game = Game::new(Terms { start, ..*self.game.terms() }, Pace::INSTANT, now_ms());
                self.begin()
            }
            Command::Undo if !self.can_undo() => self.say(t!("play-typed-no-undo")),
            Command::Undo => self.step(Event::Undo),
            Command::Redo if !self.game.can_redo() => self.say(t!("play-typed-no-redo")),
            Command::Redo => self.step(Event::Redo),
            Command::Shallow => shallow(&position, &mut self.out),
            _ if self.game.ending().is_some() => self.say(t!("play-typed-game-over")),
            Command::Best(depth) => self.adviser().best(depth),
            Command::BestIterative(depth) => self.adviser().best_iterative(depth),
            Command::Eval(depth) => self.adviser().eval(depth),
            Command::Resign => self.send(Event::Decide(position.turn(), Choice::Resign)),
            Command::Draw => match offer {
                Some(offerer) => self.send(Event::Decide(!offerer, Choice::AcceptDraw)),
                None => self.send(Event::Decide(position.turn(), Choice::OfferDraw)),
            },
            Command::Decline => match offer {
                Some(offerer) => self.send(Event::Decide(!offerer, Choice::DeclineDraw)),
                None => self.say(t!("play-typed-no-offer")),
            },
            Command::Move(text) => match letters().read(&text, |standard| position.parse_move(standard)) {
                Ok(mv) => self.send(Event::Move(mv)),
                Err(MoveError::Unreadable(_)) => self.say(t!("play-typed-unknown", text = text)),
                Err(cause) => self.say(sentence(&cause)),
            },
        }
    }

    /// A bot's opening move is not the person's to take back.
    fn can_undo(&self) -> bool {
        let by_person = |color| self.game.terms().players[color].bot().is_none();
        let has_moved = self.game.history().steps().any(|(before, _)| by_person(before.turn()));
        has_moved || (self.game.ending().is_some() && self.game.history().outcome().is_none())
    }

    /// Steps over the bot's move too, or it would at once play it again.
    fn step(&mut self, event: Event) -> io::Result<()> {
        self.update(event.clone())?;
        self.send(if self.game.is_bot_thinking() { event } else { Event::Tick })
    }

    fn adviser(&mut self) -> Adviser<'_, W> {
        Adviser { service: &mut self.service, game: self.game.history(), out: &mut self.out }
    }
}
