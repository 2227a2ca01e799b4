//! Numbers as people and programs write them.

/// A finite number, with a decimal point or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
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

pub fn is_number(text: &str) -> bool {
    number(text).is_some()
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A count or an index.
pub fn whole(text: &str) -> Option<usize> {
    is_digits(text).then(|| text.parse().ok())?
}

/// An entry of a matrix or a grid. Whatever stands for "nothing here" is infinite.
pub fn entry(text: &str) -> Option<f64> {
    const NOTHING: &str = "- -- – — ∞ oo inf infinity infinito infty positive_infinity \
        positiveinfinity max maxint int_max max_int max_value maxvalue maxsize 0x3f3f3f3f none \
        null nil nan na n/a";
    match text.as_bytes() {
        [] => return Some(f64::INFINITY),
        &[digit @ b'0'..=b'9'] => return Some(f64::from(digit - b'0')),
        _ => {}
    }
    number(text).or_else(|| {
        // `math.inf` and `Integer.MAX_VALUE` are known by their last part.
        let word = text.trim_start_matches('+').rsplit('.').next()?;
        let is = |known: &str| known.eq_ignore_ascii_case(word);
        let truth = ["false", "true"].into_iter().position(is).map(|value| value as f64);
        truth.or(NOTHING.split(' ').any(is).then_some(f64::INFINITY))
    })
}

pub fn is_entry(text: &str) -> bool {
    entry(text).is_some()
}

/// Whether an entry of a matrix says in one of the usual ways that there is no edge.
pub fn is_no_edge(entry: f64) -> bool {
    entry == 0.0 || entry == -1.0 || entry.is_infinite()
}
