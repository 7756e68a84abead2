//! Reference collections in a tab: imports, backups, and what is left after a cut.

use futures_executor::block_on;
use outpost_app::games::{Column, GameFilter, Listing, Scope, Sorting};
use outpost_app::records::Tier;
use outpost_app::reference::{Desk, Inquiry, Question, Reply, Rows, open_main_line, open_reference_game};
use outpost_app::storage::{BackendError, Failure, Record, Value};
use outpost_app::transfer::{Bulk, BulkRequest, BulkTask, FileInfo, Flow, ImportWish, Job, Keeping, pack_parcel};

use crate::tab::{Tab, file};

fn games(numbers: std::ops::Range<usize>) -> String {
    let game = |number: usize| {
        let moves = ["1. e4 c5 2. Nf3", "1. d4 d5"][number % 2];
        let elo = 2000 + number % 500;
        format!("[White \"P{number}\"]\n[Black \"Q\"]\n[Result \"1-0\"]\n[WhiteElo \"{elo}\"]\n\n{moves} 1-0\n\n")
    };
    numbers.map(game).collect()
}

impl Tab {
    fn import_reference(&mut self, text: &str, query: &str) -> String {
        let (files, collection) = (vec![file(text.as_bytes())], "Big".into());
        self.run(Job::ImportReference { files, collection, query: query.into() }, &[text.as_bytes()])
    }

    fn consult(&self, question: Question) -> Reply {
        let (volumes, mut desk) = (self.library.reference("Big").volumes, Desk::default());
        let keys: Vec<_> = volumes.iter().map(|volume| volume.block_key()).collect();
        desk.answer(Question::Add(volumes.into_iter().zip(block_on(self.store.get(&keys)).unwrap()).collect()));
        desk.answer(question)
    }

    pub fn listed(&self, inquiry: Inquiry) -> Rows {
        let Reply::Rows(rows) = self.consult(Question::Rows(inquiry, 0..3)) else { panic!() };
        rows
    }
}

pub fn searching(text: &str) -> Inquiry {
    Inquiry { listing: Listing::of(GameFilter { search: text.into(), ..GameFilter::default() }), own_names: Vec::new() }
}

#[test]
fn an_import_is_listed_sorted_and_opened_in_another_tab_and_adds_no_rows() {
    let mut tab = Tab::new(1);
    assert_eq!(tab.import_reference(&games(0..9000), ""), "Added 9,000 games.");
    let (tab, mut inquiry) = (tab.sibling(), searching("sicilian"));
    assert_eq!((tab.library.reference("Big").games(), tab.library.entries().len()), (9000, 0));
    inquiry.listing.sorting = Some(Sorting::pressed(None, Column::WhiteElo));
    let Rows { total, rows, .. } = tab.listed(inquiry);
    assert_eq!((total, rows[0].names.white.as_str(), rows[1].names.white.as_str()), (4500, "P498", "P998"));
    let game = block_on(open_reference_game(&tab.store, &rows[1].id)).unwrap();
    assert_eq!((game.tags.get("WhiteElo"), game.tree.move_count()), (Some("2498"), 3));
    assert_eq!(block_on(open_main_line(&tab.store, &rows[1].id)).unwrap().moves().len(), 3);
    assert!(block_on(open_reference_game(&tab.store, &format!("{}0000", rows[1].id))).is_err());
    assert!(tab.store.backend().records().keys().all(|key| Tier::of(key).is_none()), "paired devices would share it");
}

#[test]
fn a_query_filters_an_import_of_either_kind_and_a_wider_one_adds_the_rest() {
    let (mut tab, text) = (Tab::new(1), games(0..9000));
    assert_eq!(tab.import_reference(&text, "sicilian"), "Added 4,500 games; 4,500 left out by the search.");
    assert_eq!(
        tab.import_reference(&text, "sicilian"),
        "Added 0 games; 4,500 already here and 4,500 left out by the search."
    );
    assert_eq!(tab.import_reference(&text, ""), "Added 4,500 games; 4,500 already here.");
    let job =
        Job::ImportGames { files: vec![file(text.as_bytes())], collection: String::new(), query: "white:P7".into() };
    assert_eq!(tab.run(job, &[text.as_bytes()]), "Added 1 game; 8,999 left out by the search.");
}

#[test]
fn a_full_disk_loses_nothing_and_the_same_import_then_goes_on() {
    let (mut tab, text) = (Tab::new(1), games(0..30_000));
    tab.import("1. e4 e5 *");
    let (before, mut writes) = (tab.store.backend().records(), 0);
    tab.store.backend().fail(move |is_write| {
        writes += usize::from(is_write);
        (is_write && writes > 1).then_some(Failure::Before(BackendError::Failed))
    });
    let said = tab.import_reference(&text, "");
    let kept = tab.sibling().listed(searching("")).total;
    assert!((1..30_000).contains(&kept) && said.replace(',', "").ends_with(&format!("Added {kept} games.")), "{said}");
    assert!(before.iter().all(|(key, value)| tab.store.backend().records().get(key) == Some(value)));
    tab.store.backend().fail(|_| None);
    let said = tab.import_reference(&text, "").replace(',', "");
    assert_eq!(said, format!("Added {} games; {kept} already here.", 30_000 - kept));
    assert_eq!(tab.listed(searching("")).total, 30_000);
}

#[test]
fn a_backup_has_the_collection_unless_it_is_left_out_and_a_game_that_both_sides_had_counts_once() {
    let (mut tab, mut other) = (Tab::new(1), Tab::new(2));
    tab.import_reference(&games(0..5000), "");
    other.import_reference(&games(4000..6000), "");
    let backup = tab.back_up();
    assert!(other.restore(&backup).starts_with("Restored 5,000 records"));
    assert!(other.restore(&backup).starts_with("Restored 0 records"));
    assert_eq!(other.listed(searching("")).total, 6000);
    tab.store.set_backed_up("Big", false);
    assert_eq!(tab.back_up().lines().count(), 2);

    block_on(tab.store.delete_reference("Big")).unwrap();
    tab.hear();
    assert_eq!((tab.store.backend().records().len(), tab.library.references().len()), (0, 0));
    tab.restore(&backup);
    assert_eq!(tab.back_up(), backup);
}

#[test]
fn a_damaged_volume_is_named_and_a_restore_mends_it() {
    let mut tab = Tab::new(1);
    tab.import_reference(&games(0..5000), "");
    let backup = tab.back_up();
    tab.store
        .backend()
        .put(Record { key: tab.library.reference("Big").volumes[1].block_key(), value: Value::Bytes(vec![255]) });
    let Rows { total, damaged, .. } = tab.listed(searching(""));
    assert_eq!((total, damaged), (4096, 904));
    assert_eq!(
        tab.run(Job::BackUp, &[]),
        "Backed up 4,096 records. | Some games of “Big” are damaged, and were left out"
    );
    tab.restore(&backup);
    assert_eq!(tab.listed(searching("")).total, 5000);
}

#[test]
fn found_games_are_exported_or_copied_into_the_library() {
    let mut tab = Tab::new(1);
    tab.import_reference(&games(0..5000), "");
    let Reply::Picks(picks) = tab.consult(Question::Picks(searching("white:P450*"))) else { panic!() };
    assert_eq!(tab.run(Job::ExportPicks(picks.clone()), &[]), "Exported 11 games.");
    let exported = tab.download.1.clone();
    assert_eq!(tab.run(Job::Copy { picks, collection: String::new() }, &[]), "Added 11 games.");
    assert_eq!(tab.import(&exported), "Added 0 games; 11 already here.");
}

#[test]
fn helpers_change_nothing_but_the_time() {
    let text = games(0..6000) + "[White \"Bad\"]\n[Result \"*\"]\n\n1. e4 Ke3 *\n\n" + &games(5000..12_000);
    let import = |has_helpers: bool| {
        let (mut bulk, mut out, mut records) = (Bulk::default(), Vec::new(), Vec::new());
        let task = BulkTask::Reference { files: vec!["a".into()], collection: "Big".into(), query: String::new() };
        let slices = text.as_bytes().chunks(100_000).map(|bytes| BulkRequest::Bytes(bytes.into()));
        let mut requests = [BulkRequest::Begin(task)].into_iter().chain(slices).chain([BulkRequest::EndOfFile]);
        let (mut last, mut parcels) = (outpost_app::transfer::Batch::default(), 0);
        while let Some(request) = if last.flow == Flow::More { Some(BulkRequest::More) } else { requests.next() } {
            let due = out.len().saturating_sub(if bulk.awaits_parcels() { 0 } else { 2 });
            out.drain(..due).for_each(|parcel: Vec<u8>| bulk.deliver(&pack_parcel(&parcel)));
            last = bulk.work(request).unwrap();
            records.append(&mut last.records);
            out.extend(std::iter::from_fn(|| has_helpers.then(|| bulk.take_parcel())?).inspect(|_| parcels += 1));
        }
        assert_eq!(parcels > 2, has_helpers);
        (records, last.tally)
    };
    let (records, tally) = import(true);
    assert_eq!((tally.added, tally.duplicates, tally.cut_short), (12_001, 1000, 1));
    assert!((records, tally) == import(false));
}

#[test]
fn many_games_become_a_reference_collection_named_after_their_file() {
    let mut tab = Tab::new(1);
    tab.import_reference(&games(0..1), "");
    let scope = |wish: ImportWish, megabytes: u64, surveyed| {
        wish.job(vec![FileInfo { name: "TWIC 1500.PGN.zst".into(), bytes: megabytes << 20 }], surveyed, &tab.library).1
    };
    let wish = |typed: &str, keeping| ImportWish {
        collection: typed.into(),
        usual_collection: "Club".into(),
        keeping,
        ..ImportWish::default()
    };
    let reference = |name: &str| Scope::Reference(name.into());
    assert_eq!(scope(wish("", Keeping::Automatic), 70, 750), reference("TWIC 1500"));
    // A player's own games, with clocks.
    assert_eq!(scope(wish("", Keeping::Automatic), 30, 200), Scope::Collection("Club".into()));
    assert_eq!(scope(wish("big", Keeping::Automatic), 0, 0), reference("Big"));
    assert_eq!(scope(wish("Mine", Keeping::Editable), 700, 0), Scope::Collection("Mine".into()));
    assert_eq!(scope(wish("Mine", Keeping::Reference), 0, 0), reference("Mine"));

    let survey = Bulk::default().work(BulkRequest::Survey(games(0..700).into())).unwrap();
    assert!((695..=700).contains(&survey.tally.added));
}
