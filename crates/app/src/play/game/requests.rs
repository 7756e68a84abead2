//! What one player asks of the other. On two devices a question and a move may cross, so a question stands until the
//! other side has answered it, and that is found by counting: no order between the two sides' decisions is needed.

use outpost_rules::Color;

use super::{Choice, Decision, Effect, Game};

#[derive(Clone, Copy)]
pub(super) enum Request {
    Draw,
    TakeBack,
}

pub(super) fn count(decisions: &[Decision], by: Color, choice: Choice) -> usize {
    decisions.iter().filter(|made| made.by == by && made.choice == choice).count()
}

impl Request {
    pub const ALL: [Request; 2] = [Request::Draw, Request::TakeBack];

    /// How many of a side's questions have had no answer.
    pub fn open(self, decisions: &[Decision], by: Color) -> isize {
        let [ask, yes, no] = match self {
            Request::Draw => [Choice::OfferDraw, Choice::AcceptDraw, Choice::DeclineDraw],
            Request::TakeBack => [Choice::AskTakeBack, Choice::AllowTakeBack, Choice::RefuseTakeBack],
        };
        count(decisions, by, ask) as isize - (count(decisions, !by, yes) + count(decisions, !by, no)) as isize
    }

    pub fn stands(self, decisions: &[Decision], by: Color) -> bool {
        self.open(decisions, by) > 0
    }
}

impl Game {
    /// The side whose wish to take a move back can be granted. If both have asked, White's comes first, so that the two
    /// devices never go back to different positions.
    pub fn take_back_asked_by(&self) -> Option<Color> {
        let asker = Color::ALL.into_iter().find(|&by| Request::TakeBack.stands(self.decisions(), by))?;
        self.last_move_of(asker).filter(|_| self.ending().is_none()).map(|_| asker)
    }

    pub fn can_ask_to_take_back(&self, by: Color) -> bool {
        let has_asked = Request::TakeBack.stands(self.decisions(), by);
        self.is_live() && self.ending().is_none() && !has_asked && self.last_move_of(by).is_some()
    }

    /// Goes back to before a side's last move.
    pub(super) fn take_back(&mut self, asker: Color, now: u64) {
        self.go_back_to(self.last_move_of(asker).unwrap_or(self.plies().len()));
        self.record.turn_started = now;
    }

    /// The moves stay on record, as the friend may have ended the game after them before hearing of this.
    pub(super) fn go_back_to(&mut self, plies: usize) {
        if plies < self.plies().len() {
            self.premoves.clear();
            self.effects.push(Effect::Undone);
        }
        while plies < self.plies().len() {
            self.history.undo();
            self.record.undone.extend(self.record.plies.pop());
        }
    }

    /// On two devices both may have offered a draw at once, and each is then shown the other's offer.
    pub(super) fn settle_draw_offer(&mut self, here: Color) {
        let offerer = [!here, here].into_iter().find(|&by| Request::Draw.stands(self.decisions(), by));
        self.record.draw_offer = offerer.filter(|_| self.ending().is_none());
    }

    fn last_move_of(&self, color: Color) -> Option<usize> {
        self.history.positions()[..self.plies().len()].iter().rposition(|before| before.turn() == color)
    }
}
