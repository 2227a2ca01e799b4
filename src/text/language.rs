//! The languages, and looking a message up in the Fluent files under `assets/locales`.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use crate::world::{Direction, Keyword, fold, keywords, printable};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

keywords! {
    #[derive(Default)]
    pub enum Lang {
        #[default]
        En = "en" | "english",
        Pt = "pt" | "pt-br" | "portugues" | "portuguese",
        Es = "es" | "espanol" | "spanish",
        Zh = "zh" | "zh-cn" | "zh-hans" | "chinese" | "中文",
    }
}

/// A value that a message names. Text is made printable on its way in, so users' words stay words.
pub type Value<'a> = FluentValue<'a>;

/// The message with this key: `t!(lang, "refuse-wall", cell = name)`.
macro_rules! t {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.text($key, &[$((stringify!($name), $crate::text::Value::from($value))),*])
    };
}
pub(crate) use t;

impl Lang {
    /// The language of a locale such as `pt_BR.UTF-8`, if it is one of ours.
    pub fn of_locale(locale: &str) -> Option<Self> {
        Self::parse(locale.split(['_', '-', '.', '@']).next()?).ok()
    }

    /// The message with this key. A missing translation falls back to English.
    pub fn text(self, key: &str, values: &[(&str, Value)]) -> String {
        let text = self.format(key, values).or_else(|| Self::En.format(key, values));
        debug_assert!(text.is_some(), "no message {key}");
        text.unwrap_or_else(|| key.to_owned())
    }

    /// The name of a keyword, which is the message `family-word`.
    pub fn word_for(self, family: &str, keyword: impl Keyword) -> String {
        self.text(&format!("{family}-{}", keyword.word()), &[])
    }

    /// A list of directions typed as the screen shows them, in the words that `--order` takes.
    pub fn directions_in_english(self, list: &str) -> String {
        let english = |typed| {
            let is_meant = |&&direction: &&Direction| {
                fold(&self.word_for("direction", direction)) == fold(typed)
            };
            Direction::ALL.iter().find(is_meant).map_or(typed, |direction| direction.word())
        };
        list.split([',', '，', '、']).map(str::trim).map(english).collect::<Vec<_>>().join(",")
    }

    /// Whether a message with this key exists.
    pub fn has(key: &str) -> bool {
        Self::En.bundle().has_message(key)
    }

    /// "a, b and c".
    pub fn all_of(self, items: &[impl AsRef<str>]) -> String {
        self.list("list-and", items)
    }

    /// "a, b or c".
    pub fn one_of(self, items: &[impl AsRef<str>]) -> String {
        self.list("list-or", items)
    }

    /// Sentences in a row. Chinese puts no space between them.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences: Vec<_> = sentences.into_iter().filter(|s| !s.is_empty()).collect();
        sentences.join(if self == Self::Zh { "" } else { " " })
    }

    fn list(self, key: &str, items: &[impl AsRef<str>]) -> String {
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        match items.split_last() {
            Some((last, others)) if !others.is_empty() => {
                t!(self, key, others = others.join(&t!(self, "list-comma")), last = *last)
            }
            _ => printable(&items.concat()).into_owned(),
        }
    }

    fn format(self, key: &str, values: &[(&str, Value)]) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(key)?.value()?;
        let mut arguments = FluentArgs::with_capacity(values.len());
        for (name, value) in values {
            match value {
                Value::String(text) => arguments.set(*name, Value::String(printable(text))),
                _ => arguments.set(*name, value.clone()),
            }
        }
        let mut errors = Vec::new();
        let text = Cow::into_owned(bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }

    /// The text of this language's files.
    pub(super) fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = LOCALES.get_dir(self.word()).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Lang::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.word().parse().into_iter().collect());
            // Terminals draw the isolating marks as stray characters.
            bundle.set_use_isolating(false);
            for source in self.sources() {
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }
}
