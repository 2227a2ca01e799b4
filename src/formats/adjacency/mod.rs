//! Adjacency lists with a node to a line: `A: B C`, `A -> B(5), C(2)`, `1  80,982  163,8164`.

mod divider;
mod lists;

use super::builder::Builder;
use super::prose::beginnings;
use super::source::Source;
use super::{Fault, Format, ReadError, Reading, Wanted};
use divider::Divider;
use lists::{Lists, Row};

/// Whether the lines are an adjacency list that marks off each node from its neighbours.
pub(super) fn fits(lines: &[&str], is_chosen: bool) -> bool {
    !lines.is_empty() && Divider::of(lines, is_chosen).is_some()
}

/// Reads lines that [`fits`] accepts.
pub(super) fn read<'a>(source: &mut Source<'a>, lines: &[&'a str]) -> Result<Reading, ReadError> {
    let divider = Divider::of(&beginnings(lines), true).ok_or(Fault::Unknown)?;
    let mut builder = Builder::new(source, Format::Adjacency);
    let rows = rows(source, lines, divider, &mut builder)?;
    let mut lists = Lists::new(builder, &rows, divider);
    for row in &rows {
        lists.add(row).map_err(|fault| source.error(row.list, fault))?;
    }
    lists.builder.finish(source)
}

/// The rows. Their nodes are added before any neighbour, so that they are in the file's order.
fn rows<'a>(
    source: &mut Source,
    lines: &[&'a str],
    divider: Divider,
    builder: &mut Builder,
) -> Result<Vec<Row<'a>>, ReadError> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    // The latest bare `A:`, after its line. As in YAML, its neighbours may follow on lines below.
    let (mut rows, mut open) = (Vec::new(), None::<(&str, &str)>);
    for &line in source.past_titles(lines, |line, below| divider.is_title(line, below)) {
        let text = line.trim();
        let item = text.strip_prefix("- ");
        let (head, list) = match (open, divider.split(line)) {
            (Some((above, head)), _)
                if item.is_some() || indent(line) > indent(above) && !text.ends_with(':') =>
            {
                (head, item.unwrap_or(text))
            }
            (_, Some((head, list))) => {
                open = (list.is_empty() && divider == Divider::Colon).then_some((line, head));
                (head, list)
            }
            _ if !text.contains([' ', '\t', ',']) => (text, ""),
            _ => return Err(source.error(line, Wanted::Neighbours)),
        };
        let node = builder.node(head).map_err(|fault| source.error(line, fault))?;
        rows.push(Row { node, head, list });
    }
    Ok(rows)
}
