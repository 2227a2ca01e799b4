//! The maps and scenarios of the Moving AI benchmarks.

use super::number::{is_number, number, whole};
use super::source::Source;
use super::{Fault, Format, ReadError, ReadOptions, Reading, Wanted};
use crate::world::{Cell, Coords, Grid, Limit, Moves, World};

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

/// The rows of a `.scen` file, or `None` if the text is not one.
pub fn read_scenarios(text: &str) -> Option<Result<Vec<Scenario>, ReadError>> {
    let options = ReadOptions::default();
    let source = Source::new(text, &options);
    let rows = text.lines().zip(1..).filter(|(row, _)| !row.trim().is_empty()).skip(1);
    let read = |(row, line)| scenario(row, line).ok_or_else(|| source.error(row, Wanted::Scenario));
    has_scenarios(text).then(|| rows.map(read).collect())
}

pub(super) fn has_scenarios(text: &str) -> bool {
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

/// Whether the text begins as a Moving AI map does.
pub(super) fn fits(text: &str) -> bool {
    let words: Vec<String> = text.split_whitespace().take(3).map(str::to_lowercase).collect();
    matches!(&words[..], [first, kind, rest @ ..] if first == "type"
        && (kind == "octile" || rest == ["height"] || rest == ["width"]))
}

pub(super) fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let (mut height, mut width, mut last) = (None, None, text);
    let (rows, columns) = loop {
        let line = lines.next().ok_or_else(|| source.error(last, Wanted::MapHeader))?;
        last = line;
        let (key, value) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        match (key.to_lowercase().as_str(), whole(value.trim()), height.zip(width)) {
            ("type", ..) => {}
            ("height", Some(rows @ 1..), _) => height = Some(rows),
            ("width", Some(columns @ 1..), _) => width = Some(columns),
            ("map", _, Some(size)) => break size,
            _ => return Err(source.error(line, Wanted::MapHeader)),
        }
    };
    source.options.room.check(Limit::Cells, rows.saturating_mul(columns))?;
    let mut grid = Grid::filled(rows, columns, Cell::LAND)?;
    grid.coords = Coords::Xy;
    let cells: Vec<Option<Cell>> = (0..=u8::MAX).map(|byte| cell(byte.into())).collect();
    for (found, row) in grid.cells_mut().chunks_mut(columns).enumerate() {
        last = lines
            .next()
            .ok_or_else(|| source.error(last, Fault::RowCount { expected: rows, found }))?;
        for (at, (slot, byte)) in row.iter_mut().zip(last.bytes()).enumerate() {
            *slot = cells[usize::from(byte)].ok_or_else(|| {
                source.error(&last[at..], Fault::Symbol(last[at..].chars().take(1).collect()))
            })?;
        }
        if last.len() != columns {
            let found = last.chars().count();
            return Err(source.error(last, Fault::RowLength { expected: columns, found }));
        }
    }
    if let Some(line) = lines.next() {
        let found = rows + 1 + lines.count();
        return Err(source.error(line, Fault::RowCount { expected: rows, found }));
    }
    Ok(Reading { moves: Some(Moves::Eight), ..Reading::new(World::Grid(grid), Format::MovingAi) })
}

fn cell(symbol: char) -> Option<Cell> {
    match symbol {
        '.' | 'G' | 'S' => Some(Cell::LAND),
        '@' | 'O' | 'T' => Some(Cell::WALL),
        'W' => Some(Cell::WATER),
        _ => None,
    }
}
