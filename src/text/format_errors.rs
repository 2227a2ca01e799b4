//! The wording of why a file was not read, what the user can say to that, and what saving would lose.

use super::{Explain, Lang, t};
use crate::formats::{Choice, EstimateError, Fault, Format, LegendError, Loss, Meaning, ReadError};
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
            Self::Undecodable => t!(lang, "read-undecodable"),
            Self::Foreign(name) => t!(lang, "read-foreign", name = *name),
            Self::Unused(option, format) => {
                t!(
                    lang,
                    "read-unused",
                    option = option.word(),
                    format = lang.word_for("format", *format)
                )
            }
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
            Self::Symbol(symbol) => {
                t!(lang, "read-symbol", symbol = symbol, option = legend_option(symbol, "floor"))
            }
            Self::Entry(entry) => {
                t!(lang, "read-entry", entry = entry, option = legend_option(entry, "wall"))
            }
            Self::RepeatedMark(mark) => {
                t!(lang, "read-repeated-mark", mark = mark, option = legend_option(mark, "floor"))
            }
            Self::CellCost(entry) => {
                t!(lang, "read-cell-cost", entry = entry, option = legend_option(entry, "wall"))
            }
            Self::WideTable => t!(lang, "read-wide-table"),
            Self::EndOutside => t!(lang, "read-end-outside"),
            Self::HugeNumber(number) => t!(lang, "read-huge-number", number = number.to_string()),
            Self::Units([one, other]) => t!(lang, "read-units", one = one, other = other),
            Self::UnknownNode(name) => t!(lang, "read-unknown-node", name = name),
            Self::Xml(cause) => t!(lang, "read-xml", cause = cause),
            Self::Workbook(cause) => t!(lang, "read-workbook", cause = cause),
            Self::LargeWorkbook => t!(lang, "read-large-workbook"),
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
            Self::Sibling(error) => error.explain(lang),
            Self::Estimate(error) => error.explain(lang),
        }
    }
}

impl Explain for EstimateError {
    fn explain(&self, lang: Lang) -> String {
        let about = |key: &str, node: &str, text: &str| t!(lang, key, node = node, text = text);
        match self {
            Self::Empty => t!(lang, "estimate-none"),
            Self::Entry(given) => t!(lang, "not-an-estimate", given = given),
            Self::Node(error) => error.explain(lang),
            Self::NotANumber(node, text) => about("estimate-not-a-number", node, text),
            Self::Negative(node, text) => about("estimate-negative", node, text),
            Self::TooLarge(node, text) => about("estimate-too-large", node, text),
            Self::Doubtful(node, text) => about("estimate-doubtful", node, text),
            Self::Twice(node, values) => {
                let [one, other] = values.map(|value| value.to_string());
                t!(lang, "estimate-twice", node = node, one = one, other = other)
            }
            Self::Unnamed(count) => t!(lang, "estimate-unnamed", count = count),
        }
    }
}

impl Explain for LegendError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Entry(text) => t!(lang, "legend-entry", text = text),
            Self::Meaning(word) => lang.sentences([word.explain(lang), t!(lang, "legend-or-cost")]),
            Self::Cost(text) => t!(lang, "legend-cost", text = text),
            Self::Repeated(symbol) => t!(lang, "legend-repeated", symbol = symbol),
        }
    }
}

impl Explain for Choice {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Format(format) => {
                t!(lang, "sheet-read-as", format = lang.word_for("format", *format))
            }
            Self::NoEdge(0.0) => t!(lang, "choice-cost"),
            Self::NoEdge(_) => t!(lang, "choice-no-edge"),
            Self::Legend(legend) => {
                let entry = |(symbol, meaning): (&str, Meaning)| {
                    t!(lang, "choice-symbol", symbol = symbol, meaning = meaning.spell())
                };
                lang.all_of(&legend.entries().map(entry).collect::<Vec<_>>())
            }
        }
    }
}

/// The question that an error's choices answer.
pub fn question_about(error: &ReadError, lang: Lang) -> String {
    match &error.fault {
        Fault::Symbol(symbol)
        | Fault::Entry(symbol)
        | Fault::CellCost(symbol)
        | Fault::RepeatedMark(symbol) => {
            t!(lang, "ask-symbol", symbol = symbol)
        }
        Fault::HugeNumber(number) => t!(lang, "ask-huge-number", number = number.to_string()),
        Fault::Ambiguous(_) => t!(lang, "ask-format"),
        fault => fault.explain(lang),
    }
}

/// The option that gives a symbol a meaning, as a shell takes it.
fn legend_option(symbol: &str, meaning: &str) -> String {
    match symbol {
        " " => format!("--legend space={meaning}"),
        "\"" | "!" | "$" | "`" | "\\" => format!("--legend '{symbol}={meaning}'"),
        _ if symbol.chars().all(|c| c.is_alphanumeric() || c == '.') => {
            format!("--legend {symbol}={meaning}")
        }
        _ => format!("--legend=\"{symbol}={meaning}\""),
    }
}

impl Explain for Loss {
    fn explain(&self, lang: Lang) -> String {
        t!(lang, &format!("loss-{}", self.word()))
    }
}
