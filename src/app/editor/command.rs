//! The editor's commands, and its table of keys. The help, the menu and the palette are made from it.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::Query;
use crate::app::{Action, Asking, Key, Page, Panes, Saving, Scene, Viewport};
use crate::search::End;
use crate::text::{Lang, t};
use crate::world::{Cell, Direction, Edit};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Edit the world of the run on screen.
    Open,
    New {
        graph: bool,
    },
    Run,
    Escape,
    Help,
    Undo,
    Redo,
    ShowSearch,
    Move(Direction),
    /// The mouse's button went down at this column and row.
    Press(u16, u16),
    Drag(u16, u16),
    Put(End),
    Ask(Query),
    Apply(Edit),
    Brush(Cell),
    /// Land with this cost as the brush.
    Cost(u8),
    Paint,
    Draw,
    Fill,
    Join,
    Carry,
    Delete,
}

#[derive(Clone, Copy, PartialEq)]
enum For {
    Grid,
    Graph,
    Both,
}

pub(super) struct Binding {
    world: For,
    pub keys: &'static [Key],
    pub action: Action,
    /// `edit-NAME` says what it does, and `tool-NAME`, if there is one, names it in the palette.
    name: &'static str,
}

const fn bind(world: For, keys: &'static [Key], action: Action, name: &'static str) -> Binding {
    Binding { world, keys, action, name }
}

const fn edit(world: For, keys: &'static [Key], command: Command, name: &'static str) -> Binding {
    bind(world, keys, Action::Edit(command), name)
}

static BINDINGS: [Binding; 24] = {
    use For::{Both, Graph, Grid};
    use Key::{Backspace, Char, Ctrl, Delete, Enter, Esc, Tab};
    [
        edit(Grid, &[Char(' ')], Command::Paint, "paint"),
        edit(Grid, &[Char('d')], Command::Draw, "draw"),
        edit(Grid, &[Char('0')], Command::Brush(Cell::LAND), "floor"),
        edit(Grid, &[Char('1'), Char('#')], Command::Brush(Cell::WALL), "wall"),
        edit(Grid, &[Char('2')], Command::Cost(5), "cost"),
        edit(Grid, &[Char('w'), Char('~')], Command::Brush(Cell::WATER), "water"),
        edit(Grid, &[Char('a'), Char('^')], Command::Brush(Cell::AIR), "air"),
        edit(Graph, &[Char('a')], Command::Ask(Query::NewNode), "add"),
        edit(Graph, &[Char(' ')], Command::Join, "join"),
        edit(Graph, &[Char('m')], Command::Carry, "carry"),
        edit(Graph, &[Char('n')], Command::Ask(Query::Name), "rename"),
        edit(Graph, &[Char('x'), Delete, Backspace], Command::Delete, "delete"),
        edit(Both, &[Char('s')], Command::Put(End::Start), "start"),
        edit(Both, &[Char('g')], Command::Put(End::Goal), "goal"),
        edit(Both, &[Char('u')], Command::Undo, "undo"),
        edit(Both, &[Char('y'), Ctrl('y')], Command::Redo, "redo"),
        bind(Grid, &[Char('+')], Action::Zoom(1), "zoom-in"),
        bind(Grid, &[Char('-')], Action::Zoom(-1), "zoom-out"),
        edit(Both, &[Tab], Command::ShowSearch, "search"),
        bind(Both, &[Ctrl('s')], Action::Save(Saving::InPlace), "save"),
        bind(Both, &[Enter], Action::Menu(Page::Main), "menu"),
        edit(Both, &[Esc], Command::Escape, "escape"),
        edit(Both, &[Char('?')], Command::Help, "help"),
        bind(Both, &[Char('q'), Ctrl('c')], Action::Quit, "quit"),
    ]
};

impl Action {
    /// Whether it makes no sense in the editor, where a follower's keys can still ask for it.
    pub(in crate::app) fn needs_run(&self) -> bool {
        use Action::{Ask, Back, Cursor, First, Forward, Last, NextView, PlayPause};
        matches!(
            self,
            Forward | Back | First | Last | PlayPause | Cursor | NextView | Ask(Asking::Step)
        )
    }
}

impl Binding {
    pub fn message(&self) -> String {
        format!("edit-{}", self.name)
    }

    /// What is printed on its first key.
    pub fn label(&self, lang: Lang) -> String {
        match self.action {
            Action::Edit(Command::Cost(_)) => "2-9".to_owned(),
            _ => self.keys[0].label(lang),
        }
    }
}

pub(super) fn bindings(scene: &Scene) -> impl Iterator<Item = &'static Binding> + use<> {
    let own =
        if scene.first.lesson.problem.world.grid().is_some() { For::Grid } else { For::Graph };
    BINDINGS.iter().filter(move |binding| [own, For::Both].contains(&binding.world))
}

pub(super) fn of_key(scene: &Scene, key: Key) -> Option<Action> {
    let command = match key.plain() {
        _ if let Some(direction) = key.direction() => Command::Move(direction),
        Key::Char(digit @ '2'..='9') => Command::Cost(digit as u8 - b'0'),
        key => return Some(bindings(scene).find(|own| own.keys.contains(&key))?.action.clone()),
    };
    Some(Action::Edit(command))
}

/// One button of the palette: a key between two spaces, a space, and a name.
pub struct Tool {
    pub area: Rect,
    pub key: String,
    pub name: String,
    pub action: Action,
}

/// The brushes of a grid or the tools of a graph, side by side. Names go if they do not all fit.
pub fn palette(scene: &Scene, viewport: &Viewport) -> Vec<Tool> {
    let row = Panes::new(scene, viewport).timeline;
    let tool = |binding: &Binding| {
        let message = format!("tool-{}", binding.name);
        let name = Lang::has(&message).then(|| t!(viewport.lang, &message))?;
        Some(Tool {
            area: row,
            key: binding.label(viewport.lang),
            name,
            action: binding.action.clone(),
        })
    };
    let mut tools: Vec<Tool> = bindings(scene).filter_map(tool).collect();
    let width = |tool: &Tool| (tool.key.width() + 3 + tool.name.width()) as u16;
    let used = |tools: &[Tool]| tools.iter().map(width).sum::<u16>();
    if used(&tools) + tools.len() as u16 > row.width {
        tools.iter_mut().for_each(|tool| tool.name.clear());
    }
    let gap = (row.width.saturating_sub(used(&tools)) / tools.len() as u16).clamp(1, 3);
    let mut x = row.x + 1;
    for tool in &mut tools {
        tool.area = Rect { x, width: width(tool), ..row }.intersection(row);
        x += width(tool) + gap;
    }
    tools
}
