//! A frame as SVG. Lines and blocks become shapes, so that they join up in any font.

use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::escape::markup_text;
use crate::view::arms_of;

const WIDTH: usize = 12;
const HEIGHT: usize = 24;
/// The pixels of one character, across and down.
pub const CELL_SIZE: (usize, usize) = (WIDTH, HEIGHT);

/// A frame in 256 colours, on white or on near black.
pub fn screen_svg(frame: &Buffer, dark: bool) -> String {
    let (ink, paper) = if dark { ("#e4e4e4", "#16161c") } else { ("#202020", "#ffffff") };
    let (columns, rows) = (usize::from(frame.area.width).max(1), usize::from(frame.area.height));
    let (mut fills, mut marks) = (String::new(), String::new());
    for (index, cell) in frame.content.iter().enumerate() {
        let (x, y, symbol) = (index % columns * WIDTH, index / columns * HEIGHT, cell.symbol());
        let span = symbol.width().max(1) * WIDTH;
        let (mut text, mut back) = (hex(cell.fg, ink), hex(cell.bg, paper));
        if cell.modifier.contains(Modifier::REVERSED) {
            std::mem::swap(&mut text, &mut back);
        }
        let mut block = |colour: &str, height: usize| {
            write!(fills, r#"<path d="M{x} {y}h{span}v{height}H{x}" fill="{colour}"/>"#)
        };
        let _ = if back == paper { Ok(()) } else { block(&back, HEIGHT) };
        let (middle, level) = (x + span / 2, y + HEIGHT / 2);
        let _ = match arms_of(symbol) {
            _ if symbol == " " => Ok(()),
            _ if symbol == "▀" => block(&text, HEIGHT / 2),
            Some(arms) => arms
                .iter()
                .zip(["h6", "v12", "h-6", "v-12"])
                .filter(|arm| *arm.0 > 0)
                .try_for_each(|(weight, way)| {
                    write!(
                        marks,
                        r#"<path d="M{middle} {level}{way}" stroke="{text}" stroke-width="{}"/>"#,
                        weight * 2
                    )
                }),
            None => {
                let bold = if cell.modifier.contains(Modifier::BOLD) {
                    r#" font-weight="bold""#
                } else {
                    ""
                };
                write!(
                    marks,
                    r#"<text x="{middle}" y="{}" fill="{text}"{bold}>{}</text>"#,
                    y + 19,
                    markup_text(symbol)
                )
            }
        };
    }
    let (width, height) = ((columns + 2) * WIDTH, (rows + 1) * HEIGHT);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}" rx="8" fill="{paper}"/>
<g transform="translate(12 12)" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="20" text-anchor="middle">
<g shape-rendering="crispEdges">{fills}</g>
<g stroke-linecap="square">{marks}</g>
</g>
</svg>
"#
    )
}

fn hex(colour: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => {
            [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6].map(level)
        }
        _ => return default.to_owned(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
