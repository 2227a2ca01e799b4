//! Makes each kind of search from the settings of a problem.

use std::sync::Arc;

use super::best_first::BestFirst;
use super::breadth_first::BreadthFirst;
use super::brushfire::Brushfire;
use super::clearance::Clearance;
use super::connect::Connect;
use super::depth_first::{DepthFirst, Unmark};
use super::resume_point::ResumePoint;
use super::wavefront::Wavefront;
use super::{FoundPaths, GoalTest, Machine, Phase, Priority, Problem, ProblemError, Twist};
use crate::world::{GridSpace, Ground, Node};

/// A problem whose ends have been checked.
pub(super) struct Setup<'a> {
    pub problem: &'a Problem,
    pub ground: &'a Ground,
    pub start: Node,
    pub goal: Option<Node>,
}

type Made = Result<Machine, ProblemError>;

impl Setup<'_> {
    pub fn depth_first(&self) -> Made {
        let finds_all = self.problem.algorithm.description().finds_all_paths();
        let mut search = DepthFirst::new(self.size(), self.start, self.goal);
        search.found = finds_all.then(|| FoundPaths::for_world_of(self.size()));
        search.jumps_to_start = self.has(Twist::JumpToStart);
        search.unmark = match finds_all != self.has(Twist::Unmarking) {
            true if self.problem.skips_dead_ends => Unmark::WhenUseful,
            true => Unmark::Always,
            false => Unmark::Never,
        };
        Ok(Machine::new(self.ground, search))
    }

    pub fn breadth_first(&self) -> Made {
        Ok(Machine::new(self.ground, self.queue_search(self.problem.twist)))
    }

    pub fn best_first(&self, priority: Priority) -> Made {
        let test = if self.has(Twist::FirstSight) { GoalTest::Enqueue } else { GoalTest::Dequeue };
        let search = BestFirst::new(self.size(), self.start, self.goal, priority, test);
        Ok(Machine::new(self.ground, search))
    }

    pub fn wavefront(&self) -> Made {
        let grid = self.problem.world.grid();
        let is_picture = grid.is_some_and(|grid| grid.mesh.is_some());
        let phase = if is_picture { Phase::Picture } else { Phase::Cells };
        let goal = self.goal.unwrap_or(self.start);
        let search = Wavefront::new(self.size(), self.start, goal, phase, grid.is_some());
        Ok(Machine::new(self.ground, search))
    }

    pub fn brushfire(&self) -> Made {
        Ok(Machine::on_grid(self.grid()?, Brushfire::new(self.size())))
    }

    pub fn clearance(&self) -> Made {
        let space = self.grid()?;
        let router = self.goal.map(|_| self.queue_search(None));
        Ok(Machine::on_grid(space, Clearance::new(space, router)))
    }

    pub fn connect(&self) -> Made {
        let space = self.grid()?;
        Ok(Machine::on_grid(space, Connect::new(space, self.start)))
    }

    fn queue_search(&self, twist: Option<Twist>) -> BreadthFirst {
        let at = ResumePoint::new(Some(self.start), self.goal, self.problem.goal_test);
        BreadthFirst::new(self.size(), at, twist)
    }

    fn grid(&self) -> Result<&Arc<GridSpace>, ProblemError> {
        match self.ground {
            Ground::Grid(space) => Ok(space),
            Ground::Graph(_) => Err(ProblemError::NeedsGrid(self.problem.algorithm)),
        }
    }

    fn size(&self) -> usize {
        self.problem.world.size()
    }

    fn has(&self, twist: Twist) -> bool {
        self.problem.twist == Some(twist)
    }
}
