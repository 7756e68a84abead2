//! Why the player loses.

use leptos::prelude::*;
use outpost_app::board::{Brush, Shape};
use outpost_app::route::Route;
use outpost_app::training::{OwnFindings, TakeFocus, ideas_behind};
use outpost_tutor::insights::{Change, Example, Finding, Topic, Weakness};
use outpost_tutor::notation::line;
use outpost_words::notation::spelled;
use outpost_words::training::{advice, cost, evidence, standing};
use outpost_words::{Say, t};

use super::mistakes::bar;
use super::practice::further_reading;
use crate::board::{Arrows, Diagram};
use crate::storage::Storage;
use crate::widgets::{Button, Link};

/// The outer `None` is for the wait, and the inner for a failure.
pub type Found = RwSignal<Option<Option<OwnFindings>>>;

pub fn findings(storage: Storage, found: Found) -> AnyView {
    let is_reviewing = storage.reviews.backlog.select(|backlog| backlog.games_left() > 0);
    let content = move || match found.get() {
        None => view! { <p class="lead">{t!("findings-looking")}</p> }.into_any(),
        Some(None) => view! { <p class="fault">{t!("findings-failed")}</p> }.into_any(),
        Some(Some(found)) => {
            let mut summary = found.findings.say();
            if found.shown().filter(|finding| !finding.is_clear).count() > 1 {
                summary = t!("findings-with-unclear", summary = summary);
            }
            view! {
                <p class="lead">
                    {move || if is_reviewing.get() { t!("findings-reviewing").into() } else { summary.clone() }}
                </p>
                <ol class="findings">
                    {(1..).zip(found.shown()).map(|(rank, it)| finding(storage, &found, rank, it)).collect_view()}
                </ol>
            }
            .into_any()
        }
    };
    view! {
        <section class="stack" aria-label=t!("findings-heading")>
            <h2>{t!("findings-heading")}</h2>
            {content}
        </section>
    }
    .into_any()
}

/// A bar for each of these topics that has serious errors, leading to its drill.
pub fn errors(found: Found, topics: Vec<Topic>) -> Option<AnyView> {
    let found = found.read();
    let found = found.as_ref()?.as_ref()?;
    let mut counts = found.errors(topics);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let Some(&(_, most)) = counts.first() else {
        return Some(view! { <p class="lead">{t!("training-none-found")}</p> }.into_any());
    };
    let of_topic = |(topic, count): (Topic, usize)| {
        let weakness = Weakness::from(topic);
        bar(weakness.say(), t!("findings-errors", count = count), 100 * count / most, Route::Practice(weakness))
    };
    let view = view! {
        <p class="lead">{t!("findings-counted-in", games = found.findings.reviewed)}</p>
        {counts.into_iter().map(of_topic).collect_view()}
    };
    Some(view.into_any())
}

fn finding(storage: Storage, found: &OwnFindings, rank: usize, finding: &Finding) -> AnyView {
    let example = |example: &Example| {
        let (Example { before, played, cause, .. }, to) = (*example, found.route(example));
        // Where a game was dropped, the move shown need not be an error.
        let arrow = Shape::of_move(played, if cause.is_some() { Brush::Red } else { Brush::Blue });
        view! {
            <a href=to.to_string()>
                <span class="picture">
                    <Diagram board=*before.board() bottom=before.turn() />
                    <Arrows shapes=Signal::stored(vec![arrow]) bottom=Signal::stored(before.turn()) />
                </span>
                {spelled(&line(&before, &[played]))}
            </a>
        }
    };
    let (weakness, take) = (&finding.weakness, TakeFocus::on(finding));
    let is_in_focus = found.focus.as_ref().is_some_and(|(focus, _)| focus.weakness == *weakness);
    // The focus has a comparison of its own, from the day on which it was taken.
    let trend = finding.trend.filter(|_| !is_in_focus);
    let choice = match is_in_focus {
        true => view! { <span class="badge">{t!("training-your-focus")}</span> }.into_any(),
        false => {
            view! { <Button label=t!("findings-take") act=move || storage.library.send(take.clone()) /> }.into_any()
        }
    };
    view! {
        <li class="sheet finding">
            <h3>
                <span class="rank" class:usual=!finding.is_clear>
                    {rank}
                </span>
                {finding.say()}
            </h3>
            <small>{cost(finding)}</small>
            <p>{evidence(finding)}{standing(finding).map(|standing| (" ", standing))}</p>
            <p class="trend" class:rarer=trend.is_some_and(|trend| trend.change == Change::Rarer)>
                {trend.map(|trend| trend.say())}
            </p>
            <div class="examples">{finding.examples().map(example).collect_view()}</div>
            <p class="advice">{advice(weakness)}</p>
            {further_reading(weakness, &ideas_behind(weakness, &finding.positions))}
            <div class="actions even">
                <Link label=t!("findings-practise") to=Route::Practice(weakness.clone()) />
                {choice}
            </div>
        </li>
    }
    .into_any()
}
