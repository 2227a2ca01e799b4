//! What a paused search can be asked. Panes are drawn from these shapes alone.

use std::borrow::Cow;

use super::FoundPaths;
use crate::world::{Grid, Node, Ticks, keywords};

/// Where one node stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// Not reached (blue).
    #[default]
    Unreached,
    /// In the queue, or a neighbour that could be entered next (yellow).
    Waiting,
    /// The node being worked on (green).
    Current,
    /// Visited (red).
    Done,
    /// Free again, but already tried from the current node (red, with a mark of its own).
    Tried,
}

/// The number that a search has written on a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// A wave's number, or a clearance.
    Label(u32),
    /// Moves from the start.
    Depth(u32),
    /// The cost from the start, and the estimate of what is left.
    Cost(Ticks, Ticks),
    /// When it was entered, and when it was left if it has been.
    Times(u32, Option<u32>),
}

/// What is known about one node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Where it stands.
    pub state: State,
    /// Its number, once it has one.
    pub number: Option<Number>,
    /// The node that it was reached from.
    pub parent: Option<Node>,
}

keywords! {
    /// The kind of work going on. Narration and pseudocode are looked up by it.
    pub enum Phase {
        /// Going deep and backing up.
        DepthFirst = "depth",
        /// Working through a queue.
        BreadthFirst = "breadth",
        /// Working through a priority queue.
        BestFirst = "best",
        /// The world is still a picture.
        Picture = "picture",
        /// A mesh lies over the picture.
        Mesh = "mesh",
        /// The cells have no numbers yet.
        Cells = "cells",
        /// Free cells hold 0.
        Zeros = "zeros",
        /// Obstacles hold 1.
        Ones = "ones",
        /// The wave spreads from the goal.
        Spread = "spread",
        /// Walking down the wave.
        Descend = "descend",
        /// Waves spread from every obstacle.
        Burn = "burn",
        /// Measuring clearance.
        Measure = "measure",
        /// Cutting a way to a pocket.
        Cut = "cut",
        /// Working through a stack of nodes that wait.
        Stack = "stack",
        /// Someone's list of nodes is played back.
        Replay = "replay",
    }
}

impl Phase {
    /// Whether the waiting nodes are the moves that can be made next, and not entries of a queue.
    pub(crate) fn shows_moves(self) -> bool {
        matches!(self, Self::DepthFirst | Self::Descend | Self::Cut)
    }
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It found a path.
    Found,
    /// The goal cannot be reached.
    NoPath,
    /// It had no goal, and covered all that it could.
    Covered,
    /// A cycle keeps the nodes from being sorted. It is the route.
    Cycle,
}

impl Outcome {
    /// Whether what was looked for does not exist.
    pub fn is_negative(self) -> bool {
        matches!(self, Self::NoPath | Self::Cycle)
    }

    /// The outcome of a search that has nothing left to try.
    pub(super) fn exhausted(goal: Option<Node>) -> Self {
        if goal.is_some() { Self::NoPath } else { Self::Covered }
    }
}

/// An entry of a priority queue. The lowest comes out first, and of two with the same total, the
/// one with the lower rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Queued(u128);

impl Queued {
    #[inline]
    pub(super) fn new(total: Ticks, rank: u32, node: Node) -> Self {
        Self(u128::from(total as u64) << 64 | u128::from(rank) << 32 | u128::from(node))
    }

    /// Its [`Priority`](super::Priority): for A*, the cost so far plus the estimate.
    #[inline]
    pub fn total(self) -> Ticks {
        (self.0 >> 64) as Ticks
    }

    /// The node that waits.
    #[inline]
    pub fn node(self) -> Node {
        self.0 as Node
    }
}

/// The structure that holds the work still to do.
#[derive(Clone, Copy, Debug)]
pub enum Waiting<'a> {
    /// There is none in this phase.
    Nothing,
    /// A stack of calls, bottom first. It is the path to the current node.
    Stack(&'a [Node]),
    /// A stack of nodes that wait their turn, bottom first.
    Pushed(&'a [Node]),
    /// An array whose entries before `head` are spent. Its tail is its length.
    Queue {
        /// Every node ever enqueued.
        entries: &'a [Node],
        /// The index of the front.
        head: usize,
    },
    /// A priority queue, mixed with entries that are spent.
    /// [`Machine::upcoming`](super::Machine::upcoming) lists the others in order.
    Heap(&'a [Queued]),
}

/// What is known about a search as a whole.
#[derive(Clone, Copy, Debug)]
pub struct Status<'a> {
    /// The kind of work going on.
    pub phase: Phase,
    /// The green node.
    pub current: Option<Node>,
    /// The work still to do.
    pub waiting: Waiting<'a>,
    /// How many times a node has been made current.
    pub visited: u64,
    /// The most nodes that have waited at once.
    pub largest: usize,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    /// The most moves that a path may have, if there is a limit.
    pub limit: Option<u32>,
    /// Whether that limit has kept it from going on somewhere.
    pub is_cut_off: bool,
    /// The root of each tree so far, if it starts again until it has reached every node.
    pub roots: &'a [Node],
    /// The nodes in the order that they were left, if it keeps their times.
    pub finished: &'a [Node],
    /// The paths so far, if it looks for more than one.
    pub found: Option<&'a FoundPaths>,
    /// The map as it is now, if the search changes it.
    pub map: Option<&'a Grid>,
    /// The cells that it has cleared.
    pub opened: &'a [Node],
    /// The cells that it is about to clear, the next one last.
    pub cut: &'a [Node],
}

impl Status<'_> {
    /// The status of a phase that has done nothing yet.
    pub(super) fn of(phase: Phase) -> Self {
        Self {
            phase,
            current: None,
            waiting: Waiting::Nothing,
            visited: 0,
            largest: 0,
            outcome: None,
            limit: None,
            is_cut_off: false,
            roots: &[],
            finished: &[],
            found: None,
            map: None,
            opened: &[],
            cut: &[],
        }
    }
}

/// A path and what it costs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route<'a> {
    /// Its nodes, from the start.
    pub nodes: Cow<'a, [Node]>,
    /// The sum of its moves' costs.
    pub cost: Ticks,
}

impl Route<'_> {
    /// How many moves it takes.
    pub fn moves(&self) -> usize {
        self.nodes.len().saturating_sub(1)
    }
}
