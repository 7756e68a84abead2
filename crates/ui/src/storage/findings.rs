//! Has the bulk worker look through the player's games, unless its last answer still holds.

use std::cell::RefCell;

use futures_channel::oneshot;
use futures_util::future::{Either, join_all, select};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use outpost_app::machine::Query;
use outpost_app::records::Part;
use outpost_app::settings::Experience;
use outpost_app::training::{FindingsRequest, OwnFindings};
use outpost_app::transfer::BulkRequest;
use outpost_protocol::{Job, Reply, Strength};
use outpost_rules::Color;

use super::Storage;
use crate::platform::{self, BulkWorker, Engine};

/// An engine that takes longer over the estimates is out of order, and the games' own ratings then stand.
const PATIENCE_MS: u32 = 20_000;

async fn estimate(engine: Engine, job: Job, side: Color) -> Option<Strength> {
    let (sender, answer) = oneshot::channel();
    let sender = RefCell::new(Some(sender));
    engine.send(Query::default().ask((), job).pop()?, move |reply| {
        if let Reply::Done(_, report) = reply {
            sender.take().map(|sender| sender.send(report.strengths));
        }
    });
    Some(answer.await.ok()??[side])
}

async fn work_out(storage: Storage, mut request: FindingsRequest, stamp: &str) -> Option<OwnFindings> {
    request.read_games(&storage.library.store(), &build()).await.ok()?;
    let ask = |(place, job, side)| async move { Some((place, estimate(storage.reviews.workers[0], job, side).await?)) };
    let estimates = join_all(request.estimates().into_iter().map(ask));
    let estimates = match select(estimates, TimeoutFuture::new(PATIENCE_MS)).await {
        Either::Left((estimates, _)) => estimates.into_iter().collect::<Option<Vec<_>>>(),
        Either::Right(_) => None,
    };
    for &(place, strength) in estimates.iter().flatten() {
        request.take_estimate(place, strength);
    }
    let has_games = request.game_count() > 0;
    let batch = BulkWorker::default().work(BulkRequest::Diagnose(Box::new(request))).await.ok()?;
    let found = OwnFindings::from_json(&batch.text)?;
    // A game may have been deleted meanwhile.
    let still_holds = storage.library.read_untracked(|library| stamp_of(&library.findings_request()) == stamp);
    if has_games && still_holds && estimates.is_some() {
        storage.library.send(found.keep(stamp, batch.records));
    }
    Some(found)
}

fn build() -> String {
    platform::about_site("outpost-build")
}

fn stamp_of(request: &FindingsRequest) -> String {
    request.stamp(&build())
}

/// Imported games say more than a guess did. A rating that was typed in stays.
fn take_rating(storage: Storage, found: &OwnFindings) {
    let is_guess = !matches!(storage.settings().get_untracked().experience, Some(Experience::Rated(_)));
    let has_imported = storage.library.read_untracked(|library| !library.names().is_empty());
    if let Some(rating) = found.rating.filter(|_| is_guess && has_imported) {
        storage.settings().change(|preferences| preferences.experience = Some(Experience::Rated(rating)));
    }
}

/// `None` if the store or the worker fails.
pub async fn look_through(storage: Storage) -> Option<OwnFindings> {
    storage.library.load(&[Part::Player, Part::Games]).await;
    let request = storage.library.read_untracked(|library| library.findings_request());
    let stamp = stamp_of(&request);
    let found = match OwnFindings::kept(&storage.library.store(), &stamp).await {
        Some(kept) => kept,
        None => work_out(storage, request, &stamp).await?,
    };
    take_rating(storage, &found);
    Some(found)
}

/// It follows the player's games, but not each review of a long run. The outer `None` is for the wait.
pub fn follow_findings(storage: Storage) -> RwSignal<Option<Option<OwnFindings>>> {
    let findings = RwSignal::new(None);
    let is_reviewing = storage.reviews.backlog.select(|backlog| backlog.games_left() > 0);
    let request = Memo::new(move |known: Option<&FindingsRequest>| {
        let request = storage.library.read(|library| library.findings_request());
        let is_alike =
            |known: &&FindingsRequest| (known.game_count(), known.focus()) == (request.game_count(), request.focus());
        known.filter(is_alike).filter(|_| is_reviewing.get()).cloned().unwrap_or(request)
    });
    Effect::new(move || {
        let asked = request.get();
        spawn_local(async move {
            let found = look_through(storage).await;
            if request.try_get_untracked() == Some(asked) {
                findings.set(Some(found));
            }
        });
    });
    findings
}
