/// Bytes to text, for files that do not say what they are: UTF-16, or line by line UTF-8 or else Windows-1252.
pub struct Decoder {
    windows_1252: fn(&[u8]) -> String,
    /// Known once two bytes have come.
    encoding: Option<Encoding>,
    /// The start of a character that a later piece will complete.
    waiting: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf16(fn([u8; 2]) -> u16),
    Bytes,
}

impl Decoder {
    /// Takes the platform's way to decode Windows-1252.
    pub fn new(windows_1252: fn(&[u8]) -> String) -> Decoder {
        Decoder { windows_1252, encoding: None, waiting: Vec::new() }
    }

    /// Takes bytes cut anywhere, and returns the text that they complete.
    pub fn read(&mut self, bytes: &[u8]) -> String {
        self.waiting.extend_from_slice(bytes);
        // Without a byte order mark, UTF-16 shows in the zero half of its first character.
        let encoding = match self.waiting[..] {
            _ if self.encoding.is_some() => self.encoding,
            [] | [_] => None,
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            _ => Some(Encoding::Bytes),
        };
        self.encoding = encoding;
        let complete = match encoding {
            None => 0,
            Some(Encoding::Utf16(unit)) => {
                let (pairs, _) = self.waiting.as_chunks();
                let half_a_character = pairs.last().is_some_and(|&pair| (0xd800..0xdc00).contains(&unit(pair)));
                2 * (pairs.len() - usize::from(half_a_character))
            }
            Some(Encoding::Bytes) => {
                let unfinished = self.waiting.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
                self.waiting.len() - unfinished
            }
        };
        self.decode(complete)
    }

    pub fn finish(mut self) -> String {
        self.decode(self.waiting.len())
    }

    fn decode(&mut self, length: usize) -> String {
        let bytes = &self.waiting[..length];
        let text = match self.encoding {
            Some(Encoding::Utf16(unit)) => {
                String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
            }
            _ => bytes.split_inclusive(|byte| b"\n\r".contains(byte)).fold(String::new(), |mut text, line| {
                match str::from_utf8(line) {
                    Ok(line) => text.push_str(line),
                    Err(_) => text.push_str(&(self.windows_1252)(line)),
                }
                text
            }),
        };
        self.waiting.drain(..length);
        text
    }
}
