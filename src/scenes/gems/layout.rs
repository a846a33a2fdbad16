//! Where the board, the scoreboard and the buttons go.

use macroquad::math::Rect;

use crate::logic::grid::Bounds;
use crate::scenes::sidebar::Sidebar;
use crate::ui::geometry::{Area, Lattice, Viewport};
use crate::ui::page::Header;

pub const SCOREBOARD_HEIGHT: f32 = 112.0;

pub struct Layout {
    pub header: Header,
    pub board: Lattice,
    pub scoreboard: Rect,
    pub status: Rect,
    pub toolbar: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport, bounds: Bounds) -> Layout {
        let (mut header, mut rest) = (Header::Across, viewport.body());
        let (scoreboard, status, toolbar);
        if viewport.is_landscape() {
            let aspect = bounds.width.max(bounds.height) as f32 / bounds.height as f32;
            let Sidebar { header: beside, column: mut side, board } = Sidebar::new(viewport, aspect, 900.0);
            (header, rest) = (beside, board);
            (scoreboard, toolbar) =
                (side.cut_top(SCOREBOARD_HEIGHT), side.cut_bottom(viewport.toolbar_height()));
            status = side;
        } else {
            rest = rest.limited(720.0, 1000.0);
            (scoreboard, toolbar) =
                (rest.cut_top(SCOREBOARD_HEIGHT), rest.cut_bottom(viewport.toolbar_height()));
            status = rest.cut_bottom((rest.h - rest.w).clamp(36.0, 64.0));
        }
        let rim = 0.1 * Lattice::fit(bounds, rest, 100.0).pitch;
        Layout { header, board: Lattice::fit(bounds, rest.inset(rim), 100.0), scoreboard, status, toolbar }
    }
}
