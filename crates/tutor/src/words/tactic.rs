//! Words for what a line wins, and how.

use outpost_rules::Role;

use super::{QUOTED_PLIES, counted, list, name, quoted};
use crate::Tactic;
use crate::geometry::Placed;
use crate::tactic::{Pattern, Prize};

/// Follows “can”.
pub fn payoff(prize: &Prize) -> String {
    match prize {
        Prize::Mate(moves) => format!("mate in {moves}"),
        Prize::Promotion => "promote a pawn".into(),
        Prize::Pieces { won, given } => format!("win {}", exchange(won, given)),
        Prize::Material => "win material".into(),
        Prize::Attack => "attack the king".into(),
        Prize::UpperHand => "get the upper hand".into(),
    }
}

/// “a rook for a knight”.
pub fn exchange(won: &[Role], given: &[Role]) -> String {
    if given.is_empty() { pieces(won) } else { format!("{} for {}", pieces(won), pieces(given)) }
}

/// “a rook and two pawns”.
fn pieces(roles: &[Role]) -> String {
    let kind = |role: Role| match roles.iter().filter(|&&other| other == role).count() {
        0 => None,
        1 => Some(format!("{} {}", if role == Role::Queen { "the" } else { "a" }, role.name())),
        2 => Some(format!("two {}s", role.name())),
        many => Some(counted(many, role.name())),
    };
    list(&Role::ALL.into_iter().rev().filter_map(kind).collect::<Vec<_>>())
}

/// The payoff, how it comes about, and the line.
pub fn phrase(tactic: &Tactic, payoff: &str) -> String {
    let line = quoted(tactic.proof.start(), tactic.line());
    let mut how = String::new();
    let mut last_ply = None;
    for (ply, pattern) in tactic.named_patterns() {
        if *pattern == Pattern::Promotes && tactic.prize == Prize::Promotion {
            continue;
        }
        let san = tactic.proof.positions()[*ply].san(tactic.line()[*ply]);
        let clause = clause(pattern);
        how += &match last_ply.replace(ply) {
            None if *ply > QUOTED_PLIES => format!(": after a run of checks, {san} {clause}"),
            None if *ply > 0 => {
                format!(": after {}, {san} {clause}", quoted(tactic.proof.start(), &tactic.line()[..*ply]))
            }
            None => format!(": {san} {clause}"),
            Some(last) if last == ply => format!(" and {clause}"),
            Some(_) => format!(", then {san} {clause}"),
        };
    }
    let starts_later = tactic.named_patterns().first().is_some_and(|(ply, _)| (1..=QUOTED_PLIES).contains(ply));
    if how.is_empty() {
        format!("{payoff} with {line}")
    } else if tactic.line().len() == 1 || starts_later {
        format!("{payoff}{how}")
    } else {
        format!("{payoff}{how} ({line})")
    }
}

fn names(pieces: &[Placed]) -> String {
    list(&pieces.iter().map(|&piece| name(piece)).collect::<Vec<_>>())
}

/// Follows the move's name.
fn clause(pattern: &Pattern) -> String {
    use Pattern::*;
    match *pattern {
        TakesUndefended(piece) => format!("takes the undefended {} on {}", piece.role.name(), piece.square),
        Forks(ref targets) => format!("forks {}", names(targets)),
        Skewers { front, back } => format!("skewers {} to {}", name(front), name(back)),
        DiscoversCheck(slider) => format!("gives a discovered check from {}", name(slider)),
        DiscoversAttack { slider, target } => {
            format!("makes a discovered attack by {} on {}", name(slider), name(target))
        }
        ClearsLine { slider, target } => format!("sets up a discovered attack by {} on {}", name(slider), name(target)),
        Pins { front, back } => format!("pins {} to {}", name(front), name(back)),
        AttacksPinned { front, back } => format!("attacks {}, which is pinned to {}", name(front), name(back)),
        CannotBeTaken { front, back } => format!("is safe, as {} is pinned to {}", name(front), name(back)),
        CannotBeBlocked(front) => format!("cannot be blocked by {}, which is pinned", name(front)),
        Traps(piece) => format!("traps {}", name(piece)),
        Deflects { guard, from } => format!("draws {} away from guarding {from}", name(guard)),
        Attracts { piece, to } => format!("lures the {} to {to}", piece.role.name()),
        RemovesGuard { guard, of } => format!("removes the {} that guards {of}", guard.role.name()),
        ComesBetween(square) => format!("comes first, before taking back on {square}"),
        MatesOnBackRank => "mates on the back rank".into(),
        Promotes => "promotes".into(),
        ThreatensBoth { ref targets, mate: None } => format!("attacks both {}", names(targets)),
        ThreatensBoth { ref targets, mate: Some(square) } => {
            format!("threatens mate on {square} and attacks {}", names(targets))
        }
        ThreatensMate(square) => format!("threatens mate on {square}"),
        ChasesGuard { guard, of } => format!("drives {} away from guarding {of}", name(guard)),
        Overloads { guard, of } => format!("overworks {}, which cannot take back and still guard {of}", name(guard)),
        CostsPiece(square) => format!("brings the pawn to {square}, and stopping it costs material"),
        KeepsChecking => "begins a run of checks".into(),
        GainsTime { attacked, victim } if attacked.role == Role::King => {
            format!("gives check, which gains the time to take {}", name(victim))
        }
        GainsTime { attacked, victim } => {
            format!("attacks {}, which gains the time to take {}", name(attacked), name(victim))
        }
        Extorts(piece) => format!("attacks {}, and meeting that costs material", name(piece)),
        Threatens(piece) => format!("threatens to win {}", name(piece)),
        OpensLine { slider, target } => format!("opens the way from {} to {}", name(slider), name(target)),
        Attacks(piece) => format!("attacks {}, which cannot be held", name(piece)),
    }
}
