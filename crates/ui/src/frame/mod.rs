//! What stands around every screen: the contexts, the navigation, notices, and the choice of screen by address.

mod background;
mod chunks;
mod clicks;
mod embed;
mod masthead;
mod notices;
mod router;

use leptos::{ev, html, prelude::*};
use outpost_app::frame::VisitEvent;
use outpost_app::route::Route;
use outpost_app::storage::Event;
use outpost_words::t;

use self::masthead::Masthead;
use self::notices::Notices;
use crate::analysis::sandbox::SandboxPairing;
use crate::context::{Announcer, Engines, Language, Navigation, Notice};
use crate::games::ListPlace;
use crate::platform::{self, Engine, events, host};
use crate::play::Options;
use crate::storage::{Background, IndexSlot, Settings, Storage};
use crate::transfer::TransferSlot;

/// Puts the page in place of the splash, once the code of its first screen is here.
pub async fn start() {
    chunks::load(&platform::address()).await;
    let out_of_reach = Language::first().await;
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    mount_to_body(move || view! { <Frame out_of_reach /> });
}

/// `out_of_reach` is the language that was wanted, if it could not be fetched.
#[component]
fn Frame(out_of_reach: String) -> impl IntoView {
    let notice = Notice::default();
    let language = Language::new(out_of_reach, notice);
    let storage = Storage::open(notice);
    let settings = storage.settings();
    let transfer = TransferSlot::new();
    let navigation = Navigation::new();
    let announcer = Announcer::new(Signal::derive(move || settings.get().sound));
    let background = Background::new(storage.library);
    provide_context(background);
    provide_context(notice);
    provide_context(language);
    provide_context(storage);
    provide_context(settings);
    provide_context(Memo::new(move |_| settings.get().pieces));
    provide_context(transfer);
    provide_context(IndexSlot::new());
    provide_context(navigation);
    provide_context(announcer);
    provide_context(Engines { player: Engine::new(), analyst: Engine::new() });
    provide_context(Options::against_bots(settings));
    provide_context(ListPlace::default());
    provide_context(SandboxPairing::default());

    let main = NodeRef::<html::Main>::new();
    let open_address = move || {
        settings.follow_link(&platform::address());
        navigation.send(VisitEvent::Restart(platform::address()));
        storage.library.send(Event::ForgetDeletions);
        transfer.dismiss();
        if let Some(main) = main.get_untracked().filter(|_| !host::is_embedded()) {
            let _ = main.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    events::listen(ev::hashchange, move |_| {
        // Only a fresh page can change between an embed and the full site.
        if Route::is_embedded(&platform::address()) != host::is_embedded() {
            let _ = window().location().reload();
            return;
        }
        language.follow(settings.get_untracked().language.as_str(), Box::new(open_address));
    });
    let reopen_screen = move |_: &(), _: Option<&_>, _| {
        if !navigation.is_busy.get_untracked() {
            navigation.send(VisitEvent::Restart(platform::address()));
        }
    };
    Effect::watch(move || storage.library.unblocked.track(), reopen_screen, false);
    clicks::keep_the_keyboards_place();
    clicks::ignore_stray_touches();
    Effect::new(move || apply_settings(settings));
    if host::is_embedded() {
        embed::serve_host(navigation);
    }

    let section = RwSignal::new(None);
    let screen = move |_| {
        notice.leave_screen();
        untrack(|| router::open(navigation.opened_at(), section))
    };
    let surroundings = move || {
        language.changed.track();
        untrack(|| ((!host::is_embedded()).then(|| view! { <Masthead section /> }), view! { <Notices /> }).into_any())
    };
    let log_label = move || {
        language.changed.track();
        t!("frame-announcements")
    };
    view! {
        {surroundings}
        {background::when_wanted(background)}
        <main tabindex="-1" node_ref=main>
            <For each=move || [navigation.visit.get()] key=|visit| *visit children=screen />
        </main>
        <div class="unseen" role="log" aria-live="polite" aria-label=log_label node_ref=announcer.log></div>
    }
}

/// The style sheets read the settings from the root's classes.
fn apply_settings(settings: Settings) {
    let preferences = settings.get();
    let switches = [
        ("no-coordinates", !preferences.coordinates),
        ("still", !preferences.animation),
        ("embedded", host::is_embedded()),
    ];
    let switches: Vec<_> = switches.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| *name).collect();
    let classes = format!(
        "theme-{} board-{} {}",
        <&str>::from(preferences.theme),
        <&str>::from(preferences.board),
        switches.join(" ")
    );
    if let Some(root) = document().document_element() {
        root.set_class_name(&classes);
    }
}
