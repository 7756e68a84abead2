//! Reference collections, whose packed games have to answer as their PGN does.

use outpost_app::explorer::MoveTally;
use outpost_app::games::{Column, GameFilter, Sorting, TimeClass};
use outpost_app::reference::{Block, BlockWriter, Collection, GameNumber, PackedGame, Remainder};
use outpost_rules::Color;
use outpost_rules::pgn::{self, Splitter};
use proptest::prelude::*;

use crate::engine::line;
use crate::queries::{CASES, GAMES};
use crate::rig::seeded;

fn pack(writer: &mut BlockWriter, text: &str) -> Vec<(Block, Remainder)> {
    let mut splitter = Splitter::default();
    for passage in splitter.read(text).into_iter().chain(splitter.finish()) {
        passage.skim(|game| _ = PackedGame::of(game).map(|packed| writer.add(packed)));
    }
    writer.end_block();
    writer.take_blocks()
}

fn collection(text: &str) -> Collection {
    let mut collection = Collection::default();
    for (block, _) in pack(&mut BlockWriter::default(), text) {
        assert!(collection.add(Block::from_bytes(&block.to_bytes()).unwrap()));
    }
    collection
}

fn all(collection: &Collection) -> Vec<GameNumber> {
    collection.search(&GameFilter::default(), &[]).unwrap()
}

fn rounds(games: &[GameNumber]) -> String {
    games.iter().map(|game| (game.place + 1).to_string()).collect()
}

#[test]
fn a_query_finds_the_same_games_as_in_the_file() {
    let collection = collection(GAMES);
    for &(text, expected) in CASES {
        let filter = GameFilter { search: text.into(), ..GameFilter::default() };
        assert_eq!(rounds(&collection.search(&filter, &[]).unwrap()), expected, "{text}");
    }
    let as_black = GameFilter::of_player("Yangyi Yu", Color::Black);
    assert_eq!(rounds(&collection.search(&as_black, &[]).unwrap()), "3");
}

#[test]
fn a_game_comes_out_as_it_went_in() {
    let noted =
        "[Result \"1-0\"]\n[TimeControl \"90+30\"]\n\n1. e4! { [%clk 1:30:00] } e5 1-0\n\n1. d4 ; {so}\nZ0 2. c4 *\n";
    let text = format!("{GAMES}\n{noted}");
    let [(block, remainder)] = &pack(&mut BlockWriter::default(), &text)[..] else { panic!() };
    let remainder = Remainder::from_bytes(&remainder.to_bytes()).unwrap();
    let games: Vec<_> = (0..block.games()).map(|place| remainder.game(block, place).unwrap().to_saved()).collect();
    assert_eq!(games, pgn::read(&text).iter().map(pgn::Game::to_saved).collect::<Vec<_>>());
    let classical = GameFilter { time_class: Some(TimeClass::Classical), ..GameFilter::default() };
    assert_eq!(rounds(&collection(&text).search(&classical, &[]).unwrap()), "6");
}

#[test]
fn a_second_import_adds_only_what_is_new_and_a_long_one_fills_several_blocks() {
    let numbered = |count| (0..count).map(|round| format!("[Round \"{round}\"]\n[Result \"1-0\"]\n\n1. e4 1-0\n\n"));
    let first = pack(&mut BlockWriter::default(), &numbered(100).collect::<String>());
    let mut writer = BlockWriter::default();
    writer.know(&first[0].0);
    let second = pack(&mut writer, &numbered(5000).collect::<String>());
    assert_eq!(second.iter().map(|(block, _)| block.games()).collect::<Vec<_>>(), [4096, 804]);
    assert_eq!(second[1].1.game(&second[1].0, 803).unwrap().tags.get("Round"), Some("4999"));
}

#[test]
fn the_explorer_counts_a_game_once_by_any_order_of_moves_and_lists_the_latest() {
    let collection = collection(
        "[Date \"2001.01.01\"]\n1. e4 c5 2. Nf3 d6 1-0\n\n[Date \"2003.01.01\"]\n1. Nf3 c5 2. e4 d6 0-1\n\n\
         [Date \"2002.01.01\"]\n1. e4 c5 2. Nf3 Nc6 3. Ng1 Nb8 4. Nf3 e6 *\n\n1. e4 c5 2. Nf3 *\n\n1. e4 c6 2. Nf3 c5 *",
    );
    let position = *line("e4 c5 Nf3").position();
    let found = collection.explore(&all(&collection), &position);
    let moves =
        found.tally.commonest_first(&position).into_iter().map(|(mv, it)| (position.san(mv), it.games, it.white));
    assert_eq!(moves.collect::<Vec<_>>(), [("d6".into(), 2, 1), ("Nc6".into(), 1, 0)]);
    assert_eq!(
        found.games.iter().map(|(game, ply)| (game.place, *ply)).collect::<Vec<_>>(),
        [(1, 3), (2, 3), (0, 3), (3, 3)]
    );
}

#[test]
fn a_column_sorts_either_way_with_the_unknown_last() {
    let collection = collection(GAMES);
    for (column, is_falling, expected) in [
        (Column::White, false, "13425"),
        (Column::White, true, "24315"),
        (Column::Date, true, "23415"),
        (Column::BlackElo, false, "23145"),
        (Column::Result, true, "12354"),
        (Column::Moves, false, "51423"),
    ] {
        let mut games = all(&collection);
        collection.sort(&mut games, Sorting { column, is_falling });
        assert_eq!(rounds(&games), expected, "{column:?}");
    }
}

#[test]
fn games_that_begin_alike_are_counted_as_each_would_be_alone() {
    // The queen's move takes two bytes.
    let lines =
        ["e4 c5 Nf3 d6", "Nf3 c5 e4 d6 d4", "e4 c5 Nf3 Nc6 Ng1 Nb8 Nf3", "e4 d5 exd5 Qxd5 a3 Qe5+ Be2 Qg3", "e4"];
    let game = |round: usize| format!("[Round \"{round}\"]\n\n{} *\n\n", lines[round % lines.len()]);
    let collection = collection(&(0..400).map(game).collect::<String>());
    for position in lines.iter().flat_map(|moves| line(moves).positions().to_vec()) {
        let mut expected = MoveTally::default();
        for line in lines.map(line).iter().cycle().take(400) {
            if let Some(ply) = line.positions().iter().position(|it| it.hash() == position.hash()) {
                expected.add(line.moves().get(ply).copied(), &Default::default(), position.turn());
            }
        }
        assert_eq!(collection.explore(&all(&collection), &position).tally, expected, "{position}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn damage_is_refused_and_survived_even_with_a_true_checksum(place: usize, change in 1..=255u8) {
        let (block, remainder) = pack(&mut BlockWriter::default(), GAMES).remove(0);
        let mut bytes = block.to_bytes();
        let content = bytes.iter().position(|&byte| byte == b'\n').unwrap() + 5;
        let place = content + place % (bytes.len() - content);
        bytes[place] ^= change;
        prop_assert!(Block::from_bytes(&bytes).is_none());
        let mut crc = flate2::Crc::new();
        crc.update(&bytes[content..]);
        bytes[content - 4..content].copy_from_slice(&crc.sum().to_le_bytes());
        if let Some(block) = Block::from_bytes(&bytes) {
            (0..6).for_each(|place| drop(remainder.game(&block, place)));
            let mut collection = Collection::default();
            collection.add(block);
            let mut games = all(&collection);
            collection.sort(&mut games, Sorting { column: Column::Event, is_falling: true });
            prop_assert!(collection.explore(&games, line("e4").position()).tally.all.games <= 5);
            let filter = GameFilter { search: "a material:KRP*vKRP*".into(), ..GameFilter::default() };
            prop_assert!(collection.search(&filter, &[]).unwrap().len() <= 5);
        }
    }
}
