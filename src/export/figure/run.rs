//! The pictures of a run's steps. They are laid out once, so nothing moves from one to the next.

use super::graph::GraphLayout;
use super::{Figure, grid};
use crate::app::Run;
use crate::search::{Look, State};
use crate::text::{Lang, Narrator};
use crate::world::{Ground, Node};

/// One step of a run, as it is to be shown.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub narrator: Narrator<'a>,
    /// Whether the nodes that can be next look unreached, since a question asks for them.
    pub hides_waiting: bool,
}

impl Step<'_> {
    pub(super) fn look(self, node: Node) -> Look {
        let look = self.narrator.machine.look(node);
        let is_hidden = self.hides_waiting && look.state == State::Waiting;
        Look { state: if is_hidden { State::Unreached } else { look.state }, ..look }
    }
}

pub struct RunLayout {
    graph: Option<GraphLayout>,
    number_width: u16,
}

impl RunLayout {
    /// `None` if the world is a graph that is too large for any page. If it `has_sums`, a graph's
    /// nodes are wider, and show how A* adds up its numbers.
    pub fn new(run: &Run, lang: Lang, has_sums: bool) -> Option<Self> {
        let graph = match run.lesson.problem.world.graph() {
            Some(graph) => Some(GraphLayout::of_run(graph, run, lang, has_sums)?),
            None => None,
        };
        Some(Self { graph, number_width: run.number_width })
    }

    /// The world at a step of the run that it was laid out for.
    pub fn draw(&self, step: Step) -> Figure {
        match (&self.graph, step.narrator.machine.ground()) {
            (Some(graph), _) => graph.draw(Some(step)),
            (None, Ground::Grid(space)) => grid::draw(space, step, self.number_width),
            (None, Ground::Graph(_)) => Figure::default(),
        }
    }
}
