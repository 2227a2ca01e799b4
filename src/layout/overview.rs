//! A rough map of a graph that is too large to draw whole.

use super::Canvas;
use super::geometry::{Area, Point, Spot};
use super::part::Incidence;
use super::placement::{evened, normalised};
use crate::generate::Dice;
use crate::world::{Graph, Node};

/// Past this many edges, searching the graph for its shape would hold up the first frame.
const MOST_EDGES: usize = 100_000;
/// Rounds in which each node moves towards its neighbours, since many are equally far from the ends.
const SMOOTHING: usize = 2;
/// How far nodes are then moved at random, in edges.
const SCATTER: f64 = 0.2;

/// Where each node is on the map.
pub struct Overview {
    size: usize,
    /// Empty for a huge graph without positions, whose nodes are set out in order, row by row.
    spots: Vec<Spot>,
}

impl Overview {
    pub(super) fn new(graph: &Graph, incidence: &Incidence) -> Self {
        let given: Option<Vec<Spot>> = graph.nodes().map(|node| graph.position(node)).collect();
        let is_small = graph.size().max(graph.edges().len()) <= MOST_EDGES;
        let spots = given.or_else(|| is_small.then(|| between_far_nodes(graph, incidence)));
        Self { size: graph.size(), spots: normalised(&spots.unwrap_or_default()) }
    }

    /// The corner of a canvas that it takes, its border included, if there is room for it.
    pub(super) fn corner(canvas: Canvas) -> Option<Area> {
        let size = Point::new(canvas.size().x / 6, canvas.size().y / 5);
        let size = Point::new(size.x.clamp(13, 30), size.y.clamp(4, 9));
        (canvas.width >= 36 && canvas.height >= 10).then(|| Area::new(canvas.size() - size, size))
    }

    /// A node's place, from 0 to 1 on both axes.
    pub fn spot(&self, node: Node) -> Spot {
        self.spots.get(node as usize).copied().unwrap_or_else(|| {
            let row = f64::from(node) / (self.size as f64).sqrt();
            (row.fract(), f64::from(node) / self.size as f64)
        })
    }
}

/// On each axis, how much nearer a node is to one of two far-apart nodes than to the other.
fn between_far_nodes(graph: &Graph, incidence: &Incidence) -> Vec<Spot> {
    let farthest = |remoteness: &dyn Fn(usize) -> i32| {
        let node = (0..graph.size()).max_by_key(|&node| remoteness(node)).unwrap_or(0);
        hops_from(node as Node, graph, incidence)
    };
    let first = hops_from(0, graph, incidence);
    let left = farthest(&|node| first[node]);
    let right = farthest(&|node| left[node]);
    let top = farthest(&|node| left[node].min(right[node]));
    let bottom = farthest(&|node| top[node] + left[node].min(right[node]));
    let spot = |node: usize| ((left[node] - right[node]).into(), (top[node] - bottom[node]).into());
    let mut spots: Vec<Spot> = (0..graph.size()).map(spot).collect();
    for _ in 0..SMOOTHING {
        let mean = |node: Node| {
            let near = incidence.neighbours(graph, node).chain([node]);
            let (x, y, count) = near
                .map(|node| spots[node as usize])
                .fold((0.0, 0.0, 0.0), |sum, spot| (sum.0 + spot.0, sum.1 + spot.1, sum.2 + 1.0));
            (x / count, y / count)
        };
        spots = graph.nodes().map(mean).collect();
    }
    // The leaves of a hub would all be one dot.
    let mut dice = Dice::new(0);
    for spot in &mut spots {
        *spot = (spot.0 + SCATTER * dice.fraction(), spot.1 + SCATTER * dice.fraction());
    }
    evened(&normalised(&spots), 0.7, 0.7)
}

/// The fewest edges to each node, whichever way they point. 0 where there is no way.
fn hops_from(source: Node, graph: &Graph, incidence: &Incidence) -> Vec<i32> {
    let mut hops = vec![0; graph.size()];
    let mut queue = std::collections::VecDeque::from([source]);
    while let Some(node) = queue.pop_front() {
        for next in incidence.neighbours(graph, node) {
            if next != source && hops[next as usize] == 0 {
                hops[next as usize] = hops[node as usize] + 1;
                queue.push_back(next);
            }
        }
    }
    hops
}
