//! Where a game is set up: the opponent, colour, clock and start.

use icondata_lu::{LuFlashlight, LuRadio, LuScale, LuSend, LuShapes, LuSlidersHorizontal, LuSwords, LuUsers};
use leptos::prelude::*;
use outpost_app::play::Opponent;
use outpost_app::route::{FriendPage, LivePage, Route};
use outpost_protocol::Profile;
use outpost_words::{Say, play, t};

use super::options::Options;
use crate::platform::now;
use crate::storage::Storage;
use crate::widgets::{Avatar, Card};

/// The ratings whose bots stand for them all.
const SAMPLE_RATINGS: [i32; 3] = [900, 1600, 2300];

fn introduce(profile: &Profile) -> String {
    profile.rating.map_or(profile.say(), |rating| format!("{} · {}", profile.say(), rating.elo))
}

fn opponent_card(title: &'static str, kind: &'static str, profile: &'static Profile, options: Options) -> AnyView {
    let opponent = Opponent::Named(profile);
    view! {
        <a class=format!("card portrait {kind}") href=move || options.link(Some(opponent))>
            <Avatar opponent />
            <span>
                <b>{title}</b>
                " "
                <small>{introduce(profile)}</small>
            </span>
        </a>
    }
    .into_any()
}

#[component]
pub fn Hub() -> impl IntoView {
    let rating = expect_context::<Storage>().rating;
    let options = Options::here();

    let fair = Memo::new(move |_| rating.read().fair_opponent());
    let easy = Memo::new(move |_| rating.read().easy_opponent());
    let samples = SAMPLE_RATINGS.map(|elo| view! { <Avatar opponent=Opponent::Named(Profile::nearest_human(elo)) /> });
    let page = |route: Route| Signal::stored(Some(route.to_string()));
    let against = |id: &'static str| Signal::derive(move || options.link(Some(id.parse().ok()?)));
    let friends = [
        (LuRadio, t!("live-play"), t!("live-play-card"), page(Route::Live(LivePage::NewGame, Vec::new()))),
        (LuUsers, t!("play-two-players"), t!("play-two-players-card"), page(Route::Friend(FriendPage::AtOneDevice))),
        (LuSend, t!("play-by-link"), t!("play-by-link-card"), page(Route::Friend(FriendPage::ByLink))),
    ];
    let laboratory = [
        (LuScale, t!("play-echo"), t!("play-echo-card"), against(Profile::ECHO_ID)),
        (LuFlashlight, t!("play-second-flashlight"), t!("play-second-flashlight-card"), against("flashlight-2")),
        (LuShapes, t!("play-sandbox"), t!("play-sandbox-card"), page(Route::Sandbox(None))),
        (LuSlidersHorizontal, t!("play-build"), t!("play-build-card"), page(Route::Build)),
        (LuSwords, t!("play-brawl"), t!("play-brawl-card"), page(Route::Brawl([None; 2]))),
    ];
    let card = |(icon, title, text, link): (_, &'static str, &'static str, _)| view! { <Card icon title text link /> };
    let own_rating = Signal::derive(move || t!("play-rating-card", rating = play::rating(&rating.read(), now())));
    view! {
        <div class="page hub">
            <div class="heading">
                <h1>{t!("play-hub")}</h1>
                <a class="button quiet" href=Route::Rating.to_string()>
                    {own_rating}
                </a>
            </div>
            <div class="sheet">{options.form()}</div>
            <div class="cards portraits">
                {move || opponent_card(t!("play-match-my-level"), "suggested", fair.get(), options)}
                {move || opponent_card(t!("play-easy"), "", easy.get(), options)}
                {opponent_card(t!("play-hard"), "", Profile::BOSS, options)}
                <a class="card portrait" href=Route::Levels.to_string()>
                    <span class="crowd">{samples}</span>
                    <span>
                        <b>{t!("play-pick-level")}</b>
                        " "
                        <small>{t!("play-all-opponents", count = Profile::all().len())}</small>
                    </span>
                </a>
            </div>
            <h2>{t!("play-with-a-friend")}</h2>
            <div class="cards friends">{friends.map(card)}</div>
            <details class="laboratory">
                <summary>{t!("play-laboratory")}" "<small>{t!("play-laboratory-about")}</small></summary>
                <div class="cards rows">{laboratory.map(card)}</div>
            </details>
        </div>
    }
}
