//! Lines of text from a pipe, in bounded memory however long they are.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Several times the longest game that a record can hold.
const MAX_BYTES: u64 = 1_000_000;
/// The rest of a longer line is skipped, but only this far, since it may have no end.
const MAX_SKIPPED_BYTES: u64 = 100 * MAX_BYTES;
/// How far a background reader gets ahead. Then the writer has to wait.
pub const MAX_QUEUED: usize = 256;

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// The next line can still be read.
    #[error("the line is longer than {} MB, the most that can be read", MAX_BYTES / 1_000_000)]
    TooLong,
    #[error("the line has no end within {} MB", MAX_SKIPPED_BYTES / 1_000_000)]
    Endless,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub type LineResult = Result<String, LineError>;

/// The lines that are not blank, whatever their line ends, byte-order mark or stray bytes.
pub struct Lines<R> {
    /// `None` after an error that ends the input.
    source: Option<R>,
    is_in_refused_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source: Some(source), is_in_refused_line: false }
    }

    fn read(&mut self) -> Result<Option<String>, LineError> {
        let Some(source) = &mut self.source else { return Ok(None) };
        if std::mem::take(&mut self.is_in_refused_line) {
            let skipped = source.take(MAX_SKIPPED_BYTES).skip_until(b'\n')?;
            if skipped as u64 == MAX_SKIPPED_BYTES {
                return Err(LineError::Endless);
            }
        }
        let mut bytes = Vec::new();
        let length = source.take(MAX_BYTES + 1).read_until(b'\n', &mut bytes)?;
        if length as u64 > MAX_BYTES && !bytes.ends_with(b"\n") {
            self.is_in_refused_line = true;
            return Err(LineError::TooLong);
        }
        let text = String::from_utf8_lossy(&bytes);
        Ok((length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = LineResult;

    fn next(&mut self) -> Option<LineResult> {
        let mut lines = std::iter::from_fn(|| self.read().transpose());
        let line = lines.find(|line| !line.as_ref().is_ok_and(String::is_empty));
        if let Some(Err(LineError::Endless | LineError::Io(_))) = line {
            self.source = None;
        }
        line
    }
}

/// Reads on a thread of its own, so that the caller can wait with a time limit, or not at all.
pub fn in_background(source: impl Read + Send + 'static) -> Receiver<LineResult> {
    let (sender, lines) = mpsc::sync_channel(MAX_QUEUED);
    thread::spawn(move || {
        Lines::new(BufReader::new(source)).try_for_each(|line| sender.send(line).ok())
    });
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(source: impl Read) -> Vec<Result<usize, String>> {
        let lines = Lines::new(BufReader::new(source));
        lines.map(|line| line.map(|text| text.len()).map_err(|error| error.to_string())).collect()
    }

    #[test]
    fn a_line_of_one_byte_too_many_is_refused_and_the_next_is_read() {
        let longest = "x".repeat(MAX_BYTES as usize);
        let input = format!("{longest}\n{longest}x\n\n\u{feff}ab\r\n{longest}");
        let refusal = Err(LineError::TooLong.to_string());
        assert_eq!(read(input.as_bytes()), [Ok(1_000_000), refusal, Ok(2), Ok(1_000_000)]);
    }

    #[test]
    fn an_endless_line_is_refused_and_then_given_up() {
        let errors = [LineError::TooLong, LineError::Endless].map(|error| Err(error.to_string()));
        assert_eq!(read(io::repeat(b'x')), errors);
    }
}
