//! What restores, deletions and second copies do to a game.

use outpost_app::games::{Claim, DeleteGames, Difference, Entry, GameFilter, Listing, Scope};
use outpost_app::storage::{Event, Mode, Record};
use outpost_app::transfer::Job;
use outpost_rules::{Color, GameTree};

use crate::engine::{game, scholar_review};
use crate::tab::{HOUR, SCHOLAR, Tab, file};

fn keys(tab: &Tab) -> Vec<String> {
    let keys = tab.store.backend().records().into_keys();
    keys.filter_map(|key| Some(key.split_once(':')?.0.to_string())).filter(|kind| kind != "index").collect()
}

fn listed_in(tab: &Tab, scope: &Scope) -> usize {
    let entries: Vec<_> = tab.library.entries().cloned().collect();
    let listing = Listing::of(GameFilter { scope: scope.clone(), ..GameFilter::default() });
    listing.apply(&entries, &[], &Default::default()).unwrap().entries.len()
}

fn note(tab: &mut Tab, id: &str, text: &str) {
    let (mut game, mut draft) = tab.open_game(id);
    game.tree.annotate(GameTree::ROOT, |notes| notes.comment = text.into());
    tab.now += HOUR;
    tab.send(Event::Save(draft.save(&game, tab.now)));
}

fn reviewed_game() -> (Tab, String) {
    let mut tab = Tab::new(1);
    tab.import(SCHOLAR);
    let id = tab.rows()[0].id.clone();
    tab.file_review(&id, scholar_review());
    tab.send(Claim::Side(id.clone(), Some(Color::Black)));
    (tab, id)
}

fn by_version(tab: &Tab) -> Vec<(u32, Option<Difference>)> {
    let mut rows: Vec<_> = tab.rows().into_iter().map(|row| (row.version, row.difference.map(|it| *it))).collect();
    rows.sort_by_key(|row| row.0);
    rows
}

#[test]
fn a_restore_brings_back_a_removed_comment_as_a_version_once() {
    let (mut tab, id) = reviewed_game();
    note(&mut tab, &id, "Watch f7");
    let backup = tab.back_up();
    note(&mut tab, &id, "Watch f7, always");
    tab.restore(&backup);
    assert_eq!(tab.rows().len(), 1, "a comment that was added to has lost nothing");

    note(&mut tab, &id, "");
    for _ in 0..2 {
        tab.restore(&backup);
        assert_eq!(tab.texts().iter().filter(|text| text.contains("Watch f7")).count(), 1);
        assert_eq!(tab.rows().len(), 2);
    }
}

#[test]
fn a_game_that_a_backup_has_in_a_collection_is_in_both_places() {
    let (mut tab, id) = reviewed_game();
    let mut other = Tab::new(2);
    let files = vec![file(SCHOLAR.as_bytes())];
    other.run(Job::ImportGames { files, collection: "Club".into(), query: String::new() }, &[SCHOLAR.as_bytes()]);
    tab.restore(&other.back_up());
    let club = Scope::Collection("Club".into());
    let places = |tab: &Tab| [&Scope::Own, &club, &Scope::Everything].map(|scope| listed_in(tab, scope));
    assert_eq!(places(&tab), [1, 1, 1]);

    note(&mut tab, &id, "Mine");
    assert_eq!(places(&tab.sibling()), [1, 1, 1]);
    tab.send(DeleteGames { ids: vec![id], scope: club.clone(), name: String::new() });
    assert_eq!(places(&tab.sibling()), [1, 0, 1]);
    tab.send(Event::UndoDeletion);
    assert_eq!(places(&tab.sibling()), [1, 1, 1]);
}

#[test]
fn a_deleted_game_leaves_nothing_behind_until_that_is_undone() {
    let (mut tab, id) = reviewed_game();
    let before = keys(&tab);
    assert_eq!(before, ["entry", "game", "report", "review", "side"]);
    tab.delete(&id);
    assert_eq!(keys(&tab), ["entry", "game"]);
    assert!(!tab.back_up().contains("Bo"));

    tab.send(Event::UndoDeletion);
    assert_eq!(keys(&tab), before);
    assert_eq!(tab.sibling().library.cards().len(), 1);
}

#[test]
fn what_an_earlier_deletion_left_behind_goes() {
    let (mut tab, id) = reviewed_game();
    let backup = tab.back_up();
    let stored = tab.store.backend().records();
    tab.delete(&id);
    let left = stored.into_iter().filter(|(key, _)| key.starts_with("re"));
    tab.store.save(left.map(|(key, value)| Record { key, value }).collect(), Mode::Save);
    futures_executor::block_on(tab.store.commit()).unwrap();
    assert_eq!(keys(&tab), ["entry", "game", "report", "review"]);

    let mut later = tab.sibling();
    assert_eq!(keys(&later), ["entry", "game"]);
    later.restore(&backup);
    assert_eq!(later.library.cards().len(), 1);
}

#[test]
fn another_game_keeps_the_review_and_the_name_that_it_shares_with_a_deleted_one() {
    let (mut tab, id) = reviewed_game();
    tab.import(&SCHOLAR.replace("Ann", "Cy"));
    tab.delete(&id);
    let tab = tab.sibling();
    assert_eq!(tab.library.names(), ["Bo"]);
    assert_eq!(keys(&tab), ["entry", "entry", "game", "game", "name", "review"]);
}

#[test]
fn versions_keep_their_numbers_and_say_how_they_differ() {
    let (mut tab, id) = reviewed_game();
    let mut boards = [tab.open_game(&id), tab.open_game(&id)];
    for ((game, draft), text) in boards.iter_mut().zip(["Too early", "Too late"]) {
        tab.now += HOUR;
        tab.annotate(game, draft, text);
    }
    let comment = |text: &str| Some(Difference::Comment(text.into()));
    assert_eq!(by_version(&tab), [(1, comment("early")), (2, comment("late"))]);

    let first = tab.rows().into_iter().find(|row| row.version == 1).unwrap();
    note(&mut tab, &first.id, "Too early by far");
    assert_eq!(by_version(&tab.sibling()), [(1, comment("early by far")), (2, comment("late"))]);
}

#[test]
fn the_same_game_with_other_notes_is_a_version() {
    let (mut tab, _) = reviewed_game();
    tab.paste(&game(&SCHOLAR.replace("Nf6", "Nf6 { A blunder }")));
    assert_eq!(by_version(&tab), [(1, None), (2, Some(Difference::Comment("A blunder".into())))]);
    assert_eq!(tab.rows().iter().map(Entry::game_id).collect::<std::collections::BTreeSet<_>>().len(), 1);
}

#[test]
fn a_restore_of_an_edited_copy_leaves_a_game_in_its_collection() {
    let (mut edited, id) = reviewed_game();
    note(&mut edited, &id, "Mine");
    let mut club = Tab::new(2);
    let files = vec![file(SCHOLAR.as_bytes())];
    club.run(Job::ImportGames { files, collection: "Club".into(), query: String::new() }, &[SCHOLAR.as_bytes()]);
    let backups = [club.back_up(), edited.back_up()];
    for (mut tab, backup) in [edited, club].into_iter().zip(backups) {
        for text in ["Mine, and more", "Mine, and more still"] {
            tab.restore(&backup);
            let rows = tab.sibling().rows();
            assert_eq!(
                rows.iter().map(|row| row.collections().collect::<Vec<_>>()).collect::<Vec<_>>(),
                [["", "Club"]]
            );
            note(&mut tab, &id, text);
        }
    }
}
