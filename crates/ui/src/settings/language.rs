//! The choice of language.

use leptos::prelude::*;
use outpost_app::frame::VisitEvent;
use outpost_app::route::Route;
use outpost_app::settings::LanguageTag;
use outpost_words::{catalogue, t};

use crate::context::{Language, Navigation};
use crate::platform::events::focus_first;
use crate::platform::{language, next_task};
use crate::storage::Settings;
use crate::widgets::Select;

pub fn choice(settings: Settings) -> impl IntoView {
    let (in_use, navigation): (Language, Navigation) = (expect_context(), expect_context());
    let (of_browser, offered) = (language::of_browser(), language::offered());
    let name = offered.iter().find(|(tag, _)| of_browser.starts_with(tag)).map_or("", |(_, name)| name);
    let automatic = (String::new(), t!("settings-language-automatic", name = name));
    let (tags, names): (Vec<_>, Vec<_>) = [automatic].into_iter().chain(offered).unzip();
    let (tags, of_browser) = (StoredValue::new(tags), StoredValue::new(of_browser));
    let setting = Memo::new(move |_| settings.get().language);
    let (has_failed, latest) = (RwSignal::new(false), StoredValue::new(None));
    let chosen = Signal::derive(move || {
        has_failed.track();
        let is_automatic = setting.get().as_str().is_empty() && of_browser.get_value() == catalogue::language();
        tags.read_value().iter().position(|tag| !is_automatic && tag == catalogue::language()).unwrap_or(0)
    });

    let follow = move || {
        let has_focus = latest.get_value().is_some();
        let reopen = move || {
            navigation.send(VisitEvent::Restart(Route::Settings.to_string()));
            wasm_bindgen_futures::spawn_local(async move {
                next_task().await;
                has_focus.then(|| focus_first(".language-choice select"));
            });
        };
        let setting = settings.get_untracked().language;
        if in_use.other(setting.as_str()).is_some() {
            in_use.follow(setting.as_str(), Box::new(reopen));
        }
    };
    // A restored backup or another tab may change it.
    Effect::watch(move || setting.get(), move |_, _, _| follow(), false);
    let choose = move |index: usize| {
        let tag = tags.read_value()[index].clone();
        latest.set_value(Some(index));
        wasm_bindgen_futures::spawn_local(async move {
            let is_here =
                language::fetch(&if tag.is_empty() { language::of_browser() } else { tag.clone() }).await.is_some();
            if latest.try_get_value() != Some(Some(index)) {
                return;
            }
            has_failed.set(!is_here);
            if is_here {
                navigation.rename(&Route::Settings);
                language::forget_link();
                in_use.try_again();
                settings.change(|preferences| preferences.language = LanguageTag::from(tag.clone()));
                follow();
            }
        });
    };
    view! {
        <section class="sheet stack">
            <div class="language-choice">
                <h2>{t!("settings-language")}</h2>
                <Select label=t!("settings-language") names chosen choose />
            </div>
            <Show when=move || has_failed.get()>
                <p class="fault" role="alert">
                    {t!("settings-language-failed")}
                </p>
            </Show>
            {(!catalogue::language().starts_with(catalogue::ENGLISH))
                .then(|| view! { <p class="lead">{t!("settings-language-note")}</p> })}
        </section>
    }
}
