//! Cards and their schedules, worked out from the games, their reports and the answers.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Day, new_cards};
use crate::exercise::{ANSWERS, Answer, Deck, Schedule};
use crate::games::{EARLY_CARD, ENTRY, NAME, REPORT, SIDE, is_same_name, saved};
use crate::review::{Card, Group};
use crate::storage::{Change, Choice, Command, Deletion, Kind, Library, Record, StoreError};

/// Whether the card for a position has been deleted.
pub const DISCARDED: Kind = Kind::ranked("discarded:", |id, text| Choice::rank(DISCARDED, id, text)).held_by(hold);

fn hold(library: &mut Library, id: &str, text: Option<&str>) -> Result<(), StoreError> {
    let choice: Option<Choice> = text.map(|text| DISCARDED.read(id, text)).transpose()?;
    library.hold_ranked(DISCARDED, id, choice, |choice| choice.at);
    Ok(())
}

#[derive(Clone, Debug)]
pub struct DeleteCard {
    pub id: String,
    /// To show beside Undo.
    pub name: String,
}

impl Command for DeleteCard {
    fn apply(&self, library: &mut Library, _: &[Change], now: u64) {
        let at = Choice::time_after(library.held(DISCARDED, &self.id), now);
        let choice = |at, holds| vec![Record::of(DISCARDED, &self.id, &Choice { at, holds, ..Choice::default() })];
        library.delete(Deletion { name: self.name.clone(), records: choice(at, true), undo: choice(at + 1, false) });
    }
}

impl Library {
    /// One card for each position in which the player erred. A deleted card returns if a later game repeats the error.
    pub fn cards(&self) -> Vec<Card> {
        self.shared_cards().to_vec()
    }

    pub(crate) fn shared_cards(&self) -> Arc<Vec<Card>> {
        self.remembered(&[REPORT, ENTRY, SIDE, NAME, EARLY_CARD, ANSWERS, DISCARDED], 0, || self.work_out_cards())
    }

    fn work_out_cards(&self) -> Vec<Card> {
        let (games, names) = (self.games(), self.names());
        let mut cards = BTreeMap::new();
        let mut offer = |card: &Card, game: &str, added: u64, since: u64| {
            let id = card.id();
            let discarded = self.held::<Choice>(DISCARDED, &id);
            if !discarded.is_some_and(|choice| choice.holds && added <= choice.at) && !cards.contains_key(&id) {
                let mut card = card.clone();
                card.game = game.into();
                card.schedule = self.card_schedule(&id, since);
                cards.insert(id, card);
            }
        };
        for entry in games.reports.keys().flat_map(|game_id| games.versions(game_id)) {
            let (Some(report), Some(side)) = (games.report(entry), entry.side(names)) else { continue };
            for card in report.errors.iter().filter(|card| card.position().turn() == side) {
                offer(card, &entry.id, entry.added, report.at);
            }
        }
        for (_, card) in self.all_held::<Card>(EARLY_CARD).filter(|(_, card)| !games.deleted.contains(&card.game)) {
            let is_own = card.own || names.iter().any(|name| is_same_name(name, &card.player));
            match games.versions(&card.game).next() {
                // A report speaks for its game, except that an error which is being learned stays in the deck.
                Some(entry) if games.report(entry).is_some() && card.schedule.answers() == 0 => {}
                Some(entry) if entry.side(names) == Some(card.position().turn()) => offer(card, &entry.id, 0, 0),
                // Format 1 kept the cards of a deleted game.
                None if is_own => offer(card, "", 0, 0),
                _ => {}
            }
        }
        cards.into_values().collect()
    }

    /// The [`cards`](Library::cards), with the new ones spread over the days to come.
    pub fn deck(&self, now: u64) -> Vec<Card> {
        let mut cards = self.cards();
        let today = self.calendar().start_of(self.calendar().day(now));
        let was_new = |id: &str| self.held(EARLY_CARD, id).is_none_or(Card::is_new);
        let begun_today = self.first_answers(Deck::Cards).filter(|&(id, at)| at >= today && was_new(id)).count();
        new_cards::spread(&mut cards, begun_today, now, self.calendar());
        cards
    }

    /// A group's [queue](Group::queue), as it stands after what the day has had: a card that was left with a hint comes
    /// first, and practice ahead goes on where it was.
    pub fn cards_to_drill(&self, group: Group, now: u64) -> Vec<Card> {
        let (day, mut cards) = (Day::of(self, now), self.deck(now));
        for card in cards.iter_mut().filter(|card| day.has_open(&card.id())) {
            card.schedule.due = 0;
        }
        let queue = group.queue(&cards, now);
        let left: Vec<_> =
            queue.iter().filter(|card| card.due() <= now || !day.has_seen(&card.id())).cloned().collect();
        if left.is_empty() { queue } else { left }
    }

    /// How many of the cards come from any version of the game with this id.
    pub fn card_count(&self, id: &str) -> usize {
        self.shared_cards().iter().filter(|card| saved::game_id(card.origin().0) == saved::game_id(id)).count()
    }

    /// When the card with this id is next due.
    pub fn card_due(&self, id: &str, now: u64) -> u64 {
        self.card_schedule(id, now).due()
    }

    /// Whether it would be due now, but for today's answers.
    pub(super) fn was_card_due(&self, id: &str, now: u64) -> bool {
        let (answers, today) = (self.answers(Deck::Cards, id), self.calendar().start_of(self.calendar().day(now)));
        self.schedule_after(id, now, &answers[..answers.partition_point(|answer| answer.at < today)]).due() <= now
    }

    fn card_schedule(&self, id: &str, since: u64) -> Schedule {
        self.schedule_after(id, since, self.answers(Deck::Cards, id))
    }

    fn schedule_after(&self, id: &str, since: u64, answers: &[Answer]) -> Schedule {
        let start = self.held::<Card>(EARLY_CARD, id).map_or(Schedule::new(since), |card| card.schedule);
        start.after_all(answers, self.calendar())
    }
}
