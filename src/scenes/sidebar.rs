//! The landscape layout of a board with a column to its left for the score and the buttons.

use macroquad::math::Rect;

use crate::logic::clamp::Clamped;
use crate::ui::geometry::{Area, Viewport};
use crate::ui::page::Header;

pub struct Sidebar {
    pub header: Header,
    pub column: Rect,
    pub board: Rect,
}

impl Sidebar {
    /// `aspect` is the board's width divided by its height. On a roomy screen, the board gets the width for a
    /// height of at most `tallest`, and the column is at most `column_height` high.
    pub fn new(viewport: Viewport, aspect: f32, tallest: f32, column_height: f32) -> Sidebar {
        if viewport.is_roomy() {
            let width = 350.0;
            let space = 32.0;
            let body = viewport.body();
            let mut board = body.limited(width + space + aspect * body.h.min(tallest), body.h);
            let column = board.cut_left(width).limited(width, column_height);
            let board =
                Rect { x: column.right() + space, w: board.right() - column.right() - space, ..board };
            return Sidebar { header: Header::Across, column, board };
        }
        // A phone on its side has no height to spare, so the header keeps to the column.
        let mut board = viewport.content();
        let mut column = board.cut_left((board.w - aspect * board.h - 24.0).clamped(270.0, 380.0));
        column.cut_top(viewport.header().h);
        Sidebar { header: Header::Narrow(column.w), column, board }
    }
}
