use outpost_protocol::Score;
use outpost_rules::{Move, Position, Role};

use crate::chance::bounded_centipawns;
use crate::{Finding, Grade, Motif, Scale, Tactic, words};

/// How much of the better line is shown when it proves nothing in particular.
const SHOWN_PLIES: usize = 6;

/// Why a move was bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    Motif(Motif),
    AllowedMate,
    MissedMate,
    Material,
    /// No line shows a mate or material.
    Position,
}

impl Cause {
    pub fn all() -> impl Iterator<Item = Cause> {
        let others = [Cause::AllowedMate, Cause::MissedMate, Cause::Material, Cause::Position];
        Motif::ALL.into_iter().map(Cause::Motif).chain(others)
    }

    pub fn id(self) -> &'static str {
        self.id_and_name().0
    }

    pub fn name(self) -> &'static str {
        self.id_and_name().1
    }

    fn id_and_name(self) -> (&'static str, &'static str) {
        match self {
            Cause::Motif(motif) => (motif.id(), motif.name()),
            Cause::AllowedMate => ("allowedMate", "allowed mate"),
            Cause::MissedMate => ("missedMate", "missed mate"),
            Cause::Material => ("material", "lost material"),
            Cause::Position => ("position", "worse position"),
        }
    }

    fn of(tactic: &Tactic, if_mate: Cause) -> Cause {
        tactic.gain().map_or(if_mate, |_| tactic.motifs().next().map_or(Cause::Material, Cause::Motif))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    pub cause: Cause,
    pub text: String,
    /// The proof, from the position before the move. It starts with the move played or with the better one.
    pub line: Vec<Move>,
}

/// What each side wins after a first move.
struct Sequel {
    for_mover: Option<Tactic>,
    for_opponent: Option<Tactic>,
}

impl Sequel {
    fn of(before: &Position, line: &[Move], just_lost: Option<Role>) -> Sequel {
        let reply = |(&first, rest)| Tactic::find(&before.after(first), rest, before.victim(first));
        Sequel { for_mover: Tactic::find(before, line, just_lost), for_opponent: line.split_first().and_then(reply) }
    }
}

fn material(tactic: &Option<Tactic>) -> i32 {
    tactic.as_ref().and_then(Tactic::gain).unwrap_or(0)
}

fn mate(tactic: &Option<Tactic>) -> Option<&Tactic> {
    tactic.as_ref().filter(|tactic| tactic.gain().is_none())
}

/// Explains an error, or a loss of material that no longer changes the result. The finding's best move is legal.
pub(crate) fn explain(
    before: &Position,
    played: Move,
    finding: &Finding,
    grade: Grade,
    scale: Scale,
) -> Option<Explanation> {
    let (could, does, best_line) = (finding.best.score, finding.played_score(), &finding.best.moves[..]);
    let played_line = [&[played][..], &finding.reply.moves].concat();
    let (better, actual) = (Sequel::of(before, best_line, None), Sequel::of(before, &played_line, None));
    let better_move = words::line(before, &best_line[..1]);
    let allowing = |tactic: &Tactic| Explanation {
        cause: Cause::of(tactic, Cause::AllowedMate),
        text: format!("This lets {} {}. Better was {better_move}.", words::side(!before.turn()), tactic.phrase()),
        line: [&[played], tactic.line()].concat(),
    };
    let missing = |tactic: &Tactic| Explanation {
        cause: Cause::of(tactic, Cause::MissedMate),
        text: match (tactic.gain(), material(&actual.for_mover)) {
            // The move played wins some of the same, as when both take back.
            (Some(_), 1..) => format!(
                "This misses the chance to {}.",
                tactic.phrase().replacen(tactic.payoff(), "win more material", 1)
            ),
            _ => format!("This misses the chance to {}.", tactic.phrase()),
        },
        line: tactic.line().to_vec(),
    };

    // Only what the other move would not also have lost, or won, is this move's doing.
    let allowed = material(&actual.for_opponent) - material(&better.for_opponent);
    let missed = material(&better.for_mover) - material(&actual.for_mover);
    if !grade.is_error() {
        let is_decided = (scale.winning_chance(could) - 50.0).abs() > 35.0 && !matches!(does, Score::Mate(1..));
        return actual.for_opponent.as_ref().filter(|_| allowed >= 3 && is_decided).map(allowing);
    }
    // A pawn does not explain the loss of a game.
    let drop = (bounded_centipawns(could) - bounded_centipawns(does)).min(600);
    let accounts_for_it = |pawns: i32| pawns > 0 && 250 * pawns + 100 >= drop;
    let proven = mate(&actual.for_opponent)
        .map(allowing)
        .or_else(|| mate(&better.for_mover).map(missing))
        .or_else(|| {
            actual.for_opponent.as_ref().filter(|_| accounts_for_it(allowed) && allowed >= missed).map(allowing)
        })
        .or_else(|| better.for_mover.as_ref().filter(|_| accounts_for_it(missed)).map(missing));
    Some(proven.unwrap_or_else(|| Explanation {
        cause: Cause::Position,
        text: format!(
            "{}'s winning chance falls from {:.0}% to {:.0}%. Better was {better_move}.",
            words::side(before.turn()),
            scale.winning_chance(could),
            scale.winning_chance(does)
        ),
        line: best_line.iter().take(SHOWN_PLIES).copied().collect(),
    }))
}
