//! Finding the names of a matrix's nodes: along the top, down the side, or both.

use super::shape::has_clear_diagonal;
use super::{Field, Row, Separator, Table, filled};
use crate::formats::number::{entry, is_number, whole};
use crate::formats::prose::{Style, mostly};
use crate::formats::source::Source;
use crate::world::fold;

/// The names of a matrix's nodes, and where they are written.
pub(super) struct Labels {
    pub names: Vec<String>,
    pub on_top: bool,
    pub on_side: bool,
}

/// A row's name and its entries. Between spaces, a name may take several fields.
pub(super) fn split_name<'r, 'a>(
    table: &Table,
    row: &'r [Field<'a>],
    size: usize,
) -> (String, &'r [Field<'a>]) {
    let is_spaced = matches!(table.separator, Separator::Space | Separator::Gap);
    let spare = if is_spaced { row.len().saturating_sub(size + 1) } else { 0 };
    let words = row.iter().skip(1).take(spare).take_while(|field| entry(field).is_none()).count();
    // `Room 1`.
    let number = usize::from(spare == 1 && words == 0 && !is_number(&row[0]));
    let (name, entries) = row.split_at(row.len().min(1 + words + number));
    (name.join(" ").trim_end_matches(':').to_owned(), entries)
}

/// Whether some text can only be a name.
fn is_word(text: &str) -> bool {
    entry(text).is_none()
}

fn are_entries(row: &[Field], size: usize) -> bool {
    (row.len() == size || filled(row).len() == size) && !row.iter().any(|field| is_word(field))
}

fn owned(names: &[Field]) -> Vec<String> {
    names.iter().map(Field::to_string).collect()
}

/// The first rows of a table, seen as a matrix.
struct Square<'t, 'a> {
    table: &'t Table<'a>,
    rows: &'t [Row<'a>],
    /// Whether the user says that it is a matrix, so that little evidence is enough.
    is_chosen: bool,
}

impl Labels {
    /// The labels of the matrix that begins with these rows, if it is a labelled one.
    pub fn of<'a>(source: &Source, table: &Table<'a>, rows: &[Row<'a>]) -> Option<Self> {
        let square = Square { table, rows, is_chosen: source.options.format.is_some() };
        let labels = |on_top, on_side| move |names| Self { names, on_top, on_side };
        rows.get(1)?;
        let all_round = square.all_round().map(labels(true, true));
        all_round
            .or_else(|| square.on_top().map(labels(true, false)))
            .or_else(|| square.on_side().map(labels(false, true)))
    }
}

impl Square<'_, '_> {
    fn all_round(&self) -> Option<Vec<String>> {
        let (top, size) = (filled(&self.rows[0]), self.table.len() - 1);
        let (side, entries): (Vec<String>, Vec<&[Field]>) =
            self.rows[1..].iter().map(|row| split_name(self.table, row, size)).unzip();
        let (width, is_clear) = (entries[0].len(), has_clear_diagonal(&entries));
        if !mostly(entries[0], |field| !is_word(field)) || side[0].is_empty() {
            return None;
        }
        if side.iter().any(|name| name.contains(' '))
            && width == size
            && top.join(" ").ends_with(&side.join(" "))
        {
            return Some(side);
        }
        let has_blank_corner = top.first()?.is_empty();
        let has_corner = has_blank_corner
            || top.len() > filled(entries[0]).len()
                && self.rows[0].len() != width
                && top.len() <= width + 1;
        let names = owned(&top[usize::from(has_corner)..]);
        if names.iter().any(String::is_empty) || width < names.len().min(2) && !has_blank_corner {
            return None;
        }
        let is_repeated_down_the_side = names.len() == size && names.starts_with(&side);
        if !names.iter().any(|name| is_word(name)) {
            // Numbers are labels only where nothing else explains them.
            let is_set_off = if has_corner {
                is_word(&top[0]) || has_blank_corner
            } else {
                size > 2 || is_clear || self.is_chosen
            };
            let are_indices =
                names.iter().all(|name| whole(name).is_some()) && names.first() != names.get(1);
            let is_blank =
                |(index, row): (usize, &&[Field])| row.get(index).is_some_and(|f| f.is_empty());
            let counts_up = size > 1
                && names.windows(2).all(|two| {
                    whole(&two[0])
                        .zip(whole(&two[1]))
                        .is_some_and(|(a, b)| b.checked_sub(a) == Some(1))
                });
            let is_bare = size == 1 && !has_blank_corner
                || !counts_up && entries.iter().enumerate().all(is_blank);
            return (is_repeated_down_the_side && is_set_off && are_indices && !is_bare)
                .then_some(names);
        }
        if names.iter().take(1000).any(|name| fold(name) == fold(&side[0])) {
            let is_roomy = width > 2 || names.len() == 2 && are_entries(entries[0], 2);
            let is_edge = !is_repeated_down_the_side
                && !has_blank_corner
                && names.iter().any(|name| is_number(name));
            return ((has_blank_corner || is_roomy) && !is_edge).then_some(names);
        }
        // The top may have only abbreviations.
        let is_square =
            [names.len(), side.len(), width] == [size; 3] && (size > 2 || has_blank_corner);
        (is_square && is_clear && side.iter().all(|name| is_word(name))).then_some(side)
    }

    fn on_top(&self) -> Option<Vec<String>> {
        let (top, below) = (filled(&self.rows[0]), &self.rows[1..]);
        let size = self.table.len() - 1;
        if top.len() != size || size < 2 || !mostly(below, |row| are_entries(row, size)) {
            return None;
        }
        let is_likely = self.is_chosen || has_clear_diagonal(below);
        let counts_from = |first| top.iter().zip(first..).all(|(name, n)| whole(name) == Some(n));
        let is_numbered = size > 2 && is_likely && (counts_from(0) || counts_from(1));
        // Between spaces, a title may happen to have a word for each column.
        let is_alike = self.table.separator != Separator::Space
            || top.iter().all(|name| Style::of(name) == Style::of(&top[0]));
        let is_named = top.iter().all(|name| is_word(name)) && top[0] != top[1] && is_alike;
        (is_numbered || is_named && (is_likely || size > 3)).then(|| owned(top))
    }

    fn on_side(&self) -> Option<Vec<String>> {
        let size = self.table.len();
        let (side, entries): (Vec<String>, Vec<&[Field]>) =
            self.rows.iter().map(|row| split_name(self.table, row, size)).unzip();
        let fits = side.iter().all(|name| name.contains(char::is_alphabetic) && is_word(name))
            && side[0] != side[1]
            && entries.iter().all(|row| are_entries(row, size))
            && (self.is_chosen || size > 2 || has_clear_diagonal(&entries));
        fits.then(|| {
            self.table.rows().map(|(_, row)| split_name(self.table, &row, size).0).collect()
        })
    }
}
