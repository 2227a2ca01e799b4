//! From one frame to the next in as few bytes as a plain ANSI terminal needs.
//!
//! ratatui's backends write even when nothing changed, send the 16 basic colours in the 256-colour
//! form, and ask the local terminal for its size, which is wrong for a viewer over SSH.

use std::io::Write;
use std::sync::Arc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::pen::width;
use super::{Aids, Frame};

/// The other screen, no cursor, no wrapping, marked pastes, and the mouse's clicks and drags.
pub const ENTER_SCREEN: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1002h\x1b[?1006h";
pub const LEAVE_SCREEN: &str =
    "\x1b[m\x1b[?1006l\x1b[?1002l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";

const SENT: Modifier =
    Modifier::BOLD.union(Modifier::DIM).union(Modifier::UNDERLINED).union(Modifier::REVERSED);

/// A page cannot tell how wide a character is. So in its frames, this comes before each character
/// of a cell but the first...
const SAME_CELL: u8 = 1;
/// ...and this after a cell, for each further column that it takes.
const WIDER: u8 = 2;

/// Remembers what one terminal or page shows.
#[derive(Clone, Default)]
pub struct Painter {
    shown: Option<Arc<Buffer>>,
    aids: Option<Arc<Aids>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Ink {
    text: Color,
    background: Color,
    modifier: Modifier,
}

impl Painter {
    pub fn shown(&self) -> Option<&Arc<Buffer>> {
        self.shown.as_ref()
    }

    /// Makes the next frame a whole one, after something else may have drawn.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Like [`Self::paint`], followed for a browser by the aids that have changed.
    pub fn paint_frame(&mut self, frame: &Frame) -> Vec<u8> {
        let old = std::mem::replace(&mut self.aids, frame.aids.clone());
        let mut out = self.paint(frame.cells.clone());
        out.extend(frame.aids.iter().flat_map(|aids| aids.changes_since(old.as_deref())));
        out
    }

    /// The bytes that turn what the terminal shows into `frame`. None are needed if it is the same.
    pub fn paint(&mut self, frame: Arc<Buffer>) -> Vec<u8> {
        let old = self.shown.replace(frame.clone()).filter(|old| old.area == frame.area);
        let mut out = if old.is_some() { Vec::new() } else { b"\x1b[m\x1b[2J".to_vec() };
        let (mut ink, columns) = (Ink::default(), usize::from(frame.area.width).max(1));
        let blank = vec![Cell::EMPTY; columns];
        for (y, row) in frame.content.chunks(columns).enumerate() {
            let was = old.as_ref().map_or(&blank[..], |old| &old.content[y * columns..][..columns]);
            if row != was {
                paint_row(y, row, was, self.aids.is_some(), &mut ink, &mut out);
            }
        }
        change_ink(&mut ink, Ink::default(), &mut out);
        out
    }
}

fn paint_row(
    y: usize,
    row: &[Cell],
    was: &[Cell],
    for_page: bool,
    ink: &mut Ink,
    out: &mut Vec<u8>,
) {
    let ink_of =
        |cell: &Cell| Ink { text: cell.fg, background: cell.bg, modifier: cell.modifier & SENT };
    let span = |cell: &Cell| usize::from(width(cell.symbol()).max(1));
    let tail =
        row.iter().rposition(|cell| *cell != Cell::EMPTY).map_or(0, |last| last + span(&row[last]));
    // The column that the terminal's cursor is in, once it is on this row.
    let mut cursor = None;
    let mut x = 0;
    while x < row.len() {
        let lost_other_half = x > 0 && span(&was[x - 1]) > 1;
        if row[x] != was[x] || lost_other_half {
            let _ = match cursor {
                Some(at) if at == x => Ok(()),
                // Writing a few unchanged characters again is shorter than stepping over them.
                Some(at)
                    if x - at <= 3
                        && row[at..x]
                            .iter()
                            .all(|cell| ink_of(cell) == *ink && cell.symbol().len() == 1) =>
                {
                    row[at..x].iter().try_for_each(|cell| out.write_all(cell.symbol().as_bytes()))
                }
                Some(at) if x - at == 1 => out.write_all(b"\x1b[C"),
                Some(at) => write!(out, "\x1b[{}C", x - at),
                None => write!(out, "\x1b[{};{}H", y + 1, x + 1),
            };
            change_ink(ink, if x < tail { ink_of(&row[x]) } else { Ink::default() }, out);
            if x >= tail {
                return out.extend_from_slice(b"\x1b[K");
            }
            if for_page {
                write_for_page(row[x].symbol(), span(&row[x]), out);
            } else {
                out.extend_from_slice(row[x].symbol().as_bytes());
            }
            cursor = Some(x + span(&row[x]));
        }
        x += span(&row[x]);
    }
}

fn write_for_page(symbol: &str, columns: usize, out: &mut Vec<u8>) {
    for (index, sign) in symbol.char_indices() {
        out.extend((index > 0).then_some(SAME_CELL));
        out.extend_from_slice(sign.encode_utf8(&mut [0; 4]).as_bytes());
    }
    out.extend(std::iter::repeat_n(WIDER, columns - 1));
}

fn change_ink(ink: &mut Ink, wanted: Ink, out: &mut Vec<u8>) {
    if *ink == wanted {
        return;
    }
    let mut codes: Vec<String> = Vec::new();
    if wanted == Ink::default() || !wanted.modifier.contains(ink.modifier) {
        codes.push(if wanted == Ink::default() { "" } else { "0" }.to_owned());
        *ink = Ink::default();
    }
    for (modifier, code) in [
        (Modifier::BOLD, "1"),
        (Modifier::DIM, "2"),
        (Modifier::UNDERLINED, "4"),
        (Modifier::REVERSED, "7"),
    ] {
        codes.extend(
            (wanted.modifier.contains(modifier) && !ink.modifier.contains(modifier))
                .then(|| code.to_owned()),
        );
    }
    for (base, old, new) in [(30, ink.text, wanted.text), (40, ink.background, wanted.background)] {
        codes.extend((old != new).then(|| match new {
            Color::Indexed(index @ 0..8) => (base + index).to_string(),
            Color::Indexed(index @ 8..16) => (base + 52 + index).to_string(),
            Color::Indexed(index) => format!("{};5;{index}", base + 8),
            _ => (base + 9).to_string(),
        }));
    }
    let _ = write!(out, "\x1b[{}m", codes.join(";"));
    *ink = wanted;
}
