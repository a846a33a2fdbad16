//! Drawing the grid that is being painted.

use super::{Editor, Tab};
use crate::ui::art::chips::{self, Card};
use crate::ui::art::frame;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Lattice;
use crate::ui::theme::*;

impl Editor {
    pub(super) fn draw_grid(&self, lattice: Lattice, canvas: &mut Canvas) {
        let (bounds, cells) = self.grid();
        frame::draw(canvas, bounds.cells().collect(), lattice);
        for at in bounds.cells() {
            let is_socket = cells.contains(at) && self.tab != Tab::Sketch;
            chips::socket(canvas, lattice.rect(at), if is_socket { BRASS } else { mix(WELL, SOCKET, 0.6) });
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
