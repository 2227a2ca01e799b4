//! TOML values that remember their line, so that every mistake can be shown where it is.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{LessonError, LessonErrorKind, ValueKind};
use super::localized::Localized;
use super::setting::SettingError;

use crate::world::{Keyword, Node, UnknownWord, World};

/// Each takes up to 250 bytes once parsed. A map is one string, however large.
const MOST_TOKENS: usize = 5_000_000;

/// A value somewhere in a lesson file.
#[derive(Clone, Copy)]
pub(super) struct TomlField<'a> {
    file: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

pub(super) fn parse(text: &str) -> Result<Spanned<DeValue<'_>>, LessonError> {
    let excess = || toml_parser::Source::new(text).lex().nth(MOST_TOKENS);
    if let Some(token) = (text.len() > MOST_TOKENS).then(excess).flatten() {
        return Err(error_at(text, token.span().start(), LessonErrorKind::TooLong(MOST_TOKENS)));
    }
    let table = DeTable::parse(text).map_err(|error| {
        error_at(
            text,
            error.span().map_or(0, |span| span.start),
            LessonErrorKind::Syntax(error.message().to_owned()),
        )
    })?;
    Ok(Spanned::new(table.span(), DeValue::Table(table.into_inner())))
}

fn error_at(file: &str, offset: usize, kind: LessonErrorKind) -> LessonError {
    let line = file.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let text = file.lines().nth(line).unwrap_or_default().trim().chars().take(60).collect();
    LessonError::At { line: line + 1, text, kind: Box::new(kind) }
}

/// Keys match in any case, with `_` for `-`.
fn plain(key: &str) -> String {
    key.to_lowercase().replace('_', "-")
}

impl<'a> TomlField<'a> {
    pub fn root(file: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { file, value }
    }

    pub fn wrong(self, kind: LessonErrorKind) -> LessonError {
        error_at(self.file, self.offset(), kind)
    }

    /// Where it begins in the file.
    pub fn offset(self) -> usize {
        self.value.span().start
    }

    /// A plain value, or the heading of a section, as the file spells it.
    pub fn spelling(self) -> &'a str {
        self.file.get(self.value.span()).unwrap_or_default()
    }

    /// Whether it is a table under a `[heading]`, which takes all the keys up to the next one.
    pub fn is_section(self) -> bool {
        self.value.get_ref().is_table() && self.spelling().starts_with('[')
    }

    pub fn refused(self, error: SettingError) -> LessonError {
        self.wrong(LessonErrorKind::Setting(error))
    }

    /// The keys and values of a table.
    pub fn entries(self) -> Result<Vec<(&'a str, Self)>, LessonError> {
        let DeValue::Table(table) = self.value.get_ref() else {
            return Err(self.wrong(LessonErrorKind::Expected(ValueKind::Table)));
        };
        Ok(table
            .iter()
            .map(|(key, value)| (key.get_ref().as_ref(), Self { value, ..self }))
            .collect())
    }

    /// Checks that this is a table with no other keys than `known`.
    pub fn only(self, known: &[&str]) -> Result<Self, LessonError> {
        match self.entries()?.into_iter().find(|(key, _)| !known.contains(&plain(key).as_str())) {
            Some((key, field)) => Err(field.wrong(LessonErrorKind::UnknownKey(
                UnknownWord::among(key, known.iter().copied()),
            ))),
            None => Ok(self),
        }
    }

    pub fn get(self, wanted: &str) -> Option<Self> {
        self.entries()
            .ok()?
            .into_iter()
            .find(|(key, _)| plain(key) == wanted)
            .map(|(_, field)| field)
    }

    pub fn need(self, key: &'static str) -> Result<Self, LessonError> {
        self.get(key).ok_or_else(|| self.wrong(LessonErrorKind::MissingKey(key)))
    }

    /// The value of a key that may be left out.
    pub fn read<T>(
        self,
        key: &str,
        read: impl Fn(Self) -> Result<T, LessonError>,
    ) -> Result<Option<T>, LessonError> {
        self.get(key).map(read).transpose()
    }

    pub fn items(self) -> Result<Vec<Self>, LessonError> {
        match self.value.get_ref() {
            DeValue::Array(items) => Ok(items.iter().map(|value| Self { value, ..self }).collect()),
            _ => Err(self.wrong(LessonErrorKind::Expected(ValueKind::List))),
        }
    }

    /// The items under a key, or none if it is left out.
    pub fn list(self, key: &str) -> Result<Vec<Self>, LessonError> {
        Ok(self.read(key, Self::items)?.unwrap_or_default())
    }

    /// The value as it would be typed after an option: `8`, `"8"`, `[3, 4]` and `"3,4"` all do.
    pub fn text(self) -> Result<String, LessonError> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(number) => Ok(number.to_string()),
            DeValue::Float(number) => Ok(number.as_str().to_owned()),
            DeValue::Boolean(is_on) => Ok(is_on.to_string()),
            DeValue::Array(_) => {
                let quote =
                    |text: String| if text.contains(',') { format!("\"{text}\"") } else { text };
                let items: Result<Vec<_>, _> =
                    self.items()?.into_iter().map(|item| item.text().map(quote)).collect();
                Ok(items?.join(","))
            }
            _ => Err(self.wrong(LessonErrorKind::Expected(ValueKind::Text))),
        }
    }

    pub fn flag(self) -> Result<bool, LessonError> {
        self.value
            .get_ref()
            .as_bool()
            .ok_or_else(|| self.wrong(LessonErrorKind::Expected(ValueKind::Flag)))
    }

    /// The text as `parse` reads it. If it cannot, the error says what was `expected`.
    pub fn parsed<T>(
        self,
        expected: ValueKind,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, LessonError> {
        parse(&self.text()?).ok_or_else(|| self.wrong(LessonErrorKind::Expected(expected)))
    }

    pub fn number<T: std::str::FromStr>(self) -> Result<T, LessonError> {
        self.parsed(ValueKind::Number, |text| text.parse().ok())
    }

    pub fn word<K: Keyword>(self) -> Result<K, LessonError> {
        K::parse(&self.text()?).map_err(|error| self.refused(SettingError::Word(error)))
    }

    pub fn node(self, world: &World) -> Result<Node, LessonError> {
        world.find(&self.text()?).map_err(|error| self.refused(SettingError::Node(error)))
    }

    /// Text in one language, or a table of texts by language.
    pub fn localized(self) -> Result<Localized, LessonError> {
        match self.entries() {
            Ok(entries) => {
                entries.into_iter().map(|(lang, field)| Ok((plain(lang), field.text()?))).collect()
            }
            Err(_) => Ok(Localized::from(self.text()?.as_str())),
        }
    }
}
