//! What an exercise says.

use outpost_app::exercise::{Detail, Feedback, Headline};
use outpost_app::training::GuessScore;
use outpost_tutor::Verdict;
use outpost_tutor::explain::Prize;
use outpost_tutor::notation::line;

use crate::chess::side;
use crate::{Say, Who, middlegame, review, t};

/// All of its details, as one paragraph.
pub fn details(feedback: &Feedback) -> String {
    feedback.details.iter().map(Say::say).filter(|detail| !detail.is_empty()).collect::<Vec<_>>().join(" ")
}

/// In the past tense, since the board has gone another way.
fn game_erred(verdict: &Verdict) -> String {
    let Verdict { before, played, .. } = *verdict;
    let graded = t!("exercise-game-erred", played = line(&before, &[played]), grade = verdict.grade.id());
    let Some((reply, prize)) = verdict.punishment() else { return graded };
    let took = before.victim(played).map_or("nothing", |victim| victim.name());
    let outcome = match prize {
        Prize::Mate(1) => "checkmate",
        Prize::Mate(_) => "mate",
        Prize::NewQueen => "promotion",
        _ => "material",
    };
    let (reply, prize) = (line(&before.after(played), &[reply]), review::prize_id(prize));
    format!("{graded} {}", t!("exercise-allowed", took = took, reply = reply, outcome = outcome, prize = prize))
}

impl Say for Headline {
    fn say(&self) -> String {
        let plain = match self {
            Headline::Not(san) => return t!("exercise-not", san = san),
            Headline::NewMove(san) => return t!("exercise-new-move", san = san),
            Headline::Playable(san) => return t!("middlegame-playable", san = san),
            Headline::RightToo(san) => return t!("exercise-right-too", san = san),
            Headline::ToMove(color) => return t!("exercise-to-move", side = side(*color)),
            Headline::WinAgainst(bot) => return t!("exercise-win-against", name = bot.say(), who = bot.who()),
            Headline::HoldAgainst(bot) => return t!("exercise-hold-against", name = bot.say(), who = bot.who()),
            Headline::FightOnAgainst(bot) => return t!("exercise-fight-on-against", name = bot.say(), who = bot.who()),
            Headline::IsItSafe(played) => return t!("exercise-is-it-safe", played = played),
            Headline::Points(points) => return t!("exercise-points", points = *points, most = GuessScore::MOST_POINTS),
            Headline::Ended(ending) => return ending.say(),
            Headline::OneMoment => t!("exercise-one-moment"),
            Headline::YourMove => t!("exercise-your-move"),
            Headline::Checking => t!("exercise-checking"),
            Headline::Hint => t!("exercise-hint"),
            Headline::TheMove => t!("exercise-the-move"),
            Headline::Right => t!("exercise-right"),
            Headline::Solved => t!("exercise-solved"),
            Headline::AsShown => t!("exercise-as-shown"),
            Headline::Checkmate => t!("exercise-checkmate"),
            Headline::WorksToo => t!("exercise-works-too"),
            Headline::NotThatOne => t!("exercise-not-that-one"),
            Headline::MoveOfTheGame => t!("exercise-move-of-the-game"),
            Headline::QuickerWay => t!("exercise-quicker-way"),
            Headline::NoMoveToFind => t!("exercise-no-move-to-find"),
            Headline::TimeIsUp => t!("exercise-time-is-up"),
            Headline::WhatIsThreatened => t!("exercise-what-is-threatened"),
            Headline::Safe(true) => t!("exercise-safe-indeed"),
            Headline::Safe(false) => t!("exercise-safe-after-all"),
            Headline::Unsafe(true) => t!("exercise-unsafe-indeed"),
            Headline::Unsafe(false) => t!("exercise-unsafe-after-all"),
            Headline::EndOfGame => t!("exercise-end-of-game"),
            Headline::BackInTheGame => t!("exercise-back-in-the-game"),
            Headline::OpponentBegins => t!("exercise-opponent-begins"),
            Headline::WhatHere => t!("exercise-what-here"),
            Headline::EndOfLine => t!("exercise-end-of-line"),
            Headline::BossIsThinking => t!("exercise-boss-is-thinking"),
            Headline::SolvingEnding => t!("exercise-solving-ending"),
            Headline::Won => t!("exercise-won"),
            Headline::Held => t!("exercise-held"),
            Headline::WinIsGone => t!("exercise-win-is-gone"),
            Headline::DrawIsGone => t!("exercise-draw-is-gone"),
            Headline::NotThisTime => t!("exercise-not-this-time"),
            Headline::BotGaveNoMove => t!("exercise-bot-gave-no-move"),
            Headline::RightIdea => t!("middlegame-right-idea"),
            Headline::Good => t!("course-good"),
            Headline::WellDone => t!("course-well-done"),
            Headline::TryAgain => t!("course-try-again"),
            Headline::NotAllowed => t!("course-not-allowed"),
        };
        plain.into()
    }
}

impl Say for Detail {
    fn say(&self) -> String {
        match self {
            Detail::Text(text) => text.clone(),
            Detail::FindBestMove(color) => t!("exercise-find-best-move", side = side(*color)),
            Detail::FindBetterMove { played, side: color } => {
                t!("exercise-find-better-move", played = played, side = side(*color))
            }
            Detail::FindStrongMove(color) => t!("exercise-find-strong-move", side = side(*color)),
            Detail::FindMovePlayed(color) => t!("exercise-find-move-played", side = side(*color)),
            Detail::Hint(hint) => hint.say(),
            Detail::Explanation(explanation) => explanation.say(),
            Detail::Purpose(explanation) => review::purpose(explanation),
            Detail::Remark(verdict) => review::remark(verdict),
            Detail::Objection(verdict) => review::objection(verdict),
            Detail::InTheGame { played, explanation } => {
                t!("exercise-in-the-game", played = played, explanation = explanation.say())
            }
            Detail::GameErred(verdict) => game_erred(verdict),
            Detail::BetterWas(better) => t!("exercise-better-was", better = better),
            Detail::FirstChoice(line) => t!("exercise-first-choice", line = line),
            Detail::MateIn(moves) => t!("exercise-mate-in", moves = *moves),
            Detail::KeepGoing => t!("exercise-keep-going").into(),
            Detail::LookForAnother => t!("exercise-look-for-another").into(),
            Detail::TryAgain => t!("exercise-try-again").into(),
            Detail::GameIsOver => t!("exercise-game-is-over").into(),
            Detail::NotThisLessonsMove => t!("exercise-not-this-lessons-move").into(),
            Detail::NameTheThreat(color) => t!("exercise-name-the-threat", side = side(*color)),
            Detail::LookAtReplies(color) => t!("exercise-look-at-replies", side = side(*color)),
            Detail::Refute(color) => t!("exercise-refute", side = side(*color)),
            Detail::WasBestMove(played) => t!("exercise-was-best-move", played = played),
            Detail::ChooseInTime(color) => t!("exercise-choose-in-time", side = side(*color)),
            Detail::ChooseInOpening(color) => t!("exercise-choose-in-opening", side = side(*color)),
            Detail::GuessTheMove(color) => t!("exercise-guess-the-move", side = side(*color)),
            Detail::HelpCostsPoints => t!("exercise-help-costs-points").into(),
            Detail::AsInTheGame(played) => t!("exercise-as-in-the-game", played = played),
            Detail::GameHad(played) => t!("exercise-game-had", played = played),
            Detail::GameHadBetter(played) => t!("exercise-game-had-better", played = played),
            Detail::GuessErred(guess) => t!("exercise-guess-erred", guess = guess),
            Detail::BringItHome(color) => t!("exercise-bring-it-home", side = side(*color)),
            Detail::BotResigns(bot) => t!("exercise-bot-resigns", name = bot.say(), who = bot.who()),
            Detail::SeeWhere => t!("exercise-see-where").into(),
            Detail::GetBackIn(moves) => t!("exercise-get-back-in", moves = *moves),
            Detail::ChancesAreLevel => t!("exercise-chances-are-level").into(),
            Detail::LostNoGround(moves) => t!("exercise-lost-no-ground", moves = *moves),
            Detail::LostGround => t!("exercise-lost-ground").into(),
            Detail::RepertoireHas(san) => t!("exercise-repertoire-has", san = san),
            Detail::LineHasAnotherMove => t!("exercise-line-has-another-move").into(),
            Detail::GiveMate => t!("exercise-give-mate").into(),
            Detail::WinAgainstBestDefence => t!("exercise-win-against-best-defence").into(),
            Detail::HoldFor(moves) => t!("exercise-hold-for", moves = *moves),
            Detail::Percent(percent) => t!("training-percent", percent = *percent),
            Detail::Ended(ending) => t!("course-sentence", text = ending.say()),
            Detail::RestIsBasicMate => t!("exercise-rest-is-basic-mate").into(),
            Detail::NothingToMateWith => t!("exercise-nothing-to-mate-with").into(),
            Detail::BossGotNowhere(moves) => t!("exercise-boss-got-nowhere", moves = *moves),
            Detail::BotGotNowhere(bot, moves) => {
                t!("exercise-bot-got-nowhere", name = bot.say(), who = bot.who(), moves = *moves)
            }
            Detail::LookingBack => t!("exercise-looking-back").into(),
            Detail::ThrewItAway { played, better } => t!("exercise-threw-it-away", played = played, better = better),
            Detail::NoSingleMove => t!("exercise-no-single-move").into(),
            Detail::StartAgain => t!("exercise-please-start-again").into(),
            Detail::FindIdea(idea) => middlegame::task(*idea),
            Detail::IdeaClue(idea) => middlegame::clue(*idea),
            Detail::IdeaShown(proof) => proof.say(),
            Detail::StrongerWithIdea => t!("middlegame-stronger-with-idea").into(),
            Detail::MasterPlayed(san) => t!("middlegame-master-played", san = san),
            Detail::Slip(slip) => slip.say(),
            Detail::MovePieceOn(square) => t!("course-move-piece-on", square = square.to_string()),
            Detail::FollowArrow(from, to) => t!("course-follow-arrow", from = from.to_string(), to = to.to_string()),
            Detail::CanBeDoneIn(moves) => t!("course-can-be-done-in", count = *moves),
            Detail::Checkmate => t!("course-checkmate").into(),
            Detail::Moral(id) => t!("course-moral", id = *id),
        }
    }
}
