//! The game of tic-tac-toe that some enemies play on the middle nine cells of the gem board.

use rand::seq::IndexedRandom;

use crate::logic::expedition::Mask;
use crate::logic::grid::{Bounds, Pos, pos};
use crate::logic::rng::Rng;

pub const MIDDLE: Bounds = Bounds { corner: pos(2, 2), width: 3, height: 3 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Player,
    Enemy,
}

/// The sides need not take turns, because the player claims a square only if their move lands on one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Squares {
    pub player: Mask,
    pub enemy: Mask,
    /// Whether the player has claimed a square since the enemy last did. They may claim only one.
    pub has_claimed: bool,
}

impl Squares {
    pub fn held_by(&self, side: Side) -> Mask {
        match side {
            Side::Player => self.player,
            Side::Enemy => self.enemy,
        }
    }

    pub fn free(&self) -> Mask {
        Mask::of(MIDDLE.cells()) & !self.player & !self.enemy
    }

    pub fn has_line(&self, side: Side) -> bool {
        holds_a_line(self.held_by(side))
    }

    /// The free squares that would give `side` a line.
    pub fn winning_squares(&self, side: Side) -> Mask {
        let held = self.held_by(side);
        Mask::of(self.free().cells().filter(|&square| holds_a_line(held | Mask::one(square))))
    }

    /// The side that holds more of the squares.
    pub fn leader(&self) -> Side {
        if self.player.count() > self.enemy.count() { Side::Player } else { Side::Enemy }
    }

    /// The enemy takes a win, or else blocks the player's, or else plays at random.
    pub(super) fn answer(&self, rng: &mut Rng) -> Option<Pos> {
        let by_preference =
            [self.winning_squares(Side::Enemy), self.winning_squares(Side::Player), self.free()];
        let best = by_preference.into_iter().find(|squares| !squares.is_empty())?;
        best.cells().collect::<Vec<_>>().choose(rng).copied()
    }
}

/// A line of three is a square with held squares on two opposite sides of it.
fn holds_a_line(held: Mask) -> bool {
    let steps = [Pos::RIGHT, Pos::DOWN, pos(1, 1), pos(1, -1)];
    held.cells()
        .any(|middle| steps.iter().any(|&step| held.contains(middle + step) && held.contains(middle - step)))
}
