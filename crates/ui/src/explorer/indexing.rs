//! What the screens over the library's games share.

use leptos::prelude::*;
use outpost_app::explorer::{IndexEvent, Indexer};
use outpost_app::games::{GameFilter, Listing};
use outpost_app::route::Route;
use outpost_rules::History;
use outpost_words::t;

use crate::driver::Driver;
use crate::widgets::Button;

/// Fewer games are indexed before anyone could read of it.
const FEWEST_WORTH_TELLING: usize = 20;

/// Says so while games are missing from the index.
pub fn indexing(indexer: Driver<Indexer>) -> impl IntoView {
    let left = indexer.select(Indexer::games_left);
    let has_failed = indexer.select(Indexer::has_failed);
    move || match (has_failed.get(), left.get()) {
        (true, _) => view! {
            <div class="banner failed">
                <div>{t!("explorer-index-failed")}</div>
                <Button label=t!("explorer-try-again") act=move || indexer.send(IndexEvent::Rebuild) />
            </div>
        }
        .into_any(),
        (false, left @ FEWEST_WORTH_TELLING..) => {
            view! { <small class="indexing">{t!("explorer-indexing", count = left)}</small> }.into_any()
        }
        (false, _) => ().into_any(),
    }
}

/// The screens over the library's games.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Games,
    Explorer,
    Opponents,
}

/// Leads from one of them to the others.
#[component]
pub fn Sections(
    current: Section,
    /// Which games the explorer is to count.
    #[prop(optional)]
    explored: GameFilter,
) -> impl IntoView {
    let link = |section, name: &'static str, route: Route| {
        view! {
            <a href=route.to_string() aria-current=(section == current).then_some("page")>
                {name}
            </a>
        }
    };
    view! {
        <nav class="sections" aria-label=t!("explorer-sections")>
            {link(Section::Games, t!("explorer-section-games"), Route::Library(Listing::default()))}
            {link(Section::Explorer, t!("explorer-title"), Route::Explorer(History::default(), explored))}
            {link(Section::Opponents, t!("explorer-opponents"), Route::opponent(""))}
        </nav>
    }
}
