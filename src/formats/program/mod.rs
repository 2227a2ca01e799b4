//! An array or a dictionary pasted from a program, with whatever stood around it.

mod array;
mod dictionary;
mod estimates;
mod group;
mod lists;
mod node_link;
mod parse;
mod value;

use super::common::bulk;
use super::common::lines::is_comment;
use super::common::source::{Source, offset};
use super::common::split::Field;
use super::{Fault, Format, ReadError, Reading, Remark};
use crate::world::{EstimateTable, Graph, World};
use array::Array;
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

/// Reads the largest array or dictionary that has the shape of a world.
pub(super) fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    bulk::check_program(text)?;
    let says_directed = text.contains("DiGraph(") && source.may_interpret();
    let says_directed = says_directed.then_some(true).or(source.says_directed);
    Source { says_directed, ..source.afresh() }.with_exact_names().read_with(|source| {
        let found = parse::parse(source, text)?.into_iter();
        read_best(source, text, found.map(|found| (found.value.size(), found)).collect())
    })
}

/// The estimates in a piece of a program that holds no world, if it has a table of them.
pub(super) fn read_estimates(
    source: &Source,
    text: &str,
    graph: &Graph,
) -> Option<Result<EstimateTable, ReadError>> {
    bulk::check_program(text).ok()?;
    estimates::alone(source, &parse::parse(source, text).ok()?, graph)
}

fn read_best(
    source: &Source,
    text: &str,
    mut found: Vec<(usize, Found)>,
) -> Result<Reading, ReadError> {
    // Beside a small world, its names, its estimates or the four directions may be the larger.
    let is_aside = |found @ Found { value, .. }: &Found| {
        names(value).is_some()
            || is_directions(value)
            || is_lookup(value)
            || estimates::is_declared(found)
    };
    found.sort_by_cached_key(|(size, found)| (!is_aside(found), *size));
    let (size, best) = found.pop().filter(|(size, _)| *size > 0).ok_or(Fault::Empty)?;
    let Found { value, sizes, .. } = &best;
    let mut others: Vec<&Value> = found.iter().rev().map(|(_, other)| &other.value).collect();
    let is_flat = value.items().is_some_and(|items| items.iter().all(Value::is_atom));
    let has_rival =
        found.iter().any(|(other, found)| other * 2 >= size && !is_directions(&found.value));
    if is_flat && sizes.len() < 2 && has_rival || is_lookup(value) {
        return Err(source.error(value.place(), Fault::Unknown));
    }
    let preamble = &text[..offset(text, value.place()).unwrap_or(0)];
    let array = Array::new(sizes, preamble);
    let mut reading = source.afresh().read_with(|source| array.read(source, value, &mut others))?;
    let numbered = reading.remarks.iter().position(|remark| matches!(remark, Remark::Numbered(_)));
    if let (Some(numbered), World::Graph(graph)) = (numbered, &mut reading.world)
        && reading.format != Format::Edges
        && let Some(index) = others.iter().position(|other| rename(graph, other).is_some())
    {
        others.remove(index);
        reading.remarks.remove(numbered);
    }
    let all: Vec<&Found> = found.iter().map(|(_, found)| found).chain([&best]).collect();
    if let Some(table) = estimates::beside(source, text, &all, &mut reading) {
        others.retain(|&other| !std::ptr::eq(other, table));
    }
    // Round brackets hold arguments and conditions.
    let is_data = |other: &&&Value| other.size() > 1 && !other.place().starts_with('(');
    source.skip(others.iter().filter(is_data).map(|other| other.place()));
    Ok(reading)
}

/// Whether a value gives each named node a number or a position, as estimates and layouts do.
fn is_lookup(value: &Value) -> bool {
    let is_numbers = |value: &Value| {
        value.is_number()
            || value
                .items()
                .is_some_and(|items| items.len() == 2 && items.iter().all(Value::is_number))
    };
    let is_name = |key: &Value| key.is_atom() && key.place().parse::<f64>().is_err();
    value
        .pairs()
        .is_some_and(|pairs| pairs.iter().all(|(key, value)| is_name(key) && is_numbers(value)))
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
        value.items().filter(|_| value.is_flat_text())?.iter().map(Value::field).collect();
    let is_name =
        |name: &Field| name.starts_with(char::is_alphabetic) && !name.contains(['#', '.', '>']);
    names.iter().all(is_name).then_some(names)
}

/// Gives numbered nodes the names in a list, if it has one for each.
fn rename(graph: &mut Graph, list: &Value) -> Option<()> {
    graph.rename_all(names(list)?.iter().map(AsRef::as_ref)).then_some(())
}
