//! Text from files and from standard input, in memory that is bounded whatever comes in.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Result, ensure};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::notation::{MAX_FILE_BYTES, MAX_TEXT_BYTES};

/// UTF-8, or UTF-16 after a byte-order mark.
fn decoded<R: Read>(bytes: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes)
}

pub(super) fn read_file(path: &Path) -> Result<String> {
    let mut text = Vec::new();
    decoded(File::open(path)?).take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut text)?;
    ensure!(text.len() <= MAX_FILE_BYTES, "the file is larger than 10 MB: give it on standard input");
    Ok(String::from_utf8(text)?)
}

/// The lines of standard input, with any line ending. One that is too long for a game is cut just past that length.
pub(super) struct InputLines {
    reader: Option<BufReader<DecodeReaderBytes<io::Stdin, Vec<u8>>>>,
    /// A line feed after a carriage return is part of the same ending. To wait and see would hold back an answer.
    follows_return: bool,
}

impl InputLines {
    pub fn new() -> InputLines {
        InputLines { reader: Some(BufReader::new(decoded(io::stdin()))), follows_return: false }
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
