//! What a dictionary holds: a world among other things, nodes and edges, a table, or neighbours.

use rustc_hash::FxHashSet;

use super::lists::{NAME, read_lists};
use super::value::{Pairs, Value};
use crate::formats::builder::{Builder, Way};
use crate::formats::number::entry;
use crate::formats::source::Source;
use crate::formats::table::{self, Table, is_header};
use crate::formats::{Format, ReadError, Reading};

const EDGES: &str = "edges links arestas aristas";
const WORLD: &str = "maze grid map matrix graph adjacency adj adjacency_list adjacency_matrix \
    layout cells board data";
const NODES: &str = "nodes vertices";

/// The world inside a dictionary such as `{"name": "Level 1", "maze": [...]}`.
pub(super) fn wrapped<'v, 'a>(map: &'v Value<'a>) -> Option<&'v Value<'a>> {
    let Value::Map(_, pairs) = map else { return None };
    let is_world = |value: &&Value| match value {
        Value::List(_, items) => {
            items.iter().any(|item| !item.is_atom() || item.place().contains(['#', '.']))
        }
        _ => !value.is_atom(),
    };
    let named = map.get(WORLD);
    let is_table = |value: &&Value| {
        value.items().is_some_and(|rows| {
            rows.len() > 1 && rows.iter().all(|row| row.items().is_some_and(|row| row.len() > 2))
        })
    };
    let tables = || pairs.iter().map(|pair| &pair.1).filter(is_table);
    let inner = named
        .filter(is_world)
        .filter(|inner| inner.size() > 0)
        .or(tables().next().filter(|_| tables().count() == 1));
    inner.filter(|_| map.get(EDGES).is_none())
}

/// Reads a dictionary that is a graph.
pub(super) fn read_dictionary<'a>(
    source: &mut Source,
    map: &Value<'a>,
    pairs: Pairs<'_, 'a>,
) -> Result<Reading, ReadError> {
    if let Some(edges) =
        map.get(EDGES).and_then(Value::items).filter(|e| !e.iter().any(Value::is_atom))
    {
        return read_nodes_and_edges(source, map, edges);
    }
    let keys: Vec<&str> = pairs.iter().map(|pair| pair.0.place()).collect();
    let lengths: FxHashSet<_> = pairs.iter().map(|pair| column(&pair.1).len()).collect();
    let is_node = |value: &Value| !value.is_atom() || keys.contains(&value.place());
    if keys.len() <= 5
        && keys.iter().all(|key| key.len() > 1)
        && is_header(&keys)
        && lengths.len() == 1
        && !pairs.iter().flat_map(|pair| column(&pair.1)).any(is_node)
    {
        // pandas keeps a table as a dictionary of columns.
        let mut columns: Vec<_> = pairs.iter().map(|pair| column(&pair.1)).collect();
        columns.iter_mut().zip(pairs).for_each(|(column, (key, _))| column.insert(0, key));
        let places = columns[0].iter().map(|value| value.place());
        let row = |index: usize| columns.iter().map(|column| column[index].field()).collect();
        return table::read(source, Table::of_rows(places, row));
    }
    if pairs.iter().all(|(key, value)| key.items().is_some() && value.is_atom()) {
        // `{("A", "B"): 5}`.
        let row = |index: usize| {
            let (key, value) = &pairs[index];
            key.items().unwrap_or_default().iter().chain([value]).map(Value::field).collect()
        };
        return table::read(source, Table::of_rows(pairs.iter().map(|pair| pair.0.place()), row));
    }
    read_lists(source, pairs.iter().map(|(key, value)| (key, value)))
}

fn column<'v, 'a>(value: &'v Value<'a>) -> Vec<&'v Value<'a>> {
    match value {
        Value::List(_, items) => items.iter().collect(),
        Value::Map(_, pairs) => pairs.iter().map(|pair| &pair.1).collect(),
        _ => Vec::new(),
    }
}

/// Reads `{"directed": true, "nodes": [...], "edges": [...]}`.
fn read_nodes_and_edges<'a>(
    source: &mut Source,
    map: &Value<'a>,
    edges: &[Value<'a>],
) -> Result<Reading, ReadError> {
    let mut builder = Builder::new(source, Format::Edges);
    for node in map.get(NODES).and_then(Value::items).unwrap_or_default() {
        let name = node.get(NAME).unwrap_or(node).field();
        builder.node(&name).map_err(|fault| source.error(node.place(), fault))?;
    }
    let way = match map.get("directed").and_then(|value| entry(value.place())) {
        Some(0.0) => Way::Both,
        Some(_) => Way::One,
        None => Way::Unsaid,
    };
    if edges.is_empty() {
        return builder.finish(source);
    }
    table::read_edges(source, records(edges), builder, way)
}

/// The rows of a list of tuples or of dictionaries. The keys of the latter become a header.
pub(super) fn records<'a>(items: &'a [Value<'a>]) -> Table<'a> {
    const MOST_KEYS: usize = 20;
    let mut keys: Vec<&str> = Vec::new();
    for item in items {
        let Value::Map(_, pairs) = item else { continue };
        for (key, _) in pairs {
            if keys.len() < MOST_KEYS && !keys.contains(&key.place()) {
                keys.push(key.place());
            }
        }
    }
    let header = keys.first().copied();
    let row = move |index: usize| match index.checked_sub(usize::from(header.is_some())) {
        None => keys.iter().map(|&key| key.into()).collect(),
        Some(index) => match &items[index] {
            Value::Map(_, pairs) => {
                let find = |key: &&str| pairs.iter().find(|pair| pair.0.place() == *key);
                keys.iter()
                    .map(|key| find(key).map(|pair| pair.1.field()).unwrap_or_default())
                    .collect()
            }
            item => item.items().unwrap_or_default().iter().map(Value::field).collect(),
        },
    };
    Table::of_rows(header.into_iter().chain(items.iter().map(Value::place)), row)
}
