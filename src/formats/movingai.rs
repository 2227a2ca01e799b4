//! The maps and scenarios of the Moving AI benchmarks.

use super::{Fault, ReadError};

/// One row of a `.scen` file: a problem with its known answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// The map's file, as the row names it.
    pub map: String,
    /// The start, as x and y from the top left.
    pub start: (usize, usize),
    /// The goal, as x and y from the top left.
    pub goal: (usize, usize),
    /// The lowest cost with eight moves.
    pub length: f64,
    /// The row's line number, from 1.
    pub line: usize,
}

/// The rows of a `.scen` file, or `None` if the text is not one.
pub fn read_scenarios(text: &str) -> Option<Result<Vec<Scenario>, ReadError>> {
    let mut lines = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
    lines.next()?.0.trim().strip_prefix("version")?.trim().parse::<f64>().ok()?;
    Some(lines.map(|(text, line)| scenario(text, line).ok_or(Fault::Unknown.into())).collect())
}

fn scenario(text: &str, line: usize) -> Option<Scenario> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let [_bucket, map @ .., _width, _height, x, y, goal_x, goal_y, length] = &words[..] else {
        return None;
    };
    let place = |x: &str, y: &str| x.parse().ok().zip(y.parse().ok());
    let (start, goal) = (place(x, y)?, place(goal_x, goal_y)?);
    Some(Scenario { map: map.join(" "), start, goal, length: length.parse().ok()?, line })
}
