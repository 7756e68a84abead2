use outpost_rules::{Color, History, Move, Position};
use serde::{Deserialize, Serialize};

use super::claim::{Claim, Effect, Feature, Flaw};
use super::prize::Prize;
use crate::cause::Cause;
use crate::mark::{Mark, Meaning};
use crate::tactic::{Motif, NEAR_PLIES, replay};

/// Why a move is bad, or what it is for, in steps that can be played on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The position before the move. For a threat, the opponent is to move in it.
    pub start: Position,
    /// [`Cause::Position`] unless a reason has been proved.
    pub cause: Cause,
    /// The best move in `start`, or the one whose purpose this is.
    pub best: Move,
    /// The proof, from `start`: it begins with the move played for what that allows, and otherwise with `best`.
    pub line: Vec<Move>,
    pub steps: Vec<Step>,
}

/// One sentence about some moves, and one more for each thing that the last of them does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// From the explanation's start to where this step begins.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<Move>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
    pub claim: Claim,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
    /// The best play after `moves`, as far as what the claim says will happen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub proof: Vec<Move>,
}

impl Step {
    pub(super) fn new(path: &[Move], moves: &[Move], claim: Claim) -> Step {
        Step { path: path.to_vec(), moves: moves.to_vec(), claim, effects: Vec::new(), proof: Vec::new() }
    }

    pub(super) fn with(self, effects: impl IntoIterator<Item = Effect>) -> Step {
        Step { effects: effects.into_iter().collect(), ..self }
    }

    /// From the explanation's start to the position that this step is shown on.
    pub fn line(&self) -> Vec<Move> {
        [&self.path[..], &self.moves].concat()
    }

    fn motifs(&self) -> Vec<Motif> {
        let queens = matches!(self.claim, Claim::Leaves(_, Feature::Runner(_) | Feature::WinsRace(_)))
            || self.prize() == Some(Prize::NewQueen);
        // A pawn that takes longer to queen is an ending's business, and no trick.
        let is_soon = self.line().iter().chain(&self.proof).take(1 + NEAR_PLIES).any(|mv| mv.promotion().is_some());
        let by_claim = match self.claim {
            Claim::Flaw(Flaw::EntersPin(..)) => Some(Motif::Pin),
            _ => (queens && is_soon).then_some(Motif::Promotion),
        };
        let mut motifs: Vec<_> = self.effects.iter().filter_map(Effect::motif).chain(by_claim).collect();
        motifs.dedup();
        motifs
    }

    /// What it says is won.
    pub fn prize(&self) -> Option<Prize> {
        match self.claim {
            Claim::Punishes(prize) | Claim::Misses(prize) | Claim::Wins(prize) | Claim::Threatens(prize) => Some(prize),
            _ => None,
        }
    }
}

impl Explanation {
    /// The move that the explanation turns on: the reply that an error allows, or the move that it misses.
    pub fn key(&self) -> Option<(Position, Move)> {
        replay(&self.start, self.to_key()).steps().next_back().map(|(before, mv)| (*before, mv))
    }

    /// The start of `line`, up to and with the key move.
    pub fn to_key(&self) -> &[Move] {
        &self.line[..self.line.len().min(if self.is_about_best() { 1 } else { 2 })]
    }

    /// Whether it tells what the best move does, and not what another allows.
    pub fn is_about_best(&self) -> bool {
        self.line.first() == Some(&self.best)
    }

    /// Whether a step tells of the best move, or of the play after it.
    pub fn is_better(&self, step: &Step) -> bool {
        step.path.first().or(step.moves.first()) == Some(&self.best)
    }

    /// What the key move wins.
    pub fn prize(&self) -> Option<Prize> {
        let of_key = |step: &&Step| step.path.is_empty() == self.is_about_best();
        self.steps.iter().filter(of_key).find_map(Step::prize)
    }

    /// The points of material that its words say are won or lost.
    pub fn gain(&self) -> i32 {
        self.prize().map_or(0, Prize::points)
    }

    /// Only a proved reason makes a card of an inaccuracy, or counts in a finding.
    pub fn is_proved(&self) -> bool {
        self.cause != Cause::Position
    }

    /// The motifs that its point rests on: those of the first move that has any. A later one only gathers the harvest.
    pub fn motifs(&self) -> Vec<Motif> {
        let is_main = |step: &&Step| step.line().first() == self.line.first();
        self.steps.iter().filter(is_main).map(Step::motifs).find(|motifs| !motifs.is_empty()).unwrap_or_default()
    }

    /// What is wrong with a move, for someone who is still looking for the better one. It has no steps if the move
    /// only misses something.
    pub fn objection(&self) -> Explanation {
        let keeps_secret = |step: &&Step| {
            let is_hint = matches!(
                step.claim,
                Claim::Flaw(Flaw::WrongCapturer(_) | Flaw::WrongOrder(_) | Flaw::TooSlow) | Claim::Escapes
            );
            step.line().first().is_some_and(|&first| first != self.best) && !is_hint
        };
        Explanation { steps: self.steps.iter().filter(keeps_secret).cloned().collect(), ..self.clone() }
    }

    /// The game from `start` to the position that a step is shown on.
    pub fn shown(&self, step: &Step) -> History {
        replay(&self.start, &step.line())
    }

    /// What to draw on the position after a step's moves.
    pub fn marks(&self, step: &Step) -> Vec<Mark> {
        let shown = self.shown(step);
        let actor = match step.claim {
            Claim::Leaves(side, _) => side,
            Claim::Flaw(_) => shown.position().turn(),
            _ => !shown.position().turn(),
        };
        let meaning = self.meaning_of(actor);
        let (mut arrows, mut pieces) = match step.claim {
            Claim::Flaw(Flaw::IgnoresThreat(threat)) => (vec![threat], Vec::new()),
            Claim::Flaw(flaw) => (Vec::new(), flaw.pieces()),
            Claim::Leaves(_, feature) => (Vec::new(), feature.pieces()),
            _ => (Vec::from_iter(step.moves.last().copied()), Vec::new()),
        };
        arrows.extend(step.effects.iter().filter_map(Effect::sequel));
        pieces.extend(step.effects.iter().flat_map(Effect::pieces));
        pieces.retain(|piece| shown.position().board().role_at(piece.square) == Some(piece.role));
        let rings = pieces.into_iter().map(|piece| Mark::ring(piece.square, meaning));
        arrows.into_iter().map(|mv| Mark::arrow(mv, meaning)).chain(rings).collect()
    }

    /// What to draw on the position that `path` leads to, when no step is being shown: the move that a step makes
    /// from there, and the pieces that it goes for.
    pub fn marks_at(&self, path: &[Move]) -> Vec<Mark> {
        let position = *replay(&self.start, path).position();
        let starts_here = |step: &&Step| step.path == path && !matches!(step.claim, Claim::Flaw(_));
        let Some((step, &mv)) = self.steps.iter().filter(starts_here).find_map(|it| Some((it, it.moves.first()?)))
        else {
            return Vec::new();
        };
        let meaning = self.meaning_of(position.turn());
        let named = step.effects.iter().filter(|_| step.moves.len() == 1).flat_map(Effect::pieces);
        let in_place = named.filter(|piece| position.board().role_at(piece.square) == Some(piece.role));
        [Mark::arrow(mv, meaning)].into_iter().chain(in_place.map(|piece| Mark::ring(piece.square, meaning))).collect()
    }

    fn meaning_of(&self, actor: Color) -> Meaning {
        let is_threat = self.steps.iter().any(|step| matches!(step.claim, Claim::Threatens(_)));
        if (actor == self.start.turn()) != is_threat { Meaning::Chance } else { Meaning::Danger }
    }
}
