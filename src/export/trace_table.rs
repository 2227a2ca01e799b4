//! A run as a table: a trace with the stack or queue at each step, or the exam's table.

use super::escape::{csv_cell, markdown_text};
use crate::search::Waiting;
use crate::text::{ExamTable, Lang, Narrator, t};

/// A row lists no more waiting nodes than this, or a large run's table would grow with the square.
const MOST_WAITING: usize = 100;

/// How a table is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Markdown,
    Csv,
}

impl Table {
    pub fn heading(self, lang: Lang) -> String {
        let titles = ["step", "event", "node", "waiting", "reason"]
            .map(|key| t!(lang, &format!("table-{key}")));
        self.titles(&titles)
    }

    /// The whole of the exam's table.
    pub fn exam(self, table: &ExamTable, narrator: Narrator) -> String {
        let name = |node| narrator.name(node);
        let titles =
            std::iter::once(table.corner.clone()).chain(table.columns.iter().copied().map(name));
        let mut text = self.titles(&titles.collect::<Vec<_>>());
        for (row, cells) in table.rows.iter().zip(table.cells(&table.columns)) {
            let cells = cells.iter().map(|(entry, _)| entry.text(name));
            text +=
                &self.line(&std::iter::once(row.heading(name)).chain(cells).collect::<Vec<_>>());
        }
        text
    }

    fn titles(self, titles: &[String]) -> String {
        match self {
            Self::Markdown => {
                format!("{}| ---: |{}\n", self.line(titles), " --- |".repeat(titles.len() - 1))
            }
            // Without the byte-order mark, Excel garbles every accent, in a heading or in a node's name.
            Self::Csv => format!("\u{feff}{}", self.line(titles)),
        }
    }

    /// The row for the latest step.
    pub fn row(self, narrator: Narrator) -> String {
        let (machine, event) = (narrator.machine, narrator.machine.last_event());
        let waiting = machine.status().waiting;
        let entry = |&node: &_| match waiting {
            Waiting::Heap(_) => format!("{} ({})", narrator.name(node), narrator.priority(node)),
            _ => narrator.name(node),
        };
        let nodes = machine.upcoming(MOST_WAITING + 1);
        let mut entries: Vec<String> = nodes.iter().take(MOST_WAITING).map(entry).collect();
        if nodes.len() > MOST_WAITING {
            entries.push("...".to_owned());
        }
        if matches!(waiting, Waiting::Stack(_) | Waiting::Pushed(_)) {
            entries.reverse();
        }
        self.line(&[
            machine.steps().to_string(),
            event.map(|event| event.name().to_owned()).unwrap_or_default(),
            event
                .and_then(|event| event.node())
                .map(|node| narrator.name(node))
                .unwrap_or_default(),
            entries.join("; "),
            narrator.reason(),
        ])
    }

    fn line(self, cells: &[String]) -> String {
        let cells = cells
            .iter()
            .map(|cell| if self == Self::Csv { csv_cell(cell) } else { markdown_text(cell) });
        let cells: Vec<String> = cells.collect();
        if self == Self::Csv {
            cells.join(",") + "\n"
        } else {
            format!("| {} |\n", cells.join(" | "))
        }
    }
}
