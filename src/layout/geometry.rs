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
pub(super) type Spot = (f64, f64);

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// One cell's move towards `other`.
    pub fn step_to(self, other: Self) -> Self {
        Self::new((other.x - self.x).signum(), (other.y - self.y).signum())
    }

    /// The cells from here to `end`, which is in the same row or column.
    pub(super) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let next = move |&cell: &Self| (cell != end).then(|| cell + cell.step_to(end));
        std::iter::successors(Some(self), next)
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

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A rectangle, from its top left cell to its bottom right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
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

    pub fn size(self) -> Point {
        self.last - self.first + Point::new(1, 1)
    }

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

    pub fn contains(self, point: Point) -> bool {
        self.nearest(point) == point
    }

    pub fn cells(self) -> impl Iterator<Item = Point> {
        let Self { first, last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Point::new(x, y)))
    }
}
