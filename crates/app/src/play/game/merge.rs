//! How two devices come to the same game, whatever is lost, repeated or late between them.
//!
//! Each side's decisions are a list that only it adds to, so the longer list holds. The moves and the ending are one
//! value that both change, and the one that [ranks](GameLink::rank) higher holds. Both rules give the same result in any
//! order and any number of times.

use outpost_rules::{ByColor, Color, Move};
use outpost_tutor::notation;

use super::link::GameLink;
use super::requests::count;
use super::{Choice, Decision, Effect, Game, Mismatch, Ply, Stop};
use crate::play::GameId;

/// A take-back removes the asker's move, the reply, and at most one more that the asker has made since.
const MOST_TAKEN_BACK: usize = 3;

/// Why a friend's game is not taken as it comes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It holds what the player is said to have done, though not on this device. They can vouch for it.
    Unvouched(Mismatch),
    /// It cannot be the same game.
    Altered(Mismatch),
}

fn shared(one: &[Move], other: &[Move]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

impl GameLink {
    /// An ending outranks a game that goes on, and of two endings the one after fewer moves holds. Otherwise the game
    /// that has gone further does.
    pub(super) fn rank(&self) -> (bool, usize, usize, u64) {
        let plies = self.history.moves().len();
        let stop = match self.course.stop {
            None if !self.has_ended() => return (false, self.take_backs(), plies, 0),
            None => 0,
            Some(Stop::Flagged(_)) => 1,
            Some(Stop::Resigned(loser)) => loser.pick(2, 3),
            Some(Stop::Agreed) => 4,
        };
        (true, usize::MAX - plies, stop, self.course.stopped_after_ms)
    }

    /// Whether its sender has heard of everything in this game.
    pub fn has_all_of(&self, game: &Game) -> bool {
        self.includes(&game.as_told_by(self.sender, self.id))
    }

    fn includes(&self, other: &GameLink) -> bool {
        other.rank() <= self.rank() && other.decisions_beyond(self).next().is_none()
    }

    fn take_backs(&self) -> usize {
        Color::ALL.into_iter().map(|by| count(&self.course.decisions, by, Choice::AllowTakeBack)).sum()
    }

    fn choices(&self, by: Color) -> impl Iterator<Item = Choice> {
        self.course.decisions.iter().filter(move |made| made.by == by).map(|made| made.choice)
    }

    /// Those that the other does not have.
    fn decisions_beyond(&self, other: &GameLink) -> impl Iterator<Item = Decision> {
        let mut known = ByColor::from_fn(|by| other.choices(by).count());
        self.course.decisions.iter().copied().filter(move |made| {
            let is_new = known[made.by] == 0;
            known[made.by] = known[made.by].saturating_sub(1);
            is_new
        })
    }

    fn written(&self, ply: usize) -> Option<String> {
        self.history.steps().nth(ply).map(|(before, mv)| notation::line(before, &[mv]))
    }
}

impl Game {
    /// Checks what a friend says of the game, as a file is checked. With no doubt, it can be [heard](Game::hear).
    pub fn doubt(&self, link: &GameLink) -> Option<Doubt> {
        let is_alike = self.history.start() == link.history.start() && self.terms().time == link.course.time;
        let Some(here) = self.side_by_link().filter(|_| is_alike) else {
            return Some(Doubt::Altered(Mismatch::OtherStart));
        };
        let own = self.as_told_by(here, link.id);
        let agreed = shared(own.history.moves(), link.history.moves());
        if let Some((known, sent)) = own.written(agreed).zip(link.written(agreed))
            && own.take_backs() == link.take_backs()
        {
            return Some(Doubt::Altered(Mismatch::OtherMove { sent, known }));
        }
        if Color::ALL.into_iter().any(|by| own.choices(by).zip(link.choices(by)).any(|(known, sent)| known != sent)) {
            return Some(Doubt::Altered(Mismatch::Impossible));
        }
        let replaces = link.rank() > own.rank();
        if let Some(played) = self.unknown_own_move(link, here).filter(|_| replaces) {
            return Some(Doubt::Unvouched(Mismatch::UnknownOwnMove(played)));
        }
        if let Some(made) = link.decisions_beyond(&own).find(|made| made.by == here) {
            let is_offer = made.choice == Choice::OfferDraw;
            return Some(Doubt::Unvouched(if is_offer {
                Mismatch::UnknownOwnOffer
            } else {
                Mismatch::UnknownOwnDecision
            }));
        }
        let is_taken_back =
            link.take_backs() > own.take_backs() || own.has_ended() && link.has_ended() && link.take_backs() > 0;
        let may_cut = match own.history.moves().len() - agreed {
            0 => true,
            _ if link.history.moves().len() > agreed || link.history.position().turn() != here => false,
            // An ending may cross with a move of this side's.
            1 if link.has_ended() => true,
            cut => is_taken_back && cut <= MOST_TAKEN_BACK,
        };
        (replaces && !may_cut).then_some(Doubt::Altered(Mismatch::Impossible))
    }

    /// Whether nothing in a link would be news.
    pub fn has_all_of(&self, link: &GameLink) -> bool {
        self.as_told_by(link.sender, link.id).includes(link)
    }

    /// Takes in all that is new in a friend's game, without [doubting](Game::doubt) it.
    pub fn hear(&mut self, link: &GameLink, now: u64) -> Vec<Effect> {
        let own = self.as_told_by(link.sender, link.id);
        if own.history.start() != link.history.start() {
            return Vec::new();
        }
        let before = self.record.clone();
        for decision in link.decisions_beyond(&own) {
            self.record.decisions.push(decision);
            self.effects.push(Effect::Decided(decision));
        }
        if link.rank() > own.rank() {
            self.follow(link, now);
        }
        if let Some(here) = self.side_by_link() {
            self.settle_draw_offer(here);
            let has_heard = link.sender != here && own.decisions_beyond(link).next().is_none();
            self.record.friends.iter_mut().for_each(|friends| friends.has_untold &= !has_heard);
        }
        if self.record != before {
            self.save();
        }
        self.play_premove(now);
        std::mem::take(&mut self.effects)
    }

    /// Sets the clock of a player at another device by what they say that they have used of this turn.
    pub fn hear_of_clock(&mut self, used_ms: u64, now: u64) {
        // Less than this is the time that a message takes, and would only make the clock jump.
        const LEAST_CORRECTION_MS: u64 = 700;
        let is_elsewhere = self.running_clock().is_some_and(|color| !self.is_played_here(color));
        if is_elsewhere && self.used_of_turn_ms(now).abs_diff(used_ms) >= LEAST_CORRECTION_MS {
            self.record.turn_started = now.saturating_sub(used_ms);
        }
    }

    pub fn used_of_turn_ms(&self, now: u64) -> u64 {
        now.saturating_sub(self.record.turn_started)
    }

    /// When the friend's time runs out, as far as this device knows.
    pub fn friends_flag_falls_at(&self) -> Option<u64> {
        let friend = self.running_clock().filter(|&color| self.side_by_link() == Some(!color))?;
        Some(self.record.turn_started.saturating_add(self.banked_ms(friend)?))
    }

    /// Ends the game if the friend's time has run out. A friend who is there does so themselves.
    pub fn claim_flag(&mut self, now: u64) -> Vec<Effect> {
        if self.friends_flag_falls_at().is_some_and(|fall| fall <= now) {
            self.flag();
        }
        std::mem::take(&mut self.effects)
    }

    fn unknown_own_move(&self, link: &GameLink, here: Color) -> Option<String> {
        let mut known = self.history.clone();
        // The friend may have ended the game before hearing that their move was taken back.
        if link.has_ended() && self.position().turn() != here {
            for ply in self.record.undone.iter().rev() {
                let _ = known.position().parse_move(&ply.san).and_then(|mv| known.play(mv));
            }
        }
        let mut unknown = shared(known.moves(), link.history.moves())..link.history.moves().len();
        link.written(unknown.find(|&ply| link.history.positions()[ply].turn() == here)?)
    }

    fn follow(&mut self, link: &GameLink, now: u64) {
        let (agreed, earlier) = (shared(self.history.moves(), link.history.moves()), self.ending());
        self.go_back_to(agreed);
        for (ply, (before, mv)) in link.history.steps().enumerate().skip(agreed) {
            self.record.undone.clear();
            self.advance(
                mv,
                Ply { san: before.san(mv), spent_ms: link.course.spent_ms.get(ply).copied().unwrap_or(0) },
            );
        }
        (self.record.stop, self.record.stopped_after_ms) = (link.course.stop, link.course.stopped_after_ms);
        self.record.turn_started = now;
        if self.ending() != earlier {
            self.finish();
        }
    }
}

impl GameId {
    /// The id of a game's rematch, which both devices work out alike, however often it is asked for.
    pub fn of_rematch(self) -> GameId {
        GameId(crate::digest::hash(&format!("after {self}")) >> 16)
    }
}
