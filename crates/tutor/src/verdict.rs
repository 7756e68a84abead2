use outpost_protocol::{Score, WhiteScore};
use outpost_rules::{History, Move, Position};

use crate::chance::bounded_centipawns;
use crate::comparison::{Comparison, Context};
use crate::explain::{self, Claim, Draw, Explanation, Kept, Step};
use crate::material::PIECE;
use crate::praise::Alternatives;
use crate::tactic::{Prize, game_until};
use crate::{Assessment, Grade, Mark, Opening, Praise, Scale};

/// In pawns: what only a queen is worth.
const QUEEN: i32 = 6;

/// The judgement of one move.
#[derive(Clone, Debug, PartialEq)]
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
    /// Why an error is one, or what a praised move does. An error has a sketch until it has been explained.
    pub explanation: Option<Explanation>,
    /// Whether an [`Inquiry`](explain::Inquiry) has given that.
    pub is_explained: bool,
    pub praise: Option<Praise>,
    /// What it was worked out from.
    pub assessment: Assessment,
    pub scale: Scale,
}

impl Verdict {
    /// Judges on the current scale. `None` if the move or the assessment does not belong to this position.
    ///
    /// Where the game is known, [`Verdict::of_last_move`] says more.
    pub fn new(before: &Position, played: Move, assessment: &Assessment) -> Option<Verdict> {
        let mut game = History::new(*before);
        game.play(played).ok()?;
        Verdict::of_last_move(&game, assessment)
    }

    /// Judges a game's last move, given what [`Assessment::job`] found.
    pub fn of_last_move(game: &History, assessment: &Assessment) -> Option<Verdict> {
        Verdict::of_last_move_on(Scale::CURRENT, game, assessment)
    }

    /// The same, for an assessment that was kept.
    pub fn of_last_move_on(scale: Scale, game: &History, assessment: &Assessment) -> Option<Verdict> {
        let (&played, earlier) = game.moves().split_last()?;
        let context = Context::of(game, earlier.len(), scale);
        Some(Verdict::in_context(context, played, assessment, None, None)?.sketched(context))
    }

    pub(crate) fn in_context(
        context: Context,
        played: Move,
        assessment: &Assessment,
        alternatives: Option<Alternatives>,
        stored: Option<&Kept>,
    ) -> Option<Verdict> {
        let Context { before, scale, rating, .. } = context;
        let best = *assessment.best.moves.first().filter(|&&best| before.is_legal(best) && before.is_legal(played))?;
        let compare = || Comparison::new(context, played, assessment);
        let does = assessment.played_score();
        let mates = assessment.reply.score == Score::Mate(0);
        let is_best = played == best || mates;
        let could = if is_best { does } else { assessment.best.score.max(does) };
        let by_score = if is_best { Grade::Best } else { Grade::of_scores(could, does, scale) };
        let grade = match by_score {
            _ if before.count_moves() == 1 => Grade::Forced,
            // A name does not excuse a real mistake.
            _ if by_score < Grade::Mistake && !mates && Opening::is_book(&before.after(played)) => Grade::Book,
            Grade::Good | Grade::Inaccuracy if is_decided(could, scale) => by_score.max(by_material(&compare())),
            _ => by_score,
        };
        let chance = scale.winning_chance(does);
        let verdict = Verdict {
            before: *before,
            played,
            best: if is_best { played } else { best },
            grade,
            loss: scale.winning_chance(could) - chance,
            centipawn_loss: bounded_centipawns(could).abs_diff(bounded_centipawns(does)),
            score: (!mates).then(|| assessment.reply.score.for_white(!before.turn())),
            white_chance: before.turn().pick(chance, 100.0 - chance),

            explanation: None,
            is_explained: false,
            praise: alternatives
                .filter(|_| grade == Grade::Best)
                .and_then(|others| Praise::find(&compare(), others, rating)),
            assessment: assessment.clone(),
            scale,
        };
        Some(verdict.explained(stored.and_then(Kept::read)))
    }

    /// Gives an error that has not been explained its sketch, which takes far longer than the grade.
    pub(crate) fn sketched(mut self, context: Context) -> Verdict {
        if self.grade.is_error() && !self.is_explained {
            let game = game_until(context.game, context.earlier.len() + 1);
            self.explanation = Explanation::sketch(&game, &self.assessment);
        }
        self
    }

    /// With the answer of an inquiry into its move, whose deeper search may name a better best move. The grade stands.
    pub fn explained(self, explanation: Option<Explanation>) -> Verdict {
        match explanation.filter(|it| it.start == self.before && self.awaits_explanation()) {
            Some(it) => Verdict { best: it.best, explanation: Some(it), is_explained: true, ..self },
            None => self,
        }
    }

    /// What to draw on the position after the move: the reply that it allows, and what that goes for.
    pub fn marks(&self) -> Vec<Mark> {
        self.explanation.iter().flat_map(|explanation| explanation.marks_at(&[self.played])).collect()
    }

    /// The reply that an error allows, if that wins something.
    pub fn punishment(&self) -> Option<(Move, explain::Prize)> {
        self.explanation.as_ref()?.steps.iter().find_map(|step| match (&step.claim, step.moves.first()) {
            (&Claim::Punishes(prize), Some(&reply)) if step.path == [self.played] => Some((reply, prize)),
            _ => None,
        })
    }

    /// The explanation, once an inquiry has tested it. Until then an error has only a sketch, which no player is told.
    pub fn tested_explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref().filter(|_| self.is_explained)
    }

    pub fn awaits_explanation(&self) -> bool {
        !self.is_explained && (self.grade.is_error() || self.praise.is_some())
    }

    /// Whether a coach would stop the game: for a blunder, and however it stands for a piece given away, a quick mate
    /// or a stalemate.
    pub fn deserves_warning(&self) -> bool {
        let is_grave = |step: &Step| match step.claim {
            Claim::Punishes(explain::Prize::Mate(moves)) => moves <= 2,
            Claim::Punishes(prize) => prize.points() >= PIECE,
            Claim::Draws(draw) => draw == Draw::Stalemate,
            _ => false,
        };
        self.grade == Grade::Blunder || self.explanation.iter().flat_map(|explanation| &explanation.steps).any(is_grave)
    }
}

fn is_decided(score: Score, scale: Scale) -> bool {
    (scale.winning_chance(score) - 50.0).abs() > 35.0
}

/// In a decided game the winning chance hardly moves, but a piece simply given away is still an error.
fn by_material(comparison: &Comparison) -> Grade {
    let is_plain = comparison
        .played
        .conceded
        .as_ref()
        .is_some_and(|tactic| tactic.line().len() <= 2 && matches!(tactic.prize, Prize::Pieces { .. }));
    let is_worse =
        comparison.played.score < comparison.better.score && !matches!(comparison.played.score, Score::Mate(1..));
    // A queen is still a queen if the better line drops a pawn.
    let is_queen = comparison.played.pawns_conceded() >= QUEEN;
    match comparison.allowed().min(comparison.material_gap()) {
        PIECE.. if is_plain && is_worse && is_queen => Grade::Mistake,
        PIECE.. if is_plain && is_worse => Grade::Inaccuracy,
        _ => Grade::Good,
    }
}
