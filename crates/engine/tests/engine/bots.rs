use outpost_engine::{Engine, Network, bot_move};
use outpost_protocol::{Bot, Limits, Profile, Report, Rung, Score, Term, TermWeights, TimeLeft};
use outpost_rules::{Color, History, Random};

use crate::{game, middlegame, play_out};

const CARELESS: Rung =
    Rung { depth: 2, error_percent: 100, slip_window: 2000, steady: false, weights: TermWeights::TUNED };

fn think(bot: Bot, game: &History, seed: u32) -> Report {
    bot_move(bot, game, seed, &Limits::default())
}

fn san(bot: Bot, game: &History, seed: u32) -> String {
    game.position().san(think(bot, game, seed).best_move().unwrap())
}

fn steady_rungs() -> impl Iterator<Item = (&'static str, Rung)> {
    Profile::all().iter().filter_map(|profile| match profile.bot {
        Bot::Rung(rung) if rung.steady => Some((profile.id, rung)),
        _ => None,
    })
}

/// How far the choice falls below the best line of the report.
fn slip(report: &Report) -> i32 {
    match (report.lines.iter().map(|line| line.score).max(), report.score()) {
        (Some(Score::Centipawns(best)), Some(Score::Centipawns(chosen))) => best - chosen,
        scores => panic!("{scores:?}"),
    }
}

#[test]
fn a_rung_errs_at_its_rate_and_within_its_window() {
    let bot = Bot::Rung(Rung { depth: 1, error_percent: 30, slip_window: 80, ..CARELESS });
    let reports: Vec<_> = (0..300).map(|seed| think(bot, &middlegame(), seed)).collect();
    let top = think(Bot::Rung(Rung { depth: 1, error_percent: 0, ..CARELESS }), &middlegame(), 0).best_move();
    let errors = reports.iter().filter(|report| report.best_move() != top).count();
    assert!((65..=115).contains(&errors), "{errors} errors in 300");
    assert!((1..=80).contains(&reports.iter().map(slip).max().unwrap()));
}

#[test]
fn rungs_from_1500_up_are_steady() {
    for profile in Profile::all().iter().filter(|profile| profile.rating.is_some_and(|rating| rating.elo >= 1500)) {
        assert!(!matches!(profile.bot, Bot::Rung(Rung { steady: false, .. })), "{}", profile.id);
    }
}

#[test]
fn steady_rungs_recapture_even_when_they_would_err() {
    for (moves, recapture) in [("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4", "Qxd4"), ("e4 d5 exd5 Qxd5 Qf3 Qxf3", "xf3")] {
        let game = game("", moves);
        let always_recaptures = |rung| (0..8).all(|seed| san(Bot::Rung(rung), &game, seed).ends_with(recapture));
        assert!(!always_recaptures(CARELESS) && always_recaptures(Rung { steady: true, ..CARELESS }));
        steady_rungs().for_each(|(id, rung)| assert!(always_recaptures(rung), "{id}"));
    }
}

#[test]
fn steady_rungs_keep_their_pieces_when_lost() {
    let lost = game("6k1/5ppp/2n5/3P4/8/8/PP3PPP/R3K2R b - -", "");
    for (id, rung) in steady_rungs() {
        for seed in 0..8 {
            let choice = san(Bot::Rung(Rung { error_percent: 100, ..rung }), &lost, seed);
            assert!(
                ["Nb4", "Nd4", "Ne5", "Ne7", "Nd8", "Nb8", "Na5", "Na7"].contains(&choice.as_str()),
                "{id}: {choice}"
            );
        }
    }
}

#[test]
fn steady_rungs_put_off_mate_for_as_long_as_they_can() {
    let lost = game("8/p5k1/P2R4/2R5/8/8/8/K7 b - -", "");
    let bot = Bot::Rung(Rung { depth: 14, steady: true, ..CARELESS });
    for seed in 0..8 {
        let report = think(bot, &lost, seed);
        assert!(matches!(report.score(), Some(Score::Mate(..0))), "{report:?}");
        assert_eq!(report.score(), report.lines.iter().map(|line| line.score).max());
    }
}

#[test]
fn steady_rungs_mate_with_a_rook_against_the_best_defence() {
    // Against a bare king a rung makes no error, so rungs differ only in depth.
    let (shallowest, deepest) = (steady_rungs().next().unwrap(), steady_rungs().last().unwrap());
    let mut defender = Engine::new(Network::small(), || 0);
    for (id, rung) in [shallowest, deepest] {
        for fen in ["8/8/8/3k4/8/8/8/R6K w", "7K/8/8/8/4k3/8/8/7R w", "r7/8/8/8/2K5/8/8/7k b", "8/8/1r6/8/5K2/8/8/k7 b"]
        {
            let start = game(&format!("{fen} - -"), "");
            let strong = start.position().turn();
            let outcome = play_out(start, |game| match game.position().turn() == strong {
                true => think(Bot::Rung(rung), game, 1).best_move(),
                false => defender.best_move(game, &Limits::nodes(20_000)).best_move(),
            });
            assert_eq!(outcome.winner(), Some(strong), "{id}, {fen}: {outcome:?}");
        }
    }
}

#[test]
fn time_can_only_lower_a_rungs_budget() {
    let bot = Bot::Rung(Rung { depth: 9, error_percent: 0, ..CARELESS });
    let with = |remaining_ms| {
        bot_move(bot, &middlegame(), 0, &Limits::clock(TimeLeft { remaining_ms, ..TimeLeft::default() }))
    };
    assert_eq!(with(3_600_000), think(bot, &middlegame(), 0));
    assert!(with(10).depth < 9 && with(0).best_move().is_some());
}

#[test]
fn a_custom_bot_that_ignores_material_scores_it_as_nothing() {
    let mut weights = TermWeights::TUNED;
    Term::ALL.into_iter().for_each(|term| weights[term] = 0);
    let queen_up = game("4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - -", "");
    let score = |weights| think(Bot::Rung(Rung { error_percent: 0, weights, ..CARELESS }), &queen_up, 0).score();
    assert!(score(weights) < Some(Score::Centipawns(50)) && score(TermWeights::TUNED) > Some(Score::Centipawns(500)));
}

#[test]
fn every_bot_copes_with_one_legal_move_or_none() {
    for profile in Profile::all() {
        let reply = |fen| bot_move(profile.bot, &game(fen, ""), 0, &Limits::depth(3)).lines.len();
        assert_eq!((reply("7k/8/5K2/8/8/8/8/6R1 b - -"), reply("R6k/8/6K1/8/8/8/8/8 b - -")), (1, 0), "{}", profile.id);
    }
}

#[test]
fn flashlight_takes_a_forced_win_and_shows_its_scenarios() {
    let sacrifice = game("r5k1/5ppp/8/8/8/8/4QPPP/4R1K1 w - -", "");
    assert_eq!(san(Bot::Flashlight, &sacrifice, 0), "Qe8+");
    assert_eq!(think(Bot::Flashlight, &sacrifice, 0).score(), Some(Score::Mate(2)));

    let scenarios = think(Bot::Flashlight, &middlegame(), 0).lines;
    assert!(scenarios.len() > 1 && scenarios.iter().all(|line| line.moves.len() == 3));
    for line in scenarios {
        let mut played = middlegame();
        line.moves.into_iter().for_each(|mv| played.play(mv).unwrap());
    }
}

#[test]
fn flashlight_scores_nine_tenths_against_random_moves() {
    let mut random = Random::new(11);
    let half_points = (0..100).map(|seed| {
        let side = Color::ALL[seed as usize % 2];
        let outcome = play_out(History::default(), |game| match game.position().turn() == side {
            true => think(Bot::Flashlight, game, seed).best_move(),
            false => random.choose(&game.position().legal_moves()).copied(),
        });
        outcome.winner().map_or(1, |winner| if winner == side { 2 } else { 0 })
    });
    let half_points: u32 = half_points.sum();
    println!("Flashlight scored {half_points} half points of 200");
    assert!(half_points >= 180);
}
