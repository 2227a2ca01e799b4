//! The exam's table, which grows with the run.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;
use rustc_hash::{FxHashMap, FxHashSet};

use super::pen::{inset, paragraph, row, shortened, width};
use super::side::initials;
use super::theme::Fill;
use super::{Pen, Shown};
use crate::text::{ExamTable, Explain, t};
use crate::world::Node;

const LONGEST_HEADING: u16 = 26;
const LONGEST_NAME: u16 = 14;

/// The columns that are drawn, and what each node is called in them.
struct Columns {
    nodes: Vec<Node>,
    widths: Vec<u16>,
    names: FxHashMap<Node, String>,
}

pub fn draw(pen: &mut Pen, shown: &Shown, area: Rect) {
    let (lang, title) = (pen.lang, row(area, 0));
    let area = pen.pane(area, &t!(lang, "view-table"));
    let (lesson, origin) = (&shown.run.lesson, shown.run.timeline.origin());
    let table = match ExamTable::new(lang, lesson, origin, shown.machine.steps()) {
        Ok(table) => table,
        Err(why) => {
            return pen.lines(area, &paragraph(&why.explain(lang), area.width, Style::new()));
        }
    };
    let headings = table.rows.iter().map(|row| &row.heading).chain([&table.corner]);
    let margin = headings.map(|heading| width(heading)).max().unwrap_or(0).min(LONGEST_HEADING) + 2;
    let columns = Columns::fitting(&table, shown, area.width.saturating_sub(margin));
    if columns.nodes.len() < table.columns.len() {
        let part = t!(lang, "exam-part", shown = columns.nodes.len(), count = table.columns.len());
        pen.text_right(inset(title, title.width / 2, 1), &format!(" {part} "), pen.theme.faint);
    }

    pen.text(row(area, 0), &table.corner, pen.theme.faint);
    let heading = |&node: &Node| {
        let fill = if shown.scene.pointer == Some(node) {
            Fill::Cursor
        } else {
            Fill::of(shown.look(node).state)
        };
        (columns.names[&node].clone(), pen.theme.fill(fill))
    };
    let cells = columns.nodes.iter().map(heading).collect();
    columns.write(pen, inset(row(area, 0), margin, 0), cells);

    let room = usize::from(area.height.saturating_sub(1));
    let spacing = if 2 * (table.columns.len() + 1).max(table.rows.len()) <= room
        || table.corner.is_empty() && room >= 6
    {
        2
    } else {
        1
    };
    // The latest rounds matter most, and the estimates above them stay.
    let fixed = table.rows.iter().take_while(|row| row.node.is_none()).count();
    let hidden = fixed..fixed + table.rows.len().saturating_sub(room);
    let (mut finished, mut line) = (FxHashSet::default(), 0);
    for (index, (own, cells)) in table.rows.iter().zip(table.cells(&columns.nodes)).enumerate() {
        for (node, _) in &own.entries {
            finished.remove(node);
        }
        if !hidden.contains(&index) {
            line += spacing;
            let is_latest = index + 1 == table.rows.len();
            let style = |node: Node, is_new: bool| match own.node {
                Some(left) if left == node && is_latest => pen.theme.fill(Fill::Current),
                Some(left) if left == node => pen.theme.fill(Fill::Done),
                Some(_) if is_new => pen.theme.accent,
                Some(_) if finished.contains(&node) => pen.theme.faint,
                _ => Style::new(),
            };
            let cells = columns.nodes.iter().zip(cells).map(|(&node, (entry, is_new))| {
                (entry.text(|parent| columns.names[&parent].clone()), style(node, is_new))
            });
            let cells = cells.collect();
            pen.text(row(area, line), &shortened(&own.heading, margin - 2), pen.theme.strong);
            columns.write(pen, inset(row(area, line), margin, 0), cells);
        }
        finished.extend(own.node);
    }
}

impl Columns {
    /// Every column with whole names, or with short ones, or else those that changed last.
    fn fitting(table: &ExamTable, shown: &Shown, room: u16) -> Self {
        let whole = |node| shortened(&shown.narrator.name(node), LONGEST_NAME);
        let all = Self::named(table, whole);
        if all.widths.iter().map(|&width| u32::from(width)).sum::<u32>() <= room.into() {
            return all;
        }
        let short = Self::named(table, |node| initials(&whole(node)));
        let is_clear = short.names.values().collect::<FxHashSet<_>>().len() == table.columns.len();
        (if is_clear { short } else { all }).latest(table, shown, room)
    }

    fn named(table: &ExamTable, name: impl Fn(Node) -> String) -> Self {
        let names: FxHashMap<_, _> = table.columns.iter().map(|&node| (node, name(node))).collect();
        // One width for all keeps the columns still as the cells fill.
        let entries = table.rows.iter().flat_map(|row| &row.entries);
        let texts = entries.map(|(_, entry)| width(&entry.text(|parent| names[&parent].clone())));
        let widest = texts.max().unwrap_or(0).max(5);
        let widths = table.columns.iter().map(|node| width(&names[node]).max(widest) + 1).collect();
        Self { nodes: table.columns.clone(), widths, names }
    }

    fn latest(self, table: &ExamTable, shown: &Shown, room: u16) -> Self {
        let mut touched = FxHashMap::default();
        let rounds = table.rows.iter().filter(|row| row.node.is_some() || table.corner.is_empty());
        let nodes =
            rounds.flat_map(|row| row.node.into_iter().chain(row.entries.iter().map(|e| e.0)));
        for (time, node) in (1..).zip(nodes.chain(shown.status.current).chain(shown.scene.pointer))
        {
            touched.insert(node, time);
        }
        let mut places: Vec<usize> = (0..self.nodes.len()).collect();
        places.sort_by_key(|&place| Reverse(touched.get(&self.nodes[place]).copied().unwrap_or(0)));
        let mut used = 0;
        places.retain(|&place| {
            used += u32::from(self.widths[place]);
            used <= room.into()
        });
        places.sort_unstable();
        Self {
            nodes: places.iter().map(|&place| self.nodes[place]).collect(),
            widths: places.iter().map(|&place| self.widths[place]).collect(),
            names: self.names,
        }
    }

    /// Writes a text in the middle of each column.
    fn write(&self, pen: &mut Pen, mut rest: Rect, cells: Vec<(String, Style)>) {
        for ((text, style), &column) in cells.into_iter().zip(&self.widths) {
            let spare = usize::from(column.saturating_sub(1 + width(&text)));
            let padded =
                format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)));
            rest = inset(pen.text(rest, &padded, style), 1, 0);
        }
    }
}
