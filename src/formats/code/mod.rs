//! An array or a dictionary pasted from a program, with whatever stood around it.

mod graphs;
mod parse;
mod value;

use rustc_hash::FxHashMap;

use super::number::{entry, is_number, number, whole};
use super::prose::is_comment;
use super::source::{Source, offset};
use super::table::{self, Field, Row, Table};
use super::{Fault, Format, ReadError, Reading, Remark, Wanted, detect};
use crate::world::{Graph, World};
use parse::Found;
use value::Value;

/// Whether the text is a piece of a program.
pub(super) fn fits(text: &str) -> bool {
    let lines = text.lines().take(100).filter(|line| !is_comment(line));
    lines.map(|line| line[..line.floor_char_boundary(500)].trim()).any(is_code)
}

fn is_code(line: &str) -> bool {
    let opens_data = match line.chars().next() {
        Some('{') => true,
        // Not `[Level 1]`.
        Some('[') => !line[1..].starts_with(char::is_alphabetic) || line.contains([',', '"', '\'']),
        // Not `(0, 0) (0, 1) {}`, which networkx writes for nodes that are cells.
        Some('(') => line.contains(',') && !line.ends_with('}'),
        _ => false,
    };
    let signs = ["{{", "([", "({", "dge(", "= new "];
    opens_data
        || line.ends_with('{')
        || assigns_data(line)
        || !line.contains(": ") && signs.iter().any(|sign| line.contains(sign))
}

/// Whether a line is like `maze = [` or `maze = np.array(`.
fn assigns_data(line: &str) -> bool {
    let Some((name, value)) = line.split_once('=') else { return false };
    let value = value.trim_start();
    let is_called = value.starts_with(char::is_alphabetic);
    let value = value
        .trim_start_matches(|c: char| is_called && (c.is_alphanumeric() || "._!<>".contains(c)));
    name.contains(char::is_alphabetic)
        && !name.contains(['-', '{'])
        && ["[", "{", "(", "\"\"\"", "'''", "`"].iter().any(|open| value.starts_with(open))
}

/// Reads the largest array or dictionary in the text.
pub(super) fn read<'a>(source: &mut Source<'a>, text: &'a str) -> Result<Reading, ReadError> {
    let mut found: Vec<(usize, Found)> =
        parse::parse(source, text)?.into_iter().map(|f| (f.value.size(), f)).collect();
    // Beside a small world, a list of its names or of the four directions may be the larger.
    found.sort_by_key(|(size, Found { value, .. })| {
        (names(value).is_none() && !is_directions(value), *size)
    });
    let (size, Found { value, sizes }) =
        found.pop().filter(|(size, _)| *size > 0).ok_or(Fault::Empty)?;
    let mut others: Vec<&Value> = found.iter().map(|(_, other)| &other.value).collect();
    let is_flat = value.items().is_some_and(|items| items.iter().all(Value::is_atom));
    if is_flat
        && sizes.len() < 2
        && found.iter().any(|(other, found)| other * 2 >= size && !is_directions(&found.value))
    {
        return Err(source.error(value.place(), Fault::Unknown));
    }
    let preamble = &text[..offset(text, value.place()).unwrap_or(0)];
    let array = Array { sizes: &sizes, constants: constants(preamble) };
    let mut reading = array.read(source, &value, &mut others)?;
    if let (Format::Matrix, World::Graph(graph)) = (reading.format, &mut reading.world)
        && let Some(index) = others.iter().position(|other| rename(graph, other).is_some())
    {
        others.remove(index);
        source.remarks.retain(|remark| !matches!(remark, Remark::Numbered(_)));
    }
    let largest = others.iter().filter(|other| other.size() > 1).max_by_key(|other| other.size());
    largest.inspect(|other| source.quote(Remark::Skipped, other.place()));
    Ok(reading)
}

fn is_flat_text(value: &Value) -> bool {
    value.items().is_some_and(|items| items.iter().all(|item| matches!(item, Value::Text(_))))
}

/// Whether a value is like `[(0, 1), (1, 0), (0, -1), (-1, 0)]`.
fn is_directions(value: &Value) -> bool {
    matches!(value.size(), 4 | 8 | 16) && {
        let steps = value.field();
        let is_short = |row: &Value| row.size() <= 2;
        steps.contains("-1")
            && steps.split(',').all(|step| ["-1", "0", "1"].contains(&step))
            && value.items().is_some_and(|rows| rows.iter().all(is_short))
    }
}

/// The names in a list such as `["Natal", "Caicó"]`.
fn names<'a>(value: &Value<'a>) -> Option<Vec<Field<'a>>> {
    let names: Vec<Field> =
        value.items().filter(|_| is_flat_text(value))?.iter().map(Value::field).collect();
    let is_name =
        |name: &Field| name.starts_with(char::is_alphabetic) && !name.contains(['#', '.', '>']);
    names.iter().all(is_name).then_some(names)
}

/// Gives the numbered nodes of a matrix the names in a list, if it has one for each.
fn rename(graph: &mut Graph, list: &Value) -> Option<()> {
    let names = names(list).filter(|names| names.len() == graph.size() && graph.name(0) == "0")?;
    let mut named = Graph::new(graph.is_directed());
    names.iter().try_for_each(|name| named.add_node(name).map(drop)).ok()?;
    (named.size() == graph.size()).then_some(())?;
    graph.edges().iter().try_for_each(|edge| named.add_edge(edge.from, edge.to, edge.cost)).ok()?;
    *graph = named;
    Some(())
}

/// The numbers that a program names, as in `#define N 5` or `M = 9999`.
fn constants(text: &str) -> FxHashMap<&str, &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
    let words: Vec<&str> =
        words.filter(|word| !["", "float"].contains(word)).take(10_000).collect();
    let pairs = words.windows(2).filter(|two| !is_number(two[0]) && entry(two[1]).is_some());
    pairs.map(|two| (two[0], two[1])).collect()
}

/// What the program says about its array.
struct Array<'f, 'a> {
    sizes: &'f [&'a str],
    constants: FxHashMap<&'a str, &'a str>,
}

impl<'a> Array<'_, 'a> {
    /// Reads a value. What a dictionary holds besides the world is added to `others`.
    fn read<'v>(
        &self,
        source: &mut Source<'a>,
        value: &'v Value<'a>,
        others: &mut Vec<&'v Value<'a>>,
    ) -> Result<Reading, ReadError> {
        let items = match value {
            Value::Word(text) | Value::Text(text) => {
                return detect::read_lines(source, text.trim_start_matches('\\').lines().collect());
            }
            Value::Map(_, pairs) => {
                let Some(inner) = graphs::wrapped(value) else {
                    return graphs::read_dictionary(source, value, pairs);
                };
                others.extend(
                    pairs.iter().map(|pair| &pair.1).filter(|other| !std::ptr::eq(*other, inner)),
                );
                return self.read(source, inner, others);
            }
            Value::List(_, items) => items,
        };
        if is_flat_text(value) && items.iter().any(|item| item.place().chars().count() > 1) {
            return detect::read_lines(source, items.iter().map(Value::place).collect());
        }
        if graphs::is_indexed(source, items) {
            return graphs::read_indexed(source, items);
        }
        let rows = if items.iter().all(Value::is_atom) {
            self.cut(source, items)?
        } else {
            self.rows(source, items)?
        };
        if let [(_, row), ..] = &rows[..]
            && row.len() == 1
            && row[0].chars().count() > 1
        {
            // `[["#.#"], ["..."]]`, or `list("#.#")` for each row.
            let texts = items.iter().filter_map(|row| Some(row.items()?.first()?.place()));
            return detect::read_lines(source, texts.collect());
        }
        table::read(source, Table::of_rows(rows))
    }

    fn field(&self, value: &Value<'a>) -> Field<'a> {
        let constant = if let Value::Word(word) = value { self.constants.get(word) } else { None };
        match constant {
            // A large named number is how programs write "no edge".
            Some(constant) if number(constant).is_none_or(|value| value >= 999.0) => "inf".into(),
            Some(constant) => (*constant).into(),
            None => value.field(),
        }
    }

    fn rows(
        &self,
        source: &Source,
        items: &[Value<'a>],
    ) -> Result<Vec<(&'a str, Row<'a>)>, ReadError> {
        if let Some(Value::Map(..)) = items.first() {
            return Ok(graphs::records(items));
        }
        let row = |item: &Value<'a>| {
            let fields = item.items().ok_or_else(|| source.error(item.place(), Wanted::Row))?;
            Ok((item.place(), fields.iter().map(|field| self.field(field)).collect()))
        };
        items.iter().map(row).collect()
    }

    /// Cuts a flat array into rows: as its declaration says, else as its lines do.
    fn cut(
        &self,
        source: &Source,
        items: &[Value<'a>],
    ) -> Result<Vec<(&'a str, Row<'a>)>, ReadError> {
        let sizes = self.sizes.iter().flat_map(|size| size.split('*')).map(str::trim);
        let sizes: Vec<_> =
            sizes.map(|size| whole(self.constants.get(size).unwrap_or(&size))).collect();
        let row = |items: &[Value<'a>]| {
            (items[0].place(), items.iter().map(|item| self.field(item)).collect())
        };
        let [.., rows, Some(columns @ 1..)] = sizes[..] else {
            let is_one_line = |a: &Value, b: &Value| {
                let [a, b] = [a, b].map(|item| offset(source.text, item.place()));
                a.zip(b)
                    .and_then(|(a, b)| source.text.get(a..b))
                    .is_none_or(|between| !between.contains('\n'))
            };
            return Ok(items.chunk_by(is_one_line).map(row).collect());
        };
        let rows = rows.unwrap_or(items.len().div_ceil(columns));
        let last = items.last().map_or("", Value::place);
        match (items.len() / columns, items.len() % columns) {
            (found, 0) if found == rows => Ok(items.chunks(columns).map(row).collect()),
            (found, 0) => Err(source.error(last, Fault::RowCount { expected: rows, found })),
            (_, found) => Err(source.error(last, Fault::RowLength { expected: columns, found })),
        }
    }
}
