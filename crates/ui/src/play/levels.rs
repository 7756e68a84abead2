use leptos::prelude::*;
use outpost_app::Opponent;
use outpost_protocol::Profile;

use super::options::{Options, OptionsForm};
use crate::storage::Storage;
use crate::widgets::{Avatar, rating_text};

#[component]
pub fn Levels() -> impl IntoView {
    let storage: Storage = expect_context();
    let options = Options::here();

    let card = move |profile: &'static Profile| {
        let opponent = Opponent::Named(profile);
        let is_fair = move || storage.rating.read().fair_opponent() == profile;
        view! {
            <a class="card level" href=move || options.link(Some(opponent))>
                <Avatar opponent />
                <span>
                    <b>{profile.name}</b>
                    " "
                    {move || is_fair().then(|| view! { <span class="badge">"Your level"</span> })}
                    <small>{profile.character}</small>
                </span>
                <span class="elo">{rating_text(opponent)}</span>
            </a>
        }
    };
    let cards = |ladder: bool| Profile::all().iter().filter(|bot| bot.ladder == ladder).map(card).collect_view();
    view! {
        <div class="page">
            <h1>"Pick a level"</h1>
            <p class="lead">"Ratings come from games between engines, with a 95% margin. They are not FIDE ratings."</p>
            <OptionsForm />
            <h2>"The ladder"</h2>
            <div class="cards levels">{cards(true)}</div>
            <h2>"Other opponents"</h2>
            <div class="cards levels">{cards(false)}</div>
        </div>
    }
}
