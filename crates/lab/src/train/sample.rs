//! A position as the network sees it.

use outpost_engine::lab::View;
use outpost_engine::lab::layout;
use outpost_rules::{Role, Square};

use crate::data::record::Record;

#[derive(Clone)]
pub struct Sample {
    inputs: [[u16; 32]; 2],
    count: usize,
    pub label: f32,
}

impl Sample {
    pub fn new(record: &Record) -> Sample {
        let mut kings = [Square::new(0); 2];
        for (square, piece) in record.pieces().filter(|(_, piece)| piece.role == Role::King) {
            kings[piece.color as usize] = square;
        }
        let views = [record.turn(), !record.turn()].map(|viewer| View::new(viewer, kings[viewer as usize]));
        let mut sample = Sample { inputs: [[0; 32]; 2], count: 0, label: record.label() };
        for (square, piece) in record.pieces() {
            for (inputs, view) in sample.inputs.iter_mut().zip(views) {
                inputs[sample.count] = view.input(piece, square) as u16;
            }
            sample.count += 1;
        }
        sample
    }

    /// The inputs that are on: for side 0, as the side to move sees them.
    pub fn inputs(&self, side: usize) -> &[u16] {
        &self.inputs[side][..self.count]
    }

    pub fn king_buckets(&self) -> [u16; 2] {
        self.inputs.map(|inputs| inputs[0] / layout::INPUTS as u16)
    }

    pub fn stage(&self) -> usize {
        layout::stage(self.count)
    }
}
