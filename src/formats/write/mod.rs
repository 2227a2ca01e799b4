//! Worlds as text.

mod losses;

pub use losses::Loss;

use super::declared::dot;
use super::{Format, formula_guard};
use crate::world::{Cell, Edge, EstimateTable, Graph, Grid, Node, Terrain, World};
use losses::losses;

/// The most nodes that are written as a matrix, whose size is their square.
const LARGEST_MATRIX: usize = 4096;

/// A world as text.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    /// The file's content.
    pub text: String,
    /// What reading it would not bring back.
    pub losses: Vec<Loss>,
}

/// The world in a format, or `None` if the format cannot hold enough of it to be read back.
pub fn write(
    world: &World,
    start: Option<Node>,
    goal: Option<Node>,
    format: Format,
) -> Option<Written> {
    write_with_estimates(world, [start, goal], None, format)
}

/// Like [`write`], for a graph whose nodes may have estimates.
pub fn write_with_estimates(
    world: &World,
    ends: [Option<Node>; 2],
    estimates: Option<&EstimateTable>,
    format: Format,
) -> Option<Written> {
    let text = text_of(world, ends, estimates, format)?;
    let losses = losses(world, ends, estimates, &text, format)?;
    // Without a byte-order mark, Excel garbles the accents in a CSV.
    let needs_mark = matches!(format, Format::Edges | Format::Matrix) && !text.is_ascii();
    Some(Written { text: if needs_mark { format!("\u{feff}{text}") } else { text }, losses })
}

/// Like [`write`], for a caller that reads the text back itself.
pub(crate) fn text_of(
    world: &World,
    [start, goal]: [Option<Node>; 2],
    estimates: Option<&EstimateTable>,
    format: Format,
) -> Option<String> {
    Some(match (world, format) {
        (World::Grid(grid), Format::Grid) => text_map(grid, start, goal),
        (World::Grid(grid), Format::Costs) => cost_table(grid, start, goal),
        (World::Grid(grid), Format::MovingAi) => moving_ai(grid),
        (World::Grid(grid), Format::Picture) => plain_pgm(grid),
        (World::Graph(graph), Format::Dot) => dot::write(graph, estimates),
        (World::Graph(graph), Format::Edges) => edge_list(graph),
        (World::Graph(graph), Format::Adjacency) => dictionary(graph),
        (World::Graph(graph), Format::Matrix) if graph.size() <= LARGEST_MATRIX => matrix(graph),
        _ => return None,
    })
}

/// A line for each row of a grid, with the text that `spell` gives for each cell.
fn rows<T>(grid: &Grid, spell: impl Fn(Node, Cell) -> T) -> String
where
    String: Extend<T>,
{
    let mut text = String::new();
    for (row, cells) in grid.cells().chunks(grid.columns()).enumerate() {
        text.extend((grid.node(row, 0)..).zip(cells).map(|(node, &cell)| spell(node, cell)));
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}

fn text_map(grid: &Grid, start: Option<Node>, goal: Option<Node>) -> String {
    rows(grid, |node, cell| match Some(node) {
        node if node == start => 'S',
        node if node == goal => 'G',
        _ if cell.cost() > Cell::MOST_DIGIT => '9',
        _ => cell.symbol(),
    })
}

/// CSV with each cell's cost, or its symbol if it is not land.
fn cost_table(grid: &Grid, start: Option<Node>, goal: Option<Node>) -> String {
    let table = rows(grid, |node, cell| match Some(node) {
        node if node == start && cell == Cell::LAND => "S,".to_owned(),
        node if node == goal && cell == Cell::LAND => "G,".to_owned(),
        _ if cell.terrain() == Some(Terrain::Land) => format!("{},", cell.cost()),
        _ if cell == Cell::WALL => "inf,".to_owned(),
        _ => format!("{},", cell.symbol()),
    });
    table.replace(",\n", "\n")
}

fn moving_ai(grid: &Grid) -> String {
    let map = rows(grid, |_, cell| match cell {
        Cell::WALL | Cell::AIR => '@',
        Cell::WATER => 'W',
        _ => '.',
    });
    format!("type octile\nheight {}\nwidth {}\nmap\n{map}", grid.rows(), grid.columns())
}

fn plain_pgm(grid: &Grid) -> String {
    let pixels = rows(grid, |_, cell| match cell {
        Cell::WALL | Cell::WATER | Cell::AIR => "0 ",
        _ => "255 ",
    });
    format!("P2\n{} {}\n255\n{pixels}", grid.columns(), grid.rows())
}

/// A name as a field of CSV that no spreadsheet takes for a formula.
fn field(name: &str) -> String {
    let guard = formula_guard(name);
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || " _.".contains(c));
    if is_plain { name.to_owned() } else { format!("\"{guard}{}\"", name.replace('"', "\"\"")) }
}

/// CSV with Gephi's header.
fn edge_list(graph: &Graph) -> String {
    let kind = if graph.is_directed() { "Directed" } else { "Undirected" };
    let rows = graph.edges().iter().map(|Edge { from, to, cost }| {
        format!("{},{},{kind},{cost}\n", field(graph.name(*from)), field(graph.name(*to)))
    });
    "Source,Target,Type,Weight\n".to_owned() + &rows.collect::<String>()
}

/// CSV with the names along the top and down the side.
fn matrix(graph: &Graph) -> String {
    let mut costs = vec![vec![0.0; graph.size()]; graph.size()];
    for Edge { from, to, cost } in graph.arcs() {
        let entry = &mut costs[from as usize][to as usize];
        *entry = if *entry == 0.0 { cost } else { cost.min(*entry) };
    }
    let names: Vec<String> = graph.nodes().map(|node| field(graph.name(node))).collect();
    let rows = names.iter().zip(costs).map(|(name, costs)| {
        format!("{name},{}\n", costs.iter().map(f64::to_string).collect::<Vec<_>>().join(","))
    });
    format!(",{}\n{}", names.join(","), rows.collect::<String>())
}

/// JSON with each node's neighbours, and their costs if any is not 1.
fn dictionary(graph: &Graph) -> String {
    let name = |node: Node| serde_json::Value::from(graph.name(node)).to_string();
    let is_weighted = graph.has_costs();
    let mut lists = vec![Vec::new(); graph.size()];
    for Edge { from, to, cost } in graph.arcs() {
        lists[from as usize].push(if is_weighted {
            format!("[{}, {cost}]", name(to))
        } else {
            name(to)
        });
    }
    let lines = graph
        .nodes()
        .zip(lists)
        .map(|(node, list)| format!("  {}: [{}]", name(node), list.join(", ")));
    format!("{{\n{}\n}}\n", lines.collect::<Vec<_>>().join(",\n"))
}
