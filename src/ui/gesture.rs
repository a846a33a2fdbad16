//! Turns pointer events into taps, drags and pinches. The distance moved tells a tap from a drag; time plays
//! no part.

use macroquad::math::{Rect, Vec2};

use super::input::{Event, Pointer};

/// A press becomes a drag once it has moved this many pixels. A finger wobbles more than a mouse.
const FINGER_DRAG_THRESHOLD: f32 = 9.0;
const MOUSE_DRAG_THRESHOLD: f32 = 5.0;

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
    /// Two fingers have moved and spread, or the mouse has moved with its middle button down.
    Pinch {
        about: Vec2,
        growth: f32,
        travel: Vec2,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub from: Vec2,
    pub at: Vec2,
    pub by_finger: bool,
}

/// A pointer that is down.
#[derive(Clone, Copy)]
struct Held {
    pointer: Pointer,
    from: Vec2,
    at: Vec2,
    has_travelled: bool,
}

impl Held {
    /// Moves the pointer. Returns a drag if it has ever gone past the threshold.
    fn drag_to(&mut self, at: Vec2) -> Option<Drag> {
        let by_finger = self.pointer != Pointer::Mouse;
        self.at = at;
        let threshold = if by_finger { FINGER_DRAG_THRESHOLD } else { MOUSE_DRAG_THRESHOLD };
        if at.distance(self.from) > threshold {
            self.has_travelled = true;
        }
        if self.has_travelled { Some(Drag { from: self.from, at, by_finger }) } else { None }
    }
}

/// One of the fingers in a pinch.
struct Finger {
    pointer: Pointer,
    at: Vec2,
}

/// Follows one pointer at a time, or two fingers together.
#[derive(Default)]
pub struct Gestures {
    held: Option<Held>,
    /// The fingers of a pinch. The pinch lasts until all are lifted, so that changing grip does not tap
    /// anything.
    pinching: Vec<Finger>,
    /// Where the mouse was last, while its middle button is down.
    panning: Option<Vec2>,
}

impl Gestures {
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn read(&mut self, event: &Event, window: Rect) -> Vec<Gesture> {
        let gesture = match *event {
            Event::Press(pointer, at) => return self.press(pointer, at),
            Event::Move(pointer, at) => self.follow(pointer, at),
            Event::Release(pointer, at) => self.release(pointer, at, window),
            Event::Pan(start) => {
                self.panning = start;
                None
            }
            Event::Cancel | Event::Focus(false) => {
                let was_held = self.is_held();
                *self = Gestures::default();
                if was_held { Some(Gesture::Cancel) } else { None }
            }
            _ => None,
        };
        gesture.into_iter().collect()
    }

    /// A second finger begins a pinch. A second press of the same pointer means that its release was lost, so
    /// the first press is cancelled.
    fn press(&mut self, pointer: Pointer, at: Vec2) -> Vec<Gesture> {
        self.pinching.retain(|finger| finger.pointer != pointer);
        if pointer != Pointer::Mouse && !self.pinching.is_empty() {
            self.pinching.push(Finger { pointer, at });
            return Vec::new();
        }
        let earlier = self.held;
        *self = Gestures::default();
        let mut gestures = Vec::new();
        if earlier.is_some() {
            gestures.push(Gesture::Cancel);
        }
        match earlier {
            Some(first) if first.pointer != pointer && first.pointer != Pointer::Mouse => {
                self.pinching = vec![Finger { pointer: first.pointer, at: first.at }, Finger { pointer, at }];
            }
            _ => {
                self.held = Some(Held { pointer, from: at, at, has_travelled: false });
                gestures.push(Gesture::Press { at, by_finger: pointer != Pointer::Mouse });
            }
        }
        gestures
    }

    fn follow(&mut self, pointer: Pointer, at: Vec2) -> Option<Gesture> {
        if !self.pinching.is_empty() && pointer != Pointer::Mouse {
            return pinch(&mut self.pinching, pointer, at);
        }
        if let Some(last) = self.panning {
            self.panning = Some(at);
            return Some(Gesture::Pinch { about: last, growth: 1.0, travel: at - last });
        }
        match &mut self.held {
            Some(held) if held.pointer == pointer => held.drag_to(at).map(Gesture::Drag),
            None if pointer == Pointer::Mouse => Some(Gesture::Hover(at)),
            _ => None,
        }
    }

    fn release(&mut self, pointer: Pointer, at: Vec2, window: Rect) -> Option<Gesture> {
        self.pinching.retain(|finger| finger.pointer != pointer);
        let mut held = self.held.take_if(|held| held.pointer == pointer)?;
        if !window.contains(at) {
            return Some(Gesture::Cancel);
        }
        match held.drag_to(at) {
            Some(drag) => Some(Gesture::Drop(drag)),
            None => Some(Gesture::Tap),
        }
    }
}

/// Moves one finger of a pinch to `at`, and reports how the pair has moved and spread.
fn pinch(fingers: &mut [Finger], pointer: Pointer, at: Vec2) -> Option<Gesture> {
    let index = fingers.iter().position(|finger| finger.pointer == pointer)?;
    let before = std::mem::replace(&mut fingers[index].at, at);
    let other = fingers.iter().find(|finger| finger.pointer != pointer)?.at;
    let growth = at.distance(other).max(1.0) / before.distance(other).max(1.0);
    Some(Gesture::Pinch { about: before.midpoint(other), growth, travel: (at - before) / 2.0 })
}
