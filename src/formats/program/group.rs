//! What stands between one pair of brackets, while it is being read.

use super::value::Value;
use crate::formats::common::number::is_number;
use crate::world::Limit;

#[derive(Default)]
pub(super) struct Group<'a> {
    pub items: Vec<Value<'a>>,
    /// How many items came before the last comma or colon.
    pub settled: usize,
    /// The indices of the items that a colon follows.
    pub keys: Vec<usize>,
    /// Where rows end, in MATLAB's `[0 1; 1 0]`.
    pub row_ends: Vec<usize>,
    pub sizes: Vec<&'a str>,
    /// The variable that the present statement assigns to.
    pub variable: &'a str,
    /// The `h` of `h: dict =`, until the `=` comes.
    pub typed_variable: Option<&'a str>,
    /// Whether it holds statements, rather than data.
    pub is_code: bool,
}

impl<'a> Group<'a> {
    /// The name just before a bracket: a type, a variable or a function.
    pub fn name(&self) -> Option<&'a str> {
        let is_name = |word: &str| {
            word.ends_with(|c: char| c.is_alphanumeric() || "_>!".contains(c)) && !is_number(word)
        };
        match self.items[self.settled..].last()? {
            Value::Word(word) if is_name(word) => Some(word),
            _ => None,
        }
    }

    /// Stops a dictionary of lists that has far more keys than a graph has nodes, before all of it
    /// is held in memory. A few too many may be repeats, so the graph is left to judge those.
    pub fn check_keys(&self) -> Result<(), Limit> {
        let has_lists = matches!(&self.items[..], [.., value, _key] if !value.is_atom());
        Limit::Nodes.check(if has_lists { self.keys.len() / 2 } else { 0 })
    }

    pub fn into_value(mut self, place: &'a str) -> Value<'a> {
        if !self.row_ends.is_empty() {
            let ends = std::iter::once(&0).chain(&self.row_ends).rev();
            let rows = ends.map(|&end| self.items.split_off(end.min(self.items.len())));
            let mut rows: Vec<_> =
                rows.filter_map(|row| Some(Value::List(row.first()?.place(), row))).collect();
            rows.reverse();
            return Value::List(place, rows);
        }
        if self.keys.is_empty() {
            // There may be millions of short lists, and shrinking one in place frees nothing usable.
            if self.items.len() < 1 << 16 {
                self.items = Vec::from_iter(self.items.drain(..));
            }
            return Value::List(place, self.items);
        }
        let mut items = self.items.into_iter();
        Value::Map(place, std::iter::from_fn(|| items.next().zip(items.next())).collect())
    }
}
