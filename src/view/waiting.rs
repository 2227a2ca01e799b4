//! The stack, the queue or the priority queue, and the neighbour order above it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::pen::{inset, row, shortened, width};
use super::theme::{Fill, arrow};
use super::{Pen, Shown};
use crate::search::{State, Waiting};
use crate::text::t;
use crate::world::{GridSpace, Node};

const LONGEST_NAME: u16 = 24;

pub fn draw(pen: &mut Pen, shown: &Shown, area: Rect) {
    if area.is_empty() {
        return;
    }
    let roomy = area.height > 2;
    let line = inset(row(area, 1), 1, 1);
    let along_path = if shown.world.grid().is_some() { " " } else { " → " };
    let (done, waiting) = (pen.theme.fill(Fill::Done), pen.theme.fill(Fill::Waiting));
    match shown.status.waiting {
        // The stack is on the picture, as the path.
        Waiting::Stack(_) if shown.run.lesson.problem.description().sorts => {
            in_order(
                pen,
                line,
                shown.status.finished.iter().rev().map(|&node| chip(shown, node, "", done)),
            );
        }
        Waiting::Stack(nodes) => stack(pen, shown, nodes, along_path, line),
        Waiting::Pushed(nodes) => stack(pen, shown, nodes, " ", line),
        Waiting::Queue { entries, head } => {
            queue(pen, shown, (entries, head), line, roomy.then(|| row(area, 2)));
        }
        Waiting::Heap(_) => {
            let entry = |node| {
                let number = shown.narrator.priority(node).replace(' ', "");
                chip(shown, node, &format!(": {number}"), waiting)
            };
            in_order(
                pen,
                line,
                shown.machine.upcoming(usize::from(line.width) / 5 + 1).into_iter().map(entry),
            );
        }
        Waiting::Nothing => stack(pen, shown, &shown.route.nodes, along_path, line),
    }
    let rest = pen.rule(row(area, 0), &shown.narrator.waiting_heading(), pen.theme.strong);
    order(pen, shown, inset(rest, 1, 1));
}

/// The neighbour order at the right of `area`: in words, as arrows, or as much of it as fits.
pub fn order(pen: &mut Pen, shown: &Shown, area: Rect) {
    let (lang, entries) = (pen.lang, shown.narrator.order());
    let say = |list: String| format!(" {} ", t!(lang, "order-is", order = list));
    let comma = t!(lang, "list-comma");
    let arrows = shown.machine.ground().grid().map(order_in_arrows);
    let partial = (1..entries.len().min(20))
        .rev()
        .map(|count| format!("{}{comma}…", entries[..count].join(&comma)));
    let mut choices = std::iter::once(entries.join(&comma)).chain(arrows).chain(partial).map(say);
    let text =
        choices.find(|text| width(text) <= area.width).unwrap_or_else(|| say(entries.join(&comma)));
    pen.text_right(area, &text, Style::new());
}

pub fn order_in_arrows(space: &GridSpace) -> String {
    let arrows = space.directions().iter().map(|direction| arrow(direction.delta()).to_string());
    arrows.collect::<Vec<_>>().join(" ")
}

fn chip(shown: &Shown, node: Node, extra: &str, style: Style) -> Span<'static> {
    let name = shortened(&shown.narrator.name(node), LONGEST_NAME);
    Span::styled(
        if shown.world.grid().is_some() && extra.is_empty() {
            name
        } else {
            format!(" {name}{extra} ")
        },
        style,
    )
}

/// The top of the stack, with as much under it as fits.
fn stack(pen: &mut Pen, shown: &Shown, nodes: &[Node], joint: &'static str, area: Rect) {
    let (mut spans, mut used) = (Vec::new(), 0);
    for (index, &node) in nodes.iter().enumerate().rev() {
        let style = match shown.look(node).state {
            State::Waiting => pen.theme.fill(Fill::Waiting),
            // It was pushed twice, and this entry will be skipped.
            _ if matches!(shown.status.waiting, Waiting::Pushed(_)) => pen.theme.faint,
            State::Done if shown.world.grid().is_some() => pen.theme.fill(Fill::Path),
            state => pen.theme.fill(Fill::of(state)),
        };
        let span = chip(shown, node, "", style);
        used += width(&span.content) + width(joint);
        if used + if index > 0 { 6 } else { 0 } > area.width + width(joint) {
            spans.push(Span::styled(format!("+{}", index + 1), pen.theme.faint));
            break;
        }
        spans.push(span);
        spans.extend((index > 0).then(|| Span::raw(joint)));
    }
    spans.reverse();
    pen.spans(area, &spans);
}

/// The array, spent entries included. It turns a page at a time, so that entries keep their places.
fn queue(
    pen: &mut Pen,
    shown: &Shown,
    (entries, head): (&[Node], usize),
    area: Rect,
    indices: Option<Rect>,
) {
    let theme = pen.theme;
    let entry = |index: usize| {
        let state = shown.look(entries[index]).state;
        chip(
            shown,
            entries[index],
            "",
            if index < head { theme.faint } else { theme.fill(Fill::of(state)) },
        )
    };
    let room = |span: &Span| width(&span.content) + 1;
    let fits = |from: usize| {
        (from..entries.len()).take(300).map(|index| room(&entry(index))).sum::<u16>() < area.width
    };
    // A page begins at a multiple of 3, as early as leaves room for the tail.
    let first = match head.saturating_sub(1) {
        _ if fits(0) => 0,
        latest => (latest.saturating_sub(12)..latest)
            .filter(|from| from % 3 == 0)
            .find(|&from| fits(from))
            .unwrap_or(latest),
    };
    let (mut rest, shows_tail) = (area, fits(first));
    for index in first..=entries.len() {
        let marker = if index == head {
            "►"
        } else if index == entries.len() {
            "◄"
        } else {
            " "
        };
        rest = pen.text(rest, marker, theme.strong);
        let under =
            indices.map(|line| Rect { x: rest.x, width: rest.width, ..line }).unwrap_or_default();
        if index == entries.len() {
            pen.text(under, &index.to_string(), theme.strong);
            break;
        }
        let (span, left) = (entry(index), format!("+{}", entries.len() - index));
        if room(&span) + if shows_tail { 0 } else { width(&left) } > rest.width {
            pen.text(rest, &left, theme.faint);
            break;
        }
        if width(&index.to_string()) < room(&span) {
            pen.text(
                under,
                &index.to_string(),
                if index == head { theme.strong } else { theme.faint },
            );
        }
        rest = pen.spans(rest, &[span]);
    }
}

/// As many chips as fit, from the first on.
fn in_order(pen: &mut Pen, area: Rect, chips: impl Iterator<Item = Span<'static>>) {
    let mut rest = area;
    for chip in chips {
        if width(&chip.content) + 1 > rest.width {
            pen.text(rest, "+", pen.theme.faint);
            break;
        }
        rest = pen.spans(rest, &[chip, Span::raw(" ")]);
    }
}
