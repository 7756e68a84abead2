//! The state of the analysis screen: the study, its review, and where it is saved.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::board::{Brush, Shape};
use outpost_app::library::{Archive, Section};
use outpost_app::study::Study;
use outpost_app::training::Card;
use outpost_app::{Ending, Evaluation, Reviewed, Route, Source, Subject, speech};
use outpost_rules::{Color, History, Move};
use outpost_tutor::{Findings, Review, Verdict};

use crate::platform::{self, Alarm, Sound, host, now};
use crate::site::Site;
use crate::table::Step;

const ADDRESS_DELAY_MS: u64 = 300;
const LINE_STEP_MS: u64 = 850;

#[derive(Clone, Copy)]
pub struct Desk {
    pub site: Site,
    pub study: RwSignal<Study>,
    /// The play up to the position on the board, and the main line.
    pub history: Memo<History>,
    pub main_line: Memo<History>,
    pub bottom: RwSignal<Color>,
    pub engine_on: RwSignal<bool>,
    pub evaluation: RwSignal<Evaluation>,
    /// The game's id in the library, once it has one.
    pub id: RwSignal<Option<String>>,
    /// The main line as it was saved under that id. `None` once another tab has changed the game.
    saved_line: StoredValue<Option<History>>,
    /// The PGN as it was last saved.
    saved_text: StoredValue<String>,
    /// The id and PGN of the game that this one was copied from by an edit.
    original: StoredValue<Option<(String, String)>>,
    findings: RwSignal<Option<(History, Findings)>>,
    pub review: Memo<Option<Review>>,
    /// The error that is being tried again.
    pub retry: RwSignal<Option<Card>>,
    autoplay: Alarm,
}

impl Desk {
    pub fn new(study: Study, id: Option<String>, bottom: Color, wants_review: bool) -> Desk {
        let (site, study, findings) = (Site::here(), RwSignal::new(study), RwSignal::new(None::<(History, Findings)>));
        let revision = Memo::new(move |_| study.read().revision());
        let main_line = Memo::new(move |_| revision.with(|_| study.read_untracked().game().tree.main_history()));
        let judge = |(game, findings): &(History, Findings)| Review::new(game, findings);
        let desk = Desk {
            site,
            study,
            history: Memo::new(move |_| study.read().history()),
            main_line,
            bottom: RwSignal::new(bottom),
            engine_on: RwSignal::new(!wants_review && site.preferences.get_untracked().engine_on),
            evaluation: RwSignal::default(),
            id: RwSignal::new(id),
            saved_line: StoredValue::new(Some(main_line.get_untracked())),
            saved_text: StoredValue::new(study.read_untracked().game().to_string()),
            original: StoredValue::new(None),
            findings,
            review: Memo::new(move |_| {
                findings.read().as_ref().filter(|found| found.0 == *main_line.read()).map(judge)
            }),
            retry: RwSignal::new(None),
            autoplay: Alarm::new(),
        };
        Effect::watch(move || revision.get(), move |_, _, _| desk.save(), false);
        desk.follow_library();
        desk.follow_position();
        spawn_local(desk.find_review(main_line.get_untracked(), wants_review));
        desk
    }

    fn follow_library(self) {
        let Site { library, reviews, .. } = self.site;
        let on_foreign_change = move |keys: &Vec<String>, _: Option<&_>, _| {
            if self.id.get_untracked().is_some_and(|id| keys.contains(&Section::Games.key(&id))) {
                self.saved_line.set_value(None);
                self.original.set_value(None);
                self.site.notice.show("Another tab has changed this game. Changes made here will be saved as a copy.");
            }
        };
        Effect::watch(move || library.foreign_keys.get(), on_foreign_change, false);
        let on_review = move |latest: &Option<Reviewed>, _: Option<&_>, _| {
            let Some(reviewed) = latest.clone().filter(|it| it.game == *self.main_line.read_untracked()) else {
                return;
            };
            // The summary stands at the start. Someone who is looking through the game keeps their place.
            if self.study.read_untracked().main_ply() == Some(reviewed.game.moves().len()) {
                self.study.write().go_to_ply(0);
            }
            self.findings.set(Some((reviewed.game, reviewed.findings)));
        };
        Effect::watch(move || reviews.latest.get(), on_review, false);
        // Browsers limit how often an address may change, so it follows the board once that comes to rest.
        let settling = Alarm::new();
        Effect::new(move || {
            let (ply, bottom) = (self.study.read().main_ply(), Some(self.bottom.get()));
            let Some(source) = self.id.get().map(Source::Saved) else { return };
            let route = Route::Analysis(Subject { source, ply, bottom, review: false });
            settling.set(Some(now() + ADDRESS_DELAY_MS), move || platform::rename_address(route));
        });
        Effect::new(move || self.review.read().iter().for_each(|review| self.site.announce(review.summary())));
    }

    fn follow_position(self) {
        let evaluate = move |game: Option<History>, lines| {
            for request in self.evaluation.try_update(|it| it.study(game, lines)).unwrap_or_default() {
                self.site.analyst.send(request, move |reply| self.evaluation.update(|it| it.receive(&reply)));
            }
        };
        let lines = Memo::new(move |_| self.site.preferences.get().engine_lines);
        Effect::new(move || {
            let history = self.history.get();
            let is_wanted =
                self.engine_on.get() && self.retry.read().is_none() || history.position().count_moves() == 0;
            let known =
                self.review.read().as_ref().and_then(|review| match self.study.read_untracked().main_ply()? {
                    0 => Some(review.start_score),
                    ply => review.verdicts.get(ply - 1)?.score,
                });
            evaluate(is_wanted.then_some(history), lines.get());
            known.inspect(|&score| self.evaluation.write().assume(score));
        });
        on_cleanup(move || evaluate(None, 1));
    }

    async fn find_review(self, game: History, is_wanted: bool) {
        let stored = self.site.reviews.stored(&game).await;
        match stored.filter(|findings| Review::new(&game, findings).verdicts.len() == game.moves().len()) {
            _ if self.id.is_disposed() => {}
            Some(findings) => {
                self.findings.set(Some((game, findings)));
                if is_wanted || self.id.read_untracked().is_some() {
                    self.file_review(None);
                }
            }
            None if is_wanted => self.start_review(),
            None => {}
        }
    }

    fn name_address(self, id: String) {
        platform::rename_address(Route::Analysis(Subject { source: Source::Saved(id.clone()), ..Subject::default() }));
        self.saved_line.set_value(Some(self.main_line.get_untracked()));
        self.id.set(Some(id));
    }

    fn save(self) {
        let (study, id, line) = (self.study.read_untracked(), self.id.get_untracked(), self.saved_line.get_value());
        let (library, text) = (self.site.library, study.game().to_string());
        let earlier_text = std::mem::replace(&mut *self.saved_text.write_value(), text.clone());
        let restored = self.original.write_value().take_if(|original| original.1 == text);
        if let (Some((original, _)), Some(copy)) = (restored, &id) {
            // The edit has been undone, so the copy that it made is not needed.
            library
                .change(|archive| Archive::keys_of_game(copy).into_iter().for_each(|key| archive.apply((key, None))));
            return self.name_address(original);
        }
        let (old, fresh_id) = (id.as_deref().zip(line.as_ref()), platform::random_bits() >> 16);
        let saved = library.change(|archive| archive.save_study(study.game(), old, fresh_id, now()));
        if let Some((id, _)) = old.filter(|old| old.0 != saved) {
            self.original.set_value(Some((id.into(), earlier_text)));
        }
        self.name_address(saved);
    }

    /// Runs `then` with the game's id, having put the game in the library if it was not there.
    fn with_id(self, then: impl FnOnce(String) + 'static) {
        spawn_local(async move {
            self.site.library.load(&[Section::Entries]).await;
            let Some(id) = self.id.try_get_untracked() else { return };
            let game = self.study.read_untracked().game().clone();
            let shelve = |archive: &mut Archive| {
                archive.import(&game, now());
                archive.find(&game)
            };
            if id.is_none()
                && let Some(id) = self.site.library.change(shelve)
            {
                self.name_address(id);
            }
            self.id.get_untracked().map(then);
        });
    }

    pub fn start_review(self) {
        self.with_id(move |id| self.site.reviews.start(&id, self.main_line.get_untracked()));
    }

    /// `own` is the side that the player says they had.
    pub fn file_review(self, own: Option<Color>) {
        let Some((game, findings)) = self.findings.get_untracked() else { return };
        self.with_id(move |id| spawn_local(async move { self.site.reviews.file(&id, &game, &findings, own).await }));
    }

    /// The verdict on the move that led to the board's position, and how many moves came before it.
    pub fn verdict(self) -> Option<(usize, Verdict)> {
        let ply = self.study.read().main_ply()?.checked_sub(1)?;
        Some((ply, self.review.read().as_ref()?.verdicts.get(ply)?.clone()))
    }

    pub fn arrows(self) -> Vec<Shape> {
        let mut arrows = self.study.read().shapes();
        let better = self.verdict().filter(|(_, verdict)| verdict.grade.is_error());
        arrows.extend(better.map(|(_, verdict)| Shape::of_move(verdict.best, Brush::Green)));
        arrows.extend(
            self.evaluation
                .read()
                .lines()
                .iter()
                .filter_map(|line| Some(Shape::of_move(*line.1.first()?, Brush::Blue))),
        );
        arrows
    }

    /// Moves about the game, and says where that led.
    pub fn browse(self, go: &dyn Fn(&mut Study)) {
        self.autoplay.clear();
        let before = self.history.get_untracked();
        self.study.update(go);
        let history = self.history.get_untracked();
        match history.steps().next_back() {
            _ if history == before => {}
            Some((position, mv)) => {
                if position == before.position() {
                    self.site.sound(Sound::of_move(position, mv));
                }
                let grade =
                    untrack(|| self.verdict()).map(|(_, it)| format!(", {}", it.grade.phrase())).unwrap_or_default();
                self.site.announce(speech::chess_move(position, mv) + &grade);
            }
            None => self.site.announce("The start".into()),
        }
    }

    pub fn step(self, step: Step) {
        self.browse(&|study| match step {
            Step::First => study.go_to_ply(0),
            Step::Back => study.back(),
            Step::Forward => study.forward(),
            Step::Last => study.go_to_ply(usize::MAX),
        });
    }

    pub fn play(self, mv: Move) {
        self.autoplay.clear();
        self.site.moved(self.history.get_untracked().position(), mv);
        self.study.update(|study| study.play(mv));
        if let Some(ending) = self.history.get_untracked().outcome().map(Ending::Rules) {
            let pgn = self.study.read_untracked().game().to_string();
            host::tell("end", &[("result", ending.result()), ("reason", ending.reason()), ("pgn", &pgn)]);
        }
    }

    /// Plays a line out on the board, from the main line's position after `ply` moves.
    pub fn show_line(self, ply: usize, moves: &[Move]) {
        self.browse(&|study| study.show_line(ply, moves.to_vec()));
        self.play_on();
    }

    fn play_on(self) {
        if self.study.read_untracked().can_go_forward() {
            self.autoplay.set(Some(now() + LINE_STEP_MS), move || {
                self.step(Step::Forward);
                self.play_on();
            });
        }
    }

    pub fn toggle_engine(self) {
        let wanted = !self.engine_on.get_untracked();
        self.engine_on.set(wanted);
        self.site.prefer(|preferences| preferences.engine_on = wanted);
    }

    /// The side that the player had in this game, if that is known.
    pub fn own_side(self) -> Option<Color> {
        self.site.library.read(|archive| archive.entry(&self.id.get()?)?.side(&self.site.training.read().names))
    }

    /// The place of the next error, round and round: the player's own, if they made any.
    pub fn next_error(self) -> Option<usize> {
        let (review, own) = (self.review.read(), self.own_side());
        let errors: Vec<_> =
            review.as_ref()?.verdicts.iter().enumerate().filter(|(_, it)| it.grade.is_error()).collect();
        let has_own = errors.iter().any(|(_, it)| Some(it.before.turn()) == own);
        let mut plies = errors.iter().filter(|(_, it)| !has_own || Some(it.before.turn()) == own).map(|error| error.0);
        let shown = self
            .study
            .read()
            .main_ply()
            .unwrap_or_else(|| self.study.read().game().tree.path(self.study.read().cursor()).len() + 1);
        plies.clone().find(|&ply| ply >= shown).or(plies.next())
    }

    pub fn go_to_next_error(self) {
        untrack(|| self.next_error()).inspect(|&ply| self.browse(&|study| study.go_to_ply(ply + 1)));
    }
}
