//! The limit of the races: textbook loops over flat arrays, with no events, choices or counts, which
//! cannot pause. They use pathstep's neighbour function, and keep their memory between pairs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use pathstep::search::Algorithm;
use pathstep::world::{Node, Space, Ticks};

use crate::contestants::{Answer, Ends};

const UNSEEN: u32 = u32::MAX;

pub struct FlatLoop {
    marked: Vec<bool>,
    /// Each node's parent, or its label in a wave.
    numbers: Vec<u32>,
    costs: Vec<Ticks>,
    /// A queue or a stack. No node joins twice.
    waiting: Vec<Node>,
    heap: BinaryHeap<(Reverse<Ticks>, Ticks, Node)>,
}

impl FlatLoop {
    pub fn new(size: usize) -> Self {
        Self {
            marked: vec![false; size],
            numbers: vec![0; size],
            costs: vec![0; size],
            waiting: vec![0; size],
            heap: BinaryHeap::new(),
        }
    }

    pub fn answer(&mut self, algorithm: Algorithm, space: &impl Space, ends: Ends) -> Answer {
        let (start, goal) = ends;
        match algorithm {
            Algorithm::Bfs => self.bfs(space, ends),
            Algorithm::Wavefront => self.wave(space.backwards(), ends),
            Algorithm::Dfs => self.dfs(space, start),
            Algorithm::Dijkstra => self.best_first(space, ends, |_| 0),
            Algorithm::Astar => self.best_first(space, ends, |node| space.estimate(node, goal)),
            Algorithm::AllPaths => {
                self.marked.fill(false);
                Some(all_paths(space, &mut self.marked, ends, 0)).filter(|&moves| moves > 0)
            }
            other => unreachable!("{other:?} is in no race"),
        }
    }

    fn bfs(&mut self, space: &impl Space, (start, goal): Ends) -> Answer {
        let (marked, parents) = (&mut self.marked[..], &mut self.numbers[..]);
        let queue = &mut self.waiting[..];
        marked.fill(false);
        marked[start as usize] = true;
        queue[0] = start;
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let here = queue[head];
            for next in space.exits(here, 0).map(|exit| exit.to) {
                if !marked[next as usize] {
                    marked[next as usize] = true;
                    parents[next as usize] = here;
                    if next == goal {
                        let back = |&node: &Node| (node != start).then(|| parents[node as usize]);
                        return Some(successors(Some(goal), back).count() as i64 - 1);
                    }
                    queue[tail] = next;
                    tail += 1;
                }
            }
            head += 1;
        }
        None
    }

    fn wave(&mut self, space: &impl Space, (start, goal): Ends) -> Answer {
        let (labels, queue) = (&mut self.numbers[..], &mut self.waiting[..]);
        labels.fill(UNSEEN);
        labels[goal as usize] = 0;
        queue[0] = goal;
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let here = queue[head];
            let label = labels[here as usize] + 1;
            for next in space.exits(here, 0).map(|exit| exit.to) {
                if labels[next as usize] == UNSEEN {
                    labels[next as usize] = label;
                    queue[tail] = next;
                    tail += 1;
                }
            }
            head += 1;
        }
        Some(labels[start as usize]).filter(|&label| label != UNSEEN).map(i64::from)
    }

    /// It marks a node as it is pushed, so it keeps no path and never comes back to a node.
    fn dfs(&mut self, space: &impl Space, start: Node) -> Answer {
        let (marked, stack) = (&mut self.marked[..], &mut self.waiting[..]);
        marked.fill(false);
        marked[start as usize] = true;
        stack[0] = start;
        let (mut height, mut reached) = (1, 0);
        while height > 0 {
            height -= 1;
            reached += 1;
            for next in space.exits(stack[height], 0).map(|exit| exit.to) {
                if !marked[next as usize] {
                    marked[next as usize] = true;
                    stack[height] = next;
                    height += 1;
                }
            }
        }
        Some(reached)
    }

    fn best_first(
        &mut self,
        space: &impl Space,
        (start, goal): Ends,
        estimate: impl Fn(Node) -> Ticks,
    ) -> Answer {
        let (costs, parents, heap) = (&mut self.costs[..], &mut self.numbers[..], &mut self.heap);
        costs.fill(Ticks::MAX);
        costs[start as usize] = 0;
        heap.clear();
        heap.push((Reverse(0), 0, start));
        while let Some((_, so_far, here)) = heap.pop() {
            if here == goal {
                return Some(so_far);
            }
            if so_far > costs[here as usize] {
                continue;
            }
            for exit in space.exits(here, 0) {
                let cost = so_far + exit.cost;
                if cost < costs[exit.to as usize] {
                    costs[exit.to as usize] = cost;
                    parents[exit.to as usize] = here;
                    heap.push((Reverse(cost + estimate(exit.to)), cost, exit.to));
                }
            }
        }
        None
    }
}

/// The moves of all the paths that go on from `here`, which is `moves` from the start.
fn all_paths(space: &impl Space, marked: &mut [bool], (here, goal): Ends, moves: i64) -> i64 {
    if here == goal {
        return moves;
    }
    marked[here as usize] = true;
    let mut sum = 0;
    for exit in space.exits(here, 0) {
        if !marked[exit.to as usize] {
            sum += all_paths(space, marked, (exit.to, goal), moves + 1);
        }
    }
    marked[here as usize] = false;
    sum
}
