//! A worksheet as one HTML page that needs no other file, and no colour or background to print.

use super::{Exercise, MapCell, Picture, Task, Worksheet};
use crate::export::markup_text;
use crate::layout::{Drawing, NodeBox, Point, Wire};
use crate::world::{Keyword, Node};

const STYLE: &str = include_str!("style.css");
/// The size of one of a drawing's character cells.
const CELL: (i32, i32) = (8, 14);

impl Worksheet {
    /// The whole document. Each student's sheet starts a printed page.
    pub fn html(&self) -> String {
        let (title, lang) = (markup_text(&self.title()), self.lang.word());
        let mut html = format!(
            "<!doctype html>\n<html lang=\"{lang}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n"
        );
        for page in &self.pages {
            let byline = markup_text(&self.byline(page));
            html += &format!("<article>\n<header><h1>{title}</h1><p>{byline}</p></header>\n");
            html.extend((1..).zip(&page.exercises).map(|(n, exercise)| self.section(n, exercise)));
            html += "</article>\n";
        }
        html + "</html>\n"
    }

    fn section(&self, number: usize, exercise: &Exercise) -> String {
        let task = |task: &Task| {
            let below: String = match self.is_key {
                true => task.answer.iter().map(|line| element("p", "answer", line)).collect(),
                false => element("p", "blank", "").repeat(task.lines),
            };
            format!("<li>{}{below}</li>\n", markup_text(&task.text))
        };
        format!(
            "<section>\n<h2>{number}. {}</h2>\n<p>{}</p>\n<figure>{}</figure>\n<ol>\n{}</ol>\n</section>\n",
            markup_text(&exercise.title),
            markup_text(&exercise.setting),
            figure(&exercise.picture),
            exercise.tasks.iter().map(task).collect::<String>(),
        )
    }
}

fn element(tag: &str, class: &str, text: &str) -> String {
    let class = if class.is_empty() { String::new() } else { format!(" class=\"{class}\"") };
    format!("<{tag}{class}>{}</{tag}>", markup_text(text))
}

fn row(tag: &str, texts: &[String]) -> String {
    texts.iter().map(|text| element(tag, "", text)).collect()
}

fn figure(picture: &Picture) -> String {
    match picture {
        Picture::Map { columns, rows } => {
            let cell = |cell: &MapCell| match cell.is_obstacle {
                true => element("td", "wall", &cell.mark),
                false => {
                    format!(
                        "<td>{}{}</td>",
                        element("small", "", &cell.mark),
                        markup_text(&cell.number)
                    )
                }
            };
            let rows = rows.iter().map(|(name, cells)| {
                format!(
                    "<tr>{}{}</tr>\n",
                    element("th", "", name),
                    cells.iter().map(cell).collect::<String>()
                )
            });
            let (axis, rows) = (row("th", columns), rows.collect::<String>());
            format!("<table class=\"map\">\n<tr><th></th>{axis}</tr>\n{rows}</table>")
        }
        Picture::Graph { drawing, ends, table } => {
            let tags = ["th"].into_iter().chain(std::iter::repeat("td"));
            let rows =
                tags.zip(table).map(|(tag, texts)| format!("<tr>{}</tr>\n", row(tag, texts)));
            let svg = drawing.as_deref().map(|drawing| svg(drawing, *ends)).unwrap_or_default();
            format!("{svg}<table class=\"list\">\n{}</table>", rows.collect::<String>())
        }
    }
}

fn centre(point: Point) -> (i32, i32) {
    (point.x * CELL.0 + CELL.0 / 2, point.y * CELL.1 + CELL.1 / 2)
}

fn svg(drawing: &Drawing, ends: [Option<Node>; 2]) -> String {
    let corners = drawing.boxes().iter().flat_map(corners);
    let bends = drawing.wires().iter().flat_map(|wire| wire.points.iter().copied());
    let (xs, ys): (Vec<i32>, Vec<i32>) = corners.chain(bends).map(centre).unzip();
    let span = |values: &[i32]| {
        let [low, high] =
            [values.iter().min(), values.iter().max()].map(|v| v.copied().unwrap_or(0));
        (low - 20, high - low + 40)
    };
    let ((left, width), (top, height)) = (span(&xs), span(&ys));
    let boxes = drawing.boxes().iter().map(|node| node_box(node, ends.contains(&Some(node.node))));
    let parts: String = drawing
        .wires()
        .iter()
        .map(line)
        .chain(boxes)
        .chain(drawing.wires().iter().map(signs))
        .collect();
    format!("<svg width=\"{width}\" viewBox=\"{left} {top} {width} {height}\">\n{parts}</svg>")
}

fn corners(node: &NodeBox) -> [Point; 2] {
    let (x, y) = (i32::from(node.x), i32::from(node.y));
    [Point::new(x, y), Point::new(x + i32::from(node.width) - 1, y + i32::from(node.height) - 1)]
}

fn node_box(node: &NodeBox, is_an_end: bool) -> String {
    let [(left, top), (right, bottom)] = corners(node).map(centre);
    // A node of one row still needs room for its text.
    let margin = if top == bottom { 9 } else { 2 };
    let (x, y, width, height) =
        (left - 2, top - margin, right - left + 4, bottom - top + 2 * margin);
    let stroke = if is_an_end { 3 } else { 1 };
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"6\" stroke-width=\"{stroke}\"/>{}",
        text((left + right) / 2, (top + bottom) / 2, &node.label)
    )
}

fn text(x: i32, y: i32, text: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\">{}</text>\n", markup_text(text))
}

fn line(wire: &Wire) -> String {
    let points = wire.points.iter().map(|&point| centre(point)).map(|(x, y)| format!("{x},{y} "));
    format!("<polyline points=\"{}\"/>\n", points.collect::<String>().trim_end())
}

/// A wire's arrowheads and its weight.
fn signs(wire: &Wire) -> String {
    let tips = [wire.points.first_chunk().copied(), wire.points.last_chunk().map(|&[a, b]| [b, a])];
    let arrows = tips.into_iter().zip(wire.arrows).filter_map(|(tip, shown)| tip.filter(|_| shown));
    let arrow = |[tip, before]: [Point; 2]| {
        let ((x, y), dx, dy) =
            (centre(tip), (before.x - tip.x).signum(), (before.y - tip.y).signum());
        let (x, y) = (x + 2 * dx, y + 2 * dy);
        format!(
            "<path d=\"M{x} {y}l{} {}l{} {}z\"/>",
            9 * dx + 4 * dy,
            9 * dy + 4 * dx,
            -8 * dy,
            -8 * dx
        )
    };
    let weight = wire.weight.iter().map(|weight| {
        let (x, y) = centre(weight.at);
        text(x + (weight.text.len() as i32 - 1) * CELL.0 / 2, y, weight.text.trim())
    });
    arrows.map(arrow).chain(weight).collect()
}
