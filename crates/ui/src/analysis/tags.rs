//! The players, the result and the rest of a game's tags.

use leptos::prelude::*;
use outpost_app::analysis::{Edit, TagForm};

use super::session::Session;
use crate::widgets::{Button, Dialog, Field, TextField};

pub fn dialog(session: Session) -> impl IntoView {
    view! {
        <Dialog title="Game details" open=session.is_tagging>
            {form(session)}
        </Dialog>
    }
}

fn form(session: Session) -> impl IntoView {
    let tags = session.analysis.read_untracked().study().game().tags.clone();
    let TagForm { fields, others } = TagForm::of(&tags);
    let fields: Vec<_> = fields.into_iter().map(|(label, text)| (label, RwSignal::new(text))).collect();
    let others = RwSignal::new(others);
    let fault = RwSignal::new(String::new());
    let typed = fields.clone();
    let submit = Callback::new(move |()| {
        let fields = typed.iter().map(|(label, text)| (*label, text.get_untracked())).collect();
        match (TagForm { fields, others: others.get_untracked() }).read(&tags) {
            Ok(tags) => {
                session.edit(Edit::Tags(tags));
                session.is_tagging.set(false);
            }
            Err(reason) => fault.set(reason.to_string()),
        }
    });
    let field = move |(label, text)| {
        let example = match label {
            "Result" => "1-0",
            "Date" => "2026-03-09",
            _ => "",
        };
        view! { <Field label text example submit /> }
    };
    view! {
        <div class="fields">{fields.into_iter().map(field).collect_view()}</div>
        <TextField label="Other tags, one on a line, such as Annotator: Ann" text=others lines=2 />
        <p class="fault" role="alert">
            {fault}
        </p>
        <div class="actions">
            <Button label="Save" kind="primary" act=submit />
        </div>
    }
}
