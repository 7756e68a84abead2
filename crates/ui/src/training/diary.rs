//! The calendar of the days trained.

use leptos::prelude::*;
use outpost_app::training::{Day, Diary, Effort, Week};
use outpost_words::figures;
use outpost_words::t;

use crate::platform::{follow_day, language, now};
use crate::storage::Storage;

const DAYS_SUMMED: usize = 30;

fn week(Week { month, days }: Week) -> impl IntoView {
    let day = |(date, effort): (String, Effort)| {
        let effort = <&str>::from(effort);
        view! { <i class=effort title=t!("training-diary-day", date = figures::written_date(&date), effort = effort)></i> }
    };
    view! {
        <div>
            <small>{month.map(language::month)}</small>
            {days.into_iter().map(day).collect_view()}
        </div>
    }
}

pub fn diary(storage: Storage) -> AnyView {
    let today = follow_day();
    let known = Memo::new(move |_| {
        today.read();
        storage.library.read(|library| (Diary::of(library, now()), Day::of(library, now()).streak()))
    });
    let summary =
        move || t!("training-diary-summary", days = known.read().0.days_trained(DAYS_SUMMED), among = DAYS_SUMMED);
    let streak = move || {
        let days = Some(known.read().1).filter(|&days| days > 0)?;
        Some(view! { <span class="badge">{t!("training-diary-streak", days = days)}</span> })
    };
    let key = [Effort::Finished, Effort::Practised].map(<&str>::from).map(|effort| {
        view! {
            <small>
                <i class=effort></i>
                {t!("training-effort", effort = effort)}
            </small>
        }
    });
    view! {
        <section class="sheet stack" aria-label=t!("training-diary")>
            <div class="heading">
                <h2>{t!("training-diary")}</h2>
                {streak}
            </div>
            <p class="lead">{summary}</p>
            <div class="diary" aria-hidden="true">
                {move || known.read().0.weeks().into_iter().map(week).collect_view()}
            </div>
            <div class="diary-key" aria-hidden="true">
                {key}
            </div>
        </section>
    }
    .into_any()
}
