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
use pathstep::search::{Algorithm, Problem};
use pathstep::world::{Ground, Node, Space, Ticks};
use petgraph::algo;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, Dfs, Walker};
use rustc_hash::FxBuildHasher;

/// `None` if there is no path.
pub type Answer = Option<i64>;

/// A pair's start and goal.
pub type Ends = (Node, Node);

/// The machine that the screen steps through, made anew for each pair.
pub fn pathstep(problem: &mut Problem, ground: &Ground, (start, goal): Ends) -> Answer {
    problem.start = Some(start);
    problem.goal = Some(goal).filter(|_| problem.algorithm != Algorithm::Dfs);
    let mut machine = problem.machine_on(ground).ok()?;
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
pub fn pathfinding(algorithm: Algorithm, space: &impl Space, (start, goal): Ends) -> Answer {
    let neighbours = |&node: &Node| space.exits(node, 0).map(|exit| exit.to);
    let priced = |&node: &Node| space.exits(node, 0).map(|exit| (exit.to, exit.cost));
    let is_goal = |&node: &Node| node == goal;
    match algorithm {
        Algorithm::Bfs => Some(pathfinding::bfs(&start, neighbours, is_goal)?.len() as i64 - 1),
        Algorithm::Wavefront => {
            let mut labels = labels(space.size(), goal);
            let spread = |&here: &Node| {
                let around = || space.backwards().exits(here, 0).map(|exit| exit.to);
                let label = labels[here as usize] + 1;
                around().for_each(|to| labels[to as usize] = label.min(labels[to as usize]));
                around()
            };
            pathfinding::bfs_reach(goal, spread).for_each(drop);
            moves_from(&labels, start)
        }
        Algorithm::Dfs => Some(pathfinding::dfs_reach(start, neighbours).count() as i64),
        Algorithm::Dijkstra => Some(pathfinding::dijkstra(&start, priced, is_goal)?.1),
        _ => Some(pathfinding::astar(&start, priced, |&n| space.estimate(n, goal), is_goal)?.1),
    }
}

/// The graph that `petgraph` searches. For a wave it is turned round beforehand.
pub fn graph_of(space: &impl Space) -> DiGraph<(), Ticks> {
    let mut graph = DiGraph::new();
    (0..space.size()).for_each(|_| _ = graph.add_node(()));
    for from in 0..space.size() as Node {
        // It lists the edge that was added last first.
        for exit in space.exits(from, 0).collect::<Vec<_>>().into_iter().rev() {
            graph.add_edge(from.into(), exit.to.into(), exit.cost);
        }
    }
    graph
}

pub fn petgraph(
    algorithm: Algorithm,
    graph: &DiGraph<(), Ticks>,
    space: &impl Space,
    ends: Ends,
) -> Answer {
    let (start, goal) = (NodeIndex::from(ends.0), NodeIndex::from(ends.1));
    match algorithm {
        Algorithm::Bfs => {
            let mut parents = vec![0; graph.node_count()];
            let found = walk(graph, start, |from, to| {
                parents[to] = from as Node;
                to == goal.index()
            });
            let back = |&node: &Node| (node != ends.0).then(|| parents[node as usize]);
            found.then(|| successors(Some(ends.1), back).collect::<Vec<_>>().len() as i64 - 1)
        }
        Algorithm::Wavefront => {
            let mut labels = labels(graph.node_count(), ends.1);
            walk(graph, goal, |from, to| {
                labels[to] = labels[from] + 1;
                false
            });
            moves_from(&labels, ends.0)
        }
        Algorithm::Dfs => Some(Dfs::new(graph, start).iter(graph).count() as i64),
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
            Some(algo::astar(graph, start, |node| node == goal, |edge| *edge.weight(), estimate)?.0)
        }
    }
}

/// `Bfs` keeps neither parents nor depths, so `reach` hears of each node that joins its queue, and
/// from where. Returns whether `reach` asked to stop.
fn walk(
    graph: &DiGraph<(), Ticks>,
    start: NodeIndex,
    mut reach: impl FnMut(usize, usize) -> bool,
) -> bool {
    let (mut bfs, mut waiting) = (Bfs::new(graph, start), 1);
    while let Some(from) = bfs.next(graph) {
        if (waiting - 1..bfs.stack.len()).any(|new| reach(from.index(), bfs.stack[new].index())) {
            return true;
        }
        waiting = bfs.stack.len();
    }
    false
}

fn labels(size: usize, source: Node) -> Vec<u32> {
    let mut labels = vec![u32::MAX; size];
    labels[source as usize] = 0;
    labels
}

fn moves_from(labels: &[u32], node: Node) -> Answer {
    Some(labels[node as usize]).filter(|&label| label != u32::MAX).map(i64::from)
}
