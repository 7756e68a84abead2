//! Games and puzzles in, and games out.

use leptos::prelude::*;
use outpost_app::library::{Account, Archive, Import, Section, Service, Tally};
use outpost_app::training::PuzzleImport;
use outpost_tutor::words::counted;
use web_sys::Blob;

use super::{Outcome, keep_up};
use crate::library::UNREADABLE;
use crate::platform::files::{self, Download, Slices};
use crate::platform::network::{self, Failure};
use crate::platform::{ask_to_persist, now};
use crate::site::Site;

const GAMES_AT_ONCE: usize = 25;

async fn conclude(site: Site, tally: Tally, noun: &str) -> Outcome {
    keep_up(site, &tally, noun, None).await?;
    match (tally.total(), site.transfer.is_cancelled()) {
        (_, true) => Ok((format!("Stopped. {}", tally.sentence(noun)), tally.faults)),
        (0, _) if tally.faults.is_empty() => Err(format!("No {noun}s were found.")),
        _ => Ok((tally.sentence(noun), tally.faults)),
    }
}

/// A game that a stop has cut in two is left out.
async fn finish(site: Site, import: Import) -> Outcome {
    let tally = if site.transfer.is_cancelled() {
        import.tally().clone()
    } else {
        site.library.stage(|archive| import.finish(archive))
    };
    conclude(site, tally, "game").await
}

async fn begin(site: Site) -> Import {
    ask_to_persist();
    site.library.load(&[Section::Entries]).await;
    Import::new(files::decoder(), now())
}

async fn feed(site: Site, import: &mut Import, bytes: &[u8], percent: Option<u8>) -> Result<(), String> {
    site.library.stage(|archive| import.read(bytes, archive));
    keep_up(site, import.tally(), "game", percent).await
}

pub async fn import_files(site: Site, files: Vec<Blob>) -> Outcome {
    let (mut sentences, mut faults) = (Vec::new(), Vec::new());
    for file in files.iter().take_while(|_| !site.transfer.is_cancelled()) {
        let (mut import, mut slices) = (begin(site).await, Slices::of(file));
        while let Some(bytes) = slices.next().await?.filter(|_| !site.transfer.is_cancelled()) {
            feed(site, &mut import, &bytes, Some(slices.percent())).await?;
        }
        let (sentence, more) = match finish(site, import).await {
            Err(reason) if files.len() > 1 => (reason, Vec::new()),
            outcome => outcome?,
        };
        sentences.push(sentence);
        faults.extend(more);
    }
    Ok((sentences.join(" "), faults))
}

/// Asks for one thing at a time, and never twice.
pub async fn import_account(site: Site, account: Account, most: Option<usize>) -> Outcome {
    let (transfer, service) = (site.transfer, account.service());
    if now() < transfer.resting_until.get_value()[service as usize] {
        return Err(account.failure(Some(429)));
    }
    let mut import = begin(site).await;
    let fetched = fetch(site, &account, most, &mut import).await;
    if import.tally().total() > 0 || fetched.is_ok() {
        site.train(&|training| training.add_name(account.name()));
    }
    match fetched {
        Err(reason) if !transfer.is_cancelled() && import.tally().total() == 0 => Err(reason),
        Err(reason) if !transfer.is_cancelled() => Err(format!("{reason} {}", import.tally().sentence("game"))),
        _ => finish(site, import).await,
    }
}

async fn fetch(site: Site, account: &Account, most: Option<usize>, import: &mut Import) -> Result<(), String> {
    let ((address, accept), cancel) = (account.request(most), site.transfer.signal());
    let explain = |failure: Failure| {
        if failure == Some(429) {
            site.transfer.resting_until.write_value()[account.service() as usize] = now() + Service::REST_MS;
        }
        account.failure(failure)
    };
    let answer = network::get(&address, accept, cancel.as_ref()).await.map_err(explain)?;
    if answer.is_html() {
        return Err(account.unreadable());
    } else if account.service() == Service::Lichess {
        while let Some(bytes) = answer.next().await.map_err(explain)? {
            for piece in bytes.chunks(1 << 15) {
                feed(site, import, piece, None).await?;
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
            feed(site, import, some.concat().as_bytes(), None).await?;
        }
        wanted -= games.len();
        if wanted == 0 {
            break;
        }
    }
    Ok(())
}

pub async fn import_puzzles(site: Site, file: Blob) -> Outcome {
    site.library.load(&[Section::Puzzles]).await;
    let mut import = site.library.stage(|archive| PuzzleImport::new(files::decoder(), archive));
    let mut slices = Slices::of(&file);
    while let Some(bytes) = slices.next().await?.filter(|_| !site.transfer.is_cancelled() && !import.is_full()) {
        site.library.stage(|archive| import.read(&bytes, archive));
        keep_up(site, import.tally(), "puzzle", Some(slices.percent())).await?;
    }
    let tally = if site.transfer.is_cancelled() {
        import.tally().clone()
    } else {
        site.library.stage(|archive| import.finish(archive))
    };
    conclude(site, tally, "puzzle").await
}

pub async fn export(site: Site, ids: Vec<String>) -> Outcome {
    let (mut file, mut faults, mut done) = (Download::default(), Vec::new(), 0);
    for some in ids.chunks(200) {
        let keys: Vec<_> = some.iter().map(|id| Section::Games.key(id)).collect();
        let mut text = String::new();
        for (id, stored) in some.iter().zip(site.library.database().get(&keys).await.map_err(|_| UNREADABLE)?) {
            match Archive::read_pgn(id, &stored.unwrap_or_default()) {
                Ok(pgn) => text.extend([&pgn, "\n"]),
                Err(_) => faults.push(format!("The game “{id}” is damaged, and was left out")),
            }
        }
        file.add(&text);
        done += some.len();
        site.transfer.show("Exporting…".into(), Some((100 * done / ids.len()) as u8));
        if site.transfer.is_cancelled() {
            return Ok(("Stopped. Nothing was exported.".into(), Vec::new()));
        }
    }
    file.offer("outpost-games.pgn")?;
    Ok((format!("Exported {}.", counted(done - faults.len(), "game")), faults))
}
