//! Text from files and from standard input, in memory that is bounded whatever comes in.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::notation::MAX_TEXT_BYTES;

/// So much of a file is read at once.
const START_BYTES: usize = 10_000_000;

/// UTF-8, or UTF-16 after a byte-order mark.
fn decoded<R: Read>(bytes: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes)
}

/// Decoded only if it may start with a byte-order mark: the decoder waits for three bytes, and a move is two.
struct StandardInput(Option<Box<dyn Read + Send>>);

impl Read for StandardInput {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if let Some(reader) = &mut self.0 {
            return reader.read(bytes);
        }
        let may_have_mark = match io::stdin().lock().fill_buf()?.first() {
            Some(first) => [0xef, 0xfe, 0xff].contains(first),
            None => return Ok(0),
        };
        self.0 = Some(if may_have_mark { Box::new(decoded(io::stdin())) } else { Box::new(io::stdin()) });
        self.read(bytes)
    }
}

/// A file's first whole lines, and any that are left. A backup may have any size.
pub(super) fn read_file(path: &Path) -> io::Result<(String, Option<InputLines>)> {
    let mut reader = decoded(File::open(path)?);
    let mut start = Vec::new();
    reader.by_ref().take(START_BYTES as u64).read_to_end(&mut start)?;
    let last_break = start.iter().rposition(|byte| b"\r\n".contains(byte));
    let mut rest = None;
    if start.len() == START_BYTES
        && let Some(end) = last_break
    {
        let begun = Cursor::new(start.split_off(end + 1));
        rest = Some(InputLines::of(begun.chain(reader)));
    }
    Ok((String::from_utf8_lossy(&start).into(), rest))
}

/// Lines with any line ending. One that is too long for a game is cut just past that length.
pub(super) struct InputLines {
    reader: Option<BufReader<Box<dyn Read + Send>>>,
    /// A line feed after a carriage return is part of the same ending. To wait and see would hold back an answer.
    follows_return: bool,
}

impl InputLines {
    /// Of standard input.
    pub fn new() -> InputLines {
        InputLines::of(StandardInput(None))
    }

    fn of(reader: impl Read + Send + 'static) -> InputLines {
        InputLines { reader: Some(BufReader::new(Box::new(reader))), follows_return: false }
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        let Some(reader) = &mut self.reader else { return Ok(None) };
        let mut line = Vec::new();
        loop {
            let bytes = reader.fill_buf()?;
            if bytes.is_empty() {
                self.reader = None;
                return Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into()));
            }
            let start = if self.follows_return && bytes[0] == b'\n' { 1 } else { 0 };
            let end = (start..bytes.len()).find(|&index| b"\r\n".contains(&bytes[index]));
            let room = MAX_TEXT_BYTES + 1 - line.len();
            line.extend(bytes[start..end.unwrap_or(bytes.len())].iter().take(room));
            self.follows_return = end.is_some_and(|end| bytes[end] == b'\r');
            let used = end.map_or(bytes.len(), |end| end + 1);
            reader.consume(used);
            if end.is_some() {
                return Ok(Some(String::from_utf8_lossy(&line).into()));
            }
        }
    }
}

impl Iterator for InputLines {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        let line = self.read();
        if line.is_err() {
            self.reader = None;
        }
        line.transpose()
    }
}
