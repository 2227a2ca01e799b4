//! Reading an array with the help of its declaration and of the constants above it.

use rustc_hash::FxHashMap;

use super::dictionary::{self, records};
use super::lists;
use super::value::Value;
use crate::formats::bare::{self, table};
use crate::formats::common::bulk;
use crate::formats::common::number::{entry, is_entry, is_number, number, whole};
use crate::formats::common::source::{Source, offset};
use crate::formats::common::split::{Field, Separator};
use crate::formats::common::table::Table;
use crate::formats::{Fault, ReadError, Reading, Wanted};

/// The numbers that a program names, as in `#define N 5` or `M = 9999`.
fn constants(text: &str) -> FxHashMap<&str, &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
    let words: Vec<&str> =
        words.filter(|word| !["", "float"].contains(word)).take(10_000).collect();
    let pairs = words.windows(2).filter(|two| !is_number(two[0]) && is_entry(two[1]));
    pairs.map(|two| (two[0], two[1])).collect()
}

/// What the program says about its array.
pub(super) struct Array<'f, 'a> {
    sizes: &'f [&'a str],
    constants: FxHashMap<&'a str, &'a str>,
}

impl<'f, 'a> Array<'f, 'a> {
    /// An array with these dimensions in its declaration, and this much of the program before it.
    pub fn new(sizes: &'f [&'a str], preamble: &'a str) -> Self {
        Self { sizes, constants: constants(preamble) }
    }

    /// Reads a value. What a dictionary holds besides the world is added to `others`.
    pub fn read<'v>(
        &self,
        source: &Source,
        value: &'v Value<'a>,
        others: &mut Vec<&'v Value<'a>>,
    ) -> Result<Reading, ReadError> {
        let items = match value {
            Value::Word(text) | Value::Text(text) => {
                return bare::read_lines(source, bulk::lines(text.trim_start_matches('\\'))?);
            }
            Value::Map(_, pairs) => {
                let Some(inner) = dictionary::wrapped(value) else {
                    return dictionary::read(source, value, pairs);
                };
                others.extend(
                    pairs.iter().map(|pair| &pair.1).filter(|other| !std::ptr::eq(*other, inner)),
                );
                return self.read(source, inner, others);
            }
            Value::List(_, items) => items,
        };
        if value.is_flat_text() && items.iter().any(|item| item.place().chars().count() > 1) {
            return bare::read_lines(source, items.iter().map(Value::place).collect());
        }
        if lists::is_indexed(source, items) {
            return lists::read_indexed(source, items);
        }
        let table = if items.iter().all(Value::is_atom) {
            self.table(self.cut(source, items)?.into_iter().map(|row| (row[0].place(), row)))?
        } else if let Some(Value::Map(..)) = items.first() {
            records(items)?
        } else if let Some(stray) = items.iter().find(|item| item.items().is_none()) {
            return Err(source.error(stray.place(), Wanted::Row));
        } else if let Some([only]) = items[0].items()
            && only.field().chars().count() > 1
        {
            // `[["#.#"], ["..."]]`, or `list("#.#")` for each row.
            let texts = items.iter().filter_map(|row| Some(row.items()?.first()?.place()));
            return bare::read_lines(source, texts.collect());
        } else {
            self.table(items.iter().map(|row| (row.place(), row.items().unwrap_or_default())))?
        };
        table::read(source, &table.rows())
    }

    fn table<'v>(
        &self,
        rows: impl Iterator<Item = (&'a str, &'v [Value<'a>])>,
    ) -> Result<Table<'a>, Fault>
    where
        'a: 'v,
    {
        let mut table = Table::new(Separator::Code);
        for (place, values) in rows {
            values.iter().for_each(|value| table.push(self.field(value).trim()));
            table.end_row(place)?;
        }
        Ok(table)
    }

    fn field(&self, value: &Value<'a>) -> Field<'a> {
        let Value::Word(word) = value else { return value.field() };
        match self.constants.get(word) {
            // A large named number is how programs write "no edge", and so is any that is called INF.
            Some(constant) if number(constant).is_none_or(|value| value >= 999.0) => "inf".into(),
            Some(constant) if entry(word) != Some(f64::INFINITY) => (*constant).into(),
            _ => value.field(),
        }
    }

    /// Cuts a flat array into rows: as its declaration says, else as its lines do.
    fn cut<'v>(
        &self,
        source: &Source,
        items: &'v [Value<'a>],
    ) -> Result<Vec<&'v [Value<'a>]>, ReadError> {
        let sizes = self.sizes.iter().flat_map(|size| size.split('*')).map(str::trim);
        let sizes: Vec<_> =
            sizes.map(|size| whole(self.constants.get(size).unwrap_or(&size))).collect();
        let [.., rows, Some(columns @ 1..)] = sizes[..] else {
            let is_one_line = |a: &Value, b: &Value| {
                let [a, b] = [a, b].map(|item| offset(source.text, item.place()));
                a.zip(b)
                    .and_then(|(a, b)| source.text.get(a..b))
                    .is_none_or(|between| !between.contains('\n'))
            };
            return Ok(items.chunk_by(is_one_line).collect());
        };
        let rows = rows.unwrap_or(items.len().div_ceil(columns));
        let last = items.last().map_or("", Value::place);
        match (items.len() / columns, items.len() % columns) {
            (found, 0) if found == rows => Ok(items.chunks(columns).collect()),
            (found, 0) => Err(source.error(last, Fault::RowCount { expected: rows, found })),
            (_, found) => Err(source.error(last, Fault::RowLength { expected: columns, found })),
        }
    }
}
