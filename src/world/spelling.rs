//! Comparing, sorting and sanitising the text that people write.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Text without case, accents or full-width forms, for comparing.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// The candidate that `typed` was most likely meant to be.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing is quadratic in length, and a long name is told apart by its beginning.
    let shortened = |text: &str| fold(text).chars().take(40).collect::<String>();
    let typed = shortened(typed);
    let likeness = |candidate: &str| {
        let candidate = shortened(candidate);
        let edits = strsim::normalized_damerau_levenshtein(&typed, &candidate);
        if typed.len() > 1 && candidate.contains(&typed) { edits.max(0.7) } else { edits }
    };
    let scored = candidates.into_iter().take(100_000).map(|word| (likeness(word), word));
    scored.filter(|(score, _)| *score >= 0.3).min_by(|a, b| b.0.total_cmp(&a.0)).map(|best| best.1)
}

/// A sort key for alphabetical order in which `n2` comes before `n10`.
pub fn natural_order(name: &str) -> impl Ord + use<> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (fold(stem), name[stem.len()..].parse::<u64>().ok())
}

/// One line of text that cannot steer a terminal: white space controls become spaces, and other
/// controls and direction overrides become `\u{fffd}`.
pub fn printable(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text.into();
    }
    let tamed = |c: char| match c {
        _ if !steers(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(tamed).collect()
}
