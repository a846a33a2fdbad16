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
        let (header, mut side, board) = if viewport.is_landscape() {
            let aspect = bounds.width.max(bounds.height) as f32 / bounds.height as f32;
            let sidebar = Sidebar::new(viewport, aspect, 900.0);
            (sidebar.header, sidebar.column, Some(sidebar.board))
        } else {
            (Header::Across, viewport.body().limited(720.0, 1000.0), None)
        };
        let scoreboard = side.cut_top(SCOREBOARD_HEIGHT);
        let toolbar = side.cut_bottom(viewport.toolbar_height());
        let status =
            if board.is_some() { side } else { side.cut_bottom((side.h - side.w).clamp(36.0, 64.0)) };
        let room = board.unwrap_or(side);
        let rim = 0.1 * Lattice::fit(bounds, room, 100.0).pitch;
        Layout { header, board: Lattice::fit(bounds, room.inset(rim), 100.0), scoreboard, status, toolbar }
    }
}
