//! Draws the tools that the Workshop crafts.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::chips;
use super::icons::Pen;
use crate::logic::clamp::Clamped;
use crate::logic::gems::{Rivet, Rivets, Tool};
use crate::logic::workshop::stat_of;
use crate::ui::canvas::Canvas;
use crate::ui::theme::*;

/// Draws a tool in colour, over its shadow.
pub fn draw(canvas: &mut Canvas, tool: Tool, centre: Vec2, size: f32) {
    silhouette(canvas, tool, centre + Vec2::new(0.025, 0.045) * size, size, SHADOW);
    draw_with(&mut Pen::new(canvas, centre, size, WOOD).lit(), tool);
}

/// Draws a tool in one flat colour, as for a tool that has not been crafted yet.
pub fn silhouette(canvas: &mut Canvas, tool: Tool, centre: Vec2, size: f32, colour: Color) {
    draw_with(&mut Pen::new(canvas, centre, size, colour).in_silhouette(), tool);
}

fn draw_with(pen: &mut Pen, tool: Tool) {
    let grain = shade(WOOD, -0.3);
    match tool {
        Tool::Hammer => {
            pen.ink(WOOD, 2.6).stroke(&[(-7, 8), (3, -3)]).ink(grain, 3.0).stroke(&[(-7, 8), (-4, 5)]);
            pen.ink(STEEL, 0.0).fill(&[(1, -10), (10, -2), (6, 2), (-3, -6)]);
            pen.ink(IRON, 0.0).fill(&[(-2, -7), (7, 1), (6, 2), (-3, -6)]).fill(&[
                (8, -4),
                (10, -2),
                (6, 2),
                (4, 0),
            ]);
        }
        Tool::Tongs => {
            pen.ink(IRON, 1.9).stroke(&[(-5, 9), (0, -1), (4, -6), (2, -9)]);
            pen.ink(STEEL, 1.9).stroke(&[(5, 9), (0, -1), (-4, -6), (-2, -9)]);
            pen.ink(BRASS, 0.0).dot((0, -1), 1.7).ink(FIRE, 0.0).dot((0, -8), 1.5);
        }
        Tool::Bellows => {
            pen.ink(shade(RED, -0.35), 0.0).fill(&[(3, 0), (6, -6), (-4, -1), (-4, 1), (6, 6)]);
            pen.ink(shade(RED, -0.6), 0.7).stroke(&[(4, -3), (-4, 0), (4, 3)]);
            pen.ink(WOOD, 2.0).stroke(&[(9, -8), (-4, -1)]).stroke(&[(9, 8), (-4, 1)]);
            pen.ink(ACCENT, 0.0).fill(&[(-4, -2), (-4, 2), (-10, 1), (-10, -1)]);
        }
        Tool::Drill => {
            pen.ink(WOOD, 3.6).stroke(&[(-6, -2), (-7, 7)]);
            pen.ink(BRASS, 7.0).stroke(&[(-6, -3), (-2, -3)]).ink(ACCENT, 1.6).stroke(&[(-7, -5), (-2, -5)]);
            pen.ink(STEEL, 0.0).fill(&[(1, -6), (11, -3), (1, 0)]);
            pen.ink(IRON, 0.8).stroke(&[(2, -1), (4, -5)]).stroke(&[(5, -2), (7, -4)]);
        }
        Tool::Chisel => {
            pen.ink(STEEL, 0.0).fill(&[(-1, -1), (1, -1), (3, 10), (-3, 10)]);
            pen.ink(IRON, 0.0).fill(&[(-2, 7), (2, 7), (3, 10), (-3, 10)]);
            pen.ink(WOOD, 4.6).stroke(&[(0, -8), (0, -3)]).ink(grain, 1.0).stroke(&[(1, -8), (1, -3)]);
            pen.ink(ACCENT, 1.6).stroke(&[(-2, -1), (2, -1)]);
        }
        Tool::Keg => {
            pen.ink(WOOD, 0.0).fill(&[
                (-5, -6),
                (5, -6),
                (7, -1),
                (7, 5),
                (5, 10),
                (-5, 10),
                (-7, 5),
                (-7, -1),
            ]);
            pen.ink(grain, 0.0).fill(&[(2, -6), (5, -6), (7, -1), (7, 5), (5, 10), (2, 10), (3, 2)]);
            pen.ink(IRON, 1.5).stroke(&[(-6, -2), (6, -2)]).stroke(&[(-6, 6), (6, 6)]);
            pen.ink(STEEL, 0.9).stroke(&[(0, -6), (1, -8), (4, -9)]);
            pen.ink(FIRE, 0.0).dot((4, -9), 1.9).ink(YELLOW, 0.0).dot((4, -9), 1.0);
        }
        Tool::Magnet => {
            pen.ink(RED, 4.0).arc((0, 2), 6.0, 0.0..0.5).fill(&[(-8, -4), (-4, -4), (-4, 2), (-8, 2)]);
            pen.ink(shade(RED, -0.25), 4.0).arc((0, 2), 6.0, 0.0..0.25).fill(&[
                (8, -4),
                (4, -4),
                (4, 2),
                (8, 2),
            ]);
            pen.ink(STEEL, 0.0).fill(&[(-8, -9), (-4, -9), (-4, -4), (-8, -4)]);
            pen.ink(IRON, 0.0).fill(&[(8, -9), (4, -9), (4, -4), (8, -4)]);
        }
        Tool::Hourglass => {
            pen.ink(shade(ICE, -0.3), 0.0);
            pen.fill(&[(-5, -8), (5, -8), (5, -5), (0, 1), (-5, -5)]).fill(&[
                (-5, 8),
                (5, 8),
                (5, 5),
                (0, -1),
                (-5, 5),
            ]);
            pen.ink(ACCENT, 0.5)
                .fill(&[(0, 4), (5, 8), (-5, 8)])
                .fill(&[(0, 0), (3, -4), (-3, -4)])
                .stroke(&[(0, 0), (0, 5)]);
            pen.ink(WOOD, 2.2).stroke(&[(-6, -9), (6, -9)]).stroke(&[(-6, 9), (6, 9)]);
        }
    }
}

pub fn rivet_colour(rivet: Rivet) -> Color {
    chips::stat_colour(stat_of(rivet))
}

/// Draws a rivet's head, with the sign of the stat that sets it. One that is not set is only an empty hole.
pub fn draw_rivet(canvas: &mut Canvas, rivet: Rivet, is_set: bool, centre: Vec2, radius: f32) {
    let stat = stat_of(rivet);
    canvas.disc(centre, radius, SHADOW);
    if is_set {
        canvas.disc(centre, radius - 1.0, rivet_colour(rivet));
    }
    chips::sign_of(stat).draw(
        canvas,
        centre,
        1.1 * radius,
        if is_set { SHADOW } else { chips::stat_colour(stat) },
    );
}

/// Draws the rivets that are set at the corners of a tool's ring. Each rivet always has the same corner.
pub fn draw_rivets(canvas: &mut Canvas, rivets: Rivets, centre: Vec2, radius: f32) {
    let corners = [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0), Vec2::new(1.0, 1.0)];
    for rivet in rivets.iter() {
        let at = centre + 0.68 * radius * corners[rivet as usize];
        draw_rivet(canvas, rivet, true, at, (0.27 * radius).clamped(7.0, 14.0));
    }
}
