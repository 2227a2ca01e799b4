//! Edge lists with no header: two names to a row, and perhaps a cost.

use super::contest::{Contest, edge_width, is_sentinel};
use crate::formats::common::builder::{Builder, Way};
use crate::formats::common::cost::{Cost, cost_attribute};
use crate::formats::common::margins::{Likeness, Margins, Placed, Style, numbers};
use crate::formats::common::number::is_number;
use crate::formats::common::source::{Source, offset, shortened};
use crate::formats::common::split::{Separator, is_attributes};
use crate::formats::common::table::Row;
use crate::formats::{Fault, Format, ReadError, Reading, Remark, Wanted};
use crate::world::Limit;

pub fn read(source: &Source, rows: &[Row]) -> Result<Reading, ReadError> {
    let width = edge_width(rows);
    let (mut margins, body) = Margins::around(rows, |index| is_data(source, rows, index, width));
    let mut builder = Builder::new(source, Format::Edges);
    let Some(contest) = Contest::find(source, body)? else {
        margins.remark(source);
        remark_on_doubtful_edges(source, body);
        add(&mut builder, body, Way::Unsaid)?;
        return builder.finish();
    };

    margins.above.extend(contest.counts.iter().map(|row| row.place()));
    margins.below.splice(..0, contest.rest.iter().map(|row| row.place()));
    margins.remark(source);
    builder.place = body[0].place();
    if let Some((first, count)) = contest.numbered {
        builder.number_nodes(first, count)?;
        if contest.has_lone_nodes {
            source.remark(Remark::Counted(first));
        }
    }
    for name in contest.names.iter().flat_map(|row| row.fields()) {
        builder.node(name)?;
    }
    add(&mut builder, contest.edges, Way::Unsaid)?;
    let reading = builder.finish()?;
    let find = |name: &Option<String>| reading.world.find(name.as_ref()?).ok();
    let [start, goal] = contest.ends.each_ref().map(find);
    if let [Some(from), to] = contest.ends.map(|end| end.filter(|_| start.is_some())) {
        source.remark(Remark::EndNodes(shortened(&from), goal.and(to.as_deref().map(shortened))));
    }
    Ok(Reading { start, goal, ..reading })
}

/// Adds the edge of each row.
pub fn add<'s>(builder: &mut Builder<'s>, rows: &[Row<'s>], way: Way) -> Result<(), ReadError> {
    Limit::Edges.check(rows.len())?;
    let Some(separator) = rows.first().map(|row| row.separator()) else { return Ok(()) };
    if separator == Separator::Mark(b';') {
        builder.costs.expect_decimal_commas();
    }
    for &row in rows {
        builder.place = row.place();
        let (ends, cost) = edge(row).map_err(|fault| builder.error(fault))?;
        builder.link(ends, cost, way)?;
    }
    // A last line that lacks both its cost and its line end was cut off.
    if let [others @ .., last] = rows
        && others.len() > 1
        && last.len() == 2
        && separator != Separator::Code
        && builder.source.text.ends_with(last.place())
        && others.iter().all(|row| row.len() > 2)
    {
        return Err(builder.error(Wanted::Cost));
    }
    Ok(())
}

/// The names of a row's ends, and the text of its cost.
fn edge<'t>(row: Row<'t>) -> Result<([&'t str; 2], Option<&'t str>), Fault> {
    let (from, to) = (row.get(0), row.get(1));
    let is_unclosed = |name: &str| name.starts_with('"') && name.matches('"').count() == 1;
    if row.separator() != Separator::Code && (is_unclosed(from) || is_unclosed(to)) {
        return Err(Fault::Unclosed("\"".to_owned()));
    }
    if from.is_empty() || to.is_empty() {
        return Err(Wanted::Edge.into());
    }
    // `A B: 5`.
    let to = to.strip_suffix(':').filter(|_| row.separator() == Separator::Space).unwrap_or(to);
    let cost = match row.len() {
        0..=3 => row.get(2),
        // `A B 5 km`.
        4 if row.separator().is_spaces() && is_number(row.get(2)) && !is_number(row.get(3)) => {
            let place = row.place().trim_end();
            let unit = place.len().saturating_sub(row.get(3).len());
            let cost = place.get(..unit).and_then(|before| before.rfind(row.get(2)));
            cost.map(|at| &place[at..]).ok_or(Wanted::Edge)?
        }
        _ => return Err(Wanted::Edge.into()),
    };
    Ok(([from, to], cost_text(cost)?))
}

/// The cost in a field, which may be empty or hold an edge's attributes.
pub fn cost_text(field: &str) -> Result<Option<&str>, Fault> {
    match field {
        "" => Ok(None),
        _ if !field.starts_with('{') => Ok(Some(field)),
        _ if field.ends_with('}') => Ok(cost_attribute(field)),
        _ => Err(Fault::Unclosed("{".to_owned())),
    }
}

fn names(row: Row<'_>) -> Vec<&str> {
    row.fields().take(2).filter(|name| name.contains(char::is_alphanumeric)).collect()
}

/// Whether a row at the top or the bottom is an edge, a count or a mistake, and no title or closing.
fn is_data(source: &Source, rows: &[Row], index: usize, width: usize) -> bool {
    let (row, is_at_top) = (rows[index], index * 2 < rows.len());
    if row.separator() == Separator::Code
        || rows.len() == 1
        || matches!(edge(row), Err(Fault::Unclosed(_)))
    {
        return true;
    }
    if is_sentinel(row) && !is_at_top {
        return Likeness::of(rows, index, names).shares && row.len() == width;
    }
    let is_counted = || rows.iter().take(index.min(3)).any(|row| !numbers(row.place()).is_empty());
    if row.fields().all(is_number) && (is_at_top || row.len() > 1 || is_counted()) {
        return true;
    }
    let is_cost = |cost: &str| Cost::parse(cost).is_some();
    let is_shaped = edge(row).is_ok_and(|(_, cost)| cost.is_none_or(is_cost))
        && (row.len().min(3) == width || is_attributes(row.get(2)))
        && names(row).len() == 2;
    // `Homework graph 2` is shaped like an edge with a cost, but its two words are unlike.
    let is_sentence = row.separator().is_spaces() && Style::of(row.get(0)) != Style::of(row.get(1));
    if is_shaped && (!is_at_top || row.len() > 2 && !is_sentence) {
        return true;
    }
    let likeness = Likeness::of(rows, index, names);
    match is_shaped {
        true => !likeness.is_foreign() && (likeness.shares || !stands_apart(source, rows, index)),
        false => {
            likeness.is_mistake()
                || edge(row).is_ok_and(|(_, cost)| {
                    cost.is_some_and(is_cost)
                        && (likeness.shares || likeness.is_alike)
                        && row.len() > width
                })
        }
    }
}

/// Whether a row of words has a blank line or an underline after it, and the next row has none.
fn stands_apart(source: &Source, rows: &[Row], index: usize) -> bool {
    let has_gap_after = |index: usize| {
        let place = |index: usize| offset(source.text, rows.get(index)?.place());
        let between = place(index).zip(place(index + 1)).and_then(|(a, b)| source.text.get(a..b));
        between.is_some_and(|text| text.matches('\n').count() > 1)
    };
    let is_words = Likeness::of(rows, index, names).has_word && rows[index].len() == 2;
    is_words
        && rows[index].separator().is_spaces()
        && has_gap_after(index)
        && !has_gap_after(index + 1)
}

/// Points out a first or last edge that could have been meant as a title or a closing line.
fn remark_on_doubtful_edges(source: &Source, rows: &[Row]) {
    if rows.len() < 3 || rows[0].separator() == Separator::Code {
        return;
    }
    for index in [0, rows.len() - 1] {
        let likeness = Likeness::of(rows, index, names);
        if likeness.is_foreign() || likeness.is_doubtful() && index == 0 && rows[0].len() == 2 {
            source.quote(Remark::LoneEdge, rows[index].place());
        }
    }
}
