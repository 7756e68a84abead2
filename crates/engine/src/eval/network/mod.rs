//! The neural evaluation, in integers.
//!
//! Each side sums one row of weights for every piece, from a set chosen by where its king stands, and in the large
//! network one for every [link](links). The two halves of a side's sums are multiplied pair by pair. Both sides'
//! products then pass through two small layers, of which there is one stack for each stage of the game.

mod accumulators;
mod file;
mod kernels;
pub mod layout;
pub mod links;
mod snapshots;
mod stack;
#[cfg(test)]
mod tests;
mod view;
#[cfg(any(test, feature = "lab"))]
mod weights;

use std::sync::{Arc, LazyLock};

pub(crate) use self::accumulators::Accumulators;
use self::file::RowReader;
use self::layout::{BIAS_ROW, STAGES, Shape, TAIL_ROWS, WIDTH};
use self::links::LinkIndex;
use self::stack::Stack;
pub use self::view::View;
#[cfg(any(test, feature = "lab"))]
pub use self::weights::Weights;
use crate::task::{finish, pause};

const SMALL_FILE: &[u8] = include_bytes!("small.net");
const LARGE_FILE: &[u8] = if cfg!(target_family = "wasm") { &[] } else { include_bytes!("outpost-large.net") };
/// About 8 ms of unpacking.
const ROWS_IN_A_SLICE: usize = 1024;

/// One value for each neuron of the widest layer, aligned for vector loads.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZEROS: Row = Row([0; WIDTH]);

    fn add(&mut self, other: &Row) {
        for (weight, more) in self.0.iter_mut().zip(&other.0) {
            *weight = weight.wrapping_add(*more);
        }
    }
}

/// A link's weights. They are held to a byte each, as links have most of the rows, and are added at the same scale.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct LinkRow(pub [i8; WIDTH]);

impl LinkRow {
    pub const LIMIT: i16 = 127;
}

/// The weights that an engine evaluates by. Any number of engines can share one.
pub struct Network {
    shape: Shape,
    /// One row for each [`View::input`].
    pieces: Vec<Row>,
    links: Option<Links>,
    bias: Row,
    stacks: Vec<Stack>,
}

struct Links {
    index: LinkIndex,
    rows: Vec<LinkRow>,
}

impl Network {
    /// The network that every build has. It is unpacked on first use.
    pub fn small() -> Arc<Network> {
        static SMALL: LazyLock<Arc<Network>> =
            LazyLock::new(|| Network::from_bytes(SMALL_FILE).expect("the built-in network is whole"));
        SMALL.clone()
    }

    /// `None` for the large one in WebAssembly, which fetches its file instead.
    pub fn built_in(shape: Shape) -> Option<Arc<Network>> {
        static LARGE: LazyLock<Option<Arc<Network>>> = LazyLock::new(|| Network::from_bytes(LARGE_FILE));
        match shape {
            Shape::Small => Some(Network::small()),
            Shape::Large => LARGE.clone(),
        }
    }

    /// The large one natively, and the small one in WebAssembly.
    pub fn strongest() -> Arc<Network> {
        Network::built_in(Shape::Large).unwrap_or_else(Network::small)
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Unpacks a network's file. `None` if the bytes are anything else.
    pub fn from_bytes(bytes: &[u8]) -> Option<Arc<Network>> {
        finish(Network::unpack_in_slices(bytes))
    }

    pub(crate) async fn unpack_in_slices(bytes: &[u8]) -> Option<Arc<Network>> {
        let reader = RowReader::new(bytes)?;
        Network::from_rows(reader.shape, reader.map(|(_, row)| row)).await
    }

    /// Adds up each input's rows as they come. `None` if there are too few.
    async fn from_rows(shape: Shape, mut rows: impl Iterator<Item = Row>) -> Option<Arc<Network>> {
        let mut shared: Vec<Row> = Vec::with_capacity(shape.shared_rows());
        shared.extend(rows.by_ref().take(shape.first_own_row()));
        let mut pieces = Vec::with_capacity(shape.piece_inputs());
        let mut link_rows = Vec::with_capacity(shape.inputs() - shape.piece_inputs());
        for (input, places) in shape.sharing().into_iter().enumerate() {
            if input % ROWS_IN_A_SLICE == 0 {
                pause().await;
            }
            let mut row = rows.next()?;
            if places.is_empty() {
                shared.push(row);
            }
            for place in places {
                row.add(shared.get(place)?);
            }
            if pieces.len() < shape.piece_inputs() {
                pieces.push(row);
            } else {
                link_rows.push(LinkRow(row.0.map(|weight| weight.clamp(-LinkRow::LIMIT, LinkRow::LIMIT) as i8)));
            }
        }
        let tail: Vec<Row> = rows.collect();
        (tail.len() == TAIL_ROWS).then(|| {
            let links = (shape == Shape::Large).then(|| Links { index: LinkIndex::new(), rows: link_rows });
            let stacks = (0..STAGES).map(|stage| Stack::new(&tail, stage)).collect();
            Arc::new(Network { shape, pieces, links, bias: tail[BIAS_ROW], stacks })
        })
    }
}

#[cfg(any(test, feature = "lab"))]
impl Network {
    pub fn new(weights: Weights) -> Arc<Network> {
        finish(Network::from_rows(weights.shape, weights.rows.into_iter()))
            .expect("the weights have their shape's rows")
    }

    /// The evaluations of positions that need have nothing to do with each other.
    pub fn evaluate_each(self: &Arc<Network>, positions: &[outpost_rules::Position]) -> Vec<i32> {
        let mut accumulators = Accumulators::new(self.clone());
        let evaluate = |position| {
            accumulators.reset(position);
            accumulators.evaluate(position)
        };
        positions.iter().map(evaluate).collect()
    }
}
