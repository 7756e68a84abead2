//! The lab as a process.

use std::process::Command;

fn lab(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_outpost-lab")).args(arguments).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[cfg(unix)]
#[test]
fn a_crash_an_illegal_move_and_silence_each_lose_the_game() {
    let folder = tempfile::tempdir().unwrap();
    for (on_go, reason) in [("exit", "crash"), ("echo bestmove a1a1", "illegal move"), (":", "time forfeit")] {
        let (script, pgn) = (folder.path().join("engine.sh"), folder.path().join(reason));
        let cases = format!("uci) echo uciok;; isready) echo readyok;; quit) exit;; go*) {on_go};;");
        std::fs::write(&script, format!("while read line; do case $line in {cases} esac; done")).unwrap();
        let faulty = format!("faulty::uci:sh {}", script.display());
        let output = lab(&["match", &faulty, "rung-01", "--games", "2", "--tc", "1", "--pgn", pgn.to_str().unwrap()]);
        assert!(output.contains("+0 =0 -2") && output.contains("forfeits 2 to 0"), "{output}");
        assert_eq!(std::fs::read_to_string(pgn).unwrap().matches(&format!("[Termination \"{reason}\"]")).count(), 2);
    }
}

#[test]
fn a_resumed_round_robin_gives_the_same_ratings_as_an_unbroken_one() {
    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("results");
    let round_robin =
        ["match", "random", "rung:1/50/300", "small", "--nodes", "2000", "--chess960", "--anchor", "random=0"];
    let run = |more: &[&str]| lab(&[&round_robin[..], more].concat());
    run(&["--games", "2", "--journal", journal.to_str().unwrap()]);
    let resumed = run(&["--games", "6", "--journal", journal.to_str().unwrap(), "--jobs", "2"]);
    assert_eq!(resumed, run(&["--games", "6"]));
    assert!(resumed.contains("random against small: +0 =0 -6") && resumed.contains("12 games"), "{resumed}");
    assert_eq!(std::fs::read_to_string(journal).unwrap().lines().count(), 9);
}

#[test]
fn a_sequential_test_stops_early_on_a_clear_gain() {
    let output = lab(&["match", "small", "random", "--nodes", "500", "--games", "100000", "--sprt", "0", "50"]);
    assert!(output.contains("SPRT passed"), "{output}");
}

#[test]
fn a_suite_is_scored_for_each_network_and_a_bad_line_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let suite = folder.path().join("suite.epd");
    let mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";
    std::fs::write(&suite, format!("{mate} bm Ra8#; id \"a;b\";\r\n\r\n{mate} 0 1 am Ra8;\r\n")).unwrap();
    assert_eq!(lab(&["epd", suite.to_str().unwrap()]), "small: 1 of 2 solved, 50.0%\nlarge: 1 of 2 solved, 50.0%\n");
    std::fs::write(&suite, format!("{mate} bm Ra8;\n{mate} bm Qh5;\n")).unwrap();
    let output = lab(&["epd", suite.to_str().unwrap()]);
    assert!(output.contains("line 2") && output.contains("Qh5 is not legal here"), "{output}");
}

#[test]
fn a_model_of_peoples_moves_is_fitted_to_rated_games_and_the_same_each_time() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games.pgn");
    let fit = |out: &str| {
        let out = folder.path().join(out);
        let output = lab(&["human", "fit", games.to_str().unwrap(), "--out", out.to_str().unwrap()]);
        (output, ["glance.net", "calculation.net", "openings.book"].map(|name| std::fs::read(out.join(name)).ok()))
    };
    let moves = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6 1-0\n\n";
    std::fs::write(&games, format!("[White \"Unrated\"]\n\n{moves}")).unwrap();
    assert!(fit("none").0.contains("too few to fit a model"));

    std::fs::write(&games, format!("[WhiteElo \"1400\"]\n[BlackElo \"1450\"]\n\n{moves}").repeat(12)).unwrap();
    let (output, files) = fit("first");
    let [glance, calculation, book] = files.each_ref().map(|file| file.as_ref().expect(&output).len());
    let shipped = |name| std::fs::read(format!("../engine/src/human/{name}")).unwrap().len();
    assert_eq!([glance, calculation], ["glance.net", "calculation.net"].map(shipped));
    assert_eq!(book, 10 * (5 + 5), "ten positions with one move each");
    assert_eq!(fit("second").1, files);
}

#[test]
fn an_audit_drops_a_puzzle_whose_solution_is_wrong_or_one_of_many() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzles.csv");
    let fork = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1,h7h6";
    let header = "PuzzleId,FEN,Moves,Rating,Themes";
    let one_of_many = "o9,6k1/5ppp/8/8/8/1r6/P3QPPP/4R1K1 b - - 0 1,h7h6 a2b3,900,oneMove";
    let hanging = "o12,4k3/pp3ppp/8/3q4/8/2N5/PP3PPP/6K1 b - - 0 1,h7h6 c3d5,700,oneMove";
    std::fs::write(&file, format!("{header}\no7,{fork} d5e3,900,fork\n{one_of_many}\n{hanging}\n")).unwrap();
    let output = lab(&["audit", file.to_str().unwrap(), "--nodes", "5000"]);
    assert!(output.contains("kept 1 and dropped 2: o7 o9"), "{output}");
    assert_eq!(std::fs::read_to_string(file).unwrap(), format!("{header}\n{hanging}\n"));
}

/// Black takes the queen, and is mated in two.
const RETI: &str = "1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 e5 6. dxe5 Qa5+ 7. Bd2 Qxe5 8. O-O-O Nxe4 \
    9. Qd8+ Kxd8 10. Bg5+ Kc7 11. Bd8# 1-0\n\n";

#[test]
fn a_puzzle_is_mined_into_its_band_and_only_once() {
    let folder = tempfile::tempdir().unwrap();
    let [games, rater, bands] = ["games.pgn", "rater.json", "bands"].map(|name| folder.path().join(name));
    std::fs::write(&rater, r#"{"mean": 1250.0, "trees": []}"#).unwrap();
    let [games_path, rater_path, bands_path] = [&games, &rater, &bands].map(|path| path.to_str().unwrap());
    let mine = |pgn: &str| {
        std::fs::write(&games, pgn).unwrap();
        let output = lab(&["mine", bands_path, games_path, "--rater", rater_path, "--count", "9"]);
        std::fs::read_to_string(bands.join("1200.csv")).expect(&output)
    };
    let band = mine(RETI);
    assert!(band.lines().count() == 2 && band.contains("e8d8 d2g5 d8e8 d1d8,1250,mateIn2"), "{band}");
    let marked = RETI.replace("Kxd8", "Kxd8??");
    assert_eq!(mine(&marked), band);
    std::fs::remove_dir_all(&bands).unwrap();
    assert_eq!(mine(&marked), band);
}

const BEST_PIECE: &str = "[White \"Abdusattorov,N\"]\n[Black \"Yoo,C\"]\n[Date \"2020.06.13\"]\n\n\
    1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 Nc6 6. f3 e5 7. Nb3 Be7 8. Be3 O-O 9. Be2 a5 10. a4 Be6 \
    11. Nd5 Bxd5 0-1\n\n";

#[test]
fn an_example_of_an_idea_is_taken_from_a_game_and_only_once() {
    let folder = tempfile::tempdir().unwrap();
    let [games, course] = ["games.pgn", "course.tsv"].map(|name| folder.path().join(name));
    std::fs::write(&games, BEST_PIECE).unwrap();
    for _ in 0..2 {
        let output = lab(&["ideas", course.to_str().unwrap(), games.to_str().unwrap()]);
        assert!(output.contains("best-piece has 1 examples") && output.contains("outpost has 0 examples"), "{output}");
    }
    assert!(std::fs::read_to_string(course).unwrap().ends_with("Bxd5\tAbdusattorov\tYoo\t2020\n"));
}

#[test]
fn theory_counts_each_game_once_by_any_order_of_moves_and_ends_where_games_are_few() {
    let game = |tags: &str, moves: &str, result: &str| format!("{tags}\n[Result \"{result}\"]\n\n{moves} {result}\n\n");
    let games = [
        game(
            "[White \"Tal, M\"]\n[Black \"Keres\"]\n[BlackElo \"2400\"]\n[Date \"1960.??.??\"]",
            "1. e4 c5 2. Nf3 d6",
            "1-0",
        ),
        game("[White \"Tal, Mikhail\"]\n[Black \"Keres,P\"]\n[Date \"1960.01.02\"]", "1. e4 c5 2. Nf3 d6", "1-0"),
        game("[BlackElo \"2500\"]\n[Date \"1999.??.??\"]", "1. Nf3 c5 2. e4 d6 3. d4", "0-1"),
        game("[White \"Bo\"]", "1. e4 c5 2. Nf3 Nc6 3. Ng1 Nb8 4. Nf3 e6", "1/2-1/2"),
        game("[WhiteElo \"1500\"]", "1. e4 c5 2. Nf3 a6", "1-0"),
        game("[Event \"World Blitz\"]", "1. e4 c5 2. Nf3 g6", "1-0"),
        game("[White \"Cy\"]", "1. e4 c5 2. Nf3 h6", "*"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let [input, out] = ["games.pgn", "counts.bin"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&input, games.concat()).unwrap();
    let output = lab(&["theory", &input, "--out", &out, "--fewest-games=2", "--least-rating=2200", "--skip=blitz"]);
    assert!(output.starts_with("3 games, 4 positions of 2 or more"), "{output}");

    let theory = outpost_tutor::theory::Theory::from_bytes(std::fs::read(out).unwrap()).unwrap();
    let position = outpost_rules::pgn::read("1. e4 c5 2. Nf3")[0].tree.end().0;
    let moves = theory.moves(&position).into_iter();
    let moves = moves.map(|it| (position.san(it.mv), [it.white, it.draws, it.black], it.rating, it.last_year));
    let expected = [("d6".into(), [1, 0, 1], Some(2450), Some(1999)), ("Nc6".into(), [0, 1, 0], None, None)];
    assert_eq!(moves.collect::<Vec<_>>(), expected);
}
