//! What a student's own runs may take of a server that the class shares.

use crate::app::{App, Scene};
use crate::lesson::Setting;
use crate::text::t;

/// Roughly what a run holds for each node of its world: the world, and a machine each for the
/// start, the present, the trail and the cursor.
const BYTES_PER_NODE: usize = 64;
/// The largest picture that a student may mesh anew.
const MOST_PIXELS: usize = 1 << 20;

impl App {
    /// The memory that a student's own runs may come to take.
    pub fn own_bytes(&self) -> usize {
        let Some(student) = self.student() else { return 0 };
        let own =
            self.scene.iter().filter(|_| student.exploring).chain(student.put_aside.as_deref());
        own.chain(self.desk.scenes()).map(|scene| self.bytes_of(scene)).sum::<usize>()
            + self.desk.bytes()
    }

    fn bytes_of(&self, scene: &Scene) -> usize {
        let nodes: usize = scene.runs().map(|run| run.lesson.problem.world.size()).sum();
        nodes * BYTES_PER_NODE + self.access.budget
    }

    /// Learns how much memory the server has left, so that a run too large for it never starts.
    pub fn hear_of_memory(&mut self, free: usize) {
        let needed = self.scene.as_ref().map_or(0, |scene| self.bytes_of(scene));
        self.student_mut().into_iter().for_each(|student| student.lacks_memory = needed > free);
    }

    /// Meshing a picture anew could make a world as large as the picture.
    pub(in crate::app) fn may_set(&self, setting: Setting) -> Result<(), String> {
        let world =
            self.student().and(self.scene.as_ref()).map(|scene| &scene.first.lesson.problem.world);
        let pixels = world
            .and_then(|world| Some(world.size() * world.grid()?.mesh.as_ref()?.cell_size.pow(2)));
        if setting == Setting::CellSize && pixels > Some(MOST_PIXELS) {
            return Err(t!(self.viewport.lang, "class-no-memory"));
        }
        Ok(())
    }

    /// Gives up all of a student's own runs, because the server has no room for them.
    pub fn run_out_of_memory(&mut self) {
        self.follow();
        self.student_mut().into_iter().for_each(|student| student.put_aside = None);
        self.desk = Default::default();
        self.notice = Some(t!(self.viewport.lang, "class-no-memory"));
    }

    pub fn cut_journey_short(&mut self) {
        self.pause();
        self.stop_travelling();
        self.notice = Some(t!(self.viewport.lang, "class-journey-cut"));
    }
}
