//! The few attributes of DOT that matter to a search.

use std::rc::Rc;

use super::label;
use super::lexer::Token;
use crate::formats::number::{number, whole};
use crate::world::{Edge, Graph, Node};

/// Our own attribute of a node in an undirected graph: the order in which it tries its edges, which
/// are counted from 1 as the file gives them. No single order of the edges suits every node.
pub(super) const EDGE_ORDER: &str = "edge_order";

/// The most bytes of a label that many nodes share, which would otherwise multiply a file's size.
const SHARED_LABEL: usize = 400;

/// The attributes of a node or an edge, or the defaults for them.
#[derive(Clone, Default)]
pub(super) struct Attributes<'a> {
    label: Option<Rc<Token<'a>>>,
    /// The label as a number, if there is a label.
    label_cost: Option<Option<f64>>,
    weight: Option<f64>,
    is_record: Option<bool>,
    position: Option<(f64, f64)>,
    edge_order: Option<Rc<[usize]>>,
    pub turns_arrows: bool,
}

impl<'a> Attributes<'a> {
    pub fn set(&mut self, key: &str, value: Token<'a>) {
        let text = value.text().unwrap_or_default();
        match key {
            "label" => {
                let cost = number(text.trim()).or_else(|| number(&label::plain(&value, "", false)));
                (self.label_cost, self.label) = (Some(cost), Some(Rc::new(value)));
            }
            "weight" => self.weight = number(text.trim()),
            "shape" => self.is_record = Some(text.ends_with("record")),
            "dir" => self.turns_arrows = text != "forward",
            "pos" => {
                let mut numbers = text.trim_end_matches('!').split(',').map(|n| number(n.trim()));
                // Graphviz counts y upwards.
                self.position =
                    numbers.next().flatten().zip(numbers.next().flatten().map(|y| 0.0 - y));
            }
            EDGE_ORDER => self.edge_order = text.split_whitespace().map(whole).collect(),
            _ => {}
        }
    }

    /// These attributes, with `earlier` ones where they say nothing.
    pub fn over(self, earlier: &Self) -> Self {
        Self {
            label: self.label.or_else(|| earlier.label.clone()),
            label_cost: self.label_cost.or(earlier.label_cost),
            weight: self.weight.or(earlier.weight),
            is_record: self.is_record.or(earlier.is_record),
            position: self.position.or(earlier.position),
            edge_order: self.edge_order.or_else(|| earlier.edge_order.clone()),
            turns_arrows: self.turns_arrows,
        }
    }

    /// An edge's cost: its numeric label, else its weight.
    pub fn cost(&self) -> Option<f64> {
        self.label_cost.flatten().or(self.weight)
    }

    /// Gives a node its label and its position.
    pub fn apply(&self, graph: &mut Graph, node: Node) {
        let is_too_long = |label: &&Rc<Token>| {
            let length = match &***label {
                Token::Quoted(text) => text.len(),
                Token::Word(text) | Token::Html(text) | Token::Mark(text) => text.len(),
                Token::End => 0,
            };
            length > SHARED_LABEL && Rc::strong_count(label) > 100
        };
        if let Some(label) = self.label.as_ref().filter(|label| !is_too_long(label)) {
            graph.set_label(
                node,
                &label::plain(label, graph.name(node), self.is_record == Some(true)),
            );
        }
        self.position.inspect(|&position| graph.set_position(node, position));
    }
}

/// Puts each node's edges in the order that its [`EDGE_ORDER`] gives, if that names each once.
pub(super) fn reorder(graph: &mut Graph, nodes: &[Attributes]) {
    if graph.is_directed() || nodes.iter().all(|node| node.edge_order.is_none()) {
        return;
    }
    let mut arcs = graph.arcs_by_node();
    for own in arcs.chunk_by_mut(|a, b| a.from == b.from) {
        let order = nodes[own[0].from as usize].edge_order.as_deref();
        let Some(order) = order.filter(|order| order.len() == own.len()) else { continue };
        let mut unused: Vec<Option<Edge>> = own.iter().copied().map(Some).collect();
        let picked = order.iter().map(|place| unused.get_mut(place.checked_sub(1)?)?.take());
        picked.collect::<Option<Vec<Edge>>>().inspect(|ordered| own.copy_from_slice(ordered));
    }
    graph.reorder_arcs(arcs);
}
