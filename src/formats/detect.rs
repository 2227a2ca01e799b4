//! Deciding which reader a text is for.

use super::number::whole;
use super::plain::{tidy, unfenced};
use super::prose::{beginnings, is_comment, uncommented};
use super::source::Source;
use super::table::{self, Table};
use super::{
    Fault, Format, ReadError, ReadOptions, Reading, Sibling, adjacency, bulk, code, dot, links,
    maze, movingai, pairs, ros, scenarios,
};

/// Reads text whose lines end in `\n`.
pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    sibling: Option<Sibling>,
) -> Result<Reading, ReadError> {
    let body = unfenced(text);
    if body.trim().is_empty() {
        return Err(Fault::Empty.into());
    }
    let format = options.format.or_else(|| announced(body));
    // DOT and YAML say exactly what a name is, so their text is left as it is.
    let is_exact = matches!(format, Some(Format::Dot | Format::Ros | Format::MovingAi));
    let text = if is_exact { text.into() } else { tidy(text) };
    let (mut source, body) = (Source::new(&text, options), unfenced(&text));
    let mut reading = match format {
        Some(Format::Dot) => dot::read(&mut source, body),
        Some(Format::Ros) => ros::read(&source, body, sibling),
        Some(Format::MovingAi) => movingai::read(&source, body),
        _ => read_unannounced(&mut source, body),
    }?;
    reading.remarks.splice(..0, source.remarks);
    Ok(reading)
}

/// The format that a text names in its first words.
fn announced(text: &str) -> Option<Format> {
    if dot::fits(text) {
        Some(Format::Dot)
    } else if movingai::fits(text) {
        Some(Format::MovingAi)
    } else {
        ros::fits(text).then_some(Format::Ros)
    }
}

fn read_unannounced<'a>(source: &mut Source<'a>, text: &'a str) -> Result<Reading, ReadError> {
    if is_binary(text) {
        Err(Fault::Binary.into())
    } else if scenarios::fits(text) {
        Err(Fault::Scenarios.into())
    } else if is_foreign(text) {
        Err(source.error(text.trim_start(), Fault::Unknown))
    } else if code::fits(text) {
        code::read(source, text)
    } else {
        read_lines(source, bulk::lines(text)?)
    }
}

fn is_binary(text: &str) -> bool {
    let is_odd = |c: &char| c.is_control() && !c.is_whitespace() && *c != '\u{1b}';
    let start: Vec<char> = text.chars().take(1000).collect();
    let odd = start.iter().copied().filter(is_odd).count();
    text.starts_with("%PDF-") || (odd > 3 && odd * 20 > start.len())
}

/// Whether the text is XML, GML or Pajek's format, which would otherwise pass for a table.
fn is_foreign(text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(12).collect();
    let starts = ["<?xml", "<graphml", "<gexf", "<!doctype", "<html", "<svg", "*vertices"];
    starts.iter().any(|known| start.to_lowercase().starts_with(known))
        || (start.starts_with("graph[") || start.starts_with("Creator\"")) && text.contains("node")
}

/// Reads the formats that have a row, a node or a few edges to a line.
pub(super) fn read_lines<'a>(
    source: &mut Source<'a>,
    mut lines: Vec<&'a str>,
) -> Result<Reading, ReadError> {
    let is_data = |line: &&str| !line.trim_start().is_empty() && !is_comment(line);
    if source.allows(Format::Grid) && (maze::fits(&lines) || !lines.iter().any(is_data)) {
        return maze::read(source, &lines);
    }
    lines.retain(is_data);
    if source.text.contains(" #") || source.text.contains("\t#") || source.text.contains("//") {
        lines.iter_mut().for_each(|line| *line = uncommented(line));
    }
    strip_dimacs_tags(&mut lines);
    let (chosen, sample) = (source.options.format, beginnings(&lines));
    if source.allows(Format::Edges) && pairs::fits(&sample) {
        pairs::read(source, &lines)
    } else if source.allows(Format::Adjacency) && adjacency::fits(&sample, chosen.is_some()) {
        adjacency::read(source, &lines)
    } else if source.allows(Format::Edges) && links::fits(&sample) {
        links::read(source, &lines)
    } else {
        table::read(source, Table::of_lines(lines))
    }
}

/// Turns DIMACS lines (`c` a comment, `p sp 5 6`, `a 1 2 7`) into a count line and edges.
fn strip_dimacs_tags(lines: &mut Vec<&str>) {
    let is_note = |line: &str| line == "c" || line.starts_with("c ");
    let first = lines.iter().find(|line| !is_note(line));
    let words: Vec<&str> = first.map_or(vec![], |line| line.split_whitespace().take(5).collect());
    if let ["p", "sp" | "edge" | "col", nodes, edges] = words[..]
        && whole(nodes).and(whole(edges)).is_some()
    {
        lines.retain(|line| !is_note(line));
        for line in lines {
            *line = line.trim_start_matches(|c: char| !c.is_ascii_digit());
        }
    }
}
