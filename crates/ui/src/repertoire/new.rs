//! The ways to begin a repertoire: on the board, from one's own games, or from PGN.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::explorer::{Habits, Indexer};
use outpost_app::games::{GameFilter, Who};
use outpost_app::records::Part;
use outpost_app::repertoire::{AddRepertoire, Repertoire, RepertoireError, Spot};
use outpost_app::route::Route;
use outpost_app::transfer::Pasted;
use outpost_rules::Color;
use outpost_words::chess::side;
use outpost_words::explorer::repertoire_name;
use outpost_words::repertoire::idle_chapters;
use outpost_words::{Say, t};

use crate::context::Navigation;
use crate::platform::files::File;
use crate::platform::random_bits;
use crate::storage::{Storage, follow_index};
use crate::transfer::{PasteReader, read_text};
use crate::widgets::{Button, FileButton, Segments, TextField};

/// What both forms have.
#[derive(Clone, Copy)]
struct Form {
    storage: Storage,
    navigation: Navigation,
    name: RwSignal<String>,
    side: RwSignal<usize>,
}

impl Form {
    fn new() -> Form {
        Form {
            storage: expect_context(),
            navigation: expect_context(),
            name: RwSignal::default(),
            side: RwSignal::new(0),
        }
    }

    fn color(self) -> Color {
        Color::ALL[self.side.get_untracked()]
    }

    fn adopt(self, repertoire: Repertoire, route: fn(String) -> Route) {
        let id = repertoire.id();
        if let Some(known) = self.storage.library.read_untracked(|library| library.repertoire(&id)) {
            self.storage.notice.show_everywhere(t!("database-repertoire-known", name = known.say()));
        }
        self.storage.library.send(AddRepertoire(repertoire));
        self.navigation.go(&route(id));
    }

    fn view(self, rest: impl IntoView) -> AnyView {
        view! {
            <TextField label=t!("repertoire-name") text=self.name />
            <Segments
                label=t!("repertoire-you-play")
                names=Color::ALL.map(|color| color.say()).into()
                chosen=self.side
                choose=move |index: usize| self.side.set(index)
            />
            {rest}
        }
        .into_any()
    }
}

pub fn begin_form() -> AnyView {
    let (form, fault) = (Form::new(), RwSignal::new(String::new()));
    let on_the_board = move || {
        let repertoire = Repertoire::blank(&form.name.get_untracked(), form.color(), random_bits());
        form.adopt(repertoire, |id| Spot::start_of(id, "0".into()).route());
    };
    let actions = view! {
        <Button label=t!("repertoire-start-on-board") kind="primary" act=on_the_board />
        {form.storage.after_loading(&[Part::Games], Box::new(move || from_games(form, fault)))}
    };
    form.view(view! {
        <p class="fault" role="alert">
            {fault}
        </p>
        <div class="actions">{actions}</div>
    })
}

fn from_games(form: Form, fault: RwSignal<String>) -> AnyView {
    let indexer = follow_index();
    let is_ready = indexer.select(Indexer::is_settled);
    let make = move || {
        let names = form.storage.library.read_untracked(|library| library.names().to_vec());
        let habits = Habits::of(indexer.read_untracked().index(), &GameFilter::by(Who::Me), form.color(), &names);
        match habits.to_repertoire(&repertoire_name(form.color())) {
            Ok(repertoire) => form.adopt(repertoire.renamed(&form.name.get_untracked()), Route::Repertoire),
            Err(_) => fault.set(t!("repertoire-too-few-games", side = side(form.color()))),
        }
    };
    view! {
        <button class="button" disabled=move || !is_ready.get() on:click=move |_| make()>
            {t!("repertoire-from-games")}
        </button>
    }
    .into_any()
}

pub fn import_form() -> AnyView {
    let (form, text) = (Form::new(), RwSignal::new(String::new()));
    let named_side = Memo::new(move |_| Repertoire::side_named_in(&text.read()));
    Effect::new(move || {
        if let Some(side) = named_side.get() {
            form.side.set(side.pick(0, 1));
        }
    });
    let reader = PasteReader::new(move |pasted| {
        let (Pasted::Pgn(pgn) | Pasted::Collection(pgn)) = pasted else {
            return Err(RepertoireError::NoMove(form.color()).say());
        };
        let repertoire =
            Repertoire::read(&form.name.get_untracked(), form.color(), &pgn).map_err(|fault| fault.say())?;
        if let Some(warning) = idle_chapters(&repertoire) {
            form.storage.notice.show_everywhere(warning);
        }
        form.adopt(repertoire, Route::Rehearsal);
        Ok(())
    });
    let read = move |chosen: Vec<File>| {
        spawn_local(async move {
            let Some(file) = chosen.first() else { return };
            match read_text(file, Repertoire::MOST_BYTES).await {
                Ok(read) => drop(text.try_set(read)),
                Err(reason) => reader.refuse(reason),
            }
        });
    };
    form.view(view! {
        <TextField label=t!("repertoire-pgn") text lines=7 />
        {reader.status()}
        <div class="actions">
            <Button label=t!("repertoire-import") kind="primary" act=move || reader.submit(text.get_untracked()) />
            <FileButton label=t!("repertoire-choose-file") take=read />
        </div>
    })
}
