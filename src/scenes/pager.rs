//! The row of arrows that turns the pages of a grid of cards.

use macroquad::math::Rect;

use super::{Context, Page, SceneMessage};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::geometry::Area;
use crate::ui::paged::Paged;
use crate::ui::theme::{MIN_TARGET_SIZE, NOTE};

/// Turns this many pages on, or back if it is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn(pub i32);

impl SceneMessage for Turn {}

/// Adds the two arrows, which the wheel and the page keys also press. Returns the room between them.
pub fn arrows(page: &mut Page, mut row: Rect, pages: usize, context: &Context) -> Rect {
    let arrow = |step, label, icon, key| {
        context.words.button(Turn(step), label).icon_only(icon).key(key).enabled(pages > 1).repeatable()
    };
    let width = if row.w > 320.0 { 56.0 } else { MIN_TARGET_SIZE };
    page.add(arrow(-1, Text::PreviousPage, Icon::Left, '[').at(row.cut_left(width)));
    page.add(arrow(1, Text::NextPage, Icon::Right, ']').at(row.cut_right(width)));
    row
}

/// Adds the arrows and the page number, if `paged` has more than one page.
pub fn numbered(page: &mut Page, paged: &Paged, context: &Context) {
    if let Some(row) = paged.pager {
        let middle = arrows(page, row.limited(480.0, MIN_TARGET_SIZE), paged.pages, context);
        page.label(format!("{} / {}", paged.page + 1, paged.pages), middle, NOTE);
    }
}
