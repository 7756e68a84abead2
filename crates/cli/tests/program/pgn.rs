use crate::run;

#[test]
fn every_encoding_gives_the_same_game() {
    let text = "[Site \"Malmö €\"]\r\n1. f3 e5 2. g4 Qh4\r\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{text}");
    let windows = b"[Site \"Malm\xf6 \x80\"]\r\n1. f3 e5 2. g4 Qh4\r\n".to_vec();
    for bytes in
        [text.into(), utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), windows, marked.into()]
    {
        let expected =
            ["\"Site\":\"Malmö €\"", r#""moves":["f3","e5","g4","Qh4#"]"#, r#""outcome":"checkmate","error":null}"#];
        run(&["pgn", "-", "--json"], bytes).shows(&expected);
    }
}

#[test]
fn a_line_longer_than_the_buffer_keeps_its_characters() {
    let comment = "€".repeat(30_000);
    run(&["pgn", "-"], format!("1. e4 {{{comment}}} *")).shows(&[&comment]);
}

#[test]
fn a_faulty_game_is_still_written_and_sets_the_exit_status() {
    let result = run(&["pgn", "-"], "1. e4 e4 *\n\n1. d4 *\n");
    assert_eq!(result.status, Some(1));
    assert!(result.out.contains("\n1. e4 *\n") && result.out.contains("\n1. d4 *\n"), "{}", result.out);
    assert!(result.errors.starts_with("outpost: game 1, line 1: e4 is not legal here\n"), "{}", result.errors);
    assert_eq!(run(&["pgn", "-"], "a shopping list").errors, "outpost: - holds no game\n");
    assert_eq!(run(&["pgn", "-"], "").errors, "outpost: - is empty\n");
}

#[test]
fn review_grades_explains_and_annotates() {
    const GAME: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";
    run(&["review", "-", "--json"], GAME).shows(&[r#""grade":"book""#, "mate in 1", r#""grade":"blunder""#]);
    run(&["review", "-"], GAME).shows(&["Nf6 $4", "[%eval #1]", "(3... ", "1-0"]);
}

#[test]
fn explore_counts_each_game_once_by_any_order_of_moves() {
    let games = "[White \"Ann\"]\n\n1. e4 c5 2. Nf3 d6 1-0\n\n[Black \"ann\"]\n\n1. Nf3 c5 2. e4 d6 *\n\n\
                 1. e4 c5 2. Nf3 Nc6 3. Ng1 Nb8 4. Nf3 e6 (4... a6) 1/2-1/2\n";
    let fen = "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq";
    let counts = |filter: &[&str]| {
        let found = run(&[&["explore", "-", "--json", "--fen", fen], filter].concat(), games);
        let moves: Vec<serde_json::Value> = serde_json::from_str(&found.out).unwrap();
        let row = |it: &serde_json::Value| ["san", "games", "white", "draws", "black"].map(|key| it[key].to_string());
        moves.iter().map(|it| row(it).join(" ").replace('"', "")).collect::<Vec<_>>()
    };
    assert_eq!(counts(&[]), ["d6 2 1 0 0", "Nc6 1 0 1 0"]);
    assert_eq!(counts(&["--player", "ANN", "--color", "Black"]), ["d6 1 0 0 0"]);
    assert!(counts(&["--player", "Bo"]).is_empty());
    run(&["explore", "-"], games).shows(&["Move", "e4             2       1       1       0", "All            3"]);
}

#[test]
fn a_packed_file_is_read_and_a_damaged_one_sets_the_exit_status() {
    // A gzip header and one stored block, without the checksum that should follow.
    let cut = b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x01\x0e\0\xf1\xff1. e4 *\n\n1. d4";
    let result = run(&["pgn", "-"], cut);
    assert!(result.out.contains("1. e4 *") && !result.out.contains("d4"), "{}", result.out);
    assert!(result.status == Some(1) && result.errors.contains("damaged or cut short"), "{}", result.errors);
}

#[test]
fn explore_has_the_shipped_counts_and_says_where_they_end() {
    for players in ["--masters", "--club"] {
        let moves: Vec<serde_json::Value> =
            serde_json::from_str(&run(&["explore", players, "--json"], "").out).unwrap();
        let count = |key: &str| moves[0][key].as_u64().unwrap();
        assert!(moves[0]["san"] == "e4" && count("games") > 10_000, "{moves:?}");
        assert_eq!(count("white") + count("draws") + count("black"), count("games"));
    }
    let beyond = run(&["explore", "--masters", "--json", "--fen", "4k3/8/8/8/8/8/8/R3K3 w"], "");
    assert!((beyond.status, beyond.out.as_str()) == (Some(0), "[]\n") && beyond.errors.contains("The counts end here"));
    assert_eq!([&["explore"][..], &["explore", "-", "--masters"]].map(|call| run(call, "").status), [Some(2); 2]);
}
