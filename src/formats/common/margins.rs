//! The lines above and below the data: titles, counts and closing lines. They are told from the data
//! by their shape alone, and each becomes a remark.

use super::lines::{SAMPLE, beginning, is_comment};
use super::number::{is_number, whole};
use super::source::Source;
use crate::formats::Remark;
use crate::world::fold;

/// The most lines that a margin has.
pub const MARGIN: usize = 12;

/// A line of text, or a row that knows its line.
pub trait Placed<'a>: Copy {
    fn place(self) -> &'a str;
}

impl<'a> Placed<'a> for &'a str {
    fn place(self) -> &'a str {
        self
    }
}

#[derive(Clone, Default)]
pub struct Margins<'a> {
    pub above: Vec<&'a str>,
    pub below: Vec<&'a str>,
}

impl<'a> Margins<'a> {
    /// Takes lines off both ends, as far as one that `is_data` accepts, given its index.
    pub fn around<T: Placed<'a>>(lines: &[T], is_data: impl Fn(usize) -> bool) -> (Self, &[T]) {
        let reach = lines.len().min(MARGIN + 1);
        let first = (0..reach).find(|&index| is_data(index)).unwrap_or(0);
        let last = (first..lines.len()).rev().take(reach).find(|&index| is_data(index));
        Self::outside(lines, first, last.map_or(lines.len(), |last| last + 1))
    }

    /// The margins that leave these lines as the data.
    pub fn outside<T: Placed<'a>>(lines: &[T], first: usize, end: usize) -> (Self, &[T]) {
        let places = |lines: &[T]| lines.iter().map(|line| line.place()).collect();
        (Self { above: places(&lines[..first]), below: places(&lines[end..]) }, &lines[first..end])
    }

    /// The numbers above the data.
    pub fn counts(&self) -> Vec<usize> {
        self.above.iter().flat_map(|line| numbers(line)).collect()
    }

    /// The first line of [`Self::counts`].
    pub fn count_line(&self) -> &'a str {
        self.above.iter().find(|line| !numbers(line).is_empty()).unwrap_or(&"")
    }

    /// Says what became of each line.
    pub fn remark(&self, source: &Source) {
        let is_spoken = |line: &&str| line.contains(char::is_alphanumeric) && !is_comment(line);
        for line in self.above.iter().copied().filter(is_spoken) {
            source
                .quote(if numbers(line).is_empty() { Remark::Title } else { Remark::Count }, line);
        }
        source.skip(self.below.iter().copied().filter(is_spoken));
    }
}

/// The few whole numbers that a line consists of, such as `4 5`, `(4,5)` or `4x5`.
pub fn numbers(line: &str) -> Vec<usize> {
    const MOST: usize = 6;
    let words = beginning(line).split(|c| " \t,;|x×()[]\"".contains(c));
    let number = |word: &str| whole(word).filter(|_| word == "0" || !word.starts_with('0'));
    let words = words.filter(|word| !word.is_empty()).take(MOST + 1);
    let numbers: Option<Vec<usize>> = words.map(number).collect();
    numbers.filter(|numbers| numbers.len() <= MOST).unwrap_or_default()
}

/// The look of a name. The nodes of one file tend to share theirs, and its title does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Number,
    Letter,
    /// Letters and digits, such as `v12`.
    Code,
    Capitalised,
    Lower,
    /// Several words that end in lower case, such as `Adjacency list`.
    Sentence,
    Other,
}

impl Style {
    pub fn of(name: &str) -> Self {
        let last_word = name.rsplit_once(' ').map_or("", |(_, last)| last);
        match name.chars().next() {
            _ if is_number(name) => Self::Number,
            Some(first) if first.len_utf8() == name.len() => Self::Letter,
            _ if name.ends_with(|c: char| c.is_ascii_digit()) => Self::Code,
            _ if last_word.starts_with(char::is_lowercase) => Self::Sentence,
            Some(first) if first.is_uppercase() => Self::Capitalised,
            Some(first) if first.is_lowercase() => Self::Lower,
            _ => Self::Other,
        }
    }

    pub fn is_word(self) -> bool {
        !matches!(self, Self::Number | Self::Letter)
    }
}

/// How the names in a line at the top or the bottom of a list compare with those in the others.
pub struct Likeness {
    /// Another line has one of them.
    pub shares: bool,
    /// Each has the style of some name in the others.
    pub is_alike: bool,
    /// One is a word, as a title must have.
    pub has_word: bool,
}

impl Likeness {
    /// `names_in` gives the names of the nodes in a line.
    pub fn of<'a, T: Placed<'a>>(
        lines: &[T],
        index: usize,
        names_in: impl Fn(T) -> Vec<&'a str>,
    ) -> Self {
        let (names, above, below) = (names_in(lines[index]), &lines[..index], &lines[index + 1..]);
        // The nearest lines may be titles too.
        let others: Vec<T> = if below.len() >= above.len() {
            below.iter().skip((below.len() / 2).min(2)).take(SAMPLE).copied().collect()
        } else {
            above.iter().rev().skip((above.len() / 2).min(2)).take(SAMPLE).copied().collect()
        };
        let styles: Vec<Style> = others.into_iter().flat_map(&names_in).map(Style::of).collect();
        let is_shared = |name: &str| {
            let has = |line: &T| line.place().contains(name) && names_in(*line).contains(&name);
            let (lines, folded) = (below.iter().chain(above.iter().rev()), fold(name));
            let has_respelt =
                |line: &T| names_in(*line).into_iter().any(|other| fold(other) == folded);
            name.len() > 1 && lines.clone().take(SAMPLE).any(has_respelt) || lines.clone().any(has)
        };
        let names = &names[..names.len().min(MARGIN)];
        let shared: Vec<bool> = names.iter().map(|name| is_shared(name)).collect();
        let is_alike =
            |(name, &shared): (&&str, &bool)| shared || styles.contains(&Style::of(name));
        Self {
            shares: shared.contains(&true),
            is_alike: !names.is_empty() && names.iter().zip(&shared).all(is_alike),
            has_word: names.iter().any(|name| Style::of(name).is_word()),
        }
    }

    /// Whether a line that is not shaped like the data is a mistake in it, and no title.
    pub fn is_mistake(&self) -> bool {
        self.is_alike && (self.shares || !self.has_word)
    }

    /// Whether a line that is shaped like the data has nothing else in common with it.
    pub fn is_foreign(&self) -> bool {
        self.has_word && !self.shares && !self.is_alike
    }

    /// Whether a line that is read as data could have been meant as a title.
    pub fn is_doubtful(&self) -> bool {
        self.has_word && !(self.shares && self.is_alike)
    }
}
