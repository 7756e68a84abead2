//! What analysis by the live search can be trusted with.

use outpost_engine::{Engine, Network};
use outpost_protocol::{Limits, LineCount, Report, Score};
use outpost_rules::{Board, Color, Position, Random, Role, Setup, Square};

use crate::search::mates_within;
use crate::{exact, game};

/// Mates that start with a quiet move and no threat, with their lengths. Passing would save the defender.
const ZUGZWANGS: [(&str, i32); 2] = [("kbK5/pp6/1P6/8/8/8/8/R7 w - -", 2), ("r7/8/8/8/8/1p6/PP6/KBk5 b - -", 2)];

/// The ordinary search alone sees no mate here in 400,000 nodes.
const LONG_MATE: &str = "7r/qQp2k2/3p2np/2R2Nb1/2N2Pp1/pPr3PB/1B1P3P/4K1R1 w - -";

fn search(fen: &str, limits: &Limits) -> Report {
    Engine::new(Network::small(), || 0).best_move(&game(fen, ""), limits)
}

fn mate_in(moves: i32) -> Limits {
    let mut limits = Limits::nodes(5_000_000);
    limits.mate = Some(moves as u32);
    limits
}

#[test]
fn a_short_mate_by_zugzwang_is_found_by_an_ordinary_search() {
    for (fen, length) in ZUGZWANGS {
        assert_eq!(search(fen, &Limits::nodes(50_000)).score(), Some(Score::Mate(length)), "{fen}");
    }
}

#[test]
fn asking_for_a_mate_finds_every_one_that_plain_enumeration_does() {
    let mut random = Random::new(11);
    let mut mates = 0;
    while mates < 40 {
        let mut position = Position::default();
        for _ in 0..40 + random.below(80) {
            let Some(&mv) = random.choose(&position.legal_moves()) else { break };
            position.play(mv);
        }
        if mates_within(&position, 2) && !mates_within(&position, 1) {
            assert_eq!(search(&position.to_string(), &mate_in(2)).score(), Some(Score::Mate(2)), "{position}");
            mates += 1;
        }
    }
    for (fen, length) in ZUGZWANGS {
        assert_eq!(search(fen, &mate_in(length)).score(), Some(Score::Mate(length)), "{fen}");
    }
}

/// White, to move, has a rook against a knight or two bishops against nothing.
fn small_ending(random: &mut Random) -> Position {
    let white = |role: Role| role.of(Color::White);
    let rook = [white(Role::Rook), Role::Knight.of(Color::Black)];
    let others = if random.chance(50) { rook } else { [white(Role::Bishop); 2] };
    loop {
        let mut setup = Setup::new(Board::EMPTY);
        for piece in others.into_iter().chain(Color::ALL.map(|color| Role::King.of(color))) {
            setup.board.set(Square::all().nth(random.below(64) as usize).unwrap(), Some(piece));
        }
        if let Some(position) = Position::try_from(setup).ok().filter(|position| position.outcome().is_none()) {
            return position;
        }
    }
}

#[test]
fn no_mate_is_claimed_sooner_than_the_solved_ending_allows() {
    let mut random = Random::new(4);
    let mut mates = 0;
    for _ in 0..60 {
        let fen = small_ending(&mut random).to_string();
        if let Some(claimed @ Score::Mate(_)) = search(&fen, &Limits::nodes(60_000)).score() {
            assert!(claimed <= exact::best(&game(&fen, "")).1, "{fen}");
            mates += 1;
        }
    }
    assert!(mates >= 5, "{mates}");
}

#[test]
fn a_mate_beyond_the_ordinary_search_leads_the_lines_and_comes_as_promised() {
    let mut game = game(LONG_MATE, "");
    let mut engine = Engine::new(Network::small(), || 0);
    let limits = Limits::nodes(100_000);
    let lines = engine.analyse(&game, LineCount::Best(3), &limits).lines;
    let Score::Mate(promised @ 8..) = lines[0].score else { panic!("{lines:?}") };
    assert!(lines.len() == 3 && lines[1..].iter().all(|line| line.moves[0] != lines[0].moves[0]), "{lines:?}");

    while game.outcome().is_none() {
        game.play(engine.best_move(&game, &limits).best_move().unwrap()).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner(), Some(Color::White));
    assert!(game.moves().len() < 2 * promised as usize, "{} plies for a mate in {promised}", game.moves().len());
}

#[test]
fn bishops_of_one_colour_and_the_wrong_bishop_with_any_rook_pawns_score_nothing() {
    for fen in [
        "8/8/4k3/8/8/B1B1B3/8/4K3 w - -",
        "7b/8/4k3/8/8/B1B5/8/4K3 b - -",
        "1k6/8/P7/P7/P7/4B3/8/4K3 w - -",
        "4k3/8/8/4b2p/7p/7p/8/7K b - -",
    ] {
        assert_eq!(search(fen, &Limits::depth(12)).score(), Some(Score::Centipawns(0)), "{fen}");
    }
}

#[test]
fn the_right_bishop_and_bishops_of_both_colours_still_win() {
    for fen in ["1k6/8/P7/P7/8/3B4/8/4K3 w - -", "8/8/4k3/8/8/B1BB4/8/4K3 w - -"] {
        assert!(search(fen, &Limits::depth(12)).score() > Some(Score::Centipawns(300)), "{fen}");
    }
}
