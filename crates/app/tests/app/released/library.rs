use outpost_app::library::{Account, Archive, Filter, Import, Order, Section, Service, Show, Tally};
use outpost_app::training::{Group, Mark, Progress};
use outpost_app::{Event, GameId};
use outpost_rules::Color;
use outpost_rules::pgn::Decoder;
use outpost_tutor::{Cause, Review};

use crate::engine::{game, line, review};
use crate::rig::{Rig, START};

const GAMES: &str = r#"[White "Ann"][Black "Bo"][Date "2020.01.02"][Result "1-0"]
1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[White "Bo"][Black "Ann"][Date "2021.01.02"]
1. d4 d5 2. Ke3 *

[Variant "Atomic"]
1. e4 *
"#;

fn import(archive: &mut Archive, text: &str) -> Tally {
    let mut import = Import::new(Decoder::new(|_| String::new()), 0);
    text.as_bytes().chunks(7).for_each(|piece| import.read(piece, archive));
    import.finish(archive)
}

fn titles(archive: &Archive, search: &str, show: Show, order: Order) -> Vec<String> {
    Filter { search: search.into(), show }
        .apply(&order.sort(archive), &["bo".into()])
        .iter()
        .map(|it| it.title())
        .collect()
}

#[test]
fn an_import_keeps_what_it_can_and_knows_duplicates() {
    let mut archive = Archive::default();
    let tally = import(&mut archive, GAMES);
    assert_eq!(tally.sentence("game"), "Added 2 games; 1 read only in part and 1 refused.");
    assert!(tally.faults[0].starts_with("Game 2, line 5") && tally.faults[1].contains("Atomic"));
    assert_eq!(import(&mut archive, &GAMES.replace("e4 e5", "e2-e4 {[%clk 0:01:00]} e5")).duplicates, 2);
    assert_eq!(import(&mut archive, &GAMES.replace("e4 e5", "e4 (1. c4) e5")).added, 1);
}

#[test]
fn the_list_is_searched_filtered_and_sorted() {
    let mut archive = Archive::default();
    import(&mut archive, GAMES);
    assert_eq!(titles(&archive, "", Show::All, Order::Oldest), ["Ann – Bo", "Bo – Ann"]);
    assert_eq!(titles(&archive, "ANN queen's", Show::All, Order::Added), ["Bo – Ann"]);
    assert_eq!(titles(&archive, "", Show::Lost, Order::Added), ["Ann – Bo"]);
}

#[test]
fn each_ending_of_a_played_game_is_kept_and_analysis_forks_it() {
    let (mut archive, mut rig) = (Archive::default(), Rig::new(START, None, Some("1+2")));
    rig.play("f3 e5 g4 Qh4#");
    archive.save_played(GameId(1), &rig.game);
    let (id, text) = (GameId(1).in_library(), rig.game.to_pgn().to_string());
    assert!(text.contains("f3 { [%clk 0:01:02] }"));
    assert_eq!(import(&mut archive, &text).duplicates, 1);
    let original = Some((id.as_str(), &line("f3 e5 g4 Qh4#")));
    assert_eq!(archive.save_study(&game("f3 {Oops} e5 g4 (e4) Qh4#"), original, 10, 0), id);
    assert_eq!(archive.save_study(&game("f3 e5 e4"), original, 10, 0), "aa");

    rig.send(Event::Undo);
    archive.save_played(GameId(1), &rig.game);
    assert_eq!((archive.entries().len(), archive.entry(&id).unwrap().plies), (3, 4));
    let live = rig.game.library_id(GameId(1));
    assert_eq!(archive.save_study(&game("f3 {Hm} e5 g4"), Some((&live, &line("f3 e5 g4"))), 11, 0), "ab");
}

#[test]
fn errors_become_cards_once_their_player_is_known_and_are_rescheduled() {
    let (mut archive, names) = (Archive::default(), ["BO".to_string()]);
    import(&mut archive, GAMES);
    let entry = Order::Oldest.sort(&archive).remove(0);
    let done = review(&entry.id, game(GAMES).tree.main_history());
    archive.file_review(&done.id, &done.game, &Review::new(&done.game, &done.findings), None, 5);
    assert!(archive.cards(&[]).is_empty());
    let mates = Group::Cause(Cause::AllowedMate);
    let card = mates.queue(&archive.cards(&names), 5).remove(0);
    assert_eq!((card.position().turn(), card.origin().1), (Color::Black, 5));
    assert_eq!(Progress::of(&archive, &names).by_color.black, [1, 0, 0]);

    let due = |mark| archive.clone().answer_card(&card.id(), mark, 5).unwrap();
    assert!(due(Mark::Clean) > due(Mark::Helped) && due(Mark::Helped) > due(Mark::Failed) && due(Mark::Failed) > 5);
    archive.answer_card(&card.id(), Mark::Clean, 5);
    archive.file_review(&done.id, &done.game, &Review::new(&done.game, &done.findings), Some(Color::Black), 6);

    let mut reopened = Archive::default();
    archive.take_writes().iter().for_each(|(key, text)| reopened.absorb(key, text.as_deref()).unwrap());
    assert_eq!(mates.count(&reopened.cards(&[]), 6), (1, 0));
}

#[test]
fn an_unreadable_record_is_named_and_never_replaced() {
    let (mut archive, key) = (Archive::default(), Section::Recalls.key("x"));
    assert!(archive.absorb(&key, Some(r#"{"version":2}"#)).unwrap_err().to_string().contains("format 2"));
    archive.answer_recall("x", Mark::Clean, 0);
    assert_eq!(archive.take_writes(), []);
    assert!(archive.absorb(&Section::Entries.key("y"), Some("{")).is_err());
    assert_eq!(archive.entry("y").unwrap().title(), "Unreadable entry");
}

#[test]
fn an_account_asks_its_own_service_alone() {
    assert!(Account::new(Service::Lichess, "a/../b").unwrap_err().contains("not a username"));
    let account = Account::new(Service::ChessCom, " Ann ").unwrap();
    let months = r#"{"archives":["https://api.chess.com/pub/player/ann/1","https://example.org/","https://api.chess.com/pub/player/ann/2"]}"#;
    assert_eq!(
        account.months(months).unwrap(),
        ["https://api.chess.com/pub/player/ann/2", "https://api.chess.com/pub/player/ann/1"]
    );
    let games = r#"{"games":[{"rules":"chess","pgn":"a"},{"rules":"bughouse","pgn":"b"},{"rules":"chess"},{"rules":"chess960","pgn":"c"}]}"#;
    assert_eq!(account.games(games).unwrap().concat(), "c\n\na\n\n");
    assert!(account.games("<html>").is_err());
}
