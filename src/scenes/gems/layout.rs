//! Where the board, the scoreboard and the buttons go.

use macroquad::math::Rect;

use crate::logic::grid::Bounds;
use crate::ui::geometry::{Area, Lattice, Viewport};
use crate::ui::theme::GAP;

pub const SCOREBOARD_HEIGHT: f32 = 112.0;

pub struct Layout {
    pub board: Lattice,
    pub scoreboard: Rect,
    pub status: Rect,
    pub toolbar: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport, bounds: Bounds) -> Layout {
        let mut rest = viewport.body();
        let (scoreboard, status, toolbar);
        if viewport.is_landscape() {
            let (width, space) = if viewport.is_roomy() { (330.0, 24.0) } else { (270.0, GAP) };
            rest = rest.limited(
                width + space + GAP + rest.h * bounds.width.max(bounds.height) as f32 / bounds.height as f32,
                rest.h,
            );
            let mut side = rest.cut_left(width).limited(width, 300.0);
            rest.cut_left(space - GAP);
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
        Layout { board: Lattice::fit(bounds, rest.inset(rim), 100.0), scoreboard, status, toolbar }
    }
}
