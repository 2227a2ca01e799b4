//! The answers that a host can offer when a file leaves something open.

use super::{Fault, Format, Legend, Meaning, ReadError, ReadOptions};

/// One way to settle what a file leaves open.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// Read it in this format.
    Format(Format),
    /// These symbols mean this.
    Legend(Legend),
    /// This number means "no edge". With 0, a huge number is a cost like any other.
    NoEdge(f64),
}

impl Choice {
    /// The options with this choice made.
    pub fn applied_to(&self, options: &ReadOptions) -> ReadOptions {
        let mut options = options.clone();
        match self {
            Self::Format(format) => options.format = Some(*format),
            Self::Legend(legend) => options.legend.extend(legend),
            Self::NoEdge(number) => options.no_edge = Some(*number),
        }
        options
    }

    /// As it is written on the command line.
    pub fn spell(&self) -> String {
        self.applied_to(&ReadOptions::default()).spell().join(" ")
    }

    fn of_symbols(entries: &[(&str, Meaning)]) -> Self {
        let mut legend = Legend::default();
        entries.iter().for_each(|&(symbol, meaning)| legend.set(symbol, meaning));
        Self::Legend(legend)
    }
}

impl ReadError {
    /// The formats to choose between, when two readings are both likely. Otherwise it is empty.
    pub fn candidates(&self) -> &[Format] {
        if let Fault::Ambiguous(formats) = &self.fault { formats } else { &[] }
    }

    /// What the user could say to get past this error. It is empty if the file must be mended.
    pub fn choices(&self) -> Vec<Choice> {
        let meanings = |symbol: &str| -> Vec<Choice> {
            Meaning::named().map(|meaning| Choice::of_symbols(&[(symbol, meaning)])).collect()
        };
        match &self.fault {
            Fault::Ambiguous(formats) => formats.map(Choice::Format).to_vec(),
            Fault::WideTable => vec![Choice::Format(Format::Costs)],
            Fault::HugeNumber(number) => vec![Choice::NoEdge(*number), Choice::NoEdge(0.0)],
            Fault::Symbol(symbol) | Fault::CellCost(symbol) => meanings(symbol),
            Fault::RepeatedMark(symbol) => meanings(symbol)[..4].to_vec(),
            Fault::Entry(number) => {
                let mut choices = meanings(number);
                let inverted = [(number.as_str(), Meaning::FLOOR), ("0", Meaning::WALL)];
                choices.insert(2, Choice::of_symbols(&inverted));
                choices.push(Choice::Format(Format::Costs));
                choices
            }
            _ => Vec::new(),
        }
    }
}
