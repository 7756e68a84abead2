//! The backup that is kept current in a folder.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::machine::Machine;
use outpost_app::transfer::{BackupFolder, FolderEvent, FolderSchedule, Job, Transfer, TransferEffect, TransferEvent};
use outpost_words::t;

use super::resources::JobResources;
use crate::driver::Driver;
use crate::platform::files::Download;
use crate::platform::folder::Folder;
use crate::platform::{CALENDAR, OtherTabs, now, random_bits, when};
use crate::storage::{Background, Library, Storage};
use crate::widgets::Button;

/// The same job as "Save a backup", with nothing shown. `None` unless it is whole.
async fn back_up(library: Library) -> Option<Download> {
    let (mut transfer, resources) = (Transfer::new(CALENDAR), JobResources::new(Vec::new()));
    let (mut events, mut whole) = (vec![TransferEvent::Start(Job::BackUp)], None);
    while let Some(event) = events.pop() {
        for effect in transfer.update(now(), event) {
            match effect {
                TransferEffect::Ask(number, ask) => {
                    events.push(TransferEvent::Answer(number, resources.answer(ask, library).await));
                }
                TransferEffect::Append(text) => resources.download.borrow_mut().add(&text),
                TransferEffect::Offer(_) => whole = Some(resources.download.take()),
                _ => {}
            }
        }
    }
    resources.release();
    whole
}

async fn write(library: Library, file: &str) -> Option<()> {
    let folder = Folder::chosen().await?;
    folder.is_allowed().await.then_some(())?;
    folder.write(file, &back_up(library).await?.into_blob().ok()?.into()).await.ok()
}

pub fn keep_current() {
    let (Storage { library, notice, .. }, notes) = (expect_context(), expect_context::<Background>());
    let run = move |schedule: Driver<FolderSchedule>| async move {
        if let Some(before) = library.store().backup_folder() {
            let has_failed = write(library, &before.file).await.is_none();
            if has_failed && !before.has_failed {
                notice.show_everywhere(t!("folder-stopped"));
            }
            if library.store().backup_folder().is_some_and(|folder| folder.file == before.file) {
                let written_at = if has_failed { before.written_at } else { Some(now()) };
                library.store().set_backup_folder(Some(&BackupFolder { written_at, has_failed, ..before }));
                notes.notify();
            }
        }
        schedule.send(FolderEvent::Ended);
    };
    let schedule =
        Driver::new(FolderSchedule::default(), move |it, _| spawn_local(run(it))).ticking(|| FolderEvent::Tick);
    StoredValue::new_local(OtherTabs::listen(Library::CHANGES, move |_| schedule.send(FolderEvent::Changed)));
    let awaited = Memo::new(move |_| {
        notes.track();
        library.store().backup_folder().filter(|it| !it.has_failed).map(|it| it.file)
    });
    Effect::new(move |earlier: Option<()>| {
        let is_new = library.store().backup_folder().is_some_and(|folder| folder.written_at.is_none());
        let is_asked_for = awaited.read().is_some() && (earlier.is_some() || is_new);
        schedule.send(if is_asked_for { FolderEvent::Chosen } else { FolderEvent::Changed });
    });
}

/// For Settings, where the browser can do it.
pub fn settings() -> Option<AnyView> {
    let (library, notes) = (expect_context::<Storage>().library, expect_context::<Background>());
    let folder = Memo::new(move |_| {
        notes.track();
        library.store().backup_folder()
    });
    let keep = move |folder: Option<BackupFolder>| {
        library.store().set_backup_folder(folder.as_ref());
        notes.notify();
    };
    let choose = move || {
        spawn_local(async move {
            Folder::choose().await.inspect(|chosen| keep(Some(BackupFolder::new(chosen.name(), random_bits()))));
        });
    };
    let allow = move || {
        spawn_local(async move {
            if let Some(chosen) = Folder::chosen().await {
                chosen.ask_permission().await;
            }
            keep(library.store().backup_folder().map(|folder| BackupFolder { has_failed: false, ..folder }));
        });
    };
    let stop = move || {
        keep(None);
        spawn_local(Folder::forget());
    };
    let show = move || {
        let Some(BackupFolder { name, file, written_at, has_failed }) = folder.get() else {
            return view! {
                <div class="actions">
                    <Button label=t!("folder-choose") act=choose />
                </div>
            }
            .into_any();
        };
        let text = match written_at {
            _ if has_failed => t!("folder-failed", folder = name),
            Some(at) => t!("folder-written", folder = name, file = file, when = when(at)),
            None => t!("folder-writing", folder = name),
        };
        view! {
            <p class="folder" class:fault=has_failed aria-live="polite">
                {text}
            </p>
            <div class="actions">
                {has_failed.then(|| view! { <Button label=t!("folder-allow") kind="primary" act=allow /> })}
                <Button label=t!("folder-stop") act=stop />
            </div>
        }
        .into_any()
    };
    Folder::can_be_chosen().then(|| show.into_any())
}
