//! How far a list has been scrolled, and how it glides on.

use macroquad::math::Rect;

/// The time in which a glide covers two thirds of its way: after a flick, and after a wheel or a key.
const COAST: f32 = 0.325;
const STEP: f32 = 0.05;
/// A finger's speed is that of about its last this many seconds.
const MEMORY: f32 = 0.04;

#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    AtOnce,
    Gliding,
}

#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub offset: f32,
    limit: f32,
    /// Where it is gliding to, and how slowly.
    goal: f32,
    ease: f32,
    grip: Option<Grip>,
}

#[derive(Clone, Copy)]
struct Grip {
    start: f32,
    /// The offset in the last frame.
    before: f32,
    speed: f32,
}

impl Scroll {
    pub fn set_limit(&mut self, limit: f32) {
        self.limit = limit.max(0.0);
        self.offset = self.offset.min(self.limit);
    }

    pub fn can_move(&self) -> bool {
        self.limit > 0.0
    }

    /// The mark beside `window` that shows which part of the list is in it.
    pub fn thumb(&self, window: Rect) -> Rect {
        let height = (window.h * window.h / (window.h + self.limit)).max(24.0);
        Rect::new(
            window.right() + 2.0,
            window.y + (window.h - height) * self.offset / self.limit,
            4.0,
            height,
        )
    }

    pub fn is_coasting(&self) -> bool {
        self.ease == COAST && (self.goal.clamp(0.0, self.limit) - self.offset).abs() > 8.0
    }

    pub fn stop(&mut self) {
        self.goal = self.offset;
    }

    /// The finger is `distance` below where it came down.
    pub fn drag(&mut self, distance: f32) {
        let grip = self.grip.get_or_insert(Grip { start: self.offset, before: self.offset, speed: 0.0 });
        self.offset = (grip.start - distance).clamp(0.0, self.limit);
        self.stop();
    }

    pub fn let_go(&mut self) {
        if let Some(grip) = self.grip.take() {
            self.goal = self.offset + grip.speed * COAST;
            self.ease = COAST;
        }
    }

    pub fn step(&mut self, distance: f32) {
        let from = if self.ease == STEP { self.goal } else { self.offset };
        self.go_to(from + distance, Arrival::Gliding);
    }

    pub fn go_to(&mut self, offset: f32, arrival: Arrival) {
        self.goal = offset.clamp(0.0, self.limit);
        self.ease = STEP;
        if arrival == Arrival::AtOnce {
            self.offset = self.goal;
        }
    }

    /// Goes no further than it must for `item`, as it lies unscrolled, to be inside `window`.
    pub fn reveal(&mut self, item: Rect, window: Rect) {
        let offset = self.offset.max(item.bottom() - window.bottom()).min(item.y - window.y);
        self.go_to(offset, Arrival::Gliding);
    }

    /// Returns whether it is still gliding.
    pub fn advance(&mut self, seconds: f32) -> bool {
        if let Some(grip) = &mut self.grip {
            if seconds > 0.0 {
                let speed = (self.offset - grip.before) / seconds;
                grip.speed += (speed - grip.speed) * (seconds / MEMORY).min(1.0);
                grip.before = self.offset;
            }
            return false;
        }
        let end = self.goal.clamp(0.0, self.limit);
        if (end - self.offset).abs() < 0.5 {
            self.offset = end;
            self.stop();
            return false;
        }
        let share = 1.0 - (-seconds / self.ease.max(STEP)).exp();
        self.offset = (self.offset + (self.goal - self.offset) * share).clamp(0.0, self.limit);
        true
    }
}
