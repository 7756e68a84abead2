//! The player's rating, and the games that made it.

use icondata_lu::LuTrendingUp;
use leptos::prelude::*;
use outpost_app::frame::GraphScale;
use outpost_app::play::{Opponent, PlayerName, RatedGame, RatingHistory};
use outpost_app::records::Part;
use outpost_app::route::{Route, Source};
use outpost_words::{Say, Who, play, t};

use crate::platform::now;
use crate::storage::Storage;
use crate::widgets::{Blank, Link, graph};

const GAMES_LISTED: usize = 30;

fn day(game: &RatedGame) -> String {
    crate::platform::language::time(game.ended_at as f64, "{}")
}

fn record(history: &RatingHistory, storage: Storage) -> AnyView {
    let row = |game: &RatedGame| {
        let (result, tone) = match game.points {
            1.0.. => (t!("play-won"), "won"),
            0.5.. => (t!("play-drew"), "drawn"),
            _ => (t!("play-lost"), "lost"),
        };
        let id = game.game.in_library();
        let is_kept = storage.library.read(|library| library.versions(&id).next().is_some());
        let name = format!("{} ({})", PlayerName::from_tag(&game.opponent).say(), game.opponent_rating);
        let opponent = if is_kept {
            view! { <a href=Route::analysis(Source::Saved(id)).to_string()>{name}</a> }.into_any()
        } else {
            view! { <span>{name}" "<small>{t!("play-game-deleted")}</small></span> }.into_any()
        };
        view! {
            <tr>
                <td>{opponent}</td>
                <td>
                    <b class=tone>{result}</b>
                    " "
                    {history.change(game.game).map(play::rating_change)}
                </td>
                <td>{day(game)}</td>
            </tr>
        }
    };
    let games = history.games();
    let ends = [games.first(), games.last()].map(|game| game.map(day).unwrap_or_default());
    view! {
        <div class="sheet">{graph(t!("play-rating"), &history.curve(), GraphScale::RATING, ends)}</div>
        <table class="sheet rated-games">
            <thead>
                <tr>
                    <th>{t!("play-opponent")}</th>
                    <th>{t!("play-result")}</th>
                    <th>{t!("play-date")}</th>
                </tr>
            </thead>
            <tbody>{games.iter().rev().take(GAMES_LISTED).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn open() -> AnyView {
    expect_context::<Storage>().after_loading(&[Part::Games], Box::new(screen))
}

fn screen() -> AnyView {
    let storage: Storage = expect_context();
    let rating = storage.rating;

    let next_game = move || {
        let opponent = Opponent::Named(rating.read().fair_opponent());
        let challenge = storage.settings().get().usual_challenge(opponent);
        view! {
            <Link
                label=t!("play-play-bot", name = opponent.say(), who = opponent.who())
                kind="primary"
                to=Route::Play(challenge)
            />
            <small>{challenge.say()}</small>
        }
    };
    let rescaling = move || {
        let text = t!("play-rescaled", rating = rating.read().rescaled()?);
        Some(view! { <p class="lead">{text}</p> })
    };
    let history = move || {
        if !rating.read().games().is_empty() {
            return record(&rating.read(), storage);
        }
        view! {
            <Blank icon=LuTrendingUp title=t!("play-no-rated-games") text=t!("play-no-rated-games-text")>
                <Link label=t!("play-choose-opponent") to=Route::Levels />
            </Blank>
        }
        .into_any()
    };
    view! {
        <div class="page narrow">
            <h1>{t!("play-your-rating")}</h1>
            <div class="sheet standing">
                <p>
                    <b>{move || play::rating(&rating.read(), now())}</b>
                    <small>{move || rating.read().trend().say()}</small>
                </p>
                <p>{next_game}</p>
            </div>
            {rescaling}
            {history}
            <details>
                <summary>{t!("play-rating-method")}</summary>
                <p>{move || t!("play-rating-method-text", margin = rating.read().margin(now()))}</p>
            </details>
        </div>
    }
    .into_any()
}
