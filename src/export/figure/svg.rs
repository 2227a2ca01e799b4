//! A figure as SVG, with no style sheet, so that it looks the same alone and inside a page.

use super::style::{Colour, Pen};
use super::{Figure, Shape, Text};
use crate::export::escape::markup_text;
use crate::layout::Spot;

const MARGIN: f64 = 14.0;
/// How far below the middle of a line of text its baseline is, for its height.
const BASELINE: f64 = 0.35;

impl Figure {
    /// The figure on white. It is scaled to fit a width and a height in pixels, if they are given.
    pub fn svg(&self, within: Option<Spot>) -> String {
        let bounds = self.bounds();
        let (x, y) = ((bounds.low.0 - MARGIN).floor(), (bounds.low.1 - MARGIN).floor());
        let (width, height) =
            ((bounds.high.0 + MARGIN - x).ceil(), (bounds.high.1 + MARGIN - y).ceil());
        let scale = within.map_or(1.0, |within| (within.0 / width).min(within.1 / height));
        let shapes: String = self.shapes.iter().map(element).collect();
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="{x} {y} {width} {height}">
<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#ffffff"/>
<g font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">
{shapes}</g>
</svg>
"##,
            width * scale,
            height * scale,
        )
    }
}

fn element(shape: &Shape) -> String {
    match *shape {
        Shape::Ellipse { centre: (x, y), radii: (across, down), fill, outline } => {
            let paint = paint(fill, outline);
            if across == down {
                format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{down:.1}\"{paint}/>\n")
            } else {
                format!(
                    "<ellipse cx=\"{x:.1}\" cy=\"{y:.1}\" rx=\"{across:.1}\" ry=\"{down:.1}\"{paint}/>\n"
                )
            }
        }
        Shape::Rectangle { centre, radii, fill, outline } => format!(
            "<rect x=\"{:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{:.1}\"{}/>\n",
            centre.0 - radii.0,
            centre.1 - radii.1,
            2.0 * radii.0,
            2.0 * radii.1,
            paint(fill, outline)
        ),
        Shape::Line { ref points, pen } => {
            format!("<polyline points=\"{}\"{}/>\n", list(points), paint(None, Some(pen)))
        }
        Shape::Polygon { ref points, fill } => {
            format!("<polygon points=\"{}\"{}/>\n", list(points), paint(Some(fill), None))
        }
        Shape::Text(Text { ref text, at: (x, y), is_centred, size, is_bold, colour }) => format!(
            "<text x=\"{x:.1}\" y=\"{:.1}\" font-size=\"{size}\"{}{}{}>{}</text>\n",
            y + BASELINE * size,
            if is_centred { " text-anchor=\"middle\"" } else { "" },
            if is_bold { " font-weight=\"bold\"" } else { "" },
            paint(Some(colour), None),
            markup_text(text)
        ),
    }
}

fn list(points: &[Spot]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn paint(fill: Option<Colour>, outline: Option<Pen>) -> String {
    let hex = |colour: Colour| format!("#{:06x}", colour.0);
    let mut paint = format!(" fill=\"{}\"", fill.map_or_else(|| "none".to_owned(), hex));
    if let Some(pen) = outline {
        paint += &format!(" stroke=\"{}\" stroke-width=\"{}\"", hex(pen.colour), pen.width);
        paint += if pen.is_dashed { " stroke-dasharray=\"5 3\"" } else { "" };
    }
    paint
}
