//! Dragging a fragment.

use macroquad::math::Vec2;

use super::layout::Layout;
use super::stock::Pick;
use super::{Bench, Response};
use crate::logic::chips::{Move, Orientation, Placement, Position, Refusal};
use crate::logic::grid::Pos;
use crate::scenes::{Action, Context};
use crate::ui::easing::ease_out;
use crate::ui::geometry::{Lattice, vector};
use crate::ui::gesture::{Drag, Gesture};
use crate::ui::sound::Sound;
use crate::ui::timeline::{Clock, Span};
use crate::ui::zoom::Framed;

/// The clear space between a fingertip and the cell it carries.
const FINGER_CLEARANCE: f32 = 30.0;

/// A press that strays less than this was meant as a tap.
const SLIP: f32 = 24.0;

pub struct Hand {
    pub entry: usize,
    pub orientation: Orientation,
    /// Its index among the placed fragments, if it came from the board.
    pub lifted: Option<usize>,
    rise: Span,
    /// The cell it was grabbed by, in the unturned shape.
    grip: Pos,
    source: Lattice,
    drag: Drag,
    has_left: bool,
}

impl Hand {
    fn follow(&mut self, drag: Drag) {
        // A mouse is exact enough to move a placed fragment by one small cell.
        let is_exact = self.lifted.is_some() && !drag.by_finger;
        let slip = if is_exact { (self.source.pitch / 2.0).clamp(8.0, SLIP) } else { SLIP };
        self.has_left |= drag.at.distance(drag.from) >= slip;
        self.drag = drag;
    }

    pub fn grip_point(&self, pitch: f32) -> Vec2 {
        self.drag.at - Vec2::Y * if self.drag.by_finger { FINGER_CLEARANCE + pitch / 2.0 } else { 0.0 }
    }

    fn lattice(&self, pitch: f32) -> Lattice {
        Lattice { origin: self.grip_point(pitch) - vector(self.orientation.apply(self.grip)) * pitch, pitch }
    }

    /// Where it is drawn: it rises from where it lay, and grows to the board's size.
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
            rise: context.clock.flourish(0.12),
            grip,
            source,
            drag,
            has_left: false,
        })
    }

    /// The position as it looks: a fragment that is being dragged has left the board.
    pub(super) fn position_without_hand(&self, context: &Context) -> Position<'_> {
        match self.hand.as_ref().and_then(|hand| hand.lifted) {
            Some(index) => self.position(context).lifted(index),
            None => self.position(context),
        }
    }

    /// Where the fragment in hand would land. The ghost and the drop both ask this.
    pub(super) fn landing(&self, framed: Framed, context: &Context) -> Result<Placement, Refusal> {
        let board = framed.lattice;
        let hand = self
            .hand
            .as_ref()
            .filter(|hand| hand.has_left && framed.shows(hand.grip_point(board.pitch)))
            .ok_or(Refusal::NoRoom)?;
        let origin = board.locate(hand.lattice(board.pitch).origin);
        self.position_without_hand(context).snap(hand.entry, hand.orientation, origin.x, origin.y)
    }

    fn let_go(&mut self, source: &Action, layout: &Layout, context: &mut Context) -> Response {
        let board = layout.board;
        let Some(hand) = &self.hand else { return Response::Used };
        if !hand.has_left {
            self.put_back(layout, context);
            return self.act(source, context);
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
        if let Some(refusal) = landing.err().filter(|_| is_over_board) {
            self.refuse(refusal, context);
        }
        self.put_back(layout, context);
        Response::Used
    }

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
