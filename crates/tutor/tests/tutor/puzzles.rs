use std::collections::HashSet;

use outpost_tutor::{Puzzle, PuzzleReader, THEMES};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const FEN: &str = "6k1/5ppp/8/8/8/8/r7/1R2K3 b - - 0 1";

#[test]
fn the_shipped_puzzles_are_legal_distinct_and_varied() {
    let mut reader = PuzzleReader::default();
    let rows = include_str!("../../../../web/data/puzzles.csv").lines();
    let puzzles: Vec<_> = rows.filter_map(|row| reader.read(row).unwrap()).collect();
    assert!(puzzles.len() >= 3000);
    assert_eq!(puzzles.iter().map(|it| it.solution().start().hash()).collect::<HashSet<_>>().len(), puzzles.len());
    for (theme, _) in THEMES {
        assert!(puzzles.iter().any(|puzzle| puzzle.has_theme(theme)), "{theme}");
    }
    assert!(puzzles.iter().filter(|puzzle| puzzle.has_theme("oneMove")).count() * 4 < puzzles.len());
    assert!(puzzles.iter().all(|puzzle| (400..=3000).contains(&puzzle.rating)));
}

#[test]
fn columns_come_from_the_header_or_else_from_lichess() {
    let mut reader = PuzzleReader::default();
    let bare = reader.read(&format!("x1,{FEN},a2a3 b1b8,900,80,90,100,mate short,url,")).unwrap().unwrap();
    assert_eq!((bare.rating, bare.themes.as_str()), (900, "mate short"));
    assert_eq!(reader.read("rating,Moves,FEN,PuzzleId"), Ok(None));
    let unthemed = reader.read(&format!("700,\"a2a3 b1b8\",{FEN},x2")).unwrap().unwrap();
    assert_eq!(unthemed.themes, "mateIn1 mate backRankMate endgame oneMove");
    for (row, cause) in [
        ("700,a2a3,{FEN},x", "solver"),
        ("700,a2a3 b1c8,{FEN},x", "b1c8"),
        ("hard,a2a3 b1b8,{FEN},x", "“hard”"),
        ("700", "no FEN"),
    ] {
        let fault = reader.read(&row.replace("{FEN}", FEN)).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_rating_is_read_as_spreadsheets_write_it() {
    for cell in ["1325", "1325.0", "1325,00", "1,325", "1.325,00", "1 325", "1.325E+03", "1,325e3"] {
        let puzzle = PuzzleReader::default().read_cells(&["x", FEN, "a2a3 b1b8", cell]);
        assert_eq!(puzzle.map(|puzzle| puzzle.unwrap().rating), Ok(1325), "{cell}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 1000, failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_row_that_reads_survives_being_written(id in "\"?[a,\"é ]{0,4}\"?", rest in "(a2a3 b1b8|a2a3|\\PC{0,4}),[0-9]{0,6},,,,\"?[a,\" ]{0,5}\"?") {
        if let Ok(Some(puzzle)) = PuzzleReader::default().read(&format!("{id},{FEN},{rest}")) {
            let mut reader = PuzzleReader::default();
            reader.read(Puzzle::HEADER).unwrap();
            let again = reader.read(&puzzle.to_string()).unwrap().unwrap();
            prop_assert_eq!((again.line(), again.id), (puzzle.line(), puzzle.id));
        }
    }
}
