//! How each kind of bot chooses its move.

mod boss;
mod finishing;
mod flashlight;
mod human;
mod rung;
mod second_flashlight;

use std::sync::Arc;

use outpost_protocol::{Bot, Limits, Report, Score};
use outpost_rules::{History, MoveList, Random};

pub(crate) use self::boss::{Boss, Progress};
use crate::Clock;
use crate::goal::Goal;
use crate::signals::Signals;
use crate::task::finish;

const VARIED_PLIES: usize = 8;
const VARIED_WINDOW: i32 = 25;
const VARIED_LINES: Goal = Goal::Lines { count: 4, window: Some(VARIED_WINDOW) };
const BOSS_OPENING_NODES: u64 = 600_000;

/// A bot's move, which starts the first line of the report.
///
/// No time passes here, so the Boss, who gets fresh tables, needs a limit on depth or nodes. With four pieces or
/// fewer it solves the ending first, and the thread keeps the tables.
///
/// ```
/// use outpost_protocol::{Bot, Limits};
/// use outpost_rules::History;
///
/// let game = History::new("6k1/5ppp/8/8/8/8/8/R3K3 w - -".parse()?);
/// let report = outpost_engine::bot_move(Bot::Flashlight, &game, 7, &Limits::default());
/// assert_eq!(report.best_move(), game.position().parse_move("Ra8#").ok());
/// # Ok::<(), outpost_rules::FenError>(())
/// ```
pub fn bot_move(bot: Bot, game: &History, seed: u32, limits: &Limits) -> Report {
    let turn = Turn { game, limits, seed, vary_opening: false, clock: || 0, signals: &Arc::default() };
    finish(turn.play(bot, &mut Boss::new(turn.clock), &mut |_| ()))
}

/// All that a bot is given for one move.
pub(crate) struct Turn<'a> {
    pub game: &'a History,
    pub limits: &'a Limits,
    pub seed: u32,
    pub vary_opening: bool,
    pub clock: Clock,
    pub signals: &'a Arc<Signals>,
}

impl Turn<'_> {
    pub async fn play(&self, bot: Bot, boss: &mut Boss, progress: &mut dyn FnMut(Progress)) -> Report {
        match bot {
            Bot::Rung(rung) => rung::play(rung, self, &mut |report| progress(Progress::Depth(report))).await,
            Bot::Flashlight => flashlight::play(self),
            Bot::Human(rating) => self.timed(human::play(rating, self)).await,
            Bot::Echo => self.timed(human::play_echo(self)).await,
            Bot::SecondFlashlight { predicts } => self.timed(second_flashlight::play(predicts, self)).await,
            Bot::Boss => self.play_boss(boss, progress).await,
        }
    }

    /// Runs a bot that takes no notice of time, and that needs a legal move to choose.
    async fn timed(&self, play: impl Future<Output = Report>) -> Report {
        if self.game.position().count_moves() == 0 {
            return Report::default();
        }
        let started_ms = (self.clock)();
        let mut report = play.await;
        report.elapsed_ms = (self.clock)().saturating_sub(started_ms);
        report
    }

    /// The legal moves, or only those that the limits name if any of them is legal.
    fn allowed_moves(&self) -> MoveList {
        let mut moves = self.game.position().legal_moves();
        if moves.iter().any(|mv| self.limits.root_moves.contains(mv)) {
            moves.retain(|mv| self.limits.root_moves.contains(mv));
        }
        moves
    }

    async fn play_boss(&self, boss: &mut Boss, progress: &mut dyn FnMut(Progress)) -> Report {
        let mut goal = Goal::BestMove;
        let mut limits = self.limits.clone();
        if self.varies() {
            goal = VARIED_LINES;
            limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(BOSS_OPENING_NODES));
        }
        self.vary(boss.search(self.game, goal, &limits, self.signals, progress).await)
    }

    /// The same numbers for the same seed at the same point of the same game.
    fn random(&self) -> Random {
        let moment = u64::from(self.seed) << 32 | self.game.moves().len() as u64;
        Random::new(Random::new(moment).bits() ^ self.game.position().hash())
    }

    /// Whether this is one of the first moves of a game that is to open variously.
    fn varies(&self) -> bool {
        let start = self.game.start();
        let from_the_beginning = start.move_number() == 1 && start.board().occupied().count() == 32;
        self.vary_opening && from_the_beginning && self.game.moves().len() < VARIED_PLIES
    }

    /// In a varied opening, lets the seed pick among the lines that are nearly as good as the first.
    fn vary(&self, mut report: Report) -> Report {
        if let Some(Score::Centipawns(best)) = report.score().filter(|_| self.varies()) {
            let floor = Score::Centipawns(best - VARIED_WINDOW);
            let close = report.lines.iter().take_while(|line| line.score >= floor).count();
            // The first number of a turn decides whether a rung errs, so it is no longer a fair one.
            let mut random = Random::new(self.random().bits());
            report.lines[..=random.below(close as u32) as usize].rotate_right(1);
        }
        report
    }
}
