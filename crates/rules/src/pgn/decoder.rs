//! Bytes to text, for files that do not say what they are.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// How much of a file is seen before a legacy encoding is guessed. A single name is too little to go on.
const SAMPLE_BYTES: usize = 64 << 10;

/// Turns a file's bytes into text, a piece at a time: UTF-8, UTF-16, or any legacy encoding that a browser knows.
///
/// ```
/// let mut decoder = outpost_rules::pgn::Decoder::default();
/// let text = decoder.read(b"[Site \"Z\xfcrich\"]") + &decoder.finish();
/// assert_eq!(text, "[Site \"Zürich\"]");
/// ```
#[derive(Default)]
pub struct Decoder {
    /// Known once two bytes have come.
    form: Option<Form>,
    waiting: Vec<u8>,
}

enum Form {
    Utf16(encoding_rs::Decoder),
    /// Collections are joined from many sources, so lines of UTF-8 and of a legacy encoding meet in one file.
    Lines(Box<EncodingDetector>),
}

impl Form {
    fn of(start: [u8; 2]) -> Form {
        // Without a byte order mark, UTF-16 shows in the zero half of its first character.
        match start {
            [0xff, 0xfe] | [1..=255, 0] => Form::Utf16(UTF_16LE.new_decoder()),
            [0xfe, 0xff] | [0, 1..=255] => Form::Utf16(UTF_16BE.new_decoder()),
            _ => Form::Lines(Box::new(EncodingDetector::new(Iso2022JpDetection::Deny))),
        }
    }
}

impl Decoder {
    /// Takes bytes cut anywhere, and returns the text that is certain so far. The rest follows later, or from
    /// [`finish`](Decoder::finish).
    pub fn read(&mut self, bytes: &[u8]) -> String {
        self.waiting.extend_from_slice(bytes);
        self.decode(Piece::More)
    }

    /// Ends the file, and returns the text that was held back.
    pub fn finish(mut self) -> String {
        self.decode(Piece::Last)
    }

    fn decode(&mut self, piece: Piece) -> String {
        if self.form.is_none() {
            self.form = self.waiting.first_chunk().copied().map(Form::of);
        }
        let (text, used) = match (&mut self.form, piece) {
            (None, Piece::More) => (String::new(), 0),
            (None, Piece::Last) => (UTF_8.decode(&self.waiting).0.into_owned(), self.waiting.len()),
            (Some(Form::Utf16(decoder)), _) => {
                let mut text = String::with_capacity(decoder.max_utf8_buffer_length(self.waiting.len()).unwrap_or(0));
                let (_, used, _) = decoder.decode_to_string(&self.waiting, &mut text, piece == Piece::Last);
                (text, used)
            }
            (Some(Form::Lines(detector)), _) => {
                let is_sample_full = self.waiting.len() >= SAMPLE_BYTES;
                let length = if piece == Piece::Last { self.waiting.len() } else { whole_lines(&self.waiting) };
                match str::from_utf8(&self.waiting[..length]) {
                    Ok(text) => (text.into(), length),
                    Err(_) if piece == Piece::More && !is_sample_full => (String::new(), 0),
                    Err(_) => (decode_lines(&self.waiting[..length], detector), length),
                }
            }
        };
        self.waiting.drain(..used);
        text
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    More,
    Last,
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The length of the complete lines. A very long line is cut between characters, so that memory stays small.
fn whole_lines(bytes: &[u8]) -> usize {
    let after_last = |is_cut: fn(&u8) -> bool| bytes.iter().rposition(is_cut).map(|at| at + 1);
    match after_last(is_line_end) {
        Some(length) => length,
        None if bytes.len() < SAMPLE_BYTES => 0,
        None => after_last(|&byte| byte == b' ').unwrap_or_else(|| {
            let unfinished = bytes.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
            bytes.len() - unfinished
        }),
    }
}

fn decode_lines(bytes: &[u8], detector: &mut EncodingDetector) -> String {
    let lines = || bytes.split_inclusive(is_line_end).map(|line| str::from_utf8(line).map_err(|_| line));
    for legacy_line in lines().filter_map(Result::err) {
        detector.feed(legacy_line, false);
    }
    let encoding = detector.guess(None, Utf8Detection::Deny);
    let mut text = String::with_capacity(bytes.len());
    for line in lines() {
        match line {
            Ok(utf8) => text.push_str(utf8),
            Err(legacy) => text.push_str(&encoding.decode_without_bom_handling(legacy).0),
        }
    }
    text
}
