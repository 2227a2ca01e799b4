//! The text being read: pointing into it, and noting how it was read.

use super::number::is_digits;
use super::prose::PREAMBLE;
use super::{Fault, Format, Line, ReadError, ReadOptions, Remark};

/// The most characters of the user's text that a message repeats.
const SHOWN: usize = 60;

/// The beginning of some text, short enough for a message.
pub(super) fn shortened(text: &str) -> String {
    let text = text.trim();
    let cut = text.char_indices().nth(SHOWN).map(|(end, _)| format!("{}...", &text[..end]));
    cut.unwrap_or_else(|| text.to_owned())
}

/// Where `part` begins in `text`, if it is a slice of it.
pub(super) fn offset(text: &str, part: &str) -> Option<usize> {
    part.as_ptr().addr().checked_sub(text.as_ptr().addr()).filter(|&at| at <= text.len())
}

/// Like [`Source::past_comments`]. The error is a comment that is never closed.
#[inline]
pub(super) fn past_comments(mut text: &str) -> Result<&str, &str> {
    loop {
        text = text.trim_ascii_start();
        text = match text.as_bytes() {
            [0x0b | 0x80.., ..] if text.starts_with(char::is_whitespace) => text.trim_start(),
            [b'#', ..] | [b'/', b'/', ..] => {
                text.split_once('\n').map_or(&text[text.len()..], |(_, rest)| rest)
            }
            [b'/', b'*', ..] => text[2..].split_once("*/").ok_or(text)?.1,
            _ => return Ok(text),
        };
    }
}

/// What every reader of text is given. Readers pass slices of the text around, so a slice is all
/// that it takes to name a line.
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub options: &'a ReadOptions,
    pub remarks: Vec<Remark>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, options: &'a ReadOptions) -> Self {
        Self { text, options, remarks: Vec::new() }
    }

    /// Whether the user leaves this format open.
    pub fn allows(&self, format: Format) -> bool {
        self.options.format.is_none_or(|chosen| chosen == format)
    }

    /// Notes a remark that quotes some of the text.
    pub fn quote(&mut self, remark: fn(String) -> Remark, text: &str) {
        self.remarks.push(remark(shortened(text.trim_end_matches([',', ';']))));
    }

    /// The lines below those that `is_title` accepts, given each with the lines below it.
    pub fn past_titles<'l, 't>(
        &mut self,
        mut lines: &'l [&'t str],
        is_title: impl Fn(&str, &[&str]) -> bool,
    ) -> &'l [&'t str] {
        for _ in 0..PREAMBLE {
            let [line, below @ ..] = lines else { break };
            if below.is_empty() || !is_title(line, below) {
                break;
            }
            let is_count = line.split_whitespace().all(is_digits);
            self.quote(if is_count { Remark::Count } else { Remark::Title }, line);
            lines = below;
        }
        lines
    }

    /// Program text from its next token on, past white space and the comments of C and of Python.
    pub fn past_comments<'t>(&self, text: &'t str) -> Result<&'t str, ReadError> {
        past_comments(text).map_err(|open| self.error(open, Fault::Unclosed("/*".to_owned())))
    }

    /// A fault in the line where `place` begins.
    pub fn error(&self, place: &str, fault: impl Into<Fault>) -> ReadError {
        let split = offset(self.text, place).and_then(|at| self.text.split_at_checked(at));
        let line = split.map(|(before, after)| {
            let left = before.rsplit('\n').next().unwrap_or_default();
            let right = after.lines().next().unwrap_or_default();
            let line = &self.text[before.len() - left.len()..before.len() + right.len()];
            let text = match left.char_indices().nth_back(SHOWN * 2 / 3) {
                Some((cut, _)) if line.len() > SHOWN => format!("...{}", shortened(&line[cut..])),
                _ => shortened(line),
            };
            Line { number: before.bytes().filter(|&byte| byte == b'\n').count() + 1, text }
        });
        ReadError { fault: fault.into(), line }
    }
}
