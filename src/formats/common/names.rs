//! Telling a node's name from the cost that is written beside it.

use super::cost::{Cost, cost_attribute};
use super::number::{is_digits, is_number};
use super::text::unquoted;

/// Splits `B 5`, `B: 5`, `B=5`, `B (5 km)`, `(B, 5)` or `B [weight=5]` into a name and a cost.
pub fn name_and_cost(text: &str) -> (&str, Option<&str>) {
    let text = text.trim();
    let inside = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    let text = inside.map_or(text, str::trim);
    if let Some((name, rest)) = text.split_once(['[', '{', '('])
        && text.ends_with([']', '}', ')'])
        && (rest.contains(['=', ':']) || rest == "}")
    {
        return (unquoted(name), cost_attribute(rest.strip_suffix(')').unwrap_or(rest)));
    }
    let is_divider = |c: char| " \t:=,([".contains(c);
    let bare = text.strip_suffix([')', ']']).unwrap_or(text).trim_end();
    let split = |text: &str| {
        let (name, last) = text.rsplit_once(is_divider)?;
        Some((name.trim_end_matches(is_divider).len(), text.len() - last.len()))
    };
    let Some((end, start)) = split(bare) else { return (unquoted(text), None) };
    let (name, last) = (&bare[..end], &bare[start..]);
    let is_set_off = |gap: &str| gap.contains([':', '=', '(', '[']);
    if end > 0 && (is_number(last) || is_set_off(&bare[end..start]) && Cost::parse(last).is_some())
    {
        return (unquoted(name), Some(last));
    }
    // A unit is a short word in lower case, so that `Pier 5 North` stays a name.
    if let Some((end @ 1.., start)) = split(name)
        && is_number(&name[start..])
        && (is_set_off(&name[end..start])
            || (2..=5).contains(&last.len()) && last.starts_with(char::is_lowercase))
        && Cost::parse(&bare[start..]).is_some()
    {
        return (unquoted(&name[..end]), Some(&bare[start..]));
    }
    if bare[end..].contains([':', '=']) && !text.ends_with('"') {
        return (unquoted(name), Some(last));
    }
    (unquoted(text), None)
}

/// Whether a name is like `Room 2`. Beside another such name, its number is no cost.
pub fn is_numbered(name: &str) -> bool {
    name.trim()
        .rsplit_once(' ')
        .is_some_and(|(stem, last)| is_digits(last) && stem.ends_with(char::is_alphabetic))
}
