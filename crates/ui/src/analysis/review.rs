//! The Review tab: the graph, and the summary or the verdict on the move in view.

use leptos::prelude::*;
use outpost_app::analysis::{Analysis, AnalysisEvent, ReviewFocus};
use outpost_tutor::{Clocks, Review, Verdict, notation};
use outpost_words::t;

use super::chart::charts;
use super::marks::mark_of;
use super::session::Session;
use super::{explanation, people, summary};
use crate::layout::written;
use crate::widgets::Progress;

pub fn tab(session: Session) -> AnyView {
    let analysis = session.analysis;
    let percent = Memo::new(move |_| session.review_percent());
    let revision = analysis.select(Analysis::review_revision);
    let cancel = move || analysis.send(AnalysisEvent::CancelReview);
    let content = move || {
        revision.track();
        let review = analysis.read_untracked().review().cloned();
        match review {
            Some(review) => untrack(|| report(session, review)),
            None => view! { <Progress text=t!("analysis-reviewing") label=t!("analysis-tab-review") percent cancel /> }
                .into_any(),
        }
    };
    content.into_any()
}

fn report(session: Session, review: Review) -> AnyView {
    let focus = session.analysis.select(Analysis::review_focus);
    let clocks = Clocks::of(session.analysis.read().study().game());
    let charts = charts(session, &review, clocks.as_ref());
    let estimate = people::estimate(session);
    let note = |text: &'static str| view! { <p class="lead">{text}</p> }.into_any();
    let detail = move || {
        let focus = focus.get();
        untrack(|| match focus {
            ReviewFocus::Summary => summary::page(session, &review, estimate),
            ReviewFocus::Verdict(ply) => {
                let time = clocks.as_ref().and_then(|clocks| clocks.spent(ply));
                let verdict = review.verdicts.get(ply);
                let swing = session.analysis.read().swing(ply);
                verdict.map(|found| (judgement(found, swing, time), explanation::of_move(session, ply))).into_any()
            }
            ReviewFocus::Question => note(t!("analysis-try-a-move")),
            ReviewFocus::TriedMove => tried_move(session),
            ReviewFocus::Line => note(t!("analysis-not-played")),
        })
    };
    view! {
        <div class="review" role="group" aria-label=t!("analysis-tab-review")>
            {charts}
            <div class="detail">{detail}</div>
        </div>
    }
    .into_any()
}

fn judgement(verdict: &Verdict, swing: Option<[String; 2]>, seconds: Option<f64>) -> AnyView {
    let name = notation::line(&verdict.before, &[verdict.played]);
    let words = t!("analysis-judgement-of-move", san = name, grade = verdict.grade.id());
    let time = seconds.map(|seconds| t!("analysis-move-time", seconds = seconds.round() as u32));
    let cost = swing.map(|[before, after]| t!("analysis-cost", before = before, after = after));
    view! {
        <p class="judgement">
            {mark_of(verdict)}<b>{written(words)}</b>
            {cost
                .map(|cost| {
                    view! {
                        <span class="cost" title=t!("analysis-cost-note")>
                            {cost}
                        </span>
                    }
                })} {time.map(|time| view! { <small>{time}</small> })}
        </p>
    }
    .into_any()
}

fn tried_move(session: Session) -> AnyView {
    let verdict = session.analysis.select(|analysis| analysis.tried_move().cloned());
    let answer = move || match verdict.get() {
        None => view! { <p class="lead">{t!("analysis-checking")}</p> }.into_any(),
        Some(verdict) => (judgement(&verdict, None, None), explanation::of_tried_move(session, &verdict)).into_any(),
    };
    answer.into_any()
}
