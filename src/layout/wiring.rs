//! All the wires of a drawing: the short ones first, then second tries for those that came out badly.

use super::board::Board;
use super::drawing::Course;
use super::figure::Figure;
use super::geometry::{Area, Point};
use super::route::{Port, Trip};

/// How many bends are as hard to follow as one crossing.
pub(super) const CROSSING: usize = 5;
/// How many cells of wire are as hard to follow as one bend.
const CELLS_PER_BEND: usize = 30;

pub(super) struct Wiring<'a> {
    figure: &'a Figure,
    areas: &'a [Area],
    bordered: bool,
    board: Board,
    /// Empty for a link that is not laid.
    pub courses: Vec<Course>,
}

impl<'a> Wiring<'a> {
    /// Lays every link, or gives up if one finds no way or there are over `most_crossings`.
    pub fn new(
        figure: &'a Figure,
        areas: &'a [Area],
        bordered: bool,
        canvas: Point,
        most_crossings: usize,
    ) -> Option<Self> {
        let mut order: Vec<usize> = (0..figure.links.len()).collect();
        order.sort_by_key(|&index| {
            let [a, b] =
                [figure.links[index].from, figure.links[index].to].map(|m| areas[m].centre());
            (a.x != b.x && a.y != b.y || a == b, a.distance(b))
        });
        let courses = vec![Course::default(); order.len()];
        let mut wiring =
            Self { figure, areas, bordered, board: Board::new(canvas, areas), courses };
        let (mut crossings, mut rescues) = (0, 0);
        for &link in &order {
            if !wiring.lay(link) {
                rescues += 1;
                if rescues > 4 || !wiring.make_way_for(link) {
                    return None;
                }
            }
            crossings += wiring.crossings_of(link).count();
            if crossings > most_crossings {
                return None;
            }
        }
        Some(wiring)
    }

    /// Lets each wire that crosses others go before them, and keeps what that improves.
    pub fn untangle(&mut self) {
        for link in 0..self.courses.len() {
            let crossed: Vec<Point> = self.crossings_of(link).collect();
            let meets = |&other: &usize| {
                other != link && crossed.iter().any(|cell| self.courses[other].cells.contains(cell))
            };
            if (1..=3).contains(&crossed.len()) {
                let group: Vec<_> =
                    [link].into_iter().chain((0..self.courses.len()).filter(meets)).collect();
                self.lay_again(&group, self.clutter());
            }
        }
        // Weights were placed before later wires came near them.
        for link in (0..self.courses.len()).filter(|_| self.figure.weighted) {
            let mut course = self.lift(link);
            let text = &self.figure.links[link].weight;
            let better = self.board.place_weight(&course.cells, self.arrows(link), text);
            course.weight = better.or(course.weight);
            self.put(link, course);
        }
    }

    /// How hard the wires are to follow, in bends.
    pub fn clutter(&self) -> usize {
        let cells: usize = self.courses.iter().map(|course| course.cells.len()).sum();
        let bends: usize = self.courses.iter().map(|course| course.corners().count()).sum();
        CROSSING * self.crossings() + bends + cells / CELLS_PER_BEND
    }

    pub fn crossings(&self) -> usize {
        (0..self.courses.len()).map(|link| self.crossings_of(link).count()).sum::<usize>() / 2
    }

    fn crossings_of(&self, link: usize) -> impl Iterator<Item = Point> {
        self.courses[link].cells.iter().copied().filter(|&cell| self.board.is_crossing(cell))
    }

    /// Lays a link that is shut in, before the other wires at one of its ends.
    fn make_way_for(&mut self, link: usize) -> bool {
        [self.figure.links[link].from, self.figure.links[link].to].into_iter().any(|member| {
            let near = self.areas[member].grown(Point::new(3, 2));
            let passes =
                |&other: &usize| self.courses[other].cells.iter().any(|&c| near.contains(c));
            let group: Vec<_> =
                [link].into_iter().chain((0..self.courses.len()).filter(passes)).collect();
            self.lay_again(&group, usize::MAX)
        })
    }

    /// Lays `group` anew in this order. Unless the clutter ends below `bar`, all stays as it was.
    fn lay_again(&mut self, group: &[usize], bar: usize) -> bool {
        let old: Vec<Course> = group.iter().map(|&link| self.lift(link)).collect();
        let is_better = group.iter().all(|&link| self.lay(link)) && self.clutter() < bar;
        if !is_better {
            group.iter().for_each(|&link| drop(self.lift(link)));
            group.iter().zip(old).for_each(|(&link, course)| self.put(link, course));
        }
        is_better
    }

    fn lay(&mut self, index: usize) -> bool {
        let (link, arrows) = (&self.figure.links[index], self.arrows(index));
        let ports = |member: usize| Port::all(self.areas[member], self.bordered, !link.is_loop());
        let (mut starts, mut ends) = (ports(link.from), ports(link.to));
        if link.is_loop() {
            // A loop goes round a corner of its box.
            starts.retain(|port| port.axis() == 0);
            ends.retain(|port| port.axis() == 1);
        }
        for _ in 0..4 {
            let target = self.areas[link.to];
            let trip = Trip { board: &self.board, starts: &starts, ends: &ends, target, arrows };
            let Some(cells) = trip.cheapest() else { break };
            let weight =
                self.figure.weighted.then(|| self.board.place_weight(&cells, arrows, &link.weight));
            if !matches!(weight, Some(None)) {
                self.put(index, Course { cells, weight: weight.flatten() });
                return true;
            }
            // The weight found no room, so try ports that are further along.
            let last = cells[cells.len() - 2];
            ends.retain(|port| port.front.distance(last) > 1);
        }
        false
    }

    fn arrows(&self, link: usize) -> [bool; 2] {
        [self.figure.directed && self.figure.links[link].two_way, self.figure.directed]
    }

    fn put(&mut self, link: usize, course: Course) {
        self.board.mark(&course, self.arrows(link), true);
        self.courses[link] = course;
    }

    fn lift(&mut self, link: usize) -> Course {
        let course = std::mem::take(&mut self.courses[link]);
        self.board.mark(&course, self.arrows(link), false);
        course
    }
}
