//! The index of positions, collections, and preparing against an opponent.

use futures_executor::block_on;
use outpost_app::explorer::INDEX;
use outpost_app::explorer::{
    Details, Exploration, FirstMoves, Habits, IndexEffect, IndexEvent, Indexer, OpponentSide, Sample, Speeds,
    frequent_players,
};
use outpost_app::games::{BadDate, Date, DeleteGames, GameFilter, Listing, Scope, TimeClass, Who};
use outpost_app::machine::Machine;
use outpost_app::play::{Effect, Game, GameId, Stake};
use outpost_app::repertoire::{AddRepertoire, Repertoire};
use outpost_app::storage::{Event, Mode, Record, Value};
use outpost_app::transfer::{Bulk, BulkRequest, Job};
use outpost_rules::{Color, Position};
use outpost_tutor::notation;
use proptest::prelude::*;

use crate::engine::{game, line};
use crate::rig::{Rig, seeded};
use crate::tab::{SCHOLAR, Tab, file};

/// Each row is White, Black, the result and the moves. They are played on following days.
fn games(rows: &[(&str, &str, &str, &str)]) -> String {
    let text = |(day, (white, black, result, moves)): (usize, &(&str, &str, &str, &str))| {
        let clock = if day % 2 == 0 { "180+2" } else { "600+0" };
        format!(
            "[White \"{white}\"]\n[Black \"{black}\"]\n[WhiteElo \"{}\"]\n[BlackElo \"1810\"]\n[Date \"2025.01.{day:02}\"]\n\
             [TimeControl \"{clock}\"]\n\n{moves} {result}\n\n",
            1500 + 100 * day
        )
    };
    (1..).zip(rows).map(text).collect()
}

fn club() -> String {
    games(&[
        ("Ann", "Bo", "1-0", "1. e4 c5 2. Nf3 d6 3. d4"),
        ("Cy", "Bo", "0-1", "1. Nf3 c5 2. e4 d6 3. c3"),
        ("Ann", "Cy", "1/2-1/2", "1. e4 c5 2. Nf3 Nc6"),
        ("Bo", "Ann", "*", "1. Nf3 Nf6 2. Ng1 Ng8 3. e4"),
    ])
}

/// Brings the index up to date, and gives the number of games that had to be parsed for it.
fn settle(indexer: &mut Indexer, tab: &mut Tab, event: IndexEvent) -> usize {
    let mut parsed = 0;
    let mut effects = indexer.update(0, event);
    while let Some(effect) = effects.pop() {
        if let IndexEffect::Build(games) = &effect {
            parsed += games.len();
        }
        let build =
            async |games, values| Some(Bulk::default().work(BulkRequest::Index { games, values }).ok()?.records);
        effects = indexer.update(0, block_on(effect.perform(&tab.store, build)));
    }
    tab.commit();
    assert!(indexer.is_settled() && !indexer.has_failed());
    parsed
}

pub fn index(tab: &mut Tab) -> (Indexer, usize) {
    let mut indexer = Indexer::default();
    let parsed = settle(&mut indexer, tab, IndexEvent::of(&tab.library));
    (indexer, parsed)
}

fn explore(indexer: &Indexer, moves: &str, filter: &GameFilter) -> Exploration {
    let position = if moves.is_empty() { Position::default() } else { *line(moves).position() };
    Sample::new(indexer.index(), filter, &["ann".into()]).explore(&position)
}

fn counts(found: &Exploration) -> String {
    let moves = found.moves.iter().map(|(mv, results)| format!("{} {}", found.position.san(*mv), results.games));
    moves.collect::<Vec<_>>().join(", ")
}

fn segments(tab: &Tab) -> Vec<Record> {
    block_on(tab.store.page(INDEX.prefix(), "", 100)).unwrap().records
}

fn import_into(tab: &mut Tab, collection: &str, text: &str) {
    let job =
        Job::ImportGames { files: vec![file(text.as_bytes())], collection: collection.into(), query: String::new() };
    tab.run(job, &[text.as_bytes()]);
}

#[test]
fn an_import_is_indexed_as_it_is_read_and_a_game_counts_once_by_any_order_of_moves() {
    let mut tab = Tab::new(1);
    tab.import(&club());
    let (indexer, parsed) = index(&mut tab);
    assert_eq!(parsed, 0);
    let all = GameFilter::default();
    assert_eq!(counts(&explore(&indexer, "", &all)), "Nf3 2, e4 2");

    let sicilian = explore(&indexer, "e4 c5 Nf3", &all);
    assert_eq!(counts(&sicilian), "d6 2, Nc6 1");
    let d6 = sicilian.moves[0].1;
    assert_eq!((d6.white, d6.draws, d6.black, d6.average_rating()), (1, 0, 1, Some(1810)));
    assert_eq!(d6.latest.unwrap().to_string(), "2025-01-02");
    let listed: Vec<_> = sicilian
        .games
        .iter()
        .map(|(entry, _, ply)| (entry.names.white.as_str(), entry.names.black.as_str(), *ply))
        .collect();
    assert_eq!(listed, [("Ann", "Cy", 3), ("Cy", "Bo", 3), ("Ann", "Bo", 3)]);

    let ended = explore(&indexer, "e4 c5 Nf3 Nc6", &all);
    assert_eq!((ended.all.games, ended.moves.len()), (1, 0));
}

#[test]
fn each_filter_narrows_the_games() {
    let mut tab = Tab::new(1);
    tab.import(&club());
    import_into(&mut tab, "Match", &games(&[("Di", "Ed", "1-0", "1. d4")]));
    let (indexer, _) = index(&mut tab);
    let found = |query: &str| {
        let Ok(outpost_app::route::Route::Explorer(_, filter)) = format!("#/explorer?{query}").parse() else {
            panic!()
        };
        counts(&explore(&indexer, "", &filter))
    };
    assert_eq!(found("player=BO&color=black"), "Nf3 1, e4 1");
    assert_eq!(found("mine=1&color=white"), "e4 2");
    assert_eq!(found("mine=1"), "e4 2, Nf3 1");
    assert_eq!(found("collection=Match"), "d4 1");
    assert_eq!(found("games=own&speed=rapid"), "e4 2");
    assert_eq!(found("since=2025-01-03&until=2025-01-03"), "e4 1");
    assert_eq!(found("until=2024"), "");
    assert_eq!(found("since=2025&until=2025&speed=blitz"), "Nf3 2");
}

#[test]
fn a_player_is_one_under_every_spelling() {
    let mut tab = Tab::new(1);
    tab.import(&games(&["Novak, Petra", "Petra Novák", "Novak,Petra"].map(|name| (name, "", "1-0", "1. e4"))));
    assert!(matches!(&frequent_players(&tab.library, "petra", 9)[..], [player] if player.games == 3));
    let filter = GameFilter::of_player("petra novak", Color::White);
    assert_eq!(counts(&explore(&index(&mut tab).0, "", &filter)), "e4 3");
}

#[test]
fn the_index_follows_a_restore_another_tab_an_edit_and_a_deletion() {
    let mut elsewhere = Tab::new(2);
    elsewhere.import(&club());
    let backup = elsewhere.back_up();
    assert!(!backup.contains("index:"));
    let mut tab = Tab::new(1);
    tab.restore(&backup);
    let (mut indexer, parsed) = index(&mut tab);
    assert_eq!(parsed, 4);
    assert_eq!(index(&mut tab.sibling()).1, 0);

    let mut other = tab.sibling();
    other.import(SCHOLAR);
    tab.send(Event::ChangedElsewhere(other.changed.clone()));
    let mut follow = |tab: &mut Tab| {
        let parsed = settle(&mut indexer, tab, IndexEvent::of(&tab.library));
        (parsed, counts(&explore(&indexer, "", &GameFilter::default())))
    };
    assert_eq!(follow(&mut tab), (0, "e4 3, Nf3 2".into()));

    let id = tab.rows().into_iter().find(|row| row.plies == 7).unwrap().id;
    let (mut scholar, mut draft) = tab.open_game(&id);
    tab.annotate(&mut scholar, &mut draft, "A note");
    assert_eq!(follow(&mut tab), (1, "e4 3, Nf3 2".into()));
    tab.delete(&id);
    assert_eq!(follow(&mut tab), (0, "Nf3 2, e4 2".into()));

    assert_eq!(segments(&tab).len(), 3);
    index(&mut tab.sibling());
    assert_eq!(segments(&tab).len(), 1);
}

#[test]
fn a_damaged_index_is_built_again_and_so_is_a_sound_one_on_request() {
    let mut tab = Tab::new(1);
    tab.import(&club());
    let key = segments(&tab)[0].key.clone();
    tab.store.save(vec![Record { key, value: Value::Bytes(vec![9; 40]) }], Mode::Save);
    let mut tab = tab.sibling();
    let (mut indexer, parsed) = index(&mut tab);
    assert_eq!(parsed, 4);
    assert_eq!(settle(&mut indexer, &mut tab, IndexEvent::Rebuild), 4);
    assert_eq!(counts(&explore(&indexer, "", &GameFilter::default())), "Nf3 2, e4 2");
    assert_eq!(index(&mut tab.sibling()).1, 0);
}

#[test]
fn a_collection_stays_apart_through_moves_edits_and_restores() {
    let mut tab = Tab::new(1);
    tab.import(SCHOLAR);
    tab.now += 10_000;
    import_into(&mut tab, "Club", &club());
    assert_eq!(tab.library.likely_name(), None);
    let listed = |tab: &Tab, scope| {
        let entries: Vec<_> = tab.library.entries().cloned().collect();
        let listing = Listing::of(GameFilter { scope, ..GameFilter::default() });
        listing.apply(&entries, &[], &Default::default()).unwrap().entries.len()
    };
    assert_eq!([Scope::Own, Scope::Collection("Club".into()), Scope::Everything].map(|it| listed(&tab, it)), [1, 4, 5]);

    let before = tab.back_up();
    let ids: Vec<_> = tab.rows().into_iter().map(|row| row.id).collect();
    tab.send(tab.library.filing(&ids[..1], " club ", tab.now));
    tab.send(tab.library.filing(&ids[3..], "Cup", tab.now));
    let (mut game, mut draft) = tab.open_game(&ids[1]);
    tab.annotate(&mut game, &mut draft, "A note");
    tab.restore(&before);
    let expected = [("Club".to_string(), 3), ("Cup".to_string(), 2)];
    assert_eq!(tab.sibling().library.collections(), expected);
    let mut fresh = Tab::new(2);
    fresh.restore(&tab.back_up());
    assert_eq!(fresh.library.collections(), expected);

    tab.delete(&ids[0]);
    tab.now += 10_000;
    tab.import(SCHOLAR);
    assert_eq!(listed(&tab, Scope::Own), 1);
}

#[test]
fn several_games_are_deleted_and_brought_back_at_once() {
    let mut tab = Tab::new(1);
    tab.import(&club());
    tab.send(DeleteGames {
        ids: tab.rows().into_iter().skip(1).map(|row| row.id).collect(),
        scope: Scope::Everything,
        name: "Games".into(),
    });
    assert_eq!((tab.sibling().rows().len(), tab.library.last_deleted()), (1, Some("Games")));
    tab.send(Event::UndoDeletion);
    assert_eq!(tab.sibling().rows().len(), 4);
}

#[test]
fn the_list_of_a_position_keeps_the_explorers_filter() {
    let mut tab = Tab::new(1);
    tab.import(&club());
    let (indexer, _) = index(&mut tab);
    let entries: Vec<_> = tab.library.entries().cloned().collect();
    let blitz = GameFilter { time_class: Some(TimeClass::Blitz), ..GameFilter::default() };
    let recent = GameFilter { since: "2025-01-03".parse().ok(), ..GameFilter::default() };
    let strong = GameFilter { search: "elo>1650".into(), ..GameFilter::default() };
    for (filter, games) in [(GameFilter::of_player("Ann", Color::White), 2), (blitz, 1), (recent, 1), (strong, 2)] {
        let found = explore(&indexer, "e4 c5 Nf3", &filter);
        let listing = Listing { position: Some(found.position), ..Listing::of(filter) };
        let listed = listing.apply(&entries, &[], indexer.index()).unwrap();
        assert_eq!((found.all.games, listed.entries.len()), (games, games), "{listing:?}");
        assert!(listed.entries.iter().all(|entry| listed.plies[&entry.id] == 3));
    }
}

/// Bo answers 1. e4 with the Sicilian six times, and wins; and with the French three times, and loses.
fn rival() -> (Tab, Habits) {
    let sicilian = ("Ann", "Bo", "0-1", "1. e4 c5 2. Nf3 d6");
    let french = ("Cy", "Bo", "1-0", "1. e4 e6 2. d4 d5");
    let mut tab = Tab::new(1);
    tab.import(&games(&[vec![sicilian; 6], vec![french; 3]].concat()));
    let habits = Habits::of(index(&mut tab).0.index(), &GameFilter::by(Who::Named("bo".into())), Color::Black, &[]);
    (tab, habits)
}

#[test]
fn an_opponents_lines_are_set_against_the_repertoire() {
    let (mut tab, habits) = rival();
    let players = frequent_players(&tab.library, "", 2);
    assert_eq!(players.iter().map(|it| (it.name(), it.games)).collect::<Vec<_>>(), [("Bo", 9), ("Ann", 6)]);
    assert_eq!(OpponentSide::new(&habits, &tab.library).gaps, None);
    tab.send(AddRepertoire(Repertoire::read("", Color::White, "1. e4 c5 2. Nf3 d6 3. d4").unwrap()));
    let side = OpponentSide::new(&habits, &tab.library);
    let text = |line: &outpost_rules::History| notation::line(line.start(), line.moves());
    let choices = vec![("c5".into(), 67), ("e6".into(), 33)];
    assert_eq!(side.first_moves, [FirstMoves { against: Some(line("e4").moves()[0]), games: 9, choices }]);
    let usual: Vec<_> = side.usual_lines.iter().map(|it| (text(&it.line), it.results.games)).collect();
    assert_eq!(usual, [("1. e4 c5 2. Nf3 d6".into(), 6), ("1. e4 e6 2. d4 d5".into(), 3)]);
    assert_eq!(side.weak_lines.iter().map(|it| text(&it.line)).collect::<Vec<_>>(), ["1. e4 e6"]);
    let gaps: Vec<_> = side.gaps.unwrap().iter().map(|gap| (text(&gap.line), (100.0 * gap.share).round())).collect();
    assert_eq!(gaps, [("1. e4 e6".into(), 33.0)]);
}

#[test]
fn an_opponents_games_are_all_counted_and_parted_by_speed_and_a_rare_line_is_no_weakness() {
    let game = |round: usize| {
        let (moves, result) = match round {
            0..3 => ("1. e4 a6", "1-0"),
            3..60 => ("1. e4 e6", if round.is_multiple_of(4) { "0-1" } else { "1-0" }),
            _ => ("1. e4 c5", if round.is_multiple_of(2) { "0-1" } else { "1-0" }),
        };
        let clock = if round < 978 { 600 } else { 60 };
        format!("[Round \"{round}\"]\n[Black \"Bo\"]\n[TimeControl \"{clock}+0\"]\n\n{moves} {result}\n\n")
    };
    let mut tab = Tab::new(1);
    tab.import(&(0..2100).map(game).collect::<String>());
    let (indexer, _) = index(&mut tab);
    let theirs = GameFilter::by(Who::Named("Bo".into()));
    let side = |filter| OpponentSide::new(&Habits::of(indexer.index(), filter, Color::Black, &[]), &tab.library);
    assert_eq!(side(&theirs).results.games, 2100);

    let speeds = Speeds::of(indexer.index(), &theirs);
    assert_eq!(speeds.counts, [(TimeClass::Bullet, 1122), (TimeClass::Rapid, 978)]);
    let rapid = GameFilter { time_class: speeds.most_telling(), ..theirs.clone() };
    let rapid = side(&rapid);
    assert_eq!(rapid.results.games, 978);
    assert_eq!(rapid.weak_lines.into_iter().map(|weak| weak.line).collect::<Vec<_>>(), [line("1. e4 e6")]);
}

#[test]
fn an_import_says_where_the_games_are_that_it_did_not_add() {
    let mut tab = Tab::new(1);
    tab.import(SCHOLAR);
    import_into(&mut tab, "Club", &club());
    let mut elsewhere = |collection| {
        import_into(&mut tab, collection, &format!("{SCHOLAR}\n{}", club()));
        let outpost_app::transfer::JobStatus::Ended(result) = tab.transfer.status() else { panic!() };
        assert_eq!(result.tally.duplicates, 5);
        result.tally.elsewhere.clone()
    };
    assert_eq!(elsewhere("Cup"), [(String::new(), 1), ("Club".into(), 4)]);
    assert_eq!(elsewhere("Club"), [(String::new(), 1)]);
}

fn reply_to(game: Game, mv: &str) -> Rig {
    let mut rig = Rig { game, now: 0, effects: Vec::new() };
    rig.send(outpost_app::play::Event::Move(rig.game.position().parse_move(mv).unwrap()));
    rig.now += 5_000;
    rig.send(outpost_app::play::Event::Tick);
    rig
}

#[test]
fn a_sparring_bot_opens_as_often_as_its_player_and_then_thinks_for_itself() {
    let (mut tab, habits) = rival();
    let spar = |seed| habits.sparring_game("Bo", None, 1000, seed, 0);
    let sicilians = (0..300).filter(|&seed| reply_to(spar(seed), "e4").game.plies()[1].san == "c5").count();
    assert!((175..=225).contains(&sicilians), "{sicilians}");

    let asks_engine = |rig: &Rig| rig.effects.iter().any(|effect| matches!(effect, Effect::Engine(_)));
    assert!(asks_engine(&reply_to(spar(1), "a3")));
    let rig = reply_to(spar(1), "e4");
    assert_eq!(rig.game.terms().person_and_bot().unwrap().1.to_string(), "human-1800");
    assert!(matches!(rig.game.stake(), Stake::Casual(_)));

    tab.play(7, &rig);
    let reopened = tab.sibling().open_play(GameId(7)).0.game;
    assert_eq!(reopened.name(Color::Black), "Bo (bot)");
    let next = if reopened.plies()[1].san == "c5" { "Nf3" } else { "d4" };
    let rig = reply_to(reopened, next);
    assert!(rig.game.plies().len() == 4 && !asks_engine(&rig));
    assert_eq!(
        Habits::of(index(&mut tab).0.index(), &GameFilter::by(Who::Named("Bo".into())), Color::Black, &[]),
        habits
    );
}

#[test]
fn a_repertoire_is_made_of_the_lines_that_were_played_twice() {
    let repertoire = rival().1.to_repertoire("Mine").unwrap();
    assert_eq!(repertoire.chapter_summaries()[0].first_moves, "1. e4 c5 2. Nf3 d6");
    assert_eq!(repertoire.book().standing(&|_| None, 0).total, 2);
}

#[test]
fn time_controls_are_read_in_their_usual_spellings() {
    let cases = [
        ("60", (60, 0), TimeClass::Bullet),
        ("30+0", (30, 0), TimeClass::Bullet),
        ("120+2", (120, 2), TimeClass::Blitz),
        ("600+5", (600, 5), TimeClass::Rapid),
        ("40/7200:3600", (7200, 0), TimeClass::Classical),
        ("1/259200", (259_200, 0), TimeClass::Daily),
    ];
    for (tag, clock, class) in cases {
        let details = Details::of(&game(&format!("[TimeControl \"{tag}\"]\n\n1. e4")));
        assert_eq!((details.clock, details.time_class()), (Some(clock), Some(class)));
    }
    assert_eq!(Details::of(&game("[TimeControl \"-\"]\n\n1. e4")).time_class(), None);
}

#[test]
fn dates_are_read_as_people_write_them() {
    for text in [
        "2026-03-19",
        "2026.3.19",
        "19.03.2026",
        "19/3/2026",
        "3/19/2026",
        "19 Mar 2026",
        "March 19th, 2026",
        "20260319",
        "19.03.2026 9:30",
        "2026-03-19T14:30:00.5Z",
        "3/19/2026 2:30 PM",
    ] {
        assert_eq!(text.parse::<Date>().map(Date::in_pgn), Ok("2026.03.19".into()), "{text}");
    }
    assert_eq!("Mar 2026".parse::<Date>().map(Date::in_pgn), Ok("2026.03.??".into()));
    assert_eq!("2026.??.??".parse::<Date>().unwrap().to_string(), "2026");
    assert!(matches!("3/4/2026".parse::<Date>(), Err(BadDate::Ambiguous(_))));
    for text in ["2026-02-30", "soon", "????.??.??", "1.2.26"] {
        assert!(matches!(text.parse::<Date>(), Err(BadDate::Unreadable(_))), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_date_that_reads_survives_being_written(text in "([0-9]{1,4}|\\?\\?|mar|\\PC{0,2})([-./ ]([0-9]{1,4}|May|\\PC)){0,2}") {
        if let Ok(date) = text.parse::<Date>() {
            prop_assert_eq!(date.in_pgn().parse(), Ok(date));
        }
    }

    #[test]
    fn any_damage_to_the_index_is_survived(place: usize, byte: u8) {
        let mut tab = Tab::new(1);
        tab.import(SCHOLAR);
        let Record { key, value: Value::Bytes(mut bytes) } = segments(&tab).remove(0) else { panic!() };
        let place = place % bytes.len();
        bytes[place] = byte;
        tab.store.save(vec![Record { key, value: Value::Bytes(bytes) }], Mode::Save);
        let (indexer, _) = index(&mut tab.sibling());
        prop_assert_eq!(indexer.index().games().len(), 1);
        prop_assert!(explore(&indexer, "e4", &GameFilter::default()).all.games <= 1);
    }
}

#[test]
fn the_explorers_engine_follows_the_board_until_it_is_turned_off() {
    use outpost_app::analysis::EngineOptions;
    use outpost_app::explorer::{Explorer, ExplorerEffect, ExplorerEvent};
    use outpost_protocol::Request;

    let mut explorer = Explorer::new(crate::engine::line("1. e4 e5"), GameFilter::default());
    let search = |effects: Vec<ExplorerEffect>| {
        effects.into_iter().find_map(|effect| match effect {
            ExplorerEffect::Engine(Request::Start(id, job)) => Some((id, job)),
            _ => None,
        })
    };
    let first = search(explorer.update(0, ExplorerEvent::SetEngine(crate::analysis::ENGINE_ON))).unwrap();
    let second = search(explorer.update(0, ExplorerEvent::Go(1))).unwrap();
    assert_eq!([&first, &second].map(|(_, job)| job.game.moves().len()), [2, 1]);
    assert!(explorer.update(0, ExplorerEvent::Reply(crate::rig::reply(&first, "Nf3", 90))).is_empty());
    assert_eq!(explorer.evaluation().label(), "");
    explorer.update(0, ExplorerEvent::Reply(crate::rig::reply(&second, "c5", -30)));
    assert_eq!(explorer.evaluation().label(), "+0.30");
    assert!(search(explorer.update(0, ExplorerEvent::SetEngine(EngineOptions::default()))).is_none());
    assert!(explorer.evaluation().lines().is_empty());
}
