//! What a friend's link means for the game that this device has.

use outpost_rules::{ByColor, Color};
use outpost_tutor::words;

use super::letter::{Letter, Word};
use super::{Choice, Friends, Game, Pace, Terms};

#[derive(Clone, Debug)]
pub enum Arrival {
    /// The game with the link's news in it, if there is any.
    Continues(Game),
    /// The game as it was, and why the link changes nothing.
    Stale(Game, String),
    /// The link holds what the player is said to have done, though not on this device. They can vouch for it.
    Unvouched(Game, String),
    /// Why it cannot be the same game.
    Altered(String),
}

impl Letter {
    /// `stored` is the game with the letter's id, if this device has it.
    pub fn arrive(&self, stored: Option<Game>, now: u64) -> Arrival {
        let Some(game) = stored else { return Arrival::Continues(self.added_to(self.fresh_game(now), now)) };
        let Some(here) = game.side_by_link().filter(|_| game.history().start() == self.history.start()) else {
            return Arrival::Altered("It names a game of yours, but starts from another position.".into());
        };
        let (known, sent) = (game.history().moves(), self.history.moves());
        let shared = known.iter().zip(sent).take_while(|(known, sent)| known == sent).count();
        let fork = &self.history.positions()[shared];
        if let (Some(&known), Some(&sent)) = (known.get(shared), sent.get(shared)) {
            let [known, sent] = [known, sent].map(|mv| words::line(fork, &[mv]));
            return Arrival::Altered(format!("It has {sent} where your game has {known}."));
        }
        let friend = game.name(!here);
        if self.sender == here && sent.len() == known.len() {
            return Arrival::Stale(game, format!("That is your own link. Send it to {friend}."));
        }
        // A resignation or an agreement may cross with one move of this side's.
        let crosses = self.sender != here
            && known.len() == shared + 1
            && fork.turn() == here
            && [Word::Resigns, Word::Agrees].contains(&self.word);
        if sent.len() < known.len() && !crosses {
            return Arrival::Stale(game, "That link is an old one. This is the game as it stands now.".into());
        }
        if game.ending().is_some() && sent.len() > known.len() {
            return Arrival::Stale(game, format!("This game has ended, but {friend} had not heard so yet."));
        }
        let claim = self.unknown_deed(&game, here, shared);
        let game = self.added_to(game, now);
        match claim {
            Some(claim) => Arrival::Unvouched(game, claim),
            None => Arrival::Continues(game),
        }
    }

    fn fresh_game(&self, now: u64) -> Game {
        let terms = Terms::new(*self.history.start(), Color::White, None, None, 0);
        let names = ByColor::from_fn(|color| self.names[color].as_str());
        Game::new(terms, Pace::NATURAL, now).between(Friends::new(names, Some(!self.sender)))
    }

    fn unknown_deed(&self, game: &Game, here: Color, shared: usize) -> Option<String> {
        let own_move = self.history.steps().skip(shared).find(|(before, _)| before.turn() == here);
        let deed = match own_move {
            Some((before, mv)) => format!("played {}", words::line(before, &[mv])),
            None if self.word == Word::Agrees && game.ending().is_none() && game.draw_offer() != Some(here) => {
                "offered a draw".into()
            }
            None => return None,
        };
        Some(format!("It says that you {deed}, which was not done in this browser."))
    }

    fn added_to(&self, mut game: Game, now: u64) -> Game {
        for &mv in self.history.moves().iter().skip(game.plies().len()) {
            game.play(mv, now, now);
        }
        let is_from_friend = game.side_by_link() != Some(self.sender);
        let friends = game.record.friends.as_mut().filter(|_| is_from_friend);
        let is_new_offer = friends.is_none_or(|friends| {
            let heard = friends.offers_heard;
            friends.offers_heard = heard.max(self.offers);
            self.offers > heard
        });
        match self.word {
            Word::OffersDraw if is_new_offer => game.decide(self.sender, Choice::OfferDraw, now),
            Word::None | Word::OffersDraw => {}
            Word::Resigns => game.decide(self.sender, Choice::Resign, now),
            Word::Agrees => {
                game.decide(!self.sender, Choice::OfferDraw, now);
                game.decide(self.sender, Choice::AcceptDraw, now);
            }
        }
        game.effects.clear();
        game
    }
}
