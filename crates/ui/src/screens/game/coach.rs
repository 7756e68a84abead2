use icondata_lu::LuGraduationCap;
use leptos::prelude::*;
use outpost_app::{Aid, Coach, Event, Game};
use outpost_protocol::Request;

use super::session::Session;
use crate::widgets::{Button, Tool};

#[component]
pub fn CoachTool(is_coached: RwSignal<bool>) -> impl IntoView {
    view! { <Tool icon=LuGraduationCap label="Coach" pressed=is_coached act=move || is_coached.update(|on| *on = !*on) /> }
}

#[component]
pub fn CoachPanel(
    session: Session,
    is_coached: RwSignal<bool>,
    coach: RwSignal<Coach>,
    is_warning: Memo<bool>,
) -> impl IntoView {
    let site = session.site;
    let consult = move |ask: &dyn Fn(&mut Coach) -> Vec<Request>| {
        for request in coach.try_update(ask).unwrap_or_default() {
            site.analyst.send(request, move |reply| coach.update(|coach| coach.receive(&reply)));
        }
    };
    let followed = Memo::new(move |_| {
        let game = session.table.game.read();
        let (person, _) = game.terms().person_and_bot().filter(|_| is_coached.get() && game.ending().is_none())?;
        Some((game.history().clone(), person))
    });
    Effect::new(move || consult(&|coach| coach.follow(followed.get())));
    on_cleanup(move || consult(&|coach| coach.follow(None)));
    Effect::new(move || {
        if is_coached.get() {
            session.send(Event::Aided(Aid::Coach));
        }
    });

    let holds = Memo::new(move |_| coach.read().holds_the_bot());
    Effect::watch(move || holds.get(), move |&holds, _, _| session.send(Event::Hold(holds)), false);
    let remark = Memo::new(move |_| coach.read().remark().cloned());
    Effect::new(move || {
        session.table.advice.set(remark.get().map(|remark| remark.shapes).unwrap_or_default());
        remark.get().inspect(|remark| site.announce(format!("Coach: {}", remark.text)));
    });

    let is_on_move = Memo::new(move |_| session.read(Game::awaits_person));
    let text =
        move || remark.get().map_or("I will speak up when there is something to see.".into(), |remark| remark.text);
    view! {
        <Show when=move || followed.read().is_some()>
            <div class="coach" class:warning=is_warning role="group" aria-label="Coach">
                <p><b>{move || if is_warning.get() { "Careful. " } else { "Coach: " }}</b>{text}</p>
                <div class="actions">
                    <Show when=move || is_warning.get()>
                        <Button label="Take it back" kind="primary" act=move || session.act(Event::Undo) />
                        <Button label="Play on" act=move || coach.update(Coach::play_on) />
                    </Show>
                    <Show when=move || is_on_move.get()><Button label="Hint" act=move || consult(&Coach::hint) /></Show>
                </div>
            </div>
        </Show>
    }
}
