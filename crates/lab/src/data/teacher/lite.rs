//! What is particular to Stockfish 19 Lite's network.

use outpost_rules::Role;

use super::{Layer, WIDTH};

pub const INPUTS: usize = 768;
/// Each layer's inputs and outputs.
pub const LAYERS: [(usize, usize); 3] = [(WIDTH, 32), (64, 32), (128, 1)];
/// This many of its units make 100 of our network's.
pub const LABEL_HUNDRED: i32 = 208;

#[inline(always)]
pub fn plane(role: Role, is_own: bool) -> usize {
    usize::from(!is_own) * 6 + role as usize
}

/// A layer passes on its squares, then its values.
#[inline(always)]
fn activate(sums: &[i32; 32], shift: u32) -> [i16; 64] {
    let mut activated = [0; 64];
    for (i, &sum) in sums.iter().enumerate() {
        activated[i] = (i64::from(sum).pow(2) >> (2 * shift + 7)).min(127) as i16;
        activated[32 + i] = (sum >> shift).clamp(0, 127) as i16;
    }
    activated
}

#[inline(always)]
pub fn finish([first, second, third]: &[Layer; 3], products: &[i16; WIDTH]) -> i32 {
    let hidden: [i32; 32] = first.apply(products);
    let early = activate(&hidden, 7);
    let late = activate(&second.apply(&early), 6);
    let mut both = [0; 128];
    both[..64].copy_from_slice(&early);
    both[64..].copy_from_slice(&late);
    let [output] = third.apply(&both);
    (i64::from(output + hidden[30] - hidden[31]) * 9600 / 16_384) as i32
}
