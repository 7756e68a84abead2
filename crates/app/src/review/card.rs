//! The player's own errors, as cards.

use outpost_rules::{History, Move, Position};
use outpost_tutor::explain::{Explanation, Kept};
use outpost_tutor::{Assessment, Cause, Grade, Phase, Review, Scale, Verdict, notation};
use serde::{Deserialize, Serialize};

use crate::exercise::{Detail, Schedule, position_id};
use crate::storage::{StoreError, damaged, unseal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// Ends at the card's position, after the opponent's move if there was one.
    pub(crate) lead_in: History,
    pub(crate) played: Move,
    pub(crate) best: Move,
    cause: String,
    /// The words of an earlier release, where it kept no `assessment`.
    explanation: String,
    /// What the tutor's inquiry found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reason: Option<Kept>,
    /// With the network that searched. Format 1 had neither this nor the loss.
    #[serde(rename = "finding", default, skip_serializing_if = "Option::is_none")]
    assessment: Option<(String, Assessment)>,
    /// In points of winning chance.
    #[serde(default)]
    pub(crate) loss: u8,
    /// The game's id in the library, and how many of its moves came before the error.
    pub(crate) game: String,
    ply: usize,
    /// Format 1 kept whose error it was in the card. It now follows from the game.
    pub(crate) player: String,
    pub(crate) own: bool,
    pub(crate) schedule: Schedule,
}

impl Card {
    /// Mistakes and blunders make cards, and so do inaccuracies that have a proven cause.
    pub(crate) fn of_errors(game: &History, review: &Review, now: u64) -> Vec<Card> {
        let is_instructive = |verdict: &Verdict| {
            let is_proven = verdict.explanation.as_ref().is_some_and(Explanation::is_proved);
            verdict.grade >= Grade::Mistake || verdict.grade.is_error() && is_proven
        };
        let errors = review.verdicts.iter().enumerate().filter(|(_, verdict)| is_instructive(verdict));
        errors.filter_map(|(ply, verdict)| Card::of_error(game, ply, verdict, now)).collect()
    }

    /// A card for the move that `verdict` judges, which follows `ply` moves of `game`.
    pub fn of_error(game: &History, ply: usize, verdict: &Verdict, now: u64) -> Option<Card> {
        let explanation = verdict.explanation.as_ref()?;
        // A sketch can be made again, unless it is of a repetition, which rests on more of the game than a card holds.
        let is_kept = verdict.is_explained || explanation.cause == Cause::Repetition;
        let card = Card {
            lead_in: lead_in(game, ply)?,
            played: verdict.played,
            best: verdict.best,
            cause: explanation.cause.id().into(),
            explanation: String::new(),
            reason: is_kept.then(|| Kept::new(explanation)),
            assessment: Some((verdict.scale.network().into(), verdict.assessment.clone())),
            loss: verdict.loss as u8,
            game: String::new(),
            ply,
            player: String::new(),
            own: false,
            schedule: Schedule::new(now),
        };
        card.is_legal().then_some(card)
    }

    /// Reads a card of format 1, which had a record of its own.
    pub(crate) fn read(key: &str, text: &str) -> Result<Card, StoreError> {
        Some(unseal::<Card>(key, text)?).filter(Card::is_legal).ok_or_else(|| damaged(key, "its moves are not legal"))
    }

    pub(crate) fn is_legal(&self) -> bool {
        self.position().is_legal(self.played) && self.position().is_legal(self.best)
    }

    /// The review's verdict on the error, worked out again.
    pub fn verdict(&self) -> Option<Verdict> {
        let (network, assessment) = self.assessment.as_ref()?;
        let mut game = self.lead_in.clone();
        game.play(self.played).ok()?;
        let verdict = Verdict::of_last_move_on(Scale::of_network(network), &game, assessment)?;
        Some(verdict.explained(self.reason.as_ref().and_then(Kept::read)))
    }

    /// The error, with its number.
    pub fn played_move(&self) -> String {
        notation::line(self.position(), &[self.played])
    }

    /// Once the better move is on the board: what it does, and then why the game's move was wrong.
    pub(crate) fn moral(&self, verdict: Option<&Verdict>) -> Vec<Detail> {
        let fault = |detail| Detail::InTheGame { played: self.played_move(), explanation: Box::new(detail) };
        let Some((verdict, error)) = verdict.and_then(|it| Some((it, it.explanation.as_ref()?))) else {
            return Vec::from_iter(Detail::text(&self.explanation).map(fault));
        };
        let purpose = Some(error.of_better_move()).filter(|it| it.best == self.best && !it.steps.is_empty());
        let purpose = purpose.or_else(|| Explanation::of_line(&self.lead_in, &[self.best]));
        let fault = match error.objection() {
            objection if objection.steps.is_empty() || verdict.punishment().is_some() => {
                Detail::GameErred(Box::new(verdict.clone()))
            }
            objection => fault(Detail::Explanation(Box::new(objection))),
        };
        purpose.map(Box::new).map(Detail::Purpose).into_iter().chain([fault]).collect()
    }

    pub(crate) fn is_new(&self) -> bool {
        self.schedule.answers() == 0
    }

    pub fn id(&self) -> String {
        position_id(self.position())
    }

    pub fn position(&self) -> &Position {
        self.lead_in.position()
    }

    pub fn cause(&self) -> Cause {
        Cause::all().find(|cause| cause.id() == self.cause).unwrap_or(Cause::Position)
    }

    pub fn due(&self) -> u64 {
        self.schedule.due
    }

    /// The game's id in the library, and how many of its moves came before the error.
    pub fn origin(&self) -> (&str, usize) {
        (&self.game, self.ply)
    }
}

/// The position after `ply` moves of a game, with the move that led to it.
pub(crate) fn lead_in(game: &History, ply: usize) -> Option<History> {
    let mut lead_in = History::new(*game.positions().get(ply.saturating_sub(1))?);
    if let Some(&last) = game.moves().get(..ply)?.last() {
        lead_in.play(last).ok()?;
    }
    Some(lead_in)
}

/// Some of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    All,
    Cause(Cause),
    Phase(Phase),
}

impl Group {
    pub fn holds(self, card: &Card) -> bool {
        match self {
            Group::All => true,
            Group::Cause(cause) => card.cause() == cause,
            Group::Phase(phase) => Phase::of(card.position()) == phase,
        }
    }

    /// How many of the cards it holds, and how many of those are due.
    pub fn count(self, cards: &[Card], now: u64) -> (usize, usize) {
        cards
            .iter()
            .filter(|card| self.holds(card))
            .fold((0, 0), |(all, due), card| (all + 1, due + usize::from(card.due() <= now)))
    }

    /// The cards to drill, longest due first. If none is due, all of them, to practise ahead.
    pub fn queue(self, cards: &[Card], now: u64) -> Vec<Card> {
        let (_, due) = self.count(cards, now);
        let mut queue: Vec<_> =
            cards.iter().filter(|card| self.holds(card) && (due == 0 || card.due() <= now)).collect();
        queue.sort_unstable_by_key(|card| (card.due(), &card.game, card.ply));
        queue.into_iter().cloned().collect()
    }
}
