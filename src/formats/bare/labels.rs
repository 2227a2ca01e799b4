//! Finding the names of a matrix's nodes: along the top, down the side, or both.

use super::outline::has_clear_diagonal;
use crate::formats::common::lines::mostly;
use crate::formats::common::margins::{MARGIN, Style};
use crate::formats::common::number::{is_entry, is_number, whole};
use crate::formats::common::table::{Row, sample};
use crate::world::fold;

/// The names of a matrix's nodes, and where they are written.
pub struct Labels {
    pub names: Vec<String>,
    /// The row at which the matrix begins, with its names if they are on top.
    pub first_row: usize,
    pub on_top: bool,
    pub on_side: bool,
}

/// A row's name, and the column of its first entry. Between spaces, a name may take several fields.
pub fn split_name(row: Row, size: usize) -> (String, usize) {
    let spare = if row.separator().is_spaces() { row.len().saturating_sub(size + 1) } else { 0 };
    let words = row.fields().skip(1).take(spare).take_while(|field| !is_entry(field)).count();
    // `Room 1`.
    let number = usize::from(spare == 1 && words == 0 && !is_number(row.get(0)));
    let name: Vec<&str> = row.fields().take(1 + words + number).collect();
    (name.join(" ").trim_end_matches(':').to_owned(), 1 + words + number)
}

/// Whether a row has so many entries from this column on, and nothing else.
fn has_entries(row: Row, first: usize, size: usize) -> bool {
    (row.len()..=row.width()).contains(&(first + size)) && row.fields().skip(first).all(is_entry)
}

impl Labels {
    /// The labels of a matrix among the rows. If the user says that it is one, little shows them.
    pub fn find(rows: &[Row], is_chosen: bool) -> Option<Self> {
        // Closing lines have fewer fields than any row of a matrix.
        let widest = sample(rows).iter().rev().take(MARGIN).map(|row| row.len()).max()?;
        let is_closing = |row: &&Row| row.width() * 2 <= widest || !row.fields().any(is_entry);
        let closing = rows.iter().rev().take(MARGIN).take_while(is_closing).count();
        let rows = &rows[..rows.len() - if closing < rows.len() { closing } else { 0 }];
        let is_above = |row: &&Row| row.len() < 3 || !row.fields().skip(1).all(is_entry);
        let titles = rows.iter().take(MARGIN).take_while(is_above).count();
        (0..(titles + 1).min(rows.len() - 1)).find_map(|first_row| {
            let rows = &rows[first_row..];
            let found = |on_top, on_side| move |names| Self { names, first_row, on_top, on_side };
            let all_round = all_round(rows, is_chosen).map(found(true, true));
            all_round
                .or_else(|| on_top(rows, is_chosen).map(found(true, false)))
                .or_else(|| on_side(rows, is_chosen).map(found(false, true)))
        })
    }
}

fn all_round(rows: &[Row], is_chosen: bool) -> Option<Vec<String>> {
    let (top, below, size) = (rows[0], sample(&rows[1..]), rows.len() - 1);
    let (side, firsts): (Vec<String>, Vec<usize>) =
        below.iter().map(|&row| split_name(row, size)).unzip();
    let entries: Vec<&str> = (firsts[0]..below[0].width()).map(|at| below[0].get(at)).collect();
    if !mostly(&entries, |field| is_entry(field)) || side[0].is_empty() {
        return None;
    }
    let is_clear = has_clear_diagonal(below.iter().copied().zip(firsts));
    let tops: Vec<&str> = top.fields().collect();
    let has_spaced_names = side.iter().any(|name| name.contains(' '));
    if has_spaced_names && entries.len() == size && tops.join(" ").ends_with(&side.join(" ")) {
        return Some(side);
    }

    let has_blank_corner = tops.first()?.is_empty();
    let has_corner = has_blank_corner || top.width() == entries.len() + 1;
    let names: Vec<String> = tops[usize::from(has_corner)..].iter().map(|&n| n.into()).collect();
    let is_wide_enough = (names.len().min(2)..).contains(&entries.len()) || has_blank_corner;
    let is_spelt = mostly(&names, |name| name.contains(char::is_alphanumeric));
    if !is_spelt || names.iter().any(String::is_empty) || !is_wide_enough {
        return None;
    }
    let is_repeated = names.len() == size && names.starts_with(&side);
    let is_labelled = if names.iter().all(|name| is_entry(name)) {
        // Numbers are labels only where nothing else explains them.
        let is_set_off = match has_corner {
            true => has_blank_corner && top.width() == rows.len() || !is_entry(tops[0]) && is_clear,
            false => size > 2 || is_clear && size > 1 || is_chosen,
        };
        let is_blank_matrix = rows.iter().enumerate().all(|(at, row)| row.get(at).is_empty());
        let are_indices = names.iter().all(|name| whole(name).is_some());
        is_repeated && is_set_off && are_indices && (!is_blank_matrix || counts_up(&names))
    } else if names.iter().take(1000).any(|name| fold(name) == fold(&side[0])) {
        // `A B 5` above `B 3 4` is an edge.
        let is_edge = !is_repeated && names.iter().any(|name| is_number(name));
        let is_roomy = entries.len() > 2 || names.len() == 2 && has_entries(below[0], 1, 2);
        has_blank_corner || !is_edge && is_roomy
    } else {
        // The top may have only abbreviations.
        let is_square = [names.len(), side.len(), entries.len()] == [size; 3];
        let has_words = side.iter().all(|name| !is_entry(name)) && (size > 2 || has_blank_corner);
        return (is_square && is_clear && has_words).then_some(side);
    };
    is_labelled.then_some(names)
}

fn counts_up(names: &[impl AsRef<str>]) -> bool {
    let is_from =
        |first| names.iter().zip(first..).all(|(name, n)| whole(name.as_ref()) == Some(n));
    names.len() > 1 && (is_from(0) || is_from(1))
}

fn on_top(rows: &[Row], is_chosen: bool) -> Option<Vec<String>> {
    let (top, below, size) = (rows[0], sample(&rows[1..]), rows.len() - 1);
    if top.len() != size || size < 2 || !mostly(below, |&row| has_entries(row, 0, size)) {
        return None;
    }
    let names: Vec<&str> = top.fields().collect();
    let is_likely = is_chosen || has_clear_diagonal(below.iter().map(|&row| (row, 0)));
    // Between spaces, a title may happen to have a word for each column.
    let is_alike = !top.separator().is_spaces()
        || names.iter().all(|name| Style::of(name) == Style::of(names[0]));
    let is_named = mostly(&names, |name| !is_entry(name))
        && !names.iter().any(|name| is_number(name))
        && names[0] != names[1]
        && is_alike;
    let is_numbered = size > 2 && is_likely && counts_up(&names);
    (is_numbered || is_named && (is_likely || size > 3))
        .then(|| names.into_iter().map(str::to_owned).collect())
}

fn on_side(rows: &[Row], is_chosen: bool) -> Option<Vec<String>> {
    let (size, first_rows) = (rows.len(), sample(rows));
    let (side, firsts): (Vec<String>, Vec<usize>) =
        first_rows.iter().map(|&row| split_name(row, size)).unzip();
    let entries = || first_rows.iter().copied().zip(firsts.iter().copied());
    let fits = side.iter().all(|name| name.contains(char::is_alphabetic))
        && mostly(&side, |name| !is_entry(name))
        && side[0] != side[1]
        && entries().all(|(row, first)| has_entries(row, first, size))
        && (is_chosen || size > 2 || has_clear_diagonal(entries()));
    fits.then(|| rows.iter().map(|&row| split_name(row, size).0).collect())
}
