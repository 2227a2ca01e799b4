//! All the drawings of one graph, made when they are first asked for.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::compose::{Coverage, as_pinned, compose};
use super::fan::as_fan;
use super::subgraph::{Selection, Subgraph};
use super::surroundings::{Incidence, Surroundings};
use super::tree::as_tree;
use super::{Canvas, Drawing};
use crate::world::{Graph, Node, World};

/// Past these, a graph is never drawn whole: nobody could follow it, and it would take too long.
const MOST_NODES: usize = 130;
const MOST_EDGES: usize = 200;
/// The most nodes in a part.
const MOST_NEARBY: usize = 20;
/// The most neighbours in a hub's fan.
const MOST_FANNED: usize = 60;
/// The cells of canvas that a part has for each of its nodes.
const CELLS_PER_NODE: usize = 90;
const DRAWINGS_KEPT: usize = 256;

/// All layouts of one graph. It is cheap to make, and any number of viewers can share it.
///
/// What it returns depends only on the arguments, never on what was asked before.
pub struct LayoutCache {
    world: Arc<World>,
    is_exact: bool,
    shows_weights: OnceLock<bool>,
    incidence: OnceLock<Incidence>,
    wholes: RecentDrawings<Canvas>,
    /// A part that has a hub is drawn as a fan.
    parts: RecentDrawings<(Canvas, Selection, Option<Node>)>,
}

impl LayoutCache {
    /// The cache for a graph. For a grid, every drawing is empty.
    pub fn new(world: Arc<World>) -> Self {
        let (wholes, parts) = (RecentDrawings(Mutex::default()), RecentDrawings(Mutex::default()));
        Self {
            world,
            is_exact: false,
            shows_weights: OnceLock::new(),
            incidence: OnceLock::new(),
            wholes,
            parts,
        }
    }

    /// For the editor: nodes stay on the very cells that their positions name, wherever those are.
    pub fn exact(world: Arc<World>) -> Self {
        Self { is_exact: true, ..Self::new(world) }
    }

    /// The whole graph if it can be drawn well on `canvas`, else the part around `focus`.
    /// It is empty if not even one node fits.
    pub fn drawing(&self, canvas: Canvas, focus: Node) -> Arc<Drawing> {
        self.whole(canvas).or_else(|| self.part(canvas, focus)).unwrap_or_default()
    }

    /// Whether [`Self::drawing`] shows the whole graph on `canvas`.
    pub fn fits_whole(&self, canvas: Canvas) -> bool {
        self.whole(canvas).is_some()
    }

    /// Whether it shows the whole graph, and more room would not make it much easier to follow.
    pub fn fits_well(&self, canvas: Canvas) -> bool {
        self.whole(canvas).is_some_and(|drawing| !drawing.is_tangled(canvas))
    }

    fn whole(&self, canvas: Canvas) -> Option<Arc<Drawing>> {
        let graph = self.world.graph()?;
        if graph.size() > MOST_NODES || graph.edges().len() > MOST_EDGES {
            return None;
        }
        self.wholes.get_or_draw(canvas, |_| {
            let edges = (0..graph.edges().len() as u32).collect();
            let all = Selection { nodes: graph.nodes().collect(), edges };
            let subgraph = Subgraph::new(graph, &all, self.shows_weights(graph), canvas, |_| 0);
            if all.nodes.is_empty() {
                Some(Drawing::default())
            } else {
                let exact = self.is_exact.then(|| as_pinned(&subgraph, canvas)).flatten();
                exact.or_else(|| compose(&subgraph, canvas, Coverage::Whole))
            }
        })
    }

    /// The largest part around `focus` that can be drawn.
    fn part(&self, canvas: Canvas, focus: Node) -> Option<Arc<Drawing>> {
        let graph = self.world.graph().filter(|graph| graph.size() > 0)?;
        let focus = focus.min(graph.size() as Node - 1);
        let incidence = self.incidence.get_or_init(|| Incidence::new(graph));
        let around = Surroundings { graph, incidence };
        let draw = |part: Selection, hub: Option<Node>| {
            self.parts.get_or_draw((canvas, part, hub), |(_, part, _)| {
                self.draw_part(around, part, hub, canvas)
            })
        };
        let fan = around.hub_for(focus).and_then(|hub| {
            let largest = (2 * usize::from(canvas.height.saturating_sub(2))).min(MOST_FANNED);
            let mut fans = shrinking(largest).map(|most| around.fan(hub, most));
            let (drawing, part) =
                fans.find_map(|part| Some((draw(part.clone(), Some(hub))?, part)))?;
            (hub == focus || around.has_all_of(focus, &part.edges)).then_some(drawing)
        });
        let largest = (canvas.cells() / CELLS_PER_NODE).clamp(8, MOST_NEARBY);
        fan.or_else(|| shrinking(largest).find_map(|most| draw(around.part(focus, most), None)))
    }

    fn draw_part(
        &self,
        Surroundings { graph, incidence }: Surroundings,
        part: &Selection,
        hub: Option<Node>,
        canvas: Canvas,
    ) -> Option<Drawing> {
        let left_out = |node: Node| {
            let drawn = part.edges.iter().map(|&index| graph.edges()[index as usize]);
            incidence.of(node).len() - drawn.filter(|e| e.from == node || e.to == node).count()
        };
        let subgraph = Subgraph::new(graph, part, self.shows_weights(graph), canvas, left_out);
        let tree = || as_tree(&subgraph, canvas);
        let free = || compose(&subgraph, canvas, Coverage::Part);

        match hub {
            Some(hub) => as_fan(&subgraph, hub, canvas),
            None if graph.edges().len() < graph.size() && !subgraph.is_placed() => {
                tree().or_else(free)
            }
            None => free().or_else(tree),
        }
    }

    /// It goes by the whole graph, so that a part whose edges all cost 1 still says so.
    fn shows_weights(&self, graph: &Graph) -> bool {
        *self.shows_weights.get_or_init(|| graph.has_costs())
    }
}

/// Ever smaller counts, down to 1.
fn shrinking(largest: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(largest), |&most| (most > 1).then_some(most * 4 / 5))
}

/// The latest drawings, and the latest failures to make one.
struct RecentDrawings<K>(Mutex<VecDeque<(K, Arc<LazyDrawing>)>>);

type LazyDrawing = OnceLock<Option<Arc<Drawing>>>;

impl<K: PartialEq + Clone> RecentDrawings<K> {
    /// The lock is not held while drawing, so a viewer waits only for the drawing that it needs.
    fn get_or_draw(
        &self,
        key: K,
        draw: impl FnOnce(&K) -> Option<Drawing>,
    ) -> Option<Arc<Drawing>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept.iter().position(|entry| entry.0 == key).and_then(|at| kept.remove(at));
        let entry = known.unwrap_or_else(|| (key.clone(), Arc::default()));
        let slot = entry.1.clone();
        kept.push_front(entry);
        kept.truncate(DRAWINGS_KEPT);
        drop(kept);
        slot.get_or_init(|| draw(&key).map(Arc::new)).clone()
    }
}
