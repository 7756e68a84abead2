use crate::run;

fn game(round: usize, moves: &str) -> String {
    let white = if round.is_multiple_of(1000) { "Tal, Mikhail" } else { "Talibov" };
    format!("[Event \"Open\"]\n[Round \"{round}\"]\n[White \"{white}\"]\n[Result \"1-0\"]\n\n{moves} 1-0\n\n")
}

#[test]
fn the_games_of_a_long_file_come_in_order_and_as_they_were_written() {
    let moves = "1.e4 { A comment that makes the file longer } e5 2.Nf3";
    let text: String = (1..=12_000).map(|round| game(round, moves)).collect();
    let found = run(&["find", "-", "player:Tal", "result:1-0"], &text);
    assert_eq!(found.out, (1..=12).map(|nth| game(1000 * nth, moves)).collect::<String>());
    assert_eq!(run(&["find", "-", "player:Talibov king's", "--count"], &text).out, "11988\n");
    let none = run(&["find", "-", "material:KvK", "--count"], &text);
    assert_eq!((none.status, none.out.as_str()), (Some(0), "0\n"));
}

#[test]
fn a_fault_has_its_game_and_line_in_the_whole_file_and_sets_the_exit_status() {
    let text: String = (1..=6000).map(|round| game(round, if round == 5000 { "1. e4 Ke6" } else { "1. d4" })).collect();
    let found = run(&["find", "-", "player:Tal"], text);
    assert_eq!((found.status, found.out.matches("[Event ").count()), (Some(1), 6));
    assert!(found.errors.starts_with("outpost: game 5000, line 34999: Ke6 is not legal here\n"), "{}", found.errors);
}

#[test]
fn a_bad_query_or_file_is_named_and_nothing_is_counted() {
    for (arguments, cause) in
        [(["-", "Tal yaer:1960"], "“yaer:1960” has no keyword"), (["none.pgn", "Tal"], "cannot open")]
    {
        let found = run(&[&["find", "--count"], &arguments[..]].concat(), "");
        assert_eq!((found.status, found.out.as_str()), (Some(1), ""));
        assert!(found.errors.contains(cause), "{}", found.errors);
    }
}

#[test]
fn a_control_character_in_a_comment_is_shown_as_text() {
    run(&["find", "-", ""], game(1, "1. e4 { \u{7} }")).shows(&["{ <U+0007> }"]);
}
