//! Tables with an edge to a row, or a node and its neighbours to a row.

use super::{Columns, Field, Separator, Table, filled};
use crate::formats::builder::{Builder, Way};
use crate::formats::number::cost_attribute;
use crate::formats::source::Source;
use crate::formats::{Fault, Format, ReadError, Reading, Wanted};
use crate::world::{Limit, fold};

/// Reads an edge list. Edges run this `way` unless their row says otherwise.
pub(super) fn read(
    source: &mut Source,
    table: &Table,
    columns: &Columns,
    mut builder: Builder,
    way: Way,
) -> Result<Reading, ReadError> {
    Limit::Edges.check(table.len())?;
    let (mut row, mut with_cost) = (Vec::new(), 0);
    for index in 0..table.len() {
        let line = table.line(index);
        table.fill(&mut row, index);
        let mut add = || {
            let (from, to, cost) = edge(table, columns, &row)?;
            with_cost += usize::from(cost.is_some());
            let is_last = index + 1 == table.len() && !table.is_code();
            // A last line that lacks both its cost and its line end was cut off.
            if is_last
                && index > 1
                && cost.is_none()
                && with_cost == index
                && source.text.ends_with(line)
            {
                return Err(Wanted::Cost.into());
            }
            let kind = columns.kind.and_then(|column| way_named(row.get(column)?));
            builder.link(from, to, cost, kind.unwrap_or(way))
        };
        add().map_err(|fault| source.error(line, fault))?;
    }
    builder.finish(source)
}

fn edge<'r>(
    table: &Table,
    columns: &Columns,
    row: &'r [Field],
) -> Result<(&'r str, &'r str, Option<f64>), Fault> {
    let field = |column: usize| row.get(column).map(|field| &**field).filter(|f| !f.is_empty());
    let (from, to) = field(columns.from).zip(field(columns.to)).ok_or(Wanted::Edge)?;
    if !table.is_code()
        && [from, to].iter().any(|name| name.starts_with('"') && name.matches('"').count() == 1)
    {
        return Err(Fault::Unclosed("\"".to_owned()));
    }
    let cost = match columns.cost.or(columns.named.filter(|&named| named == 2)).and_then(field) {
        Some(attributes) if attributes.starts_with('{') && !attributes.ends_with('}') => {
            return Err(Fault::Unclosed("{".to_owned()));
        }
        Some(attributes) if attributes.starts_with('{') => cost_attribute(attributes),
        cost => cost,
    };
    if filled(row).len() > columns.named.unwrap_or(3).max(3) {
        return Err(Wanted::Edge.into());
    }
    // `A B: 5`.
    let to = to.strip_suffix(':').filter(|_| table.separator == Separator::Space).unwrap_or(to);
    Ok((from, to, cost.map(|cost| table.cost(cost)).transpose()?))
}

fn way_named(kind: &str) -> Option<Way> {
    match fold(kind).as_str() {
        "directed" | "true" | "dirigido" | "dirigida" | "direcionado" | "direcionada" | "有向" => {
            Some(Way::One)
        }
        "undirected" | "mutual" | "false" | "无向" => Some(Way::Both),
        _ => None,
    }
}

/// Reads rows that each hold a node and then its neighbours.
pub(super) fn read_neighbours(source: &mut Source, table: &Table) -> Result<Reading, ReadError> {
    let mut builder = Builder::new(source, Format::Adjacency);
    // The first pass takes only the first names, so that the nodes are in the order of their rows.
    for takes_edges in [false, true] {
        for (line, row) in table.rows() {
            let mut names = row.iter().filter(|name| !name.is_empty());
            let Some(from) = names.next() else { continue };
            let added = match takes_edges {
                false => builder.node(from).map(drop),
                true => names.try_for_each(|to| builder.link(from, to, None, Way::Unsaid)),
            };
            added.map_err(|fault| source.error(line, fault))?;
        }
    }
    builder.finish(source)
}
