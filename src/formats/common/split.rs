//! Finding what parts the fields of a table, and splitting lines at it.

use std::borrow::Cow;

use super::lines::mostly;
use super::margins::Style;
use super::number::{is_digits, is_number};

/// One entry of a row, without its quotes and the spaces around it.
pub type Field<'a> = Cow<'a, str>;

/// What parts the fields of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// This character, so a field may be empty.
    Mark(u8),
    /// The brackets and commas of a program.
    Code,
    /// Any run of spaces and tabs.
    Space,
    /// A tab or several spaces, so a name may have single ones.
    Gap,
    /// Nothing: each digit is a field.
    Nothing,
}

impl Separator {
    /// Whether a title could be taken for a row, since its words are parted as the fields are.
    pub fn is_spaces(self) -> bool {
        matches!(self, Self::Space | Self::Gap)
    }

    /// The separator of these lines, a few of which may be titles.
    pub fn of(lines: &[&str]) -> Self {
        let is_digit_run = |line: &&str| is_digits(line.trim()) && line.trim().len() > 1;
        let last_three = &lines[lines.len().saturating_sub(3)..];
        // Two lines at the bottom may be a maze's ends.
        let is_run = |line: &str| is_digit_run(&line) && line.trim().len() > 2;
        if lines.len() > 1 && lines[lines.len() / 2..].iter().all(is_digit_run)
            || lines.len() > 3 && is_run(last_three[0]) && is_run(lines[lines.len() - 4])
        {
            return Self::Nothing;
        }
        let is_count = |line: &&str| is_digits(line.trim());
        let lines: &[&str] =
            &lines.iter().copied().filter(|line| !is_count(line)).collect::<Vec<_>>();
        let has = |mark: u8| {
            let is_parted = |line: &&str| {
                let fields = Self::Mark(mark).split(line);
                fields.len() > 2
                    || fields.len() == 2
                        && (mark == b'\t' || !fields[1].is_empty() || !fields[0].contains(' '))
            };
            // Counts and titles have no separator, and may outnumber the rows of a tiny table.
            mostly(lines, is_parted) || lines.len() < 5 && lines.last().is_some_and(is_parted)
        };
        let body = &lines[lines.len() / 2..];
        match [b'\t', b';', b'|', b','].into_iter().find(|&mark| has(mark)) {
            Some(b'\t') if has(b',') && body.iter().all(|line| line.contains(",\t")) => {
                Self::Mark(b',')
            }
            Some(b'\t') => Self::of_tabbed(lines),
            Some(b',') if body.iter().all(|line| commas_are_in_numbers(line)) => Self::Space,
            Some(mark) => Self::Mark(mark),
            None if Self::has_names_in_columns(lines) => Self::Gap,
            None => Self::Space,
        }
    }

    /// Whether wide gaps line up columns whose names have spaces.
    fn has_names_in_columns(lines: &[&str]) -> bool {
        let is_name = |field: &Field| {
            !field.contains(' ') || field.split(' ').any(|word| Style::of(word).is_word())
        };
        let is_ragged = Self::Space.width(lines).is_none();
        Self::Gap.width(lines).is_some_and(|width| width == 3 || width == 2 && is_ragged)
            && lines.iter().all(|line| Self::Gap.split(line).iter().all(is_name))
            && Self::Space.width(lines) != Some(3)
    }

    /// Tabs may part fields, or only line them up.
    fn of_tabbed(lines: &[&str]) -> Self {
        let tab = Self::Mark(b'\t');
        let is_numbers =
            |field: &Field| field.contains(' ') && field.split_whitespace().all(is_number);
        let has_spaced_pair = |line: &&str| {
            matches!(&tab.split(line)[..], [pair, cost] if pair.contains(' ') && is_number(cost))
                && Self::Space.split(line).len() == 3
        };
        let is_spaced =
            |line: &&str| tab.split(line).iter().any(is_numbers) || !line.contains('\t');
        let has_blanks = lines.iter().any(|line| line.trim().contains("\t\t"));
        if mostly(lines, has_spaced_pair)
            || lines[lines.len() / 2..].iter().any(is_spaced) && Self::Space.width(lines).is_some()
        {
            Self::Space
        } else if has_blanks
            && Self::Gap.width(lines).is_some_and(|width| width <= 3)
            && lines.iter().all(|line| !line.starts_with('\t'))
        {
            Self::Gap
        } else {
            tab
        }
    }

    /// The number of fields, if all lines below a possible title agree on it.
    fn width(self, lines: &[&str]) -> Option<usize> {
        let body = &lines[usize::from(lines.len() > 2)..];
        let mut widths = body.iter().map(|line| self.split(line).len());
        widths.next().filter(|&first| widths.all(|width| width == first))
    }

    /// The fields of a line. Quotes and braces hold a field together.
    pub fn split(self, line: &str) -> Vec<Field<'_>> {
        let mut fields = Vec::new();
        self.split_with(line, |field| fields.push(field));
        fields
    }

    /// Like [`Self::split`], handing each field to `take`.
    #[inline]
    pub fn split_with<'a>(self, line: &'a str, mut take: impl FnMut(Field<'a>)) {
        let mut rest = match self {
            Self::Nothing if is_digits(line.trim()) => {
                return line.trim().split_inclusive(|_| true).map(Cow::from).for_each(take);
            }
            Self::Mark(b'|') => {
                let line = line.trim();
                line.strip_prefix('|').map_or(line, |rest| rest.strip_suffix('|').unwrap_or(rest))
            }
            Self::Mark(_) => line,
            _ => line.trim_ascii().trim_end_matches([',', ';']),
        };
        loop {
            let is_padding =
                |byte: &u8| *byte == b' ' || (*byte == b'\t' && self != Self::Mark(b'\t'));
            rest = &rest[rest.bytes().take_while(is_padding).count()..];
            let held = self.held_together(rest);
            let end = self.find(&rest.as_bytes()[held..]).map(|at| held + at);
            take(unquote(rest[..end.unwrap_or(rest.len())].trim_ascii_end()));
            let Some(end) = end else { return };
            rest = &rest[end + 1..];
        }
    }

    fn find(self, bytes: &[u8]) -> Option<usize> {
        match self {
            Self::Mark(mark) => bytes.iter().position(|&byte| byte == mark),
            Self::Gap => {
                bytes.windows(2).position(|two| two[0] == b'\t' || two == b"  " || two == b" \t")
            }
            _ => bytes.iter().position(|byte| matches!(byte, b' ' | b'\t')),
        }
    }

    /// The length of the quoted or bracketed text that a field begins with.
    fn held_together(self, field: &str) -> usize {
        let close = match field.as_bytes().first() {
            Some(b'"') => b'"',
            Some(b'{') if is_attributes(field) => return field.len(),
            Some(b'(') => b')',
            Some(b'\'') if !field[1..].starts_with(FORMULA) => b'\'',
            _ => return 0,
        };
        // A name is short. Looking further would be quadratic in a line of unclosed brackets.
        let reach = if close == b'"' { field.len() } else { 100 };
        let mut bytes = field.bytes().enumerate().take(reach).skip(1).peekable();
        while let Some((at, _)) = bytes.find(|&(_, byte)| byte == close) {
            // An apostrophe closes a field only at its end: not in `'s-Hertogenbosch,L'Aquila`.
            let is_closed = match close {
                b'"' => bytes.next_if(|&(_, byte)| byte == close).is_none(),
                b'\'' => !field[at + 1..].starts_with(char::is_alphanumeric),
                _ => true,
            };
            if is_closed {
                return at + 1;
            }
        }
        0
    }
}

/// Whether a field is like `{'weight': 5}` or `{}`, as networkx writes an edge's data.
pub fn is_attributes(field: &str) -> bool {
    let inside = field.strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| {
        inside.starts_with(['}', '\'', '"'])
            || inside.trim_start_matches(char::is_alphabetic).starts_with([':', '='])
    })
}

/// The characters that make a spreadsheet take a field as a formula, unless `'` comes first.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

/// What must stand before this text, so that no spreadsheet takes it for a formula.
pub fn formula_guard(text: &str) -> &'static str {
    if text.trim_start().starts_with(FORMULA) { "'" } else { "" }
}

/// Text without the [`formula_guard`] before it.
pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA)).unwrap_or(text)
}

fn unquote(field: &str) -> Field<'_> {
    if !field.starts_with(['"', '\'']) {
        return field.into();
    }
    let inside = |quote: char| field.strip_prefix(quote)?.strip_suffix(quote);
    let text = unguarded(inside('"').map(str::trim).or_else(|| inside('\'')).unwrap_or(field));
    if text.contains("\"\"") { text.replace("\"\"", "\"").into() } else { text.into() }
}

/// Whether a line is words between spaces whose only commas are decimal ones.
fn commas_are_in_numbers(line: &str) -> bool {
    let words = Separator::Space.split(line);
    words.len() > 1
        && words
            .iter()
            .all(|word| !word.contains(',') || is_number(word) || word.starts_with(['{', '(']))
}
