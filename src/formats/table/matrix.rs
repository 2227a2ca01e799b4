//! Adjacency matrices.

use rustc_hash::FxHashMap;

use super::labels::{Labels, split_name};
use super::{Field, Table, filled};
use crate::formats::builder::{Builder, Way};
use crate::formats::number::{entry, is_number};
use crate::formats::source::{Source, shortened};
use crate::formats::{Fault, Format, ReadError, Reading, Remark};
use crate::world::{Node, fold};

/// Reads a matrix whose nodes have no names, and numbers them from 0.
pub(in crate::formats) fn read_plain(
    source: &mut Source,
    table: &Table,
) -> Result<Reading, ReadError> {
    let size = table.rows().take(3).map(|(_, row)| filled(&row).len()).max().unwrap_or(0);
    let size = if table.row(0).len() == table.len() { table.len() } else { size };
    let mut builder = Builder::new(source, Format::Matrix);
    builder.number_nodes(0, size)?;
    source.remarks.push(Remark::Numbered(0));
    read_rows(source, table, builder, None)
}

/// Reads a labelled matrix.
pub(super) fn read(
    source: &mut Source,
    mut table: Table,
    labels: &Labels,
) -> Result<Reading, ReadError> {
    let mut builder = Builder::new(source, Format::Matrix);
    for (index, name) in labels.names.iter().enumerate() {
        let line = table.line(if labels.on_top { 0 } else { index });
        if builder.node(name).map_err(|fault| source.error(line, fault))? as usize != index {
            return Err(source.error(line, Fault::RepeatedName(shortened(name))));
        }
    }
    if labels.on_top {
        table.drop_first();
    }
    read_rows(source, &table, builder, labels.on_side.then_some(&labels.names))
}

fn read_rows(
    source: &mut Source,
    table: &Table,
    mut builder: Builder,
    names: Option<&Vec<String>>,
) -> Result<Reading, ReadError> {
    let size = builder.nodes().len();
    let folded: FxHashMap<String, Node> =
        names.into_iter().flatten().map(|name| fold(name)).zip(0..).collect();
    let mut seen = vec![false; size];
    for (index, (line, row)) in table.rows().enumerate() {
        let mut add_row = || {
            if index >= size {
                return Err(Fault::RowCount { expected: size, found: table.len() });
            }
            if names.is_none() {
                return add_edges(table, &mut builder, index as Node, &row);
            }
            let (name, entries) = split_name(table, &row, size);
            let from = builder.nodes().find(&name).or_else(|| folded.get(&fold(&name)).copied());
            let from = from.ok_or_else(|| Fault::UnknownRow(shortened(&name)))?;
            if std::mem::replace(&mut seen[from as usize], true) {
                return Err(Fault::RepeatedName(shortened(&name)));
            }
            add_edges(table, &mut builder, from, entries)
        };
        add_row().map_err(|fault| source.error(line, fault))?;
    }
    if table.len() < size {
        let fault = Fault::RowCount { expected: size, found: table.len() };
        return Err(source.error(table.line(table.len().saturating_sub(1)), fault));
    }
    builder.finish(source)
}

fn add_edges(
    table: &Table,
    builder: &mut Builder,
    from: Node,
    entries: &[Field],
) -> Result<(), Fault> {
    let size = builder.nodes().len();
    if entries.len() < size || filled(entries).len() > size {
        return Err(Fault::RowLength { expected: size, found: filled(entries).len() });
    }
    for (field, to) in entries.iter().zip(0..) {
        let cost = match entry(field) {
            Some(cost) if field.len() == 1 || cost == 0.0 || !is_number(field) => cost,
            None if from == to && field.eq_ignore_ascii_case("x") => 0.0,
            _ => table.cost(field)?,
        };
        if cost != 0.0 && cost != -1.0 {
            builder.edge(from, to, Some(cost), Way::Unsaid)?;
        }
    }
    Ok(())
}
