//! What the player's games and answers mean for their training.

use outpost_rules::Color;

use super::Library;
use crate::library::own_games::{self, LikelyName, REVIEWED_AT_A_TIME};
use crate::library::{Diagnosis, OwnGame};
use crate::storage::Entry;
use crate::storage::entry::is_same_name;
use crate::training::{Card, new_cards};

impl Library {
    /// The name to ask about after an import. It is asked once, whatever the answer.
    pub fn likely_name(&self) -> Option<LikelyName> {
        let likely = own_games::likely_name(self.entries().map(|entry| &**entry))?;
        let is_known = self.player.names.contains_key(&likely.name.to_lowercase())
            || self.names().iter().any(|name| is_same_name(name, &likely.name));
        (!is_known).then_some(likely)
    }

    /// The games to diagnose, newest first.
    pub fn own_games(&self) -> Vec<OwnGame> {
        let latest = own_games::latest(self.entries().map(|entry| &**entry), self.names()).into_iter();
        let own = |(entry, side): (&Entry, Color)| {
            let line = self.games.report(entry).map(|report| report.line);
            OwnGame::new(&entry.id, side, line)
        };
        latest.take(Diagnosis::MOST_GAMES).map(own).collect()
    }

    /// Among so many of the player's latest games, those without a review, newest first.
    pub fn unreviewed(&self, among: usize) -> Vec<String> {
        let latest = own_games::latest(self.entries().map(|entry| &**entry), self.names()).into_iter().take(among);
        latest.filter(|(entry, _)| self.games.report(entry).is_none()).map(|(entry, _)| entry.id.clone()).collect()
    }

    /// How far back the next batch of reviews would reach, and how many games it would have.
    pub fn review_offer(&self) -> Option<(u8, usize)> {
        let reaches = (1..).map(|batches| batches * REVIEWED_AT_A_TIME).take_while(|&it| it <= Diagnosis::MOST_GAMES);
        reaches.map(|among| (among as u8, self.unreviewed(among).len())).find(|&(_, count)| count > 0)
    }

    /// The [`cards`](Library::cards), with the new ones spread over the days to come.
    pub fn deck(&self, now: u64) -> Vec<Card> {
        let mut cards = self.cards();
        let begun_today = self.deck.begun_since(self.calendar.start_of(self.calendar.day(now)));
        new_cards::spread(&mut cards, begun_today, now, self.calendar);
        cards
    }
}
