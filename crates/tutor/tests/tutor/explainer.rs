//! A review's explanations: their order, how they are stored, and the story that they tell.

use outpost_rules::{Color, History};
use outpost_tutor::explain::Prize;
use outpost_tutor::story::{Decider, Habit, Remark};
use outpost_tutor::{Assessments, Explainer, Grade, Review};
use serde_json::json;

use crate::game;
use crate::inquiries::answer;
use crate::review::grades;

fn legals_mate() -> History {
    game("", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#")
}

/// Answers `workers` jobs at a time, last first.
fn explained(game: &History, assessments: Assessments, workers: usize) -> Assessments {
    let mut explainer = Explainer::new(game.clone(), assessments);
    while !explainer.is_done() {
        let jobs: Vec<_> = std::iter::from_fn(|| explainer.next_job()).take(workers).collect();
        for (ply, job) in jobs.into_iter().rev() {
            explainer.accept(ply, &answer(&job));
        }
    }
    explainer.assessments().clone()
}

fn all_grades(game: &History, assessments: &Assessments) -> Vec<Grade> {
    Review::new(game, assessments).verdicts.iter().map(|verdict| verdict.grade).collect()
}

#[test]
fn explanations_are_the_same_on_any_number_of_workers_and_change_no_grade() {
    let game = legals_mate();
    let graded = grades(&game, 1);
    let assessments = explained(&game, graded.clone(), 1);
    assert_eq!(assessments, explained(&game, graded.clone(), 3));
    assert_eq!(all_grades(&game, &assessments), all_grades(&game, &graded));
    assert!(Review::new(&game, &assessments).verdicts.iter().all(|verdict| !verdict.awaits_explanation()));

    let stored: Assessments = serde_json::from_str(&serde_json::to_string(&assessments).unwrap()).unwrap();
    assert_eq!(stored, assessments);
    assert!(Explainer::new(game, stored).is_done());
}

#[test]
fn the_move_in_view_is_explained_first() {
    let game = legals_mate();
    let mut explainer = Explainer::new(game.clone(), grades(&game, 1));
    assert_eq!(explainer.clone().next_job().unwrap().0, 9);
    explainer.hurry(7);
    assert_eq!(explainer.next_job().unwrap().0, 7);
}

#[test]
fn an_explanation_that_cannot_be_read_is_made_again() {
    let game = legals_mate();
    let graded = grades(&game, 1);
    let mut stored = serde_json::to_value(&graded).unwrap();
    stored["explanations"] = json!({ "9": r#"{"steps":"of a later release"}"# });
    let read: Assessments = serde_json::from_value(stored).unwrap();
    assert_eq!(all_grades(&game, &read), all_grades(&game, &graded));
    let verdict = &Review::new(&game, &read).verdicts[9];
    assert!(verdict.awaits_explanation());
    assert_eq!(verdict.explanation.as_ref().unwrap().prize(), Some(Prize::Mate(2)));
}

#[test]
fn the_story_has_the_opening_the_deciding_idea_and_a_lesson() {
    let game = legals_mate();
    let story = Review::new(&game, &explained(&game, grades(&game, 1), 1)).story(None);
    let [Remark::Opening { name: Some(opening), .. }, Remark::Decided { error, by }, lesson] = &story[..] else {
        panic!("{story:?}");
    };
    assert!(opening.name.starts_with("Philidor") && error.0.turn() == Color::Black);
    assert!(matches!(by, Decider::Allowed(_, Some(_))), "{by:?}");
    assert!(matches!(lesson, Remark::Takeaway(Color::Black, Habit::MindKing | Habit::SeeReplies | Habit::SeeThreats)));
    assert_eq!(Review::new(&History::default(), &grades(&History::default(), 1)).story(None), [Remark::NoMoves]);
}

#[test]
fn a_lead_that_is_given_away_is_told_before_the_error_that_loses() {
    let game = game("", "e4 e5 Nf3 Bb4 a3 h6 axb4 Nf6 Ng5 hxg5 Ba6 Nxa6");
    let story = Review::new(&game, &explained(&game, grades(&game, 1), 1)).story(None);
    let [Remark::Turned(turn), Remark::Opening { .. }, Remark::Decided { error, .. }, _] = &story[..] else {
        panic!("{story:?}");
    };
    assert_eq!([turn, error].map(|(before, mv)| before.san(*mv)), ["Ng5", "Ba6"]);
}
