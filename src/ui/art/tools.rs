//! The items that the Workshop crafts.

use macroquad::math::Vec2;

use super::icons::Pen;
use crate::logic::gems::Tool;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{ACCENT, BLUE, ORANGE, PEARL, QUIET, RED, shade};

pub fn draw(canvas: &mut Canvas, tool: Tool, centre: Vec2, size: f32) {
    let wood = shade(ORANGE, -0.2);
    let mut pen = Pen::new(canvas, centre, size, wood);
    match tool {
        Tool::Hammer => pen.ink(wood, 3.0).stroke(&[(-7, 8), (2, -2)]).ink(PEARL, 0.0).fill(&[
            (1, -10),
            (10, -1),
            (6, 3),
            (-3, -6),
        ]),
        Tool::Tongs => pen
            .ink(QUIET, 2.3)
            .stroke(&[(-6, 9), (4, -5), (2, -9)])
            .ink(PEARL, 2.3)
            .stroke(&[(6, 9), (-4, -5), (-2, -9)])
            .ink(ACCENT, 0.0)
            .dot((0, 1), 1.9),
        Tool::Bellows => pen
            .fill(&[(-4, -1), (5, -6), (3, 0), (5, 6), (-4, 1)])
            .ink(ACCENT, 2.0)
            .stroke(&[(9, -8), (-4, -1)])
            .stroke(&[(9, 8), (-4, 1)])
            .ink(PEARL, 2.6)
            .stroke(&[(-4, 0), (-9, 0)]),
        Tool::Drill => pen
            .ink(BLUE, 4.0)
            .stroke(&[(-6, -2), (-7, 7)])
            .fill(&[(-9, -7), (1, -7), (1, 1), (-9, 1)])
            .ink(PEARL, 0.0)
            .fill(&[(2, -6), (11, -3), (2, 0)]),
        Tool::Chisel => pen
            .ink(wood, 5.0)
            .stroke(&[(0, -8), (0, -3)])
            .ink(PEARL, 0.0)
            .fill(&[(-1, 0), (1, 0), (3, 10), (-3, 10)])
            .ink(ACCENT, 1.6)
            .stroke(&[(-3, -1), (3, -1)]),
        Tool::Keg => pen
            .fill(&[(-5, -6), (5, -6), (7, -1), (7, 5), (5, 10), (-5, 10), (-7, 5), (-7, -1)])
            .ink(PEARL, 1.4)
            .stroke(&[(-7, -1), (7, -1)])
            .stroke(&[(-7, 5), (7, 5)])
            .stroke(&[(0, -6), (2, -9)])
            .ink(ACCENT, 0.0)
            .dot((4, -9), 1.8),
        Tool::Magnet => pen
            .ink(RED, 4.0)
            .arc((0, 2), 6.0, 0.0..0.5)
            .fill(&[(-8, -4), (-4, -4), (-4, 2), (-8, 2)])
            .fill(&[(8, -4), (4, -4), (4, 2), (8, 2)])
            .ink(PEARL, 0.0)
            .fill(&[(-8, -9), (-4, -9), (-4, -4), (-8, -4)])
            .fill(&[(8, -9), (4, -9), (4, -4), (8, -4)]),
        Tool::Hourglass => pen
            .ink(ACCENT, 0.0)
            .fill(&[(0, 3), (5, 8), (-5, 8)])
            .fill(&[(0, 0), (3, -4), (-3, -4)])
            .ink(PEARL, 1.3)
            .stroke(&[(-6, -8), (6, 8)])
            .stroke(&[(6, -8), (-6, 8)])
            .ink(wood, 2.4)
            .stroke(&[(-7, -9), (7, -9)])
            .stroke(&[(-7, 9), (7, 9)]),
    };
}
