//! All the wires of a drawing: the short ones first, then second tries for those that came out badly.

use super::board::{Board, RIGHT};
use super::budget::Budget;
use super::path::WirePath;
use super::route::{Port, RoutingSpace};
use crate::layout::geometry::{Area, Point};
use crate::layout::subgraph::Subgraph;

/// How many bends are as hard to follow as one crossing.
const CROSSING: usize = 5;
/// How many cells of wire are as hard to follow as one bend.
const CELLS_PER_BEND: usize = 24;
const FEW_LINKS: usize = 16;
/// How many links may be shut in by others before the boxes count as badly placed.
const MOST_RESCUES: usize = 4;

pub(super) struct Wiring<'a> {
    subgraph: &'a Subgraph,
    areas: &'a [Area],
    bordered: bool,
    board: Board,
    /// What the router pays for a crossing.
    crossing_price: i32,
    budget: &'a Budget,
    /// Empty for a link that is not laid.
    pub paths: Vec<WirePath>,
}

impl<'a> Wiring<'a> {
    /// Lays every link, or gives up if one finds no way or there are over `most_crossings`.
    pub fn new(
        subgraph: &'a Subgraph,
        areas: &'a [Area],
        bordered: bool,
        canvas: Point,
        most_crossings: usize,
        budget: &'a Budget,
    ) -> Option<Self> {
        let mut order: Vec<usize> = (0..subgraph.links.len()).collect();
        order.sort_by_key(|&index| {
            let [a, b] =
                [subgraph.links[index].from, subgraph.links[index].to].map(|m| areas[m].centre());
            (a.x != b.x && a.y != b.y || a == b, a.distance(b))
        });
        let paths = vec![WirePath::default(); order.len()];
        let board = Board::new(canvas, areas);
        // Among few links, a wire is easier to follow the long way round than across another.
        let spare =
            if order.len() <= FEW_LINKS { board.cells.len() / order.len().max(1) } else { 0 };
        let crossing_price = 64 + spare.min(600) as i32;
        let mut wiring = Self { subgraph, areas, bordered, board, crossing_price, budget, paths };
        let (mut crossings, mut rescues) = (0, 0);
        for &link in &order {
            if !wiring.lay(link) {
                rescues += 1;
                if rescues > MOST_RESCUES || !wiring.make_way_for(link) {
                    return None;
                }
            }
            crossings += wiring.crossings_of(link).count();
            // Past the budget, only a drawing that is nearly clean is worth finishing.
            if crossings > if budget.is_spent() { most_crossings / 4 } else { most_crossings } {
                return None;
            }
        }
        Some(wiring)
    }

    /// Lets each wire that crosses or rubs others go before them, and keeps what that improves.
    pub fn untangle(&mut self) {
        let budget = self.budget;
        for link in (0..self.paths.len()).take_while(|_| !budget.is_spent()) {
            let path = &self.paths[link];
            let mut in_the_way = Vec::new();
            for &cell in &path.cells {
                if self.board.is_squeezed(cell) {
                    in_the_way.extend([cell - RIGHT, cell, cell + RIGHT]);
                } else if self.board.is_crossing(cell) {
                    in_the_way.push(cell);
                }
            }
            let group = self.with_others_in(link, |cell| in_the_way.contains(&cell));
            if (2..=4).contains(&group.len()) || path.corners().count() > 2 && group.len() == 1 {
                self.lay_again(&group, self.clutter());
            }
        }
        // Weights were placed before later wires came near them.
        for link in (0..self.paths.len()).filter(|_| self.subgraph.weighted) {
            let path = self.lift(link);
            let better = self.board.place_weight(self.subgraph, link, path.cells.clone());
            self.put(link, better.unwrap_or(path));
        }
    }

    /// How hard the wires are to follow, in bends.
    pub fn clutter(&self) -> usize {
        let cells = || self.paths.iter().flat_map(|path| path.cells.iter().copied());
        let bends: usize = self.paths.iter().map(|path| path.corners().count()).sum();
        let squeezed = cells().filter(|&cell| self.board.is_squeezed(cell)).count();
        CROSSING * self.crossings() + bends + squeezed / 3 + cells().count() / CELLS_PER_BEND
    }

    pub fn crossings(&self) -> usize {
        (0..self.paths.len()).map(|link| self.crossings_of(link).count()).sum::<usize>() / 2
    }

    fn crossings_of(&self, link: usize) -> impl Iterator<Item = Point> {
        self.paths[link].cells.iter().copied().filter(|&cell| self.board.is_crossing(cell))
    }

    /// Lays a link that is shut in, before the other wires at one of its ends.
    fn make_way_for(&mut self, link: usize) -> bool {
        [self.subgraph.links[link].from, self.subgraph.links[link].to].into_iter().any(|member| {
            let near = self.areas[member].grown(Point::new(3, 2));
            self.lay_again(&self.with_others_in(link, |cell| near.contains(cell)), usize::MAX)
        })
    }

    /// `link`, and after it the other links that pass through some place.
    fn with_others_in(&self, link: usize, place: impl Fn(Point) -> bool) -> Vec<usize> {
        let passes = |&other: &usize| {
            other != link && self.paths[other].cells.iter().any(|&cell| place(cell))
        };
        [link].into_iter().chain((0..self.paths.len()).filter(passes)).collect()
    }

    /// Lays `group` anew in this order. Unless the clutter ends below `bar`, all stays as it was.
    fn lay_again(&mut self, group: &[usize], bar: usize) -> bool {
        let old: Vec<WirePath> = group.iter().map(|&link| self.lift(link)).collect();
        let is_better = group.iter().all(|&link| self.lay(link)) && self.clutter() < bar;
        if !is_better {
            for &link in group.iter() {
                drop(self.lift(link));
            }
            group.iter().zip(old).for_each(|(&link, path)| self.put(link, path));
        }
        is_better
    }

    fn lay(&mut self, index: usize) -> bool {
        let (link, arrows) = (&self.subgraph.links[index], self.subgraph.arrows(index));
        let ports = |member: usize| {
            // A few wires look best in the middles of the sides. Many have to spread out.
            let is_busy = self.subgraph.members[member].links.len() > 4;
            let pull = if link.is_loop() {
                0
            } else if is_busy {
                1
            } else {
                3
            };
            Port::all(self.areas[member], self.bordered, pull)
        };
        let (mut starts, mut ends) = (ports(link.from), ports(link.to));
        if link.is_loop() {
            // A loop goes round a corner of its box.
            starts.retain(Port::is_level);
            ends.retain(|port| !port.is_level());
        }
        for _ in 0..4 {
            let (board, target, crossing_price) =
                (&self.board, self.areas[link.to], self.crossing_price);
            let space = RoutingSpace {
                board,
                starts: &starts,
                ends: &ends,
                target,
                arrows,
                crossing_price,
                budget: self.budget,
            };
            let Some(cells) = space.cheapest() else { break };
            let last = cells[cells.len() - 2];
            if let Some(path) = board.place_weight(self.subgraph, index, cells) {
                self.put(index, path);
                return true;
            }
            // The weight found no room, so try ports that are further along.
            ends.retain(|port| port.front.distance(last) > 1);
        }
        false
    }

    fn put(&mut self, link: usize, path: WirePath) {
        self.board.mark(&path, self.subgraph.arrows(link), true);
        self.paths[link] = path;
    }

    fn lift(&mut self, link: usize) -> WirePath {
        let path = std::mem::take(&mut self.paths[link]);
        self.board.mark(&path, self.subgraph.arrows(link), false);
        path
    }
}
