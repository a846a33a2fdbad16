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

#[derive(Clone, Copy)]
struct Held {
    pointer: Pointer,
    from: Vec2,
    at: Vec2,
    has_travelled: bool,
}

impl Held {
    fn drag_to(&mut self, at: Vec2) -> Option<Drag> {
        let by_finger = self.pointer != Pointer::Mouse;
        self.at = at;
        self.has_travelled |= at.distance(self.from) > if by_finger { 9.0 } else { 5.0 };
        self.has_travelled.then_some(Drag { from: self.from, at, by_finger })
    }
}

/// Follows one pointer at a time, or two fingers together.
#[derive(Default)]
pub struct Gestures {
    held: Option<Held>,
    /// The fingers of a pinch. It lasts until all are lifted, so that a fresh grip taps nothing.
    pinching: Vec<(Pointer, Vec2)>,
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
            Event::Cancel | Event::Focus(false) => std::mem::take(self).held.map(|_| Gesture::Cancel),
            _ => None,
        };
        gesture.into_iter().collect()
    }

    /// The same pointer again means that its release was lost. A second finger begins a pinch.
    fn press(&mut self, pointer: Pointer, at: Vec2) -> Vec<Gesture> {
        self.pinching.retain(|&(finger, _)| finger != pointer);
        if pointer != Pointer::Mouse && !self.pinching.is_empty() {
            self.pinching.push((pointer, at));
            return Vec::new();
        }
        let before = std::mem::take(self).held;
        let mut gestures: Vec<Gesture> = before.map(|_| Gesture::Cancel).into_iter().collect();
        match before.filter(|held| held.pointer != pointer && held.pointer != Pointer::Mouse) {
            Some(first) => self.pinching = vec![(first.pointer, first.at), (pointer, at)],
            None => {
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
        self.pinching.retain(|&(finger, _)| finger != pointer);
        let mut held = self.held.take_if(|held| held.pointer == pointer)?;
        let end = held.drag_to(at).map_or(Gesture::Tap, Gesture::Drop);
        Some(if window.contains(at) { end } else { Gesture::Cancel })
    }
}

fn pinch(fingers: &mut [(Pointer, Vec2)], pointer: Pointer, at: Vec2) -> Option<Gesture> {
    let index = fingers.iter().position(|&(finger, _)| finger == pointer)?;
    let before = std::mem::replace(&mut fingers[index].1, at);
    let other = fingers.iter().find(|&&(finger, _)| finger != pointer)?.1;
    let growth = at.distance(other).max(1.0) / before.distance(other).max(1.0);
    Some(Gesture::Pinch { about: before.midpoint(other), growth, travel: (at - before) / 2.0 })
}
