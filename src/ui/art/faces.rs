//! Draws the portraits of the eight five-in-a-row opponents, as faceted medallions.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::icons::Pen;
use crate::ui::canvas::{Canvas, Paint};
use crate::ui::theme::*;

struct Face {
    skin: u32,
    hair: u32,
    /// The colour of the clothes. The background is a darker shade of it.
    cloth: Color,
    /// How far the inner ends of the brows drop.
    frown: i8,
    /// How far the corners of the mouth rise.
    smile: i8,
    /// Draws the hair, the hat and anything else that only this opponent has. The pen starts in the hair's
    /// colour.
    extras: fn(&mut Pen, Color),
}

const FACES: [Face; 8] = [
    Face { skin: 0xf6c9a0, hair: 0xc8642a, cloth: GREEN, frown: -1, smile: 3, extras: sweeper },
    Face { skin: 0xd9a070, hair: 0x5a3a22, cloth: YELLOW, frown: -2, smile: 0, extras: carter },
    Face { skin: 0xe8b088, hair: 0x2e2430, cloth: ORANGE, frown: 2, smile: 2, extras: miner },
    Face { skin: 0x9a6240, hair: 0x241820, cloth: BLUE, frown: 0, smile: 2, extras: tinker },
    Face { skin: 0xf2bc9c, hair: 0xb3202e, cloth: RED, frown: 3, smile: 2, extras: cutter },
    Face { skin: 0xb87a52, hair: 0x4c4a58, cloth: IRON, frown: 1, smile: 0, extras: smith },
    Face { skin: 0xe6c4a8, hair: 0xeceaf6, cloth: PURPLE, frown: 0, smile: 1, extras: assayer },
    Face { skin: 0xffc857, hair: 0xff5a1e, cloth: FIRE, frown: 3, smile: 1, extras: flame },
];

/// Draws the opponent on this `rung` of the ladder, counted from 1. Coordinates here run from -40 to 40.
pub fn draw(canvas: &mut Canvas, rung: u8, centre: Vec2, size: f32) {
    let face = &FACES[usize::from(rung - 1) % FACES.len()];
    let radius = size / 2.0;
    let ground =
        Paint::between(centre - radius, centre + radius, shade(face.cloth, -0.45), shade(face.cloth, -0.8));
    canvas.disc(centre, radius, ground);
    let skin = Color::from_hex(face.skin);
    let hair = Color::from_hex(face.hair);
    let pen = &mut Pen::new(canvas, centre, size / 4.0, face.cloth);
    // The shoulders, the neck and the ears go behind the head.
    pen.fill(&[(-12, 21), (12, 21), (25, 30), (14, 37), (0, 39), (-14, 37), (-25, 30)]);
    pen.ink(shade(skin, -0.3), 0.0).fill(&[(-7, 14), (7, 14), (7, 23), (0, 29), (-7, 23)]);
    pen.dot((-18, 2), 4.0).dot((18, 2), 4.0);
    // The head has a lit half and a shaded half.
    pen.ink(skin, 0.0).fill(&[(0, -23), (0, 22), (-8, 20), (-16, 10), (-17, -12), (-11, -21)]);
    pen.ink(shade(skin, -0.12), 0.0).fill(&[(0, -23), (11, -21), (17, -12), (16, 10), (8, 20), (0, 22)]);
    // The nose, the eyes, the mouth and the brows follow.
    pen.ink(shade(skin, -0.3), 0.0).fill(&[(0, 0), (4, 8), (-2, 9)]);
    pen.ink(SHADOW, 1.8).dot((-8, 0), 2.4).dot((8, 0), 2.4);
    pen.stroke(&[(-6, 14 - face.smile), (-2, 14), (2, 14), (6, 14 - face.smile)]);
    pen.ink(shade(hair, -0.3), 2.2);
    for side in [-1, 1] {
        pen.stroke(&[(12 * side, -7), (4 * side, -7 + face.frown)]);
    }
    (face.extras)(pen.ink(hair, 2.0), hair);
    canvas.ring(centre, radius, 0.045 * size, BRASS);
}

/// Draws tufts of hair, freckles and a green cap.
fn sweeper(pen: &mut Pen, hair: Color) {
    pen.fill(&[(-19, -16), (-6, -16), (-18, -4)]).fill(&[(19, -16), (6, -16), (18, -4)]);
    pen.ink(shade(hair, -0.1), 0.0).dot((-12, 6), 1.0).dot((-9, 8), 1.0).dot((12, 6), 1.0).dot((9, 8), 1.0);
    pen.ink(shade(GREEN, -0.25), 0.0).fill(&[(-20, -14), (-16, -27), (0, -32), (15, -28), (20, -16)]);
    pen.ink(GREEN, 0.0).fill(&[(-28, -11), (-19, -18), (8, -18), (4, -13)]).dot((0, -32), 2.5);
}

/// Draws sideburns, a straw hat and a straw in the mouth.
fn carter(pen: &mut Pen, _: Color) {
    pen.fill(&[(-18, -14), (-13, -14), (-14, 9), (-18, 6)]).fill(&[(18, -14), (18, 6), (14, 9), (13, -14)]);
    pen.ink(shade(YELLOW, -0.25), 0.0).fill(&[(-15, -18), (-11, -33), (11, -33), (15, -18)]);
    pen.ink(shade(RED, -0.3), 4.0).stroke(&[(-13, -21), (13, -21)]);
    pen.ink(shade(YELLOW, -0.08), 1.4)
        .fill(&[(-32, -12), (-18, -20), (18, -20), (32, -12)])
        .stroke(&[(4, 14), (20, 9)]);
}

/// Draws a moustache and a helmet with a lamp.
fn miner(pen: &mut Pen, _: Color) {
    pen.fill(&[(0, 8), (0, 12), (-13, 15), (-8, 9)]).fill(&[(0, 8), (8, 9), (13, 15), (0, 12)]);
    pen.ink(ORANGE, 0.0).fill(&[(-20, -13), (-17, -26), (-7, -32), (7, -32), (17, -26), (20, -13)]);
    pen.ink(shade(ORANGE, -0.3), 3.5).stroke(&[(-23, -13), (23, -13)]);
    pen.ink(shade(IRON, -0.4), 0.0).dot((0, -22), 7.0).ink(GILT[0], 0.0).dot((0, -22), 4.8);
}

/// Draws hair in two buns, and goggles on the forehead.
fn tinker(pen: &mut Pen, _: Color) {
    pen.dot((-17, -25), 8.0).dot((17, -25), 8.0).fill(&[
        (-19, -11),
        (-15, -23),
        (0, -28),
        (15, -23),
        (19, -11),
    ]);
    pen.ink(WOOD, 3.5).stroke(&[(-18, -16), (18, -16)]);
    for side in [-1, 1] {
        pen.ink(BRASS, 0.0).dot((8 * side, -17), 7.0).ink(BLUE, 0.0).dot((8 * side, -17), 4.6);
    }
}

/// Draws long hair and a jewelled circlet.
fn cutter(pen: &mut Pen, hair: Color) {
    pen.fill(&[(4, -29), (-4, -14), (-21, -2), (-21, -18), (-12, -28)]).fill(&[
        (-21, -6),
        (-16, -6),
        (-16, 22),
        (-26, 16),
    ]);
    pen.ink(shade(hair, -0.25), 0.0).fill(&[(2, -29), (15, -26), (21, -14), (20, -4), (0, -17)]);
    pen.fill(&[(16, -8), (20, -8), (26, 16), (17, 20)]);
    pen.ink(ACCENT, 2.5).stroke(&[(-18, -17), (0, -21), (18, -17)]);
    pen.ink(PEARL, 0.0).fill(&[(0, -27), (4, -21), (0, -15), (-4, -21)]);
}

/// Draws a beard with a brass ring, and a red headband.
fn smith(pen: &mut Pen, hair: Color) {
    pen.fill(&[(-18, 5), (0, 10), (0, 35), (-14, 25)]);
    pen.ink(shade(hair, -0.25), 0.0).fill(&[(18, 5), (14, 25), (0, 35), (0, 10)]);
    pen.ink(SHADOW, 2.0).stroke(&[(-4, 15), (4, 15)]);
    pen.ink(shade(RED, -0.35), 5.0).stroke(&[(-16, -15), (16, -15)]).fill(&[(16, -16), (28, -12), (23, -5)]);
    pen.ink(BRASS, 2.5).stroke(&[(-4, 29), (4, 29)]);
}

/// Draws hair in a bun, a monocle and a brooch.
fn assayer(pen: &mut Pen, hair: Color) {
    pen.dot((0, -29), 7.5).fill(&[(0, -26), (0, -17), (-19, -4), (-19, -16), (-11, -24)]);
    pen.ink(shade(hair, -0.18), 0.0).fill(&[(0, -26), (11, -24), (19, -16), (19, -4), (0, -17)]);
    pen.ink(shade(BRASS, -0.15), 1.8).arc((8, 0), 6.0, 0.0..1.0).stroke(&[(13, 4), (18, 16), (15, 25)]);
    pen.ink(PEARL, 0.0).fill(&[(0, 28), (4, 32), (0, 36), (-4, 32)]);
}

/// Draws a crown of flames and glowing eyes.
fn flame(pen: &mut Pen, _: Color) {
    pen.fill(&[(-16, -2), (-27, -24), (-8, -16)]).fill(&[(16, -2), (8, -16), (27, -24)]);
    pen.fill(&[(-18, -13), (-15, -34), (0, -15)]).fill(&[(18, -13), (0, -15), (16, -33)]);
    pen.ink(ORANGE, 0.0).fill(&[(-10, -19), (1, -38), (10, -19), (0, -10)]);
    pen.ink(GILT[0], 0.0).fill(&[(-4, -19), (0, -28), (4, -19), (0, -14)]).dot((-8, 0), 1.2).dot((8, 0), 1.2);
}
