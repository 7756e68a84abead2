//! What the engine says when asked. Scores are from White's side.

use std::io::{self, Write};

use outpost_engine::{Service, evaluate_by_term};
use outpost_protocol::{Job, Limits, LineCount, Reply, Report, Request, RequestId, Score, Task, WhiteScore};
use outpost_rules::{History, Move, Position};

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
        let (best, score) = verdict(self.game.position(), &report);
        let line = numbered(self.game.position(), report.lines.first().map_or(&[], |line| &line.moves));
        writeln!(self.out, "Best move: {best} ({score} at depth {}: {line})", report.depth)
    }

    pub fn eval(mut self, depth: u32) -> io::Result<()> {
        let report = self.search(depth, |_, _| Ok(()))?;
        writeln!(self.out, "Evaluation: {} at depth {}", verdict(self.game.position(), &report).1, report.depth)
    }

    pub fn best_iterative(mut self, depth: u32) -> io::Result<()> {
        writeln!(self.out, "depth  move      score       nodes      time")?;
        let (position, mut shown) = (self.game.position(), 0);
        let show = |report: &Report, out: &mut W| {
            let (Report { depth, nodes, elapsed_ms, .. }, (best, score)) = (report, verdict(position, report));
            // A search that runs out of time ends by repeating its last depth.
            if std::mem::replace(&mut shown, *depth) == *depth {
                return Ok(());
            }
            writeln!(out, "{depth:>5}  {best:<7} {score:>7} {nodes:>11} {elapsed_ms:>6} ms")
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
    let terms = evaluate_by_term(position).map(|(term, centipawns)| (term.name(), centipawns));
    let total = ("Total", terms.iter().map(|term| term.1).sum());
    let mut rows = terms.into_iter().chain([total]);
    rows.try_for_each(|(name, centipawns)| writeln!(out, "{name:<16}{:>7}", WhiteScore(Score::Centipawns(centipawns))))
}

/// Moves in SAN with their numbers, such as `1... e5 2. Nf3`.
pub fn numbered(start: &Position, moves: &[Move]) -> String {
    let (mut position, mut words) = (*start, Vec::new());
    for &mv in moves {
        if position.turn().pick(true, words.is_empty()) {
            words.push(format!("{}{}", position.move_number(), position.turn().pick(".", "...")));
        }
        words.push(position.san(mv));
        position.play(mv);
    }
    words.join(" ")
}

/// The move and the score.
fn verdict(position: &Position, report: &Report) -> (String, String) {
    let both = report.best_move().zip(report.score());
    both.map(|(best, score)| (position.san(best), score.for_white(position.turn()).to_string())).unwrap_or_default()
}
