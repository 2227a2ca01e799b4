//! What belongs to one viewer: viewers with equal viewports see a scene the same.

use ratatui::layout::Rect;

use crate::program::CodeLanguage;
use crate::text::Lang;
use crate::world::{Node, keywords};

/// A larger window is drawn at this size.
const LARGEST: (u16, u16) = (500, 200);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Viewport {
    width: u16,
    height: u16,
    pub lang: Lang,
    pub colours: Colours,
    pub ascii: bool,
    pub view: View,
    /// The language of [`View::Program`].
    pub code_language: CodeLanguage,
    /// Levels closer than the scale at which the whole map fits.
    pub zoom: u8,
    /// The cell that a zoomed picture stays on. With none, it follows the action.
    pub pan: Option<Node>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colours {
    None,
    Sixteen,
    /// The 256 that every true-colour terminal also has.
    #[default]
    Many,
}

keywords! {
    /// The views that `Tab` goes through.
    #[derive(Default)]
    pub enum View {
        #[default]
        Everything = "everything",
        Picture = "picture",
        Tree = "tree",
        Table = "table",
        List = "list",
        Matrix = "matrix",
        Program = "program",
    }
}

impl View {
    /// Whether it draws the world as a map or a graph.
    pub fn has_picture(self) -> bool {
        matches!(self, Self::Everything | Self::Picture | Self::Program)
    }
}

impl Colours {
    /// What a terminal can show, from its environment variables.
    pub fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let is_set = |name| variable(name).is_some_and(|value| !value.is_empty());
        match variable("TERM").as_deref() {
            _ if is_set("NO_COLOR") => Self::None,
            _ if is_set("COLORTERM") => Self::Many,
            Some("vt100" | "vt102" | "vt220" | "dumb") => Self::None,
            Some(
                "xterm" | "screen" | "tmux" | "linux" | "ansi" | "rxvt" | "cygwin" | "xterm-color",
            ) => Self::Sixteen,
            Some(term) if term.contains("16color") => Self::Sixteen,
            _ => Self::Many,
        }
    }
}

impl Viewport {
    pub fn new(lang: Lang, colours: Colours, ascii: bool) -> Self {
        Self { width: 80, height: 24, lang, colours, ascii, ..Self::default() }
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        (self.width, self.height) = (width.min(LARGEST.0), height.min(LARGEST.1));
    }

    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

/// The part of a viewport that followers take on from the presenter.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Camera {
    view: View,
    code_language: CodeLanguage,
    zoom: u8,
    pan: Option<Node>,
}

impl Camera {
    pub fn of(&Viewport { view, code_language, zoom, pan, .. }: &Viewport) -> Self {
        Self { view, code_language, zoom, pan }
    }

    pub fn apply(self, viewport: &mut Viewport) {
        viewport.view = self.view;
        viewport.code_language = self.code_language;
        viewport.zoom = self.zoom;
        viewport.pan = self.pan;
    }
}
