//! Released items that have been replaced, and still work.

use crate::pgn::Decoder;

impl Decoder {
    /// The same as [`Decoder::default`]. The decoder now knows every encoding, and does not call the function.
    pub fn new(_windows_1252: fn(&[u8]) -> String) -> Decoder {
        Decoder::default()
    }
}
