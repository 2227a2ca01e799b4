//! Everything that can be asked for, and the one table of keys. Help and the menu are made from it.

use super::{Asking, Command, Key, Page, Saving, Study, Typed, View};
use crate::formats::ReadOptions;
use crate::lesson::Setting;
use crate::search::Algorithm;
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Forward,
    Back,
    Longer,
    Shorter,
    First,
    Last,
    PlayPause,
    Faster,
    Slower,
    Cursor,
    NextView,
    Escape,
    Help,
    Quit,
    Menu(Page),
    Ask(Asking),
    View(View),
    Zoom(i8),
    Follow,
    Language(Lang),
    Set(Setting, String),
    /// Go to the step at which the cursor's node was reached.
    JumpToReached,
    /// Go on from the path that depth-first search found, as `all-paths`.
    KeepLooking,
    NewMap,
    Compare(Algorithm),
    Study(Study),
    /// Make the other run the one that settings change.
    SwitchSide,
    StopComparing,
    CommandLine,
    AboutWorld,
    /// Open the file on screen again, with these options.
    Reread(ReadOptions),
    /// Begin a lesson of the course.
    Lesson(&'static str),
    /// Open a built-in world.
    World(&'static str),
    /// Show or hide the lesson's notes and questions.
    Notes,
    Class(super::ClassAction),
    Edit(Command),
    Save(Saving),
    OwnProblem(Typed),
}

pub struct Binding {
    pub keys: &'static [Key],
    pub action: Action,
    /// The message that says what it does.
    pub name: &'static str,
}

pub(super) const fn bind(keys: &'static [Key], action: Action, name: &'static str) -> Binding {
    Binding { keys, action, name }
}

/// Presentation clickers also send `b`, `.` and `F5`, so those stay unbound.
pub static BINDINGS: [Binding; 16] = [
    bind(&[Key::Right, Key::Char(' '), Key::PageDown], Action::Forward, "do-forward"),
    bind(&[Key::Left, Key::PageUp], Action::Back, "do-back"),
    bind(&[Key::Up], Action::Longer, "do-longer"),
    bind(&[Key::Down], Action::Shorter, "do-shorter"),
    bind(&[Key::Home], Action::First, "do-first"),
    bind(&[Key::End], Action::Last, "do-last"),
    bind(&[Key::Char('g')], Action::Ask(Asking::Step), "do-go-to"),
    bind(&[Key::Char('p')], Action::PlayPause, "do-play"),
    bind(&[Key::Char('+')], Action::Faster, "do-faster"),
    bind(&[Key::Char('-')], Action::Slower, "do-slower"),
    bind(&[Key::Char('c')], Action::Cursor, "do-cursor"),
    bind(&[Key::Tab], Action::NextView, "do-next-view"),
    bind(&[Key::Enter], Action::Menu(Page::Main), "do-menu"),
    bind(&[Key::Esc], Action::Escape, "do-escape"),
    bind(&[Key::Char('?')], Action::Help, "do-help"),
    bind(&[Key::Char('q'), Key::Ctrl('c')], Action::Quit, "do-quit"),
];

impl Action {
    pub fn of_key(key: Key) -> Option<Self> {
        BINDINGS
            .iter()
            .find(|binding| binding.keys.contains(&key.plain()))
            .map(|binding| binding.action.clone())
    }
}
