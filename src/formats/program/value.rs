//! The data in a piece of a program.

use std::borrow::Cow;

use crate::formats::common::number::is_number;
use crate::formats::common::split::Field;

/// An array, a dictionary or one of their entries. Each knows its place in the text.
#[derive(Debug)]
pub(super) enum Value<'a> {
    /// A number or a name.
    Word(&'a str),
    /// What stands between quotes.
    Text(&'a str),
    /// An array, a tuple or a set.
    List(&'a str, Vec<Value<'a>>),
    /// A dictionary.
    Map(&'a str, Box<[(Value<'a>, Value<'a>)]>),
}

/// The keys and values of a dictionary.
pub(super) type Pairs<'v, 'a> = &'v [(Value<'a>, Value<'a>)];

impl<'a> Value<'a> {
    pub fn place(&self) -> &'a str {
        match *self {
            Self::Word(place) | Self::Text(place) | Self::List(place, _) | Self::Map(place, _) => {
                place
            }
        }
    }

    pub fn is_atom(&self) -> bool {
        matches!(self, Self::Word(_) | Self::Text(_))
    }

    /// How many words and texts it holds.
    pub fn size(&self) -> usize {
        match self {
            Self::Word(_) => 1,
            Self::Text(text) => 1 + text.matches('\n').count(),
            Self::List(_, items) => items.iter().map(Self::size).sum(),
            Self::Map(_, pairs) => pairs.iter().map(|(key, value)| key.size() + value.size()).sum(),
        }
    }

    /// The items, if it is a list.
    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(_, items) = self { Some(items) } else { None }
    }

    /// The keys and values, if it is a dictionary.
    pub fn pairs(&self) -> Option<Pairs<'_, 'a>> {
        if let Self::Map(_, pairs) = self { Some(pairs) } else { None }
    }

    /// Whether it is a number.
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Word(word) if is_number(word))
    }

    /// Whether it is a list of nothing but texts.
    pub fn is_flat_text(&self) -> bool {
        self.items().is_some_and(|items| items.iter().all(|item| matches!(item, Self::Text(_))))
    }

    /// The value of the first of these keys that it has, if it is a dictionary.
    pub fn get(&self, keys: &str) -> Option<&Self> {
        let pairs = self.pairs()?;
        let find = |key: &str| pairs.iter().find(|pair| pair.0.place().eq_ignore_ascii_case(key));
        keys.split(' ').find_map(find).map(|pair| &pair.1)
    }

    /// It as a field of a table. A tuple such as `(3, 4)` is the name `3,4`.
    pub fn field(&self) -> Field<'a> {
        match self {
            Self::Word(word) => {
                // C and Java end a float with `f`.
                let is_number = |bare: &&str| bare.contains('.') && bare.parse::<f64>().is_ok();
                word.strip_suffix(['f', 'F']).filter(is_number).unwrap_or(word).into()
            }
            Self::Text(text) => unescaped(text),
            Self::List(_, items) => {
                items.iter().map(Self::field).collect::<Vec<_>>().join(",").into()
            }
            Self::Map(place, _) => (*place).into(),
        }
    }
}

fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let parse = |text: &str| serde_json::from_str::<String>(&format!("\"{text}\"")).ok();
    parse(text).or_else(|| parse(&text.replace("\\'", "'"))).map_or(text.into(), Cow::from)
}
