//! From records to what the library holds in memory.

use std::collections::BTreeMap;

use outpost_tutor::{Puzzle, PuzzleReader};

use super::Library;
use crate::GameId;
use crate::library::Effect;
use crate::rating::RatedResult;
use crate::storage::facts::{Choice, PassedDrill, merge_answers};
use crate::storage::report::Report;
use crate::storage::{Change, Entry, Kind, StoreError, damaged, format1, game, play, unseal};
use crate::training::{Attempt, Training};

/// Games and reviews are read one at a time, when they are opened.
pub(super) fn is_held(key: &str) -> bool {
    Kind::of(key).is_some_and(|(kind, _)| !matches!(kind, Kind::Game | Kind::Play | Kind::Review | Kind::Index))
}

/// A slow read may bring a choice that has been changed since.
fn choose(choices: &mut BTreeMap<String, Choice>, id: &str, choice: Choice) {
    if choices.get(id).is_none_or(|known| known.at <= choice.at) {
        choices.insert(id.into(), choice);
    }
}

impl Library {
    pub(super) fn absorb_all(&mut self, changes: Vec<Change>) {
        let mut kinds = Vec::new();
        let mut missing = Vec::new();
        for (key, value) in &changes {
            let Some((kind, id)) = Kind::of(key) else { continue };
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
            match value.as_ref().filter(|_| is_held(key)).map(|value| self.absorb(kind, id, value.text())) {
                Some(Ok(Some(game))) if !self.games.is_known(&game) && self.asked.insert(game.clone()) => {
                    missing.push(Kind::Entry.key(&game));
                }
                Some(Err(fault)) => self.effects.push(Effect::Report(fault)),
                None if kind == Kind::Ongoing => drop(self.ongoing.remove(id)),
                None if kind == Kind::Index => self.new_index_keys.push(key.clone()),
                Some(Ok(_)) | None => {}
            }
        }
        if !missing.is_empty() {
            self.effects.push(Effect::Read(missing));
        }
        if kinds.contains(&Kind::Rated) {
            self.rating = self.player.rating();
        }
        if kinds.contains(&Kind::Attempt) || kinds.contains(&Kind::EarlyPuzzles) {
            self.recount_puzzles();
        }
        if kinds.contains(&Kind::Name) || kinds.contains(&Kind::Side) {
            self.training.names = self.player.names(self.games.sides.values());
        }
        self.training.drills_passed = self.facts::<PassedDrill>().map(|drill| drill.0.clone()).collect();
    }

    pub(super) fn start_at(&mut self, start: Option<u16>) {
        self.player.start = start;
        self.rating = self.player.rating();
        self.recount_puzzles();
    }

    fn recount_puzzles(&mut self) {
        let mut training = Training::joined(&self.facts().collect::<Vec<_>>());
        let mut attempts = self.facts::<Attempt>().peekable();
        training.start_at(attempts.peek().map_or(self.player.start, |first| first.start));
        while let Some(attempt) = attempts.next() {
            if !attempts.peek().is_some_and(|next| next.replaces(attempt)) {
                training.count(attempt);
            }
        }
        drop(attempts);
        training.forget_old_puzzles();
        training.names = std::mem::take(&mut self.training.names);
        training.drills_passed = std::mem::take(&mut self.training.drills_passed);
        self.training = training;
    }

    /// Gives the id of a game whose entry is needed to make sense of the record.
    fn absorb(&mut self, kind: Kind, id: &str, text: &str) -> Result<Option<String>, StoreError> {
        let key = &kind.key(id);
        match kind {
            Kind::Entry => {
                // The game itself may be whole, so it is still listed.
                let stand_in = || vec![Entry { id: id.into(), event: "Unreadable entry".into(), ..Entry::default() }];
                let entries = game::read_entries(id, text).inspect_err(|_| self.games.set(id, stand_in()))?;
                self.games.set(id, entries);
            }
            Kind::Ongoing => {
                let number = GameId(u64::from_str_radix(id, 16).map_err(|cause| damaged(key, cause))?);
                if let Some(play) = play::latest(key, &kind.versions(id, text, None)?)? {
                    let row = play.game.library_id(number);
                    self.ongoing.insert(id.into(), (number, play));
                    return Ok(Some(row));
                }
            }
            Kind::Report => {
                self.games.set_report(Report::game_id(id), Report::read(key, text)?);
                return Ok(Some(Report::game_id(id).into()));
            }
            Kind::EarlyCard => {
                let card = format1::card(key, text)?;
                let game = card.game.clone();
                self.deck.early_cards.insert(id.into(), card);
                return Ok(Some(game));
            }
            Kind::Rated => {
                let result: RatedResult = unseal(key, text)?;
                if self.player.rated.get(id).is_none_or(|known| known.rank() <= result.rank()) {
                    self.player.rated.insert(id.into(), result);
                }
            }
            Kind::Answers => {
                let more = unseal(key, text)?;
                let answers = self.deck.answers.entry(id.into()).or_default();
                *answers = merge_answers(std::mem::take(answers), more);
            }
            Kind::EarlyRecall => drop(self.deck.early_recalls.insert(id.into(), unseal(key, text)?)),
            Kind::Name => choose(&mut self.player.names, id, Choice::read(key, text)?),
            Kind::Discarded => choose(&mut self.deck.discarded, id, Choice::read(key, text)?),
            Kind::Side => self.games.set_side(id, Choice::read(key, text)?),
            Kind::Filing => self.games.set_filing(id, Choice::read(key, text)?),
            Kind::Puzzles => drop(self.puzzle_packs.insert(id.into(), read_puzzles(key, text)?)),
            _ => {
                if let Some(held) = kind.held(id, text)? {
                    self.held.entry(kind).or_default().insert(id.into(), held);
                }
            }
        }
        Ok(None)
    }
}

fn read_puzzles(key: &str, text: &str) -> Result<Vec<Puzzle>, StoreError> {
    let mut reader = PuzzleReader::default();
    let rows: String = unseal(key, text)?;
    let puzzles = rows.lines().filter_map(|row| reader.read(row).transpose());
    puzzles.collect::<Result<_, _>>().map_err(|cause| damaged(key, cause))
}
