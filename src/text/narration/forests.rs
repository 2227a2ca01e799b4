//! The steps of a search that keeps times, classes edges, or starts again.

use super::Narrator;
use crate::search::{EdgeClass, Number};
use crate::text::t;
use crate::world::{Keyword, Node};

/// A longer cycle is told by its length.
const MOST_ON_CYCLE: usize = 7;

impl Narrator<'_> {
    pub(super) fn discovery(self, node: Node, time: u32) -> String {
        let key = match self.machine.look(node).parent {
            Some(_) => "discover",
            None if time == 1 => "discover-first",
            None => "discover-root",
        };
        t!(self.lang, key, node = self.name(node), from = self.parent(node), time = time)
    }

    pub(super) fn edges_ahead(self, here: Node) -> String {
        let (ground, parent) = (self.machine.ground(), self.machine.look(here).parent);
        let mut ends: Vec<Node> = ground.exits(here).iter().map(|exit| exit.to).collect();
        if !self.is_one_way() {
            // That edge has its class already.
            ends.retain(|&end| Some(end) != parent);
        }
        let nodes = self.lang.all_of(&self.names(&ends));
        t!(self.lang, "edges-ahead", node = self.name(here), count = ends.len(), nodes = nodes)
    }

    pub(in crate::text) fn classing(self, from: Node, to: Node, class: EdgeClass) -> String {
        let key =
            if from == to { "edge-loop".to_owned() } else { format!("edge-{}", class.word()) };
        t!(self.lang, &key, from = self.name(from), to = self.name(to))
    }

    pub(super) fn finish(self, node: Node) -> String {
        let (lang, name) = (self.lang, self.name(node));
        let Some(Number::Times(_, Some(time))) = self.machine.look(node).number else {
            return String::new();
        };
        let sorts = self.lesson.problem.description().sorts;
        let back = self.machine.status().current.map(|back| self.name(back));
        lang.sentences([
            t!(lang, if sorts { "finish-sorted" } else { "finish" }, node = name, time = time),
            back.map(|back| t!(lang, "finish-back", back = back)).unwrap_or_default(),
        ])
    }

    pub(super) fn finished_tree(self, root: Node) -> String {
        let status = self.machine.status();
        t!(self.lang, "tree-finished", root = self.name(root), number = status.roots.len())
    }

    /// How a search ended that has reached every node.
    pub(in crate::text) fn forest_ending(self) -> String {
        let (lang, status) = (self.lang, self.machine.status());
        let key = match self.lesson.problem.description().sorts {
            true => "end-sorted",
            false if self.is_one_way() => "end-forest",
            false => "end-parts",
        };
        t!(lang, key, count = status.roots.len())
    }

    pub(in crate::text) fn cycle_ending(self) -> String {
        let route = self.machine.route();
        let cycle = match route.nodes.len() {
            0..=MOST_ON_CYCLE => self.path(&route.nodes),
            length => {
                let ends = [&route.nodes[..2], &route.nodes[length - 2..]];
                ends.map(|nodes| self.path(nodes)).join(" → … → ")
            }
        };
        t!(self.lang, "end-cycle", cycle = cycle)
    }

    fn is_one_way(self) -> bool {
        self.lesson.problem.world.graph().is_some_and(|graph| graph.is_directed())
    }
}
