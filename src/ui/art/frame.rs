//! Draws the brass frame that follows a board's outline.

use macroquad::color::Color;
use macroquad::math::Vec2;

use crate::logic::chips::Cells;
use crate::logic::grid::{Pos, pos};
use crate::ui::canvas::{Canvas, Paint, spokes};
use crate::ui::geometry::{Lattice, vector};
use crate::ui::theme::*;

const POLISH: [Color; 2] = [Color::from_hex(0xf0c67c), Color::from_hex(0x7d4d24)];
const GROOVE: Color = Color::from_hex(0x3b2417);

/// How far the frame reaches beyond the cells.
pub fn width(pitch: f32) -> f32 {
    (0.24 * pitch).min(11.0)
}

/// Draws the frame, with the dark floor inside it.
pub fn draw(canvas: &mut Canvas, board: Cells, lattice: Lattice) {
    draw_heated(canvas, board, lattice, 0.0);
    fill(canvas, board, lattice, WELL);
}

/// Draws the frame without a floor. At a `heat` of 1, the brass glows like iron in a fire.
pub fn draw_heated(canvas: &mut Canvas, board: Cells, lattice: Lattice, heat: f32) {
    let width = width(lattice.pitch);
    let span = lattice.span(board.bounds());
    rim(canvas, board, lattice.moved(Vec2::Y * 0.55 * width), 0.0..1.1 * width, faded(SHADOW, 0.45));
    let brass = Paint::downward(span, mix(POLISH[0], FIRE, heat), mix(POLISH[1], GILT[0], heat));
    rim(canvas, board, lattice, 0.6 * width..width, brass);
    rim(canvas, board, lattice, 0.3 * width..0.66 * width, mix(GROOVE, RED, heat));
    rim(canvas, board, lattice, 0.0..0.38 * width, WELL);
}

/// Fills the cells, with one rectangle for each horizontal run of them.
pub fn fill(canvas: &mut Canvas, cells: Cells, lattice: Lattice, colour: Color) {
    for first in cells.iter().filter(|&cell| !cells.contains(cell - Pos::RIGHT)) {
        let length = (0..).take_while(|&step| cells.contains(first + Pos::RIGHT.times(step))).count();
        let last = first + Pos::RIGHT.times(length as i32 - 1);
        canvas.rect(lattice.rect(first).combine_with(lattice.rect(last)), colour);
    }
}

/// Draws a band around `cells`, between two distances from their outline.
pub fn rim(
    canvas: &mut Canvas,
    cells: Cells,
    lattice: Lattice,
    reach: std::ops::Range<f32>,
    paint: impl Into<Paint>,
) {
    let paint = paint.into();
    let steps = canvas.steps_in_a_quarter(reach.end).max(1);
    let facing = |corner: Vec2, out: Vec2| [corner + out * reach.start, corner + out * reach.end];
    for cell in cells.iter() {
        for neighbour in cell.neighbours() {
            if cells.contains(neighbour) {
                continue;
            }
            // This side of the cell is on the outline. Its strip runs clockwise, and includes the
            // rounded corner at its end if the outline turns there.
            let out = neighbour - cell;
            let along = pos(-out.y, out.x);
            let corner = |way: Pos| lattice.centre(cell) + vector(out + way) * lattice.pitch / 2.0;
            let end = |way: Pos| {
                let turns_inward = cells.contains(cell + way) && cells.contains(cell + way + out);
                facing(corner(way), vector(if turns_inward { out - way } else { out }))
            };
            let corner_steps = if cells.contains(cell + along) { 0 } else { steps };
            let arc = spokes(0.0, 0.25, steps).skip(1).take(corner_steps);
            let arc = arc.map(|spoke| facing(corner(along), spoke.rotate(vector(out))));
            canvas.band([end(along.times(-1)), end(along)].into_iter().chain(arc), paint);
        }
    }
}
