//! The frame of a move list. Its moves are plain buttons with an `id` of `move-N`, so that a step costs the same
//! however many there are.

use leptos::{ev, html, prelude::*};
use leptos_use_resize_observer::use_resize_observer;
use outpost_rules::Color;
use outpost_words::t;
use web_sys::{Element, HtmlDivElement};

use crate::platform::Alarm;
use crate::platform::events::closest;
use crate::widgets::{Anchor, Menu};

const LONG_PRESS_MS: u64 = 500;

fn move_under(event: &web_sys::Event) -> Option<usize> {
    closest(event, "[id^=move-]")?.id().strip_prefix("move-")?.parse().ok()
}

/// A move of the main line. Its number is part of it, so that no line ends between the two.
pub fn move_button(id: usize, number: Option<u32>, by: Color, inside: AnyView) -> AnyView {
    view! {
        <button
            id=format!("move-{id}")
            class=by.pick("move", "move by-black")
            data-number=number.map(|number| format!("{number}{}", by.pick(".", "…")))
            tabindex="-1"
        >
            {inside}
        </button>
    }
    .into_any()
}

#[component]
pub fn MoveList(
    /// The number in the id of the move on the board.
    current: Memo<usize>,
    /// Changes whenever the moves do.
    #[prop(into)]
    revision: Signal<usize>,
    choose: Callback<usize>,
    /// The items of a move's menu. The move is chosen before it opens.
    #[prop(into)]
    menu: ViewFn,
    children: Children,
) -> impl IntoView {
    let list = NodeRef::<html::Div>::new();
    let marked = StoredValue::new_local(None::<Element>);
    let mark_current = move || {
        let Some(current) = current.try_get_untracked() else { return };
        let button = document().get_element_by_id(&format!("move-{current}"));
        if button == marked.get_value() {
            return;
        }
        if let Some(earlier) = marked.get_value() {
            let _ = earlier.remove_attribute("aria-current");
        }
        if let Some(button) = &button {
            let _ = button.set_attribute("aria-current", "true");
        }
        marked.set_value(button);
    };
    // A move that has just been played is in the list by the next frame.
    let follow = move || {
        mark_current();
        request_animation_frame(move || {
            mark_current();
            if let Some(list) = list.try_get_untracked().flatten() {
                centre(&list, marked.get_value());
            }
        });
    };
    Effect::watch(move || (current.get(), revision.get()), move |_, _, _| follow(), true);
    use_resize_observer(list, move |_, _| follow());

    let anchor = RwSignal::new(None);
    let open_menu = move |number: usize, event: &ev::MouseEvent| {
        choose.run(number);
        anchor.set(Some(Anchor { x: event.client_x().into(), y: event.client_y().into() }));
    };
    let right_click = move |event: ev::MouseEvent| {
        // The menu key reaches the list itself, and means the move on the board.
        let is_by_key = event.button() != 2 && event.target() == event.current_target();
        if let Some(number) = move_under(&event).or(is_by_key.then(|| current.get_untracked())) {
            event.prevent_default();
            open_menu(number, &event);
        }
    };
    // Safari makes no context menu of a long press.
    let long_press = Alarm::new();
    let press = move |event: ev::PointerEvent| {
        if let Some(number) = move_under(&event).filter(|_| event.pointer_type() != "mouse") {
            long_press.after(LONG_PRESS_MS, move || open_menu(number, &event));
        }
    };
    let click = move |event: ev::MouseEvent| {
        if let Some(number) = move_under(&event) {
            choose.run(number);
        }
    };
    view! {
        <div
            class="moves"
            role="group"
            aria-label=t!("board-moves")
            tabindex="0"
            node_ref=list
            on:click=click
            on:contextmenu=right_click
            on:pointerdown=press
            on:pointerup=move |_| long_press.clear()
            on:pointercancel=move |_| long_press.clear()
        >
            <div class="score-sheet">{children()}</div>
        </div>
        <Menu label=t!("board-this-move") anchor>
            {menu.run()}
        </Menu>
    }
}

/// Scrolls the list alone, since `scrollIntoView` would move the page too, and only when the move nears its edge.
fn centre(list: &HtmlDivElement, current: Option<Element>) {
    let Some(at) = current.map(|current| current.get_bounding_client_rect()) else {
        return list.scroll_to_with_x_and_y(0.0, 0.0);
    };
    let frame = list.get_bounding_client_rect();
    let shift = |offset: f64, size: f64, room: f64| {
        let from_centre = offset - (room - size) / 2.0;
        if from_centre.abs() > (room - size) / 2.0 - size { from_centre } else { 0.0 }
    };
    list.scroll_by_with_x_and_y(
        shift(at.left() - frame.left(), at.width(), frame.width()),
        shift(at.top() - frame.top(), at.height(), frame.height()),
    );
}
