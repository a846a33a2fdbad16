//! Drawing the grid that is being painted.

use super::{Editor, Tab};
use crate::logic::chips::Cells;
use crate::ui::art::chips::{self, Card};
use crate::ui::art::{clues, frame};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Lattice;
use crate::ui::theme::*;

impl Editor {
    pub(super) fn draw_grid(&self, lattice: Lattice, canvas: &mut Canvas) {
        let (bounds, cells) = self.grid();
        frame::draw(canvas, bounds.cells().collect(), lattice);
        let sockets = if self.tab == Tab::Sketch { Cells::default() } else { cells };
        for at in bounds.cells() {
            let colour = if sockets.contains(at) { shade(SOCKET, 0.16) } else { mix(WELL, SOCKET, 0.3) };
            chips::socket(canvas, lattice.rect(at), colour);
        }
        frame::rim(canvas, sockets, lattice, 0.0..0.3 * frame::width(lattice.pitch), BRASS);
        let visible = self.level().clues.without(|clue| !clue.lies_on(sockets));
        clues::draw_in_sockets(canvas, &visible, lattice);
        clues::draw_walls(canvas, &visible, lattice);
        self.edge_picker.draw(lattice, canvas);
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
