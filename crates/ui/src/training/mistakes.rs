use icondata_lu::LuLayers;
use leptos::prelude::*;

use outpost_app::games::Listing;
use outpost_app::records::Part;
use outpost_app::review::{Card, Group};
use outpost_app::route::Route;
use outpost_app::training::{Day, DeleteCard};
use outpost_tutor::{Cause, Phase};
use outpost_words::{Say, t};

use crate::context::Navigation;
use crate::exercise::{ExerciseView, Running};
use crate::platform::{CALENDAR, now};
use crate::storage::Storage;
use crate::widgets::{Blank, Button, Link};

fn cards() -> Vec<Card> {
    expect_context::<Storage>().library.read(|library| library.deck(now()))
}

pub(super) fn bar(name: String, figure: String, percent: usize, to: Route) -> AnyView {
    view! {
        <a class="measure" href=to.to_string()>
            <span>{name}</span>
            <small>{figure}</small>
            <span class="track">
                <i prop:style=format!("width:{percent}%")></i>
            </span>
        </a>
    }
    .into_any()
}

/// A bar for each group that has cards, leading to its drill.
fn bars(cards: &[Card], groups: Vec<Group>) -> AnyView {
    let mut counts: Vec<_> = groups.into_iter().map(|group| (group, group.count(cards, now()))).collect();
    counts.retain(|(_, (all, _))| *all > 0);
    // The commonest cause comes first, and the errors that have none come last.
    counts.sort_by_key(|&(group, (all, _))| match group {
        Group::Cause(cause) => Some((matches!(cause, Cause::Position | Cause::Material), std::cmp::Reverse(all))),
        _ => None,
    });
    let Some(most) = counts.iter().map(|(_, (all, _))| *all).max() else {
        return view! { <p class="lead">{t!("training-none-found")}</p> }.into_any();
    };
    let of_group = |(group, (all, due)): (Group, (usize, usize))| {
        bar(
            group.say(),
            t!("training-group-count", count = all, due = due),
            100 * all / most,
            Route::Mistakes(Some(group)),
        )
    };
    counts.into_iter().map(of_group).collect_view().into_any()
}

pub fn open(group: Option<Group>) -> AnyView {
    expect_context::<Storage>().after_loading(&[Part::Cards, Part::Days], Box::new(move || screen(group)))
}

fn screen(group: Option<Group>) -> AnyView {
    let library = expect_context::<Storage>().library;
    let queue = group.map(|group| library.read(|it| it.cards_to_drill(group, now()))).unwrap_or_default();
    if let Some(group) = group.filter(|_| !queue.is_empty()) {
        return drill(group, queue);
    }
    let deck = move || {
        let cards = cards();
        let (all, due) = Group::All.count(&cards, now());
        let Some(soonest) = cards.iter().map(Card::due).min() else {
            return view! {
                <Blank icon=LuLayers title=t!("training-no-cards") text=t!("training-no-cards-text")>
                    <Link label=t!("training-play-a-game") kind="primary" to=Route::NewGame />
                    <Link label=t!("training-open-library") to=Route::Library(Listing::default()) />
                </Blank>
            }
            .into_any();
        };
        let (figure, rest, action) = match due {
            0 => (
                t!("training-all-done").into(),
                t!("training-next-card-due", when = CALENDAR.due(soonest, now()).say()),
                t!("training-practise-ahead"),
            ),
            _ => (t!("training-due-figure", due = due), t!("training-due-of", count = all), t!("training-start")),
        };
        view! {
            <div class="headline">
                <p>
                    <b>{figure}</b>
                    " "
                    {rest}
                </p>
                <Link label=action kind="primary" to=Route::Mistakes(Some(Group::All)) />
            </div>
            <section class="sheet stack">
                <h2>{t!("training-by-cause")}</h2>
                {bars(&cards, Cause::all().map(Group::Cause).collect())}
            </section>
            <section class="sheet stack">
                <h2>{t!("training-by-phase")}</h2>
                {bars(&cards, Phase::ALL.map(Group::Phase).into())}
            </section>
        }
        .into_any()
    };
    view! {
        <div class="page narrow">
            <h1>{t!("training-your-mistakes")}</h1>
            {deck}
        </div>
    }
    .into_any()
}

fn drill(group: Group, queue: Vec<Card>) -> AnyView {
    let (library, navigation) = (expect_context::<Storage>().library, expect_context::<Navigation>());
    let (count, place, queue) = (queue.len(), RwSignal::new(0), StoredValue::new(queue));
    let card = move || queue.read_value()[place.get()].clone();
    let in_hand = move || library.read_untracked(|library| Day::of(library, now()).card(&untrack(card)));
    let exercise = Running::new(in_hand());
    let next = Callback::new(move |()| {
        if place.get_untracked() + 1 == count {
            return navigation.go(&Route::Mistakes(None));
        }
        place.update(|place| *place += 1);
        exercise.begin(in_hand());
    });
    let delete = move || {
        let card = untrack(card);
        library.send(DeleteCard { id: card.id(), name: t!("training-card-name", played = card.played_move()) });
        next.run(());
    };
    let game_link = move || card().route().map(|to| view! { <Link label=t!("training-see-in-game") to /> });
    let comes_back = move || {
        let due = exercise.mark.get().map(|_| library.read(|library| library.card_due(&card().id(), now())))?;
        Some(t!("training-card-comes-back", when = CALENDAR.due(due, now()).say()))
    };
    view! {
        <ExerciseView exercise title=group.say() next=(t!("exercise-next"), next)>
            <p>{move || t!("training-card-place", number = place.get() + 1, count = count)}</p>
            <p class="schedule">{comes_back}</p>
            <Show when=move || exercise.is_over.get()>
                <div class="actions">{game_link} <Button label=t!("training-delete-card") act=delete /></div>
            </Show>
        </ExerciseView>
    }
    .into_any()
}
