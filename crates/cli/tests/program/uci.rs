use crate::{Dialogue, run};

#[test]
fn with_no_command_it_speaks_uci() {
    run(&[], "uci\r\nisready\r\nquit\r\n").shows(&["id name Outpost", "option name Bot", "uciok", "readyok"]);
}

#[test]
fn the_end_of_input_lets_a_limited_search_finish_and_stops_an_endless_one() {
    run(&["uci"], "go depth 9\ngo infinite\ngo\n").shows(&["info depth 9 ", "bestmove", "bestmove", "bestmove"]);
}

#[test]
fn quit_stops_a_search_but_lets_a_count_finish() {
    run(&[], "go depth 100\ngo perft 5\nquit\n").shows(&["bestmove", "Nodes searched: 4865609"]);
}

#[test]
fn it_listens_while_it_searches() {
    let mut engine = Dialogue::new(&[]);
    engine.ask("setoption name Threads value 2\ngo infinite", "info depth 8 ");
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    assert!(!engine.ask("stop", "bestmove").contains("(none)"));
}

#[test]
fn bytes_that_are_not_text_are_one_bad_line() {
    run(&[], b"\xff\xfe\0\nisready\n").shows(&["info string unknown command", "readyok"]);
}

#[test]
fn a_position_may_be_given_as_epd() {
    let script = "position fen 7k/8/6K1/8/8/8/8/1R6 b - - am Kg7; id \"mate\"; moves h8g8\ngo depth 3\n";
    crate::run(&[], script).shows(&["bestmove b1b8"]);
}
