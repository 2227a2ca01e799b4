//! From rows and columns to cells: nodes that share a line are centred on it, so links run straight.

use super::sizing::Sizing;
use crate::layout::geometry::{Area, Point};

/// The most that is added to the gap between two columns, and between two rows, to fill a canvas.
const AIR: Point = Point::new(26, 6);
/// No more gaps' worth than this is added in all. Empty room is slow to route through.
const MOST_AIRY_GAPS: i32 = 5;

/// Each member's column and row, and where those lines would like to be.
pub(super) struct Lattice {
    pub columns: Lines,
    pub rows: Lines,
}

/// The columns, or the rows.
pub(super) struct Lines {
    /// The line of each member. No line is empty.
    pub of: Vec<usize>,
    /// Where each line belongs, from 0 to 1. Without these, lines share the spare room evenly.
    pub shares: Option<Vec<f64>>,
}

impl Lattice {
    pub fn from_sites(sites: &[Point]) -> Self {
        let lines = |axis: fn(&Point) -> i32| {
            let mut used: Vec<i32> = sites.iter().map(axis).collect();
            used.sort_unstable();
            used.dedup();
            let of = sites.iter().map(|site| used.partition_point(|&line| line < axis(site)));
            Lines { of: of.collect(), shares: None }
        };
        Self { columns: lines(|site| site.x), rows: lines(|site| site.y) }
    }

    /// Each member's box, with a margin left free for wires that go round the outside.
    pub fn areas(&self, sizing: &Sizing) -> Option<Vec<Area>> {
        let margin = Point::new(2 + sizing.canvas.x / 40, 1 + sizing.canvas.y / 24);
        let reach = |size: &Point| Area::around(Point::default(), *size);
        let (across, down): (Vec<_>, Vec<_>) = (sizing.sizes.iter().map(reach))
            .map(|Area { first, last }| ((-first.x, last.x), (-first.y, last.y)))
            .unzip();
        let in_one_row = |a: usize, b: usize| self.rows.of[a] == self.rows.of[b];
        let axis = |of: fn(Point) -> i32| Axis {
            length: of(sizing.canvas),
            gap: of(sizing.gap),
            margin: of(margin),
            air: of(AIR),
        };
        let xs = self.columns.spread(&across, axis(|point| point.x), in_one_row)?;
        let ys = self.rows.spread(&down, axis(|point| point.y), |_, _| true)?;
        let centres = xs.into_iter().zip(ys).map(|(x, y)| Point::new(x, y));
        Some(centres.zip(&sizing.sizes).map(|(centre, &size)| Area::around(centre, size)).collect())
    }
}

struct Axis {
    length: i32,
    gap: i32,
    margin: i32,
    air: i32,
}

impl Lines {
    /// Each member's centre on this axis, given how far it reaches before and after that centre.
    fn spread(
        &self,
        reach: &[(i32, i32)],
        axis: Axis,
        collide: impl Fn(usize, usize) -> bool,
    ) -> Option<Vec<i32>> {
        let count = self.of.iter().max()? + 1;
        let (mut before, mut after) = (vec![0; count], vec![0; count]);
        let stagger = if self.shares.is_some() { 0 } else { Sizing::STAGGER.min(axis.gap + 1) };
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
            for &(a, b, apart) in &rules {
                at[b] = at[b].max(at[a] + apart);
            }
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
        let mut added = (spare - 2 * axis.margin).clamp(0, axis.air * spans.min(MOST_AIRY_GAPS));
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
