//! Gathering a table of estimates, with the checks that hold wherever they come from.

use super::cost::Cost;
use super::source::shortened;
use crate::formats::EstimateError;
use crate::world::{Edge, EstimateTable, Graph, Node, NodeFinder};

/// A table of estimates being read.
pub struct EstimateBuilder<'g> {
    pub(crate) finder: NodeFinder<'g>,
    values: Vec<Option<f64>>,
}

impl<'g> EstimateBuilder<'g> {
    pub fn new(graph: &'g Graph) -> Self {
        Self { finder: NodeFinder::new(graph), values: vec![None; graph.size()] }
    }

    /// Gives the node of this name the estimate that `text` spells.
    pub fn add(&mut self, name: &str, text: &str) -> Result<f64, EstimateError> {
        self.set(self.finder.find(name).map_err(EstimateError::Node)?, text)
    }

    /// Like [`Self::add`], for a node that is known.
    pub fn set(&mut self, node: Node, text: &str) -> Result<f64, EstimateError> {
        if Cost::parse(text.trim()).is_some_and(|cost| cost.has_doubtful_comma()) {
            return Err(EstimateError::Doubtful(self.name(node), shortened(text)));
        }
        self.set_in_doubt(node, text).map(|cost| cost.value)
    }

    /// Like [`Self::set`], for a caller that judges by the other numbers what `1,250` means.
    pub(in crate::formats) fn set_in_doubt(
        &mut self,
        node: Node,
        text: &str,
    ) -> Result<Cost, EstimateError> {
        let wrong = |kind: fn(_, _) -> EstimateError| kind(self.name(node), shortened(text));
        let cost = Cost::parse(text.trim()).ok_or_else(|| wrong(EstimateError::NotANumber))?;
        if cost.value < 0.0 {
            return Err(wrong(EstimateError::Negative));
        }
        Edge::check_cost(cost.value).map_err(|_| wrong(EstimateError::TooLarge))?;
        match self.values[node as usize].replace(cost.value) {
            Some(first) if first != cost.value => {
                Err(EstimateError::Twice(self.name(node), [first, cost.value]))
            }
            _ => Ok(cost),
        }
    }

    fn name(&self, node: Node) -> String {
        shortened(self.finder.graph.name(node))
    }

    /// The table, unless it has no estimate at all.
    pub fn finish(self) -> Result<EstimateTable, EstimateError> {
        let entries = (0..).zip(&self.values).filter_map(|(node, value)| Some((node, (*value)?)));
        let table = EstimateTable::new(self.values.len(), entries);
        let is_empty = table.entries().next().is_none();
        if is_empty { Err(EstimateError::Empty) } else { Ok(table) }
    }
}
