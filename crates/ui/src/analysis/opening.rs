//! Opening a pasted position or game.

use std::cell::Cell;

use leptos::prelude::*;
use outpost_app::games::Listing;
use outpost_app::route::{LessonPage, LessonSource, Route, Source, Subject};
use outpost_app::transfer::Pasted;
use outpost_words::{Say, t};

use crate::context::Navigation;
use crate::platform::files;
use crate::transfer::{PasteReader, Transfer};
use crate::widgets::{Button, Dialog, TextField};

thread_local! {
    /// No part of the address, so that no link can have its game kept.
    static PASTED_FOR_REVIEW: Cell<bool> = const { Cell::new(false) };
}

/// Whether the player has just opened this game with “Open and review”.
pub fn was_pasted_for_review(subject: &Subject) -> bool {
    PASTED_FOR_REVIEW.take() && subject.review
}

#[component]
pub fn OpenDialog(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog title=t!("analysis-open") open>
            {form()}
        </Dialog>
    }
}

fn form() -> impl IntoView {
    let navigation: Navigation = expect_context();
    let transfer = Transfer::shared();
    let text = RwSignal::new(String::new());
    let wants_review = StoredValue::new(false);
    let reader = PasteReader::new(move |pasted| {
        let (is_lesson, review) = (pasted.is_lesson(), wants_review.get_value());
        let route = match pasted {
            Pasted::Position(position) => Route::analysis(Source::Position(position)),
            Pasted::Pgn(pgn) | Pasted::Link(pgn) => {
                let source = Source::from_pgn(&pgn).map_err(|fault| t!("analysis-bad-pgn", cause = fault.say()))?;
                PASTED_FOR_REVIEW.set(review);
                Route::Analysis(Subject { source, review, ..Subject::default() })
            }
            Pasted::Collection(pgn) if is_lesson => LessonSource::Pgn(pgn).page(LessonPage::Chapter(0)),
            Pasted::Collection(pgn) => {
                let files = vec![files::of_text(&pgn)];
                if review {
                    transfer.import_and_review(files)
                } else {
                    transfer.import_own_games(files)
                }
                Route::Library(Listing::default())
            }
        };
        navigation.go(&route);
        Ok(())
    });
    let open = move |review| {
        wants_review.set_value(review);
        reader.submit(text.get_untracked());
    };
    view! {
        <TextField label=t!("analysis-paste") text lines=7 />
        {reader.status()}
        <div class="actions">
            <Button label=t!("analysis-open-and-review") kind="primary" act=move || open(true) />
            <Button label=t!("analysis-open") act=move || open(false) />
        </div>
    }
}
