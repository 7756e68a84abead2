//! Reading a teacher's network file.

use super::{Design, Layer, STAGES, Teacher, WIDTH, full, lite};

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

    fn layer(&mut self, (inputs, outputs): (usize, usize)) -> Option<Layer> {
        let biases = self.numbers(outputs, i32::from_le_bytes)?;
        Some(Layer { biases, weights: self.numbers(inputs * outputs, |[byte]| i16::from(byte as i8))? })
    }

    fn stages(&mut self, [first, second, third]: [(usize, usize); 3]) -> Option<Vec<[Layer; 3]>> {
        let mut stages = Vec::new();
        for _ in 0..STAGES {
            let _hash = self.word()?;
            stages.push([self.layer(first)?, self.layer(second)?, self.layer(third)?]);
        }
        Some(stages)
    }
}

/// Bytes after the network are ignored.
pub fn read(bytes: &[u8]) -> Option<Teacher> {
    let mut file = Reader(bytes);
    let (_version, _hash, description) = (file.word()?, file.word()?, file.word()?);
    file.0.split_off(..description)?;
    let _hash = file.word()?;
    Some(if file.0.starts_with(PACKED_MARK) {
        Teacher {
            design: Design::Lite,
            biases: file.packed(WIDTH)?,
            weights: file.packed(lite::INPUTS * WIDTH)?,
            direct: file.packed(lite::INPUTS * STAGES)?,
            stages: file.stages(lite::LAYERS)?,
        }
    } else {
        Teacher {
            design: Design::Full,
            biases: file.numbers(WIDTH, i16::from_le_bytes)?,
            weights: file.numbers(full::INPUTS * WIDTH, i16::from_le_bytes)?,
            direct: file.numbers(full::INPUTS * STAGES, i32::from_le_bytes)?,
            stages: file.stages(full::LAYERS)?,
        }
    })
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
