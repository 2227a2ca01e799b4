//! Nodes that have positions of their own, from a file or from the editor.

use super::lattice::{Lattice, Lines};
use super::sizing::Sizing;
use crate::layout::geometry::{Area, Point, Spot};
use crate::layout::subgraph::Subgraph;

/// The boxes centred on the very cells that their positions name, if those were taken from a
/// drawing on about this canvas.
pub(super) fn as_last_drawn(subgraph: &Subgraph, sizing: &Sizing) -> Option<Vec<Area>> {
    let areas = on_their_cells(subgraph, sizing)?;
    let used = Area::enclosing(&areas)?;
    let off = used.centre() - Area::of_size(sizing.canvas).centre();
    (6 * off.x.abs() <= sizing.canvas.x && 5 * off.y.abs() <= sizing.canvas.y).then_some(areas)
}

/// Like [`as_last_drawn`], anywhere on the canvas. Moving one node in the editor then moves nothing else.
pub(super) fn on_their_cells(subgraph: &Subgraph, sizing: &Sizing) -> Option<Vec<Area>> {
    subgraph.pinned_areas(&sizing.sizes, sizing.canvas, Point::new(1, 1))
}

/// Keeps the arrangement of `spots`, stretched over the canvas, and lines up those that nearly are
/// in line. Also says by how many rows of cells the members were moved, in all.
pub(super) fn lattice(subgraph: &Subgraph, spots: &[Spot], sizing: &Sizing) -> (Lattice, usize) {
    let (xs, ys): (Vec<f64>, Vec<f64>) = spots.iter().copied().unzip();
    let share = |cells: i32, canvas: i32| f64::from(cells) / f64::from(canvas.max(1));
    let (width, height) =
        (share(sizing.pitch().x, sizing.canvas.x), share(sizing.pitch().y, sizing.canvas.y));
    let level =
        straightened(subgraph, &ys, height * 0.7, |a, b| (xs[a] - xs[b]).abs() > width * 0.8);
    let rows = gathered(&level, height / 2.0, sizing.most_rows() as usize, |_, _| false);
    let in_one_row = |a: usize, b: usize| rows.of[a] == rows.of[b];
    let upright = straightened(subgraph, &xs, width * 0.6, |a, b| !in_one_row(a, b));
    let columns = gathered(&upright, width / 4.0, usize::MAX, in_one_row);
    let moved =
        |(y, &row): (&f64, &usize)| rows.shares.as_ref().map_or(0.0, |at| (y - at[row]).abs());
    let distortion = ys.iter().zip(&rows.of).map(moved).sum::<f64>() * f64::from(sizing.canvas.y);
    (Lattice { columns, rows }, distortion as usize)
}

/// Gives linked members one value where theirs are `near`, so that the link needs no bend.
fn straightened(
    subgraph: &Subgraph,
    values: &[f64],
    near: f64,
    may_share: impl Fn(usize, usize) -> bool,
) -> Vec<f64> {
    let apart = |a: usize, b: usize| (values[a] - values[b]).abs();
    let mut pairs: Vec<_> = subgraph.links.iter().map(|link| (link.from, link.to)).collect();
    pairs.sort_by(|a, b| apart(a.0, a.1).total_cmp(&apart(b.0, b.1)));
    let mut groups: Vec<Vec<usize>> = (0..values.len()).map(|member| vec![member]).collect();
    for (a, b) in pairs {
        let agree = |&c: &usize| groups[b].iter().all(|&d| apart(c, d) < near && may_share(c, d));
        if !groups[a].contains(&b) && groups[a].iter().all(agree) {
            let joined = [&groups[a][..], &groups[b]].concat();
            for &member in &joined {
                groups[member].clone_from(&joined);
            }
        }
    }
    groups.iter().map(|group| mean(values, group)).collect()
}

/// Joins the two closest lines for as long as they are `near` or there are more than `most`.
fn gathered(values: &[f64], near: f64, most: usize, clash: impl Fn(usize, usize) -> bool) -> Lines {
    let mut lines: Vec<Vec<usize>> = (0..values.len()).map(|member| vec![member]).collect();
    lines.sort_by(|a, b| values[a[0]].total_cmp(&values[b[0]]));
    loop {
        let may_join =
            |&at: &usize| !lines[at - 1].iter().any(|&a| lines[at].iter().any(|&b| clash(a, b)));
        let apart = |at: usize| (mean(values, &lines[at]) - mean(values, &lines[at - 1]), at);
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
        for &member in line.iter() {
            of[member] = index;
        }
    }
    Lines { of, shares: Some(lines.iter().map(|line| mean(values, line)).collect()) }
}

fn mean(values: &[f64], members: &[usize]) -> f64 {
    members.iter().map(|&member| values[member]).sum::<f64>() / members.len() as f64
}
