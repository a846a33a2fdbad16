//! Draws noughts and crosses.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use crate::logic::tictactoe::Mark;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{BLUE, RED, SHADOW, WHITE};

pub fn colour_of(mark: Mark) -> Color {
    if mark == Mark::X { RED } else { BLUE }
}

/// Draws a mark as if by hand. `drawn` is how far the pen has got, from 0 to 1.
pub fn draw(canvas: &mut Canvas, mark: Mark, centre: Vec2, size: f32, drawn: f32, colour: Color) {
    strokes(canvas, mark, centre, size, drawn, (0.1 * size).max(2.5), colour);
}

/// Draws a whole mark with a dark edge, so that it shows on top of a gem.
pub fn draw_edged(canvas: &mut Canvas, mark: Mark, centre: Vec2, size: f32) {
    strokes(canvas, mark, centre, size, 1.0, 0.17 * size, SHADOW);
    strokes(canvas, mark, centre, size, 1.0, 0.09 * size, WHITE);
}

/// Draws a thin bright line along the middle of a mark's strokes.
pub fn draw_core(canvas: &mut Canvas, mark: Mark, centre: Vec2, size: f32, drawn: f32, colour: Color) {
    strokes(canvas, mark, centre, size, drawn, 0.03 * size, colour);
}

fn strokes(canvas: &mut Canvas, mark: Mark, centre: Vec2, size: f32, drawn: f32, width: f32, colour: Color) {
    if mark == Mark::O {
        canvas.arc(centre, 0.245 * size, width, -0.25..drawn - 0.25, colour);
        return;
    }
    for (arm, share) in [(vec2(1.0, 1.0), 2.0 * drawn), (vec2(-1.0, 1.0), 2.0 * drawn - 1.0)] {
        if share > 0.0 {
            let from = centre - arm * 0.21 * size;
            canvas.line(from, from + arm * 0.42 * size * share.min(1.0), width, colour);
        }
    }
}
