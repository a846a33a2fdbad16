//! The scenery behind a map's stops: the caves, one below the other, and the trail through them.

use std::rc::Rc;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::stop::Stop;
use super::trail::Trail;
use crate::text::Words;
use crate::ui::ambience::Ambience;
use crate::ui::art::{cave, growth};
use crate::ui::canvas::{Canvas, Paint};
use crate::ui::dice::Dice;
use crate::ui::place::Place;
use crate::ui::theme::*;
use crate::ui::view::View;

/// The scenery is drawn and cached in horizontal strips, each this many rock facets high.
const STRIP_FACETS: f32 = 8.0;
/// How many pixels one cave's colour blends into the next.
const BLEND: f32 = 90.0;

pub struct Scenery {
    pub stops: Rc<[Stop]>,
    pub trail: Trail,
    /// The part of the screen that scrolls.
    pub window: Rect,
    pub size: Vec2,
    pub words: Words,
}

impl Scenery {
    pub fn draw(&self, canvas: &mut Canvas, scrolled: f32, ambience: &Ambience) {
        let facet = cave::facet_size(self.size.x);
        let height = STRIP_FACETS * facet;
        let first = ((scrolled + self.window.y - facet) / height).floor() as i32;
        let last = ((scrolled + self.window.bottom() + 2.0 * facet) / height) as i32;
        let strip = |number: i32| Rect::new(0.0, number as f32 * height, self.size.x, height);
        let open: Vec<bool> = self.stops.iter().map(|stop| stop.is_open).collect();
        let key = (self.stops[0].campaign, self.size.as_uvec2(), open);
        let scrolling = View::moved(-Vec2::Y * scrolled);
        canvas.within(scrolling, |canvas| {
            for number in first..=last {
                canvas.cached((&key, "rock", number), |canvas| self.draw_rock(canvas, strip(number), facet));
            }
            for number in first..=last {
                canvas.cached((&key, "trail", number), |canvas| self.draw_ground(canvas, strip(number)));
            }
        });
        cave::motes(
            canvas,
            self.window,
            self.place_at(scrolled + self.window.center().y).light(),
            20,
            ambience,
        );
        canvas.within(scrolling.clipped_to(self.window), |canvas| {
            for (stop, &at) in self.stops.iter().zip(&self.trail.stops) {
                if (at.y - scrolled - self.window.center().y).abs() < self.window.h / 2.0 + 130.0 {
                    stop.draw_sign(canvas, at, &self.trail, self.words);
                }
            }
        });
        self.draw_bars(canvas);
    }

    fn place_at(&self, y: f32) -> Place {
        self.stops[self.trail.stop_below(y - 30.0)].place
    }

    fn draw_rock(&self, canvas: &mut Canvas, strip: Rect, facet: f32) {
        cave::rock(canvas, strip, facet, 7, |point, gleam| {
            let nearness = 0.9 - 0.9 * (point.x / self.size.x - 0.5).abs();
            let colour = |lower: f32| cave::lit(self.place_at(point.y + lower), nearness, gleam);
            mix(colour(0.0), mix(colour(-BLEND), colour(BLEND), 0.5), 0.67)
        });
    }

    fn draw_ground(&self, canvas: &mut Canvas, strip: Rect) {
        let mut dice = Dice::new(strip.y.abs() as u32);
        let count = if self.trail.is_wide { 4 } else { 2 };
        for number in 0..count {
            let y = strip.y + strip.h * (number as f32 + dice.between(0.3, 0.9)) / count as f32;
            // Plants and crystals grow by the wall that is further from the trail.
            let side = self.trail.roomier_side(self.trail.at(y - 30.0));
            let least_offset = if self.trail.is_wide { 0.38 } else { 0.42 };
            let x = self.size.x * (0.5 + side * dice.between(least_offset, 0.47));
            let height = dice.between(0.7, 1.0) * if self.trail.is_wide { 110.0 } else { 70.0 };
            growth::draw(canvas, self.place_at(y), vec2(x, y), height, dice.fork(number));
        }
        self.draw_trail(canvas, strip, 9.0, |_| faded(SHADOW, 0.6));
        self.draw_trail(canvas, strip, 4.0, |y| {
            if self.stops[self.trail.stop_below(y)].is_open { ACCENT } else { faded(QUIET, 0.25) }
        });
    }

    /// Draws the part of the trail that lies in `strip`, as a band that reaches `half_width` to each side of
    /// its curve.
    fn draw_trail(
        &self,
        canvas: &mut Canvas,
        strip: Rect,
        half_width: f32,
        colour_at: impl Fn(f32) -> Color,
    ) {
        const STEPS: usize = 100;
        let end = self.trail.stops.last().map_or(0.0, |stop| stop.y);
        let heights = (0..=STEPS).map(|step| (strip.y + strip.h * step as f32 / STEPS as f32).min(end));
        canvas.shaded_band(heights.map(|y| {
            let side = (self.trail.at(y + 1.0) - self.trail.at(y - 1.0)).normalize().perp() * half_width;
            [side, -side].map(|side| (self.trail.at(y) + side, colour_at(y)))
        }));
    }

    /// Draws the plain bars behind the header and the toolbar.
    fn draw_bars(&self, canvas: &mut Canvas) {
        let across = |y: f32, height: f32| Rect::new(0.0, y, self.size.x, height);
        let bottom = self.window.bottom();
        canvas.rect(across(0.0, self.window.y), WELL);
        canvas.rect(across(bottom, self.size.y - bottom), WELL);
        for edge in [self.window.y - 1.5, bottom] {
            canvas.rect(across(edge, 1.5), mix(WELL, BRASS, 0.5));
        }
        let shadow = across(self.window.y, 24.0);
        canvas.rect(shadow, Paint::downward(shadow, faded(SHADOW, 0.5), faded(SHADOW, 0.0)));
    }
}
