use outpost_app::analysis::read_typed;
use outpost_app::settings::{Letters, TextPart, text_parts};
use outpost_rules::{Position, Role};
use proptest::prelude::*;

use crate::rig::seeded;

/// With each piece and each numbered move between these.
fn marked(parts: Vec<TextPart>, [open, close]: [&str; 2]) -> String {
    let part = |part| match part {
        TextPart::Plain(text) => text.to_string(),
        TextPart::Piece(role) => format!("{open}{}{close}", role.letter()),
        TextPart::Numbered(parts) => format!("{open}{}{close}", marked(parts, [open, close])),
    };
    parts.into_iter().map(part).collect()
}

#[test]
fn only_moves_get_figurines_and_are_tied_to_their_numbers() {
    let cases = [
        ("12...Nbd7?! 13. Qh4xe1+ R1a3 e8=Q# O-O", "12...<N>bd7?! <13. <Q>h4xe1+> <R>1a3 e8=<Q># O-O"),
        ("It is mate in 3. Better was 4... O-O.", "It is mate in 3. Better was <4... O-O>."),
        ("Better was Bxf7+ (Kxf7).", "Better was <B>xf7+ (<K>xf7)."),
        ("Black’s Bad Bishop, B90, Ke9, Nf3x, ANf3, Ré4, bxc3", "Black’s Bad Bishop, B90, Ke9, Nf3x, ANf3, Ré4, bxc3"),
    ];
    for (text, expected) in cases {
        assert_eq!(marked(text_parts(text, Letters::STANDARD, true), ["<", ">"]), expected);
    }
    assert_eq!(
        marked(text_parts("Nf3 on e4. Bc4 or 2. e8=Q+, then", Letters::STANDARD, false), ["<", ">"]),
        "Nf3 on e4. Bc4 or <2. e8=Q+>, then"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_text_is_lost(text in "[KQRBNa-hx1-8=. é♞]{0,40}") {
        prop_assert_eq!(marked(text_parts(&text, Letters::STANDARD, true), ["", ""]), text);
    }
}

const LANGUAGES: [&str; 6] = ["K Q R B N", "R D T A C", "R D T F C", "K D T L S", "R D T B C", "Кр Ф Л С К"];
/// Every piece can move, a pawn can promote, and a pawn and the queen can take on e5.
const BUSY: &str = "7k/P6p/8/4p3/3P4/2N5/4Q3/R1B1K2R w K - 0 1";

#[test]
fn moves_are_spelled_in_the_languages_letters() {
    let spell = |list, text| Letters::new(list).spell(text);
    assert_eq!(
        spell("R D T F C", "12. Kf1 Rae8 13. Nxe8 Be7 14. a8=Q+ O-O"),
        "12. Rf1 Tae8 13. Cxe8 Fe7 14. a8=D+ O-O"
    );
    assert_eq!(spell("Кр Ф Л С К", "...Kf1 Nf3 bxa1=N"), "...Крf1 Кf3 bxa1=К");
    let russian = text_parts("Лучше 3. Крf1, не Кf3. Как", Letters::new("Кр Ф Л С К"), true);
    let king = TextPart::Numbered(vec![TextPart::Plain("3. "), TextPart::Piece(Role::King), TextPart::Plain("f1")]);
    assert_eq!(
        russian[1..],
        [king, TextPart::Plain(", не "), TextPart::Piece(Role::Knight), TextPart::Plain("f3. Как")]
    );
}

#[test]
fn a_typed_move_follows_one_language() {
    let position: Position = BUSY.parse().unwrap();
    let [_, es, fr, de, pt, ru] = LANGUAGES;
    let cases = [
        (fr, "Rf1", "Kf1"),
        (fr, "tf1", "Rf1"),
        (fr, "fe3", "Be3"),
        (fr, "Nd5", "“Nd5” is not a move"),
        (fr, "Cd4", "Cd4 is not legal here"),
        (de, "Rf1", "“Rf1” is not a move"),
        (de, "dxe5", "dxe5"),
        (de, "Dxe5", "Qxe5+"),
        (de, "de4", "Qe4"),
        (de, "D5", "d5"),
        (de, "a8=D", "a8=Q+"),
        (de, "a8s", "a8=N"),
        (de, "a8=Q", "“a8=Q” is not a move"),
        (de, "a7a8q", "a8=Q+"),
        (de, "0-0", "O-O"),
        (es, "Ae3", "Be3"),
        (es, "cd5", "Nd5"),
        (es, "c3d5", "Nd5"),
        (es, "♘d5", "Nd5"),
        (pt, "be3", "Be3"),
        (ru, "Крf1", "Kf1"),
        (ru, "kpf1", "Kf1"),
        (ru, "Kd5", "Nd5"),
        (ru, "се3", "Be3"),
        (ru, "а8ф", "a8=Q+"),
    ];
    for (list, typed, expected) in cases {
        let read = Letters::new(list).read(typed, |standard| position.parse_move(standard));
        assert_eq!(read.map_or_else(|fault| fault.to_string(), |mv| position.san(mv)), expected, "{list}: {typed}");
    }
}

#[test]
fn a_typed_line_follows_it_too() {
    let french = Letters::new("R D T F C");
    let read = |typed| french.read(typed, |standard| read_typed(&Position::default(), standard));
    for (typed, standard) in
        [("1.e4 e5 2.Re2 Cf6!? 1-0", "1.e4 e5 2.Ke2 Nf6!? 1-0"), ("1.Cf3", "Nf3"), ("undo", "undo")]
    {
        assert_eq!(read(typed).unwrap(), read_typed(&Position::default(), standard).unwrap());
    }
    assert_eq!(read("e4 e5 Te2").unwrap_err().to_string(), "Te2 is not legal here");
    assert_eq!(read("e4 e5 Nf3").unwrap_err().to_string(), "“Nf3” is not a move");
}

#[test]
fn every_move_reads_back_as_it_is_spelled() {
    for position in [BUSY, "1k6/8/8/R7/8/8/p3N1N1/RN5K w - - 0 1", "1k6/8/8/8/8/8/p7/1N5K b - - 0 1"] {
        let position: Position = position.parse().unwrap();
        for (letters, mv) in
            LANGUAGES.iter().flat_map(|it| position.legal_moves().into_iter().map(|mv| (Letters::new(it), mv)))
        {
            let spelled = letters.spell(&position.san(mv));
            assert_eq!(letters.read(&spelled, |standard| position.parse_move(standard)), Ok(mv), "{spelled}");
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_typed_text_breaks_the_reading(text in "[a-hKRDCbx1-8=+ КрФсİ♘]{0,7}|\\PC{0,9}", language in 0..6_usize) {
        let (letters, position) = (Letters::new(LANGUAGES[language]), BUSY.parse::<Position>().unwrap());
        if let Ok(mv) = letters.read(&text, |standard| position.parse_move(standard)) {
            prop_assert!(position.is_legal(mv));
        }
    }
}
