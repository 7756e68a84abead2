//! Words for why a move was bad, and for what the better one does.

use outpost_protocol::Score;
use outpost_rules::Role;

use super::{capitalised, difference, name, quoted, side, tactic};
use crate::Tactic;
use crate::explanation::{Comparison, Concession, Danger, Draw, Purpose, Reason, Shown};
use crate::geometry::Placed;
use crate::tactic::Prize;

/// The objection to the move, if there is one that keeps the better move secret, and the whole explanation.
pub fn say(comparison: &Comparison, reason: &Reason, purpose: Option<&Purpose>) -> (Option<String>, String) {
    let before = comparison.before;
    let opponent = side(!comparison.mover());
    let better = quoted(before, &[comparison.better.mv]);
    let advice = match purpose {
        Some(purpose) => format!("Better was {better}, which {}.", does(purpose)),
        None => format!("Better was {better}."),
    };
    let objection = match reason {
        Reason::Draws { draw, plies: 1 } => format!("This draws {}.", how(*draw)),
        Reason::Draws { draw, plies } => {
            let line = quoted(comparison.played.after(), &comparison.played.line.moves()[1..*plies]);
            format!("This lets {opponent} draw {}: {line}.", how(*draw))
        }
        Reason::SpoilsEnding => spoiled_ending(comparison).into(),
        Reason::Allows { tactic, concession } => allows(comparison, tactic, *concession),
        Reason::IgnoresCapture(capture) => {
            let after = comparison.played.after();
            let victim = name(Placed::on(after.board(), capture.to()));
            format!("{opponent} was threatening {}, and this does not stop it: {victim} is lost.", after.san(*capture))
        }
        Reason::AllowsCapture(ply) => {
            let line = &comparison.played.line;
            let victim = name(Placed::taken_by(&line.positions()[*ply], line.moves()[*ply]));
            let moves = quoted(comparison.played.after(), &line.moves()[1..=*ply]);
            format!("This lets {opponent} take {victim} with {moves}.")
        }
        Reason::MissesCapture => {
            let victim = name(Placed::taken_by(before, comparison.better.mv));
            return (None, format!("This misses the chance to take {victim} with {better}."));
        }
        Reason::Positional(found) if found.shown == Shown::ByPlayed => difference::conceded(comparison, found),
        Reason::Positional(found) => return (None, difference::missed(comparison, found)),
        Reason::MissesDraw { draw, plies } => {
            let line = quoted(before, &comparison.better.line.moves()[..*plies]);
            return (None, format!("This misses a draw {}: {line}.", how(*draw)));
        }
        Reason::Misses(missed) => {
            // The move played wins some of the same, as when both take back.
            let takes_the_same = missed.victim() == Some(comparison.played.mv.to());
            let owed = comparison.lost.filter(|_| !takes_the_same).map_or(0, |lost| lost.role.points());
            let wins_less = missed.gain() > Some(0) && comparison.played.pawns_won() > owed;
            let payoff = if wins_less { "win more material" } else { missed.payoff() };
            return (None, format!("This misses the chance to {}.", tactic::phrase(missed, payoff)));
        }
        Reason::DoesNotTakeBack => {
            let taker = name(Placed::on(before.board(), comparison.better.mv.to()));
            return (None, format!("This does not take back. Better was {better}, which captures {taker}."));
        }
        Reason::Unknown => {
            let could = comparison.chance(&comparison.better);
            let does = comparison.chance(&comparison.played);
            let mover = side(comparison.mover());
            return (None, format!("{mover}’s winning chance falls from {could:.0}% to {does:.0}%. {advice}"));
        }
    };
    let text = format!("{objection} {advice}");
    (Some(objection), text)
}

fn how(draw: Draw) -> &'static str {
    match draw {
        Draw::Stalemate => "by stalemate",
        Draw::Repetition => "by repetition",
        Draw::PerpetualCheck => "by perpetual check",
        Draw::FiftyMoves => "by the fifty-move rule",
        Draw::InsufficientMaterial => "with too little left to mate",
    }
}

fn spoiled_ending(comparison: &Comparison) -> &'static str {
    match (comparison.better.score, comparison.played.score) {
        (Score::Mate(_), Score::Mate(_)) => "This turns a won ending into a lost one.",
        (Score::Mate(_), Score::Centipawns(_)) => "This turns a won ending into a draw.",
        (Score::Centipawns(_), _) => "This turns a drawn ending into a lost one.",
    }
}

fn allows(comparison: &Comparison, allowed: &Tactic, concession: Option<Concession>) -> String {
    let opponent = side(!comparison.mover());
    let phrase = allowed.phrase();
    let after = comparison.played.after();
    let given_up = match concession {
        None => return format!("This lets {opponent} {phrase}."),
        Some(Concession::Threat) => {
            format!("{opponent} was threatening {}, and this does not stop it", after.san(allowed.line()[0]))
        }
        Some(Concession::UnsafeSquare { piece, danger }) => {
            let role = piece.role.name();
            let square = piece.square;
            match danger {
                Danger::Undefended => {
                    format!("This puts the {role} on {square}, where it is attacked and not defended")
                }
                Danger::LesserAttacker(attacker) => {
                    format!("This puts the {role} on {square}, where {} attacks it", name(attacker))
                }
                Danger::Outnumbered => format!("This puts the {role} on {square}, where it has too few defenders"),
            }
        }
        Some(Concession::LosingCapture(victim)) => format!("{} is defended", capitalised(&name(victim))),
        Some(Concession::BadExchange(square)) => format!("The exchange on {square} turns out badly"),
        Some(Concession::LeavesGuard { guard, of }) => {
            let ward = after.board().role_at(of).map_or(of.to_string(), |_| name(Placed::on(after.board(), of)));
            format!("The {} was guarding {ward}", guard.name())
        }
        Some(Concession::BlocksGuard { guard, of }) => format!("This cuts {} off from {of}", name(guard)),
        Some(Concession::OpensLine(piece)) => format!("This opens a line for {}", name(piece)),
        Some(Concession::LeavesAttacked(piece)) => format!("This leaves {} open to capture", name(piece)),
        Some(Concession::EntersPin) => "This walks into a pin".into(),
        Some(Concession::BlocksRetreat(piece)) => format!("This blocks the retreat of {}", name(piece)),
    };
    // A single capture needs no second description.
    let is_plain_capture = allowed.line().len() == 1 && allowed.gain().is_some();
    if is_plain_capture {
        return format!("{given_up}. Now {opponent} can {} with {}.", allowed.payoff(), quoted(after, allowed.line()));
    }
    format!("{given_up}. Now {opponent} can {phrase}.")
}

/// Follows “which”.
pub fn does(purpose: &Purpose) -> String {
    match purpose {
        Purpose::Wins(Prize::Mate(moves)) => format!("mates in {moves}"),
        Purpose::Wins(Prize::Promotion) => "promotes a pawn".into(),
        Purpose::Wins(Prize::Material) => "wins material".into(),
        Purpose::Wins(Prize::Attack) => "attacks the king".into(),
        Purpose::Wins(Prize::UpperHand) => "gets the upper hand".into(),
        Purpose::Wins(Prize::Pieces { won, given }) => format!("wins {}", tactic::exchange(won, given)),
        Purpose::Draws(draw) => format!("draws {}", how(*draw)),
        Purpose::TakesBack => "takes back".into(),
        Purpose::TakesAttacker(piece) => format!("takes {} first", name(*piece)),
        Purpose::Rescues(role) => format!("takes the {} out of danger", role.name()),
        Purpose::Guards(square) => format!("guards {square}"),
        Purpose::KeepsGuard(square) => format!("keeps {square} guarded"),
        Purpose::Blocks(piece) => format!("blocks {}", name(*piece)),
        Purpose::Castles => "gets the king castled".into(),
        Purpose::Trades(Role::Pawn) => "trades pawns".into(),
        Purpose::Trades(role) => format!("offers a trade of {}s", role.name()),
        Purpose::Takes(piece) => format!("takes {}", name(*piece)),
        Purpose::ThreatensMate(square) => format!("threatens mate on {square}"),
        Purpose::Attacks(piece) => format!("attacks {}", name(*piece)),
        Purpose::Develops(role) => format!("develops the {}", role.name()),
        Purpose::PushesPassedPawn => "advances the passed pawn".into(),
        Purpose::TakesOpenFile(square) => format!("puts the rook on the open {}-file", square.file_letter()),
        Purpose::CentralisesKing => "brings the king towards the centre".into(),
    }
}
