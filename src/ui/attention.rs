//! Measures the time that the player really spends at the game, whether or not any frames are drawn.
//! It counts time spent thinking, and stops when the player seems to have left.

/// After this long with no input, the player is taken to be away.
const IDLE_SECONDS: f32 = 120.0;

#[derive(Default)]
pub struct Attention {
    /// Seconds until the player is taken to be away.
    seconds_left: f32,
    /// How many of the seconds since the last frame the player was present for.
    in_this_frame: f32,
}

impl Attention {
    /// Notes an input, which shows that the player is present.
    pub fn note_input(&mut self) {
        self.seconds_left = IDLE_SECONDS;
    }

    /// Stops counting at once, as when the window loses the focus.
    pub fn lose(&mut self) {
        self.seconds_left = 0.0;
    }

    /// Whether the player is taken to be present.
    pub fn is_held(&self) -> bool {
        self.seconds_left > 0.0
    }

    pub fn advance(&mut self, seconds: f32) {
        self.in_this_frame = seconds.max(0.0).min(self.seconds_left);
        self.seconds_left -= self.in_this_frame;
    }

    /// Takes the seconds for which the player was present since the last frame. A second call returns 0.
    pub fn take(&mut self) -> f32 {
        std::mem::take(&mut self.in_this_frame)
    }
}
