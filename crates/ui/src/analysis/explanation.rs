//! What the tutor says of one move, and the questions that can be put to it.

use icondata_lu::{LuGraduationCap, LuMessageCircleQuestion};
use leptos::{ev, prelude::*};
use outpost_app::analysis::{Analysis, AnalysisEvent, BetterMove};
use outpost_app::board::{Brush, Shape};
use outpost_app::route::Route;
use outpost_app::training::middlegame::idea_behind;
use outpost_tutor::explain::Explanation;
use outpost_tutor::{Grade, Verdict};
use outpost_words::{Say, review, t};

use super::session::Session;
use crate::board::{Arrows, Diagram};
use crate::layout::written;
use crate::platform::events::closest;
use crate::platform::host;
use crate::widgets::{Anchor, Icon, Menu, MenuItem, MenuLink};

/// On a phone, only an explanation as short as this leaves room for a diagram.
const BRIEF_LETTERS: usize = 220;

/// The way to the middlegame course's lesson on what an error went against.
fn lesson(verdict: &Verdict) -> Option<(String, Route)> {
    let is_offered = verdict.grade.is_error() && !host::is_embedded();
    let idea = idea_behind(verdict.tested_explanation().filter(|_| is_offered)?)?;
    Some((t!("analysis-lesson", idea = idea.say()), Route::Middlegame(Some(idea.id().into()))))
}

/// What can be asked about a move: in a row where there is room, and else in a menu.
fn questions(session: Session, verdict: &Verdict) -> AnyView {
    let is_error = verdict.grade.is_error();
    let all = [
        (t!("analysis-why-not"), AnalysisEvent::AskWhyNot, verdict.grade != Grade::Forced),
        (t!("review-ask-what-if"), AnalysisEvent::AskWhatIf, is_error),
        (t!("review-ask-purpose"), AnalysisEvent::AskPurpose(None), !is_error && verdict.praise.is_none()),
    ];
    let offered = move |(label, event, is_offered): (&'static str, AnalysisEvent, bool)| {
        is_offered.then(|| (label, Callback::new(move |()| session.analysis.send(event.clone()))))
    };
    let offered: Vec<_> = all.into_iter().filter_map(offered).collect();
    let chip = |&(label, act): &(&'static str, Callback<()>)| {
        view! {
            <button class="chip" on:click=move |_| act.run(())>
                {label}
            </button>
        }
    };
    let chips = offered.iter().map(chip).collect_view();
    let lesson = lesson(verdict);
    let lesson_chip = lesson.clone().map(|(label, to)| {
        view! {
            <a class="chip" href=to.to_string()>
                <Icon icon=LuGraduationCap />
                {label}
            </a>
        }
    });
    let (anchor, is_empty) = (RwSignal::new(None), offered.is_empty());
    let open = move |event: ev::MouseEvent| anchor.set(Some(Anchor::at_corner_of(&event_target(&event))));
    view! {
        <div class="chips questions">{chips} {lesson_chip}</div>
        <button class="ask" disabled=is_empty on:click=open>
            <Icon icon=LuMessageCircleQuestion />
            {t!("analysis-ask")}
        </button>
        <Menu label=t!("analysis-questions") anchor>
            {offered.iter().map(|&(label, act)| view! { <MenuItem label act /> }).collect_view()}
            {lesson.clone().map(|(label, to)| view! { <MenuLink icon=LuGraduationCap label to /> })}
        </Menu>
    }
    .into_any()
}

/// What there is to say of a move that is no error.
fn approval(verdict: &Verdict) -> String {
    match verdict.grade {
        Grade::Good => t!("analysis-engine-prefers", san = verdict.before.san(verdict.best)),
        _ => review::remark(verdict),
    }
}

/// Of the game's move after `ply` others. Its explanation may come later than its grade.
pub fn of_move(session: Session, ply: usize) -> AnyView {
    let verdict = Memo::new(move |_| session.analysis.read().review()?.verdicts.get(ply).cloned());
    let content = move || {
        let verdict = verdict.get()?;
        let is_error = verdict.grade.is_error();
        let said = match verdict.tested_explanation() {
            _ if !is_error => view! { <p>{written(approval(&verdict))}</p> }.into_any(),
            Some(explanation) => proof(session, explanation, BetterMove::after(&verdict).is_none()),
            None => view! { <p class="lead">{t!("review-looking")}</p> }.into_any(),
        };
        Some((said, purpose(session), questions(session, &verdict)))
    };
    content.into_any()
}

/// The better move on the position before the error, for when the board after it cannot show that move.
fn better_move(session: Session, explanation: &Explanation) -> impl IntoView + use<> {
    let (board, bottom) = (*explanation.start.board(), session.analysis.select(Analysis::bottom));
    let shapes = Signal::stored(vec![Shape::of_move(explanation.best, Brush::Green)]);
    view! {
        <div class="better-move" data-step=explanation.steps.iter().position(|step| explanation.is_better(step))>
            {move || view! { <Diagram board bottom=bottom.get() /> }}
            <Arrows shapes bottom=bottom.into() />
        </div>
    }
}

/// The better move and the move played have paragraphs of their own. The words of the step on the board stand out.
fn proof(session: Session, explanation: &Explanation, needs_diagram: bool) -> AnyView {
    let shown = session.analysis.select(Analysis::shown_step);
    let told = |(index, step)| (index, explanation.is_better(step), review::step(explanation, step));
    let steps: Vec<_> = explanation.steps.iter().enumerate().map(told).collect();
    let is_brief = steps.iter().map(|(_, _, words)| words.len()).sum::<usize>() <= BRIEF_LETTERS;
    let step = |(index, _, words): (usize, bool, String)| {
        view! {
            {(index > 0).then_some(" ")}
            <span class:shown=move || shown.get() == Some(index)>{written(words)}</span>
        }
    };
    let paragraph = |steps: &[(usize, bool, String)]| {
        let (first, is_better, _) = steps[0];
        let (class, action) =
            if is_better { ("remedy", t!("analysis-show-best")) } else { ("harm", t!("review-show")) };
        view! {
            <span class=class data-action=action data-step=first>
                {steps.iter().cloned().map(step).collect_view()}
            </span>
        }
    };
    // A key has no place in the text, and goes on to the next step.
    let show = move |event: ev::MouseEvent| {
        let step = closest(&event, "[data-step]").and_then(|part| part.get_attribute("data-step")?.parse().ok());
        session.analysis.send(step.map_or(AnalysisEvent::ShowProof, AnalysisEvent::ShowProofFrom));
    };
    view! {
        <button class="proof" class:brief=is_brief title=t!("analysis-play-proof") on:click=show>
            {needs_diagram.then(|| better_move(session, explanation))}
            {steps.chunk_by(|one, next| one.1 == next.1).map(paragraph).collect_view()}
        </button>
    }
    .into_any()
}

/// Of a move that was not played.
pub fn of_tried_move(session: Session, verdict: &Verdict) -> AnyView {
    let said = if verdict.grade.is_error() { review::remark(verdict) } else { approval(verdict) };
    let what_if = session.analysis.select(|analysis| analysis.what_if().map(Say::say));
    view! {
        <p>{written(said)}" "{what_if}</p>
        <small>{t!("analysis-not-played")}</small>
    }
    .into_any()
}

/// The answer to the last question about a move's purpose.
pub fn purpose(session: Session) -> impl IntoView {
    let text = session.analysis.select(|analysis| match analysis.purpose() {
        None => analysis.is_seeking_purpose().then(|| t!("review-looking").to_string()),
        Some(explanation) => Some(review::purpose(explanation)),
    });
    move || text.get().map(|text| view! { <p class="purpose">{written(text)}</p> })
}
