//! A lesson's exercises on paper, with the answers on a sheet of their own.

use leptos::prelude::*;
use outpost_app::lessons::{Lesson, PrintedExercise};
use outpost_words::notation::spelled;
use outpost_words::{Say, chess, t};

use crate::widgets::{Paper, PaperDiagram, dead_end};

fn figure((number, exercise): (usize, &PrintedExercise)) -> AnyView {
    let turn = exercise.position.turn();
    let caption = match exercise.name.as_str() {
        "" => t!("lessons-worksheet-caption", number = number, side = chess::side(turn)),
        name => t!("lessons-worksheet-named-caption", number = number, name = name, side = chess::side(turn)),
    };
    view! {
        <figure class:wide=exercise.is_wide()>
            <PaperDiagram board=*exercise.position.board() bottom=turn />
            <figcaption>
                <b>{caption}</b>
                <p dir="auto">{exercise.prompt.clone()}</p>
            </figcaption>
        </figure>
    }
    .into_any()
}

pub fn screen(lesson: &Lesson) -> AnyView {
    let exercises = lesson.worksheet();
    if exercises.is_empty() {
        return dead_end(t!("lessons-nothing-to-print"), t!("lessons-no-exercises").into());
    }
    let name = lesson.say();
    let sheet = |exercises: Vec<(usize, &PrintedExercise)>| {
        view! {
            <section class="paper worksheet">
                <header>
                    <h2 dir="auto">{name.clone()}</h2>
                    <p class="blank-line">{t!("lessons-worksheet-name")}</p>
                </header>
                {exercises.into_iter().map(figure).collect_view()}
            </section>
        }
    };
    let sheets = PrintedExercise::pages(&exercises).into_iter().map(sheet).collect_view();
    let answer = |exercise: PrintedExercise| {
        view! {
            <li>
                <b>{spelled(&exercise.answer)}</b>
                " "
                <span dir="auto">{exercise.praise}</span>
            </li>
        }
    };
    let answers = exercises.into_iter().map(answer).collect_view();
    view! {
        <Paper title=t!("lessons-worksheet") note=t!("lessons-worksheet-advice")>
            {sheets}
            <section class="paper answer-sheet">
                <header>
                    <h2 dir="auto">{t!("lessons-worksheet-answers", name = name)}</h2>
                </header>
                <ol>{answers}</ol>
            </section>
        </Paper>
    }
    .into_any()
}
