//! The trainers, and the player's progress.

pub mod endgames;
pub mod mistakes;
pub mod openings;
pub mod practice;
pub mod progress;
pub mod puzzles;
pub mod rehearsal;

use icondata_lu::{LuBookOpen, LuChartLine, LuCrown, LuLayers, LuPuzzle};
use leptos::{prelude::*, task::spawn_local};
use outpost_app::Route;
use outpost_app::library::Part;
use outpost_app::training::{Drill, Group};
use outpost_tutor::words::counted;

use crate::platform::now;
use crate::storage::Storage;
use crate::widgets::Card;

/// The trainers, each with what is due in it.
#[component]
pub fn TrainCards() -> impl IntoView {
    let Storage { library, training, .. } = expect_context::<Storage>();
    spawn_local(library.load(&[Part::Cards, Part::Repertoires, Part::PuzzleRating]));
    let cards = move || library.read(|library| Group::All.count(&library.cards().iter().collect::<Vec<_>>(), now()));
    let mistakes = move || match cards() {
        (0, _) => "Drill your own errors".into(),
        (_, 0) => "Nothing due".into(),
        (_, due) => format!("{} due", counted(due, "card")),
    };
    let recalls_due = move || {
        library.read(|library| {
            library.repertoires().map(|it| it.book().standing(&|id| library.recall(id), now()).due).sum()
        })
    };
    let openings = move || match recalls_due() {
        0 => "Learn a repertoire".into(),
        due => format!("{} due", counted(due, "move")),
    };
    let puzzles = move || format!("Puzzle rating {}", training.read().puzzle_rating());
    let endgames = move || {
        format!(
            "{} of {} passed",
            Drill::all().iter().filter(|drill| training.read().has_passed(drill.id)).count(),
            Drill::all().len()
        )
    };
    let page = |route: Route| Signal::stored(Some(route.to_string()));
    view! {
        <Card icon=LuLayers title="Mistakes" text=Signal::derive(mistakes) link=page(Route::Mistakes(None)) />
        <Card icon=LuPuzzle title="Puzzles" text=Signal::derive(puzzles) link=page(Route::Puzzles(None)) />
        <Card
            icon=LuBookOpen
            title="Openings"
            text=Signal::derive(openings)
            link=page(Route::Openings(String::new()))
        />
        <Card icon=LuCrown title="Endgames" text=Signal::derive(endgames) link=page(Route::Endgames(None)) />
    }
}

pub fn screen() -> AnyView {
    view! {
        <div class="page narrow">
            <h1>"Train"</h1>
            <p class="lead">
                "Play, review, and your errors come back here until you get them right. None of it changes your playing rating."
            </p>
            <div class="cards main">
                <TrainCards />
            </div>
            <Card
                icon=LuChartLine
                title="Progress"
                text="Your accuracy, errors and results"
                link=Signal::stored(Some(Route::Progress.to_string()))
            />
        </div>
    }
    .into_any()
}
