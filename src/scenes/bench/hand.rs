//! Dragging a fragment: picking it up from a card or from the board, finding where it would land, and
//! dropping it.

use macroquad::math::Vec2;

use super::layout::Layout;
use super::stock::Pick;
use super::{Bench, Response};
use crate::logic::chips::{Move, Orientation, Placement, Position, Refusal};
use crate::logic::clamp::Clamped;
use crate::logic::grid::Pos;
use crate::scenes::{Action, Context};
use crate::ui::clock::{Clock, Span};
use crate::ui::easing::ease_out;
use crate::ui::geometry::{Lattice, Viewport, vector};
use crate::ui::gesture::{Drag, Gesture};
use crate::ui::sound::Sound;
use crate::ui::zoom::Framed;

/// The clear space between a fingertip and the cell it carries.
const FINGER_CLEARANCE: f32 = 30.0;

/// A press that moves fewer pixels than this counts as a tap.
const TAP_SLOP: f32 = 24.0;

/// The fragment that is being dragged.
pub struct Hand {
    pub entry: usize,
    pub orientation: Orientation,
    /// The fragment's index among the placed fragments, if it came from the board.
    pub lifted: Option<usize>,
    /// The animation from where the fragment lay to the pointer.
    rise: Span,
    /// The cell that the fragment was grabbed by, in its unturned shape.
    grip: Pos,
    /// Where the fragment was drawn when it was picked up.
    source: Lattice,
    drag: Drag,
    viewport: Viewport,
    /// Whether the pointer has ever moved too far for the press to be a tap.
    has_moved: bool,
}

impl Hand {
    fn follow(&mut self, drag: Drag) {
        // A mouse is exact enough to move a placed fragment by one small cell.
        let is_exact = self.lifted.is_some() && !drag.by_finger;
        let slop = if is_exact { (self.source.pitch / 2.0).clamped(8.0, TAP_SLOP) } else { TAP_SLOP };
        self.has_moved |= drag.at.distance(drag.from) >= slop;
        self.drag = drag;
    }

    /// Where the grabbed cell is held: under the mouse, or above a finger so that it stays visible.
    pub fn grip_point(&self, pitch: f32) -> Vec2 {
        if self.drag.by_finger {
            self.viewport.above_finger(self.drag.at, FINGER_CLEARANCE + pitch / 2.0)
        } else {
            self.drag.at
        }
    }

    fn lattice(&self, pitch: f32) -> Lattice {
        Lattice { origin: self.grip_point(pitch) - vector(self.orientation.apply(self.grip)) * pitch, pitch }
    }

    /// Where the fragment is drawn. It moves from its source to the pointer, growing to the board's scale.
    pub fn shown(&self, pitch: f32, clock: &Clock) -> Lattice {
        self.source
            .moved(self.drag.at - self.drag.from)
            .towards(self.lattice(pitch), ease_out(clock.progress(self.rise)))
    }
}

impl Bench {
    pub(super) fn drag(&mut self, source: &Action, gesture: Gesture, context: &mut Context) -> Response {
        let layout = self.layout(context);
        let (Gesture::Drag(drag) | Gesture::Drop(drag)) = gesture else {
            self.put_back(&layout, context);
            return Response::Used;
        };
        if self.hand.is_none() {
            self.hand = self.grab(source, drag, &layout, context);
        }
        if let Some(hand) = &mut self.hand {
            hand.follow(drag);
        }
        if matches!(gesture, Gesture::Drop(_)) {
            self.let_go(source, &layout, context)
        } else {
            Response::Used
        }
    }

    fn grab(&mut self, source: &Action, drag: Drag, layout: &Layout, context: &mut Context) -> Option<Hand> {
        let (entry, orientation, lifted, source) = match (source, source.message()) {
            (_, Some(Pick(entry))) => {
                (entry, self.orientations[entry], None, self.stock.lattice_of(entry, layout.stock))
            }
            (&Action::Cell(cell), _) => {
                let index = self.position(context).owner(cell)?;
                let Placement { entry, orientation, at } = self.placed(context)[index];
                (entry, orientation, Some(index), layout.board.at(at))
            }
            _ => return None,
        };
        // The fragment is held by the cell that is nearest to where the press began.
        let distance = |cell: &Pos| source.centre(orientation.apply(*cell)).distance(drag.from);
        let grip = self.level.stock[entry]
            .shape
            .cells()
            .iter()
            .copied()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        context.feedback.play(Sound::PickUp);
        self.refusal = None;
        self.glides.clear();
        Some(Hand {
            entry,
            orientation,
            lifted,
            rise: context.clock.start_decorative(0.12),
            grip,
            source,
            drag,
            viewport: context.viewport,
            has_moved: false,
        })
    }

    /// The position as the player sees it, without the fragment that has been dragged off the board.
    pub(super) fn position_without_hand(&self, context: &Context) -> Position<'_> {
        match self.hand.as_ref().and_then(|hand| hand.lifted) {
            Some(index) => self.position(context).lifted(index),
            None => self.position(context),
        }
    }

    /// Where the fragment in hand would land. The preview and the drop both use this, so they always agree.
    pub(super) fn landing(&self, framed: Framed, context: &Context) -> Result<Placement, Refusal> {
        let board = framed.lattice;
        let Some(hand) = &self.hand else { return Err(Refusal::NoRoom) };
        if !hand.has_moved || !framed.shows(hand.grip_point(board.pitch)) {
            return Err(Refusal::NoRoom);
        }
        let origin = board.locate(hand.lattice(board.pitch).origin);
        self.position_without_hand(context).snap(hand.entry, hand.orientation, origin.x, origin.y)
    }

    fn let_go(&mut self, source: &Action, layout: &Layout, context: &mut Context) -> Response {
        let board = layout.board;
        let Some(hand) = &self.hand else { return Response::Used };
        if !hand.has_moved {
            self.put_back(layout, context);
            return self.handle_action(source, context);
        }
        let grip = hand.grip_point(board.pitch);
        let is_over_board =
            layout.framed.shows(grip) && self.level.board.bounds().contains(board.cell_at(grip));
        let landing = self.landing(layout.framed, context);
        let step = match (landing, hand.lifted) {
            (Ok(placement), None) => Some(Move::Place(placement)),
            (Ok(placement), Some(index)) if placement != self.placed(context)[index] => {
                Some(Move::Shift(index, placement))
            }
            (Err(_), Some(index)) if !is_over_board => Some(Move::Lift(index)),
            _ => None,
        };
        if let Some(step) = step {
            self.stock.selected = None;
            return self.play(step, context);
        }
        if is_over_board && let Err(refusal) = landing {
            self.refuse(refusal, context);
        }
        self.put_back(layout, context);
        Response::Used
    }

    /// Lets the fragment in hand glide back to its place on the board or to its card.
    fn put_back(&mut self, layout: &Layout, context: &mut Context) {
        let Some(hand) = self.hand.take() else { return };
        let home = hand.lifted.map(|index| self.placed(context)[index]);
        if home.is_none() {
            self.turn_card(hand.entry, hand.orientation);
        }
        let orientation = home.map_or(hand.orientation, |home| home.orientation);
        self.glide(hand.entry, orientation, hand.shown(layout.board.pitch, &context.clock), home, context);
    }
}
