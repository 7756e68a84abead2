//! Games are made up here with their assessments, so that a weakness can be planted without any search.

use outpost_protocol::{Line, Score, Strength};
use outpost_rules::{Color, History, Move, Position, Random, Role, pgn};
use outpost_tutor::insights::{Baseline, Change, Findings, Level, Observation, Topic};
use outpost_tutor::{Assessment, Clocks, Review};

const PLIES: usize = 60;

/// How White plays one game.
#[derive(Clone, Copy, Default)]
struct Habits {
    hung_pieces: usize,
    /// A move that loses as much, for no reason that a line shows.
    obscure_errors: bool,
    loses_on_time: bool,
}

/// A move after which the piece is simply taken, and the capture.
fn hanging_move(position: &Position) -> Option<[Move; 2]> {
    let quiet = position.legal_moves().into_iter().filter(|&mv| position.victim(mv).is_none());
    quiet.filter(|&mv| position.mover(mv).role != Role::Pawn).find_map(|mv| {
        let after = position.after(mv);
        let takes = |reply: &Move| reply.to() == mv.to() && after.exchange_gains(*reply, 300);
        Some([mv, after.legal_moves().into_iter().find(takes)?])
    })
}

fn observe(seed: u64, habits: Habits) -> Observation {
    let mut random = Random::new(seed);
    let mut history = History::default();
    let mut assessments = Vec::new();
    let mut to_hang = habits.hung_pieces;
    let mut text = String::new();
    let level = |moves| Line { score: Score::Centipawns(0), moves };
    while history.moves().len() < PLIES {
        let position = *history.position();
        let mut quiet = position.legal_moves().to_vec();
        // A check might leave no quiet answer, and cut the game short.
        quiet.retain(|&mv| position.victim(mv).is_none() && !position.after(mv).in_check());
        let Some(&usual) = random.choose(&quiet) else { break };
        let is_due = position.turn() == Color::White && to_hang > 0 && history.moves().len() > 10 && random.chance(25);
        let played = match hanging_move(&position).filter(|&[mv, _]| is_due && mv != usual) {
            Some([mv, capture]) => {
                to_hang -= 1;
                let reply = Line { score: Score::Centipawns(350), moves: vec![capture] };
                assessments.push(Assessment { best: level(vec![usual]), reply });
                mv
            }
            None => {
                let is_obscure = habits.obscure_errors && position.turn() == Color::White && random.chance(20);
                let best = quiet.iter().copied().find(|&mv| is_obscure && mv != usual).unwrap_or(usual);
                let reply = Line { score: Score::Centipawns(if best == usual { 0 } else { 350 }), moves: Vec::new() };
                assessments.push(Assessment { best: level(vec![best]), reply });
                usual
            }
        };
        let turn = history.moves().len() / 2;
        let left = if habits.loses_on_time { 295 - 10 * turn } else { 295 - 5 * turn };
        text += &format!("{} {{[%clk 0:{:02}:{:02}]}} ", position.san(played), left / 60, left % 60);
        history.play(played).unwrap();
    }
    let result = if habits.loses_on_time || seed.is_multiple_of(2) { "0-1" } else { "1-0" };
    let tags = format!("[Result \"{result}\"]\n[WhiteElo \"1500\"]\n[BlackElo \"1500\"]\n[TimeControl \"300\"]");
    let game = pgn::read(&format!("{tags}\n\n{text}{result}")).remove(0);
    let assessments =
        serde_json::from_value(serde_json::json!({ "generation": "network", "moves": assessments })).unwrap();
    Observation::new(&game, Color::White, Some(&Review::new(&history, &assessments)))
}

fn insights(games: u64, habits: impl Fn(u64) -> Habits) -> Findings {
    Findings::new(&(0..games).map(|seed| observe(seed, habits(seed))).collect::<Vec<_>>(), None)
}

fn hanging(hung_pieces: usize) -> Habits {
    Habits { hung_pieces, ..Habits::default() }
}

fn topics(insights: &Findings) -> Vec<Topic> {
    insights.clear.iter().map(|insight| insight.weakness.topic).collect()
}

#[test]
fn planted_hanging_pieces_rank_first_and_are_not_counted_twice() {
    let insights = insights(30, |_| hanging(3));
    assert_eq!(topics(&insights), [Topic::HangingPieces]);
    let finding = &insights.clear[0];
    assert!(finding.count > 2.0 * finding.expected && finding.points > 5.0, "{finding:?}");
    let mut games: Vec<_> = finding.examples().map(|example| example.game).collect();
    games.dedup();
    assert_eq!(games.len(), 3);
    assert!(finding.examples().all(|example| hanging_move(&example.before).unwrap()[0] == example.played));
}

#[test]
fn planted_time_trouble_ranks_first() {
    let insights = insights(40, |seed| Habits {
        hung_pieces: usize::from(seed % 3 == 0),
        loses_on_time: seed % 2 == 0,
        obscure_errors: false,
    });
    assert_eq!(topics(&insights), [Topic::TimeTrouble]);
    assert_eq!((insights.clear[0].count, insights.clear[0].games), (20.0, 40));
}

#[test]
fn an_ordinary_number_of_errors_is_no_finding() {
    let insights = insights(40, |seed| hanging(usize::from(seed % 3 == 0)));
    assert_eq!(topics(&insights), []);
    assert_eq!(insights.ranked().next().unwrap().weakness.topic, Topic::HangingPieces);
    assert_eq!((insights.games, insights.reviewed, insights.rating), (40, 40, 1500));
}

#[test]
fn too_few_games_show_nothing() {
    let insights = insights(9, |_| hanging(3));
    assert!(insights.ranked().next().is_none() && insights.games < Findings::FEWEST_GAMES);
}

#[test]
fn a_finding_shows_when_it_has_become_rarer() {
    let direction =
        |latest| insights(30, |seed| hanging(if seed < 20 { 3 } else { latest })).clear[0].trend.unwrap().change;
    assert_eq!([direction(1), direction(3)], [Change::Rarer, Change::Unclear]);
}

#[test]
fn a_position_misplayed_twice_is_a_finding() {
    let mut games: Vec<_> = (0..12).map(|seed| observe(seed, Habits::default())).collect();
    let mut flawed = (12..).map(|seed| observe(seed, hanging(1)));
    games.extend(vec![flawed.find(|game| game.count(Topic::HangingPieces) == 1).unwrap(); 2]);
    assert_eq!(topics(&Findings::new(&games, None)), [Topic::RepeatedPosition]);
}

#[test]
fn an_error_without_a_proved_reason_counts_nowhere() {
    let games: Vec<_> =
        (0..30).map(|seed| observe(seed, Habits { obscure_errors: true, ..Habits::default() })).collect();
    let of_moves = Topic::COMPARED.into_iter().filter(|topic| !topic.is_of_games());
    assert_eq!(of_moves.flat_map(|topic| games.iter().map(move |game| game.count(topic))).sum::<usize>(), 0);
}

#[test]
fn a_position_is_an_example_only_once_and_a_game_is_lost_only_once() {
    let same_game = vec![observe(13, hanging(6)); 12];
    for finding in Findings::new(&same_game, None).ranked() {
        let mut positions: Vec<_> = finding.examples().map(|example| example.before.hash()).collect();
        positions.dedup();
        assert_eq!(positions.len(), finding.examples().count(), "{finding:?}");
        assert!(finding.points <= 12.0, "{finding:?}");
    }
}

#[test]
fn a_rating_from_elsewhere_gives_way_to_the_moves_and_lichesss_does_not() {
    let estimates = [Strength { rating: 1550, low: 1200, high: 1900, moves: 30 }; Level::MOST_GAMES];
    let level = Level::of(&estimates).unwrap();
    let compared_at = |tags: &str, rating: u16| {
        let game = pgn::read(&format!("{tags}\n[WhiteElo \"{rating}\"]\n\n1. e4 1-0")).remove(0);
        let mut games = vec![Observation::new(&game, Color::White, None); 12];
        level.correct(&mut games);
        Findings::new(&games, None).rating
    };
    assert!(level.rating.abs_diff(1550) < 100, "{level:?}");
    assert_eq!(compared_at("[Site \"Chess.com\"]", 1100), level.rating);
    assert_eq!(compared_at("[Site \"Chess.com\"]", level.rating + 40), level.rating + 40);
    assert_eq!(compared_at("[Site \"Leeds ENG\"]", 0), level.rating);
    assert_eq!(compared_at("[Site \"https://lichess.org/abcdefgh\"]", 1100), 1100);
    assert_eq!(Level::of(&estimates[..4]), None);
    let level_of = |rating| Level::of(&[Strength { rating, ..estimates[0] }; 5]).unwrap().rating;
    assert_eq!([0, 1120, 1425, 1790, 4000].map(level_of), [600, 900, 1300, 2090, 2400]);
}

#[test]
fn every_topic_has_a_baseline_and_stronger_players_hang_less() {
    assert!(Topic::COMPARED.iter().all(|&topic| Baseline::of(topic).is_some()));
    let rate = |rating| Baseline::of(Topic::HangingPieces).unwrap().rate(Baseline::inputs(rating, 300.0));
    assert!(rate(900) > 1.5 * rate(2100));
}

#[test]
fn clocks_are_read_with_their_increment() {
    let clocks = |text: &str| Clocks::of(&pgn::read(text)[0]);
    let moves =
        "1. e4 {[%clk 0:03:00]} e5 {[%clk 0:02:58.5]} 2. Nf3 {[%clk 0:02:50]} Nc6 {[%clk 1:00:00]} 3. Bc4 {[%clk x]} *";
    let timed = clocks(&format!("[TimeControl \"180+2\"]\n\n{moves}")).unwrap();
    assert_eq!([0, 1, 2, 3, 4, 5].map(|ply| timed.spent(ply)), [Some(0.0), Some(1.5), Some(12.0), None, None, None]);
    assert_eq!([clocks(&format!("[TimeControl \"1/86400\"]\n\n{moves}")), clocks("1. e4 e5 *")], [None, None]);
}

proptest::proptest! {
    #[test]
    fn any_clock_text_gives_a_sane_time_or_none(control in "[0-9+/:.eE-]{0,9}", reading in "[0-9:. eEinfNa-]{0,12}") {
        let text = format!("[TimeControl \"{control}\"]\n\n1. e4 {{[%clk {reading}]}} *");
        let spent = Clocks::of(&pgn::read(&text)[0]).and_then(|clocks| clocks.spent(0));
        proptest::prop_assert!(spent.is_none_or(|seconds| seconds.is_finite() && seconds >= 0.0));
    }
}

#[test]
fn a_position_misplayed_twice_is_no_finding_for_one_who_errs_all_the_time() {
    let mut games: Vec<_> = (0..12).map(|seed| observe(seed, hanging(4))).collect();
    games.push(games[0].clone());
    assert!(!topics(&Findings::new(&games, None)).contains(&Topic::RepeatedPosition));
    games.extend(vec![games[0].clone(); 4]);
    assert!(topics(&Findings::new(&games, None)).contains(&Topic::RepeatedPosition));
}
