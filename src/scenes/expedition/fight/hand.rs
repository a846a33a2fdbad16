//! Taking up a striker and aiming it, by dragging, by pointing or by tapping.

use macroquad::math::Vec2;

use super::Fighting;
use crate::logic::expedition::Refusal;
use crate::logic::expedition::fight::{BOARD, Move};
use crate::logic::grid::{Pos, pos};
use crate::scenes::{Action, Context, SceneMessage};
use crate::ui::geometry::{Area, Lattice, Viewport, vector};
use crate::ui::gesture::{Drag, Gesture};
use crate::ui::sound::Sound;

/// The button of the striker with this index in the kit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TakeStriker(pub usize);

impl SceneMessage for TakeStriker {}

/// The clear space between a fingertip and the lowest cell of the shape that it carries.
const FINGER_CLEARANCE: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct Hand {
    pub striker: usize,
    grip: Grip,
}

#[derive(Clone, Copy)]
enum Grip {
    /// The striker follows the mouse or the keyboard's focus.
    Pointing,
    /// A finger cannot hover, so its first tap lays the striker's pip here, and a second tap on the shape strikes.
    Laid(Pos),
    Dragged(Drag),
}

impl Hand {
    pub fn is_laid(self) -> bool {
        matches!(self.grip, Grip::Laid(_))
    }
}

impl Fighting {
    /// Takes up a striker, or puts it down if it is in hand already.
    pub(super) fn take_striker(&mut self, striker: usize, context: &mut Context) {
        if self.hand.take().is_some_and(|hand| hand.striker == striker) {
            return;
        }
        if self.grab(striker, Grip::Pointing, context) {
            context.controls.next_focus = Some(Action::Cell(pos(BOARD.width / 2, BOARD.height / 2)));
        }
    }

    /// Returns whether the striker may strike. If not, the player is told why.
    fn grab(&mut self, striker: usize, grip: Grip, context: &mut Context) -> bool {
        let Some(fight) = self.fight(context) else { return false };
        if let Err(refusal) = fight.battle.check_striker(striker) {
            self.news = Some(match refusal {
                // The button already shows the charge, so the line is free to say what the striker does.
                Refusal::NotCharged => context.words.relic_line(fight.battle.kit.laid_striker(striker).relic),
                _ => context.words.run_refusal(refusal).into(),
            });
            return false;
        }
        self.controller.drop_pick();
        self.news = None;
        self.hand = Some(Hand { striker, grip });
        context.feedback.play(Sound::PickUp);
        true
    }

    /// Follows a drag of `striker`, which began on its button or on the board.
    pub(super) fn drag_striker(&mut self, striker: usize, gesture: Gesture, context: &mut Context) {
        match (gesture, &mut self.hand) {
            (Gesture::Drag(drag) | Gesture::Drop(drag), Some(hand)) if hand.striker == striker => {
                hand.grip = Grip::Dragged(drag);
            }
            (Gesture::Drag(drag), _) => {
                self.hand = None;
                self.grab(striker, Grip::Dragged(drag), context);
            }
            (Gesture::Cancel, Some(Hand { grip: Grip::Dragged(_), .. })) => self.hand = None,
            _ => {}
        }
        if matches!(gesture, Gesture::Drop(_)) {
            self.strike(context);
        }
    }

    pub(super) fn tap_with_striker(&mut self, hand: Hand, cell: Pos, context: &mut Context) {
        let is_on_shape = match hand.grip {
            Grip::Laid(pip) => {
                self.seen.cells_under(hand.striker, pip).is_some_and(|cells| cells.contains(cell))
            }
            _ => false,
        };
        if !is_on_shape {
            let Some(pip) = self.nearest_fit(hand.striker, cell) else { return };
            self.hand = Some(Hand { grip: Grip::Laid(pip), ..hand });
        }
        let is_by_finger = context.controls.uses_touch && !context.controls.uses_keys;
        if is_on_shape || !is_by_finger {
            self.strike(context);
        }
    }

    /// Strikes where the hand is aiming, and lets go of the striker. Off the board, it only lets go.
    fn strike(&mut self, context: &mut Context) {
        let step = self.aimed_strike(context);
        self.hand = None;
        if let Some(step) = step {
            self.try_move(step, context);
        }
    }

    /// The strike that letting go would make.
    pub(super) fn aimed_strike(&self, context: &Context) -> Option<Move> {
        let Hand { striker, grip } = self.hand?;
        let pip = match grip {
            Grip::Pointing => self.nearest_fit(striker, context.controls.pointed_cell()?)?,
            Grip::Laid(pip) => pip,
            Grip::Dragged(drag) => {
                let board = self.layout(context).board;
                let carried = self.carried(board, context.viewport)?;
                // The finger is below the shape, so it may be over the board when the pip is not, or the reverse.
                let room = board.span(BOARD).inset(-0.3 * board.pitch);
                if !room.contains(carried.origin) && !room.contains(drag.at) {
                    return None;
                }
                self.fit_nearest_to(striker, board.locate(carried.origin))?
            }
        };
        Some(Move::Strike { striker, pip })
    }

    /// The place for a striker that is aimed at `cell`. A corner that the shape cannot cover gives the nearest.
    fn nearest_fit(&self, striker: usize, cell: Pos) -> Option<Pos> {
        self.seen.aim(striker, cell).or_else(|| self.fit_nearest_to(striker, vector(cell)))
    }

    fn fit_nearest_to(&self, striker: usize, point: Vec2) -> Option<Pos> {
        let fits = BOARD.cells().filter(|&pip| self.seen.cells_under(striker, pip).is_some());
        fits.min_by(|&a, &b| vector(a).distance(point).total_cmp(&vector(b).distance(point)))
    }

    /// Where a dragged striker is, as a lattice whose cell 0,0 is the pip. A finger carries it above itself,
    /// so that the gems under it stay in sight.
    pub(super) fn carried(&self, board: Lattice, viewport: Viewport) -> Option<Lattice> {
        let Hand { striker, grip: Grip::Dragged(drag) } = self.hand? else { return None };
        if !drag.by_finger {
            return Some(Lattice { origin: drag.at, ..board });
        }
        let lowest_row = self.seen.kit.strikers[striker].shape.iter().map(|step| step.y).max()?;
        let lowest_cell = viewport.above_finger(drag.at, FINGER_CLEARANCE + board.pitch / 2.0);
        Some(Lattice { origin: lowest_cell - Vec2::Y * lowest_row as f32 * board.pitch, ..board })
    }
}
