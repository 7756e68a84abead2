//! The coach's page of a live class.

use leptos::prelude::*;
use outpost_app::lessons::Lesson;
use outpost_app::records::Part;
use outpost_app::route::{Relay, Route};
use outpost_live::channel::Reach;
use outpost_live::class::{Classroom, ClassroomEffect, ClassroomEvent, CoachsPlace};
use outpost_words::{Say, t};

use super::connection::{Connection, entropy, presence};
use super::one_tab::in_one_tab;
use super::relays::{RelayChoice, contacted};
use super::{demonstration, for_each_state};
use crate::context::Navigation;
use crate::driver::Driver;
use crate::lessons::class;
use crate::platform::site_url;
use crate::storage::Storage;
use crate::widgets::{Button, Copied, CopyField, Dialog, Link, dead_end, qr_code};

pub fn open(id: String, relays: Vec<Relay>) -> AnyView {
    let storage: Storage = expect_context();
    let screen = move || {
        let Some(lesson) = storage.library.read_untracked(|library| library.lesson(&id).cloned()) else {
            return dead_end(t!("lessons-cannot-open"), t!("lessons-missing").into());
        };
        let place = RwSignal::new(CoachsPlace::of_lesson(storage.library.store().backend(), &id));
        let show = move |_| match (place.get(), lesson.clone()) {
            (None, lesson) => offer(lesson, relays.clone(), place),
            (Some(taken), lesson) => in_one_tab(format!("teaching {}", lesson.id()), move || {
                teach(lesson.clone(), taken.clone(), Callback::new(move |()| place.set(None)))
            }),
        };
        for_each_state(move || place.read().is_some(), show)
    };
    storage.after_loading(&[Part::Lessons], Box::new(screen))
}

fn offer(lesson: Lesson, relays: Vec<Relay>, place: RwSignal<Option<CoachsPlace>>) -> AnyView {
    let (library, relays) = (expect_context::<Storage>().library, RelayChoice::new(relays));
    let (title, back) = (lesson.say(), Route::Lessons(Some(lesson.id().into())));
    let begin = move || {
        if let Some(relays) = relays.settle() {
            let new = CoachsPlace::new(lesson.id(), relays, &entropy());
            new.keep(library.store().backend());
            place.set(Some(new));
        }
    };
    view! {
        <div class="page narrow">
            <h1 dir="auto">{title}</h1>
            <p class="lead">{t!("class-lead")}</p>
            <div class="sheet stack">
                {relays.view()} <div class="actions">
                    <Button label=t!("class-begin") kind="primary" act=begin />
                    <Link label=t!("class-back-to-lesson") to=back />
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn teach(lesson: Lesson, place: CoachsPlace, renew: Callback<()>) -> AnyView {
    let Ok(classroom) = Classroom::new(&lesson, place.identity) else {
        return dead_end(t!("class-cannot-open"), t!("class-too-large").into());
    };
    let library = expect_context::<Storage>().library;
    let (lesson, place) = (StoredValue::new(lesson), StoredValue::new(place));
    let connection = place.with_value(|it| Connection::new(it.invitation.room, it.identity, &it.relays));
    let perform = move |_, effect| match effect {
        ClassroomEffect::Say(message) => connection.say(message),
        ClassroomEffect::Keep(pupil, work) => {
            let kept = library.read_untracked(|library| library.keeping_work(&lesson.read_value(), pupil, &work));
            kept.into_iter().for_each(|event| library.send(event));
        }
    };
    let classroom = Driver::new(classroom, perform).ticking(|| ClassroomEvent::Tick);
    connection.start(move |news| classroom.send(ClassroomEvent::Channel(news)));
    expect_context::<Navigation>().busy_while(true.into());

    let (attendance, is_showing) = (classroom.select(Classroom::attendance), RwSignal::new(false));
    let text = Memo::new(move |_| {
        connection.trouble().map_or_else(|| t!("class-attendance", count = attendance.get()), String::from)
    });
    let status = move || presence(Signal::derive(move || connection.reach.get() == Reach::Online), text.into());
    let show = move |shows| match shows {
        true => demonstration::screen(&lesson.read_value(), classroom, status().into_any(), is_showing),
        false => page(lesson, &place.read_value(), status().into_any(), is_showing, renew),
    };
    for_each_state(move || is_showing.get(), show)
}

fn page(
    lesson: StoredValue<Lesson>,
    place: &CoachsPlace,
    status: AnyView,
    is_showing: RwSignal<bool>,
    renew: Callback<()>,
) -> AnyView {
    let link = format!("{}{}", site_url(), place.address());
    let is_renewing = RwSignal::new(false);
    let (picture, back) = (qr_code(&link), Route::Lessons(Some(lesson.read_value().id().into())));
    view! {
        <div class="page author">
            <h1 dir="auto">{lesson.read_value().say()}</h1>
            <div class="actions">
                <Button label=t!("class-show") kind="primary" act=move || is_showing.set(true) />
                <Link label=t!("class-back-to-lesson") to=back />
            </div>
            <div class="classroom">
                <section class="sheet stack">
                    <h2>{t!("lessons-class")}</h2>
                    {status}
                    {class::results(Signal::derive(move || lesson.get_value()))}
                </section>
                <section class="sheet stack invite">
                    <h2>{t!("class-invite")}</h2>
                    <CopyField what=Copied::Invitation text=link />
                    {picture}
                    <small>{t!("class-keep-open")}" "{contacted(&place.relays)}</small>
                    <div class="actions">
                        <Button label=t!("class-renew") act=move || is_renewing.set(true) />
                    </div>
                    <Dialog title=t!("class-renew") open=is_renewing>
                        <p>{t!("class-renew-warning")}</p>
                        <div class="actions">
                            <Button label=t!("class-renew") act=renew />
                            <Button label=t!("class-keep-link") kind="primary" act=move || is_renewing.set(false) />
                        </div>
                    </Dialog>
                </section>
            </div>
        </div>
    }
    .into_any()
}
