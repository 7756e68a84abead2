//! One line of a repertoire: shown where it is new, and recalled where it has been learned.

use outpost_protocol::Report;
use outpost_rules::{History, Move};
use outpost_tutor::Opening;

use super::trainer::{Exercise, ExerciseState};
use super::{Book, Schedule, Tone, Trainer, TrainerEffect, position_id};
use crate::board::{Brush, Shape};

struct Rehearsal {
    book: Book,
    /// The moves still to come, for both sides.
    line: Vec<Move>,
    /// The ids of the line's positions that have not been learned.
    new_positions: Vec<String>,
}

impl Trainer {
    pub fn rehearsal(book: Book, line: &History, recall: &dyn Fn(&str) -> Option<Schedule>) -> Trainer {
        let new_positions = line.positions().iter().map(position_id).filter(|id| recall(id).is_none()).collect();
        Trainer::new(
            History::new(*line.start()),
            book.color,
            Rehearsal { book, line: line.moves().to_vec(), new_positions },
        )
    }
}

impl Rehearsal {
    fn go_on(&mut self, state: &mut ExerciseState) {
        let position = *state.history.position();
        let name = Opening::of_game(state.history.positions()).map_or("", |opening| opening.name);
        match self.line.first() {
            None => state.succeed("End of the line", name),
            Some(_) if position.turn() != state.player => state.await_reply(),
            Some(&mv) => {
                state.hand_over();
                if self.new_positions.contains(&position_id(&position)) {
                    state.say(Tone::Plain, &format!("New move: play {}", position.san(mv)), name);
                    (state.shapes, state.hints) = (vec![Shape::of_move(mv, Brush::Green)], 3);
                } else {
                    state.say(Tone::Plain, "What do you play here?", name);
                    // The idea behind a book move is nothing that the engine can show.
                    state.hints = 1;
                }
            }
        }
    }
}

impl Exercise for Rehearsal {
    fn start(&mut self, state: &mut ExerciseState) {
        state.say(Tone::Plain, "Your opponent begins", "");
        self.go_on(state);
    }

    fn judge(&mut self, state: &mut ExerciseState, mv: Move) {
        let Some((&before, _)) = state.history.steps().next_back() else { return };
        if self.line.first() == Some(&mv) {
            self.line.remove(0);
        } else if self.book.allows(&before, mv) {
            self.line = self.book.continuation(state.history.position());
        } else {
            let known = self.line.first().map(|&known| before.san(known)).unwrap_or_default();
            state.hints = 3;
            return state
                .reject(&format!("Not {}", before.san(mv)), format!("Your repertoire has {known}. Play it to go on."));
        }
        state.effects.push(TrainerEffect::Recalled(position_id(&before), state.move_mark));
        self.go_on(state);
    }

    fn reply(&mut self, state: &mut ExerciseState) {
        if !self.line.is_empty() {
            state.play(self.line.remove(0));
        }
        self.go_on(state);
    }

    fn receive(&mut self, _: &mut ExerciseState, _: &Report) {}

    fn solution(&self) -> &[Move] {
        &self.line[..self.line.len().min(1)]
    }
}
