//! Routed wires, and the drawing that they make.

use crate::layout::drawing::Weight;
use crate::layout::geometry::{Area, Point};
use crate::layout::subgraph::Subgraph;
use crate::layout::{Canvas, Drawing, NodeShape};

/// The path of a link, before the drawing is centred.
#[derive(Clone, Debug, Default)]
pub(super) struct WirePath {
    /// From the rim of one box to the rim of the other. Cells between corners may be left out.
    pub cells: Vec<Point>,
    pub weight: Option<Weight>,
}

impl WirePath {
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        let turns = |three: &&[Point]| three[0].step_to(three[1]) != three[1].step_to(three[2]);
        self.cells.windows(3).filter(turns).map(|three| three[1])
    }
}

/// How far boxes and their wires must move to be in the middle of the canvas.
pub(super) fn centring(canvas: Canvas, areas: &[Area], paths: &[WirePath]) -> Point {
    let weights = paths.iter().filter_map(|path| path.weight.as_ref());
    let points = (areas.iter().flat_map(|area| [area.first, area.last]))
        .chain(paths.iter().flat_map(|path| path.cells.iter().copied()))
        .chain(weights.flat_map(|weight| weight.area().cells()));
    Area::holding(points).map_or_else(Point::default, |used| {
        let spare = canvas.size() - used.size();
        Point::new(spare.x / 2, spare.y / 2) - used.first
    })
}

/// The drawing of these boxes and wires, all moved by `shift`.
pub(super) fn assemble(
    subgraph: &Subgraph,
    canvas: Canvas,
    shape: NodeShape,
    (areas, paths): (&[Area], &[WirePath]),
    shift: Point,
) -> Drawing {
    let names: Vec<String> = subgraph.members.iter().map(|member| member.label.clone()).collect();
    let areas: Vec<Area> = areas.iter().map(|a| Area::new(a.first + shift, a.size())).collect();
    let routes = paths.iter().map(|path| {
        let [first, last] = [path.cells.first(), path.cells.last()].map(|end| end.copied());
        first.into_iter().chain(path.corners()).chain(last).map(|point| point + shift).collect()
    });
    let mut drawing = Drawing::new(subgraph, canvas, shape, &names, &areas, routes);
    for (wire, path) in drawing.wires.iter_mut().zip(paths) {
        wire.weight = path.weight.clone().map(|weight| Weight { at: weight.at + shift, ..weight });
    }
    drawing
}
