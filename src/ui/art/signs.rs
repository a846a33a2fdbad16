//! Draws the small solid symbols on stats, rooms and gauges.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::icons::Pen;
use crate::ui::canvas::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Shield,
    Bolt,
    Heart,
    Flame,
    Gem,
    Anvil,
    Crown,
    Wedge,
    Clover,
    Scales,
}

impl Sign {
    pub fn draw(self, canvas: &mut Canvas, centre: Vec2, size: f32, colour: Color) {
        let mut pen = Pen::new(canvas, centre, size, colour);
        match self {
            Sign::Shield => pen.fill(&[(0, -10), (8, -7), (8, 2), (0, 10), (-8, 2), (-8, -7)]),
            Sign::Bolt => {
                pen.fill(&[(0, 0), (4, -11), (-8, 2), (-1, 2), (-4, 11), (8, -2), (1, -2), (4, -11)])
            }
            Sign::Heart => pen.dot((-4, -3), 5.5).dot((4, -3), 5.5).fill(&[(-9, 0), (9, 0), (0, 9)]),
            Sign::Flame => {
                pen.dot((0, 3), 7.0).fill(&[(2, -11), (7, 2), (-3, 0)]).fill(&[(-6, -6), (0, 0), (-7, 3)])
            }
            Sign::Scales => pen
                .fill(&[(-1, -10), (1, -10), (1, 8), (-1, 8)])
                .fill(&[(-9, -8), (9, -8), (9, -6), (-9, -6)])
                .fill(&[(-5, 8), (5, 8), (5, 10), (-5, 10)])
                .fill(&[(-7, -6), (-3, 2), (-7, 4), (-11, 2)])
                .fill(&[(7, -6), (11, 2), (7, 4), (3, 2)]),
            Sign::Gem => pen.fill(&[(-5, -7), (5, -7), (10, -2), (0, 9), (-10, -2)]),
            Sign::Anvil => pen.fill(&[(-11, -7), (9, -7), (9, -2), (3, 1), (-3, 1)]).fill(&[
                (-2, 0),
                (3, 0),
                (7, 8),
                (-6, 8),
            ]),
            Sign::Wedge => pen.fill(&[(0, -9), (10, 8), (-10, 8)]),
            Sign::Clover => pen.dot((0, -5), 4.0).dot((0, 5), 4.0).dot((-5, 0), 4.0).dot((5, 0), 4.0),
            Sign::Crown => {
                pen.fill(&[(0, 6), (-8, 6), (-10, -6), (-4, -1), (0, -9), (4, -1), (10, -6), (8, 6)])
            }
        };
    }
}
