//! Why a move is an error: what it allows or misses, tested against the better move.

use outpost_rules::Move;

use super::case::Case;
use super::claim::{Claim, Draw, Effect};
use super::draw;
use super::explanation::{Explanation, Step};
use super::payoff::PAWN_WORTH;
use super::play::Play;
use super::prize::Prize;
use super::probe::Probe;
use super::win::{DECIDED, QUOTED_PLIES, Win, kept_gain};
use crate::assessment::Assessment;
use crate::cause::Cause;
use crate::material::{PIECE, takings, wins_by_force};

/// In points of winning chance. An error that loses this much and shows no tactic may hide one.
const SERIOUS_LOSS: f64 = 9.0;
/// In the same points, by which a reply may fall short of the best.
const AS_GOOD: f64 = 4.0;

/// From lines that are searched deeply enough as they are.
pub fn explain_as_searched(probe: &Probe, mv: Move, graded: &Assessment) -> Option<Explanation> {
    Some(Case::of(probe, mv, graded, graded)?.explanation())
}

pub fn explain(probe: &Probe, mv: Move, graded: &Assessment) -> Option<Explanation> {
    let case = Case::of(probe, mv, probe.compare(mv).as_ref().unwrap_or(graded), graded)?;
    let forced = case.forced();
    if forced.as_ref().is_some_and(|explanation| !may_hide_more(explanation)) {
        return forced;
    }
    let second_opinion = (graded.loss(mv) >= SERIOUS_LOSS).then(|| probe.compare_again(mv)).flatten();
    Some(match second_opinion.and_then(|deeper| Case::of(probe, mv, &deeper, graded)) {
        Some(case) => case.explanation(),
        None => forced.unwrap_or_else(|| case.quiet()),
    })
}

/// A pawn that falls to a threat of mate is seldom all that there is.
fn may_hide_more(explanation: &Explanation) -> bool {
    let mut effects = explanation.steps.iter().flat_map(|step| &step.effects);
    explanation.gain() == 1 && effects.any(|effect| matches!(effect, Effect::ThreatensMate(_)))
}

impl<'a> Case<'a> {
    fn of(probe: &'a Probe<'a>, mv: Move, assessment: &Assessment, graded: &Assessment) -> Option<Case<'a>> {
        let played = Play::answered(&[], probe.start(), mv, &assessment.reply)?;
        let mut better = Play::new(&[], probe.start(), &assessment.best)?;
        if better.first() == mv {
            let first_choice = Play::new(&[], probe.start(), &graded.best).filter(|line| line.first() != mv)?;
            better = probe.main_line_with(first_choice.first()).unwrap_or(first_choice);
        }
        Some(Case { probe, reply: played.tail(1), played, better })
    }

    fn explanation(&self) -> Explanation {
        self.forced().unwrap_or_else(|| self.quiet())
    }

    /// A draw, a mate or a gain of material.
    fn forced(&self) -> Option<Explanation> {
        let tactical = || self.with_richest_reply().and_then(|case| case.tactical()).or_else(|| self.tactical());
        self.drawn().or_else(tactical).or_else(|| self.saved())
    }

    /// Where the engine takes a pawn first, a reply that is as good and wins a piece says more.
    fn with_richest_reply(&self) -> Option<Case<'a>> {
        let owed = self.owed_by_opponent();
        let wins_piece = |play: &Play| kept_gain(play, owed).and_then(|it| it.gain()) >= Some(PIECE);
        let reply = self.reply.as_ref().filter(|it| !it.mates() && !wins_piece(it) && self.drop() >= 2 * PAWN_WORTH)?;
        let (position, pawns) = (reply.start(), PIECE + owed.map_or(0, |owed| owed.role.points()));
        let is_blow = |&mv: &Move| {
            let is_forcing = takings(position, mv) > 0 || position.after(mv).in_check();
            let is_new = mv != reply.first() && self.better.get(1) != Some(mv);
            is_forcing && is_new && wins_by_force(position, mv, pawns)
        };
        let blow = self.probe.with(&reply.path, position.legal_moves().into_iter().find(is_blow)?)?;
        let is_as_good = blow.chance() >= reply.chance() - AS_GOOD || blow.centipawns() >= DECIDED;
        (is_as_good && wins_piece(&blow)).then(|| self.with_reply(blow))
    }

    /// The move lets a better game end in a draw.
    fn drawn(&self) -> Option<Explanation> {
        let (draw, plies) = draw::find(self.probe.game(&[]).positions(), &self.played, !self.played.side())?;
        let line = self.played.path_to(plies);
        let mut steps = vec![Step::new(&[], &line, Claim::Draws(draw))];
        match Win::by_mate(&self.better, None).filter(|win| matches!(win.prize, Prize::Mate(..=3))) {
            Some(win) => steps.extend(win.steps(self.probe, Claim::Misses(win.prize))),
            None => steps.push(self.better_step(None, 1, false)),
        }
        (plies <= QUOTED_PLIES).then(|| self.tell(draw.cause(), line, steps))
    }

    /// The better move would have saved a worse game.
    fn saved(&self) -> Option<Explanation> {
        let (draw, plies) = draw::find(self.probe.game(&[]).positions(), &self.better, self.better.side())?;
        let line = self.better.path_to(plies);
        (plies <= QUOTED_PLIES)
            .then(|| self.tell(draw.cause(), line.clone(), vec![Step::new(&[], &line, Claim::Saves(draw))]))
    }
}

impl Draw {
    fn cause(self) -> Cause {
        match self {
            Draw::Stalemate => Cause::Stalemate,
            Draw::Repetition | Draw::PerpetualCheck => Cause::Repetition,
            Draw::FiftyMoves | Draw::InsufficientMaterial => Cause::Ending,
        }
    }
}
