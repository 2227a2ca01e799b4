//! Working the rules into a large world takes longer than a key may, so a ground that is still in
//! use is found again. Nothing is kept alive for that.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{GraphSpace, GridSpace, Ground, Rules, World};

/// With fewer cells or edges than this, a ground is made about as quickly as it is found.
const LARGE: usize = 10_000;

static GROUNDS: Mutex<Vec<Entry>> = Mutex::new(Vec::new());

struct Entry {
    /// A world that is edited moves to another address, and this holds the old one until it is dropped.
    world: Weak<World>,
    rules: Rules,
    ground: WeakGround,
}

enum WeakGround {
    Grid(Weak<GridSpace>),
    Graph(Weak<GraphSpace>),
}

impl Entry {
    fn ground(&self) -> Option<Ground> {
        match &self.ground {
            WeakGround::Grid(space) => space.upgrade().map(Ground::Grid),
            WeakGround::Graph(space) => space.upgrade().map(Ground::Graph),
        }
    }
}

impl Ground {
    /// Like [`Self::new`], and shares a ground that something else has for the same world and rules.
    pub(crate) fn shared(world: &Arc<World>, rules: &Rules) -> Self {
        if world.graph().map_or(0, |graph| graph.edges().len()).max(world.size()) < LARGE {
            return Self::new(world, rules);
        }
        let entries = || GROUNDS.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same =
            |entry: &&Entry| entry.world.as_ptr() == Arc::as_ptr(world) && entry.rules == *rules;
        if let Some(ground) = entries().iter().filter(is_same).find_map(Entry::ground) {
            return ground;
        }
        let made = Self::new(world, rules);
        let ground = match &made {
            Self::Grid(space) => WeakGround::Grid(Arc::downgrade(space)),
            Self::Graph(space) => WeakGround::Graph(Arc::downgrade(space)),
        };
        let mut entries = entries();
        entries.retain(|entry| entry.ground().is_some());
        entries.push(Entry { world: Arc::downgrade(world), rules: rules.clone(), ground });
        made
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{Cell, Grid, Moves};

    #[test]
    fn a_ground_is_shared_until_its_world_or_its_rules_change() {
        let mut world = Arc::new(World::Grid(Grid::filled(100, 100, Cell::LAND).unwrap()));
        let (rules, exits) = (Rules::default(), |ground: &Ground| ground.exits(0).len());
        let (first, again) = (Ground::shared(&world, &rules), Ground::shared(&world, &rules));
        assert!(std::ptr::eq(first.grid().unwrap(), again.grid().unwrap()));
        assert_eq!(
            exits(&Ground::shared(&world, &Rules { moves: Moves::Eight, ..rules.clone() })),
            3
        );
        if let World::Grid(grid) = Arc::make_mut(&mut world) {
            grid.cells_mut()[1] = Cell::WALL;
        }
        assert_eq!([exits(&first), exits(&Ground::shared(&world, &rules))], [2, 1]);
    }
}
