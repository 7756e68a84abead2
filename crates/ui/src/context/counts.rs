//! The shipped counts of masters' and club players' games. Each is fetched when it is first needed, and then kept.

use std::cell::RefCell;
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared};
use js_sys::Uint8Array;
use leptos::{prelude::*, task::spawn_local};
use outpost_tutor::theory::{Players, Theory};
use wasm_bindgen::JsValue;

use crate::platform::kept_files::KeptFiles;
use crate::platform::network;

const SHELF: &str = "counts";

type Loading = Shared<LocalBoxFuture<'static, Option<Arc<Theory>>>>;

thread_local! {
    static LOADING: RefCell<[Option<Loading>; 2]> = const { RefCell::new([None, None]) };
}

#[derive(Clone)]
pub enum Counts {
    Coming,
    Here(Arc<Theory>),
    OutOfReach,
}

async fn read_kept(address: &str) -> Option<Theory> {
    let buffer = KeptFiles::open(SHELF).await.ok()?.read(address).await.ok()?;
    Theory::from_bytes(Uint8Array::new(&buffer).to_vec())
}

/// An earlier edition makes room.
async fn keep(address: &str, theory: &Theory) -> Result<(), JsValue> {
    let files = KeptFiles::open(SHELF).await?;
    let path = address.split('?').next().unwrap_or(address);
    for old in files.list().await?.iter().filter(|old| old.contains(path)) {
        files.delete(old).await?;
    }
    files.write(address, &Uint8Array::from(theory.as_bytes())).await
}

async fn fetch(players: Players) -> Option<Arc<Theory>> {
    let address = players.address();
    if let Some(theory) = read_kept(&address).await {
        return Some(Arc::new(theory));
    }
    let theory = Theory::from_bytes(network::bytes_afresh(&address).await.ok()?)?;
    // What cannot be kept still serves this visit.
    let _ = keep(&address, &theory).await;
    Some(Arc::new(theory))
}

/// Sets `counts` once they have come, if its view is still open. After a failure the next call tries again.
pub fn load_counts(players: Players, counts: RwSignal<Counts>) {
    let loading = LOADING.with_borrow_mut(|all| {
        let known = &mut all[players as usize];
        known.take_if(|loading| matches!(loading.peek(), Some(None)));
        known.get_or_insert_with(|| fetch(players).boxed_local().shared()).clone()
    });
    counts.set(loading.peek().cloned().flatten().map_or(Counts::Coming, Counts::Here));
    if loading.peek().is_none() {
        spawn_local(async move {
            counts.try_set(loading.await.map_or(Counts::OutOfReach, Counts::Here));
        });
    }
}

pub fn follow_counts(players: Players) -> RwSignal<Counts> {
    let counts = RwSignal::new(Counts::Coming);
    load_counts(players, counts);
    counts
}
