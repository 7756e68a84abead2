//! A day's training, and the new cards that it brings.

use outpost_app::calendar::Calendar;
use outpost_app::exercise::{Answered, ExerciseEvent, Mark, position_id};
use outpost_app::games::Claim;
use outpost_app::repertoire::Repertoire;
use outpost_app::review::Group;
use outpost_app::storage::{Event, MemoryBackend};
use outpost_app::training::{
    Activity, Assignment, Caption, Day, DayExercise, Diary, Effort, NEW_CARDS_A_DAY, Plan, Sitting,
};
use outpost_protocol::{Line, Score};
use outpost_rules::{Color, Position};
use outpost_tutor::insights::Topic;
use outpost_tutor::{Assessment, Phase};

use crate::engine::line;
use crate::exercises::Solver;
use crate::findings::look_through;
use crate::planted::shipped;
use crate::practice::player_with;
use crate::tab::{HOUR, NOON, Tab};

const MOVES: &str = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 a4 a5 b4 b5 c4 c5";

/// White has ten cards, and each move lost more than the one before.
fn tab_with_cards(calendar: Calendar) -> Tab {
    let mut tab = Tab::open(&MemoryBackend::default(), 1, calendar);
    tab.send(Claim::Name("Ann".into()));
    tab.import(&format!("[White \"Ann\"]\n\n{MOVES} 0-1"));
    let game = line(MOVES);
    let assessment = |(ply, before): (usize, &Position)| Assessment {
        best: Line {
            score: Score::Centipawns(0),
            moves: vec![before.parse_move(before.turn().pick("h3", "h6")).unwrap()],
        },
        reply: Line { score: Score::Centipawns(before.turn().pick(100 + 10 * ply as i32, 0)), moves: Vec::new() },
    };
    let moves: Vec<_> = game.positions()[..20].iter().enumerate().map(assessment).collect();
    let assessments = serde_json::from_value(serde_json::json!({ "generation": "network", "moves": moves })).unwrap();
    tab.send(outpost_app::review::Reviewed { id: tab.rows()[0].id.clone(), game, assessments });
    tab
}

fn sitting(tab: &Tab, minutes: u8, weakest: Option<Topic>) -> Sitting {
    let focus = weakest.map(|topic| look_through(tab).practice(&topic.into()).into());
    Sitting { opened_at: tab.now, minutes, focus }
}

fn plan(tab: &Tab, minutes: u8, weakest: Option<Topic>) -> Plan {
    sitting(tab, minutes, weakest).plan(&tab.library, tab.now)
}

/// Does the next exercise so that it gets this mark, or skips it. It is done in another tab, which then takes over.
fn work(tab: &mut Tab, minutes: u8, weakest: Option<Topic>, mark: Option<Mark>) {
    let next = || sitting(tab, minutes, weakest).next(&tab.library, shipped(), tab.now).unwrap();
    let (DayExercise { exercise, skip, .. }, mut shown) = (next(), Solver::new(next().exercise));
    let mut solver = Solver::in_tab(tab.sibling(), exercise);
    match mark {
        None => solver.tab.send(skip),
        Some(Mark::Clean) => {}
        Some(Mark::Helped) => solver.send(ExerciseEvent::Hint),
        Some(Mark::Failed) => solver.send(ExerciseEvent::Reveal),
    }
    while mark.is_some() && !solver.exercise.is_over() {
        let ply = shown.moves.len();
        shown.play_as_shown();
        solver.send(ExerciseEvent::Move(shown.moves[ply]));
    }
    *tab = solver.tab;
    tab.now += 1_000;
}

fn status(tab: &Tab, time: u64) -> (bool, usize) {
    let day = Day::of(&tab.library, time);
    (day.is_finished(), day.streak())
}

fn due_plies(tab: &Tab) -> Vec<usize> {
    let mut due = tab.library.deck(tab.now);
    due.retain(|card| card.due() <= tab.now);
    due.sort_by_key(|card| card.due());
    due.iter().map(|card| card.origin().1).collect()
}

#[test]
fn new_cards_are_capped_by_the_players_day_and_the_costliest_come_first() {
    let mut tab = tab_with_cards(Calendar::new(|_| 9 * 60));
    assert_eq!((tab.library.cards().len(), due_plies(&tab)), (10, vec![18, 16, 14, 12, 10, 8]));
    for _ in 0..NEW_CARDS_A_DAY {
        work(&mut tab, 45, None, Some(Mark::Clean));
    }
    assert_eq!(due_plies(&tab.sibling()), [0; 0]);
    // It is past midnight nine hours to the east.
    tab.now = NOON + 4 * HOUR;
    assert_eq!(due_plies(&tab), [6, 4, 2, 0]);
}

#[test]
fn a_day_goes_on_over_reloads_and_ends_at_its_length() {
    let mut tab = tab_with_cards(Calendar::UTC);
    let weakest = None;
    assert_eq!(plan(&tab, 15, weakest).counts(), [(Activity::NewCard, 6), (Activity::Puzzle, 9)]);
    assert_eq!(plan(&tab, 5, weakest).counts(), [(Activity::NewCard, 3), (Activity::Puzzle, 2)]);
    for mark in [Some(Mark::Clean), None, Some(Mark::Failed), Some(Mark::Clean), Some(Mark::Clean), Some(Mark::Helped)]
    {
        assert!(!status(&tab, tab.now).0);
        work(&mut tab, 5, weakest, mark);
    }
    assert!(plan(&tab, 5, weakest).is_empty());
    assert_eq!(tab.library.training().puzzles_tried, 2);
    let day = Day::of(&tab.library, tab.now);
    assert_eq!(day.results(), [(Activity::NewCard, 3, 2), (Activity::Puzzle, 2, 1)]);
    assert_eq!(status(&tab.sibling(), tab.now), (true, 1));

    tab.now += 24 * HOUR;
    assert_eq!((status(&tab, tab.now), plan(&tab, 5, None).counts()[0]), ((false, 1), (Activity::DueCard, 1)));
    while !plan(&tab, 5, None).is_empty() {
        work(&mut tab, 5, None, Some(Mark::Clean));
    }
    let mut restored = Tab::new(2);
    restored.restore(&tab.back_up());
    assert_eq!(status(&restored, tab.now), (true, 2));
    let diary = Diary::of(&restored.library, tab.now + 24 * HOUR);
    let days: Vec<_> = diary.weeks().into_iter().flat_map(|week| week.days).rev().take(4).collect();
    assert_eq!(
        days.iter().map(|day| day.1).collect::<Vec<_>>(),
        [Effort::Rested, Effort::Finished, Effort::Finished, Effort::Rested]
    );
    assert_eq!(
        (days[0].0.as_str(), diary.weeks().last().unwrap().days.len(), diary.days_trained(30)),
        ("2027-01-17", 7, 2)
    );
}

#[test]
fn a_day_of_skips_is_not_done() {
    let mut tab = tab_with_cards(Calendar::UTC);
    for _ in 0..20 {
        work(&mut tab, 5, None, None);
    }
    assert_eq!((status(&tab, tab.now), plan(&tab, 5, None).percent_done()), ((false, 0), 0));
    assert_eq!(Diary::of(&tab.library, tab.now).days_trained(30), 0);
}

#[test]
fn half_of_a_day_is_the_drill_of_the_focus_and_no_position_comes_twice() {
    let (mut tab, practice, _) = player_with(Topic::MissedTactics);
    let (weakest, due) = (Some(Topic::MissedTactics), practice.due(&tab.library, tab.now));
    let mut shown = Vec::new();
    while let Some(next) = sitting(&tab, 15, weakest).next(&tab.library, shipped(), tab.now) {
        shown.push(next.exercise.history().position().hash());
        work(&mut tab, 15, weakest, Some(Mark::Failed));
    }
    assert_eq!(shown[..8], due[..8].iter().map(|example| example.before.hash()).collect::<Vec<_>>());
    assert_eq!(shown.iter().collect::<std::collections::BTreeSet<_>>().len(), 15);
    tab.now += 24 * HOUR;
    assert!(plan(&tab, 30, weakest).counts().contains(&(Activity::MissedPuzzle, 6)));
}

#[test]
fn a_hint_or_a_fresh_start_in_an_ending_outlasts_a_reload() {
    let right_without_help = |before_reload: fn(&mut Solver)| {
        let (mut tab, weakest) = (Tab::new(1), Some(Topic::Phase(Phase::Endgame)));
        while plan(&tab, 15, weakest).counts()[0].0 != Activity::Ending {
            work(&mut tab, 15, weakest, None);
        }
        let open = |tab: &mut Tab| {
            let next = sitting(tab, 15, weakest).next(&tab.library, shipped(), tab.now).unwrap();
            Solver::in_tab(tab.sibling(), next.exercise)
        };
        before_reload(&mut open(&mut tab));
        tab.now += 1_000;
        let mut solver = open(&mut tab.sibling());
        solver.play_well();
        Day::of(&solver.tab.library, tab.now).results()
    };
    assert_eq!(right_without_help(|_| {}), [(Activity::Ending, 1, 1)]);
    assert_eq!(right_without_help(|solver| solver.send(ExerciseEvent::Hint)), [(Activity::Ending, 1, 0)]);
    assert_eq!(right_without_help(|solver| drop(solver.play("Ra2"))), [(Activity::Ending, 1, 0)]);
}

#[test]
fn a_position_is_still_there_after_a_hint_and_a_reload_and_the_hint_still_counts() {
    let mut with_miss = Tab::new(1);
    work(&mut with_miss, 15, None, Some(Mark::Failed));
    with_miss.now += 24 * HOUR;
    let tabs = [
        (tab_with_cards(Calendar::UTC), None),
        (player_with(Topic::Forks).0, Some(Topic::Forks)),
        (Tab::new(1), None),
        (Tab::new(1), Some(Topic::MissedMates)),
        (Tab::new(1), Some(Topic::PositionalPlay)),
        (with_miss, None),
    ];
    for (tab, weakest) in tabs {
        let next = |tab: &Tab| sitting(tab, 15, weakest).next(&tab.library, shipped(), tab.now).unwrap();
        let first = next(&tab);
        let mut solver = Solver::in_tab(tab, first.exercise);
        solver.send(ExerciseEvent::Hint);
        let mut tab = solver.tab.sibling();
        let again = next(&tab);
        assert!(again.caption == first.caption || first.caption == Caption::NewCard, "{:?}", again.caption);
        assert_eq!(Solver::new(again.exercise).exercise.history(), solver.exercise.history(), "{:?}", first.caption);
        tab.now += 1_000;
        work(&mut tab, 15, weakest, Some(Mark::Clean));
        assert!(matches!(Day::of(&tab.library, tab.now).results()[..], [(_, 1, 0)]), "{:?}", first.caption);
    }
}

#[test]
fn a_card_that_was_left_with_a_hint_comes_first_and_practice_ahead_goes_on_where_it_was() {
    let queue = |tab: &mut Tab| tab.sibling().library.cards_to_drill(Group::All, tab.now);
    let answer = |mut tab: Tab, event| {
        tab.now += 1_000;
        let exercise = Day::of(&tab.library, tab.now).card(&queue(&mut tab)[0]);
        let mut solver = Solver::in_tab(tab, exercise);
        solver.send(event);
        solver.tab
    };
    let mut tab = tab_with_cards(Calendar::UTC);
    let first = queue(&mut tab)[0].id();
    tab = answer(tab, ExerciseEvent::Hint);
    assert_eq!((queue(&mut tab)[0].id(), queue(&mut tab).len()), (first, NEW_CARDS_A_DAY));
    for _ in 0..=NEW_CARDS_A_DAY {
        tab = answer(tab, ExerciseEvent::Reveal);
    }
    assert_eq!(queue(&mut tab).len(), 10 - NEW_CARDS_A_DAY - 1);
}

#[test]
fn a_hint_on_a_card_outlasts_a_reload_and_a_failure_takes_its_place() {
    let after = |events: Vec<ExerciseEvent>| {
        let mut tab = tab_with_cards(Calendar::UTC);
        let card = tab.library.cards().remove(0);
        tab.send(Answered::Card(card.id(), Mark::Clean));
        tab.now += 10 * 24 * HOUR;
        let mut solver = Solver::in_tab(tab, Assignment::card(&card));
        events.into_iter().for_each(|event| solver.send(event));
        let mut reloaded = solver.tab.sibling();
        reloaded.now += 1_000;
        reloaded.send(Answered::Card(card.id(), Mark::Clean));
        reloaded.library.card_due(&card.id(), 0)
    };
    let (hinted, failed) = (after(vec![ExerciseEvent::Hint]), after(vec![ExerciseEvent::Reveal]));
    assert!(failed < hinted && hinted < after(Vec::new()));
    assert_eq!(after(vec![ExerciseEvent::Hint, ExerciseEvent::Reveal]), failed);
}

#[test]
fn a_day_has_the_lines_that_are_due_and_one_ending_for_a_weak_endgame() {
    let mut tab = Tab::new(1);
    // As format 1 kept it, with its answers by position.
    let repertoire = Repertoire::read("Open", Color::White, "1. e4 e5 2. Nf3 *").unwrap();
    tab.send(Event::Put(outpost_app::storage::Put::named(&repertoire.id(), &repertoire)));
    tab.send(Answered::Recall(position_id(&Position::default()), Mark::Clean));
    let weakest = Some(Topic::Phase(Phase::Endgame));
    let whole = [(Activity::Focus, 8), (Activity::Ending, 1), (Activity::Line, 1), (Activity::Puzzle, 3)];
    assert_eq!(plan(&tab, 15, weakest).counts(), whole);
    for _ in 0..10 {
        work(&mut tab, 15, weakest, None);
    }
    assert_eq!(plan(&tab, 15, weakest).counts(), [(Activity::Puzzle, 15)]);
    assert!(sitting(&tab, 15, weakest).next(&tab.library, &[], tab.now).is_none());
}
