//! Graphviz's DOT language.

mod attributes;
mod content;
mod label;
mod lexer;
mod parser;
mod write;

pub use write::write;

use crate::formats::common::source::{Source, past_comments};
use crate::formats::{ReadError, ReadOptions, Reading, Remark, Wanted};
use lexer::{Lexer, Token};
use parser::Header;

/// Whether the text begins as DOT does.
pub fn fits(text: &str) -> bool {
    let options = ReadOptions::default();
    let start = past_comments(text).unwrap_or_default();
    Lexer::new(&Source::new("", &options), start).and_then(|mut l| Header::read(&mut l)).is_ok()
}

pub fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    let mut lexer = Lexer::new(source, text)?;
    let content = parser::graph(&mut lexer)?;
    let further = (lexer.token != Token::End).then_some(lexer.place);
    if further.is_some_and(|further| !fits(further)) {
        return Err(lexer.error(Wanted::DotEnd));
    }
    let reading = content.into_reading()?;
    further.inspect(|text| source.quote(Remark::Skipped, text.lines().next().unwrap_or_default()));
    Ok(reading)
}
