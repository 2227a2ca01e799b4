//! Matrix Market's coordinate files, whose entries are edges between nodes numbered from 1.

use crate::formats::bare::edges;
use crate::formats::common::builder::{Builder, Way};
use crate::formats::common::bulk;
use crate::formats::common::lines::without_comments;
use crate::formats::common::margins::{Placed, numbers};
use crate::formats::common::source::Source;
use crate::formats::common::split::Separator;
use crate::formats::common::table::Table;
use crate::formats::{Fault, Format, ReadError, Reading};

pub fn fits(text: &str) -> bool {
    text.trim_start().trim_start_matches('%').starts_with("MatrixMarket")
}

pub fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    let banner = text.trim_start().lines().next().unwrap_or_default().to_lowercase();
    if !banner.contains("coordinate") {
        return Err(Fault::Foreign("Matrix Market array").into());
    }
    let table = Table::split(&without_comments(bulk::lines(text)?), Separator::Space)?;
    let rows = table.rows();
    let (size, entries) = rows.split_first().ok_or(Fault::Empty)?;
    let mut builder = Builder::new(source, Format::Edges);
    builder.place = size.place();
    match numbers(size.place())[..] {
        [rows, columns, count] if count == entries.len() => {
            builder.number_nodes(1, rows.max(columns))?
        }
        _ => {
            return Err(builder.error(Fault::RowCount {
                expected: size.get(2).parse().unwrap_or(0),
                found: entries.len(),
            }));
        }
    }
    let way = match banner.contains("general") {
        true if source.may_interpret() => Way::One,
        true => Way::Unsaid,
        false => Way::Both,
    };
    edges::add(&mut builder, entries, way)?;
    builder.finish()
}
