//! The command line's grammar. Values stay text here, so that our own errors can word them.

use clap::{Args, Parser, Subcommand};

use crate::lesson::Setting;

const EXAMPLES: &str = "\
Algorithms: dfs, all-paths, bfs, wavefront, brushfire, clearance, connect, dijkstra, astar
Worlds:     a file, - for standard input, or cities, maze, robot, battlefield, dungeon, tree, marsh, workshop

Examples:
  pathstep                                  the menu of lessons
  pathstep bfs                              step through an algorithm's own lesson
  pathstep dfs my-maze.txt                  step through it on your own world
  pathstep solve dijkstra cities --to Natal print the answer
  pathstep check bfs tree --answer \"A B C\"  mark homework
  pathstep serve wavefront                  let a class join over SSH

Exit status: 0 for success, 1 for no path or a wrong answer, 2 for bad input.";

/// Step through depth-first search, breadth-first search, wavefront and A*.
#[derive(Parser)]
#[command(name = "pathstep", version, after_help = EXAMPLES, args_override_self = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub target: Target,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the answer
    Solve(super::solve::Solve),
    /// Print every step
    Trace(super::trace::Trace),
    /// Say what was read
    Info(Target),
    /// Draw a world, or change one
    Edit(Target),
    /// Print a random map
    Generate(super::generate::Generate),
    /// Teach a class over SSH
    Serve(super::serve::Serve),
    /// Print the picture of one step as SVG
    Picture(super::screen::Picture),
    /// Predict each step
    Quiz(super::quiz::Quiz),
    /// Mark an order worked out by hand
    Check(super::check::Check),
    /// Print exercises, or their answer key
    Worksheet(super::worksheet::Worksheet),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
}

/// Either word may be left out.
#[derive(Args, Clone, Default)]
pub struct Target {
    /// An algorithm. Alone, it opens its lesson
    #[arg(value_name = "ALGORITHM")]
    pub first: Option<String>,
    /// A file, - for standard input, or a built-in world
    #[arg(value_name = "WORLD", value_hint = clap::ValueHint::FilePath)]
    pub second: Option<String>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "The run")]
pub struct Options {
    /// The start: a name, or a cell such as 3,4
    #[arg(long, global = true, value_name = "NODE", allow_hyphen_values = true)]
    pub from: Option<String>,
    /// The goal, or "none" to cover all that can be reached
    #[arg(long, global = true, value_name = "NODE", allow_hyphen_values = true)]
    pub to: Option<String>,
    /// Neighbour order: directions or node names with commas between, or "sorted"
    #[arg(long, global = true, value_name = "LIST")]
    pub order: Option<String>,
    /// Moves on a grid: 8 never touches a corner, 8-cut may
    #[arg(long, global = true, value_name = "4|8|8-cut")]
    pub moves: Option<String>,
    /// The side of the travelling square, or a unit that the world names
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub unit: Option<String>,
    /// What the unit can enter, out of land,water,air
    #[arg(long, global = true, value_name = "LIST")]
    pub terrain: Option<String>,
    /// When breadth-first search notices the goal
    #[arg(long, global = true, value_name = "enqueue|dequeue")]
    pub goal_test: Option<String>,
    /// How far one key press goes
    #[arg(long, global = true, value_name = "step|node|ring")]
    pub stride: Option<String>,

    /// The file's format, where it could be read two ways: grid, matrix, edges, adjacency, dot, ...
    #[arg(long = "as", global = true, value_name = "FORMAT", help_heading = "Reading a world")]
    pub format: Option<String>,
    /// Edges are one-way
    #[arg(long, global = true, conflicts_with = "undirected", help_heading = "Reading a world")]
    pub directed: bool,
    /// Edges are two-way
    #[arg(long, global = true, help_heading = "Reading a world")]
    pub undirected: bool,
    /// In a grid of numbers, 1 is free and 0 is a wall
    #[arg(long, global = true, help_heading = "Reading a world")]
    pub one_is_floor: bool,
    /// Pixels along each side of a cell, for a picture
    #[arg(
        long,
        global = true,
        value_name = "N",
        allow_negative_numbers = true,
        help_heading = "Reading a world"
    )]
    pub cell_size: Option<String>,
    /// How cells are typed and printed, from 0
    #[arg(
        long,
        global = true,
        value_name = "row-col|x-y|x-y-up",
        help_heading = "Reading a world"
    )]
    pub coords: Option<String>,

    /// The language. The default comes from the locale
    #[arg(long, global = true, value_name = "en|pt|es|zh", help_heading = "Output")]
    pub lang: Option<String>,
    /// Draw with ASCII alone
    #[arg(long, global = true, help_heading = "Output")]
    pub ascii: bool,
    /// One JSON object a line, the same in every language
    #[arg(long, global = true, help_heading = "Output")]
    pub json: bool,
}

impl Options {
    /// The text given for a setting.
    pub fn value(&self, setting: Setting) -> Option<&str> {
        match setting {
            Setting::Algorithm => None,
            Setting::CellSize => self.cell_size.as_deref(),
            Setting::Coords => self.coords.as_deref(),
            Setting::Moves => self.moves.as_deref(),
            Setting::Unit => self.unit.as_deref(),
            Setting::Terrain => self.terrain.as_deref(),
            Setting::From => self.from.as_deref(),
            Setting::To => self.to.as_deref(),
            Setting::Order => self.order.as_deref(),
            Setting::GoalTest => self.goal_test.as_deref(),
            Setting::Stride => self.stride.as_deref(),
        }
    }
}
