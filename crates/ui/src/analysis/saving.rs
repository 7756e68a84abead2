//! Where the analysis screen meets the library and the reviews.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::Reviewed;
use outpost_app::analysis::{Analysis, AnalysisEvent};
use outpost_app::library::{Archive, Section};
use outpost_rules::{Color, History, pgn};

use crate::driver::Driver;
use crate::platform::{self, now};
use crate::storage::Storage;

#[derive(Clone, Copy)]
pub struct Saving {
    storage: Storage,
    /// The main line as it was saved. `None` once another tab has changed the game.
    saved_line: StoredValue<Option<History>>,
    /// The PGN as it was last saved.
    saved_text: StoredValue<String>,
    /// The id and PGN of the game that this one was copied from by an edit.
    original: StoredValue<Option<(String, String)>>,
}

/// A game of the library, and the side that the player had in it.
pub async fn open(storage: Storage, id: &str) -> Result<(pgn::Game, Option<Color>), String> {
    storage.library.load(&[Section::Entries]).await;
    let game = storage.library.game(id).await?;
    Ok((game, untrack(|| own_side(storage, id))))
}

fn own_side(storage: Storage, id: &str) -> Option<Color> {
    storage.library.read(|archive| archive.entry(id)?.side(&storage.training.read().names))
}

fn id_of(analysis: Driver<Analysis>) -> Option<String> {
    analysis.read().id().map(String::from)
}

impl Saving {
    pub fn new(game: &pgn::Game) -> Saving {
        Saving {
            storage: expect_context(),
            saved_line: StoredValue::new(Some(game.tree.main_history())),
            saved_text: StoredValue::new(game.to_string()),
            original: StoredValue::new(None),
        }
    }

    /// Tells the analysis of finished reviews and of the player's side, and notes another tab's edits.
    pub fn follow(self, analysis: Driver<Analysis>) {
        let Storage { library, reviews, notice, .. } = self.storage;
        let id = Memo::new(move |_| id_of(analysis));
        let on_foreign_change = move |keys: &Vec<String>, _: Option<&_>, _| {
            if id.get_untracked().is_some_and(|id| keys.contains(&Section::Games.key(&id))) {
                self.saved_line.set_value(None);
                self.original.set_value(None);
                notice.show("Another tab has changed this game. Changes made here will be saved as a copy.");
            }
        };
        Effect::watch(move || library.foreign_keys.get(), on_foreign_change, false);
        let on_review = move |latest: &Option<Reviewed>, _: Option<&_>, _| {
            if let Some(reviewed) = latest.clone() {
                analysis.send(AnalysisEvent::Reviewed(reviewed.game, reviewed.findings));
            }
        };
        Effect::watch(move || reviews.latest.get(), on_review, false);
        let side = Memo::new(move |_| own_side(self.storage, &id.get()?));
        Effect::new(move || analysis.send(AnalysisEvent::OwnSide(side.get())));
    }

    pub fn save(self, analysis: Driver<Analysis>) {
        let library = self.storage.library;
        let game = analysis.read().study().game().clone();
        let text = game.to_string();
        let id = id_of(analysis);
        let earlier_text = std::mem::replace(&mut *self.saved_text.write_value(), text.clone());
        let restored = self.original.write_value().take_if(|(_, original)| *original == text);
        if let (Some((original, _)), Some(copy)) = (restored, &id) {
            // The edit has been undone, so the copy that it made is not needed.
            for key in Archive::keys_of_game(copy) {
                library.change(|archive| archive.apply((key, None)));
            }
            return self.note_saved(analysis, original);
        }
        let line = self.saved_line.get_value();
        let old = id.as_deref().zip(line.as_ref());
        let saved = library.change(|archive| archive.save_study(&game, old, platform::random_bits() >> 16, now()));
        if let Some((id, _)) = old.filter(|(id, _)| *id != saved) {
            self.original.set_value(Some((id.into(), earlier_text)));
        }
        self.note_saved(analysis, saved);
    }

    pub fn find_review(self, analysis: Driver<Analysis>, game: History) {
        let is_wanted = analysis.read().wants_review();
        spawn_local(async move {
            let Some(findings) = self.storage.reviews.stored(&game).await else {
                return analysis.send(AnalysisEvent::NoReview);
            };
            analysis.send(AnalysisEvent::Reviewed(game, findings));
            if !self.original.is_disposed() && (is_wanted || analysis.read_untracked().id().is_some()) {
                self.file_review(analysis, None);
            }
        });
    }

    pub fn start_review(self, analysis: Driver<Analysis>, game: History) {
        self.with_id(analysis, move |id| self.storage.reviews.start(&id, game));
    }

    pub fn cancel_review(self, analysis: Driver<Analysis>) {
        self.storage.reviews.cancel(analysis.read_untracked().id());
    }

    /// How far the review has come, while it runs.
    pub fn review_percent(self, analysis: Driver<Analysis>) -> Option<u8> {
        self.storage.reviews.queue.read().percent_done(analysis.read().id()?)
    }

    pub fn choose_side(self, analysis: Driver<Analysis>, side: Option<Color>) {
        let name = side.and_then(|side| analysis.read().player_name(side).map(String::from));
        if let Some(name) = name.filter(|name| !["White", "Black", "NN", "Anonymous"].contains(&name.as_str())) {
            self.storage.train(&|training| training.add_name(&name));
        }
        self.file_review(analysis, side);
    }

    /// How many of the deck's cards come from this game.
    pub fn card_count(self, analysis: Driver<Analysis>) -> usize {
        let id = id_of(analysis).unwrap_or_default();
        let training = self.storage.training.read();
        self.storage
            .library
            .read(|archive| archive.cards(&training.names).iter().filter(|card| card.origin().0 == id).count())
    }

    /// After how many moves the game left one of the player's repertoires, and a sentence that says so.
    pub fn departure(self, game: &History, own: Option<Color>) -> Option<(usize, String)> {
        self.storage.library.read(|archive| {
            let fitting = archive.repertoires().iter().filter(|it| own.is_none_or(|own| own == it.color()));
            let departures = fitting.filter_map(|repertoire| {
                let (ply, sentence) = repertoire.book().departure(game)?;
                Some((ply, format!("Repertoire “{}”: {sentence}", repertoire.name())))
            });
            departures.max_by_key(|(ply, _)| *ply)
        })
    }

    pub fn load_repertoires(self) {
        spawn_local(self.storage.library.load(&[Section::Repertoires]));
    }

    fn note_saved(self, analysis: Driver<Analysis>, id: String) {
        self.saved_line.set_value(Some(analysis.read_untracked().main_line().clone()));
        analysis.send(AnalysisEvent::Saved(id));
    }

    /// Runs `then` with the game's id, having put the game in the library if it was not there.
    fn with_id(self, analysis: Driver<Analysis>, then: impl FnOnce(String) + 'static) {
        spawn_local(async move {
            self.storage.library.load(&[Section::Entries]).await;
            if self.original.is_disposed() {
                return;
            }
            if analysis.read_untracked().id().is_none() {
                let game = analysis.read_untracked().study().game().clone();
                let kept = self.storage.library.change(|archive| {
                    archive.import(&game, now());
                    archive.find(&game)
                });
                if let Some(id) = kept {
                    self.note_saved(analysis, id);
                }
            }
            if let Some(id) = untrack(|| id_of(analysis)) {
                then(id);
            }
        });
    }

    fn file_review(self, analysis: Driver<Analysis>, own: Option<Color>) {
        let Some(findings) = analysis.read_untracked().findings().cloned() else { return };
        let game = analysis.read_untracked().main_line().clone();
        let reviews = self.storage.reviews;
        self.with_id(analysis, move |id| spawn_local(async move { reviews.file(&id, &game, &findings, own).await }));
    }
}
