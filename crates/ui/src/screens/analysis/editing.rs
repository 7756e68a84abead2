//! Changing the game, or opening another.

use icondata_lu::{LuFolderOpen, LuMessageSquareText, LuTrash2};
use leptos::prelude::*;
use outpost_app::study::Study;
use outpost_app::{Route, Source, Subject};
use outpost_rules::{GameTree, Position, pgn};

use super::desk::Desk;
use crate::dialog::Dialog;
use crate::platform::files;
use crate::transfer::{self, games};
use crate::widgets::{Button, Link, TextField, Tool};

/// What can be done about the line on the board.
pub fn line_actions(desk: Desk) -> impl IntoView {
    let study = desk.study;
    let is_variation = move || study.read().main_ply().is_none() && !study.read().is_on_detour();
    let leave_detour = move || {
        desk.browse(&|study| {
            study.go(study.cursor());
            study.forward();
        })
    };
    view! {
        <div class="actions line">
            <Show when=move || study.read().is_on_detour()><Button label="Back to the game" act=leave_detour /></Show>
            <Show when=is_variation><Button label="Make main line" act=move || desk.browse(&Study::promote) /></Show>
            <Show when=move || study.read().can_undo()><Button label="Undo" act=move || desk.browse(&Study::undo) /></Show>
        </div>
    }
}

pub fn tools(desk: Desk) -> impl IntoView {
    let (study, is_commenting, is_opening) = (desk.study, RwSignal::new(false), RwSignal::new(false));
    let in_game = Signal::derive(move || !study.read().is_on_detour());
    let at_move = Signal::derive(move || in_game.get() && study.read().cursor() != GameTree::ROOT);
    let comment = RwSignal::new(String::new());
    let write_comment = move || {
        comment.set(study.read_untracked().comment());
        is_commenting.set(true);
    };
    let keep = move |text: &String, _: Option<&_>, _| study.update(|study| study.set_comment(text));
    Effect::watch(move || comment.get(), keep, false);
    view! {
        <Tool icon=LuMessageSquareText label="Comment" enabled=in_game act=write_comment />
        <Dialog title="Comment" open=is_commenting>
            <TextField label="Your comment on this position" text=comment lines=5 />
            <Button label="Done" kind="primary" act=move || is_commenting.set(false) />
        </Dialog>
        <Tool icon=LuTrash2 label="Delete from here" enabled=at_move act=move || desk.browse(&Study::remove) />
        <Tool icon=LuFolderOpen label="Open FEN or PGN" act=move || is_opening.set(true) />
        <Dialog title="Open" open=is_opening>{opener(desk)}</Dialog>
    }
}

fn opener(desk: Desk) -> impl IntoView {
    let (site, text, fault) = (desk.site, RwSignal::new(String::new()), RwSignal::new(String::new()));
    let open = move |review: bool| {
        let text = text.get_untracked();
        let is_fen = text.trim().lines().count() == 1 && text.matches('/').count() >= 5 && !text.contains('[');
        // Many games belong in the library.
        if !is_fen && pgn::read(&text).len() > 1 {
            transfer::run(
                site,
                Box::pin(games::import_files(site, files::blob(&[text.into()], "").into_iter().collect())),
            );
            return site.go(&Route::Library(String::new()));
        }
        let source = match is_fen {
            true => text
                .parse::<Position>()
                .map(Source::Position)
                .map_err(|fault| format!("This FEN cannot be read: {fault}.")),
            false => Source::pgn(&text).map_err(|fault| {
                format!("This PGN cannot be read: {fault}. The library’s Import keeps what it can of a faulty game.")
            }),
        };
        match source {
            Ok(source) => {
                site.go(&Route::Analysis(Subject { source, review: review && !is_fen, ..Subject::default() }))
            }
            Err(reason) => fault.set(reason),
        }
    };
    view! {
        <TextField label="Paste a FEN or a PGN" text lines=7 />
        <p class="fault" role="alert">{fault}</p>
        <div class="actions">
            <Button label="Open and review" kind="primary" act=move || open(true) />
            <Button label="Open" act=move || open(false) />
            <Link label="Edit the position" to=Route::Sandbox(Some(*desk.history.read_untracked().position().setup())) />
        </div>
    }
}
