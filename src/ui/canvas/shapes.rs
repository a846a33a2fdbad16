//! Draws shapes on the canvas. Angles are in turns, clockwise from the right: 0.25 points down.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Canvas, Topology};
use crate::logic::clamp::Clamped;
use crate::ui::atlas::NO_GLYPH;
use crate::ui::geometry::{Area, corners_of};
use crate::ui::palette::{faded, mix};
use crate::ui::view::View;

/// How the corners of a shape are coloured. A plain `Color` can be passed wherever a paint is expected.
#[derive(Clone, Copy)]
pub enum Paint {
    Solid(Color),
    Gradient { from: Vec2, to: Vec2, colours: [Color; 2] },
}

impl From<Color> for Paint {
    fn from(colour: Color) -> Paint {
        Paint::Solid(colour)
    }
}

impl Paint {
    pub fn between(from: Vec2, to: Vec2, first: Color, second: Color) -> Paint {
        Paint::Gradient { from, to, colours: [first, second] }
    }

    pub fn downward(rect: Rect, top: Color, bottom: Color) -> Paint {
        Paint::between(rect.point(), vec2(rect.x, rect.bottom()), top, bottom)
    }

    pub fn at(self, point: Vec2) -> Color {
        match self {
            Paint::Solid(colour) => colour,
            Paint::Gradient { from, to, colours } => {
                let share = (point - from).dot(to - from) / (to - from).length_squared().max(f32::EPSILON);
                mix(colours[0], colours[1], share.clamped(0.0, 1.0))
            }
        }
    }
}

impl Canvas {
    fn shape(&mut self, points: impl IntoIterator<Item = Vec2>, paint: Paint, topology: Topology) {
        let first = self.begin_shape();
        // A solid colour is premultiplied once, instead of at every corner.
        let solid = match paint {
            Paint::Solid(colour) => Some(self.premultiplied(colour)),
            Paint::Gradient { .. } => None,
        };
        points.into_iter().for_each(|point| {
            let colour = solid.unwrap_or_else(|| self.premultiplied(paint.at(point)));
            self.add_corner(point, NO_GLYPH, colour);
        });
        self.end_shape(first, topology);
    }

    /// Fills a polygon as a triangle fan, so a straight line from the first corner to any other must stay
    /// inside it.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = Vec2>, paint: impl Into<Paint>) {
        self.shape(points, paint.into(), Topology::Fan);
    }

    /// Fills a polygon that has a colour for each corner.
    pub fn shaded(&mut self, corners: impl IntoIterator<Item = (Vec2, Color)>) {
        self.coloured(corners, Topology::Fan);
    }

    /// Fills a band that has a colour for each corner.
    pub fn shaded_band(&mut self, pairs: impl IntoIterator<Item = [(Vec2, Color); 2]>) {
        self.coloured(pairs.into_iter().flatten(), Topology::Strip);
    }

    fn coloured(&mut self, corners: impl IntoIterator<Item = (Vec2, Color)>, topology: Topology) {
        let first = self.begin_shape();
        for (point, colour) in corners {
            self.add_corner(point, NO_GLYPH, self.premultiplied(colour));
        }
        self.end_shape(first, topology);
    }

    /// Draws additive light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.within(View::LIGHT, |canvas| canvas.haze(centre, radius, colour));
    }

    /// Draws a disc that fades to nothing at `radius`. In a dark colour, it makes a soft shadow.
    pub fn haze(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let spokes = spokes(0.0, 1.0, (6 + radius as usize / 8).min(28));
        let inner_ring = |spoke: Vec2| (centre + spoke * 0.45 * radius, faded(colour, 0.3));
        let rim = |spoke: Vec2| (centre + spoke * radius, faded(colour, 0.0));
        self.shaded([(centre, colour)].into_iter().chain(spokes.clone().map(inner_ring)));
        self.shaded_band(spokes.map(|spoke| [inner_ring(spoke), rim(spoke)]));
    }

    /// Draws light that fades to nothing at `reach` outside the edge of `rect`, or inside it if `reach` is
    /// negative.
    pub fn halo(&mut self, rect: Rect, reach: f32, colour: Color) {
        let steps = [4; 4];
        let far = rounded_rim(rect.inset(-reach), [reach.abs(); 4], steps);
        let pairs = rounded_rim(rect, [0.0; 4], steps)
            .zip(far)
            .map(|(near, far)| [(near, colour), (far, faded(colour, 0.0))]);
        self.within(View::LIGHT, |canvas| canvas.shaded_band(pairs.clone().chain(pairs.take(1))));
    }

    /// Fills the band between two lines, which are given as pairs of facing points.
    pub fn band(&mut self, pairs: impl IntoIterator<Item = [Vec2; 2]>, paint: impl Into<Paint>) {
        self.shape(pairs.into_iter().flatten(), paint.into(), Topology::Strip);
    }

    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.polygon(corners_of(rect), paint.into());
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        self.rounded_each(rect, [radius; 4], paint.into());
    }

    /// Fills a rectangle with a separate radius for each corner, clockwise from the top left.
    pub fn rounded_each(&mut self, rect: Rect, radii: [f32; 4], paint: Paint) {
        let steps = radii.map(|radius| self.steps_in_a_quarter(radius));
        self.polygon(rounded_rim(rect, radii, steps), paint);
    }

    /// Draws a line just inside the edge of a rounded rectangle.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, paint: impl Into<Paint>) {
        let steps = [self.steps_in_a_quarter(radius); 4];
        let inner = rounded_rim(rect.inset(width), [(radius - width).max(0.0); 4], steps);
        let pairs = rounded_rim(rect, [radius; 4], steps).zip(inner).map(<[Vec2; 2]>::from);
        // Repeating the first pair closes the loop.
        self.band(pairs.clone().chain(pairs.take(1)), paint);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        let steps = 4 * self.steps_in_a_quarter(radius);
        self.polygon(spokes(0.0, 1.0, steps).take(steps).map(|spoke| centre + spoke * radius), paint);
    }

    /// Draws the part of a ring between two angles.
    pub fn arc(&mut self, centre: Vec2, radius: f32, width: f32, turns: std::ops::Range<f32>, colour: Color) {
        let spokes =
            spokes(turns.start, turns.end - turns.start, (4 * self.steps_in_a_quarter(radius)).max(1));
        self.band(
            spokes.map(|spoke| [-0.5, 0.5].map(|side| centre + spoke * (radius + side * width))),
            colour,
        );
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.arc(centre, radius, width, 0.0..1.0, colour);
    }

    /// Draws a line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let side = (to - from).try_normalize().unwrap_or(Vec2::X).perp() * width / 2.0;
        let half_turn = spokes(0.0, 0.5, (2 * self.steps_in_a_quarter(width / 2.0)).max(1))
            .map(|spoke| spoke.rotate(side));
        self.polygon(
            half_turn.clone().map(|spoke| from + spoke).chain(half_turn.map(|spoke| to - spoke)),
            colour,
        );
    }

    pub fn polyline(&mut self, points: &[Vec2], width: f32, colour: Color) {
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], width, colour);
        }
    }

    /// Fills a star with one point straight up. `dent` is the inner radius as a share of the outer.
    pub fn star(&mut self, centre: Vec2, radius: f32, points: usize, dent: f32, paint: impl Into<Paint>) {
        let rim = spokes(-0.25, 1.0, 2 * points).zip([radius, radius * dent].into_iter().cycle());
        self.polygon([centre].into_iter().chain(rim.map(|(spoke, reach)| centre + spoke * reach)), paint);
    }

    /// How many straight segments a quarter circle needs to look round at this radius.
    pub fn steps_in_a_quarter(&self, radius: f32) -> usize {
        ((radius * self.scale).sqrt().ceil() as usize).min(20)
    }
}

/// `steps + 1` unit vectors, evenly spread over `sweep` turns from `start`.
pub fn spokes(start: f32, sweep: f32, steps: usize) -> impl Iterator<Item = Vec2> + Clone {
    let step = Vec2::from_angle(sweep * TAU / steps.max(1) as f32);
    std::iter::successors(Some(Vec2::from_angle(start * TAU)), move |spoke| Some(step.rotate(*spoke)))
        .take(steps + 1)
}

/// The points around a rounded rectangle, clockwise from the top left corner.
fn rounded_rim(rect: Rect, radii: [f32; 4], steps: [usize; 4]) -> impl Iterator<Item = Vec2> + Clone {
    (0..4).flat_map(move |corner| {
        let radius = radii[corner].min(rect.size().min_element() / 2.0);
        let centre = corners_of(rect.inset(radius))[corner];
        spokes(0.5 + corner as f32 / 4.0, 0.25, steps[corner]).map(move |spoke| centre + spoke * radius)
    })
}
