use std::ops::RangeInclusive;

use leptos::prelude::*;
use outpost_app::play::Opponent;
use outpost_app::route::Route;
use outpost_protocol::{Rung, Term};
use outpost_words::figures;
use outpost_words::{Say, t};

use super::options::Options;
use crate::storage::{Settings, Storage};
use crate::widgets::Button;

fn percent(value: u16) -> String {
    t!("play-percent", percent = value)
}

fn pawns(centipawns: u16) -> String {
    t!("play-pawns", pawns = figures::decimal(f64::from(centipawns) / 100.0, 2))
}

/// `show` puts the value in words.
fn slider(
    label: String,
    show: fn(u16) -> String,
    range: RangeInclusive<u16>,
    read: impl Fn(Rung) -> u16 + Send + Sync + 'static,
    write: impl Fn(&mut Rung, u16) + 'static,
) -> AnyView {
    let settings: Settings = expect_context();
    let value = Signal::derive(move || read(settings.get().own_bot.as_built()));
    let slide = move |event| {
        let mut rung = settings.get_untracked().own_bot.as_built();
        event_target_value(&event).parse().into_iter().for_each(|value| write(&mut rung, value));
        settings.change(|preferences| preferences.own_bot = Opponent::Custom(rung));
    };
    view! {
        <div class="slider">
            <span>{label.clone()}</span>
            <b>{move || show(value.get())}</b>
            <input type="range" aria-label=label min=*range.start() max=*range.end() prop:value=value on:input=slide />
        </div>
    }
    .into_any()
}

#[component]
pub fn Build() -> impl IntoView {
    let settings: Settings = expect_context();
    let options = Options::here();

    let bot = move || settings.get().own_bot;
    let keep = move |rung: Rung| settings.change(|preferences| preferences.own_bot = Opponent::Custom(rung));
    let brawl = move || Route::Brawl([Some(bot()), None]).to_string();
    let weight = |term: Term| {
        let write = move |rung: &mut Rung, percent| rung.weights[term] = percent as u8;
        slider(term.say(), percent, Opponent::WEIGHTS, move |rung| rung.weights[term].into(), write)
    };
    let half_moves = |depth| t!("play-half-moves", count = depth);
    let write = |rung: &mut Rung, depth| rung.depth = depth as u8;
    let depth = slider(t!("play-depth").into(), half_moves, Opponent::DEPTHS, |rung| rung.depth.into(), write);
    let (read, write) = (|rung: Rung| rung.error_percent.into(), |rung: &mut Rung, to| rung.error_percent = to as u8);
    let error_rate = slider(t!("play-error-rate").into(), percent, Opponent::ERROR_PERCENTS, read, write);
    let write = |rung: &mut Rung, window| rung.slip_window = window;
    let window = slider(t!("play-slip-window").into(), pawns, Opponent::SLIP_WINDOWS, |rung| rung.slip_window, write);
    let library = expect_context::<Storage>().library;
    let restored = Memo::new(move |_| library.read(|library| library.bots().collect::<Vec<_>>()));
    let restored_bot = move |other: Opponent| {
        let Opponent::Custom(rung) = other else { return None };
        Some(view! {
            <div class="heading">
                <p>{t!("play-restored-bot", depth = rung.depth, percent = rung.error_percent)}</p>
                <a class="button" href=move || options.link(Some(other))>
                    {t!("play-play-restored")}
                </a>
                <Button label=t!("play-build-on-restored") act=move || keep(rung) />
            </div>
        })
    };
    let restored_bots =
        move || restored.get().into_iter().filter(|other| *other != bot()).map(restored_bot).collect_view();
    view! {
        <div class="page">
            <h1>{t!("play-build")}</h1>
            <p class="lead">{t!("play-build-lead")}</p>
            <div class="workshop">
                <section class="sheet">
                    <h2>{t!("play-build-values")}</h2>
                    {Term::ALL.map(weight)}
                </section>
                <section class="sheet">
                    <h2>{t!("play-build-thinking")}</h2>
                    {depth}
                    <small>{t!("play-depth-about")}</small>
                    {error_rate}
                    <small>{t!("play-error-rate-about")}</small>
                    {window}
                    <small>{t!("play-slip-window-about")}</small>
                </section>
            </div>
            <div class="sheet">{options.form()}</div>
            {restored_bots}
            <div class="actions pinned">
                <a class="button primary" href=move || options.link(Some(bot()))>
                    {t!("play-play-your-bot")}
                </a>
                <a class="button" href=brawl>
                    {t!("play-watch-brawl")}
                </a>
                <Button label=t!("play-reset") act=move || keep(Opponent::BLANK) />
            </div>
        </div>
    }
}
