//! Connects an analysis to the engine, storage and sound.

use leptos::prelude::*;
use outpost_app::analysis::study::CommentSide;
use outpost_app::analysis::{
    Analysis, AnalysisEffect, AnalysisEvent, AnalysisTab, ChapterDraft, Destination, Edit, EngineOptions, ReviewFocus,
    Room, Saving, SavingEvent, Surroundings,
};
use outpost_app::games::GameFilter;
use outpost_app::review::UNKEPT;
use outpost_app::route::{Route, Subject};
use outpost_rules::pgn;
use outpost_words::{Say, t};

use super::saving;
use crate::context::{Announcer, Engines, Navigation};
use crate::driver::Driver;
use crate::full_strength;
use crate::layout::{EngineLines, Pace, follow_room};
use crate::platform::Sound;
use crate::platform::events::listen_to;
use crate::platform::host::{self, News};
use crate::storage::Storage;

/// What the parts of the analysis screen share.
#[derive(Clone, Copy)]
pub struct Session {
    pub analysis: Driver<Analysis>,
    saving: StoredValue<Saving>,
    pub storage: Storage,
    announcer: Announcer,
    pub engine: EngineLines,
    /// The one that was asked for. [`Session::around`] has the one that is open.
    tab: RwSignal<AnalysisTab>,
    pub around: Memo<Surroundings>,
    /// Whether the review is open at a move of the game.
    pub is_explaining: Memo<bool>,
    pub is_sharing: RwSignal<bool>,
    pub is_opening: RwSignal<bool>,
    pub is_tagging: RwSignal<bool>,
    pub is_adding: RwSignal<bool>,
    pub is_teaching: RwSignal<bool>,
    /// Set while the move list has a field for a comment.
    pub writing: RwSignal<Option<CommentSide>>,
    pub filter: RwSignal<GameFilter>,
}

impl Session {
    pub fn new(game: pgn::Game, saving: Saving, subject: &Subject) -> Session {
        let storage: Storage = expect_context();
        let preferences = storage.settings().get_untracked();
        let is_on = !subject.review && preferences.engine_on;
        let tab = match saving.chapter().map(ChapterDraft::home) {
            Some(Route::Repertoire(_)) => AnalysisTab::Explorer,
            Some(_) => AnalysisTab::Notes,
            None if is_on => AnalysisTab::Engine,
            None => AnalysisTab::Moves,
        };
        full_strength::hold(expect_context::<Engines>().analyst);
        let analysis = storage.library.read_untracked(|library| saving.analysis(game, subject, library));
        let saving = StoredValue::new(saving);
        let analysis = drive(analysis, storage, saving);
        let (tab, room, is_embedded) = (RwSignal::new(tab), follow_room(), host::is_embedded());
        let around = Memo::new(move |_| {
            let has_review = analysis.read().review().is_some() || review_percent(storage, analysis).is_some();
            Surroundings { tab: tab.get(), has_review, is_embedded, room: room.get() }.settled()
        });
        let is_explaining = Memo::new(move |_| {
            around.get().tab == AnalysisTab::Review && matches!(analysis.read().review_focus(), ReviewFocus::Verdict(_))
        });
        let engine = EngineLines {
            evaluation: Memo::new_with_compare(move |_| analysis.read().evaluation().clone(), |_, _| true),
            position: analysis.select(|analysis| *analysis.history().position()),
            options: analysis.select(Analysis::engine),
            set_options: Callback::new(move |options| analysis.send(AnalysisEvent::SetEngine(options))),
            play: Callback::new(move |mv| analysis.send(AnalysisEvent::Edit(Edit::Play(mv)))),
        };
        let session = Session {
            analysis,
            saving,
            storage,
            announcer: expect_context(),
            engine,
            tab,
            around,
            is_explaining,
            is_sharing: RwSignal::new(false),
            is_opening: RwSignal::new(false),
            is_tagging: RwSignal::new(false),
            is_adding: RwSignal::new(false),
            is_teaching: RwSignal::new(false),
            writing: RwSignal::new(None),
            filter: RwSignal::default(),
        };
        engine.change(|options| *options = EngineOptions { is_on, lines: preferences.engine_lines, ..*options });
        session.analysis.send(AnalysisEvent::Start);
        session.follow_the_page();
        session.follow_the_review();
        session
    }

    /// A review opens its tab. The engine has made way for it, and comes back where there is room for both.
    fn follow_the_review(self) {
        let has_review = Memo::new(move |_| self.around.get().has_review);
        Effect::new(move || {
            if has_review.get() {
                self.tab.set(AnalysisTab::Review);
            } else if self.tab.get_untracked() == AnalysisTab::Review {
                self.tab.set(AnalysisTab::Moves);
            }
        });
        let is_graded = self.analysis.select(|analysis| analysis.review().is_some());
        Effect::new(move || {
            let has_room = self.around.get_untracked().room >= Room::Workbench;
            if is_graded.get() && has_room && self.storage.settings().get_untracked().engine_on {
                self.engine.change(|options| options.is_on = true);
            }
        });
    }

    /// Brings what a tab holds into view.
    pub fn open(self, tab: AnalysisTab) {
        if !self.around.get_untracked().always_shows(tab) {
            self.tab.set(tab);
        }
    }

    fn follow_the_page(self) {
        let Storage { library, reviews, .. } = self.storage;
        Effect::watch(move || library.read(|_| ()), move |(), _, _| self.save(SavingEvent::LibraryChanged), true);
        let finished = move || reviews.latest.get().map(SavingEvent::Reviewed);
        Effect::watch(finished, move |event, _, _| event.clone().map(|event| self.save(event)), false);
        // The tab may be about to close, with a comment half typed.
        listen_to("visibilitychange", move || self.analysis.send(AnalysisEvent::FinishComment));
        on_cleanup(move || {
            self.analysis.send(AnalysisEvent::Leave);
            self.save(SavingEvent::Leave);
        });
    }

    pub fn save(self, event: SavingEvent) {
        saving::send(self.storage, self.saving, self.analysis, event);
    }

    pub fn keep(self) {
        self.save(SavingEvent::Keep);
        self.announcer.say(t!("analysis-kept"));
        self.announcer.show(t!("analysis-kept").into(), false);
    }

    /// The name and the page of what the board holds a chapter of.
    pub fn chapter(self) -> Option<(String, Route)> {
        self.saving.read_value().chapter().map(|chapter| (chapter.say(), chapter.home()))
    }

    /// How far the review has come, while it runs.
    pub fn review_percent(self) -> Option<u8> {
        review_percent(self.storage, self.analysis)
    }

    pub fn go(self, destination: Destination) {
        self.analysis.send(AnalysisEvent::Go(destination));
    }

    pub fn edit(self, edit: Edit) {
        self.analysis.send(AnalysisEvent::Edit(edit));
    }

    pub fn toggle_threat(self) {
        self.engine.change(|options| options.shows_threat ^= true);
    }

    pub fn toggle_engine(self) {
        self.engine.toggle(self.storage.settings(), self.announcer);
        if self.analysis.read_untracked().engine().is_on {
            self.open(AnalysisTab::Engine);
        }
    }
}

fn review_percent(storage: Storage, analysis: Driver<Analysis>) -> Option<u8> {
    storage.reviews.backlog.read().percent_done(analysis.read().id().unwrap_or(UNKEPT))
}

fn drive(analysis: Analysis, storage: Storage, saving: StoredValue<Saving>) -> Driver<Analysis> {
    let analyst = expect_context::<Engines>().analyst;
    let announcer: Announcer = expect_context();
    let navigation: Navigation = expect_context();
    let visit = navigation.visit.get_untracked();
    let pace = Pace::new();
    let perform = move |analysis: Driver<Analysis>, effect| match effect {
        AnalysisEffect::Engine(request) => analyst
            .send(request, move |reply| pace.pass(reply, move |reply| analysis.send(AnalysisEvent::Reply(reply)))),
        AnalysisEffect::Moved { before, mv } => announcer.moved(&before, mv),
        AnalysisEffect::Stepped { before, mv } => announcer.sound(Sound::of_move(&before, mv)),
        AnalysisEffect::Ended(ending, pgn) => {
            announcer.show(ending.say(), false);
            announcer.say(&ending.say());
            host::tell(News::ending(ending, &pgn));
        }
        AnalysisEffect::Announce(news) => {
            announcer.clear_caption();
            announcer.say(&news.say());
        }
        AnalysisEffect::Refuse(fault) => storage.notice.show(fault.say()),
        AnalysisEffect::Saving(event) => saving::send(storage, saving, analysis, event),
        // The last save comes when the address is already the next screen's.
        AnalysisEffect::Readdress if navigation.visit.get_untracked() != visit => {}
        AnalysisEffect::Readdress => navigation.rename(&analysis.read_untracked().route()),
    };
    Driver::new(analysis, perform).ticking(|| AnalysisEvent::Tick)
}
