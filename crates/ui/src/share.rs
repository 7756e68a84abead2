use icondata_lu::{LuCopy, LuShare2};
use leptos::{prelude::*, task::spawn_local};
use outpost_app::board::BoardView;
use outpost_app::study::Study;
use outpost_app::{Route, Source, Subject};
use outpost_rules::{Color, History};

use crate::dialog::Dialog;
use crate::platform::files::{self, Download};
use crate::platform::{picture, site_url};
use crate::widgets::{Button, Segments, Tool};

const EMBEDS: [&str; 4] = ["Game", "Review", "Find move", "Play"];

/// `study` gives the game, and the place in it unless `at_end` is set.
#[component]
pub fn ShareTool(
    #[prop(into)] study: Callback<(), Study>,
    bottom: RwSignal<Color>,
    #[prop(optional)] at_end: bool,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let sheet = move || {
        let mut study = study.run(());
        if at_end {
            study.go_to_ply(usize::MAX);
        }
        sheet(&study, bottom.get())
    };
    view! {
        <Tool icon=LuShare2 label="Share" act=move || open.set(true) />
        <Dialog title="Share" open>{untrack(sheet)}</Dialog>
    }
}

fn copyable(label: &'static str, text: Signal<String>, lines: u8, said: RwSignal<String>) -> impl IntoView {
    let copy = move || {
        let text = text.get_untracked();
        spawn_local(async move {
            let is_copied = files::copy(&text).await;
            said.try_set(if is_copied { format!("{label} copied.") } else { "Select the text to copy it.".into() });
        });
    };
    view! {
        <div class="copyable" role="group" aria-label=label>
            <label><span>{label}</span><textarea readonly rows=lines prop:value=text></textarea></label>
            <Tool icon=LuCopy label="Copy" act=copy />
        </div>
    }
}

fn sheet(study: &Study, bottom: Color) -> impl IntoView + use<> {
    let (history, pgn) = (study.history(), study.game().to_string());
    let (position, scene) = (*history.position(), BoardView::of_history(&history, usize::MAX));
    let has_moves = study.game().tree.main_line().next().is_some();
    let source = if has_moves { Source::Pgn(study.compact_pgn()) } else { Source::Position(position) };
    let subject = Subject { source, ply: study.main_ply().filter(|_| has_moves), review: false, bottom: Some(bottom) };
    let link = format!("{}{}", site_url(), Route::Analysis(subject.clone()));
    let embeds = [
        Route::Analysis(subject.clone()),
        Route::Analysis(Subject { review: true, ply: None, ..subject }),
        Route::FindMove(History::new(position)),
        Route::play_from(position),
    ];

    let (chosen, said, image) = (RwSignal::new(0), RwSignal::new(String::new()), RwSignal::new(None));
    let address = Memo::new(move |_| format!("{}{}", site_url(), embeds[chosen.get()].embedded()));
    let snippet = move || {
        let address = address.get().replace('&', "&amp;").replace('"', "%22");
        format!(r#"<iframe src="{address}" title="Chess board" width="100%" height="480" style="border:0"></iframe>"#)
    };
    spawn_local(async move { drop(image.try_set(picture::of(&scene, bottom).await.ok())) });
    let text = Signal::stored(pgn);
    let download = move || {
        let mut file = Download::default();
        file.add(&text.get_untracked());
        file.offer("outpost-game.pgn").unwrap_or_else(|reason| said.set(reason));
    };
    view! {
        {copyable("Link", Signal::stored(link), 1, said)}
        {copyable("FEN", Signal::stored(position.to_string()), 1, said)}
        {copyable("PGN", text, 4, said)}
        <div class="picture">
            <img alt="The position" width="96" height="96" src=image />
            <div class="actions">
                <a class="button" download="outpost-position.png" href=image>"Save picture"</a>
                <Button label="Save PGN" act=download />
            </div>
        </div>
        <p class="lead said" role="status">{said}</p>
        <Segments label="What to embed" names=EMBEDS.map(String::from).into() chosen choose=move |index: usize| chosen.set(index) />
        {copyable("Embed", Signal::derive(snippet), 2, said)}
        <For each=move || [address.get()] key=String::clone children=|src| view! { <iframe title="Preview of the embed" src=src></iframe> } />
    }
}
