//! Where the nodes of a graph without positions were drawn, so that an edit does not shuffle them.
//! It stays out of the world, where positions would be saved, and would give A* an estimate.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::layout::Drawing;
use crate::world::{Graph, World};

/// It goes by names, which outlast removing a node and undoing that.
#[derive(Clone, Debug, Default)]
pub(super) struct DrawnPositions(BTreeMap<String, (f64, f64)>);

pub(super) fn has_positions(graph: &Graph) -> bool {
    graph.nodes().any(|node| graph.position(node).is_some())
}

impl DrawnPositions {
    /// Notes where every node of `graph` is in `drawing`.
    pub fn trace(&mut self, graph: &Graph, drawing: &Drawing) {
        drawing.positions().for_each(|(node, at)| self.put(graph.name(node), at));
    }

    pub fn put(&mut self, name: &str, at: (f64, f64)) {
        self.0.insert(name.to_owned(), at);
    }

    /// Gives the node that is about to be called `new` the place of `old`.
    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(&at) = self.0.get(old) {
            self.put(new, at);
        }
    }

    /// The world to lay out: one with these positions, if it has none and they are all known.
    pub fn applied_to(&self, world: &Arc<World>) -> Arc<World> {
        let placed = |graph: &Graph| {
            let places = graph.nodes().map(|node| Some((node, *self.0.get(graph.name(node))?)));
            let places: Vec<_> = places.collect::<Option<_>>().filter(|_| !has_positions(graph))?;
            let mut graph = graph.clone();
            places.into_iter().for_each(|(node, at)| graph.set_position(node, at));
            Some(Arc::new(World::Graph(graph)))
        };
        world.graph().and_then(placed).unwrap_or_else(|| world.clone())
    }
}
