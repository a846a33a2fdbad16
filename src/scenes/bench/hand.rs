//! Dragging a fragment.

use macroquad::math::Vec2;

use super::layout::Layout;
use super::{Action, Bench, Request, stock};
use crate::logic::chips::{Move, Orientation, Placement, Position};
use crate::logic::grid::Pos;
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::geometry::{Lattice, vector};
use crate::ui::gesture::{Drag, Gesture};
use crate::ui::motion::{Timer, ease_out};
use crate::ui::sound::Sound;

/// The clear space between a fingertip and the cell it carries.
const FINGER_CLEARANCE: f32 = 30.0;

pub struct Hand {
    pub entry: usize,
    pub orientation: Orientation,
    /// Its index among the placed fragments, if it came from the board.
    pub lifted: Option<usize>,
    pub rise: Timer,
    /// The cell it was grabbed by, in the unturned shape.
    grip: Pos,
    source: Lattice,
    drag: Drag,
}

impl Hand {
    fn grip_point(&self, pitch: f32) -> Vec2 {
        self.drag.at - Vec2::Y * if self.drag.by_finger { FINGER_CLEARANCE + pitch / 2.0 } else { 0.0 }
    }

    fn lattice(&self, pitch: f32) -> Lattice {
        Lattice { origin: self.grip_point(pitch) - vector(self.orientation.apply(self.grip)) * pitch, pitch }
    }

    /// Where it is drawn: it rises from where it lay, and grows to the board's size.
    pub fn shown(&self, pitch: f32) -> Lattice {
        self.source
            .moved(self.drag.at - self.drag.from)
            .towards(self.lattice(pitch), ease_out(self.rise.progress()))
    }
}

impl Bench {
    pub fn drag(&mut self, source: Action, gesture: Gesture, context: &mut Context) -> Option<Request> {
        let layout = self.layout(context);
        let (Gesture::Drag(drag) | Gesture::Drop(drag)) = gesture else {
            self.put_back(&layout, context);
            return None;
        };
        if self.hand.is_none() {
            self.hand = self.grab(source, drag, &layout, context);
        }
        match (&mut self.hand, gesture) {
            (Some(hand), _) => hand.drag = drag,
            // On a free socket there is nothing to pick up, so this was a click that slipped.
            (None, Gesture::Drop(_)) if source == Action::Socket(layout.board.cell_at(drag.at)) => {
                return self.act(source, context);
            }
            (None, _) => return None,
        }
        matches!(gesture, Gesture::Drop(_)).then(|| self.let_go(source, &layout, context))?
    }

    fn grab(&mut self, source: Action, drag: Drag, layout: &Layout, context: &mut Context) -> Option<Hand> {
        let (entry, orientation, lifted, source) = match source {
            Action::Stock(stock::Action::Card(entry)) => {
                (entry, self.lies[entry], None, self.stock.lattice_of(entry, layout.stock))
            }
            Action::Socket(cell) => {
                let index = self.position().owner(cell)?;
                let Placement { entry, orientation, at } = self.placed[index];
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
        context.play(Sound::PickUp);
        self.refusal = None;
        self.glides.clear();
        Some(Hand { entry, orientation, lifted, rise: context.flourish(0.12), grip, source, drag })
    }

    /// The position as it looks: a fragment that is being dragged has left the board.
    pub(super) fn position_without_hand(&self) -> Position<'_> {
        match self.hand.as_ref().and_then(|hand| hand.lifted) {
            Some(index) => self.position().lifted(index),
            None => self.position(),
        }
    }

    /// Where the fragment in hand would land. The ghost and the drop both ask this.
    pub(super) fn landing(&self, board: Lattice) -> Option<Placement> {
        let hand = self.hand.as_ref()?;
        let origin = board.locate(hand.lattice(board.pitch).origin);
        self.position_without_hand().snap(hand.entry, hand.orientation, origin.x, origin.y)
    }

    fn let_go(&mut self, source: Action, layout: &Layout, context: &mut Context) -> Option<Request> {
        let (hand, board) = (self.hand.as_ref()?, layout.board);
        let is_over_board = self.level.board.bounds().contains(board.cell_at(hand.grip_point(board.pitch)));
        let is_slipped_click = hand.lifted.is_none() && hand.drag.at.distance(hand.drag.from) < 24.0;
        let step = match (self.landing(board).filter(|_| !is_slipped_click), hand.lifted) {
            (Some(placement), None) => Some(Move::Place(placement)),
            (Some(placement), Some(index)) => {
                (placement != self.placed[index]).then_some(Move::Shift(index, placement))
            }
            (None, Some(index)) if !is_over_board => Some(Move::Lift(index)),
            (None, _) if is_slipped_click => {
                self.put_back(layout, context);
                return self.act(source, context);
            }
            (None, _) => {
                if is_over_board {
                    self.refuse(Text::NoRoom, context);
                }
                None
            }
        };
        let Some(step) = step else {
            self.put_back(layout, context);
            return None;
        };
        self.released = self.hand.take().map(|hand| hand.shown(board.pitch));
        self.stock.selected = None;
        Some(self.request(step, context))
    }

    fn put_back(&mut self, layout: &Layout, context: &mut Context) {
        let Some(hand) = self.hand.take() else { return };
        let home = hand.lifted.map(|index| self.placed[index]);
        if home.is_none() {
            self.turn_card(hand.entry, hand.orientation);
        }
        let orientation = home.map_or(hand.orientation, |home| home.orientation);
        self.glide(hand.entry, orientation, hand.shown(layout.board.pitch), home, context);
    }
}
