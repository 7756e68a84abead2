//! From a teacher's file to a network that plays, through the lab as a process.

use std::path::Path;
use std::process::Command;

fn lab(folder: &Path, arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_outpost-lab"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// A network in the teacher's format that only counts material, through the weights that go straight to the output.
fn counting_teacher() -> Vec<u8> {
    let block = |bytes: Vec<u8>| [&b"COMPRESSED_LEB128"[..], &(bytes.len() as u32).to_le_bytes(), &bytes].concat();
    let zeros = |count: usize| block(vec![0; count]);
    // Two bytes hold any of these as a signed LEB128 number.
    let two_bytes = |number: i32| [number as u8 | 128, (number >> 7) as u8 & 127];
    let planes = [1, -1, 3, -3, 3, -3, 5, -5, 9, -9, 0].repeat(32);
    let direct = planes.into_iter().flat_map(|points| two_bytes(points * 16 * 50).repeat(64 * 8)).collect();
    let links = |count: usize| [vec![0; count * 1024], zeros(count * 8)].concat();
    let stack_bytes = 4 + 32 * (4 + 1024) + 32 * (4 + 64) + (4 + 128);
    let pieces = [zeros(32 * 11 * 64 * 1024), block(direct)].concat();
    [vec![0; 16], zeros(1024), links(59_808), links(4560), pieces, vec![0; 8 * stack_bytes]].concat()
}

fn number_after(text: &str, words: &str) -> f64 {
    let (_, rest) = text.rsplit_once(words).unwrap_or_else(|| panic!("{text}"));
    rest.split_whitespace().next().unwrap().trim_end_matches(',').parse().unwrap()
}

#[test]
fn labelled_positions_train_a_network_that_the_engine_computes_alike() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    std::fs::write(folder.join("teacher"), counting_teacher()).unwrap();
    lab(folder, "datagen data --positions 90000 --teacher teacher --jobs 1");
    let first_part = std::fs::read(folder.join("data")).unwrap();
    lab(folder, "datagen data --positions 180000 --teacher teacher --jobs 1");
    let data = std::fs::read(folder.join("data")).unwrap();
    assert!(data.starts_with(&first_part) && !data[first_part.len()..].starts_with(&first_part[..280]));
    for record in data.as_chunks::<28>().0 {
        let points =
            |code: u8| [1, 3, 3, 5, 9, 0][usize::from(code % 6)] * if code / 6 == record[26] & 1 { 1 } else { -1 };
        let pieces = record[..8].iter().map(|byte| byte.count_ones() as usize).sum();
        let material: i16 = record[8..24].iter().flat_map(|byte| [byte & 15, byte >> 4]).take(pieces).map(points).sum();
        let label = i16::from_le_bytes([record[24], record[25]]);
        // Points on the lines between the teacher's values and our labels.
        match material.abs() {
            points @ (0..=4 | 8) => {
                assert_eq!(label, [0, 25, 50, 72, 93, 0, 0, 0, 165][points as usize] * material.signum())
            }
            _ => assert!(i32::from(label) * i32::from(material.signum()) > 93, "{material}: {label}"),
        }
    }

    let before = lab(folder, "train data --out pupil.net --batch 2048 --positions 4096");
    let after = lab(folder, "train data --out pupil.net --batch 2048 --positions 163840 --checkpoint 81920");
    // So little data holds out only a few games, too few to show progress.
    assert!(number_after(&after, "loss ") < 0.8 * number_after(&before, "loss "), "{before}{after}");
    assert!((number_after(&after, "computes it:") / number_after(&after, "held out ") - 1.0).abs() < 0.1, "{after}");
    assert!(lab(folder, "match net=pupil.net random --games 2 --nodes 2000").contains("forfeits 0 to 0"));
}

#[test]
fn tuning_moves_the_parameters_and_carries_on_from_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let values = || std::fs::read_to_string(folder.path().join("values")).unwrap();
    std::fs::write(folder.path().join("values"), "razor_base 5000\n").unwrap();
    lab(folder.path(), "spsa values --pairs 2 --nodes 200 --jobs 1");
    lab(folder.path(), "spsa values --pairs 9 --nodes 200 --jobs 1");
    assert_eq!(number_after(&values(), "pairs"), 9.0);
    let drift = (number_after(&values(), "razor_base") - 5000.0).abs();
    assert!(drift > 0.0 && drift < 20.0, "{}", values());
}

#[test]
fn a_network_survives_its_plain_numbers_and_grows_into_a_large_one_that_evaluates_alike() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    std::fs::copy("../engine/src/eval/network/small.net", folder.join("small.net")).unwrap();
    std::fs::write(folder.join("positions"), "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b - -\n")
        .unwrap();
    lab(folder, "expand small.net --large --out plain");
    lab(folder, "compress plain --out large.net");
    let values = lab(folder, "evaluate small.net positions");
    assert!(number_after(&values, ";") != 0.0);
    assert_eq!(lab(folder, "evaluate large.net positions"), values);
}

#[test]
fn the_feed_leaves_whole_files_of_unlabelled_positions() {
    let folder = tempfile::tempdir().unwrap();
    lab(folder.path(), "feed positions --files 1 --jobs 1 --size 2000");
    let bytes = std::fs::read(folder.path().join("positions/000000-00.bin")).unwrap();
    let (records, []) = bytes.as_chunks::<28>() else { panic!("a record is cut") };
    assert!(records.len() >= 2000 && records.iter().all(|record| record[24..26] == [0, 0]));
}
