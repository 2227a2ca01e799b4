//! Maps drawn with a character for each cell.

use rustc_hash::FxHashMap;

use super::maze;
use crate::formats::common::chart::Chart;
use crate::formats::common::lines::{SAMPLE, beginning, is_chinese, is_comment, mostly, sample};
use crate::formats::common::margins::{MARGIN, Margins, numbers};
use crate::formats::common::source::Source;
use crate::formats::common::symbols::is_ink;
use crate::formats::common::table::Table;
use crate::formats::common::text::narrow;
use crate::formats::{Fault, Format, Legend, ReadError, Reading, Remark};
use crate::world::Limit;

/// Whether the lines are a drawing, rather than a list or a table.
pub fn fits(lines: &[&str], legend: &Legend) -> bool {
    let (margins, drawing) = find(lines, legend);
    let rows = sample(drawing).iter().map(|row| row.trim()).filter(|row| !row.is_empty());
    // A large map is judged by the start of each row.
    let rows: Vec<&str> = rows.map(|row| &row[..row.floor_char_boundary(200)]).collect();
    let is_spoken = |line: &&&str| !line.trim().is_empty() && !is_comment(line);
    let around = margins.above.iter().chain(&margins.below).filter(is_spoken).count();
    let is_markdown = sample(lines).windows(2).take(MARGIN).any(is_markdown);
    if rows.is_empty() || around > MARGIN.max(rows.len()) || is_markdown {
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
    let below = margins.below.iter().filter(|line| numbers(line).is_empty());
    let listed = rows.iter().chain(below).filter(is_listed).count();
    if (listed > 1 || around > rows.len()) && !rows.iter().any(is_drawn) {
        return false;
    }
    // Runs of 0s and 1s could be a matrix, which is for the tables to decide.
    let is_bits = |row: &&str| row.len() > 1 && row.bytes().all(|byte| b"01".contains(&byte));
    let is_parted = |row: &&str| row.contains(|c| " \t,;:|-<>–—→←↔".contains(c));
    !(rows.len() > 1 && rows.iter().all(is_bits))
        && (!rows.iter().any(is_parted) || is_mostly_ink(&rows))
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
fn is_mostly_ink(rows: &[&str]) -> bool {
    let symbols =
        || rows.iter().flat_map(|row| row.chars()).map(|c| narrow(c).to_ascii_uppercase());
    let count = |test: &dyn Fn(char) -> bool| symbols().filter(|&c| test(c)).count();
    let among = |letters: &str| count(&|c| letters.contains(c));
    let spelled = count(&|c| !is_ink(c) && !" \t,;-\"".contains(c));
    // Letters are ink where one of them is most of what is spelled, as in a maze of Xs. It must
    // stand beside itself, as no name in a list does, unless it is a usual wall.
    let doubled = symbols().zip(symbols().skip(1)).find(|(a, b)| a == b && a.is_alphabetic());
    let walls = ['X', 'W'].into_iter().chain(doubled.map(|pair| pair.0));
    let wall = walls.map(|wall| (count(&|c| c == wall), wall)).max().filter(|w| w.0 * 2 > spelled);
    let lettered = wall.map_or(0, |(_, wall)| count(&|c| c == wall || c == 'O'));
    let marks = count(&char::is_alphabetic).saturating_sub(lettered).min(2);
    // So are 1s that stand side by side, around a floor of spaces.
    if among("1") + marks == spelled && among("1") > rows.len() + among(" \t,;-") {
        return true;
    }
    let (ink, names) = (count(&is_ink) + lettered, spelled - lettered - marks);
    let has_walls = ink > among(".");
    // Dashes are ink too, unless they could be joining names.
    let has_drawn_dashes = has_walls || (names == 0 && rows.len() > 1 && among(" ") == 0);
    let dashes = if has_drawn_dashes { among("-") } else { 0 };
    ink + dashes > names && (has_walls || among(">") == 0)
}

/// The drawing, and the words and numbers around it.
fn find<'l, 'a>(lines: &'l [&'a str], legend: &Legend) -> (Margins<'a>, &'l [&'a str]) {
    let block = LetterBlock::of(lines, legend);
    let is_text = |line: &&&str| {
        line.trim_matches([' ', '\t', ',', ';']).is_empty()
            || is_prose(line) && !block.as_ref().is_some_and(|block| block.has(line.trim()))
    };
    let mut end = lines.len() - lines.iter().rev().take(SAMPLE).take_while(is_text).count();
    // One or two lines of numbers under a drawing are its ends.
    let is_numbers = |line: &&&str| numbers(line).len() > 1;
    let ends = lines[..end].iter().rev().take(2).take_while(is_numbers).count();
    let last = lines[..end - ends].iter().rev().map(|line| line.trim()).find(|row| !row.is_empty());
    if last.is_some_and(|row| row.contains(is_ink) || row.len() > 2 && numbers(row).len() < 2) {
        end -= ends;
        end -= lines[..end].iter().rev().take(SAMPLE).take_while(|l| l.trim().is_empty()).count();
    }
    let width = lines[..end].last().map_or(0, |line| line.trim().len());
    let mut counts = 0;
    let is_above = |line: &&&str| {
        is_text(line) || {
            counts += 1;
            let numbers = numbers(line);
            counts <= 3
                && numbers.iter().any(|&number| number > 1)
                && (numbers.len() > 1 || line.trim().len() < width.min(5))
        }
    };
    let first = lines[..end].iter().take(SAMPLE).take_while(is_above).count();
    Margins::outside(lines, first, end)
}

/// Equally long words of the same few letters, as in a maze of `B`s and `W`s. No title is like that.
struct LetterBlock {
    length: usize,
    letters: Vec<char>,
}

impl LetterBlock {
    fn of(lines: &[&str], legend: &Legend) -> Option<Self> {
        let words =
            || sample(lines).iter().map(|line| beginning(line.trim())).filter(|l| !l.is_empty());
        let length = words().nth(words().count() / 2)?.chars().count();
        let rows =
            || words().filter(|row| row.chars().count() == length && !row.contains([' ', ',']));
        let mut counts: FxHashMap<char, usize> = FxHashMap::default();
        rows().flat_map(str::chars).for_each(|letter| *counts.entry(letter).or_default() += 1);
        let mut letters: Vec<char> =
            counts.into_iter().filter(|entry| entry.1 > 2).map(|entry| entry.0).collect();
        let is_block = rows().count() > 2 && letters.len() <= 4 || !legend.is_empty();
        letters.extend(legend.entries().flat_map(|(symbol, _)| symbol.chars()));
        is_block.then_some(Self { length, letters })
    }

    fn has(&self, line: &str) -> bool {
        let line = beginning(line);
        let strangers = line.chars().filter(|letter| !self.letters.contains(letter)).count();
        line.chars().count() == self.length && strangers <= 2 && strangers * 2 < self.length
    }
}

/// Whether a line is words rather than a row of a map.
fn is_prose(line: &str) -> bool {
    // Walls may be letters, and two marks may stand side by side.
    let is_word = |word: &str| {
        let letters = word.chars().filter(|c| c.is_alphabetic() && !"XxOoWw".contains(narrow(*c)));
        let letters: Vec<char> = letters.take(3).collect();
        let word = word.trim_end_matches('.');
        let has_lower_case = letters.iter().any(|letter| letter.is_lowercase());
        let is_spelled = letters.len() == 3 && letters.iter().any(|&letter| letter != letters[0])
            || letters.len() == 2 && word.chars().count() > 2 && has_lower_case
            || letters.iter().any(|&letter| is_chinese(letter));
        is_spelled
            && word.chars().filter(|&c| is_ink(c) || c == '-').count() * 3 < word.chars().count()
    };
    let line = line.trim();
    let is_walled = line.starts_with(is_ink) && line.ends_with(|c| is_ink(c) && c != '.');
    line.starts_with("//")
        || beginning(line).split([' ', '\t', ',', ';']).any(is_word)
            && !(is_walled && line.chars().filter(|c| c.is_alphabetic()).count() < 4)
}

/// Reads lines that [`fits`] accepts.
pub fn read(source: &Source, lines: &[&str]) -> Result<Reading, ReadError> {
    let (margins, drawing) = find(lines, &source.options.legend);
    let format = source.options.format.unwrap_or(Format::Grid);
    if mostly(sample(drawing), |row| beginning(row.trim()).contains([',', ';', '\t'])) {
        let table = Table::of_lines(drawing)?;
        let rows = table.rows();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        return maze::read(source, Chart::of_fields(source, &rows, width)?, margins, format);
    }
    maze::read(source, chart(source, drawing)?, margins, format)
}

/// The symbols of a drawing, without its indentation and the spaces that only spread it out.
fn chart<'a>(source: &Source, drawing: &[&'a str]) -> Result<Chart<'a>, ReadError> {
    // Even spread out, so many symbols would be too many cells.
    Limit::Cells.check(drawing.iter().map(|row| row.trim().chars().count() / 2).sum())?;
    let drawn = || drawing.iter().map(|row| row.trim_end()).filter(|row| !row.is_empty());
    let indent = drawn().map(|row| row.len() - row.trim_start_matches([' ', '\t']).len()).min();
    let indent = indent.ok_or(Fault::Empty)?;
    // In an open map whose floor is blank, a margin is floor too.
    let is_walled = |row: &&str| row[indent..].starts_with(|c| is_ink(c) || c == 'X');
    let is_margin = indent > 0
        && (!drawn().any(|row| row[indent..].contains(' '))
            || drawn().filter(is_walled).count() * 2 > drawn().count());
    let rows = || {
        let margin = if is_margin { indent } else { 0 };
        drawing.iter().map(move |row| row.trim_end().get(margin..).unwrap_or(row))
    };
    let is_spread = rows().all(|row| symbols(row).skip(1).step_by(2).all(|symbol| symbol == " "))
        && rows().any(|row| row.contains(' '));
    if is_spread {
        source.remark(Remark::Spaced);
    }
    let mut chart = Chart::default();
    for row in rows() {
        chart.push_row(source, row, symbols(row.trim_end()).step_by(1 + usize::from(is_spread)))?;
    }
    Ok(chart)
}

/// The characters of a row, without the marks that ask for an emoji's colours.
fn symbols(row: &str) -> impl Iterator<Item = &str> {
    row.split_inclusive(|_| true).filter(|&symbol| symbol != "\u{fe0f}")
}
