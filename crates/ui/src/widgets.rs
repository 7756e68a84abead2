//! Small views that several screens share.

use icondata_core::Icon as IconData;
use leptos::{ev, prelude::*};
use outpost_app::{Opponent, Route};
use outpost_protocol::{Bot, Profile};
use outpost_rules::{Color, Role};

use crate::board::PieceImage;
use crate::platform::{Alarm, now};
use crate::site::Site;

const HOLD_DELAY_MS: u64 = 450;
const HOLD_REPEAT_MS: u64 = 140;

#[component]
pub fn Icon(icon: IconData) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=icon.data /> }
}

/// A button with an icon. It stays focusable while disabled, so that the keyboard does not lose its place.
#[component]
pub fn Tool(
    icon: IconData,
    label: &'static str,
    #[prop(into)] act: Callback<()>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    #[prop(into, optional)] pressed: Option<Signal<bool>>,
    /// Acts on being pressed, and again and again while held.
    #[prop(optional)]
    repeats: bool,
) -> impl IntoView {
    fn hold(alarm: Alarm, act: Callback<()>, enabled: Signal<bool>, delay: u64) {
        if enabled.get_untracked() {
            act.run(());
            alarm.set(Some(now() + delay), move || hold(alarm, act, enabled, HOLD_REPEAT_MS));
        }
    }
    let alarm = Alarm::new();
    let press = move |event: ev::PointerEvent| {
        if repeats && event.button() == 0 {
            hold(alarm, act, enabled, HOLD_DELAY_MS);
        }
    };
    // A click that counts no presses comes from the keyboard or a screen reader.
    let click = move |event: ev::MouseEvent| {
        if enabled.get_untracked() && (!repeats || event.detail() == 0) {
            act.run(());
        }
    };
    view! {
        <button
            class="tool"
            title=label
            aria-label=label
            aria-disabled=move || (!enabled.get()).to_string()
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            on:click=click
            on:mousedown=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
            on:pointerdown=press
            on:pointerup=move |_| alarm.clear()
            on:pointerleave=move |_| alarm.clear()
            on:pointercancel=move |_| alarm.clear()
        >
            <Icon icon />
        </button>
    }
}

/// One choice among a few, all in view.
#[component]
pub fn Segments(
    label: &'static str,
    names: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] choose: Callback<(usize,)>,
) -> impl IntoView {
    let segment = move |(index, name): (usize, String)| {
        view! {
            <button aria-pressed=move || (chosen.get() == index).to_string() on:click=move |_| choose.run((index,))>
                {name}
            </button>
        }
    };
    let segments = names.into_iter().enumerate().map(segment).collect_view();
    view! { <div class="segments" role="group" aria-label=label>{segments}</div> }
}

pub fn rating_text(opponent: Opponent) -> String {
    opponent.rating().map_or("Unrated".into(), |rating| format!("{} ±{}", rating.elo, rating.margin))
}

/// Stronger bots have greater pieces, on warmer colours.
#[component]
pub fn Avatar(opponent: Opponent) -> impl IntoView {
    let all = Profile::all();
    let place = all.iter().position(|profile| Opponent::Named(profile) == opponent);
    let (role, hue) = match place {
        _ if opponent.bot() == Bot::Boss => (Role::King, 0),
        Some(place) => (Role::ALL[place * 5 / all.len()], 190 - place * 180 / all.len()),
        None => (Role::Knight, 265),
    };
    view! { <span class="avatar" prop:style=format!("--hue:{hue}")><PieceImage piece=role.of(Color::White) /></span> }
}

/// Any named bot, or the player's own.
#[component]
pub fn BotPicker(label: &'static str, bot: RwSignal<Opponent>) -> impl IntoView {
    let mut choices: Vec<_> = Profile::all().iter().map(Opponent::Named).collect();
    choices.push(match bot.get_untracked() {
        custom @ Opponent::Custom(_) => custom,
        Opponent::Named(_) => Site::here().preferences.get_untracked().own_bot,
    });
    let option = move |choice: Opponent| {
        let rating = choice.rating().map(|rating| format!(" ({})", rating.elo)).unwrap_or_default();
        let name = format!("{}{rating}", choice.name());
        view! { <option value=choice.to_string() prop:selected=move || bot.get() == choice>{name}</option> }
    };
    let change = move |event| event_target_value(&event).parse().into_iter().for_each(|choice| bot.set(choice));
    view! { <select aria-label=label on:change=change>{choices.into_iter().map(option).collect_view()}</select> }
}

/// A screen that has only bad news.
#[component]
pub fn DeadEnd(title: &'static str, message: String) -> impl IntoView {
    view! {
        <section class="page empty">
            <h1>{title}</h1>
            <p role="alert">{message}</p>
            <a class="button primary" href=Route::Home.to_string()>"Go to Home"</a>
        </section>
    }
}

#[component]
pub fn Card(
    icon: icondata_core::Icon,
    title: &'static str,
    #[prop(into)] text: Signal<String>,
    link: Signal<Option<String>>,
) -> impl IntoView {
    view! {
        <a class="card" href=link>
            <Icon icon />
            <span><b>{title}</b>" "<small>{text}</small></span>
        </a>
    }
}

/// One choice among many.
#[component]
pub fn Select(
    label: &'static str,
    names: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = move |(index, name): (usize, String)| {
        view! { <option value=index prop:selected=move || chosen.get() == index>{name}</option> }
    };
    let change = move |event| choose.run((event_target_value(&event).parse().unwrap_or(0),));
    view! { <select aria-label=label on:change=change>{names.into_iter().enumerate().map(option).collect_view()}</select> }
}

/// A button with words. `kind` is `primary`, `danger` or `small`.
#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] act: Callback<()>,
    #[prop(optional)] kind: &'static str,
) -> impl IntoView {
    view! { <button type="button" class=format!("button {kind}") on:click=move |_| act.run(())>{label}</button> }
}

/// A link that looks like a button.
#[component]
pub fn Link(#[prop(into)] label: String, to: Route, #[prop(optional)] kind: &'static str) -> impl IntoView {
    view! { <a class=format!("button {kind}") href=to.to_string()>{label}</a> }
}

#[component]
pub fn FileButton(label: &'static str, #[prop(into)] take: Callback<(Vec<web_sys::Blob>,)>) -> impl IntoView {
    let change = move |event: ev::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        take.run((crate::platform::files::listed(input.files()),));
        // The same file may be chosen again.
        input.set_value("");
    };
    view! { <label class="button">{label}<input type="file" class="unseen" on:change=change /></label> }
}

/// A line or a box of text that a signal holds.
#[component]
pub fn TextField(label: &'static str, text: RwSignal<String>, #[prop(optional)] lines: u8) -> impl IntoView {
    let edit = move |event| text.set(event_target_value(&event));
    match lines {
        0 => view! { <input aria-label=label placeholder=label autocomplete="off" autocapitalize="off" prop:value=text on:input=edit /> }.into_any(),
        _ => view! { <textarea aria-label=label placeholder=label spellcheck="false" rows=lines prop:value=text on:input=edit></textarea> }.into_any(),
    }
}

/// What a screen shows in place of a list that has nothing in it.
#[component]
pub fn Blank(icon: IconData, title: &'static str, text: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="sheet blank">
            <Icon icon />
            <h2>{title}</h2>
            <p class="lead">{text}</p>
            <div class="actions">{children()}</div>
        </div>
    }
}
