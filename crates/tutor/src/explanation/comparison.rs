use outpost_protocol::Score;
use outpost_rules::{Color, History, Move, Position, Square, Wing};

use crate::material::lead;
use crate::tactic::{LastCapture, replay};
use crate::verdict::Context;
use crate::{Finding, Scale, Tactic};

/// A pawn's worth, as a change in the log-odds of winning.
const LOG_ODDS_OF_A_PAWN: f64 = 0.45;

/// The move played beside the better one, each with the engine's line.
pub struct Comparison<'a> {
    pub before: &'a Position,
    /// The game's positions before that one, as far as they are known.
    pub earlier: &'a [Position],
    /// What the opponent's last move captured, if the game is known.
    pub lost: Option<LastCapture>,
    pub finding: &'a Finding,
    pub scale: Scale,
    pub played: Continuation,
    pub better: Continuation,
}

/// A move and what follows it.
pub struct Continuation {
    pub mv: Move,
    /// From the position before the move.
    pub line: History,
    /// For the mover.
    pub score: Score,
    /// The material that the mover wins.
    pub won: Option<Tactic>,
    /// The material that the opponent wins, from the position after the move.
    pub conceded: Option<Tactic>,
}

impl Continuation {
    /// `rival` is the move that it is compared with.
    fn new(context: Context, mv: Move, rival: Move, sequel: &[Move], score: Score) -> Continuation {
        let before = context.before;
        let line = replay(before, &[&[mv], sequel].concat());
        let won = Tactic::material(before, line.moves(), None);
        // Taking back, or taking what the rival takes too, does not pay for what is lost next.
        let is_owed = |taken: &LastCapture| {
            let is_even = |lost: LastCapture| lost.square == taken.square && lost.role.points() >= taken.role.points();
            let is_due = context.lost.is_some_and(is_even) || rival.to() == mv.to();
            is_due && sequel.first().is_some_and(|reply| reply.to() != mv.to())
        };
        let taken = LastCapture::of(before, mv).filter(|taken| !is_owed(taken));
        let conceded = Tactic::material(&before.after(mv), sequel, taken);
        Continuation { mv, line, score, won, conceded }
    }

    pub fn after(&self) -> &Position {
        &self.line.positions()[1]
    }

    pub fn reply(&self) -> Option<Move> {
        self.line.moves().get(1).copied()
    }

    /// The position after this many plies, or as soon after as no piece is about to be taken back.
    pub fn settled(&self, plies: usize) -> &Position {
        &self.line.positions()[self.settling(plies)]
    }

    /// How many plies lead to that position.
    pub fn settling(&self, plies: usize) -> usize {
        let length = self.line.moves().len();
        (plies..length).find(|&plies| self.is_settled(plies)).unwrap_or(length)
    }

    /// Where the piece that starts on `origin` is after this many plies, unless it has been taken.
    pub fn trace(&self, origin: Square, plies: usize) -> Option<Square> {
        self.line.steps().take(plies).try_fold(origin, |square, (before, mv)| match square {
            _ if square == mv.from() => Some(mv.landing()),
            _ if square != mv.to() => Some(square),
            _ => mv.is_castle().then(|| Wing::of(mv.from(), square).destinations(before.turn()).1),
        })
    }

    pub fn is_settled(&self, plies: usize) -> bool {
        match self.line.moves().get(plies - 1..) {
            Some([last, next, ..]) => last.to() != next.to(),
            Some([_]) => true,
            _ => false,
        }
    }

    pub fn pawns_won(&self) -> i32 {
        self.won.as_ref().and_then(Tactic::gain).unwrap_or(0)
    }

    pub fn pawns_conceded(&self) -> i32 {
        self.conceded.as_ref().and_then(Tactic::gain).unwrap_or(0)
    }
}

impl<'a> Comparison<'a> {
    /// Both `played` and the finding's best move are legal.
    pub fn new(context: Context<'a>, played: Move, finding: &'a Finding) -> Comparison<'a> {
        let Context { before, earlier, lost, scale, .. } = context;
        let best = &finding.best;
        Comparison {
            before,
            earlier,
            lost,
            finding,
            scale,
            played: Continuation::new(context, played, best.moves[0], &finding.reply.moves, finding.played_score()),
            better: Continuation::new(context, best.moves[0], played, &best.moves[1..], best.score),
        }
    }

    pub fn mover(&self) -> Color {
        self.before.turn()
    }

    /// The mover's winning chance in a continuation.
    pub fn chance(&self, continuation: &Continuation) -> f64 {
        self.scale.winning_chance(continuation.score)
    }

    /// The winning chance that the move played gives up.
    pub fn loss(&self) -> f64 {
        self.chance(&self.better) - self.chance(&self.played)
    }

    /// How much worse the engine finds the move played, in pawns that mean the same on every network's scale.
    pub fn drop(&self) -> f64 {
        let pawns = |continuation| {
            let chance = self.chance(continuation).clamp(1e-4, 100.0 - 1e-4);
            libm::log(chance / (100.0 - chance)) / LOG_ODDS_OF_A_PAWN
        };
        pawns(&self.better) - pawns(&self.played)
    }

    /// How much more of something the better line has than the one played, averaged along them.
    pub fn mean_gap(&self, measure: impl Fn(&Position) -> i32) -> i32 {
        let gaps = [4, 6, 8, 10].map(|plies| measure(self.better.settled(plies)) - measure(self.played.settled(plies)));
        gaps.iter().sum::<i32>() / gaps.len() as i32
    }

    /// The pawns that the move played loses and the better one would not have.
    pub fn allowed(&self) -> i32 {
        self.played.pawns_conceded() - self.better.pawns_conceded()
    }

    /// The pawns that the better move wins and the one played does not.
    pub fn missed(&self) -> i32 {
        self.better.pawns_won() - self.played.pawns_won()
    }

    /// The pawns by which the better line comes out ahead of the one played: the middle of three counts, as any
    /// one may fall in the middle of a fight.
    pub fn material_gap(&self) -> i32 {
        let lead_in = |continuation: &Continuation, plies| lead(continuation.settled(plies), self.mover());
        let gap_after = |plies| lead_in(&self.better, plies) - lead_in(&self.played, plies);
        let mut gaps = [gap_after(6), gap_after(10), self.allowed().max(0) + self.missed().max(0)];
        gaps.sort_unstable();
        gaps[1]
    }

    /// Whether the better move takes the piece that has just captured.
    pub fn better_takes_back(&self) -> bool {
        self.lost.is_some_and(|lost| lost.square == Some(self.better.mv.to()))
    }
}
