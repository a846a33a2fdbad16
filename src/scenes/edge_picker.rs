//! Lets the player choose the edge between two cells, by a tap on each or by a stroke from one to the other.

use crate::logic::chips::Edge;
use crate::logic::grid::{Pos, pos};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::gesture::Gesture;
use crate::ui::theme::ACCENT;

#[derive(Default)]
pub struct EdgePicker {
    /// The cell that was tapped first, while the second tap is awaited.
    first: Option<Pos>,
}

impl EdgePicker {
    /// Returns the edge if `cell` is next to the cell tapped before. Tapping the same cell again cancels the
    /// choice, and tapping a distant cell starts a new one.
    pub fn tap(&mut self, cell: Pos) -> Option<Edge> {
        let first = self.first.take();
        let edge = first.and_then(|first| Edge::between(first, cell));
        if edge.is_none() && first != Some(cell) {
            self.first = Some(cell);
        }
        edge
    }

    /// When a drag from the cell `from` ends, returns the edge on the side that it went towards. A drag that
    /// stays in its cell counts as a tap.
    pub fn stroke(&mut self, from: Pos, gesture: Gesture, lattice: Lattice) -> Option<Edge> {
        let Gesture::Drop(drag) = gesture else { return None };
        if lattice.cell_at(drag.at) == from {
            return self.tap(from);
        }
        self.first = None;
        let travel = drag.at - lattice.centre(from);
        let step = if travel.x.abs() > travel.y.abs() {
            pos(travel.x.signum() as i32, 0)
        } else {
            pos(0, travel.y.signum() as i32)
        };
        Edge::between(from, from + step)
    }

    pub fn draw(&self, lattice: Lattice, canvas: &mut Canvas) {
        if let Some(first) = self.first {
            canvas.outline(
                lattice.rect(first).inset(0.04 * lattice.pitch),
                0.14 * lattice.pitch,
                2.5,
                ACCENT,
            );
        }
    }
}
