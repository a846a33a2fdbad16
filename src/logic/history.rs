//! Undo and redo, as snapshots with a cursor.

pub const UNDO_STEPS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    states: Vec<T>,
    cursor: usize,
}

impl<T> History<T> {
    pub fn new(start: T) -> Self {
        History { states: vec![start], cursor: 0 }
    }

    /// The inverse of [`History::parts`].
    pub fn from_parts(states: Vec<T>, cursor: usize) -> Option<Self> {
        (cursor < states.len() && states.len() <= UNDO_STEPS + 1).then_some(History { states, cursor })
    }

    /// All snapshots, oldest first, and the index of the current one.
    pub fn parts(&self) -> (&[T], usize) {
        (&self.states, self.cursor)
    }

    pub fn now(&self) -> &T {
        &self.states[self.cursor]
    }

    /// Changes the present without making an undo step.
    pub fn now_mut(&mut self) -> &mut T {
        &mut self.states[self.cursor]
    }

    pub fn push(&mut self, state: T) {
        self.states.truncate(self.cursor + 1);
        if self.states.len() > UNDO_STEPS {
            self.states.remove(0);
        }
        self.cursor = self.states.len();
        self.states.push(state);
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.states.len()
    }

    pub fn undo(&mut self) {
        self.cursor -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.cursor += usize::from(self.can_redo());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_last_hundred_steps_and_drops_redo_on_a_new_move() {
        let mut history = History::new(0);
        (1..=150).for_each(|state| history.push(state));
        (0..200).for_each(|_| history.undo());
        assert_eq!(*history.now(), 50);
        history.redo();
        history.push(-1);
        assert_eq!(history.parts(), (&[50, 51, -1][..], 2));
    }
}
