//! Undo and redo, as snapshots with a cursor.

pub const UNDO_STEPS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    snapshots: Vec<T>,
    cursor: usize,
}

impl<T> History<T> {
    pub fn new(start: T) -> Self {
        History { snapshots: vec![start], cursor: 0 }
    }

    /// Rebuilds a saved history. `None` if the cursor is past the end, or there are too many steps.
    pub fn from_parts(snapshots: Vec<T>, cursor: usize) -> Option<Self> {
        if cursor >= snapshots.len() || snapshots.len() > UNDO_STEPS + 1 {
            return None;
        }
        Some(History { snapshots, cursor })
    }

    /// Every snapshot, oldest first, including those that can be redone.
    pub fn snapshots(&self) -> &[T] {
        &self.snapshots
    }

    /// The same steps, with each snapshot turned into something else.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> History<U> {
        History { snapshots: self.snapshots.iter().map(convert).collect(), cursor: self.cursor }
    }

    /// The index of the present snapshot.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn now(&self) -> &T {
        &self.snapshots[self.cursor]
    }

    /// Changes the present without making an undo step.
    pub fn now_mut(&mut self) -> &mut T {
        &mut self.snapshots[self.cursor]
    }

    /// Makes `snapshot` the present. This drops all that could be redone, and the oldest step if there are
    /// too many.
    pub fn push(&mut self, snapshot: T) {
        self.snapshots.truncate(self.cursor + 1);
        if self.snapshots.len() > UNDO_STEPS {
            self.snapshots.remove(0);
        }
        self.cursor = self.snapshots.len();
        self.snapshots.push(snapshot);
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.snapshots.len()
    }

    /// Returns whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        let can_undo = self.can_undo();
        if can_undo {
            self.cursor -= 1;
        }
        can_undo
    }

    /// Returns whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        let can_redo = self.can_redo();
        if can_redo {
            self.cursor += 1;
        }
        can_redo
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_last_hundred_steps_and_drops_redo_on_a_new_move() {
        let mut history = History::new(0);
        for snapshot in 1..=150 {
            history.push(snapshot);
        }
        while history.undo() {}
        assert_eq!(*history.now(), 50);
        history.redo();
        history.push(-1);
        assert_eq!((history.snapshots(), history.cursor()), (&[50, 51, -1][..], 2));
    }
}
