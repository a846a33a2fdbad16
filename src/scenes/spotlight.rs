//! A result's dialog at one side of the screen, and the room beside it for what has been won.

use macroquad::math::Rect;

use super::Dialog;
use crate::ui::geometry::{Area, Viewport};
use crate::ui::theme::GAP;

fn column(viewport: Viewport) -> Rect {
    let mut body = viewport.body().limited(1080.0, f32::INFINITY);
    body.cut_right((0.4 * body.w).clamp(300.0, 400.0))
}

/// What to anchor the dialog on.
pub fn seat(viewport: Viewport) -> Rect {
    if viewport.is_landscape() { column(viewport) } else { viewport.body().cut_bottom(0.0) }
}

/// What a dialog on that seat leaves of the screen.
pub fn room(dialog: &Dialog, viewport: Viewport) -> Rect {
    let taken = dialog.layout(viewport).whole;
    let body = viewport.body().limited(1080.0, f32::INFINITY);
    if viewport.is_landscape() {
        Rect { w: taken.x - 2.0 * GAP - body.x, ..body }
    } else {
        Rect { h: (taken.y - GAP - body.y).max(1.0), ..body }
    }
}
