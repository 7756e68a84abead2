//! The features that a network is given: lists of its rows.

/// The least size, in centipawns, of each class of value but the first.
const SIZES: [i32; 15] = [6, 14, 26, 42, 64, 95, 135, 185, 250, 330, 430, 600, 850, 1300, 6000];

/// The features of a position, and then those of each of its moves.
#[derive(Default)]
pub struct Inputs {
    rows: Vec<u16>,
    /// Where the position's rows end, and then each move's.
    ends: Vec<usize>,
    /// The rows before this one describe the position.
    first_move_row: usize,
    row_count: usize,
}

impl Inputs {
    /// Starts the next list: first the position's, then one for each move.
    pub(super) fn list(&mut self) -> List<'_> {
        List { next_row: self.first_move_row, inputs: self }
    }

    pub(super) fn with_capacity(moves: usize) -> Inputs {
        Inputs { rows: Vec::with_capacity(48 * (moves + 1)), ends: Vec::with_capacity(moves + 1), ..Inputs::default() }
    }

    /// How many rows a network needs for inputs of this kind.
    #[cfg(feature = "lab")]
    pub fn row_count(&self) -> usize {
        self.row_count
    }

    pub fn position(&self) -> &[u16] {
        &self.rows[..self.ends[0]]
    }

    pub fn moves(&self) -> impl Iterator<Item = &[u16]> {
        self.ends.windows(2).map(|ends| &self.rows[ends[0]..ends[1]])
    }
}

/// Writes features one group after another. Every list of a kind names the same groups in the same order, so a row
/// always means the same.
pub(super) struct List<'a> {
    inputs: &'a mut Inputs,
    next_row: usize,
}

impl List<'_> {
    /// Any number of a group of `count` features.
    #[inline]
    pub fn some_of(&mut self, count: usize, present: impl IntoIterator<Item = usize>) {
        for index in present {
            self.inputs.rows.push((self.next_row + index.min(count - 1)) as u16);
        }
        self.next_row += count;
    }

    /// One of a group of `count` features. The last stands for all beyond it.
    #[inline]
    pub fn one_of(&mut self, count: usize, index: usize) {
        self.some_of(count, [index]);
    }

    #[inline]
    pub fn flag(&mut self, holds: bool) {
        self.some_of(1, holds.then_some(0));
    }

    /// A whole number, held to within `limit` of zero.
    #[inline]
    pub fn within(&mut self, limit: i32, number: i32) {
        self.one_of(2 * limit as usize + 1, (number + limit).max(0) as usize);
    }

    /// How large a value in centipawns is. Anything negative is as zero.
    #[inline]
    pub fn size(&mut self, centipawns: i32) {
        self.one_of(SIZES.len() + 1, size_class(centipawns));
    }

    /// A value in centipawns, by its sign and size.
    #[inline]
    pub fn value(&mut self, centipawns: i32) {
        self.within(SIZES.len() as i32, centipawns.signum() * size_class(centipawns.abs()) as i32);
    }

    pub fn end(self) {
        if self.inputs.ends.is_empty() {
            self.inputs.first_move_row = self.next_row;
        }
        self.inputs.ends.push(self.inputs.rows.len());
        self.inputs.row_count = self.next_row;
    }
}

#[inline]
fn size_class(centipawns: i32) -> usize {
    SIZES.iter().map(|&least| usize::from(centipawns >= least)).sum()
}
