use leptos::prelude::*;
use outpost_app::library::{Account, Service};
use web_sys::Blob;

use crate::platform::files;
use crate::transfer::{Transfer, games};
use crate::widgets::{Button, FileButton, Segments, Select, TextField};

const AMOUNTS: [(&str, Option<usize>); 3] = [("Last 100", Some(100)), ("Last 1,000", Some(1000)), ("All", None)];

pub fn form(open: RwSignal<bool>) -> impl IntoView {
    let transfer: Transfer = expect_context();

    let [text, name, fault] = std::array::from_fn(|_| RwSignal::new(String::new()));
    let (service, amount) = (RwSignal::new(0), RwSignal::new(0));
    let import = move |files: Vec<Blob>| {
        transfer.run(Box::pin(games::import_files(transfer, files)));
        open.set(false);
    };
    let paste = move || match text.get_untracked() {
        text if text.trim().is_empty() => fault.set("Paste some PGN first.".into()),
        text => import(files::blob(&[text.into()], "").into_iter().collect()),
    };
    let fetch = move || match Account::new(Service::ALL[service.get_untracked()], &name.get_untracked()) {
        Ok(account) => {
            transfer.run(Box::pin(games::import_account(transfer, account, AMOUNTS[amount.get_untracked()].1)));
            open.set(false);
        }
        Err(reason) => fault.set(reason),
    };
    view! {
        <TextField label="Paste PGN" text lines=5 />
        <div class="actions">
            <Button label="Import the text" kind="primary" act=paste />
            <FileButton label="Choose a file" take=import />
        </div>
        <h3>"From a player’s account"</h3>
        <Segments
            label="Service"
            names=Service::ALL.iter().map(|it| it.name().into()).collect()
            chosen=service
            choose=move |index: usize| service.set(index)
        />
        <div class="filters">
            <TextField label="Your username" text=name />
            <Select
                label="How many"
                names=AMOUNTS.map(|it| it.0.into()).into()
                chosen=amount
                choose=move |index: usize| amount.set(index)
            />
            <Button label="Fetch" act=fetch />
        </div>
        <p class="fault" role="alert">
            {fault}
        </p>
        <small>"This is the only time that Outpost contacts another storage."</small>
    }
}
