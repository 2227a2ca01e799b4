//! The stages and steps of the searches that write numbers on the map.

use super::Narrator;
use crate::search::{Number, Phase};
use crate::text::t;
use crate::world::{Keyword, Node};

impl Narrator<'_> {
    pub(super) fn stage(self, phase: Phase) -> String {
        let (lang, problem) = (self.lang, &self.lesson.problem);
        let grid = problem.world.grid();
        match (phase, grid.and_then(|grid| grid.mesh.as_ref().zip(Some(grid)))) {
            (Phase::Picture | Phase::Mesh | Phase::Cells, Some((mesh, grid))) => t!(
                lang,
                &format!("stage-{}", phase.word()),
                width = mesh.picture.width(),
                height = mesh.picture.height(),
                size = mesh.cell_size,
                columns = grid.columns(),
                rows = grid.rows(),
            ),
            (Phase::BreadthFirst, _) => {
                t!(lang, "stage-route", unit = self.unit(), size = problem.rules.unit.size)
            }
            (Phase::Zeros, _) if grid.is_none() => t!(lang, "stage-zeros-graph"),
            _ => t!(lang, &format!("stage-{}", phase.word()), number = problem.first_wave_number()),
        }
    }

    pub(super) fn numbering(self, node: Node, number: u32) -> String {
        let problem = &self.lesson.problem;
        let is_fire = self.machine.status().phase == Phase::Burn;
        let key = match self.machine.look(node).parent {
            None if is_fire => "wave-edge",
            None if problem.writes_zeros_and_ones() => "wave-goal",
            None => "wave-goal-bare",
            Some(_) if is_fire && number == problem.first_wave_number() + 1 => "wave-touches",
            Some(_) => "wave",
        };
        let (from, lower) = (self.parent(node), number.saturating_sub(1));
        t!(self.lang, key, node = self.name(node), from = from, lower = lower, number = number)
    }

    pub(super) fn measurement(self, node: Node, size: u32) -> String {
        let Some(grid) = self.lesson.problem.world.grid() else { return String::new() };
        let (row, column) = grid.place(node);
        let [right, below, diagonal] = [(0, 1), (1, 0), (1, 1)].map(|(down, across)| {
            let number = grid
                .node_at(row as i64 + down, column as i64 + across)
                .map(|next| self.number(next));
            number.filter(|number| !number.is_empty()).unwrap_or_else(|| "0".to_owned())
        });
        t!(
            self.lang,
            "measure",
            node = self.name(node),
            size = size,
            right = right,
            below = below,
            diagonal = diagonal
        )
    }

    pub(super) fn descent(self, node: Node) -> String {
        let (lang, options) = (self.lang, self.machine.options());
        let first = self.lesson.problem.first_wave_number();
        let number = match self.machine.look(node).number {
            Some(Number::Label(number)) => number,
            _ => first,
        };
        let key = if Some(node) == self.lesson.problem.start_on(self.machine.ground()) {
            "descend-start"
        } else {
            "descend"
        };
        lang.sentences([
            t!(
                lang,
                key,
                node = self.name(node),
                number = number,
                moves = number - first,
                first = first
            ),
            t!(
                lang,
                "descend-options",
                count = options.len(),
                options = lang.one_of(&self.names(&options)),
                lower = number.saturating_sub(1)
            ),
        ])
    }
}
