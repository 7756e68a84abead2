use leptos::prelude::*;
use outpost_app::{Opponent, RatedGame, RatingHistory, Route, Source};

use super::options::Options;
use crate::storage::Storage;
use crate::widgets::graph;

const GAMES_LISTED: usize = 30;

fn record(history: &RatingHistory) -> impl IntoView + use<> {
    let row = |game: &RatedGame| {
        let result = ["Loss", "Draw", "Win"][((game.points * 2.0) as usize).min(2)];
        let opponent = format!("{} ({})", game.opponent, game.opponent_rating);
        let date = js_sys::Date::new(&(game.ended_at as f64).into());
        view! {
            <tr>
                <td>
                    <a href=Route::analysis(Source::Saved(game.game.in_library())).to_string()>{opponent}</a>
                </td>
                <td>{result}</td>
                <td>{history.change(game.game).map(|change| format!("{change:+}"))}</td>
                <td>{String::from(date.to_locale_date_string("default", &js_sys::Object::new()))}</td>
            </tr>
        }
    };
    view! {
        <div class="sheet">{graph("Rating", &history.curve(), 50)}</div>
        <table class="sheet">
            <thead>
                <tr>
                    <th>"Opponent"</th>
                    <th>"Result"</th>
                    <th>"Change"</th>
                    <th>"Date"</th>
                </tr>
            </thead>
            <tbody>{history.games().iter().rev().take(GAMES_LISTED).map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
pub fn Rating() -> impl IntoView {
    let (rating, options) = (expect_context::<Storage>().rating, Options::here());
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
                <p>
                    <b>{move || rating.read().label()}</b>
                    {move || format!(" ±{}", rating.read().margin())}
                </p>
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
