//! Draws the wooden board of the larger tic-tac-toe games, and its stones. X plays black.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::logic::clamp::Clamped;
use crate::logic::grid::{Bounds, Pos, pos};
use crate::logic::tictactoe::Mark;
use crate::ui::canvas::{Canvas, Paint};
use crate::ui::dice::Dice;
use crate::ui::geometry::{Lattice, around};
use crate::ui::theme::*;

/// The room that coordinates take, on the left and below.
pub const MARGIN: f32 = 18.0;
const TIMBER: [Color; 2] = [Color::from_hex(0xeec47e), Color::from_hex(0xd6a058)];
const BURN: Color = Color::from_hex(0x4a2a10);

/// The name of a cell, such as "H8". Rows count from the bottom.
pub fn coordinate(at: Pos, bounds: Bounds) -> String {
    format!("{}{}", column_letter(at.x), bounds.height - at.y)
}

fn column_letter(x: i32) -> char {
    char::from(b'A' + x as u8)
}

/// Draws a wooden slab with a line through the middle of each row and column.
pub fn wood(canvas: &mut Canvas, slab: Rect, bounds: Bounds, lattice: Lattice) {
    let radius = (0.03 * slab.w).min(RADIUS);
    canvas.rounded(
        slab,
        radius,
        Paint::between(slab.point(), slab.point() + slab.size(), TIMBER[0], TIMBER[1]),
    );
    grain(canvas, slab);
    grid(canvas, bounds, lattice);
}

/// Draws faint vertical streaks, as the grain of the wood.
fn grain(canvas: &mut Canvas, slab: Rect) {
    let mut dice = Dice::new(5);
    for _ in 0..26 {
        let [top, middle, bottom] = [0.0, dice.between(0.3, 0.7), 1.0].map(|down| slab.y + down * slab.h);
        let x = slab.x + slab.w * dice.between(0.04, 0.94);
        let width = slab.w * dice.between(0.003, 0.014);
        canvas.polygon([vec2(x, top), vec2(x + width, middle), vec2(x, bottom)], faded(BURN, 0.06));
    }
}

/// Draws the lines, and on a large board the five star points.
fn grid(canvas: &mut Canvas, bounds: Bounds, lattice: Lattice) {
    let last = bounds.width - 1;
    let weight = (0.03 * lattice.pitch).clamped(1.0, 2.0);
    for line in 0..=last {
        for [from, to] in [[pos(line, 0), pos(line, last)], [pos(0, line), pos(last, line)]] {
            let end = |at: Pos| around(lattice.centre(at).round() + 0.5, weight, weight);
            canvas.rect(end(from).combine_with(end(to)), faded(BURN, 0.7));
        }
    }
    if last >= 12 {
        for at in
            [pos(3, 3), pos(3, last - 3), pos(last / 2, last / 2), pos(last - 3, 3), pos(last - 3, last - 3)]
        {
            canvas.disc(lattice.centre(at).round() + 0.5, 0.1 * lattice.pitch, BURN);
        }
    }
}

/// Draws the whole board, with its coordinates.
pub fn board(canvas: &mut Canvas, bounds: Bounds, lattice: Lattice) {
    let span = lattice.span(bounds);
    let slab = Rect::new(span.x - MARGIN, span.y - 2.0, span.w + MARGIN + 2.0, span.h + MARGIN + 2.0);
    canvas.rounded(Rect { y: slab.bottom() - 24.0, h: 28.0, ..slab }, RADIUS, shade(TIMBER[1], -0.5));
    wood(canvas, slab, bounds, lattice);
    let style = NOTE.sized(SMALLEST_TEXT).coloured(BURN);
    for line in 0..bounds.width {
        let centre = lattice.centre(pos(line, line));
        let letter = around(vec2(centre.x, span.bottom() + 0.4 * MARGIN), 20.0, MARGIN);
        canvas.text(&column_letter(line).to_string(), letter, style);
        let number = around(vec2(span.x - 0.4 * MARGIN, centre.y), 22.0, MARGIN);
        canvas.text(&(bounds.height - line).to_string(), number, style);
    }
}

/// Draws one stone, with its shadow and its highlight.
pub fn draw(canvas: &mut Canvas, mark: Mark, centre: Vec2, pitch: f32) {
    let radius = 0.46 * pitch;
    let [lit, dark] =
        if mark == Mark::X { [0x5c5672, 0x120c1a] } else { [0xffffff, 0xcfc4bc] }.map(Color::from_hex);
    canvas.disc(centre + vec2(0.04, 0.07) * pitch, radius, faded(SHADOW, 0.3));
    canvas.disc(centre, radius, Paint::between(centre - 0.7 * radius, centre + 0.6 * radius, lit, dark));
    canvas.haze(centre - 0.38 * radius, 0.55 * radius, faded(WHITE, 0.4));
}
