//! The memory of a machine that is no longer needed, kept for the next copy.

use std::sync::Arc;

use crate::search::Machine;

#[derive(Default)]
pub(super) struct Spare(Option<Machine>);

impl Spare {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Keeps the memory of `machine`, unless something else still holds it.
    pub fn keep(&mut self, machine: Arc<Machine>) {
        self.0 = Arc::into_inner(machine).or(self.0.take());
    }

    /// Like [`Arc::make_mut`], but a copy goes into the spare memory.
    pub fn make_mut<'a>(&mut self, machine: &'a mut Arc<Machine>) -> &'a mut Machine {
        if let Some(spare) = self.0.take_if(|_| Arc::strong_count(machine) > 1) {
            *machine = Arc::new(machine.copy_into(spare));
        }
        Arc::make_mut(machine)
    }
}

/// What a spare holds is of no interest, so a clone starts with none.
impl Clone for Spare {
    fn clone(&self) -> Self {
        Self::default()
    }
}
