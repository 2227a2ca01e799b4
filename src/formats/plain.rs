//! From the bytes of a file to plain text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The most bytes that an encoding is guessed from.
const GUESSED: usize = 1 << 16;

/// Text from bytes in any common encoding, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Guessing is slow, so the detector sees only the part where the text stops being UTF-8.
    with_plain_line_ends(str::from_utf8(bytes).map(Cow::from).unwrap_or_else(|error| {
        let part = &bytes[error.valid_up_to().saturating_sub(GUESSED / 2)..];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&part[..part.len().min(GUESSED)], part.len() <= GUESSED);
        detector.guess(None, Utf8Detection::Deny).decode(bytes).0
    }))
}

/// Text with `\n` for every line end, and no byte-order mark.
pub(super) fn with_plain_line_ends(text: Cow<str>) -> Cow<str> {
    if !text.contains('\r') && !text.starts_with('\u{feff}') {
        return text;
    }
    let mut parts = text.trim_start_matches('\u{feff}').split('\r');
    let mut plain = String::with_capacity(text.len());
    plain.extend(parts.next());
    plain.extend(parts.flat_map(|part| [if part.starts_with('\n') { "" } else { "\n" }, part]));
    plain.into()
}

/// The text inside a Markdown code fence, without the end-of-file mark of DOS editors.
pub(super) fn unfenced(text: &str) -> &str {
    let text = text.trim_end_matches('\u{1a}');
    let fenced = text.trim_start().strip_prefix("```").and_then(|rest| rest.split_once('\n'));
    fenced.map_or(text, |(_, rest)| rest.trim_end().strip_suffix("```").unwrap_or(rest))
}

/// Text with the look-alikes of word processors and input methods made plain.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    let plain = |c: char| match c {
        '\u{a0}' | '\u{202f}' | '\u{3000}' => ' ',
        '，' | '、' => ',',
        '；' => ';',
        '：' => ':',
        '−' | '－' => '-',
        '“' | '”' => '"',
        '０'..='９' => narrow(c),
        _ => c,
    };
    // Latin letters, which come before U+0300, never need it.
    let is_latin = text.bytes().max() < Some(0xcc) && !text.contains("\u{a0}");
    if is_latin || (text.chars().all(|c| plain(c) == c) && is_nfc(text)) {
        return text.into();
    }
    text.nfc().map(plain).collect()
}

/// The ASCII character for a full-width one.
pub(super) fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c }
}
