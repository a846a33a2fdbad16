//! The numbers behind Classic and Blitz.

pub const BLITZ_MS: u32 = 60_000;
/// A match within this time of the last one lengthens the streak.
const STREAK_MS: u32 = 2_500;
const MAX_STREAK: u32 = 8;

/// Classic's level at `score`, from 1, and how far along it the score is, from 0 to 1.
pub fn classic_level(score: u32) -> (u32, f32) {
    let (mut level, mut rest) = (1, score);
    loop {
        let length = 1_000 + 500 * level;
        if rest < length {
            return (level, rest as f32 / length as f32);
        }
        (level, rest) = (level + 1, rest - length);
    }
}

/// How many refills Classic draws for one move, keeping the first that leaves a swap. The mercy fades
/// as the levels rise, and that is what makes them harder.
pub fn classic_refill_draws(score: u32, turn: u32) -> u32 {
    match classic_level(score).0 {
        ..=2 => 40,
        3 => 16,
        4 => 8,
        5 => 5,
        6..=7 => 3,
        8..=9 => 2,
        _ => 1 + turn % 2,
    }
}

/// Blitz's clock, and the streak of quick matches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub left_ms: u32,
    pub streak: u32,
    /// Time left to keep the streak.
    pub streak_ms: u32,
}

impl Clock {
    pub const START: Clock = Clock { left_ms: BLITZ_MS, streak: 0, streak_ms: 0 };

    pub fn is_valid(&self) -> bool {
        self.left_ms <= BLITZ_MS && self.streak <= MAX_STREAK && self.streak_ms <= STREAK_MS
    }

    pub fn tick(&mut self, elapsed_ms: u32) {
        self.left_ms = self.left_ms.saturating_sub(elapsed_ms);
        self.streak_ms = self.streak_ms.saturating_sub(elapsed_ms);
        if self.streak_ms == 0 {
            self.streak = 0;
        }
    }

    pub fn count_match(&mut self) {
        self.streak = (self.streak + 1).min(MAX_STREAK);
        self.streak_ms = STREAK_MS;
    }

    /// What the next match scores on top, in percent.
    pub fn bonus_percent(&self) -> u32 {
        25 * self.streak
    }
}
