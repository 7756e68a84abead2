//! The course of a game, in three or four remarks.

use outpost_rules::{Color, Move, Position};

use crate::cause::Cause;
use crate::explain::Prize;
use crate::grade::Grade;
use crate::opening::Opening;
use crate::phase::Phase;
use crate::review::Review;
use crate::verdict::Verdict;

/// A side with this winning chance stands better.
const BETTER: f64 = 62.0;
/// With this one it has an edge, which is worth a word once it is thrown away.
const EDGE: f64 = 57.0;
/// A chance that is let go has to be this good.
const WINNING: f64 = 70.0;

/// A move, and the position that it is or could be played in.
pub type MoveIn = (Position, Move);

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    NoMoves,
    /// Who stood better when the opening ended, if anyone.
    Opening {
        name: Option<&'static Opening>,
        ahead: Option<Color>,
    },
    /// The error after which its maker never stood as well again.
    Decided {
        error: MoveIn,
        by: Decider,
    },
    /// The error by which the side that lost gave up the better game, where another decided it.
    Turned(MoveIn),
    /// The side ends on top, and no one error put it there.
    Outplayed(Color),
    /// Nobody ends on top.
    Level,
    /// The greatest chance that each side let go, with the move that would have taken it.
    ChanceMissed {
        side: Color,
        chance: MoveIn,
        turns: usize,
    },
    /// One move that a side could have played for several turns, and that the other never stopped.
    Overlooked {
        side: Color,
        chance: MoveIn,
        turns: usize,
    },
    BothMissed {
        white: MoveIn,
        black: MoveIn,
    },
    /// The habit that would have saved a side the most.
    Takeaway(Color, Habit),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Decider {
    Allowed(MoveIn, Option<Prize>),
    Missed(MoveIn),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    SeeThreats,
    CheckSafety,
    SeeReplies,
    SeeChances,
    MindKing,
    WeighTrades,
    PlayEndings,
    UsePieces,
}

impl Habit {
    pub fn id(self) -> &'static str {
        match self {
            Habit::SeeThreats => "threats",
            Habit::CheckSafety => "safety",
            Habit::SeeReplies => "replies",
            Habit::SeeChances => "chances",
            Habit::MindKing => "king",
            Habit::WeighTrades => "trades",
            Habit::PlayEndings => "endings",
            Habit::UsePieces => "pieces",
        }
    }

    /// What would have prevented an error, if its reason is proved.
    fn against(verdict: &Verdict) -> Option<Habit> {
        use Cause::*;
        let explanation = verdict.explanation.as_ref().filter(|explanation| explanation.is_proved())?;
        let is_ending = Phase::of(&verdict.before) == Phase::Endgame;
        Some(match explanation.cause {
            Stalemate | Repetition | Ending | ActiveKing | Opposition | PassedPawn if is_ending => Habit::PlayEndings,
            _ if explanation.is_about_best() && explanation.prize().is_some() => Habit::SeeChances,
            IgnoredThreat => Habit::SeeThreats,
            Motif(crate::Motif::HangingPiece) | UnsafeSquare | LeftUnguarded | OpenedLine => Habit::CheckSafety,
            AllowedMate | KingAttack | KingCover | Castling if !explanation.is_about_best() => Habit::MindKing,
            Trade | BishopPair => Habit::WeighTrades,
            Development | Activity | OpenFile | Outpost | LostTime => Habit::UsePieces,
            WeakPawn | Centre | Space | PawnBreak => return None,
            _ if explanation.is_about_best() => Habit::SeeChances,
            _ => Habit::SeeReplies,
        })
    }
}

/// The mover's winning chance with the best move, and with the one played.
fn chances(verdict: &Verdict) -> (f64, f64) {
    let played = verdict.before.turn().pick(verdict.white_chance, 100.0 - verdict.white_chance);
    (played + verdict.loss, played)
}

fn ahead(white_chance: f64) -> Option<Color> {
    Color::ALL.into_iter().find(|side| side.pick(white_chance, 100.0 - white_chance) >= BETTER)
}

impl Review {
    /// How the opening went, what decided the game, the chances let go, and one thing to take away: for `pupil`, or
    /// for the side that erred most.
    pub fn story(&self, pupil: Option<Color>) -> Vec<Remark> {
        let Some(last) = self.verdicts.last() else { return vec![Remark::NoMoves] };
        let winner = ahead(last.white_chance);
        let decisive = winner.and_then(|winner| self.decisive_error(winner));
        let course = match (decisive, winner) {
            (Some(ply), _) => decided(&self.verdicts[ply]),
            (None, Some(winner)) => Remark::Outplayed(winner),
            (None, None) => Remark::Level,
        };
        let turn = winner.and_then(|winner| self.turn(!winner)).filter(|&ply| Some(ply) != decisive);
        let turned = turn.map(|ply| (ply, Remark::Turned((self.verdicts[ply].before, self.verdicts[ply].played))));
        let let_go = turned.into_iter().chain(self.chances_missed(decisive));
        let greatest = let_go.max_by(|a, b| self.verdicts[a.0].loss.total_cmp(&self.verdicts[b.0].loss));
        // A lead that was lost within the opening is told before the opening's outcome, which it would seem to deny.
        let is_turn = |(_, remark): &&(usize, Remark)| matches!(remark, Remark::Turned(_));
        let early_turn = greatest.iter().filter(is_turn).map(|(ply, _)| *ply).find(|&ply| ply < self.opening_plies());
        let opening = self.opening_remark().map(|remark| (early_turn.map_or(0, |ply| ply + 1), remark));
        let course = (decisive.unwrap_or(usize::MAX), course);
        let mut remarks: Vec<_> = opening.into_iter().chain(greatest).chain([course]).collect();
        remarks.sort_by_key(|(ply, _)| *ply);
        let takeaway = self.takeaway(pupil.or(winner.map(|winner| !winner)));
        remarks.into_iter().map(|(_, remark)| remark).chain(takeaway).collect()
    }

    /// The last error by which a side went from standing better to not doing so, never to again.
    pub(crate) fn turn(&self, side: Color) -> Option<usize> {
        let ply = self.chances().iter().rposition(|&chance| side.pick(chance, 100.0 - chance) >= EDGE)?;
        let verdict = self.verdicts.get(ply)?;
        (verdict.before.turn() == side && verdict.grade >= Grade::Mistake).then_some(ply)
    }

    fn opening_plies(&self) -> usize {
        self.verdicts.iter().take_while(|verdict| Phase::of(&verdict.before) == Phase::Opening).count()
    }

    fn opening_remark(&self) -> Option<Remark> {
        let last = self.verdicts[..self.opening_plies()].last()?;
        Some(Remark::Opening { name: self.opening, ahead: ahead(last.white_chance) })
    }

    /// The loser's largest error since the last time that the winner was not on top.
    fn decisive_error(&self, winner: Color) -> Option<usize> {
        let last_open = self.chances().iter().rposition(|&chance| ahead(chance) != Some(winner))?;
        let is_losers =
            |&ply: &usize| self.verdicts[ply].before.turn() != winner && self.verdicts[ply].grade >= Grade::Mistake;
        (last_open..self.verdicts.len())
            .filter(is_losers)
            .max_by(|&a, &b| self.verdicts[a].loss.total_cmp(&self.verdicts[b].loss))
    }

    /// With the ply of the first of them.
    fn chances_missed(&self, decisive: Option<usize>) -> Option<(usize, Remark)> {
        let greatest = |side: Color| {
            let lets_go = |&(ply, verdict): &(usize, &Verdict)| {
                let is_missed = verdict.explanation.as_ref().is_some_and(|it| it.is_about_best() && it.is_proved());
                let is_own = verdict.before.turn() == side && verdict.grade >= Grade::Mistake;
                is_own && is_missed && chances(verdict).0 >= WINNING && Some(ply) != decisive
            };
            self.verdicts.iter().enumerate().filter(lets_go).max_by(|a, b| a.1.loss.total_cmp(&b.1.loss))
        };
        let chance = |verdict: &Verdict| (verdict.before, verdict.best);
        let greatest = Color::ALL.map(greatest);
        let one = |&(ply, verdict): &(usize, &Verdict)| Some((ply, self.one_chance(verdict)?));
        let mut each = greatest.iter().flatten().filter_map(one);
        if let Some(overlooked) = each.find(|(_, remark)| matches!(remark, Remark::Overlooked { .. })) {
            return Some(overlooked);
        }
        match greatest {
            [Some(white), Some(black)] => {
                Some((white.0.min(black.0), Remark::BothMissed { white: chance(white.1), black: chance(black.1) }))
            }
            [Some(missed), None] | [None, Some(missed)] => one(&missed),
            [None, None] => None,
        }
    }

    /// The chance that `missed` let go, told from the first time that it was there.
    fn one_chance(&self, missed: &Verdict) -> Option<Remark> {
        let side = missed.before.turn();
        let is_same = |it: &Verdict| it.grade.is_error() && it.before.turn() == side && it.best == missed.best;
        let first = self.verdicts.iter().position(is_same)?;
        let chance = (self.verdicts[first].before, missed.best);
        let is_left_on = |turn: &&[Verdict; 2]| turn[0].grade.is_error() && is_same(&turn[1]);
        match 1 + self.verdicts[first + 1..].as_chunks().0.iter().take_while(is_left_on).count() {
            1 => Some(Remark::ChanceMissed {
                side,
                chance,
                turns: self.verdicts.iter().filter(|it| is_same(it)).count(),
            }),
            turns => Some(Remark::Overlooked { side, chance, turns }),
        }
    }

    fn takeaway(&self, pupil: Option<Color>) -> Option<Remark> {
        let errors =
            self.verdicts.iter().filter(|it| it.grade.is_error() && pupil.is_none_or(|side| side == it.before.turn()));
        let lessons: Vec<_> =
            errors.filter_map(|it| Some(((it.before.turn(), Habit::against(it)?), it.loss))).collect();
        let cost = |lesson: &(Color, Habit)| lessons.iter().filter(|it| it.0 == *lesson).map(|it| it.1).sum::<f64>();
        let (side, habit) = lessons.iter().map(|it| it.0).max_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        Some(Remark::Takeaway(side, habit))
    }
}

fn decided(verdict: &Verdict) -> Remark {
    let allowed =
        verdict.explanation.as_ref().filter(|explanation| !explanation.is_about_best() && explanation.line.len() > 1);
    let by = match allowed.and_then(|explanation| Some((explanation.key()?, explanation.prize()))) {
        Some((key, prize)) => Decider::Allowed(key, prize),
        None => Decider::Missed((verdict.before, verdict.best)),
    };
    Remark::Decided { error: (verdict.before, verdict.played), by }
}
