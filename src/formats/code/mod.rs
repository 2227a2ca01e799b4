//! An array or a dictionary pasted from a program, with whatever stood around it.

mod array;
mod graphs;
mod group;
mod lists;
mod parse;
mod value;

use super::prose::is_comment;
use super::source::{Source, offset};
use super::table::Field;
use super::{Fault, Format, ReadError, Reading, Remark, bulk};
use crate::world::{Graph, World};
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

/// Reads the largest array or dictionary in the text.
pub(super) fn read<'a>(source: &mut Source<'a>, text: &'a str) -> Result<Reading, ReadError> {
    bulk::check_program(text)?;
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
    let array = Array::new(&sizes, preamble);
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
