use outpost_protocol::{Score, WhiteScore};
use outpost_rules::{Move, Position};

use crate::chance::bounded_centipawns;
use crate::explanation::explain;
use crate::{Explanation, Finding, Grade, Opening, Scale};

/// The judgement of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    pub before: Position,
    pub played: Move,
    pub best: Move,
    pub grade: Grade,
    /// In points of winning chance.
    pub loss: f64,
    pub centipawn_loss: u32,
    /// The score after the move; `None` if it mates.
    pub score: Option<WhiteScore>,
    /// White's winning chance after the move.
    pub white_chance: f64,
    pub explanation: Option<Explanation>,
}

impl Verdict {
    /// Judges on the current scale. `None` if the move or the finding does not belong to this position.
    pub fn new(before: &Position, played: Move, finding: &Finding) -> Option<Verdict> {
        Verdict::on_scale(before, played, finding, Scale::CURRENT)
    }

    pub(crate) fn on_scale(before: &Position, played: Move, finding: &Finding, scale: Scale) -> Option<Verdict> {
        let best = *finding.best.moves.first().filter(|&&best| before.is_legal(best) && before.is_legal(played))?;
        let (could, does) = (finding.best.score, finding.played_score());
        let mates = finding.reply.score == Score::Mate(0);
        let is_best = played == best || mates;
        let by_score = if is_best { Grade::Best } else { Grade::of_scores(could, does, scale) };
        let grade = match by_score {
            _ if before.count_moves() == 1 => Grade::Forced,
            // A name does not excuse a real mistake.
            _ if by_score < Grade::Mistake && !mates && Opening::is_book(&before.after(played)) => Grade::Book,
            _ => by_score,
        };
        let (chance, could) = (scale.winning_chance(does), if is_best { does } else { could.max(does) });
        Some(Verdict {
            before: *before,
            played,
            best: if is_best { played } else { best },
            grade,
            loss: scale.winning_chance(could) - chance,
            centipawn_loss: bounded_centipawns(could).abs_diff(bounded_centipawns(does)),
            score: (!mates).then(|| finding.reply.score.for_white(!before.turn())),
            white_chance: before.turn().pick(chance, 100.0 - chance),
            explanation: if grade >= Grade::Good { explain(before, played, finding, grade, scale) } else { None },
        })
    }
}
