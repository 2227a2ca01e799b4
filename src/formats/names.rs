//! Telling a node's name from the cost that is written beside it.

use super::Fault;
use super::number::{cost, cost_attribute, is_digits, is_number, number, unquoted};

/// Splits `B 5`, `B: 5`, `B=5`, `B (5)`, `(B, 5)` or `B [weight=5]` into a name and a cost.
pub(super) fn name_and_cost(text: &str) -> Result<(&str, Option<f64>), Fault> {
    let text = text.trim();
    let inside = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    let text = inside.map_or(text, str::trim);
    if let Some((name, rest)) = text.split_once(['[', '{', '('])
        && text.ends_with([']', '}', ')'])
        && (rest.contains(['=', ':']) || rest == "}")
    {
        return Ok((
            unquoted(name),
            cost_attribute(rest.strip_suffix(')').unwrap_or(rest)).map(cost).transpose()?,
        ));
    }
    let is_divider = |c: char| " \t:=,([".contains(c);
    let bare = text.strip_suffix([')', ']']).unwrap_or(text).trim_end();
    let split =
        bare.rsplit_once(is_divider).map(|(name, last)| (name.trim_end_matches(is_divider), last));
    Ok(match split {
        Some((name, last)) if !name.is_empty() && is_number(last) => (unquoted(name), number(last)),
        Some((name, last)) if bare[name.len()..].contains([':', '=']) && !text.ends_with('"') => {
            (unquoted(name), Some(cost(last)?))
        }
        _ => (unquoted(text), None),
    })
}

/// Whether a name is like `Room 2`. Beside another such name, its number is no cost.
pub(super) fn is_numbered(name: &str) -> bool {
    name.trim()
        .rsplit_once(' ')
        .is_some_and(|(stem, last)| is_digits(last) && stem.ends_with(char::is_alphabetic))
}
