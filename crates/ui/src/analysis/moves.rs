use leptos::prelude::*;
use outpost_app::analysis::study::{CommentSide, OutlineRow, Study};
use outpost_app::analysis::{Analysis, Destination};
use outpost_words::t;

use super::editing::move_menu;
use super::marks::mark_in_list;
use super::notes::{comment_field, write_comment};
use super::session::Session;
use crate::layout::{MoveList, outline_row};

#[derive(Clone, PartialEq, Eq, Hash)]
enum ListItem {
    Row(OutlineRow),
    /// Where a comment is being written.
    Field(CommentSide),
}

fn items(study: &Study, writing: Option<CommentSide>) -> Vec<ListItem> {
    let Some(side) = writing else { return study.outline().into_iter().map(ListItem::Row).collect() };
    let (rows, place) = study.outline_for_writing(side);
    let mut items: Vec<_> = rows.into_iter().map(ListItem::Row).collect();
    items.insert(place, ListItem::Field(side));
    items
}

pub fn list(session: Session) -> AnyView {
    let analysis = session.analysis;
    let revision = analysis.select(|analysis| analysis.study().revision() as usize);
    let items = Memo::new(move |_| {
        let side = session.writing.get();
        // The list keeps still around a field that is being typed in.
        if side.is_none() {
            revision.track();
        }
        items(analysis.read_untracked().study(), side)
    });

    // Whatever follows a memo wakes at each event to ask if it has changed, and there is a mark for every move.
    let (review_revision, regraded) = (analysis.select(Analysis::review_revision), Trigger::new());
    Effect::watch(move || review_revision.get(), move |_, _, _| regraded.notify(), false);
    let stop_writing = Callback::new(move |()| session.writing.set(None));
    let grade = move |ply: usize| {
        let mark = move || {
            regraded.track();
            analysis.read_untracked().review()?.verdicts.get(ply).and_then(mark_in_list)
        };
        mark.into_any()
    };
    let edit = Callback::new(move |(node, side)| {
        session.go(Destination::Node(node));
        write_comment(session, side);
    });
    let item = move |item| match item {
        ListItem::Field(side) => comment_field(session, Signal::stored(side), stop_writing).into_any(),
        ListItem::Row(row) => outline_row(row, &grade, Some(edit)),
    };
    let is_cut = analysis.select(|analysis| analysis.study().is_outline_cut());
    let current = analysis.select(|analysis| analysis.study().cursor().index());
    let choose = Callback::new(move |index| {
        let node = analysis.read_untracked().study().game().tree.node(index);
        if let Some(node) = node {
            session.go(Destination::Node(node));
        }
    });
    view! {
        <MoveList current revision choose menu=move || move_menu(session)>
            <For each=move || items.get() key=ListItem::clone children=item />
            <Show when=move || is_cut.get()>
                <p class="aside">{t!("analysis-list-cut")}</p>
            </Show>
            <Show when=move || items.read().is_empty()>
                <p class="note">{t!("analysis-list-empty")}</p>
            </Show>
        </MoveList>
    }
    .into_any()
}
