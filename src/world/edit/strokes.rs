//! The cells that a stroke of the brush covers: a line, or a fill.

use crate::world::{Grid, Node};

impl Grid {
    /// The cells from `from` to `to`, both included. Each touches the last along a side, so that no
    /// diagonal move slips through a wall that is drawn this way.
    pub fn line(&self, from: Node, to: Node) -> Vec<Node> {
        let [from, to] = [from, to].map(|node| self.place(node));
        let (down, across) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        let towards = |from: usize, to: usize, by| if to > from { from + by } else { from - by };
        let cell = |moves: usize| {
            let rows = (2 * moves * down + down + across) / (2 * (down + across)).max(1);
            self.node(towards(from.0, to.0, rows), towards(from.1, to.1, moves - rows))
        };
        (0..=down + across).map(cell).collect()
    }

    /// The cells of the same kind as `from` that straight moves reach from it.
    pub fn region(&self, from: Node) -> Vec<Node> {
        let (mut found, mut seen, mut next) = (vec![from], vec![false; self.cells().len()], 0);
        seen[from as usize] = true;
        while let Some((row, column)) = found.get(next).map(|&node| self.place(node)) {
            next += 1;
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let beside = self.node_at(row as i64 + down, column as i64 + right);
                found.extend(beside.filter(|&node| {
                    self.cell(node) == self.cell(from)
                        && !std::mem::replace(&mut seen[node as usize], true)
                }));
            }
        }
        found
    }
}
