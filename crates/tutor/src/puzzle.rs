//! Puzzles, in lichess's CSV layout.

use std::fmt;
use std::ops::RangeInclusive;

use outpost_rules::{FenError, History, Move, MoveError, Position, Role};
use serde::{Deserialize, Serialize};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The separator is the one that finds a position, or the header's word for it, in so many rows.
const ROWS_SAMPLED: usize = 50;

use crate::explain::Explanation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: String,
    /// The position before the opponent's move.
    start: Position,
    /// The opponent's move, then the solution, which ends on a move of the solver's.
    moves: Vec<Move>,
    pub rating: u16,
    /// Separated by spaces.
    pub themes: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{self:?}")]
pub enum PuzzleError {
    /// The row has nothing in the column of this name.
    Missing(String),
    TooLong,
    Fen(#[from] FenError),
    Move(#[from] MoveError),
    /// The moves are not the opponent's and then a solution that ends on the solver's.
    Length,
    Rating(String),
}

impl Puzzle {
    pub const HEADER: &str = "PuzzleId,FEN,Moves,Rating,Themes";
    pub const LONGEST_ROW: usize = 4096;

    /// The puzzles of a file as a spreadsheet may save it, and for each faulty row its number and cause. Without a
    /// header, the columns are taken to be those of lichess's database.
    pub fn read_csv(text: &str) -> impl Iterator<Item = Result<Puzzle, (usize, PuzzleError)>> {
        PuzzleTable::starting(text, PuzzleWish::default()).read(text).into_iter()
    }

    /// `line` is the opponent's move and then the solution. The themes are worked out from it.
    pub fn new(id: String, line: &History, rating: u16) -> Result<Puzzle, PuzzleError> {
        let mut puzzle = Puzzle::unthemed(id, line, rating)?;
        puzzle.themes = crate::themes(&puzzle.solution(), puzzle.just_lost()).join(" ");
        Ok(puzzle)
    }

    fn unthemed(id: String, line: &History, rating: u16) -> Result<Puzzle, PuzzleError> {
        if line.moves().is_empty() || line.moves().len() % 2 == 1 {
            return Err(PuzzleError::Length);
        }
        Ok(Puzzle { id, start: *line.start(), moves: line.moves().to_vec(), rating, themes: String::new() })
    }

    /// The opponent's move and then the solution.
    pub fn line(&self) -> History {
        replay(self.start, &self.moves)
    }

    /// Starts with the solver to move.
    pub fn solution(&self) -> History {
        replay(self.start.after(self.moves[0]), &self.moves[1..])
    }

    /// What the solution wins, and how.
    pub fn explanation(&self) -> Option<Explanation> {
        Explanation::of_solution(&replay(self.start, &self.moves[..1]), &self.moves[1..])
    }

    /// What the opponent's first move captures.
    pub fn just_lost(&self) -> Option<Role> {
        self.start.victim(self.moves[0])
    }

    pub fn has_theme(&self, theme: &str) -> bool {
        self.themes.split(' ').any(|own| is_theme(own, theme))
    }
}

/// lichess calls three moves `long` and more `veryLong`. Here `long` is three or more.
fn is_theme(own: &str, theme: &str) -> bool {
    own.eq_ignore_ascii_case(theme) || own.eq_ignore_ascii_case("veryLong") && theme == "long"
}

/// Which of a file's puzzles are wanted. The default is all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleWish {
    pub ratings: RangeInclusive<u16>,
    /// Any one of these will do. With none, any puzzle will.
    pub themes: Vec<String>,
}

impl Default for PuzzleWish {
    fn default() -> PuzzleWish {
        PuzzleWish { ratings: 0..=u16::MAX, themes: Vec::new() }
    }
}

impl PuzzleWish {
    fn takes_themes(&self, themes: &str) -> bool {
        let is_wanted = |own| self.themes.iter().any(|theme| is_theme(own, theme));
        self.themes.is_empty() || themes.split(|letter: char| !letter.is_alphanumeric()).any(is_wanted)
    }
}

/// Reads a file as a spreadsheet may save it, some rows at a time.
#[derive(Clone, Debug)]
pub struct PuzzleTable {
    separator: u8,
    /// The rows above this one may be titles.
    first: usize,
    rows_read: usize,
    reader: PuzzleReader,
}

impl PuzzleTable {
    /// Takes the file's first rows, to see how they are written. They are still to be read.
    pub fn starting(text: &str, wish: PuzzleWish) -> PuzzleTable {
        let text = text.trim_start_matches('\u{feff}');
        let table_start = |separator| {
            Some((separator, rows(text, separator).take(ROWS_SAMPLED).position(|row| row.iter().any(is_fen_cell))?))
        };
        let (separator, first) = SEPARATORS.into_iter().find_map(table_start).unwrap_or((b',', 0));
        PuzzleTable { separator, first, rows_read: 0, reader: PuzzleReader { wish, ..PuzzleReader::default() } }
    }

    /// The wanted puzzles of the next rows, and for each faulty row its number in the file and the cause.
    pub fn read(&mut self, text: &str) -> Vec<Result<Puzzle, (usize, PuzzleError)>> {
        let rows = rows(text.trim_start_matches('\u{feff}'), self.separator);
        let read = |row: csv::StringRecord| {
            self.rows_read += 1;
            let cells: Vec<_> = row.iter().collect();
            let is_title = self.rows_read <= self.first && cells.iter().filter(|cell| !cell.is_empty()).count() < 4;
            if is_title {
                None
            } else {
                self.reader.read_cells(&cells).map_err(|fault| (self.rows_read, fault)).transpose()
            }
        };
        rows.filter_map(read).collect()
    }
}

fn replay(start: Position, moves: &[Move]) -> History {
    let mut line = History::new(start);
    let _ = moves.iter().try_for_each(|&mv| line.play(mv));
    line
}

/// Writes a row under [`Puzzle::HEADER`].
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<_> = self.moves.iter().map(|mv| mv.uci(self.start.variant())).collect();
        write!(f, "{},{},{},{},{}", self.id, self.start, moves.join(" "), self.rating, self.themes)
    }
}

/// Reads a puzzle file row by row. Without a header, the columns are taken to be those of lichess's database.
#[derive(Clone, Debug)]
pub struct PuzzleReader {
    /// Where the columns of [`Puzzle::HEADER`] are.
    columns: [usize; 5],
    wish: PuzzleWish,
}

impl Default for PuzzleReader {
    fn default() -> PuzzleReader {
        PuzzleReader { columns: [0, 1, 2, 3, 7], wish: PuzzleWish::default() }
    }
}

impl PuzzleReader {
    /// `Ok(None)` for a header or a blank row.
    pub fn read(&mut self, row: &str) -> Result<Option<Puzzle>, PuzzleError> {
        let row = rows(row.trim_start_matches('\u{feff}'), b',').next().unwrap_or_default();
        self.read_cells(&row.iter().collect::<Vec<_>>())
    }

    /// As [`read`](PuzzleReader::read), for a row that has been cut into trimmed cells.
    fn read_cells(&mut self, cells: &[&str]) -> Result<Option<Puzzle>, PuzzleError> {
        if cells.iter().map(|cell| cell.len()).sum::<usize>() > Puzzle::LONGEST_ROW {
            return Err(PuzzleError::TooLong);
        }
        let column = |name: &str| cells.iter().position(|cell| heads(cell, name));
        if column("FEN").is_some() {
            for (place, name) in self.columns.iter_mut().zip(Puzzle::HEADER.split(',')) {
                *place = column(name).unwrap_or(usize::MAX);
            }
            return Ok(None);
        } else if cells.iter().all(|cell| cell.is_empty()) {
            return Ok(None);
        }
        let [id, fen, moves, rating, themes] =
            self.columns.map(|at| cells.get(at).copied().filter(|cell| !cell.is_empty()));
        // Most rows of a large file are not wanted, and their moves cost most to read.
        let is_off_rating = rating.and_then(read_rating).is_some_and(|rating| !self.wish.ratings.contains(&rating));
        if is_off_rating || themes.is_some_and(|themes| !self.wish.takes_themes(themes)) {
            return Ok(None);
        }
        let mut line = History::new(fen.ok_or_else(|| PuzzleError::Missing("FEN".into()))?.parse()?);
        for text in moves.ok_or_else(|| PuzzleError::Missing("Moves".into()))?.split_whitespace() {
            line.play(line.position().parse_uci(text).or_else(|_| line.position().parse_move(text))?)?;
        }
        let rating = rating.ok_or_else(|| PuzzleError::Missing("Rating".into()))?;
        let rating = read_rating(rating).ok_or_else(|| PuzzleError::Rating(rating.into()))?;
        // What would need quoting is left out, so that a puzzle's row is always plain.
        let plain = |text: &str| text.replace([',', '"', '\n', '\r'], " ").trim().to_string();
        let id = id.map(plain).filter(|id| !id.is_empty() && !heads(id, "FEN"));
        let id = id.ok_or_else(|| PuzzleError::Missing("PuzzleId".into()))?;
        let puzzle = match themes {
            Some(themes) => Puzzle { themes: spelled_as_ids(&plain(themes)), ..Puzzle::unthemed(id, &line, rating)? },
            None => Puzzle::new(id, &line, rating)?,
        };
        Ok(Some(puzzle).filter(|puzzle| self.wish.takes_themes(&puzzle.themes)))
    }
}

/// Whether a cell names this column, in any case and with any spaces or marks between its words.
fn heads(cell: &str, column: &str) -> bool {
    let letters = cell.chars().filter(|letter| letter.is_alphanumeric());
    letters.map(|letter| letter.to_ascii_lowercase()).eq(column.chars().map(|letter| letter.to_ascii_lowercase()))
}

/// Takes a rating as spreadsheets write it. None is below 10, so a mark after the first digit groups thousands,
/// unless an exponent follows.
fn read_rating(cell: &str) -> Option<u16> {
    let mut digits: Vec<char> = cell.chars().collect();
    if let [_, mark, b, c, d, ..] = digits[..]
        && !cell.contains(['e', 'E'])
        && (mark.is_whitespace() || ",.'’".contains(mark))
        && [b, c, d].iter().all(char::is_ascii_digit)
    {
        digits.remove(1);
    }
    let rating = String::from_iter(digits).replace(',', ".").parse::<f64>().ok()?;
    (0.0..=f64::from(u16::MAX)).contains(&rating).then_some(rating.round() as u16)
}

/// Gives the themes that Outpost knows their usual capitals.
fn spelled_as_ids(themes: &str) -> String {
    let spelled = |word| crate::THEME_IDS.iter().copied().find(|id| id.eq_ignore_ascii_case(word)).unwrap_or(word);
    themes.split_whitespace().map(spelled).collect::<Vec<_>>().join(" ")
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut options = csv::ReaderBuilder::new();
    options.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    options.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
}

/// Whether a cell holds a position, or heads the column of them.
fn is_fen_cell(cell: &str) -> bool {
    heads(cell, "FEN") || cell.parse::<Position>().is_ok() && !cell.bytes().any(|byte| SEPARATORS.contains(&byte))
}
