//! Getting and setting a lesson's settings as text, for options, lesson files and the menu alike.

use std::sync::Arc;

use super::model::Lesson;
use super::setting::{Setting, SettingError, YesNo, count, first_number, size, weight};
use crate::formats::{self, Remark};
use crate::search::{Algorithm, GoalTest, GoalUse, Numbers, Priority, Stride, Variant, WholeUse};
use crate::world::{
    Coords, Keyword, Mesh, Moves, Node, Order, Terrains, Unit, UnknownWord, World, fold,
};

const NONE: &str = "none";
const DEFAULT: &str = "default";

impl Lesson {
    /// Changes one setting. On an error nothing has changed. Whether the run still makes sense is
    /// for [`Problem::machine`](crate::search::Problem::machine) to say.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), SettingError> {
        let (before, estimates) = (self.get(setting), self.problem.rules.estimates.clone());
        let problem = &mut self.problem;
        match setting {
            Setting::Algorithm => {
                problem.algorithm = word::<Algorithm>(text)?;
                self.names_algorithm = true;
            }
            Setting::CellSize => self.remesh(size(text)?.into())?,
            Setting::Coords => self.set_coords(word(text)?)?,
            Setting::CountFrom => self.count_from(first_number(text)?)?,
            Setting::Moves => problem.rules.moves = word::<Moves>(text)?,
            Setting::Unit => self.set_unit(self.find_unit(text)?),
            Setting::Terrain => {
                let terrains = Terrains::parse(text).map_err(SettingError::Word)?;
                self.set_unit(Unit { terrains, ..self.problem.rules.unit });
            }
            Setting::From => problem.start = end(&problem.world, text)?,
            Setting::To => {
                problem.goal = end(&problem.world, text)?;
                self.aim_table();
            }
            Setting::Order => {
                problem.rules.order =
                    Order::parse(text, &problem.world).map_err(SettingError::Order)?;
            }
            Setting::GoalTest => problem.goal_test = word::<GoalTest>(text)?,
            Setting::Variant => problem.variant = word(text)?,
            Setting::Whole => problem.whole = word::<YesNo>(text)? == YesNo::Yes,
            Setting::DepthLimit => problem.depth_limit = count(text, NONE)?,
            Setting::Estimates => self.set_estimates(text)?,
            Setting::Weight => problem.rules.weight = weight(text)?,
            Setting::Reopen => problem.reopens = word::<YesNo>(text)? == YesNo::Yes,
            Setting::Ties => problem.ties = word(text)?,
            Setting::WaveStart => problem.wave_start = count(text, DEFAULT)?,
            Setting::Border => problem.border = word(text)?,
            Setting::Stride => self.stride = Some(word::<Stride>(text)?),
        }
        let renames = setting == Setting::CountFrom
            || setting == Setting::Coords && self.problem.rules.order != Order::Sorted;
        let has_changed = self.get(setting) != before || self.problem.rules.estimates != estimates;
        if setting != Setting::Stride && !renames && has_changed {
            self.forget_steps();
        }
        Ok(())
    }

    /// A setting's value, as [`Self::set`] reads it.
    pub fn get(&self, setting: Setting) -> String {
        let (problem, grid) = (&self.problem, self.problem.world.grid());
        let end = |node: Option<Node>| {
            node.map_or(NONE.into(), |node| problem.world.name(node).into_owned())
        };
        let unit = problem.rules.unit;
        match setting {
            Setting::Algorithm => problem.algorithm.word().into(),
            Setting::CellSize => {
                grid.and_then(|grid| grid.mesh.as_ref()).map_or(1, |m| m.cell_size).to_string()
            }
            Setting::Coords => grid.map(|grid| grid.coords).unwrap_or_default().word().into(),
            Setting::CountFrom => match &*problem.world {
                World::Grid(grid) => grid.count_from.to_string(),
                World::Graph(graph) => {
                    u8::from(graph.named("0").is_none() && graph.named("1").is_some()).to_string()
                }
            },
            Setting::Moves => problem.rules.moves.word().into(),
            Setting::Unit => {
                self.named_unit(unit).map_or(unit.size.to_string(), |named| named.name.clone())
            }
            Setting::Terrain => unit.terrains.spell(),
            Setting::From => end(problem.start),
            Setting::To => end(problem.goal),
            Setting::Order => problem.rules.order.spell(&problem.world),
            Setting::GoalTest => problem.goal_test.word().into(),
            Setting::Variant => problem.variant.word().into(),
            Setting::Whole => YesNo::from(problem.whole).word().into(),
            Setting::DepthLimit => problem.depth_limit.map_or(NONE.into(), |n| n.to_string()),
            Setting::Estimates => self.spell_estimates(),
            Setting::Weight => problem.rules.weight.to_string(),
            Setting::Reopen => YesNo::from(problem.reopens).word().into(),
            Setting::Ties => problem.ties.word().into(),
            Setting::WaveStart => problem.wave_start.map_or(DEFAULT.into(), |n| n.to_string()),
            Setting::Border => problem.border.word().into(),
            Setting::Stride => self.first_stride().word().into(),
        }
    }

    /// Whether a setting makes any difference to this algorithm on this world.
    pub fn uses(&self, setting: Setting) -> bool {
        let (problem, grid) = (&self.problem, self.problem.world.grid());
        let description = problem.description();
        match setting {
            Setting::Algorithm | Setting::From | Setting::Order | Setting::Stride => true,
            Setting::CellSize => grid.is_some_and(|grid| grid.mesh.is_some()),
            Setting::Coords | Setting::Moves | Setting::Unit | Setting::Terrain => grid.is_some(),
            Setting::CountFrom => {
                self.can_recount() && grid.is_none_or(|grid| grid.scale_in_use().is_none())
            }
            Setting::To => description.goal != GoalUse::Ignored,
            Setting::GoalTest => description.has_goal_test,
            Setting::Variant | Setting::DepthLimit => description.has_variants,
            Setting::Whole => description.whole == WholeUse::Optional,
            Setting::Estimates => description.uses_estimate(),
            Setting::Weight | Setting::Reopen => description.priority() == Some(Priority::Total),
            Setting::Ties => description.priority().is_some(),
            Setting::WaveStart => {
                matches!(description.numbers, Numbers::Wave | Numbers::ObstacleDistance)
            }
            Setting::Border => description.numbers == Numbers::ObstacleDistance,
        }
    }

    /// Whether a menu should offer a setting: it is used, and goes with the others.
    pub fn offers(&self, setting: Setting) -> bool {
        let problem = &self.problem;
        self.uses(setting)
            && match setting {
                Setting::DepthLimit => !problem.whole && problem.variant == Variant::Recursive,
                Setting::Whole | Setting::Variant => problem.used_depth_limit().is_none(),
                _ => true,
            }
    }

    /// The fewest settings that turn the world's own run into this one.
    pub fn changed_settings(&self) -> Vec<(Setting, String)> {
        self.settings_from(&mut Self { problem: self.source.defaults.clone(), ..self.clone() })
    }

    /// Turns the run of `base` into this one, and returns the settings that it took.
    pub(super) fn settings_from(&self, base: &mut Self) -> Vec<(Setting, String)> {
        let mut changed = Vec::new();
        for &setting in Setting::ALL {
            let value = self.get(setting);
            if base.get(setting) != value {
                let _ = base.set(setting, &value);
                changed.push((setting, value));
            }
        }
        changed
    }

    /// A table that names no goal is for the first one that suits it.
    pub(super) fn aim_table(&mut self) {
        let goal = self.problem.goal;
        if let Some(table) = self.table_mut() {
            table.goal = table.goal.or(goal.filter(|&goal| table.is_for(goal)));
        }
    }

    /// Says which goal its table of estimates is for.
    pub(super) fn set_table_goal(&mut self, text: &str) -> Result<(), SettingError> {
        let goal = end(&self.problem.world, text)?;
        self.table_mut().ok_or(SettingError::NoTable)?.goal = goal;
        Ok(())
    }

    /// The text that [`Self::set_table_goal`] reads, if it has a table.
    pub(super) fn table_goal(&self) -> Option<String> {
        Some(self.table()?.goal.map_or(NONE.into(), |goal| self.problem.world.name(goal).into()))
    }

    fn set_coords(&mut self, coords: Coords) -> Result<(), SettingError> {
        if coords == Coords::Metres && self.problem.world.scale().is_none() {
            return Err(SettingError::NoScale);
        }
        if self.problem.world.grid().is_some_and(|grid| grid.coords != coords)
            && let World::Grid(grid) = Arc::make_mut(&mut self.problem.world)
        {
            grid.coords = coords;
        }
        Ok(())
    }

    fn count_from(&mut self, first: u8) -> Result<(), SettingError> {
        if self.get(Setting::CountFrom) == first.to_string() && self.can_recount() {
            return Ok(());
        }
        let (mut world, mut remarks) =
            (World::clone(&self.problem.world), self.source.remarks.clone());
        if !formats::count_from(first, &mut world, &mut remarks) {
            return Err(SettingError::NamedNodes(first));
        }
        self.problem.world = Arc::new(world);
        Arc::make_mut(&mut self.source).remarks = remarks;
        if let Some(rival) = &mut self.rival {
            rival.world = self.problem.world.clone();
        }
        Ok(())
    }

    /// Whether its cells or nodes have numbers that are ours to give.
    pub fn can_recount(&self) -> bool {
        self.problem.world.grid().is_some()
            || self.source.remarks.iter().any(|remark| matches!(remark, Remark::Numbered(_)))
    }

    fn find_unit(&self, text: &str) -> Result<Unit, SettingError> {
        if let Some(named) = self.units.iter().find(|named| fold(&named.name) == fold(text.trim()))
        {
            return Ok(named.unit);
        }
        if !self.units.is_empty() && text.contains(char::is_alphabetic) && size(text).is_err() {
            let names = self.units.iter().map(|named| named.name.as_str());
            return Err(SettingError::Word(UnknownWord::among(text, names)));
        }
        Ok(Unit { size: size(text)?, ..self.problem.rules.unit })
    }

    /// A unit with ends of its own brings them along, and takes them away again.
    fn set_unit(&mut self, unit: Unit) {
        let ends_of = |unit| self.named_unit(unit).map_or([None; 2], |named| named.ends);
        let (old, new) = (ends_of(self.problem.rules.unit), ends_of(unit));
        let usual = &self.source.defaults;
        let pick = |i: usize, now, usual| new[i].or(if old[i].is_some() { usual } else { now });
        self.problem.start = pick(0, self.problem.start, usual.start);
        self.problem.goal = pick(1, self.problem.goal, usual.goal);
        self.problem.rules.unit = unit;
    }

    /// Lays another mesh over the picture. The ends stay as near as they can to the same pixels.
    fn remesh(&mut self, cell_size: usize) -> Result<(), SettingError> {
        let world = self.problem.world.clone();
        let Some((old, mesh)) = world.grid().and_then(|grid| Some((grid, grid.mesh.as_ref()?)))
        else {
            return Ok(());
        };
        if mesh.cell_size == cell_size {
            return Ok(());
        }
        let mut grid =
            Mesh { cell_size, ..mesh.clone() }.into_grid().map_err(SettingError::Limit)?;
        grid.number_like(old);
        let scale = |index: usize, count: usize| {
            ((2 * index + 1) * mesh.cell_size / (2 * cell_size)).min(count - 1)
        };
        let moved = |node| {
            grid.node(
                scale(old.place(node).0, grid.rows()),
                scale(old.place(node).1, grid.columns()),
            )
        };
        let ends = [self.problem.start, self.problem.goal].map(|end| end.map(moved));
        self.problem.world = Arc::new(World::Grid(grid));
        for remark in &mut Arc::make_mut(&mut self.source).remarks {
            if let Remark::Picture { cell_size: stated, .. }
            | Remark::Resolution { cell_size: stated, .. } = remark
            {
                *stated = cell_size;
            }
        }
        let ground = self.problem.ground();
        [self.problem.start, self.problem.goal] =
            ends.map(|end| ground.grid()?.nearest_place(end?));
        Ok(())
    }
}

fn word<K: Keyword>(text: &str) -> Result<K, SettingError> {
    K::parse(text).map_err(SettingError::Word)
}

fn end(world: &World, text: &str) -> Result<Option<Node>, SettingError> {
    match world.find(text) {
        Err(_) if fold(text.trim()) == NONE => Ok(None),
        found => found.map(Some).map_err(SettingError::Node),
    }
}
