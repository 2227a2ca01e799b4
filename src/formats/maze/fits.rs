//! Telling a drawn map from a table.

use super::page::{Page, is_ink, is_prose};
use crate::formats::legend::Census;
use crate::formats::plain::narrow;
use crate::formats::prose::{PREAMBLE, is_comment, sample};

/// Whether the lines are a map drawn with characters, rather than a table.
pub(in crate::formats) fn fits(lines: &[&str]) -> bool {
    let Page { above, drawing, below } = Page::of(lines);
    let rows: Vec<&str> = sample(drawing).iter().map(|row| row.trim()).collect();
    let rows: Vec<&str> = rows.into_iter().filter(|row| !row.is_empty()).collect();
    let is_spoken = |line: &&&str| !line.trim().is_empty() && !is_comment(line);
    let around = above.iter().chain(below).filter(is_spoken).count();
    if rows.is_empty()
        || around > PREAMBLE.max(rows.len())
        || sample(lines).windows(2).take(PREAMBLE).any(is_markdown)
    {
        return false;
    }
    // A table under a banner of `#`s has no row that is a mix of symbols.
    let is_drawn = |row: &&str| {
        (row.contains(|c| is_ink(narrow(c)) || c == 'X') || row.starts_with("111"))
            && !is_prose(row)
            && !row.trim_matches(['#', '%', '=', '-', '*', ' ']).is_empty()
    };
    let is_listed =
        |line: &&&str| !line.contains(is_ink) && line.trim().contains([' ', '\t', ',', ';']);
    let listed = rows.iter().chain(sample(below)).filter(is_listed).count();
    if (listed > 1 || around > rows.len()) && !rows.iter().any(is_drawn) {
        return false;
    }
    // A large map is judged by the start of each row.
    let census = Census::of(rows.iter().map(|row| &row[..row.floor_char_boundary(200)]));
    let is_one_word_a_row = !census.has(" \t,;:|-<>–—→←↔");
    is_one_word_a_row || is_mostly_ink(&census, rows.len())
}

/// Whether two lines are the header of a Markdown table and the rule under it.
fn is_markdown(lines: &[&str]) -> bool {
    let [header, rule] = lines else { return false };
    let is_named = |cell: &str| cell.contains(char::is_alphanumeric);
    let mut headings = header.trim().trim_matches('|').split('|').skip(1);
    is_comment(rule)
        && rule.contains('|')
        && header.contains('|')
        && is_named(header)
        && headings.all(is_named)
}

/// Whether the symbols of maps outnumber those of names and numbers.
fn is_mostly_ink(census: &Census, rows: usize) -> bool {
    let spelled = census.total(|c| !is_ink(c) && !" \t,;-\"".contains(c));
    // Letters are ink where they are most of what is spelled, as in a maze of Xs.
    let is_lettered = census.count('X').max(census.count('W')) * 2 > spelled;
    let lettered = if is_lettered { census.total(|c| "XWO".contains(c)) } else { 0 };
    let marks = census.total(char::is_alphabetic).saturating_sub(lettered).min(2);
    // So are 1s that stand side by side, around a floor of spaces.
    let ones = census.count('1');
    if ones + marks == spelled && ones > rows + census.total(|c| " \t,;-".contains(c)) {
        return true;
    }
    let (ink, names) = (census.total(is_ink) + lettered, spelled - lettered - marks);
    let has_walls = ink > census.count('.');
    // Dashes are ink too, unless they could be joining names.
    let has_drawn_dashes = has_walls || (names == 0 && rows > 1 && !census.has(" "));
    let dashes = if has_drawn_dashes { census.count('-') } else { 0 };
    ink + dashes > names && (has_walls || !census.has(">"))
}
