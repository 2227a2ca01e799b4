//! A graph's file that holds only its world uses no word more often than pathstep would.

use rustc_hash::FxHashMap;

use crate::formats::Format;
use crate::world::{Graph, fold};

/// What spellings of a graph differ in. Any other sign, such as a comment's `#`, is part of a word.
const PUNCTUATION: &str = ",;:|=!-<>()[]{}\"'–—−→←↔∞、“”";

/// A line of `text` with a word too many for the graph, which pathstep writes as `ours`.
pub fn extra_line<'a>(text: &'a str, ours: &str, graph: &Graph, format: Format) -> Option<&'a str> {
    let ours = fold(ours);
    let mut unused = FxHashMap::<Box<str>, usize>::default();
    for word in words(&ours) {
        *unused.entry(word.into()).or_default() += 1;
    }
    match format {
        // The name that a graph gets when it has none.
        Format::Dot => *unused.entry("g".into()).or_default() += 1,
        // "No edge" may be -1 or inf.
        Format::Matrix => unused.extend(["1", "inf"].map(|word| (word.into(), usize::MAX))),
        _ => {}
    }
    let mut take = |word: &str| match unused.get_mut(word) {
        Some(count @ 1..) => {
            *count -= 1;
            true
        }
        _ => false,
    };

    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let header_lines = match lines.clone().take(2).collect::<Vec<_>>()[..] {
        [first, second] if is_size(first, graph) => 1 + usize::from(is_size(second, graph)),
        [first, second] if format == Format::Edges && is_headings(first, second, graph) => 1,
        _ => 0,
    };
    lines.skip(header_lines).find(|line| !words(&fold(line)).all(&mut take))
}

/// The words of folded text, such that `2.50` and `2,5` give the same ones.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| c.is_whitespace() || PUNCTUATION.contains(c));
    parts.flat_map(|part| part.split('.').zip(0..)).filter_map(|(word, place)| {
        let is_decimals = place > 0 && word.bytes().all(|byte| byte.is_ascii_digit());
        let word = match word {
            _ if is_decimals => word.trim_end_matches('0'),
            // DOT gives a cost as either.
            "weight" => "label",
            "heuristic" | "estimate" => "h",
            _ => word,
        };
        (!word.is_empty()).then_some(word)
    })
}

/// Whether a line gives the number of nodes, of edges, or both.
fn is_size(line: &str, graph: &Graph) -> bool {
    let (nodes, edges) = (graph.size(), graph.edges().len());
    let numbers: Result<Vec<usize>, _> = line.split_whitespace().map(str::parse).collect();
    numbers
        .is_ok_and(|numbers| numbers == [nodes, edges] || numbers == [nodes] || numbers == [edges])
}

/// Whether a line has a heading for each field of the row below it, in whatever language.
fn is_headings(line: &str, row: &str, graph: &Graph) -> bool {
    let Some(separator) = ['\t', ';', '|', ','].into_iter().find(|&c| line.contains(c)) else {
        return false;
    };
    let [headings, cells] = [line, row].map(|line| {
        let fields = line.split(separator).map(|field| field.trim_matches([' ', '"']));
        fields.filter(|field| !field.is_empty()).collect::<Vec<_>>()
    });
    let is_heading = |field: &&str| {
        field.starts_with(char::is_alphabetic)
            && !field.contains('=')
            && graph.named(field).is_none()
    };
    headings.len() > 1 && headings.len() == cells.len() && headings.iter().all(is_heading)
}
