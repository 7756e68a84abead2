use crate::run;

const SCHOLAR: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

#[test]
fn a_game_is_typed_and_shown_in_the_languages_letters() {
    let game = run(&["--lang=fr_CA.UTF-8", "play", "--bot", "none"], "e4\ne5\nRe2\nNf6\nCf6\nmoves\nfen\n");
    game.shows(&["T  C  F  D  R  F  C  T", "2. Re2", "Nf6", "2... Cf6", "1. e4 e5 2. Re2 Cf6", "PPPPKPPP"]);
}

#[test]
fn a_review_is_worded_in_the_language_and_its_moves_stay_standard() {
    run(&["review", "-", "--lang", "ru"], SCHOLAR).shows(&["Bc4", "Nf6", "Фxf7#", "Qxf7#"]);
}

#[test]
fn a_folder_is_a_language_and_english_fills_its_gaps() {
    let folder = std::env::temp_dir().join(format!("outpost-language-{}/it", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("any.ftl"), "terminal-help-usage = Uso\nterminal-help-file = Il file").unwrap();
    let help = run(&["pgn", "--help", "--lang", folder.to_str().unwrap()], "");
    std::fs::remove_dir_all(folder.parent().unwrap()).unwrap();
    help.shows(&["Read any PGN", "Uso: outpost pgn", "Il file"]);
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let refused = run(&["bots", "--lang", "tlh"], "");
    assert_eq!(refused.status, Some(1));
    assert!(refused.errors.contains("there is no language “tlh”; the languages are en"), "{}", refused.errors);
}
