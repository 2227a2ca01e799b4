//! Refusing a text that is far too much for any world, before it is taken apart. A line or an entry
//! of two bytes takes up to forty in memory, so the limit on a file's size is not enough.

use super::Fault;

/// The most lines in a text, and entries in a line. The largest graph needs 21 million, where it
/// has a line for each node and for each end of an edge.
const MOST_LINES: usize = 22_000_000;

/// The most entries in a program. The largest graph needs four for each edge.
const MOST_VALUES: usize = 45_000_000;

/// The lines of a text.
pub(super) fn lines(text: &str) -> Result<Vec<&str>, Fault> {
    if text.len() <= MOST_LINES {
        return Ok(text.lines().collect());
    }
    let count = text.bytes().filter(|&byte| byte == b'\n').count();
    // Empty lines may be rows of a map, but not where there are more than any map has.
    let kept = || text.lines().filter(|line| count <= MOST_LINES || !line.trim_start().is_empty());
    if count > MOST_LINES && kept().nth(MOST_LINES).is_some() {
        return Err(Fault::Bulk(MOST_LINES));
    }
    let mut lines = Vec::with_capacity(count.min(MOST_LINES) + 1);
    for line in kept() {
        check_entries(line, MOST_LINES)?;
        lines.push(line);
    }
    Ok(lines)
}

pub(super) fn check_program(text: &str) -> Result<(), Fault> {
    check_entries(text, MOST_VALUES)
}

/// Counts entries roughly, by the marks and the spaces that part them.
fn check_entries(text: &str, most: usize) -> Result<(), Fault> {
    let parts = |two: &&[u8]| {
        matches!(two[1], b',' | b';' | b':' | b'|' | b'\t' | b'-' | b'(' | b'[' | b'{')
            || two[1].is_ascii_whitespace() && two[0].is_ascii_alphanumeric()
    };
    let fits = text.len() <= most || text.as_bytes().windows(2).filter(parts).nth(most).is_none();
    if fits { Ok(()) } else { Err(Fault::Bulk(most)) }
}
