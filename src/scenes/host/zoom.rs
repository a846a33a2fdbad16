//! Zooming and moving the board, for any scene that has one with small cells.

use macroquad::math::Vec2;

use super::Host;
use crate::scenes::Context;
use crate::ui::target::Look;
use crate::ui::zoom::Framed;

impl Host {
    pub(super) fn small_board(&self) -> Option<Framed> {
        self.page.board.filter(|board| board.can_zoom())
    }

    /// The same, if it takes input and its window is at `point`.
    pub(super) fn small_board_at(&self, point: Vec2) -> Option<Framed> {
        self.small_board().filter(|board| self.front.is_none() && board.window.contains(point))
    }

    /// Returns whether there is a board to zoom at `about`.
    pub(super) fn zoom(&mut self, growth: f32, about: Vec2, travel: Vec2, context: &mut Context) -> bool {
        let Some(board) = self.small_board_at(about) else { return false };
        context.controls.zoom = board.changed(growth, about, travel);
        self.refresh(context);
        true
    }

    /// The cell that was chosen or focused last, or else the middle of the board.
    fn centre_of_interest(&self, board: Framed) -> Vec2 {
        let cell = self.layer().focused().filter(|target| target.look == Look::Cell);
        cell.map(|cell| cell.rect.center())
            .filter(|&centre| board.shows(centre))
            .unwrap_or(board.window.center())
    }

    pub(super) fn zoom_by_key(&mut self, growth: f32, context: &mut Context) {
        if let Some(board) = self.small_board() {
            self.zoom(growth, self.centre_of_interest(board), Vec2::ZERO, context);
        }
    }

    pub(super) fn toggle_zoom(&self, context: &mut Context) {
        if let Some(board) = self.small_board() {
            context.controls.zoom = board.toggled(self.centre_of_interest(board));
        }
    }

    pub(super) fn keep_focus_in_sight(&mut self, context: &mut Context) {
        let cell =
            self.layer().focused().filter(|target| target.look == Look::Cell && context.controls.uses_keys);
        if let (Some(board), Some(cell)) = (self.small_board(), cell) {
            context.controls.zoom = board.revealing(cell.rect);
            self.refresh(context);
        }
    }
}
