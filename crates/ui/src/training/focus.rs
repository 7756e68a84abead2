//! The weakness in focus, and whether new games show less of it.

use leptos::prelude::*;
use outpost_app::route::Route;
use outpost_app::training::{Day, Focus, Method, OwnFindings, TakeFocus};
use outpost_tutor::insights::{Change, Count};
use outpost_words::training::{advice, focus_verdict, rate};
use outpost_words::{Say, t};

use super::findings::Found;
use crate::platform::{CALENDAR, follow_day, now};
use crate::storage::Storage;
use crate::widgets::{Button, Link};

pub fn focus(storage: Storage, found: Found) -> impl IntoView {
    let focus = Memo::new(move |_| storage.library.read(|library| library.focus().cloned()));
    let today = follow_day();
    let is_day_done = Memo::new(move |_| storage.library.read(|it| Day::of(it, today.get() - 1).is_finished()));
    move || {
        let (focus, found) = (focus.get(), found.get().flatten());
        let (label, weakness) = match (&focus, found.as_ref().and_then(OwnFindings::weakest)) {
            (Some(focus), _) => {
                (t!("findings-focus-since", days = CALENDAR.days_between(focus.at, now())), &focus.weakness)
            }
            (None, Some(weakest)) if weakest.is_clear => (t!("training-weakest-point").into(), &weakest.weakness),
            (None, Some(weakest)) => (t!("training-place-to-start").into(), &weakest.weakness),
            (None, None) => return None,
        };
        let both = focus.as_ref().zip(found.as_ref());
        let is_rarer = both.and_then(|(focus, found)| found.change(focus)).is_some_and(|it| it.change == Change::Rarer);
        let next = found.as_ref().and_then(OwnFindings::next_weakest).filter(|_| is_rarer).map(|next| {
            let (label, take) = (t!("findings-focus-next", weakness = next.weakness.say()), TakeFocus::on(next));
            view! { <Button label kind="primary" act=move || storage.library.send(take.clone()) /> }
        });
        let kind = if next.is_some() { "" } else { "primary" };
        let train = match is_day_done.get() {
            true => view! { <Link label=t!("findings-practise") kind to=Route::Practice(weakness.clone()) /> },
            false => view! { <Link label=t!("findings-train-today") kind to=Route::Today /> },
        };
        let guidance = match focus.is_some() {
            true => (None, None),
            false => (Some(advice(weakness)), Some(Method::of(weakness.topic).say())),
        };
        Some(view! {
            <section class="sheet stack focus" aria-label=t!("training-your-focus")>
                <div>
                    <small>{label}</small>
                    <h2>{weakness.say()}</h2>
                </div>
                {both.and_then(|(focus, found)| comparison(focus, found))}
                <p>{guidance.0}</p>
                <p class="lead">{guidance.1}</p>
                <div class="actions">{next} {train}</div>
            </section>
        })
    }
}

fn comparison(focus: &Focus, found: &OwnFindings) -> Option<AnyView> {
    let &(_, since) = found.focus.as_ref().filter(|(finding, _)| finding.weakness == focus.weakness)?;
    let trend = found.change(focus);
    let is_rarer = trend.is_some_and(|trend| trend.change == Change::Rarer);
    let most = focus.before.in_a_game().max(trend.map_or(0.0, |_| since.in_a_game())).max(f64::EPSILON);
    let bar = |label: String, count: Count, class: &'static str| {
        view! {
            <div class="measure">
                <span>{label}</span>
                <small>{rate(&focus.weakness, count)}</small>
                <span class="track">
                    <i class=class prop:style=format!("width:{:.0}%", 100.0 * count.in_a_game() / most)></i>
                </span>
            </div>
        }
    };
    let after =
        trend.map(|_| bar(t!("findings-focus-after", games = since.games), since, if is_rarer { "won" } else { "" }));
    // One bar alone would show nothing.
    let before = match trend {
        Some(_) => bar(t!("findings-focus-before", games = focus.before.games), focus.before, "drawn").into_any(),
        None => {
            let rate = rate(&focus.weakness, focus.before);
            view! { <p>{t!("findings-focus-start", rate = rate, games = focus.before.games)}</p> }.into_any()
        }
    };
    let view = view! {
        {before}
        {after}
        <p class:rarer=is_rarer>{focus_verdict(trend.as_ref(), since.games)}</p>
    };
    Some(view.into_any())
}
