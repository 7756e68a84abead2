//! Which reference collections a backup holds.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::records::Part;
use outpost_app::reference::Reference;
use outpost_words::t;

use crate::storage::Storage;

pub fn references() -> impl IntoView {
    let library = expect_context::<Storage>().library;
    spawn_local(library.load(&[Part::References]));
    let references = Memo::new(move |_| library.read(|library| library.references()));
    let switch = move |reference: &Reference| {
        let name = reference.name.clone();
        // A backup is text, which takes four bytes for three.
        let megabytes = (4 * reference.megabytes()).div_ceil(3);
        let note = t!("database-back-up-note", count = reference.games(), megabytes = megabytes);
        let (label, is_on) =
            (t!("database-back-up", name = &name), !library.store().left_out_of_backups().contains(&name));
        let set = move |event| library.store().set_backed_up(&name, event_target_checked(&event));
        view! {
            <label class="switch">
                <span>{label}" "<small>{note}</small></span>
                <input type="checkbox" role="switch" prop:checked=is_on on:change=set />
            </label>
        }
    };
    move || references.read().iter().map(switch).collect_view()
}
