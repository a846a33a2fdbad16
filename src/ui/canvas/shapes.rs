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

    pub fn at(&self, point: Vec2) -> Color {
        match *self {
            Paint::Solid(colour) => colour,
            Paint::Gradient { from, to, colours } => {
                let share = (point - from).dot(to - from) / (to - from).length_squared().max(f32::EPSILON);
                mix(colours[0], colours[1], share.clamped(0.0, 1.0))
            }
        }
    }
}

impl Canvas {
    /// Draws the shape whose corners have been gathered, and empties that list.
    fn fill_corners(&mut self, paint: Paint, topology: Topology) {
        let first = self.begin_shape();
        let mut corners = std::mem::take(&mut self.corners);
        match paint {
            Paint::Solid(colour) => {
                let colour = self.premultiplied(colour);
                for &corner in &corners {
                    self.add_corner(corner, NO_GLYPH, colour);
                }
            }
            Paint::Gradient { .. } => {
                for &corner in &corners {
                    self.add_corner(corner, NO_GLYPH, self.premultiplied(paint.at(corner)));
                }
            }
        }
        corners.clear();
        self.corners = corners;
        self.end_shape(first, topology);
    }

    /// Fills a polygon as a triangle fan, so a straight line from the first corner to any other must stay
    /// inside it.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = Vec2>, paint: impl Into<Paint>) {
        points.into_iter().for_each(|point| self.corners.push(point));
        self.fill_corners(paint.into(), Topology::Fan);
    }

    /// Fills a polygon that has a colour for each corner.
    pub fn shaded(&mut self, corners: impl IntoIterator<Item = (Vec2, Color)>) {
        let first = self.begin_shape();
        corners.into_iter().for_each(|(point, colour)| self.add_coloured_corner(point, colour));
        self.end_shape(first, Topology::Fan);
    }

    /// Fills a band that has a colour for each corner.
    pub fn shaded_band(&mut self, pairs: impl IntoIterator<Item = [(Vec2, Color); 2]>) {
        let first = self.begin_shape();
        for [(near, near_colour), (far, far_colour)] in pairs {
            self.add_coloured_corner(near, near_colour);
            self.add_coloured_corner(far, far_colour);
        }
        self.end_shape(first, Topology::Strip);
    }

    fn add_coloured_corner(&mut self, point: Vec2, colour: Color) {
        self.add_corner(point, NO_GLYPH, self.premultiplied(colour));
    }

    /// Draws additive light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.within(View::LIGHT, |canvas| canvas.haze(centre, radius, colour));
    }

    /// Draws a disc that fades to nothing at `radius`. In a dark colour, it makes a soft shadow.
    pub fn haze(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let spokes = spokes(0.0, 1.0, (6 + radius as usize / 8).min(28));
        let middle = self.premultiplied(colour);
        let ring = self.premultiplied(faded(colour, 0.3));

        let first = self.begin_shape();
        self.add_corner(centre, NO_GLYPH, middle);
        for spoke in spokes.clone() {
            self.add_corner(centre + spoke * 0.45 * radius, NO_GLYPH, ring);
        }
        self.end_shape(first, Topology::Fan);

        let first = self.begin_shape();
        for spoke in spokes {
            self.add_corner(centre + spoke * 0.45 * radius, NO_GLYPH, ring);
            self.add_corner(centre + spoke * radius, NO_GLYPH, [0; 4]);
        }
        self.end_shape(first, Topology::Strip);
    }

    /// Draws light that fades to nothing at `reach` outside the edge of `rect`, or inside it if `reach` is
    /// negative.
    pub fn halo(&mut self, rect: Rect, reach: f32, colour: Color) {
        let far = rounded_rim(rect.inset(-reach), reach.abs(), 4);
        let near = rounded_rim(rect, 0.0, 4);
        let pair = |index: usize| [(near[index], colour), (far[index], faded(colour, 0.0))];
        // Repeating the first pair closes the loop.
        let pairs = (0..near.len() + 1).map(|index| pair(index % near.len()));
        self.within(View::LIGHT, |canvas| canvas.shaded_band(pairs));
    }

    /// Fills the band between two lines, which are given as pairs of facing points.
    pub fn band(&mut self, pairs: impl IntoIterator<Item = [Vec2; 2]>, paint: impl Into<Paint>) {
        for [near, far] in pairs {
            self.corners.push(near);
            self.corners.push(far);
        }
        self.fill_corners(paint.into(), Topology::Strip);
    }

    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.polygon(corners_of(rect), paint.into());
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        self.rounded_each(rect, [radius; 4], paint.into());
    }

    /// Fills a rectangle with a separate radius for each corner, clockwise from the top left.
    pub fn rounded_each(&mut self, rect: Rect, radii: [f32; 4], paint: Paint) {
        for (corner, &radius) in radii.iter().enumerate() {
            let steps = self.steps_in_a_quarter(radius);
            add_rounded_corner(rect, corner, radius, steps, &mut self.corners);
        }
        self.fill_corners(paint, Topology::Fan);
    }

    /// Draws a line just inside the edge of a rounded rectangle.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, paint: impl Into<Paint>) {
        let steps = self.steps_in_a_quarter(radius);
        let outer = rounded_rim(rect, radius, steps);
        let inner = rounded_rim(rect.inset(width), (radius - width).max(0.0), steps);
        let pair = |index: usize| [outer[index], inner[index]];
        // Repeating the first pair closes the loop.
        self.band((0..outer.len() + 1).map(|index| pair(index % outer.len())), paint.into());
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        let steps = 4 * self.steps_in_a_quarter(radius);
        for spoke in spokes(0.0, 1.0, steps) {
            self.corners.push(centre + spoke * radius);
        }
        // The last spoke is the first one again.
        self.corners.pop();
        self.fill_corners(paint.into(), Topology::Fan);
    }

    /// Draws the part of a ring between two angles.
    pub fn arc(&mut self, centre: Vec2, radius: f32, width: f32, turns: std::ops::Range<f32>, colour: Color) {
        let spokes =
            spokes(turns.start, turns.end - turns.start, (4 * self.steps_in_a_quarter(radius)).max(1));
        self.band(
            spokes.map(|spoke| {
                [centre + spoke * (radius - width / 2.0), centre + spoke * (radius + width / 2.0)]
            }),
            colour,
        );
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.arc(centre, radius, width, 0.0..1.0, colour);
    }

    /// Draws a line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let side = (to - from).try_normalize().unwrap_or(Vec2::X).perp() * width / 2.0;
        let steps = (2 * self.steps_in_a_quarter(width / 2.0)).max(1);
        for (end, side) in [(from, side), (to, -side)] {
            for spoke in spokes(0.0, 0.5, steps) {
                self.corners.push(end + spoke.rotate(side));
            }
        }
        self.fill_corners(colour.into(), Topology::Fan);
    }

    pub fn polyline(&mut self, points: &[Vec2], width: f32, colour: Color) {
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], width, colour);
        }
    }

    /// Fills a star with one point straight up. `dent` is the inner radius as a share of the outer.
    pub fn star(&mut self, centre: Vec2, radius: f32, points: usize, dent: f32, paint: impl Into<Paint>) {
        self.corners.push(centre);
        for (index, spoke) in spokes(-0.25, 1.0, 2 * points).enumerate() {
            let reach = if index % 2 == 0 { radius } else { radius * dent };
            self.corners.push(centre + spoke * reach);
        }
        self.fill_corners(paint.into(), Topology::Fan);
    }

    /// How many straight segments a quarter circle needs to look round at this radius.
    pub fn steps_in_a_quarter(&self, radius: f32) -> usize {
        ((radius * self.scale).sqrt().ceil() as usize).min(20)
    }
}

/// `steps + 1` unit vectors, evenly spread over `sweep` turns from `start`.
pub fn spokes(start: f32, sweep: f32, steps: usize) -> Spokes {
    let step = Vec2::from_angle(sweep * TAU / steps.max(1) as f32);
    Spokes { next: Vec2::from_angle(start * TAU), step, left: steps + 1 }
}

/// Each spoke is the one before it rotated by `step`, which is cheaper than a sine and a cosine.
#[derive(Clone)]
pub struct Spokes {
    next: Vec2,
    step: Vec2,
    left: usize,
}

impl Iterator for Spokes {
    type Item = Vec2;

    fn next(&mut self) -> Option<Vec2> {
        self.left = self.left.checked_sub(1)?;
        let spoke = self.next;
        self.next = self.step.rotate(spoke);
        Some(spoke)
    }
}

/// The points around a rounded rectangle, clockwise from the top left corner.
fn rounded_rim(rect: Rect, radius: f32, steps: usize) -> Vec<Vec2> {
    let mut points = Vec::with_capacity(4 * (steps + 1));
    for corner in 0..4 {
        add_rounded_corner(rect, corner, radius, steps, &mut points);
    }
    points
}

/// Adds the points of one corner of a rounded rectangle. The corners are numbered clockwise from the top left.
fn add_rounded_corner(rect: Rect, corner: usize, radius: f32, steps: usize, points: &mut Vec<Vec2>) {
    let radius = radius.min(rect.size().min_element() / 2.0);
    let centre = corners_of(rect.inset(radius))[corner];
    let next = [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y][corner];
    let step = if steps > 0 { Vec2::from_angle(0.25 * TAU / steps as f32) } else { Vec2::X };
    for spoke in (Spokes { next, step, left: steps + 1 }) {
        points.push(centre + spoke * radius);
    }
}
