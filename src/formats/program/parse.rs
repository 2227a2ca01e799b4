//! Finding the arrays and dictionaries in C, C#, Java, Python or JSON. It knows their brackets,
//! strings and comments, and passes over the rest.

use super::group::Group;
use super::value::Value;
use crate::formats::common::headings::cost_among;
use crate::formats::common::number::is_number;
use crate::formats::common::source::{Source, offset};
use crate::formats::error::DEEPEST;
use crate::formats::{Fault, ReadError, Wanted};

/// Data that a statement holds.
pub(super) struct Found<'a> {
    pub value: Value<'a>,
    /// The dimensions in its declaration, as they are written.
    pub sizes: Vec<&'a str>,
    /// The variable that it is given to, or nothing.
    pub name: &'a str,
}

/// All the data in a text.
pub(super) fn parse<'a>(source: &Source, text: &'a str) -> Result<Vec<Found<'a>>, ReadError> {
    let mut parser = Parser { source, rest: text, found: Vec::new(), edge_calls: Vec::new() };
    parser.group(0)?;
    if let Some(first) = parser.edge_calls.first() {
        let value = Value::List(first.place(), parser.edge_calls);
        parser.found.push(Found { value, sizes: Vec::new(), name: "" });
    }
    Ok(parser.found)
}

struct Parser<'s, 'a> {
    source: &'s Source<'s>,
    rest: &'a str,
    found: Vec<Found<'a>>,
    /// The arguments of each call such as `add_edge(0, 1)`.
    edge_calls: Vec<Value<'a>>,
}

fn ends_word(c: char) -> bool {
    let is_bracket = matches!(c, '(' | ')' | '[' | ']' | '{' | '}');
    is_bracket || matches!(c, ',' | ':' | ';' | '=' | '"' | '#' | '/') || c.is_whitespace()
}

impl<'a> Parser<'_, 'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Reads from an opening bracket to its partner. At depth 0, it reads the whole text.
    fn group(&mut self, depth: usize) -> Result<Option<Value<'a>>, ReadError> {
        let whole = self.rest;
        let open = self.take(usize::from(depth > 0));
        if depth > DEEPEST {
            return Err(self.source.error(open, Fault::Nesting));
        }
        let mut group = Group { is_code: depth == 0, ..Group::default() };
        loop {
            self.skip_blanks()?;
            match self.rest.as_bytes() {
                [] if depth == 0 => break,
                [] => return Err(self.source.error(open, Fault::Unclosed(open.to_owned()))),
                [b')' | b']' | b'}', ..] => match (open, self.take(1)) {
                    ("(", ")") | ("[", "]") | ("{", "}") => break,
                    ("", close) => return Err(self.source.error(close, Wanted::Opening)),
                    _ => return Err(self.source.error(open, Fault::Unclosed(open.to_owned()))),
                },
                [b'(' | b'[' | b'{', ..] => self.nested(&mut group, depth)?,
                [b'"' | b'\'' | b'`', ..] => group.items.push(self.text()?),
                [b':', b':', ..] => drop(self.take(2)),
                [b',' | b':' | b';' | b'=', ..] => self.punctuation(&mut group, open)?,
                _ => {
                    let end = self.rest.char_indices().skip(1).find(|&(_, c)| ends_word(c));
                    group
                        .items
                        .push(Value::Word(self.take(end.map_or(self.rest.len(), |end| end.0))));
                }
            }
        }
        if group.is_code {
            self.end_statement(&mut group);
            return Ok(None);
        }
        // A comprehension, such as `{v: 0 for v in graph}`, is no data.
        let words = || group.items.iter().filter(|item| matches!(item, Value::Word(_)));
        if words().skip_while(|word| word.place() != "for").any(|word| word.place() == "in") {
            return Ok(None);
        }
        let place = &whole[..offset(whole, self.rest).unwrap_or(whole.len())];
        let is_paired = group.keys.iter().copied().eq((0..group.items.len()).step_by(2))
            && group.items.len().is_multiple_of(2);
        if !group.keys.is_empty() && !is_paired {
            let stray =
                group.keys.iter().zip((0..).step_by(2)).take_while(|(a, b)| *a == b).count();
            let at = group.items.get(2 * stray).or(group.items.last()).map_or(place, Value::place);
            return Err(self.source.error(at, Wanted::Neighbours));
        }
        Ok(Some(group.into_value(place)))
    }

    fn punctuation(&mut self, group: &mut Group<'a>, open: &str) -> Result<(), ReadError> {
        match (self.take(if self.rest.starts_with("=>") { 2 } else { 1 }), open) {
            (mark @ (":" | "=>"), "{") => {
                group.keys.push(group.items.len().saturating_sub(1));
                group.check_keys().map_err(|limit| self.source.error(mark, limit))?;
            }
            (";", "[") => group.row_ends.push(group.items.len()),
            (";", _) => {
                group.is_code = true;
                self.end_statement(group);
                group.sizes.clear();
            }
            ("=", "(") => {
                // Of the keyword arguments, only a cost is data.
                let key = group.name();
                group.items.truncate(group.settled);
                self.skip_blanks()?;
                if cost_among(key.map(|key| (key, ())).into_iter()).is_none() {
                    self.take(
                        self.rest
                            .find([',', ';', '(', ')', '[', '{', '"', '\''])
                            .unwrap_or(self.rest.len()),
                    );
                }
            }
            ("=", _) => {
                group.is_code = true;
                // What stands right before `=` is a type or a variable.
                let typed = group.typed_variable.take();
                let variable = group.items.pop().map_or("", |name| typed.unwrap_or(name.place()));
                let sizes = std::mem::take(&mut group.sizes);
                self.end_statement(group);
                group.sizes = sizes;
                group.variable = variable;
            }
            (":", "") => {
                let is_typed = self
                    .rest
                    .bytes()
                    .take(80)
                    .take_while(|&byte| byte != b'\n')
                    .any(|byte| byte == b'=');
                group.typed_variable = group.name().filter(|_| is_typed);
            }
            _ => {}
        }
        group.settled = group.items.len();
        Ok(())
    }

    /// Reads a bracket inside a group: dimensions, the arguments of a call, or data.
    fn nested(&mut self, group: &mut Group<'a>, depth: usize) -> Result<(), ReadError> {
        let name = group.name();
        if name.is_some_and(|name| !name.ends_with('!') && name != "return")
            && let Some(inside) = self.rest.strip_prefix('[')
            && let Some((length, b']')) =
                inside.bytes().enumerate().take(40).find(|b| b"[]\n".contains(&b.1))
        {
            group.sizes.extend(inside[..length].split(',').map(str::trim));
            self.take(length + 2);
            return Ok(());
        }
        let is_call = name
            .is_some_and(|name| name.as_bytes().as_ptr_range().end == self.rest.as_ptr())
            && self.rest.starts_with('(');
        let Some(mut value) = self.group(depth + 1)? else { return Ok(()) };
        let name = name.unwrap_or_default().to_lowercase();
        if is_call && let Value::List(_, arguments) = &mut value {
            let is_cast = arguments.len() == 1 && (name.contains("float") || name.contains("int"));
            let is_wrapper = arguments.first().is_some_and(|first| !first.is_atom())
                && arguments[1..].iter().all(Value::is_atom);
            if is_cast || is_wrapper {
                value = arguments.swap_remove(0);
            } else if group.is_code && arguments.iter().all(Value::is_atom) {
                let is_given = |end: &Value| !matches!(end, Value::Word(word) if !is_number(word));
                if name.contains("edge")
                    && arguments.len() > 1
                    && arguments[..2].iter().all(is_given)
                {
                    self.edge_calls.push(value);
                }
                return Ok(());
            }
        }
        if !name.is_empty() && !group.is_code {
            group.items.truncate(group.settled);
        }
        group.items.push(value);
        Ok(())
    }

    /// Keeps the data of a statement. Rows pasted without brackets around them count as one array.
    fn end_statement(&mut self, group: &mut Group<'a>) {
        let mut runs: Vec<Vec<Value>> = vec![Vec::new()];
        for item in group.items.drain(..) {
            match (item, runs.last_mut()) {
                (Value::Text(text), _) if text.contains('\n') => {
                    runs.extend([vec![Value::Text(text)], vec![]])
                }
                (item @ Value::List(..) | item @ Value::Map(..), Some(run)) => run.push(item),
                // `(A, B) 5`.
                (Value::Word(word), Some(run)) if is_number(word) => {
                    if let Some(Value::List(_, row)) = run.last_mut()
                        && row.iter().take(3).all(Value::is_atom)
                    {
                        row.push(Value::Word(word));
                    }
                }
                (_, Some(run)) if run.is_empty() => {}
                _ => runs.push(Vec::new()),
            }
        }
        for mut run in runs {
            let value =
                if run.len() > 1 { Some(Value::List(run[0].place(), run)) } else { run.pop() };
            let sizes = group.sizes[group.sizes.len().saturating_sub(2)..].to_vec();
            self.found.extend(value.map(|value| Found {
                value,
                sizes,
                name: std::mem::take(&mut group.variable),
            }));
        }
        group.variable = "";
        group.settled = 0;
    }

    fn text(&mut self) -> Result<Value<'a>, ReadError> {
        let is_triple = self.rest.starts_with("\"\"\"") || self.rest.starts_with("'''");
        let quote = self.take(if is_triple { 3 } else { 1 });
        let end = if is_triple || quote == "`" {
            self.rest.find(quote)
        } else {
            let mut escaped = false;
            let end = self.rest.bytes().position(|byte| {
                let ends = byte == b'\n' || (!escaped && [byte] == quote.as_bytes());
                escaped = !escaped && byte == b'\\';
                ends
            });
            end.filter(|&end| self.rest[end..].starts_with(quote))
        };
        let end = end.ok_or_else(|| self.source.error(quote, Fault::Unclosed(quote.to_owned())))?;
        Ok(Value::Text(&self.take(end + quote.len())[..end]))
    }

    fn skip_blanks(&mut self) -> Result<(), ReadError> {
        self.rest = self.source.past_comments(self.rest)?;
        Ok(())
    }
}
