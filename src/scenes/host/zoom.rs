//! Zooming and panning the board, for any scene whose board has small cells.

use macroquad::math::{Rect, Vec2};

use super::Host;
use crate::scenes::Context;
use crate::ui::target::Look;
use crate::ui::zoom::Framed;

impl Host {
    pub(super) fn zoomable_board(&self) -> Option<Framed> {
        self.page.board.filter(|board| board.can_zoom())
    }

    /// The zoomable board, if it lies under `point` and no popup is open.
    pub(super) fn zoomable_board_at(&self, point: Vec2) -> Option<Framed> {
        if self.popup.is_some() {
            return None;
        }
        self.zoomable_board().filter(|board| board.window.contains(point))
    }

    /// Scales the board by `growth` around the point `about`, and pans it by `travel`. Returns false if there
    /// is no zoomable board at that point.
    pub(super) fn zoom(&mut self, growth: f32, about: Vec2, travel: Vec2, context: &mut Context) -> bool {
        let Some(board) = self.zoomable_board_at(about) else { return false };
        context.controls.zoom = board.changed(growth, about, travel);
        self.refresh(context);
        true
    }

    /// The point to zoom in on: the focused cell if it is in sight, and otherwise the middle of the board.
    fn centre_of_interest(&self, board: Framed) -> Vec2 {
        match self.focused_cell() {
            Some(cell) if board.shows(cell.center()) => cell.center(),
            _ => board.window.center(),
        }
    }

    fn focused_cell(&self) -> Option<Rect> {
        let target = self.layer().focused()?;
        if target.look == Look::Cell { Some(target.rect) } else { None }
    }

    pub(super) fn zoom_by_key(&mut self, growth: f32, context: &mut Context) {
        if let Some(board) = self.zoomable_board() {
            self.zoom(growth, self.centre_of_interest(board), Vec2::ZERO, context);
        }
    }

    pub(super) fn toggle_zoom(&self, context: &mut Context) {
        if let Some(board) = self.zoomable_board() {
            context.controls.zoom = board.toggled(self.centre_of_interest(board));
        }
    }

    /// Pans a zoomed board so that the cell with the keyboard's focus can be seen.
    pub(super) fn keep_focus_in_sight(&mut self, context: &mut Context) {
        if context.controls.uses_keys
            && let Some(board) = self.zoomable_board()
            && let Some(cell) = self.focused_cell()
        {
            context.controls.zoom = board.revealing(cell);
            self.refresh(context);
        }
    }
}
