//! The scenarios of the Moving AI benchmarks.

use crate::formats::common::number::{is_number, number};
use crate::formats::common::source::Source;
use crate::formats::{ReadError, ReadOptions, Wanted};
use crate::world::{Terrain, Terrains, Unit, World};

/// One row of a `.scen` file: a problem with its known answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// The map's file, as the row names it.
    pub map: String,
    /// The start, as x and y from the top left.
    pub start: (usize, usize),
    /// The goal, as x and y from the top left.
    pub goal: (usize, usize),
    /// The lowest cost with eight moves.
    pub length: f64,
    /// The row's line number, from 1.
    pub line: usize,
}

impl Scenario {
    /// What its unit can enter. Water is crossed only by a unit that begins in it.
    pub fn terrains(&self, map: &World) -> Terrains {
        let terrain = |(x, y): (usize, usize)| {
            let grid = map.grid()?;
            grid.cell(grid.node_at(y as i64, x as i64)?).terrain()
        };
        match terrain(self.start) {
            Some(Terrain::Water) => {
                [Terrain::Water].into_iter().chain(terrain(self.goal)).collect()
            }
            _ => Unit::default().terrains,
        }
    }
}

/// The rows of a `.scen` file, or `None` if the text is not one.
pub fn read_scenarios(text: &str) -> Option<Result<Vec<Scenario>, ReadError>> {
    let options = ReadOptions::default();
    let source = Source::new(text, &options);
    let rows = text.lines().zip(1..).filter(|(row, _)| !row.trim().is_empty()).skip(1);
    let read = |(row, line)| scenario(row, line).ok_or_else(|| source.error(row, Wanted::Scenario));
    fits(text).then(|| rows.map(read).collect())
}

/// Whether the text begins as a `.scen` file does.
pub fn fits(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let version = lines.next().and_then(|line| line.strip_prefix("version"));
    version.is_some_and(|version| is_number(version.trim()))
        && lines.next().is_none_or(|row| row.split_whitespace().nth(3).is_some())
}

fn scenario(text: &str, line: usize) -> Option<Scenario> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let [_bucket, map @ .., _width, _height, x, y, goal_x, goal_y, length] = &words[..] else {
        return None;
    };
    let place = |x: &str, y: &str| x.parse().ok().zip(y.parse().ok());
    let (start, goal) = (place(x, y)?, place(goal_x, goal_y)?);
    Some(Scenario { map: map.join(" "), start, goal, length: number(length)?, line })
}
