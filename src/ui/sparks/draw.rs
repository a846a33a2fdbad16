//! Draws each kind of spark. A spark's `age` runs from 0 when it appears to 1 when it ends.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::{BEAM_TRAVEL, Spark};
use crate::ui::art::gems;
use crate::ui::canvas::{Canvas, spokes};
use crate::ui::dice::Dice;
use crate::ui::easing::{ease_in_out, ease_out, hump, overshoot, phase};
use crate::ui::geometry::around;
use crate::ui::paragraph::Style;
use crate::ui::theme::*;
use crate::ui::view::View;

impl Spark {
    pub(super) fn draw(&self, canvas: &mut Canvas, at: Vec2, age: f32) {
        match *self {
            Spark::Shard { way, size, colour } => {
                let centre = thrown(at, way, age);
                let arm = Vec2::from_angle(way.x + 7.0 * age) * size * (1.0 - age * age);
                let tips = [arm, 0.7 * arm.perp() - 0.5 * arm, -0.5 * arm.perp() - 0.6 * arm];
                let tones = [shade(colour, 0.55), colour, shade(colour, -0.15)];
                canvas.shaded(tips.map(|tip| centre + tip).into_iter().zip(tones));
            }
            Spark::Ember { way, size, colour } => {
                let tail = thrown(at, way, (age - 0.12).max(0.0));
                streak(canvas, tail, thrown(at, way, age), size * (1.0 - age * age), shade(colour, 0.3));
            }
            Spark::Flash { radius, colour } => {
                let remaining = 1.0 - age;
                canvas.glow(at, radius * (0.6 + 0.4 * ease_out(age)), faded(colour, remaining));
                canvas.glow(at, 0.5 * radius * remaining, faded(WHITE, remaining));
            }
            Spark::Fireball { radius } => fireball(canvas, at, radius, age),
            Spark::Shock { radius, width, colour } => {
                shock(canvas, at, radius * ease_out(age), width, faded(colour, 2.0 * (1.0 - age)))
            }
            Spark::Breath { radius, colour } => breath(canvas, at, radius, colour, age),
            Spark::Beam { way, width, colour } => {
                let head = at + way * phase(age, 0.0, BEAM_TRAVEL);
                let remaining = 1.0 - phase(age, BEAM_TRAVEL, 1.0);
                ray(canvas, &[at, head], width * (0.4 + 0.6 * remaining), faded(colour, remaining));
                ray(canvas, &[at, head], 0.3 * width * remaining, WHITE);
                canvas.glow(head, width * remaining, faded(shade(colour, 0.6), remaining));
            }
            Spark::Bolt { way, width, colour } => bolt(canvas, at, way, width, colour, age),
            Spark::Comet { way, size, colour } => {
                let head = arched(at, way, age);
                streak(canvas, arched(at, way, (age - 0.3).max(0.0)), head, 0.4 * size, colour);
                canvas.glow(head, 2.0 * size, colour);
                canvas.star(head, size, 4, 0.35, WHITE);
            }
            Spark::Catch { way, cell, size } => {
                let centre = arched(at, way, ease_in_out(age));
                canvas.glow(centre, 0.7 * size, faded(gems::colour_of(cell), 0.6));
                gems::draw(canvas, cell, centre, size + (36.0 - size) * age);
            }
            Spark::Word { ref text, style, scale } => {
                let centre = at - Vec2::Y * 30.0 * ease_out(age);
                word(canvas, text, centre, style, scale * overshoot(6.0 * age), 4.0 * (1.0 - age));
            }
            Spark::Banner { ref text, width } => {
                let visibility = ease_out(7.0 * age).min(6.0 * (1.0 - age));
                ribbon(canvas, at, width, visibility);
                let scale = ((width - 40.0) / BANNER.width(text)).min(1.0);
                word(canvas, text, at, BANNER, scale * overshoot(5.0 * age), visibility);
            }
        }
    }
}

/// The position of a particle that is thrown along `way`, slows down, and falls.
fn thrown(from: Vec2, way: Vec2, age: f32) -> Vec2 {
    from + way * ease_out(age) + Vec2::Y * 0.6 * way.length() * age * age
}

/// The point `share` of the way along a shallow arc from `from` to `from + way`.
fn arched(from: Vec2, way: Vec2, share: f32) -> Vec2 {
    from + way * share + way.perp() * way.x.signum() * -0.16 * hump(share)
}

/// Draws a streak of light that is `width` to each side at its head, and tapers to nothing at its tail.
fn streak(canvas: &mut Canvas, tail: Vec2, head: Vec2, width: f32, colour: Color) {
    let onward = (head - tail).try_normalize().unwrap_or(Vec2::X) * width;
    let corners = [
        (tail, faded(colour, 0.0)),
        (head + onward.perp(), colour),
        (head + onward, WHITE),
        (head - onward.perp(), colour),
    ];
    canvas.within(View::LIGHT, |canvas| canvas.shaded(corners));
}

/// Draws light along `points`, which fades to nothing at `width` to each side.
fn ray(canvas: &mut Canvas, points: &[Vec2], width: f32, colour: Color) {
    let across = (points[points.len() - 1] - points[0]).normalize_or_zero().perp() * width;
    canvas.within(View::LIGHT, |canvas| {
        for side in [across, -across] {
            canvas.shaded_band(
                points.iter().map(|&point| [(point, colour), (point + side, faded(colour, 0.0))]),
            );
        }
    });
}

/// Draws a shock wave: a bright ring with a fading wake inside it.
fn shock(canvas: &mut Canvas, centre: Vec2, radius: f32, width: f32, colour: Color) {
    let wake = (radius - 5.0 * width).max(0.0);
    canvas.within(View::LIGHT, |canvas| {
        let pair = |spoke: Vec2| {
            [(centre + spoke * radius, faded(colour, 0.4)), (centre + spoke * wake, faded(colour, 0.0))]
        };
        canvas.shaded_band(spokes(0.0, 1.0, 40).map(pair));
    });
    canvas.ring(centre, radius, width * colour.a, shade(colour, 0.7));
}

/// Draws three rings of faceted flame, from red outside to white inside. The inner rings burn out first.
fn fireball(canvas: &mut Canvas, centre: Vec2, radius: f32, age: f32) {
    let mut dice = Dice::new((centre.x + 3.0 * centre.y).to_bits());
    let radius = radius * ease_out(2.2 * age);
    let smoke = phase(age, 0.35, 0.8);
    let layers = [(mix(shade(RED, -0.25), SOCKET, smoke), 0.68, 1.0), (FIRE, 0.45, 0.8), (GILT[0], 0.2, 0.6)];
    for (colour, reach, burnt_out) in layers {
        let remaining = 1.0 - phase(age, burnt_out - 0.45, burnt_out);
        for spoke in spokes(dice.roll(), 1.0, 7).skip(1) {
            let billow = centre + spoke * radius * reach * dice.between(0.8, 1.1);
            let size = radius * dice.between(0.3, 0.42) * remaining;
            let rim = spokes(dice.roll(), 1.0, 6).map(|corner| (billow + corner * size, colour));
            canvas.shaded(
                [(billow - 0.3 * size * spoke, mix(colour, GILT[0], 0.55 * remaining))]
                    .into_iter()
                    .chain(rim),
            );
        }
    }
}

/// Draws a shrinking ring, and streaks that rush towards `centre`.
fn breath(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Color, age: f32) {
    let mut dice = Dice::new(1);
    canvas.glow(centre, 0.5 * radius * age, faded(colour, age));
    canvas.ring(centre, radius * (1.0 - age * age), 1.0 + 3.0 * age, faded(shade(colour, 0.6), age));
    for spoke in spokes(0.0, 1.0, 18).skip(1) {
        let out = radius * dice.between(0.7, 1.5) * (1.0 - age * age);
        streak(canvas, centre + spoke * 1.5 * out, centre + spoke * out, 2.5, faded(colour, 3.0 * age));
    }
}

/// Draws a bolt of lightning, which grows to its full length and then wavers as it fades.
fn bolt(canvas: &mut Canvas, from: Vec2, way: Vec2, width: f32, colour: Color, age: f32) {
    const KINKS: usize = 7;
    let mut dice = Dice::new((from.x + 7.0 * way.y + 3.0 * way.x).to_bits());
    let way = way * phase(age, 0.0, 0.12);
    let across = way.normalize_or_zero().perp() * (0.14 * way.length()).min(5.0 * width);
    let points: [Vec2; KINKS + 1] = std::array::from_fn(|kink| {
        let share = kink as f32 / KINKS as f32;
        let swing = dice.between(-1.0, 1.0) + dice.between(-1.0, 1.0) * age;
        from + way * share + across * swing * hump(share).sqrt()
    });
    let remaining = 1.0 - phase(age, 0.5, 1.0);
    ray(canvas, &points, 5.0 * width, faded(colour, 0.8 * remaining));
    ray(canvas, &points, 1.2 * width, faded(WHITE, 1.5 * remaining));
}

/// Draws floating text, scaled about its centre.
fn word(canvas: &mut Canvas, text: &str, centre: Vec2, style: Style, scale: f32, opacity: f32) {
    canvas.within(View::scaled(scale, centre).with_opacity(opacity), |canvas| {
        canvas.text(text, around(centre, 900.0, 2.0 * style.size), style)
    });
}

/// Draws the dark band behind a banner, with gold edges and ends that fade out.
fn ribbon(canvas: &mut Canvas, centre: Vec2, width: f32, visibility: f32) {
    let height = 44.0 * visibility;
    for (top, bottom, colour) in [
        (-height, height, faded(SHADOW, 0.85)),
        (-height - 2.0, -height, ACCENT),
        (height, height + 2.0, ACCENT),
    ] {
        let upright = |(across, opacity): (f32, f32)| {
            [top, bottom].map(|y| (centre + vec2(across * width, y), faded(colour, opacity * visibility)))
        };
        canvas.shaded_band([(-0.55, 0.0), (-0.3, 1.0), (0.3, 1.0), (0.55, 0.0)].map(upright));
    }
}
