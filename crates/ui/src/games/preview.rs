//! A board beside the table, for the game that the pointer or the keyboard is on.

use icondata_lu::{LuChevronFirst, LuChevronLast, LuChevronLeft, LuChevronRight};
use leptos::{html, prelude::*, task::spawn_local};
use outpost_app::board::{Cursor, Direction};
use outpost_app::reference::open_main_line;
use outpost_rules::{Color, History, Move, Position};
use outpost_words::t;
use wasm_bindgen::JsCast;

use super::row::Row;
use crate::board::Diagram;
use crate::layout::moves_written;
use crate::platform::Alarm;
use crate::platform::events::on_key;
use crate::storage::Storage;
use crate::widgets::Tool;

/// A pointer that is only passing changes nothing.
const RESTING_MS: u64 = 90;

/// The game that was pointed at last while it is in view, and otherwise the first that is.
#[derive(Clone, Copy)]
pub struct Previewed {
    pointed: RwSignal<String>,
    resting: Alarm,
    row: Memo<Option<Row>>,
}

impl Previewed {
    pub fn among(in_view: Signal<Vec<Row>>) -> Previewed {
        let pointed = RwSignal::new(String::new());
        let row = Memo::new(move |_| {
            let (rows, pointed) = (in_view.read(), pointed.read());
            rows.iter().find(|row| row.id == *pointed).or(rows.first()).cloned()
        });
        Previewed { pointed, resting: Alarm::new(), row }
    }

    pub fn point_at(self, id: String) {
        self.resting.after(RESTING_MS, move || self.pointed.set(id));
    }

    pub fn is(self, id: &str) -> bool {
        self.row.read().as_ref().is_some_and(|row| row.id == id)
    }

    pub fn view(self) -> AnyView {
        let library = expect_context::<Storage>().library;
        let (line, cursor) = (RwSignal::new(History::default()), RwSignal::new(Cursor::default()));
        let bottom = RwSignal::new(Color::White);
        let show = move |row: Option<Row>| async move {
            let opened = match &row {
                Some(row) => open_main_line(&library.store(), &row.id).await.unwrap_or_default(),
                None => History::default(),
            };
            if self.row.try_get_untracked().as_ref() == Some(&row) {
                let (ply, side) = row.map_or((None, None), |row| (row.ply, row.side));
                cursor.try_set(ply.map_or(Cursor::default(), |ply| Cursor::at(ply, &opened)));
                bottom.try_set(side.unwrap_or(Color::White));
                line.try_set(opened);
            }
        };
        let scrolling = Alarm::new();
        Effect::new(move || {
            let row = self.row.get();
            scrolling.after(RESTING_MS / 2, move || spawn_local(show(row)));
        });
        let ply = Memo::new(move |_| cursor.get().ply(&line.read()));
        let go = move |direction| cursor.set(cursor.get_untracked().stepped(direction, &line.read_untracked()));
        on_key(move |key| {
            go(match key {
                "ArrowLeft" => Direction::Back,
                "ArrowRight" => Direction::Forward,
                _ => return false,
            });
            true
        });
        let board = move || {
            let board = *cursor.get().shown(&line.read()).position().board();
            view! { <Diagram board bottom=bottom.get() /> }
        };
        let step = move |(played, (before, mv)): (usize, (&Position, Move))| {
            let number = (before.turn() == Color::White).then(|| format!("{}.\u{a0}", before.move_number()));
            view! {
                <span class:current=move || ply.get() == played on:click=move |_| go(Direction::To(played))>
                    {number}
                    {moves_written(&before.san(mv))}
                </span>
                " "
            }
        };
        let text = NodeRef::<html::P>::new();
        let show_current = move || {
            let text = text.try_get_untracked()??;
            let current: web_sys::HtmlElement = text.query_selector(".current").ok()??.unchecked_into();
            Some(current.offset_top() - text.client_height() / 2).inspect(|&top| text.set_scroll_top(top))
        };
        Effect::new(move || {
            line.track();
            cursor.track();
            request_animation_frame(move || _ = show_current());
        });
        let has_past = Signal::derive(move || ply.get() > 0);
        let has_future = Signal::derive(move || ply.get() < line.read().moves().len());
        let tools = [
            (LuChevronFirst, t!("board-first"), has_past, Direction::First),
            (LuChevronLeft, t!("board-previous"), has_past, Direction::Back),
            (LuChevronRight, t!("board-next"), has_future, Direction::Forward),
            (LuChevronLast, t!("board-last"), has_future, Direction::Last),
        ];
        let tool = |(icon, label, enabled, direction)| view! { <Tool icon label enabled repeats=true act=move || go(direction) /> };
        view! {
            <aside class="sheet game-preview" aria-label=t!("database-preview")>
                {board}
                <div class="preview-steps">{tools.map(tool)}</div>
                <p class="preview-moves" node_ref=text tabindex="0">
                    {move || (1..).zip(line.read().steps()).map(step).collect_view()}
                </p>
            </aside>
        }
        .into_any()
    }
}
