//! The page that a review opens with: how each side played, the story of the game, and where it turned.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::analysis::{Analysis, AnalysisEvent, Destination, People};
use outpost_app::records::Part;
use outpost_app::route::Route;
use outpost_rules::Color;
use outpost_tutor::theory::Players;
use outpost_tutor::{Grade, Review, notation};
use outpost_words::figures;
use outpost_words::notation::spelled;
use outpost_words::{Say, chess, review, t};

use super::marks::{grade_mark, praise_mark};
use super::session::Session;
use crate::context::{Counts, follow_counts};
use crate::driver::Driver;
use crate::layout::written;
use crate::platform::host;
use crate::widgets::{Button, Link};

pub fn page(session: Session, review: &Review, estimate: Driver<People>) -> AnyView {
    let analysis = session.analysis;
    let is_cut_short = analysis.read().study().game().tree.main_line().count() > review.verdicts.len();
    let own_side = analysis.select(Analysis::own_side);
    let story = analysis.select(|analysis| analysis.review().map(|it| review::summary(it, analysis.own_side())));
    let guided = analysis.read().key_moments().map(Say::say);
    view! {
        {guided.map(|text| view! { <p class="banner moments-found">{text}</p> })}
        <div class="sides">{Color::ALL.map(|color| side(session, review, color, own_side))}</div>
        <p class="story">{move || story.get().map(written)}" "{is_cut_short.then_some(t!("analysis-null-move"))}</p>
        <div class="particulars">
            {counts(review, estimate)}
            <div class="stack">
                {turning_points(session, review, own_side)}
                {(!host::is_embedded()).then(|| deck_offer(session, own_side))}
                {analysis.read().is_review_outdated().then(|| renewal_offer(session))}
            </div>
        </div>
    }
    .into_any()
}

fn side(
    session: Session,
    review: &Review,
    color: Color,
    own_side: Memo<Option<Color>>,
) -> Option<impl IntoView + use<>> {
    let accuracy = review.sides[color]?.accuracy;
    let name = {
        let analysis = session.analysis.read();
        outpost_words::games::player(analysis.study().game(), color, analysis.player_name(color))
    };
    let has_won = session.analysis.read().study().game().result().is_some_and(|it| it.half_points(color) == 2);
    let won = move || if own_side.get() == Some(color) { t!("analysis-you-won") } else { t!("analysis-won") };
    Some(view! {
        <div class=format!("side side-{}", color.name())>
            <bdi>{name}</bdi>
            {has_won.then(|| view! { <span class="badge">{won}</span> })}
            <p>
                <b>{t!("play-percent", percent = accuracy.round() as i32)}</b>
                " "
                <small>{t!("analysis-accuracy")}</small>
            </p>
        </div>
    })
}

fn turning_points(session: Session, review: &Review, own_side: Memo<Option<Color>>) -> impl IntoView + use<> {
    let jump = move |ply: usize, grade: Option<Grade>, text: String| {
        view! {
            <button class="chip" on:click=move |_| session.go(Destination::Ply(ply + 1))>
                {grade.map(grade_mark)}
                <span>{written(text)}</span>
            </button>
        }
    };
    let turning_point = |ply: usize| {
        let verdict = &review.verdicts[ply];
        jump(ply, Some(verdict.grade), spelled(&notation::line(&verdict.before, &[verdict.played])))
    };
    let library = session.storage.library;
    spawn_local(library.load(&[Part::Repertoires]));
    let game = session.analysis.read().main_line().clone();
    let (counts, line) = (follow_counts(Players::Masters), game.clone());
    let theory = move || {
        let Counts::Here(theory) = counts.get() else { return None };
        theory.exit(&line).map(|exit| jump(exit.ply, None, exit.say()))
    };
    let departure =
        move || library.read(|it| it.left_book(&game, own_side.get())).map(|left| jump(left.ply, None, left.say()));
    let points = review.turning_points().into_iter().map(turning_point).collect_view();
    view! {
        <div class="turning-points" role="group" aria-label=t!("analysis-turning-points")>
            <small aria-hidden="true">{t!("analysis-turning-points")}</small>
            <div class="chips">{points} {theory} {departure}</div>
        </div>
    }
}

fn counts(review: &Review, estimate: Driver<People>) -> impl IntoView + use<> {
    let row = |mark: AnyView, id: &'static str, counts: [usize; 2]| {
        view! {
            <tr>
                <th scope="row">
                    <span aria-hidden="true">{mark}</span>
                    {t!("analysis-count-of", mark = id)}
                </th>
                {counts.map(|count| view! { <td class:none=count == 0>{count}</td> })}
            </tr>
        }
    };
    let praised = |color| review.verdicts.iter().filter(|it| it.before.turn() == color && it.praise.is_some()).count();
    let praise = row(praise_mark(), "praised", Color::ALL.map(praised));
    let grades = [Grade::Best, Grade::Good, Grade::Book, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder]
        .map(|grade| row(grade_mark(grade), grade.id(), Color::ALL.map(|color| review.count(color, grade))));
    let about = |rating: u16| t!("analysis-about-rating", rating = rating);
    let played_like = |color| view! { <td>{move || estimate.read().played_like(color).map(about)}</td> };
    let in_pawns = |hundredths: u32| figures::number(f64::from(hundredths) / 100.0, 2);
    let losses = Color::ALL.map(|color| review.sides[color].map(|side| in_pawns(side.centipawn_loss)));
    view! {
        <table class="counts">
            <tr>
                <td></td>
                {Color::ALL.map(|color| view! { <th scope="col">{color.say()}</th> })}
            </tr>
            {praise}
            {grades}
            <tr>
                <th scope="row" title=t!("analysis-average-loss")>
                    {t!("analysis-average-loss-short")}
                </th>
                {losses.map(|loss| view! { <td>{loss}</td> })}
            </tr>
            <tr class="played-like">
                <th scope="row" title=t!("analysis-played-like-note")>
                    {t!("analysis-played-like")}
                </th>
                {Color::ALL.map(played_like)}
            </tr>
        </table>
    }
}

/// A review by an earlier engine keeps its grades until the player asks for new ones.
fn renewal_offer(session: Session) -> impl IntoView {
    let analysis = session.analysis;
    let percent = Memo::new(move |_| session.review_percent());
    let offer =
        move || view! { <Button label=t!("analysis-review-again") act=move || analysis.send(AnalysisEvent::Review) /> };
    view! {
        <div class="actions claim">
            <small>{t!("analysis-outdated")}</small>
            <Show when=move || percent.get().is_some() fallback=offer>
                <progress aria-label=t!("analysis-tab-review") max="100" value=percent />
            </Show>
        </div>
    }
}

/// Errors become cards once it is known whose they are. The answer can be changed.
fn deck_offer(session: Session, own_side: Memo<Option<Color>>) -> impl IntoView {
    let analysis = session.analysis;
    let cards =
        Memo::new(move |_| session.storage.library.read(|it| analysis.read().id().map_or(0, |id| it.card_count(id))));
    let is_changing = RwSignal::new(false);
    let choose = move |side| {
        is_changing.set(false);
        analysis.send(AnalysisEvent::ChooseSide(side));
    };
    let deck = move || {
        let label = t!("analysis-cards", count = cards.get());
        (cards.get() > 0).then(|| view! { <Link label kind="quiet" to=Route::Mistakes(None) /> })
    };
    move || match own_side.get().filter(|_| !is_changing.get()) {
        None => view! {
            <div class="actions claim unanswered">
                <small>{t!("analysis-ask-side")}</small>
                <Button label=t!("analysis-was-white") act=move || choose(Some(Color::White)) />
                <Button label=t!("analysis-was-black") act=move || choose(Some(Color::Black)) />
                {is_changing
                    .get()
                    .then(|| view! { <Button label=t!("analysis-was-neither") act=move || choose(None) /> })}
            </div>
        }
        .into_any(),
        Some(side) => view! {
            <div class="actions claim">
                <small>{t!("analysis-you-were", side = chess::side(side))}</small>
                <Button label=t!("analysis-change-side") kind="quiet" act=move || is_changing.set(true) />
                {deck}
            </div>
        }
        .into_any(),
    }
}
