//! What the engine says when asked. Scores are from White's side.

use std::io::{self, Write};

use outpost_engine::{Service, evaluate_by_term};
use outpost_protocol::{Job, Limits, LineCount, Reply, Report, Request, RequestId, Score, Task, WhiteScore};
use outpost_rules::{History, Position};
use outpost_tutor::notation;
use outpost_words::notation::spelled;
use outpost_words::{Say, t};

/// The prompt cannot interrupt a search, so a depth out of reach must not hold the game up for ever.
const LONGEST_MS: u64 = 30_000;

pub struct Adviser<'a, W> {
    pub service: &'a mut Service,
    pub game: &'a History,
    pub out: &'a mut W,
}

impl<W: Write> Adviser<'_, W> {
    pub fn best(mut self, depth: u32) -> io::Result<()> {
        let report = self.search(depth, |_, _| Ok(()))?;
        let BestMove { san: best, score } = BestMove::of(self.game.position(), &report);
        let line = notation::line(self.game.position(), report.lines.first().map_or(&[], |line| &line.moves));
        writeln!(self.out, "{}", t!("play-advice-best", best = best, score = score, depth = report.depth, line = line))
    }

    pub fn eval(mut self, depth: u32) -> io::Result<()> {
        let report = self.search(depth, |_, _| Ok(()))?;
        let BestMove { score, .. } = BestMove::of(self.game.position(), &report);
        writeln!(self.out, "{}", t!("play-advice-evaluation", score = score, depth = report.depth))
    }

    pub fn best_iterative(mut self, depth: u32) -> io::Result<()> {
        writeln!(self.out, "{}", t!("play-advice-columns"))?;
        let position = self.game.position();
        let mut shown = 0;
        let show = |report: &Report, out: &mut W| {
            let Report { depth, nodes, elapsed_ms, .. } = report;
            // A search that runs out of time ends by repeating its last depth.
            if shown == *depth {
                return Ok(());
            }
            shown = *depth;
            let BestMove { san: best, score } = BestMove::of(position, report);
            let time = t!("play-advice-milliseconds", count = *elapsed_ms);
            writeln!(out, "{depth:>5}  {:<7} {score:>7} {nodes:>11} {time:>9}", spelled(&best))
        };
        self.search(depth, show).map(drop)
    }

    fn search(&mut self, depth: u32, mut show: impl FnMut(&Report, &mut W) -> io::Result<()>) -> io::Result<Report> {
        let mut limits = Limits::depth(depth);
        limits.move_time_ms = Some(LONGEST_MS);
        let job = Job { game: self.game.clone(), task: Task::Analyse(LineCount::Best(1)), limits };
        self.service.receive(Request::Start(RequestId::default(), job));
        let mut latest = Report::default();
        while self.service.is_busy() {
            for reply in self.service.run_slice() {
                if let Reply::Progress(_, report) | Reply::Done(_, report) = reply {
                    show(&report, self.out)?;
                    latest = report;
                }
            }
        }
        Ok(latest)
    }
}

pub fn shallow(position: &Position, out: &mut impl Write) -> io::Result<()> {
    let terms = evaluate_by_term(position).map(|(term, centipawns)| (term.say(), centipawns));
    let total = (t!("play-advice-total").into(), terms.iter().map(|term| term.1).sum());
    let width = terms.iter().map(|term| term.0.chars().count() + 2).max().unwrap_or_default();
    let mut rows = terms.into_iter().chain([total]);
    rows.try_for_each(|(name, centipawns)| {
        writeln!(out, "{name:<width$}{:>7}", WhiteScore(Score::Centipawns(centipawns)))
    })
}

/// A search's choice as it is shown. Both are empty if there is no move.
#[derive(Default)]
struct BestMove {
    san: String,
    score: String,
}

impl BestMove {
    fn of(position: &Position, report: &Report) -> BestMove {
        let (Some(best), Some(score)) = (report.best_move(), report.score()) else { return BestMove::default() };
        BestMove { san: position.san(best), score: score.for_white(position.turn()).to_string() }
    }
}
