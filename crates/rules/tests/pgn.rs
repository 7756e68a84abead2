use outpost_rules::pgn::{self, Game, Reader};
use outpost_rules::{Outcome, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn main_line(game: &Game) -> String {
    game.tree.main_line().map(|(position, node)| game.tree.san(&position, node)).collect::<Vec<_>>().join(" ")
}

/// Each game's main line, then its fault.
fn summary(text: &str) -> Vec<String> {
    let fault = |game: &Game| game.fault.as_ref().map(|fault| format!(" | {fault}")).unwrap_or_default();
    pgn::read(text).iter().map(|game| main_line(game) + &fault(game)).collect()
}

fn export(games: &[Game]) -> String {
    games.iter().map(|game| format!("{game}\n")).collect()
}

const ANNOTATED: &str = "[White \"A \\\"B\\\" C\"]\r\n[Annotator \"é\"]\r\n\r\n{Start.} 1. d4!? {[%clk 0:03:00] [%cal Ge2e4]} \
    ({Or} 1. e4 e5 (1... c5 $14 {Two\r\nlines}) 2. Z0) (1. c4) 1... d5 ; aside\r\n2. c4 ± 1-0\r\n";

#[test]
fn an_annotated_game_is_exported_whole() {
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A \\\"B\\\" C\"]\n[Black \"?\"]\n\
        [Result \"1-0\"]\n[Annotator \"é\"]\n\n{ Start. } 1. d4 $5 { [%clk 0:03:00] [%cal Ge2e4] } ({ Or } 1. e4 e5 (1... c5\n\
        $14 { Two\nlines }) 2. --) (1. c4) 1... d5 { aside } 2. c4 $16 1-0\n\n";
    assert_eq!(export(&pgn::read(ANNOTATED)), expected);
}

#[test]
fn games_are_told_apart_however_they_are_separated() {
    for text in [
        "1. e4 e5 * 1. d4 *",
        "1. e4 \\$1 e5\n\n1. d4",
        "[Event \"a\"]\r1. e4 e5\r[Event \"b\"]\r1. d4",
        "My games (2 of them)\n1. Open games\n[Event \"a\"]\n\n[Site \"x\"]\ne4 e5\n\nNext one\n\n[Site \"y\"] 1 d4 ½–½\nThe end",
        "% skipped\n1.e2-e4 1…e7–e5 0-1 {resigns}\n\n\u{feff}[White nobody \"here\"]\n1.d2d4",
    ] {
        assert_eq!(summary(text), ["e4 e5", "d4"], "{text:?}");
    }
    assert_eq!(summary("[Event \"a\"]\n\n[Event \"b\"]\n\n1. d4"), ["", "d4"]);
}

#[test]
fn tag_values_survive_bad_quoting() {
    for (line, value) in [
        (r#""a "b" c""#, "a \"b\" c"),
        (r#""C:\""#, "C:\\"),
        (r#""[x] \"]\\""#, "[x] \"]\\"),
        ("bare", "bare"),
        ("“a”", "a"),
    ] {
        assert_eq!(pgn::read(&format!("[Event {line}]\n1. e4"))[0].tags.get("Event"), Some(value));
    }
}

#[test]
fn a_fault_names_its_line_and_spares_the_rest() {
    for (text, first) in [
        ("1. e4 e5\n2. Ke3 (2. d4) Nc6 *", "e4 e5 | line 2: Ke3 is not legal here"),
        ("1. e4 (1. e5 d5) e5 *", "e4 e5 | line 1: e5 is not legal here"),
        ("1. e4\n{ oops e5 *", "e4 | line 2: a comment is never closed"),
        ("1. e4\n(1. d4 *", "e4 | line 2: a variation is never closed"),
        ("1. e4) e5 *", "e4 e5 | line 1: “)” closes no variation"),
        (
            "[Site \"x\"]\n[Variant \"Atomic\"]\n1. e4 *",
            " | line 2: the variant “Atomic” is not supported; only standard chess and Chess960 are",
        ),
        ("[FEN \"8/8/8/8/8/8/8/K7 w\"]\n1. Ka2 *", " | line 1: bad FEN tag: Black has no king"),
    ] {
        assert_eq!(summary(&format!("{text}\n\n[Event \"next\"]\n1. c4 *")), [first, "c4"]);
    }
}

#[test]
fn chess960_is_named_in_many_ways_or_inferred() {
    let game = |variant: &str| pgn::read(&format!("{variant}[FEN \"4k3/8/8/8/8/8/8/1R3K2 w Q\"] 1. O-O-O")).remove(0);
    for variant in ["", "[Variant \"Fischerandom\"]", "[Variant \"chess-960\"]"] {
        assert_eq!((game(variant).variant, main_line(&game(variant))), (Variant::Chess960, "O-O-O".into()));
    }
    assert_eq!(game("[Variant \"Normal\"]").fault.unwrap().cause, pgn::Cause::Chess960Castling("Normal".into()));
}

#[test]
fn the_end_of_the_main_line_shows_its_outcome() {
    assert_eq!(pgn::read("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")[0].tree.end().1, Some(Outcome::Repetition));
}

#[test]
fn limits_are_refused_by_name_and_the_next_game_is_read() {
    for (text, cause) in [
        (format!("1. e4 {}", "(1. d4 ".repeat(50_000)), pgn::Cause::TooDeep),
        ("Nf3 Nf6 Ng1 Ng8 ".repeat(50_001), pgn::Cause::TooManyMoves),
        (format!("1. e4\n{{{}", "x".repeat(pgn::MOST_GAME_BYTES)), pgn::Cause::TooLong),
        ((0..1001).map(|nth| format!("[T{nth} \"\"]\n")).collect::<String>() + "*", pgn::Cause::TooManyTags),
    ] {
        let games = pgn::read(&format!("{text}\n\n[Event \"next\"]\n1. c4 *"));
        assert_eq!((games[0].fault.clone().unwrap().cause, main_line(&games[1])), (cause, "c4".into()));
        assert!(pgn::read(&export(&games[..1]))[0].tree.move_count() == games[0].tree.move_count());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_text_reads_alike_in_any_pieces_and_its_export_is_stable(
        edits in prop::collection::vec((0..200usize, 0..4usize, "[{}()\\[\\]\"\\\\;%$*.\r\n é♘1eN0-]{0,3}"), 0..5),
        piece in 1..9usize,
    ) {
        let mut letters: Vec<char> = ANNOTATED.chars().collect();
        for (at, cut, noise) in edits {
            let at = at.min(letters.len());
            letters.splice(at..(at + cut).min(letters.len()), noise.chars());
        }
        let exported = export(&pgn::read(&String::from_iter(&letters)));
        let mut reader = Reader::default();
        let mut games: Vec<Game> = letters.chunks(piece).flat_map(|chunk| reader.read(&String::from_iter(chunk))).collect();
        games.extend(reader.finish());
        prop_assert_eq!(&export(&games), &exported);
        prop_assert_eq!(&export(&pgn::read(&exported)), &exported);
    }
}

#[test]
fn bytes_decode_alike_wherever_they_are_cut() {
    let text = "[White \"Šíma ♞ 𝄞\"]\r\n1. e4 *\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let latin = b"[White \"M\xfcller\"]\n{caf\xe9".to_vec();
    let files = [
        (text.into(), text),
        (utf16(u16::to_le_bytes), text),
        (utf16(u16::to_be_bytes), text),
        (latin, "[White \"Müller\"]\n{café"),
    ];
    for (bytes, expected) in files {
        for size in 1..8 {
            let mut decoder = outpost_rules::pgn::Decoder::new(|bytes| bytes.iter().copied().map(char::from).collect());
            let decoded: String = bytes.chunks(size).map(|piece| decoder.read(piece)).collect();
            assert_eq!(decoded + &decoder.finish(), expected);
        }
    }
}

#[test]
fn a_mate_or_stalemate_gives_the_result_that_the_file_leaves_out() {
    let stalemate = pgn::read("[FEN \"7k/8/8/6Q1/8/8/8/K7 w - - 0 1\"] 1. Qg6 *");
    assert_eq!(stalemate[0].tags.get("Result"), Some("1/2-1/2"));
    assert_eq!(outpost_rules::pgn::read("1. f3 e5 2. g4 Qh4#")[0].tags.get("Result"), Some("0-1"));
}
