mod language;
mod level;
mod look;
mod references;

use leptos::prelude::*;
use outpost_app::settings::Preferences;
use outpost_app::transfer::Job;
use outpost_words::t;

use crate::full_strength;
use crate::games::NamesField;
use crate::live::devices;
use crate::storage::Settings;
use crate::transfer::{Transfer, TransferStatus, folder};
use crate::widgets::{Button, FileButton, Switch};

fn switch(
    settings: Settings,
    name: &'static str,
    note: &'static str,
    field: fn(&mut Preferences) -> &mut bool,
) -> impl IntoView {
    let set = move |is_on: bool| settings.change(|preferences| *field(preferences) = is_on);
    view! { <Switch name note is_on=Signal::derive(move || *field(&mut settings.get())) set /> }
}

pub fn screen() -> AnyView {
    let settings: Settings = expect_context();
    let transfer = Transfer::shared();

    view! {
        <div class="page narrow">
            <h1>{t!("settings-title")}</h1>
            {language::choice(settings)}
            {look::look(settings)}
            <section class="sheet stack">
                <h2>{t!("settings-play")}</h2>
                {switch(settings, t!("settings-sound"), "", |it| &mut it.sound)}
                {switch(settings, t!("settings-bots-talk"), t!("settings-bots-talk-note"), |it| &mut it.bots_talk)}
                {switch(settings, t!("settings-queen"), t!("settings-queen-note"), |it| &mut it.automatic_queen)}
                {switch(settings, t!("settings-coach"), t!("settings-coach-note"), |it| &mut it.coach)}
            </section>
            {level::level()}
            {full_strength::settings()}
            <section class="sheet stack">
                <h2>{t!("settings-names")}</h2>
                <p class="lead">{t!("settings-names-note")}</p>
                <NamesField />
            </section>
            <section class="sheet stack">
                <h2>{t!("settings-backup")}</h2>
                <p class="lead">{t!("settings-backup-note")}</p>
                {references::references()}
                <div class="actions">
                    <Button label=t!("settings-save-backup") act=move || transfer.start(Job::BackUp) />
                    <FileButton label=t!("settings-restore-backup") take=move |files| transfer.restore(files) />
                </div>
                <TransferStatus />
                {folder::settings()}
            </section>
            {devices::settings()}
            <footer class="credits">
                <p>{t!("settings-credits")}</p>
                <a class="button" href="notices.txt">
                    {t!("settings-licences")}
                </a>
            </footer>
        </div>
    }
    .into_any()
}
