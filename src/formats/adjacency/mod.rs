//! Adjacency lists with a node to a line: `A: B C`, `A -> B(5), C(2)`, `1  80,982  163,8164`.

mod divider;
mod lists;

use super::builder::{Builder, Way};
use super::prose::{beginnings, sample};
use super::source::Source;
use super::{Fault, Format, ReadError, Reading, Wanted};
use divider::Divider;
use lists::{Lists, is_pair, pieces, unbracketed};

/// Whether the lines are an adjacency list that marks off each node from its neighbours.
pub(super) fn fits(lines: &[&str], is_chosen: bool) -> bool {
    !lines.is_empty() && Divider::of(lines, is_chosen).is_some()
}

/// A node's line: where it is, its name, and the text of its neighbours.
type Row<'a> = (&'a str, &'a str, &'a str);

/// Reads lines that [`fits`] accepts.
pub(super) fn read<'a>(source: &mut Source<'a>, lines: &[&'a str]) -> Result<Reading, ReadError> {
    let divider = Divider::of(&beginnings(lines), true).ok_or(Fault::Unknown)?;
    let rows = rows(source, lines, divider)?;
    let mut builder = Builder::new(source.options.room);
    for (line, head, _) in &rows {
        builder.node(head).map_err(|fault| source.error(line, fault))?;
    }
    let is_listed =
        |tail: &str| pieces(tail, &[',', ';']).len() > 1 && !tail.split_whitespace().all(is_pair);
    let mut lists = Lists {
        heads: rows.iter().map(|row| row.1).collect(),
        has_commas: rows.iter().any(|row| is_listed(unbracketed(row.2))),
        has_pairs: divider == Divider::Space
            || sample(&rows).iter().all(|row| row.2.split_whitespace().all(is_pair))
                && rows.iter().any(|row| row.2.contains([' ', '\t'])),
        way: if divider == Divider::Arrow { Way::One } else { Way::Unsaid },
        builder,
    };
    for (line, head, tail) in rows {
        lists.add(head, tail).map_err(|fault| source.error(line, fault))?;
    }
    lists.builder.finish(source, Format::Adjacency)
}

fn rows<'a>(
    source: &mut Source,
    lines: &[&'a str],
    divider: Divider,
) -> Result<Vec<Row<'a>>, ReadError> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (mut rows, mut open) = (Vec::<Row>::new(), None::<Row>);
    for &line in source.past_titles(lines, |line, below| divider.is_title(line, below)) {
        let (text, split) = (line.trim(), divider.split(line));
        // As in YAML, the neighbours of a bare `A:` may follow on lines of their own.
        let item = text.strip_prefix("- ");
        match (open, split) {
            (Some((above, head, _)), _)
                if item.is_some() || indent(line) > indent(above) && !text.ends_with(':') =>
            {
                rows.push((line, head, item.unwrap_or(text)));
            }
            (_, Some((head, tail))) => {
                rows.push((line, head, tail));
                open = (tail.is_empty() && divider == Divider::Colon).then_some((line, head, tail));
            }
            _ if !text.contains([' ', '\t', ',']) => rows.push((line, text, "")),
            _ => return Err(source.error(line, Wanted::Neighbours)),
        }
    }
    Ok(rows)
}
