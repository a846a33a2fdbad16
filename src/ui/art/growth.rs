//! Draws what stands on a cave's floor. Each piece is drawn 100 units tall with its foot at 0,0, and a view
//! then moves it into place.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::ui::canvas::{Canvas, Paint, spokes};
use crate::ui::dice::Dice;
use crate::ui::place::{Growth, Place};
use crate::ui::theme::*;
use crate::ui::view::View;

/// How far each piece of a clump leans, in turns, from the back of the clump to its front.
const LEANS: [f32; 4] = [-0.1, 0.088, -0.04, 0.02];

/// Draws a glowing clump of whatever grows in `place`.
pub fn draw(canvas: &mut Canvas, place: Place, foot: Vec2, height: f32, mut dice: Dice) {
    canvas.glow(foot - Vec2::Y * 0.4 * height, 1.2 * height, faded(place.light(), 0.26));
    for lean in LEANS {
        let size = height / 100.0 * (1.05 - 5.0 * lean.abs() + dice.between(0.0, 0.15));
        let (spread, lean_kept) = match place.growth {
            Growth::Crystals | Growth::Fronds => (1.9, 1.0),
            Growth::Mushrooms => (3.4, 0.5),
            Growth::Coals | Growth::Pillars => (4.4, 0.05),
        };
        let view = View::placed(foot + Vec2::X * lean * spread * height, size);
        canvas.within(view.around(View::twisted(Vec2::ONE, lean * lean_kept, Vec2::ZERO)), |canvas| {
            match place.growth {
                Growth::Crystals => crystal(canvas, place.light()),
                Growth::Mushrooms => mushroom(canvas, place),
                Growth::Fronds => frond(canvas, place, lean.signum()),
                Growth::Coals => coal(canvas, place, &mut dice),
                Growth::Pillars => pillar(canvas, place),
            }
        });
    }
}

/// A gradient from the foot of a piece to its tip.
fn upward(foot: Color, tip: Color) -> Paint {
    Paint::between(Vec2::ZERO, vec2(0.0, -100.0), foot, tip)
}

/// Draws a pointed crystal with a lit face and a dark face.
fn crystal(canvas: &mut Canvas, colour: Color) {
    for (side, foot, tip) in [(-15.0, -0.7, 0.15), (15.0, -0.85, -0.3)] {
        let face = [vec2(0.0, 12.0), vec2(side, 0.0), vec2(side, -78.0), vec2(0.0, -100.0)];
        canvas.polygon(face, upward(shade(colour, foot), shade(colour, tip)));
    }
}

/// Draws a mushroom with a faceted, spotted cap.
fn mushroom(canvas: &mut Canvas, place: Place) {
    let stalk = [vec2(-8.0, 4.0), vec2(-4.0, -62.0), vec2(4.0, -62.0), vec2(8.0, 4.0)];
    canvas.polygon(stalk, upward(place.shadow(), shade(place.light(), 0.3)));
    let rim: Vec<Vec2> =
        spokes(0.5, 0.5, 5).map(|spoke| vec2(0.0, -62.0) + spoke * vec2(34.0, 28.0)).collect();
    for (index, pair) in rim.windows(2).enumerate() {
        canvas
            .polygon([vec2(0.0, -56.0), pair[0], pair[1]], shade(place.light(), 0.05 - 0.13 * index as f32));
    }
    for spot in [vec2(-15.0, -72.0), vec2(2.0, -80.0), vec2(17.0, -69.0)] {
        canvas.disc(spot, 3.2, shade(place.light(), 0.7));
    }
}

/// Draws a fern with eight pairs of leaves. It curves to the left if `bend` is -1, and to the right if it is
/// 1.
fn frond(canvas: &mut Canvas, place: Place, bend: f32) {
    let stem = |share: f32| vec2(bend * 30.0 * share * share, -100.0 * share);
    for pair in 0..8 {
        let share = pair as f32 / 8.0;
        let colour = mix(place.rock(), place.light(), 0.75 * share);
        for (side, tone) in [(-1.0, 0.0), (1.0, -0.3)] {
            let tip = stem(share + 0.22) + Vec2::X * side * 24.0 * (1.0 - 0.8 * share);
            canvas.polygon([stem(share), tip, stem(share + 0.17)], shade(colour, tone));
        }
    }
}

/// Draws a faceted boulder with glowing cracks.
fn coal(canvas: &mut Canvas, place: Place, dice: &mut Dice) {
    let centre = vec2(0.0, -20.0);
    let rim: Vec<Vec2> =
        spokes(dice.roll(), 1.0, 7).take(7).map(|spoke| centre + spoke * dice.between(30.0, 40.0)).collect();
    for (index, &corner) in rim.iter().enumerate() {
        let next = rim[(index + 1) % rim.len()];
        let facing = (centre - (corner + next) / 2.0).normalize().dot(vec2(0.5, 0.87));
        canvas.polygon([centre - 6.0, corner, next], mix(place.shadow(), place.rock(), 0.3 + 0.22 * facing));
    }
    for corner in rim.into_iter().step_by(3) {
        canvas.line(centre - 6.0, centre.lerp(corner, 0.6), 2.4, place.light());
    }
}

/// Draws a six-sided column of rock.
fn pillar(canvas: &mut Canvas, place: Place) {
    for (left, lit) in [(-18.0, 0.4), (-6.0, 0.12), (6.0, 0.0)] {
        let top = mix(shade(place.rock(), lit - 0.3), place.light(), lit);
        canvas.rect(Rect::new(left, -88.0, 12.0, 92.0), upward(place.shadow(), top));
    }
    let top = spokes(0.0, 1.0, 6).map(|spoke| vec2(0.0, -88.0) + spoke * vec2(18.0, 7.0));
    canvas.polygon(top, shade(place.light(), -0.1));
}
