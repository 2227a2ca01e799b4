//! Numbers as people and programs write them.

use super::Fault;
use super::source::shortened;

/// A finite number, with a decimal point or a decimal comma.
pub(super) fn number(text: &str) -> Option<f64> {
    // Nearly every field of a large file is a name or a small whole number.
    if text.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    } else if let Ok(small) = text.parse::<u32>() {
        return Some(small.into());
    }
    let parsed = text.parse().ok().or_else(|| {
        let (whole, fraction) = text.split_once(',')?;
        (is_digits(whole.trim_start_matches('-')) && is_digits(fraction.get(..1)?))
            .then(|| format!("{whole}.{fraction}").parse().ok())?
    });
    // Adding 0 turns -0 into 0, so that equal costs have equal bits.
    parsed.filter(|value: &f64| value.is_finite()).map(|value| value + 0.0)
}

pub(super) fn is_number(text: &str) -> bool {
    number(text).is_some()
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A count or an index.
pub(super) fn whole(text: &str) -> Option<usize> {
    is_digits(text).then(|| text.parse().ok())?
}

/// The number that an edge gives as its cost.
pub(super) fn cost(text: &str) -> Result<f64, Fault> {
    number(text).ok_or_else(|| Fault::NotACost(shortened(text)))
}

/// Whether the mark in a number such as `1,250` could as well part thousands.
pub(super) fn is_doubtful(text: &str, mark: char) -> bool {
    text.len() > 4
        && text.split_once(mark).is_some_and(|(whole, fraction)| {
            let whole = whole.trim_start_matches('-');
            fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') && is_number(text)
        })
}

/// An entry of a matrix or a grid. Whatever stands for "nothing here" is 0.
pub(super) fn entry(text: &str) -> Option<f64> {
    const NOTHING: &str = "- -- – — ∞ oo inf infinity infinito infty positive_infinity \
        positiveinfinity max maxint int_max max_int max_value maxvalue maxsize 0x3f3f3f3f none \
        null nil nan na n/a false";
    if let &[digit @ b'0'..=b'9'] = text.as_bytes() {
        return Some(f64::from(digit - b'0'));
    }
    number(text).or_else(|| {
        // `math.inf` and `Integer.MAX_VALUE` are known by their last part.
        let word = text.trim_start_matches('+').rsplit('.').next()?;
        let is = |known: &str| known.eq_ignore_ascii_case(word);
        if is("true") {
            Some(1.0)
        } else {
            (text.is_empty() || NOTHING.split(' ').any(is)).then_some(0.0)
        }
    })
}

/// The cost among attributes such as `{'weight': 3}` or `[label=3]`, as it is written.
pub(super) fn cost_attribute(attributes: &str) -> Option<&str> {
    let pairs =
        attributes.split([',', '{', '}', '[', ']']).filter_map(|p| p.split_once([':', '=']));
    let pairs = pairs.map(|(key, value)| (unquoted(key), unquoted(value)));
    let value = super::table::cost_among(pairs)?;
    // NumPy prints its numbers as `np.float64(2.5)`.
    Some(value.trim_end_matches(')').rsplit('(').next().unwrap_or(value))
}

/// Text without the spaces and the pair of quotes around it.
pub(super) fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}
