//! Where the board, the two players and the buttons go.

use macroquad::math::Rect;

use crate::logic::clamp::Clamped;
use crate::logic::grid::Bounds;
use crate::scenes::sidebar::Sidebar;
use crate::ui::art::stones::MARGIN;
use crate::ui::geometry::{Area, Lattice, Viewport};
use crate::ui::page::Header;
use crate::ui::zoom::{Framed, Zoom};

/// The largest that a cell is drawn, in logical pixels.
pub const MAX_PITCH: f32 = 190.0;

pub struct Layout {
    pub header: Header,
    pub framed: Framed,
    pub players: Rect,
    pub status: Rect,
    pub toolbar: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport, bounds: Bounds, zoom: Zoom) -> Layout {
        if viewport.is_landscape() {
            let Sidebar { header, mut column, board } =
                Sidebar::new(viewport, 1.0, MAX_PITCH * bounds.height as f32, 260.0);
            let players = column.cut_top(72.0);
            let toolbar = column.cut_bottom(viewport.toolbar_height());
            return Layout { header, framed: frame(bounds, board, zoom), players, status: column, toolbar };
        }
        let mut rest = viewport.body().limited(720.0, 1000.0);
        let players = rest.cut_top(68.0);
        let toolbar = rest.cut_bottom(viewport.toolbar_height());
        let status = rest.cut_top(((rest.h - rest.w) / 2.0).clamped(48.0, 84.0));
        Layout { header: Header::Across, framed: frame(bounds, rest, zoom), players, status, toolbar }
    }
}

/// Fits the board into `window`. A board larger than 3x3 is left a margin for its coordinates.
pub fn frame(bounds: Bounds, window: Rect, zoom: Zoom) -> Framed {
    let inside = window.inset(4.0);
    let cells = if bounds.width > 3 {
        Rect::new(inside.x + MARGIN - 2.0, inside.y, inside.w - MARGIN + 2.0, inside.h - MARGIN)
    } else {
        inside.inset(12.0)
    };
    zoom.frame(Lattice::fit(bounds, cells, MAX_PITCH), bounds, window)
}
