//! Moving through time: strides, seeks, playing, and the slices that long journeys are made in.

use std::time::Duration;

use super::{App, Mode};
use crate::search::Stride;
use crate::world::Keyword;

/// Steps in one slice of work: a few milliseconds.
const SLICE: u64 = 200_000;
/// Strides a second, from one every few seconds to a whole map in a moment.
const SPEEDS: [f64; 13] =
    [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 120.0, 600.0, 6e3, 1.2e5, 6e6];
const MOST_FRAMES: f64 = 30.0;

#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub on: bool,
    speed: usize,
    /// A step that the present journey may not pass, because the lesson stops there.
    halt: Option<u64>,
}

impl Default for Play {
    fn default() -> Self {
        Self { on: false, speed: 3, halt: None }
    }
}

impl Play {
    pub fn strides_a_second(self) -> f64 {
        SPEEDS[self.speed]
    }

    pub(super) fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }
}

impl App {
    /// Whether [`Self::work`] has anything to do.
    pub fn has_work(&self) -> bool {
        if self.is_following() {
            return false;
        }
        let inspecting =
            self.inspection.as_ref().is_some_and(|inspection| inspection.is_searching());
        inspecting
            || self.scene.iter().flat_map(|scene| scene.runs()).any(|run| run.timeline.has_work())
    }

    /// Whether the screen is between two moments that anyone asked for.
    pub fn is_travelling(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.is_travelling() && scene.draft.is_none())
    }

    /// Does a few milliseconds of work.
    pub fn work(&mut self) {
        let Some(scene) = &mut self.scene else { return };
        if scene.is_travelling() {
            scene
                .runs_mut()
                .filter(|run| run.timeline.destination().is_some())
                .for_each(|run| run.timeline.work(SLICE));
            if let Some(halt) = self.play.halt.filter(|&halt| scene.first.machine().steps() >= halt)
            {
                scene.first.timeline.seek(Stride::Step, halt);
                scene.first.timeline.arrive();
                self.play.on = false;
            }
            if !scene.is_travelling() {
                self.arrived();
            }
        } else if let Some(inspection) =
            self.inspection.as_mut().filter(|inspection| inspection.is_searching())
        {
            inspection.search(scene.active(), SLICE);
        } else {
            scene.runs_mut().for_each(|run| run.timeline.work(SLICE));
        }
    }

    /// How long to wait between calls to [`Self::tick`], while playing.
    pub fn tick_interval(&self) -> Option<Duration> {
        let playing = self.play.on && matches!(self.mode, Mode::Watch);
        playing
            .then(|| Duration::from_secs_f64(1.0 / self.play.strides_a_second().min(MOST_FRAMES)))
    }

    /// Plays one frame's worth of strides.
    pub fn tick(&mut self) {
        if self.play.on && !self.is_travelling() {
            self.go_on((self.play.strides_a_second() / MOST_FRAMES).max(1.0) as u64);
        }
    }

    pub(super) fn go_on(&mut self, strides: u64) {
        let Some(scene) = &mut self.scene else { return };
        let stride = scene.stride;
        // Runs that are compared keep the same count, so one that is ahead waits for the other.
        let unfinished =
            scene.runs().map(|run| run.machine()).filter(|machine| !machine.has_ended());
        let Some(count) = unfinished.map(|machine| machine.clock().of(stride) + strides).min()
        else {
            self.play.on = false;
            return;
        };
        self.play.halt = scene.next_stop();
        let behind = scene.runs_mut().filter(|run| run.machine().clock().of(stride) < count);
        behind.for_each(|run| run.timeline.seek(stride, count));
    }

    pub(super) fn go_back(&mut self) {
        self.pause();
        let Some(scene) = &mut self.scene else { return };
        let stride = scene.stride;
        let count = scene.runs().map(|run| run.timeline.previous(stride)).max().unwrap_or(0);
        let ahead = scene.runs_mut().filter(|run| run.timeline.previous(stride) >= count);
        ahead.for_each(|run| run.timeline.seek(stride, count));
    }

    pub(super) fn go_to(&mut self, step: u64) {
        self.pause();
        self.scene.iter_mut().for_each(|scene| scene.seek(Stride::Step, step));
    }

    pub(super) fn play_or_pause(&mut self) {
        let on = !self.play.on;
        self.pause();
        match &mut self.scene {
            Some(scene) if on && scene.has_ended() => scene.seek(Stride::Step, 0),
            Some(_) if on => self.go_on(1),
            _ => {}
        }
        self.play.on = on;
    }

    pub(super) fn pause(&mut self) {
        (self.play.on, self.play.halt) = (false, None);
    }

    /// Ends a journey wherever it has got to.
    pub(super) fn stop_travelling(&mut self) {
        self.scene
            .iter_mut()
            .flat_map(|scene| scene.runs_mut())
            .for_each(|run| run.timeline.stop());
        self.arrived();
    }

    pub(super) fn change_stride(&mut self, by: isize) {
        if let Some(scene) = &mut self.scene {
            let index = (scene.stride as usize).saturating_add_signed(by);
            scene.stride = Stride::ALL.get(index).copied().unwrap_or(scene.stride);
        }
    }

    fn arrived(&mut self) {
        let halted = self.play.halt.take().is_some_and(|halt| {
            self.scene.iter().any(|scene| scene.first.machine().steps() == halt)
        });
        self.play.on &= self.scene.as_ref().is_some_and(|scene| !scene.has_ended());
        self.inspect();
        self.follow_course();
        if halted {
            self.ask_for_prediction();
        }
    }
}
