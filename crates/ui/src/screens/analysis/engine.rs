use leptos::prelude::*;
use outpost_tutor::words;

use super::desk::Desk;
use crate::widgets::Select;

const MOST_LINES: usize = 5;
const SHOWN_PLIES: usize = 12;

pub fn lines(desk: Desk) -> impl IntoView {
    let Desk { site, evaluation, .. } = desk;
    let wanted = Memo::new(move |_| usize::from(site.preferences.get().engine_lines).clamp(1, MOST_LINES));
    // Each row is there from the start, so that nothing below it jumps.
    let row = move |index: usize| {
        let line = move || evaluation.read().lines().get(index).cloned();
        let moves = move || {
            line().map(|(_, moves)| words::line(desk.history.read().position(), &moves[..moves.len().min(SHOWN_PLIES)]))
        };
        let play = move |_| untrack(line).iter().filter_map(|(_, moves)| moves.first()).for_each(|&mv| desk.play(mv));
        view! {
            <button class="line" on:click=play disabled=move || line().is_none() aria-label=move || line().is_none().then_some("No line")>
                <b>{move || line().map(|(score, _)| score.to_string())}</b>" "<span>{moves}</span>
            </button>
        }
    };
    let state = move || match evaluation.read().depth() {
        _ if desk.history.read().position().count_moves() == 0 => "The game is over here".into(),
        0 => "Thinking…".into(),
        depth => format!("Depth {depth}"),
    };
    view! {
        <div class="engine" role="group" aria-label="Engine lines">
            <div class="heading">
                <small>{state}</small>
                <Select
                    label="Number of lines"
                    names=(1..=MOST_LINES).map(|count| words::counted(count, "line")).collect()
                    chosen=Signal::derive(move || wanted.get() - 1)
                    choose=move |index: usize| site.prefer(|preferences| preferences.engine_lines = index as u8 + 1)
                />
            </div>
            <For each=move || 0..wanted.get() key=|index| *index children=row />
        </div>
    }
}
