//! A position on every pupil's screen: the coach's board, and what the pupils see of it.

use leptos::prelude::*;
use outpost_app::board::BoardView;
use outpost_app::lessons::Lesson;
use outpost_live::class::{Classroom, ClassroomEvent, Demonstration};
use outpost_rules::{Color, History, Position};
use outpost_tutor::notation;
use outpost_words::{Say, chess, lessons as words, t};

use crate::board::Diagram;
use crate::context::Announcer;
use crate::driver::Driver;
use crate::layout::{BoardScreen, Panel, Stage};
use crate::widgets::{Button, Dialog, Field, Select};

pub fn screen(lesson: &Lesson, classroom: Driver<Classroom>, status: AnyView, is_showing: RwSignal<bool>) -> AnyView {
    let announcer: Announcer = expect_context();
    let starts = StoredValue::new(lesson.chapters().iter().map(|it| (*it.start(), it.side())).collect::<Vec<_>>());
    let (line, bottom) = (RwSignal::new(History::new(Position::default())), RwSignal::new(Color::White));
    let (chapter, fen, fault) = (RwSignal::new(0), RwSignal::new(String::new()), RwSignal::new(String::new()));
    let choose = move |index: usize| {
        if let Some(&(start, side)) = starts.read_value().get(index) {
            chapter.set(index);
            line.set(History::new(start));
            bottom.set(side);
        }
    };
    choose(0);
    let set_up = Callback::new(move |()| {
        let position = fen.read_untracked().trim().parse::<Position>();
        fault.set(position.map(|it| line.set(History::new(it))).err().map(|it| it.say()).unwrap_or_default());
    });
    Effect::new(move || {
        let (line, bottom) = (line.get(), bottom.get());
        let (start, last_move) = line.steps().next_back().map_or((line.start(), None), |(it, mv)| (it, Some(mv)));
        classroom.send(ClassroomEvent::Show(Some(Demonstration { start: *start, last_move, bottom })));
    });
    on_cleanup(move || classroom.send(ClassroomEvent::Show(None)));

    let on_move = Callback::new(move |mv| {
        let before = *line.read_untracked().position();
        if line.write().play(mv).is_ok() {
            announcer.moved(&before, mv);
        }
    });
    let flip = move || bottom.update(|bottom| *bottom = !*bottom);
    let board = Memo::new(move |_| BoardView::to_move_in(&line.read()));
    let mut screen = BoardScreen::new(Panel::Exercise, Stage::playing(board, on_move, bottom.into(), flip.into()));
    let head = view! {
        <div class="title">
            <h1>{t!("class-showing")}</h1>
        </div>
    };
    let body = view! {
        {status}
        <div class="stack demonstration">
            <Select label=t!("lessons-chapter") names=words::titles(lesson) chosen=chapter choose />
            <Field label=t!("class-any-position") text=fen submit=set_up />
            <p class="fault" role="alert">
                {fault}
            </p>
        </div>
    };
    let next = view! {
        <Button label=t!("play-undo") act=move || _ = line.write().undo() />
        <Button label=t!("class-stop-showing") kind="primary" act=move || is_showing.set(false) />
    };
    (screen.head, screen.body, screen.next) = (Some(head.into_any()), Some(body.into_any()), Some(next.into_any()));
    screen.view()
}

/// It stands over the pupil's own work, which so stays as it is. One who closes it sees the next change.
pub fn for_pupil(shown: Memo<Option<Demonstration>>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    Effect::new(move || is_open.set(shown.get().is_some()));
    let picture = move || {
        let shown = shown.get()?;
        let (position, last_move) = shown.now();
        let side = chess::side(position.turn());
        let caption = match last_move {
            Some(mv) => t!("class-after", played = notation::line(&shown.start, &[mv]), side = side),
            None => t!("class-to-move", side = side),
        };
        Some(view! {
            <div class="shown" data-fen=position.to_string()>
                <Diagram board=*position.board() bottom=shown.bottom />
                <p aria-live="polite">{caption}</p>
            </div>
        })
    };
    view! {
        <Dialog title=t!("class-shown") open=is_open>
            {picture}
        </Dialog>
    }
}
