use std::io::Write;
use std::path::Path;

use anyhow::Result;
use indicatif::ProgressBar;
use outpost_engine::{likely_moves, survey};
use outpost_protocol::{Job, Report, Task};
use outpost_rules::pgn::Game;
use outpost_rules::{Move, Position};
use outpost_tutor::{Review, Reviewer, Verdict};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde_json::{Value, json};

use crate::{games, visible};

pub fn run(path: &Path, json: bool, out: &mut impl Write) -> Result<()> {
    let threads = search_threads()?;
    games::for_each(path, |mut game| {
        let bar = ProgressBar::new(100);
        let review = review(&game, &threads, |percent| bar.set_position(percent.into()));
        bar.finish_and_clear();
        if json {
            writeln!(out, "{}", visible::json(&summary(&game, &review).to_string()))
        } else {
            review.annotate(&mut game);
            writeln!(out, "{}", visible::text(&game.to_string()))
        }
    })
}

/// The same threads serve every game, since each keeps the endings that it has solved.
pub fn search_threads() -> Result<ThreadPool> {
    Ok(ThreadPoolBuilder::new().stack_size(8 << 20).build()?)
}

pub fn review(game: &Game, threads: &ThreadPool, show_percent: impl Fn(u8)) -> Review {
    let mut reviewer = Reviewer::asking_people(game.tree.main_history());
    loop {
        let jobs = std::iter::from_fn(|| reviewer.next_job());
        let batch: Vec<_> = jobs.take(4 * threads.current_num_threads()).collect();
        if batch.is_empty() {
            return Review::of_game(game, &reviewer.findings());
        }
        let reports: Vec<_> = threads.install(|| batch.par_iter().map(|(_, job)| answer(job)).collect());
        for ((part, _), report) in batch.iter().zip(&reports) {
            reviewer.accept(*part, report);
        }
        show_percent(reviewer.percent_done());
    }
}

fn answer(job: &Job) -> Report {
    match job.task {
        Task::Survey(count) => survey(&job.game, count, &job.limits),
        Task::Likely { rating } => Report { likely: likely_moves(&job.game, rating), ..Report::default() },
        _ => Report::default(),
    }
}

fn in_san(start: &Position, line: &[Move]) -> Vec<String> {
    let mut position = *start;
    let play = |&mv: &Move| {
        let san = position.san(mv);
        position.play(mv);
        san
    };
    line.iter().map(play).collect()
}

pub fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn summary(game: &Game, review: &Review) -> Value {
    let describe = |verdict: &Verdict| {
        let explanation = verdict.explanation.as_ref();
        json!({
            "san": verdict.before.san(verdict.played),
            "best": verdict.before.san(verdict.best),
            "grade": verdict.grade.id(),
            "loss": tenths(verdict.loss),
            "explanation": verdict.remark().unwrap_or_default(),
            "cause": explanation.map(|explanation| explanation.cause.id()),
            "motifs": explanation.iter().flat_map(|explanation| &explanation.motifs).map(|motif| motif.id()).collect::<Value>(),
            "line": in_san(&verdict.before, explanation.map_or(&[], |explanation| &explanation.line)),
            "praise": verdict.praise.as_ref().map(|praise| praise.merit.id()),
        })
    };
    let (white, black) = (review.sides.white, review.sides.black);
    json!({
        "accuracy": { "white": white.map(|side| tenths(side.accuracy)), "black": black.map(|side| tenths(side.accuracy)) },
        "centipawn_loss": { "white": white.map(|side| side.centipawn_loss), "black": black.map(|side| side.centipawn_loss) },
        "opening": review.opening.map(|opening| opening.name),
        "summary": review.summary(),
        "moves": review.verdicts.iter().map(describe).collect::<Value>(),
        "error": game.fault.as_ref().map(ToString::to_string),
    })
}
