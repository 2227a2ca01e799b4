//! CSV with a header, as RFC 4180 has it: whatever is in a field is text.

use csv::{ByteRecord, ReaderBuilder};

use crate::formats::bare::columns::Columns;
use crate::formats::bare::table;
use crate::formats::common::lines::{is_comment, mostly};
use crate::formats::common::margins::Placed;
use crate::formats::common::source::Source;
use crate::formats::common::split::{Separator, unguarded};
use crate::formats::common::table::{Row, Table};
use crate::formats::{Fault, ReadError, Reading};

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// How much of a file shows whether it has a header.
const OPENING: usize = 1 << 16;

pub fn fits(text: &str) -> bool {
    delimiter(text).is_some()
}

/// The delimiter by which the text has a header, and rows as wide as that below it.
fn delimiter(text: &str) -> Option<u8> {
    let opening = from_first_row(text);
    let opening = &opening[..opening.floor_char_boundary(OPENING)];
    DELIMITERS.into_iter().filter(|&mark| opening.contains(char::from(mark))).find(|&mark| {
        let (table, _) = records(opening, mark);
        let rows = table.rows();
        let header = Columns::find(&rows).map(|columns| columns.header);
        header.is_some_and(|header| {
            let (above, table) = (&rows[..=header], &rows[header..]);
            !is_program(above) && !is_list(table) && is_strict(table, mark)
        })
    })
}

/// Whether a header, or a title above it, is rather a line of a program.
fn is_program(rows: &[Row]) -> bool {
    let count = |name: &str, brackets: [char; 2]| name.matches(brackets).count();
    let is_code = |name: &str| {
        count(name, ['(', '[']) != count(name, [')', ']'])
            || name.contains('{')
            || name.starts_with('[')
    };
    rows.iter().any(|row| row.fields().any(is_code))
}

/// Whether a header, like the rows below it, marks off a node from its neighbours.
fn is_list(rows: &[Row]) -> bool {
    [":", "|", "->", "→"].iter().any(|mark| {
        let has_mark = |row: &Row| row.get(0).contains(mark);
        has_mark(&rows[0]) && mostly(&rows[1..], has_mark)
    })
}

/// Whether the rows from the header on keep to the RFC. Fields that are lined up, or quoted in ways
/// of their own, are for the reader of bare tables.
fn is_strict(rows: &[Row], delimiter: u8) -> bool {
    let padded_quote = format!("{} \"", char::from(delimiter));
    let is_loose = |row: &Row| {
        let is_wide = row.width() > rows[0].width();
        row.place().contains(&padded_quote)
            || is_wide && (delimiter == b'\t' || row.place().ends_with('}'))
    };
    !rows[0].fields().any(|name| name.starts_with('\'') || name.contains('\t'))
        && !is_comment(rows[0].place())
        && !rows.iter().any(is_loose)
}

/// The text below any comments, and below the line in which Excel names the delimiter.
fn from_first_row(mut text: &str) -> &str {
    while let Some((line, rest)) = text.split_once('\n')
        && (line.trim().is_empty()
            || is_comment(line) && !line.starts_with("#,")
            || line.trim_matches('"').starts_with("sep="))
    {
        text = rest;
    }
    text
}

/// The table of the records, as far as they go, and the fault and the place at which they stop.
pub fn records(text: &str, delimiter: u8) -> (Table<'_>, Option<(Fault, &str)>) {
    let mut reader = ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter);
    let (mut reader, mut record) = (reader.from_reader(text.as_bytes()), ByteRecord::new());
    let (mut table, mut start) = (Table::new(Separator::Mark(delimiter)), 0);
    while reader.read_byte_record(&mut record).is_ok_and(|has_more| has_more) {
        let end = reader.position().byte() as usize;
        let place = text.get(start..end).unwrap_or_default().trim_matches('\n');
        start = end;
        // The library lets a quote run to the end of the text.
        let last = record.iter().next_back().unwrap_or_default();
        let is_open = end == text.len()
            && place.matches('"').count() % 2 == 1
            && (last.contains(&b'\n') || !last.contains(&b'"'));
        if is_open {
            return (table, Some((Fault::Unclosed("\"".to_owned()), place)));
        }
        for field in &record {
            table.push(unguarded(str::from_utf8(field).unwrap_or_default().trim()));
        }
        if let Err(fault) = table.end_row(place) {
            return (table, Some((fault, place)));
        }
    }
    (table, None)
}

pub fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    match records(from_first_row(text), delimiter(text).ok_or(Fault::Unknown)?) {
        (_, Some((fault, place))) => Err(source.error(place, fault)),
        (records, None) => table::read(source, &records.rows()),
    }
}
