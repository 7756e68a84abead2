//! One repertoire: its gaps, the moves that the engine dislikes, and its chapters.

use leptos::prelude::*;
use outpost_app::records::Part;
use outpost_app::repertoire::{ChapterSummary, Checkup, CheckupEvent, DoubtfulMove, Gap, Repertoire};
use outpost_app::route::Route;
use outpost_protocol::Profile;
use outpost_tutor::theory::Players;
use outpost_words::chess::side;
use outpost_words::games::braces_changed;
use outpost_words::{Say, repertoire as words, t};

use crate::context::{Counts, Engines, follow_counts};
use crate::driver::Driver;
use crate::platform::{files, now};
use crate::storage::Storage;
use crate::widgets::{Button, Dialog, Field, LineRow, Link, dead_end};

const GAPS_LISTED: usize = 12;

pub fn missing(id: &str) -> AnyView {
    dead_end(t!("repertoire-cannot-open"), t!("repertoire-missing", id = id))
}

pub fn open(id: String) -> AnyView {
    let storage: Storage = expect_context();
    let screen = move || {
        let id = StoredValue::new(id);
        let repertoire = Memo::new(move |_| storage.library.read(|library| library.repertoire(&id.read_value())));
        let show = move || {
            let repertoire = repertoire.get();
            untrack(|| repertoire.map_or_else(|| missing(&id.read_value()), |repertoire| page(storage, repertoire)))
        };
        show.into_any()
    };
    storage.after_loading(&[Part::Repertoires], Box::new(screen))
}

fn look_over(storage: Storage, repertoire: &Repertoire, rating: u16) -> Driver<Checkup> {
    let analyst = expect_context::<Engines>().analyst;
    let all: Vec<_> = storage.library.read_untracked(|library| library.repertoires().collect());
    let checkup = Driver::new(Checkup::new(repertoire, &all, rating), move |checkup, request| {
        analyst.send(request, move |reply| checkup.send(CheckupEvent::Reply(reply)));
    });
    let counts = follow_counts(Players::around(rating));
    Effect::new(move || match counts.get() {
        Counts::Coming => {}
        Counts::Here(theory) => untrack(|| checkup.send(CheckupEvent::Start(Some(theory)))),
        Counts::OutOfReach => untrack(|| checkup.send(CheckupEvent::Start(None))),
    });
    on_cleanup(move || checkup.send(CheckupEvent::Leave));
    checkup
}

fn page(storage: Storage, repertoire: Repertoire) -> AnyView {
    let rating =
        Profile::nearest_human(storage.rating.read_untracked().rating()).rating.map_or(1500, |it| it.elo as u16);
    let checkup = look_over(storage, &repertoire, rating);
    let standing = storage.library.read(|library| library.standing(&repertoire.book(), now()));
    let (id, action) = (repertoire.id(), words::action(standing));
    let chapter = |chapter: ChapterSummary| {
        let (side, count) = (side(repertoire.color()), chapter.own_moves);
        view! {
            <li>
                <span class="about">
                    <b dir="auto">{chapter.say()}</b>
                    <small>
                        {t!("repertoire-chapter-size", side = side, count = count, line = &chapter.first_moves)}
                    </small>
                </span>
                <Link label=t!("repertoire-open") to=chapter.start.route() />
            </li>
        }
    };
    let chapters = repertoire.chapter_summaries();
    let edit = chapters.first().map(|first| first.start.route());
    let chapters = chapters.into_iter().map(chapter).collect_view();
    let is_renaming = RwSignal::new(false);
    let kept = StoredValue::new(repertoire.clone());
    let export = move || {
        if let Err(reason) = files::save("repertoire.pgn", &kept.read_value().export()) {
            storage.notice.show(reason);
        } else if !kept.read_value().fits_pgn() {
            storage.notice.show(braces_changed());
        }
    };
    view! {
        <div class="page repertoire-page">
            <h1 dir="auto">{repertoire.say()}</h1>
            <p class="lead">{words::standing(repertoire.color(), standing)}</p>
            <div class="actions">
                {action.map(|label| view! { <Link label kind="primary" to=Route::Rehearsal(id.clone()) /> })}
                {edit
                    .map(|to| {
                        view! {
                            <Link label=t!("repertoire-edit") kind=if action.is_none() { "primary" } else { "" } to />
                        }
                    })} <Button label=t!("repertoire-export") act=export />
                <Button label=t!("repertoire-rename") act=move || is_renaming.set(true) />
                <Link label=t!("repertoire-all") to=Route::Openings(String::new()) />
            </div>
            <Dialog title=t!("repertoire-rename") open=is_renaming>
                {rename_form(storage, kept.get_value(), is_renaming)}
            </Dialog>
            <div class="columns">
                {gaps(checkup, &repertoire, rating)}
                <div class="stack">
                    {doubts(checkup, &repertoire)} <section class="sheet stack">
                        <h2>{t!("repertoire-chapters")}</h2>
                        <ul class="named" aria-label=t!("repertoire-chapters")>
                            {chapters}
                        </ul>
                    </section>
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn gaps(checkup: Driver<Checkup>, repertoire: &Repertoire, rating: u16) -> AnyView {
    let bottom = repertoire.color();
    let gaps = checkup.select(|checkup| Some(checkup.gaps()?.iter().take(GAPS_LISTED).cloned().collect::<Vec<_>>()));
    let row = move |gap: Gap| {
        view! {
            <LineRow
                line=gap.line.clone()
                bottom
                facts=words::frequency(&gap)
                action=t!("repertoire-fill")
                to=gap.spot.route()
            />
        }
    };
    let lead = move || match gaps.read().as_deref() {
        None => t!("repertoire-gaps-looking").into(),
        Some([]) => t!("repertoire-gaps-none").into(),
        Some(_) if checkup.read_untracked().counted_games().is_some() => {
            t!("database-gaps-lead", players = <&str>::from(Players::around(rating)), rating = rating)
        }
        Some(_) => t!("repertoire-gaps-lead", rating = rating),
    };
    view! {
        <section class="sheet stack">
            <h2>{t!("repertoire-gaps")}</h2>
            <p class="lead">{lead}</p>
            <ul class="lines" aria-label=t!("repertoire-gaps")>
                {move || gaps.get().into_iter().flatten().map(row).collect_view()}
            </ul>
        </section>
    }
    .into_any()
}

fn doubts(checkup: Driver<Checkup>, repertoire: &Repertoire) -> AnyView {
    let bottom = repertoire.color();
    let doubtful = checkup.select(|checkup| checkup.doubtful().to_vec());
    let progress = checkup.select(Checkup::progress);
    let row = move |doubt: DoubtfulMove| {
        view! { <LineRow line=doubt.line.clone() bottom facts=doubt.say() action=t!("repertoire-see") to=doubt.spot.route() /> }
    };
    let lead = move || match (progress.get(), doubtful.read().len()) {
        ((done, all), _) if done < all => t!("repertoire-checking", done = done, all = all),
        ((_, 0), _) => t!("repertoire-nothing-to-check").into(),

        ((_, all), doubtful) => t!("repertoire-checked", count = all, doubtful = doubtful),
    };
    view! {
        <section class="sheet stack">
            <h2>{t!("repertoire-engines-view")}</h2>
            <p class="lead">{lead}</p>
            <ul class="lines" aria-label=t!("repertoire-doubtful")>
                {move || doubtful.get().into_iter().map(row).collect_view()}
            </ul>
        </section>
    }
    .into_any()
}

fn rename_form(storage: Storage, repertoire: Repertoire, open: RwSignal<bool>) -> impl IntoView {
    let name = RwSignal::new(repertoire.say());
    let submit = Callback::new(move |()| {
        open.set(false);
        storage
            .library
            .send(storage.library.read_untracked(|library| library.renaming(&repertoire, &name.get_untracked())));
    });
    view! {
        <Field label=t!("repertoire-name") text=name submit />
        <div class="actions">
            <Button label=t!("repertoire-save") kind="primary" act=submit />
        </div>
    }
}
