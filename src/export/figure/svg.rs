//! A figure as SVG, with no style sheet, so that it looks the same alone and inside a page.

use super::{Anchor, Bounds, Colour, Figure, Pen, Shape, Text, rounded};
use crate::export::escape::markup_text;
use crate::layout::Spot;

const MARGIN: f64 = 14.0;
const FONTS: &str = "Helvetica, Arial, sans-serif";
const CODE_FONTS: &str = "Consolas, Menlo, monospace";

impl Figure {
    /// How every SVG file of ours begins.
    pub const SVG_OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="pathstep""#;

    /// The figure on white. It is scaled to fit a width and a height in pixels, if they are given.
    pub fn svg(&self, within: Option<Spot>) -> String {
        self.svg_with_margin(MARGIN, within)
    }

    pub fn svg_with_margin(&self, margin: f64, within: Option<Spot>) -> String {
        let view = self.view(margin);
        let ((x, y), (width, height)) = (view.low, view.size());
        let scale = within.map_or(1.0, |within| (within.0 / width).min(within.1 / height));
        format!(
            r##"{} width="{:.0}" height="{:.0}" viewBox="{x} {y} {width} {height}">
<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#ffffff"/>
{}</svg>
"##,
            Self::SVG_OPENING,
            width * scale,
            height * scale,
            self.group()
        )
    }

    /// The figure as an element of an HTML page, which gives it its size. Each shape has a line.
    pub fn inline_svg(&self) -> String {
        let view = self.view(2.0);
        let ((x, y), (width, height)) = (view.low, view.size());
        format!("<svg viewBox=\"{x} {y} {width} {height}\">\n{}</svg>\n", self.group())
    }

    /// Its bounds with a margin, in whole pixels.
    fn view(&self, margin: f64) -> Bounds {
        let Bounds { low, high } = self.bounds().grown(margin);
        Bounds { low: (low.0.round(), low.1.round()), high: (high.0.round(), high.1.round()) }
    }

    fn group(&self) -> String {
        let shapes: String = self.shapes.iter().map(|shape| element(shape) + "\n").collect();
        format!(
            "<g font-family=\"{FONTS}\" fill=\"{}\" stroke-linejoin=\"round\">\n{shapes}</g>\n",
            Colour::INK
        )
    }
}

fn element(shape: &Shape) -> String {
    match *shape {
        Shape::Ellipse { centre, radii, fill, outline } => {
            let [x, y, across, down] = [centre.0, centre.1, radii.0, radii.1].map(rounded);
            let paint = paint(fill, outline);
            if across == down {
                format!(r#"<circle cx="{x}" cy="{y}" r="{down}"{paint}/>"#)
            } else {
                format!(r#"<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}"{paint}/>"#)
            }
        }
        Shape::Rectangle { centre, radii, fill, outline } => {
            let bounds = Bounds::around(centre, radii);
            let [x, y, width, height] =
                [bounds.low.0, bounds.low.1, 2.0 * radii.0, 2.0 * radii.1].map(rounded);
            let paint = paint(fill, outline);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"{paint}/>"#)
        }
        Shape::Line { ref points, pen } => {
            format!(r#"<polyline points="{}"{}/>"#, list(points), paint(None, Some(pen)))
        }
        Shape::Bars { ref ends, pen } => {
            let bars: String = ends.chunks(2).map(|bar| format!("M{}", list(bar))).collect();
            format!(r#"<path d="{bars}"{}/>"#, paint(None, Some(pen)))
        }
        Shape::Polygon { ref points, fill } => {
            format!(r#"<polygon points="{}"{}/>"#, list(points), paint(Some(fill), None))
        }
        Shape::Text(ref text) => text_element(text),
    }
}

fn text_element(text: &Text) -> String {
    let [x, y, size] = [text.at.0, text.baseline(), text.size].map(rounded);
    let mut element = format!(r#"<text x="{x}" y="{y}" font-size="{size}""#);
    element += match text.anchor {
        Anchor::Left => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::Right => r#" text-anchor="end""#,
    };
    if text.is_bold {
        element += r#" font-weight="bold""#;
    }
    if text.is_code {
        element += &format!(r#" font-family="{CODE_FONTS}""#);
    }
    format!("{element}{}>{}</text>", paint(Some(text.colour), None), markup_text(&text.text))
}

fn list(points: &[Spot]) -> String {
    let pair = |&(x, y): &Spot| format!("{},{}", rounded(x), rounded(y));
    points.iter().map(pair).collect::<Vec<_>>().join(" ")
}

fn paint(fill: Option<Colour>, outline: Option<Pen>) -> String {
    let mut paint = match fill {
        Some(Colour::INK) => String::new(),
        Some(colour) => format!(r#" fill="{colour}""#),
        None => r#" fill="none""#.to_owned(),
    };
    if let Some(pen) = outline {
        paint += &format!(r#" stroke="{}" stroke-width="{}""#, pen.colour, rounded(pen.width));
        if let Some([on, off]) = pen.dashes() {
            paint += &format!(r#" stroke-dasharray="{} {}""#, rounded(on), rounded(off));
        }
    }
    paint
}
