//! Maps drawn with characters: finding the drawing among the lines around it.

use std::borrow::Cow;

use super::chart::Chart;
use super::legend::{Census, is_open, is_solid};
use super::number::whole;
use super::prose::{PREAMBLE, SAMPLE, is_chinese, is_comment, mostly, sample};
use super::source::{Source, narrow};
use super::table::{self, Table};
use super::{Fault, ReadError, Reading, Remark};
use crate::world::Limit;

/// A text cut into the lines above the drawing, the drawing, and the lines below.
struct Page<'l, 'a> {
    above: &'l [&'a str],
    drawing: &'l [&'a str],
    below: &'l [&'a str],
}

impl<'l, 'a> Page<'l, 'a> {
    fn of(lines: &'l [&'a str]) -> Self {
        let is_text =
            |line: &&&str| line.trim_matches([' ', '\t', ',', ';']).is_empty() || is_prose(line);
        let (lines, below) = lines
            .split_at(lines.len() - lines.iter().rev().take(SAMPLE).take_while(is_text).count());
        let width = lines.last().map_or(0, |line| line.trim().len());
        let mut counts = 0;
        let is_above = |line: &&&str| {
            is_text(line) || {
                counts += 1;
                let numbers = numbers(line);
                counts <= 3
                    && numbers.iter().any(|&number| number > 1)
                    && (numbers.len() > 1 || line.trim().len() < width)
            }
        };
        let (above, drawing) =
            lines.split_at(lines.iter().take(SAMPLE).take_while(is_above).count());
        Self { above, drawing, below }
    }
}

/// The few numbers that a line consists of, such as a size.
fn numbers(line: &str) -> Vec<usize> {
    let words = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    let is_short = |word: &&str| word.len() <= 4 && (*word == "0" || !word.starts_with('0'));
    let numbers: Option<Vec<_>> =
        words.take(5).map(|w| Some(w).filter(is_short).and_then(whole)).collect();
    numbers.filter(|numbers| numbers.len() <= 4).unwrap_or_default()
}

/// Whether a character is one that maps are drawn with, and names and numbers are not.
fn is_ink(symbol: char) -> bool {
    is_solid(symbol) || is_open(symbol) || "~^*@+|_".contains(symbol)
}

/// Whether a line is words rather than a row of a map.
fn is_prose(line: &str) -> bool {
    // Walls may be letters, and two marks may stand side by side.
    let is_word = |word: &str| {
        let letters = word.chars().filter(|c| c.is_alphabetic() && !"XxOoWw".contains(narrow(*c)));
        let letters: Vec<char> = letters.take(3).collect();
        let is_lower = |c: &char| c.is_lowercase();
        let word = word.trim_end_matches('.');
        (letters.len() == 3
            || (letters.len() == 2 && word.chars().count() > 2 && letters.iter().any(is_lower))
            || letters.iter().any(|&c| is_chinese(c)))
            && word.chars().filter(|&c| is_ink(c) || c == '-').count() * 3 < word.chars().count()
    };
    let line = line.trim();
    let is_walled = line.starts_with(is_ink) && line.ends_with(|c| is_ink(c) && c != '.');
    line.starts_with("//")
        || line.split([' ', '\t', ',', ';']).any(is_word)
            && !(is_walled && line.chars().filter(|c| c.is_alphabetic()).count() < 4)
}

/// Whether the lines are a map drawn with characters, rather than a table.
pub(super) fn fits(lines: &[&str]) -> bool {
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

/// Reads lines that [`fits`] accepts.
pub(super) fn read<'a>(source: &mut Source<'a>, lines: &[&'a str]) -> Result<Reading, ReadError> {
    let Page { above, drawing, below } = Page::of(lines);
    let chart = if mostly(sample(drawing), |row| row.trim().contains([',', ';', '\t'])) {
        let rows = drawing.iter().copied().filter(|row| !row.trim().is_empty());
        Chart::of_table(source, &Table::of_lines(rows.collect()))?
    } else {
        chart(source, drawing)?
    };
    let (counts, titles): (Vec<&str>, Vec<&str>) =
        above.iter().partition(|l| !numbers(l).is_empty());
    let is_spoken = |line: &&&str| line.contains(char::is_alphanumeric) && !is_comment(line);
    titles.iter().filter(is_spoken).for_each(|line| source.quote(Remark::Title, line));
    let size: Vec<usize> = counts.iter().flat_map(|line| numbers(line)).collect();
    if table::prefers_matrix(source, &chart, &size)? {
        counts.iter().for_each(|line| source.quote(Remark::Count, line));
        let rows = drawing.iter().copied().filter(|row| !row.trim().is_empty());
        return table::read_matrix(source, &Table::of_lines(rows.collect()));
    }
    let reading = chart.read(source)?;
    if let Some(grid) = reading.world.grid() {
        check_size(source, &counts, (grid.rows(), grid.columns()))?;
    }
    below.iter().find(is_spoken).inspect(|line| source.quote(Remark::Skipped, line));
    Ok(reading)
}

/// Checks that the numbers above a map hold its size, in either order.
fn check_size(source: &mut Source, counts: &[&str], size: (usize, usize)) -> Result<(), ReadError> {
    let (rows, columns) = size;
    let stated: Vec<usize> = counts.iter().flat_map(|line| numbers(line)).collect();
    let is_size = |two: &[usize]| two == [rows, columns] || two == [columns, rows];
    // Where walls are thin, people count the rooms between them.
    let counts_rooms = stated.iter().any(|&number| 2 * number + 1 == rows);
    match counts.first() {
        Some(first) if stated != [rows] && !stated.windows(2).any(is_size) && !counts_rooms => {
            return Err(source.error(first, Fault::Size { rows, columns }));
        }
        _ => counts.iter().for_each(|line| source.quote(Remark::Count, line)),
    }
    Ok(())
}

/// The symbols of a drawing, without its indentation and the spaces that only spread it out.
fn chart<'a>(source: &mut Source, drawing: &[&'a str]) -> Result<Chart<'a>, ReadError> {
    let rows: Vec<&str> = drawing.iter().map(|row| row.trim_end()).collect();
    let drawn = || rows.iter().filter(|row| !row.is_empty());
    let indent = drawn().map(|row| row.len() - row.trim_start_matches([' ', '\t']).len()).min();
    let indent = indent.ok_or(Fault::Empty)?;
    // In an open map whose floor is blank, a margin is floor too.
    let is_margin = !drawn().any(|row| row[indent..].contains(' '))
        || drawn().filter(|row| row[indent..].starts_with(|c| is_ink(c) || c == 'X')).count() * 2
            > drawn().count();
    let rows =
        rows.iter().map(|row| if is_margin { row.get(indent..).unwrap_or(row) } else { row });
    let mut rows: Vec<(&str, Cow<str>)> = rows.map(|row| (row, row.into())).collect();

    let is_spread = |row: &str| row.chars().skip(1).step_by(2).all(|symbol| symbol == ' ');
    if rows.iter().all(|row| is_spread(row.0)) && rows.iter().any(|row| row.0.contains(' ')) {
        rows.iter_mut().for_each(|row| row.1 = row.0.chars().step_by(2).collect());
        source.remarks.push(Remark::Spaced);
    }
    Limit::Cells.check(rows.iter().map(|row| row.1.chars().count()).sum())?;
    Ok(Chart { rows })
}
