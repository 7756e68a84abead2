//! The list of games, which on a desktop is a table with a preview. Only the rows in view exist.

use std::ops::Range;

use leptos::{ev, html, prelude::*};
use outpost_app::games::{Column, Listing, Sorting};
use outpost_words::{games, t};
use strum::VariantArray;

use super::preview::Previewed;
use super::row::{Editing, Row};
use crate::platform::{self, Alarm, events::listen};

/// As in the style sheet.
const ROW_REMS: f64 = 3.75;
const TABLE_ROW_REMS: f64 = 2.75;
const LEAST_TABLE_REMS: f64 = 72.0;
const SPARE_ROWS: usize = 6;
/// Browsers allow an element only some millions of pixels.
pub const MOST_ROWS: usize = 100_000;

/// The part of the list that is in view.
#[derive(Clone, Copy)]
pub struct Viewport {
    /// In pixels. Setting it scrolls the list.
    scrolled: RwSignal<usize>,
    pub is_table: Memo<bool>,
}

/// Some rows, with how many come before them and how many there are in all.
#[derive(Clone, Default, PartialEq)]
pub struct Shown {
    pub rows: Vec<Row>,
    pub first: usize,
    pub total: usize,
}

impl Viewport {
    pub fn new(scrolled: RwSignal<usize>) -> Viewport {
        let resized = Trigger::new();
        listen(ev::resize, move |_| resized.notify());
        let is_table = Memo::new(move |_| {
            resized.track();
            platform::window_size()[0] >= LEAST_TABLE_REMS * platform::text_size()
        });
        Viewport { scrolled, is_table }
    }

    fn row_rems(self) -> f64 {
        if self.is_table.get() { TABLE_ROW_REMS } else { ROW_REMS }
    }

    /// How many rows take so many pixels. A row grows with the browser's text size.
    fn rows_in(self, pixels: f64) -> usize {
        (pixels / (self.row_rems() * platform::text_size()).max(1.0)) as usize
    }

    /// The rows that should exist, if the list is so long.
    pub fn range(self) -> Memo<Range<usize>> {
        Memo::new(move |_| {
            let first = self.rows_in(self.scrolled.get() as f64).saturating_sub(SPARE_ROWS);
            first..first + self.rows_in(platform::window_size()[1].max(1000.0)) + 2 * SPARE_ROWS
        })
    }
}

#[derive(Clone, Copy)]
pub struct List {
    pub shown: Memo<Shown>,
    pub listing: RwSignal<Listing>,
    pub viewport: Viewport,
    pub editing: Option<Editing>,
    /// Whether other rows are on their way.
    pub is_pending: Signal<bool>,
}

fn head(listing: RwSignal<Listing>) -> AnyView {
    let sorting = Memo::new(move |_| listing.read().sorting);
    let button = move |&column: &Column| {
        let [name, label] = games::column(column);
        let own = move || sorting.get().filter(|sorting| sorting.column == column);
        view! {
            <button
                aria-label=label
                aria-pressed=move || own().is_some().to_string()
                class:falling=move || own().is_some_and(|sorting| sorting.is_falling)
                on:click=move |_| listing.write().sorting = Some(Sorting::pressed(sorting.get_untracked(), column))
            >
                {name}
            </button>
        }
    };
    view! { <div class="games-head">{Column::VARIANTS.iter().map(button).collect_view()}</div> }.into_any()
}

impl List {
    /// `nothing` stands under the rows, to say that there are none.
    pub fn view(self, nothing: AnyView) -> AnyView {
        let List { shown, listing, viewport, editing, is_pending } = self;
        let Viewport { scrolled, is_table } = viewport;
        let has_rows = Memo::new(move |_| shown.read().total > 0);
        let frame = NodeRef::<html::Div>::new();
        let scroll = move || {
            let wanted = scrolled.get() as i32;
            if let Some(frame) = frame.get().filter(|frame| frame.scroll_top() != wanted) {
                frame.set_scroll_top(wanted);
            }
        };
        Effect::new(scroll);
        // The rows may come after the place at which the list was left.
        let drawn = Alarm::new();
        Effect::watch(move || has_rows.get(), move |_, _, _| drawn.after(0, move || untrack(scroll)), false);
        let on_scroll =
            move |event| scrolled.set(event_target::<web_sys::Element>(&event).scroll_top().max(0) as usize);
        let padding = move || {
            let (row_rems, shown) = (viewport.row_rems(), shown.read());
            let [all, above] = [shown.total, shown.first].map(|rows| rows as f64 * row_rems);
            format!("height:{all}rem;padding-top:{above}rem")
        };
        let previewed = Previewed::among(Signal::derive(move || {
            let Shown { rows, first, .. } = shown.get();
            rows.into_iter().skip(viewport.rows_in(scrolled.get() as f64).saturating_sub(first)).collect()
        }));
        view! {
            <div class="listing" class:table=is_table class:editable=editing.is_some()>
                <div class="sheet games" node_ref=frame on:scroll=on_scroll>
                    {move || is_table.get().then(|| head(listing))}
                    <ul
                        class="awaited"
                        aria-label=t!("games-list")
                        aria-busy=move || is_pending.get().to_string()
                        prop:style=padding
                    >
                        <For
                            each=move || shown.get().rows
                            key=|row| format!("{row:?}")
                            children=move |row| row.view(editing, previewed)
                        />
                    </ul>
                    {nothing}
                </div>
                <Show when=move || is_table.get()>{previewed.view()}</Show>
            </div>
        }
        .into_any()
    }
}
