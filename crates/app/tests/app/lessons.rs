//! Lessons: reading a study, solving it, writing one, its link and the codes that come back.

mod editing;
mod histories;
mod work;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use outpost_app::analysis::study::Study;
use outpost_app::analysis::{ChapterChoice, Reading, ReadingEffect, ReadingEvent};
use outpost_app::board::Direction;
use outpost_app::exercise::{ExerciseEvent, Mark};
use outpost_app::lessons::{Arrival, Chapter, ChapterForm, ChapterMode, ClassRow, CodeError, Lesson, LessonEdit};
use outpost_app::lessons::{LessonError, LessonFact, Progress, Recency, ResultCode, RowSource};
use outpost_app::machine::Machine;
use outpost_app::route::{BadValue, LessonPage, LessonSource, LinkError, QrCode, Route};
use outpost_app::storage::Put;
use outpost_rules::{Color, Position, Random};
use proptest::prelude::*;

use crate::engine::game;
use crate::exercises::Solver;
use crate::rig::seeded;
use crate::tab::{SCHOLAR, Tab};

/// As lichess exported studies before it named chapters and modes.
pub const STUDY: &str = r#"[Event "Club: night 1: Welcome"]
[Site "https://lichess.org/study/abcdefgh"]

{ Read on. } 1. e4 { The centre. } (1. d4 { Also good. }) 1... e5 *

[Event "Club: night 1: A fork"]
[FEN "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1"]

{ [%hint Two at once.] Win the rook. } 1. Nc7+ { A fork! } (1. Nb6 { The rook just moves. }) 1... Kd7 { Collect it. } 2. Nxa8 { Done. } *

[Event "Club: night 1: Finish"]
[FEN "7k/8/5K2/8/8/8/8/1Q6 w - - 0 1"]

{ Give mate. } *
"#;

fn through_a_link(lesson: &Lesson) -> Lesson {
    let link = Route::sharing(lesson).unwrap().to_string();
    let Ok(Route::Lesson(LessonSource::Pgn(text), LessonPage::Chapter(0))) = link.parse() else { panic!("{link}") };
    Lesson::read(&text).unwrap()
}

fn removal(row: &ClassRow) -> LessonFact {
    let RowSource::Code(removal) = &row.source else { panic!("{row:?}") };
    removal.clone()
}

fn without(lesson: &Lesson, index: usize) -> Lesson {
    lesson.edited(&LessonEdit::Remove(lesson.chapter(index).unwrap().id()), 1).unwrap()
}

fn outline(lesson: &Lesson) -> (String, u64, Vec<String>) {
    let chapter = |it: &Chapter| {
        format!("{:?} {:?}", it.form(), it.texts().iter().flat_map(|it| &it.1).map(|it| &it.text).collect::<Vec<_>>())
    };
    (lesson.name().into(), lesson.fingerprint(), lesson.chapters().iter().map(chapter).collect())
}

#[test]
fn an_old_study_gets_its_name_chapters_and_modes() {
    let lesson = Lesson::read(STUDY).unwrap();
    assert_eq!(lesson.name(), "Club: night 1");
    let chapters = lesson.chapters();
    assert_eq!(
        chapters.iter().map(|it| (it.name(), it.mode(), it.side(), it.moves_to_find().count())).collect::<Vec<_>>(),
        [
            ("Welcome", ChapterMode::Read, Color::White, 1),
            ("A fork", ChapterMode::Solve, Color::White, 2),
            ("Finish", ChapterMode::Play, Color::White, 0)
        ]
    );
    assert_eq!(chapters[2].bot(), outpost_app::play::Opponent::BOSS);
    assert_eq!(outline(&through_a_link(&lesson)), outline(&lesson));
    assert_eq!(outline(&Lesson::read(&lesson.export()).unwrap()), outline(&lesson));
}

#[test]
fn the_first_chapter_leads_on_to_where_the_pupil_left_off() {
    let lesson = Lesson::read(STUDY).unwrap();
    let (right, wrong) = (Some(Mark::Clean), Some(Mark::Failed));
    let resumed = |was_marked, marks: [_; 3]| LessonPage::resumed(0, was_marked, &marks, &lesson);
    assert_eq!(resumed(true, [right, None, None]), Some(LessonPage::Chapter(1)));
    assert_eq!(resumed(true, [right; 3]), Some(LessonPage::Results));
    assert_eq!(resumed(true, [right, wrong, None]), Some(LessonPage::Chapter(1)), "it may be unsolved");
    assert_eq!(resumed(false, [right, right, None]), Some(LessonPage::Chapter(2)), "another tab went on");
    assert_eq!(resumed(false, [right, None, None]), None, "it has only just been solved");
    assert_eq!(resumed(true, [wrong, None, None]), None);
    assert_eq!(resumed(false, [None; 3]), None);
    assert_eq!(LessonPage::resumed(1, true, &[right; 3], &lesson), None);
}

#[test]
fn a_new_study_keeps_its_modes_and_the_opponent_may_move_first() {
    let text = "[StudyName \"S\"]\n[ChapterName \"Trap\"]\n[ChapterMode \"gamebook\"]\n[Orientation \"black\"]\n\n\
        1. f3 { Your turn. } e5 (1... e6 $1 { That too. } 2. g4 Qh4#) 2. g4 Qh4# *\n\n\
        [ChapterName \"Notes\"]\n[FEN \"7k/8/5K2/8/8/8/8/1Q6 w - - 0 1\"]\n\n1. Qb7 *";
    let lesson = Lesson::read(text).unwrap();
    assert_eq!(lesson.chapter(1).unwrap().mode(), ChapterMode::Read);
    assert_eq!(lesson.edited(&lesson.setting_every_mode(ChapterMode::Solve), 1).unwrap().worksheet().len(), 2);
}

#[test]
fn the_bot_and_the_goal_survive_the_link() {
    let lesson = Lesson::read(STUDY).unwrap();
    let chapter = lesson.chapter(2).unwrap();
    let form = ChapterForm { draw_is_enough: true, bot: "human-600".parse().unwrap(), ..chapter.form() };
    let edit = LessonEdit::Rewrite { before: chapter.clone().into(), after: chapter.with_form(&form).into() };
    let lesson = through_a_link(&lesson.edited(&edit, 1).unwrap());
    assert_eq!(lesson.chapter(2).unwrap().form(), form);
}

#[test]
fn a_practice_study_asks_the_weaker_side_for_a_draw_and_a_long_prompt_keeps_its_question() {
    let fen = "[FEN \"7K/8/4Q3/8/8/8/2p5/1k6 w - - 0 1\"]";
    let chapter =
        Lesson::read(&format!("[Termination \"Draw in 20\"]\n{fen}\n\n1. Qe4 *")).unwrap().chapter(0).unwrap();
    assert_eq!((chapter.mode(), chapter.side(), chapter.draw_is_enough()), (ChapterMode::Play, Color::Black, true));
    let bare_king = Lesson::read("[FEN \"7k/7p/8/8/8/8/8/K7 w - - 0 1\"]\n\n*").unwrap();
    assert!(bare_king.chapter(0).unwrap().draw_is_enough());
    let wordy = Lesson::read(&format!("{fen}\n\n{{ {}What now? }} 1. Qe4 *", "É story. ".repeat(60))).unwrap();
    let long = wordy.worksheet().remove(0);
    assert!(long.is_wide() && long.prompt == format!("{}What now?", "É story. ".repeat(60)));
    let short = Lesson::read(&format!("[ChapterName \"Pin\"]\n[ChapterMode \"gamebook\"]\n{fen}\n\n1. Qe4 *"))
        .unwrap()
        .worksheet()
        .remove(0);
    assert_eq!(short.name, "Pin");
    let sheet = [&short, &long, &short, &short, &short].map(Clone::clone);
    assert_eq!(outpost_app::lessons::PrintedExercise::pages(&sheet).iter().map(Vec::len).collect::<Vec<_>>(), [4, 1]);
}

#[test]
fn reading_goes_on_from_a_variation_and_finishes_once() {
    let chapter = Lesson::read(STUDY).unwrap().chapter(0).unwrap();
    let mut reading = Reading::new(chapter.game().clone());
    let play = |text| ReadingEvent::Move(Position::default().parse_move(text).unwrap());
    assert_eq!(reading.update(0, play("c4")), [ReadingEffect::NotInTheGame]);
    reading.update(0, play("d4"));
    assert_eq!(reading.study().comment(), "Also good.");
    reading.update(0, ReadingEvent::Step(Direction::Forward));
    assert_eq!(reading.study().comment(), "The centre.");
    assert!(reading.update(0, ReadingEvent::Step(Direction::Forward)).contains(&ReadingEffect::Finished));
    assert_eq!(reading.update(0, ReadingEvent::Step(Direction::Last)), []);
}

#[test]
fn an_author_makes_an_exercise_of_a_game_and_any_words_survive_the_link() {
    let mut study = Study::new(game(SCHOLAR));
    study.go_to_ply(4);
    let choices = study.chapter_choices(Color::White);
    assert_eq!(
        [&choices[0].0, &choices[1].0],
        ["3. Qh5", "3. Qh5 Nf6 4. Qxf7#"].map(|line| ChapterChoice::Solve(line.into())).each_ref()
    );
    let mut chapter = choices[1].1.clone();
    for mut text in chapter.texts().into_iter().flat_map(|group| group.1) {
        text.text = format!("{:?} é \"<b>\" ]", text.role);
        chapter.write(&text);
    }
    let lesson = through_a_link(&Lesson::blank(&["Mine \"1\""], 1).edited(&LessonEdit::Add(vec![chapter]), 1).unwrap());
    let texts = lesson.chapter(0).unwrap().texts().remove(0).1;
    assert_eq!((lesson.name(), texts[0].text.as_str()), ("Mine \"1\"", "Prompt é \"<b>\" ]"));
    assert!(texts[3].text.starts_with("ReplyToAnyOther é \"<b>\" "));
    assert_eq!(lesson.worksheet()[0].answer, "3.Qh5 Nf6 4.Qxf7#");
}

#[test]
fn ten_one_move_exercises_with_prompts_fit_in_2000_characters_and_a_qr_code() {
    let prompts = [
        "White has left a piece without a guard. How can you profit from that?",
        "The king is short of squares here, so look at every check first.",
        "Two of the enemy's men stand on one line. Find the move that wins one.",
        "Before you take anything, ask what your opponent is threatening.",
        "A quiet move decides the game at once. Can you see which?",
        "Your knight would love to reach a better square with tempo.",
        "Remove the only defender, and everything else falls apart.",
        "Pawns can fork as well as any other piece. Show how.",
        "This came up in last week's club match. What did Black miss?",
        "Hardest of all: give something up to open the long diagonal.",
    ];
    let mut random = Random::new(5);
    let chapter = |prompt| {
        let mut position = Position::default();
        for _ in 0..30 {
            position.play(*random.choose(&position.legal_moves()).unwrap());
        }
        format!("[FEN \"{position}\"]\n\n{{ {prompt} }} {} *\n\n", position.san(position.legal_moves()[0]))
    };
    let lesson = Lesson::read(&prompts.map(chapter).concat()).unwrap();
    let link = format!("https://chess.example.org/outpost/{}", Route::sharing(&lesson).unwrap());
    assert_eq!(lesson.worksheet().len(), 10);
    assert!(link.len() < 2000, "{}", link.len());
    assert!(QrCode::of(&link).is_some() && QrCode::of(&"a".repeat(3000)).is_none());
}

#[test]
fn a_link_that_is_cut_changed_or_too_large_is_refused_with_the_cause() {
    let link = Route::sharing(&Lesson::read(STUDY).unwrap()).unwrap().to_string();
    let start = "#/lesson?z=".len();
    for end in start..link.len() - 1 {
        let other = if &link[end..=end] == "A" { "g" } else { "A" };
        for damaged in [link[..end].into(), format!("{}{other}{}", &link[..end], &link[end + 1..])] {
            match damaged.parse::<Route>() {
                Err(fault) => {
                    assert!(matches!(fault, LinkError::Parameter { cause: BadValue::Damaged, .. }), "{fault:?}")
                }
                // Some bits of a stream are padding.
                Ok(route) => assert_eq!(route.to_string(), link),
            }
        }
    }
    let bomb = BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 3 << 20], 1));
    let refusal = format!("#/lesson?z={bomb}").parse::<Route>();
    assert!(matches!(refusal, Err(LinkError::Parameter { cause: BadValue::TooLong { .. }, .. })), "{refusal:?}");
    assert_eq!(Lesson::read(&SCHOLAR.repeat(201)), Err(LessonError::TooManyChapters));
    assert_eq!(Lesson::read("hello"), Err(LessonError::Empty));
    assert!(matches!(Lesson::read(&format!("{SCHOLAR}1. e4 e4 *")), Err(LessonError::Faulty(2, _))));
}

#[test]
fn the_first_try_counts_and_a_hint_outlasts_a_reload() {
    let lesson = Lesson::read(STUDY).unwrap();
    let tried = |chapter, mark| LessonFact::Tried(lesson.fingerprint(), chapter, mark);
    let mut facts = vec![tried(0, None), tried(1, Some(Mark::Failed)), tried(1, Some(Mark::Clean)), tried(9, None)];
    assert_eq!(lesson.pupil(0, facts.iter()).marks, [None, Some(Mark::Failed), None]);
    facts.push(tried(0, Some(Mark::Clean)));
    assert_eq!(lesson.pupil(0, facts.iter()).marks[0], Some(Mark::Helped));
    let moved = lesson.edited(&LessonEdit::MoveDown(lesson.chapter(0).unwrap().id()), 1).unwrap();
    assert_eq!(moved.pupil(0, facts.iter()).marks, [None; 3]);
    facts.extend([LessonFact::Restarted(lesson.fingerprint()), tried(1, Some(Mark::Clean))]);
    assert_eq!(lesson.pupil(0, facts.iter()).marks, [None, Some(Mark::Clean), None]);
}

#[test]
fn marks_are_cleared_and_a_pupil_removed_though_the_clock_has_been_set_back() {
    let (mut tab, lesson) = (Tab::new(1), Lesson::read(STUDY).unwrap());
    let code = ResultCode::new("Bo", &lesson, &[None; 3]).unwrap();
    tab.send(Put::fact(&LessonFact::Tried(lesson.fingerprint(), 0, Some(Mark::Clean))));
    tab.send(Put::fact(&lesson.collecting(&code)));
    tab.now -= 24 * crate::tab::HOUR;
    let row = lesson.class(tab.library.facts()).remove(0);
    tab.send(row.clone());
    tab.send(outpost_app::storage::Event::UndoDeletion);
    assert_eq!(lesson.class(tab.sibling().library.facts())[0], row);
    tab.send(row);
    tab.send(Put::fact(&LessonFact::Restarted(lesson.fingerprint())));
    let library = tab.sibling().library;
    assert_eq!((lesson.pupil(0, library.facts()).marks, lesson.class(library.facts())), (vec![None; 3], vec![]));
}

#[test]
fn a_code_is_read_next_to_an_emoji_a_dash_or_a_direction_mark() {
    let lesson = Lesson::read(STUDY).unwrap();
    let [anna, bo] = ["Anna Lee", "Bo🐴"].map(|name| ResultCode::new(name, &lesson, &[None; 3]).unwrap());
    for between in ["🎉", "—", "-", "\u{200e}", "👍🏽\u{200e}"] {
        let text = format!("done{between}{anna}{between}{bo}{between}thanks");
        assert_eq!(ResultCode::find_all(&text, &lesson), [Ok(anna.clone()), Ok(bo.clone())], "{text}");
    }
}

#[test]
fn codes_are_found_in_messages_and_make_one_table() {
    let lesson = Lesson::read(STUDY).unwrap();
    let marks = [Some(Mark::Clean), Some(Mark::Helped), None];
    let [zoe, li] = ["Zoë O'Neil", "李 明"]
        .map(|name| ResultCode::new(name, &through_a_link(&lesson), &marks).unwrap().to_string());
    assert_eq!(ResultCode::new(" #! ", &lesson, &marks), None);
    let other = ResultCode::new("Bo", &without(&lesson, 0), &marks[1..]).unwrap();
    let text = format!(
        "[09:15] Hi, mate in #3 was hard: {zoe}.\r\n“{li}”;{},{other}\t{}",
        zoe.to_lowercase(),
        zoe.replace('Z', "J")
    );
    let found = ResultCode::find_all(&text, &lesson);
    assert!(matches!(&found[3..], [Err(CodeError::OtherLesson(_)), Err(CodeError::Damaged(_))]), "{found:?}");
    let mut facts: Vec<_> = found.iter().flatten().map(|code| lesson.collecting(code)).collect();
    let rows = lesson.class(facts.iter());
    assert_eq!(
        rows.iter().map(|row| (row.pupil.as_str(), row.score)).collect::<Vec<_>>(),
        [("Zoë O Neil", 1), ("李 明", 1)]
    );
    assert_eq!(rows[1].marks.as_deref(), Some(&marks[..]));
    assert_eq!(without(&lesson, 2).class(facts.iter())[0].marks, None);
    facts.push(removal(&rows[0]));
    assert_eq!(lesson.class(facts.iter()).len(), 1);
    assert_eq!(ResultCode::find_all("thanks", &lesson), [Err(CodeError::NoCode)]);
}

#[test]
fn a_pupils_latest_code_stands_first_and_counts_alone() {
    let lesson = Lesson::read(STUDY).unwrap();
    let code = |name, mark| lesson.collecting(&ResultCode::new(name, &lesson, &[mark; 3]).unwrap());
    let (right, wrong) = (Some(Mark::Clean), Some(Mark::Failed));
    let mut facts = vec![code("Bo", right), code("Al", right), code("bo", wrong), code("Bo", right)];
    let rows = lesson.class(facts.iter());
    let standing = |rows: &[ClassRow]| rows.iter().map(|row| (row.recency, row.score)).collect::<Vec<_>>();
    assert_eq!(standing(&rows), [(Recency::Only, 3), (Recency::Latest, 0), (Recency::Earlier, 3)]);
    assert_eq!(ClassRow::right_in(&rows, 0), 1);
    facts.push(removal(&rows[1]));
    assert_eq!(standing(&lesson.class(facts.iter())), [(Recency::Only, 3); 2]);
}

#[test]
fn pupils_who_share_a_device_are_asked_for_and_have_their_own_marks_and_names() {
    let (mut tab, lesson) = (Tab::new(1), Lesson::read(STUDY).unwrap());
    let by_link = Arrival { is_by_link: true, ..Arrival::default() };
    assert_eq!(by_link.pupil(&lesson.pupils(tab.library.facts()), 7), Some(7));
    let [anna, bo] = [7, 8].map(|number| lesson.pupil(number, [].iter()).id);
    tab.send(anna.noting(Progress::Marked(0, Mark::Clean)));
    tab.send(bo.noting(Progress::Marked(1, Mark::Failed)));
    tab.send(anna.noting(Progress::Named("Anna".into())));
    let pupils = lesson.pupils(tab.sibling().library.facts());
    assert_eq!(
        pupils.iter().map(|pupil| (pupil.name.as_str(), &pupil.marks[..2])).collect::<Vec<_>>(),
        [("Anna", &[Some(Mark::Clean), None][..]), ("", &[None, Some(Mark::Failed)])]
    );
    let reloaded = Arrival { returning: Some(7), ..Arrival::default() };
    let arrivals = [by_link, Arrival::default(), Arrival { is_by_link: true, ..reloaded }, reloaded];
    assert_eq!(arrivals.map(|arrival| arrival.pupil(&pupils, 9)), [None, None, None, Some(7)]);
    assert_eq!(Arrival { going_on: Some(8), ..by_link }.pupil(&pupils, 9), Some(8));
    tab.send(bo.noting(Progress::Cleared));
    assert_eq!(lesson.pupils(tab.library.facts()), pupils[..1]);
}

#[test]
fn a_chapter_that_is_begun_again_is_no_first_try() {
    let lesson = Lesson::read(STUDY).unwrap();
    let mark = |restarts: usize| {
        let exercise = lesson.pupil(1, [].iter()).id.exercise(&lesson.chapter(2).unwrap(), 2, 1).unwrap();
        let mut solver = Solver::in_tab(Tab::new(1), exercise);
        for _ in 0..restarts {
            solver.play("Qb2");
            solver.send(ExerciseEvent::Start);
        }
        solver.play("Qb7 Qg7#");
        lesson.pupil(1, solver.tab.sibling().library.facts()).marks[2]
    };
    assert_eq!([0, 1].map(mark), [Some(Mark::Clean), Some(Mark::Helped)]);
}

#[test]
fn a_study_with_a_diagram_that_has_no_kings_opens_and_shows_it() {
    let board = "8/8/8/3N4/8/8/8/8";
    let text = format!("[ChapterMode \"practice\"]\n[FEN \"{board} w - - 0 1\"]\n\n{{ It leaps. }} *\n\n{STUDY}");
    let lesson = Lesson::read(&text).unwrap();
    for copy in [through_a_link(&lesson), Lesson::read(&lesson.export()).unwrap()] {
        let diagram = copy.chapter(0).unwrap();
        assert_eq!((copy.chapter_count(), copy.fingerprint()), (4, lesson.fingerprint()));
        assert_eq!((diagram.mode(), diagram.texts()[0].1[0].text.as_str()), (ChapterMode::Read, "It leaps."));
        assert!(diagram.setup().to_string().starts_with(board));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mangled_study_is_refused_or_can_be_opened_shared_and_printed(place in 0..STUDY.len(), cut in 0..40usize, junk in "[ -~\n]{0,12}") {
        let text = format!("{}{junk}{}", &STUDY[..place], &STUDY[(place + cut).min(STUDY.len())..]);
        if let Ok(lesson) = Lesson::read(&text) {
            prop_assert_eq!(through_a_link(&lesson).fingerprint(), lesson.fingerprint());
            prop_assert!(lesson.worksheet().len() <= lesson.chapter_count());
        }
    }

    #[test]
    fn any_name_and_marks_make_a_code_that_reads_back(name in "\\PC{0,40}", marks in prop::collection::vec(0..4usize, 3), junk in "\\PC{0,9}#[0-9A-Zé]{0,20}") {
        let lesson = Lesson::read(STUDY).unwrap();
        let marks: Vec<_> = marks.into_iter().map(|mark| [None, Some(Mark::Clean), Some(Mark::Helped), Some(Mark::Failed)][mark]).collect();
        if let Some(code) = ResultCode::new(&name, &lesson, &marks) {
            let found = ResultCode::find_all(&format!("{junk} {code}!"), &lesson);
            prop_assert_eq!(found.into_iter().flatten().collect::<Vec<_>>(), [code]);
        }
    }

    #[test]
    fn no_lessons_address_panics(page in "lesson|friend|print|learn", name in "z|pgn|g|chapter|after|show|task", value in "[ -~]{0,60}") {
        if let Ok(route) = format!("#/{page}?{name}={value}").parse::<Route>() {
            prop_assert_eq!(route.to_string().parse(), Ok(route));
        }
    }
}
