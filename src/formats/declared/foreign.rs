//! Formats that are known and not read. They are refused by name, so that none passes for a table.

use crate::formats::Fault;
use crate::formats::common::lines::{is_comment, opening};
use crate::formats::common::number::is_digits;

const SIGNATURES: [(&[u8], &str); 9] = [
    (b"%PDF-", "PDF"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"GIF87a", "GIF"),
    (b"GIF89a", "GIF"),
    (b"II*\0", "TIFF"),
    (b"\xd0\xcf\x11\xe0", "Office 97-2003"),
    (b"\x1f\x8b", "gzip"),
    (b"\x93NUMPY", "NumPy"),
    (b"{\\rtf", "RTF"),
];

/// How a line near the top begins, in lower case.
const BEGINNINGS: [(&str, &str); 24] = [
    ("<gexf", "GEXF"),
    ("<svg", "SVG"),
    ("<html", "HTML"),
    ("<!doctype html", "HTML"),
    ("<mxfile", "draw.io"),
    ("<osm", "OpenStreetMap"),
    ("*vertices", "Pajek"),
    ("*network", "Pajek"),
    ("leda.graph", "LEDA"),
    ("nodedef>", "GDF"),
    ("dl n=", "UCINET DL"),
    ("(tlp", "Tulip"),
    (">>graph6<<", "graph6"),
    (">>sparse6<<", "sparse6"),
    ("33d32945", "SteinLib"),
    ("node_coord_section", "TSPLIB"),
    ("edge_weight_type", "TSPLIB"),
    ("@startuml", "PlantUML"),
    ("\\begin{tikzpicture}", "TikZ"),
    ("(define ", "Lisp"),
    ("create (", "Cypher"),
    ("sequencediagram", "Mermaid sequenceDiagram"),
    ("classdiagram", "Mermaid classDiagram"),
    ("erdiagram", "Mermaid erDiagram"),
];

pub fn of_bytes(bytes: &[u8]) -> Option<&'static str> {
    SIGNATURES.iter().find(|known| bytes.starts_with(known.0)).map(|known| known.1)
}

/// Fails if the text is in such a format, or is no text at all.
pub fn refuse_text(text: &str) -> Result<(), Fault> {
    let is_odd = |c: &char| c.is_control() && !c.is_whitespace() && *c != '\u{1b}';
    let (odd, all) =
        (text.chars().take(1000).filter(is_odd).count(), text.chars().take(1000).count());
    if odd > 3 && odd * 20 > all {
        return Err(Fault::Binary);
    }
    let lines = || opening(text).filter(|line| !is_comment(line));
    // XML may be all on one line.
    let starts =
        lines().take(20).flat_map(|line| line.split_inclusive("?>")).map(str::to_lowercase);
    let known = |line: String| BEGINNINGS.iter().find(|known| line.trim().starts_with(known.0));
    let name = match starts.filter_map(known).next() {
        Some(known) => known.1,
        None if lines().next().is_some_and(|line| line.starts_with("<?xml")) => "XML",
        None if lines().take(20).filter(|line| is_prolog(line)).count() * 2
            > lines().take(20).count() =>
        {
            "Prolog"
        }
        None if is_trivial_graph(text) => "TGF",
        None => return Ok(()),
    };
    Err(Fault::Foreign(name))
}

/// Whether a line is a fact such as `link(p, q).`, or a rule.
fn is_prolog(line: &str) -> bool {
    let line = line.split('%').next().unwrap_or(line).trim_end();
    let is_atom = |name: &str| {
        name.starts_with(char::is_lowercase)
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    line.starts_with(":-")
        || line.split_once('(').is_some_and(|(name, _)| is_atom(name))
            && (line.ends_with(").") || line.contains(":-"))
}

/// Whether numbered nodes with their labels stand above a lone `#`, and edges below it.
fn is_trivial_graph(text: &str) -> bool {
    let lines: Vec<&str> = opening(text).collect();
    let Some(mark @ 2..) = lines.iter().position(|&line| line == "#") else { return false };
    let number = |line: &str, index: usize| line.split(' ').nth(index).is_some_and(is_digits);
    let is_node = |(line, expected): (&&str, usize)| {
        line.split(' ').next() == Some(&expected.to_string()) && !number(line, 1)
    };
    [0, 1].into_iter().any(|first| lines[..mark].iter().zip(first..).all(is_node))
        && lines[mark + 1..].iter().all(|line| number(line, 0) && number(line, 1))
}
