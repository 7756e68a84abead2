//! Words for playing: the bots, a game and the rating.

use outpost_app::board::Intent;
use outpost_app::play::{
    Aid, BadChess960Id, BadGameLink, BadOption, BadTimeControl, Challenge, Choice, Decision, Ending, Game, GameLink,
    Headline, Mismatch, Named, Occasion, Opponent, PlaySession, PlayerName, RatingHistory, Side, Speed, Stake, Subline,
    Talk, TimeControl, Trend, UnknownBot, WhyCasual,
};
use outpost_protocol::{Bot, Likelihood, Profile, Rung, Term};
use outpost_rules::{Color, Outcome};

use crate::chess::side;
use crate::figures::decimal;
use crate::{Say, Who, t};

impl Say for Profile {
    fn say(&self) -> String {
        t!("play-bot-name", bot = self.id)
    }
}

impl Say for Opponent {
    fn say(&self) -> String {
        t!("play-bot-name", bot = self.who())
    }
}

impl Who for Profile {
    fn who(&self) -> &'static str {
        self.id
    }
}

impl Who for Opponent {
    fn who(&self) -> &'static str {
        if let Opponent::Named(profile) = self { profile.id } else { "custom" }
    }
}

impl Who for PlayerName {
    fn who(&self) -> &'static str {
        match self {
            PlayerName::You => "you",
            PlayerName::Side(color) => side(*color),
            PlayerName::Bot(opponent) => opponent.who(),
            PlayerName::Person(_) | PlayerName::StandIn(_) => "person",
        }
    }
}

/// How a bot plays. It is made from what decides the bot's moves, so that it says only what is so.
pub fn description(bot: Bot) -> String {
    match bot {
        Bot::Boss => t!("play-about-boss").into(),
        Bot::Echo => t!("play-about-echo").into(),
        Bot::Flashlight => t!("play-about-flashlight").into(),
        Bot::SecondFlashlight { .. } => t!("play-about-second-flashlight").into(),
        Bot::Human(rating) => t!("play-about-human", rating = rating),
        Bot::Rung(Rung { depth, error_percent, steady: false, .. }) => {
            t!("play-about-rung", depth = depth, percent = error_percent)
        }
        Bot::Rung(Rung { depth, error_percent, steady: true, .. }) => {
            t!("play-about-steady-rung", depth = depth, percent = error_percent)
        }
    }
}

impl Say for Term {
    fn say(&self) -> String {
        String::from(match self {
            Term::Material => t!("play-term-material"),
            Term::Placement => t!("play-term-placement"),
            Term::Mobility => t!("play-term-mobility"),
            Term::KingSafety => t!("play-term-king-safety"),
            Term::PawnStructure => t!("play-term-pawn-structure"),
            Term::Threats => t!("play-term-threats"),
        })
    }
}

impl Say for UnknownBot {
    fn say(&self) -> String {
        t!("play-unknown-bot", id = &self.0)
    }
}

/// The colour and the clock: “You play White, with no clock.”
impl Say for Challenge {
    fn say(&self) -> String {
        let side = self.side.map_or("first", <&str>::from);
        match self.time {
            Some(time) => t!("play-challenge-timed", side = side, time = time.to_string()),
            None => t!("play-challenge", side = side),
        }
    }
}

impl Say for BadTimeControl {
    fn say(&self) -> String {
        t!("play-bad-time-control", text = &self.0)
    }
}

impl Say for BadChess960Id {
    fn say(&self) -> String {
        t!("play-bad-chess960", text = &self.0)
    }
}

impl Say for PlayerName {
    fn say(&self) -> String {
        match self {
            PlayerName::You => t!("play-you").into(),
            PlayerName::Side(color) => color.say(),
            PlayerName::Person(name) => name.clone(),
            PlayerName::Bot(opponent) => opponent.say(),
            PlayerName::StandIn(name) => t!("play-stand-in", name = name),
        }
    }
}

/// A sentence without a full stop, such as “White wins by checkmate”.
impl Say for Ending {
    fn say(&self) -> String {
        let win = |winner| t!("play-win", side = side(winner), reason = self.reason());
        match *self {
            Ending::Rules(Outcome::Checkmate { winner }) => win(winner),
            Ending::Resignation { loser } | Ending::Flag { loser } => win(!loser),
            Ending::Rules(Outcome::Stalemate) => t!("play-draw-by-stalemate").into(),
            Ending::Rules(Outcome::Repetition) => t!("play-draw-by-repetition").into(),
            Ending::Rules(Outcome::FiftyMoves) => t!("play-draw-by-fifty-moves").into(),
            Ending::Rules(Outcome::InsufficientMaterial) => t!("play-draw-by-material").into(),
            Ending::Agreement => t!("play-draw-by-agreement").into(),
            Ending::FlagWithoutMate(late) => t!("play-draw-on-time", side = side(late)),
        }
    }
}

impl Say for Named<Ending> {
    fn say(&self) -> String {
        match self {
            Named(None, ending) => ending.say(),
            Named(Some(name), Ending::FlagWithoutMate(_)) => t!("play-named-draw-on-time", name = name),
            Named(Some(name), ending) => t!("play-named-win", name = name, reason = ending.reason()),
        }
    }
}

/// What a clock's figures mean.
pub fn clock(time: Option<TimeControl>) -> String {
    let Some(time) = time else { return t!("play-clock-none").into() };
    let (base, seconds) = (time.base_ms() / 1000, time.increment_ms() / 1000);
    let base = match base % 60 {
        0 => t!("play-clock-minutes", count = base / 60),
        _ => t!("play-clock-seconds", count = base),
    };
    t!("play-clock-about", base = base, seconds = seconds)
}

/// What a game did to the rating: “+12”, “-8”, or “±0” for less than a point.
pub fn rating_change(change: i32) -> String {
    if change == 0 { "±0".into() } else { format!("{change:+}") }
}

/// No move is certain or impossible, so neither end is rounded to.
impl Say for Likelihood {
    fn say(&self) -> String {
        match self.millionths.saturating_add(5_000) / 10_000 {
            0 => t!("play-likelihood-least").into(),
            100.. => t!("play-likelihood-most").into(),
            percent => t!("play-percent", percent = percent),
        }
    }
}

/// The rating, with a question mark while it rests on few or old games.
pub fn rating(history: &RatingHistory, now: u64) -> String {
    let rating = history.rating();
    if history.is_provisional(now) { t!("play-rating-provisional", rating = rating) } else { rating.to_string() }
}

impl Say for Trend {
    fn say(&self) -> String {
        let (games, points) = (self.games, self.change.unsigned_abs());
        match self.change {
            _ if games == 0 => t!("play-trend-none").into(),
            0 => t!("play-trend-level", games = games),
            1.. => t!("play-trend-up", games = games, points = points),
            _ => t!("play-trend-down", games = games, points = points),
        }
    }
}

impl Say for Side {
    fn say(&self) -> String {
        match self {
            Side::White => Color::White.say(),
            Side::Random => t!("play-random").into(),
            Side::Black => Color::Black.say(),
        }
    }
}

impl Say for BadOption {
    fn say(&self) -> String {
        match self {
            BadOption::Time(fault) => sentence(fault),
            BadOption::OddsWithoutClock => t!("play-odds-without-clock").into(),
            BadOption::Chess960(fault) => sentence(fault),
        }
    }
}

/// Gives its full stop to a sentence that is mostly shown without one.
pub fn sentence(value: &dyn Say) -> String {
    t!("play-full-stop", sentence = value.say())
}

impl Say for Talk {
    fn say(&self) -> String {
        match self.occasion {
            Occasion::Greeting => t!("play-talk-greeting", bot = self.bot.id),
            Occasion::Win => t!("play-talk-win", bot = self.bot.id),
            Occasion::Loss => t!("play-talk-loss", bot = self.bot.id),
            Occasion::Draw => t!("play-talk-draw", bot = self.bot.id),
        }
    }
}

/// The replies that the bot playing `color` expects, if it does.
pub fn expectation(game: &Game, color: Color) -> Option<String> {
    let words = |reply: &Likelihood| format!("{}\u{a0}{}", game.position().san(reply.mv), reply.say());
    let replies: Vec<_> = game.expected_replies(color).iter().map(words).collect();
    (!replies.is_empty()).then(|| t!("play-expectation", replies = replies.join(", ")))
}

impl Say for Headline {
    fn say(&self) -> String {
        match self {
            Headline::Ended(ending) => ending.say(),
            Headline::ConfirmResignation => t!("play-confirm-resignation").into(),
            Headline::WhoResigns => t!("play-who-resigns").into(),
            Headline::WhoOffersDraw => t!("play-who-offers-draw").into(),
            Headline::OffersDraw(player) => t!("play-offers-draw", name = player.say(), who = player.who()),
            Headline::AsksTakeBack(player) => t!("play-asks-take-back", name = player.say(), who = player.who()),
            Headline::ToMove { player, in_check: false } => t!("play-to-move", name = player.say(), who = player.who()),
            Headline::ToMove { player, in_check: true } => {
                t!("play-to-move-in-check", name = player.say(), who = player.who())
            }
            Headline::YourMove { in_check: false } => t!("play-your-move").into(),
            Headline::YourMove { in_check: true } => t!("play-your-move-in-check").into(),
            Headline::SendLinkTo(friend) => t!("play-send-link-to", name = friend.say(), who = friend.who()),
            Headline::Waiting(bot) => t!("play-waiting", name = bot.say(), who = bot.who()),
            Headline::GettingReady(bot) => t!("play-getting-ready", name = bot.say(), who = bot.who()),
            Headline::Thinking(bot) => t!("play-thinking", name = bot.say(), who = bot.who()),
        }
    }
}

/// What a screen reader is told as a game opens, if that is before its first move.
pub fn beginning(session: &PlaySession) -> Option<String> {
    let (game, headline) = (session.game(), session.headline().say());
    game.plies().is_empty().then(|| match game.own_side() {
        Some(own) => {
            let rival = game.player(!own);
            t!("play-has-begun-as", side = side(own), name = rival.say(), who = rival.who(), headline = headline)
        }
        None => t!("play-has-begun", headline = headline),
    })
}

/// After a change to the queue.
pub fn premoves(queue: &[Intent]) -> String {
    match queue.last() {
        Some(last) => t!("play-premove", from = last.from.to_string(), to = last.to.to_string()),
        None => t!("play-premoves-cleared").into(),
    }
}

impl Say for Subline {
    fn say(&self) -> String {
        match self {
            Subline::Result(result) => result.say(),
            Subline::RatedResult(result, change) => {
                t!("play-rated-result", result = result.say(), change = rating_change(*change))
            }
            Subline::UnsentResult(result) => t!("play-unsent-result", result = result.say()),
            Subline::Decided(decision) => sentence(decision),
            Subline::LinkFollowsMove => t!("play-link-follows-move").into(),
            Subline::AnswerComesByLink => t!("play-answer-comes-by-link").into(),
            Subline::Stake(stake) => stake.say(),
        }
    }
}

impl Say for Stake {
    fn say(&self) -> String {
        String::from(match self {
            Stake::Rated { .. } => t!("play-rated"),
            Stake::Casual(WhyCasual::NoBot) => t!("play-casual-no-bot"),
            Stake::Casual(WhyCasual::UnratedBot) => t!("play-casual-unrated-bot"),
            Stake::Casual(WhyCasual::OtherStart) => t!("play-casual-other-start"),
            Stake::Casual(WhyCasual::TimeOdds) => t!("play-casual-time-odds"),
            Stake::Casual(WhyCasual::Aided(Aid::Undo)) => t!("play-casual-undo"),
            Stake::Casual(WhyCasual::Aided(Aid::Hint)) => t!("play-casual-hint"),
            Stake::Casual(WhyCasual::Aided(Aid::EvaluationBar)) => t!("play-casual-evaluation-bar"),
            Stake::Casual(WhyCasual::Aided(Aid::Coach)) => t!("play-casual-coach"),
            Stake::Casual(WhyCasual::Aided(Aid::Sparring)) => t!("play-casual-sparring"),
        })
    }
}

impl Say for Decision {
    fn say(&self) -> String {
        Named(None, *self).say()
    }
}

impl Say for Named<Decision> {
    fn say(&self) -> String {
        let Named(name, Decision { by, choice, .. }) = self;
        let player = name.clone().map_or(PlayerName::Side(*by), PlayerName::Person);
        let (name, who) = (player.say(), player.who());
        match choice {
            Choice::Resign => t!("play-resigns", name = name, who = who),
            Choice::OfferDraw => t!("play-offers-draw", name = name, who = who),
            Choice::AcceptDraw => t!("play-accepts-draw", name = name, who = who),
            Choice::DeclineDraw => t!("play-declines-draw", name = name, who = who),
            Choice::AskTakeBack => t!("play-asks-take-back", name = name, who = who),
            Choice::AllowTakeBack => t!("play-allows-take-back", name = name, who = who),
            Choice::RefuseTakeBack => t!("play-refuses-take-back", name = name, who = who),
        }
    }
}

/// The result of a finished game in two or three words.
pub fn verdict(winner: Option<PlayerName>) -> String {
    match winner {
        None => t!("play-verdict-draw").into(),
        Some(PlayerName::You) => t!("play-verdict-you").into(),
        Some(winner) => t!("play-verdict-win", name = winner.say(), who = winner.who()),
    }
}

/// The line under the [`verdict`]: “by checkmate”.
pub fn cause(ending: Ending) -> &'static str {
    match ending {
        Ending::Rules(Outcome::Checkmate { .. }) => t!("play-by-checkmate"),
        Ending::Rules(Outcome::Stalemate) => t!("play-by-stalemate"),
        Ending::Rules(Outcome::Repetition) => t!("play-by-repetition"),
        Ending::Rules(Outcome::FiftyMoves) => t!("play-by-fifty-moves"),
        Ending::Rules(Outcome::InsufficientMaterial) => t!("play-by-material"),
        Ending::Resignation { .. } => t!("play-by-resignation"),
        Ending::Agreement => t!("play-by-agreement"),
        Ending::Flag { .. } => t!("play-by-time"),
        Ending::FlagWithoutMate(_) => t!("play-by-time-without-mate"),
    }
}

/// The time that a move took, with tenths if it was short.
pub fn time_spent(milliseconds: u64) -> String {
    let tenths = decimal((milliseconds / 100) as f64 / 10.0, 1);
    t!("play-seconds", seconds = if milliseconds < 10_000 { tenths } else { (milliseconds / 1000).into() })
}

impl Say for BadGameLink {
    fn say(&self) -> String {
        match self {
            BadGameLink::Damaged => t!("play-link-damaged").into(),
            BadGameLink::TooLong => t!("play-link-too-long", most = GameLink::MOST_CHARS),
            BadGameLink::Newer => t!("play-link-newer").into(),
        }
    }
}

impl Say for Mismatch {
    fn say(&self) -> String {
        match self {
            Mismatch::OwnLink(friend) => t!("play-link-own", name = friend.say(), who = friend.who()),
            Mismatch::OldLink => t!("play-link-old").into(),
            Mismatch::AlreadyEnded(friend) => t!("play-link-already-ended", name = friend.say(), who = friend.who()),
            Mismatch::UnknownOwnMove(played) => t!("play-link-unknown-move", played = played),
            Mismatch::UnknownOwnOffer => t!("play-link-unknown-offer").into(),
            Mismatch::UnknownOwnDecision => t!("play-link-unknown-decision").into(),
            Mismatch::Impossible => t!("play-link-impossible").into(),
            Mismatch::OtherStart => t!("play-link-other-start").into(),
            Mismatch::OtherMove { sent, known } => t!("play-link-other-move", sent = sent, known = known),
        }
    }
}

impl Say for Speed {
    fn say(&self) -> String {
        String::from(match self {
            Speed::Slow => t!("play-speed-slow"),
            Speed::Normal => t!("play-speed-normal"),
            Speed::Fast => t!("play-speed-fast"),
            Speed::Fastest => t!("play-speed-fastest"),
        })
    }
}

/// “1½”.
pub fn points(half_points: u16) -> String {
    match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}
