//! Curves that turn an animation's progress into movement.

use std::f32::consts::TAU;

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

pub fn ease_in_out(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// Goes a little past 1 before it settles.
pub fn overshoot(progress: f32) -> f32 {
    let rest = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// Up to 1 and back to 0.
pub fn hump(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    4.0 * progress * (1.0 - progress)
}

/// Swings between -1 and 1, and dies away.
pub fn shake(progress: f32) -> f32 {
    (progress * 3.0 * TAU).sin() * (1.0 - progress)
}

/// How far a part that runs from `start` to `end` of the whole has got, from 0 to 1.
pub fn phase(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

/// Between -1 and 1, once in each whole number.
pub fn wave(cycles: f32) -> f32 {
    (cycles * TAU).sin()
}
