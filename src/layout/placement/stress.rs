//! A free placement, in which nodes are as far apart as the paths between them are long.

use super::normalised;
use crate::generate::Dice;
use crate::layout::geometry::Spot;
use crate::layout::subgraph::Subgraph;

const ROUNDS: usize = 24;

/// A spot for each member. Those that have a position keep their arrangement, and `layers` fixes y.
///
/// It lowers stress one pair of nodes at a time (Zheng, Pawar and Goodman, 2018).
pub(in crate::layout) fn stress(
    subgraph: &Subgraph,
    layers: Option<&[usize]>,
    dice: &mut Dice,
) -> Vec<Spot> {
    let fixed: Vec<bool> =
        subgraph.members.iter().map(|member| member.position.is_some()).collect();
    let given: Vec<Spot> = subgraph.members.iter().filter_map(|member| member.position).collect();
    if given.len() == fixed.len() {
        return given;
    }
    let side = (fixed.len() as f64).sqrt();
    let mut given = normalised(&given).into_iter();
    let mut start = |&is_fixed: &bool| {
        let kept = if is_fixed { given.next() } else { None };
        let (x, y) = kept.unwrap_or_else(|| (dice.fraction(), dice.fraction()));
        (x * side, y * side)
    };
    let mut spots: Vec<Spot> = fixed.iter().map(&mut start).collect();
    let mut pairs = distances(subgraph);
    for end in (1..pairs.len()).rev() {
        pairs.swap(end, dice.below(end + 1));
    }
    let is_free = !subgraph.is_placed();
    let mut pace = pairs.iter().map(|pair| pair.2 * pair.2).fold(1.0, f64::max);
    for _ in 0..ROUNDS {
        for &(a, b, wanted) in &pairs {
            let (x, y) = (spots[a].0 - spots[b].0, spots[a].1 - spots[b].1);
            let actual = (x * x + y * y).sqrt().max(1e-9);
            let share = (pace / (wanted * wanted)).min(1.0) * (actual - wanted) / actual / 2.0;
            for (member, share) in [(a, -share), (b, share)] {
                if !fixed[member] {
                    spots[member] = (spots[member].0 + x * share, spots[member].1 + y * share);
                }
            }
        }
        for (spot, &layer) in spots.iter_mut().zip(layers.into_iter().flatten()) {
            spot.1 = layer as f64;
        }
        pace *= 0.75;
    }
    if is_free && layers.is_none() {
        lay_flat(&mut spots);
    }
    spots
}

/// The fewest links between each two members. Separate parts count as a little further than any.
fn distances(subgraph: &Subgraph) -> Vec<(usize, usize, f64)> {
    let count = subgraph.members.len();
    let mut pairs = Vec::new();
    for source in 0..count {
        let mut hops = vec![None; count];
        hops[source] = Some(0_u32);
        let mut queue = vec![source];
        let mut next = 0;
        while next < queue.len() && queue.len() < count {
            let distance = hops[queue[next]].map(|distance| distance + 1);
            for other in subgraph.neighbours(queue[next]) {
                if hops[other].is_none() {
                    hops[other] = distance;
                    queue.push(other);
                }
            }
            next += 1;
        }
        pairs.extend((0..source).map(|other| (source, other, hops[other])));
    }
    let apart = pairs.iter().filter_map(|pair| pair.2).max().unwrap_or(0) / 2 + 2;
    pairs.into_iter().map(|(a, b, hops)| (a, b, hops.unwrap_or(apart).into())).collect()
}

/// Turns the spots so that their longest extent runs across, with the first one on the left.
fn lay_flat(spots: &mut [Spot]) {
    let spans = spots.iter().flat_map(|a| spots.iter().map(move |b| (a.0 - b.0, a.1 - b.1)));
    let square = |(x, y): &Spot| x * x + y * y;
    let Some((cos, sin)) = spans.max_by(|a, b| square(a).total_cmp(&square(b))) else { return };
    let length = square(&(cos, sin)).sqrt().max(f64::MIN_POSITIVE);
    let (cos, sin) = (cos / length, sin / length);
    for (x, y) in spots.iter_mut() {
        (*x, *y) = (*x * cos + *y * sin, *y * cos - *x * sin);
    }
    let sum: f64 = spots.iter().map(|spot| spot.0).sum();
    if spots[0].0 * spots.len() as f64 > sum {
        for spot in spots.iter_mut() {
            spot.0 = -spot.0;
        }
    }
}
