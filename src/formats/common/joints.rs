//! Finding the dashes and arrows of a line.

use std::ops::Range;

use super::number::{is_digits, is_number};

/// A dash or an arrow between two names.
pub struct Joint<'a> {
    pub at: Range<usize>,
    pub forwards: bool,
    pub backwards: bool,
    /// Whether it is a lone `-` between letters, which may as well be part of a name.
    pub is_hyphen: bool,
    /// The cost written inside it, as in `A -5-> B`.
    pub cost: Option<&'a str>,
}

/// The joints of a line. Hyphens count only in a line that has nothing clearer.
pub fn joints(line: &str) -> Vec<Joint<'_>> {
    let is_stroke =
        |c: char| matches!(c, '-' | '=' | '<' | '>' | '–' | '—' | '→' | '←' | '↔' | '⇒' | '⟶');
    let (mut joints, mut next, mut enclosed) = (Vec::<Joint>::new(), 0, false);
    for (start, symbol) in line.char_indices() {
        enclosed ^= symbol == '"';
        if start < next || enclosed || !is_stroke(symbol) {
            continue;
        }
        next = line[start..].find(|c| !is_stroke(c)).map_or(line.len(), |length| start + length);
        let (before, stroke, after) = (&line[..start], &line[start..next], &line[next..]);
        let is_sign = stroke == "-"
            && after.starts_with(|c: char| c.is_ascii_digit() || c == '.')
            && (!before.ends_with(|c: char| c.is_alphanumeric() || c == '"')
                || ends_in_mantissa(before));
        if is_sign
            || matches!(stroke, "=" | "=-" | "<")
            || (stroke == ">" && !before.ends_with(' '))
        {
            continue;
        }
        let forwards = stroke.ends_with(['>', '→', '↔', '⇒', '⟶']);
        let backwards = stroke.starts_with(['<', '←', '↔']);
        let is_hyphen =
            stroke == "-" && !before.ends_with([' ', '\t']) && !after.starts_with([' ', '\t']);
        let mut joint = Joint { at: start..next, forwards, backwards, is_hyphen, cost: None };
        let shaft =
            before.trim_end().trim_end_matches(|c: char| c.is_ascii_digit() || "().".contains(c));
        if forwards
            && shaft.trim_end().ends_with('-')
            && !is_digits(shaft.trim_end_matches(['-', ' ']))
            && let cost = before[shaft.len()..].trim_matches([' ', '(', ')'])
            && is_number(cost)
            && let name = shaft.trim_end().trim_end_matches('-')
            && (name.ends_with(' ') || !before.ends_with(' '))
        {
            joints.pop_if(|last| last.at.start >= name.len());
            (joint.at.start, joint.cost) = (name.len(), Some(cost));
        }
        joints.push(joint);
    }
    if joints.iter().any(|joint| !joint.is_hyphen) {
        joints.retain(|joint| !joint.is_hyphen);
    }
    joints
}

/// Whether the text ends like the `2.5e` of `2.5e-3`.
fn ends_in_mantissa(text: &str) -> bool {
    text.strip_suffix(['e', 'E']).is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()))
}
