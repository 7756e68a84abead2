//! How a game stands, and what to play next.

use outpost_rules::{Color, GameResult, Move, Position};

use super::{
    Challenge, Choice, Contact, Decision, Ending, Named, Opponent, PlaySession, PlayerName, Prompt, Side, Stake, Start,
};
use crate::board::MoveRefusal;

/// Whose move it is, the question that is being asked, or the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Headline {
    Ended(Named<Ending>),
    ConfirmResignation,
    WhoResigns,
    WhoOffersDraw,
    OffersDraw(PlayerName),
    AsksTakeBack(PlayerName),
    ToMove {
        player: PlayerName,
        in_check: bool,
    },
    YourMove {
        in_check: bool,
    },
    SendLinkTo(PlayerName),
    /// The bot waits for the answer to the coach's warning.
    Waiting(PlayerName),
    GettingReady(PlayerName),
    Thinking(PlayerName),
}

/// The line under the headline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subline {
    Result(GameResult),
    /// With what the game did to the rating.
    RatedResult(GameResult, i32),
    /// The friend has yet to hear of it.
    UnsentResult(GameResult),
    Decided(Named<Decision>),
    LinkFollowsMove,
    AnswerComesByLink,
    Stake(Stake),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rematch {
    /// Against the stand-in for this player. Whoever prepares for a game knows their colour, so it is kept.
    Sparring(String, Color),
    NextOfMatch,
    Challenge(Box<Challenge>),
}

impl PlaySession {
    pub fn headline(&self) -> Headline {
        let game = self.game();
        let (turn, in_check) = (game.position().turn(), game.position().in_check());
        let player = game.player(turn);
        if let Some(ending) = game.ending() {
            return Headline::Ended(game.named_ending(ending));
        }
        match (self.prompt(), game.own_side()) {
            (Some(Prompt::Resign), Some(_)) => Headline::ConfirmResignation,
            (Some(Prompt::Resign), None) => Headline::WhoResigns,
            (Some(Prompt::OfferDraw), _) => Headline::WhoOffersDraw,
            (Some(Prompt::AnswerDraw(color)), _) => Headline::OffersDraw(game.player(!color)),
            (Some(Prompt::AnswerTakeBack(color)), _) => Headline::AsksTakeBack(game.player(!color)),
            (None, None) => Headline::ToMove { player, in_check },
            (None, Some(person)) if person == turn => Headline::YourMove { in_check },
            (None, Some(_)) if game.side_by_link().is_some() && !game.is_live() => Headline::SendLinkTo(player),
            (None, Some(_)) if self.is_warning() => Headline::Waiting(player),
            (None, Some(_)) if game.is_engine_down() => Headline::GettingReady(player),
            (None, Some(_)) => Headline::Thinking(player),
        }
    }

    /// An embedded game says nothing of ratings or links.
    pub fn subline(&self, rating_change: Option<i32>, is_embedded: bool) -> Option<Subline> {
        let game = self.game();
        let rating_change = rating_change.filter(|_| !is_embedded && matches!(game.stake(), Stake::Rated { .. }));
        let is_now = |decision: &&Decision| decision.move_number == game.position().move_number();
        let is_refusal = |decision: &&Decision| matches!(decision.choice, Choice::DeclineDraw | Choice::RefuseTakeBack);
        // Live, nothing else shows that one's own request has gone out.
        let is_own_request = |decision: &&Decision| {
            let is_request = matches!(decision.choice, Choice::OfferDraw | Choice::AskTakeBack);
            is_request && game.is_live() && game.own_side() == Some(decision.by)
        };
        let decided = game.decisions().last().filter(is_now).filter(|it| is_refusal(it) || is_own_request(it));
        let is_by_link = game.side_by_link().is_some() && !game.is_live();
        Some(match (game.ending().map(Ending::result), rating_change, decided) {
            (Some(result), Some(change), _) => Subline::RatedResult(result, change),
            (Some(result), ..) if is_by_link && game.has_news_for_friend() => Subline::UnsentResult(result),
            (Some(result), ..) => Subline::Result(result),
            (.., Some(&decision)) => Subline::Decided(game.named_decision(decision)),
            _ if is_embedded || game.contact() != Contact::None => return None,
            _ if is_by_link && game.awaits_person() => Subline::LinkFollowsMove,
            _ if is_by_link => Subline::AnswerComesByLink,
            _ => Subline::Stake(game.stake()),
        })
    }

    /// Whether a person at this device has won.
    pub fn is_won(&self) -> bool {
        let winner = self.game().ending().and_then(|ending| ending.winner());
        winner.is_some_and(|winner| self.game().is_played_here(winner))
    }

    pub fn winner(&self) -> Option<PlayerName> {
        let winner = self.game().ending()?.winner()?;
        Some(if self.game().own_side() == Some(winner) { PlayerName::You } else { self.game().player(winner) })
    }

    /// A typed move, or why it cannot be played.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveRefusal> {
        match self.game().ending() {
            Some(_) => Err(MoveRefusal::GameOver),
            None if !self.game().awaits_person() => Err(MoveRefusal::NotYourMove),
            None => Ok(self.game().position().parse_move(text)?),
        }
    }

    pub fn rematch(&self) -> Rematch {
        match self.game().sparring().zip(self.game().own_side()) {
            Some((sparring, person)) => Rematch::Sparring(sparring.name().into(), person),
            None if self.game().terms().is_between_people() => Rematch::NextOfMatch,
            None => Rematch::Challenge(self.with_colours_swapped().into()),
        }
    }

    fn with_colours_swapped(&self) -> Challenge {
        let terms = self.game().terms();
        Challenge {
            bot: self.bot(),
            side: self.game().own_side().map(|person| person.pick(Side::Black, Side::White)),
            time: terms.time,
            odds: terms.odds.map(|odds| odds.time),
            blindfold: terms.blindfold,
            start: if terms.start == Position::default() { Start::Standard } else { Start::Position(terms.start) },
        }
    }

    /// After a win over a bot, a game against the next stronger one.
    pub fn next_challenge(&self) -> Option<Challenge> {
        let bot = self.bot().filter(|_| self.is_won() && self.game().sparring().is_none())?.next_stronger()?;
        let start = if self.game().terms().chess960_id().is_some() { Start::Chess960(None) } else { Start::Standard };
        Some(Challenge { bot: Some(bot), start, ..self.with_colours_swapped() })
    }

    fn bot(&self) -> Option<Opponent> {
        self.game().terms().person_and_bot().map(|(_, bot)| bot)
    }
}
