use crate::{Dialogue, Run, run};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn two_players(input: &str) -> Run {
    run(&["play", "--bot", "none"], input)
}

#[test]
fn a_game_is_played_to_mate_undone_and_played_on() {
    two_players("f3\ne7e5\ng4\nQh4\na3\nundo\nNc6\nmoves\n").shows(&[
        " 8  r  n  b  q  k  b  n  r",
        "Black wins by checkmate. 0-1",
        "The game is over.",
        "1. f3 e5 2. g4 Nc6",
    ]);
}

#[test]
fn bad_input_gets_a_reason_and_changes_nothing() {
    two_players("e5\nhello\nbest zero\nfen \"8/8 w\"\nundo\nredo\ndecline\nresign now\nfen\n").shows(&[
        "e5 is not legal here",
        "“hello” is not a move or a command",
        "“zero” is not a depth",
        "Bad FEN: the board has 2 ranks",
        "no move of yours to take back",
        "no move to play again",
        "No draw is on offer",
        "Nothing may follow resign",
        START,
    ]);
}

#[test]
fn a_position_can_be_set_and_a_pawn_promoted() {
    two_players("fen \"k7/4P3/1K6/8/8/8/8/8 w - - 0 1\"\ne7e8\ne7e8q\n").shows(&[
        "does not say what the pawn becomes",
        "1. e8=Q#",
        "1-0",
    ]);
}

#[test]
fn the_engine_advises_from_whites_side() {
    let advice = two_players("fen r3k3/8/8/8/8/8/5PPP/6K1 b - -\nbest\neval 3\nbest_iterative 3\nshallow\n");
    advice.shows(&["Best move: Ra1# (#-1 at depth 12", "Evaluation: #-1 at depth 3", "nodes", "1  Ra1#", "3  Ra1#"]);
    advice.shows(&["Material", "Mobility", "King safety", "Pawn structure", "Total"]);
}

#[test]
fn undo_and_redo_step_over_the_bots_reply() {
    run(&["play", "--bot", "warm-up"], "e4\nundo\nfen\nredo\nmoves\n").shows(&[
        "Warm-Up Bot: 1... ",
        START,
        "You: 1. e4",
        "Warm-Up Bot: 1... ",
        "White to move> 1. e4 ",
    ]);
}

#[test]
fn a_bot_with_white_opens_and_the_board_turns() {
    run(&["play", "--bot", "flashlight", "--color", "black"], "undo\nflip\nresign\nundo\n").shows(&[
        "Flashlight: 1. ",
        "h  g  f",
        "no move of yours",
        "a  b  c",
        "White wins by resignation",
        "Black to move",
    ]);
}

#[test]
fn draws_are_offered_declined_and_accepted() {
    two_players("draw\ndecline\ndraw\ne4\ndraw\n").shows(&["Black declines", "Black accepts", "agreement. 1/2-1/2"]);
    run(&["play"], "draw\n").shows(&["White offers a draw", "Black declines"]);
    run(&["play", "--fen", "4k3/8/8/8/8/8/8/R3K3 w - -"], "draw\n").shows(&["Black accepts"]);
}

#[test]
fn a_flag_falls_while_the_prompt_waits() {
    let heard = Dialogue::new(&["play", "--bot", "none", "--time", "0.05+0"]).ask("e4", "wins on time");
    assert!(heard.contains("[White 0:03") && heard.contains("White wins on time. 1-0"), "{heard}");
}

#[test]
fn help_lists_the_commands_and_chess960_starts_by_number() {
    run(&["play", "--chess960", "0"], "help\nfen\nquit\nhelp\n").shows(&[
        "undo",
        "best_iterative",
        "shallow",
        "resign",
        "bbqnnrkr/pppppppp",
    ]);
}

#[test]
fn a_human_bot_has_its_say_unless_told_to_be_quiet() {
    let talk = ["Nadia: “Good luck", "Nadia: 1... ", "Nadia: “Good game"];
    run(&["play", "--bot", "human-1500"], "e4\nresign\n").shows(&talk);
    let quiet = run(&["play", "--bot", "human-1500", "--quiet"], "e4\nresign\n");
    assert!(quiet.out.contains("Nadia: 1... ") && !quiet.out.contains('“'), "{}", quiet.out);
}
