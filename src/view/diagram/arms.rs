//! The box-drawing character for any meeting of light and heavy lines.

use crate::layout::Point;

/// The lines that leave a cell to the right, down, left and up: 0 for none, 1 light, 2 heavy.
#[derive(Clone, Copy, Default)]
pub(super) struct Arms([u8; 4]);

/// The character for each [`Arms`], read as a number in base 3 with its lowest digit first.
const LINES: &str = "\
    ╶╺╷╭┍╻┎┏╴─╼╮┬┮┒┰┲╸╾━┑┭┯┓┱┳\
    ╵╰┕│├┝╽┟┢╯┴┶┤┼┾┧╁╆┙┵┷┥┽┿┪╅╈\
    ╹┖┗╿┞┡┃┠┣┚┸┺┦╀╄┨╂╊┛┹┻┩╃╇┫╉╋";

impl Arms {
    pub fn towards(cell: Point, others: impl IntoIterator<Item = Point>, heavy: bool) -> Self {
        let mut arms = Self::default();
        for other in others {
            arms.0[side(cell, other)] = 1 + u8::from(heavy);
        }
        arms
    }

    pub fn joined(self, other: Self) -> Self {
        Self(std::array::from_fn(|side| self.0[side].max(other.0[side])))
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }

    /// A double line, where there is a character for that.
    pub fn doubled(self) -> char {
        match self.symbol(false) {
            '━' => '═',
            '┃' => '║',
            '┏' => '╔',
            '┓' => '╗',
            '┗' => '╚',
            '┛' => '╝',
            other => other,
        }
    }

    fn is_heavy(self) -> bool {
        self.0.contains(&2)
    }

    pub fn is_level(self) -> bool {
        matches!(self.0, [1 | 2, 0, 1 | 2, 0])
    }

    pub fn is_upright(self) -> bool {
        matches!(self.0, [0, 1 | 2, 0, 1 | 2])
    }

    pub fn symbol(self, ascii: bool) -> char {
        if !ascii {
            let code = self.0.iter().rev().fold(0, |code, &arm| 3 * code + usize::from(arm));
            return code.checked_sub(1).and_then(|index| LINES.chars().nth(index)).unwrap_or(' ');
        }
        match (self.is_heavy(), self.is_level(), self.is_upright()) {
            (true, true, _) => '=',
            (true, ..) => '#',
            (_, true, _) => '-',
            (.., true) => '|',
            _ => '+',
        }
    }
}

/// The index in [`Arms`] of the side of `cell` that faces `other`.
pub(super) fn side(cell: Point, other: Point) -> usize {
    match cell.step_to(other) {
        Point { x: 1, .. } => 0,
        Point { y: 1, .. } => 1,
        Point { x: -1, .. } => 2,
        _ => 3,
    }
}

/// The weight of each arm of a box-drawing character, in the order of [`Arms`].
pub fn arms_of(symbol: &str) -> Option<[u8; 4]> {
    let code = 1 + LINES.chars().position(|line| symbol.starts_with(line))?;
    Some([1, 3, 9, 27].map(|digit| (code / digit % 3) as u8))
}
