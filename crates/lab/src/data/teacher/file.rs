//! Reading the teacher's network file.

use std::array;

use outpost_engine::lab::links::LinkIndex;

use super::inputs::{PAWN_PAIRS, PIECES, THREATS, link_rows};
use super::stack::{Layer, Stack};
use super::{Input, STAGES, Teacher, WIDTH};

const PACKED_MARK: &[u8] = b"COMPRESSED_LEB128";

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn numbers<T, const N: usize>(&mut self, count: usize, decode: fn([u8; N]) -> T) -> Option<Vec<T>> {
        let bytes = self.0.split_off(..count.checked_mul(N)?)?;
        Some(bytes.as_chunks().0.iter().copied().map(decode).collect())
    }

    fn word(&mut self) -> Option<usize> {
        Some(self.numbers(1, u32::from_le_bytes)?[0] as usize)
    }

    /// A block of signed LEB128 numbers.
    fn packed<T: TryFrom<i32>>(&mut self, count: usize) -> Option<Vec<T>> {
        self.0 = self.0.strip_prefix(PACKED_MARK)?;
        let length = self.word()?;
        let mut block = wasmparser::BinaryReader::new(self.0.split_off(..length)?, 0);
        (0..count).map(|_| block.read_var_i32().ok()?.try_into().ok()).collect()
    }

    /// Its weights are by output in the file.
    fn layer<const INPUTS: usize, const OUTPUTS: usize>(&mut self) -> Option<Layer<INPUTS, OUTPUTS>> {
        let biases = self.numbers(OUTPUTS, i32::from_le_bytes)?.try_into().ok()?;
        let weights = self.numbers(INPUTS * OUTPUTS, i8::from_le_bytes)?;
        let of_input = |input: usize| array::from_fn(|output| weights[output * INPUTS + input].into());
        Some(Layer { biases, weights: Box::new(array::from_fn(of_input)) })
    }

    fn stack(&mut self) -> Option<Stack> {
        let _hash = self.word()?;
        Some(Stack { first: self.layer()?, second: self.layer()?, third: self.layer()? })
    }

    /// Joins the inputs' weights to their direct ones, which follow in the file.
    fn inputs<Weight: Copy>(&mut self, weights: &[Weight]) -> Option<Vec<Input<Weight>>> {
        let direct: Vec<i32> = self.packed(weights.len() / WIDTH * STAGES)?;
        let rows = weights.as_chunks().0.iter().zip(direct.as_chunks().0);
        Some(rows.map(|(&neurons, &direct)| Input { neurons, direct }).collect())
    }
}

/// Bytes after the network are ignored.
pub fn read(bytes: &[u8]) -> Option<Teacher> {
    let mut file = Reader(bytes);
    let (_version, _hash, description) = (file.word()?, file.word()?, file.word()?);
    file.0.split_off(..description)?;
    let _hash = file.word()?;
    let biases = file.packed(WIDTH)?.try_into().ok()?;
    let mut their_links = Vec::new();
    for count in [THREATS, PAWN_PAIRS] {
        let weights = file.numbers(count * WIDTH, i8::from_le_bytes)?;
        their_links.extend(file.inputs(&weights)?);
    }
    let weights = file.packed(PIECES * WIDTH)?;
    let pieces = file.inputs(&weights)?;
    let stacks = (0..STAGES).map(|_| file.stack()).collect::<Option<_>>()?;
    let link_index = LinkIndex::new();
    let links = link_rows(&link_index).into_iter().map(|row| their_links[row].clone()).collect();
    Some(Teacher { biases, pieces, links, link_index, stacks })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn other_bytes_are_refused(is_packed: bool, rest: Vec<u8>) {
            let mark = if is_packed { PACKED_MARK } else { &[] };
            prop_assert!(read(&[&[0; 16], mark, &rest].concat()).is_none());
            prop_assert!(read(&rest).is_none());
        }
    }
}
