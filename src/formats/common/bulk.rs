//! Refusing a text that is far too much for any world, before it is taken apart. A line or an entry
//! of two bytes takes up to forty in memory, so the limit on a file's size is not enough.

use crate::formats::Fault;

/// The most lines in a text, and entries in a line. The largest graph needs 21 million, where it
/// has a line for each node and for each end of an edge.
const MOST_LINES: usize = 22_000_000;

/// The most entries in a program. The largest graph needs four for each edge.
const MOST_VALUES: usize = 45_000_000;

/// The lines of a text.
pub fn lines(text: &str) -> Result<Vec<&str>, Fault> {
    if text.len() <= MOST_LINES {
        return Ok(text.lines().collect());
    }
    let count = text.bytes().filter(|&byte| byte == b'\n').count();
    // Empty lines may be rows of a map, but not where there are more than any map has.
    let kept = || {
        let mut rest = text;
        std::iter::from_fn(move || {
            if count > MOST_LINES {
                rest = without_empty_lines(rest);
            }
            let line = rest.lines().next()?;
            rest = rest.get(line.len() + 1..).unwrap_or_default();
            Some(line)
        })
    };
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

fn without_empty_lines(text: &str) -> &str {
    let blank = &text[..text.len() - text.trim_ascii_start().len()];
    &text[blank.rfind('\n').map_or(0, |end| end + 1)..]
}

/// The most fields in a table. A matrix of that size has over 11,000 nodes.
const MOST_FIELDS: usize = 135_000_000;

/// Checks the size of a table, whose bytes are counted in 32 bits.
#[inline]
pub fn check_table(rows: usize, fields: usize, bytes: usize) -> Result<(), Fault> {
    if rows > MOST_LINES {
        Err(Fault::Bulk(MOST_LINES))
    } else if fields > MOST_FIELDS || bytes > u32::MAX as usize {
        Err(Fault::Bulk(MOST_FIELDS))
    } else {
        Ok(())
    }
}

pub fn check_program(text: &str) -> Result<(), Fault> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_empty_lines_is_dropped_and_the_rest_keep_their_indent() {
        let text = format!("A:\n \n{}  - B\nC", "\n".repeat(MOST_LINES));
        assert_eq!(lines(&text), Ok(vec!["A:", "  - B", "C"]));
    }

    #[test]
    fn entries_are_counted_whatever_parts_them() {
        for text in ["a,b,c,d", "a  b  c  d", "a;;;", "a->b->c->d", "[[1],2]", "a, b, c, d"] {
            assert_eq!(
                (check_entries(text, 3), check_entries(text, 1)),
                (Ok(()), Err(Fault::Bulk(1))),
                "{text}"
            );
        }
    }
}
