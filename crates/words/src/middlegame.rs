//! Words for the middlegame course.

use outpost_rules::Move;
use outpost_tutor::idea::{Example, Family, Idea, Proof};

use crate::{Say, t};

impl Say for Idea {
    fn say(&self) -> String {
        t!("middlegame-idea", idea = self.id())
    }
}

impl Say for Family {
    fn say(&self) -> String {
        t!("middlegame-family", family = <&str>::from(self))
    }
}

impl Say for Proof {
    fn say(&self) -> String {
        let Proof { idea, before, mv, subject, count } = *self;
        let reason = t!(
            "middlegame-reason",
            idea = idea.id(),
            san = before.san(mv),
            piece = before.mover(mv).role.name(),
            square = subject.square.to_string(),
            file = subject.square.file_letter().to_string(),
            count = count
        );
        let Some(passed) = before.after(mv).after_pass() else { return reason };
        let mates = |&threat: &Move| passed.after(threat).in_check() && passed.after(threat).count_moves() == 0;
        match passed.legal_moves().into_iter().find(mates) {
            Some(mate) => t!("middlegame-threatens-mate", reason = reason, mate = passed.san(mate)),
            None => reason,
        }
    }
}

pub fn lesson(idea: Idea) -> String {
    t!("middlegame-lesson", idea = idea.id())
}

pub fn task(idea: Idea) -> String {
    t!("middlegame-task", idea = idea.id())
}

pub fn clue(idea: Idea) -> String {
    t!("middlegame-clue", idea = idea.id())
}

pub fn source(example: &Example) -> String {
    t!("middlegame-source", white = &example.white, black = &example.black, year = example.year.to_string())
}
