//! Draws any graph with straight edges, and nodes as large as the canvas has room for.
//!
//! `targets` spreads a placement over the canvas, and `refine` then moves nodes a few cells at a
//! time to where they, their edges and their weights are least in each other's way.

mod clutter;
mod defects;
mod forms;
mod refine;
mod route;
mod scorer;
mod targets;

use self::defects::Defects;
use self::forms::Form;
use self::refine::refine;
use self::scorer::Scorer;
use self::targets::{Fit, Targets};
use super::geometry::{Area, Point};
use super::placement::{Arrangement, Placement};
use super::subgraph::Subgraph;
use super::{Canvas, Density, Drawing, LabelPlacer};

/// The work for one try, in cells looked at. A clock would make drawings differ between machines.
const WORK_PER_TRY: usize = 700_000;
/// What a whole graph is given besides, for each node.
const WORK_PER_NODE: usize = 4_000;
/// A whole graph of up to this many nodes gets more tries if it is sparse, and any of a third as many.
const FEW_MEMBERS: usize = 64;
/// Past this length of edges for each free cell, a drawing has the density of that name.
const PACKED: f64 = 1.3;
const SOLID: f64 = 4.0;
/// The same, times the links for each node.
const DENSE: f64 = 0.8;

/// The best of a few tries, or `None` if even the smallest nodes do not fit. A part of a graph
/// leaves a corner for the `overview`.
pub(super) fn draw(
    subgraph: &Subgraph,
    canvas: Canvas,
    is_part: bool,
    overview: Option<Area>,
) -> Option<Drawing> {
    let count = subgraph.members.len();
    // The tries for a better drawing, and those for one that has no fault.
    let (wanted, most) = match count {
        _ if is_part || subgraph.links.len() > 2 * count => (1, 1),
        ..=FEW_MEMBERS if subgraph.is_sparse() || 3 * count <= FEW_MEMBERS => (3, 5),
        _ if !subgraph.is_sparse() && !subgraph.is_placed() => (1, 1),
        _ => (1, 2),
    };
    let work = WORK_PER_TRY + if is_part { 0 } else { WORK_PER_NODE * count };
    let mut placement = Placement::of(subgraph);
    let mut forms = Form::worth_trying(subgraph, canvas, overview).peekable();
    let mut form = forms.next()?;
    let (mut best, mut tried): (Option<(Defects, Drawing)>, u64) = (None, 0);
    loop {
        let mut targets = Targets::new(subgraph, &placement, &form, canvas.size());
        // A two-way tree has no direction to show, so it may give up its layers for room.
        let is_reseeded = placement.arrangement == Arrangement::Free && tried > 0;
        if is_reseeded || (targets.fit != Fit::Roomy && !subgraph.directed) {
            placement = Placement::free(subgraph, tried);
            targets = Targets::new(subgraph, &placement, &form, canvas.size());
        }
        let mut scorer = Scorer::new(subgraph, &form.sizes, &targets, canvas.size(), overview);
        if !refine(&mut scorer, work, tried) {
            match forms.next() {
                Some(smaller) => form = smaller,
                None => break,
            }
            continue;
        }
        let drawing = assemble(subgraph, canvas, &form, &scorer.areas, overview);
        let mut defects = Defects::of(&drawing, &scorer);
        if defects == Defects::default() && best.is_none() {
            return Some(drawing);
        }
        defects.blemishes += form.penalty(subgraph, canvas);
        best = best
            .filter(|(fewest, _)| !defects.is_clearly_below(*fewest))
            .or(Some((defects, drawing)));
        let has_faults = best.as_ref().is_some_and(|(defects, _)| defects.faults > 0);
        tried += 1;
        if tried >= if has_faults { most } else { wanted } {
            break;
        }
        // Only a fault that will not go is worth the nodes' numbers.
        let may_drop_numbers = has_faults && tried + 2 >= most;
        form =
            forms.next_if(|next| may_drop_numbers || !next.lacks_numbers(canvas)).unwrap_or(form);
    }
    best.map(|(_, drawing)| drawing)
}

/// The subgraph with each node on the cell that its position names, if all fit there.
pub(super) fn as_pinned(subgraph: &Subgraph, canvas: Canvas) -> Option<Drawing> {
    Form::all(subgraph, canvas).find_map(|form| {
        let areas = subgraph.pinned_areas(&form.sizes, canvas.size(), Point::new(1, 0))?;
        form.suits(subgraph, canvas.cells())
            .then(|| assemble(subgraph, canvas, &form, &areas, None))
    })
}

/// Joins the nodes, and writes every weight if there is room for them all.
fn assemble(
    subgraph: &Subgraph,
    canvas: Canvas,
    form: &Form,
    areas: &[Area],
    overview: Option<Area>,
) -> Drawing {
    let routes = subgraph.links.iter().map(|link| {
        route::corners(link, [areas[link.from], areas[link.to]], canvas.size()).collect()
    });
    let mut drawing = Drawing::new(subgraph, canvas, form.shape, &form.names, areas, routes);
    drawing.overview = overview;
    let length = |wire: &super::Wire| {
        let [from, to] = wire.ends.map(Area::centre);
        let way = wire.ends[1].nearest(from) - wire.ends[0].nearest(to);
        way.x.abs().max(way.y.abs())
    };
    let covered: i32 = areas.iter().map(|area| area.size().x * area.size().y).sum();
    let free = (canvas.cells() as f64 - f64::from(covered)).max(1.0);
    let ink = drawing.wires.iter().map(|wire| f64::from(length(wire))).sum::<f64>() / free;
    // Weights are worth some clutter, on a graph with few more edges than nodes.
    let is_tangled = !subgraph.weighted || !subgraph.is_sparse();
    let links_each = subgraph.links.len() as f64 / subgraph.members.len() as f64;
    let weight = if subgraph.weighted { subgraph.widest_weight() + 2 } else { 0 };
    let weights = f64::from(weight) * subgraph.links.len() as f64 / free;
    drawing.density = match ink {
        SOLID.. => Density::Solid,
        PACKED.. if is_tangled => Density::Packed,
        _ if is_tangled && (ink + weights) * links_each >= DENSE => Density::Dense,
        _ => Density::Sparse,
    };
    if subgraph.weighted && drawing.density == Density::Sparse {
        // Short edges have the least choice.
        let mut order: Vec<usize> = (0..drawing.wires.len()).collect();
        order.sort_by_key(|&index| length(&drawing.wires[index]));
        let mut placer = LabelPlacer::new(&drawing);
        drawing.wires.iter().for_each(|wire| placer.avoid(wire));
        let weights = order.into_iter().map(|index| {
            let wire = &drawing.wires[index];
            Some((index, placer.on_wire(wire, &wire.cost)?))
        });
        match weights.collect::<Option<Vec<_>>>() {
            Some(weights) => {
                for (index, weight) in weights {
                    drawing.wires[index].weight = Some(weight);
                }
            }
            None => drawing.density = Density::Dense,
        }
    }
    drawing
}
