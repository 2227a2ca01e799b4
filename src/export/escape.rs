//! Keeping users' text as text, in each kind of document.

use crate::formats::formula_guard;

/// Text that HTML and SVG show as it is.
pub fn markup_text(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// Text that Markdown shows as it is.
pub fn markdown_text(text: &str) -> String {
    let escape = |c: char| "\\`*_[]<>|&~$".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escape).collect()
}

/// A cell that no spreadsheet takes for a formula.
pub fn csv_cell(text: &str) -> String {
    let guard = formula_guard(text);
    match text.contains([',', '"', ';']) {
        true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
        false => format!("{guard}{text}"),
    }
}
