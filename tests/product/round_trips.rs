//! A world that is written and read back is the same world, and no bytes make a reader panic.

use pathstep::formats::{Format, Loss, ReadOptions, read_text, write};
use pathstep::world::{Cell, Graph, Grid, Keyword, Node, World};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::spellings::{cases, read};

fn grids(symbols: &'static str) -> impl Strategy<Value = Grid> {
    let symbols: Vec<char> = symbols.chars().collect();
    // Few kinds of cell make the awkward maps, such as those of digits alone.
    (1..6_usize, 1..6_usize, prop::collection::vec(select(symbols), 1..4), any::<[Index; 25]>())
        .prop_map(|(rows, columns, palette, picks)| {
            let mut grid = Grid::filled(rows, columns, Cell::LAND).unwrap();
            for (cell, pick) in grid.cells_mut().iter_mut().zip(picks) {
                *cell = Cell::from_symbol(*pick.get(&palette)).unwrap();
            }
            grid
        })
}

/// Graphs in which each node has an edge, and no two nodes have two.
fn simple_graphs() -> impl Strategy<Value = Graph> {
    let names = vec![
        "A",
        "b",
        "7",
        "12",
        "São Paulo",
        "北京",
        "a,b",
        "x-1",
        "#3",
        "=1+1",
        "O'Neil",
        "\"Q\"",
    ];
    let edges = prop::collection::vec(
        (any::<[Index; 2]>(), select(vec![1.0, 1.0, 2.0, 0.25, 40.0])),
        1..12,
    );
    (Just(names).prop_shuffle(), 2..7_usize, edges, any::<bool>()).prop_map(
        |(names, size, edges, directed)| {
            let mut graph = Graph::new(directed);
            for (ends, cost) in edges {
                let [from, to] = ends.map(|end| graph.add_node(names[end.index(size)]).unwrap());
                if !graph.arcs().any(|arc| [(from, to), (to, from)].contains(&(arc.from, arc.to))) {
                    graph.add_edge(from, to, cost).unwrap();
                }
            }
            graph
        },
    )
}

/// Graphs with all that a graph can have.
fn wild_graphs() -> impl Strategy<Value = Graph> {
    let text =
        || prop_oneof!["[ -~]{0,6}", "[\\\\\"nN<> é北\u{a0}]{1,5}", "node|Graph|0[0-9]|1.0e\\+00"];
    let place = prop::option::of((-1e6..1e6, -1e6..1e6));
    let nodes = prop::collection::vec((text(), prop::option::of(text()), place), 0..7);
    let cost = prop_oneof![Just(1.0), Just(0.0), -1e9..1e9];
    let edges = prop::collection::vec((any::<[Index; 2]>(), cost, any::<[u8; 2]>()), 0..14);
    (nodes, edges, 0..3).prop_map(|(nodes, edges, kind)| {
        let mut graph = Graph::new(kind == 0);
        for (name, label, place) in nodes {
            let node = graph.add_node(&name).unwrap();
            label.inspect(|label| graph.set_label(node, label));
            place.inspect(|&place| graph.set_position(node, place));
        }
        let mut arcs = Vec::new();
        for (ends, cost, ranks) in edges.into_iter().filter(|_| graph.size() > 0) {
            let [from, to] = ends.map(|end| end.index(graph.size()) as Node);
            arcs.push((ranks[0], from, to, cost));
            arcs.extend((kind == 2).then_some((ranks[1], to, from, cost)));
        }
        arcs.sort_by_key(|arc| arc.0);
        arcs.into_iter().for_each(|(_, from, to, cost)| graph.add_edge(from, to, cost).unwrap());
        if kind == 2 {
            graph.merge_opposites();
        }
        graph
    })
}

/// Each node's name with its neighbours and their costs, in order.
fn neighbours(graph: &Graph) -> Vec<(&str, Vec<(&str, String)>)> {
    let of = |node| {
        let arcs = graph.arcs().filter(|arc| arc.from == node);
        arcs.map(|arc| (graph.name(arc.to), arc.cost.to_string())).collect()
    };
    graph.nodes().map(|node| (graph.name(node), of(node))).collect()
}

fn read_as(text: &str, format: Format, directed: Option<bool>) -> World {
    let options = ReadOptions { format: Some(format), directed, ..ReadOptions::default() };
    read_text(text, &options).unwrap_or_else(|error| panic!("{error:?} in\n{text}")).world
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_text_map_keeps_every_grid(grid in grids("#.~^23456789")) {
        let world = World::Grid(grid);
        let written = write(&world, None, None, Format::Grid).unwrap();
        prop_assert_eq!(&read_as(&written.text, Format::Grid, None), &world);
        prop_assert_eq!(&read_text(&written.text, &ReadOptions::default()).unwrap().world, &world);
        prop_assert_eq!(written.losses, []);
    }

    #[test]
    fn a_text_map_keeps_its_ends(mut grid in grids("#.~^259"), ends in any::<[Option<Index>; 2]>()) {
        let [start, goal] = ends.map(|end| end.map(|end| end.index(grid.cells().len()) as Node));
        let goal = goal.filter(|_| goal != start);
        start.iter().chain(&goal).for_each(|&end| grid.cells_mut()[end as usize] = Cell::LAND);
        let world = World::Grid(grid);
        let text = write(&world, start, goal, Format::Grid).unwrap().text;
        let back = read_text(&text, &ReadOptions::default()).unwrap();
        prop_assert_eq!((back.world, back.start, back.goal), (world, start, goal), "{}", text);
    }

    #[test]
    fn the_other_formats_keep_walls(grid in grids("#."), format in select(vec![Format::MovingAi, Format::Picture])) {
        let text = write(&World::Grid(grid.clone()), None, None, format).unwrap().text;
        let back = read_text(&text, &ReadOptions::default()).unwrap();
        prop_assert_eq!(back.format, format);
        prop_assert!(back.world.grid().unwrap().text_rows().eq(grid.text_rows()));
    }

    #[test]
    fn dot_keeps_every_graph(graph in wild_graphs()) {
        let written = write(&World::Graph(graph.clone()), None, None, Format::Dot).unwrap();
        let back = read_as(&written.text, Format::Dot, Some(graph.is_directed()));
        prop_assert_eq!(neighbours(back.graph().unwrap()), neighbours(&graph));
        prop_assert_eq!(back.graph().unwrap(), &graph);
        prop_assert_eq!(written.losses, []);
    }

    #[test]
    fn each_format_keeps_a_simple_graph(
        graph in simple_graphs(),
        format in select(vec![Format::Edges, Format::Matrix, Format::Adjacency]),
    ) {
        let written = write(&World::Graph(graph.clone()), None, None, format).unwrap();
        let back = read_text(&written.text, &ReadOptions::default());
        let back = back.unwrap_or_else(|error| panic!("{error:?} in\n{}", written.text));
        let mut lists = [&graph, back.world.graph().unwrap()].map(neighbours);
        let is_reordered = lists[0] != lists[1];
        lists.iter_mut().flatten().for_each(|(_, list)| list.sort());
        prop_assert_eq!((back.format, &lists[0]), (format, &lists[1]), "{}", written.text);
        prop_assert_eq!(written.losses.contains(&Loss::Order), is_reordered);
        prop_assert!(written.losses.iter().all(|loss| [Loss::Order, Loss::Direction].contains(loss)));
    }

    #[test]
    fn no_bytes_make_a_reader_panic(bytes in any::<Vec<u8>>(), format in prop::option::of(select(Format::ALL))) {
        assert_reads_or_explains(&bytes, format);
    }

    #[test]
    fn no_damage_makes_a_reader_panic(
        text in select(cases().into_iter().map(|case| case.text).collect::<Vec<_>>()),
        damage in prop::collection::vec((any::<Index>(), 0..4_usize, "[ -~\n\t→é]{0,3}"), 1..4),
        format in prop::option::weighted(0.3, select(Format::ALL)),
    ) {
        let mut bytes = text.into_bytes();
        for (at, length, patch) in damage {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + length).min(bytes.len()), patch.bytes());
        }
        assert_reads_or_explains(&bytes, format);
    }
}

fn assert_reads_or_explains(bytes: &[u8], format: Option<Format>) {
    match read(bytes, &ReadOptions { format, ..ReadOptions::default() }) {
        Ok(reading) => {
            let mut ends = reading.start.into_iter().chain(reading.goal);
            assert!(ends.all(|end| (end as usize) < reading.world.size()));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

#[test]
fn a_writer_names_what_it_loses() {
    let losses = |text: &str, format| {
        let reading = read_text(text, &ReadOptions::default()).unwrap();
        write(&reading.world, reading.start, reading.goal, format).map(|written| written.losses)
    };
    let rich = "digraph { a [label=Ann, pos=\"1,2\"]; a -> b [label=0]; b -> a [label=0]; c }";
    let lost = |losses: &[Loss]| Some(losses.to_vec());
    assert_eq!(losses(rich, Format::Edges), lost(&[Loss::Nodes, Loss::Labels, Loss::Positions]));
    assert_eq!(
        losses(rich, Format::Matrix),
        lost(&[Loss::Edges, Loss::Direction, Loss::Labels, Loss::Positions])
    );
    assert_eq!(losses("S5\n#G", Format::MovingAi), lost(&[Loss::Ends, Loss::Cells, Loss::Coords]));
    assert_eq!((losses(rich, Format::Grid), losses("S.G", Format::Dot)), (None, None));
    assert!(Loss::ALL.iter().all(|loss| loss.to_string().ends_with('.')));
}

#[test]
fn a_name_is_never_written_as_a_formula() {
    let world = read_as("graph { \"=SUM(A1)\" -- \"@x\" }", Format::Dot, None);
    let text = write(&world, None, None, Format::Edges).unwrap().text;
    assert!(text.ends_with("\"'=SUM(A1)\",\"'@x\",Undirected,1\n"), "{text}");
}
