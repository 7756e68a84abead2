//! A link of the first version told only its sender's last decision. The rest follows from the game that it continues.

use serde::Deserialize;

use super::link::GameLink;
use super::requests::{Request, count};
use super::{Choice, Decision, Game, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
enum LastDecision {
    None,
    OffersDraw,
    Agrees,
    Resigns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct LastWord {
    decision: LastDecision,
    /// How often the sender has offered a draw.
    offers: u8,
}

impl GameLink {
    /// The link as the present version would have written it.
    pub(super) fn completed(&self, known: &Game) -> GameLink {
        let mut link = self.clone();
        let Some(LastWord { decision, offers }) = link.last_word.take() else { return link };
        let (sender, before) = (self.sender, known.decisions());
        let is_offered = Request::Draw.stands(before, !sender);
        let mut news = Vec::new();
        if is_offered && decision != LastDecision::Agrees && self.history.moves().len() > known.plies().len() {
            news.push((sender, Choice::DeclineDraw));
        }
        let is_new_offer =
            usize::from(offers) > count(before, sender, Choice::OfferDraw) && !Request::Draw.stands(before, sender);
        match decision {
            _ if known.ending().is_some() => news.clear(),
            LastDecision::OffersDraw if is_new_offer => news.push((sender, Choice::OfferDraw)),
            LastDecision::None | LastDecision::OffersDraw => {}
            _ if self.has_ended() => {}
            LastDecision::Resigns => {
                news.push((sender, Choice::Resign));
                link.course.stop = Some(Stop::Resigned(sender));
            }
            LastDecision::Agrees => {
                news.extend((!is_offered).then_some((!sender, Choice::OfferDraw)));
                news.push((sender, Choice::AcceptDraw));
                link.course.stop = Some(Stop::Agreed);
            }
        }
        let move_number = self.history.position().move_number();
        let news = news.into_iter().map(|(by, choice)| Decision { move_number, by, choice });
        link.course.decisions = before.iter().copied().chain(news).collect();
        link
    }
}
