//! Storage and the rating.

use std::cell::RefCell;
use std::collections::BTreeMap;

use outpost_app::{Aid, Choice, Ending, Event, GameId, Opponent, RatingHistory, Shelf, Stake, Store, StoreError};
use outpost_protocol::{Profile, Rating};
use outpost_rules::Color::{Black, White};
use proptest::prelude::*;

use crate::rig::{Rig, START};

const ID: GameId = GameId(0xab);
const KEY: &str = "outpost:game:ab";
/// Games already stored in this form must always load.
const VERSION_1: &str = r#"{"version":1,"data":{"terms":{"start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","players":{"white":"human","black":{"bot":"boss"}},"time":"1+0","seed":1},"started_at":0,"reopenings":0,"plies":[{"san":"e4","spent_ms":0}],"undone":[{"san":"e5","spent_ms":700}],"decisions":[{"move_number":1,"by":"white","choice":"resign"}],"turn_started":3700,"draw_offer":null,"stop":{"resigned":"white"},"stopped_after_ms":0,"aid":"undo"}}"#;

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Shelf for &Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

fn holding(key: &str, text: &str) -> Memory {
    Memory(RefCell::new([(key.into(), text.into())].into()))
}

#[test]
fn the_first_format_loads_and_is_written_back_unchanged() {
    let memory = holding(KEY, VERSION_1);
    let mut store = Store::new(&memory);
    let mut game = store.game(ID).unwrap().unwrap();
    assert_eq!(game.ending(), Some(Ending::Resignation { loser: White }));
    store.save_game(ID, &game).unwrap();
    assert_eq!((&memory).get(KEY).unwrap(), VERSION_1);
    game.update(0, Event::Undo);
    game.update(0, Event::Redo);
    assert_eq!(game.remaining_ms(Black, 0), Some(59_300));
}

#[test]
fn a_persons_clock_runs_on_through_a_reload() {
    let (memory, mut rig) = (Memory::default(), Rig::new(START, None, Some("1+0")));
    rig.play("e4");
    Store::new(&memory).save_game(ID, &rig.game).unwrap();
    let mut game = Store::new(&memory).game(ID).unwrap().unwrap();
    game.update(60_000, Event::Start);
    assert_eq!(game.ending(), Some(Ending::Flag { loser: Black }));
}

#[test]
fn what_fails_to_load_is_never_overwritten() {
    let game = Rig::against_bot(None).game;
    for text in ["{", &VERSION_1.replace("\"version\":1", "\"version\":2"), &VERSION_1.replace("e5", "e4")] {
        let memory = holding(KEY, text);
        assert!(Store::new(&memory).save_game(ID, &game).unwrap_err().to_string().contains(KEY));
        assert_eq!((&memory).get(KEY).unwrap(), text);
    }
    let memory = holding("outpost:rating", r#"{"version":2}"#);
    assert!(matches!(Store::new(&memory).rate(ID, &game, 0), Err(StoreError::OtherVersion { version: 2, .. })));
    let memory = holding("outpost:preferences", "[]");
    assert!(Store::new(&memory).change_preferences(|preferences| preferences.sound = false).is_err());
}

fn rated_1000() -> Option<Opponent> {
    let mut profile = *Profile::BOSS;
    profile.rating = Some(Rating { elo: 1000, margin: 0 });
    Some(Opponent::Named(Box::leak(Box::new(profile))))
}

fn lost(fen: &str, bot: Option<Opponent>, on_the_way: Event) -> Rig {
    let mut rig = Rig::new(fen, bot, None);
    rig.play("e4");
    rig.bot_plays("e5");
    rig.play("a3");
    rig.send(on_the_way);
    rig.send(Event::Decide(White, Choice::Resign));
    rig
}

#[test]
fn a_rated_game_counts_once() {
    let (memory, mut rig) = (Memory::default(), lost(START, rated_1000(), Event::Tick));
    rig.send(Event::Aided(Aid::EvaluationBar));
    for _ in 0..2 {
        Store::new(&memory).rate(ID, &rig.game, 0).unwrap();
    }
    // Glickman's formulas by hand: the deviation falls from 350 to 247, and a loss at even odds costs 175.
    let history = Store::new(&memory).rating().unwrap();
    assert_eq!((history.curve(), history.change(ID), history.label()), (vec![1000, 825], Some(-175), "825?".into()));
    assert_eq!(history.games()[0].deviation.round(), 247.0);
}

#[test]
fn the_easy_opponent_is_never_stronger_than_the_fair_one() {
    let mut history = RatingHistory::default();
    assert_eq!(history.easy_opponent().id, "warm-up");
    for id in 0..30 {
        history.count(GameId(id), &lost(START, rated_1000(), Event::Tick).game, id);
        let [easy, fair] = [history.easy_opponent(), history.fair_opponent()].map(|bot| bot.rating.unwrap().elo);
        assert!(easy <= fair, "{easy} against {fair}");
    }
    assert_eq!(history.easy_opponent().id, "human-600");
}

#[test]
fn a_rating_of_the_first_scale_keeps_its_history_and_goes_on_from_its_equal() {
    let stored = r#"{"games":[{"game":1,"ended_at":0,"opponent":"Birch","opponent_rating":1408,"points":1.0,
        "rating":1408.0,"deviation":60.0,"volatility":0.06}]}"#;
    let mut history: RatingHistory = serde_json::from_str(stored).unwrap();
    assert_eq!((history.rating(), history.rescaled()), (1408, Some(1581)));
    assert_eq!(history.fair_opponent().id, "human-1600");

    assert!(history.count(ID, &lost(START, rated_1000(), Event::Tick).game, 1));
    let change = history.change(ID).unwrap();
    assert!((-25..0).contains(&change), "{change}");
    assert_eq!((history.curve(), history.rescaled()), (vec![1000, 1408, 1581 + change], None));
}

#[test]
fn help_an_odd_start_or_an_unrated_bot_make_a_game_casual() {
    let games = [
        lost(START, rated_1000(), Event::Undo),
        lost(START, rated_1000(), Event::Aided(Aid::Hint)),
        lost(START, rated_1000(), Event::Aided(Aid::EvaluationBar)),
        lost(&START.replace("rnbq", "rnb1"), rated_1000(), Event::Tick),
        lost(START, Some(Opponent::Custom(Opponent::BLANK)), Event::Tick),
    ];
    for rig in games {
        assert!(matches!(rig.game.stake(), Stake::Casual(_)));
        assert!(!RatingHistory::default().count(ID, &rig.game, 0));
    }
}

proptest! {
    #![proptest_config(crate::rig::seeded())]

    #[test]
    fn a_damaged_game_is_refused_or_playable(at in 0..VERSION_1.len(), patch in "[0-9]{1,19}|[ -~]{0,2}") {
        let memory = holding(KEY, &format!("{}{patch}{}", &VERSION_1[..at], &VERSION_1[at + 1..]));
        if let Ok(Some(mut game)) = Store::new(&memory).game(ID) {
            for event in [Event::Start, Event::Undo, Event::Redo] {
                game.update(5_000, event);
            }
            prop_assert_eq!(game.plies().len(), game.history().moves().len());
        }
    }
}
