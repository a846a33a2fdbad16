//! Choosing the side between two cells: one tap on each, or a stroke from one to the other.

use crate::logic::chips::Edge;
use crate::logic::grid::{Pos, pos};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::gesture::Gesture;
use crate::ui::theme::ACCENT;

#[derive(Default)]
pub struct EdgePicker {
    first: Option<Pos>,
}

impl EdgePicker {
    pub fn tap(&mut self, cell: Pos) -> Option<Edge> {
        let first = self.first.take();
        let edge = first.and_then(|first| Edge::between(first, cell));
        if edge.is_none() && first != Some(cell) {
            self.first = Some(cell);
        }
        edge
    }

    pub fn stroke(&mut self, from: Pos, gesture: Gesture, lattice: Lattice) -> Option<Edge> {
        let Gesture::Drop(drag) = gesture else { return None };
        if lattice.cell_at(drag.at) == from {
            return self.tap(from);
        }
        self.first = None;
        let way = drag.at - lattice.centre(from);
        let step = if way.x.abs() > way.y.abs() {
            pos(way.x.signum() as i32, 0)
        } else {
            pos(0, way.y.signum() as i32)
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
