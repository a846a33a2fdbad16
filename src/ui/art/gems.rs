//! Gems, and the other things on their board.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::icons::Pen;
use crate::logic::gems::{Cell, Colour, Special};
use crate::logic::grid::Pos;
use crate::ui::canvas::{Canvas, spokes};
use crate::ui::geometry::{Area, around};
use crate::ui::theme::*;

/// Clockwise, in hundredths of a cell from its centre. Each colour has its own.
const OUTLINES: [&[(i8, i8)]; 7] = [
    &[(-33, -33), (33, -33), (33, 33), (-33, 33)],
    &[(-21, -36), (21, -36), (42, 0), (21, 36), (-21, 36), (-42, 0)],
    &[(0, -44), (33, 0), (0, 44), (-33, 0)],
    &[(-14, -41), (14, -41), (28, -25), (28, 25), (14, 41), (-14, 41), (-28, 25), (-28, -25)],
    &[(-24, -32), (24, -32), (43, -9), (0, 39), (-43, -9)],
    &[(0, -41), (43, 33), (-43, 33)],
    &[
        (0, -39),
        (20, -34),
        (34, -20),
        (39, 0),
        (34, 20),
        (20, 34),
        (0, 39),
        (-20, 34),
        (-34, 20),
        (-39, 0),
        (-34, -20),
        (-20, -34),
    ],
];

pub fn colour_of(cell: Cell) -> Color {
    match cell {
        Cell::Gem(colour, _) => PIECES[usize::from(colour.0)],
        Cell::Crate(_) => WOOD,
        Cell::Key => ACCENT,
        _ => PEARL,
    }
}

/// `size` is the side of a cell.
pub fn draw(canvas: &mut Canvas, cell: Cell, centre: Vec2, size: f32) {
    match cell {
        Cell::Hole | Cell::Empty => {}
        Cell::Gem(colour, None) => gem(canvas, colour, centre, size),
        Cell::Gem(colour, Some(Special::Row)) => striped(canvas, colour, centre, size, Vec2::X),
        Cell::Gem(colour, Some(Special::Column)) => striped(canvas, colour, centre, size, Vec2::Y),
        Cell::Gem(colour, Some(Special::Bomb)) => {
            canvas.star(centre, 0.54 * size, 10, 0.72, shade(colour_of(cell), 0.55));
            canvas.disc(centre, 0.35 * size, canvas.palette.well);
            gem(canvas, colour, centre, 0.7 * size);
        }
        Cell::Prism => prism(canvas, centre, size),
        Cell::Key => {
            let mut pen = Pen::new(canvas, centre, 0.86 * size, ACCENT);
            pen.ink(ACCENT, 2.8)
                .arc((0, -5), 3.6, 0.0..1.0)
                .stroke(&[(0, -1), (0, 9), (4, 9)])
                .stroke(&[(0, 5), (3, 5)]);
        }
        Cell::Crate(strength) => wooden_crate(canvas, around(centre, 0.9 * size, 0.9 * size), strength),
    }
}

fn gem(canvas: &mut Canvas, colour: Colour, centre: Vec2, size: f32) {
    let outline = OUTLINES[usize::from(colour.0)];
    let tint = PIECES[usize::from(colour.0)];
    let outer = |index: usize| {
        let (x, y) = outline[index % outline.len()];
        centre + vec2(x.into(), y.into()) * size / 100.0
    };
    let middle = (0..outline.len()).map(outer).sum::<Vec2>() / outline.len() as f32;
    let inner = |index: usize| middle.lerp(outer(index), 0.55) - Vec2::Y * 0.015 * size;
    for side in 0..outline.len() {
        let light = (outer(side + 1) - outer(side)).normalize_or_zero().perp().dot(vec2(0.5, 0.87));
        let facet = shade(tint, if light > 0.0 { 0.45 * light } else { 0.42 * light });
        canvas.polygon([outer(side), outer(side + 1), inner(side + 1), inner(side)], facet);
    }
    canvas.polygon((0..outline.len()).map(inner), shade(tint, 0.06));
}

/// A gem with a double arrow along the line that it clears.
fn striped(canvas: &mut Canvas, colour: Colour, centre: Vec2, size: f32, along: Vec2) {
    canvas.rounded(
        around(centre, size, size).inset(0.03 * size),
        0.2 * size,
        faded(PIECES[usize::from(colour.0)], 0.3),
    );
    gem(canvas, colour, centre, 0.94 * size);
    for (ink, edge) in [(canvas.palette.well, 0.035), (INK, 0.0)] {
        canvas.line(
            centre - along * 0.3 * size,
            centre + along * 0.3 * size,
            (0.08 + 2.0 * edge) * size,
            ink,
        );
        for out in [along * size, -along * size] {
            let base = centre + out * (0.28 - edge);
            let wing = out.perp() * (0.15 + 2.0 * edge);
            canvas.polygon([centre + out * (0.46 + 1.4 * edge), base + wing, base - wing], ink);
        }
    }
}

fn prism(canvas: &mut Canvas, centre: Vec2, size: f32) {
    canvas.disc(centre, 0.47 * size, INK);
    canvas.disc(centre, 0.43 * size, canvas.palette.well);
    for (index, &colour) in PIECES[..6].iter().enumerate() {
        let rim = spokes(index as f32 / 6.0 + 0.012, 1.0 / 6.0 - 0.024, 4)
            .map(|spoke| centre + spoke * 0.39 * size);
        canvas.polygon([centre].into_iter().chain(rim), colour);
    }
    canvas.disc(centre, 0.22 * size, canvas.palette.well);
    canvas.star(centre, 0.27 * size, 4, 0.35, INK);
}

/// One that takes two hits has iron bands.
fn wooden_crate(canvas: &mut Canvas, rect: Rect, strength: u8) {
    let size = rect.w;
    let inside = rect.inset(0.16 * rect.w);
    canvas.rounded(rect, 0.1 * size, WOOD);
    canvas.rect(inside, shade(WOOD, -0.45));
    canvas.line(vec2(inside.x, inside.bottom()), vec2(inside.right(), inside.y), 0.15 * size, WOOD);
    if strength > 1 {
        canvas.line(inside.point(), inside.point() + inside.size(), 0.15 * size, WOOD);
        canvas.outline(rect, 0.1 * size, 0.13 * size, shade(QUIET, 0.35));
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            canvas.disc(rect.center() + vec2(x, y) * 0.41 * size, 0.04 * size, canvas.palette.socket);
        }
    }
}

/// The faint chequering behind the gems.
pub fn backing(canvas: &mut Canvas, at: Pos, rect: Rect) {
    if (at.x + at.y) % 2 == 1 {
        canvas.rounded(
            rect.inset(0.02 * rect.w),
            0.12 * rect.w,
            mix(canvas.palette.well, canvas.palette.panel, 0.6),
        );
    }
}

/// A second layer is brighter, and studded at its corners.
pub fn tile(canvas: &mut Canvas, rect: Rect, layers: u8) {
    let radius = 0.12 * rect.w;
    let rect = rect.inset(0.025 * rect.w);
    canvas.rounded(rect, radius, mix(canvas.palette.well, ICE, if layers > 1 { 0.6 } else { 0.4 }));
    canvas.outline(rect, radius, 0.025 * rect.w, mix(canvas.palette.well, ICE, 0.75));
    for stud in spokes(0.125, 0.75, 3).filter(|_| layers > 1) {
        canvas.disc(rect.center() + stud * 0.53 * rect.w, 0.065 * rect.w, canvas.palette.well);
    }
}
