//! The edges that one line gives.

use super::joints;
use crate::formats::builder::Way;
use crate::formats::names::{is_numbered, name_and_cost};
use crate::formats::number::{cost, is_number, unquoted};
use crate::formats::prose::Style;
use crate::formats::{Fault, Wanted};

/// One edge of a line.
pub(super) struct Link<'a> {
    pub from: &'a str,
    pub to: &'a str,
    pub cost: Option<f64>,
    pub way: Way,
}

/// The edges of one line.
pub(super) fn links(line: &str) -> Result<Vec<Link<'_>>, Fault> {
    let line = line.trim().trim_end_matches([';', ',']);
    let joints = joints(line);
    let mut from = unquoted(&line[..joints.first().ok_or(Wanted::Link)?.at.start]);
    let (mut links, has_quotes) = (Vec::new(), line.contains('"'));
    for (index, joint) in joints.iter().enumerate() {
        let next = joints.get(index + 1);
        let between = line.get(joint.at.end..next.map_or(line.len(), |next| next.at.start));
        let between = between.ok_or(Wanted::Link)?;
        let (own, following) = if next.is_some() { divide(between) } else { (between, None) };
        let (to, cost) = target(own, from)?;
        let is_name =
            |name: &str| !name.is_empty() && (has_quotes || !name.contains([',', ';', '\t']));
        if !is_name(from) || !is_name(to) {
            return Err(Wanted::Link.into());
        }
        let (cost, way) = (cost.or(joint.cost), Way::of_arrow(joint.forwards, joint.backwards));
        links.push(match joint.backwards && !joint.forwards {
            true => Link { from: to, to: from, cost, way },
            false => Link { from, to, cost, way },
        });
        from = following.map_or(to, unquoted);
    }
    Ok(links)
}

/// Divides the text between two joints into the end of one edge and the start of the next. In a
/// chain they are the same name.
fn divide(between: &str) -> (&str, Option<&str>) {
    let text = between.trim();
    let is_tight = text.len() == between.len();
    let is_short = text.split_whitespace().all(|word| !Style::of(word).is_word());
    let split = text.rsplit_once([',', ';']).or_else(|| {
        let (own, last) = text.rsplit_once([' ', '\t'])?;
        (is_tight || is_short || own.ends_with([' ', '\t'])).then_some((own, last))
    });
    match split.filter(|_| unquoted(text) == text || unquoted(text).contains('"')) {
        Some((own, last)) => (own, Some(last)),
        None => (text, None),
    }
}

/// The name and the cost after a joint.
fn target<'a>(text: &'a str, from: &str) -> Result<(&'a str, Option<f64>), Fault> {
    let text = text.trim();
    if let Some((name, last)) = text.rsplit_once([' ', '\t']) {
        if is_numbered(from) && is_numbered(text) {
            return Ok((text, None));
        }
        let name = name.trim_end_matches([' ', '\t', ':', '=', ',']);
        let is_short = |name: &str| !name.contains(' ') && !Style::of(name).is_word();
        if is_number(last) && !name.contains(['(', '[', '{'])
            || is_short(name) && is_short(from) && !last.contains([')', ']', '}'])
        {
            return Ok((unquoted(name), Some(cost(last)?)));
        }
    }
    name_and_cost(text)
}
