//! Telling a title on top of a table from its first edge.

use super::{Field, Row, Table, filled};
use crate::formats::Remark;
use crate::formats::number::{entry, is_number};
use crate::formats::prose::{Style, among, has_title_word};
use crate::formats::source::{Source, offset};
use crate::world::fold;

/// Words that name a node even among numbered ones.
const ENDS: &str = "start source src root begin home inicio origem origen raiz";

fn recurs(name: &Field, below: &[Row]) -> bool {
    below.iter().flatten().any(|field| field == name)
}

/// Whether the first row is a title, or a header in words that we do not know.
pub(super) fn is_title(source: &Source, table: &Table, rows: &[Row]) -> bool {
    let Some((first, below)) = rows.split_first().filter(|(_, below)| !below.is_empty()) else {
        return false;
    };
    let fields: Vec<&Field> = first.iter().filter(|field| !field.is_empty()).collect();
    let is_word = |field: &&Field| {
        Style::of(field).is_word() && entry(field).is_none() && !field.starts_with('{')
    };
    // The lower half is past any further titles.
    let body = &below[below.len() / 2..];
    let is_lettered = fields.len() > 2
        && fields.iter().all(|f| f.starts_with(char::is_alphabetic))
        && body.iter().all(|row| row.iter().all(|field| is_number(field)))
        && fields.iter().any(|f| f.as_ref() != "X");
    let is_chinese_word = |field: &&Field| fields.len() == 1 && !field.is_ascii();
    if !is_lettered && !fields.iter().any(|field| is_word(field) || is_chinese_word(field)) {
        return false;
    }
    // A row of numbers with one stray word is a row to correct.
    if fields.len() > 3
        && fields.len() == filled(&body[0]).len()
        && fields.iter().copied().filter(is_word).count() == 1
    {
        return false;
    }
    let [from, to, rest @ ..] = &fields[..] else { return !recurs(fields[0], below) };
    let styled = if below.len() > 3 { &below[2..] } else { body };
    let is_foreign = |name: &Field| {
        let mut names = styled.iter().flat_map(|row| row.iter().take(2));
        !recurs(name, below) && names.all(|other| Style::of(other) != Style::of(name))
    };
    let (any_foreign, any_recurs) =
        (is_foreign(from) || is_foreign(to), recurs(from, below) || recurs(to, below));
    let is_edge_shaped = rest.first().is_none_or(|cost| is_number(cost) || cost.starts_with('{'));
    if !is_edge_shaped {
        return any_foreign
            || !fields.iter().any(|name| recurs(name, below))
            || !any_recurs && has_title_word(table.line(0));
    }
    if any_recurs {
        // "Exercise 3" above numbered nodes, but not "start 3".
        let is_numbered = is_number(to) && is_foreign(from) && !among(&fold(from), ENDS);
        let is_titled = |name: &Field| {
            has_title_word(name) && (is_foreign(name) || is_number(to) && !recurs(name, below))
        };
        return is_numbered || is_titled(from) || is_titled(to);
    }
    let lacks_cost = rest.is_empty() && body.iter().all(|row| filled(row).len() > 2);
    let is_titled =
        [from, to].iter().any(|name| Style::of(name) != Style::Code && has_title_word(name));
    any_foreign || lacks_cost || is_titled || stands_apart(source, table)
}

/// Whether a blank line or an underline follows the first row, and none follows the second.
fn stands_apart(source: &Source, table: &Table) -> bool {
    let has_gap_after = |index: usize| {
        let [this, next] = [index, index + 1].map(|row| offset(source.text, table.line(row)));
        let between = this.zip(next).and_then(|(this, next)| source.text.get(this..next));
        between.is_some_and(|text| text.matches('\n').count() > 1)
    };
    !table.is_code() && has_gap_after(0) && !has_gap_after(1)
}

/// Points out a first edge that could have been a title of two words.
pub(super) fn remark_on_lone_edge(source: &mut Source, table: &Table, rows: &[Row]) {
    if let [first, below @ ..] = rows
        && !table.is_code()
        && (2..table.len()).contains(&below.len())
        && first.len() == 2
        && first.iter().all(|name| Style::of(name).is_word() && !recurs(name, below))
    {
        source.quote(Remark::LoneEdge, table.line(0));
    }
}
