//! Games and puzzles in, and games out.

use leptos::prelude::*;
use outpost_app::library::{Account, Archive, Import, Section, Service, Tally};
use outpost_app::training::PuzzleImport;
use outpost_tutor::words::counted;
use web_sys::Blob;

use super::{Outcome, Transfer, keep_up};
use crate::platform::files::{self, Download, Slices};
use crate::platform::network::{self, Failure};
use crate::platform::{ask_to_persist, now};
use crate::storage::UNREADABLE;

const GAMES_AT_ONCE: usize = 25;

async fn conclude(transfer: Transfer, tally: Tally, noun: &str) -> Outcome {
    keep_up(transfer, &tally, noun, None).await?;
    match (tally.total(), transfer.is_cancelled()) {
        (_, true) => Ok((format!("Stopped. {}", tally.sentence(noun)), tally.faults)),
        (0, _) if tally.faults.is_empty() => Err(format!("No {noun}s were found.")),
        _ => Ok((tally.sentence(noun), tally.faults)),
    }
}

/// A game that a stop has cut in two is left out.
async fn finish(transfer: Transfer, import: Import) -> Outcome {
    let tally = if transfer.is_cancelled() {
        import.tally().clone()
    } else {
        transfer.storage.library.stage(|archive| import.finish(archive))
    };
    conclude(transfer, tally, "game").await
}

async fn begin(transfer: Transfer) -> Import {
    ask_to_persist();
    transfer.storage.library.load(&[Section::Entries]).await;
    Import::new(files::decoder(), now())
}

async fn feed(transfer: Transfer, import: &mut Import, bytes: &[u8], percent: Option<u8>) -> Result<(), String> {
    transfer.storage.library.stage(|archive| import.read(bytes, archive));
    keep_up(transfer, import.tally(), "game", percent).await
}

pub async fn import_files(transfer: Transfer, files: Vec<Blob>) -> Outcome {
    let (mut sentences, mut faults) = (Vec::new(), Vec::new());
    for file in files.iter().take_while(|_| !transfer.is_cancelled()) {
        let (mut import, mut slices) = (begin(transfer).await, Slices::of(file));
        while let Some(bytes) = slices.next().await?.filter(|_| !transfer.is_cancelled()) {
            feed(transfer, &mut import, &bytes, Some(slices.percent())).await?;
        }
        let (sentence, more) = match finish(transfer, import).await {
            Err(reason) if files.len() > 1 => (reason, Vec::new()),
            outcome => outcome?,
        };
        sentences.push(sentence);
        faults.extend(more);
    }
    Ok((sentences.join(" "), faults))
}

/// Asks for one thing at a time, and never twice.
pub async fn import_account(transfer: Transfer, account: Account, most: Option<usize>) -> Outcome {
    let service = account.service();
    if now() < transfer.resting_until.get_value()[service as usize] {
        return Err(account.failure(Some(429)));
    }
    let mut import = begin(transfer).await;
    let fetched = fetch(transfer, &account, most, &mut import).await;
    if import.tally().total() > 0 || fetched.is_ok() {
        transfer.storage.train(&|training| training.add_name(account.name()));
    }
    match fetched {
        Err(reason) if !transfer.is_cancelled() && import.tally().total() == 0 => Err(reason),
        Err(reason) if !transfer.is_cancelled() => Err(format!("{reason} {}", import.tally().sentence("game"))),
        _ => finish(transfer, import).await,
    }
}

async fn fetch(transfer: Transfer, account: &Account, most: Option<usize>, import: &mut Import) -> Result<(), String> {
    let ((address, accept), cancel) = (account.request(most), transfer.signal());
    let explain = |failure: Failure| {
        if failure == Some(429) {
            transfer.resting_until.write_value()[account.service() as usize] = now() + Service::REST_MS;
        }
        account.failure(failure)
    };
    let answer = network::get(&address, accept, cancel.as_ref()).await.map_err(explain)?;
    if answer.is_html() {
        return Err(account.unreadable());
    } else if account.service() == Service::Lichess {
        while let Some(bytes) = answer.next().await.map_err(explain)? {
            for piece in bytes.chunks(1 << 15) {
                feed(transfer, import, piece, None).await?;
            }
        }
        return Ok(());
    }
    let mut wanted = most.unwrap_or(usize::MAX);
    for month in account.months(&answer.text().await.map_err(explain)?)? {
        let answer = network::get(&month, accept, cancel.as_ref()).await.map_err(explain)?;
        let mut games = account.games(&answer.text().await.map_err(explain)?)?;
        games.truncate(wanted);
        for some in games.chunks(GAMES_AT_ONCE) {
            feed(transfer, import, some.concat().as_bytes(), None).await?;
        }
        wanted -= games.len();
        if wanted == 0 {
            break;
        }
    }
    Ok(())
}

pub async fn import_puzzles(transfer: Transfer, file: Blob) -> Outcome {
    transfer.storage.library.load(&[Section::Puzzles]).await;
    let mut import = transfer.storage.library.stage(|archive| PuzzleImport::new(files::decoder(), archive));
    let mut slices = Slices::of(&file);
    while let Some(bytes) = slices.next().await?.filter(|_| !transfer.is_cancelled() && !import.is_full()) {
        transfer.storage.library.stage(|archive| import.read(&bytes, archive));
        keep_up(transfer, import.tally(), "puzzle", Some(slices.percent())).await?;
    }
    let tally = if transfer.is_cancelled() {
        import.tally().clone()
    } else {
        transfer.storage.library.stage(|archive| import.finish(archive))
    };
    conclude(transfer, tally, "puzzle").await
}

pub async fn export(transfer: Transfer, ids: Vec<String>) -> Outcome {
    let (mut file, mut faults, mut done) = (Download::default(), Vec::new(), 0);
    for some in ids.chunks(200) {
        let keys: Vec<_> = some.iter().map(|id| Section::Games.key(id)).collect();
        let mut text = String::new();
        for (id, stored) in
            some.iter().zip(transfer.storage.library.database().get(&keys).await.map_err(|_| UNREADABLE)?)
        {
            match Archive::read_pgn(id, &stored.unwrap_or_default()) {
                Ok(pgn) => text.extend([&pgn, "\n"]),
                Err(_) => faults.push(format!("The game “{id}” is damaged, and was left out")),
            }
        }
        file.add(&text);
        done += some.len();
        transfer.show("Exporting…".into(), Some((100 * done / ids.len()) as u8));
        if transfer.is_cancelled() {
            return Ok(("Stopped. Nothing was exported.".into(), Vec::new()));
        }
    }
    file.offer("outpost-games.pgn")?;
    Ok((format!("Exported {}.", counted(done - faults.len(), "game")), faults))
}
