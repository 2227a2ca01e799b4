//! Each library's way to answer one question. Every answer is a number, and all must agree.
//!
//! | Algorithm | Answer |
//! | --- | --- |
//! | `bfs`, `wavefront` | the moves of the path |
//! | `dfs` | how many nodes it reaches with no goal, since each library tries them in its own order |
//! | `dijkstra`, `astar` | the cost of the path |
//! | `all-paths` | the moves of all the paths together |

use std::iter::successors;

use pathfinding::prelude as pathfinding;
use pathstep::search::{Algorithm, Machine, Problem};
use pathstep::world::{Node, Space, Ticks};
use petgraph::algo;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, Dfs, Visitable};
use rustc_hash::FxBuildHasher;

/// `None` if there is no path.
pub type Answer = Option<i64>;

/// A pair's start and goal.
pub type Ends = (Node, Node);

/// The machine that the screen steps through.
pub fn pathstep(problem: &mut Problem, machine: &mut Machine, (start, goal): Ends) -> Answer {
    problem.start = Some(start);
    problem.goal = Some(goal).filter(|_| problem.algorithm != Algorithm::Dfs);
    problem.restart(machine).ok()?;
    let found = machine.find_path();
    match problem.algorithm {
        Algorithm::Dfs => Some(machine.status().visited as i64),
        _ if !found => None,
        Algorithm::Dijkstra | Algorithm::Astar => Some(machine.route().cost),
        Algorithm::AllPaths => {
            let mut moves = machine.route().moves();
            while machine.find_path() {
                moves += machine.route().moves();
            }
            Some(moves as i64)
        }
        _ => Some(machine.route().moves() as i64),
    }
}

/// `pathfinding` takes a function for the neighbours. It gets ours, so only the searches differ.
pub fn pathfinding(
    algorithm: Algorithm,
    space: &impl Space,
    labels: &mut [u32],
    (start, goal): Ends,
) -> Answer {
    let neighbours = |&node: &Node| space.exits(node, 0).map(|exit| exit.to);
    let priced = |&node: &Node| space.exits(node, 0).map(|exit| (exit.to, exit.cost));
    let is_goal = |&node: &Node| node == goal;
    match algorithm {
        Algorithm::Bfs => Some(pathfinding::bfs(&start, neighbours, is_goal)?.len() as i64 - 1),
        Algorithm::Wavefront => {
            reset_labels(labels, goal);
            let spread = |&here: &Node| {
                let around = || space.backwards().exits(here, 0).map(|exit| exit.to);
                let label = labels[here as usize] + 1;
                around().for_each(|to| labels[to as usize] = label.min(labels[to as usize]));
                around()
            };
            pathfinding::bfs_reach(goal, spread).for_each(drop);
            moves_from(labels, start)
        }
        Algorithm::Dfs => Some(pathfinding::dfs_reach(start, neighbours).count() as i64),
        Algorithm::Dijkstra => Some(pathfinding::dijkstra(&start, priced, is_goal)?.1),
        _ => Some(pathfinding::astar(&start, priced, |&n| space.estimate(n, goal), is_goal)?.1),
    }
}

type Network = DiGraph<(), Ticks>;
type Visited = <Network as Visitable>::Map;

/// `petgraph`'s graph, and the buffers that it keeps from one pair to the next.
pub struct Petgraph {
    graph: Network,
    bfs: Bfs<NodeIndex, Visited>,
    dfs: Dfs<NodeIndex, Visited>,
    /// Each node's parent, or its label in a wave.
    numbers: Vec<u32>,
}

impl Petgraph {
    /// For a wave, `space` is turned round beforehand.
    pub fn new(space: &impl Space) -> Self {
        let mut graph = DiGraph::new();
        (0..space.size()).for_each(|_| _ = graph.add_node(()));
        for from in 0..space.size() as Node {
            // It lists the edge that was added last first.
            for exit in space.exits(from, 0).collect::<Vec<_>>().into_iter().rev() {
                graph.add_edge(from.into(), exit.to.into(), exit.cost);
            }
        }
        let (bfs, dfs) = (Bfs::new(&graph, 0.into()), Dfs::empty(&graph));
        Self { graph, bfs, dfs, numbers: vec![0; space.size()] }
    }

    pub fn answer(&mut self, algorithm: Algorithm, space: &impl Space, ends: Ends) -> Answer {
        let Self { graph, bfs, dfs, numbers } = self;
        let (graph, start, goal) = (&*graph, NodeIndex::from(ends.0), NodeIndex::from(ends.1));
        match algorithm {
            Algorithm::Bfs => {
                let found = walk(graph, bfs, start, |from, to| {
                    numbers[to] = from as Node;
                    to == goal.index()
                });
                let back = |&node: &Node| (node != ends.0).then(|| numbers[node as usize]);
                found.then(|| successors(Some(ends.1), back).collect::<Vec<_>>().len() as i64 - 1)
            }
            Algorithm::Wavefront => {
                reset_labels(numbers, ends.1);
                walk(graph, bfs, goal, |from, to| {
                    numbers[to] = numbers[from] + 1;
                    false
                });
                moves_from(numbers, ends.0)
            }
            Algorithm::Dfs => {
                dfs.reset(graph);
                dfs.move_to(start);
                Some(std::iter::from_fn(|| dfs.next(graph)).count() as i64)
            }
            Algorithm::Dijkstra => {
                algo::dijkstra(graph, start, Some(goal), |edge| *edge.weight()).get(&goal).copied()
            }
            Algorithm::AllPaths => {
                algo::all_simple_paths::<Vec<_>, _, FxBuildHasher>(graph, start, goal, 0, None)
                    .map(|path| path.len() as i64 - 1)
                    .reduce(|sum, moves| sum + moves)
            }
            _ => {
                let estimate = |node: NodeIndex| space.estimate(node.index() as Node, ends.1);
                let is_goal = |node| node == goal;
                Some(algo::astar(graph, start, is_goal, |edge| *edge.weight(), estimate)?.0)
            }
        }
    }
}

/// `Bfs` keeps neither parents nor depths, so `reach` hears of each node that joins its queue, and
/// from where. Returns whether `reach` asked to stop.
fn walk(
    graph: &Network,
    bfs: &mut Bfs<NodeIndex, Visited>,
    start: NodeIndex,
    mut reach: impl FnMut(usize, usize) -> bool,
) -> bool {
    graph.reset_map(&mut bfs.discovered);
    bfs.discovered.insert(start.index());
    bfs.stack.clear();
    bfs.stack.push_back(start);
    let mut waiting = 1;
    while let Some(from) = bfs.next(graph) {
        if (waiting - 1..bfs.stack.len()).any(|new| reach(from.index(), bfs.stack[new].index())) {
            return true;
        }
        waiting = bfs.stack.len();
    }
    false
}

fn reset_labels(labels: &mut [u32], source: Node) {
    labels.fill(u32::MAX);
    labels[source as usize] = 0;
}

fn moves_from(labels: &[u32], node: Node) -> Answer {
    Some(labels[node as usize]).filter(|&label| label != u32::MAX).map(i64::from)
}
