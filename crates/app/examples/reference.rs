//! Packs a PGN file as a reference collection, and times questions to it. It is for the figures in the docs.
//!
//! `cargo run --release -p outpost-app --example reference -- FILE [QUERY…]` counts each query's games. One that is a
//! FEN is explored.

use std::error::Error;
use std::io::Read;
use std::time::Instant;

use outpost_app::games::GameFilter;
use outpost_app::reference::{Block, BlockWriter, Collection, Column, Ordering, PackedGame};
use outpost_app::transfer::{FilePiece, GameFile};
use outpost_rules::pgn::{Decoder, Splitter};
use outpost_rules::{Color, Position};

fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let done = work();
    eprintln!("{name}: {:.0?}", start.elapsed());
    done
}

/// The bytes of each block, and how many the remainders take.
type Packed = (Vec<Vec<u8>>, usize);

fn pack(path: &str) -> Result<Packed, Box<dyn Error>> {
    let (mut input, mut bytes) = (std::fs::File::open(path)?, vec![0; 1 << 16]);
    let (mut file, mut writer) = (GameFile::<Splitter>::new(path, Decoder::default()), BlockWriter::default());
    let (mut blocks, mut remainder_bytes, mut has_ended) = (Vec::new(), 0, false);
    while !has_ended {
        match file.next_piece() {
            Some(FilePiece::Content(passages)) => {
                for passage in passages {
                    passage.skim(|game| _ = PackedGame::of(game).map(|packed| writer.add(packed)));
                }
            }
            Some(FilePiece::Fault(fault)) => eprintln!("{fault:?}"),
            Some(FilePiece::Member(_)) => {}
            None if file.is_done() => {
                writer.end_block();
                has_ended = true;
            }
            None => {
                let length = input.read(&mut bytes)?;
                file.feed((length > 0).then(|| &bytes[..length]));
            }
        }
        for (block, remainder) in writer.take_blocks() {
            blocks.push(block.to_bytes());
            remainder_bytes += remainder.to_bytes().len();
        }
    }
    Ok((blocks, remainder_bytes))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("name a PGN file")?;
    let (blocks, remainder_bytes) = timed("packing", || pack(&path))?;
    let mut collection = Collection::default();
    timed("opening", || blocks.iter().filter_map(|bytes| Block::from_bytes(bytes)).all(|block| collection.add(block)));
    let search = |text: &str| {
        let filter = GameFilter { search: text.into(), ..GameFilter::default() };
        collection.search(&filter, None, &[]).map_err(|fault| format!("{fault:?}"))
    };
    let all = search("")?;
    let plies: u64 = all.iter().filter_map(|&game| collection.summary(game)).map(|it| u64::from(it.plies)).sum();
    let block_bytes: usize = blocks.iter().map(Vec::len).sum();
    eprintln!("{} games of {plies} plies: {block_bytes} bytes searched, and {remainder_bytes} besides", all.len());
    for column in [Column::Name(Color::White), Column::Date] {
        timed(&format!("sorting by {column:?}"), || collection.sort(&mut all.clone(), Ordering::Rising(column)));
    }
    for text in arguments {
        let Ok(position) = text.parse::<Position>() else {
            println!("{}", timed(&text, || search(&text))?.len());
            continue;
        };
        let moves = timed(&text, || collection.explore(&all, &position)).tally.commonest_first(&position);
        let row = |(mv, it): &(_, outpost_app::explorer::Results)| {
            format!("{} {} {} {} {}", position.san(*mv), it.games, it.white, it.draws, it.black)
        };
        println!("{}", moves.iter().map(row).collect::<Vec<_>>().join(", "));
    }
    Ok(())
}
