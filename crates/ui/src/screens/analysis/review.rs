use leptos::{ev, prelude::*, task::spawn_local};
use outpost_app::Route;
use outpost_app::library::Section;
use outpost_app::training::Card;
use outpost_rules::Color;
use outpost_tutor::{Grade, Review, Verdict, words};

use super::desk::Desk;
use crate::platform::host;
use crate::widgets::{Button, Link};

pub fn mark(grade: Grade) -> impl IntoView {
    view! { <span class=format!("mark {}", grade.id()) role="img" aria-label=grade.id()>{grade.symbol()}</span> }
}

/// The grade, on the square where the move ended.
pub fn badge(desk: Desk) -> impl IntoView {
    move || {
        let (_, verdict) = desk.verdict()?;
        let square = verdict.played.landing();
        let (column, row) =
            desk.bottom.get().pick((square.file(), 7 - square.rank()), (7 - square.file(), square.rank()));
        Some(
            view! { <div class="grade" prop:style=format!("--column:{column};--row:{row}")>{mark(verdict.grade)}</div> },
        )
    }
}

pub fn panel(desk: Desk) -> impl IntoView {
    let reviews = desk.site.reviews;
    let percent = Memo::new(move |_| reviews.queue.read().percent_done(&desk.id.get()?));
    let is_running = Memo::new(move |_| percent.get().is_some());
    let has_moves = Memo::new(move |_| desk.main_line.read().moves().len() > 1);
    move || {
        match (&*desk.review.read(), is_running.get()) {
        (Some(review), _) => untrack(|| report(desk, review)),
        (None, true) => view! {
            <div class="banner">
                <div><p>"Reviewing the game…"</p><progress aria-label="Review" max="100" value=percent /></div>
                <Button label="Cancel" act=move || reviews.cancel(desk.id.get_untracked().as_deref()) />
            </div>
        }
        .into_any(),
        (None, false) if has_moves.get() => {
            view! { <div class="actions invite"><Button label="Review the game" kind="primary" act=move || desk.start_review() /></div> }.into_any()
        }
        _ => ().into_any(),
    }
    }
}

fn report(desk: Desk, review: &Review) -> AnyView {
    let side = |color: Color| {
        review.sides[color].map(|side| {
            view! {
                <p class=color.name()>
                    <b>{format!("{:.0}%", side.accuracy)}</b>
                    <small>{format!("{} accuracy", words::side(color))}</small>
                </p>
            }
        })
    };
    let ply = Memo::new(move |_| desk.study.read().main_ply());
    // A line that is being played out keeps its verdict in view.
    let shown = Memo::new(move |before: Option<&Option<usize>>| match desk.study.read().is_on_detour() {
        true => before.copied().flatten(),
        false => ply.get(),
    });
    let detail = move || {
        let review = desk.review.read();
        Some(match (review.as_ref()?, shown.get()?) {
            (review, 0) => untrack(|| summary(desk, review)),
            (review, ply) => verdict(desk, ply - 1, review.verdicts.get(ply - 1)?),
        })
    };
    let has_errors = review.verdicts.iter().any(|verdict| verdict.grade.is_error());
    let card = Memo::new(move |_| {
        let (ply, verdict) = desk.verdict().filter(|(_, verdict)| verdict.grade.is_error())?;
        Card::of_error(&desk.main_line.read(), ply, &verdict, 0)
    });
    view! {
        <div class="review" role="group" aria-label="Review">
            {chart(desk, review, ply)}
            <div class="accuracy">{side(Color::White)}{side(Color::Black)}</div>
            <div class="detail">{detail}</div>
            <div class="actions">
                <Show when=move || card.read().is_some()><Button label="Retry" act=move || desk.retry.set(card.get_untracked()) /></Show>
                {has_errors.then(|| view! { <Button label="Next mistake" kind="primary" act=move || desk.go_to_next_error() /> })}
            </div>
        </div>
    }
    .into_any()
}

/// White's winning chance through the game. The arrow keys step through it, as they do anywhere on the screen.
fn chart(desk: Desk, review: &Review, ply: Memo<Option<usize>>) -> impl IntoView + use<> {
    let (chances, plies) = (review.chances(), review.verdicts.len().max(1));
    let x = move |ply: usize| 1000 * ply / plies;
    let y = |ply: usize| (1000.0 - 10.0 * chances[ply]) as i32;
    let points: String = (0..chances.len()).map(|ply| format!(" {},{}", x(ply), y(ply))).collect();
    let dot = |(ply, verdict): (usize, &Verdict)| {
        view! { <path class=verdict.grade.id() d=format!("M{} {}h0", x(ply + 1), y(ply + 1).clamp(70, 930)) /> }
    };
    let dots = review
        .verdicts
        .iter()
        .enumerate()
        .filter(|(_, verdict)| verdict.grade >= Grade::Mistake)
        .map(dot)
        .collect_view();
    let seek = move |event: ev::PointerEvent| {
        let frame = event_target::<web_sys::Element>(&event).get_bounding_client_rect();
        let ply = ((f64::from(event.client_x()) - frame.left()) / frame.width() * plies as f64).round() as usize;
        if event.buttons() == 1 {
            desk.browse(&|study| study.go_to_ply(ply));
        }
    };
    view! {
        <div class="chart" role="img" aria-label="Graph of White’s winning chance" on:pointerdown=seek on:pointermove=seek>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <polygon points=format!("0,1000{points} 1000,1000") />
                <path class="level" d="M0 500h1000" />
                <path class="cursor" d=move || ply.get().map(|ply| format!("M{} 0v1000", x(ply))) />
                {dots}
            </svg>
        </div>
    }
}

fn verdict(desk: Desk, ply: usize, verdict: &Verdict) -> AnyView {
    let name = words::line(&verdict.before, &[verdict.played]);
    let proof = verdict.explanation.clone().map(|explanation| {
        let play = move |_| desk.show_line(ply, &explanation.line);
        view! { <button class="proof" title="Play this line" on:click=play>{explanation.text}</button> }
    });
    let best = (proof.is_none() && verdict.grade == Grade::Good)
        .then(|| format!("The engine prefers {}.", verdict.before.san(verdict.best)));
    view! {
        <p class="judgement">{mark(verdict.grade)}<b>{format!("{name} is {}", verdict.grade.phrase())}</b></p>
        {proof}
        <small>{best}</small>
    }
    .into_any()
}

fn summary(desk: Desk, review: &Review) -> AnyView {
    let jump = move |ply: usize, grade: Option<Grade>, text: String| {
        view! { <button class="chip" on:click=move |_| desk.browse(&|study| study.go_to_ply(ply + 1))>{grade.map(mark)}{text}</button> }
    };
    let turning_point = |ply: usize| {
        let verdict = &review.verdicts[ply];
        jump(ply, Some(verdict.grade), words::line(&verdict.before, &[verdict.played]))
    };
    let row = |name: AnyView, values: [String; 2]| view! { <tr><th scope="row">{name}</th>{values.map(|value| view! { <td>{value}</td> })}</tr> };
    let counts = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(|grade| {
        row(
            view! { {mark(grade)}{words::capitalised(grade.id())} }.into_any(),
            Color::ALL.map(|color| review.count(color, grade).to_string()),
        )
    });
    let losses =
        Color::ALL.map(|color| review.sides[color].map(|side| side.centipawn_loss.to_string()).unwrap_or_default());

    let is_cut_short = desk.study.read().game().tree.main_line().count() > review.verdicts.len();
    let library = desk.site.library;
    spawn_local(library.load(&[Section::Repertoires]));
    let departure = move || {
        let (own, game) = (desk.own_side(), desk.main_line.get());
        let (name, (ply, sentence)) = library.read(|archive| {
            let fitting = archive.repertoires().iter().filter(|it| own.is_none_or(|own| own == it.color()));
            fitting
                .filter_map(|it| Some((it.name().to_string(), it.book().departure(&game)?)))
                .max_by_key(|found| found.1.0)
        })?;
        Some(jump(ply, None, format!("Repertoire “{name}”: {sentence}")))
    };
    view! {
        <p>{review.summary()}{is_cut_short.then_some(" The review stops at a null move.")}</p>
        <div class="chips" role="group" aria-label="Turning points">{review.turning_points().into_iter().map(turning_point).collect_view()}{departure}</div>
        <table>
            <tr><td></td><th scope="col">"White"</th><th scope="col">"Black"</th></tr>
            {counts}
            {row("Average centipawn loss".into_any(), losses)}
        </table>
        {(!host::is_embedded()).then(|| deck_offer(desk))}
    }
    .into_any()
}

/// Errors become cards once it is known whose they are.
fn deck_offer(desk: Desk) -> impl IntoView {
    let site = desk.site;
    let own_cards = move || {
        let (id, training) = (desk.id.get().unwrap_or_default(), site.training.read());
        site.library.read(|archive| archive.cards(&training.names).iter().filter(|card| card.origin().0 == id).count())
    };
    let claim = move |color: Color| {
        let name = desk.study.read_untracked().game().tags.get(words::side(color)).unwrap_or("?").to_string();
        if !["?", "White", "Black", "NN", "Anonymous"].contains(&name.as_str()) {
            site.train(&|training| training.add_name(&name));
        }
        desk.bottom.set(color);
        desk.file_review(Some(color));
    };
    move || match (desk.own_side(), own_cards()) {
        (None, _) => view! {
            <div class="actions claim">
                <small>"Your game? Drill its errors:"</small>
                <Button label="I was White" act=move || claim(Color::White) />
                <Button label="I was Black" act=move || claim(Color::Black) />
            </div>
        }
        .into_any(),
        (_, 0) => ().into_any(),
        (_, count) => {
            view! { <Link label=format!("{} in your deck", words::counted(count, "card")) to=Route::Mistakes(None) /> }
                .into_any()
        }
    }
}
