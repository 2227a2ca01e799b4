//! How much room text takes. No font is at hand, so these are Helvetica's widths, rounded up.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::view::wrapped;

/// The width of a column of code, for its height.
pub const CODE_COLUMN: f64 = 0.61;
/// The width of a digit, for its height.
pub const DIGIT: f64 = 0.58;
pub const BOLDNESS: f64 = 1.08;

pub fn text_width(text: &str, size: f64) -> f64 {
    let width = |letter: char| match letter {
        ' ' | '.' | ',' | ':' | ';' | '!' | '\'' | '/' | 'i' | 'j' | 'l' | 'I' => 0.31,
        'f' | 'r' | 't' | '(' | ')' | '-' | '·' => 0.38,
        'm' | 'w' | 'M' | '%' | '&' => 0.87,
        '+' | '=' | '<' | '>' | '#' | '×' => 0.72,
        'W' | '@' | '…' | '←'..='\u{2bff}' => 1.0,
        _ if letter.width() == Some(2) => 1.0,
        _ if letter.width() == Some(0) => 0.0,
        _ if letter.is_uppercase() => 0.75,
        '\u{250}'.. => 0.66,
        _ => DIGIT,
    };
    text.chars().map(width).sum::<f64>() * size
}

/// The lines of a paragraph, none of which is wider than `width`.
pub fn lines_within(text: &str, width: f64, size: f64) -> Vec<String> {
    let per_column = text_width(text, size) / text.width().max(1) as f64;
    let most = (1.1 * width / per_column).min(500.0) as u16;
    let fits = |lines: &Vec<String>| lines.iter().all(|line| text_width(line, size) <= width);
    let mut tries = (2..=most).rev().map(|columns| wrapped(text, columns));
    tries.find(fits).unwrap_or_else(|| wrapped(text, 2))
}
