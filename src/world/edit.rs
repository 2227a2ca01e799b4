//! Changes to a world, as data.

mod strokes;
mod undo;

use std::sync::Arc;

pub use self::undo::Undo;
use super::{Cell, Edge, Graph, Grid, Limit, Node, Room, World, printable};

/// One change. One that is meant for the other kind of world changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Makes all these cells of one kind.
    Paint(Vec<Node>, Cell),
    /// Makes every cell plain land.
    Clear,
    /// Sets the number of rows and of columns. The cells that remain keep their names.
    Resize(usize, usize),
    /// Adds a node with this name, as the last one.
    AddNode(String),
    /// Gives a node another name.
    Rename(Node, String),
    /// Removes a node and its edges.
    RemoveNode(Node),
    /// Replaces all positions with these.
    Place(Vec<(Node, (f64, f64))>),
    /// Adds an edge, as the last one.
    AddEdge(Edge),
    /// Gives the edge with this index another cost.
    SetCost(usize, f64),
    /// Removes the edge with this index.
    RemoveEdge(usize),
    /// Says whether edges are one-way.
    SetDirected(bool),
}

/// Why an edit was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditError {
    /// The world would be too large.
    Limit(Limit),
    /// Another node has this name.
    NameTaken(String),
    /// A graph keeps at least one node.
    LastNode,
}

impl From<Limit> for EditError {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl Edit {
    /// Makes the change. On an error nothing has changed.
    pub fn apply(&self, world: &mut Arc<World>, room: Room) -> Result<Undo, EditError> {
        let changed = match (self, &**world) {
            (Self::Paint(nodes, cell), _) => {
                let mut undo = Undo::Cells(nodes.iter().map(|&node| (node, *cell)).collect(), None);
                undo.swap(world);
                return Ok(undo);
            }
            (Self::Clear, World::Grid(grid)) => {
                World::Grid(blank(grid, grid.rows(), grid.columns())?)
            }
            (&Self::Resize(rows, columns), World::Grid(grid)) => {
                room.check(Limit::Cells, rows.max(1).saturating_mul(columns.max(1)))?;
                World::Grid(resized(grid, rows, columns)?)
            }
            (_, World::Graph(graph)) => World::Graph(self.on_graph(graph.clone(), room)?),
            (_, World::Grid(_)) => return Ok(Undo::nothing()),
        };
        Ok(Undo::Whole(std::mem::replace(world, Arc::new(changed))))
    }

    /// What a node of `before` has become in `after`, unless it is gone.
    pub fn follow(&self, node: Node, before: &World, after: &World) -> Option<Node> {
        match (self, before, after) {
            (&Self::RemoveNode(gone), World::Graph(_), _) => {
                (node != gone).then(|| node - Node::from(node > gone))
            }
            (Self::Resize(..), World::Grid(before), World::Grid(after)) => {
                let (row, column) = before.place(node);
                after.node_at(row as i64 + rows_added_on_top(before, after), column as i64)
            }
            _ => Some(node),
        }
    }

    fn on_graph(&self, mut graph: Graph, room: Room) -> Result<Graph, EditError> {
        let free_name = |graph: &Graph, name: &str, owner: Option<Node>| {
            let name = printable(name).trim().to_owned();
            let is_free = graph.named(&name).is_none_or(|node| Some(node) == owner);
            if is_free { Ok(name) } else { Err(EditError::NameTaken(name)) }
        };
        match self {
            Self::AddNode(name) => {
                room.check(Limit::Nodes, graph.size() + 1)?;
                graph.add_node(&free_name(&graph, name, None)?)?;
            }
            Self::Rename(node, name) => graph.rename(*node, &free_name(&graph, name, Some(*node))?),
            Self::RemoveNode(_) if graph.size() == 1 => return Err(EditError::LastNode),
            Self::RemoveNode(node) => graph.remove_node(*node),
            Self::Place(positions) => {
                graph.forget_positions();
                for &(node, at) in positions.iter() {
                    graph.set_position(node, at);
                }
            }
            Self::AddEdge(edge) => {
                room.check(Limit::Edges, graph.edges().len() + 1)?;
                graph.join(*edge)?;
            }
            Self::SetCost(index, cost) => {
                Edge::check_cost(*cost)?;
                graph.change_edge(*index, Some(*cost));
            }
            Self::RemoveEdge(index) => graph.change_edge(*index, None),
            Self::SetDirected(directed) => graph.set_directed(*directed),
            Self::Paint(..) | Self::Clear | Self::Resize(..) => {}
        }
        Ok(graph)
    }
}

fn blank(like: &Grid, rows: usize, columns: usize) -> Result<Grid, Limit> {
    let mut grid = Grid::filled(rows, columns, Cell::LAND)?;
    grid.number_like(like);
    Ok(grid)
}

/// Where y counts upwards, a map grows and shrinks at its top.
fn rows_added_on_top(before: &Grid, after: &Grid) -> i64 {
    if before.coords.counts_upwards() { after.rows() as i64 - before.rows() as i64 } else { 0 }
}

fn resized(old: &Grid, rows: usize, columns: usize) -> Result<Grid, Limit> {
    let mut grid = blank(old, rows, columns)?;
    let (width, added) = (old.columns().min(grid.columns()), rows_added_on_top(old, &grid));
    if let Some(scale) = &mut grid.scale {
        scale.height += added * scale.cell_size as i64;
    }
    for (row, cells) in (added..).zip(old.cells().chunks(old.columns())) {
        if let Some(first) = grid.node_at(row, 0) {
            grid.cells_mut()[first as usize..][..width].copy_from_slice(&cells[..width]);
        }
    }
    Ok(grid)
}
