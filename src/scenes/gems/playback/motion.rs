//! The ways in which a piece moves, and how long each takes.

use macroquad::math::Vec2;

use super::PieceId;
use crate::logic::gems::Cell;
use crate::logic::grid::Pos;
use crate::ui::easing::{ease_in_out, hump, overshoot};
use crate::ui::geometry::vector;

pub const SWAP_TIME: f32 = 0.13;
pub const REBOUND_TIME: f32 = 0.3;
pub const POP_TIME: f32 = 0.2;
pub const BREATH_TIME: f32 = 0.38;
/// The seconds that an enemy takes to wind up for an attack.
pub const BEAT_TIME: f32 = 0.45;
pub const SHORT_BEAT_TIME: f32 = 0.18;
/// The seconds that a collected piece takes to fly from the board to its goal.
pub const FLIGHT_TIME: f32 = 0.5;
/// The seconds that a spare move takes to fly from the dial to the board.
pub const COMET_TIME: f32 = 0.28;
/// The seconds for which a win is announced before the spare moves go off.
pub const WON_TIME: f32 = 0.8;
pub const BOUNCE_TIME: f32 = 0.1;
/// The pause before a shuffle, which gives the player time to read why it happens.
pub const SHUFFLE_PAUSE: f32 = 0.45;
pub const SHUFFLE_TIME: f32 = 0.65;
/// The acceleration of a falling gem, in cells per second squared.
const GRAVITY: f32 = 85.0;

pub fn fall_time(cells: i32) -> f32 {
    (2.0 * cells as f32 / GRAVITY).sqrt()
}

/// A piece at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub id: PieceId,
    pub cell: Cell,
    /// The position on the board, in cells.
    pub at: Vec2,
    /// The cell that the piece will be on when the motions that have begun are over.
    pub destination: Pos,
    /// The size as a fraction of a cell.
    pub size: f32,
    /// How brightly the piece shines before it breaks, from 0 to 1.
    pub charge: f32,
    pub(super) is_falling: bool,
}

impl Pose {
    pub(super) fn resting(id: PieceId, cell: Cell, at: Pos) -> Pose {
        Pose { id, cell, at: vector(at), destination: at, size: 1.0, charge: 0.0, is_falling: false }
    }
}

/// One way in which a piece moves. A `Pos` here is the displacement from the start of the motion to its end.
#[derive(Clone, Copy)]
pub enum Motion {
    /// The piece that the player moved passes in front, and the other behind.
    Swap {
        by: Pos,
        is_moved: bool,
    },
    Fall(Pos),
    Bounce,
    Shuffle(Pos),
    /// The piece moves part of the way in this direction, and comes back.
    Rebound(Vec2),
    /// The piece eases back from the offset that it had been dragged to.
    Return(Vec2),
    /// The piece swells and shines, and is drawn as this cell meanwhile.
    Charge(Cell),
    Appear,
    Pop,
}

impl Motion {
    /// Changes `pose`, which is the pose at the end of the motion, to the pose at `progress`.
    pub fn apply(self, progress: f32, pose: &mut Pose) {
        // A motion that has not begun does not count towards where the piece is heading.
        if let Motion::Swap { by, .. } | Motion::Fall(by) | Motion::Shuffle(by) = self
            && progress == 0.0
        {
            pose.destination = pose.destination - by;
        }
        match self {
            Motion::Swap { by, is_moved } => {
                let share = ease_in_out(progress);
                pose.at -= vector(by) * (1.0 - share);
                pose.size *= 1.0 + hump(share) * if is_moved { 0.15 } else { -0.15 };
            }
            Motion::Fall(by) => {
                pose.at -= vector(by) * (1.0 - progress * progress);
                pose.is_falling = true;
            }
            Motion::Bounce => pose.at.y -= 0.09 * hump(progress),
            Motion::Shuffle(by) => {
                let share = ease_in_out(progress);
                pose.at += 0.2 * vector(by).perp() * hump(share) - vector(by) * (1.0 - share);
                pose.size *= 1.0 - 0.3 * hump(share);
            }
            Motion::Rebound(towards) => pose.at += 0.6 * towards * hump(progress),
            Motion::Appear => pose.size *= overshoot(progress),
            Motion::Return(from) => pose.at += from * (1.0 - ease_in_out(progress)),
            Motion::Charge(_) if progress == 0.0 => {}
            Motion::Charge(cell) => {
                pose.cell = cell;
                pose.size *= 1.05 + 0.25 * progress;
                pose.charge = 0.4 + 0.6 * progress;
            }
            Motion::Pop => pose.size *= overshoot(1.0 - 1.5 * progress),
        }
    }
}
