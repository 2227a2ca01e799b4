//! Edges written with dashes and arrows: `A -> B 5`, `A-B A-C`, `A -> B -> C`.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::builder::{Builder, Way};
use super::number::{cost, cost_attribute, is_digits, is_number, number, unquoted};
use super::prose::{PREAMBLE, Style, has_title_word, is_mentioned, mostly};
use super::source::Source;
use super::{Fault, Format, ReadError, Reading, Wanted, table};

/// A dash or an arrow between two names.
pub(super) struct Joint {
    pub at: Range<usize>,
    pub forwards: bool,
    backwards: bool,
    /// Whether it is a lone `-` between letters, which may as well be part of a name.
    is_hyphen: bool,
    /// The cost written inside it, as in `A -5-> B`.
    cost: Option<f64>,
}

/// The joints of a line. Hyphens count only in a line that has nothing clearer.
pub(super) fn joints(line: &str) -> Vec<Joint> {
    let is_stroke =
        |c: char| matches!(c, '-' | '=' | '<' | '>' | '–' | '—' | '→' | '←' | '↔' | '⇒' | '⟶');
    let (mut joints, mut next, mut enclosed) = (Vec::<Joint>::new(), 0, false);
    for (start, symbol) in line.char_indices() {
        enclosed ^= symbol == '"';
        if start < next || enclosed || !is_stroke(symbol) {
            continue;
        }
        next = line[start..].find(|c| !is_stroke(c)).map_or(line.len(), |length| start + length);
        let (before, stroke, after) = (&line[..start], &line[start..next], &line[next..]);
        let is_sign = stroke == "-"
            && after.starts_with(|c: char| c.is_ascii_digit() || c == '.')
            && (!before.ends_with(|c: char| c.is_alphanumeric() || c == '"')
                || ends_in_mantissa(before));
        if is_sign
            || matches!(stroke, "=" | "=-" | "<")
            || (stroke == ">" && !before.ends_with(' '))
        {
            continue;
        }
        let forwards = stroke.ends_with(['>', '→', '↔', '⇒', '⟶']);
        let backwards = stroke.starts_with(['<', '←', '↔']);
        let is_hyphen =
            stroke == "-" && !before.ends_with([' ', '\t']) && !after.starts_with([' ', '\t']);
        let mut joint = Joint { at: start..next, forwards, backwards, is_hyphen, cost: None };
        let shaft =
            before.trim_end().trim_end_matches(|c: char| c.is_ascii_digit() || "().".contains(c));
        if forwards
            && shaft.trim_end().ends_with('-')
            && !is_digits(shaft.trim_end_matches(['-', ' ']))
            && let Some(cost) = number(before[shaft.len()..].trim_matches([' ', '(', ')']))
            && let name = shaft.trim_end().trim_end_matches('-')
            && (name.ends_with(' ') || !before.ends_with(' '))
        {
            joints.pop_if(|last| last.at.start >= name.len());
            (joint.at.start, joint.cost) = (name.len(), Some(cost));
        }
        joints.push(joint);
    }
    if joints.iter().any(|joint| !joint.is_hyphen) {
        joints.retain(|joint| !joint.is_hyphen);
    }
    joints
}

/// Whether the text ends like the `2.5e` of `2.5e-3`.
fn ends_in_mantissa(text: &str) -> bool {
    text.strip_suffix(['e', 'E']).is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()))
}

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

/// One edge of a line.
struct Link<'a> {
    from: &'a str,
    to: &'a str,
    cost: Option<f64>,
    way: Way,
}

/// The edges of one line.
fn links(line: &str) -> Result<Vec<Link<'_>>, Fault> {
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

/// Whether a name is like `Room 2`. Beside another such name, its number is no cost.
pub(super) fn is_numbered(name: &str) -> bool {
    name.trim()
        .rsplit_once(' ')
        .is_some_and(|(stem, last)| is_digits(last) && stem.ends_with(char::is_alphabetic))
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

/// Whether the lines are edges written with dashes and arrows.
pub(super) fn fits(lines: &[&str]) -> bool {
    let titles = lines.iter().take(PREAMBLE).take_while(|line| joints(line).is_empty()).count();
    let body = &lines[titles.min(lines.len().div_ceil(2))..];
    if mostly(body, |line| line.contains("->") || line.contains('→')) {
        return true;
    }
    // A matrix may have dashes for "no edge", and a table may have hyphens in its names.
    let has_blank_entry = |line: &&str| {
        let words: Vec<&str> = words(line).collect();
        words.len() > 2
            && (words.ends_with(&["-"]) || words.windows(2).any(|two| two == ["-", "-"]))
    };
    mostly(body, |line| is_dashed(line))
        && !body.iter().any(has_blank_entry)
        && !table::has_header(lines)
        && !hyphens_are_in_names(lines)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty())
}

/// Whether a line is plainly edges, even with no arrow to show it.
fn is_dashed(line: &str) -> bool {
    let is_name = |name: &str| {
        let is_phrase = || {
            words(name).any(|word| Style::of(word).is_word())
                && words(name).filter(|word| is_number(word)).count() < 2
        };
        name.contains(char::is_alphanumeric)
            && !name.contains('|')
            && (!name.contains(' ') || is_phrase())
    };
    // `Saint-Denis Paris 5` has a hyphen, but is a row of a table.
    let has_bare_name = joints(line).iter().all(|joint| joint.is_hyphen)
        && words(line).any(|word| !word.contains('-') && word.contains(char::is_alphabetic));
    !has_bare_name
        && links(line)
            .is_ok_and(|links| links.iter().all(|link| is_name(link.from) && is_name(link.to)))
}

/// Whether each line is two hyphenated names, as in `node-1 node-2`.
fn hyphens_are_in_names(lines: &[&str]) -> bool {
    let is_hyphenated = |word: &&str| word.trim_matches(['-', '<', '>']).contains('-');
    let rows: Vec<Vec<&str>> =
        lines.iter().map(|line| words(line).filter(is_hyphenated).collect()).collect();
    let names = rows.concat();
    let is_serial = |name: &&str| {
        name.split_once('-').is_some_and(|(stem, n)| !is_digits(stem) && is_digits(n))
    };
    rows.iter().all(|row| row.len() == 2)
        && (mostly(&names, is_serial) || names.iter().collect::<FxHashSet<_>>().len() < names.len())
}

/// Whether a line above others is a title, even if it has a dash or an arrow.
fn is_title(line: &str, below: &[&str]) -> bool {
    let last = below.last().and_then(|line| links(line).ok()).unwrap_or_default();
    match (links(line).as_deref(), last.last()) {
        (Ok([link]), Some(last)) => {
            let names = [link.from, link.to];
            let is_unlike = names.iter().any(|name| Style::of(name) != Style::of(last.to))
                || link.cost.is_none() && last.cost.is_some();
            names.iter().all(|name| Style::of(name).is_word() && !is_mentioned(name, below))
                && (is_unlike || has_title_word(line) || table::is_header(&names))
        }
        (Ok(_), _) => false,
        (Err(_), _) => joints(line).iter().all(|joint| joint.is_hyphen) || has_title_word(line),
    }
}

/// Reads lines that [`fits`] accepts.
pub(super) fn read(source: &mut Source, lines: &[&str]) -> Result<Reading, ReadError> {
    let mut builder = Builder::new(source.options.room);
    for line in source.past_titles(lines, is_title) {
        let add = |links: Vec<Link>| {
            links.iter().try_for_each(|l| builder.link(l.from, l.to, l.cost, l.way))
        };
        links(line).and_then(add).map_err(|fault| source.error(line, fault))?;
    }
    builder.finish(source, Format::Edges)
}
