//! A backup that 0.2.0 wrote, with a record of each kind that it stores.

use futures_executor::block_on;
use outpost_app::lessons::Register;
use outpost_app::records::SCHEMA;
use outpost_app::reference::open_reference_game;
use outpost_app::storage::Kind;
use outpost_app::training::{CycleTry, Diary, GuessFact, PuzzleSet};
use outpost_tutor::insights::Topic;

use crate::backup::read;
use crate::reference_jobs::searching;
use crate::tab::{HOUR, Tab};

const BACKUP: &str = include_str!("../../../../tests/fixtures/backup-0.2.0.txt");

fn restored() -> Tab {
    let mut tab = Tab::new(1);
    assert!(!tab.restore(BACKUP).contains('|'));
    tab.sibling()
}

#[test]
fn every_record_is_read_and_backed_up_again() {
    let mut tab = restored();
    let keys = |backup: &str| read(backup.as_bytes()).unwrap().into_keys().collect::<Vec<_>>();
    assert_eq!(keys(&tab.back_up()), keys(BACKUP));
    assert_eq!(tab.faults, []);
    let is_there = |kind: &&Kind| keys(BACKUP).iter().any(|key| key.starts_with(kind.prefix()));
    assert_eq!(SCHEMA.kinds.iter().filter(is_there).count(), 30, "a kind that was released is no longer known");
}

#[test]
fn its_training_and_teaching_are_as_they_were() {
    let tab = restored();
    let library = &tab.library;
    assert_eq!((tab.rows().len(), library.rating().games().len(), library.repertoires().count()), (13, 9, 4));
    assert_eq!((library.start(), library.best_run()), (Some(1400), Some(2)));
    assert_eq!(library.focus().map(|focus| (focus.weakness.topic, focus.before.games)), Some((Topic::Forks, 20)));

    let later = tab.now + 48 * HOUR;
    assert_eq!((library.missed_puzzles(later).count(), Diary::of(library, later).days_trained(30)), (4, 3));
    assert_eq!((library.documents::<PuzzleSet>().count(), library.facts::<CycleTry>().count()), (1, 1));
    assert_eq!(library.facts::<GuessFact>().count(), 2);
    let pupils: Vec<_> = Register::of(library).pupils.into_iter().map(|pupil| pupil.name).collect();
    assert_eq!(pupils, ["Anna-Lee"]);
}

#[test]
fn its_reference_collection_is_searched_and_opened_with_its_notes() {
    let tab = restored();
    let game = |query: &str| {
        let [row] = &tab.listed(searching(query)).rows[..] else { panic!("one game matches {query}") };
        block_on(open_reference_game(&tab.store, &row.id)).unwrap()
    };
    let sicilian = game("sicilian");
    assert_eq!(sicilian.tags.get("Annotator"), Some("Cy"));
    assert!(sicilian.to_string().contains("1. e4 c5 { The Sicilian. } (1... e5) 2. Nf3 d6 3. Bb5+ Nc6 4. O-O 1-0"));
    assert!(game("white:Bo").to_string().contains("1. a8=N Kg6 1/2-1/2"));
}
