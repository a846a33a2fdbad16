//! How good a position is for the side to move.

use std::ops::Neg;

/// Either an estimate in points, or a proved win or loss. A quicker win scores higher than a slower one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

/// The score of a game that is already won. A win that is still to come scores one less for each ply.
const WON: i32 = 30_000;
/// Every estimate lies strictly between this score and its negative. Every proved score lies outside.
pub const ESTIMATE_LIMIT: Score = Score(20_000);
/// A side with an estimate this high wins about three games in four.
pub const CLEAR_LEAD: i32 = 400;
/// The points that multiply the odds of a win by e.
pub const POINTS_PER_LOGIT: f32 = CLEAR_LEAD as f32 / 1.1;

impl Score {
    pub const LOWEST: Score = Score(-WON);

    pub fn estimate(points: i32) -> Score {
        Score(points.clamp(1 - ESTIMATE_LIMIT.0, ESTIMATE_LIMIT.0 - 1))
    }

    /// A win after this many plies, which are stones of either side.
    pub fn win_in(plies: i32) -> Score {
        Score(WON - plies)
    }

    /// A win after this many moves of the side to move, with a reply to each but the last.
    pub fn win_in_moves(moves: u32) -> Score {
        Score::win_in(2 * moves as i32 - 1)
    }

    pub fn is_win(self) -> bool {
        self > ESTIMATE_LIMIT
    }

    pub fn is_loss(self) -> bool {
        self < -ESTIMATE_LIMIT
    }

    pub fn is_proved(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The score one ply earlier, for the side that moved into this position. As in negamax, the sign flips.
    /// A proved result is also one ply further away.
    pub fn before(self) -> Score {
        if self.is_proved() { Score(-self.0 + self.0.signum()) } else { -self }
    }

    /// Adds points to an estimate. A proved score stays as it is.
    pub fn plus(self, points: i32) -> Score {
        if self.is_proved() { self } else { Score::estimate(self.0 + points) }
    }

    /// How many more moves the winner makes, if the result is proved.
    pub fn moves_to_win(self) -> Option<u32> {
        let plies = WON - self.0.abs();
        if self.is_proved() { Some((plies as u32).div_ceil(2)) } else { None }
    }

    /// The chance of winning that an estimate stands for, in percent. A draw counts as half a win.
    pub fn percent(self) -> u32 {
        let chance = 1.0 / (1.0 + (-self.0 as f32 / POINTS_PER_LOGIT).exp());
        ((100.0 * chance).round() as u32).clamp(1, 99)
    }

    /// The score on a scale from -1 to 1, for display. Only a proved score reaches either end.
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
