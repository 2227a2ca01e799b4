//! Depth-first search with a stack of waiting nodes in place of recursion, in both of its variants.

use super::resume_point::ResumePoint;
use super::whole::StartsAgain;
use super::{
    Emit, Event, Flow, Look, NOBODY, Phase, Refusal, Route, Search, State, Status, Waiting,
    buffers, somebody, trace_back,
};
use crate::world::{Node, Space};

#[derive(Clone, Debug)]
pub(super) struct ExplicitStack {
    at: ResumePoint,
    /// A node is marked as it goes on the stack. Otherwise it is marked as it comes off, and may be
    /// on the stack several times.
    marks_on_push: bool,
    states: Vec<State>,
    /// Who pushed each node last, which is the entry that comes off first.
    parents: Vec<Node>,
    stack: Vec<Node>,
    /// The neighbour that the next step pushes out of turn.
    chosen: Option<Node>,
    visited: u64,
    largest: usize,
}

buffers!(ExplicitStack: states, parents, stack);

impl<S: Space> Search<S> for ExplicitStack {
    fn resume(&mut self, space: &S, mut emit: impl Emit) -> Flow {
        // push the start
        if let Some(start) = self.at.start.take() {
            emit(self.push(start, NOBODY))?;
        }
        if let Some((next, here)) = self.chosen.take().zip(self.at.current) {
            emit(self.push(next, here))?;
        }
        // while the stack has nodes: here = pop
        while let Some(here) = self.top() {
            if self.at.current.is_none() {
                // skip it if marked
                if self.states[here as usize] == State::Done {
                    emit(Event::Skip(here))?;
                    continue;
                }
                emit(self.visit(here))?;
                // if here is the goal: stop
                if self.at.is_at_goal() {
                    break;
                }
            }
            // for each neighbour next:
            space.try_each(here, self.at.slot, |tried| {
                let flow = match tried.map(|exit| exit.to) {
                    // Only a misconception stops as the goal is pushed.
                    _ if self.at.is_at_goal() => Flow::Continue(()),
                    Err(slot) => emit(Event::Refuse(here, Refusal::Blocked(slot))),
                    // It was chosen, and has had its step.
                    Ok(next) if self.was_pushed_by(here, next) => Flow::Continue(()),
                    // skip it if marked
                    Ok(next) if self.is_marked(next) => {
                        emit(Event::Refuse(here, Refusal::Seen(next)))
                    }
                    // push it
                    Ok(next) => emit(self.push(next, here)),
                };
                flow.map_break(|()| self.at.pause_after(tried))
            })?;
            if self.at.is_at_goal() {
                break;
            }
            self.at.current = None;
        }
        // if it runs dry: no path
        self.at.finish(emit)
    }

    fn options(&self, space: &S) -> Vec<Node> {
        let Some(here) = self.at.current.filter(|_| self.at.is_searching()) else {
            return Vec::new();
        };
        let untried = space.exits(here, self.at.slot).map(|exit| exit.to);
        untried.filter(|&next| !self.is_marked(next) && !self.was_pushed_by(here, next)).collect()
    }

    fn choose(&mut self, node: Node) {
        self.chosen = Some(node);
    }

    fn look(&self, _space: &S, node: Node) -> Look {
        let is_current = self.at.current == Some(node);
        let state = if is_current { State::Current } else { self.states[node as usize] };
        Look { state, number: None, parent: somebody(self.parents[node as usize]) }
    }

    fn status(&self) -> Status<'_> {
        Status {
            waiting: Waiting::Pushed(&self.stack),
            visited: self.visited,
            largest: self.largest,
            ..self.at.status(Phase::Stack)
        }
    }

    fn route(&self, space: &S) -> Route<'_> {
        let nodes = trace_back(self.at.path_end(), |node| self.parents[node as usize]);
        Route { cost: space.cost_of(&nodes), nodes: nodes.into() }
    }
}

impl ExplicitStack {
    pub fn new(size: usize, at: ResumePoint, marks_on_push: bool) -> Self {
        Self {
            at,
            marks_on_push,
            states: vec![State::Unreached; size],
            parents: vec![NOBODY; size],
            stack: Vec::new(),
            chosen: None,
            visited: 0,
            largest: 0,
        }
    }

    /// The node to work on, unless the search is over. A new one is taken off the stack.
    #[inline]
    fn top(&mut self) -> Option<Node> {
        if self.at.is_searching() { self.at.current.or_else(|| self.stack.pop()) } else { None }
    }

    #[inline]
    fn push(&mut self, node: Node, parent: Node) -> Event {
        self.states[node as usize] = State::Waiting;
        self.parents[node as usize] = parent;
        self.stack.push(node);
        self.largest = self.largest.max(self.stack.len());
        self.at.enqueued(node);
        Event::Enqueue(node)
    }

    #[inline]
    fn visit(&mut self, node: Node) -> Event {
        self.states[node as usize] = State::Done;
        self.visited += 1;
        self.at.visit(node);
        Event::Expand(node)
    }

    #[inline]
    fn is_marked(&self, node: Node) -> bool {
        let state = self.states[node as usize];
        state == State::Done || self.marks_on_push && state == State::Waiting
    }

    #[inline]
    fn was_pushed_by(&self, here: Node, node: Node) -> bool {
        self.states[node as usize] == State::Waiting && self.parents[node as usize] == here
    }
}

impl StartsAgain for ExplicitStack {
    fn has_reached(&self, node: Node) -> bool {
        self.states[node as usize] != State::Unreached
    }

    fn start_again(&mut self, root: Node) {
        self.at.restart(Some(root), None);
    }
}
