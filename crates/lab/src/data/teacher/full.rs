//! What is particular to Stockfish 15.1's network.

use outpost_rules::{Role, Square};

use super::{Layer, WIDTH};

pub const INPUTS: usize = 32 * 11 * 64;
/// Each layer's inputs and outputs.
pub const LAYERS: [(usize, usize); 3] = [(WIDTH, 16), (32, 32), (32, 1)];
/// This many of its units make 100 of our network's.
pub const LABEL_HUNDRED: i32 = 208;

#[inline(always)]
pub fn plane(king: Square, role: Role, is_own: bool) -> usize {
    let king_place = usize::from(4 * (7 - king.rank()) + 7 - king.file());
    king_place * 11 + (2 * role as usize + usize::from(!is_own)).min(10)
}

#[inline(always)]
pub fn finish([first, second, third]: &[Layer; 3], products: &[i16; WIDTH]) -> i32 {
    let clip = |sum: i32| (sum >> 6).clamp(0, 127) as i16;
    let hidden: [i32; 16] = first.apply(products);
    let mut activated = [0; 32];
    for i in 0..15 {
        activated[i] = (i64::from(hidden[i]).pow(2) >> 19).min(127) as i16;
        activated[15 + i] = clip(hidden[i]);
    }
    let [output] = third.apply(&second.apply::<32, 32>(&activated).map(clip));
    output + hidden[15] * 150 / 127
}
