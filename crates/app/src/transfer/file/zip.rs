//! Reads a zip archive from its start, as it comes. The zip crate needs the directory at the archive's end, or else a
//! reader that can wait, and sizes ahead of each file, which macOS does not write.

use std::io::{self, ErrorKind, Read};

use flate2::{Crc, Decompress, FlushDecompress, Status};

use super::FileFault;
use super::input::Input;

const MEMBER: [u8; 4] = *b"PK\x03\x04";
const TRAILER: [u8; 4] = *b"PK\x07\x08";
const DIRECTORY: [u8; 4] = *b"PK\x01\x02";
const HEADER_BYTES: usize = 30;
/// A trailer with 64-bit sizes, and the start of what follows it.
const TRAILER_BYTES: usize = 28;
const IS_ENCRYPTED: u64 = 1;
const HAS_TRAILER: u64 = 8;
const STORED: u64 = 0;
const DEFLATED: u64 = 8;

/// One file of an archive. Reading it ends with its checksum, and leaves the input at the next.
pub(super) struct Member {
    pub name: String,
    input: Input,
    content: Content,
    checksum: Crc,
    /// `None` if it comes in a trailer.
    expected: Option<u32>,
}

enum Content {
    /// With so many bytes left.
    Stored(u64),
    Deflated(Box<Decompress>),
    Ended,
    Checked,
}

pub(super) enum Next {
    Member(Member),
    End,
    Fault(FileFault),
}

fn number(bytes: &[u8], at: usize, width: usize) -> io::Result<u64> {
    let bytes = bytes.get(at..at + width).ok_or(ErrorKind::UnexpectedEof)?;
    Ok(bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
}

/// From the extra field that holds a size of 4 GB or more.
fn long_size(mut fields: &[u8]) -> io::Result<u64> {
    while number(fields, 0, 2)? != 1 {
        fields = fields.get(4 + number(fields, 2, 2)? as usize..).unwrap_or_default();
    }
    number(fields, 4, 8)
}

/// Takes nothing from the input until a whole header has come.
pub(super) fn next(input: &Input) -> io::Result<Next> {
    let start = input.peek(HEADER_BYTES)?;
    match start.first_chunk() {
        Some(&MEMBER) => {}
        Some(&DIRECTORY) => return Ok(Next::End),
        _ => return Err(ErrorKind::InvalidData.into()),
    }
    let name_end = HEADER_BYTES + number(&start, 26, 2)? as usize;
    let length = name_end + number(&start, 28, 2)? as usize;
    let bytes = input.peek(length + TRAILER.len())?;
    let (header, after) = bytes.split_at_checked(length).ok_or(ErrorKind::UnexpectedEof)?;
    let (flags, size) = (number(header, 6, 2)?, number(header, 18, 4)?);
    let has_trailer = flags & HAS_TRAILER != 0;
    let content = match number(header, 8, 2)? {
        _ if flags & IS_ENCRYPTED != 0 => return Ok(Next::Fault(FileFault::ZipUnsupported)),
        DEFLATED => Content::Deflated(Box::new(Decompress::new(false))),
        STORED if size == u64::from(u32::MAX) => Content::Stored(long_size(&header[name_end..])?),
        // With neither a size nor packing, nothing would tell where it ends.
        STORED if size > 0 || !has_trailer || after == TRAILER => Content::Stored(size),
        _ => return Ok(Next::Fault(FileFault::ZipUnsupported)),
    };
    let name = String::from_utf8_lossy(&header[HEADER_BYTES..name_end]).into_owned();
    let expected = Some(number(header, 14, 4)? as u32).filter(|_| !has_trailer);
    input.skip(length);
    Ok(Next::Member(Member { name, input: input.clone(), content, checksum: Crc::new(), expected }))
}

impl Member {
    /// The checksum in the trailer, whose mark may be missing and whose two sizes have 32 or 64 bits.
    fn read_trailer(&self) -> io::Result<u32> {
        let bytes = self.input.peek(TRAILER_BYTES)?;
        let start = if bytes.starts_with(&TRAILER) { TRAILER.len() } else { 0 };
        let is_short = bytes.get(start + 12..start + 16).is_some_and(|next| next == MEMBER || next == DIRECTORY);
        self.input.skip(start + if is_short { 12 } else { 20 });
        Ok(number(&bytes, start, 4)? as u32)
    }
}

/// How many bytes it gives, and whether they are the last.
fn inflate(inflater: &mut Decompress, input: &Input, out: &mut [u8]) -> io::Result<(usize, bool)> {
    let before = (inflater.total_in(), inflater.total_out());
    let status = inflater.decompress(input.bytes.borrow().as_slices().0, out, FlushDecompress::None)?;
    let (taken, given) = ((inflater.total_in() - before.0) as usize, (inflater.total_out() - before.1) as usize);
    input.skip(taken);
    if taken + given == 0 && status != Status::StreamEnd {
        input.wait_for(1)?;
        return Err(ErrorKind::UnexpectedEof.into());
    }
    Ok((given, status == Status::StreamEnd))
}

impl Read for Member {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let (length, has_ended) = match &mut self.content {
                Content::Checked => return Ok(0),
                Content::Ended => {
                    if self.expected.map_or_else(|| self.read_trailer(), Ok)? != self.checksum.sum() {
                        return Err(ErrorKind::InvalidData.into());
                    }
                    self.content = Content::Checked;
                    continue;
                }
                Content::Stored(0) => (0, true),
                Content::Stored(left) => {
                    let length = self.input.by_ref().take(*left).read(out)?;
                    if length == 0 {
                        return Err(ErrorKind::UnexpectedEof.into());
                    }
                    *left -= length as u64;
                    (length, false)
                }
                Content::Deflated(inflater) => inflate(inflater, &self.input, out)?,
            };
            self.checksum.update(&out[..length]);
            if has_ended {
                self.content = Content::Ended;
            }
            if length > 0 {
                return Ok(length);
            }
        }
    }
}
