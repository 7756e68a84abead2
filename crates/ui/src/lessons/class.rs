//! The codes that pupils have sent back and the work of live classes, as one table.

use icondata_lu::LuX;
use leptos::prelude::*;
use outpost_app::exercise::Mark;
use outpost_app::lessons::{ClassRow, CodeError, Lesson, LessonFact, Recency, ResultCode};
use outpost_app::storage::Put;
use outpost_words::{Say, lessons as words, t};

use super::author::Author;
use super::sign;
use crate::storage::Storage;
use crate::widgets::{Button, TextField, Tool};

const FAULTS_SHOWN: usize = 20;

fn note(author: Author, fact: &LessonFact) {
    author.storage.library.send(Put::fact(fact));
}

fn misses(lesson: &Lesson, rows: &[ClassRow]) -> Option<AnyView> {
    let chapter = |(index, title): (usize, String)| {
        let misses = Some(ClassRow::misses_in(rows, index)).filter(|misses| !misses.is_empty())?;
        let line = |(played, names): (String, Vec<String>)| {
            view! { <dd>{t!("lessons-missed-by", played = played, names = names.join(", "))}</dd> }
        };
        Some((view! { <dt dir="auto">{title}</dt> }, misses.into_iter().map(line).collect_view()))
    };
    let chapters: Vec<_> = words::titles(lesson).into_iter().enumerate().filter_map(chapter).collect();
    (!chapters.is_empty()).then(|| {
        view! {
            <h3>{t!("lessons-misses")}</h3>
            <dl class="misses">{chapters}</dl>
        }
        .into_any()
    })
}

fn table(storage: Storage, lesson: &Lesson, rows: Vec<ClassRow>) -> AnyView {
    let (count, misses) = (lesson.chapter_count(), misses(lesson, &rows));
    let heads = words::titles(lesson).into_iter().enumerate().map(|(index, title)| {
        view! {
            <th scope="col" title=title>
                {index + 1}
            </th>
        }
    });
    let totals = (0..count).map(|index| view! { <td>{ClassRow::right_in(&rows, index)}</td> }).collect_view();
    let row = move |row: ClassRow| {
        let ClassRow { pupil, recency, marks, score, .. } = row.clone();
        let badge = match recency {
            Recency::Only => None,
            Recency::Latest => Some(view! { <span class="badge">{t!("lessons-code-latest")}</span> }.into_any()),
            Recency::Earlier => Some(view! { <small>{t!("lessons-code-earlier")}</small> }.into_any()),
        };
        let cells = match marks {
            Some(marks) => marks.into_iter().map(|mark| view! { <td>{sign(mark)}</td> }).collect_view().into_any(),
            None => view! {
                <td colspan=count>
                    <small>{t!("lessons-code-outdated")}</small>
                </td>
            }
            .into_any(),
        };
        view! {
            <tr class:earlier=recency == Recency::Earlier>
                <th scope="row" dir="auto">
                    {pupil}
                    {badge}
                </th>
                <td>{score}</td>
                {cells}
                <td>
                    <Tool icon=LuX label=t!("lessons-remove") act=move || storage.library.send(row.clone()) />
                </td>
            </tr>
        }
    };
    let key = [Some(Mark::Clean), Some(Mark::Helped), Some(Mark::Failed), None]
        .map(|mark| view! { <span>{sign(mark)}" "{words::mark(mark)}</span> });
    view! {
        <div class="class-table" tabindex="0">
            <table aria-label=t!("lessons-results")>
                <thead>
                    <tr>
                        <th scope="col">{t!("lessons-pupil")}</th>
                        <th scope="col">{t!("lessons-score")}</th>
                        {heads.collect_view()}
                        <td></td>
                    </tr>
                </thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row" colspan="2">
                            {t!("lessons-got-it-right")}
                        </th>
                        {totals}
                        <td></td>
                    </tr>
                </tfoot>
            </table>
        </div>
        <small class="key">{key}</small>
        {misses}
    }
    .into_any()
}

/// Nothing, until there is a pupil.
pub fn results(lesson: Signal<Lesson>) -> impl IntoView {
    let storage: Storage = expect_context();
    let rows = Memo::new(move |_| storage.library.read(|library| library.class(&lesson.read())));
    move || Some(rows.get()).filter(|rows| !rows.is_empty()).map(|rows| table(storage, &lesson.read(), rows))
}

pub fn section(author: Author) -> AnyView {
    let text = RwSignal::new(String::new());
    let faults = RwSignal::new(Vec::<CodeError>::new());
    let collect = move || {
        let lesson = author.lesson.get_untracked();
        let mut refused = Vec::new();
        for code in ResultCode::find_all(&text.get_untracked(), &lesson) {
            match code {
                Ok(code) => note(author, &lesson.collecting(&code)),
                Err(fault) => refused.push(fault),
            }
        }
        if refused.is_empty() {
            text.set(String::new());
        }
        refused.truncate(FAULTS_SHOWN);
        faults.set(refused);
    };
    view! {
        <section class="sheet stack">
            <h2>{t!("lessons-class")}</h2>
            <p class="lead">{t!("lessons-class-advice")}</p>
            {results(author.lesson.into())}
            <TextField label=t!("lessons-paste-codes") text lines=3 />
            <div class="fault" role="alert">
                {move || faults.get().into_iter().map(|it| view! { <p>{it.say()}</p> }).collect_view()}
            </div>
            <div class="actions">
                <Button label=t!("lessons-collect") act=collect />
            </div>
        </section>
    }
    .into_any()
}
