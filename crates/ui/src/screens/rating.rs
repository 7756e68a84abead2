use leptos::prelude::*;
use outpost_app::{Opponent, RatedGame, RatingHistory, Route};

use crate::options::Options;
use crate::site::Site;

const GAMES_LISTED: usize = 30;

/// Drawn in percentages, so that it stretches to any width without stretching its text.
fn graph(curve: &[i32]) -> impl IntoView + use<> {
    let ends = [curve.iter().min(), curve.iter().max()].map(|end| end.copied().unwrap_or_default().clamp(-9999, 9999));
    let step = ((ends[1] - ends[0]) / 200 + 1) * 50;
    let (low, high) = (ends[0].div_euclid(step) * step, (ends[1].div_euclid(step) + 1) * step);
    let y = move |rating: i32| 100.0 * (f64::from(high) - f64::from(rating)) / f64::from(high - low);
    let x = |game: usize| 100.0 * game as f64 / (curve.len() - 1) as f64;
    let points: Vec<_> = curve.iter().enumerate().map(|(game, &rating)| format!("{},{}", x(game), y(rating))).collect();
    let rule = |rating: i32| view! { <span style=format!("top:{}%", y(rating))>{rating}</span> };
    let label = format!("Rating graph, from {} to {}", curve[0], curve[curve.len() - 1]);
    view! {
        <div class="graph" role="img" aria-label=label>
            {(low..=high).step_by(step as usize).map(rule).collect_view()}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <polygon points=format!("0,100 {} 100,100", points.join(" ")) />
                <polyline points=points.join(" ") />
            </svg>
        </div>
    }
}

fn record(history: &RatingHistory) -> impl IntoView + use<> {
    let row = |game: &RatedGame| {
        let result = ["Loss", "Draw", "Win"][((game.points * 2.0) as usize).min(2)];
        let opponent = format!("{} ({})", game.opponent, game.opponent_rating);
        let date = js_sys::Date::new(&(game.ended_at as f64).into());
        view! {
            <tr>
                <td><a href=Route::Game(game.game).to_string()>{opponent}</a></td>
                <td>{result}</td>
                <td>{history.change(game.game).map(|change| format!("{change:+}"))}</td>
                <td>{String::from(date.to_locale_date_string("default", &js_sys::Object::new()))}</td>
            </tr>
        }
    };
    view! {
        <div class="sheet">{graph(&history.curve())}</div>
        <table class="sheet">
            <thead><tr><th>"Opponent"</th><th>"Result"</th><th>"Change"</th><th>"Date"</th></tr></thead>
            <tbody>{history.games().iter().rev().take(GAMES_LISTED).map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
pub fn Rating() -> impl IntoView {
    let (rating, options) = (Site::here().rating, Options::here());
    let fair = move || rating.read().fair_opponent();
    let history = move || match &*rating.read() {
        history if history.games().is_empty() => {
            view! { <p class="sheet empty">"No rated games yet. Your graph starts with the first."</p> }.into_any()
        }
        history => record(history).into_any(),
    };
    view! {
        <div class="page narrow">
            <h1>"Your rating"</h1>
            <div class="headline">
                <p><b>{move || rating.read().label()}</b>{move || format!(" ±{}", rating.read().margin())}</p>
                <a class="button primary" href=move || options.link(Some(Opponent::Named(fair())))>
                    {move || format!("Play {}", fair().name)}
                </a>
            </div>
            <p class="lead">
                "A Glicko-2 rating on the bots’ scale. A game counts when it is against a rated bot, from the normal \
                 start, without undo, hints or the evaluation bar."
            </p>
            {history}
        </div>
    }
}
