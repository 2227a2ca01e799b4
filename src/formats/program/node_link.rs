//! The JSON of networkx, D3, vis.js and Cytoscape, which lists the nodes apart from their edges.

use super::lists::{NAME, Pair, add_neighbours};
use super::value::Value;
use crate::formats::common::builder::{Builder, Way};
use crate::formats::common::headings::{headings, named_ends, paired_ends};
use crate::formats::common::number::{entry, whole};
use crate::formats::common::source::{Source, shortened};
use crate::formats::common::split::Field;
use crate::formats::{Fault, Format, ReadError, Reading, Wanted};
use crate::world::Node;

const NODES: &str = "nodes vertices";
const EDGES: &str = "edges links arestas aristas";

/// Cytoscape keeps the lists under `elements`, and JSON Graph under `graph`.
fn unwrapped<'v, 'a>(map: &'v Value<'a>) -> &'v Value<'a> {
    let inner = ["elements", "graph"].into_iter().filter_map(|key| map.get(key));
    inner.into_iter().find(|inner| inner.get(EDGES).is_some()).unwrap_or(map)
}

/// Cytoscape keeps what a node or an edge is under `data`.
fn record<'v, 'a>(item: &'v Value<'a>) -> &'v Value<'a> {
    item.get("data").filter(|data| data.get("id source").is_some()).unwrap_or(item)
}

/// The items under one of these keys, if none of them is a bare name or number.
fn nested<'v, 'a>(map: &'v Value<'a>, keys: &str) -> Option<&'v [Value<'a>]> {
    map.get(keys)?.items().filter(|items| !items.iter().any(Value::is_atom))
}

/// networkx's list of each node's neighbours, in the order of the nodes.
fn adjacency<'v, 'a>(map: &'v Value<'a>) -> Option<&'v [Value<'a>]> {
    let has_records = nested(map, NODES)?.iter().all(|node| node.get("id").is_some());
    let is_records =
        |list: &Value| list.items().is_some_and(|l| l.iter().all(|n| n.pairs().is_some()));
    nested(map, "adjacency").filter(|lists| has_records && lists.iter().all(is_records))
}

fn is_tree(map: &Value) -> bool {
    nested(map, "children").is_some() && map.get(NAME).is_some_and(Value::is_atom)
}

pub(super) fn fits(map: &Value) -> bool {
    nested(unwrapped(map), EDGES).is_some() || adjacency(map).is_some() || is_tree(map)
}

pub(super) fn read(source: &Source, outer: &Value) -> Result<Reading, ReadError> {
    let map = unwrapped(outer);
    let directed = outer.get("directed").or(map.get("directed")).and_then(|v| entry(v.place()));
    let way = directed.map_or(Way::Unsaid, |directed| Way::of(directed != 0.0));
    let lists = adjacency(map);
    let mut builder =
        Builder::new(source, if lists.is_some() { Format::Adjacency } else { Format::Edges });
    let listed = map.get(NODES).and_then(Value::items).unwrap_or_default();
    // D3 may refer to nodes by their places in the list, and then their names need not differ.
    let has_ids =
        listed.iter().any(|node| node.pairs().is_none() || record(node).get("id").is_some());
    let mut nodes = Vec::new();
    for (index, item) in listed.iter().map(record).enumerate() {
        builder.place = item.place();
        let name = item.get(NAME).map(Value::field);
        let name = name.unwrap_or_else(|| {
            if item.pairs().is_some() { index.to_string().into() } else { item.field() }
        });
        let is_taken = !has_ids && builder.nodes.find(&name).is_some();
        let node =
            builder.node(&if is_taken { format!("{name} ({index})").into() } else { name })?;
        if let Some(label) = item.get("label").filter(|label| label.is_atom()) {
            builder.nodes.graph().set_label(node, &label.field());
        }
        let values = item.pairs().unwrap_or_default().iter();
        builder.estimate_among(node, values.map(|(key, value)| (key.place(), value.place())));
        nodes.push(node);
    }
    if let Some(lists) = lists {
        nodes.iter().zip(lists).try_for_each(|(&from, list)| {
            add_neighbours(&mut builder, from, list, Pair::NameAndCost)
        })?;
        builder.set_way(way);
    } else if let Some(edges) = nested(map, EDGES) {
        add_edges(&mut builder, edges, &nodes, has_ids, way)?;
    } else {
        add_tree(&mut builder, map)?;
    }
    builder.finish()
}

fn add_edges<'s>(
    builder: &mut Builder<'s>,
    edges: &[Value<'s>],
    nodes: &[Node],
    has_ids: bool,
    way: Way,
) -> Result<(), ReadError> {
    let first_keys = edges.first().map(record).and_then(Value::pairs).unwrap_or_default();
    let words = headings(first_keys.iter().map(|pair| pair.0.place()));
    let keys = named_ends(&words).or_else(|| paired_ends(&words));
    let keys = keys.map(|(from, to)| [from, to].map(|at| first_keys[at].0.place()));
    let ends_of = |edge: &'_ Value<'s>| -> Option<[Field<'s>; 2]> {
        let [from, to] = match (edge.items(), edge.pairs()) {
            (Some([from, to, ..]), _) => [from, to],
            (_, Some(pairs)) => {
                let [from, to] = keys?.map(|key| pairs.iter().find(|pair| pair.0.place() == key));
                [&from?.1, &to?.1]
            }
            _ => return None,
        };
        // After a simulation has run, D3's links hold the nodes themselves.
        Some([from, to].map(|end| end.get(NAME).unwrap_or(end).field()))
    };
    let ends = || edges.iter().filter_map(|edge| ends_of(record(edge))).flatten();
    let is_unquoted = first_keys
        .iter()
        .any(|(key, end)| keys.is_some_and(|k| k[0] == key.place()) && end.is_number());
    let are_indices = !nodes.is_empty()
        && ends().all(|end| whole(&end).is_some())
        && (is_unquoted && !has_ids || ends().any(|end| builder.nodes.find(&end).is_none()));
    for edge in edges.iter().map(record) {
        builder.place = edge.place();
        let [from, to] = ends_of(edge).ok_or_else(|| builder.error(Wanted::Edge))?;
        let mut node = |name: Field| match whole(&name).filter(|_| are_indices) {
            Some(index) => nodes
                .get(index)
                .copied()
                .ok_or_else(|| builder.error(Fault::UnknownNode(shortened(&name)))),
            None => builder.node(&name),
        };
        let ends = [node(from)?, node(to)?];
        let cost = match edge.items() {
            Some([_, _, cost]) if cost.is_atom() => Some(builder.cost(&cost.field())?),
            Some([_, _, data]) => cost_of(builder, data, [""; 2])?,
            Some([_, _]) => None,
            Some(_) => return Err(builder.error(Wanted::Edge)),
            None => cost_of(builder, edge, keys.unwrap_or_default())?,
        };
        // vis.js says so with `"arrows": "to"`.
        let has_arrow = edge.get("arrows").is_some_and(|arrows| arrows.place() == "to");
        builder.edge(ends, cost, if has_arrow { Way::One } else { way })?;
    }
    Ok(())
}

/// The cost among the values of an edge other than its ends.
fn cost_of(builder: &mut Builder, edge: &Value, ends: [&str; 2]) -> Result<Option<f64>, ReadError> {
    let pairs = edge.pairs().unwrap_or_default().iter();
    let values = pairs.map(|(key, value)| (key.place(), value.place()));
    let is_other =
        |(key, value): &(&str, &str)| !ends.contains(key) && *key != "key" && *value != "null";
    let values: Vec<(&str, &str)> = values.filter(is_other).collect();
    builder.cost_among(&values, edge.get("label").map(Value::place))
}

/// Adds a node and all below it, and returns the node. Two nodes of a tree may have one name.
fn add_tree<'s>(builder: &mut Builder<'s>, tree: &Value<'s>) -> Result<Node, ReadError> {
    builder.place = tree.place();
    let name = tree.get(NAME).ok_or_else(|| builder.error(Wanted::Neighbours))?.field();
    let is_taken = builder.nodes.find(&name).is_some();
    let name = if is_taken { format!("{name} ({})", builder.nodes.len()).into() } else { name };
    let parent = builder.node(&name)?;
    for child in nested(tree, "children").unwrap_or_default() {
        let child = add_tree(builder, child)?;
        builder.edge([parent, child], None, Way::One)?;
    }
    Ok(parent)
}
