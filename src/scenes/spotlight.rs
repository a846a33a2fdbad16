//! The layout of a result: its dialog at one side of the screen, and what has been won in the remaining room.

use macroquad::math::Rect;

use super::Dialog;
use crate::logic::clamp::Clamped;
use crate::ui::geometry::{Area, Viewport};
use crate::ui::theme::GAP;

const MAX_WIDTH: f32 = 1080.0;

fn column(viewport: Viewport) -> Rect {
    let mut body = viewport.body().limited(MAX_WIDTH, f32::INFINITY);
    body.cut_right((0.4 * body.w).clamped(300.0, 400.0))
}

/// The rectangle to anchor the dialog on: the right side in landscape, and the bottom edge in portrait.
pub fn dialog_rect(viewport: Viewport) -> Rect {
    if viewport.is_landscape() { column(viewport) } else { viewport.body().cut_bottom(0.0) }
}

/// The part of the screen that is left free by a dialog anchored on [`dialog_rect`].
pub fn room(dialog: &Dialog, viewport: Viewport) -> Rect {
    let taken = dialog.layout(viewport).whole;
    let body = viewport.body().limited(MAX_WIDTH, f32::INFINITY);
    if viewport.is_landscape() {
        Rect { w: taken.x - 2.0 * GAP - body.x, ..body }
    } else {
        Rect { h: (taken.y - GAP - body.y).max(1.0), ..body }
    }
}
