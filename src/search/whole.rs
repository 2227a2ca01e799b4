//! A search that starts again at a node that it has not reached, until none is left. Each start
//! grows one tree.

use std::sync::Arc;

use super::{Buffers, EdgeClass, Emit, Event, Flow, Look, Outcome, Route, Search, Status};
use crate::world::{Node, Space};

/// A search with no goal that can go on from a new root.
pub(super) trait StartsAgain {
    fn has_reached(&self, node: Node) -> bool;

    /// Begins at `root`, and keeps what is marked.
    fn start_again(&mut self, root: Node);
}

#[derive(Clone, Debug)]
pub(super) struct Whole<A> {
    search: A,
    /// Every node that can be a root, in the order that they are tried.
    places: Arc<[Node]>,
    /// All of them before this index have been reached.
    next: usize,
    roots: Vec<Node>,
    /// A tree is finished, and the next step begins another.
    is_between_trees: bool,
    /// The root that the next step takes out of turn.
    chosen: Option<Node>,
    outcome: Option<Outcome>,
}

impl<A: Buffers> Buffers for Whole<A> {
    fn bytes(&self) -> usize {
        self.search.bytes() + self.roots.bytes()
    }

    fn copy_into(&self, spare: Self) -> Self {
        Self {
            search: self.search.copy_into(spare.search),
            places: self.places.clone(),
            roots: self.roots.copy_into(spare.roots),
            ..*self
        }
    }
}

impl<A: StartsAgain> Whole<A> {
    /// `search` is about to begin at `start`.
    pub fn new(search: A, start: Node, places: Arc<[Node]>) -> Self {
        Self {
            search,
            places,
            next: 0,
            roots: vec![start],
            is_between_trees: false,
            chosen: None,
            outcome: None,
        }
    }

    fn first_unreached(&mut self) -> Option<Node> {
        while self.search.has_reached(*self.places.get(self.next)?) {
            self.next += 1;
        }
        Some(self.places[self.next])
    }
}

impl<S: Space, A: Search<S> + StartsAgain> Search<S> for Whole<A> {
    fn resume(&mut self, space: &S, mut emit: impl Emit) -> Flow {
        while self.outcome.is_none() {
            // for each node not reached: search from it
            if std::mem::take(&mut self.is_between_trees)
                && let Some(root) = self.chosen.take().or_else(|| self.first_unreached())
            {
                self.roots.push(root);
                self.search.start_again(root);
            }
            self.search.resume(
                space,
                #[inline(always)]
                |event| if event == Event::End { Flow::Continue(()) } else { emit(event) },
            )?;
            let outcome = self.search.status().outcome;
            if outcome == Some(Outcome::Covered) && self.first_unreached().is_some() {
                self.is_between_trees = true;
                emit(Event::Tree(self.roots[self.roots.len() - 1]))?;
            } else {
                self.outcome = outcome.or(Some(Outcome::Covered));
                emit(Event::End)?;
            }
        }
        Flow::Continue(())
    }

    fn options(&self, space: &S) -> Vec<Node> {
        if !self.is_between_trees {
            return self.search.options(space);
        }
        let rest = self.places[self.next..].iter().copied();
        rest.filter(|&node| !self.search.has_reached(node)).collect()
    }

    fn is_option(&mut self, space: &S, node: Node) -> bool {
        match self.is_between_trees {
            true => space.is_place(node) && !self.search.has_reached(node),
            false => self.search.is_option(space, node),
        }
    }

    fn choose(&mut self, node: Node) {
        match self.is_between_trees {
            true => self.chosen = Some(node),
            false => self.search.choose(node),
        }
    }

    fn look(&self, space: &S, node: Node) -> Look {
        self.search.look(space, node)
    }

    fn edge_class(&self, space: &S, from: Node, to: Node) -> Option<EdgeClass> {
        self.search.edge_class(space, from, to)
    }

    fn status(&self) -> Status<'_> {
        let has_begun = self.search.has_reached(self.roots[0]);
        let roots = if has_begun { &self.roots[..] } else { &[] };
        Status { outcome: self.outcome, roots, ..self.search.status() }
    }

    fn route(&self, space: &S) -> Route<'_> {
        self.search.route(space)
    }
}
