//! The material that a line wins and keeps.

use outpost_rules::{History, Move, Position, Role};

use crate::words;

/// A longer line proves nothing to a person.
const LONGEST_PROOF: usize = 9;

fn takings(position: &Position, mv: Move) -> i32 {
    position.victim(mv).map_or(0, Role::points) + mv.promotion().map_or(0, |role| role.points() - 1)
}

/// What the side to move gets by capturing the piece that has just moved.
fn recapture(position: &Position, last: Move) -> i32 {
    let moves = position.legal_moves();
    let gain = |&mv: &Move| (1..=takings(position, mv)).rev().find(|&pawns| position.exchange_gains(mv, 100 * pawns));
    moves.iter().filter(|mv| mv.to() == last.to()).filter_map(gain).max().unwrap_or(0)
}

/// The shortest start of the line that shows most of what the first mover wins for good, in plies and pawns.
pub fn lasting(line: &History, just_lost: Option<Role>) -> Option<(usize, i32)> {
    let mut balance = vec![-just_lost.map_or(0, Role::points)];
    for (ply, (position, mv)) in line.steps().enumerate() {
        balance.push(balance[ply] + if ply % 2 == 0 { takings(position, mv) } else { -takings(position, mv) });
    }
    let length = line.moves().len();
    // The line may stop in the middle of an exchange.
    let pending = recapture(line.position(), *line.moves().last()?);
    balance.push(balance[length] + if length.is_multiple_of(2) { pending } else { -pending });

    let kept = |plies: usize| {
        // The opponent's later captures count only if they go unanswered.
        let later = (plies + 3..=length.min(plies + 5)).step_by(2).map(|at| balance[at].max(balance[at + 1]));
        later.fold(balance[plies + 1], i32::min)
    };
    let ends = || (1..=length.min(LONGEST_PROOF)).step_by(2);
    let most = ends().map(kept).max().filter(|&most| most > 0)?;
    // What is later handed back must not be claimed.
    let plies = ends().find(|&plies| 3 * kept(plies) >= 2 * most && balance[plies + 1] - kept(plies) <= 1)?;
    let is_answered = plies < length && balance[plies + 1] < balance[plies];
    Some((plies + usize::from(is_answered), kept(plies)))
}

/// “win a rook for a knight”.
pub fn describe(proof: &History, just_lost: Option<Role>) -> String {
    let (mut won, mut lost, mut promotes) = (Vec::new(), Vec::from_iter(just_lost), false);
    for (ply, (position, mv)) in proof.steps().enumerate() {
        if ply % 2 == 0 { &mut won } else { &mut lost }.extend(position.victim(mv));
        promotes |= ply % 2 == 0 && mv.promotion().is_some();
    }
    let recapturable =
        proof.moves().len() % 2 == 1 && proof.moves().last().is_some_and(|&mv| recapture(proof.position(), mv) > 0);
    won.retain(|role| {
        let traded = lost.iter().position(|other| other.points() == role.points());
        traded.map(|at| lost.remove(at)).is_none()
    });
    match (won.len(), lost.len()) {
        _ if promotes => "promote a pawn".into(),
        _ if recapturable => "win material".into(),
        (1..=3, 0) => format!("win {}", words::pieces(&won)),
        (1..=2, 1..=2) => format!("win {} for {}", words::pieces(&won), words::pieces(&lost)),
        _ => "win material".into(),
    }
}
