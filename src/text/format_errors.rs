//! The wording of how a file was read, why it was not, and what saving would lose.

use super::{Explain, Lang, t};
use crate::formats::{Fault, Format, Loss, ReadError, Remark};
use crate::world::Keyword;

impl Explain for ReadError {
    fn explain(&self, lang: Lang) -> String {
        let line = self
            .line
            .as_ref()
            .map(|line| t!(lang, "read-line", line = line.number, text = &line.text));
        lang.sentences(line.into_iter().chain([self.fault.explain(lang)]))
    }
}

impl Explain for Fault {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Empty => t!(lang, "read-empty"),
            Self::Binary => t!(lang, "read-binary"),
            Self::Unknown => t!(lang, "read-unknown"),
            Self::Scenarios => t!(lang, "read-scenarios"),
            Self::Ambiguous([one, other]) => {
                let name = |format: &Format| t!(lang, &format!("format-{}", format.word()));
                t!(
                    lang,
                    "read-ambiguous",
                    one = name(one),
                    other = name(other),
                    one_word = one.word(),
                    other_word = other.word()
                )
            }
            Self::Limit(limit) => limit.explain(lang),
            Self::Bulk(most) => t!(lang, "read-bulk", millions = most / 1_000_000),
            Self::Nesting => t!(lang, "read-nesting"),
            Self::Expected(wanted) => t!(lang, &format!("read-expected-{}", wanted.word())),
            Self::Unclosed(open) => t!(lang, "read-unclosed", open = open),
            Self::Symbol(symbol) => t!(lang, "read-symbol", symbol = symbol),
            Self::Entry(entry) => t!(lang, "read-entry", entry = entry),
            Self::RepeatedMark(mark) => t!(lang, "read-repeated-mark", mark = mark.to_string()),
            Self::RowLength { expected, found } => {
                t!(lang, "read-row-length", expected = expected, found = found)
            }
            Self::RowCount { expected, found } => {
                t!(lang, "read-row-count", expected = expected, found = found)
            }
            Self::Size { rows, columns } => t!(lang, "read-size", rows = rows, columns = columns),
            Self::Count { nodes, edges } => t!(lang, "read-count", nodes = nodes, edges = edges),
            Self::NotACost(text) => t!(lang, "read-not-a-cost", text = text),
            Self::DoubtfulNumber(text) => t!(lang, "read-doubtful-number", text = text),
            Self::RepeatedName(name) => t!(lang, "read-repeated-name", name = name),
            Self::UnknownRow(name) => t!(lang, "read-unknown-row", name = name),
            Self::Picture(cause) => t!(lang, "read-picture", cause = cause.trim_end_matches('.')),
            Self::CellSize(size) => t!(lang, "read-cell-size", size = size),
            Self::RosValue(key) => t!(lang, "read-ros-value", key = *key),
            Self::NoFolder => t!(lang, "read-no-folder"),
            Self::Sibling(message) => message.clone(),
        }
    }
}

impl Explain for Remark {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Title(text) => t!(lang, "remark-title", text = text),
            Self::Skipped(text) => t!(lang, "remark-skipped", text = text),
            Self::Count(text) => t!(lang, "remark-count", text = text),
            Self::LetterPairs => t!(lang, "remark-letter-pairs"),
            Self::LoneEdge(text) => t!(lang, "remark-lone-edge", text = text),
            Self::Columns { from, to, cost: None } => {
                t!(lang, "remark-columns", from = from, to = to)
            }
            Self::Columns { from, to, cost: Some(cost) } => {
                t!(lang, "remark-columns-cost", from = from, to = to, cost = cost)
            }
            Self::Walls(symbols) => t!(lang, "remark-walls", symbols = symbols.join(" ")),
            Self::Start(mark) => t!(lang, "remark-start", mark = mark.to_string()),
            Self::Goal(mark) => t!(lang, "remark-goal", mark = mark.to_string()),
            Self::Dots(count) => t!(lang, "remark-dots", count = count),
            Self::Padded => t!(lang, "remark-padded"),
            Self::Spaced => t!(lang, "remark-spaced"),
            Self::Numbered(first) => t!(lang, "remark-numbered", first = first),
            Self::DefaultCost(count) => t!(lang, "remark-default-cost", count = count),
            Self::Repeats(count) => t!(lang, "remark-repeats", count = count),
            Self::NotSymmetric => t!(lang, "remark-not-symmetric"),
            Self::CostsDiffer => t!(lang, "remark-costs-differ"),
            Self::TextLabels { first, count } => {
                t!(lang, "remark-text-labels", text = first, count = count)
            }
            Self::DirIgnored => t!(lang, "remark-dir"),
            Self::Picture { width, height, cell_size } => {
                t!(lang, "remark-picture", width = width, height = height, size = cell_size)
            }
            Self::Spots => t!(lang, "remark-spots"),
            Self::Openings => t!(lang, "remark-openings"),
            Self::Resolution { metres, cell_size } => {
                // In single precision, three times 0.05 is printed as 0.15.
                let cell = (metres * *cell_size as f64) as f32;
                t!(lang, "remark-resolution", pixel = metres.to_string(), cell = cell.to_string())
            }
            Self::Occupancy { free, occupied, unknown } => {
                t!(lang, "remark-occupancy", free = free, occupied = occupied, unknown = unknown)
            }
        }
    }
}

impl Explain for Loss {
    fn explain(&self, lang: Lang) -> String {
        t!(lang, &format!("loss-{}", self.word()))
    }
}
