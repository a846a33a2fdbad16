//! Drawing the grid that is being painted.

use super::{Editor, Tab};
use crate::ui::art::chips::{self, Card};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;

impl Editor {
    pub(super) fn draw_grid(&self, lattice: Lattice, canvas: &mut Canvas) {
        let (bounds, cells) = self.grid();
        canvas.rounded(lattice.span(bounds).inset(-3.0), 8.0, canvas.palette.well);
        for at in bounds.cells() {
            let is_socket = cells.contains(at) && self.tab != Tab::Sketch;
            chips::socket(
                canvas,
                lattice.rect(at),
                if is_socket {
                    mix(canvas.palette.socket, QUIET, 0.55)
                } else {
                    mix(canvas.palette.well, canvas.palette.panel, 0.7)
                },
            );
        }
        if self.tab == Tab::Sketch {
            chips::body(
                canvas,
                &cells.iter().collect::<Vec<_>>(),
                lattice,
                Card::colour_at(self.level().stock.len()),
            );
        }
    }
}
