//! A figure as a TikZ picture.

use std::collections::BTreeSet;

use super::{Anchor, Bounds, Colour, Figure, Pen, Shape, Text, rounded};
use crate::export::latex::{Script, latex_text};
use crate::layout::Spot;

/// All text is set at this size and then scaled, so TeX needs its fonts in one size only.
const FONT_POINTS: f64 = 10.0;
/// TeX's memory is small, and it holds the whole of a path at once.
const MOST_IN_A_PATH: usize = 100;
/// The words of memory that pdfTeX and XeTeX have left after Beamer's preamble, less a margin, and
/// about how many a line of text and a byte of any picture take.
const FREE_WORDS: usize = 2_600_000;
const WORDS_A_TEXT: usize = 700;
const WORDS_A_BYTE: usize = 3;

/// Writes pictures, and keeps track of what their document's preamble must provide.
#[derive(Default)]
pub struct Tikz {
    colours: BTreeSet<Colour>,
    pub scripts: BTreeSet<Script>,
    /// Whether a picture needs LuaTeX, the one engine whose memory grows.
    pub is_heavy: bool,
}

impl Tikz {
    /// A `tikzpicture` in which a pixel of the figure is so many points.
    pub fn picture(&mut self, figure: &Figure, points: f64) -> String {
        let Bounds { low, high } = figure.bounds();
        let mut picture = format!(
            "\\begin{{tikzpicture}}[x={points}pt,y=-{points}pt,line join=round,inner sep=0pt,\
             font=\\fontsize{{{FONT_POINTS}}}{{{FONT_POINTS}}}\\selectfont]\n\
             \\useasboundingbox {} rectangle {};\n",
            point(low),
            point(high)
        );
        let parts: Vec<_> = figure.shapes.iter().map(|shape| self.part(shape, points)).collect();
        // TikZ is slow at options, so neighbours that have the same ones share a path.
        let alike = parts.chunk_by(|a, b| a.0 == b.0);
        for alike in alike.flat_map(|alike| alike.chunks(MOST_IN_A_PATH)) {
            let pieces: Vec<&str> = alike.iter().map(|part| part.1.as_str()).collect();
            picture += &format!("\\path[{}] {};\n", alike[0].0, pieces.join("\n  "));
        }
        let texts = figure.shapes.iter().filter(|shape| matches!(shape, Shape::Text(_))).count();
        self.is_heavy |= WORDS_A_TEXT * texts + WORDS_A_BYTE * picture.len() > FREE_WORDS;
        picture + "\\end{tikzpicture}\n"
    }

    pub fn text(&mut self, text: &str) -> String {
        self.scripts.extend(text.chars().filter_map(Script::of));
        latex_text(text)
    }

    /// The definitions of the colours that were used.
    pub fn colour_definitions(&self) -> String {
        let define =
            |Colour(rgb): &Colour| format!("\\definecolor{{ps{rgb:06X}}}{{HTML}}{{{rgb:06X}}}\n");
        self.colours.iter().map(define).collect()
    }

    /// The options of a shape's path, and the path.
    fn part(&mut self, shape: &Shape, points: f64) -> (String, String) {
        let joined =
            |spots: &[Spot]| spots.iter().copied().map(point).collect::<Vec<_>>().join("--");
        match *shape {
            Shape::Ellipse { centre, radii, fill, outline } => {
                let [across, down] = [radii.0, radii.1].map(rounded);
                let path = format!("{} ellipse ({across} and {down})", point(centre));
                (self.paint(fill, outline, points), path)
            }
            Shape::Rectangle { centre, radii, fill, outline } => {
                let Bounds { low, high } = Bounds::around(centre, radii);
                let path = format!("{} rectangle {}", point(low), point(high));
                (self.paint(fill, outline, points), path)
            }
            Shape::Line { points: ref spots, pen } => {
                (self.paint(None, Some(pen), points), joined(spots))
            }
            Shape::Bars { ref ends, pen } => {
                let bars: Vec<String> = ends.chunks(2).map(joined).collect();
                (self.paint(None, Some(pen), points), bars.join(" "))
            }
            Shape::Polygon { points: ref spots, fill } => {
                (self.paint(Some(fill), None, points), joined(spots) + "--cycle")
            }
            Shape::Text(ref text) => self.node(text, points),
        }
    }

    fn node(&mut self, text: &Text, points: f64) -> (String, String) {
        let anchor = match text.anchor {
            Anchor::Left => "base west",
            Anchor::Middle => "base",
            Anchor::Right => "base east",
        };
        let options = format!("text={},anchor={anchor}", self.colour(text.colour));
        let path = format!(
            "{} node[scale={:.3}] {{{}{}{}}}",
            point((text.at.0, text.baseline())),
            text.size * points / FONT_POINTS,
            if text.is_code { "\\ttfamily " } else { "" },
            if text.is_bold { "\\bfseries " } else { "" },
            self.text(&text.text)
        );
        (options, path)
    }

    fn paint(&mut self, fill: Option<Colour>, outline: Option<Pen>, points: f64) -> String {
        let mut options = Vec::from_iter(fill.map(|fill| format!("fill={}", self.colour(fill))));
        if let Some(pen) = outline {
            let colour = self.colour(pen.colour);
            options.push(format!("draw={colour},line width={:.2}pt", pen.width * points));
            options.extend(pen.dashes().map(|[on, off]| {
                format!("dash pattern=on {:.2}pt off {:.2}pt", on * points, off * points)
            }));
        }
        options.join(",")
    }

    fn colour(&mut self, colour: Colour) -> String {
        self.colours.insert(colour);
        format!("ps{:06X}", colour.0)
    }
}

fn point((x, y): Spot) -> String {
    format!("({},{})", rounded(x), rounded(y))
}
