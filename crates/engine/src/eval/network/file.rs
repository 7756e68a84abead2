//! The network's file, which is laid out to be small.
//!
//! Every weight of a row is a multiple of that row's step. A row is guessed from a few earlier ones, and only what the
//! guess gets wrong is range coded, with odds that depend on how large such errors have lately been. The large
//! network makes no guesses, so that its rows need not all be in memory at once.
//!
//! | Part | Bytes |
//! |---|---|
//! | The header | Text, which tells the shape. The large network's is followed by a `u64`, the FNV-1a hash of the rest |
//! | The odds | For each context and token, a `u16` of 4,096ths |
//! | The plans | For each row: step, scale, number of references; for each of those, a `u16` of rows back and an `i8` |
//! | The errors | The range coder's `u32` words |

use std::hash::Hasher;

use constriction::stream::Decode;
use constriction::stream::model::{DefaultUniformModel, SmallContiguousLookupDecoderModel};
use constriction::stream::queue::DefaultRangeDecoder;

use super::Row;
use super::layout::{Shape, WIDTH};

pub(super) const SMALL_HEADER: &[u8] = b"Outpost network 2\n";
pub(super) const LARGE_HEADER: &[u8] = b"Outpost large network 1\n";
pub(super) const CONTEXTS: usize = 20;
/// Numbers below this are tokens themselves. Above, a token gives the top two bits, and the rest follow as they are.
pub(super) const PLAIN_TOKENS: u32 = 16;
pub(super) const TOKENS: usize = 44;
/// What stands for 1.0 in a reference's share.
pub(super) const WHOLE_SHARE: i32 = 64;
/// What stands for one step in a plan's scale.
pub(super) const SCALE_ONE: u32 = 16;

/// How one row is coded.
pub(super) struct Plan {
    pub step: u8,
    /// The mean size of the errors. Zero means that there are none, and none is coded.
    pub scale: u8,
    /// How many rows back, and what share of that row goes into the guess.
    pub references: Vec<(u16, i8)>,
}

impl Plan {
    fn read(bytes: &mut &[u8]) -> Option<Plan> {
        let [step, scale, count] = take(bytes)?;
        let mut references = Vec::new();
        for _ in 0..count {
            references.push((u16::from_le_bytes(take(bytes)?), i8::from_le_bytes(take(bytes)?)));
        }
        (step > 0).then_some(Plan { step, scale, references })
    }

    /// The guess, in steps, at the row that follows `earlier`. `None` if it refers to a row that is not there.
    pub fn guess(&self, earlier: &[Row]) -> Option<[i32; WIDTH]> {
        let mut guess = [0; WIDTH];
        if self.references.is_empty() {
            return Some(guess);
        }
        for &(back, share) in &self.references {
            let row = earlier.get(earlier.len().checked_sub(back.into())?)?;
            for (sum, weight) in guess.iter_mut().zip(&row.0) {
                *sum += i32::from(*weight) * i32::from(share);
            }
        }
        // One rounded multiplication stands in for a division of every number.
        let reciprocal = (1 << 24) / i64::from(WHOLE_SHARE * i32::from(self.step));
        Some(guess.map(|sum| ((i64::from(sum) * reciprocal + (1 << 23)) >> 24) as i32))
    }
}

/// For each column, a running mean of its errors' sizes, in 256ths of their rows' scales.
pub(super) struct Activity([u32; WIDTH]);

impl Activity {
    pub fn new() -> Activity {
        Activity([256; WIDTH])
    }

    /// For each column, the expected size of its error, in half octaves.
    pub fn contexts(&self, scale: u8) -> [usize; WIDTH] {
        self.0.map(|activity| {
            let expected = u32::from(scale) * (activity + 64) / 320;
            ((expected * expected + 1).ilog2() as usize).min(CONTEXTS - 1)
        })
    }

    pub fn learn(&mut self, scale: u8, errors: &[i32; WIDTH]) {
        // A row of nearly all zeros says little about its columns.
        let reciprocal = 256 * SCALE_ONE / u32::from(scale).max(SCALE_ONE / 4);
        for (activity, error) in self.0.iter_mut().zip(errors) {
            *activity = (*activity * 15 + (error.unsigned_abs() * reciprocal).min(2048)) / 16;
        }
    }
}

/// Gives a file's rows in order, each with its step. They end early if the file is damaged.
pub(super) struct RowReader {
    pub shape: Shape,
    odds: Vec<SmallContiguousLookupDecoderModel>,
    plans: std::vec::IntoIter<Plan>,
    decoder: DefaultRangeDecoder,
    activity: Activity,
    /// The rows that a guess may refer to.
    earlier: Vec<Row>,
}

impl RowReader {
    /// `None` unless the bytes have the parts of exactly one network.
    pub fn new(bytes: &[u8]) -> Option<RowReader> {
        let (shape, mut bytes) = read_header(bytes)?;
        let odds = (0..CONTEXTS).map(|_| read_odds(&mut bytes)).collect::<Option<Vec<_>>>()?;
        let plans = (0..shape.rows()).map(|_| Plan::read(&mut bytes)).collect::<Option<Vec<_>>>()?;
        let word_count = u32::from_le_bytes(take(&mut bytes)?);
        let (words, []) = bytes.as_chunks() else { return None };
        if words.len() != word_count as usize {
            return None;
        }
        let words: Vec<u32> = words.iter().copied().map(u32::from_le_bytes).collect();
        let decoder = DefaultRangeDecoder::from_compressed(words).ok()?;
        let (plans, activity) = (plans.into_iter(), Activity::new());
        Some(RowReader { shape, odds, plans, decoder, activity, earlier: Vec::new() })
    }
}

impl Iterator for RowReader {
    type Item = (u8, Row);

    fn next(&mut self) -> Option<(u8, Row)> {
        let plan = self.plans.next()?;
        let mut errors = [0; WIDTH];
        if plan.scale > 0 {
            read_errors(&mut self.decoder, &self.odds, &self.activity.contexts(plan.scale), &mut errors)?;
            self.activity.learn(plan.scale, &errors);
        }
        let guess = plan.guess(&self.earlier)?;
        let weight = |column: usize| (guess[column] + errors[column]).wrapping_mul(plan.step.into()) as i16;
        let row = Row(std::array::from_fn(weight));
        if self.shape == Shape::Small {
            self.earlier.push(row);
        }
        Some((plan.step, row))
    }
}

/// The shape, and what follows the header.
fn read_header(bytes: &[u8]) -> Option<(Shape, &[u8])> {
    if let Some(rest) = bytes.strip_prefix(SMALL_HEADER) {
        return Some((Shape::Small, rest));
    }
    let mut rest = bytes.strip_prefix(LARGE_HEADER)?;
    (take(&mut rest)? == checksum(rest)).then_some((Shape::Large, rest))
}

pub(super) fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}

fn read_odds(bytes: &mut &[u8]) -> Option<SmallContiguousLookupDecoderModel> {
    let odds = (0..TOKENS).map(|_| take(bytes).map(u16::from_le_bytes)).collect::<Option<Vec<u16>>>()?;
    SmallContiguousLookupDecoderModel::from_nonzero_fixed_point_probabilities(odds, false).ok()
}

/// A function of its own, so that a browser optimises it after the first few rows.
#[inline(never)]
fn read_errors(
    decoder: &mut DefaultRangeDecoder,
    odds: &[SmallContiguousLookupDecoderModel],
    contexts: &[usize; WIDTH],
    errors: &mut [i32; WIDTH],
) -> Option<()> {
    for (error, &context) in errors.iter_mut().zip(contexts) {
        let mut zigzag = decoder.decode_symbol(odds[context].as_view()).ok()? as u32;
        if let Some(large) = zigzag.checked_sub(PLAIN_TOKENS) {
            let low_bits = large / 2 + PLAIN_TOKENS.ilog2() - 1;
            let low = decoder.decode_symbol(DefaultUniformModel::new(1 << low_bits)).ok()? as u32;
            zigzag = (2 + large % 2) << low_bits | low;
        }
        *error = (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32);
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use outpost_rules::Random;

    use super::super::{Network, SMALL_FILE, Weights};
    use super::*;

    fn some_weights(shape: Shape) -> Weights {
        let mut random = Random::new(1);
        let mut weights = Weights { shape, rows: vec![Row::ZEROS; shape.rows()], steps: vec![1; shape.rows()] };
        for row in 0..200 {
            let step = 1 + random.below(40) as i16;
            let shift = random.below(16);
            let likeness = weights.rows[row / 2];
            weights.steps[row] = step as u8;
            weights.rows[row] =
                Row(likeness.0.map(|weight| weight.wrapping_add(random.bits() as i16 >> shift) / step * step));
        }
        weights
    }

    #[test]
    fn any_weights_survive_their_file() {
        for weights in [Shape::Small, Shape::Large].map(some_weights) {
            assert!(Weights::from_bytes(&weights.to_bytes()) == Some(weights));
        }
    }

    #[test]
    fn a_cut_or_padded_file_is_refused_and_a_damaged_one_cannot_panic() {
        let bytes = SMALL_FILE;
        assert!(Network::from_bytes(&[bytes, &[0; 4]].concat()).is_none());
        let mut random = Random::new(1);
        for _ in 0..50 {
            assert!(Network::from_bytes(&bytes[..random.below(bytes.len() as u32) as usize]).is_none());
        }
        for reach in [2_000, 20_000, bytes.len() as u32].repeat(4) {
            let mut damaged = bytes.to_vec();
            damaged[random.below(reach) as usize] ^= 1 << random.below(8);
            assert!(Weights::from_bytes(&damaged).is_none_or(|weights| weights.rows.len() == Shape::Small.rows()));
        }
    }

    #[test]
    fn any_damage_to_a_large_file_is_noticed() {
        let bytes = some_weights(Shape::Large).to_bytes();
        assert!(RowReader::new(&bytes).is_some());
        let mut random = Random::new(2);
        for _ in 0..200 {
            let place = random.below(bytes.len() as u32) as usize;
            let mut damaged = bytes.clone();
            damaged[place] ^= 1 << random.below(8);
            assert!(RowReader::new(&damaged).is_none() && RowReader::new(&bytes[..place]).is_none());
        }
    }
}
