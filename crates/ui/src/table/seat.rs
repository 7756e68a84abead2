//! One player's corner: name, material, thinking and clock.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use outpost_app::{Surplus, clock_text};
use outpost_rules::{Color, Role};

use super::Table;
use super::moves::seconds;
use crate::board::PieceImage;
use crate::platform::now;
use crate::widgets::{Avatar, rating_text};

const LOW_TIME_MS: u64 = 10_000;

#[component]
pub fn Seat(table: Table, color: Signal<Color>, place: &'static str) -> impl IntoView {
    let game = table.game;
    let terms = Memo::new(move |_| *game.read().terms());
    let bot = Memo::new(move |_| terms.read().players[color.get()].bot());
    let is_on_move = move || game.read().position().turn() == color.get() && game.read().ending().is_none();

    let avatar = move || match bot.get() {
        Some(opponent) => view! { <Avatar opponent /> }.into_any(),
        None => view! { <span class="avatar person"><PieceImage piece=Role::Pawn.of(color.get()) /></span> }.into_any(),
    };
    let rating = move || match bot.get() {
        Some(opponent) => Some(rating_text(opponent)),
        None => terms.read().person_and_bot().map(|_| table.site.rating.read().label()),
    };
    let surplus = Memo::new(move |_| {
        (Surplus::of(game.read().history().positions()[table.shown_ply()].board(), color.get()), !color.get())
    });
    let material = move || {
        let (Surplus { roles, lead }, victim) = surplus.get();
        view! {
            {roles.into_iter().map(|role| view! { <PieceImage piece=role.of(victim) /> }).collect_view()}
            {(lead > 0).then(|| view! { <span>{format!("+{lead}")}</span> })}
        }
    };
    let thought = move || {
        let game = game.read();
        let report = &game.thought().filter(|thought| thought.by == color.get())?.report;
        let time =
            if report.elapsed_ms < 100 { format!("{}ms", report.elapsed_ms) } else { seconds(report.elapsed_ms) };
        Some(format!("depth {} · {time}", report.depth))
    };

    view! {
        <div
            class=format!("seat {place}")
            role="group"
            aria-label=move || color.get().pick("White", "Black")
            data-on-move=is_on_move
        >
            {avatar}
            <div class="who">
                <p><b>{move || terms.read().name(color.get())}</b><small>{rating}</small></p>
                <p><span class="material">{material}</span><small class="thought">{thought}</small></p>
            </div>
            {terms.read_untracked().time.map(|_| view! { <Clock table color /> })}
        </div>
    }
}

#[component]
fn Clock(table: Table, color: Signal<Color>) -> impl IntoView {
    let beat = Trigger::new();
    StoredValue::new_local(Interval::new(100, move || beat.notify()));
    let remaining = Memo::new(move |_| {
        beat.track();
        table.game.read().remaining_ms(color.get(), now()).unwrap_or_default()
    });
    view! {
        <div
            class="clock"
            class:running=move || table.game.read().running_clock() == Some(color.get())
            class:low=move || { remaining.get() < LOW_TIME_MS }
            role="timer"
            aria-label=move || color.get().pick("White’s clock", "Black’s clock")
        >
            {move || clock_text(remaining.get())}
        </div>
    }
}
