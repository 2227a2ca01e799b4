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

/// The attributes of an edge, or the defaults for them.
#[derive(Clone, Default)]
pub(super) struct EdgeAttributes<'a> {
    /// The label as a number, or else as it is.
    label: Option<Result<f64, Rc<Token<'a>>>>,
    weight: Option<f64>,
}

impl<'a> EdgeAttributes<'a> {
    pub fn set(&mut self, key: &str, value: &Token<'a>) {
        let as_number = || number(value.text()?.trim());
        match key {
            "label" => {
                let cost = as_number().or_else(|| number(&label::plain(value, "", false)));
                self.label = Some(cost.ok_or_else(|| Rc::new(value.clone())));
            }
            "weight" => self.weight = as_number(),
            _ => {}
        }
    }

    /// These attributes, with `earlier` ones where they say nothing.
    pub fn over(self, earlier: &Self) -> Self {
        let label = self.label.or_else(|| earlier.label.clone());
        Self { label, weight: self.weight.or(earlier.weight) }
    }

    /// The numeric label, else the weight.
    pub fn cost(&self) -> Option<f64> {
        if let Some(Ok(cost)) = self.label { Some(cost) } else { self.weight }
    }

    /// The label, if it is neither a number nor empty.
    pub fn text_label(&self) -> Option<&Token<'a>> {
        let label = &**self.label.as_ref()?.as_ref().err()?;
        (!matches!(label, Token::Quoted(text) if text.trim_start().is_empty())).then_some(label)
    }
}

/// The attributes of a node, or the defaults for them.
#[derive(Clone, Default)]
pub(super) struct NodeAttributes<'a> {
    label: Option<Rc<Token<'a>>>,
    is_record: Option<bool>,
    position: Option<(f64, f64)>,
    edge_order: Option<Rc<[usize]>>,
}

impl<'a> NodeAttributes<'a> {
    pub fn set(&mut self, key: &str, value: &Token<'a>) {
        let text = value.text().unwrap_or_default();
        match key {
            "label" => self.label = Some(Rc::new(value.clone())),
            "shape" => self.is_record = Some(text.ends_with("record")),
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
            is_record: self.is_record.or(earlier.is_record),
            position: self.position.or(earlier.position),
            edge_order: self.edge_order.or_else(|| earlier.edge_order.clone()),
        }
    }

    /// Gives a node its label and its position.
    pub fn apply(&self, graph: &mut Graph, node: Node) {
        let is_too_long = |label: &&Rc<Token>| {
            let length = match &***label {
                Token::Quoted(text) => text.len(),
                Token::Word(text) | Token::Html(text) => text.len(),
                _ => 0,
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
pub(super) fn reorder(graph: &mut Graph, nodes: &[NodeAttributes]) {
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
