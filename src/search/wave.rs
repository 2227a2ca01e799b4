//! Breadth-first search as a wave: nodes get numbers, and a refusal is not a step.

use super::breadth_first::BreadthFirst;
use super::{Emit, Event, Flow, Look, Number, Search, buffers};
use crate::world::{Node, Space};

#[derive(Clone, Debug)]
pub(super) struct Wave {
    pub search: BreadthFirst,
    /// The number on the sources.
    pub first: u32,
}

buffers!(Wave: search);

impl Wave {
    pub fn new(size: usize, first: u32) -> Self {
        Self { search: BreadthFirst::without_start(size), first }
    }

    /// Goes on until `emit` breaks or the wave has covered all that it can.
    pub fn spread(&mut self, space: &impl Space, emit: &mut impl Emit) -> Flow {
        let mut ring = self.first + self.search.depth();
        self.search.resume(
            space,
            #[inline(always)]
            |event| match event {
                Event::Expand(_) => emit(event),
                Event::Enqueue(node) => emit(Event::Wave(node, ring + 1)),
                Event::Ring(depth) => {
                    ring = self.first + depth;
                    emit(Event::Ring(ring))
                }
                _ => Flow::Continue(()),
            },
        )
    }

    /// A node's number, once the wave has reached it.
    #[inline]
    pub fn label(&self, node: Node) -> Option<u32> {
        self.search.depth_of(node).map(|depth| self.first + depth)
    }

    pub fn look(&self, space: &impl Space, node: Node) -> Look {
        Look { number: self.label(node).map(Number::Label), ..self.search.look(space, node) }
    }
}
