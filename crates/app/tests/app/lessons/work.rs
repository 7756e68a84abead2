//! The work of a live class, and each pupil across lessons.

use outpost_app::exercise::{ExerciseEffect, ExerciseEvent, Mark};
use outpost_app::lessons::{ClassRow, DeleteLesson, Lesson, Recency, Register, ResultCode, Work};
use outpost_app::machine::Machine;
use outpost_app::storage::{Event, Put};

use super::STUDY;
use crate::tab::{SCHOLAR, Tab};

fn coach_with(pgn: &str, tab: &mut Tab) -> Lesson {
    let lesson = Lesson::read(pgn).unwrap();
    tab.send(tab.library.adopting(&lesson).unwrap());
    lesson
}

fn report(tab: &mut Tab, lesson: &Lesson, pupil: u64, name: &str, right: usize) {
    let marks = (0..lesson.chapter_count()).map(|chapter| (chapter < right).then_some(Mark::Clean)).collect();
    let work =
        Work { name: name.into(), marks, misses: vec![Vec::new(); lesson.chapter_count()], revision: right as u32 };
    tab.library.keeping_work(lesson, pupil, &work).into_iter().for_each(|event| tab.send(event));
}

fn scores(tab: &Tab, lesson: &Lesson) -> Vec<(usize, Recency)> {
    tab.library.class(lesson).iter().map(|row| (row.score, row.recency)).collect()
}

#[test]
fn a_wrong_move_reaches_the_coachs_table_with_who_tried_it() {
    let (mut coach, mut pupil) = (Tab::new(1), Tab::new(2));
    let lesson = coach_with(STUDY, &mut coach);
    let chapter = lesson.chapter(1).unwrap();
    for _ in 0..2 {
        let mut exercise = lesson.pupil(7, pupil.library.facts()).id.exercise(&chapter, 1, 0).unwrap();
        exercise.update(0, ExerciseEvent::Start);
        for effect in exercise.update(0, ExerciseEvent::Move(chapter.start().parse_move("Nb6").unwrap())) {
            if let ExerciseEffect::Record(event) = effect {
                pupil.send(event);
            }
        }
    }
    let work = Work { name: "Ann".into(), ..lesson.pupil(7, pupil.library.facts()).work() };
    coach.send(coach.library.keeping_work(&lesson, 1, &work).unwrap());
    let rows = coach.sibling().library.class(&lesson);
    assert_eq!(ClassRow::misses_in(&rows, 1), [("1. Nb6".into(), vec!["Ann".into()])]);
    assert_eq!(rows[0].marks, Some(vec![None, Some(Mark::Failed), None]));
}

#[test]
fn a_pupil_counts_once_by_live_work_or_code_and_a_removed_row_stays_out_until_there_is_more() {
    let mut tab = Tab::new(1);
    let lesson = coach_with(STUDY, &mut tab);
    report(&mut tab, &lesson, 1, "Anna-Lee", 1);
    let code = ResultCode::new("anna lee", &lesson, &[Some(Mark::Clean); 2]).unwrap();
    tab.send(Put::fact(&lesson.collecting(&code)));
    assert_eq!(scores(&tab, &lesson), [(1, Recency::Earlier), (2, Recency::Latest)]);
    tab.send(tab.library.class(&lesson).remove(0));
    report(&mut tab, &lesson, 1, "Anna-Lee", 1);
    assert_eq!(scores(&tab, &lesson), [(2, Recency::Only)]);
    tab.send(Event::UndoDeletion);
    assert_eq!(scores(&tab, &lesson).len(), 2);
    for right in [3, 2] {
        report(&mut tab, &lesson, 1, "Anna-Lee", right);
    }
    assert_eq!(scores(&tab, &lesson), [(3, Recency::Latest), (2, Recency::Earlier)]);
}

#[test]
fn one_table_has_each_pupil_across_lessons_and_a_deleted_lesson_takes_its_work_along() {
    let mut tab = Tab::new(1);
    let (study, game) = (coach_with(STUDY, &mut tab), coach_with(SCHOLAR, &mut tab));
    for (lesson, pupil, name, right) in [(&study, 1, "Ann", 2), (&game, 2, "ANN", 1), (&study, 3, "Bo", 3)] {
        report(&mut tab, lesson, pupil, name, right);
    }
    let register = Register::of(&tab.library);
    let rows: Vec<_> = register.pupils.iter().map(|pupil| (pupil.scores.clone(), register.total(pupil))).collect();
    assert_eq!(rows, [(vec![Some(1), Some(2)], (3, 4)), (vec![None, Some(3)], (3, 3))]);

    let mut elsewhere = Tab::new(2);
    elsewhere.restore(&tab.back_up());
    assert_eq!(Register::of(&elsewhere.library), register);
    tab.send(DeleteLesson { id: study.id().into(), name: String::new() });
    assert!(!tab.back_up().contains(r#"\"name\":\"Bo\""#) && elsewhere.back_up().contains(r#"\"name\":\"Bo\""#));
    tab.send(Event::UndoDeletion);
    assert_eq!(Register::of(&tab.library), register);
}
