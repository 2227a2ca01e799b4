//! Edges written as in geometry, as two letters and a length: `AB 4`, `AB = 4, BC = 2`, `AB5 BC4`.

use rustc_hash::FxHashSet;

use crate::formats::common::builder::{Builder, Way};
use crate::formats::common::headings::is_header;
use crate::formats::common::lines::mostly;
use crate::formats::common::margins::Margins;
use crate::formats::common::number::is_number;
use crate::formats::common::source::Source;
use crate::formats::{Format, ReadError, Reading, Remark, Wanted};

/// Two letters, and the text of their cost.
type Pair<'a> = (&'a str, &'a str);

/// The pairs that a line is made of, if it is nothing else.
fn pairs(line: &str) -> Option<Vec<Pair<'_>>> {
    let is_gap = |c: char| c.is_whitespace() || ",;:=()\"".contains(c);
    let (mut rest, mut pairs) = (line.trim_matches(is_gap), Vec::new());
    while !rest.is_empty() {
        let (letters, after) = rest.split_at_checked(2)?;
        let is_all = |test: fn(&u8) -> bool| letters.as_bytes().iter().all(test);
        let next =
            after.as_bytes().windows(2).position(|two| two.iter().all(u8::is_ascii_alphabetic));
        let (cost, others) = after.split_at(next.unwrap_or(after.len()));
        let cost = cost.trim_matches(is_gap).trim_end_matches('.');
        let is_length = is_number(cost) && !cost.starts_with('-');
        if !is_length || !(is_all(u8::is_ascii_uppercase) || is_all(u8::is_ascii_lowercase)) {
            return None;
        }
        pairs.push((letters, cost));
        rest = others;
    }
    Some(pairs)
}

/// A line that begins as a pair does is one, though it may have a mistake.
fn is_title(line: &str) -> bool {
    let word = line.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    pairs(line).is_none() && !(word.len() == 2 && word.chars().all(|c| c.is_ascii_uppercase()))
}

/// Whether the lines are such pairs, under a title at most. As the edges of one graph they must
/// share letters, and none comes twice, as the names of real nodes would.
pub fn fits(lines: &[&str]) -> bool {
    let titles = usize::from(lines.first().is_some_and(|line| is_title(line)));
    let all: Vec<_> = lines[titles..].iter().map(|line| pairs(line)).collect();
    let names: Vec<&str> = all.iter().flatten().flatten().map(|pair| pair.0).collect();
    let letters: FxHashSet<char> = names.iter().flat_map(|name| name.chars()).collect();
    names.len() > 1
        && mostly(&all, Option::is_some)
        && letters.len() <= names.len() + 1
        && names.iter().collect::<FxHashSet<_>>().len() == names.len()
        && !is_header(&lines[0].split([',', ';', '\t', '|']).collect::<Vec<_>>())
}

/// Reads lines that [`fits`] accepts.
pub fn read(source: &Source, lines: &[&str]) -> Result<Reading, ReadError> {
    let (margins, lines) = Margins::around(lines, |index| !is_title(lines[index]));
    margins.remark(source);
    source.remark(Remark::LetterPairs);
    let mut builder = Builder::new(source, Format::Edges);
    for line in lines {
        builder.place = line;
        for (letters, cost) in pairs(line).ok_or_else(|| builder.error(Wanted::Edge))? {
            builder.link([&letters[..1], &letters[1..]], Some(cost), Way::Unsaid)?;
        }
    }
    builder.finish()
}
