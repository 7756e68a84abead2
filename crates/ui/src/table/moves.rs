use icondata_lu::{LuChevronFirst, LuChevronLast, LuChevronLeft, LuChevronRight};
use leptos::{html, prelude::*};
use outpost_app::Ply;
use outpost_rules::Color;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDivElement, ResizeObserver};

use super::Table;
use crate::widgets::Tool;

/// A line of the list.
#[derive(Clone, PartialEq, Eq)]
enum Entry {
    Move { index: usize, number: u32, by: Color, ply: Ply },
    Note(usize, String),
}

impl Entry {
    fn key(&self) -> (usize, String, u64) {
        match self {
            Entry::Move { index, ply, .. } => (*index, ply.san.clone(), ply.spent_ms),
            Entry::Note(index, text) => (*index, text.clone(), 0),
        }
    }
}

pub fn seconds(milliseconds: u64) -> String {
    match milliseconds {
        0..10_000 => format!("{}.{}s", milliseconds / 1000, milliseconds / 100 % 10),
        _ => format!("{}s", milliseconds / 1000),
    }
}

fn entries(table: Table) -> Vec<Entry> {
    let game = table.game.read();
    let moves = game.history().steps().zip(game.plies()).enumerate().map(|(index, ((at, _), ply))| Entry::Move {
        index,
        number: at.move_number(),
        by: at.turn(),
        ply: ply.clone(),
    });
    let notes = game.decisions().iter().map(|decision| format!("Move {}: {decision}", decision.move_number));
    moves.chain(notes.enumerate().map(|(index, text)| Entry::Note(index, text))).collect()
}

#[component]
pub fn MoveList(table: Table) -> impl IntoView {
    let list = NodeRef::<html::Div>::new();
    let entries = Memo::new(move |_| entries(table));
    let shown = Memo::new(move |_| table.shown_ply());
    let has_clock = table.game.read_untracked().terms().time.is_some();

    let chess960_id = table.game.read_untracked().terms().chess960_id();

    follow_current(list, move || {
        entries.track();
        shown.track();
    });

    let line = move |entry| match entry {
        Entry::Note(_, text) => view! { <p class="note">{text}</p> }.into_any(),
        Entry::Move { index, number, by, ply } => view! {
            {(by == Color::White || index == 0).then(|| view! { <span class="number">{number}</span> })}
            <button
                class=by.pick("move", "move by-black")
                tabindex="-1"
                aria-current=move || (shown.get() == index + 1).then_some("true")
                on:click=move |_| table.browse(index + 1)
            >
                <span class="san">{ply.san}</span>
                {has_clock.then(|| view! { <small>{seconds(ply.spent_ms)}</small> })}
            </button>
        }
        .into_any(),
    };
    view! {
        <div class="moves" role="group" aria-label="Moves" tabindex="0" node_ref=list>
            {chess960_id.map(|id| view! { <p class="note">{format!("Chess960 start {id}")}</p> })}
            <For each=move || entries.get() key=Entry::key children=line />
            <Show when=move || entries.read().is_empty()><p class="note">"No moves yet"</p></Show>
        </div>
    }
}

/// Keeps the current move in view when what `track` reads changes, and when a neighbour takes the list's room.
pub fn follow_current(list: NodeRef<html::Div>, track: impl Fn() + 'static) {
    let resized = Trigger::new();
    let on_resize = Closure::<dyn Fn()>::new(move || resized.notify());
    let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
    let watch = StoredValue::new_local((observer, on_resize));
    let with_observer =
        move |act: &dyn Fn(&ResizeObserver)| watch.with_value(|(observer, _)| observer.iter().for_each(act));
    list.on_load(move |list| with_observer(&|observer| observer.observe(&list)));
    on_cleanup(move || with_observer(&ResizeObserver::disconnect));
    Effect::new(move || {
        track();
        resized.track();
        list.get().into_iter().for_each(centre_current);
    });
}

/// Scrolls the list alone; `scrollIntoView` would move the page too.
fn centre_current(list: HtmlDivElement) {
    request_animation_frame(move || {
        let current = list.query_selector("[aria-current]").ok().flatten().map(|at| at.get_bounding_client_rect());
        let frame = list.get_bounding_client_rect();
        match current {
            Some(at) => list.scroll_by_with_x_and_y(
                at.left() - frame.left() - (frame.width() - at.width()) / 2.0,
                at.top() - frame.top() - (frame.height() - at.height()) / 2.0,
            ),
            None => list.scroll_to_with_x_and_y(0.0, 0.0),
        }
    });
}

#[derive(Clone, Copy)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
}

impl Step {
    pub fn of_key(key: &str) -> Option<Step> {
        let place = ["Home", "ArrowLeft", "ArrowRight", "End"].iter().position(|&known| known == key)?;
        Some([Step::First, Step::Back, Step::Forward, Step::Last][place])
    }
}

#[component]
pub fn StepButtons(
    has_past: Signal<bool>,
    has_future: Signal<bool>,
    last: &'static str,
    step: Callback<Step>,
) -> impl IntoView {
    view! {
        <Tool icon=LuChevronFirst label="First position" enabled=has_past act=move || step.run(Step::First) />
        <Tool icon=LuChevronLeft label="Previous move" enabled=has_past repeats=true act=move || step.run(Step::Back) />
        <Tool icon=LuChevronRight label="Next move" enabled=has_future repeats=true act=move || step.run(Step::Forward) />
        <Tool icon=LuChevronLast label=last enabled=has_future act=move || step.run(Step::Last) />
    }
}

#[component]
pub fn Stepper(table: Table) -> impl IntoView {
    let has_past = Signal::derive(move || table.shown_ply() > 0);
    let has_future = Signal::derive(move || table.browsing.get().is_some());
    let step = Callback::new(move |step| table.step(step));
    view! { <div class="stepper" class:behind=has_future><StepButtons has_past has_future last="Present position" step /></div> }
}
