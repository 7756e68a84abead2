//! The query language, which has to find the same games in the library and in a file.

use outpost_app::games::{FileGame, GameQuery, Keyword, Listing, Order, QueryFault, QueryForm, STRUCTURES};
use outpost_rules::pgn::Splitter;
use outpost_words::Say;
use proptest::prelude::*;

use crate::explorer::index;
use crate::rig::seeded;
use crate::tab::Tab;

/// Each is known by its round.
pub const GAMES: &str = r#"[Event "Match"]
[Date "1858.12.??"]
[Round "1"]
[White "Morphy, Paul"]
[Black "Anderssen, Adolf"]
[Result "1-0"]

1. e4 e5 2. Nf3 d6 3. d4 exd4 1-0

[Event "Bundesliga 2010-11"]
[Date "2025.05.01"]
[Round "2"]
[White "Yu, Yangyi"]
[Black "Tal,M"]
[Result "1-0"]
[WhiteElo "2720"]
[BlackElo "2600"]
[ECO "B97"]
[Opening "Sizilianisch"]
[Variation "Vergifteter Bauer"]

1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 1-0

[Event "Open"]
[Date "2025.01.05"]
[Round "3"]
[White "Talibov, Shiroghlan"]
[Black "Yu, Yangyi"]
[Result "1/2-1/2"]
[WhiteElo "2601"]
[BlackElo "2720"]

1. d4 d5 2. c4 e6 3. Nc3 c5 4. cxd5 exd5 5. Nf3 Nc6 6. dxc5 Bxc5 7. e3 Nf6 1/2-1/2

[Date "1995.??.??"]
[Round "4"]
[White "Vachier-Lagrave, Maxime"]
[FEN "4k2r/7p/8/8/8/8/r7/R3K2R w - - 0 1"]

1. Rxa2 (1. Rxh7) Kd7 2. Ra7+ Kd6 3. Rhxh7 Rxh7 *

[Round "5"]
[Result "0-1"]
[FEN "4k2r/7p/8/8/8/8/r7/R3K3 w - - 0 1"]

1. Rxa2 Kd7 0-1
"#;

/// Each query, with the rounds that it finds.
pub const CASES: &[(&str, &str)] = &[
    ("", "12345"),
    ("Morphy - Anderssen", "1"),
    ("morphy–anderssen", "1"),
    ("Morphy vs Anderssen", "1"),
    ("2025-05-01", "2"),
    ("1.5.2025", "2"),
    ("2025", "23"),
    ("2010-11", "2"),
    ("1850-1999", "14"),
    ("defence", "123"),
    ("Sicilian Defense: Najdorf Variation", "2"),
    ("sizilianisch bauer", "2"),
    ("B90-B99", "2"),
    ("b97", "2"),
    ("B90", "2"),
    ("eco:B90", ""),
    ("eco:B9", "2"),
    ("b90-99", "2"),
    ("eco:C41", "1"),
    ("eco:C-", "13"),
    ("Yangyi 1-0", "2"),
    ("½–½", "3"),
    ("result:*", "4"),
    ("result:draw", "3"),
    ("tal", "23"),
    ("player:Tal", "2"),
    ("Player: tal*", "23"),
    ("player:\"Yangyi Yu\"", "23"),
    ("player:“Morphy, P.”", "1"),
    ("player:\"Morphy, M\"", ""),
    ("player:\"Mikhail Tal\"", "2"),
    ("black:\"Tal, Mikhail\"", "2"),
    ("player:\"Tal, Boris\"", ""),
    ("player:Mikhail", ""),
    ("player:\"Morphy, Peter\"", ""),
    ("white:Yu black:Tal", "2"),
    ("black:Yu white:Tal", ""),
    ("player:Lagrave", "4"),
    ("event:bundes", "2"),
    ("event:Morphy", ""),
    ("\"Morphy Anderssen\"", ""),
    ("year:1990-1999", "4"),
    ("year<1995", "1"),
    ("year>=1995", "234"),
    ("date:2025-01..2025-04", "3"),
    ("date:1995-06", ""),
    ("elo>2600", "3"),
    ("elo > 2600", "3"),
    ("elo>=2600", "23"),
    ("elo:2000-2719", ""),
    ("rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6 0 2", "2"),
    ("fen:\"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\" Morphy", "1"),
    ("fen:rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1 Yu", "2"),
    ("fen:\"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b - -\"", ""),
    ("fen:rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR", "12"),
    ("fen:8/R6r/3k4/8/8/8/8/4K3", "4"),
    ("material:KRPvKR", "5"),
    ("material:krvkrp", "5"),
    ("material:KRvKR", "4"),
    ("material:KRRvKRRP", "4"),
    ("material:KRP*vKRP*", "45"),
    ("pawns:isolani", "3"),
    ("pawns:e4,-d/d6,a7,-c", "2"),
    // It stands for one ply, until the pawn is taken.
    ("pawns:d4,e4/c5", ""),
];

fn in_file(query: &GameQuery) -> Vec<(String, Option<usize>)> {
    let (mut splitter, mut found) = (Splitter::default(), Vec::new());
    for passage in splitter.read(GAMES).into_iter().chain(splitter.finish()) {
        passage.skim(|game| {
            found.extend(query.test(&FileGame::new(game)).map(|hit| (game.tag("Round").unwrap().into(), hit.ply)));
        });
    }
    found
}

#[test]
fn a_query_finds_the_same_games_in_a_file_and_in_the_library() {
    let mut tab = Tab::new(1);
    tab.import(GAMES);
    let (indexer, _) = index(&mut tab);
    let mut entries = Order::Added.sorted(tab.library.entries().cloned().collect());
    entries.reverse();
    for &(text, rounds) in CASES {
        let found = in_file(&text.parse().unwrap());
        assert_eq!(found.iter().map(|(round, _)| round.as_str()).collect::<String>(), rounds, "{text}");
        let listed = Listing::searching(text.into()).apply(&entries, &[], indexer.index()).unwrap();
        let rounds = (1..).zip(&entries).filter(|(_, entry)| listed.entries.contains(entry));
        let listed = rounds.map(|(round, entry)| (format!("{round}"), listed.plies.get(&entry.id).copied()));
        assert_eq!(listed.collect::<Vec<_>>(), found, "{text}");
    }
}

#[test]
fn a_game_opens_where_it_first_has_what_was_asked_for() {
    let plies = |text: &str| in_file(&text.parse().unwrap()).into_iter().map(|(_, ply)| ply).collect::<Vec<_>>();
    assert_eq!(plies("pawns:isolani"), [Some(11)]);
    assert_eq!(plies("material:KRRvKRRP material:KRvKR"), [Some(6)]);
    assert_eq!(plies("Morphy"), [None]);
}

#[test]
fn a_query_that_cannot_be_read_names_the_word() {
    for (word, cause) in [
        ("plyer:Tal", QueryFault::UnknownKeyword),
        ("player:", QueryFault::NoValue),
        ("player>Tal", QueryFault::NoRange),
        ("player:,", QueryFault::Value(Keyword::Player)),
        ("result:2-0", QueryFault::Value(Keyword::Result)),
        ("eco:F10", QueryFault::Value(Keyword::Eco)),
        ("eco:B99-B90", QueryFault::Backwards),
        ("B99-B90", QueryFault::Backwards),
        ("year:199x", QueryFault::Value(Keyword::Year)),
        ("year:2025-2023", QueryFault::Backwards),
        ("elo>high", QueryFault::Value(Keyword::Elo)),
        ("elo:2600", QueryFault::Value(Keyword::Elo)),
        ("material:KRP", QueryFault::Value(Keyword::Material)),
        ("material:KKvK", QueryFault::Value(Keyword::Material)),
        ("pawns:d9", QueryFault::Value(Keyword::Pawns)),
        ("fen:\"8/8 w\"", QueryFault::Fen(outpost_rules::FenError::RankCount(2))),
    ] {
        let fault = format!("Morphy {word} year:1858").parse::<GameQuery>().unwrap_err();
        assert_eq!((fault.word.as_str(), &fault.cause), (word, &cause));
        assert!(fault.say().starts_with(&format!("“{word}” ")), "{}", fault.say());
    }
    assert!(STRUCTURES.iter().all(|(name, _)| format!("pawns:{name}").parse::<GameQuery>().is_ok()));
}

#[test]
fn the_form_takes_a_query_apart_and_keeps_what_it_has_no_field_for() {
    let mut form = QueryForm::new("najdorf player:Tal player:Yu elo<2000", &[Keyword::Player, Keyword::Elo]);
    assert_eq!((form.value(Keyword::Player), form.value(Keyword::Elo)), ("Tal", ""));
    form.set(Keyword::Player, " \"Tal, M\" ");
    form.set(Keyword::Elo, "1500");
    assert_eq!(form.to_string(), "player:\"Tal, M\" elo>=1500 najdorf player:Yu elo<2000");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_query_is_read_or_refused_and_the_form_does_not_change_its_meaning(
        text in "((player|white|event|result|eco|year|date|elo|fen|material|pawns|x)?(:|>|<=|)(\"|-|\\.\\.|B9|1995|0|65535|Yu|KRP\\*v|K|-c|/d4|8/8/8/8/8/8/8/8|\\PC){0,3} ){0,3}",
    ) {
        match text.parse::<GameQuery>() {
            Ok(query) => {
                let written = QueryForm::new(&text, &[Keyword::Player, Keyword::Eco, Keyword::Elo]).to_string();
                prop_assert_eq!(in_file(&written.parse().unwrap()), in_file(&query), "{}", written);
            }
            Err(fault) => prop_assert!(text.contains(fault.word.split(' ').next().unwrap())),
        }
    }
}
