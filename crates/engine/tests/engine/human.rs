//! The model of people's moves, and the bots that use it.

use outpost_engine::{Service, Uci, bot_move, estimate_strength, likely_moves};
use outpost_protocol::{Bot, Job, Limits, LineCount, Manner, Reply, Report, Request, RequestId, Task};
use outpost_rules::{Color, History, Move, Position, Random};

use crate::{game, middlegame, play_out};

fn think(bot: Bot, game: &History, seed: u32) -> Report {
    bot_move(bot, game, seed, &Limits::default())
}

fn manner(bot: Bot, game: &History, seed: u32) -> Manner {
    think(bot, game, seed).manner.unwrap()
}

fn chance_of(game: &History, rating: u16, san: &str) -> f64 {
    let mv = game.position().parse_move(san).unwrap();
    likely_moves(game, rating).into_iter().find(|likely| likely.mv == mv).unwrap().probability()
}

/// The first `plies` of a game between two bots.
fn played(white: Bot, black: Bot, seed: u32, plies: usize) -> History {
    let mut game = History::default();
    while game.outcome().is_none() && game.moves().len() < plies {
        let bot = game.position().turn().pick(white, black);
        game.play(think(bot, &game, seed).best_move().unwrap()).unwrap();
    }
    game
}

#[test]
fn every_legal_move_has_a_chance_and_they_add_up_to_one() {
    let mut random = Random::new(5);
    let crowded = game("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", "");
    let queens = game("qqqqkqqq/q6q/8/8/8/8/Q6Q/QQQQKQQQ w - -", "");
    for mut game in [History::default(), History::new(Position::chess960(77).unwrap()), crowded, queens] {
        while game.outcome().is_none() && game.moves().len() < 60 {
            let likely = likely_moves(&game, random.below(4000) as u16);
            let total: f64 = likely.iter().map(|likely| likely.probability()).sum();
            assert!((total - 1.0).abs() < 0.001, "{total} in {}", game.position());
            assert!(likely.is_sorted_by(|a, b| a.millionths >= b.millionths));
            let legal = game.position().legal_moves();
            assert_eq!(likely.len(), legal.len());
            assert!(legal.iter().all(|&mv| likely.iter().any(|likely| likely.mv == mv && likely.millionths > 0)));
            game.play(*random.choose(&legal).unwrap()).unwrap();
        }
    }
}

#[test]
fn stronger_people_choose_other_openings_and_see_more() {
    let after_e4 = game("", "e4");
    assert!(chance_of(&after_e4, 800, "e5") > 0.5);
    assert!(chance_of(&after_e4, 2200, "c5") > 2.0 * chance_of(&after_e4, 800, "c5"));
    let fork = game("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - -", "");
    assert!(chance_of(&fork, 2200, "Nc7+") > chance_of(&fork, 700, "Nc7+"));
}

#[test]
fn a_bot_plays_its_moves_as_often_as_the_model_says() {
    let after_d4 = game("", "d4");
    let choices: Vec<Move> =
        (0..200).map(|seed| think(Bot::Human(1500), &after_d4, seed).best_move().unwrap()).collect();
    for likely in likely_moves(&after_d4, 1500) {
        let share = choices.iter().filter(|&&mv| mv == likely.mv).count() as f64 / 200.0;
        assert!((share - likely.probability()).abs() < 0.1, "{likely:?} was played {share}");
    }
}

#[test]
fn a_beginner_recaptures() {
    let exchange = game("", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
    let recaptures = |&seed: &u32| {
        exchange.position().san(think(Bot::Human(800), &exchange, seed).best_move().unwrap()).ends_with("xc6")
    };
    assert!((0..200).filter(recaptures).count() >= 180);
}

#[test]
fn even_the_weakest_finish_won_endings() {
    let endings = ["8/8/8/3k4/8/8/8/R6K w - -", "8/8/8/3k4/8/8/8/Q6K w - -", "8/5pk1/8/8/8/8/5PPP/R5K1 w - -"];
    for bot in [Bot::Human(600), Bot::Echo, Bot::SecondFlashlight { predicts: true }] {
        for fen in endings {
            let outcome = play_out(game(fen, ""), |game| match game.position().turn() {
                Color::White => think(bot, game, 1).best_move(),
                Color::Black => think(Bot::Human(1500), game, 1).best_move(),
            });
            assert_eq!(outcome.winner(), Some(Color::White), "{bot:?} in {fen}");
        }
    }
}

#[test]
fn a_bot_keeps_to_the_moves_that_it_is_allowed() {
    let game = middlegame();
    let limits = Limits { root_moves: vec![game.position().parse_move("Nxe5").unwrap()], ..Limits::default() };
    for bot in [Bot::Human(2000), Bot::Echo, Bot::SecondFlashlight { predicts: true }] {
        assert_eq!(bot_move(bot, &game, 3, &limits).best_move(), Some(limits.root_moves[0]));
    }
}

#[test]
fn a_bot_thinks_longer_over_a_free_choice_than_over_a_recapture() {
    let mut traded = middlegame();
    traded.play(traded.position().parse_move("Bxe6").unwrap()).unwrap();
    let effort = |game: &History| manner(Bot::Human(1500), game, 0).effort_percent;
    assert!(effort(&middlegame()) > 2 * effort(&traded));
}

#[test]
fn strong_bots_resign_lost_games_more_often_than_beginners_and_none_resigns_a_level_one() {
    let opening = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O Re1 a6 Bb3 Ba7 h3 h6 Nbd2 Be6";
    let lost = game("", &format!("{opening} Bxe6 Qd7 Bxd7 Nd4 cxd4 Kh8 Ba4"));
    let resignations = |bot, game: &History| (0..40).filter(|&seed| manner(bot, game, seed).resigns).count();
    assert!(resignations(Bot::Human(1700), &lost) > resignations(Bot::Human(600), &lost));
    assert!((1..20).contains(&resignations(Bot::Human(600), &lost)));
    assert_eq!(resignations(Bot::Echo, &lost), 0);
    assert_eq!(resignations(Bot::Human(1700), &middlegame()), 0);
}

#[test]
fn the_estimate_tells_a_strong_player_from_a_weak_one_and_echo_follows_it() {
    // One game says little, and a beginner's may be over in six moves.
    let mean_estimate = |rating| {
        let estimate = |seed| {
            let found = estimate_strength(&played(Bot::Human(rating), Bot::Human(rating), seed, 61), Color::White);
            assert!(found.low <= found.rating && found.rating <= found.high);
            found.rating
        };
        (0..4).map(estimate).sum::<u16>() / 4
    };
    let [low, high] = [700, 2000].map(mean_estimate);
    assert!(low + 400 < high, "{low} and {high}");
    let level_against = |rating| {
        let levels = (0..4).map(|seed| played(Bot::Human(rating), Bot::Echo, seed, 41));
        levels.filter_map(|game| think(Bot::Echo, &game, 0).manner).map(|manner| manner.rating).max().unwrap()
    };
    assert!(level_against(600) + 300 < level_against(2000));
}

#[test]
fn the_second_flashlight_says_which_replies_it_expects() {
    let mut game = middlegame();
    let report = think(Bot::SecondFlashlight { predicts: true }, &game, 0);
    game.play(report.best_move().unwrap()).unwrap();
    assert_eq!(report.likely.len(), game.position().legal_moves().len());
    assert!(report.likely.iter().all(|reply| game.position().is_legal(reply.mv)));
    assert_eq!(report.lines[0].moves[1], report.likely[0].mv);
}

#[test]
fn the_service_answers_as_the_functions_do_without_waiting_for_a_search() {
    let game = middlegame();
    let ask = |task| {
        let mut service = Service::new(|| 0);
        let job = |task| Job { game: game.clone(), task, limits: Limits::depth(12) };
        service.receive(Request::Start(RequestId(1), job(Task::Analyse(LineCount::All))));
        service.run_slice();
        service.receive(Request::Start(RequestId(2), job(task)));
        service.receive(Request::Start(RequestId(3), job(task)));
        service.receive(Request::Cancel(RequestId(2)));
        loop {
            if let Some(Reply::Done(id, report)) = service.run_slice().pop() {
                assert_eq!(id, RequestId(3));
                return report;
            }
        }
    };
    assert_eq!(ask(Task::Likely { rating: 1200 }).likely, likely_moves(&game, 1200));
    assert_eq!(ask(Task::Estimate).strengths.unwrap().black, estimate_strength(&game, Color::Black));
}

#[test]
fn likely_over_uci_lists_every_move_or_says_what_is_wrong() {
    let mut uci = Uci::new(|| 0);
    let answer = uci.receive("likely 1500");
    assert!(answer[0].starts_with("likely e2e4 0.") && answer[0].split(' ').count() == 41, "{answer:?}");
    assert_eq!(uci.receive("likely 9999999"), uci.receive("likely 2400"));
    assert_eq!(uci.receive("likely"), ["info string likely needs a number"]);
    assert_eq!(uci.receive("likely strong"), ["info string likely needs a number, not \"strong\""]);
    uci.receive("position fen R6k/8/6K1/8/8/8/8/8 b - -");
    assert_eq!(uci.receive("likely 1500"), ["likely"]);
}
