//! The maps of the Moving AI benchmarks.

use crate::formats::common::number::whole;
use crate::formats::common::source::Source;
use crate::formats::{Fault, Format, ReadError, Reading, Wanted};
use crate::world::{Cell, Coords, Grid, Limit, Moves, World};

/// Whether the text begins as a Moving AI map does.
pub fn fits(text: &str) -> bool {
    let words: Vec<String> = text.split_whitespace().take(3).map(str::to_lowercase).collect();
    matches!(&words[..], [first, kind, rest @ ..] if first == "type"
        && (kind == "octile" || rest == ["height"] || rest == ["width"]))
}

pub fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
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
