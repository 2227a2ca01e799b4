//! What the user says that a map's symbols are: `0=wall,255=floor,m=start`.

use crate::world::{Cell, Keyword, UnknownWord, keywords};

/// What one symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A wall, water, air, or land at some cost.
    Cell(Cell),
    /// The start, on plain land.
    Start,
    /// The goal, on plain land.
    Goal,
}

keywords! {
    enum Word {
        Wall = "wall" | "walls" | "obstacle" | "blocked",
        Floor = "floor" | "land" | "free" | "open",
        Water = "water",
        Air = "air",
        Start = "start",
        Goal = "goal" | "end",
    }
}

impl Word {
    fn meaning(self) -> Meaning {
        match self {
            Self::Wall => Meaning::WALL,
            Self::Floor => Meaning::FLOOR,
            Self::Water => Meaning::Cell(Cell::WATER),
            Self::Air => Meaning::Cell(Cell::AIR),
            Self::Start => Meaning::Start,
            Self::Goal => Meaning::Goal,
        }
    }
}

impl Meaning {
    /// Nothing enters it.
    pub const WALL: Self = Self::Cell(Cell::WALL);
    /// Land that costs 1.
    pub const FLOOR: Self = Self::Cell(Cell::LAND);

    /// Those that have a word, which is all but the costs.
    pub fn named() -> impl Iterator<Item = Self> {
        Word::ALL.iter().map(|word| word.meaning())
    }

    fn parse(text: &str) -> Result<Self, LegendError> {
        if !text.trim().starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            return Word::parse(text).map(Word::meaning).map_err(LegendError::Meaning);
        }
        let cell = text.trim().parse().ok().and_then(Cell::costing);
        cell.map(Self::Cell).ok_or_else(|| LegendError::Cost(text.trim().to_owned()))
    }

    /// Its word, or its cost.
    pub fn spell(self) -> String {
        match (Word::ALL.iter().find(|word| word.meaning() == self), self) {
            (None, Self::Cell(cell)) => cell.cost().to_string(),
            (word, _) => word.map_or("", |word| word.word()).to_owned(),
        }
    }
}

/// Symbols and their meanings. A symbol that it leaves out keeps its usual one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(String, Meaning)>);

/// Why a typed legend was not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LegendError {
    /// This part is not `symbol=meaning`.
    Entry(String),
    /// A meaning is not one of the words.
    Meaning(UnknownWord),
    /// No cell can cost this.
    Cost(String),
    /// This symbol is given two meanings.
    Repeated(String),
}

/// How a blank is written in a legend.
const SPACE: &str = "space";

impl Legend {
    /// Reads `symbol=meaning` entries with commas between them. A symbol may be `,` or `=` too.
    pub fn parse(mut text: &str) -> Result<Self, LegendError> {
        let mut legend = Self::default();
        while !text.trim().is_empty() {
            let first = text.ceil_char_boundary(1);
            let equals = text[first..].find('=').ok_or(LegendError::Entry(text.to_owned()))?;
            let (symbol, rest) = (text[..first + equals].trim(), &text[first + equals + 1..]);
            let symbol = if symbol.is_empty() || symbol == SPACE { " " } else { symbol };
            let (meaning, rest) = rest.split_once([',', '，']).unwrap_or((rest, ""));
            let meaning = Meaning::parse(meaning)?;
            if legend.entries().any(|entry| entry.0 == symbol && entry.1 != meaning) {
                return Err(LegendError::Repeated(symbol.to_owned()));
            }
            legend.set(symbol, meaning);
            text = rest;
        }
        Ok(legend)
    }

    /// The text that [`Self::parse`] reads.
    pub fn spell(&self) -> String {
        let entry = |(symbol, meaning): (&str, Meaning)| {
            format!("{}={}", if symbol == " " { SPACE } else { symbol }, meaning.spell())
        };
        self.entries().map(entry).collect::<Vec<_>>().join(",")
    }

    /// Gives a symbol a meaning, in place of any that it had.
    pub fn set(&mut self, symbol: &str, meaning: Meaning) {
        self.0.retain(|entry| entry.0 != symbol);
        self.0.push((symbol.to_owned(), meaning));
    }

    /// Adds the entries of another legend, which win over its own.
    pub fn extend(&mut self, other: &Self) {
        other.entries().for_each(|(symbol, meaning)| self.set(symbol, meaning));
    }

    /// Each symbol with its meaning.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Meaning)> {
        self.0.iter().map(|(symbol, meaning)| (symbol.as_str(), *meaning))
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
