//! The time that the player has really spent at the game, whether or not any frames were drawn.

/// After this long with no input, they are taken to be away.
const LONGEST_THOUGHT: f32 = 120.0;

#[derive(Default)]
pub struct Attention {
    left: f32,
    in_this_frame: f32,
}

impl Attention {
    pub fn renew(&mut self) {
        self.left = LONGEST_THOUGHT;
    }

    pub fn lose(&mut self) {
        self.left = 0.0;
    }

    pub fn is_held(&self) -> bool {
        self.left > 0.0
    }

    pub fn advance(&mut self, seconds: f32) {
        self.in_this_frame = seconds.max(0.0).min(self.left);
        self.left -= self.in_this_frame;
    }

    /// The seconds since the last frame, once.
    pub fn take(&mut self) -> f32 {
        std::mem::take(&mut self.in_this_frame)
    }
}
