use std::collections::HashMap;
use std::sync::LazyLock;

use outpost_rules::{History, Move, Position};

/// Written by `cargo lab openings`. Each row has the number of plies that it shares with the row above, its further
/// moves, its code and its name.
///
/// Moves are given by their bits, since reading SAN would hold up a game's first move.
const ROWS: &str = include_str!("openings.tsv");

/// A named line of play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings.
    pub eco: &'static str,
    pub name: &'static str,
    pub moves: Vec<Move>,
}

#[derive(Default)]
struct Table {
    openings: Vec<Opening>,
    /// Every position on the way to a name, with the opening that ends there.
    positions: HashMap<u64, Option<usize>>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let (mut table, mut line) = (Table::default(), History::default());
    for row in ROWS.lines() {
        let [shared, moves, eco, name] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("an opening's row has four columns");
        };
        while line.moves().len() > shared.parse().expect("an opening's row starts with a number") {
            line.undo();
        }
        for bits in moves.split(' ') {
            let mv = bits.parse().ok().and_then(Move::from_bits).expect("an opening's moves are given by their bits");
            line.play(mv).expect("an opening's moves are legal");
            table.positions.entry(line.position().hash()).or_default();
        }
        table.positions.insert(line.position().hash(), Some(table.openings.len()));
        table.openings.push(Opening { eco, name, moves: line.moves().to_vec() });
    }
    table
});

impl Opening {
    /// Each opening comes before those that continue it.
    pub fn all() -> &'static [Opening] {
        &TABLE.openings
    }

    /// The last named position of a game, by whatever order of moves it came.
    pub fn of_game(positions: &[Position]) -> Option<&'static Opening> {
        positions.iter().rev().find_map(|position| TABLE.openings.get((*TABLE.positions.get(&position.hash())?)?))
    }

    pub fn is_book(position: &Position) -> bool {
        TABLE.positions.contains_key(&position.hash())
    }

    /// The name without its variation: “Sicilian Defense”.
    pub fn family(&self) -> &'static str {
        self.name.split([':', ',']).next().unwrap_or(self.name)
    }
}
