//! Games and puzzles in, and games out.

use std::io::{Cursor, Seek, Write};

use outpost_app::calendar::Calendar;
use outpost_app::games::Order;
use outpost_app::machine::Machine;
use outpost_app::storage::{BackendError, Failure};
use outpost_app::transfer::{
    Account, Answer, BadUsername, Batch, Cooldown, FetchError, FileFault, FileInfo, Job, JobEnd, JobFailure, JobFault,
    JobKind, JobProgress, JobResult, JobStatus, JobTally, KnownIds, Paste, PasteEffect, PasteError, PasteEvent, Pasted,
    Service, Transfer, TransferEffect, TransferEvent,
};
use outpost_tutor::PuzzleWish;
use outpost_words::Say;
use proptest::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::tab::{SCHOLAR, Tab, file};

pub const PUZZLE: &str = "x1,r3k3/p6p/8/1N6/8/8/PP6/4K3 b - - 0 1,h7h6 b5c7 e8d7 c7a8,1200,80,90,100,fork short,,";
const FEN: &str = "6k1/5ppp/8/8/8/8/r7/1R2K3 b - - 0 1";

fn numbered(count: usize) -> String {
    (0..count).map(|number| format!("[White \"{number}\"]\n\n1. e4 {{ {} }} *\n\n", "word ".repeat(200))).collect()
}

fn fetch(tab: &mut Tab, service: Service, responses: Vec<Result<String, FetchError>>) -> String {
    tab.responses = responses.into();
    tab.fetched.clear();
    tab.run(
        Job::Fetch {
            account: Account::named(service, "Bo").unwrap(),
            most: Some(100),
            is_own: true,
            collection: String::new(),
        },
        &[],
    )
}

#[test]
fn an_import_keeps_what_it_can_and_knows_duplicates_even_once_annotated_or_until_deleted() {
    let (mut tab, text) = (Tab::new(1), format!("{SCHOLAR}1. d4 d5 2. Ke3 *\n\n[Variant \"Atomic\"]\n1. e4 *"));
    assert!(tab.import(&text).starts_with("Added 2 games; 1 read only in part and 1 refused. | Game 2, line 6"));
    let id = tab.rows()[0].id.clone();
    let (mut game, mut draft) = tab.open_game(&id);
    tab.annotate(&mut game, &mut draft, "note");
    assert_eq!(tab.import(&format!("{SCHOLAR}{game}")), "Added 0 games; 2 already here.");
    tab.delete(&id);
    assert_eq!((tab.import(SCHOLAR), tab.sibling().rows().len()), ("Added 1 game.".into(), 2));
    assert_eq!(tab.import(" "), "No games were found.");
}

#[test]
fn several_files_are_counted_together_and_a_fault_names_its_file() {
    let files: [&[u8]; 3] = [SCHOLAR.as_bytes(), b"\x1f\x8b\x08", b"1. e4 Ke3 *"];
    let named = |(bytes, name): (&&[u8], &str)| FileInfo { name: name.into(), ..file(bytes) };
    let result = Tab::new(1).run(
        Job::ImportGames {
            files: files.iter().zip(["a", "b", "c"]).map(named).collect(),
            collection: String::new(),
            query: String::new(),
        },
        &files,
    );
    assert!(result.starts_with("Added 2 games; 1 read only in part. | b: The packed file is damaged"), "{result}");
    assert!(result.contains("| c: Game 1, line 1"));
}

#[test]
fn on_a_full_disk_an_import_counts_what_was_stored() {
    let (mut tab, mut room) = (Tab::new(1), 0..2);
    tab.store
        .backend()
        .fail(move |is_write| (is_write && room.next().is_none()).then_some(Failure::Before(BackendError::Failed)));
    let result = tab.import(&numbered(600));
    let stored = tab.sibling().rows().len();
    assert!(stored > 0 && stored == tab.rows().len());
    assert_eq!(result, format!("It stopped because the browser’s storage is full or failing. Added {stored} games."));
}

#[test]
fn a_file_is_exported_in_the_order_that_it_was_imported() {
    let mut tab = Tab::new(1);
    tab.import(&numbered(250));
    let ids = Order::Added.for_export(&Order::Added.sorted(tab.library.entries().cloned().collect()));
    assert_eq!(tab.run(Job::Export(ids), &[]), "Exported 250 games.");
    let games = outpost_rules::pgn::read(&tab.download.1);
    assert!(games.iter().map(|game| game.tags.get("White").unwrap().parse::<usize>().unwrap()).eq(0..250));
}

#[test]
fn a_stopped_jobs_answers_do_not_reach_the_next() {
    let mut transfer = Transfer::new(Calendar::UTC);
    let [TransferEffect::Ask(first, _)] = transfer.update(0, TransferEvent::Start(Job::BackUp))[..] else { panic!() };
    assert_eq!(transfer.update(0, TransferEvent::Start(Job::BackUp)), []);
    assert_eq!(transfer.update(0, TransferEvent::Stop), [TransferEffect::End]);
    assert!(matches!(transfer.status(), JobStatus::Ended(JobResult { end: JobEnd::Stopped, .. })));
    transfer.update(0, TransferEvent::Start(Job::BackUp));
    assert_eq!(transfer.update(0, TransferEvent::Answer(first, Answer::Ready(KnownIds::default()))), []);
}

#[test]
fn a_missing_month_does_not_bar_the_older_ones() {
    let month = |number| format!("https://api.chess.com/pub/player/bo/games/2020/0{number}");
    let list = format!(r#"{{"archives":{:?}}}"#, [1, 2, 3].map(month));
    let games = |text: &str| Ok(format!(r#"{{"games":[{{"pgn":{text:?}}}]}}"#));
    let mut tab = Tab::new(1);
    let responses = vec![Ok(list), games(SCHOLAR), Err(FetchError::Status(404)), games("1. d4 *")];
    let result = fetch(&mut tab, Service::ChessCom, responses);
    assert_eq!(result, "Added 2 games. | The games of 2020/02 could not be had from chess.com");
    assert_eq!(tab.fetched[1..], [3, 2, 1].map(month));
    assert_eq!((tab.rows()[1].say(), tab.library.names()), ("Ann – Bo".into(), &["Bo".to_string()][..]));
}

#[test]
fn an_account_asks_its_own_service_alone_and_takes_only_chess() {
    assert_eq!(Account::named(Service::Lichess, "a/../b"), Err(BadUsername("a/../b".into())));
    let month = "https://api.chess.com/pub/player/bo/games/2020/01";
    let list = format!(r#"{{"archives":["{month}","https://example.org/","https://api.chess.com.example.org/"]}}"#);
    let games = [("chess", "e4"), ("bughouse", "d4"), ("oddschess", "c4"), ("chess960", "b4")]
        .map(|(rules, mv)| format!(r#"{{"rules":"{rules}","pgn":"1. {mv} *"}}"#));
    let games = format!(r#"{{"games":[{},{{"rules":"chess"}}]}}"#, games.join(","));
    let mut tab = Tab::new(1);
    assert_eq!(fetch(&mut tab, Service::ChessCom, vec![Ok(list), Ok(games)]), "Added 3 games.");
    assert_eq!(tab.fetched[1..], [month]);
    assert!(!tab.texts().concat().contains("d4"));
}

#[test]
fn a_fetch_that_brings_no_games_says_why_and_stores_no_name() {
    let mut tab = Tab::new(1);
    let cases = [
        (vec![Err(FetchError::Status(404))], "There is no player “Bo” on lichess."),
        (vec![Ok(String::new())], "No games were found."),
        (vec![], "No answer came from lichess in time."),
        (vec![Err(FetchError::Status(429))], "Too many requests"),
    ];
    for (responses, start) in cases {
        assert!(fetch(&mut tab, Service::Lichess, responses).starts_with(start), "{start}");
        assert!(tab.fetched[0].contains("perfType=ultraBullet,bullet,blitz,rapid,classical,correspondence,chess960"));
    }
    assert!(fetch(&mut tab, Service::Lichess, vec![]).starts_with("Too many requests") && tab.fetched.is_empty());
    assert!(tab.library.names().is_empty());
    tab.now += Cooldown::LENGTH_MS;
    assert_eq!(fetch(&mut tab, Service::Lichess, vec![Ok(SCHOLAR.into())]), "Added 1 game.");
}

#[test]
fn a_puzzle_file_reads_as_spreadsheets_save_it() {
    let files = [
        format!("PuzzleId,FEN,Moves,Rating,Themes\nx,{FEN},a2a3 b1b8,1400,mateIn1 short\n"),
        format!("\u{feff}Puzzle Id;fen;Moves;Rating;Themes\r\nx;{FEN};a2a3 b1b8;1400,0;matein1 short\r\n;;;;\r\n"),
        format!(
            "My puzzles, 2020\n\nrating\tpuzzle_id\tFEN\tMoves\tThemes\r1400.0\tx\t{FEN}\ta2a3 b1b8\tMATEIN1, short"
        ),
        format!("sep=;\nx;\"{FEN}\";a2a3 b1b8;\"1,400\";;;;\"mateIn1\nshort\"\n"),
    ];
    for text in files {
        let mut tab = Tab::new(1);
        assert_eq!(tab.import_puzzles(text.as_bytes()), "Added 1 puzzle.", "{text}");
        let puzzle = tab.sibling().library.puzzles().next().unwrap().to_string();
        assert_eq!(puzzle, format!("x,{FEN},a2a3 b1b8,1400,mateIn1 short"));
        assert_eq!(tab.import_puzzles(text.as_bytes()), "Added 0 puzzles; 1 already here.");
    }
}

#[test]
fn no_more_of_a_packed_puzzle_file_is_read_than_can_be_used() {
    let rows: String = (0..300_000).map(|id| format!("{id},{FEN},a2a3 b1b8,900,,,,mate\n")).collect();
    let (mut tab, start) = (Tab::new(1), gzip(rows.as_bytes()));
    // Reading to its end would fail, since only the file's start is here.
    tab.run(Job::ImportPuzzles(FileInfo { name: "p.csv.gz".into(), bytes: 1 << 30 }, PuzzleWish::default()), &[&start]);
    assert_eq!(
        (result(&tab).tally.added, &result(&tab).tally.faults[..]),
        (20_000, &[JobFault::TooManyPuzzles(20_000)][..])
    );
}

#[test]
fn a_long_puzzle_file_is_read_to_its_end_for_the_ratings_and_themes_that_are_wanted() {
    let row = |id: usize| {
        let (theme, moves) = (["fork", "pin", "skewer"][id % 3], if id == 59_001 { "a2a3" } else { "a2a3 b1b8" });
        format!("{};{id};{FEN};{moves};\"short\n{theme}\"\r\n", 1000 + id % 1000)
    };
    let text = "Rating;PuzzleId;FEN;Moves;Themes\n".to_string() + &(0..60_000).map(row).collect::<String>();
    let wish = PuzzleWish { ratings: 1000..=1009, themes: vec!["fork".into(), "pin".into()] };
    for bytes in [text.clone().into_bytes(), gzip(text.as_bytes())] {
        let mut tab = Tab::new(1);
        let said = tab.run(Job::ImportPuzzles(file(&bytes), wish.clone()), &[&bytes]);
        assert!(said.starts_with("Added 399 puzzles; 1 refused. | Row 59003"), "{said}");
        let tab = tab.sibling();
        let is_wanted = |it: &&outpost_tutor::Puzzle| it.rating < 1010 && !it.has_theme("skewer");
        assert_eq!(tab.library.puzzles().filter(is_wanted).count(), 399);
    }
}

fn result(tab: &Tab) -> &JobResult {
    let JobStatus::Ended(result) = tab.transfer.status() else { panic!() };
    result
}

fn import(bytes: &[u8]) -> JobTally {
    let mut tab = Tab::new(1);
    tab.run(Job::ImportGames { files: vec![file(bytes)], collection: String::new(), query: String::new() }, &[bytes]);
    assert_eq!(tab.rows().len(), result(&tab).tally.added);
    assert!(tab.rows().iter().all(|row| row.plies > 0) && tab.store.unfinished_job().is_none());
    result(&tab).tally.clone()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// With a frame to skip ahead of it, as in lichess's files.
fn zstd(bytes: &[u8]) -> Vec<u8> {
    let frame = ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest);
    [&b"\x50\x2a\x4d\x18\x04\0\0\0size"[..], &frame].concat()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    fill(ZipWriter::new(Cursor::new(Vec::new())), files, SimpleFileOptions::default()).into_inner()
}

/// With each file's sizes after it, as macOS writes them.
fn streamed_zip(files: &[(&str, &[u8])], options: SimpleFileOptions) -> Vec<u8> {
    fill(ZipWriter::new_stream(Vec::new()), files, options).into_inner()
}

fn fill<W: Write + Seek>(mut packer: ZipWriter<W>, files: &[(&str, &[u8])], options: SimpleFileOptions) -> W {
    for (name, bytes) in files {
        packer.start_file(*name, options).unwrap();
        packer.write_all(bytes).unwrap();
    }
    packer.finish().unwrap()
}

#[test]
fn a_packed_file_is_read_whole_or_as_far_as_it_goes() {
    let text = numbered(500).into_bytes();
    let (first, second) = text.split_at(200_001);
    let members = [("a.PGN", &text[..]), ("__MACOSX/._a.pgn", b"\0\x05"), ("readme.txt", b"1. d4 *")];
    let options = SimpleFileOptions::default();
    let stored = options.compression_method(zip::CompressionMethod::Stored).large_file(true);
    for packed in [
        [gzip(first), gzip(second)].concat(),
        [zstd(first), zstd(second)].concat(),
        zip(&members),
        streamed_zip(&members, options),
        streamed_zip(&members, options.large_file(true)),
        fill(ZipWriter::new(Cursor::new(Vec::new())), &members, stored).into_inner(),
    ] {
        assert_eq!(import(&packed), JobTally { added: 500, ..JobTally::default() });
        let cut = import(&packed[..packed.len() * 3 / 4]);
        assert!((200..500).contains(&cut.added) && cut.total() == cut.added, "{cut:?}");
        assert!(matches!(&cut.faults[..], [fault] if fault.say().contains(&FileFault::Damaged.say())), "{cut:?}");
    }
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let blank = vec![b' '; 40 << 20];
    for (bytes, fault) in [
        (gzip(&blank), FileFault::TooDense),
        (zip(&[("a.txt", &blank)]), FileFault::TooDense),
        (zip(&[("readme.txt", b"Hello"), ("week.CBV", b"\x08\0")]), FileFault::ChessBase),
        (zip(&[("xl/workbook.xml", b"<a/>")]), FileFault::ZipEmpty),
        (b"\xfd7zXZ\0\0\x04".to_vec(), FileFault::NotText),
        (b"\xef\xbb\xbf{ \xfc }".to_vec(), FileFault::LostLetters),
    ] {
        assert_eq!(import(&bytes).faults, [JobFault::File(fault)]);
    }
}

#[test]
fn another_programs_database_is_named_and_the_files_after_it_are_read() {
    let files: [&[u8]; 3] = [b"\0\0,\0", b"Scid.si\0", SCHOLAR.as_bytes()];
    let named = |(bytes, name): (&&[u8], &str)| FileInfo { name: name.into(), ..file(bytes) };
    let named = files.iter().zip(["Mega.cbh", "base.si4", "c.pgn"]).map(named).collect();
    let result =
        Tab::new(1).run(Job::ImportGames { files: named, collection: String::new(), query: String::new() }, &files);
    assert!(result.starts_with("Added 1 game. | Mega.cbh: This is a ChessBase database"), "{result}");
    assert!(result.contains("| base.si4: This is a Scid database"), "{result}");
}

#[test]
fn a_zip_archive_with_any_byte_changed_gives_its_games_or_a_fault() {
    let archive = streamed_zip(&[("a.pgn", SCHOLAR.as_bytes()), ("b.pgn", b"1. d4 *")], SimpleFileOptions::default());
    let names: Vec<_> = (0..archive.len() - 4).filter(|&at| archive[at..].starts_with(b".pgn")).collect();
    // A file whose name has changed is no longer wanted, and an archive without its mark is no longer one.
    for place in (4..archive.len()).filter(|place| names.iter().all(|at| !(at - 1..at + 4).contains(place))) {
        let (mut tab, mut bytes) = (Tab::new(1), archive.clone());
        bytes[place] ^= 0x5a;
        tab.run(
            Job::ImportGames { files: vec![file(&bytes)], collection: String::new(), query: String::new() },
            &[&bytes],
        );
        assert!(result(&tab).tally.added == 2 || !result(&tab).tally.faults.is_empty(), "{place}");
    }
}

#[test]
fn a_brace_in_a_comment_is_kept_and_its_export_says_that_it_is_not() {
    let mut tab = Tab::new(1);
    tab.import("1. e4 ; {really}\n*");
    let id = tab.rows()[0].id.clone();
    assert!(!tab.open_game(&id).0.fits_pgn());
    tab.run(Job::Export(vec![id]), &[]);
    assert_eq!(result(&tab).tally.faults, [JobFault::BracesChanged]);
    let exported = tab.download.1.clone();
    assert!(exported.contains("{ {really) }") && !exported.contains("Outpost"));
    assert_eq!(tab.import(&exported), "Added 0 games; 1 already here.");
}

#[test]
fn an_import_is_noted_from_its_turn_to_its_end() {
    let mut transfer = Transfer::new(Calendar::UTC);
    let mut notes = |event| -> Vec<_> {
        let note = |effect| if let TransferEffect::Note(note) = effect { Some(note) } else { None };
        transfer.update(0, event).into_iter().filter_map(note).collect()
    };
    let start = || {
        TransferEvent::Start(Job::ImportGames {
            files: vec![file(&[0; 1 << 18])],
            collection: String::new(),
            query: String::new(),
        })
    };
    let noted = |added, percent| [Some(JobProgress { kind: JobKind::Games, added, percent: Some(percent) })];
    // While it waits, the note is another tab's.
    assert_eq!([notes(start()), notes(TransferEvent::Stop), notes(start())].concat(), []);
    assert_eq!(notes(TransferEvent::Answer(2, Answer::Ready(KnownIds::default()))), noted(0, 0));
    let batch = Batch { tally: JobTally { added: 206, ..JobTally::default() }, ..Batch::default() };
    assert_eq!(notes(TransferEvent::Answer(2, Answer::Worked(Ok(batch)))), noted(206, 50));
    assert_eq!(notes(TransferEvent::Stop), [None]);

    let mut tab = Tab::new(1);
    tab.store.set_unfinished_job(noted(206, 50)[0]);
    assert_eq!([tab.sibling().store.unfinished_job()], noted(206, 50));
}

#[test]
fn months_that_all_fail_are_not_taken_for_empty() {
    let list = r#"{"archives":["https://api.chess.com/pub/player/bo/games/2020/01"]}"#;
    let mut tab = Tab::new(1);
    fetch(&mut tab, Service::ChessCom, vec![Ok(list.into()), Err(FetchError::Status(500))]);
    assert_eq!(result(&tab).end, JobEnd::Failed(JobFailure::NoMonth(FetchError::Status(500))));
}

#[test]
fn a_pasted_link_is_asked_for_once_and_not_for_a_minute_after_a_429() {
    let (cooldown, address) = (Cooldown::default(), "https://lichess.org/game/export/abcd1234");
    let submit = || PasteEvent::Submit("lichess.org/abcd1234".into());
    let asked = [PasteEffect::Fetch(address.into())];
    let mut paste = Paste::new(cooldown.clone());
    for fault in [FetchError::Status(500), FetchError::TimedOut, FetchError::TOO_MANY_REQUESTS] {
        assert_eq!(paste.update(0, submit()), asked);
        assert!(paste.update(0, submit()).is_empty() && paste.is_fetching() && paste.fault().is_none());
        paste.update(0, PasteEvent::Fetched(address.into(), Err(fault)));
        assert_eq!((paste.is_fetching(), paste.fault()), (false, Some(&PasteError::Fetch(fault))));
    }
    let mut other = Paste::new(cooldown);
    assert!(other.update(59_000, submit()).is_empty() && other.fault() == paste.fault());
    let answer = || PasteEvent::Fetched(address.into(), Ok(SCHOLAR.into()));
    assert_eq!(other.update(60_000, submit()), asked);
    assert_eq!(other.update(60_000, answer()), [PasteEffect::Open(Pasted::Pgn(SCHOLAR.into()))]);
    other.update(60_000, submit());
    other.update(60_000, PasteEvent::Stop);
    assert_eq!(other.update(60_000, answer()), []);
}

#[test]
fn games_pasted_for_review_are_reviewed_once_they_are_in() {
    let mut tab = Tab::new(1);
    tab.import("1. d4 d5 *");
    tab.now += 5;
    tab.transfer.update(tab.now, TransferEvent::Start(Job::BackUp));
    tab.transfer.update(tab.now, TransferEvent::ReviewAfterwards);
    assert_eq!(tab.transfer.update(tab.now, TransferEvent::Stop), [TransferEffect::End]);
    tab.import(&format!("{SCHOLAR}1. c4 *\n\n1. b3 e5 *"));
    assert_eq!(tab.library.unreviewed_imports(tab.now), [1, 3].map(|place| tab.rows()[place].id.clone()));
}

#[test]
fn a_broadcast_is_games_and_a_study_is_a_lesson() {
    let is_lesson = |tags: &str| Pasted::read(&format!("{tags}\n\n1. e4 *\n\n").repeat(2)).unwrap().is_lesson();
    let study = "[StudyName \"Round 1\"]\n[ChapterName \"Ann - Bo\"]";
    assert!(is_lesson(study) && !is_lesson("[White \"Ann\"]"));
    assert!(!is_lesson(&format!("{study}\n[BroadcastName \"Open\"]")));
    assert!(!is_lesson(&format!("{study}\n[Site \"https://lichess.org/broadcast/a/b/abcd1234\"]")));
}

proptest! {
    #![proptest_config(crate::rig::seeded())]

    #[test]
    fn a_puzzle_that_is_counted_is_stored(at in 0..PUZZLE.len(), patch in "[,;\"\t\n\r ]{0,3}|\\PC{0,3}") {
        let mut tab = Tab::new(1);
        let result = tab.import_puzzles(format!("{}{patch}{}", &PUZZLE[..at], &PUZZLE[at..]).as_bytes());
        let reloaded = tab.sibling();
        prop_assert_eq!(reloaded.library.puzzles().count(), usize::from(result.starts_with("Added 1")));
        prop_assert_eq!(reloaded.faults, []);
    }
}
