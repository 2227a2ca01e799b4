//! A worksheet as Markdown.

use super::{Exercise, Worksheet};
use crate::export::escape::markdown_text;

impl Worksheet {
    /// The whole document. A graph is given by its table of neighbours.
    pub fn markdown(&self) -> String {
        let mut blocks = Vec::new();
        for page in &self.pages {
            blocks.extend([format!("# {}", self.title()), line(&self.byline(page))]);
            for (number, exercise) in (1..).zip(&page.exercises) {
                blocks.push(format!("## {number}. {}", markdown_text(&exercise.title)));
                self.write_markdown(exercise, &mut blocks);
            }
        }
        blocks.join("\n\n") + "\n"
    }

    fn write_markdown(&self, exercise: &Exercise, blocks: &mut Vec<String>) {
        blocks.push(line(&exercise.setting));
        blocks.push(table(&exercise.picture.rows()));
        for task in &exercise.tasks {
            blocks.push(format!("**{})** {}", task.label, markdown_text(&task.text)));
            blocks.extend(task.choices.iter().map(|choice| line(choice)));
            if self.is_key {
                blocks.extend(task.answer.iter().map(|answer| format!("> {}", line(answer))));
            } else {
                // An example is code, so that it is copied without Markdown's escapes.
                blocks.push(task.form.replace(['"', '“', '”'], "`"));
                blocks.extend(std::iter::repeat_n("_".repeat(60), task.lines));
            }
        }
    }
}

/// Text that begins a line, where a name could pass for a heading or a list.
fn line(text: &str) -> String {
    let mut text = markdown_text(text.trim_start());
    let after_digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    if text[after_digits..].starts_with(['#', '-', '+', '=', '.', ')']) {
        text.insert(after_digits, '\\');
    }
    text
}

fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.first().map_or(0, Vec::len);
    let width = |column: usize| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).max(3)
    };
    let widths: Vec<usize> = (0..columns).map(width).collect();
    let row = |cells: &Vec<String>| {
        let padded = cells
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| format!("{:width$}", markdown_text(cell)));
        format!("| {} |", padded.collect::<Vec<_>>().join(" | "))
    };
    let mut lines: Vec<String> = rows.iter().map(row).collect();
    lines.insert(lines.len().min(1), row(&widths.iter().map(|&width| "-".repeat(width)).collect()));
    lines.join("\n")
}
