//! The numbers in a list of nodes, as in `A (0), C (2), cost 2`, and their marking.

use super::{AnswerError, Flaw};
use crate::search::{Number, Priority, Problem};
use crate::world::{Ground, Node, fold, keywords};

/// How much too little 1.4 is for √2, as a share.
const DIAGONAL_ERROR: f64 = 0.0102;
/// No rounding of diagonals excuses more than this.
const MOST_ROUNDING: f64 = 0.35;
/// A bracket that is longer than this holds something else.
pub(super) const MOST_BRACKETED: usize = 60;
/// The letters for a cost, an estimate and their sum.
pub(super) const LETTERS: [char; 3] = ['g', 'h', 'f'];

/// A number as it was typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// The number.
    pub value: f64,
    decimals: usize,
    /// The letter in `g=2`.
    pub(super) letter: Option<char>,
}

keywords! {
    /// What a number says about a whole path.
    pub enum Total {
        /// Its cost.
        Cost = "cost",
        /// Its moves.
        Moves = "moves",
        /// Either of them.
        Length = "length",
    }
}

/// The numbers of a list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    /// Those that follow a node, with the index of its entry.
    pub beside: Vec<(usize, Vec<Figure>)>,
    /// Those that are about the path.
    pub totals: Vec<(Total, Figure)>,
}

impl Figures {
    /// Whether the numbers beside the nodes are only their places in the list.
    pub(super) fn number_entries(&self) -> bool {
        let is_each =
            (0..).zip(&self.beside).all(|(entry, own)| own.0 == entry && own.1.len() == 1);
        is_each && counts_up(self.beside.iter().map(|(_, figures)| figures[0].value))
    }
}

impl From<f64> for Figure {
    fn from(value: f64) -> Self {
        Self { value, decimals: usize::MAX, letter: None }
    }
}

impl Figure {
    /// The number that `text` begins with, and the rest. Its decimal sign is a point or a comma.
    pub(super) fn split(text: &str) -> Option<(Self, &str)> {
        Self::split_with(text, &['.', ','])
    }

    pub(super) fn split_with<'a>(text: &'a str, decimal_signs: &[char]) -> Option<(Self, &'a str)> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let whole = digits(text);
        let decimals = text[whole..].strip_prefix(decimal_signs).map_or(0, digits);
        let (number, rest) = text.split_at(whole + decimals + usize::from(decimals > 0));
        let value = number.replace(',', ".").parse().ok().filter(|_| whole > 0)?;
        Some((Self { value, decimals, letter: None }, rest))
    }

    /// Like [`Self::split`], where the number may follow a letter, as in `g=2`.
    pub(super) fn lettered(text: &str) -> Option<(Self, &str)> {
        let Some(rest) = text.strip_prefix(LETTERS) else { return Self::split(text) };
        let (figure, rest) = Self::split(rest.trim_start_matches([' ', '=', ':']))?;
        Some((Self { letter: text.chars().next(), ..figure }, rest))
    }

    /// The numbers in the bracket that `text` begins with, such as `(2)` or `(g=2, f=5)`, and the
    /// rest.
    pub(super) fn bracketed(text: &str) -> Option<(Vec<Self>, &str)> {
        let text = text.trim_start().strip_prefix(['(', '（', '['])?;
        let mut signs = text.char_indices().take(MOST_BRACKETED);
        let (end, closing) = signs.find(|(_, sign)| [')', '）', ']'].contains(sign))?;
        let (inside, mut figures) = (fold(&text[..end]), Vec::new());
        let is_between = |sign| " =+,;/".contains(sign);
        let mut rest = inside.trim_start_matches(is_between);
        while !rest.is_empty() {
            let (mut figure, after) = Self::lettered(rest)?;
            // In `f = 2 + 3`, the letter is the sum's.
            figure.letter.take_if(|_| after.trim_start().starts_with('+'));
            figures.push(figure);
            rest = after.trim_start_matches(is_between);
        }
        (!figures.is_empty()).then_some((figures, &text[end + closing.len_utf8()..]))
    }

    /// Whether it is `right`, as far as it was written out.
    pub(super) fn agrees_with(self, right: f64, ground: &Ground) -> bool {
        let slack = match self.decimals {
            _ if right.fract() == 0.0 => 0.0,
            _ if ground.grid().is_some() => (0.05 + DIAGONAL_ERROR * right).min(MOST_ROUNDING),
            0 => 0.0,
            decimals => 0.5 * 0.1_f64.powi(decimals.min(20) as i32),
        };
        (self.value - right).abs() <= slack + 1e-9
    }

    pub(super) fn unchecked(self) -> AnswerError {
        AnswerError::Unchecked(self.value.to_string())
    }
}

/// Whether the numbers count up by one, from 0 or 1.
pub(super) fn counts_up(numbers: impl IntoIterator<Item = f64>) -> bool {
    let mut numbers = numbers.into_iter().peekable();
    let first = numbers.peek().map_or(0, |&first| u32::from(first == 1.0));
    numbers.zip(first..).all(|(number, due)| number == f64::from(due))
}

/// What a number beside a node may be.
pub(super) struct Meanings {
    /// Each value with its letter, the usual one first.
    values: Vec<(char, f64)>,
    /// This many of them are an answer by themselves.
    alone: usize,
}

impl Meanings {
    /// Those of the number that a search has written on a node.
    pub fn of(number: Option<Number>, problem: &Problem, ground: &Ground) -> Self {
        let values = match (number, problem.description().priority()) {
            (Some(Number::Cost(cost, estimate)), Some(priority)) if priority.uses_estimate() => {
                let weighted = problem.used_weight().times(estimate);
                let total = problem.priority_of(cost, estimate).unwrap_or(cost);
                let second = if priority == Priority::Estimate { 'h' } else { 'f' };
                let mut all = vec![('g', cost), (second, total), ('h', estimate)];
                all.extend((weighted != estimate).then_some(('h', weighted)));
                all.extend((priority == Priority::Estimate).then_some(('f', total)));
                all.into_iter().map(|(letter, ticks)| (letter, ground.cost(ticks))).collect()
            }
            (Some(Number::Cost(cost, _)), _) => vec![('g', ground.cost(cost))],
            (Some(Number::Depth(number) | Number::Label(number) | Number::Times(number, _)), _) => {
                vec![('g', number.into())]
            }
            (None, _) => Vec::new(),
        };
        Self { alone: values.len().min(2), values }
    }

    /// Adds a value that is an answer by itself.
    pub fn or(mut self, value: f64) -> Self {
        self.values.insert(self.alone, ('g', value));
        self.alone += 1;
        self
    }

    /// The flaw in a node's numbers. Each must stand for another of the values.
    pub fn mark(
        &self,
        node: Node,
        figures: &[Figure],
        ground: &Ground,
    ) -> Result<Option<Flaw>, AnswerError> {
        let mut unused = self.values.clone();
        if matches!(figures, [Figure { letter: None, .. }]) {
            unused.truncate(self.alone);
        }
        for figure in figures {
            let has_letter = |value: &&(char, f64)| figure.letter.is_none_or(|own| own == value.0);
            let Some(&(_, due)) = unused.iter().find(has_letter) else {
                return Err(figure.unchecked());
            };
            let fits = |value| has_letter(&value) && figure.agrees_with(value.1, ground);
            let Some(index) = unused.iter().position(fits) else {
                let is_alone = figures.len() == 1 && figure.letter.is_none();
                let total = unused.get(1).filter(|_| is_alone).map(|value| value.1);
                return Ok(Some(Flaw::Number { node, typed: figure.value, right: due, total }));
            };
            unused.remove(index);
        }
        Ok(None)
    }
}

/// The first of the totals that is wrong for a path with these moves and this cost.
pub(super) fn wrong_total(
    totals: &[(Total, Figure)],
    moves: usize,
    cost: f64,
    ground: &Ground,
) -> Option<Flaw> {
    totals.iter().find_map(|&(total, figure)| {
        let is_moves = total != Total::Cost && figure.value == moves as f64;
        let is_cost = total != Total::Moves && figure.agrees_with(cost, ground);
        let right = if total == Total::Moves { moves as f64 } else { cost };
        (!is_moves && !is_cost).then_some(Flaw::Total(total, figure.value, right))
    })
}
