//! Text maps, labelled matrices and edge lists.

use super::{Fault, Format, ReadError, ReadOptions, Reading};
use crate::world::{Cell, Graph, Grid, World};

pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let rows: Vec<Vec<&str>> = lines
        .map(|line| match line.contains(',') {
            true => line.split(',').map(str::trim).collect(),
            false => line.split_whitespace().collect(),
        })
        .collect();
    let first = rows.first().ok_or(Fault::Unknown)?;
    let is_map = rows.iter().flatten().all(|f| f.chars().all(|c| "#.~^SG0123456789".contains(c)));
    if options.format.map_or(is_map, |format| format == Format::Grid) {
        return grid(&rows.iter().map(|row| row.concat()).collect::<Vec<_>>());
    }
    let mut graph = Graph::new(options.directed.unwrap_or(false));
    let is_matrix = rows[1..].iter().map(|row| row[0]).eq(first[1..].iter().copied());
    if is_matrix {
        first[1..].iter().try_for_each(|name| graph.add_node(name).map(drop))?;
        for (from, row) in (0..).zip(&rows[1..]) {
            for (to, field) in (0..).zip(&row[1..]) {
                if let Some(cost) = field.parse().ok().filter(|&cost: &f64| cost > 0.0) {
                    graph.add_edge(from, to, cost)?;
                }
            }
        }
        if options.directed != Some(true) {
            graph.merge_opposites();
        }
        return Ok(Reading::new(World::Graph(graph), Format::Matrix));
    }
    for row in &rows {
        let (from, to, cost) = match row[..] {
            [from, to] => (from, to, 1.0),
            [from, to, cost] => (from, to, cost.parse().map_err(|_| Fault::Unknown)?),
            _ => return Err(Fault::Unknown.into()),
        };
        let (from, to) = (graph.add_node(from)?, graph.add_node(to)?);
        graph.add_edge(from, to, cost)?;
    }
    graph.merge_repeats();
    Ok(Reading::new(World::Graph(graph), Format::Edges))
}

fn grid(rows: &[String]) -> Result<Reading, ReadError> {
    let columns = rows.iter().map(String::len).max().unwrap_or(1);
    let mut grid = Grid::filled(rows.len(), columns, Cell::LAND)?;
    let bare = rows.iter().any(|row| row.contains(['0', '1']));
    let (mut start, mut goal) = (None, None);
    for (row, text) in rows.iter().enumerate() {
        for (column, symbol) in text.chars().enumerate() {
            let node = grid.node(row, column);
            match symbol {
                'S' => start = Some(node),
                'G' => goal = Some(node),
                '2' if bare => goal = Some(node),
                '0' => {}
                '1' => grid.cells_mut()[node as usize] = Cell::WALL,
                _ => {
                    let cell = Cell::from_symbol(symbol).ok_or(Fault::Unknown)?;
                    grid.cells_mut()[node as usize] = cell;
                }
            }
        }
    }
    Ok(Reading { start, goal, ..Reading::new(World::Grid(grid), Format::Grid) })
}
