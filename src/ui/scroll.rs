//! The scroll position of a list, with momentum. A glide slows exponentially as it nears its goal.

use macroquad::math::Rect;

use crate::logic::clamp::Clamped;

/// The time constant of the glide after a flick: it covers about two thirds of the distance in this time.
const FLICK_SECONDS: f32 = 0.325;
/// The time constant of the much quicker glide after a turn of the wheel or a key press.
const STEP_SECONDS: f32 = 0.05;
/// A finger's speed is averaged over about this long.
const SPEED_AVERAGE_SECONDS: f32 = 0.04;

#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    AtOnce,
    Gliding,
}

#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub offset: f32,
    /// The largest offset, at which the end of the list is in view.
    limit: f32,
    /// The offset that the list is gliding to.
    goal: f32,
    time_constant: f32,
    grip: Option<Grip>,
}

/// A finger that is dragging the list.
#[derive(Clone, Copy)]
struct Grip {
    /// The offset when the drag began.
    start: f32,
    /// The offset in the last frame.
    last_offset: f32,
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

    /// The scrollbar thumb beside `window`, which shows what part of the list is in view.
    pub fn thumb(&self, window: Rect) -> Rect {
        let height = (window.h * window.h / (window.h + self.limit)).max(24.0);
        Rect::new(
            window.right() + 2.0,
            window.y + (window.h - height) * self.offset / self.limit,
            4.0,
            height,
        )
    }

    /// Whether the list is still visibly moving after a flick.
    pub fn is_coasting(&self) -> bool {
        self.time_constant == FLICK_SECONDS && (self.goal.clamped(0.0, self.limit) - self.offset).abs() > 8.0
    }

    pub fn stop(&mut self) {
        self.goal = self.offset;
    }

    /// Follows a finger that is now `distance` below where it came down.
    pub fn drag(&mut self, distance: f32) {
        let grip = self.grip.get_or_insert(Grip { start: self.offset, last_offset: self.offset, speed: 0.0 });
        self.offset = (grip.start - distance).clamped(0.0, self.limit);
        self.stop();
    }

    pub fn let_go(&mut self) {
        if let Some(grip) = self.grip.take() {
            self.goal = self.offset + grip.speed * FLICK_SECONDS;
            self.time_constant = FLICK_SECONDS;
        }
    }

    /// Scrolls by `distance`. Steps in quick succession add up, even if the last glide has not ended.
    pub fn step(&mut self, distance: f32) {
        let from = if self.time_constant == STEP_SECONDS { self.goal } else { self.offset };
        self.go_to(from + distance, Arrival::Gliding);
    }

    pub fn go_to(&mut self, offset: f32, arrival: Arrival) {
        self.goal = offset.clamped(0.0, self.limit);
        self.time_constant = STEP_SECONDS;
        if arrival == Arrival::AtOnce {
            self.offset = self.goal;
        }
    }

    /// Scrolls just far enough to bring `item` inside `window`. `item` is its position before any scrolling.
    pub fn reveal(&mut self, item: Rect, window: Rect) {
        let offset = self.offset.max(item.bottom() - window.bottom()).min(item.y - window.y);
        self.go_to(offset, Arrival::Gliding);
    }

    /// Moves on by one frame. Returns whether the list is still gliding.
    pub fn advance(&mut self, seconds: f32) -> bool {
        if let Some(grip) = &mut self.grip {
            if seconds > 0.0 {
                let speed = (self.offset - grip.last_offset) / seconds;
                grip.speed += (speed - grip.speed) * (seconds / SPEED_AVERAGE_SECONDS).min(1.0);
                grip.last_offset = self.offset;
            }
            return false;
        }
        let end = self.goal.clamped(0.0, self.limit);
        if (end - self.offset).abs() < 0.5 {
            self.offset = end;
            self.stop();
            return false;
        }
        let share = 1.0 - (-seconds / self.time_constant.max(STEP_SECONDS)).exp();
        self.offset = (self.offset + (self.goal - self.offset) * share).clamped(0.0, self.limit);
        true
    }
}
