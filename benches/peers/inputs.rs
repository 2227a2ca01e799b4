//! The worlds to race on, each with its pairs of start and goal.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};
use pathstep::generate::{Dice, Recipe, Style};
use pathstep::search::Algorithm;
use pathstep::world::{Cell, Graph, Moves, Node, World};

use crate::common::{public_maps, read_map};

/// A world and its pairs.
pub type Workload = (World, Vec<(Node, Node)>);

pub struct Input {
    pub name: String,
    /// Whether it is a Moving AI map. The others are generated.
    pub is_public: bool,
    pub moves: Moves,
    pub algorithms: &'static [Algorithm],
    /// Called only if the filter leaves something to run.
    pub make: Box<dyn Fn() -> Result<Workload>>,
}

const SEARCHES: &[Algorithm] =
    &[Algorithm::Bfs, Algorithm::Wavefront, Algorithm::Dfs, Algorithm::Dijkstra, Algorithm::Astar];

/// Decides the generated worlds and their sizes. It is new in each run, so that nothing can be tuned
/// to them, unless `PATHSTEP_SEED` repeats one.
pub static SEED: LazyLock<u64> = LazyLock::new(|| {
    let given = std::env::var("PATHSTEP_SEED").ok().and_then(|seed| seed.parse().ok());
    given.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000)
});

fn dice() -> Dice {
    Dice::new(*SEED)
}

pub fn all() -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    if let Some(folder) = public_maps() {
        let mut paths = folder.read_dir()?.map(|e| Ok(e?.path())).collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
        paths.sort();
        for path in paths {
            let name = path.file_stem().context("no name")?.display().to_string();
            let map = input(name, Moves::Eight, move || read_map(path.clone()).map(sample));
            inputs.push(Input { is_public: true, ..map });
        }
    }
    let mut sizes = dice();
    let mut near = |usual: usize| usual * (70 + sizes.below(80)) / 100;
    inputs.extend([
        map(Style::Scattered, near(32), 25, Moves::Four, 1),
        map(Style::Scattered, near(400), 30, Moves::Four, 1),
        map(Style::Scattered, near(200), 15, Moves::Eight, 9),
        map(Style::Caves, near(300), 45, Moves::Eight, 1),
        map(Style::Maze, near(301), 100, Moves::Four, 1),
        network(near(30), near(60), false),
        network(near(1_000), near(4_000), true),
        network(near(2_000), near(100_000), false),
        network(near(20_000), near(60_000), false),
        network(near(200_000), near(1_000_000), true),
        roads(near(20)),
        roads(near(300)),
    ]);
    let small = [
        map(Style::Scattered, 6, 10, Moves::Four, 1),
        map(Style::Scattered, 4, 10, Moves::Eight, 1),
        network(12, 36, false),
        network(26, 80, true),
    ];
    inputs.extend(small.map(|input| Input { algorithms: &[Algorithm::AllPaths], ..input }));
    Ok(inputs)
}

fn input(name: String, moves: Moves, make: impl Fn() -> Result<Workload> + 'static) -> Input {
    Input { name, is_public: false, moves, algorithms: SEARCHES, make: Box::new(make) }
}

/// Pairs at even intervals, as many as make every world about the same amount of work.
fn sample((world, pairs): Workload) -> Workload {
    let edges = world.graph().map_or(0, |graph| graph.edges().len());
    let count = (2_000_000 / (world.size() + edges)).clamp(8, pairs.len());
    let pairs = (0..count).map(|i| pairs[(2 * i + 1) * pairs.len() / (2 * count)]).collect();
    (world, pairs)
}

fn with_random_pairs(world: World, places: &[Node], dice: &mut Dice) -> Workload {
    let pairs = std::iter::from_fn(|| dice.pick(places).zip(dice.pick(places)));
    sample((world, pairs.filter(|(start, goal)| start != goal).take(2_000).collect()))
}

/// A generated square map, whose free cells cost from 1 to `dearest`.
fn map(style: Style, side: usize, density: u8, moves: Moves, dearest: usize) -> Input {
    let costs = if dearest > 1 { "-costs" } else { "" };
    input(format!("{style:?}-{side}{costs}").to_lowercase(), moves, move || {
        let (columns, rows, density, seed) = (side, side, Some(density), *SEED);
        let recipe = Recipe { columns, rows, style, density, seed, ..Recipe::default() };
        let mut grid = recipe.make().map_err(|limit| anyhow!("{limit:?}"))?.grid;
        let (mut dice, mut places) = (dice(), Vec::new());
        for (node, cell) in (0..).zip(grid.cells_mut()).filter(|(_, cell)| **cell == Cell::LAND) {
            *cell = Cell::land(1 + dice.below(dearest) as u8);
            places.push(node);
        }
        Ok(with_random_pairs(World::Grid(grid), &places, &mut dice))
    })
}

/// Edges between nodes picked at random, at costs from 1 to 100.
fn network(nodes: usize, edges: usize, directed: bool) -> Input {
    let kind = if directed { "one-way" } else { "two-way" };
    graph(format!("{kind}-{nodes}-{edges}"), nodes, directed, move |graph, dice| {
        (0..edges).try_for_each(|_| {
            let (from, to) = (dice.below(nodes) as Node, dice.below(nodes) as Node);
            graph.add_edge(from, to, 1.0 + dice.below(100) as f64).ok()
        })
    })
}

/// Towns with positions, on a shaken lattice, with winding roads to most of their neighbours.
fn roads(side: usize) -> Input {
    graph(format!("roads-{}", side * side), side * side, false, move |graph, dice| {
        for town in 0..side * side {
            let [x, y] = [town % side, town / side].map(|at| (at * 100 + dice.below(80)) as f64);
            graph.set_position(town as Node, (x, y));
            let left = (town % side > 0).then(|| town - 1);
            for other in left.into_iter().chain(town.checked_sub(side)) {
                let (other_x, other_y) = graph.position(other as Node)?;
                let length = (x - other_x).hypot(y - other_y).ceil() + dice.below(30) as f64;
                if dice.below(10) > 0 {
                    graph.add_edge(town as Node, other as Node, length).ok()?;
                }
            }
        }
        Some(())
    })
}

fn graph(
    name: String,
    nodes: usize,
    directed: bool,
    join: impl Fn(&mut Graph, &mut Dice) -> Option<()> + 'static,
) -> Input {
    input(name, Moves::Four, move || {
        let (mut graph, mut dice) = (Graph::new(directed), dice());
        let places: Option<Vec<Node>> =
            (0..nodes).map(|node| graph.add_node(&node.to_string()).ok()).collect();
        let places = places.context("too many nodes")?;
        join(&mut graph, &mut dice).context("too many edges")?;
        Ok(with_random_pairs(World::Graph(graph), &places, &mut dice))
    })
}
