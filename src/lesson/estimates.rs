//! Estimates as the text of a setting.

use super::model::Lesson;
use super::setting::SettingError;
use crate::formats::EstimateError;
use crate::world::{EstimateTable, Estimates, Formula, Graph, Keyword, World, fold};

const DEFAULT: &str = "default";

/// Reads `default`, a formula's name, or on a graph a list such as `S=5,A=6`.
pub(super) fn parse(text: &str, world: &World) -> Result<Estimates, SettingError> {
    match (Formula::parse(text), world) {
        _ if fold(text.trim()) == DEFAULT => Ok(Estimates::Default),
        (Ok(formula @ Formula::Zero), _) | (Ok(formula), World::Grid(_)) => {
            Ok(Estimates::Formula(formula))
        }
        (Err(error), World::Grid(_)) => Err(SettingError::Word(error)),
        (_, World::Graph(graph)) => table(text, graph, world).map(Estimates::Table),
    }
}

fn table(text: &str, graph: &Graph, world: &World) -> Result<EstimateTable, SettingError> {
    let entry = |entry: &str| {
        let wrong =
            || SettingError::Estimates(Box::new(EstimateError::Entry(entry.to_owned()).into()));
        let (name, number) = entry.rsplit_once('=').ok_or_else(wrong)?;
        let number: f64 = number.trim().parse().ok().filter(|n| *n >= 0.0).ok_or_else(wrong)?;
        Ok((world.find(name).map_err(SettingError::Node)?, number))
    };
    Ok(EstimateTable::new(graph.size(), text.split(',').map(entry).collect::<Result<Vec<_>, _>>()?))
}

/// The text that [`parse`] reads.
pub(super) fn spell(estimates: &Estimates, world: &World) -> String {
    match estimates {
        Estimates::Default => DEFAULT.to_owned(),
        Estimates::Formula(formula) => formula.word().to_owned(),
        Estimates::Table(table) => {
            let entry = |(node, estimate)| format!("{}={estimate}", world.name(node));
            table.entries().map(entry).collect::<Vec<_>>().join(",")
        }
    }
}

impl Lesson {
    /// Searches with this table, which is for the present goal.
    pub fn use_table(&mut self, mut table: EstimateTable) {
        table.goal = self.problem.goal;
        self.problem.rules.estimates = Estimates::Table(table);
        self.forget_steps();
    }
}
