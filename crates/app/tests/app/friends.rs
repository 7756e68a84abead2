//! Two people, by link and at one device.

use std::hash::Hasher;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use futures_executor::block_on;
use outpost_app::games::{PlayedGame, open_link, open_play, open_play_as, open_rematch};
use outpost_app::home::FriendlyGame;
use outpost_app::play::{
    Arrival, BadGameLink, Choice, Ending, Event, Friends, Game, GameId, GameLink, Mismatch, Pace, PlayerName, Terms,
};
use outpost_app::route::{FriendPage, Route};
use outpost_rules::Color::{self, Black, White};
use outpost_rules::{ByColor, Position, Random};
use outpost_words::Say;
use proptest::prelude::*;

use crate::rig::seeded;
use crate::tab::Tab;

const ID: GameId = GameId(0xffff_ffff_ffff);

fn new_game(here: Option<Color>) -> Game {
    let friends = Friends::new(ByColor { white: "Ann", black: " Bo " }, here);
    Game::new(Terms::new(Position::default(), White, None, None, 0), Pace::INSTANT, 0).between(friends)
}

fn play(game: &mut Game, san: &str) {
    game.update(0, Event::Move(game.position().parse_move(san).unwrap()));
}

fn link(game: &Game) -> GameLink {
    game.link_text(ID).unwrap().parse().unwrap()
}

fn receive(link: &GameLink, stored: Option<&Game>) -> Game {
    let Arrival::Continues(game) = link.arrive(stored.cloned(), 0) else { panic!("it was refused") };
    game
}

fn mismatch(link: &GameLink, stored: &Game) -> Option<Mismatch> {
    match link.arrive(Some(stored.clone()), 0) {
        Arrival::Continues(_) => None,
        Arrival::Stale(game, reason) => {
            assert!(game.is_saved_as(stored));
            Some(reason)
        }
        Arrival::Unvouched(_, reason) | Arrival::Altered(reason) => Some(reason),
    }
}

/// Each side's game after these moves have been sent to and fro.
fn exchange(moves: &str) -> ByColor<Game> {
    let white = new_game(Some(White));
    let mut games = ByColor { black: receive(&link(&white), None), white };
    for san in moves.split_whitespace() {
        let mover = games.white.position().turn();
        play(&mut games[mover], san);
        games[!mover] = receive(&link(&games[mover]), Some(&games[!mover]));
    }
    games
}

#[test]
fn each_side_moves_only_its_own_pieces_and_both_see_the_end() {
    let ByColor { mut white, black } = exchange("f3 e5 g4");
    play(&mut white, "Qh4#");
    white.update(0, Event::Undo);
    white.update(0, Event::Decide(Black, Choice::Resign));
    assert_eq!((white.plies().len(), white.ending()), (3, None));
    assert_eq!(
        (white.has_news_for_friend(), black.has_news_for_friend(), black.name(White)),
        (true, false, "Ann".into())
    );
    let ByColor { white, black } = exchange("f3 e5 g4 Qh4#");
    assert_eq!(white.to_pgn().to_string(), black.to_pgn().to_string());
    assert_eq!(
        (white.ending().unwrap().winner(), white.has_news_for_friend(), black.has_news_for_friend()),
        (Some(Black), false, true)
    );
}

#[test]
fn an_old_own_or_altered_link_is_recognised() {
    let games = exchange("e4 e5 Nf3 Nc6");
    assert_eq!(mismatch(&link(&games.black), &games.white), None);
    assert_eq!(mismatch(&link(&exchange("e4 e5").black), &games.white), Some(Mismatch::OldLink));
    assert_eq!(mismatch(&link(&exchange("e4").white), &games.white), Some(Mismatch::OldLink));
    assert_eq!(mismatch(&link(&games.white), &games.white), Some(Mismatch::OwnLink(PlayerName::Person("Bo".into()))));
    assert_eq!(
        mismatch(&link(&exchange("e4 c5 Nf3 Nc6").black), &games.white),
        Some(Mismatch::OtherMove { sent: "1... c5".into(), known: "1... e5".into() })
    );
    let forged = exchange("e4 e5 Nf3 Nc6 Ba6 bxa6").black;
    assert_eq!(mismatch(&link(&forged), &games.white), Some(Mismatch::UnknownOwnMove("3. Ba6".into())));
    let mut generous = games.white.clone();
    generous.update(0, Event::Decide(White, Choice::OfferDraw));
    let mut agreed = receive(&link(&generous), Some(&games.black));
    agreed.update(0, Event::Decide(Black, Choice::AcceptDraw));
    assert_eq!(mismatch(&link(&agreed), &games.white), Some(Mismatch::UnknownOwnOffer));
    assert_eq!(receive(&link(&agreed), Some(&generous)).ending(), Some(Ending::Agreement));
}

#[test]
fn a_declined_offer_stays_declined_and_a_resignation_may_cross_with_a_move() {
    let ByColor { mut white, black } = exchange("e4");
    white.update(0, Event::Decide(White, Choice::OfferDraw));
    let mut black = receive(&link(&white), Some(&black));
    assert_eq!(black.draw_offer(), Some(White));
    black.update(0, Event::Decide(Black, Choice::DeclineDraw));
    assert_eq!(receive(&link(&white), Some(&black)).draw_offer(), None);
    play(&mut black, "e5");
    assert_eq!(receive(&link(&black), Some(&white)).draw_offer(), None);
    white.update(0, Event::Decide(White, Choice::Resign));
    assert_eq!(receive(&link(&white), Some(&black)).ending(), Some(Ending::Resignation { loser: White }));
    assert_eq!(mismatch(&link(&black), &white), Some(Mismatch::AlreadyEnded(PlayerName::Person("Bo".into()))));
}

#[test]
fn a_declined_draw_arrives_without_a_move() {
    let ByColor { mut white, black } = exchange("e4");
    white.update(0, Event::Decide(White, Choice::OfferDraw));
    let mut black = receive(&link(&white), Some(&black));
    assert!(!black.has_news_for_friend());
    black.update(0, Event::Decide(Black, Choice::DeclineDraw));
    assert!(black.has_news_for_friend());
    let white = receive(&link(&black), Some(&white));
    assert_eq!((white.draw_offer(), white.decisions()), (None, black.decisions()));
    assert!(!receive(&link(&white), Some(&black)).has_news_for_friend());
}

#[test]
fn an_offer_that_crosses_a_move_stands_on_both_devices() {
    let ByColor { mut white, mut black } = exchange("e4");
    white.update(0, Event::Decide(White, Choice::OfferDraw));
    play(&mut black, "e5");
    let (white, mut black) = (receive(&link(&black), Some(&white)), receive(&link(&white), Some(&black)));
    for game in [&white, &black] {
        assert_eq!((game.plies().len(), game.draw_offer(), game.decisions().len()), (2, Some(White), 1));
    }
    black.update(0, Event::Decide(Black, Choice::AcceptDraw));
    assert_eq!(receive(&link(&black), Some(&white)).ending(), Some(Ending::Agreement));
}

#[test]
fn a_resignation_that_crosses_a_move_leaves_the_same_game_on_both_devices() {
    let ByColor { mut white, mut black } = exchange("e4");
    white.update(0, Event::Decide(White, Choice::Resign));
    play(&mut black, "e5");
    assert_eq!(receive(&link(&white), Some(&black)).to_pgn().to_string(), white.to_pgn().to_string());
}

#[test]
fn an_ending_cannot_be_dated_back_before_the_senders_own_move() {
    let mut early = exchange("e4").black;
    early.update(0, Event::Decide(Black, Choice::Resign));
    assert_eq!(mismatch(&link(&early), &exchange("e4 e5 Nf3").white), Some(Mismatch::Impossible));
}

#[test]
fn a_rematch_by_link_is_one_game_whoever_asks_and_however_often() {
    let games = exchange("f3 e5 g4 Qh4#");
    let ids = Color::ALL.map(|color| {
        let mut tab = Tab::new(1);
        tab.save_play(&mut PlayedGame::new(ID, 7), &games[color]);
        let (mut game, mut played) = block_on(open_rematch(&tab.store, ID, 8, 0)).unwrap();
        play(&mut game, "d4");
        tab.save_play(&mut played, &game);
        let (again, played) = block_on(open_rematch(&tab.store, ID, 9, 0)).unwrap();
        assert_eq!((again.own_side(), again.plies().len()), (Some(!color), color.pick(0, 1)));
        played.id()
    });
    assert!(ids[0] == ids[1] && ids[0] != ID);
}

#[test]
fn every_link_continues_one_row_of_the_library() {
    let mut tab = Tab::new(1);
    let mut played = PlayedGame::new(ID, 7);
    tab.save_play(&mut played, &receive(&link(&exchange("e4").white), None));
    assert!(tab.library.last_unfinished().is_some());
    let (mut rig, mut played) = tab.sibling().open_play(ID);
    rig.play("e5");
    tab.save_play(&mut played, &rig.game);
    assert!(tab.library.last_unfinished().is_none());
    let (friend, to) = (PlayerName::Person("Ann".into()), Route::Friend(FriendPage::Game(ID)));
    assert_eq!(FriendlyGame::all(&tab.library), [FriendlyGame { friend, is_own_move: false, move_number: 2, to }]);
    for _ in 0..2 {
        let (rig, mut played) = tab.sibling().open_play(ID);
        tab.save_play(&mut played, &receive(&link(&exchange("e4 e5 Nf3").white), Some(&rig.game)));
    }
    let rows: Vec<_> = tab.rows().into_iter().map(|row| (row.say(), row.plies, row.own)).collect();
    assert_eq!(rows, [("Ann – Bo".into(), 3, Some(Black))]);
}

#[test]
fn a_link_is_compared_with_the_stored_game_and_another_tab_catches_up_once() {
    let mut tab = Tab::new(1);
    let (old, new) = (link(&exchange("e4").white), link(&exchange("e4 e5 Nf3").white));
    let Ok((Arrival::Continues(game), mut played)) = block_on(open_link(&tab.store, &new, 7, 0)) else { panic!() };
    let mut watching = played.clone();
    tab.save_play(&mut played, &game);
    assert!(matches!(block_on(open_link(&tab.store, &old, 8, 0)), Ok((Arrival::Stale(_, Mismatch::OldLink), _))));
    let mut catch_up = || watching.catch_up(block_on(open_play(&tab.store, ID, 9))).map(|game| game.plies().len());
    assert_eq!([catch_up(), catch_up()], [Some(3), None]);
}

#[test]
fn two_devices_that_share_their_records_each_keep_their_own_side() {
    let (mut tab, [earlier, later]) = (Tab::new(1), ["e4", "e4 e5"].map(exchange));
    tab.save_play(&mut PlayedGame::new(ID, 7), &earlier.white);
    let found = |tab: &Tab, side| {
        block_on(open_play_as(&tab.store, ID, Some(side), 9)).ok().map(|(game, _)| game.side_by_link())
    };
    assert_eq!(found(&tab, Black), None);
    tab.save_play(&mut PlayedGame::new(ID, 8), &later.black);
    assert_eq!([White, Black].map(|side| found(&tab, side).flatten()), [Some(White), Some(Black)]);
}

#[test]
fn a_game_of_40_moves_fits_in_400_characters_and_no_damage_to_it_passes() {
    let mut random = Random::new(3);
    let mut alone = new_game(None);
    while alone.plies().len() < 80 {
        let moves = alone.position().legal_moves();
        let going_on: Vec<_> = moves.into_iter().filter(|&mv| alone.position().after(mv).outcome().is_none()).collect();
        alone.update(0, Event::Move(*random.choose(&going_on).unwrap()));
    }
    let names =
        ByColor { white: "Maximiliana Featherstonehaugh", black: "Рамешбабу Прагнанандха" };
    let text = alone.clone().between(Friends::new(names, Some(Black))).link_text(ID).unwrap();
    let link = format!("https://chess.example.org/outpost/{}", Route::Friend(FriendPage::Link(text.clone())));
    assert!(link.len() < 400, "{}", link.len());
    assert_eq!(receive(&format!("{text}.").parse().unwrap(), None).history(), alone.history());
    for end in 0..text.len() {
        let other = if &text[end..=end] == "A" { "g" } else { "A" };
        for damaged in [text[..end].into(), format!("{}{other}{}", &text[..end], &text[end + 1..])] {
            assert_eq!(damaged.parse::<GameLink>(), Err(BadGameLink::Damaged));
        }
    }
    assert_eq!("A".repeat(9000).parse::<GameLink>(), Err(BadGameLink::TooLong));
}

#[test]
fn a_link_of_the_first_version_still_opens() {
    let game = receive(&"Af_______z8BA0FubgJCbwADEAQMAADvhElA".parse().unwrap(), None);
    assert_eq!((game.plies()[2].san.as_str(), game.name(White), game.own_side()), ("Nf3", "Ann".into(), Some(Black)));
}

/// As the first version wrote it, from Black, after 1. e4 or 1. e4 e5.
fn first_link(plies: usize, decision: u8, offers: u8) -> GameLink {
    let moves = exchange(&"e4 e5"[..3 * plies - 1]).black;
    let place = |(before, mv): (&Position, outpost_rules::Move)| {
        before.legal_moves().iter().filter(|other| other.bits() < mv.bits()).count() as u8
    };
    let places: Vec<u8> = moves.history().steps().map(place).collect();
    checked(postcard::to_extend(&(ID.0, false, ["Ann", "Bo"], "", places, decision, offers), vec![1]).unwrap()).unwrap()
}

fn checked(mut bytes: Vec<u8>) -> Result<GameLink, BadGameLink> {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&bytes);
    bytes.extend(((hasher.finish() >> 32 ^ hasher.finish()) as u32).to_le_bytes());
    GameLink::from_bytes(&bytes)
}

#[test]
fn a_link_of_the_first_version_still_offers_declines_agrees_and_resigns() {
    let mut white = exchange("e4").white;
    let mut offered = receive(&first_link(2, 1, 1), Some(&white));
    assert_eq!(offered.draw_offer(), Some(Black));
    offered.update(0, Event::Decide(White, Choice::DeclineDraw));
    assert_eq!(receive(&first_link(2, 1, 1), Some(&offered)).draw_offer(), None);
    assert_eq!(receive(&first_link(1, 3, 0), Some(&white)).ending(), Some(Ending::Resignation { loser: Black }));
    assert_eq!(mismatch(&first_link(1, 2, 0), &white), Some(Mismatch::UnknownOwnOffer));
    white.update(0, Event::Decide(White, Choice::OfferDraw));
    assert_eq!(receive(&first_link(1, 2, 0), Some(&white)).ending(), Some(Ending::Agreement));
    assert_eq!(receive(&first_link(2, 0, 0), Some(&white)).draw_offer(), None);
}

#[test]
fn a_link_with_a_move_that_is_not_legal_is_refused() {
    let with = |place: u8| {
        let course = (None::<&str>, [0u8; 0].as_slice(), [0u8; 0].as_slice(), None::<u8>, 0u64);
        checked(postcard::to_extend(&(ID.0, true, ["", ""], "", vec![place], course), vec![2]).unwrap())
    };
    assert_eq!((with(19).is_ok(), with(20)), (true, Err(BadGameLink::Damaged)));
}

#[test]
fn a_match_keeps_its_score_as_the_colours_change() {
    let mut game = new_game(None);
    assert_eq!(game.match_half_points(White), None);
    game.update(0, Event::Decide(Black, Choice::Resign));
    let mut game = game.next_of_match(1, 0);
    for color in Color::ALL {
        game.update(0, Event::Decide(color, Choice::OfferDraw));
    }
    let score = Color::ALL.map(|color| format!("{} {}", game.name(color), game.match_half_points(color).unwrap()));
    assert_eq!(score, ["Bo 1", "Ann 3"]);
}

proptest! {
    #![proptest_config(seeded())]

    /// The check is made anew, so that the damage reaches the fields.
    #[test]
    fn no_forged_link_panics_or_changes_the_moves_so_far(changes in prop::collection::vec((0..99usize, 0..24u8), 1..4)) {
        let mut bytes = BASE64_URL_SAFE_NO_PAD.decode(exchange("e4 e5 Nf3").white.link_text(ID).unwrap()).unwrap();
        bytes.truncate(bytes.len() - 4);
        for (place, byte) in changes {
            let place = place % bytes.len();
            bytes[place] = byte;
        }
        if let Ok(link) = checked(bytes) {
            link.arrive(None, 0);
            let stored = exchange("e4 e5").black;
            if let Arrival::Continues(game) = link.arrive(Some(stored.clone()), 0) {
                prop_assert!(game.history().moves().starts_with(stored.history().moves()) && game.plies().len() <= 3);
            }
        }
    }
}
