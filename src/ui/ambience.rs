//! The time that embers, flames and glints move by, and how much decoration the machine can afford.

/// How long after the last input the scenery comes to rest, and how long it takes to slow down.
const DRIFT_SECONDS: f32 = 10.0;
const SLOWING_SECONDS: f32 = 1.5;

/// Decoration is thinned out once frames take longer than the first, until they take less than the second.
const SLOW_FRAME: f32 = 1.0 / 24.0;
const QUICK_FRAME: f32 = 1.0 / 45.0;
/// About how many frames that is judged by. A single stall counts for little.
const FRAMES_JUDGED: f32 = 20.0;

#[derive(Default)]
pub struct Ambience {
    /// In seconds. It stands still once the scenery rests.
    pub time: f32,
    pub is_thinned: bool,
    drift_left: f32,
    usual_frame: f32,
}

impl Ambience {
    pub fn stir(&mut self) {
        self.drift_left = DRIFT_SECONDS;
    }

    pub fn rest(&mut self) {
        self.drift_left = 0.0;
    }

    pub fn advance(&mut self, seconds: f32) {
        // It starts over each hour, long before an `f32` would make it stutter.
        self.time = (self.time + seconds * (self.drift_left / SLOWING_SECONDS).min(1.0)) % 3600.0;
        self.drift_left = (self.drift_left - seconds).max(0.0);
    }

    /// Only for a frame that came as soon as it could, and in which no search ran.
    pub fn note_frame(&mut self, seconds: f32) {
        self.usual_frame += (seconds.min(3.0 * SLOW_FRAME) - self.usual_frame) / FRAMES_JUDGED;
        self.is_thinned = self.usual_frame > if self.is_thinned { QUICK_FRAME } else { SLOW_FRAME };
    }

    /// Whether it is worth frames of its own.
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
            (0..frames).for_each(|_| ambience.note_frame(seconds));
            ambience.share_of(30)
        };
        assert_eq!([after(100, 1.0 / 60.0), after(1, 5.0), after(100, 1.0 / 30.0)], [30; 3]);
        assert_eq!([after(15, 1.0 / 12.0), after(100, 1.0 / 30.0)], [10; 2]);
        assert_eq!(after(60, 1.0 / 60.0), 30);
    }
}
