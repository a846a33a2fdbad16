//! Draws the enemies as faceted figures. Each figure is a row of assets/expedition/figures.tsv.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::logic::tsv;
use crate::ui::canvas::Canvas;
use crate::ui::easing::{ease_out, hump, shake, wave};
use crate::ui::theme::*;
use crate::ui::view::View;

const FIGURES: &str = include_str!(concat!(env!("OUT_DIR"), "/expedition/figures.tsv"));

/// The state of a figure's animations. `flinch`, `lunge` and `breaking` each run from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub flinch: f32,
    pub lunge: f32,
    /// How far the figure has fallen apart. At 1, nothing is left.
    pub breaking: f32,
    /// How far the figure has reared up to strike, from 0 to 1.
    pub tension: f32,
    /// The time in seconds, which drives the figure's breathing.
    pub time: f32,
    pub is_enraged: bool,
}

pub struct Figure {
    /// The colour of the body.
    hide: Color,
    /// The colour of the eyes and other glowing parts.
    pub fire: Color,
    /// The polygons of the figure's right half. The left half is their mirror image.
    parts: &'static str,
}

impl Figure {
    pub fn find(id: &str) -> Option<Figure> {
        let [_, hide, fire, parts] = tsv::find(FIGURES, id)?;
        let colour = |hex: &str| u32::from_str_radix(hex, 16).ok().map(Color::from_hex);
        Some(Figure { hide: colour(hide)?, fire: colour(fire)?, parts })
    }

    /// Draws every part and its mirror image. As the figure breaks, the parts fly outward, shrink and fall.
    fn draw(&self, pose: Pose, canvas: &mut Canvas) {
        for part in self.parts.split("; ") {
            let (kind, points) = part.split_once(' ').unwrap_or_default();
            let point = |text: &str| {
                text.split_once(',').and_then(|(x, y)| Some(vec2(x.parse().ok()?, y.parse().ok()?)))
            };
            for side in [-1.0, 1.0] {
                let points: Vec<Vec2> =
                    points.split(' ').filter_map(point).map(|at| at * vec2(side, 1.0)).collect();
                let middle = points.iter().sum::<Vec2>() / points.len() as f32;
                let flung = middle * 1.2 * ease_out(pose.breaking) + Vec2::Y * 50.0 * pose.breaking.powi(2);
                let tumble =
                    View::twisted(Vec2::splat(1.0 - pose.breaking), side * 0.3 * pose.breaking, middle);
                canvas.within(View::moved(flung).around(tumble), |canvas| {
                    self.draw_part(kind, &points, middle, pose, canvas)
                });
            }
        }
    }

    /// Draws one polygon or line, in the style that its `kind` names.
    fn draw_part(&self, kind: &str, points: &[Vec2], middle: Vec2, pose: Pose, canvas: &mut Canvas) {
        let hide = mix(self.hide, self.fire, 0.35 * hump(pose.flinch));
        match kind {
            "hide" => facets(points, middle, hide, canvas),
            "dark" => facets(points, middle, shade(hide, -0.35), canvas),
            "pale" => facets(points, middle, shade(hide, 0.5), canvas),
            "leg" => canvas.polyline(points, 4.5, shade(hide, -0.25)),
            "vein" => canvas.polyline(points, 1.4, self.fire),
            "black" => canvas.polygon(points.iter().copied(), SHADOW),
            "glow" => facets(points, middle, self.fire, canvas),
            _ => {
                canvas.glow(middle, 14.0 + 10.0 * pose.tension, faded(self.fire, 0.7));
                canvas.polygon(points.iter().copied(), shade(self.fire, 0.55));
            }
        }
    }
}

/// Draws a polygon as a low pyramid, lit from the top left.
fn facets(points: &[Vec2], middle: Vec2, colour: Color, canvas: &mut Canvas) {
    for (index, &from) in points.iter().enumerate() {
        let to = points[(index + 1) % points.len()];
        // The two halves of a part on the middle line meet in a ridge.
        let is_on_ridge = from.x == 0.0 && to.x == 0.0;
        let facing = if is_on_ridge {
            vec2(0.2 * middle.x.signum(), 0.0)
        } else {
            ((from + to) / 2.0 - middle).normalize_or_zero()
        };
        let light = facing.dot(vec2(-0.13, -0.2)) - 0.05 * middle.x.signum();
        canvas.polygon([middle, from, to], shade(colour, light));
    }
}

/// Draws the enemy with this `id` in `rect`. An id that has no figure draws nothing.
pub fn draw(canvas: &mut Canvas, id: &str, rect: Rect, pose: Pose) {
    if pose.breaking >= 1.0 {
        return;
    }
    let Some(mut figure) = Figure::find(id) else { return };
    if pose.is_enraged {
        figure.fire = mix(figure.fire, RED, 0.8);
        figure.hide = mix(figure.hide, RED, 0.2);
    }
    let size = rect.size().min_element();
    canvas.glow(
        rect.center(),
        0.65 * size,
        faded(figure.fire, (0.22 + 0.25 * pose.tension) * (1.0 - pose.breaking)),
    );
    // In a lunge, the figure draws back and then throws itself forward.
    let lunge = if pose.lunge < 0.7 { -0.5 * hump(pose.lunge / 0.7) } else { hump((pose.lunge - 0.7) / 0.3) };
    let rise = 1.2 * wave(0.35 * pose.time) - 3.0 * pose.tension + 10.0 * lunge;
    let sideways = if pose.flinch > 0.0 { 5.0 * shake(pose.flinch) } else { 0.0 };
    let offset = vec2(sideways, rise) * size / 100.0;
    let scale = 0.94 + 0.06 * pose.tension + 0.25 * lunge - 0.06 * hump(pose.flinch);
    canvas.within(View::placed(rect.center() + offset, scale * size / 100.0), |canvas| {
        figure.draw(pose, canvas)
    });
}
