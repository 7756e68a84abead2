use std::collections::HashMap;
use std::sync::LazyLock;

use outpost_rules::{History, Move, Position};

/// Written by `cargo lab openings`, to be small and quick to read, since a game's first move waits for it. A row has
/// the number of plies that it shares with the row above, and then each further move's place among the legal ones.
/// Each number is one character, counted from `0`.
const MOVES: &str = include_str!("opening_moves.txt");
/// For the same rows, the code's three characters and then the name.
const NAMES: &str = include_str!("opening_names.txt");

/// A named line of play.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    for (moves, code_and_name) in MOVES.lines().zip(NAMES.lines()) {
        let (eco, name) = code_and_name.split_at(3);
        let mut numbers = moves.bytes().map(|letter| usize::from(letter - b'0'));
        let shared = numbers.next().expect("an opening's row starts with a number");
        while line.moves().len() > shared {
            line.undo();
        }
        for place in numbers {
            let mv = line.position().legal_moves()[place];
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
        positions.iter().rev().find_map(Opening::at)
    }

    /// The one that ends in just this position.
    pub fn at(position: &Position) -> Option<&'static Opening> {
        TABLE.openings.get((*TABLE.positions.get(&position.hash())?)?)
    }

    pub fn is_book(position: &Position) -> bool {
        TABLE.positions.contains_key(&position.hash())
    }

    /// The name without its variation: “Sicilian Defense”.
    pub fn family(&self) -> &'static str {
        self.name.split([':', ',']).next().unwrap_or(self.name)
    }
}
