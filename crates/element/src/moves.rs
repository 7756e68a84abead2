//! The move list, as running text. A step only moves its mark, and so costs the same however long the game is.

use outpost_app::analysis::study::{AsidePart, OutlineRow, Study};
use outpost_rules::NodeId;
use outpost_words::notation::spelled;
use outpost_words::{Say, t};
use web_sys::Element;

use crate::dom::{Drawn, add};

fn span(parent: &Element, class: &str, text: &str) -> Drawn<Element> {
    add(parent, "span", &[("class", class)], text)
}

/// The style sheet colours a move by the glyphs that end `data-judged`.
fn move_button(parent: &Element, node: NodeId, class: &str, text: &str) -> Drawn<Element> {
    let judged = text.split(' ').find(|word| word.ends_with(['!', '?'])).unwrap_or_default();
    let node = node.index().to_string();
    add(
        parent,
        "button",
        &[("class", class), ("data-node", &node), ("data-judged", judged), ("tabindex", "-1")],
        &spelled(text),
    )
}

fn aside(list: &Element, parts: &[AsidePart]) -> Drawn {
    let class = if matches!(parts, [AsidePart::Comment(_)]) { "aside" } else { "aside variation" };
    let aside = add(list, "p", &[("class", class)], "")?;
    for part in parts {
        match part {
            AsidePart::Move(node, text) => move_button(&aside, *node, "branch", text)?,
            AsidePart::Comment(text) => add(&aside, "span", &[("class", "comment"), ("dir", "auto")], text)?,
            AsidePart::Bracket(")") => span(&aside, "bracket closing", ")")?,
            AsidePart::Bracket(bracket) => span(&aside, "bracket", bracket)?,
        };
    }
    Ok(())
}

pub fn list(parent: &Element, study: &Study) -> Drawn<Element> {
    let label = ("aria-label", t!("board-moves"));
    let list =
        add(parent, "div", &[("class", "moves"), ("part", "moves"), ("role", "group"), label, ("tabindex", "0")], "")?;
    for row in study.outline() {
        match row {
            OutlineRow::Aside(_, parts) => aside(&list, &parts)?,
            OutlineRow::Move { node, number, by, san, glyphs, .. } => {
                let turn = span(&list, "turn", "")?;
                if let Some(number) = number {
                    span(&turn, "number", &format!("{number}{}", by.pick(".", "…")))?;
                }
                move_button(&turn, node, "move", &(san + &glyphs))?;
            }
        }
    }
    if study.is_outline_cut() {
        add(&list, "p", &[("class", "aside")], t!("element-list-cut"))?;
    }
    if let Some(result) = study.game().result() {
        span(&list, "result", &result.say())?;
    }
    Ok(list)
}

/// Scrolls the list alone, since `scrollIntoView` would move the page too. The move stands high, above its comment.
pub fn mark(list: &Element, node: NodeId) -> Drawn {
    if let Some(earlier) = list.query_selector("[aria-current]")? {
        earlier.remove_attribute("aria-current")?;
    }
    match list.query_selector(&format!("[data-node='{}']", node.index()))? {
        Some(button) => {
            button.set_attribute("aria-current", "true")?;
            let (at, frame) = (button.get_bounding_client_rect(), list.get_bounding_client_rect());
            list.scroll_by_with_x_and_y(0.0, at.top() - frame.top() - (frame.height() - at.height()) / 4.0);
        }
        None => list.scroll_to_with_x_and_y(0.0, 0.0),
    }
    Ok(())
}
