//! Draws a level's clues, and the player's pencil marks.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::gems;
use crate::logic::chips::{Clue, Clues, Edge, Enamel};
use crate::logic::gems::Cell;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;

const WALL: Color = Color::from_hex(0xf6d58a);
const GRAPHITE: Color = Color::from_hex(0x8fd8ff);

pub fn colour_of(enamel: Enamel) -> Color {
    PIECES[usize::from(enamel.0)]
}

/// Draws the gem of an enamel's colour. The gem's shape identifies the colour even in greyscale.
pub fn sign(canvas: &mut Canvas, enamel: Enamel, centre: Vec2, size: f32) {
    gems::draw(canvas, Cell::plain(enamel.0), centre, size);
}

/// The two ends of the side that two cells share, shortened to `share` of its length.
fn edge_ends(edge: Edge, lattice: Lattice, share: f32) -> [Vec2; 2] {
    let [a, b] = edge.ends().map(|end| lattice.centre(end));
    [-0.5, 0.5].map(|side| a.midpoint(b) + (b - a).perp() * side * share)
}

/// Draws the clues that lie under the fragments, which is all of them but the walls.
pub fn draw_in_sockets(canvas: &mut Canvas, clues: &Clues, lattice: Lattice) {
    for &clue in clues.all() {
        if let Clue::Tint(at, enamel) = clue {
            canvas.rounded(
                lattice.rect(at).inset(0.04 * lattice.pitch),
                0.14 * lattice.pitch,
                faded(colour_of(enamel), 0.22),
            );
        }
    }
    // Bonds go first, so that pins and tints lie on top of them.
    for &clue in clues.all() {
        if matches!(clue, Clue::Bond(_)) {
            draw(canvas, clue, lattice, None);
        }
    }
    for &clue in clues.all() {
        if matches!(clue, Clue::Pin(_) | Clue::Tint(..)) {
            draw(canvas, clue, lattice, None);
        }
    }
}

/// Draws the walls, which stand above the fragments.
pub fn draw_walls(canvas: &mut Canvas, clues: &Clues, lattice: Lattice) {
    for &clue in clues.all() {
        if matches!(clue, Clue::Wall(_)) {
            draw(canvas, clue, lattice, None);
        }
    }
}

/// Draws one clue with a glow, to call attention to it.
pub fn draw_lit(canvas: &mut Canvas, clue: Clue, lattice: Lattice, light: Color) {
    let [a, b] = clue.sockets().map(|socket| lattice.centre(socket));
    canvas.glow(a.midpoint(b), 0.95 * lattice.pitch, light);
    draw(canvas, clue, lattice, Some(shade(light, 0.45)));
}

/// Draws one clue, in the colour `light` if it is highlighted.
fn draw(canvas: &mut Canvas, clue: Clue, lattice: Lattice, light: Option<Color>) {
    let pitch = lattice.pitch;
    let [a, b] = clue.sockets().map(|socket| lattice.centre(socket));
    match clue {
        Clue::Wall(edge) => {
            let [from, to] = edge_ends(edge, lattice, 0.92);
            canvas.line(from, to, (0.19 * pitch).max(4.0), SHADOW);
            canvas.line(from, to, (0.125 * pitch).max(2.5), light.unwrap_or(WALL));
        }
        Clue::Bond(_) => {
            // A bond stops short of the cells' centres, to leave room there for a pin or a tint.
            let ends = [a.lerp(b, 0.27), b.lerp(a, 0.27)];
            canvas.line(ends[0], ends[1], 0.085 * pitch, light.unwrap_or(PEARL));
            for end in ends {
                canvas.disc(end, 0.115 * pitch, light.unwrap_or(PEARL));
                canvas.disc(end, 0.055 * pitch, WELL);
            }
        }
        Clue::Pin(_) => {
            canvas.ring(a, 0.25 * pitch, 0.065 * pitch, light.unwrap_or(ACCENT));
            canvas.disc(a, 0.095 * pitch, light.unwrap_or(ACCENT));
        }
        Clue::Tint(_, enamel) => {
            sign(canvas, enamel, a, 0.5 * pitch);
            if let Some(light) = light {
                canvas.ring(a, 0.36 * pitch, 0.05 * pitch, light);
            }
        }
    }
}

/// Draws the player's marks thin or dotted, so that they cannot be mistaken for real clues.
pub fn draw_pencil(canvas: &mut Canvas, marks: &Clues, lattice: Lattice) {
    let width = (0.05 * lattice.pitch).max(1.2);
    for &mark in marks.all() {
        if let Clue::Wall(edge) = mark {
            let [from, to] = edge_ends(edge, lattice, 0.76);
            for dot in 0..=4 {
                canvas.disc(from.lerp(to, dot as f32 / 4.0), width, GRAPHITE);
            }
        } else {
            let [a, b] = mark.sockets().map(|socket| lattice.centre(socket));
            let ends = [a.lerp(b, 0.27), b.lerp(a, 0.27)];
            canvas.line(ends[0], ends[1], width, GRAPHITE);
            for end in ends {
                canvas.disc(end, 1.7 * width, GRAPHITE);
            }
        }
    }
}
