//! Backups, and restoring them over what is there.

use std::collections::{BTreeMap, BTreeSet};

use futures_executor::block_on;
use outpost_app::exercise::{Answered, Mark};
use outpost_app::games::Claim;
use outpost_app::play::{GameId, Opponent};
use outpost_app::repertoire::{AddRepertoire, Repertoire};
use outpost_app::review::stored_review;
use outpost_app::storage::Event;
use outpost_app::training::{PassedDrill, TriedPuzzle};
use outpost_app::transfer::{BackupError, BackupReader, BackupWriter};
use outpost_rules::Color;
use proptest::prelude::*;

use crate::engine::scholar_review;
use crate::imports::PUZZLE;
use crate::rig::{Rig, START, rated_loss};
use crate::tab::{HOUR, SCHOLAR, Tab};

/// Made by the site in each format. Every later version has to open them whole.
pub const FORMAT_1: &str = include_str!("../../../../tests/fixtures/backup-1.txt");
pub const FORMAT_2: &str = include_str!("../../../../tests/fixtures/backup-2.txt");

pub fn read(bytes: &[u8]) -> Result<BTreeMap<String, String>, BackupError> {
    let (mut reader, mut records) = (BackupReader::default(), BTreeMap::new());
    for piece in bytes.chunks(97) {
        records.extend(reader.read(piece)?);
    }
    reader.finish().map(|()| records)
}

/// All that the screens show, in a form to compare.
pub fn summary(tab: &Tab) -> String {
    let library = &tab.library;
    let rows: Vec<_> = library.entries().map(|row| (&row.id, row.plies, &row.result, row.own, row.accuracy)).collect();
    let cards: Vec<_> = library.cards().iter().map(|card| (card.id(), card.due())).collect();
    let books: Vec<_> = library.repertoires().map(|it| it.book().standing(&|id| library.recall(id), tab.now)).collect();
    let unfinished = library.last_unfinished().map(|(id, game)| (id, game.plies().len()));
    let player = (library.rating(), library.training(), library.puzzles().count(), unfinished);
    format!("{rows:?}\n{cards:?}\n{books:?}\n{player:?}")
}

pub fn assert_holds_first_fixture(tab: &mut Tab) {
    assert!(tab.texts().concat().contains("1. d4 Nf6 (1... d5)"));
    let (library, training) = (&tab.library, tab.library.training());
    assert_eq!(tab.rows().iter().map(|row| row.accuracy.is_some()).collect::<Vec<_>>(), [true, false, false]);
    assert!(block_on(stored_review(&tab.store, &scholar_review().game)).is_some());
    assert_eq!((library.cards().len(), library.puzzles().count(), library.rating().curve()), (1, 1, vec![1000, 743]));
    assert_eq!((training.puzzle_rating(), training.streak, library.names()), (1223, 1, &["Bo".to_string()][..]));
    assert!(training.has_passed("square-run"));
    let standing = library.repertoires().next().unwrap().book().standing(&|id| library.recall(id), 0);
    assert_eq!((standing.total, standing.unlearned), (3, 1));
    assert!(tab.open_play(GameId(0xceedb4db975f)).0.game.ending().is_some());
    assert_eq!(tab.faults, []);
}

/// A browser with work of every kind in it, different for each number.
fn busy_browser(number: u64, rated_games: u64) -> Tab {
    let mut tab = Tab::new(number);
    tab.now += number * HOUR;
    for game in 0..rated_games {
        tab.play(number * 100 + game, &rated_loss());
    }
    let mut unfinished = Rig::new(START, None, None);
    unfinished.play("e4");
    tab.play(number, &unfinished);

    tab.import(SCHOLAR);
    let id = tab.rows().pop().unwrap().id;
    let (mut game, mut draft) = tab.open_game(&id);
    tab.annotate(&mut game, &mut draft, &format!("note {number}"));
    tab.file_review(&id, scholar_review());
    tab.send(Claim::Side(id, Some(Color::Black)));
    let card = tab.library.cards()[0].id();
    tab.send(outpost_app::training::DeleteCard { id: card.clone(), name: "Card".into() });
    tab.send(Event::UndoDeletion);
    tab.send(Answered::Card(card, Mark::Failed));

    tab.import_puzzles(PUZZLE.replace("x1", &format!("x{number}")).as_bytes());
    let puzzle = tab.library.puzzles().next().unwrap().clone();
    tab.send(TriedPuzzle(puzzle, Mark::Clean));
    tab.send(PassedDrill::put(&format!("drill-{number}")));
    tab.send(Claim::Name(format!("Name {number}")));
    tab.send(AddRepertoire(Repertoire::read("", Color::White, &format!("{{{number}}} 1. e4")).unwrap()));
    tab.send(Answered::Recall(format!("position-{number}"), Mark::Clean));
    let bot: Opponent = format!("custom-{number}-15-100-100-100-100-100-100-100").parse().unwrap();
    tab.store.change_preferences(&|preferences| preferences.own_bot = bot).unwrap();
    tab
}

#[test]
fn a_setting_that_was_put_back_to_its_default_outlasts_a_restore() {
    let (mut here, mut there) = (Tab::new(1), Tab::new(2));
    there.store.change_preferences(&|it| (it.coach, it.sound, it.animation) = (true, false, false)).unwrap();
    here.store.change_preferences(&|it| (it.coach, it.sound) = (true, false)).unwrap();
    here.store.change_preferences(&|it| (it.coach, it.sound) = (false, true)).unwrap();
    here.restore(&there.back_up());
    let restored = here.store.preferences().unwrap();
    assert_eq!((restored.coach, restored.sound, restored.animation), (false, true, false));
}

#[test]
fn a_backup_of_the_first_format_opens_whole() {
    let mut tab = Tab::new(1);
    assert!(tab.restore(FORMAT_1).starts_with("Restored"));
    assert_holds_first_fixture(&mut tab.sibling());
}

#[test]
fn a_backup_of_the_second_format_opens_whole() {
    let mut tab = Tab::new(1);
    assert!(!tab.restore(FORMAT_2).contains('|'));
    let (texts, library) = (tab.texts().concat(), &tab.library);
    assert!(texts.contains("note 1") && texts.contains("note 2"));
    assert_eq!((tab.rows().len(), library.rating().games().len(), library.cards().len()), (11, 3, 1));
    assert_eq!((library.training().puzzles_tried, library.repertoires().count(), library.bots().count()), (3, 3, 2));
    let [lesson] = &library.lessons()[..] else { panic!("it has one lesson") };
    assert_eq!(lesson.pupils(library.facts())[0].marks, [Some(Mark::Clean), None, None]);
    assert_eq!(lesson.class(library.facts())[0].score, 1);
    assert_eq!(library.collections(), [("Cup".into(), 2)], "the annotated game's two versions are listed apart");
    assert!(library.training().has_passed("learn-rook-1"));
    assert_eq!(library.last_unfinished().unwrap().0, GameId(2));
    let games = [0x44bb44c6c44d, 0xbcabbfa92c07].map(|id| tab.open_play(GameId(id)).0.game);
    assert_eq!(BTreeSet::from(games.map(|game| game.name(Color::Black))), ["Bo (bot)", "Cy"].map(String::from).into());
    assert_eq!(tab.faults, []);
}

#[test]
fn merging_never_loses_work() {
    let (mut here, mut there) = (busy_browser(1, 3), busy_browser(2, 5));
    let own_bots = [&here, &there].map(|tab| tab.store.preferences().unwrap().own_bot);
    let backups = [here.back_up(), there.back_up()];
    for (side, tab) in [&mut here, &mut there].into_iter().enumerate() {
        tab.restore(&backups[1 - side]);
        let mut tab = tab.sibling();
        let (texts, library) = (tab.texts().concat(), &tab.library);
        let training = library.training();
        assert_eq!((library.rating().games().len(), tab.rows().len()), (8, 12));
        assert_eq!(tab.rows().iter().filter_map(|row| library.resumable(row)).count(), 2);
        assert_eq!((training.puzzles_tried, library.puzzles().count(), library.repertoires().count()), (2, 2, 2));
        assert_eq!(tab.library.names(), ["Name 1", "Name 2", "Bo"]);
        for number in [1, 2] {
            assert!(texts.contains(&format!("note {number}")) && training.has_passed(&format!("drill-{number}")));
            assert!(library.recall(&format!("position-{number}")).is_some());
        }
        let answers = &tab.store.backend().records()[&format!("answers:card:{}", library.cards()[0].id())];
        assert_eq!(answers.text().matches("failed").count(), 2);
        assert_eq!(tab.store.preferences().unwrap().own_bot, own_bots[side]);
        assert!(library.bots().any(|bot| bot == own_bots[1 - side]));
    }
    assert_eq!(summary(&here), summary(&there));
    assert!(here.restore(&backups[1]).starts_with("Restored 0 records."));
}

#[test]
fn a_restore_brings_back_what_was_deleted_and_deletes_nothing() {
    let mut tab = Tab::new(1);
    tab.import(SCHOLAR);
    let with_game = tab.back_up();
    tab.delete(&tab.rows()[0].id);
    let without_game = tab.back_up();
    for backup in [with_game, without_game] {
        tab.restore(&backup);
        assert_eq!(tab.sibling().rows().len(), 1);
    }
}

#[test]
fn the_first_formats_puzzle_totals_are_added_once() {
    let mut tab = busy_browser(1, 2);
    for _ in 0..2 {
        tab.restore(FORMAT_1);
        assert_eq!((tab.library.training().puzzles_tried, tab.library.rating().games().len()), (2, 3));
    }
}

#[test]
fn a_backup_that_is_cut_short_changes_nothing() {
    let mut tab = Tab::new(1);
    let result = tab.restore(&FORMAT_2[..FORMAT_2.len() - 9]);
    assert_eq!(result, "This backup has been cut short or changed. Nothing has been changed.");
    assert!(tab.store.backend().records().is_empty());
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let cases = [
        (String::new(), BackupError::NotABackup),
        ("[Event \"x\"]\n".into(), BackupError::NotABackup),
        (FORMAT_1.replacen("format 1", "format 3", 1), BackupError::Newer("3".into())),
        (FORMAT_1[..FORMAT_1.rfind("End").unwrap()].into(), BackupError::Checksum),
        (FORMAT_1.replacen("Ann", "Anna", 1), BackupError::Checksum),
        (FORMAT_1.replacen("[\"", "[", 1), BackupError::Line(2)),
    ];
    for (text, fault) in cases {
        assert_eq!(read(text.as_bytes()), Err(fault));
    }
    assert!(read(FORMAT_1.replace('\n', "\r\n").as_bytes()).is_ok());
}

proptest! {
    #![proptest_config(crate::rig::seeded())]

    #[test]
    fn any_records_come_back(records in prop::collection::btree_map(".*", "(.|\n)*", 0..4)) {
        let mut writer = BackupWriter::default();
        let lines: String = records.iter().map(|(key, text)| writer.line(key, text)).collect();
        prop_assert_eq!(read((BackupWriter::header() + &lines + &writer.footer()).as_bytes()), Ok(records));
    }

    #[test]
    fn a_changed_backup_is_refused_or_says_the_same(at in 0..FORMAT_1.len(), byte: u8) {
        let mut bytes = FORMAT_1.as_bytes().to_vec();
        bytes[at] = byte;
        if let Ok(records) = read(&bytes) {
            prop_assert_eq!(Ok(records), read(FORMAT_1.as_bytes()));
        }
    }

}

#[test]
fn the_backup_in_a_folder_follows_changes_and_rests_between_runs() {
    use outpost_app::machine::Machine;
    use outpost_app::transfer::FolderEvent::{Changed, Chosen, Ended, Tick};

    let mut schedule = outpost_app::transfer::FolderSchedule::default();
    let mut step = |now, event| (schedule.update(now, event).len(), schedule.wake_at());
    assert_eq!(
        [step(0, Changed), step(4_000, Changed), step(5_000, Tick)],
        [(0, Some(5_000)), (0, Some(5_000)), (1, None)]
    );
    assert_eq!([step(6_000, Changed), step(15_000, Ended)], [(0, None), (0, Some(215_000))]);
    assert_eq!([step(20_000, Chosen), step(20_100, Ended), step(99_000, Tick)], [(1, None), (0, None), (0, None)]);
}
