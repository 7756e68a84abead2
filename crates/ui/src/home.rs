use icondata_lu::{
    LuChartLine, LuFlame, LuFlashlight, LuListOrdered, LuShapes, LuSlidersHorizontal, LuSprout, LuSwords, LuTarget,
    LuUsers,
};
use leptos::prelude::*;
use outpost_app::{Game, GameId, Opponent, Route};
use outpost_protocol::Profile;
use outpost_rules::{Color, Position};

use crate::board::Diagram;
use crate::play::{Options, OptionsForm};
use crate::storage::Storage;
use crate::training::TrainCards;
use crate::widgets::Card;

fn introduce(profile: &Profile) -> String {
    profile.rating.map_or(profile.name.into(), |rating| format!("{}, rated {}", profile.name, rating.elo))
}

#[component]
pub fn Home() -> impl IntoView {
    let storage: Storage = expect_context();
    let options = Options::here();

    let against = move |id: &'static str| Signal::derive(move || options.link(Some(id.parse().ok()?)));
    let page = |route: Route| Signal::stored(Some(route.to_string()));
    let fair = move || storage.rating.read().fair_opponent();
    let easy = Profile::find(Profile::WARM_UP_ID).map(introduce).unwrap_or_default();
    view! {
        <div class="page home">
            <section class="start">
                <h1>"Play chess"</h1>
                <p class="lead">"An opponent for every level, right in this tab. No account, no waiting."</p>
                <div class="cards main">
                    <Card icon=LuSprout title="Easy" text=easy link=against(Profile::WARM_UP_ID) />
                    <Card icon=LuFlame title="Hard" text=introduce(Profile::BOSS) link=against(Profile::BOSS.id) />
                    <Card
                        icon=LuTarget
                        title="Match my level"
                        text=Signal::derive(move || introduce(fair()))
                        link=Signal::derive(move || options.link(Some(Opponent::Named(fair()))))
                    />
                    <Card
                        icon=LuListOrdered
                        title="Pick level"
                        text="From beginner to master"
                        link=page(Route::Levels)
                    />
                </div>
                <OptionsForm />
            </section>
            <Preview />
            <section class="cards more" aria-label="Training">
                <TrainCards />
            </section>
            <section class="cards more" aria-label="More ways to play">
                <Card
                    icon=LuUsers
                    title="Two players"
                    text="Share this board"
                    link=Signal::derive(move || options.link(None))
                />
                <Card icon=LuFlashlight title="Flashlight" text="See a bot’s plans" link=against("flashlight") />
                <Card icon=LuSlidersHorizontal title="Build a bot" text="Shape its style" link=page(Route::Build) />
                <Card icon=LuSwords title="Brawl" text="Watch two bots play" link=page(Route::Brawl([None; 2])) />
                <Card icon=LuShapes title="Sandbox" text="Set up any position" link=page(Route::Sandbox(None)) />
                <Card
                    icon=LuChartLine
                    title="Rating"
                    text=Signal::derive(move || storage.rating.read().label())
                    link=page(Route::Rating)
                />
            </section>
            <footer>
                "Pieces by Cburnett and Rfc1394, adapted by shaack, under "
                <a href="https://creativecommons.org/licenses/by-sa/3.0/" rel="noreferrer">
                    "CC BY-SA 3.0"
                </a> ". Icons by Lucide, under the ISC licence. Opening names from lichess, in the public domain. "
                <a href="notices.txt">"Licences"</a>
            </footer>
        </div>
    }
}

/// The game left unfinished, if there is one.
#[component]
fn Preview() -> impl IntoView {
    let library = expect_context::<Storage>().library;
    move || library.read(|library| preview(library.last_unfinished()))
}

fn preview(unfinished: Option<(GameId, &Game)>) -> AnyView {
    let Some((id, game)) = unfinished else {
        let board = *Position::default().board();
        return view! {
            <div class="preview">
                <Diagram board bottom=Color::White />
            </div>
        }
        .into_any();
    };
    let pairing = game.terms().person_and_bot();
    let rival = pairing.map_or("Two players", |(_, bot)| bot.name());
    view! {
        <a class="preview" href=Route::Game(id).to_string()>
            <Diagram board=*game.position().board() bottom=pairing.map_or(Color::White, |(color, _)| color) />
            <span class="button primary">{format!("Resume: {rival}, move {}", game.position().move_number())}</span>
        </a>
    }
    .into_any()
}
