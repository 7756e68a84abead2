//! Bytes to text, for files that do not say what they are.

use std::mem::take;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How much is seen, from the first byte that is not ASCII, before the encoding is guessed.
const SAMPLE_BYTES: usize = 256 << 10;

/// Turns a file's bytes into text, a piece at a time. A byte order mark names the encoding; otherwise it is guessed,
/// once for the file. What does not fit it becomes U+FFFD.
///
/// ```
/// let mut decoder = outpost_rules::pgn::Decoder::default();
/// let text = decoder.read(b"[Site \"Z\xfcrich\"]") + &decoder.finish();
/// assert_eq!(text, "[Site \"Zürich\"]");
/// ```
pub struct Decoder {
    detector: Box<EncodingDetector>,
    /// What is held back until the guess.
    sample: Vec<u8>,
    chosen: Option<encoding_rs::Decoder>,
}

impl Default for Decoder {
    fn default() -> Decoder {
        let detector = Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
        Decoder { detector, sample: Vec::new(), chosen: None }
    }
}

impl Decoder {
    /// For bytes that are known to be UTF-8, so that none are held back for a guess.
    pub fn utf8() -> Decoder {
        Decoder { chosen: Some(UTF_8.new_decoder()), ..Decoder::default() }
    }

    /// Takes bytes cut anywhere, and returns the text that is certain so far. The rest follows later, or from
    /// [`finish`](Decoder::finish).
    pub fn read(&mut self, bytes: &[u8]) -> String {
        if let Some(decoder) = &mut self.chosen {
            return decode(decoder, bytes, false);
        }
        // ASCII is the same in every encoding that can be guessed.
        let (ascii, rest) = bytes.split_at(if self.sample.is_empty() { Encoding::ascii_valid_up_to(bytes) } else { 0 });
        self.detector.feed(ascii, false);
        self.sample.extend_from_slice(rest);
        let mut text = String::from(str::from_utf8(ascii).unwrap_or_default());
        if self.sample.len() >= SAMPLE_BYTES {
            let decoder = self.guess();
            text += &decode(self.chosen.insert(decoder), &take(&mut self.sample), false);
        }
        text
    }

    /// Ends the file, and returns the text that was held back.
    pub fn finish(mut self) -> String {
        let mut decoder = self.chosen.take().unwrap_or_else(|| self.guess());
        decode(&mut decoder, &self.sample, true)
    }

    fn guess(&mut self) -> encoding_rs::Decoder {
        let sample = &self.sample[..self.sample.len().min(SAMPLE_BYTES)];
        // The detector would say the same, but weighs every other encoding first.
        if str::from_utf8(sample).err().is_none_or(|fault| fault.error_len().is_none()) {
            return UTF_8.new_decoder();
        }
        self.detector.feed(sample, false);
        self.detector.guess(None, Utf8Detection::Allow).new_decoder()
    }
}

fn decode(decoder: &mut encoding_rs::Decoder, bytes: &[u8], is_last: bool) -> String {
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
    let _ = decoder.decode_to_string(bytes, &mut text, is_last);
    text
}
