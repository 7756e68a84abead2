use std::io::Write;
use std::num::NonZero;
use std::path::Path;
use std::thread;

use anyhow::Result;
use indicatif::ProgressBar;
use outpost_engine::survey;
use outpost_protocol::{Job, Report, Task};
use outpost_rules::History;
use outpost_rules::pgn::Game;
use outpost_tutor::{Review, Reviewer, Verdict};
use serde_json::{Value, json};

use crate::games;

pub fn run(path: &Path, json: bool, out: &mut impl Write) -> Result<()> {
    games::for_each(path, |mut game| {
        let review = review(game.tree.main_history());
        if json {
            writeln!(out, "{}", summary(&game, &review))
        } else {
            review.annotate(&mut game);
            writeln!(out, "{game}")
        }
    })
}

fn answer(job: &Job) -> Report {
    match job.task {
        Task::Survey(count) => survey(&job.game, count, &job.limits),
        _ => Report::default(),
    }
}

fn review(game: History) -> Review {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (mut reviewer, bar) = (Reviewer::new(game.clone()), ProgressBar::new(100));
    loop {
        let batch: Vec<_> = std::iter::from_fn(|| reviewer.next_job()).take(cores).collect();
        if batch.is_empty() {
            bar.finish_and_clear();
            return Review::new(&game, &reviewer.findings());
        }
        thread::scope(|scope| {
            let start = |job| thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, move || answer(job));
            let threads: Vec<_> = batch.iter().map(|(_, job)| start(job)).collect();
            for ((part, job), thread) in batch.iter().zip(threads) {
                reviewer.accept(*part, &thread.ok().and_then(|it| it.join().ok()).unwrap_or_else(|| answer(job)));
            }
        });
        bar.set_position(reviewer.percent_done().into());
    }
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn summary(game: &Game, review: &Review) -> Value {
    let describe = |verdict: &Verdict| {
        json!({
            "san": verdict.before.san(verdict.played),
            "best": verdict.before.san(verdict.best),
            "grade": verdict.grade.id(),
            "loss": tenths(verdict.loss),
            "explanation": verdict.explanation.as_ref().map_or("", |explanation| &explanation.text),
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
