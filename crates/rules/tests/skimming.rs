//! Skimming a text gives what reading it does.

use std::ops::ControlFlow;

use outpost_rules::pgn::{self, Game, Passage, Skimmed, Splitter};
use outpost_rules::{Position, Random};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const GAMES: &str = "[Event \"One\"]\r\n[White \"Zoë\"]\r\n[Result \"1-0\"]\r\n\r\n1.e4 d5 2.exd5 c6 3.dxc6 Nf6 4.cxb7 Nbd7\r\n\
    5.bxa8=N e6 6.Nf3 Bb4 7.Be2 O-O  1-0\r\n\r\n\
    [Event \"Two\"]\n[Result \"0-1\"]\n\n1. f3?! { [%clk 0:01:00] } 1... e5 $1 2. g4?? Qh4#\n\n\
    [Event \"Three\"]\n[Result \"1/2-1/2\"]\n\n1. d4 (1. c4) d5 2. Z0 e6 1/2-1/2\n\n\
    [White \"Four\"]\n[Result \"0-1\"]\n\n1. d4 e6 2. Nc3 Bb4 3. e4 bxc3+ 4. Ke3 Nf6 0-1\n";

fn facts(game: &Skimmed<'_>) -> String {
    let mut line = Vec::new();
    game.replay(|position, mv| {
        line.push((position.hash(), mv));
        ControlFlow::<()>::Continue(())
    });
    let tags = ["Event", "White", "Result"].map(|name| game.tag(name).unwrap_or("?"));
    format!("{tags:?} {line:?} {:?}\n{}", game.fault(), game.whole())
}

fn all_facts(passages: Vec<Passage>) -> Vec<String> {
    let mut all = Vec::new();
    passages.into_iter().for_each(|passage| passage.skim(|game| all.push(facts(game))));
    all
}

fn passages(text: &str, passage_bytes: usize, piece: usize) -> Vec<Passage> {
    let mut splitter = Splitter::with_passages_of(passage_bytes);
    let letters: Vec<_> = text.chars().collect();
    let mut passages: Vec<_> = letters.chunks(piece).flat_map(|it| splitter.read(&String::from_iter(it))).collect();
    passages.extend(splitter.finish());
    passages
}

fn read(text: &str) -> Vec<String> {
    pgn::read(text).into_iter().map(|game: Game| facts(&game.into())).collect()
}

#[test]
fn a_fault_is_found_only_by_replaying_and_has_its_line_in_the_whole_text() {
    let mut faults = Vec::new();
    for passage in passages(GAMES, 1 << 20, 100) {
        passage.skim(|game| {
            assert!(game.fault().is_none());
            game.to_pgn();
            faults.extend(game.fault().map(ToString::to_string));
        });
    }
    assert_eq!(faults, ["line 21: Ke3 is not legal here"]);
}

#[test]
fn a_sound_game_keeps_its_text_and_gains_a_missing_result() {
    let mut texts = Vec::new();
    passages(GAMES, 1 << 20, 100).into_iter().for_each(|passage| passage.skim(|game| texts.push(game.to_pgn())));
    assert!(
        texts[0].starts_with("[Event \"One\"]\n[White")
            && texts[0].ends_with("Nbd7\n5.bxa8=N e6 6.Nf3 Bb4 7.Be2 O-O  1-0\n")
    );
    assert!(texts[1].ends_with("2. g4?? Qh4# 0-1\n"), "{}", texts[1]);
    assert!(texts[3].ends_with("3. e4 Bxc3+ 0-1\n"), "{}", texts[3]);
}

#[test]
fn a_text_that_is_broken_off_loses_only_the_game_that_was_cut() {
    let mut splitter = Splitter::default();
    assert!(splitter.read(&GAMES[..GAMES.len() - 8]).is_empty());
    assert_eq!(all_facts(splitter.abandon()), read(GAMES)[..3]);
}

#[test]
fn random_games_are_skimmed_as_they_are_read() {
    let (mut random, mut text) = (Random::new(1), String::new());
    for _ in 0..300 {
        text += "[Event \"?\"]\n[Result \"1-0\"]\n\n";
        let mut position = Position::default();
        for _ in 0..200 {
            let Some(&mv) = random.choose(&position.legal_moves()) else { break };
            text += &(position.san(mv) + " ");
            position.play(mv);
        }
        text += "1-0\n\n";
    }
    assert_eq!(all_facts(passages(&text, 10_000, 3000)), read(&text));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_text_is_skimmed_as_it_is_read(
        edits in prop::collection::vec((0..420usize, 0..4usize, "[{}()\\[\\]\"\\\\;%$*.\r\n é”12exNO0=+-]{0,3}"), 0..4),
        passage_bytes in 1..600usize,
        piece in 1..90usize,
    ) {
        let mut letters: Vec<char> = GAMES.chars().collect();
        for (at, cut, noise) in edits {
            let at = at.min(letters.len());
            letters.splice(at..(at + cut).min(letters.len()), noise.chars());
        }
        let text = String::from_iter(letters);
        prop_assert_eq!(all_facts(passages(&text, passage_bytes, piece)), read(&text), "{:?}", text);
    }
}
