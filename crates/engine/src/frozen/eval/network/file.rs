//! The network's file: a header, then the weights in the order of the struct, as zigzag variable-length integers.
//!
//! It is laid out to compress well. Inputs that cannot occur are left out, and an input weight is stored in
//! [steps](INPUT_STEP), as its difference from the mean of the same weight on two neighbouring squares.

use outpost_rules::{Role, Square};

use super::{BUCKETS, INPUT_STEP, INPUTS, Network, Row, WIDTH};

const HEADER: &[u8] = b"Outpost network 1\n";
const ZEROS: Row = Row([0; WIDTH]);

/// No pawn stands on a back rank, and a side always sees its own king on the left.
pub fn can_occur(input: usize) -> bool {
    let (kind, square) = (input / 64, Square::new(input as u8));
    let is_pawn = kind % 6 == Role::Pawn as usize;
    !(is_pawn && matches!(square.rank(), 0 | 7) || kind == Role::King as usize && square.file() >= 4)
}

/// The guess, in steps, at the row that follows `earlier`.
fn predict(earlier: &[Row]) -> Row {
    let input = earlier.len();
    let left = if input.is_multiple_of(8) { &ZEROS } else { &earlier[input - 1] };
    let below = if input % 64 < 8 { &ZEROS } else { &earlier[input - 8] };
    Row(std::array::from_fn(|i| (left.0[i] / INPUT_STEP + below.0[i] / INPUT_STEP) >> 1))
}

impl Network {
    /// `None` unless the bytes hold exactly one network of this shape.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let mut bytes = bytes.strip_prefix(HEADER)?.iter();
        let mut inputs = Vec::with_capacity(INPUTS);
        for input in 0..INPUTS {
            let mut row = ZEROS;
            if can_occur(input) {
                row = read_row(&mut bytes)?;
                for (weight, guess) in row.0.iter_mut().zip(predict(&inputs).0) {
                    *weight = weight.checked_add(guess)?.checked_mul(INPUT_STEP)?;
                }
            }
            inputs.push(row);
        }
        let hidden_bias = read_row(&mut bytes)?;
        let mut network =
            Network { inputs, hidden_bias, outputs: vec![[ZEROS; 2]; BUCKETS], output_bias: [0; BUCKETS] };
        for row in network.outputs.as_flattened_mut() {
            *row = read_row(&mut bytes)?;
        }
        for bias in &mut network.output_bias {
            *bias = read_number(&mut bytes)?;
        }
        bytes.next().is_none().then_some(network)
    }

    #[cfg(test)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let differences = (0..INPUTS).filter(|&input| can_occur(input)).map(|input| {
            let guess = predict(&self.inputs[..input]);
            Row(std::array::from_fn(|i| self.inputs[input].0[i] / INPUT_STEP - guess.0[i]))
        });
        let rows = differences.chain([self.hidden_bias]).chain(self.outputs.iter().flatten().copied());
        let mut bytes = HEADER.to_vec();
        for number in rows.flat_map(|row| row.0).map(i32::from).chain(self.output_bias) {
            let mut zigzag = (number << 1 ^ number >> 31) as u32;
            while zigzag >= 128 {
                bytes.push(zigzag as u8 | 128);
                zigzag >>= 7;
            }
            bytes.push(zigzag as u8);
        }
        bytes
    }
}

fn read_row(bytes: &mut std::slice::Iter<u8>) -> Option<Row> {
    let mut row = ZEROS;
    for weight in &mut row.0 {
        *weight = read_number(bytes)?.try_into().ok()?;
    }
    Some(row)
}

fn read_number(bytes: &mut std::slice::Iter<u8>) -> Option<i32> {
    let mut zigzag = 0;
    for shift in [0, 7, 14, 21] {
        let byte = bytes.next()?;
        zigzag |= i32::from(byte & 127) << shift;
        if *byte < 128 {
            return Some(zigzag >> 1 ^ -(zigzag & 1));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use outpost_rules::Random;

    use super::*;

    #[test]
    fn a_network_survives_its_file_and_a_cut_or_padded_file_is_refused() {
        let bytes = Network::shipped().to_bytes();
        assert!(Network::from_bytes(&bytes).as_ref() == Some(Network::shipped()));
        assert!(Network::from_bytes(&[&bytes[..], &[0]].concat()).is_none());
        let mut random = Random::new(1);
        for _ in 0..50 {
            assert!(Network::from_bytes(&bytes[..random.below(bytes.len() as u32) as usize]).is_none());
        }
    }
}
