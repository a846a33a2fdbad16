//! Draws the furnace and the anvil. Each has its origin at the middle of its base, and a view scales it into
//! place.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::cave::{self, OVERSCAN};
use crate::ui::ambience::Ambience;
use crate::ui::canvas::{Canvas, Paint, spokes};
use crate::ui::dice::Dice;
use crate::ui::easing::wave;
use crate::ui::place::Place;
use crate::ui::theme::*;
use crate::ui::view::View;

/// The height from the anvil's base to its top face.
pub const ANVIL_HEIGHT: f32 = 160.0;
/// The height of the straight posts on which the arch stands.
const POST_HEIGHT: f32 = 160.0;
/// The radii of the inside and the outside of the arch.
const INNER_RADIUS: f32 = 140.0;
const OUTER_RADIUS: f32 = 205.0;

const BRICK: Color = Color::from_hex(0xa85a34);
const SOOT: Color = Color::from_hex(0x2e181c);
/// The layers of a fire from back to front, each with its colour and its share of the full height.
const FLAMES: [(Color, f32); 3] = [(FIRE, 1.0), (Color::from_hex(0xffc247), 0.7), (GILT[0], 0.4)];

/// Draws the forge as the backdrop for a screen of this `size`, with the furnace standing at `hearth`.
pub fn room(canvas: &mut Canvas, size: Vec2, hearth: Vec2, scale: f32, ambience: &Ambience) {
    let whole = Rect::new(0.0, 0.0, size.x, size.y);
    let view = View::placed(hearth, scale);
    canvas.cached(("forge", size.as_uvec2(), hearth.as_ivec2()), |canvas| {
        cave::wall(canvas, Place::FORGE, Rect { h: hearth.y, ..whole }, hearth - Vec2::Y * 120.0 * scale);
        cave::spikes(canvas, Place::FORGE, whole, Vec2::Y, 100.0 * scale.max(0.5));
        floor(canvas, whole, hearth, scale);
        canvas.within(view, mouth);
    });
    canvas.within(view, |canvas| {
        flames(canvas, Rect::new(-INNER_RADIUS, -235.0, 2.0 * INNER_RADIUS, 235.0), 8, ambience.time);
        arch(canvas);
        cave::motes(canvas, Rect::new(-150.0, -380.0, 300.0, 330.0), Place::FORGE.light(), 26, ambience);
    });
}

/// Draws the floor, with a pool of firelight in front of the furnace.
fn floor(canvas: &mut Canvas, whole: Rect, hearth: Vec2, scale: f32) {
    let floor = Rect::new(-OVERSCAN, hearth.y, whole.w + 2.0 * OVERSCAN, whole.h - hearth.y + OVERSCAN);
    canvas.rect(floor, Paint::downward(floor, SOOT, Place::FORGE.shadow()));
    let pool =
        spokes(0.0, 0.5, 12).map(|spoke| (hearth + spoke * vec2(340.0, 150.0) * scale, faded(FIRE, 0.0)));
    canvas.shaded([(hearth, faded(FIRE, 0.5))].into_iter().chain(pool));
}

/// The points up the left post, over the arch at this `radius`, and down the right post.
fn arch_line(radius: f32) -> Vec<Vec2> {
    let curve = spokes(0.5, 0.5, 7).map(|spoke| vec2(0.0, -POST_HEIGHT) + spoke * radius);
    let post = |side: f32| [vec2(side * radius, 0.0), vec2(side * radius, -POST_HEIGHT / 2.0)];
    post(-1.0).into_iter().chain(curve).chain(post(1.0).into_iter().rev()).collect()
}

/// Draws the glowing inside of the furnace.
fn mouth(canvas: &mut Canvas) {
    let heat = Paint::between(
        vec2(0.0, -POST_HEIGHT - INNER_RADIUS),
        Vec2::ZERO,
        Color::from_hex(0x5e1014),
        GILT[1],
    );
    canvas.polygon(arch_line(INNER_RADIUS), heat);
}

/// Draws the bricks around the furnace's mouth.
fn arch(canvas: &mut Canvas) {
    let inner = arch_line(INNER_RADIUS);
    let outer = arch_line(OUTER_RADIUS);
    let mut dice = Dice::new(8);
    for (inner, outer) in inner.windows(2).zip(outer.windows(2)) {
        let lit = shade(BRICK, dice.between(-0.25, 0.05));
        canvas.shaded([(outer[0], SOOT), (outer[1], SOOT), (inner[1], lit), (inner[0], lit)]);
        canvas.line(outer[0], inner[0], 3.0, SHADOW);
    }
}

/// Draws a row of `count` flickering flames that stand on the bottom of `area`.
pub fn flames(canvas: &mut Canvas, area: Rect, count: usize, time: f32) {
    let mut dice = Dice::new(3);
    let step = area.w / (count + 1) as f32;
    for (colour, share) in FLAMES {
        for tongue in 1..=count {
            let foot = vec2(area.x + step * tongue as f32, area.bottom());
            let flicker = dice.roll() + time * dice.between(0.5, 0.9);
            let height = area.h * share * (dice.between(0.55, 0.9) + 0.1 * wave(flicker));
            let lean = 0.3 * step * wave(0.7 * flicker + 0.3);
            let outline = [
                (-step, 0.0),
                (-0.6 * step - 0.4 * lean, 0.42),
                (lean, 1.0),
                (0.7 * step - 0.4 * lean, 0.34),
                (step, 0.0),
            ];
            let corners = outline.map(|(x, up)| foot + vec2(x, -up * height));
            let tip = faded(mix(colour, RED, 0.6 * share), 0.75);
            canvas.polygon(corners, Paint::between(foot, corners[2], shade(colour, 0.3), tip));
            canvas.polygon([foot, corners[2], corners[3], corners[4]], faded(RED, 0.16 * share));
        }
    }
}

/// Draws the anvil, with its horn to the left and firelight on its top face.
pub fn anvil(canvas: &mut Canvas) {
    let dark = Color::from_hex(0x15101c);
    let iron = Paint::between(vec2(0.0, -ANVIL_HEIGHT), Vec2::ZERO, Color::from_hex(0x4a4259), dark);
    // These are the anvil's left and right edges, from the top down.
    let slices = [
        [(-168.0, -160.0), (114.0, -160.0)],
        [(-116.0, -124.0), (114.0, -128.0)],
        [(-54.0, -108.0), (58.0, -106.0)],
        [(-40.0, -58.0), (42.0, -58.0)],
        [(-88.0, -20.0), (90.0, -20.0)],
        [(-88.0, 0.0), (90.0, 0.0)],
    ]
    .map(|slice| slice.map(Vec2::from));
    canvas.band(slices, iron);
    let shaded_side = slices.map(|[left, right]| [left.lerp(right, 0.72), right]);
    canvas.band(shaded_side, faded(SHADOW, 0.3));
    let face = [(-168.0, -160.0), (114.0, -160.0), (102.0, -150.0), (-134.0, -150.0)];
    canvas.polygon(face.map(Vec2::from), Color::from_hex(0xf0b27a));
}
