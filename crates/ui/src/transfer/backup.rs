use leptos::prelude::*;
use outpost_app::Shelf;
use outpost_app::library::{Archive, BackupReader, BackupWriter, Merge, Section};
use outpost_tutor::words::counted;
use web_sys::Blob;

use super::{Outcome, Transfer};
use crate::platform::files::{Download, Slices};
use crate::platform::now;
use crate::storage::UNREADABLE;

const FULL: &str = "The browser’s storage is full, so only part of the backup was restored. Nothing here was lost.";

fn shelved(transfer: Transfer, key: &str) -> Option<String> {
    transfer.storage.store.write_value().shelf().get(key)
}

pub async fn save(transfer: Transfer) -> Outcome {
    let (mut writer, mut file, mut after, mut count) = (BackupWriter::default(), Download::default(), String::new(), 0);
    file.add(&BackupWriter::header());
    let keys = transfer.storage.store.write_value().shelf().keys().into_iter().filter(|key| Merge::is_shelved(key));
    let mut page = Some(keys.filter_map(|key| Some((key.clone(), shelved(transfer, &key)?))).collect::<Vec<_>>());
    while let Some(records) = page {
        file.add(&records.iter().map(|(key, text)| writer.line(key, text)).collect::<String>());
        count += records.len();
        transfer.show(format!("Backing up… {}", counted(count, "record")), None);
        if transfer.is_cancelled() {
            return Ok(("Stopped. No backup was made.".into(), Vec::new()));
        }
        page = transfer.storage.library.database().page("", &mut after, 300).await.map_err(|_| UNREADABLE)?;
    }
    file.add(&writer.footer());
    let day = String::from(js_sys::Date::new_0().to_iso_string());
    file.offer(&format!("outpost-backup-{}.txt", day.get(..10).unwrap_or_default()))?;
    Ok((format!("Backed up {}.", counted(count, "record")), Vec::new()))
}

/// Reads the whole file once to check it, and only then again to merge it.
pub async fn restore(transfer: Transfer, file: Blob) -> Outcome {
    let refuse = |fault| format!("{fault} Nothing has been changed.");
    transfer.storage.library.load(&[Section::Entries]).await;
    let mut count = 0;
    for is_checked in [false, true] {
        let (mut reader, mut slices) = (BackupReader::default(), Slices::of(&file));
        while let Some(bytes) = slices.next().await? {
            let records = reader.read(&bytes).map_err(refuse)?;
            transfer
                .show(if is_checked { "Restoring…" } else { "Checking the backup…" }.into(), Some(slices.percent()));
            if is_checked {
                count += merge(transfer, records).await?;
            } else if transfer.is_cancelled() {
                return Ok(("Stopped. Nothing has been changed.".into(), Vec::new()));
            }
        }
        reader.finish().map_err(refuse)?;
    }
    transfer.storage.read_store();
    Ok((format!("Restored {}. What was already here has been kept.", counted(count, "record")), Vec::new()))
}

async fn merge(transfer: Transfer, records: Vec<(String, String)>) -> Result<usize, String> {
    let keys: Vec<_> = records.iter().map(|record| record.0.clone()).collect();
    let (library, mut count) = (transfer.storage.library, 0);
    let is_denied = || library.database().is_denied();
    for ((key, text), stored) in records.into_iter().zip(library.database().get(&keys).await.map_err(|_| UNREADABLE)?) {
        let stored = if Merge::is_shelved(&key) { shelved(transfer, &key) } else { stored };
        let merge = Merge::of(&key, stored.as_deref(), &text);
        if merge == Merge::Repair {
            library.stage(|archive| archive.apply((Merge::aside(&key), stored)));
        }
        match merge {
            Merge::Skip => continue,
            Merge::AddGame => {
                drop(Archive::read_game(&key, &text).map(|game| library.stage(|it| it.import(&game, now()))))
            }
            _ if !Merge::is_shelved(&key) => library.stage(|archive| archive.apply((key, Some(text)))),
            _ if transfer.storage.store.write_value().shelf().set(&key, &text).is_err() && !is_denied() => {
                return Err(FULL.into());
            }
            _ => {}
        }
        count += 1;
    }
    if library.settle().await || is_denied() { Ok(count) } else { Err(FULL.into()) }
}
