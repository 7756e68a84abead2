//! One `go`, from its request to its `bestmove`.

use std::sync::Arc;

use outpost_protocol::{Job, Limits, Reply, Report, RequestId, Score, Task};
use outpost_rules::{History, Variant};

use super::go::Go;
use super::options::Options;
use super::wdl;
use crate::Service;
use crate::eval::endgame::known_value;
use crate::signals::Signals;

/// On a clock, depths that end sooner than this are not reported: each line costs the player time.
const QUIET_MS: u64 = 200;

pub(super) struct Search {
    /// `None` once the service has it.
    job: Option<Job>,
    signals: Arc<Signals>,
    result: Option<Report>,
    infinite: bool,
    pondering: bool,
    limited: bool,
    on_clock: bool,
    in_check: bool,
    is_known_draw: bool,
    variant: Variant,
    lines_shown: u32,
    show_wdl: bool,
}

impl Search {
    pub fn new(game: History, task: Task, go: Go, variant: Variant, options: &Options) -> Search {
        let Go { limits, infinite, ponder, .. } = go;
        let signals = Arc::new(Signals::default());
        signals.set_pondering(ponder);
        let Limits { depth, nodes, move_time_ms, clock, .. } = limits;
        Search {
            signals,
            result: None,
            infinite,
            pondering: ponder,
            limited: depth.is_some() || nodes.is_some() || move_time_ms.is_some() || clock.is_some(),
            on_clock: clock.is_some(),
            in_check: game.position().in_check(),
            is_known_draw: known_value(game.position()) == Some(0),
            variant,
            lines_shown: options.lines,
            show_wdl: options.show_wdl,
            job: Some(Job { game, task, limits }),
        }
    }

    /// Whether only another command could bring its answer.
    pub fn is_endless(&self) -> bool {
        self.infinite || self.pondering || !self.limited
    }

    pub fn has_ended(&self) -> bool {
        self.result.is_some()
    }

    pub fn stop(&mut self) {
        self.infinite = false;
        self.pondering = false;
        self.signals.stop();
    }

    pub fn stop_pondering(&mut self) {
        self.pondering = false;
        self.signals.set_pondering(false);
    }

    pub fn run_slice(&mut self, service: &mut Service, output: &mut Vec<String>) {
        if let Some(job) = self.job.take() {
            service.start(RequestId::default(), job, self.signals.clone());
        }
        for reply in service.run_slice() {
            match reply {
                Reply::Progress(_, report) if !self.on_clock || report.elapsed_ms >= QUIET_MS => {
                    output.extend(self.info(&report));
                }
                Reply::Solving(_, percent) if !self.on_clock => {
                    output.push(format!("info string solving the ending: {percent}%"))
                }
                Reply::Done(_, report) => {
                    if self.infinite || self.pondering {
                        output.extend(self.info(&report));
                    }
                    self.result = Some(report);
                }
                _ => {}
            }
        }
    }

    /// The closing lines, once the search has ended and may say so.
    pub fn answer(&self) -> Option<Vec<String>> {
        let report = self.result.as_ref().filter(|_| !self.infinite && !self.pondering)?;
        let mut lines = self.info(report);
        lines.push(match report.lines.first().map_or(&[][..], |line| &line.moves) {
            [] => "bestmove (none)".into(),
            [best] => format!("bestmove {}", best.uci(self.variant)),
            [best, reply, ..] => format!("bestmove {} ponder {}", best.uci(self.variant), reply.uci(self.variant)),
        });
        Some(lines)
    }

    fn info(&self, report: &Report) -> Vec<String> {
        if report.lines.is_empty() {
            return vec![format!("info depth 0 score {} 0 nodes 0", if self.in_check { "mate" } else { "cp" })];
        }
        let Report { depth, selective_depth, nodes, elapsed_ms, table_fill, .. } = *report;
        let speed = nodes * 1000 / elapsed_ms.max(1);
        let lines = (1..=self.lines_shown).zip(&report.lines).map(|(rank, line)| {
            let (unit, amount) = match line.score {
                Score::Centipawns(centipawns) => ("cp", centipawns),
                Score::Mate(moves) => ("mate", moves),
            };
            let mut chances = String::new();
            if self.show_wdl {
                let is_dead_draw = self.is_known_draw && line.score == Score::Centipawns(0);
                let [win, draw, loss] = wdl::chances(line.score, report.exact || is_dead_draw);
                chances = format!(" wdl {win} {draw} {loss}");
            }
            let moves: Vec<_> = line.moves.iter().map(|mv| mv.uci(self.variant)).collect();
            format!(
                "info depth {depth} seldepth {selective_depth} multipv {rank} score {unit} {amount}{chances} \
                 nodes {nodes} nps {speed} hashfull {table_fill} time {elapsed_ms} pv {}",
                moves.join(" ")
            )
        });
        lines.collect()
    }
}
