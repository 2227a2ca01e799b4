//! A graph as DOT, with nothing lost.

use rustc_hash::FxHashMap;

use super::attributes::EDGE_ORDER;
use crate::formats::common::number::is_digits;
use crate::world::{Edge, EstimateTable, Graph, Node};

const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];

pub fn write(graph: &Graph, estimates: Option<&EstimateTable>) -> String {
    let (keyword, operator) = if graph.is_directed() { ("digraph", "->") } else { ("graph", "--") };
    let orders = edge_orders(graph);
    let mut text = format!("{keyword} {{\n");
    for node in graph.nodes() {
        let (name, label) = (graph.name(node), graph.label(node));
        let has_entity = html_escape::decode_html_entities(label) != label;
        let shown = if has_entity { label.replace('&', "&amp;") } else { label.to_owned() };
        let attributes = [
            (label != name || has_entity).then(|| format!("label={}", id(&shown))),
            estimates.and_then(|table| table.get(node)).map(|estimate| format!("h={estimate}")),
            graph.position(node).map(|(x, y)| format!("pos=\"{x},{}!\"", 0.0 - y)),
            orders.get(&node).map(|order| format!("{EDGE_ORDER}=\"{order}\"")),
        ];
        text += &statement(id(name), attributes.into_iter().flatten().collect());
    }
    let is_weighted = graph.has_costs();
    for Edge { from, to, cost } in graph.edges() {
        let edge = format!("{} {operator} {}", id(graph.name(*from)), id(graph.name(*to)));
        text += &statement(edge, Vec::from_iter(is_weighted.then(|| format!("label={cost}"))));
    }
    text + "}\n"
}

fn statement(subject: String, attributes: Vec<String>) -> String {
    match attributes.is_empty() {
        true => format!("    {subject}\n"),
        false => format!("    {subject} [{}]\n", attributes.join(", ")),
    }
}

/// A name or a label, in quotes if it needs them.
fn id(text: &str) -> String {
    let is_word = text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || c == '_')
        && !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(text));
    match is_word || is_digits(text) {
        true => text.to_owned(),
        false => format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")),
    }
}

/// The [`EDGE_ORDER`] of each node that tries its edges in another order than they are written.
fn edge_orders(graph: &Graph) -> FxHashMap<Node, String> {
    let mut as_written = graph.clone();
    as_written.set_directed(graph.is_directed());
    let (wanted, written) = (graph.arcs_by_node(), as_written.arcs_by_node());
    let same_node = |a: &Edge, b: &Edge| a.from == b.from;
    let nodes = wanted.chunk_by(same_node).zip(written.chunk_by(same_node));
    let order = |(wanted, written): (&[Edge], &[Edge])| {
        let key = |arc: &Edge| (arc.to, arc.cost.to_bits());
        let mut places: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for (index, arc) in written.iter().enumerate().rev() {
            places.entry(key(arc)).or_default().push(index + 1);
        }
        let order =
            wanted.iter().filter_map(|arc| Some(places.get_mut(&key(arc))?.pop()?.to_string()));
        (wanted[0].from, order.collect::<Vec<_>>().join(" "))
    };
    nodes.filter(|(wanted, written)| wanted != written).map(order).collect()
}
