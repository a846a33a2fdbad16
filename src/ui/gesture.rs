//! Click or drag? A few pixels of travel decide, never a timer.

use macroquad::math::{Rect, Vec2};

use super::input::{Event, Pointer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Hover(Vec2),
    Press {
        at: Vec2,
        by_finger: bool,
    },
    /// The press has ended where it began.
    Tap,
    Drag(Drag),
    Drop(Drag),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub from: Vec2,
    pub at: Vec2,
    pub by_finger: bool,
}

#[derive(Clone, Copy)]
struct Held {
    pointer: Pointer,
    from: Vec2,
    has_travelled: bool,
}

impl Held {
    fn drag_to(&mut self, at: Vec2) -> Option<Drag> {
        let by_finger = self.pointer != Pointer::Mouse;
        self.has_travelled |= at.distance(self.from) > if by_finger { 9.0 } else { 5.0 };
        self.has_travelled.then_some(Drag { from: self.from, at, by_finger })
    }
}

/// Follows one pointer at a time.
#[derive(Default)]
pub struct Gestures {
    held: Option<Held>,
}

impl Gestures {
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn read(&mut self, event: &Event, window: Rect) -> Vec<Gesture> {
        let gesture = match (event, &mut self.held) {
            (&Event::Press(pointer, from), held) => {
                // The same pointer again means that its release was lost. A second finger only cancels.
                let before = held.take();
                let starts =
                    before.is_none_or(|held| held.pointer == pointer || held.pointer == Pointer::Mouse);
                self.held = starts.then_some(Held { pointer, from, has_travelled: false });
                let press =
                    starts.then_some(Gesture::Press { at: from, by_finger: pointer != Pointer::Mouse });
                return before.map(|_| Gesture::Cancel).into_iter().chain(press).collect();
            }
            (&Event::Move(Pointer::Mouse, at), None) => Some(Gesture::Hover(at)),
            (&Event::Move(pointer, at), Some(held)) if held.pointer == pointer => {
                held.drag_to(at).map(Gesture::Drag)
            }
            (&Event::Release(pointer, at), Some(held)) if held.pointer == pointer => {
                let end = held.drag_to(at).map_or(Gesture::Tap, Gesture::Drop);
                self.held = None;
                Some(if window.contains(at) { end } else { Gesture::Cancel })
            }
            (Event::Cancel | Event::Focus(false), held) => held.take().map(|_| Gesture::Cancel),
            _ => None,
        };
        gesture.into_iter().collect()
    }
}
