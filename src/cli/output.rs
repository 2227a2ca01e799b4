//! Standard output, buffered.

use std::io::{self, BufWriter, Stdout, Write};

use crate::text::ascii_text;

pub struct Output {
    writer: BufWriter<Stdout>,
    ascii: bool,
}

/// Whether standard output is an ordinary file. Only Unix is asked.
pub fn goes_to_a_file() -> bool {
    std::path::Path::new("/dev/fd/1").is_file()
}

impl Output {
    pub fn new(ascii: bool) -> Self {
        Self { writer: BufWriter::with_capacity(1 << 16, io::stdout()), ascii }
    }

    /// Prints a line for a person to read.
    pub fn line(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        match self.ascii {
            true => self.writer.write_all(ascii_text(text.as_ref()).as_bytes())?,
            false => self.writer.write_all(text.as_ref().as_bytes())?,
        }
        self.writer.write_all(b"\n")
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
