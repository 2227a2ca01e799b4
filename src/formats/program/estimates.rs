//! A table of estimates in a program: `h = {'A': 6}`, `h = [6, 4, 0]`, or a line for each node.

use super::lists::NAME;
use super::parse::Found;
use super::value::Value;
use crate::formats::bare;
use crate::formats::common::estimates::{
    EstimateBuilder, attach, is_estimate_key, mentions_estimates,
};
use crate::formats::common::headings::{headings, rank};
use crate::formats::common::source::Source;
use crate::formats::common::split::Field;
use crate::formats::{EstimateError, Format, ReadError, Reading};
use crate::world::{EstimateTable, Graph};

/// Words in the names of other tables with a number for each node.
const OTHERS: &str = "degree degrees indegree outdegree visited color colors colour colours index \
    indices id ids level levels depth parent parents population rank size sizes g";

/// A node's name and its estimate, if an item of a list is such a pair or such a record.
fn pair<'v, 'a>(item: &'v Value<'a>) -> Option<(&'v Value<'a>, &'v Value<'a>)> {
    let pair = match (item.items(), item.pairs()) {
        (Some([name, value]), _) => (name, value),
        (_, Some(pairs)) => (
            item.get(NAME).or(item.get("node city"))?,
            &pairs.iter().find(|p| is_estimate_key(p.0.place()))?.1,
        ),
        _ => return None,
    };
    pair.1.is_atom().then_some(pair)
}

fn is_numbers(value: &Value) -> bool {
    value.items().is_some_and(|items| {
        items.iter().all(Value::is_atom)
            && items.iter().filter(|item| item.is_number()).count() * 2 > items.len()
    })
}

/// Each name with its estimate, if a value has that shape.
fn pairs<'v, 'a>(value: &'v Value<'a>) -> Option<Vec<(&'v Value<'a>, &'v Value<'a>)>> {
    let pairs: Vec<_> = match value.pairs() {
        Some(pairs) => pairs
            .iter()
            .map(|(key, value)| value.is_atom().then_some((key, value)))
            .collect::<Option<_>>()?,
        None => value.items()?.iter().map(pair).collect::<Option<_>>()?,
    };
    (!pairs.is_empty()).then_some(pairs)
}

fn is_table(value: &Value) -> bool {
    is_numbers(value) || pairs(value).is_some()
}

/// Whether its variable's name and its shape say that it is a table of estimates.
pub(super) fn is_declared(found: &Found) -> bool {
    // Beside a graph `G`, `H` is a second one.
    let is_graph = found.name == "H" && found.value.items().is_some() && !is_numbers(&found.value);
    mentions_estimates(found.name) && !is_graph && is_table(&found.value)
}

/// The table that says what it is: by its variable, or by its key in a dictionary.
fn declared<'v, 'a>(found: &[&'v Found<'a>], graph: &Graph) -> Option<&'v Value<'a>> {
    let is_key =
        |key: &Value| mentions_estimates(key.place()) && graph.named(key.place()).is_none();
    let mut inner = found.iter().filter_map(|found| found.value.pairs()).flatten();
    let named = found
        .iter()
        .filter(|found| is_declared(found))
        .min_by_key(|found| found.value.place().as_ptr());
    named
        .map(|found| &found.value)
        .or_else(|| Some(&inner.find(|(key, value)| is_key(key) && is_table(value))?.1))
}

/// The only dictionary that gives the nodes numbers which could be estimates.
fn undeclared<'v, 'a>(found: &[&'v Found<'a>], graph: &Graph) -> Option<&'v Value<'a>> {
    let is_likely = |found: &&&Found| {
        let pairs = found.value.pairs().unwrap_or_default();
        pairs.len() + 1 >= graph.size()
            && pairs
                .iter()
                .all(|(key, value)| value.is_number() && graph.named(&key.field()).is_some())
            && pairs.iter().any(|pair| pair.1.place() != pairs[0].1.place())
            && rank(&headings([found.name].into_iter())[0], OTHERS).is_none()
    };
    let mut likely = found.iter().filter(is_likely);
    likely.next().filter(|_| likely.next().is_none()).map(|found| &found.value)
}

/// The names of the nodes that a list of numbers is for: their own numbers, or else the rows of a
/// matrix. A list for nodes that count from 1 may leave its first place unused.
fn names_by_place(count: usize, graph: &Graph, is_matrix: bool) -> Option<Vec<Field<'_>>> {
    let numbered = |first: usize| {
        let name = |number: usize| Some(graph.name(graph.named(&number.to_string())?).into());
        (first..first + graph.size()).map(name).collect::<Option<Vec<_>>>()
    };
    match count.checked_sub(graph.size())? {
        0 => numbered(0).or_else(|| numbered(1)).or_else(|| {
            is_matrix.then(|| graph.nodes().map(|node| graph.name(node).into()).collect())
        }),
        1 => numbered(1),
        _ => None,
    }
}

fn table(
    source: &Source,
    value: &Value,
    graph: &Graph,
    is_matrix: bool,
) -> Result<EstimateTable, ReadError> {
    let entries: Vec<(Field, &Value)> = match pairs(value) {
        Some(pairs) => pairs.into_iter().map(|(name, value)| (name.field(), value)).collect(),
        None => {
            let numbers = value.items().unwrap_or_default();
            let unnamed = || source.error(value.place(), EstimateError::Unnamed(numbers.len()));
            let names = names_by_place(numbers.len(), graph, is_matrix).ok_or_else(unnamed)?;
            let unused = numbers.len() - names.len();
            names.into_iter().zip(&numbers[unused..]).collect()
        }
    };
    let mut builder = EstimateBuilder::new(graph);
    let is_given = |entry: &(Field, &Value)| !["null", "None"].contains(&entry.1.place());
    for (name, value) in entries.into_iter().filter(is_given) {
        builder.add(&name, &value.field()).map_err(|error| source.error(value.place(), error))?;
    }
    Ok(builder.finish()?)
}

/// Whether a line is like `h['A'] = 6`, `h.put("A", 6);` or `h = dict(A=6)`.
fn is_statement(line: &str) -> bool {
    let Some((before, after)) = line.trim_start().split_once(['[', '(']) else { return false };
    let is_dictionary = before.ends_with("dict") || before.ends_with("Map.of");
    let gives_value = before.ends_with(".put")
        || before.ends_with(".Add")
        || after.contains("] =")
        || after.contains("]=");
    let names_node = after.starts_with(|c: char| c == '"' || c == '\'' || c.is_ascii_digit());
    mentions_estimates(before)
        && after.contains(|c: char| c.is_ascii_digit())
        && (is_dictionary || gives_value && names_node && !before.contains([' ', '=']))
}

/// Gives a graph the estimates that stand beside it. Returns the value that held them.
pub(super) fn beside<'v, 'a>(
    source: &Source,
    text: &str,
    found: &[&'v Found<'a>],
    reading: &mut Reading,
) -> Option<&'v Value<'a>> {
    let (graph, is_matrix) = (reading.world.graph()?, reading.format == Format::Matrix);
    if let Some(value) = declared(found, graph).or_else(|| undeclared(found, graph)) {
        let read = |graph: &Graph| table(source, value, graph, is_matrix);
        return attach(source, reading, read).then_some(value);
    }
    // A declaration's type is left off.
    let lines =
        text.lines().filter(|line| is_statement(line)).map(|line| match line.split_once('=') {
            Some((name, value)) if !name.contains(['[', '(']) => value,
            _ => line,
        });
    let lines: Vec<&str> = lines.collect();
    if !lines.is_empty() {
        attach(source, reading, |graph| bare::estimates::read(source, lines, graph));
    }
    None
}

/// The estimates in a piece of a program that is given for them, if it has such a table.
pub(super) fn alone(
    source: &Source,
    found: &[Found],
    graph: &Graph,
) -> Option<Result<EstimateTable, ReadError>> {
    let found: Vec<&Found> = found.iter().collect();
    let tables = found.iter().map(|found| &found.value).filter(|value| is_table(value));
    let value = declared(&found, graph).or_else(|| tables.max_by_key(|value| value.size()))?;
    let others = found.iter().map(|found| &found.value);
    let is_other = |other: &&Value| {
        other.size() > 1
            && !other.place().as_bytes().as_ptr_range().contains(&value.place().as_ptr())
    };
    source.skip(others.filter(is_other).map(Value::place));
    Some(table(source, value, graph, false))
}
