//! From rows and columns to cells: nodes that share a line are centred on it, so links run straight.

use super::geometry::{Area, Point, Spot};

/// The most that is added to the gap between two columns, and between two rows, to fill a canvas.
const AIR: Point = Point::new(26, 6);

/// What has to fit, and into what.
pub(super) struct Room {
    /// Each member's size. All are equally high.
    pub sizes: Vec<Point>,
    /// The least that lies between two boxes.
    pub gap: Point,
    pub canvas: Point,
}

impl Room {
    /// The least between two columns' centres, even if no row has a box in both.
    pub const STAGGER: i32 = 4;

    /// The columns and rows that an average box takes, with its gap.
    pub fn pitch(&self) -> Point {
        let sum = self.sizes.iter().fold(Point::default(), |sum, &size| sum + size);
        let count = self.sizes.len().max(1) as i32;
        Point::new(sum.x / count, sum.y / count) + self.gap
    }

    pub fn most_rows(&self) -> i32 {
        (self.canvas.y + self.gap.y) / self.pitch().y
    }
}

/// Each member's column and row, and where those lines would like to be.
pub(super) struct Lattice {
    columns: Lines,
    rows: Lines,
}

/// The columns, or the rows.
struct Lines {
    /// The line of each member. No line is empty.
    of: Vec<usize>,
    /// Where each line belongs, from 0 to 1. Without these, lines share the spare room evenly.
    shares: Option<Vec<f64>>,
}

impl Lattice {
    pub fn from_seats(seats: &[Point]) -> Self {
        let lines = |axis: fn(&Point) -> i32| {
            let mut used: Vec<i32> = seats.iter().map(axis).collect();
            used.sort_unstable();
            used.dedup();
            let of = seats.iter().map(|seat| used.partition_point(|&line| line < axis(seat)));
            Lines { of: of.collect(), shares: None }
        };
        Self { columns: lines(|seat| seat.x), rows: lines(|seat| seat.y) }
    }

    /// Keeps the arrangement of `spots`, and lines up those that nearly are in line.
    pub fn from_spots(spots: &[Spot], room: &Room) -> Self {
        let (xs, ys): (Vec<f64>, Vec<f64>) = spots.iter().copied().unzip();
        let near = |cells: i32, canvas: i32| f64::from(cells) / f64::from(canvas.max(1));
        let height = near(room.pitch().y, room.canvas.y) / 2.0;
        let rows = Lines::gathered(&ys, height, room.most_rows() as usize, |_, _| false);
        let width = near(room.pitch().x, room.canvas.x) / 3.0;
        let columns = Lines::gathered(&xs, width, usize::MAX, |a, b| rows.of[a] == rows.of[b]);
        Self { columns, rows }
    }

    /// How many rows of cells the members of `spots` were moved in all, to get them into rows.
    pub fn distortion(&self, spots: &[Spot], room: &Room) -> usize {
        let Some(shares) = &self.rows.shares else { return 0 };
        let moved =
            spots.iter().zip(&self.rows.of).map(|(spot, &row)| (spot.1 - shares[row]).abs());
        (moved.sum::<f64>() * f64::from(room.canvas.y)) as usize
    }

    /// Each member's box, with up to `margin` left free for wires that go round the outside.
    pub fn areas(&self, room: &Room, margin: Point) -> Option<Vec<Area>> {
        let reach = |size: &Point| Area::around(Point::default(), *size);
        let (across, down): (Vec<_>, Vec<_>) = (room.sizes.iter().map(reach))
            .map(|Area { first, last }| ((-first.x, last.x), (-first.y, last.y)))
            .unzip();
        let in_one_row = |a: usize, b: usize| self.rows.of[a] == self.rows.of[b];
        let axis = |of: fn(Point) -> i32| Axis {
            length: of(room.canvas),
            gap: of(room.gap),
            margin: of(margin),
            air: of(AIR),
        };
        let xs = self.columns.spread(&across, axis(|point| point.x), in_one_row)?;
        let ys = self.rows.spread(&down, axis(|point| point.y), |_, _| true)?;
        let centres = xs.into_iter().zip(ys).map(|(x, y)| Point::new(x, y));
        Some(centres.zip(&room.sizes).map(|(centre, &size)| Area::around(centre, size)).collect())
    }
}

struct Axis {
    length: i32,
    gap: i32,
    margin: i32,
    air: i32,
}

impl Lines {
    /// Joins the two closest lines for as long as they are `near` or there are more than `most`.
    fn gathered(
        values: &[f64],
        near: f64,
        most: usize,
        clash: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let mut lines: Vec<Vec<usize>> = (0..values.len()).map(|member| vec![member]).collect();
        lines.sort_by(|a, b| values[a[0]].total_cmp(&values[b[0]]));
        let mean = |line: &Vec<usize>| {
            line.iter().map(|&member| values[member]).sum::<f64>() / line.len() as f64
        };
        loop {
            let may_join = |&at: &usize| {
                !lines[at - 1].iter().any(|&a| lines[at].iter().any(|&b| clash(a, b)))
            };
            let apart = |at: usize| (mean(&lines[at]) - mean(&lines[at - 1]), at);
            match (1..lines.len()).filter(may_join).map(apart).min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((distance, at)) if distance < near || lines.len() > most => {
                    let joined = lines.remove(at);
                    lines[at - 1].extend(joined);
                }
                _ => break,
            }
        }
        let mut of = vec![0; values.len()];
        for (index, line) in lines.iter().enumerate() {
            line.iter().for_each(|&member| of[member] = index);
        }
        Self { of, shares: Some(lines.iter().map(mean).collect()) }
    }

    /// Each member's centre on this axis, given how far it reaches before and after that centre.
    fn spread(
        &self,
        reach: &[(i32, i32)],
        axis: Axis,
        collide: impl Fn(usize, usize) -> bool,
    ) -> Option<Vec<i32>> {
        let count = self.of.iter().max()? + 1;
        let (mut before, mut after) = (vec![0; count], vec![0; count]);
        let stagger = if self.shares.is_some() { 0 } else { Room::STAGGER.min(axis.gap + 1) };
        // Each rule keeps a later line at least so far from an earlier one.
        let mut rules: Vec<_> = (1..count).map(|line| (line - 1, line, stagger)).collect();
        for (a, &line) in self.of.iter().enumerate() {
            (before[line], after[line]) =
                (before[line].max(reach[a].0), after[line].max(reach[a].1));
            let later = (0..self.of.len()).filter(|&b| self.of[b] > line && collide(a, b));
            rules.extend(later.map(|b| (line, self.of[b], reach[a].1 + 1 + axis.gap + reach[b].0)));
        }
        rules.sort_unstable();
        let push = |mut at: Vec<i32>| {
            rules.iter().for_each(|&(a, b, apart)| at[b] = at[b].max(at[a] + apart));
            at
        };
        let pull = |mut at: Vec<i32>| {
            rules.iter().rev().for_each(|&(a, b, apart)| at[a] = at[a].min(at[b] - apart));
            at
        };

        let earliest = push(before);
        let packed = earliest.iter().zip(&after).map(|(at, after)| at + after + 1).max()?;
        let spare = Some(axis.length - packed).filter(|&spare| spare >= 0)?;
        let spans = count as i32 - 1;
        let mut added = (spare - 2 * axis.margin).clamp(0, axis.air * spans);
        if self.shares.is_none() && added < 3 * spans {
            // A small difference between gaps would catch the eye.
            added -= added % spans.max(1);
        }
        let latest = pull(after.iter().map(|after| packed + added - 1 - after).collect());
        let wanted = (0..count).map(|line| {
            let (first, last) = (earliest[0], latest[count - 1]);
            let at = match &self.shares {
                Some(shares) => first + (shares[line] * f64::from(last - first)).round() as i32,
                None => {
                    (earliest[line] + latest[line] - added) / 2 + added * line as i32 / spans.max(1)
                }
            };
            at.max(earliest[line]).min(latest[line])
        });
        let wanted: Vec<i32> = wanted.collect();
        // Both ways of settling conflicts keep every rule, and so does their mean.
        let (pushed, pulled) = (push(wanted.clone()), pull(wanted));
        let shift = (spare - added) / 2;
        Some(self.of.iter().map(|&line| (pushed[line] + pulled[line]) / 2 + shift).collect())
    }
}
