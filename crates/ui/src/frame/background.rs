//! What goes on behind every screen, in one tab at a time. Its code is fetched only for a player who has asked for it.

use leptos::prelude::*;
use outpost_words::catalogue;
use wasm_split_helpers::SplitLoaderError;

use crate::platform::Lock;
use crate::storage::Background;
use crate::widgets::{Screen, in_place_of};
use crate::{live, transfer};

fn run() -> AnyView {
    catalogue::read_whole();
    transfer::folder::keep_current();
    live::syncing::run()
}

#[cfg(split)]
#[wasm_split_helpers::wasm_split(background, fallible)]
fn background() -> Result<fn() -> AnyView, SplitLoaderError> {
    Ok(run)
}

#[cfg(not(split))]
async fn background() -> Result<fn() -> AnyView, SplitLoaderError> {
    Ok(run)
}

pub fn when_wanted(notes: Background) -> AnyView {
    // It stays once it has begun, so that a device that is unpaired can still be told.
    let is_wanted = Memo::new(move |was: Option<&bool>| was == Some(&true) || notes.has_work());
    let nothing: fn() -> AnyView = || ().into_any();
    let begin = move || async move {
        let run = background().await.ok();
        let lock = Lock::acquire("outpost-background").await;
        Box::new(move || {
            run.map_or_else(nothing, |run| {
                StoredValue::new_local(lock);
                run()
            })
        }) as Screen
    };
    (move || is_wanted.get().then(|| in_place_of(nothing, Box::pin(begin())))).into_any()
}
