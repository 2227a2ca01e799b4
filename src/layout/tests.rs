//! What must hold for any drawing, checked on seeded random graphs, and how some graphs must look.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::geometry::Area;
use super::*;
use crate::generate::Dice;
use crate::world::{Direction, Graph, Node, World};

fn canvas(width: u16, height: u16, number_width: u16) -> Canvas {
    Canvas { width, height, number_width }
}

fn layouts(graph: &Graph) -> LayoutCache {
    LayoutCache::new(Arc::new(World::Graph(graph.clone())))
}

/// Nodes named by their numbers, and edges that cost 1.
fn numbered(size: Node, edges: impl IntoIterator<Item = (Node, Node)>) -> Graph {
    let mut graph = Graph::new(false);
    (0..size).for_each(|node| assert!(graph.add_node(&node.to_string()).is_ok()));
    for (from, to) in edges {
        graph.add_edge(from, to, 1.0).unwrap();
    }
    graph
}

fn binary_tree(size: Node) -> Graph {
    numbered(size, (1..size).map(|child| ((child - 1) / 2, child)))
}

/// A random tree and `extra` random edges, which may be loops or repeats. The seed also decides
/// whether there are arrows and weights.
fn random(seed: u64, size: usize, extra: usize) -> Graph {
    let (mut dice, mut graph) = (Dice::new(seed), Graph::new(seed % 2 == 1));
    for node in 0..size {
        let stem = dice.pick(&["", "N", "Faro ", "Évora", "北京"]).unwrap();
        graph.add_node(&format!("{stem}{node}")).unwrap();
    }
    for index in 1..size + extra {
        let to = if index < size { index } else { dice.below(size) };
        let from = dice.below(index.min(size));
        let cost = if seed % 4 < 2 { 1 + dice.below(30) } else { 1 };
        graph.add_edge(from as Node, to as Node, cost as f64).unwrap();
    }
    graph
}

fn box_of(drawing: &Drawing, node: Node) -> &NodeBox {
    drawing.boxes().iter().find(|found| found.node == node).expect("the node is shown")
}

fn check(graph: &Graph, canvas: Canvas, drawing: &Drawing) {
    check_boxes(graph, canvas, drawing);
    check_wires(canvas, drawing);
    check_edges(graph, drawing);
    check_cursor(drawing);
}

fn check_boxes(graph: &Graph, canvas: Canvas, drawing: &Drawing) {
    for place in drawing.boxes() {
        assert!(place.x + place.width <= canvas.width && place.y + place.height <= canvas.height);
        for cell in place.area().cells() {
            assert_eq!(drawing.node_at(cell.x as u16, cell.y as u16), Some(place.node), "overlap");
        }
        let text = place.shape.text_width(place.label.width() + place.more.len());
        assert!(text + 2 <= place.width.into(), "the text fits");
        assert!(canvas.width < 30 || place.label == graph.label(place.node), "names are whole");
    }
}

fn check_wires(canvas: Canvas, drawing: &Drawing) {
    let whole = Area::of_size(canvas.size());
    let owner = |cell: Point| drawing.node_at(cell.x as u16, cell.y as u16);
    // For each cell, the wires that pass, each with the way from the cell before to the cell after.
    let mut passing: HashMap<Point, Vec<(&Wire, Point)>> = HashMap::new();
    for wire in drawing.wires() {
        assert!(wire.points.windows(2).all(|two| (two[0].x == two[1].x) != (two[0].y == two[1].y)));
        let cells = wire.cells();
        assert_eq!(
            [owner(cells[0]), owner(cells[cells.len() - 1])],
            [wire.from, wire.to].map(Some)
        );
        for three in cells.windows(3) {
            assert!(whole.contains(three[1]) && owner(three[1]).is_none());
            passing.entry(three[1]).or_default().push((wire, three[2] - three[0]));
        }
    }
    let is_forest = drawing.wires().len() < drawing.boxes().len();
    for sharers in passing.values().filter(|sharers| sharers.len() > 1) {
        let crosses = matches!(sharers[..], [(_, a), (_, b)]
            if (a.x == 0 && b.y == 0) || (a.y == 0 && b.x == 0));
        let all_touch =
            |node: Node| sharers.iter().all(|(wire, _)| [wire.from, wire.to].contains(&node));
        let forks = is_forest && (all_touch(sharers[0].0.from) || all_touch(sharers[0].0.to));
        assert!(crosses || forks, "wires share a cell only to cross or to fork");
    }
    let mut written = Vec::new();
    for wire in drawing.wires() {
        let is_own =
            |cell: &Point| passing.get(cell).is_none_or(|all| all.iter().all(|w| w.0 == wire));
        let cells = wire.cells();
        let fronts = [cells[1], cells[cells.len() - 2]];
        let arrows: Vec<Point> =
            fronts.into_iter().zip(wire.arrows).filter(|a| a.1).map(|a| a.0).collect();
        assert!(arrows.iter().all(is_own) && arrows.windows(2).all(|two| two[0] != two[1]));
        let Some(weight) = &wire.weight else { continue };
        let text = Area::new(weight.at, Point::new(weight.text.len() as i32, 1));
        assert!(text.cells().any(|cell| cells.contains(&cell)), "a weight is on its wire");
        for cell in text.cells() {
            assert!(whole.contains(cell) && owner(cell).is_none() && is_own(&cell));
            assert!(!arrows.contains(&cell) && !written.contains(&cell));
        }
        written.extend(text.grown(Point::new(1, 0)).cells());
    }
}

/// Each wire is a real edge with its real cost, and each box counts the edges that have no wire.
fn check_edges(graph: &Graph, drawing: &Drawing) {
    let mut undrawn = graph.edges().to_vec();
    let is_weighted = undrawn.iter().any(|edge| edge.cost != 1.0);
    for wire in drawing.wires() {
        assert_eq!((wire.weight.is_some(), wire.arrows[1]), (is_weighted, graph.is_directed()));
        let cost = wire.weight.as_ref().map_or(1.0, |weight| weight.text.trim().parse().unwrap());
        let back = wire.arrows[0].then_some((wire.to, wire.from, cost));
        for wanted in [(wire.from, wire.to, cost)].into_iter().chain(back) {
            let found = undrawn.iter().position(|edge| (edge.from, edge.to, edge.cost) == wanted);
            undrawn.swap_remove(found.expect("the wire is an edge"));
        }
    }
    for place in drawing.boxes() {
        let count =
            undrawn.iter().filter(|edge| [edge.from, edge.to].contains(&place.node)).count();
        assert_eq!(place.more, if count > 0 { format!(" +{count}") } else { String::new() });
    }
}

fn check_cursor(drawing: &Drawing) {
    let keys = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    for start in drawing.boxes().iter().step_by(5) {
        let next =
            |&node: &Node| keys.into_iter().filter_map(move |key| drawing.next_towards(node, key));
        assert_eq!(
            pathfinding::prelude::bfs_reach(start.node, next).count(),
            drawing.boxes().len()
        );
    }
}

#[test]
fn a_dozen_nodes_are_whole_on_a_small_screen() {
    for seed in 0..24 {
        let (graph, canvas) = (random(seed, 12, seed as usize / 4 + 2), canvas(80, 15, 0));
        let drawing = layouts(&graph).drawing(canvas, 0);
        check(&graph, canvas, &drawing);
        assert_eq!(drawing.boxes().len(), 12, "seed {seed}");
        assert!(drawing.boxes().iter().all(|place| place.more.is_empty()), "seed {seed}");
    }
}

#[test]
fn thirty_nodes_are_whole_on_a_large_screen() {
    for seed in 0..4 {
        let (graph, canvas) = (random(seed, 30, 15), canvas(124, 39, 0));
        let layouts = layouts(&graph);
        assert!(layouts.fits_whole(canvas), "seed {seed}");
        check(&graph, canvas, &layouts.drawing(canvas, 0));
    }
}

#[test]
fn any_graph_on_any_canvas_is_drawn_truly() {
    for seed in 0..160 {
        let mut dice = Dice::new(seed);
        let size = 1 + dice.below([6, 14, 60][seed as usize % 3]);
        let mut graph = random(seed, size, dice.below(3) * dice.below(2 * size));
        for node in graph.nodes().take(dice.below(3) * dice.below(2) * size / 2) {
            let scale = dice.pick(&[1.0, 1.0, 1.0, 1.0, 0.01, -4e306]).unwrap();
            graph.set_position(node, (dice.below(40) as f64 * scale, dice.below(12) as f64));
        }
        let mut side = |sides: &[u16]| dice.pick(sides).unwrap();
        let canvas = canvas(
            side(&[0, 1, 7, 20, 39, 50, 80, 80, 124]),
            side(&[0, 1, 3, 9, 14, 15, 15, 29]),
            side(&[0, 0, 2, 5]),
        );
        let focus = dice.below(size) as Node;
        let drawing = layouts(&graph).drawing(canvas, focus);
        check(&graph, canvas, &drawing);
        if canvas.width >= 39 && canvas.height >= 1 {
            box_of(&drawing, focus);
        }
    }
}

#[test]
fn a_dense_graph_is_whole_on_a_narrow_canvas_but_asks_for_more_room() {
    let ring = |hops: Node| (0..11).flat_map(move |n| (1..=hops).map(move |h| (n, (n + h) % 11)));
    let (sparse, dense) =
        (layouts(&numbered(11, ring(1))), layouts(&numbered(11, ring(3).take(32))));
    let narrow = canvas(51, 16, 0);
    assert!(sparse.fits_well(narrow));
    assert!(dense.fits_whole(narrow) && !dense.fits_well(narrow));
    assert!(dense.fits_well(canvas(124, 39, 0)));
}

#[test]
fn a_tangle_that_uses_up_its_budget_is_still_drawn_whole() {
    let (mut graph, mut dice) = (random(0, 10, 16), Dice::new(0));
    for node in graph.nodes() {
        graph.set_position(node, (dice.fraction(), dice.fraction()));
    }
    let (layouts, canvas) = (layouts(&graph), canvas(500, 200, 0));
    assert!(layouts.fits_whole(canvas));
    check(&graph, canvas, &layouts.drawing(canvas, 0));
}

#[test]
fn a_drawing_does_not_depend_on_what_was_asked_before() {
    let (graph, canvas) = (random(0, 200, 80), canvas(80, 15, 2));
    let (forwards, backwards) = (layouts(&graph), layouts(&graph));
    let first: Vec<_> = (0..20).map(|focus| forwards.drawing(canvas, focus)).collect();
    for focus in (0..20).rev() {
        assert_eq!(backwards.drawing(canvas, focus), first[focus as usize]);
    }
}

#[test]
fn a_part_shows_all_neighbours_and_often_stays_put() {
    let (graph, canvas) = (numbered(500, (0..500).map(|n| (n, (n + 1) % 500))), canvas(80, 15, 0));
    let layouts = layouts(&graph);
    let drawings: Vec<_> = (100..160).map(|focus| layouts.drawing(canvas, focus)).collect();
    for (focus, drawing) in (100..).zip(&drawings) {
        assert_eq!(box_of(drawing, focus).more, "");
    }
    let changes = drawings.windows(2).filter(|two| two[0] != two[1]).count();
    assert!(changes <= 20, "the picture changed at {changes} of 60 moves");
}

#[test]
fn a_hub_shows_its_first_neighbours_and_any_leaf_shows_the_hub() {
    let (graph, canvas) = (numbered(100_001, (1..=100_000).map(|n| (0, n))), canvas(80, 15, 0));
    let layouts = layouts(&graph);
    let fan = layouts.drawing(canvas, 0);
    check(&graph, canvas, &fan);
    assert!(fan.boxes().iter().map(|place| place.node).eq(0..=26));
    assert_eq!(layouts.drawing(canvas, 5), fan);
    let far = layouts.drawing(canvas, 77_777);
    assert!(far.wires().iter().any(|wire| (wire.from, wire.to) == (0, 77_777)));
}

#[test]
fn a_tree_has_levels_and_its_children_in_order() {
    for (size, canvas) in
        [(15, canvas(50, 15, 0)), (10, canvas(80, 15, 2)), (31, canvas(155, 39, 0))]
    {
        let graph = binary_tree(size);
        let drawing = layouts(&graph).drawing(canvas, 0);
        check(&graph, canvas, &drawing);
        let centre = |node: Node| box_of(&drawing, node).centre();
        let rows: BTreeSet<(u32, i32)> =
            (0..size).map(|n| ((n + 1).ilog2(), centre(n).y)).collect();
        assert_eq!(rows.len(), size.ilog2() as usize + 1);
        for parent in 0..(size - 1) / 2 {
            let [top, left, right] = [parent, 2 * parent + 1, 2 * parent + 2].map(centre);
            assert!(top.y < left.y && left.x < top.x && top.x < right.x);
        }
    }
}

#[test]
fn positions_keep_their_arrangement_at_any_size() {
    let mut graph = numbered(4, [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2)]);
    for (node, position) in (0..).zip([(0.5, -3.0), (9.0, 0.0), (0.5, 3.0), (-8.0, 0.0)]) {
        graph.set_position(node, position);
    }
    let mut last_span = 0;
    for canvas in [canvas(39, 9, 0), canvas(50, 15, 0), canvas(124, 39, 3)] {
        let drawing = layouts(&graph).drawing(canvas, 0);
        let [top, right, bottom, left] = [0, 1, 2, 3].map(|n| box_of(&drawing, n).centre());
        assert!(top.y < left.y && left.y == right.y && right.y < bottom.y);
        assert!(left.x < top.x && top.x == bottom.x && bottom.x < right.x);
        assert!(right.x - left.x > last_span, "a larger canvas gets a larger picture");
        last_span = right.x - left.x;
    }
}

#[test]
fn pinning_the_positions_of_a_drawing_keeps_it() {
    for seed in 0..8 {
        let (mut graph, canvas) = (random(seed, 8, 3), canvas(80, 20, 0));
        let spacing = |graph: &Graph| {
            let centres: Vec<_> =
                layouts(graph).drawing(canvas, 0).positions().map(|p| p.1).collect();
            centres.iter().map(|(x, y)| (x - centres[0].0, y - centres[0].1)).collect::<Vec<_>>()
        };
        let before = spacing(&graph);
        for (node, position) in layouts(&graph).drawing(canvas, 0).positions() {
            graph.set_position(node, position);
        }
        assert_eq!(spacing(&graph), before, "seed {seed}");
    }
}

#[test]
fn only_the_cheapest_of_parallel_edges_is_taken() {
    let mut graph = numbered(2, []);
    for (from, to, cost) in [(0, 1, 5.0), (1, 0, 2.0), (0, 1, 2.0)] {
        graph.add_edge(from, to, cost).unwrap();
    }
    let drawing = layouts(&graph).drawing(canvas(50, 15, 0), 0);
    let taken: Vec<_> = drawing.wires().iter().map(|wire| wire.taken).collect();
    assert_eq!(taken, [[false; 2], [true; 2], [false; 2]]);
}

#[test]
fn absurd_labels_and_costs_are_shortened_visibly() {
    let mut graph = numbered(2, []);
    graph.set_label(0, &"长".repeat(5000));
    graph.add_edge(0, 1, 0.1 + 0.2).unwrap();
    let drawing = layouts(&graph).drawing(canvas(500, 200, 0), 9);
    assert_eq!(drawing.boxes()[0].label, format!("{}...", "长".repeat(18)));
    assert_eq!(drawing.wires()[0].weight.as_ref().unwrap().text.trim(), "~0.300");
    assert!(layouts(&Graph::new(true)).drawing(canvas(80, 15, 0), 0).boxes().is_empty());
}
