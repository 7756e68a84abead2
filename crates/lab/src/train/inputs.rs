//! The input layer on the way forward, in the engine's own integers.

use outpost_engine::lab::layout::{ONE, Shape, SharedRows, WIDTH};
use outpost_engine::lab::links::LinkIndex;
use outpost_engine::lab::{LinkRow, Row};
use rayon::prelude::*;

use super::sample::Sight;
use super::tile::{TILE, Tile};

/// The sums that fit in registers.
const STRIP: usize = 128;
/// The rows that a thread adds up at a time.
const RUN: usize = 64;

pub struct Inputs {
    pub shape: Shape,
    pub sharing: Vec<SharedRows>,
    pub link_index: LinkIndex,
    pieces: Vec<Row>,
    links: Vec<LinkRow>,
    bias: Row,
}

impl Inputs {
    pub fn new(shape: Shape) -> Inputs {
        Inputs {
            shape,
            sharing: shape.sharing(),
            link_index: LinkIndex::new(),
            pieces: vec![Row::ZEROS; shape.piece_inputs()],
            links: vec![LinkRow([0; WIDTH]); shape.inputs() - shape.piece_inputs()],
            bias: Row::ZEROS,
        }
    }

    /// Adds up each input's own row and those that it shares.
    pub fn refresh(&mut self, tiles: &[Tile]) {
        let Inputs { shape, sharing, .. } = self;
        let (of_pieces, of_links) = sharing.split_at(shape.piece_inputs());
        let first_row = shape.first_own_row();
        let runs = self.pieces.par_chunks_mut(RUN).zip(of_pieces.par_chunks(RUN)).enumerate();
        runs.for_each(|(run, (rows, sharing))| merge_pieces(tiles, first_row + run * RUN, sharing, rows));
        let first_row = first_row + shape.piece_inputs();
        let runs = self.links.par_chunks_mut(RUN).zip(of_links.par_chunks(RUN)).enumerate();
        runs.for_each(|(run, (rows, sharing))| merge_links(tiles, first_row + run * RUN, sharing, rows));
        merge_pieces(tiles, shape.tail_start(), &[SharedRows::new()], std::slice::from_mut(&mut self.bias));
    }

    #[inline(always)]
    pub fn sum(&self, sight: &Sight, sums: &mut Row) {
        for (strip, sums) in sums.0.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let mut totals: [i16; STRIP] = self.bias.0.as_chunks().0[strip];
            for &input in &sight.pieces {
                add(&mut totals, &self.pieces[usize::from(input)].0.as_chunks().0[strip]);
            }
            for &link in sight.links.as_slice() {
                add(&mut totals, &self.links[usize::from(link)].0.as_chunks().0[strip]);
            }
            *sums = totals;
        }
    }
}

#[inline(always)]
fn add<Weight: Copy + Into<i16>>(totals: &mut [i16; STRIP], weights: &[Weight; STRIP]) {
    for nth in 0..STRIP {
        totals[nth] = totals[nth].wrapping_add(weights[nth].into());
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2+fma"))]
fn merge_pieces(tiles: &[Tile], first_row: usize, sharing: &[SharedRows], rows: &mut [Row]) {
    for (nth, tile) in tiles.iter().enumerate() {
        for ((own_row, shared), row) in (first_row..).zip(sharing).zip(rows.iter_mut()) {
            row.0.as_chunks_mut().0[nth] = merged(tile, own_row, shared);
        }
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2+fma"))]
fn merge_links(tiles: &[Tile], first_row: usize, sharing: &[SharedRows], rows: &mut [LinkRow]) {
    for (nth, tile) in tiles.iter().enumerate() {
        for ((own_row, shared), row) in (first_row..).zip(sharing).zip(rows.iter_mut()) {
            let bytes = &mut row.0.as_chunks_mut::<TILE>().0[nth];
            for (byte, weight) in bytes.iter_mut().zip(merged(tile, own_row, shared)) {
                *byte = weight.clamp(-LinkRow::LIMIT, LinkRow::LIMIT) as i8;
            }
        }
    }
}

#[inline(always)]
fn merged(tile: &Tile, own_row: usize, shared: &SharedRows) -> [i16; TILE] {
    let mut sums = *tile.row(own_row);
    for &row in shared {
        for (sum, weight) in sums.iter_mut().zip(tile.row(row)) {
            *sum += weight;
        }
    }
    let mut whole = [0; TILE];
    for (whole, sum) in whole.iter_mut().zip(sums) {
        // Adding 1.5 × 2²³ leaves the nearest whole number in the low bits. Unlike `as`, this is done on whole vectors.
        *whole = (sum * ONE as f32 + 12_582_912.0).to_bits() as i16;
    }
    whole
}
