//! What a coach says during a game. Each remark comes with the moves or squares that show it.

use outpost_protocol::Line;
use outpost_rules::{Move, Position, Role, Square};

use crate::material::threats;
use crate::tactic::Prize;
use crate::{Motif, Tactic, words};

/// Nobody calculates a mate of this many moves, so to announce one is no hint.
const DISTANT_MATE: usize = 6;

/// The captures with which the opponent would win material if it were their move, the most valuable victim first.
/// In check there are none, since the check comes first.
pub fn hanging(position: &Position) -> Vec<Move> {
    let mut captures = threats(position);
    let worth = |mv: Move| position.board().role_at(mv.to()).map_or(0, Role::points);
    captures.sort_by_key(|&mv| (-worth(mv), mv.to().index(), position.mover(mv).role));
    captures.dedup_by_key(|mv| mv.to());
    captures
}

/// Says which of the mover's pieces can be won, given [`hanging`]'s captures.
pub fn hanging_sentence(position: &Position, captures: &[Move]) -> Option<String> {
    let own = |square: Square| words::piece_on(position, square).replacen("the", "your", 1);
    match captures {
        [] => None,
        [only] => Some(format!("{} can be won by {}.", own(only.to()), words::piece_on(position, only.from()))),
        _ => Some(format!("{} can be won.", words::list(&captures.iter().map(|mv| own(mv.to())).collect::<Vec<_>>()))),
    }
    .map(|sentence| words::capitalised(&sentence))
}

/// The opponent's threat, from the engine's line in the position after a pass. Slow or small gains are let go.
pub fn threat(passed: &Position, line: &Line) -> Option<(String, Tactic)> {
    let tactic = Tactic::find(passed, &line.moves, None)?;
    let is_sharp = tactic.line().len() <= 5 && tactic.gain().is_none_or(|gain| gain >= 2);
    is_sharp.then(|| (format!("{} threatens to {}.", words::side(passed.turn()), tactic.phrase()), tactic))
}

/// Three hints towards a line's first move: the idea, the piece, the move. `None` if it is not legal.
pub fn hints(position: &Position, line: &[Move], just_lost: Option<Role>) -> Option<[String; 3]> {
    let mv = *line.first().filter(|&&mv| position.is_legal(mv))?;
    let tactic = Tactic::find(position, line, just_lost);
    let idea = match tactic.as_ref().filter(|tactic| !matches!(tactic.prize, Prize::Mate(DISTANT_MATE..))) {
        Some(tactic) => match tactic.motifs().next() {
            Some(Motif::TrappedPiece) => format!("You can {}. Look for a piece to trap.", tactic.payoff()),
            Some(Motif::RemovingTheDefender) => format!("You can {}. Look for a defender to take.", tactic.payoff()),
            Some(Motif::Promotion) => format!("You can {}. Look at your pawns.", tactic.payoff()),
            Some(motif @ (Motif::Attraction | Motif::InBetweenMove)) => {
                format!("You can {}. Look for an {}.", tactic.payoff(), motif.name())
            }
            Some(motif) => format!("You can {}. Look for a {}.", tactic.payoff(), motif.name()),
            None => format!("You can {}.", tactic.payoff()),
        },
        None => quiet_idea(position, mv).into(),
    };
    let answer = match tactic {
        Some(tactic) => format!("You can {}.", tactic.phrase()),
        None => format!("Play {}.", position.san(mv)),
    };
    Some([idea, format!("Move {}.", words::piece_on(position, mv.from())), answer])
}

fn quiet_idea(position: &Position, mv: Move) -> &'static str {
    let mover = position.mover(mv);
    match mover.role {
        _ if position.in_check() => "Find the best way out of check.",
        _ if position.victim(mv).is_some() => "Look at your captures.",
        _ if hanging(position).iter().any(|capture| capture.to() == mv.from()) => {
            "One of your pieces needs to move to safety."
        }
        _ if position.after(mv).in_check() => "Look at your checks.",
        _ if mv.is_castle() => "Put your king somewhere safer.",
        Role::Knight | Role::Bishop if mv.from().rank() == mover.color.back_rank() => "Bring another piece into play.",
        Role::Pawn => "A pawn move improves your position.",
        Role::King => "Your king has a better square.",
        _ => "One of your pieces has a better square.",
    }
}
