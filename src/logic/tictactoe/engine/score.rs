//! How good a position is for the side to move.

use std::ops::Neg;

/// Either an estimate, or a proved win or loss with its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

const WON: i32 = 30_000;
/// Every estimate lies strictly between this and its negative.
pub const BEYOND: Score = Score(20_000);
/// An estimate this high wins about three games in four.
pub const CLEAR_LEAD: i32 = 400;

impl Score {
    pub const LOWEST: Score = Score(-WON);

    pub fn estimate(points: i32) -> Score {
        Score(points.clamp(1 - BEYOND.0, BEYOND.0 - 1))
    }

    /// A ply is one stone, of either side.
    pub fn win_in(plies: i32) -> Score {
        Score(WON - plies)
    }

    pub fn is_win(self) -> bool {
        self > BEYOND
    }

    pub fn is_loss(self) -> bool {
        self < -BEYOND
    }

    pub fn is_proved(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The score of the move that led here, for the side that made it.
    pub fn before(self) -> Score {
        if self.is_proved() { Score(self.0.signum() - self.0) } else { -self }
    }

    /// Adds to an estimate, and leaves a proof as it is.
    pub fn plus(self, points: i32) -> Score {
        if self.is_proved() { self } else { Score::estimate(self.0 + points) }
    }

    /// From -1 to 1. Only a proof reaches either end.
    pub fn lead(self) -> f32 {
        let points = self.0 as f32;
        if self.is_proved() { points.signum() } else { 0.9 * points / (points.abs() + CLEAR_LEAD as f32) }
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}
