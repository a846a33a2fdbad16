//! Draws what lies under the gems and over them: rock, buried relics, the enemy's marks and its squares.
//!
//! Each is told by its form and not only by its colour, so that the board can be read in greyscale.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::logic::chips::Cells;
use crate::logic::expedition::Mask;
use crate::logic::expedition::fight::{Battle, Buried, Floor, MIDDLE, Side, Squares};
use crate::logic::tictactoe::Mark;
use crate::scenes::expedition::core_art::colour_of;
use crate::text::{Text, Words};
use crate::ui::art::{Icon, frame, marks, relics};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice, corners_of};
use crate::ui::theme::*;

const ROCK: Color = Color::from_hex(0x5b5468);

/// Draws the rock and the relics under it. Bare cells show the relic's colour, and a last layer is cracked.
pub fn draw_floor(floor: &Floor, lattice: Lattice, canvas: &mut Canvas) {
    for buried in &floor.buried {
        let colour = colour_of(buried.relic);
        for at in buried.cells.cells() {
            let rect = lattice.rect(at);
            canvas.rect(rect, shade(colour, -0.45));
            draw_rock(floor.rock[at], rect, canvas);
        }
    }
    for buried in &floor.buried {
        draw_outline(buried.cells, colour_of(buried.relic), lattice, canvas);
        if is_kept(buried, floor) {
            draw_outline(floor.dug_out(buried), WHITE, lattice, canvas);
        }
    }
}

/// Whether enough of a relic is bare for the player to keep it.
pub fn is_kept(buried: &Buried, floor: &Floor) -> bool {
    floor.piece_of(buried).is_some() && buried.seized.is_none()
}

/// How much of a relic has been dug out, or what it needs if the count would mislead.
pub fn progress_in_words(buried: &Buried, battle: &Battle, words: Words) -> String {
    let floor = &battle.floor;
    let dug_out = floor.dug_out(buried);
    if battle.is_won() && floor.piece_of(buried).is_none() {
        words.format(Text::NeedsPicks, &[&floor.picks_to_gain(buried)])
    } else if dug_out.is_empty() && buried.cells.meets(floor.bare()) {
        words.get(Text::NeedsPicture).into()
    } else {
        words.format(Text::CellsOf, &[&dug_out.count(), &buried.cells.count()])
    }
}

fn draw_rock(layers: u8, rect: Rect, canvas: &mut Canvas) {
    let corners = corners_of(rect);
    match layers {
        0 => {}
        // Only the corners are left, and the relic shows between them.
        1 => {
            for (index, &corner) in corners.iter().enumerate() {
                let [before, after] = [corners[(index + 3) % 4], corners[(index + 1) % 4]];
                let inner = corner.lerp(rect.center(), 0.62);
                canvas.polygon([corner, corner.lerp(after, 0.36), inner, corner.lerp(before, 0.36)], ROCK);
            }
        }
        _ => {
            let stone = shade(ROCK, if layers > 2 { -0.35 } else { 0.0 });
            canvas.rect(rect, stone);
            canvas.polygon([corners[1], corners[2], corners[3]], shade(stone, -0.25));
        }
    }
}

/// Draws a line just inside the outline of `cells`, with a dark edge that parts it from any ground.
pub fn draw_outline(cells: Mask, colour: Color, lattice: Lattice, canvas: &mut Canvas) {
    let cells: Cells = cells.cells().collect();
    let width = (0.045 * lattice.pitch).max(2.0);
    frame::rim(canvas, cells, lattice, 0.0..1.7 * width, SHADOW);
    frame::rim(canvas, cells, lattice, 0.0..width, colour);
}

/// Draws one dot in a corner of each cell for each layer of rock, and each relic's picture on its pip.
pub fn draw_labels(floor: &Floor, lattice: Lattice, canvas: &mut Canvas) {
    let pitch = lattice.pitch;
    let radius = (0.05 * pitch).max(2.4);
    for at in floor.covered().cells() {
        let first = lattice.centre(at) + Vec2::splat(0.5 * pitch - 2.0 * radius);
        for layer in 0..floor.rock[at] {
            let centre = first - Vec2::X * 2.5 * radius * f32::from(layer);
            canvas.disc(centre, radius + 1.2, SHADOW);
            canvas.disc(centre, radius, PEARL);
        }
    }
    for buried in &floor.buried {
        let centre = lattice.centre(buried.pip) - Vec2::splat(0.33 * pitch);
        draw_medal(buried, floor, centre, (0.21 * pitch).max(10.5), canvas);
    }
}

/// Draws a buried relic's picture. It glows and has a tick once the player will keep it.
pub fn draw_medal(buried: &Buried, floor: &Floor, centre: Vec2, radius: f32, canvas: &mut Canvas) {
    let is_kept = is_kept(buried, floor);
    if is_kept {
        canvas.glow(centre, 2.4 * radius, faded(ACCENT, 0.9));
    }
    relics::medal(
        canvas,
        buried.relic.id,
        centre,
        radius,
        if is_kept { WHITE } else { colour_of(buried.relic) },
    );
    if is_kept {
        let corner = centre + Vec2::splat(0.8 * radius);
        canvas.disc(corner, 7.5, shade(GREEN, -0.3));
        Icon::Tick.draw(canvas, corner, 12.0, WHITE);
    }
}

/// Draws the floor once the gems have gone. Each cell shows its price in picks, and the parts that the player
/// would keep are lit.
pub fn draw_for_digging(floor: &Floor, picks: u32, lattice: Lattice, canvas: &mut Canvas) {
    let pitch = lattice.pitch;
    for buried in floor.buried.iter().filter(|buried| floor.piece_of(buried).is_some()) {
        let cells = floor.dug_out(buried);
        frame::fill(canvas, cells.cells().collect(), lattice, colour_of(buried.relic));
        draw_outline(cells, WHITE, lattice, canvas);
    }
    let style = HEADING.sized((0.45 * pitch).floor()).edged();
    for buried in &floor.buried {
        // The prices of a relic that the picks cannot win are dimmed, so that none is wasted on it.
        let is_in_reach = floor.picks_to_gain(buried) <= picks;
        for at in (buried.cells & floor.covered()).cells() {
            let price = u32::from(floor.rock[at]);
            let colour = if is_in_reach && price <= picks { ACCENT } else { QUIET };
            canvas.text(&price.to_string(), lattice.rect(at), style.coloured(colour));
        }
    }
    for buried in &floor.buried {
        let is_bare = floor.rock[buried.pip] == 0;
        let (offset, radius) =
            if is_bare { (0.0, 0.38 * pitch) } else { (0.33 * pitch, (0.21 * pitch).max(10.5)) };
        draw_medal(buried, floor, lattice.centre(buried.pip) - Vec2::splat(offset), radius, canvas);
    }
}

/// Draws the enemy's marks as four white teeth with dark edges, which stand out on a gem of any colour.
pub fn draw_marks(marks: Mask, lattice: Lattice, canvas: &mut Canvas) {
    for at in marks.cells() {
        for out in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| way * lattice.pitch) {
            let base = lattice.centre(at) + 0.48 * out;
            for (size, colour) in [(1.0, SHADOW), (0.66, WHITE)] {
                let side = 0.17 * size * out.perp();
                canvas.polygon([base + side, base - 0.3 * size * out, base - side], colour);
            }
        }
    }
}

/// Draws the grid of tic-tac-toe over the gems. The square that would give the enemy a line is framed.
pub fn draw_squares(squares: &Squares, lattice: Lattice, canvas: &mut Canvas) {
    let pitch = lattice.pitch;
    let grid = lattice.span(MIDDLE);
    for (width, colour) in [(5.0, SHADOW), (2.5, ACCENT)] {
        canvas.outline(grid.inset(-width / 2.0), 0.12 * pitch, width, colour);
        for offset in [pitch, 2.0 * pitch] {
            canvas.line(vec2(grid.x + offset, grid.y), vec2(grid.x + offset, grid.bottom()), width, colour);
            canvas.line(vec2(grid.x, grid.y + offset), vec2(grid.right(), grid.y + offset), width, colour);
        }
    }
    for (side, mark) in [(Side::Player, Mark::O), (Side::Enemy, Mark::X)] {
        for at in squares.held_by(side).cells() {
            // The mark is small, because the player still has to see the shape and colour of the gem under it.
            marks::draw_edged(canvas, mark, lattice.centre(at), 0.7 * pitch);
        }
    }
    for at in squares.winning_squares(Side::Enemy).cells() {
        canvas.outline(lattice.rect(at).inset(1.0), 0.16 * pitch, 0.11 * pitch, SHADOW);
        canvas.outline(lattice.rect(at).inset(2.0), 0.16 * pitch, 0.07 * pitch, WHITE);
    }
}
