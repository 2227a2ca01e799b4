//! Trees: each parent is centred over its children, and one line forks to all of them.

use super::path::{WirePath, assemble, centring};
use crate::layout::drawing::Weight;
use crate::layout::geometry::{Area, Point};
use crate::layout::subgraph::Subgraph;
use crate::layout::{Canvas, Drawing, NodeShape};

/// The subgraph as a tree, if it is one and fits.
pub(super) fn as_tree(subgraph: &Subgraph, canvas: Canvas) -> Option<Drawing> {
    let forest = Forest::new(subgraph)?;
    [Growth::Down, Growth::Right].into_iter().find_map(|growth| {
        NodeShape::all(canvas).find_map(|shape| {
            let Point { x, y } = canvas.size();
            // Padded boxes are only for a tree that would still leave a third of the canvas.
            if shape.is_padded() {
                forest.arrange(shape, growth, Point::new(x * 2 / 3, y * 2 / 3))?;
            }
            let (areas, paths) = forest.arrange(shape, growth, canvas.size())?;
            let shift = centring(canvas, &areas, &paths);
            Some(assemble(subgraph, canvas, shape, (&areas, &paths), shift))
        })
    })
}

/// One or more trees, with each member's children in the order of its edges.
struct Forest<'a> {
    subgraph: &'a Subgraph,
    roots: Vec<usize>,
    /// Each member's children, with the link to each.
    children: Vec<Vec<(usize, usize)>>,
    depths: Vec<usize>,
}

/// Which way a tree grows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Growth {
    Down,
    Right,
}

/// Subtrees side by side. Everything here is worked out as if they grew downwards.
#[derive(Default)]
struct Subtrees {
    /// The leftmost and the rightmost cell at each depth.
    outline: Vec<(i32, i32)>,
    /// Each member, with its centre.
    centres: Vec<(usize, i32)>,
}

impl<'a> Forest<'a> {
    /// `None` if the subgraph has a cycle, or an arrow that points towards a root.
    fn new(subgraph: &'a Subgraph) -> Option<Self> {
        let count = subgraph.members.len();
        let (children, depths) = (vec![Vec::new(); count], vec![0; count]);
        let mut forest = Self { subgraph, roots: Vec::new(), children, depths };
        let mut seen = vec![false; count];
        for root in 0..count {
            if seen[root] || subgraph.directed && subgraph.links.iter().any(|link| link.to == root)
            {
                continue;
            }
            forest.roots.push(root);
            let mut stack = vec![(root, None)];
            while let Some((parent, came_by)) = stack.pop() {
                if std::mem::replace(&mut seen[parent], true) {
                    return None;
                }
                for &index in subgraph.members[parent].links.iter().filter(|&&l| Some(l) != came_by)
                {
                    let (link, child) =
                        (&subgraph.links[index], subgraph.links[index].other(parent));
                    if subgraph.directed && (link.two_way || link.to == parent) {
                        return None;
                    }
                    forest.children[parent].push((child, index));
                    forest.depths[child] = forest.depths[parent] + 1;
                    stack.push((child, Some(index)));
                }
            }
        }
        (!seen.contains(&false) && !subgraph.links.is_empty()).then_some(forest)
    }

    /// The boxes and the links, as far apart as the canvas allows.
    fn arrange(
        &self,
        shape: NodeShape,
        growth: Growth,
        canvas: Point,
    ) -> Option<(Vec<Area>, Vec<WirePath>)> {
        let subgraph = self.subgraph;
        let turn = |point: Point| if growth == Growth::Down { point } else { point.transposed() };
        let canvas = turn(canvas);
        let sizes: Vec<Point> =
            subgraph.members.iter().map(|m| turn(shape.size(&m.label))).collect();
        let weight = subgraph.widest_weight();
        let arrow = i32::from(subgraph.directed);
        // Between two levels lie a stem, the line that forks, and a drop to each child.
        let (least_stem, least_drop, air, gaps) = match growth {
            Growth::Down => {
                (0, i32::from(subgraph.weighted) + arrow, 5, i32::from(!shape.bordered)..=14)
            }
            Growth::Right => (1, 1 + weight + i32::from(subgraph.weighted) + arrow, 16, 0..=2),
        };
        let least_breadth = if growth == Growth::Down { weight + 1 } else { 0 };
        let breadths: Vec<i32> = sizes.iter().map(|size| size.x.max(least_breadth)).collect();
        let subtrees = gaps.rev().find_map(|gap| {
            let (subtrees, _) = self.subtrees(&self.roots, &breadths, gap);
            // Only a crowded tree reaches the edges of the canvas.
            (subtrees.breadth() + (gap - 1).clamp(0, 6) <= canvas.x).then_some(subtrees)
        })?;

        let mut heights = vec![0; subtrees.outline.len()];
        for (size, &depth) in sizes.iter().zip(&self.depths) {
            heights[depth] = size.y.max(heights[depth]);
        }
        let spans = heights.len() as i32 - 1;
        let least_gap = least_stem + 1 + least_drop;
        let spare = canvas.y - heights.iter().sum::<i32>() - spans * least_gap;
        let added = (spare >= 0).then(|| (spare / spans.max(1)).min(air))?;
        let drop = least_drop + (added + i32::from(subgraph.weighted)) / 2;
        let top = |depth: usize| heights[..depth].iter().map(|h| h + least_gap + added).sum();

        let mut centres = vec![0; sizes.len()];
        for &(member, centre) in &subtrees.centres {
            centres[member] = centre;
        }
        let area = |member: usize| {
            let size = turn(sizes[member]);
            let offset = turn(Area::of_size(size).centre()).x;
            Area::new(turn(Point::new(centres[member] - offset, top(self.depths[member]))), size)
        };
        let mut paths = vec![WirePath::default(); subgraph.links.len()];
        for (parent, children) in self.children.iter().enumerate() {
            let start = Point::new(centres[parent], top(self.depths[parent]) + sizes[parent].y - 1);
            for &(child, index) in children {
                let end = Point::new(centres[child], top(self.depths[child]));
                let fork = end.y - drop - 1;
                let corners = [start, Point::new(start.x, fork), Point::new(end.x, fork), end];
                let mut cells = corners.map(turn).to_vec();
                cells.dedup();
                if subgraph.links[index].from == child {
                    cells.reverse();
                }
                let text = subgraph.links[index].weight.clone();
                let middle = turn(Point::new(end.x, fork + (drop - arrow + 1) / 2));
                let at = middle - Point::new((text.len() as i32 - 1) / 2, 0);
                let weight = subgraph.weighted.then_some(Weight { at, text });
                paths[index] = WirePath { cells, weight };
            }
        }
        Some(((0..sizes.len()).map(area).collect(), paths))
    }

    /// The subtrees of `tops` pushed together, and the centre of each top.
    fn subtrees(&self, tops: &[usize], breadths: &[i32], gap: i32) -> (Subtrees, Vec<i32>) {
        let (mut subtrees, mut centres) = (Subtrees::default(), Vec::new());
        for &top in tops {
            let children: Vec<usize> = self.children[top].iter().map(|&(child, _)| child).collect();
            let (mut tree, below) = self.subtrees(&children, breadths, gap);
            let middle = below.first().zip(below.last()).map_or(0, |(a, b)| (a + b) / 2);
            // A fork that misses a child by a hair looks like a mistake.
            let in_line = below.iter().find(|&&x| below.len() > 2 && (x - middle).abs() <= 2);
            let (centre, reach) = (*in_line.unwrap_or(&middle), breadths[top]);
            tree.outline.insert(0, (centre - reach / 2, centre - reach / 2 + reach - 1));
            tree.centres.push((top, centre));
            centres.push(centre + subtrees.append(tree, gap));
        }
        (subtrees, centres)
    }
}

impl Subtrees {
    /// Puts `tree` on the right, `gap` from the nearest box, and returns how far it was moved.
    fn append(&mut self, tree: Self, gap: i32) -> i32 {
        let levels = self.outline.iter().zip(&tree.outline);
        let shift = levels.map(|(left, right)| left.1 + 1 + gap - right.0).max().unwrap_or(0);
        for (depth, &(first, last)) in tree.outline.iter().enumerate() {
            match self.outline.get_mut(depth) {
                Some(level) => level.1 = last + shift,
                None => self.outline.push((first + shift, last + shift)),
            }
        }
        self.centres.extend(tree.centres.into_iter().map(|(member, x)| (member, x + shift)));
        shift
    }

    fn breadth(&self) -> i32 {
        let ends = self.outline.iter().flat_map(|&(first, last)| [first, last]);
        ends.clone().max().unwrap_or(0) - ends.min().unwrap_or(0) + 1
    }
}
