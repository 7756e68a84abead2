//! The Review tab: the graph, and the summary or the verdict on the move in view.

use leptos::{ev, prelude::*};
use outpost_app::Route;
use outpost_app::analysis::{Analysis, AnalysisEvent, Destination};
use outpost_rules::Color;
use outpost_tutor::{Grade, Review, Verdict, words};

use super::session::Session;
use crate::board::place;
use crate::platform::host;
use crate::widgets::{Button, Link};

pub fn mark(grade: Grade) -> impl IntoView {
    view! {
        <span class=format!("mark {}", grade.id()) role="img" aria-label=grade.id()>
            {grade.symbol()}
        </span>
    }
}

/// The grade, on the square where the move ended.
pub fn badge(session: Session) -> impl IntoView {
    let badge = session.analysis.select(|analysis| {
        let verdict = analysis.verdict()?;
        Some((verdict.grade, place(verdict.played.landing(), analysis.bottom())))
    });
    move || {
        let (grade, (column, row)) = badge.get()?;
        Some(view! {
            <div class="grade" prop:style=format!("--column:{column};--row:{row}")>
                {mark(grade)}
            </div>
        })
    }
}

pub fn tab(session: Session) -> AnyView {
    let Session { analysis, saving, .. } = session;
    let percent = Memo::new(move |_| saving.review_percent(analysis));
    let revision = analysis.select(Analysis::review_revision);
    let content = move || {
        revision.track();
        let review = analysis.read_untracked().review().cloned();
        match review {
            Some(review) => untrack(|| report(session, review)),
            None => view! {
                <div class="banner">
                    <div>
                        <p>"Reviewing the game…"</p>
                        <progress aria-label="Review" max="100" value=percent />
                    </div>
                    <Button label="Cancel" act=move || saving.cancel_review(analysis) />
                </div>
            }
            .into_any(),
        }
    };
    content.into_any()
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Summary,
    /// Of the move after so many others.
    Verdict(usize),
    Variation,
}

fn report(session: Session, review: Review) -> AnyView {
    let shown = session.analysis.select(|analysis| match analysis.verdict_in_view() {
        Some((ply, _)) => Detail::Verdict(ply),
        None if analysis.study().main_ply() == Some(0) => Detail::Summary,
        None => Detail::Variation,
    });
    let chart = chart(session, &review);
    let detail = move || {
        let shown = shown.get();
        untrack(|| match shown {
            Detail::Summary => summary(session, &review),
            Detail::Verdict(ply) => review.verdicts.get(ply).map(|found| verdict(session, found)).into_any(),
            Detail::Variation => view! { <p class="lead">"This move was not played in the game."</p> }.into_any(),
        })
    };
    view! {
        <div class="review" role="group" aria-label="Review">
            {chart}
            <div class="detail">{detail}</div>
        </div>
    }
    .into_any()
}

/// White's winning chance through the game. The arrow keys step through it, as they do anywhere on the screen.
fn chart(session: Session, review: &Review) -> impl IntoView + use<> {
    let ply = session.analysis.select(|analysis| analysis.study().main_ply());
    let chances = review.chances();
    let plies = review.verdicts.len().max(1);
    let x = move |ply: usize| 1000 * ply / plies;
    let y = |ply: usize| (1000.0 - 10.0 * chances[ply]) as i32;
    let points: String = (0..chances.len()).map(|ply| format!(" {},{}", x(ply), y(ply))).collect();
    let dot = |(ply, verdict): (usize, &Verdict)| {
        view! { <path class=verdict.grade.id() d=format!("M{} {}h0", x(ply + 1), y(ply + 1).clamp(70, 930)) /> }
    };
    let errors = review.verdicts.iter().enumerate().filter(|(_, verdict)| verdict.grade >= Grade::Mistake);
    let dots = errors.map(dot).collect_view();
    let seek = move |event: ev::PointerEvent| {
        let frame = event_target::<web_sys::Element>(&event).get_bounding_client_rect();
        let ply = ((f64::from(event.client_x()) - frame.left()) / frame.width() * plies as f64).round() as usize;
        if event.buttons() == 1 {
            session.go(Destination::Ply(ply));
        }
    };
    view! {
        <div
            class="chart"
            role="img"
            aria-label="Graph of White’s winning chance"
            on:pointerdown=seek
            on:pointermove=seek
        >
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <polygon points=format!("0,1000{points} 1000,1000") />
                <path class="level" d="M0 500h1000" />
                <path class="cursor" d=move || ply.get().map(|ply| format!("M{} 0v1000", x(ply))) />
                {dots}
            </svg>
        </div>
    }
}

fn verdict(session: Session, verdict: &Verdict) -> AnyView {
    let name = words::line(&verdict.before, &[verdict.played]);
    let proof = verdict.explanation.as_ref().map(|explanation| {
        let show = move |_| session.analysis.send(AnalysisEvent::ShowProof);
        view! {
            <button class="proof" title="Play this line" on:click=show>
                {explanation.text.clone()}
            </button>
        }
    });
    let best = (proof.is_none() && verdict.grade == Grade::Good)
        .then(|| view! { <small>{format!("The engine prefers {}.", verdict.before.san(verdict.best))}</small> });
    view! {
        <p class="judgement">{mark(verdict.grade)}<b>{format!("{name} is {}", verdict.grade.phrase())}</b></p>
        {proof}
        {best}
    }
    .into_any()
}

fn summary(session: Session, review: &Review) -> AnyView {
    let Session { analysis, saving, .. } = session;
    let jump = move |ply: usize, grade: Option<Grade>, text: String| {
        view! {
            <button class="chip" on:click=move |_| session.go(Destination::Ply(ply + 1))>
                {grade.map(mark)}
                {text}
            </button>
        }
    };
    let turning_point = |ply: usize| {
        let verdict = &review.verdicts[ply];
        jump(ply, Some(verdict.grade), words::line(&verdict.before, &[verdict.played]))
    };
    let errors = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
    let row = |color: Color| {
        let side = review.sides[color]?;
        Some(view! {
            <tr>
                <th scope="row">{words::side(color)}</th>
                <td>
                    <b>{format!("{:.0}%", side.accuracy)}</b>
                </td>
                {errors.map(|grade| view! { <td>{review.count(color, grade)}</td> })}
                <td>{side.centipawn_loss}</td>
            </tr>
        })
    };

    let is_cut_short = analysis.read().study().game().tree.main_line().count() > review.verdicts.len();
    saving.load_repertoires();
    let game = analysis.read().main_line().clone();
    let own_side = analysis.select(Analysis::own_side);
    let departure = move || saving.departure(&game, own_side.get()).map(|(ply, text)| jump(ply, None, text));
    view! {
        <p>{review.summary()}{is_cut_short.then_some(" The review stops at a null move.")}</p>
        <table>
            <tr>
                <td></td>
                <th scope="col">"Accuracy"</th>
                {errors
                    .map(|grade| {
                        view! {
                            <th scope="col" title=words::capitalised(grade.id())>
                                {mark(grade)}
                            </th>
                        }
                    })}
                <th scope="col" title="Average centipawn loss">
                    "Avg. loss"
                </th>
            </tr>
            {Color::ALL.map(row)}
        </table>
        <div class="chips" role="group" aria-label="Turning points">
            {review.turning_points().into_iter().map(turning_point).collect_view()}
            {departure}
        </div>
        {(!host::is_embedded()).then(|| deck_offer(session, own_side))}
        {renewal_offer(session)}
    }
    .into_any()
}

/// A review by an earlier engine keeps its grades until the player asks for new ones.
fn renewal_offer(Session { analysis, saving, .. }: Session) -> Option<impl IntoView> {
    analysis.read_untracked().findings().filter(|findings| findings.is_outdated())?;
    let percent = Memo::new(move |_| saving.review_percent(analysis));
    let offer = move || view! { <Button label="Review again" act=move || analysis.send(AnalysisEvent::Review) /> };
    Some(view! {
        <div class="actions claim">
            <small>"An earlier engine made this review."</small>
            <Show when=move || percent.get().is_some() fallback=offer>
                <progress aria-label="Review" max="100" value=percent />
            </Show>
        </div>
    })
}

/// Errors become cards once it is known whose they are. The answer can be changed.
fn deck_offer(session: Session, own_side: Memo<Option<Color>>) -> impl IntoView {
    let Session { analysis, saving, .. } = session;
    let cards = Memo::new(move |_| saving.card_count(analysis));
    let is_changing = RwSignal::new(false);
    let choose = move |side| {
        is_changing.set(false);
        analysis.send(AnalysisEvent::ChooseSide(side));
    };
    let deck = move || {
        let label = format!("{} in your deck", words::counted(cards.get(), "card"));
        (cards.get() > 0).then(|| view! { <Link label to=Route::Mistakes(None) /> })
    };
    move || match own_side.get().filter(|_| !is_changing.get()) {
        None => view! {
            <div class="actions claim">
                <small>"Your game? Drill its errors:"</small>
                <Button label="I was White" act=move || choose(Some(Color::White)) />
                <Button label="I was Black" act=move || choose(Some(Color::Black)) />
                {is_changing.get().then(|| view! { <Button label="Neither" act=move || choose(None) /> })}
            </div>
        }
        .into_any(),
        Some(side) => view! {
            <div class="actions claim">
                <small>{format!("You were {}.", words::side(side))}</small>
                <Button label="Change" act=move || is_changing.set(true) />
                {deck}
            </div>
        }
        .into_any(),
    }
}
