//! The small picture that stands for each game.

use macroquad::math::Rect;

use crate::logic::chips::Shape;
use crate::logic::gems::Cell;
use crate::logic::grid::{Bounds, pos};
use crate::logic::tictactoe::Mark;
use crate::ui::art::figures::Pose;
use crate::ui::art::{chips, figures, frame, gems, stones};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;

pub fn guardian(canvas: &mut Canvas, rect: Rect) {
    figures::draw(canvas, "slag-warden", rect, Pose::default());
}

pub fn anvil(canvas: &mut Canvas, rect: Rect) {
    figures::draw(canvas, "old-anvil", rect, Pose::default());
}

pub fn chips(canvas: &mut Canvas, rect: Rect) {
    let (bounds, lattice) = little_board(3, rect);
    chips::sockets(canvas, bounds.cells().collect(), lattice);
    for (picture, at, colour) in [("@./#./##", pos(0, 0), ORANGE), ("@#/.#", pos(1, 0), BLUE)] {
        if let Some(shape) = Shape::from_picture(picture) {
            chips::fragment(canvas, &shape, lattice.at(at), colour);
        }
    }
}

pub fn gems(canvas: &mut Canvas, rect: Rect) {
    let (bounds, lattice) = little_board(3, rect);
    frame::draw(canvas, bounds.cells().collect(), lattice);
    for (cell, colour) in bounds.cells().zip([1, 4, 0, 0, 4, 3, 3, 5, 4]) {
        gems::backing(canvas, cell, lattice.rect(cell));
        gems::draw(canvas, Cell::plain(colour), lattice.centre(cell), lattice.pitch);
    }
}

pub fn marks(canvas: &mut Canvas, rect: Rect) {
    let (bounds, lattice) = little_board(5, rect);
    frame::draw(canvas, bounds.cells().collect(), lattice);
    stones::wood(canvas, lattice.span(bounds), bounds, lattice);
    let moves = [pos(2, 2), pos(1, 1), pos(3, 1), pos(3, 2), pos(1, 3), pos(2, 3), pos(0, 4)];
    for (at, mark) in moves.into_iter().zip([Mark::X, Mark::O].into_iter().cycle()) {
        stones::draw(canvas, mark, lattice.centre(at), lattice.pitch);
    }
}

/// Fits a square board of `side` cells across into `rect`, with room around it for a frame.
fn little_board(side: i32, rect: Rect) -> (Bounds, Lattice) {
    let bounds = Bounds::sized(side, side);
    (bounds, Lattice::fit(bounds, rect.inset(0.07 * rect.w), rect.w.max(1.0)))
}
