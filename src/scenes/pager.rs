//! The row that turns pages.

use macroquad::math::Rect;

use super::Context;
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::geometry::Area;
use crate::ui::page::Page;
use crate::ui::paged::Paged;
use crate::ui::theme::{NOTE, TOUCH};

/// Adds the two arrows, which the wheel and the page keys work too. Returns the room between them.
pub fn arrows<A>(
    page: &mut Page<A>,
    mut row: Rect,
    pages: usize,
    turn: impl Fn(i32) -> A,
    context: &Context,
) -> Rect {
    let arrow = |step, label, icon, key| {
        context.button(turn(step), label).icon_only(icon).key(key).enabled(pages > 1)
    };
    let width = if row.w > 320.0 { 56.0 } else { TOUCH };
    page.add(arrow(-1, Text::PreviousPage, Icon::Left, '[').at(row.cut_left(width)));
    page.add(arrow(1, Text::NextPage, Icon::Right, ']').at(row.cut_right(width)));
    row
}

/// Arrows and the page's number, if `paged` has more than one page.
pub fn numbered<A>(page: &mut Page<A>, paged: &Paged, turn: impl Fn(i32) -> A, context: &Context) {
    if let Some(row) = paged.pager {
        let middle = arrows(page, row.limited(480.0, TOUCH), paged.pages, turn, context);
        page.label(format!("{} / {}", paged.page + 1, paged.pages), middle, NOTE);
    }
}
