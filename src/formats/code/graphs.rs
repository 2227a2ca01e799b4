//! Graphs as programs hold them: dictionaries of neighbours, lists of lists, and records of edges.

use rustc_hash::FxHashSet;

use super::value::Value;
use crate::formats::builder::{Builder, Way};
use crate::formats::number::{cost, entry, is_number, whole};
use crate::formats::source::Source;
use crate::formats::table::{self, Row, Table, cost_among, is_header};
use crate::formats::{Fault, Format, ReadError, Reading, Remark, Wanted};

type Pairs<'v, 'a> = &'v [(Value<'a>, Value<'a>)];

const EDGES: &str = "edges links arestas aristas";
const NODES: &str = "nodes vertices";
const NAME: &str = "id name to target node neighbor neighbour dest destination vertex label";

/// The world inside a dictionary such as `{"name": "Level 1", "maze": [...]}`.
pub(super) fn wrapped<'v, 'a>(map: &'v Value<'a>) -> Option<&'v Value<'a>> {
    let Value::Map(_, pairs) = map else { return None };
    let is_world = |value: &&Value| match value {
        Value::List(_, items) => {
            items.iter().any(|item| !item.is_atom() || item.place().contains(['#', '.']))
        }
        _ => !value.is_atom(),
    };
    let named = map.get("maze grid map matrix graph adjacency adj adjacency_list adjacency_matrix layout cells board data");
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
        let columns: Vec<_> = pairs.iter().map(|pair| column(&pair.1)).collect();
        let rows = (0..columns[0].len())
            .map(|row| (columns[0][row].place(), columns.iter().map(|c| c[row].field()).collect()));
        let header = (map.place(), pairs.iter().map(|pair| pair.0.field()).collect());
        return table::read(source, Table::of_rows(std::iter::once(header).chain(rows).collect()));
    }
    if pairs.iter().all(|(key, value)| key.items().is_some() && value.is_atom()) {
        // `{("A", "B"): 5}`.
        let row = |(key, value): &(Value<'a>, Value<'a>)| {
            (
                key.place(),
                key.items().unwrap_or_default().iter().chain([value]).map(Value::field).collect(),
            )
        };
        return table::read(source, Table::of_rows(pairs.iter().map(row).collect()));
    }
    read_lists(
        source,
        Builder::new(source.options.room),
        pairs.iter().map(|(key, value)| (key, value)),
    )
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
    let mut builder = Builder::new(source.options.room);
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
        return builder.finish(source, Format::Edges);
    }
    table::read_edges(source, Table::of_rows(records(edges)), builder, way)
}

/// The rows of a list of tuples or of dictionaries. The keys of the latter become a header.
pub(super) fn records<'a>(items: &[Value<'a>]) -> Vec<(&'a str, Row<'a>)> {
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
    let row = |item: &Value<'a>| match item {
        Value::Map(place, pairs) => {
            let find = |key: &&str| pairs.iter().find(|pair| pair.0.place() == *key);
            (
                *place,
                keys.iter()
                    .map(|key| find(key).map(|pair| pair.1.field()).unwrap_or_default())
                    .collect(),
            )
        }
        _ => (item.place(), item.items().unwrap_or_default().iter().map(Value::field).collect()),
    };
    let header = keys.first().map(|first| (*first, keys.iter().map(|&key| key.into()).collect()));
    header.into_iter().chain(items.iter().map(row)).collect()
}

/// Whether each item of a list holds one node's neighbours.
pub(super) fn is_indexed(source: &Source, items: &[Value]) -> bool {
    let rows: Vec<&[Value]> = items.iter().map_while(Value::items).collect();
    let is_nested = |row: &&[Value]| row.last().is_some_and(|last| last.items().is_some());
    let is_index = |value: &Value| whole(value.place()).is_some_and(|index| index < rows.len());
    let is_set = |row: &&[Value]| {
        let mut seen = FxHashSet::default();
        row.iter().all(|value| is_index(value) && seen.insert(value.place()))
    };
    let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
    let is_chosen = source.options.format == Some(Format::Adjacency);
    let has_cell_names = rows.iter().all(|row| {
        row.len() == 2
            && row.iter().all(|end| {
                end.items().is_some_and(|cell| cell.iter().all(|n| whole(n.place()).is_some()))
            })
    }) && !rows.iter().flat_map(|row| row.iter()).all(|end| {
        end.items().is_some_and(|pair| pair.get(1).is_some_and(|cost| cost.place() != "0"))
    });
    source.allows(Format::Adjacency)
        && !rows.is_empty()
        && rows.len() == items.len()
        && (rows.iter().any(is_nested) && !has_cell_names
            || (is_ragged || is_chosen) && rows.iter().all(is_set))
}

/// Reads a list that [`is_indexed`] accepts.
pub(super) fn read_indexed(source: &mut Source, items: &[Value]) -> Result<Reading, ReadError> {
    // C++ and C# write a dictionary as `{{"A", {"B", "C"}}, ...}`.
    let entries = items.iter().map(|item| match item.items()? {
        [key, list] if key.is_atom() && !list.is_atom() => Some((key, list)),
        _ => None,
    });
    let mut builder = Builder::new(source.options.room);
    if let Some(entries) = entries.collect::<Option<Vec<_>>>() {
        return read_lists(source, builder, entries.into_iter());
    }
    builder.number_nodes(0, items.len())?;
    source.remarks.push(Remark::Numbered(0));
    for (list, from) in items.iter().zip(0..) {
        add_neighbours(&mut builder, from, list, false)
            .map_err(|fault| source.error(list.place(), fault))?;
    }
    builder.finish(source, Format::Adjacency)
}

fn read_lists<'v, 'a: 'v>(
    source: &mut Source,
    mut builder: Builder,
    lists: impl Iterator<Item = (&'v Value<'a>, &'v Value<'a>)> + Clone,
) -> Result<Reading, ReadError> {
    for (key, _) in lists.clone() {
        builder.node(&key.field()).map_err(|fault| source.error(key.place(), fault))?;
    }
    for (key, list) in lists {
        let add = builder
            .node(&key.field())
            .and_then(|from| add_neighbours(&mut builder, from, list, !key.is_atom()));
        add.map_err(|fault| source.error(list.place(), fault))?;
    }
    builder.finish(source, Format::Adjacency)
}

/// Adds the edges from one node. `has_tuple_names` says that a pair such as `(3, 4)` is a name.
fn add_neighbours(
    builder: &mut Builder,
    from: u32,
    list: &Value,
    has_tuple_names: bool,
) -> Result<(), Fault> {
    let mut add = |name: &Value, price: Option<&Value>| {
        let price = match price {
            Some(Value::Map(_, pairs)) => cost_in(pairs),
            price => price.filter(|price| price.size() > 0),
        };
        let to = builder.node(&name.field())?;
        builder.edge(from, to, price.map(|price| cost(&price.field())).transpose()?, Way::Unsaid)
    };
    match list {
        Value::Word(word) if !is_number(word) && entry(word).is_some() => Ok(()),
        Value::Text("") => Ok(()),
        Value::Word(_) | Value::Text(_) => add(list, None),
        Value::Map(_, pairs) => pairs.iter().try_for_each(|(name, price)| add(name, Some(price))),
        Value::List(_, items) => items.iter().try_for_each(|item| match item {
            Value::List(_, parts) if !has_tuple_names || !parts.iter().all(Value::is_atom) => {
                match &parts[..] {
                    [name] => add(name, None),
                    [price @ Value::Word(word), name @ Value::Text(_)] if is_number(word) => {
                        add(name, Some(price))
                    }
                    [name, price] => add(name, Some(price)),
                    _ => Err(Wanted::Neighbours.into()),
                }
            }
            Value::Map(_, pairs) => match (item.get(NAME), &pairs[..]) {
                (Some(name), _) => add(name, cost_in(pairs)),
                (None, [(name, price)]) => add(name, Some(price)),
                _ => Err(Wanted::Neighbours.into()),
            },
            _ => add(item, None),
        }),
    }
}

fn cost_in<'v, 'a>(pairs: Pairs<'v, 'a>) -> Option<&'v Value<'a>> {
    cost_among(pairs.iter().map(|(key, value)| (key.place(), value)))
}
