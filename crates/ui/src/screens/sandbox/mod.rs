mod form;
mod palette;

use icondata_lu::{LuArrowUpDown, LuEraser, LuHand, LuRotateCcw, LuTrash2};
use leptos::prelude::*;
use outpost_app::board::{Action, BoardView, Control};
use outpost_app::{Editor, Route};
use outpost_rules::{Color, Piece, Position, Setup};

use crate::board::Board;
use crate::platform;
use crate::table::on_key;
use crate::widgets::Tool;
use form::{PlayOut, Rights};
use palette::Palette;

/// What a press on the board does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Implement {
    Hand,
    Eraser,
    Stamp(Piece),
}

#[component]
pub fn Sandbox(setup: Option<Setup>) -> impl IntoView {
    let start = *Position::default().setup();
    let editor = RwSignal::new(Editor::new(setup.unwrap_or(start)));
    let implement = RwSignal::new(Implement::Hand);
    let bottom = RwSignal::new(Color::White);
    let rename = |&setup: &Setup, _: Option<&_>, _| platform::rename_address(Route::Sandbox(Some(setup)));
    Effect::watch(move || editor.get().setup(), rename, false);

    let scene = Memo::new(move |_| {
        let control = if implement.get() == Implement::Hand { Control::Edit } else { Control::Paint };
        BoardView::of_setup(editor.get().setup(), control)
    });
    let act = move |action| match (action, implement.get_untracked()) {
        (Action::Move(intent), _) => editor.write().carry(intent.from, intent.to),
        (Action::Touch(square), Implement::Stamp(piece)) => editor.write().paint(square, Some(piece)),
        (Action::Touch(square), Implement::Eraser) | (Action::Remove(square), _) => editor.write().paint(square, None),
        _ => {}
    };
    let flip = move || bottom.update(|bottom| *bottom = !*bottom);
    on_key(move |key| (key == "f").then(flip).is_some());

    let holds = move |held| Signal::derive(move || implement.get() == held);
    let clear = move || editor.set(Editor::new(Setup::new(outpost_rules::Board::EMPTY)));
    view! {
        <h1 class="unseen">"Sandbox"</h1>
        <div class="table sandbox">
            <div class="stage"><Board scene bottom act /></div>
            <section class="panel" aria-label="Position">
                <Palette editor implement />
                <div class="tools">
                    <Tool
                        icon=LuHand
                        label="Move pieces"
                        pressed=holds(Implement::Hand)
                        act=move || implement.set(Implement::Hand)
                    />
                    <Tool
                        icon=LuEraser
                        label="Erase"
                        pressed=holds(Implement::Eraser)
                        act=move || implement.set(Implement::Eraser)
                    />
                    <Tool icon=LuTrash2 label="Clear board" act=clear />
                    <Tool icon=LuRotateCcw label="Start position" act=move || editor.set(Editor::new(start)) />
                    <Tool icon=LuArrowUpDown label="Flip board" act=flip />
                </div>
                <div class="form"><Rights editor /><PlayOut editor /></div>
            </section>
        </div>
    }
}
