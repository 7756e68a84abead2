//! Cards and their schedules, worked out from the games, their reports and the answers.

use std::collections::BTreeMap;

use super::games::Games;
use crate::Calendar;
use crate::storage::entry::is_same_name;
use crate::storage::facts::{Answer, Choice};
use crate::training::{Card, Schedule};

/// The id of a card's answers, and of a repertoire position's, is one of these and the position's id.
pub(super) const CARD: &str = "card:";
pub(super) const RECALL: &str = "recall:";

#[derive(Clone, Debug, Default)]
pub(super) struct Deck {
    pub answers: BTreeMap<String, Vec<Answer>>,
    /// These go by the position's id.
    pub discarded: BTreeMap<String, Choice>,
    pub early_cards: BTreeMap<String, Card>,
    pub early_recalls: BTreeMap<String, Schedule>,
}

fn replay(start: Schedule, answers: &[Answer], calendar: Calendar) -> Schedule {
    answers.iter().fold(start, |schedule, answer| schedule.counting(answer.mark, answer.at, calendar)).by(calendar)
}

impl Deck {
    fn answers(&self, deck: &str, position_id: &str) -> &[Answer] {
        self.answers.get(&format!("{deck}{position_id}")).map_or(&[], Vec::as_slice)
    }

    /// A position is due for recall as soon as it has been shown, which is its first answer.
    pub fn recall(&self, position_id: &str, calendar: Calendar) -> Option<Schedule> {
        match (self.early_recalls.get(position_id), self.answers(RECALL, position_id)) {
            (Some(&early), answers) => Some(replay(early, answers, calendar)),
            (None, [shown, answers @ ..]) => Some(replay(Schedule::new(shown.at), answers, calendar)),
            (None, []) => None,
        }
    }

    pub fn schedule(&self, position_id: &str, since: u64, calendar: Calendar) -> Schedule {
        let start = self.early_cards.get(position_id).map_or(Schedule::new(since), |card| card.schedule);
        replay(start, self.answers(CARD, position_id), calendar)
    }

    /// How many cards have had their first answer since `time`.
    pub fn begun_since(&self, time: u64) -> usize {
        let was_new = |id: &str| self.early_cards.get(id).is_none_or(Card::is_new);
        let is_begun = |(id, answers): &(&String, &Vec<Answer>)| {
            id.strip_prefix(CARD).is_some_and(was_new) && answers.first().is_some_and(|first| first.at >= time)
        };
        self.answers.iter().filter(is_begun).count()
    }

    /// One card for each position in which the player erred. A deleted card returns if a later game repeats the error.
    pub fn cards(&self, games: &Games, names: &[String], calendar: Calendar) -> Vec<Card> {
        let mut cards = BTreeMap::new();
        let mut offer = |card: &Card, game: &str, added: u64, since: u64| {
            let id = card.id();
            let is_discarded = self.discarded.get(&id).is_some_and(|choice| choice.holds && added <= choice.at);
            if !is_discarded && !cards.contains_key(&id) {
                let mut card = card.clone();
                card.game = game.into();
                card.schedule = self.schedule(&id, since, calendar);
                cards.insert(id, card);
            }
        };
        for entry in games.reports.keys().flat_map(|game_id| games.versions(game_id)) {
            let (Some(report), Some(side)) = (games.report(entry), entry.side(names)) else { continue };
            for card in report.errors.iter().filter(|card| card.position().turn() == side) {
                offer(card, &entry.id, entry.added, report.at);
            }
        }
        for card in self.early_cards.values().filter(|card| !games.deleted.contains(&card.game)) {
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
}
