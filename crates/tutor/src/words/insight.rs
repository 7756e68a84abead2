//! Words for what a player's games show.

use std::cmp::Ordering;

use super::{counted, move_number, side};
use crate::Phase;
use crate::insights::{Insight, Insights, Topic, Trend};

pub fn summary(insights: &Insights) -> String {
    let games = counted(insights.games, "game");
    let others = format!("players rated about {}", (insights.rating + 25) / 50 * 50);
    let fewest = Insights::FEWEST_GAMES;
    if insights.games < fewest {
        return format!("Too few games to tell a habit from chance: you have {games}, and it takes {fewest}.");
    }
    let basis = if insights.reviewed == insights.games {
        games
    } else {
        format!("{games}, {} of them reviewed", insights.reviewed)
    };
    match (insights.findings.is_empty(), insights.reviewed < fewest) {
        (true, true) => {
            format!("From {basis}. It takes {fewest} reviewed games to compare your moves with those of {others}.")
        }
        (true, false) => format!("From {basis}. Nothing sets you apart from {others}."),
        (false, _) => format!("From {basis}, compared with {others}."),
    }
}

pub fn title(insight: &Insight) -> String {
    let title = match insight.topic {
        Topic::HangingPieces => "You leave pieces to be taken",
        Topic::IgnoredThreats => "You overlook threats",
        Topic::Forks => "You allow forks",
        Topic::Pins => "You get caught in pins and skewers",
        Topic::Combinations => "You allow combinations",
        Topic::MissedTactics => "You miss chances to win material",
        Topic::MissedMates => "You miss mates",
        Topic::KingSafety => "Your king comes under attack",
        Topic::PositionalPlay => "Quiet positions slip away",
        Topic::Phase(phase) => return format!("You go wrong in the {}", phase.id()),
        Topic::ThrownWins => "You let won games go",
        Topic::LostPositions => "You seldom save a bad position",
        Topic::TimeTrouble => "You run short of time",
        Topic::HastyMoves => "You move too fast when it matters",
        Topic::Opening => match insight.opening {
            Some((family, color)) => {
                return format!("The {} goes badly as {}", family.trim_start_matches("The "), side(color));
            }
            None => "One opening goes badly",
        },
        Topic::RepeatedPosition => "One position keeps catching you out",
    };
    title.into()
}

pub fn evidence(insight: &Insight) -> String {
    let count = insight.count.round() as usize;
    let expected = insight.expected.round() as usize;
    let games = counted(insight.games, "game");
    let errors = counted(count, "serious error");
    let own = match insight.topic {
        Topic::ThrownWins => format!("You were winning in {games}, and did not win {count} of them"),
        Topic::LostPositions => format!("You were losing in {games}, and lost {count} of them"),
        Topic::TimeTrouble => format!("In {count} of {games} with a clock, you lost with ten seconds or less left"),
        Topic::HastyMoves => format!("In {games}, {errors} came within seconds, with plenty of time left"),
        Topic::Phase(phase) => format!("You made {errors} in {}", counted(insight.games, phase.id())),
        Topic::Opening => {
            let scored = insight.games as f64 - insight.count;
            let foretold = insight.games as f64 - insight.expected;
            return format!("You scored {scored} in {games}, where about {foretold:.0} was to be expected.");
        }
        Topic::RepeatedPosition => {
            let at = insight.examples.first().map(|example| move_number(&example.before)).unwrap_or_default();
            return format!("You went wrong in the same position, at move {}, in {games}.", at.trim_end_matches('.'));
        }
        _ => format!("This was behind {errors} in {games}"),
    };
    match expected {
        0 => format!("{own}. For others of your rating it would hardly happen."),
        _ => format!("{own}. For others of your rating it would be about {expected}."),
    }
}

pub fn cost(insight: &Insight) -> String {
    let points = match insight.points.round() as usize {
        0 => "under a point".into(),
        points => format!("about {}", counted(points, "point")),
    };
    if insight.is_finding { format!("Costs you {points} more than others") } else { format!("Costs you {points}") }
}

pub fn advice(topic: Topic) -> &'static str {
    match topic {
        Topic::HangingPieces => "Before you let go of a piece, ask what can take it, and what it was guarding.",
        Topic::IgnoredThreats => "After each of your opponent’s moves, ask what they would play if you passed.",
        Topic::Forks => "Keep your pieces defended, and look at every check your opponent has.",
        Topic::Pins => "Notice when your king or queen shares a line with another piece, and step off it early.",
        Topic::Combinations => "Before you move, follow your opponent’s checks and captures to their end.",
        Topic::MissedTactics => "On every move, look at your checks, captures and threats first.",
        Topic::MissedMates => "When their king has few squares, try every check.",
        Topic::KingSafety => "Castle early, leave the pawns in front of your king, and count the attackers.",
        Topic::PositionalPlay => "When nothing is forced, find your worst piece and improve it.",
        Topic::Phase(Phase::Opening) => "Bring every piece out once and castle, before you start anything.",
        Topic::Phase(Phase::Middlegame) => "Choose between two or three moves, and find the best answer to each.",
        Topic::Phase(Phase::Endgame) => "Bring your king forward, and learn the basic endings by heart.",
        Topic::ThrownWins => "When you are ahead, stop their threats first and trade pieces.",
        Topic::LostPositions => "When you are behind, keep pieces on and make threats.",
        Topic::TimeTrouble => "Play the opening and forced moves quickly, and keep a third of your time for the end.",
        Topic::HastyMoves => "When anything can be captured or checked, take ten seconds before you move.",
        Topic::Opening => "Go through these games from where the book ends, and settle on one plan.",
        Topic::RepeatedPosition => "Learn the right move here, as you will meet it again.",
    }
}

pub fn trend(trend: &Trend) -> String {
    let rates =
        format!("{:.1} a game in your latest {}, and {:.1} before", trend.lately, trend.latest_games, trend.earlier);
    match trend.direction {
        Ordering::Less => format!("It has become rarer: {rates}."),
        Ordering::Equal => format!("No clear change yet: {rates}."),
        Ordering::Greater => format!("It has become more common: {rates}."),
    }
}
