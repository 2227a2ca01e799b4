//! From the bytes of a file to plain text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::formats::{Fault, ReadError};

/// Text from bytes in any common encoding, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_malformed) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if is_malformed { Err(Fault::Undecodable.into()) } else { Ok(with_plain_line_ends(text)) }
}

/// Text with `\n` for every line end, and no byte-order mark.
pub fn with_plain_line_ends(text: Cow<str>) -> Cow<str> {
    if !text.contains('\r') && !text.starts_with('\u{feff}') {
        return text;
    }
    let mut parts = text.trim_start_matches('\u{feff}').split('\r');
    let mut plain = String::with_capacity(text.len());
    plain.extend(parts.next());
    plain.extend(parts.flat_map(|part| [if part.starts_with('\n') { "" } else { "\n" }, part]));
    plain.into()
}

/// The text inside a Markdown code fence and the texts around it, or else the whole. The end-of-file
/// mark of DOS editors is left off.
pub fn unfenced(text: &str) -> (&str, [&str; 2]) {
    const LONGEST_INTRODUCTION: usize = 1 << 14;
    let text = text.trim_end_matches('\u{1a}');
    let fenced =
        text[..text.floor_char_boundary(LONGEST_INTRODUCTION)].find("```").and_then(|at| {
            let (above, (_, rest)) = (&text[..at], text[at..].split_once('\n')?);
            let (inside, below) = rest.split_once("```").unwrap_or((rest, ""));
            let begins_line =
                above.trim_end_matches(' ').ends_with('\n') || above.trim().is_empty();
            (begins_line && !above.contains(['{', '"'])).then_some((inside, [above, below]))
        });
    fenced.unwrap_or((text, [""; 2]))
}

/// Text with the look-alikes of word processors and input methods made plain.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let plain = |c: char| match c {
        '\u{a0}' | '\u{202f}' | '\u{3000}' => ' ',
        '，' | '、' => ',',
        '；' => ';',
        '：' => ':',
        '−' | '－' => '-',
        '“' | '”' => '"',
        '０'..='９' | '．' => narrow(c),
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
pub fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c }
}

/// Text without the spaces and the pair of quotes around it.
pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

/// Text with its runs of white space as single spaces.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The words of a piece of HTML, on one line.
pub fn without_markup(html: &str) -> String {
    let mut text = String::new();
    for (index, part) in html.split('<').enumerate() {
        let (tag, after) = part.split_once('>').filter(|_| index > 0).unwrap_or(("", part));
        let tag = tag.trim_start_matches('/').to_ascii_lowercase();
        if ["br", "td", "hr"].iter().any(|breaking| tag.starts_with(breaking)) {
            text.push(' ');
        }
        text.push_str(after);
    }
    one_line(&html_escape::decode_html_entities(&text))
}
