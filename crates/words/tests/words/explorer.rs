use outpost_app::explorer::{Details, FirstMoves};
use outpost_rules::Position;
use outpost_words::Say;
use outpost_words::explorer::time_control;

#[test]
fn a_time_control_is_in_minutes_and_seconds() {
    let cases = [(60, 0, "1+0"), (30, 0, "½+0"), (90, 1, "1½+1"), (45, 2, "45s+2"), (259_200, 0, "Daily")];
    for (base, increment, text) in cases {
        let mut details = Details::default();
        details.clock = Some((base, increment));
        assert_eq!(time_control(&details).unwrap(), text);
    }
}

#[test]
fn first_moves_are_a_sentence_for_either_colour() {
    let mut moves = FirstMoves { against: None, games: 9, choices: vec![("c5".into(), 67), ("e6".into(), 33)] };
    assert_eq!(moves.say(), "Opens with c5 (67%), e6 (33%).");
    moves.against = Position::default().parse_move("e4").ok();
    assert_eq!(moves.say(), "Meets 1. e4 with c5 (67%), e6 (33%), in 9 games.");
}

#[test]
fn leaving_theory_says_what_masters_play() {
    let before = Position::default();
    let [a3, e4, d4] = ["a3", "e4", "d4"].map(|san| before.parse_move(san).unwrap());
    let commoner = vec![(e4, 60), (d4, 30)];
    let mut exit =
        outpost_tutor::theory::TheoryExit { ply: 0, before, played: a3, games: 1200, same_games: 0, commoner };
    assert_eq!(exit.say(), "1. a3 left theory. Masters play e4 (60%) and d4 (30%).");
    exit.same_games = 2;
    assert_eq!(exit.say(), "1. a3 left theory, as in 2 of 1,200 master games. Masters prefer e4 (60%) and d4 (30%).");
    exit.commoner.clear();
    assert_eq!(exit.say(), "Theory ends with 1. a3, as in 2 of 1,200 master games.");
}
