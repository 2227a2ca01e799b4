//! The numbers that stand beside an answer's nodes, as in `A (0), C (2)`, and their marking.

use super::{Flaw, WrongEntry};
use crate::search::{Description, Machine, Number, Numbers};
use crate::world::{Node, fold};

/// How much too little 1.4 is for √2, as a share.
const DIAGONAL_ERROR: f64 = 0.0102;
/// No rounding of diagonals excuses more than this.
const MOST_ROUNDING: f64 = 0.35;
/// A bracket that is longer than this holds something else.
const MOST_BRACKETED: usize = 60;

/// A number as it was typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    value: f64,
    decimals: usize,
}

/// The numbers of an answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    /// Those that follow a node, with the index of its entry.
    pub(super) beside: Vec<(usize, Vec<Figure>)>,
    /// Whether others belong to no node.
    pub(super) has_strays: bool,
}

impl Figure {
    /// The number that `text` begins with, and the rest. Its decimal sign is a point or a comma.
    pub(super) fn split(text: &str) -> Option<(Self, &str)> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let whole = digits(text);
        let decimals = text[whole..].strip_prefix(['.', ',']).map_or(0, digits);
        let (number, rest) = text.split_at(whole + decimals + usize::from(decimals > 0));
        let value = number.replace(',', ".").parse().ok().filter(|_| whole > 0)?;
        Some((Self { value, decimals }, rest))
    }

    /// The numbers in the bracket that `text` begins with, such as `(2)` or `(g=2, f=5)`, and the
    /// rest.
    pub(super) fn bracketed(text: &str) -> Option<(Vec<Self>, &str)> {
        let text = text.trim_start().strip_prefix(['(', '（', '['])?;
        let mut signs = text.char_indices().take(MOST_BRACKETED);
        let (end, closing) = signs.find(|(_, sign)| [')', '）', ']'].contains(sign))?;
        let (inside, mut figures) = (fold(&text[..end]), Vec::new());
        let is_between = |sign| " =+,;/fgh".contains(sign);
        let mut rest = inside.trim_start_matches(is_between);
        while !rest.is_empty() {
            let (figure, after) = Self::split(rest)?;
            figures.push(figure);
            rest = after.trim_start_matches(is_between);
        }
        (!figures.is_empty()).then_some((figures, &text[end + closing.len_utf8()..]))
    }

    /// Whether it is `right`, as far as it was written out.
    fn agrees_with(self, right: f64, on_grid: bool) -> bool {
        let slack = match self.decimals {
            _ if right.fract() == 0.0 => 0.0,
            _ if on_grid => (0.05 + DIAGONAL_ERROR * right).min(MOST_ROUNDING),
            0 => 0.0,
            decimals => 0.5 * 0.1_f64.powi(decimals.min(20) as i32),
        };
        (self.value - right).abs() <= slack + 1e-9
    }
}

impl Figures {
    /// The first wrong number among these entries, which `machine` has all reached, and whether any
    /// was passed over.
    pub(super) fn mark(
        &self,
        nodes: &[Node],
        algorithm: Description,
        machine: &Machine,
    ) -> (Option<WrongEntry>, bool) {
        let (ground, mut passed_over) = (machine.ground(), self.has_strays);
        for (entry, figures) in &self.beside {
            let Some(&node) = nodes.get(*entry) else { break };
            let allowed = match (machine.look(node).number, algorithm.priority(), figures.len()) {
                (Some(Number::Depth(depth)), _, 1) if algorithm.numbers == Numbers::Depth => {
                    vec![depth.into()]
                }
                // The estimate is no answer by itself.
                (Some(Number::Cost(cost, estimate)), Some(priority), count)
                    if priority.uses_estimate() =>
                {
                    let all = [cost, priority.of(cost, estimate), estimate];
                    all.into_iter().take(count + 1).map(|ticks| ground.cost(ticks)).collect()
                }
                (Some(Number::Cost(cost, _)), _, 1) => vec![ground.cost(cost)],
                _ => {
                    passed_over = true;
                    continue;
                }
            };
            let is_right = |figure: &Figure| {
                allowed.iter().any(|&right| figure.agrees_with(right, ground.grid().is_some()))
            };
            if let Some(wrong) = figures.iter().find(|figure| !is_right(figure)) {
                let total = allowed.get(1).copied();
                let flaw = Flaw::Number { node, typed: wrong.value, right: allowed[0], total };
                return (
                    Some(WrongEntry { entry: entry + 1, flaw, could: Vec::new() }),
                    passed_over,
                );
            }
        }
        (None, passed_over)
    }
}
