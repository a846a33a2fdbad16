//! The curve of the trail, which is a sine wave running down the screen, and where the stops lie on it.

use macroquad::math::{Vec2, vec2};

use crate::ui::easing::wave;

/// How far down the trail goes while it crosses from one side to the other.
const CROSSING_HEIGHT: f32 = 330.0;

pub struct Trail {
    /// A wide trail runs mostly across, and a narrow one mostly down.
    pub is_wide: bool,
    pub stops: Vec<Vec2>,
    middle: f32,
    /// How far the trail swings to each side of the middle.
    swing: f32,
    top: f32,
}

impl Trail {
    pub fn new(screen_width: f32, top: f32, count: usize) -> Trail {
        let is_wide = screen_width > 560.0;
        let swing = (0.3 * screen_width).min(420.0);
        let mut trail =
            Trail { is_wide, stops: Vec::new(), middle: screen_width / 2.0, swing, top: top + 56.0 };
        let spacing = if is_wide { 158.0 } else { 104.0 };
        // Walk down the curve in small steps, and put a stop wherever the last one is far enough away.
        let mut y = trail.top;
        for _ in 0..count {
            let stop = trail.at(y);
            trail.stops.push(stop.round());
            while trail.at(y).distance(stop) < spacing {
                y += 4.0;
            }
        }
        trail
    }

    /// The point of the trail at height `y`.
    pub fn at(&self, y: f32) -> Vec2 {
        vec2(self.middle + self.swing * wave((y - self.top) / (2.0 * CROSSING_HEIGHT) - 0.08), y)
    }

    /// The index of the first stop at or below `y`, or else of the last stop.
    pub fn stop_below(&self, y: f32) -> usize {
        self.stops.partition_point(|stop| stop.y < y).min(self.stops.len() - 1)
    }

    pub fn room_for_a_name(&self) -> f32 {
        if self.is_wide { 150.0 } else { self.middle - 48.0 }
    }

    /// 1 if there is more room to the right of `point`, and -1 if to its left.
    pub fn roomier_side(&self, point: Vec2) -> f32 {
        if point.x < self.middle { 1.0 } else { -1.0 }
    }
}
