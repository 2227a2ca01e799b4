//! Points and rectangles of character cells.

use std::ops::{Add, Sub};

/// A cell, or the way from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

/// A place between cells, in any unit.
pub type Spot = (f64, f64);

impl Point {
    /// The point in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// One cell's move towards `other`.
    pub fn step_to(self, other: Self) -> Self {
        Self::new((other.x - self.x).signum(), (other.y - self.y).signum())
    }

    /// The cells that a straight line from here to `end` passes. Each shares a side with the next.
    #[inline]
    pub(super) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (step, way) = (self.step_to(end), end - self);
        let (across, down) = (way.x.abs(), way.y.abs());
        // Negative while the line reaches the next column before it reaches the next row.
        let mut lead = down - across;
        let mut next = self;
        (0..across + down + 1).map(move |_| {
            let cell = next;
            if lead < 0 {
                next.x += step.x;
                lead += 2 * down;
            } else {
                next.y += step.y;
                lead -= 2 * across;
            }
            cell
        })
    }

    /// How far away `other` looks, in columns: a cell is about twice as high as it is wide.
    pub(super) fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + 2 * (self.y - other.y).abs()
    }

    pub(super) fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A rectangle, from its top left cell to its bottom right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Point,
    pub last: Point,
}

impl Area {
    pub fn new(first: Point, size: Point) -> Self {
        Self { first, last: first + size - Point::new(1, 1) }
    }

    /// The area of this size whose top left is the origin.
    pub fn of_size(size: Point) -> Self {
        Self::new(Point::default(), size)
    }

    pub fn around(centre: Point, size: Point) -> Self {
        Self::new(centre - Point::new(size.x / 2, (size.y - 1) / 2), size)
    }

    /// The smallest area that holds all of `points`.
    pub fn holding(points: impl Iterator<Item = Point>) -> Option<Self> {
        points.map(|point| Self { first: point, last: point }).reduce(|a, b| Self {
            first: Point::new(a.first.x.min(b.first.x), a.first.y.min(b.first.y)),
            last: Point::new(a.last.x.max(b.last.x), a.last.y.max(b.last.y)),
        })
    }

    /// The smallest area that holds all of `areas`.
    pub fn enclosing(areas: &[Self]) -> Option<Self> {
        Self::holding(areas.iter().flat_map(|area| [area.first, area.last]))
    }

    #[inline]
    pub fn size(self) -> Point {
        self.last - self.first + Point::new(1, 1)
    }

    #[inline]
    pub fn centre(self) -> Point {
        self.first + Point::new(self.size().x / 2, (self.size().y - 1) / 2)
    }

    pub fn grown(self, by: Point) -> Self {
        Self { first: self.first - by, last: self.last + by }
    }

    /// Its cell that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        let Self { first, last } = self;
        Point::new(point.x.max(first.x).min(last.x), point.y.max(first.y).min(last.y))
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        let Self { first, last } = self;
        first.x <= point.x && point.x <= last.x && first.y <= point.y && point.y <= last.y
    }

    /// Whether they have a cell in common.
    pub fn meets(self, other: Self) -> bool {
        self.contains(other.nearest(self.first))
    }

    /// A cell's place among its cells, row by row.
    #[inline]
    pub fn index_of(self, cell: Point) -> Option<usize> {
        let from_first = cell - self.first;
        self.contains(cell).then(|| (from_first.y * self.size().x + from_first.x) as usize)
    }

    /// Moved as little as it takes to lie on a canvas of this size.
    pub fn kept_within(self, canvas: Point) -> Self {
        let corners = Self { first: Point::default(), last: canvas - self.size() };
        Self::new(corners.nearest(self.first), self.size())
    }

    pub fn cells(self) -> impl Iterator<Item = Point> {
        let Self { first, last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Point::new(x, y)))
    }
}

/// Whether two segments cross or touch.
#[inline]
pub(super) fn segments_meet([a, b]: [Spot; 2], [c, d]: [Spot; 2]) -> bool {
    let is_before = |a: f64, b: f64, c: f64, d: f64| a < c && a < d && b < c && b < d;
    if is_before(a.0, b.0, c.0, d.0)
        || is_before(c.0, d.0, a.0, b.0)
        || is_before(a.1, b.1, c.1, d.1)
        || is_before(c.1, d.1, a.1, b.1)
    {
        return false;
    }
    let side = |from: Spot, to: Spot, point: Spot| {
        (to.0 - from.0) * (point.1 - from.1) - (to.1 - from.1) * (point.0 - from.0)
    };
    side(a, b, c) * side(a, b, d) <= 0.0 && side(c, d, a) * side(c, d, b) <= 0.0
}
