//! Enforces a byte limit on a stream.

use std::io::{self, Read};

/// Returns `FileTooLarge` after `remaining_bytes`, where `Take` would report the end of the input.
pub(crate) struct LimitedReader<'a> {
    pub input: &'a mut dyn Read,
    pub remaining_bytes: usize,
}

impl Read for LimitedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let byte_count = self.input.read(buffer)?;
        self.remaining_bytes = self.remaining_bytes.checked_sub(byte_count).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(byte_count)
    }
}
