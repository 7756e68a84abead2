//! Building, looking over and practising a repertoire.

use std::sync::Arc;

use outpost_app::analysis::{Analysis, AnalysisEvent, ChapterDraft, Edit};
use outpost_app::exercise::{Detail, Headline, Status};
use outpost_app::machine::Machine;
use outpost_app::repertoire::{
    AddRepertoire, Checkup, CheckupEvent, Repertoire, RepertoireError, WayOut, find_openings,
};
use outpost_app::route::{Route, Source};
use outpost_app::storage::{Event, Put};
use outpost_app::training::Assignment;
use outpost_rules::{Color, GameTree, History, Position};
use outpost_tutor::notation;

use crate::engine::{answer, game, line};
use crate::exercises::{self, Solver};
use crate::tab::Tab;

fn adopt(tab: &mut Tab, color: Color, text: &str) -> String {
    let repertoire = Repertoire::read("", color, text).unwrap();
    tab.send(AddRepertoire(repertoire.clone()));
    repertoire.id()
}

/// Plays these moves in the next line. Gives all that was said, from the start on.
fn rehearse(tab: &mut Tab, id: &str, moves: &[&str]) -> (Vec<(Headline, Vec<Detail>)>, Status) {
    let book = Arc::new(tab.library.repertoire(id).unwrap().book());
    let mut solver = Solver::in_tab(tab.sibling(), Assignment::line(&book, &tab.library, 0, 0).unwrap());
    let mut said = vec![solver.said()];
    said.extend(moves.iter().map(|san| solver.play(san)).map(|(_, headline, details)| (headline, details)));
    *tab = solver.tab;
    (said, solver.exercise.status())
}

fn new_move(san: &str) -> Headline {
    Headline::NewMove(san.into())
}

fn unlearned(tab: &Tab, id: &str) -> usize {
    tab.library.repertoire(id).unwrap().book().standing(&|id| tab.library.recall(id), 0).unlearned
}

fn text(line: &History) -> String {
    notation::line(line.start(), line.moves())
}

/// Opens a link to a chapter on the analysis board, and plays these moves there.
fn edit_at(tab: &Tab, route: Route, moves: &str) -> Put {
    let subject = match route.to_string().parse().unwrap() {
        Route::Analysis(subject) => subject,
        other => panic!("{other:?}"),
    };
    let Source::Saved(id) = &subject.source else { panic!() };
    let mut draft = ChapterDraft::find(&tab.library, id, 1).unwrap();
    let mut analysis = Analysis::new(draft.game().clone(), &subject, None).unfinished();
    for san in moves.split(' ') {
        let mv = analysis.history().position().parse_move(san).unwrap();
        analysis.update(0, AnalysisEvent::Edit(Edit::Play(mv)));
    }
    draft.edit(&tab.library, analysis.study().game()).unwrap()
}

fn look_over(tab: &Tab, id: &str) -> Checkup {
    let all: Vec<_> = tab.library.repertoires().collect();
    let mut checkup = Checkup::new(&tab.library.repertoire(id).unwrap(), &all, 1500);
    let mut requests = checkup.update(0, CheckupEvent::Start(None));
    while let Some(request) = requests.pop() {
        requests =
            answer(request).into_iter().flat_map(|reply| checkup.update(0, CheckupEvent::Reply(reply))).collect();
    }
    checkup
}

#[test]
fn a_second_move_of_the_players_is_taught_too() {
    let mut tab = Tab::new(1);
    let id = adopt(&mut tab, Color::White, "1. d4 d5 2. c4 (2. Bf4 Nf6 3. e3) 2... e6 3. Nc3");
    rehearse(&mut tab, &id, &["d4", "c4", "Nc3"]);
    let (said, stage) = rehearse(&mut tab, &id, &["d4", "c4", "Bf4", "e3"]);
    assert_eq!([&said[1].0, &said[2].0], [&new_move("Bf4"), &Headline::RightToo("c4".into())]);
    assert_eq!((stage, unlearned(&tab, &id)), (Status::Solved, 0));
}

#[test]
fn a_move_that_is_marked_as_an_error_is_wrong_and_comments_are_shown() {
    let mut tab = Tab::new(1);
    let id = adopt(&mut tab, Color::White, "1. d4 {Takes the centre.} d5 2. c4 {A gambit.} (2. Qd3?? {Too early.})");
    assert_eq!(unlearned(&tab, &id), 2);
    let (said, _) = rehearse(&mut tab, &id, &["d4", "Qd3"]);
    let shown = |san, comment| (new_move(san), vec![exercises::text(comment)]);
    let refusal =
        (Headline::Not("Qd3".into()), vec![exercises::text("Too early."), Detail::RepertoireHas("c4".into())]);
    assert_eq!(said, [shown("d4", "Takes the centre."), shown("c4", "A gambit."), refusal]);
}

#[test]
fn another_repertoires_move_in_the_same_position_is_new() {
    let mut tab = Tab::new(1);
    let open = adopt(&mut tab, Color::White, "1. e4");
    rehearse(&mut tab, &open, &["e4"]);
    let london = adopt(&mut tab, Color::White, "1. d4 d5 2. Bf4");
    assert_eq!(rehearse(&mut tab, &london, &[]).0[0].0, new_move("d4"));
    let italian = adopt(&mut tab, Color::White, "1. e4 e5 2. Bc4");
    assert_eq!(unlearned(&tab, &italian), 1);
}

#[test]
fn what_was_learned_in_format_1_stays_learned_when_the_repertoire_is_edited() {
    let mut tab = Tab::new(1);
    tab.restore(include_str!("../../../../tests/fixtures/backup-1.txt"));
    let repertoire = tab.library.repertoires().next().unwrap();
    let id = repertoire.id();
    let learned = |tab: &Tab| {
        let standing = tab.library.repertoire(&id).unwrap().book().standing(&|id| tab.library.recall(id), 0);
        standing.total - standing.unlearned
    };
    let before = learned(&tab);
    let mut chapters = repertoire.with_lines(&game("1. a3 a6").tree).unwrap().chapters();
    let tree = &mut chapters[0].tree;
    tree.promote(*tree.children(GameTree::ROOT).last().unwrap());
    tab.send(tab.library.replacing(&repertoire.with_chapters(&chapters).unwrap()));
    assert!(before > 0 && learned(&tab) == before && tab.library.repertoires().count() == 1);
    assert_eq!(rehearse(&mut tab, &id, &[]).0[0].0, new_move("a3"));
}

#[test]
fn every_chapter_is_listed_and_one_with_nothing_to_practise_is_named() {
    let ending = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1";
    let text = format!("[Event \"Ending\"]\n[FEN \"{ending}\"]\n\n1... Kd7 *\n\n[Event \"Short\"]\n\n1. d4 *");
    let repertoire = Repertoire::read("", Color::Black, &text).unwrap();
    let chapters: Vec<_> = repertoire.chapter_summaries().into_iter().map(|it| (it.name, it.own_moves)).collect();
    assert_eq!(chapters, [(Some("Ending".into()), 1), (Some("Short".into()), 0)]);
    assert_eq!(repertoire.idle_chapters(), repertoire.chapter_summaries()[1..]);
    assert_eq!(repertoire.book().picture(0), ending.parse::<Position>().unwrap());
    assert_eq!(Repertoire::read("", Color::Black, &repertoire.export()).unwrap().chapters().len(), 2);
}

#[test]
fn a_game_that_leaves_the_repertoire_at_once_is_told_so() {
    let mut tab = Tab::new(1);
    adopt(&mut tab, Color::White, "[Event \"Open\"]\n\n1. e4 e5 2. Nf3");
    let told = |moves, side| tab.library.left_book(&line(moves), side).map(|it| (it.ply, it.played, it.way));
    assert_eq!(told("d4 d5", Some(Color::White)), Some((0, "1. d4".into(), WayOut::OwnMove("e4".into()))));
    assert_eq!(told("e4 c5", Some(Color::White)), Some((1, "1... c5".into(), WayOut::OpponentsMove)));
    assert_eq!(told("Nf3 e5 e4 Nc6", None), Some((3, "2... Nc6".into(), WayOut::PastItsEnd)));
    assert_eq!(told("d4 d5", None), None);
}

#[test]
fn gaps_come_commonest_first_and_each_link_leads_to_its_place() {
    let mut tab = Tab::new(1);
    let id = adopt(&mut tab, Color::White, "1. e4 e5 (1... e6 2. d4) (1... c5) 2. Qh5 Nc6 3. Qxe5+");
    adopt(&mut tab, Color::White, "1. e4 d5 2. exd5");
    let checkup = look_over(&tab, &id);
    let gaps = checkup.gaps().unwrap();
    assert!(gaps.is_sorted_by(|one, other| one.share >= other.share));
    let lines: Vec<_> = gaps.iter().map(|gap| text(&gap.line)).collect();
    assert!(lines[..3].contains(&"1. e4 c5".into()) && !lines.contains(&"1. e4 d5".into()), "{lines:?}");
    assert_eq!(text(&checkup.doubtful()[0].line), "1. e4 e5 2. Qh5 Nc6 3. Qxe5+");
    assert_eq!(checkup.doubtful()[0].objection.as_ref().map(|objection| objection.gain()), Some(9));

    for gap in &gaps[..8] {
        let answer = gap.line.position().legal_moves()[0];
        tab.send(Event::Put(edit_at(&tab, gap.spot.route(), &gap.line.position().san(answer))));
        assert_eq!(tab.library.repertoire(&id).unwrap().book().continuation(gap.line.position()), [answer]);
    }
}

#[test]
fn edits_on_two_devices_are_joined() {
    let mut here = Tab::new(1);
    let id = adopt(&mut here, Color::White, "1. e4 e5 2. Nf3");
    let (mut there, stale) = (Tab::new(2), here.library.repertoire(&id).unwrap());
    there.restore(&here.back_up());
    for (tab, moves) in [(&mut here, "1. e4 c5 2. c3 {Alapin}"), (&mut there, "1. e4 e6 2. d4")] {
        let repertoire = tab.library.repertoire(&id).unwrap();
        tab.send(tab.library.adding_lines(&repertoire, &game(moves).tree).unwrap());
    }
    here.restore(&there.back_up());
    assert_eq!((here.library.repertoires().count(), unlearned(&here, &id)), (1, 4));

    here.send(here.library.renaming(&stale, "Mine"));
    there.restore(&here.back_up());
    assert_eq!(there.library.documents::<Repertoire>().count(), 1);
    let joined = there.library.repertoire(&id).unwrap();
    assert!(joined.name() == "Mine" && joined.pgn().contains("Alapin") && joined.pgn().contains("e6"));
}

#[test]
fn a_restore_brings_back_the_lines_and_comments_that_an_edit_removed() {
    let mut tab = Tab::new(1);
    let id = adopt(&mut tab, Color::White, "1. e4 {Best by test} e5 (1... c5 2. c3) 2. Nf3");
    let backup = tab.back_up();
    tab.now += 1_000;
    let cut = tab.library.repertoire(&id).unwrap().with_chapters(&[game("1. e4 e5 2. Nf3 Nc6 3. Bb5")]).unwrap();
    tab.send(tab.library.replacing(&cut));
    tab.restore(&backup);
    let restored = tab.sibling().library.repertoire(&id).unwrap();
    assert!(["Best by test", "c3", "Bb5"].iter().all(|part| restored.pgn().contains(part)), "{}", restored.pgn());
    assert_eq!(restored.chapters().len(), 1);
}

#[test]
fn whatever_can_be_kept_can_be_exported_and_imported_under_any_name() {
    let third = format!("1. e4 {{{}}} *\n\n", "long ".repeat((Repertoire::MOST_BYTES - 2_200) / 15));
    let full = Repertoire::read("", Color::White, &third.repeat(3)).unwrap().renamed(&"♞".repeat(200));
    let imported = Repertoire::read("", Color::White, &full.export()).unwrap();
    assert_eq!(imported.export(), full.export());
    let more = game(&format!("1. c4 {{{}}}", "more ".repeat(500))).tree;
    assert!([full, imported].iter().all(|it| it.with_lines(&more) == Err(RepertoireError::TooLarge)));

    let wordy = Repertoire::read("", Color::White, &third).unwrap();
    assert_eq!(wordy.with_lines(&game(&third.replace("e4", "d4")).tree).err(), Some(RepertoireError::TooLarge));
    let grows_when_written = "1. e4 *\n\n".repeat(Repertoire::MOST_BYTES / 400);
    assert_eq!(Repertoire::read("", Color::White, &grows_when_written).err(), Some(RepertoireError::TooLarge));
}

#[test]
fn an_edit_keeps_to_its_chapter_when_another_tab_has_moved_it() {
    let mut here = Tab::new(1);
    let id = adopt(&mut here, Color::White, "1. e4");
    let mut there = here.sibling();
    let ending = |pawn: &str, moves: &str| game(&format!("[FEN \"4k3/8/8/8/8/8/{pawn}/4K3 w - - 0 1\"]\n\n{moves}"));
    let add = |tab: &mut Tab, tree: &GameTree| {
        tab.send(tab.library.adding_lines(&tab.library.repertoire(&id).unwrap(), tree).unwrap());
    };
    add(&mut here, &ending("P7", "1. a4").tree);
    let link = here.library.repertoire(&id).unwrap().chapter_summaries()[1].start.route();
    let mut draft = ChapterDraft::find(&here.library, &format!("repertoire:{id}:1"), 1).unwrap();
    there.now += 1_000;
    add(&mut there, &ending("7P", "1. h4").tree);

    let mut here = here.sibling();
    here.send(draft.edit(&here.library, &ending("P7", "1. a4 Kd7")).unwrap());
    here.send(edit_at(&here, link, "a4 Kd7 a5"));
    let chapters = here.library.repertoire(&id).unwrap().chapter_summaries();
    let first_moves: Vec<_> = chapters.into_iter().map(|chapter| chapter.first_moves).collect();
    assert_eq!(first_moves, ["1. e4", "1. h4", "1. a4 Kd7 2. a5"]);
}

#[test]
fn openings_are_found_by_any_words_of_their_names() {
    assert_eq!(find_openings("najdorf B90").unwrap()[0].name, "Sicilian Defense: Najdorf Variation");
    assert!(find_openings(" ").is_none() && find_openings("no such thing").unwrap().is_empty());
}

#[test]
fn gaps_come_from_counted_games_and_the_model_is_asked_only_where_those_are_few() {
    use outpost_protocol::{Request, Task};
    use outpost_tutor::theory::Players;

    let start = |moves: &str| {
        let repertoire = Repertoire::read("", Color::White, moves).unwrap();
        let mut checkup = Checkup::new(&repertoire, &[], 2400);
        let requests = checkup.update(0, CheckupEvent::Start(Some(Players::Masters.shipped().into())));
        let asks_model = |it: &Request| matches!(it, Request::Start(_, job) if matches!(job.task, Task::Likely { .. }));
        (checkup, requests.iter().any(asks_model))
    };
    let (checkup, asks_model) = start("1. e4 e5 2. Nf3");
    let (gap, counts) = (&checkup.gaps().unwrap()[0], Players::Masters.shipped());
    assert_eq!((&gap.line, asks_model), (&crate::engine::line("1. e4 c5"), false));
    assert_eq!(gap.share, counts.shares(&gap.line.positions()[1], 1).unwrap()[0].1);
    assert!(start("1. e4 e5 2. Ke2").1);
}
