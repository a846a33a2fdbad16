//! The time that embers, flames and glints move by, and how much decoration the machine can afford.

/// The scenery comes to rest this long after the last input, so that an idle game draws no frames.
const DRIFT_SECONDS: f32 = 10.0;
/// How long the scenery takes to slow to a stop.
const SLOWING_SECONDS: f32 = 1.5;
/// The time wraps around every hour, long before an `f32` would lose enough precision to stutter.
const WRAP_SECONDS: f32 = 3600.0;

/// Decoration is thinned out when the average frame takes longer than this.
const SLOW_FRAME: f32 = 1.0 / 24.0;
/// Decoration returns when the average frame takes less than this. The gap between the two prevents flicker.
const QUICK_FRAME: f32 = 1.0 / 45.0;
/// The moving average covers about this many frames, so that a single stall counts for little.
const FRAMES_AVERAGED: f32 = 20.0;

#[derive(Default)]
pub struct Ambience {
    /// The scenery's time in seconds. It stops when the scenery comes to rest.
    pub time: f32,
    /// Whether frames are so slow that less decoration is drawn.
    pub is_thinned: bool,
    drift_left: f32,
    average_frame: f32,
}

impl Ambience {
    /// Sets the scenery moving, or keeps it moving, after an input.
    pub fn keep_moving(&mut self) {
        self.drift_left = DRIFT_SECONDS;
    }

    pub fn stop(&mut self) {
        self.drift_left = 0.0;
    }

    pub fn advance(&mut self, seconds: f32) {
        let speed = (self.drift_left / SLOWING_SECONDS).min(1.0);
        self.time = (self.time + seconds * speed) % WRAP_SECONDS;
        self.drift_left = (self.drift_left - seconds).max(0.0);
    }

    /// Records how long a frame took. Call this only for a frame that came as soon as it could and ran no
    /// search, since other frames say nothing about the speed of drawing.
    pub fn note_frame(&mut self, seconds: f32) {
        self.average_frame += (seconds.min(3.0 * SLOW_FRAME) - self.average_frame) / FRAMES_AVERAGED;
        let limit = if self.is_thinned { QUICK_FRAME } else { SLOW_FRAME };
        self.is_thinned = self.average_frame > limit;
    }

    /// Whether frames should be drawn just to move the scenery.
    pub fn is_drifting(&self) -> bool {
        self.drift_left > 0.0 && !self.is_thinned
    }

    /// How many of `count` embers or shards to draw.
    pub fn share_of(&self, count: usize) -> usize {
        if self.is_thinned { count.div_ceil(3) } else { count }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_frames_thin_decoration_out_and_quick_ones_bring_it_back_but_a_stall_does_neither() {
        let mut ambience = Ambience::default();
        let mut after = |frames: u32, seconds: f32| {
            for _ in 0..frames {
                ambience.note_frame(seconds);
            }
            ambience.share_of(30)
        };
        assert_eq!([after(100, 1.0 / 60.0), after(1, 5.0), after(100, 1.0 / 30.0)], [30; 3]);
        assert_eq!([after(15, 1.0 / 12.0), after(100, 1.0 / 30.0)], [10; 2]);
        assert_eq!(after(60, 1.0 / 60.0), 30);
    }
}
