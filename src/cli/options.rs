//! The arguments that all commands share. Values stay text here, so that we word their errors.

use clap::Args;

use crate::lesson::Setting;

// Either word may be left out.
#[derive(Args, Clone)]
pub struct Target {
    #[arg(value_name = "ALGORITHM")]
    pub first: Option<String>,
    #[arg(value_name = "WORLD", value_hint = clap::ValueHint::FilePath)]
    pub second: Option<String>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "run")]
pub struct Options {
    #[arg(long, global = true, value_name = "NODE", allow_hyphen_values = true)]
    pub from: Option<String>,
    #[arg(long, global = true, value_name = "NODE", allow_hyphen_values = true)]
    pub to: Option<String>,
    #[arg(long, global = true, value_name = "LIST")]
    pub order: Option<String>,
    #[arg(long, global = true, value_name = "4|8|8-cut")]
    pub moves: Option<String>,
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub unit: Option<String>,
    #[arg(long, global = true, value_name = "LIST")]
    pub terrain: Option<String>,
    #[arg(long, global = true, value_name = "enqueue|dequeue")]
    pub goal_test: Option<String>,
    #[arg(long, global = true, value_name = "step|node|ring")]
    pub stride: Option<String>,

    #[arg(long = "as", global = true, value_name = "FORMAT", help_heading = "reading")]
    pub format: Option<String>,
    #[arg(long, global = true, conflicts_with = "undirected", help_heading = "reading")]
    pub directed: bool,
    #[arg(long, global = true, help_heading = "reading")]
    pub undirected: bool,
    #[arg(long, global = true, help_heading = "reading")]
    pub one_is_floor: bool,
    #[arg(
        long,
        global = true,
        value_name = "LIST",
        allow_hyphen_values = true,
        help_heading = "reading"
    )]
    pub legend: Vec<String>,
    #[arg(
        long,
        global = true,
        value_name = "N",
        allow_negative_numbers = true,
        help_heading = "reading"
    )]
    pub no_edge: Option<String>,
    #[arg(long, global = true, help_heading = "reading")]
    pub literal: bool,
    #[arg(
        long,
        global = true,
        value_name = "N",
        allow_negative_numbers = true,
        help_heading = "reading"
    )]
    pub cell_size: Option<String>,
    #[arg(long, global = true, value_name = "row-col|x-y|x-y-up", help_heading = "reading")]
    pub coords: Option<String>,
    #[arg(
        long,
        global = true,
        value_name = "0|1",
        allow_negative_numbers = true,
        help_heading = "reading"
    )]
    pub count_from: Option<String>,

    #[arg(long, global = true, value_name = "en|pt|es|zh", help_heading = "output")]
    pub lang: Option<String>,
    #[arg(long, global = true, help_heading = "output")]
    pub ascii: bool,
    #[arg(long, global = true, help_heading = "output")]
    pub json: bool,
}

impl Options {
    /// The text given for a setting.
    pub fn value(&self, setting: Setting) -> Option<&str> {
        match setting {
            Setting::Algorithm => None,
            Setting::CellSize => self.cell_size.as_deref(),
            Setting::Coords => self.coords.as_deref(),
            Setting::CountFrom => self.count_from.as_deref(),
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
