//! Rows of labelled choices, as in Settings.

use macroquad::math::Rect;

use super::{Context, Page, Target};
use crate::logic::clamp::Clamped;
use crate::text::Text;
use crate::ui::geometry::Area;
use crate::ui::theme::{GAP, MIN_TARGET_SIZE, NOTE};

const CAPTION_HEIGHT: f32 = 22.0;

/// A caption and its buttons. Without a caption, the buttons take the whole width.
pub type Row = (Option<Text>, Vec<Target>);

/// Captions stand beside their buttons in landscape, and above them in portrait.
pub fn lay_out(page: &mut Page, rows: Vec<Row>, context: &Context) {
    let is_beside = context.viewport.is_landscape();
    let pitch = if is_beside { 68.0 } else { 96.0 };
    let mut area = context.viewport.body().limited(640.0, rows.len() as f32 * pitch + 40.0);
    if context.viewport.body().h > area.h + 8.0 {
        page.panels.push(area);
        area = area.inset(if area.w > 360.0 { 18.0 } else { GAP });
    } else {
        page.panels.push(area.inset(-5.0));
        area = area.resized(area.w - 6.0, area.h);
    }
    let count = rows.len();
    for (index, (caption, buttons)) in rows.into_iter().enumerate() {
        let mut row = area.part(1, count, index);
        let reserved = if is_beside { GAP } else { CAPTION_HEIGHT + GAP };
        let height = (row.h - reserved).clamped(MIN_TARGET_SIZE, 52.0);
        row = if is_beside {
            row.resized(row.w, height)
        } else {
            Rect { y: row.bottom() - height - 4.0, h: height, ..row }
        };
        if let Some(caption) = caption {
            let rect = if is_beside {
                row.cut_left(130.0)
            } else {
                Rect { y: row.y - CAPTION_HEIGHT - 2.0, h: CAPTION_HEIGHT, ..row }
            };
            page.label(context.words.get(caption), rect, NOTE.sized(15.0).left());
        }
        page.row(buttons, row);
    }
}
