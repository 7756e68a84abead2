//! Words for a positional difference.

use outpost_rules::{Move, Role};

use super::{list, name, quoted, side};
use crate::explanation::{Change, Comparison, Continuation, Difference, Feature};
use crate::geometry::Placed;

/// For a change that the move played brings about.
pub fn conceded(comparison: &Comparison, difference: &Difference) -> String {
    let sequel = &comparison.played.line.moves()[1..difference.plies];
    let state = state(comparison, &comparison.played, difference);
    match difference.change {
        Change::LosesTime => format!("This loses time: after {}, {state}.", quoted(comparison.played.after(), sequel)),
        Change::Initiative(_) => format!("This lets {} gain time: {state}.", side(!comparison.mover())),
        Change::PawnBreak => {
            format!("This allows the break {}, against {state}.", quoted(comparison.played.after(), sequel))
        }
        Change::HelpfulExchange => format!(
            "This exchange helps {}: after {}, {state}.",
            side(!comparison.mover()),
            quoted(comparison.played.after(), sequel)
        ),
        Change::Exchanges { .. } => format!("Trading {state} suits {}.", side(!comparison.mover())),
        _ if sequel.is_empty() => format!("After this, {state}."),
        _ => format!("This allows {}, and then {state}.", quoted(comparison.played.after(), sequel)),
    }
}

/// For a change that the better move would have brought about.
pub fn missed(comparison: &Comparison, difference: &Difference) -> String {
    let line = quoted(comparison.before, &comparison.better.line.moves()[..difference.plies]);
    let state = state(comparison, &comparison.better, difference);
    match difference.change {
        Change::Initiative(_) => format!("This misses a chance to gain time: {state}."),
        Change::PawnBreak => format!("This misses the break {line}, against {state}."),
        _ => format!("Better was {line}, and then {state}."),
    }
}

/// How things stand in the line that shows the change.
fn state(comparison: &Comparison, shown: &Continuation, difference: &Difference) -> String {
    let mover = comparison.mover();
    let named: Vec<_> = difference.men.iter().map(|man| format!("{} on {}", man.role.name(), man.square)).collect();
    let men = list(&named);
    let squares = list(&difference.men.iter().map(|man| man.square.to_string()).collect::<Vec<_>>());
    let by_number = |one: &'static str, several: &'static str| if named.len() > 1 { several } else { one };
    match difference.change {
        Change::Gains(color, feature) => {
            let who = side(color);
            match feature {
                Feature::Attack => format!("{who}’s {men} are aimed at the king"),
                Feature::KingCover | Feature::Castling => format!("{who}’s king has found shelter on {squares}"),
                Feature::PassedPawn => format!("{who} has {} on {squares}", by_number("a passed pawn", "passed pawns")),
                Feature::OpenFile => format!("{who}’s {men} {} an open file", by_number("has", "each have")),
                Feature::SeventhRank => format!("{who}’s {men} {} reached the seventh rank", by_number("has", "have")),
                Feature::Outpost => format!("{who} has a knight on {squares} that no pawn can drive away"),
                Feature::Activity => format!("{who}’s pieces are more active, above all the {men}"),
                Feature::Development => format!("{who} has more pieces in play"),
                Feature::Centre => format!("{who} holds the centre with the {men}"),
                Feature::Space => format!("{who} has gained space with the {men}"),
                Feature::WeakPawns | Feature::BishopPair => format!("{who} stands better"),
                Feature::ActiveKing => format!("{who}’s king is more active, on {squares}"),
            }
        }
        Change::Loses(color, feature) => {
            let who = side(color);
            match feature {
                Feature::KingCover => format!("{who}’s king on {squares} has lost pawn cover"),
                Feature::Castling => format!("{who}’s king is left on {squares} and cannot castle"),
                Feature::WeakPawns => format!("{who} has {} on {squares}", by_number("a weak pawn", "weak pawns")),
                Feature::OpenFile => format!("{who} has lost hold of the open file"),
                Feature::Attack | Feature::PassedPawn | Feature::SeventhRank | Feature::Outpost | Feature::Space => {
                    format!("{who} stands worse")
                }
                Feature::Activity => format!("{who}’s pieces have less scope, above all the {men}"),
                Feature::Development => format!("{who}’s {men} {} back where it began", by_number("is", "are each")),
                Feature::Centre => format!("{who} has lost ground in the centre"),
                Feature::BishopPair => format!("{who} has given up the bishop pair"),
                Feature::ActiveKing => format!("{who}’s king is further from the centre, on {squares}"),
            }
        }
        Change::LosesTime => format!("the {men} has to move once more"),
        Change::Initiative(ref threats) => {
            let threat = |&(ply, mv, target): &(usize, Move, Placed)| {
                let numbered = quoted(&shown.line.positions()[ply], &[mv]);
                if target.role == Role::King {
                    format!("{numbered} gives check")
                } else {
                    format!("{numbered} attacks {}", name(target))
                }
            };
            let reply = |ply: usize| shown.line.positions()[ply - 1].san(shown.line.moves()[ply - 1]);
            match &threats[..] {
                [first, second] => format!("{}, and after {}, {}", threat(first), reply(second.0), threat(second)),
                _ => threats.iter().map(threat).collect(),
            }
        }
        Change::HuntsKing(hunter) => format!("{} keeps up an attack on the king, with check after check", side(hunter)),
        Change::GivesTwoPiecesForRook => format!("{} has given two pieces for a rook", side(mover)),
        Change::PawnBreak => format!("the {men}"),
        Change::HelpfulExchange => format!("the {men} has more scope"),
        Change::Exchanges { given, taken } if given == taken => format!("{}s", given.name()),
        Change::Exchanges { given, taken } => format!("the {} for the {}", given.name(), taken.name()),
        Change::TradesQueens(ahead) => {
            format!("the queens are off, which suits {}, who is ahead in material", side(ahead))
        }
        Change::EntersEnding(role) => format!("the {}s are off, in {}", role.name(), ending(comparison, shown)),
        Change::EntersPawnEnding => format!("only pawns are left, in {}", ending(comparison, shown)),
        Change::TakesOpposition(color) => format!("{} has the opposition", side(color)),
    }
}

fn ending(comparison: &Comparison, shown: &Continuation) -> String {
    let mover = comparison.mover();
    match comparison.chance(shown) {
        60.0.. => format!("an ending that favours {}", side(mover)),
        ..40.0 => format!("an ending that favours {}", side(!mover)),
        _ => "an ending that is about level".into(),
    }
}
