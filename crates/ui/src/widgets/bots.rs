use leptos::prelude::*;
use outpost_app::Opponent;
use outpost_protocol::{Bot, Profile};
use outpost_rules::{Color, Role};

use crate::board::PieceImage;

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
    view! {
        <span class="avatar" prop:style=format!("--hue:{hue}")>
            <PieceImage piece=role.of(Color::White) />
        </span>
    }
}

/// Any named bot, or the player's `own`.
#[component]
pub fn BotPicker(label: &'static str, bot: RwSignal<Opponent>, own: Opponent) -> impl IntoView {
    let mut choices: Vec<_> = Profile::all().iter().map(Opponent::Named).collect();
    choices.push(match bot.get_untracked() {
        custom @ Opponent::Custom(_) => custom,
        Opponent::Named(_) => own,
    });
    let option = move |choice: Opponent| {
        let rating = choice.rating().map(|rating| format!(" ({})", rating.elo)).unwrap_or_default();
        let name = format!("{}{rating}", choice.name());
        view! {
            <option value=choice.to_string() prop:selected=move || bot.get() == choice>
                {name}
            </option>
        }
    };
    let change = move |event| event_target_value(&event).parse().into_iter().for_each(|choice| bot.set(choice));
    view! {
        <select aria-label=label on:change=change>
            {choices.into_iter().map(option).collect_view()}
        </select>
    }
}
