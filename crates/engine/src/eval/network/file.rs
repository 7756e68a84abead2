//! The network's file: a header, then every weight in the order of the struct, as zigzag variable-length integers.
//! Most weights are small, so most take one byte, and the file compresses well.

use super::{BUCKETS, INPUTS, Network, Row, WIDTH};

const HEADER: &[u8] = b"Outpost network 1\n";

impl Network {
    /// `None` unless the bytes hold exactly one network of this shape.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let mut bytes = bytes.strip_prefix(HEADER)?.iter();
        let mut row = || read_row(&mut bytes);
        let network = Network {
            inputs: (0..INPUTS).map(|_| row()).collect::<Option<_>>()?,
            hidden_bias: row()?,
            outputs: (0..BUCKETS).map(|_| Some([row()?, row()?])).collect::<Option<_>>()?,
            output_bias: (0..BUCKETS).map(|_| read_number(&mut bytes)).collect::<Option<Vec<_>>>()?.try_into().ok()?,
        };
        bytes.next().is_none().then_some(network)
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.inputs.iter().chain([&self.hidden_bias]).chain(self.outputs.iter().flatten());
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
    let mut row = Row([0; WIDTH]);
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
