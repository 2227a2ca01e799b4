//! Puts a run at any step. There is no undo: going back is restoring a checkpoint and replaying.

mod checkpoints;
mod choices;
mod spare;

use std::sync::Arc;

use checkpoints::Checkpoints;
pub use choices::{Choice, Choices};
use spare::Spare;

use crate::search::{Clock, Machine, NotAnOption, Stride};
use crate::world::Node;

/// Going back stays quick while some saved machine is between this many steps behind...
const TRAIL_NEAREST: u64 = 12_000;
/// ...and this many.
const TRAIL_FURTHEST: u64 = 50_000;
/// From this size on, fresh memory for a copy takes so long to get that it is fetched ahead of time.
const HEAVY_BYTES: usize = 1 << 20;

/// A run that can be put at any moment. A clone shares its memory until one of the two moves.
///
/// A run may never end, so [`Self::seek`] only names the target, and [`Self::work`] travels in slices.
#[derive(Clone)]
pub struct Timeline {
    now: Arc<Machine>,
    checkpoints: Checkpoints,
    /// A machine that is kept a little behind `now`.
    trail: Option<Arc<Machine>>,
    spare: Spare,
    choices: Choices,
    end: Option<Clock>,
    destination: Option<(Stride, u64)>,
}

impl Timeline {
    /// The memory for checkpoints that suits one person's own machine.
    pub const BUDGET: usize = 48 << 20;

    /// A timeline at step 0, whose checkpoints take about `budget` bytes at the most.
    pub fn new(machine: Machine, choices: Choices, budget: usize) -> Self {
        let now = Arc::new(machine);
        let checkpoints = Checkpoints::new(now.clone(), budget);
        let mut timeline = Self {
            now,
            checkpoints,
            trail: None,
            spare: Spare::default(),
            choices,
            end: None,
            destination: None,
        };
        timeline.look_for_end();
        timeline
    }

    /// The machine at the present step.
    pub fn now(&self) -> &Machine {
        &self.now
    }

    /// The machine at step 0.
    pub fn origin(&self) -> &Machine {
        self.checkpoints.origin()
    }

    /// The latest saved machine at or before `step`.
    pub fn saved_before(&self, step: u64) -> &Arc<Machine> {
        self.latest(|saved| saved.steps() <= step)
    }

    /// The choices that this run makes.
    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    /// The clock at the last step, once that is known.
    pub fn end(&self) -> Option<Clock> {
        self.end
    }

    /// Starts travelling to the moment when `count` strides have been made, or the end if that is sooner.
    pub fn seek(&mut self, stride: Stride, count: u64) {
        let on_the_way = |saved: &Machine| match saved.clock().of(stride) {
            made if made == count => {
                saved.last_event().is_none_or(|event| event.stride() >= stride)
            }
            made => made < count,
        };
        let saved = self.latest(on_the_way);
        if !on_the_way(&self.now) || saved.steps() > self.now.steps() {
            let saved = saved.clone();
            self.spare.keep(std::mem::replace(&mut self.now, saved));
        }
        self.destination = Some((stride, count));
    }

    /// The count that one stride back leads to: the latest one before the present step.
    pub fn previous(&self, stride: Stride) -> u64 {
        let on_a_stop = self.now.last_event().is_some_and(|event| event.stride() >= stride);
        self.now.clock().of(stride) - u64::from(on_a_stop)
    }

    /// Where it is travelling to, if it has not arrived.
    pub fn destination(&self) -> Option<(Stride, u64)> {
        self.destination
    }

    /// Stays wherever it has got to.
    pub fn stop(&mut self) {
        self.destination = None;
    }

    /// Makes the next step pick `node`, and starts travelling to that step. Later choices are forgotten.
    pub fn choose(&mut self, node: Node) -> Result<(), NotAnOption> {
        let place =
            self.now.options().iter().position(|&option| option == node).ok_or(NotAnOption)?;
        let step = self.now.steps();
        self.choices.branch(step, (place > 0).then_some(node));
        self.checkpoints.forget_after(step);
        self.trail.take_if(|trail| trail.steps() > step);
        self.look_for_end();
        self.seek(Stride::Step, step + 1);
        Ok(())
    }

    /// Whether [`Self::work`] has anything to do.
    pub fn has_work(&self) -> bool {
        self.destination.is_some() || self.needs_spare() || self.trail_wanted().is_some()
    }

    /// Travels for up to `most` steps or, once there, gets ready for the next step either way.
    pub fn work(&mut self, most: u64) {
        match (self.destination, self.trail_wanted()) {
            (Some((stride, count)), _) => self.travel(most, stride, count),
            _ if self.needs_spare() => self.spare.keep(Arc::new(self.now().clone())),
            (None, Some(step)) => {
                let mut trail = self.latest(|saved| saved.steps() <= step).clone();
                if let Some(old) = self.trail.take() {
                    self.spare.keep(old);
                }
                self.choices.advance(self.spare.make_mut(&mut trail), most, Stride::Step, step);
                self.trail = Some(trail);
            }
            (None, None) => {}
        }
    }

    /// Travels all the way, however long that takes.
    pub fn arrive(&mut self) {
        while self.destination.is_some() {
            self.work(u64::MAX);
        }
    }

    fn travel(&mut self, most: u64, stride: Stride, count: u64) {
        let arrived = |now: &Machine| now.clock().of(stride) >= count || now.has_ended();
        if !arrived(&self.now) {
            let most =
                most.min(self.checkpoints.next_step().saturating_sub(self.now.steps()).max(1));
            self.choices.advance(self.spare.make_mut(&mut self.now), most, stride, count);
            self.checkpoints.offer(&self.now);
        }
        if self.now.has_ended() {
            self.end = Some(self.now.clock());
        }
        self.destination.take_if(|_| arrived(&self.now));
    }

    fn saved(&self) -> impl Iterator<Item = &Arc<Machine>> {
        self.checkpoints.iter().chain(&self.trail)
    }

    fn latest(&self, usable: impl Fn(&Machine) -> bool) -> &Arc<Machine> {
        let saved = self.saved().filter(|saved| usable(saved));
        saved.max_by_key(|saved| saved.steps()).unwrap_or(self.checkpoints.origin())
    }

    /// Whether a heavy machine will soon be copied, with no memory ready for it. That happens on
    /// moving on from a saved one.
    fn needs_spare(&self) -> bool {
        let is_saved = self.saved().any(|saved| Arc::ptr_eq(saved, &self.now));
        let to_checkpoint = self.checkpoints.next_step().saturating_sub(self.now.steps());
        self.spare.is_empty()
            && (is_saved || to_checkpoint < TRAIL_FURTHEST)
            && self.now.bytes() >= HEAVY_BYTES
    }

    /// The step to bring the trail to, if nothing saved is at a handy distance.
    fn trail_wanted(&self) -> Option<u64> {
        let now = self.now.steps();
        let behind = now - self.saved_before(now.saturating_sub(TRAIL_NEAREST)).steps();
        (behind > TRAIL_FURTHEST).then(|| now - 2 * TRAIL_NEAREST)
    }

    /// Learns the length of a run that is short enough to finish unnoticed.
    fn look_for_end(&mut self) {
        self.end = None;
        if self.now.ground().size() <= 20_000 {
            let mut ahead = self.now().clone();
            self.choices.advance(&mut ahead, 100_000, Stride::Step, u64::MAX);
            self.end = ahead.has_ended().then(|| ahead.clock());
        }
    }
}
