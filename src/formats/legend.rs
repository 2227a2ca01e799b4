//! What the symbols of a map mean. They are settled together, for the whole file.

use std::collections::BTreeMap;

use super::Remark;
use super::plain::narrow;
use crate::world::Cell;

/// The pairs of letters that mark a start and a goal.
const PAIRS: [[char; 2]; 5] = [['S', 'G'], ['S', 'E'], ['S', 'F'], ['A', 'B'], ['B', 'C']];

/// What one symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Cell(Cell),
    Start,
    Goal,
}

/// Whether a symbol is a wall in every map.
pub(super) fn is_solid(symbol: char) -> bool {
    matches!(symbol, '#' | '%' | '■' | '⬛' | '─'..='▐' | '▒'..='▟')
}

/// Whether a symbol is floor in every map but Pac-Man's.
pub(super) fn is_open(symbol: char) -> bool {
    matches!(symbol, '.' | '·' | '□' | '░' | '⬜')
}

/// How often each symbol occurs, whatever its case or width.
pub(super) struct Census(BTreeMap<char, usize>);

impl Census {
    pub fn of<'a>(rows: impl Iterator<Item = &'a str>) -> Self {
        let (mut ascii, mut counts) = ([0; 128], BTreeMap::new());
        for symbol in rows.flat_map(str::chars) {
            match ascii.get_mut(symbol as usize) {
                Some(count) => *count += 1,
                None => *counts.entry(plain(symbol)).or_default() += 1,
            }
        }
        for (symbol, count) in ('\0'..).zip(ascii).filter(|&(_, count)| count > 0) {
            *counts.entry(plain(symbol)).or_default() += count;
        }
        Self(counts)
    }

    pub fn count(&self, symbol: char) -> usize {
        self.0.get(&symbol).copied().unwrap_or(0)
    }

    /// How many symbols pass the test.
    pub fn total(&self, test: impl Fn(char) -> bool) -> usize {
        self.0.iter().filter(|&(&symbol, _)| test(symbol)).map(|(_, count)| count).sum()
    }

    /// Whether any of these symbols occurs.
    pub fn has(&self, symbols: &str) -> bool {
        symbols.chars().any(|symbol| self.0.contains_key(&symbol))
    }
}

fn plain(symbol: char) -> char {
    narrow(symbol).to_ascii_uppercase()
}

/// The meaning of each symbol in one map.
pub(super) struct Legend {
    meanings: BTreeMap<char, Meaning>,
    /// Whether it is a grid of bare numbers.
    pub is_numeric: bool,
    /// Whether spaces are its floor, so that an editor may have trimmed some.
    pub has_blank_floor: bool,
    pub remarks: Vec<Remark>,
}

impl Legend {
    pub fn new(census: &Census, one_is_floor: bool) -> Self {
        let drawn = census.total(|c| is_solid(c) || is_open(c) || "~^+|X".contains(c));
        let is_numeric = census.has("01") && drawn == 0;
        let mut legend =
            Self { meanings: BTreeMap::new(), is_numeric, has_blank_floor: false, remarks: vec![] };
        if is_numeric {
            legend.explain_numbers(census, one_is_floor);
        } else {
            legend.explain_drawing(census, one_is_floor);
        }
        legend.explain_marks(census);
        legend.meanings.retain(|&symbol, _| census.count(symbol) > 0);

        let floors = legend.symbols(Meaning::Cell(Cell::LAND));
        legend.has_blank_floor = floors.contains(&' ') || (floors.is_empty() && !is_numeric);
        let walls = legend.symbols(Meaning::Cell(Cell::WALL));
        if !walls.is_empty() && walls != ['#'] {
            legend.remarks.push(Remark::Walls(walls.iter().take(6).map(char::to_string).collect()));
        }
        let (start, goal) = (legend.symbols(Meaning::Start), legend.symbols(Meaning::Goal));
        if start.iter().any(|&mark| mark != 'S') || goal.iter().any(|&mark| mark != 'G') {
            legend.remarks.extend(start.first().map(|&mark| Remark::Start(mark)));
            legend.remarks.extend(goal.first().map(|&mark| Remark::Goal(mark)));
        }
        legend
    }

    pub fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.meanings.get(&plain(symbol)).copied()
    }

    fn symbols(&self, meaning: Meaning) -> Vec<char> {
        self.meanings.iter().filter(|entry| *entry.1 == meaning).map(|entry| *entry.0).collect()
    }

    fn set(&mut self, symbols: &str, cell: Cell) {
        self.meanings.extend(symbols.chars().map(|symbol| (symbol, Meaning::Cell(cell))));
    }

    fn explain_numbers(&mut self, census: &Census, one_is_floor: bool) {
        let (floor, wall) = if one_is_floor { ("1", "0") } else { ("0", "1") };
        self.set(floor, Cell::LAND);
        self.set(wall, Cell::WALL);
        if !census.has(floor) {
            self.set(" ", Cell::LAND);
        } else if !census.has(wall) {
            self.set("*", Cell::WALL);
        }
        self.meanings.insert('2', Meaning::Goal);
    }

    fn explain_drawing(&mut self, census: &Census, one_is_floor: bool) {
        for &symbol in census.0.keys() {
            let cell = Cell::from_symbol(symbol)
                .or(is_solid(symbol).then_some(Cell::WALL))
                .or((is_open(symbol) || symbol == ' ').then_some(Cell::LAND));
            self.meanings.extend(cell.map(|cell| (symbol, Meaning::Cell(cell))));
        }
        let has_solid = census.total(is_solid) > 0;
        let strokes = ["+", "-", "|"].iter().filter(|stroke| census.has(stroke)).count();
        let has_lines = strokes >= 2 || (!has_solid && census.has("|"));
        if has_lines {
            self.set("+-|", Cell::WALL);
        }
        // These mean other things in other maps, so they count only where nothing else could.
        if !has_solid && !has_lines {
            let is_wall = |&symbol: &char| match symbol {
                'X' => census.has("X"),
                '1' => census.has("1") && !census.has("23456789") && !one_is_floor,
                _ => census.count(symbol) > 2,
            };
            let wall = "X1*@W+".chars().find(is_wall);
            self.meanings.extend(wall.map(|symbol| (symbol, Meaning::Cell(Cell::WALL))));
        }
        let dots_are_food = census.has("P") && census.count('.') == 1;
        if !census.has(" ") && census.total(is_open) == usize::from(dots_are_food) {
            let floors = if has_lines { "0O" } else { "-_0O1" }.chars();
            let floor =
                floors.filter(|c| self.meaning(*c).is_none()).find(|&c| census.count(c) > 0);
            self.meanings.extend(floor.map(|symbol| (symbol, Meaning::Cell(Cell::LAND))));
        }
    }

    fn explain_marks(&mut self, census: &Census) {
        let has = |mark: &char| census.count(*mark) > 0;
        let pair = PAIRS.iter().find(|pair| pair.iter().all(has));
        let (start, goal) = match (pair, "SAP".chars().find(has), census.count('.')) {
            (Some(&[start, goal]), ..) => (Some(start), Some(goal)),
            (None, Some('P'), 1) => (Some('P'), Some('.')),
            (None, Some('P'), dots) => {
                self.remarks.extend((dots > 1).then_some(Remark::Dots(dots)));
                (Some('P'), None)
            }
            (None, Some(start), _) => (Some(start), None),
            (None, None, _) => (None, "GEF".chars().find(has)),
        };
        self.meanings.extend(start.map(|mark| (mark, Meaning::Start)));
        self.meanings.extend(goal.map(|mark| (mark, Meaning::Goal)));
    }
}
