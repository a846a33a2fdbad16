//! Draws a cave as a backdrop: faceted rock around one light, and drifting specks.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::growth;
use crate::logic::clamp::Clamped;
use crate::ui::ambience::Ambience;
use crate::ui::canvas::{Canvas, spokes};
use crate::ui::dice::Dice;
use crate::ui::easing::{hump, wave};
use crate::ui::geometry::Area;
use crate::ui::place::Place;
use crate::ui::theme::*;
use crate::ui::view::View;

/// How far scenery reaches past the screen, so that a shake shows no edge.
pub const OVERSCAN: f32 = 24.0;

/// Draws the whole backdrop for a screen of this `size`.
pub fn draw(canvas: &mut Canvas, place: Place, size: Vec2, ambience: &Ambience) {
    let whole = Rect::new(0.0, 0.0, size.x, size.y);
    canvas.cached((place, size.as_uvec2()), |canvas| {
        let mut dice = Dice::new(place.seed());
        let light = size * vec2(dice.between(0.35, 0.8), dice.between(0.5, 0.7));
        wall(canvas, place, whole, light);
        spikes(canvas, place, whole, Vec2::Y, 100.0);
        spikes(canvas, place, whole, -Vec2::Y, 64.0);
        let tall = (0.19 * size.min_element()).min(135.0);
        for (across, share) in [(0.035, 1.0), (0.13, 0.55), (0.86, 0.65), (0.965, 1.1)] {
            growth::draw(
                canvas,
                place,
                vec2(across * size.x, size.y + 4.0),
                share * tall,
                dice.fork((100.0 * across) as u32),
            );
        }
    });
    motes(canvas, under_roof(whole), place.light(), 24, ambience);
}

/// The part of the screen below the title. Motes stay inside it, so that none shines behind the title.
pub fn under_roof(whole: Rect) -> Rect {
    Rect { y: 72.0, h: whole.h - 72.0, ..whole }
}

/// Draws the rock behind everything, lit from the point `light`.
pub fn wall(canvas: &mut Canvas, place: Place, whole: Rect, light: Vec2) {
    let reach = 0.95 * whole.size().max_element();
    rock(canvas, whole.inset(-OVERSCAN), facet_size(whole.w), place.seed(), |point, reflectance| {
        // The roof is dark, so that a title can be read on it.
        let roof = (point.y / 170.0).clamped(0.3, 1.0);
        lit(place, roof * (1.0 - point.distance(light) / reach), reflectance)
    });
}

pub fn facet_size(screen_width: f32) -> f32 {
    if screen_width < 500.0 { 58.0 } else { 78.0 }
}

/// The colour of a facet of rock. `nearness` is 1 at the light and falls with distance. `reflectance`, from 0
/// to 1, is how much of the light this facet catches.
pub fn lit(place: Place, nearness: f32, reflectance: f32) -> Color {
    let nearness = nearness.max(0.0);
    let rock = mix(place.shadow(), place.rock(), 0.05 + nearness * nearness * (0.55 + 0.4 * reflectance));
    mix(rock, place.light(), 0.16 * nearness.powi(8))
}

/// Covers `area` with a jittered grid of triangles. Each corner's jitter depends only on its place in the
/// grid, so two areas that meet on a multiple of `facet` join up.
pub fn rock(canvas: &mut Canvas, area: Rect, facet: f32, seed: u32, colour_at: impl Fn(Vec2, f32) -> Color) {
    let dice_at = |x: i32, y: i32| Dice::new(seed).fork(x as u32).fork(y as u32);
    let corner = |x: i32, y: i32| {
        let mut dice = dice_at(x, y);
        (vec2(x as f32, y as f32) + 0.7 * vec2(dice.roll(), dice.roll()) - 0.35) * facet
    };
    let cells = |from: f32, to: f32| (from / facet - 0.4).round() as i32..(to / facet + 0.4).round() as i32;
    for y in cells(area.y, area.bottom()) {
        for x in cells(area.x - facet / 2.0, area.right() + facet / 2.0) {
            let [a, b, c, d] = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)];
            let mut dice = dice_at(x, y).fork(1);
            let triangles = if dice.roll() < 0.5 { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] };
            for triangle in triangles {
                let reflectance = dice.roll();
                canvas.shaded(triangle.map(|point| (point, colour_at(point, reflectance))));
            }
        }
    }
}

/// Draws a row of stalactites if `direction` is down, or stalagmites if it is up. They are tallest at the
/// sides of the screen.
pub fn spikes(canvas: &mut Canvas, place: Place, whole: Rect, direction: Vec2, tallest: f32) {
    let mut dice = Dice::new(place.seed()).fork(tallest as u32);
    let root = if direction.y > 0.0 { -OVERSCAN } else { whole.h + OVERSCAN };
    let colour = shade(place.shadow(), -0.2);
    let mut x = -OVERSCAN;
    while x < whole.w + OVERSCAN {
        let half = dice.between(28.0, 56.0);
        let length = tallest * dice.between(0.25, 1.0) * (0.3 + 1.6 * (x / whole.w - 0.5).abs());
        let tip = vec2(x + dice.between(0.0, 10.0), root) + direction * (length + OVERSCAN);
        canvas.polygon([vec2(x - half, root), tip, vec2(x, root)], colour);
        canvas.polygon([vec2(x, root), tip, vec2(x + half, root)], mix(colour, place.rock(), 0.13));
        x += dice.between(26.0, 70.0);
    }
}

/// Draws specks of light that rise through `area`.
pub fn motes(canvas: &mut Canvas, area: Rect, colour: Color, count: usize, ambience: &Ambience) {
    for number in 0..ambience.share_of(count) {
        let mut dice = Dice::new(number as u32);
        let risen = (dice.roll() + ambience.time * dice.between(8.0, 26.0) / area.h).fract();
        let sway = 12.0 * wave(dice.roll() + ambience.time * dice.between(0.08, 0.2));
        let at = vec2(area.x + area.w * dice.roll() + sway, area.bottom() - area.h * risen);
        let radius = dice.between(0.9, 2.4);
        let brightness = (2.0 * hump(risen)).min(1.0);
        canvas.glow(at, 6.0 * radius, faded(colour, 0.5 * brightness));
        canvas.polygon(
            spokes(0.0, 1.0, 6).map(|spoke| at + spoke * radius),
            faded(shade(colour, 0.5), brightness),
        );
    }
}

/// Draws slowly turning shafts of light from `centre`, to go behind a prize.
pub fn rays(canvas: &mut Canvas, centre: Vec2, length: f32, colour: Color, ambience: &Ambience) {
    const RAYS: usize = 14;
    let clear = faded(colour, 0.0);
    canvas.within(View::LIGHT, |canvas| {
        for ray in 0..RAYS {
            let tips = spokes(ray as f32 / RAYS as f32 + 0.012 * ambience.time, 0.5 / RAYS as f32, 1);
            canvas
                .shaded([(centre, colour)].into_iter().chain(tips.map(|tip| (centre + tip * length, clear))));
        }
    });
}
