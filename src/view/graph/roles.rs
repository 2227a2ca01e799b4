//! What each edge is to a search at one step, for the screen and for documents.

use rustc_hash::FxHashMap;

use crate::search::{EdgeClass, Look, Machine, Outcome, Phase, Route, State};
use crate::view::diagram::EdgeRole;
use crate::world::Node;

pub struct EdgeRoles<'a> {
    machine: &'a Machine,
    /// The next node on the path.
    path: FxHashMap<Node, Node>,
    is_wave: bool,
}

impl<'a> EdgeRoles<'a> {
    /// For the edges between nodes that are shown. The `route` may be far longer than the picture,
    /// and in the editor it is not that of the machine.
    pub fn new(machine: &'a Machine, route: &Route, is_shown: impl Fn(Node) -> bool) -> Self {
        let status = machine.status();
        let closing = route.nodes.last().zip(route.nodes.first());
        let closing = closing.filter(|_| status.outcome == Some(Outcome::Cycle));
        let steps = closing.into_iter().chain(route.nodes.iter().zip(route.nodes.iter().skip(1)));
        let path = steps.map(|(&from, &to)| (from, to)).filter(|step| is_shown(step.0)).collect();
        Self { machine, path, is_wave: matches!(status.phase, Phase::Spread | Phase::Descend) }
    }

    /// An edge's ends in the order that the search meets them. A wave spreads against the arrows.
    pub fn as_searched(&self, from: Node, to: Node) -> (Node, Node) {
        if self.is_wave { (to, from) } else { (from, to) }
    }

    /// `child` is the look of the end that is met second. A quiz may be hiding that it was reached.
    pub fn of(&self, from: Node, to: Node, child: Look) -> EdgeRole {
        let (parent, _) = self.as_searched(from, to);
        if self.path.get(&from) == Some(&to) {
            EdgeRole::Path
        } else if child.state != State::Unreached && child.parent == Some(parent) {
            EdgeRole::Tree
        } else {
            EdgeRole::Plain
        }
    }

    /// The class of an examined edge that is not in the tree.
    pub fn class(&self, from: Node, to: Node) -> Option<EdgeClass> {
        self.machine.edge_class(from, to).filter(|&class| class != EdgeClass::Tree)
    }
}
