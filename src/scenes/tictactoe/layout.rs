//! Where the board, the two players and the buttons go.

use macroquad::math::Rect;

use crate::logic::grid::Bounds;
use crate::scenes::sidebar::Sidebar;
use crate::ui::geometry::{Area, Lattice, Viewport};
use crate::ui::page::Header;

pub struct Layout {
    pub header: Header,
    pub board: Lattice,
    pub players: Rect,
    pub status: Rect,
    pub toolbar: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport, bounds: Bounds) -> Layout {
        let (mut header, mut rest) = (Header::Across, viewport.body());
        let (players, status, toolbar);
        if viewport.is_landscape() {
            let Sidebar { header: beside, column: mut side, board } =
                Sidebar::new(viewport, 1.0, 190.0 * bounds.height as f32);
            (header, rest) = (beside, board);
            (players, toolbar) = (side.cut_top(72.0), side.cut_bottom(viewport.toolbar_height()));
            status = side;
        } else {
            rest = rest.limited(720.0, 1000.0);
            (players, toolbar) = (rest.cut_top(68.0), rest.cut_bottom(viewport.toolbar_height()));
            status = rest.cut_top(((rest.h - rest.w) / 2.0).clamp(48.0, 84.0));
        }
        Layout { header, board: Lattice::fit(bounds, rest, 190.0), players, status, toolbar }
    }
}
