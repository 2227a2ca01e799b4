//! One line of text in a figure.

use unicode_width::UnicodeWidthStr;

use super::measure::{BOLDNESS, CODE_COLUMN, text_width};
use super::{Bounds, Colour};
use crate::layout::Spot;

/// How far below the middle of a line of text its baseline is, for its height.
const BASELINE: f64 = 0.35;

/// Which part of a line stands at its place.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left,
    Middle,
    Right,
}

/// Plain text, which a format must escape.
#[derive(Clone)]
pub struct Text {
    pub text: String,
    /// Halfway between its top and its bottom.
    pub at: Spot,
    pub anchor: Anchor,
    pub size: f64,
    pub is_bold: bool,
    pub is_code: bool,
    pub colour: Colour,
}

impl Text {
    /// At the origin, to be arranged later.
    pub fn plain(text: impl Into<String>, size: f64) -> Self {
        Self {
            text: text.into(),
            at: (0.0, 0.0),
            anchor: Anchor::Left,
            size,
            is_bold: false,
            is_code: false,
            colour: Colour::INK,
        }
    }

    pub fn left(text: impl Into<String>, at: Spot, size: f64) -> Self {
        Self { at, ..Self::plain(text, size) }
    }

    pub fn centred(text: impl Into<String>, at: Spot, size: f64) -> Self {
        Self { anchor: Anchor::Middle, ..Self::left(text, at, size) }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(super) fn baseline(&self) -> f64 {
        self.at.1 + BASELINE * self.size
    }

    pub fn bounds(&self) -> Bounds {
        let width = match (self.is_code, self.is_bold) {
            (true, _) => self.text.width() as f64 * CODE_COLUMN * self.size,
            (false, true) => BOLDNESS * text_width(&self.text, self.size),
            (false, false) => text_width(&self.text, self.size),
        };
        let middle = match self.anchor {
            Anchor::Left => self.at.0 + width / 2.0,
            Anchor::Middle => self.at.0,
            Anchor::Right => self.at.0 - width / 2.0,
        };
        Bounds::around((middle, self.at.1), (width / 2.0, self.size * 0.6))
    }
}
