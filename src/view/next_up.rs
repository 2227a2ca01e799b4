//! The nodes that wait, one a row with their numbers, for a window that is tall enough.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::pen::{inset, row, shortened, width};
use super::theme::Fill;
use super::{Pen, Shown};
use crate::search::{Number, Priority, Waiting};
use crate::text::t;
use crate::world::Node;

/// The columns of one number, with the space before it.
const NUMBER_WIDTH: u16 = 5;

pub fn draw(pen: &mut Pen, shown: &Shown, area: Rect) {
    let heading = match shown.status.waiting {
        Waiting::Nothing => return,
        Waiting::Stack(_) | Waiting::Pushed(_) => "pane-top-first",
        Waiting::Queue { .. } | Waiting::Heap(_) => "pane-next-first",
    };
    let letters: &[&str] = match shown.run.lesson.problem.description().priority() {
        Some(Priority::Total) => &["g", "h", "f"],
        Some(Priority::Estimate) => &["g", "h"],
        Some(Priority::Cost) | None => &[],
    };
    pen.rule(row(area, 0), &t!(pen.lang, heading), pen.theme.strong);
    let first = 1 + usize::from(!letters.is_empty());
    let room = usize::from(area.height).saturating_sub(first);
    let mut nodes = shown.machine.upcoming(room + 1);
    if nodes.len() > room {
        nodes.truncate(room.saturating_sub(1));
        pen.text(inset(row(area, first + nodes.len()), 1, 0), "…", pen.theme.faint);
    }
    let numbers: Vec<Vec<String>> = nodes.iter().map(|&node| numbers(shown, node)).collect();
    let widest = numbers.iter().flatten().map(|number| width(number) + 1).max().unwrap_or(0);
    let column = usize::from(widest.max(NUMBER_WIDTH));
    let aligned = |text: &str| format!("{text:>column$}");
    let titles: String = letters.iter().map(|letter| aligned(letter)).collect();
    pen.text_right(inset(row(area, 1), 0, 1), &titles, pen.theme.strong);
    for (index, (&node, numbers)) in nodes.iter().zip(&numbers).enumerate() {
        let numbers: String = numbers.iter().map(|number| aligned(number)).collect();
        let rest = pen.text_right(inset(row(area, first + index), 1, 1), &numbers, Style::new());
        let name = shortened(&shown.narrator.name(node), rest.width.saturating_sub(2));
        let fill = pen.theme.fill(Fill::of(shown.look(node).state));
        pen.spans(rest, &[Span::styled(format!(" {name} "), fill)]);
    }
}

fn numbers(shown: &Shown, node: Node) -> Vec<String> {
    let narrator = shown.narrator;
    match (shown.look(node).number, shown.run.lesson.problem.description().priority()) {
        (Some(Number::Cost(cost, estimate)), Some(priority)) if priority.uses_estimate() => {
            let total = narrator.deciding_number(node).filter(|_| priority == Priority::Total);
            [narrator.cost(cost), narrator.cost(estimate)].into_iter().chain(total).collect()
        }
        _ if matches!(shown.status.waiting, Waiting::Stack(_)) && shown.status.roots.is_empty() => {
            Vec::new()
        }
        _ => vec![narrator.number(node)],
    }
}
