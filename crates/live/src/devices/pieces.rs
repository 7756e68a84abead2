//! A data channel takes only small messages. Each piece starts with a byte that says whether more follow.

use outpost_app::records::MOST_SHARED_BYTES;

const PIECE_BYTES: usize = 16_000;
const MOST_BYTES: usize = MOST_SHARED_BYTES + (2 << 20);

pub fn cut(message: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let count = message.len().div_ceil(PIECE_BYTES);
    (1..).zip(message.chunks(PIECE_BYTES)).map(move |(number, piece)| [&[u8::from(number < count)], piece].concat())
}

#[derive(Default)]
pub struct Pieces {
    message: Vec<u8>,
    is_too_long: bool,
}

impl Pieces {
    /// Gives the message that this piece ends, unless it is longer than any can be.
    pub fn add(&mut self, piece: &[u8]) -> Option<Vec<u8>> {
        let (&has_more, bytes) = piece.split_first()?;
        self.is_too_long |= self.message.len() + bytes.len() > MOST_BYTES;
        if !self.is_too_long {
            self.message.extend(bytes);
        }
        let whole = (has_more == 0).then(|| std::mem::take(self))?;
        (!whole.is_too_long).then_some(whole.message)
    }
}
