//! A move's grade, as a symbol on its colour.

use leptos::prelude::*;
use outpost_tutor::{Grade, Merit, Verdict};
use outpost_words::t;

use super::session::Session;
use crate::board::{PieceImage, place};

fn mark((symbol, class): (&'static str, &'static str)) -> AnyView {
    view! {
        <span class=format!("mark {class}") role="img" aria-label=t!("analysis-mark", mark = class)>
            {symbol}
        </span>
    }
    .into_any()
}

pub fn praise_mark() -> AnyView {
    mark(("!", "praised"))
}

pub fn grade_mark(grade: Grade) -> AnyView {
    mark((grade.symbol(), grade.id()))
}

/// The grade's, or those of praise.
fn symbol_and_class(verdict: &Verdict) -> (&'static str, &'static str) {
    match &verdict.praise {
        Some(praise) => (if praise.merit == Merit::Sacrifice { "!!" } else { "!" }, "praised"),
        None => (verdict.grade.symbol(), verdict.grade.id()),
    }
}

pub fn mark_of(verdict: &Verdict) -> AnyView {
    mark(symbol_and_class(verdict))
}

/// A move list marks only errors and praise, as a book does.
pub fn mark_in_list(verdict: &Verdict) -> Option<AnyView> {
    (verdict.grade.is_error() || verdict.praise.is_some()).then(|| mark_of(verdict))
}

/// The piece that had a better move, on the square that it left.
pub fn ghost(session: Session) -> impl IntoView {
    let ghost = session.analysis.select(|analysis| {
        let better = analysis.better_move()?;
        Some((better.ghost?, place(better.arrow.from, analysis.bottom())))
    });
    move || {
        let (piece, (column, row)) = ghost.get()?;
        Some(view! {
            <div class="ghost" prop:style=format!("--column:{column};--row:{row}")>
                <PieceImage piece />
            </div>
        })
    }
}

/// The grade, on the square where the move ended.
pub fn badge(session: Session) -> impl IntoView {
    let badge = session.analysis.select(|analysis| {
        let verdict = analysis.verdict().or(analysis.tried_move())?;
        Some((symbol_and_class(verdict), place(verdict.played.landing(), analysis.bottom())))
    });
    move || {
        let (symbol, (column, row)) = badge.get()?;
        Some(view! {
            <div class="grade" prop:style=format!("--column:{column};--row:{row}")>
                {mark(symbol)}
            </div>
        })
    }
}
