//! Games in the library: saving, editing, finding and deleting them.

use futures_executor::block_on;
use outpost_app::calendar::Calendar;
use outpost_app::games::{Claim, Entry, Listing, NameKey, NamesText, OpenError, Order, open_play};
use outpost_app::machine::Machine;
use outpost_app::play::{Event as Play, GameId};
use outpost_app::review::stored_review;
use outpost_app::storage::{Event, MemoryBackend};
use outpost_app::training::Progress;
use outpost_app::transfer::{PasteError, Pasted};
use outpost_rules::{Color, GameTree, Position};

use crate::engine::{game, scholar_review};
use crate::rig::{Rig, START, rated_loss};
use crate::tab::{HOUR, NOON, SCHOLAR, Tab};

fn two_players(moves: &str, time: Option<&str>) -> Rig {
    let mut rig = Rig::new(START, None, time);
    rig.now = NOON;
    rig.play(moves);
    rig
}

#[test]
fn a_game_pasted_again_does_not_replace_its_notes() {
    let mut tab = Tab::new(1);
    for note in ["first", "second"] {
        let mut pasted = game(SCHOLAR);
        let mut draft = tab.paste(&pasted);
        tab.annotate(&mut pasted, &mut draft, note);
    }
    let texts = tab.sibling().texts();
    assert_eq!(texts.len(), 2);
    assert!(texts.concat().contains("first") && texts.concat().contains("second"));
    let progress = Progress::of_entries(tab.rows().iter(), &["bo".into()]);
    assert_eq!(progress.by_color.black, [1, 0, 0]);
}

#[test]
fn two_tabs_that_edit_one_game_both_keep_their_work() {
    let mut one = Tab::new(1);
    one.import(SCHOLAR);
    let (mut other, id) = (one.sibling(), one.rows()[0].id.clone());
    let ((mut here, mut here_draft), (mut there, mut there_draft)) = (one.open_game(&id), other.open_game(&id));
    other.annotate(&mut there, &mut there_draft, "there");
    one.send(Event::ChangedElsewhere(other.changed.clone()));
    assert!(here_draft.is_behind(&one.library));
    one.annotate(&mut here, &mut here_draft, "here");
    here_draft.follow(&one.library);
    assert_eq!(one.rows().len(), 2);
    assert!(one.open_game(here_draft.id().unwrap()).0.to_string().contains("{ here }"));

    one.delete(here_draft.id().unwrap());
    assert!(matches!(&one.texts()[..], [only] if only.contains("{ there }")));
}

#[test]
fn changing_a_real_games_moves_makes_a_marked_copy_until_that_is_undone() {
    let mut tab = Tab::new(1);
    tab.import(SCHOLAR);
    let id = tab.rows()[0].id.clone();
    let (original, mut draft) = tab.open_game(&id);
    let mut changed = original.clone();
    changed.tree.remove(changed.tree.children(GameTree::ROOT)[0]);
    tab.now += 1;
    tab.send(Event::Save(draft.save(&changed, tab.now)));
    assert_eq!(tab.rows().iter().map(|row| (row.plies, row.is_copy)).collect::<Vec<_>>(), [(7, false), (0, true)]);
    tab.send(Event::Save(draft.save(&original, tab.now)));
    assert_eq!((tab.rows().len(), draft.id()), (1, Some(id.as_str())));
}

#[test]
fn a_game_finished_on_another_device_comes_back_as_one_finished_game() {
    let (mut phone, mut laptop) = (Tab::new(1), Tab::new(2));
    phone.play(7, &two_players("f3 e5", None));
    laptop.restore(&phone.back_up());
    let (mut rig, mut played) = laptop.open_play(GameId(7));
    rig.play("g4 Qh4#");
    laptop.save_play(&mut played, &rig.game);
    phone.restore(&laptop.back_up());
    assert!(matches!(&phone.rows()[..], [row] if row.result == "0-1" && phone.library.resumable(row).is_none()));
    assert!(phone.library.last_unfinished().is_none());
}

#[test]
fn a_device_whose_clock_is_ahead_does_not_end_the_game_on_another_screen() {
    let mut tab = Tab::new(1);
    let mut played = tab.play(7, &two_players("e4 e5", Some("1+0")));
    tab.now += HOUR;
    tab.send(Event::Tick);
    let stored = block_on(open_play(&tab.store, GameId(7), 1));
    assert!(stored.as_ref().is_ok_and(|(game, _)| game.ending().is_some()));
    assert!(played.catch_up(stored).is_none());
}

#[test]
fn stepping_back_through_an_annotated_game_leaves_it_one_row() {
    let (mut tab, mut rig) = (Tab::new(1), two_players("f3 e5 g4 Qh4#", None));
    let mut played = tab.play(7, &rig);
    let (mut annotated, mut draft) = tab.open_game(&GameId(7).in_library());
    tab.annotate(&mut annotated, &mut draft, "oops");
    for event in [Play::Undo, Play::Redo] {
        rig.send(event);
        tab.save_play(&mut played, &rig.game);
    }
    assert!(matches!(&tab.texts()[..], [only] if only.contains("oops")));
}

#[test]
fn a_win_that_is_reached_again_after_trying_another_move_counts_once() {
    let mut tab = Tab::new(1);
    tab.send(Claim::Name("Black".into()));
    let mut rig = two_players("f3 e5 g4 Qh4#", None);
    let mut played = tab.play(7, &rig);
    for other_move in ["a6", "Qh4#"] {
        rig.send(Play::Undo);
        rig.play(other_move);
        tab.save_play(&mut played, &rig.game);
    }
    let progress = Progress::of_entries(tab.rows().iter(), tab.library.names());
    assert_eq!(progress.by_color.black, [0, 0, 1]);
}

#[test]
fn a_deleted_game_is_no_longer_offered_until_the_deletion_is_undone() {
    let mut tab = Tab::new(1);
    tab.play(7, &two_players("e4", None));
    tab.delete(&GameId(7).in_library());
    assert!(tab.rows().is_empty() && tab.library.last_unfinished().is_none());
    assert_eq!(block_on(open_play(&tab.store, GameId(7), 1)).err(), Some(OpenError::Deleted));
    tab.send(Event::UndoDeletion);

    let (mut rig, mut played) = tab.open_play(GameId(7));
    rig.play("e5");
    tab.save_play(&mut played, &rig.game);
    assert!(matches!(&tab.rows()[..], [row] if row.plies == 2 && tab.library.resumable(row) == Some(GameId(7))));
}

#[test]
fn boards_on_which_nobody_moves_take_no_room_and_hide_nothing() {
    let mut tab = Tab::new(1);
    tab.play(7, &two_players("e4", None));
    let (stored, unbegun) = (tab.store.backend().records(), Rig::against_bot(None));
    for id in 100..200 {
        tab.store.keep_unbegun(GameId(id), &unbegun.game);
        tab.play(id, &unbegun);
    }
    assert_eq!(tab.store.backend().records(), stored);
    assert_eq!(tab.sibling().library.last_unfinished().unwrap().0, GameId(7));
    assert!(tab.open_play(GameId(199)).0.game.is_saved_as(&unbegun.game));
    assert!(block_on(open_play(&tab.store, GameId(100), 1)).is_err());
}

#[test]
fn a_game_in_which_only_the_bot_has_moved_is_neither_resumed_nor_lost() {
    let black_to_move = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    let (mut tab, mut rig) = (Tab::new(1), Rig::new(black_to_move, Some("rung-03".parse().unwrap()), Some("1+0")));
    rig.bot_plays("e5");
    let mut played = tab.play(7, &rig);
    assert!(tab.rows().is_empty() && tab.library.last_unfinished().is_none());
    rig.play("Nf3");
    tab.save_play(&mut played, &rig.game);
    assert_eq!(tab.rows()[0].plies, 2);
}

#[test]
fn three_tabs_that_end_rated_games_at_once_are_all_rated() {
    let mut first = Tab::new(1);
    for (id, mut tab) in [first.sibling(), first.sibling(), first.sibling()].into_iter().enumerate() {
        tab.play(id as u64, &rated_loss());
    }
    assert_eq!(first.sibling().library.rating().games().len(), 3);
}

#[test]
fn a_game_left_past_its_flag_is_shown_and_counted_as_lost() {
    let (mut tab, mut rig) = (Tab::new(1), Rig::new(START, Some("rung-03".parse().unwrap()), Some("1+0")));
    rig.now = NOON;
    rig.play("e4");
    rig.bot_plays("e5");
    tab.play(7, &rig);
    let mut later = tab.sibling();
    later.now += HOUR;
    assert!(later.library.wake_at().unwrap() < later.now);
    later.send(Event::Tick);
    assert!(matches!(&later.rows()[..], [row] if row.result == "0-1"));
    assert!(later.library.last_unfinished().is_none() && later.library.wake_at().is_none());
    assert_eq!(later.library.rating().games()[0].points, 0.0);
}

#[test]
fn dates_are_the_players_own() {
    let mut auckland = Tab::open(&MemoryBackend::default(), 1, Calendar::new(|_| 13 * 60));
    let mut rig = two_players("e4", None);
    rig.game = outpost_app::play::Game::new(*rig.game.terms(), outpost_app::play::Pace::INSTANT, NOON + 4 * HOUR);
    rig.play("e4");
    auckland.play(7, &rig);
    auckland.back_up();
    assert_eq!(Calendar::UTC.date(NOON + 4 * HOUR, '.'), "2027.01.15");
    assert_eq!((&*auckland.rows()[0].date, &*auckland.download.0), ("2027.01.16", "outpost-backup-2027-01-16.txt"));
}

#[test]
fn a_search_ignores_accents_and_apostrophes_and_knows_codes() {
    let mut tab = Tab::new(1);
    tab.import("[White \"Löwenthal\"]\n1. e4 c5 *\n\n[White \"Łukasz\"]\n1. e4 e5 2. f4 *");
    let listed = Order::Added.sorted(tab.library.entries().cloned().collect());
    for (search, white) in
        [("king’s gambit", "Łukasz"), ("lowenthal", "Löwenthal"), ("B20", "Löwenthal"), ("LUKASZ", "Łukasz")]
    {
        let found = Listing::searching(search.into()).apply(&listed, &[], &Default::default()).unwrap().entries;
        assert!(matches!(&found[..], [only] if only.names[Color::White] == white), "{search}");
    }
}

#[test]
fn a_player_is_one_however_the_name_is_spelled() {
    let spellings = ["Novak, Petra", "Novak,Petra", "Petra Novak", "Novák, Petra", "Nova\u{301}k,\u{a0}Petra"];
    let game = |(round, name)| format!("[White \"{name}\"]\n[Round \"{round}\"]\n1. e4 e5 1-0\n\n");
    let mut tab = Tab::new(1);
    tab.import(&spellings.iter().chain(&["Novak, Petra", "Novak, Petr"]).enumerate().map(game).collect::<String>());
    let likely = tab.library.likely_name().unwrap();
    assert_eq!((likely.name.as_str(), likely.games, likely.spellings.len()), ("Novak, Petra", 6, 5));
    assert_eq!(tab.library.spellings("PETRA NOVAK"), likely.spellings);
    tab.send(Claim::Name("petra novák".into()));
    assert_eq!((tab.library.unreviewed(25).len(), tab.library.likely_name()), (6, None));
    tab.send(Claim::NotName("Novak, Petra".into()));
    assert!(tab.sibling().library.names().is_empty());
    let listed: Vec<_> = tab.library.entries().cloned().collect();
    for search in spellings {
        assert_eq!(
            Listing::searching(search.into()).apply(&listed, &[], &Default::default()).unwrap().entries.len(),
            6,
            "{search}"
        );
    }
    for [one, other] in [["Anna Novak", "Annk Novaa"], ["a-b", "b-a"], ["Engine 1.2", "Engine 2.1"], ["राम", "रम"]]
    {
        assert_ne!(NameKey::of(one), NameKey::of(other));
    }
}

#[test]
fn a_date_that_was_stored_as_text_is_read_and_sorted_as_a_date() {
    let stored = |date: &str| {
        let mut entry = Entry::default();
        entry.date = date.into();
        std::sync::Arc::new(serde_json::from_str::<Entry>(&serde_json::to_string(&entry).unwrap()).unwrap())
    };
    let entries = ["spring", "30.12.2020", "2026.01.??", "02.01.2026 9:30", "3 Sept 2021"].map(stored);
    let dates = |order: Order| order.sorted(entries.to_vec()).iter().map(|it| it.date.clone()).collect::<Vec<_>>();
    assert_eq!(dates(Order::Newest), ["2026.01.02", "2026.01.??", "2021.09.03", "2020.12.30", "spring"]);
    assert_eq!(dates(Order::Oldest), ["2020.12.30", "2021.09.03", "2026.01.??", "2026.01.02", "spring"]);
}

#[test]
fn the_names_field_follows_the_store_except_while_it_is_typed_in() {
    let mut field = NamesText::default();
    field.edit("Ann ;; Bo;".into());
    field.follow(&["Cy".into()]);
    let saved = field.take_edit().unwrap();
    field.follow(&saved);
    assert_eq!((saved, field.take_edit(), &*field.text), (vec!["Ann".into(), "Bo".into()], None, "Ann ;; Bo;"));
    field.follow(&["Cy".into()]);
    assert_eq!(field.text, "Cy");
}

#[test]
fn a_review_of_an_earlier_network_is_kept_beside_the_one_that_redoes_it() {
    let (mut tab, new) = (Tab::new(1), scholar_review());
    tab.restore(crate::backup::FORMAT_1);
    let old = block_on(stored_review(&tab.store, &new.game)).unwrap();
    assert!(old.is_outdated());
    tab.file_review("bbdea6c6bbebcf1f", new);
    assert_eq!(block_on(stored_review(&tab.store, &new.game)).as_ref(), Some(&new.assessments));
    assert_eq!(tab.store.backend().records().keys().filter(|key| key.starts_with("review:")).count(), 2);
}

#[test]
fn pasted_text_is_told_apart() {
    let engine_game = "1. e4 {+0.3/12} e5 {-0.2/11} 2. Nf3 {+0.3/12} Nc6 {-0.2/12} 1/2-1/2";
    let too_long_for_a_link = format!("1. e4 {{ {} }} *", "word ".repeat(50_000));
    let link = |address: &str| Ok(Pasted::Link(format!("https://lichess.org/{address}")));
    let cases = [
        (engine_game, Ok(Pasted::Pgn(engine_game.into()))),
        (START, Ok(Pasted::Position(Position::default()))),
        (
            &format!("https://lichess.org/analysis/{}", START.replace(' ', "_")),
            Ok(Pasted::Position(Position::default())),
        ),
        ("https://lichess.org/analysis/pgn/e4_e5", Ok(Pasted::Pgn("e4 e5".into()))),
        ("lichess.org/abcd1234wxyz#12", link("game/export/abcd1234")),
        ("https://lichess.org/abcd1234/black", link("game/export/abcd1234")),
        ("https://lichess.org/study/abcd1234/wxyz5678", link("api/study/abcd1234/wxyz5678.pgn?orientation=true")),
        ("https://www.chess.com/game/live/123", Err(PasteError::ChessCom)),
        ("https://lichess.org/training", Err(PasteError::OtherLink)),
        ("https://example.org/a/b/c", Err(PasteError::OtherLink)),
        (" ", Err(PasteError::Empty)),
        ("1. e4 *\n\n1. d4 *", Ok(Pasted::Collection("1. e4 *\n\n1. d4 *".into()))),
        (&too_long_for_a_link, Ok(Pasted::Collection(too_long_for_a_link.clone()))),
    ];
    for (text, pasted) in cases {
        assert_eq!(Pasted::read(text), pasted, "{text}");
    }
    assert!(matches!(Pasted::read("8/8/8/8/8/8 w"), Err(PasteError::Fen(_))));
}

proptest::proptest! {
    #![proptest_config(crate::rig::seeded())]

    #[test]
    fn a_pasted_link_leads_to_lichess_or_nowhere(text in "(https://)?(lichess.org|\\PC{0,9})(/(analysis|pgn|study|abcd1234|\\PC{0,12})){0,4}") {
        if let Ok(Pasted::Link(address)) = Pasted::read(&text) {
            let path = address.strip_prefix("https://lichess.org/").unwrap().trim_end_matches(".pgn");
            proptest::prop_assert!(path.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'/'));
        }
    }
}
