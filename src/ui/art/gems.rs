//! Draws gems, and the other things on their board.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::hazards;
use super::icons::Pen;
use crate::logic::gems::{Cell, Colour, Special};
use crate::logic::grid::Pos;
use crate::ui::canvas::{Canvas, Paint, spokes};
use crate::ui::easing::{hump, phase};
use crate::ui::geometry::{Area, around};
use crate::ui::theme::*;
use crate::ui::view::View;

/// The outline of each colour's gem. The points run clockwise, in hundredths of a cell from its centre.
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
        Cell::Gem(colour, _) | Cell::Chained(colour) | Cell::Fuse(colour, _) => PIECES[usize::from(colour.0)],
        Cell::Slag => hazards::SLAG,
        Cell::Crate(_) => WOOD,
        Cell::Key => ACCENT,
        _ => PEARL,
    }
}

/// Draws whatever is in a cell. `size` is the side of the cell.
pub fn draw(canvas: &mut Canvas, cell: Cell, centre: Vec2, size: f32) {
    match cell {
        Cell::Hole | Cell::Empty => {}
        Cell::Gem(colour, None) => gem(canvas, colour, centre, size),
        Cell::Gem(colour, Some(Special::Row)) => striped(canvas, colour, centre, size, Vec2::X),
        Cell::Gem(colour, Some(Special::Column)) => striped(canvas, colour, centre, size, Vec2::Y),
        Cell::Gem(colour, Some(Special::Bomb)) => bomb(canvas, colour, centre, size),
        Cell::Slag => hazards::slag(canvas, centre, size),
        Cell::Chained(colour) => {
            gem(canvas, colour, centre, 0.92 * size);
            hazards::chain(canvas, centre, size);
        }
        Cell::Fuse(colour, moves) => {
            gem(canvas, colour, centre, size);
            hazards::fuse(canvas, moves, centre, size);
        }
        Cell::Prism => prism(canvas, centre, size),
        Cell::Key => key(canvas, centre, size),
        Cell::Crate(strength) => wooden_crate(canvas, around(centre, 0.9 * size, 0.9 * size), strength),
    }
}

fn gem(canvas: &mut Canvas, colour: Colour, centre: Vec2, size: f32) {
    canvas.cached_in(View::placed(centre, size), ("gem", colour.0), |canvas| cut_gem(canvas, colour));
}

/// Draws a gem for a cell of side 1 around 0,0: a ring of facets lit from the top left, a flat top, and a sparkle.
fn cut_gem(canvas: &mut Canvas, colour: Colour) {
    let outline = OUTLINES[usize::from(colour.0)];
    let tint = PIECES[usize::from(colour.0)];
    let outer = |index: usize| {
        let (x, y) = outline[index % outline.len()];
        vec2(x.into(), y.into()) / 100.0
    };
    let middle = (0..outline.len()).map(outer).sum::<Vec2>() / outline.len() as f32;
    let inner = |index: usize| middle.lerp(outer(index), 0.52) - Vec2::Y * 0.02;
    for side in 0..outline.len() {
        let [from, to] = [outer(side), outer(side + 1)];
        let light = (to - from).normalize_or_zero().perp().dot(vec2(0.5, 0.87));
        let facet = shade(tint, 0.47 * light - 0.08);
        canvas.polygon([from, to, inner(side + 1), inner(side)], facet);
        // The outline runs clockwise, so a side that runs leftward is on the underside.
        if to.x < from.x {
            let drop = Vec2::Y * 0.045;
            canvas.polygon([from, to, to + drop, from + drop], shade(tint, -0.82));
        }
    }
    let top_face = Paint::between(middle - 0.2, middle + 0.2, shade(tint, 0.5), tint);
    canvas.polygon((0..outline.len()).map(inner), top_face);
    canvas.star(inner(0), 0.085, 4, 0.28, faded(WHITE, 0.85));
}

/// Draws a gem with a double arrow along the line that it clears.
fn striped(canvas: &mut Canvas, colour: Colour, centre: Vec2, size: f32, along: Vec2) {
    canvas.glow(centre, 0.75 * size, PIECES[usize::from(colour.0)]);
    gem(canvas, colour, centre, 0.96 * size);
    for (ink, edge) in [(WELL, 0.03), (WHITE, 0.0)] {
        let reach = along * 0.3 * size;
        canvas.line(centre - reach, centre + reach, (0.075 + 2.0 * edge) * size, ink);
        for out in [along * size, -along * size] {
            let base = centre + out * (0.29 - edge);
            let wing = out.perp() * (0.15 + 2.0 * edge);
            canvas.polygon([centre + out * (0.47 + 1.4 * edge), base + wing, base - wing], ink);
        }
    }
}

/// Draws a gem set in a spiked shell.
fn bomb(canvas: &mut Canvas, colour: Colour, centre: Vec2, size: f32) {
    let tint = PIECES[usize::from(colour.0)];
    canvas.glow(centre, 0.8 * size, tint);
    let shell = Paint::between(centre - 0.4 * size, centre + 0.4 * size, WHITE, shade(tint, -0.1));
    canvas.star(centre, 0.53 * size, 10, 0.74, shell);
    canvas.disc(centre, 0.35 * size, shade(tint, -0.85));
    gem(canvas, colour, centre, 0.7 * size);
}

/// Draws a hexagon with a facet in each of six colours.
fn prism(canvas: &mut Canvas, centre: Vec2, size: f32) {
    canvas.glow(centre, 0.85 * size, faded(WHITE, 0.7));
    canvas.polygon(spokes(-0.25, 1.0, 6).map(|spoke| centre + spoke * 0.5 * size), WHITE);
    let corners: Vec<Vec2> = spokes(-0.25, 1.0, 6).map(|spoke| spoke * 0.45 * size).collect();
    for (pair, &colour) in corners.windows(2).zip(&PIECES) {
        let [from, to] = [centre + pair[0], centre + pair[1]];
        canvas.shaded([(centre, shade(colour, 0.6)), (from, colour), (to, shade(colour, -0.35))]);
    }
    canvas.disc(centre, 0.17 * size, WELL);
    canvas.star(centre, 0.28 * size, 4, 0.3, WHITE);
}

/// Draws the twinkle that crosses a special gem. It repeats each time `cycles` passes a whole number.
pub fn glint(canvas: &mut Canvas, centre: Vec2, size: f32, cycles: f32) {
    let progress = phase(cycles.fract(), 0.0, 0.4);
    let at = centre + vec2(-0.26, -0.26).lerp(vec2(0.26, -0.1), progress) * size;
    canvas.glow(at, 0.4 * size * hump(progress), faded(WHITE, 0.8));
    canvas.within(View::twisted(Vec2::ONE, 0.25 * progress, at), |canvas| {
        canvas.star(at, 0.3 * size * hump(progress), 4, 0.16, WHITE)
    });
}

/// Draws a gold key in three passes: its shadow, its body and its highlight.
fn key(canvas: &mut Canvas, centre: Vec2, size: f32) {
    canvas.glow(centre, 0.7 * size, faded(ACCENT, 0.55));
    for (drop, colour, width) in
        [(0.04, shade(GILT[1], -0.5), 3.2), (0.0, ACCENT, 2.8), (-0.02, GILT[0], 0.9)]
    {
        let mut pen = Pen::new(canvas, centre + Vec2::Y * drop * size, 0.82 * size, colour);
        pen.ink(colour, width).arc((0, -5), 3.6, 0.0..1.0);
        pen.stroke(&[(0, -1), (0, 9), (4, 9)]).stroke(&[(0, 5), (3, 5)]);
    }
}

/// Draws a crate. A crate that takes two hits has a second brace and an iron rim.
fn wooden_crate(canvas: &mut Canvas, rect: Rect, strength: u8) {
    let size = rect.w;
    let inside = rect.inset(0.16 * rect.w);
    canvas.rounded(rect, 0.1 * size, Paint::downward(rect, shade(WOOD, 0.2), shade(WOOD, -0.25)));
    canvas.rect(inside, shade(WOOD, -0.7));
    for plank in 0..3 {
        let plank =
            Rect { x: inside.x + inside.w * (plank as f32 + 0.06) / 3.0, w: 0.29 * inside.w, ..inside };
        canvas.rect(plank, Paint::downward(plank, shade(WOOD, -0.55), shade(WOOD, -0.3)));
    }
    canvas.line(vec2(inside.x, inside.bottom()), vec2(inside.right(), inside.y), 0.15 * size, WOOD);
    if strength > 1 {
        canvas.line(inside.point(), inside.point() + inside.size(), 0.15 * size, WOOD);
        canvas.outline(rect, 0.1 * size, 0.13 * size, Paint::downward(rect, STEEL, shade(IRON, -0.2)));
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            canvas.disc(rect.center() + vec2(x, y) * 0.41 * size, 0.04 * size, SOCKET);
        }
    }
}

/// Draws one square of the faint chequerboard behind the gems.
pub fn backing(canvas: &mut Canvas, at: Pos, rect: Rect) {
    canvas.rect(rect, if (at.x + at.y) % 2 == 1 { shade(WELL, 0.055) } else { WELL });
}

/// Draws a glazed tile under a gem. A tile with two layers is brighter, and has studs at its corners.
pub fn tile(canvas: &mut Canvas, rect: Rect, layers: u8) {
    let radius = 0.12 * rect.w;
    let rect = rect.inset(0.025 * rect.w);
    let glaze = mix(WELL, ICE, if layers > 1 { 0.68 } else { 0.42 });
    canvas.rounded(
        rect,
        radius,
        Paint::between(rect.point(), rect.point() + rect.size(), glaze, shade(glaze, -0.35)),
    );
    canvas.outline(rect, radius, 0.025 * rect.w, mix(WELL, ICE, 0.75));
    if layers > 1 {
        for stud in spokes(0.125, 0.75, 3) {
            canvas.disc(rect.center() + stud * 0.53 * rect.w, 0.065 * rect.w, WELL);
        }
    }
}
