//! Tables of keys. Each activity has one, from which its help, the keyed entries of its menu and the
//! keys in its hints come.

use super::{Action, Entry, Key};
use crate::text::{Lang, t};
use crate::world::Direction;

/// Presentation clickers send `PageDown` and `PageUp`.
pub const FORWARD: &[Key] = &[Key::Right, Key::Char(' '), Key::PageDown];
pub const BACK: &[Key] = &[Key::Left, Key::PageUp];
pub const QUIT: &[Key] = &[Key::Char('q'), Key::Ctrl('c')];

/// In the order in which a hint shows them.
const ARROWS: [(&[Key], Direction); 4] = [
    (&[Key::Left], Direction::Left),
    (&[Key::Up], Direction::Up),
    (&[Key::Down], Direction::Down),
    (&[Key::Right], Direction::Right),
];

#[derive(Clone)]
pub struct Binding {
    pub keys: &'static [Key],
    pub action: Action,
    /// The message that says what it does. With none, the help and the menu leave it out.
    pub name: Option<&'static str>,
}

/// The keys that work here and now. Of two bindings for one key, the earlier counts.
#[derive(Clone, Default)]
pub struct KeyTable(Vec<Binding>);

/// Some keys, and a word or two on what they do.
#[derive(Clone)]
pub struct Hint {
    pub keys: String,
    pub text: String,
}

impl Hint {
    /// For keys that type or select, and so are in no table.
    pub fn new(keys: &str, message: &str, lang: Lang) -> Self {
        Self { keys: keys.to_owned(), text: t!(lang, message) }
    }

    /// Whether it names its keys as in "a-c".
    pub fn is_range(&self) -> bool {
        matches!(self.keys.as_bytes(), [_, b'-', _])
    }

    /// The keys that it names. Those of a range that stands for typing, such as "a-z", are none.
    pub fn presses(&self, lang: Lang) -> Vec<Key> {
        if let &[first, b'-', last] = self.keys.as_bytes() {
            let are_answers = first == b'a' && last != b'z';
            return (first..=last)
                .filter(|_| are_answers)
                .map(|letter| Key::Char(letter.into()))
                .collect();
        }
        let labelled = |label: &str| {
            let mut named = Key::NAMED.iter().map(|&(key, _)| key).chain([Key::Char(' ')]);
            named.find(|key| key.label(lang) == label).or_else(|| Key::of_web_name(label))
        };
        // Arrows stand together, with no space between them.
        let keys_of = |word: &str| match labelled(word) {
            Some(key) => vec![key],
            None => word.chars().filter_map(|sign| labelled(&sign.to_string())).collect(),
        };
        self.keys.split_whitespace().flat_map(keys_of).collect()
    }
}

impl KeyTable {
    /// Adds keys that the help and the menu list under `name`.
    pub fn bind_listed(
        &mut self,
        keys: &'static [Key],
        action: impl Into<Action>,
        name: &'static str,
    ) {
        self.0.push(Binding { keys, action: action.into(), name: Some(name) });
    }

    /// Adds keys that only a hint tells of.
    pub fn bind(&mut self, keys: &'static [Key], action: impl Into<Action>) {
        self.0.push(Binding { keys, action: action.into(), name: None });
    }

    pub fn bind_arrows<A: Into<Action>>(&mut self, action: impl Fn(Direction) -> A) {
        for (keys, direction) in ARROWS {
            self.bind(keys, action(direction));
        }
    }

    /// This table, and `other` for the keys that it leaves free.
    pub fn or(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn action_of(&self, key: Key) -> Option<Action> {
        self.find(key.plain()).map(|binding| binding.action.clone())
    }

    fn find(&self, key: Key) -> Option<&Binding> {
        self.0.iter().find(|binding| binding.keys.contains(&key))
    }

    /// The first key that does this.
    fn key_of(&self, action: &Action) -> Option<Key> {
        let own = self.0.iter().filter(|binding| binding.action == *action);
        let mut keys = own.flat_map(|binding| binding.keys).copied();
        keys.find(|&key| self.find(key).is_some_and(|binding| binding.action == *action))
    }

    /// The bindings that have a name, each with it.
    pub fn listed(&self) -> impl Iterator<Item = (&Binding, &'static str)> {
        self.0.iter().filter_map(|binding| Some((binding, binding.name?)))
    }

    /// A menu entry for each named binding, with its key.
    pub fn entries(&self, lang: Lang) -> Vec<Entry> {
        let entry = |(binding, name): (&Binding, &str)| {
            Entry::new(t!(lang, name), binding.action.clone()).with(binding.keys[0].label(lang))
        };
        self.listed().map(entry).collect()
    }

    /// A row of the help for each named binding, with all its keys.
    pub fn help(&self, lang: Lang) -> Vec<(String, String)> {
        let row = |(binding, name): (&Binding, &str)| {
            let keys: Vec<String> = binding.keys.iter().map(|key| key.label(lang)).collect();
            (keys.join(" "), t!(lang, name))
        };
        self.listed().map(row).collect()
    }

    pub fn hints(self, lang: Lang) -> Hints {
        Hints { table: self, lang, list: Vec::new() }
    }
}

/// A row of hints being made. One for an action that has no key just now is left out.
pub struct Hints {
    table: KeyTable,
    lang: Lang,
    pub list: Vec<Hint>,
}

impl Hints {
    pub fn add(&mut self, action: impl Into<Action>, message: &str) {
        self.add_text([action.into()], t!(self.lang, message));
    }

    /// One hint for actions that belong together, such as up and down.
    pub fn add_group<A: Into<Action>>(&mut self, actions: [A; 2], message: &str) {
        self.add_text(actions.map(Into::into), t!(self.lang, message));
    }

    pub fn add_arrows<A: Into<Action>>(&mut self, action: impl Fn(Direction) -> A, message: &str) {
        self.add_text(
            ARROWS.map(|(_, direction)| action(direction).into()),
            t!(self.lang, message),
        );
    }

    pub fn add_text(&mut self, actions: impl IntoIterator<Item = Action>, text: String) {
        let keys: Vec<Key> =
            actions.into_iter().filter_map(|action| self.table.key_of(&action)).collect();
        let labels: Vec<String> = keys.iter().map(|key| key.label(self.lang)).collect();
        let are_arrows = keys.iter().all(|key| key.direction().is_some());
        if !keys.is_empty() {
            self.list.push(Hint { keys: labels.join(if are_arrows { "" } else { " " }), text });
        }
    }

    /// A hint for keys that type or select, and so are in no table.
    pub fn add_plain(&mut self, keys: &str, message: &str) {
        self.list.push(Hint::new(keys, message, self.lang));
    }

    /// Adds the ways to the menu, the help and the exit.
    pub fn add_usual(&mut self) {
        self.add(super::Page::Main, "hint-menu");
        self.add(Action::Help, "hint-help");
        self.add(Action::Quit, "hint-quit");
    }
}
