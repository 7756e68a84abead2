//! Bytes to text, for files that do not say what they are: UTF-16, or line by line UTF-8 or else Windows-1252.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: u64 = 1 << 16;

/// Hands the input to `take` in pieces of text, holding no more than one at a time.
pub fn stream<E: From<io::Error>>(mut input: impl Read, mut take: impl FnMut(&str) -> Result<(), E>) -> Result<(), E> {
    let mut head = Vec::new();
    input.by_ref().take(2).read_to_end(&mut head)?;
    let mut utf16 = utf16_encoding(&head).map(Encoding::new_decoder_with_bom_removal);
    let mut input = BufReader::with_capacity(CHUNK as usize, head.chain(input));
    let (mut bytes, mut text) = (Vec::new(), String::new());
    loop {
        let is_last = input.by_ref().take(CHUNK).read_until(b'\n', &mut bytes)? == 0;
        let mut used = bytes.len();
        if let Some(decoder) = &mut utf16 {
            text.clear();
            text.reserve(3 * bytes.len() + 16);
            let _ = decoder.decode_to_string(&bytes, &mut text, is_last);
            take(&text)?;
        } else {
            // A very long line may have been cut inside a character, which then waits for its remaining bytes.
            if let Some(cut) = str::from_utf8(&bytes).err().filter(|error| error.error_len().is_none() && !is_last) {
                used = cut.valid_up_to();
            }
            match str::from_utf8(&bytes[..used]) {
                Ok(line) => take(line)?,
                Err(_) => take(&WINDOWS_1252.decode_without_bom_handling(&bytes).0)?,
            }
        }
        bytes.drain(..used);
        if is_last {
            return Ok(());
        }
    }
}

/// Without a byte order mark, UTF-16 shows in the zero half of its first character.
fn utf16_encoding(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xff, 0xfe] | [1..=255, 0] => Some(UTF_16LE),
        [0xfe, 0xff] | [0, 1..=255] => Some(UTF_16BE),
        _ => None,
    }
}
