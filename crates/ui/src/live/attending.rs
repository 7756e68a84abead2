//! A pupil's pages in a live class. They are the lesson's own, under one address, so that the connection lasts.

use leptos::prelude::*;
use outpost_app::lessons::{Lesson, Progress};
use outpost_app::records::Part;
use outpost_app::route::{LessonPage, LessonSource, Relay};
use outpost_live::class::{ClassInvitation, Desk, DeskEffect, DeskEvent, PupilsPlace};
use outpost_words::t;

use super::connection::{Connection, entropy, presence};
use super::one_tab::in_one_tab;
use super::relays::contacted;
use super::{demonstration, for_each_state};
use crate::driver::Driver;
use crate::lessons::arrival::{remember_pupil, returning_pupil};
use crate::lessons::pupil::{InClass, OpenLesson};
use crate::platform::random_bits;
use crate::storage::Storage;
use crate::widgets::{Button, Field};

pub fn arrive(invitation: ClassInvitation, relays: Vec<Relay>) -> AnyView {
    let storage: Storage = expect_context();
    let screen = move || {
        let store = storage.library.store();
        let place = StoredValue::new(PupilsPlace::at(store.backend(), invitation, &relays, &entropy()));
        let has_joined = |number: &u64| place.read_value().pupils.iter().any(|(known, _)| known == number);
        let number = RwSignal::new(returning_pupil().filter(has_joined));
        let show = move |known| match known {
            None => offer(place, number),
            Some(known) => in_one_tab(invitation.code(), move || attend(latest(place), known, number)),
        };
        for_each_state(move || number.get(), show)
    };
    storage.after_loading(&[Part::Lessons], Box::new(screen))
}

/// Another tab may have changed it, and a browser that stores nothing has only this one's.
fn latest(place: StoredValue<PupilsPlace>) -> PupilsPlace {
    let (known, store) = (place.get_value(), expect_context::<Storage>().library.store());
    let stored = PupilsPlace::at(store.backend(), known.invitation, &known.relays, &entropy());
    if stored.pupils.is_empty() { known } else { stored }
}

fn offer(place: StoredValue<PupilsPlace>, number: RwSignal<Option<u64>>) -> AnyView {
    let library = expect_context::<Storage>().library;
    place.set_value(latest(place));
    let (name, lacks_name) = (RwSignal::new(String::new()), RwSignal::new(false));
    let admit = move |name: &str| {
        let admitted = place.write_value().admit(name, random_bits());
        lacks_name.set(admitted.is_none());
        if let Some(admitted) = admitted {
            place.read_value().keep(library.store().backend());
            remember_pupil(admitted);
            number.set(Some(admitted));
        }
    };
    let join = Callback::new(move |()| admit(&name.get_untracked()));
    let earlier = place.get_value().pupils.into_iter().map(|(_, name)| {
        view! { <Button label=t!("class-go-on-as", name = &name) act=move || admit(&name) /> }
    });
    view! {
        <div class="page narrow">
            <h1>{t!("class-invited")}</h1>
            <div class="sheet stack">
                <Field label=t!("lessons-your-name") text=name submit=join />
                <p class="fault" role="alert">
                    {move || lacks_name.get().then(|| t!("class-needs-name"))}
                </p>
                <div class="actions">
                    <Button label=t!("live-join") kind="primary" act=join />
                    {earlier.collect_view()}
                </div>
                <small>{t!("class-teacher-sees")}" "{contacted(&place.read_value().relays)}</small>
            </div>
        </div>
    }
    .into_any()
}

fn attend(place: PupilsPlace, number: u64, chosen: RwSignal<Option<u64>>) -> AnyView {
    let library = expect_context::<Storage>().library;
    let ClassInvitation { room, coach } = place.invitation;
    let connection = Connection::listening_to(Some(coach), room, place.identity, &place.relays);
    let pupils = StoredValue::new(place.pupils.clone());
    let perform = move |_, effect| match effect {
        DeskEffect::Say(message) => connection.say(message),
        DeskEffect::Keep(place) => place.keep(library.store().backend()),
    };
    let desk = Driver::new(Desk::new(place), perform).ticking(|| DeskEvent::Tick);
    connection.start(move |news| desk.send(DeskEvent::Channel(news)));

    let (is_counted, has_coach) = (desk.select(Desk::is_counted), desk.select(Desk::has_coach));
    let digest = desk.select(|desk| desk.lesson().map(|(digest, ..)| digest));
    let text = Memo::new(move |_| {
        String::from(match (digest.get(), connection.trouble()) {
            (None, trouble) => trouble.unwrap_or(t!("class-waiting-for-teacher")),
            _ if is_counted.get() => t!("class-counted"),
            (_, None) if has_coach.get() => t!("class-sending"),
            _ => t!("class-not-counted"),
        })
    });
    let status = ViewFn::from(move || presence(is_counted.into(), text.into()));
    let show = move |digest: Option<u64>| {
        let lesson = desk.read().lesson().map(|(_, lesson, text)| (lesson.clone(), text.to_string()));
        let Some((digest, (lesson, text))) = digest.zip(lesson) else {
            return view! {
                <div class="page narrow">
                    <h1>{t!("class-joining")}</h1>
                    <div class="sheet stack">{status.run()}</div>
                </div>
            }
            .into_any();
        };
        report(desk, digest, lesson.clone(), pupils.get_value());
        let page = RwSignal::new(LessonPage::Chapter(0));
        let class = InClass { page, status: status.clone(), leave: Callback::new(move |()| chosen.set(None)) };
        let open = OpenLesson::new(lesson, LessonSource::Pgn(text), number).in_class(class);
        for_each_state(move || page.get(), move |page| open.screen(page))
    };
    (for_each_state(move || digest.get(), show), demonstration::for_pupil(desk.select(Desk::shown))).into_any()
}

/// Gives each who has joined here their name at this lesson, and tells the desk of all that they do.
fn report(desk: Driver<Desk>, digest: u64, lesson: Lesson, pupils: Vec<(u64, String)>) {
    let library = expect_context::<Storage>().library;
    for (number, name) in &pupils {
        let pupil = library.read_untracked(|library| lesson.pupil(*number, library.facts()));
        if pupil.name.is_empty() {
            library.send(pupil.id.noting(Progress::Named(name.clone())));
        }
    }
    Effect::new(move || {
        let work = |(number, _): &(u64, String)| (*number, library.read(|it| lesson.pupil(*number, it.facts()).work()));
        desk.send(DeskEvent::Worked(digest, pupils.iter().map(work).collect()));
    });
}
