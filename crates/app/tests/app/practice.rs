//! From a weakness to its drill, and on to new games that show less of it.

use outpost_app::exercise::{Detail, ExerciseEvent, Headline, Mark, Status};
use outpost_app::machine::Machine;
use outpost_app::play::Opponent;
use outpost_app::repertoire::{AddRepertoire, Repertoire};
use outpost_app::route::Route;
use outpost_app::training::{Activity, Day, Practice, Provenance, Sitting, TakeFocus, Task};
use outpost_rules::Color;
use outpost_tutor::explain::Hint;
use outpost_tutor::idea::Idea;
use outpost_tutor::insights::{Change, Topic};
use outpost_words::training::details;

use crate::exercises::Solver;
use crate::findings::look_through;
use crate::planted::{Planted, games_with, import, shipped};
use crate::tab::{HOUR, Tab};

/// A player with this weakness, its drill as the first finding's link opens it, and the games that show it.
pub fn player_with(topic: Topic) -> (Tab, Practice, Vec<Planted>) {
    let (mut tab, (weak, others)) = (Tab::new(1), games_with(topic));
    import(&mut tab, &[&others[..], &weak].concat(), "2026.03.01");
    let found = look_through(&tab);
    let ranking: Vec<_> =
        found.findings.ranked().map(|it| (it.weakness.topic, it.is_clear, it.count, it.points)).collect();
    assert!(
        matches!(ranking[..], [(first, true, ..), ..] if first == topic),
        "{topic:?} in {} games: {ranking:?}",
        weak.len()
    );
    let link = Route::Practice(found.findings.clear[0].weakness.clone()).to_string();
    let Ok(Route::Practice(weakness)) = link.parse() else { panic!("{link}") };
    let practice = found.practice(&weakness);
    (tab, practice, weak)
}

fn first_own(topic: Topic) -> (Solver, Planted) {
    let (tab, practice, weak) = player_with(topic);
    let example = practice.queue(&tab.library, tab.now)[0];
    let exercise = practice.own_task(&example, &tab.library, 1).exercise;
    (Solver::in_tab(tab, exercise), weak.into_iter().find(|game| game.has(&example.before)).unwrap())
}

fn other(tab: &Tab, practice: &Practice, seed: u64) -> Task {
    practice.other_task(&tab.library, shipped(), &Day::of(&tab.library, tab.now), seed).unwrap()
}

#[test]
fn every_planted_weakness_ranks_first_and_its_drill_has_its_positions_and_then_others() {
    let check = |topic: Topic| {
        let (tab, practice, weak) = player_with(topic);
        let own = practice.queue(&tab.library, tab.now);
        let is_drilled = |game: &&Planted| own.iter().any(|example| game.has(&example.before));
        assert!(2 * weak.iter().filter(is_drilled).count() > weak.len(), "{topic:?}: {} of {}", own.len(), weak.len());
        for example in &own {
            assert!(weak.iter().any(|game| game.has(&example.before)), "{topic:?}");
            let exercise = practice.own_task(example, &tab.library, 1).exercise;
            assert_eq!(exercise.history().position().board(), example.before.board(), "{topic:?}");
        }
        let task = other(&tab, &practice, 1);
        assert!(!matches!(task.provenance, Provenance::Own(_)));
        assert_eq!(Solver::new(task.exercise).exercise.status(), Status::Yours, "{topic:?}");
    };
    let failed = Topic::all().filter(|&topic| std::panic::catch_unwind(|| check(topic)).is_err());
    assert_eq!(failed.collect::<Vec<_>>(), []);
}

#[test]
fn a_drill_has_the_players_positions_even_if_its_finding_is_not_ranked() {
    let (mut tab, (weak, _)) = (Tab::new(1), games_with(Topic::ThrownWins));
    import(&mut tab, &weak[..2], "2026.03.01");
    let found = look_through(&tab);
    let own = found.practice(&Topic::ThrownWins.into()).queue(&tab.library, tab.now);
    assert_eq!((found.shown().count(), own.len()), (0, 2));
}

#[test]
fn haste_is_drilled_by_checking_the_move_and_then_punishing_it() {
    let (mut solver, planted) = first_own(Topic::HastyMoves);
    let [error, punishment] = planted.game.moves()[..] else { panic!() };
    assert!(matches!(solver.said().0, Headline::IsItSafe(_)) && solver.exercise.asks_yes_or_no());
    solver.send(ExerciseEvent::Move(error));
    solver.send(ExerciseEvent::Reveal);
    assert_eq!((solver.moves.len(), solver.exercise.mark()), (0, None), "it takes only an answer");
    solver.send(ExerciseEvent::Answer(false));
    assert_eq!((solver.said().0, solver.exercise.bottom()), (Headline::Unsafe(true), planted.game.start().turn()));
    solver.send(ExerciseEvent::Answer(true));
    solver.send(ExerciseEvent::Move(punishment));
    assert_eq!((solver.exercise.status(), solver.exercise.mark()), (Status::Solved, Some(Mark::Clean)));

    let (mut hasty, _) = first_own(Topic::HastyMoves);
    hasty.send(ExerciseEvent::Answer(true));
    assert_eq!((hasty.said().0, hasty.exercise.mark()), (Headline::Unsafe(false), Some(Mark::Failed)));
}

#[test]
fn always_saying_no_does_not_pass_a_drill_in_safety() {
    let (tab, practice, _) = player_with(Topic::HastyMoves);
    let is_safe = |&seed: &u64| {
        let mut exercise = other(&tab, &practice, seed).exercise;
        exercise.update(0, ExerciseEvent::Start);
        exercise.update(0, ExerciseEvent::Answer(false));
        exercise.feedback().headline == Some(Headline::Safe(false))
    };
    assert!((5..=25).contains(&(0..40).filter(is_safe).count()));
}

#[test]
fn a_threat_is_named_by_playing_it_from_the_players_side_of_the_board() {
    let (mut solver, planted) = first_own(Topic::IgnoredThreats);
    let side = planted.game.start().turn();
    assert_eq!(solver.said(), (Headline::WhatIsThreatened, vec![Detail::NameTheThreat(!side)]));
    assert_eq!(solver.exercise.bottom(), side);
    solver.send(ExerciseEvent::Hint);
    assert_eq!(solver.exercise.question(), Some(&Detail::NameTheThreat(!side)));
    solver.send(ExerciseEvent::Move(planted.game.moves()[1]));
    assert_eq!((solver.exercise.status(), solver.exercise.mark()), (Status::Solved, Some(Mark::Helped)));
}

#[test]
fn a_won_position_is_played_out_against_a_person_of_the_players_rating() {
    let (tab, practice, _) = player_with(Topic::ThrownWins);
    let mut solver = Solver::new(other(&tab, &practice, 1).exercise);
    assert_eq!(solver.said().0, Headline::WinAgainst("human-1300".parse::<Opponent>().unwrap()));
    while !solver.exercise.is_over() {
        solver.play_as_shown();
    }
    assert_eq!(solver.said().0, Headline::Won);

    let mut careless = Solver::new(other(&tab, &practice, 1).exercise);
    while !careless.exercise.is_over() {
        let position = *careless.exercise.history().position();
        let given = |mv| (0..10).take_while(|pawns| !position.exchange_gains(mv, -100 * pawns)).count();
        careless.send(ExerciseEvent::Move(position.legal_moves().into_iter().max_by_key(|&mv| given(mv)).unwrap()));
    }
    assert_eq!(careless.exercise.mark(), Some(Mark::Failed));
}

#[test]
fn time_trouble_is_drilled_against_a_clock() {
    let (mut solver, _) = first_own(Topic::TimeTrouble);
    let deadline = solver.exercise.deadline().unwrap();
    assert_eq!(solver.exercise.wake_at(), Some(deadline));
    solver.exercise.update(deadline - 1, ExerciseEvent::Tick);
    assert_eq!(solver.exercise.status(), Status::Yours);
    solver.exercise.update(deadline, ExerciseEvent::Tick);
    assert_eq!((solver.said().0, solver.exercise.mark()), (Headline::TimeIsUp, Some(Mark::Failed)));
}

#[test]
fn an_opening_is_drilled_by_the_players_repertoire_in_it() {
    let (mut tab, practice, _) = player_with(Topic::Opening);
    let lines = "1. e4 e5 (1... e6 2. d4 d5 3. e5 c5 4. c3) 2. Nf3";
    tab.send(AddRepertoire(Repertoire::read("Mine", Color::White, lines).unwrap()));
    let task = other(&tab, &practice, 1);
    assert_eq!(task.provenance, Provenance::Repertoire("Mine".into()));
    assert_eq!(Solver::new(task.exercise).play("e4 d4 e5 c3").1, Headline::EndOfLine);
}

#[test]
fn quiet_positions_lead_to_the_ideas_that_the_errors_went_against() {
    let (tab, practice, _) = player_with(Topic::PositionalPlay);
    assert_eq!(practice.ideas(), [Idea::OpenFile]);
    assert_eq!(other(&tab, &practice, 1).provenance, Provenance::Course(Idea::OpenFile));
}

#[test]
fn only_games_after_the_focus_show_whether_it_has_become_rarer() {
    let (mut tab, practice, weak) = player_with(Topic::Forks);
    let sitting = Sitting { opened_at: tab.now, minutes: 15, focus: Some(practice.into()) };
    assert_eq!(sitting.plan(&tab.library, tab.now).counts()[0], (Activity::Focus, 8));
    let take = TakeFocus::on(&look_through(&tab).findings.clear[0]);
    tab.send(take.clone());
    let change =
        |tab: &Tab| look_through(tab).change(tab.library.focus().unwrap()).map(|it| (it.change, it.lately.games));
    let sound: Vec<_> = shipped().iter().filter_map(|puzzle| Planted::steady(puzzle, 0)).take(20).collect();

    tab.now += 24 * HOUR;
    import(&mut tab, &sound[..10], "2025.01.01");
    assert_eq!(change(&tab), None, "they were played long before");
    let mut unchanged = Tab::new(2);
    unchanged.restore(&tab.back_up());
    unchanged.now = tab.now + HOUR;
    import(&mut unchanged, &weak, "2026.03.20");
    assert_eq!(change(&unchanged), Some((Change::Unclear, weak.len())));

    tab.now += HOUR;
    import(&mut tab, &sound[10..], "2026.03.20");
    tab.send(take);
    assert_eq!(change(&tab.sibling()), Some((Change::Rarer, 10)), "taking it again starts nothing anew");
}

#[test]
fn a_drill_goes_on_from_the_same_place_after_a_reload() {
    let (mut tab, practice, _) = player_with(Topic::MissedTactics);
    let next = |tab: &mut Tab| practice.next(&tab.sibling().library, shipped(), tab.now).unwrap();
    let (count, mut seen) = (next(&mut tab).place.1, Vec::new());
    for number in 1..=count + 3 {
        tab.now += 1_000;
        let turn = next(&mut tab);
        assert_eq!(matches!(turn.task.provenance, Provenance::Own(_)), number <= count);
        assert!(turn.place == (number.min(count + 1), count) && !seen.contains(&turn.task.id));
        let mut solver = Solver::in_tab(tab, turn.task.exercise);
        solver.send(ExerciseEvent::Hint);
        assert_eq!(next(&mut solver.tab).task.id, turn.task.id, "a hint does not drop it");
        if number % 2 == 0 {
            solver.send(ExerciseEvent::Reveal)
        } else {
            solver.tab.send(turn.skip)
        }
        seen.push(turn.task.id);
        tab = solver.tab;
    }
    tab.now += 24 * HOUR;
    assert_eq!(next(&mut tab).place.0, 1);
}

#[test]
fn a_solved_card_leads_with_the_move_on_the_board_and_a_shown_move_is_not_solved() {
    let (mut shown, _) = first_own(Topic::MissedTactics);
    shown.play_as_shown();
    let (mut solver, _) = first_own(Topic::MissedTactics);
    solver.send(ExerciseEvent::Move(shown.moves[0]));
    assert_eq!((shown.said().0, solver.said().0), (Headline::AsShown, Headline::Solved));
    let (said, before) = (details(solver.exercise.feedback()), solver.exercise.history().start());
    let (first, last) = said.split_once(" The game went ").unwrap();
    assert!(
        first.contains(&format!("{} wins", before.san(shown.moves[0]))) && last.ends_with(", a blunder."),
        "{said}"
    );

    let (mut solver, _) = first_own(Topic::HangingPieces);
    solver.play_as_shown();
    let said = details(solver.exercise.feedback());
    assert!(said.starts_with("Why ") && said.contains(" allowed ") && !said.contains("Now "), "{said}");
}

#[test]
fn the_hint_at_a_punishment_names_the_same_prize_as_its_moral() {
    let (tab, practice, _) = player_with(Topic::HastyMoves);
    let mut compared = 0;
    for example in practice.queue(&tab.library, tab.now).iter().filter(|example| example.cause.is_some()) {
        let mut solver = Solver::new(practice.own_task(example, &tab.library, 1).exercise);
        solver.send(ExerciseEvent::Answer(false));
        solver.send(ExerciseEvent::Reveal);
        let hint = solver.said().1;
        solver.play_as_shown();
        if let ([Detail::Hint(Hint::Answer(shown))], [Detail::GameErred(error), ..]) = (&hint[..], &solver.said().1[..])
            && let Some((_, prize)) = error.punishment()
        {
            assert_eq!(shown.prize(), Some(prize));
            compared += 1;
        }
    }
    assert!(compared >= 10, "{compared}");
}
