//! Draws the hazards on a gem board: slag, chains, fuses and fire.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::icons::Pen;
use crate::ui::canvas::{Canvas, Paint, spokes};
use crate::ui::geometry::{Area, around};
use crate::ui::theme::*;
use crate::ui::view::View;

pub const SLAG: Color = Color::from_hex(0x625a70);

/// Draws a lump of slag with glowing cracks.
pub fn slag(canvas: &mut Canvas, centre: Vec2, size: f32) {
    let reaches = [0.47, 0.42, 0.48, 0.44, 0.47, 0.41, 0.48, 0.47];
    let rim: Vec<Vec2> =
        spokes(0.03, 1.0, 7).zip(reaches).map(|(spoke, reach)| spoke * reach * size).collect();
    for pair in rim.windows(2) {
        let light = (pair[0] + pair[1]).normalize_or_zero().dot(vec2(-0.16, -0.26));
        canvas.polygon([centre, centre + pair[0], centre + pair[1]], shade(SLAG, light - 0.1));
    }
    canvas.glow(centre, 0.3 * size, faded(FIRE, 0.45));
    Pen::new(canvas, centre, 0.7 * size, FIRE)
        .ink(FIRE, 1.2)
        .stroke(&[(-6, -5), (0, 0), (7, -3)])
        .stroke(&[(0, 0), (-2, 7)]);
}

/// Draws two chains, crossed over a gem.
pub fn chain(canvas: &mut Canvas, centre: Vec2, size: f32) {
    for along in [vec2(1.0, 1.0), vec2(1.0, -1.0)] {
        let at = |share: f32| centre + along * share * size;
        canvas.line(at(-0.42), at(0.42), 0.06 * size, SHADOW);
        canvas.line(at(-0.42), at(0.42), 0.035 * size, STEEL);
        // Links are drawn only near the corners, so that the gem stays recognisable.
        for share in [-0.38, -0.25, 0.25, 0.38] {
            canvas.ring(at(share), 0.07 * size, 0.07 * size, SHADOW);
            canvas.ring(at(share), 0.07 * size, 0.04 * size, STEEL);
        }
    }
}

/// Draws a burning fuse over a gem, and a dial with the number of moves that are left.
pub fn fuse(canvas: &mut Canvas, moves: u8, centre: Vec2, size: f32) {
    let colour = if moves <= 1 { RED } else { ACCENT };
    let tip = centre + vec2(0.36, -0.36) * size;
    canvas.line(centre, tip, 0.06 * size, WOOD);
    canvas.glow(tip, 0.3 * size, colour);
    canvas.star(tip, 0.13 * size, 6, 0.45, WHITE);
    canvas.disc(centre, 0.23 * size, SHADOW);
    canvas.ring(centre, 0.23 * size, 0.04 * size, colour);
    // The number is drawn at one size and scaled, so that animating the gem adds no glyphs to the atlas.
    let view = View::placed(centre, size / 56.0);
    canvas.within(view, |canvas| {
        canvas.text(&moves.to_string(), around(Vec2::ZERO, 30.0, 30.0), HEADING.sized(22.0).edged())
    });
}

/// Draws a burning cell, to go under a gem.
pub fn fire(canvas: &mut Canvas, rect: Rect) {
    let rect = rect.inset(0.03 * rect.w);
    canvas.rounded(rect, 0.12 * rect.w, Paint::downward(rect, mix(WELL, RED, 0.2), mix(WELL, FIRE, 0.7)));
    for (across, height) in [(0.12, 0.75), (0.37, 0.45), (0.63, 0.5), (0.88, 0.8)] {
        let foot = vec2(rect.x + across * rect.w, rect.bottom());
        let half = Vec2::X * 0.12 * rect.w;
        canvas.shaded([
            (foot - half, ACCENT),
            (foot - Vec2::Y * height * rect.h, FIRE),
            (foot + half, ACCENT),
        ]);
    }
}
