//! A program of its own, since the language is one for the whole process.

use outpost_rules::{History, Position};
use outpost_words::catalogue::{TRANSLATIONS, use_language};
use outpost_words::{board, figures, t};

#[test]
fn a_language_gives_its_letters_numbers_and_questions() {
    let speak = |wanted: &str| use_language(wanted, TRANSLATIONS.iter().find(|(tag, _)| *tag == wanted).unwrap().1);
    let start = History::new(Position::default());

    speak("fr");
    // The king's letter is not taken for a rook's again, and a name is no move.
    assert!(t!("step-better", move = "3. Ke2").contains("3. Re2"));
    assert!(t!("games-are-you", name = "Ke2").contains("Ke2"));
    assert_eq!(figures::number(0.5, 2), "0,50");
    assert!(t!("play-seconds", seconds = figures::decimal(1.26, 1)).starts_with("1,3"));
    let pawns = |pawns| t!("play-pawns", pawns = figures::decimal(pawns, 2));
    assert!(pawns(1.5).ends_with("pion") && pawns(2.5).ends_with("pions"));

    speak("es");
    for question in ["dónde peón", "donde peon", "where pawn"] {
        assert!(board::answer_about(&start, question).unwrap().contains("a2"), "{question}");
    }
    assert!(board::answer_about(&start, "dónde R").unwrap().contains("e1"));

    use_language("en", "");
    assert_eq!(t!("step-better", move = "3. Ke2"), "Better was 3. Ke2.");
}
