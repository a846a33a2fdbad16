//! Where the board, the two players and the buttons go.

use macroquad::math::Rect;

use crate::logic::grid::Bounds;
use crate::ui::geometry::{Area, Lattice, Viewport};
use crate::ui::theme::GAP;

pub struct Layout {
    pub board: Lattice,
    pub players: Rect,
    pub status: Rect,
    pub toolbar: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport, bounds: Bounds) -> Layout {
        let mut rest = viewport.body();
        let (players, status, toolbar);
        if viewport.is_landscape() {
            let (width, space) = if viewport.is_roomy() { (360.0, 32.0) } else { (290.0, GAP) };
            rest = rest.limited(width + space + GAP + rest.h.min(190.0 * bounds.width as f32), rest.h);
            let mut side = rest.cut_left(width).limited(width, 280.0);
            rest.cut_left(space - GAP);
            (players, toolbar) = (side.cut_top(72.0), side.cut_bottom(viewport.toolbar_height()));
            status = side;
        } else {
            rest = rest.limited(720.0, 1000.0);
            (players, toolbar) = (rest.cut_top(68.0), rest.cut_bottom(viewport.toolbar_height()));
            status = rest.cut_top(((rest.h - rest.w) / 2.0).clamp(48.0, 84.0));
        }
        Layout { board: Lattice::fit(bounds, rest, 190.0), players, status, toolbar }
    }
}
