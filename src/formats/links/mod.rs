//! Edges written with dashes and arrows: `A -> B 5`, `A-B A-C`, `A -> B -> C`.

mod joint;
mod line;

use rustc_hash::FxHashSet;

pub(super) use joint::joints;

use super::builder::Builder;
use super::number::{is_digits, is_number};
use super::prose::{PREAMBLE, Style, has_title_word, is_mentioned, mostly};
use super::source::Source;
use super::{Format, ReadError, Reading, table};
use crate::world::Limit;
use line::{Link, links};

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
    let mut builder = Builder::new(source, Format::Edges);
    let lines = source.past_titles(lines, is_title);
    Limit::Edges.check(lines.len())?;
    for line in lines {
        let add = |links: Vec<Link>| {
            links.iter().try_for_each(|l| builder.link(l.from, l.to, l.cost, l.way))
        };
        links(line).and_then(add).map_err(|fault| source.error(line, fault))?;
    }
    builder.finish(source)
}
