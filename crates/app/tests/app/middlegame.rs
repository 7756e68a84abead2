//! The middlegame course.

use std::collections::HashSet;

use outpost_app::exercise::{Detail, Exercise, ExerciseEvent, Headline, Status};
use outpost_app::route::Route;
use outpost_app::training::Day;
use outpost_app::training::middlegame::{self, IdeaProgress, example_id, examples};
use outpost_rules::Position;
use outpost_tutor::Cause;
use outpost_tutor::explain::Explanation;
use outpost_tutor::idea::{Example, Idea, Proof};
use outpost_words::Say;

use crate::exercises::Solver;
use crate::tab::{HOUR, Tab};

/// Either of White's rooks can take the open d-file.
const TWO_ROOKS: &str = "open-file\tr4rk1/1pp2ppp/p1n5/4p3/4P3/2N5/PPP2PPP/R4RK1 b - - 0 16\th6\tRad1\tA\tB\t2000";

fn progress(tab: &Tab, idea: Idea) -> IdeaProgress {
    IdeaProgress::of(idea, &tab.library.training()).on(&Day::of(&tab.library, tab.now))
}

fn exercise(tab: &Tab, example: &Example) -> Exercise {
    middlegame::exercise(example, &Day::of(&tab.library, tab.now))
}

fn solve(tab: Tab, example: &Example) -> Solver {
    let exercise = exercise(&tab, example);
    let mut solver = Solver::in_tab(tab, exercise);
    solver.send(ExerciseEvent::Move(example.proof.mv));
    solver
}

#[test]
fn every_idea_has_ten_distinct_positions_and_the_tutor_proves_each() {
    let all: Vec<_> = Idea::all().flat_map(examples).collect();
    assert_eq!(all.len(), include_str!("../../src/training/middlegame/examples.tsv").lines().count());
    assert_eq!(all.iter().map(|example| example.proof.before.hash()).collect::<HashSet<_>>().len(), all.len());
    assert!(Idea::all().count() >= 20);
    for idea in Idea::all() {
        assert!(examples(idea).len() >= 10, "{idea:?}");
        assert!(examples(idea).iter().all(|example| example.proof.idea == idea));
        for route in [Route::Middlegame(Some(idea.id().into())), Route::IdeaPosition(idea.id().into(), "2".into())] {
            assert_eq!(route.to_string().parse(), Ok(route));
        }
    }
}

#[test]
fn every_position_is_solved_by_its_move_and_names_it() {
    for example in Idea::all().flat_map(examples) {
        let solver = solve(Tab::new(1), example);
        let reason = Detail::IdeaShown(Box::new(example.proof));
        assert!(reason.say().contains(&example.proof.before.san(example.proof.mv)), "{example}");
        assert_eq!(solver.said(), (Headline::Solved, vec![reason]), "{example}");
    }
}

#[test]
fn another_move_is_judged_by_the_engine_and_by_the_idea() {
    let example = Example::read(TWO_ROOKS).unwrap();
    let is_passed = |solver: &Solver| solver.tab.library.training().has_passed(&example_id(&example));

    let mut solver = Solver::new(exercise(&Tab::new(1), &example));
    let (status, headline, _) = solver.play("h3");
    assert_eq!((status, headline), (Status::Yours, Headline::Playable("h3".into())));
    let (status, headline, details) = solver.play("Rfd1");
    assert_eq!((status, headline), (Status::Solved, Headline::WorksToo));
    assert_eq!(details[1], Detail::MasterPlayed("Rad1".into()));
    assert!(is_passed(&solver), "a sound try is no failure");

    let mut solver = Solver::new(exercise(&Tab::new(1), &example));
    assert_eq!(solver.play("Nb5").1, Headline::Not("Nb5".into()));
    assert_eq!(solver.play("Rad1").0, Status::Solved);
    assert!(!is_passed(&solver));
}

#[test]
fn two_hints_still_pass_and_a_shown_move_does_not() {
    let example = &examples(Idea::Outpost)[0];
    for (hints, passes) in [(2, true), (3, false)] {
        let mut solver = Solver::new(exercise(&Tab::new(1), example));
        (0..hints).for_each(|_| solver.send(ExerciseEvent::Hint));
        solver.send(ExerciseEvent::Move(example.proof.mv));
        assert_eq!(progress(&solver.tab, Idea::Outpost).passed[0], passes);
    }
}

#[test]
fn progress_is_kept_and_leads_on_through_what_is_left() {
    let (idea, all) = (Idea::Outpost, examples(Idea::Outpost).len());
    let suggested = |tab: &Tab| IdeaProgress::suggested(&IdeaProgress::of_course(&tab.library.training()));
    let mut tab = Tab::new(1);
    assert_eq!(suggested(&tab), Some(Idea::Development));
    for example in &examples(idea)[1..all - 1] {
        tab = solve(tab, example).tab;
    }
    let mut tab = tab.sibling();
    assert_eq!((suggested(&tab), progress(&tab, idea).round()), (Some(idea), vec![0, all - 1]));
    assert_eq!(progress(&tab, idea).round_from(2), [2, all - 1]);
    assert_eq!(
        middlegame::pick(idea, &tab.library, &Day::of(&tab.library, tab.now), 7).unwrap().0,
        example_id(&examples(idea)[all - 1])
    );
    for place in [0, all - 1] {
        tab = solve(tab, &examples(idea)[place]).tab;
    }
    assert!(progress(&tab, idea).is_learned());
    assert_eq!((suggested(&tab), progress(&tab, idea).round().len()), (Some(Idea::Development), all));
}

#[test]
fn an_error_leads_to_the_lesson_on_its_cause_and_a_trade_to_the_one_that_the_better_move_shows() {
    let lesson = |cause, shown: Idea| {
        let proof = examples(shown)[0].proof;
        let error = Explanation { start: proof.before, cause, best: proof.mv, line: vec![proof.mv], steps: Vec::new() };
        middlegame::idea_behind(&error)
    };
    assert_eq!(lesson(Cause::Outpost, Idea::Outpost), Some(Idea::Outpost));
    assert_eq!(lesson(Cause::Trade, Idea::KeepQueens), Some(Idea::KeepQueens));
    assert_eq!(lesson(Cause::Trade, Idea::Castling), None);
    assert_eq!(lesson(Cause::WeakPawn, Idea::TradeWhenAhead), None, "it turns on a capture");
    assert_eq!([Cause::Material, Cause::Position].map(|cause| lesson(cause, Idea::Outpost)), [None, None]);
}

#[test]
fn a_move_that_was_shown_is_not_found_after_a_reload_but_can_be_the_next_day() {
    let (idea, example) = (Idea::Outpost, &examples(Idea::Outpost)[0]);
    let mut solver = Solver::new(exercise(&Tab::new(1), example));
    solver.send(ExerciseEvent::Reveal);
    let mut solver = solve(solver.tab.sibling(), example);
    let today = progress(&solver.tab, idea);
    assert_eq!((solver.said().0, today.count(), today.round()[0], today.missed), (Headline::AsShown, 0, 1, vec![0]));
    solver.tab.now += 24 * HOUR;
    assert_eq!(progress(&solve(solver.tab, example).tab, idea).count(), 1);
}

#[test]
fn a_move_that_threatens_mate_says_so() {
    let said = |fen: &str| {
        let before: Position = fen.parse().unwrap();
        Proof { before, mv: before.parse_move("Ng5").unwrap(), ..examples(Idea::MoreAttackers)[0].proof }.say()
    };
    assert!(said("r4rk1/5ppp/8/7Q/8/5N2/5PPP/6K1 w - - 0 1").ends_with("It threatens mate with Qxh7#."));
    assert!(!said("r4rk1/5pp1/7p/8/7Q/5N2/5PPP/6K1 w - - 0 1").contains("mate"));
}
