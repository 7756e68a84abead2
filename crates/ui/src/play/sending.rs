//! The link to send to a friend after a move.

use leptos::prelude::*;
use outpost_app::play::{GameId, PlaySession};
use outpost_app::route::{FriendPage, Route};

use crate::driver::Driver;
use crate::platform::site_url;
use crate::widgets::{Copied, CopyField};

pub fn link(session: Driver<PlaySession>, id: GameId, is_needed: Signal<bool>) -> AnyView {
    let has_news = session.select(|session| session.game().has_news_for_friend() && session.prompt().is_none());
    let text = Memo::new(move |_| {
        let link = session.read().game().link_text(id).unwrap_or_default();
        format!("{}{}", site_url(), Route::Friend(FriendPage::Link(link)))
    });
    view! {
        <Show when=move || has_news.get() && is_needed.get()>
            <CopyField what=Copied::Link text />
        </Show>
    }
    .into_any()
}
