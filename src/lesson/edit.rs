//! A lesson whose world is being changed: everything that names a node follows that node.

use std::sync::Arc;

use super::model::Lesson;
use crate::search::Problem;
use crate::world::{Edit, EditError, Node, Order, Room, Undo, World};

impl Lesson {
    /// Changes the world. On an error nothing has changed.
    pub fn edit(&mut self, edit: &Edit, room: Room) -> Result<Undo, EditError> {
        let (before, mut world) = (self.problem.world.clone(), self.problem.world.clone());
        let undo = edit.apply(&mut world, room)?;
        let follow = |node: Node| edit.follow(node, &before, &world);
        for problem in self.problems() {
            problem.start = problem.start.and_then(follow);
            problem.goal = problem.goal.and_then(follow);
            if let Order::Nodes(nodes) = &problem.rules.order {
                let nodes: Vec<Node> = nodes.iter().copied().filter_map(follow).collect();
                problem.rules.order =
                    if nodes.is_empty() { Order::Default } else { Order::Nodes(nodes) };
            }
        }
        for unit in &mut self.units {
            unit.ends = unit.ends.map(|end| end.and_then(follow));
        }
        self.set_world(&world);
        self.leave_source();
        if !matches!(edit, Edit::Place(_)) {
            self.forget_steps();
            self.suit_algorithm();
        }
        Ok(undo)
    }

    /// Moves the ends, also for a compared run and for a unit that has its own.
    pub fn set_ends(&mut self, start: Option<Node>, goal: Option<Node>) {
        let (old, unit) = ([self.problem.start, self.problem.goal], self.problem.rules.unit);
        let follow = |ends: [&mut Option<Node>; 2]| {
            let moved = ends.into_iter().zip(old).zip([start, goal]);
            moved.filter(|((end, old), _)| **end == *old).for_each(|((end, _), new)| *end = new);
        };
        for problem in self.problems() {
            follow([&mut problem.start, &mut problem.goal]);
        }
        let own = self.units.iter_mut().filter(|own| own.unit == unit && own.ends != [None; 2]);
        own.for_each(|own| follow(own.ends.each_mut()));
        self.forget_steps();
    }

    /// Puts every run of the lesson in `world`, whose nodes must be those that it names.
    pub fn set_world(&mut self, world: &Arc<World>) {
        for problem in self.problems() {
            problem.world = world.clone();
        }
    }

    /// Notes that the world is no longer what its file or its recipe gives.
    pub fn leave_source(&mut self) {
        let source = Arc::make_mut(&mut self.source);
        source.argument = None;
        source.remarks = Vec::new();
        self.recipe = None;
    }

    /// Picks the algorithm that suits the world and the settings, unless one was asked for.
    pub fn suit_algorithm(&mut self) {
        if !self.names_algorithm {
            self.problem.algorithm = self.problem.suited_algorithm();
        }
    }

    fn problems(&mut self) -> impl Iterator<Item = &mut Problem> {
        let defaults = &mut Arc::make_mut(&mut self.source).defaults;
        [&mut self.problem, defaults].into_iter().chain(&mut self.rival)
    }
}
