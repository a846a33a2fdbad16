//! Shapes and text in logical pixels, gathered into macroquad meshes. It needs no window.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, Vec4, vec2};
use macroquad::models::{Mesh, Vertex};

use super::atlas::{Atlas, LARGE_SIDE, Patch, SMALL_SIDE};
use super::font::Glyph;
use super::geometry::Area;
use super::paragraph::{self, Align, LINE_HEIGHT, Style};

/// A mesh must fit one of macroquad's draw calls. No shape has more than three indices a vertex.
pub const MESH_VERTICES: usize = 12_000;
pub const MESH_INDICES: usize = 3 * MESH_VERTICES;
const SHAPE_VERTICES: usize = 256;

pub struct Canvas {
    pub(super) meshes: Vec<Mesh>,
    pub(super) atlas: Atlas,
    /// The mesh being filled. Those after it are empty, and kept for their memory.
    current: usize,
    scale: f32,
    /// Texts that did not fit their boxes in this frame.
    #[cfg(test)]
    pub clipped: Vec<String>,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas {
            meshes: Vec::new(),
            atlas: Atlas::new(SMALL_SIDE),
            current: 0,
            scale: 1.0,
            #[cfg(test)]
            clipped: Vec::new(),
        }
    }
}

impl Canvas {
    /// Replaces the picture. `draw` runs again if the glyphs did not all fit the atlas.
    pub fn paint(&mut self, scale: f32, draw: impl Fn(&mut Canvas)) {
        for next_side in [self.atlas.side, LARGE_SIDE, LARGE_SIDE] {
            for mesh in &mut self.meshes {
                mesh.vertices.clear();
                mesh.indices.clear();
            }
            (self.current, self.scale) = (0, scale);
            #[cfg(test)]
            self.clipped.clear();
            draw(self);
            if !self.atlas.overflowed {
                return;
            }
            self.atlas = Atlas::new(next_side);
        }
    }

    /// The glyphs that the texture has yet to receive.
    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.atlas.patches)
    }

    #[cfg(test)]
    pub fn corners_drawn(&self) -> Vec<Vec2> {
        self.meshes.iter().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position.truncate()).collect()
    }

    /// Makes room for one more shape, and returns the index of its first vertex.
    fn begin(&mut self) -> u16 {
        if self
            .meshes
            .get(self.current)
            .is_some_and(|mesh| mesh.vertices.len() + SHAPE_VERTICES > MESH_VERTICES)
        {
            self.current += 1;
        }
        if self.current == self.meshes.len() {
            self.meshes.push(Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None });
        }
        self.meshes[self.current].vertices.len() as u16
    }

    /// Adds a shape's corners, and returns the range of their indices.
    fn corners(&mut self, points: impl IntoIterator<Item = Vec2>, colour: Color) -> std::ops::Range<u16> {
        let first = self.begin();
        let (scale, uv, color) = (self.scale, self.atlas.white(), colour.into());
        let vertices = &mut self.meshes[self.current].vertices;
        points.into_iter().for_each(|point| {
            vertices.push(Vertex { position: (point * scale).extend(0.0), uv, color, normal: Vec4::ZERO });
        });
        first..vertices.len() as u16
    }

    /// Every corner must be in sight of the first.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = Vec2>, colour: Color) {
        let corners = self.corners(points, colour);
        for corner in corners.start + 2..corners.end {
            self.meshes[self.current].indices.extend_from_slice(&[corners.start, corner - 1, corner]);
        }
    }

    /// The band between two lines, given as pairs of facing points.
    fn band(&mut self, pairs: impl Iterator<Item = [Vec2; 2]>, colour: Color) {
        let corners = self.corners(pairs.flatten(), colour);
        for corner in corners.start + 2..corners.end {
            self.meshes[self.current].indices.extend_from_slice(&[corner - 2, corner - 1, corner]);
        }
    }

    pub fn rect(&mut self, rect: Rect, colour: Color) {
        self.polygon(corners_of(rect), colour);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Color) {
        self.rounded_each(rect, [radius; 4], colour);
    }

    /// `radii` go clockwise from the top left.
    pub fn rounded_each(&mut self, rect: Rect, radii: [f32; 4], colour: Color) {
        let steps = radii.map(|radius| self.steps_in_a_quarter(radius));
        self.polygon(rounded_rim(rect, radii, steps), colour);
    }

    /// A line just inside the edge of a rounded rectangle.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        let steps = [self.steps_in_a_quarter(radius); 4];
        let inner = rounded_rim(rect.inset(width), [(radius - width).max(0.0); 4], steps);
        let pairs = rounded_rim(rect, [radius; 4], steps).zip(inner).map(<[Vec2; 2]>::from);
        self.band(pairs.clone().chain(pairs.take(1)), colour);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let steps = 4 * self.steps_in_a_quarter(radius);
        self.polygon(spokes(0.0, 1.0, steps).take(steps).map(|spoke| centre + spoke * radius), colour);
    }

    /// Part of a ring. `turns` are counted clockwise from the right.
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

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let side = (to - from).try_normalize().unwrap_or(Vec2::X).perp() * width / 2.0;
        let half_turn = spokes(0.0, 0.5, (2 * self.steps_in_a_quarter(width / 2.0)).max(1))
            .map(|spoke| spoke.rotate(side));
        self.polygon(
            half_turn.clone().map(|spoke| from + spoke).chain(half_turn.map(|spoke| to - spoke)),
            colour,
        );
    }

    /// `dent` is the inner radius as a share of the outer.
    pub fn star(&mut self, centre: Vec2, radius: f32, points: usize, dent: f32, colour: Color) {
        let rim = spokes(-0.25, 1.0, 2 * points).zip([radius, radius * dent].into_iter().cycle());
        self.polygon([centre].into_iter().chain(rim.map(|(spoke, reach)| centre + spoke * reach)), colour);
    }

    fn steps_in_a_quarter(&self, radius: f32) -> usize {
        ((radius * self.scale).sqrt().ceil() as usize).min(20)
    }

    /// Text in a box, centred from top to bottom.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        let fitted = paragraph::fit(text, rect.size(), style);
        let (style, count) = (fitted.style, fitted.lines.len());
        let step = style.size * LINE_HEIGHT;
        for (number, line) in fitted.lines.into_iter().enumerate() {
            let ending = if fitted.is_cut && number + 1 == count { "…" } else { "" };
            let spare = || rect.w - style.width(line) - style.width(ending);
            let x = match style.align {
                Align::Left => rect.x,
                Align::Centre => rect.x + spare() / 2.0,
                Align::Right => rect.x + spare(),
            };
            let middle = rect.center().y + (number as f32 - (count - 1) as f32 / 2.0) * step;
            self.glyphs(line.chars().chain(ending.chars()), vec2(x, middle + 0.365 * style.size), style);
        }
        #[cfg(test)]
        if fitted.is_cut {
            self.clipped.push(text.to_string());
        }
    }

    /// Glyphs are rasterised at their physical size and land on whole pixels, so they stay sharp.
    fn glyphs(&mut self, characters: impl Iterator<Item = char>, start: Vec2, style: Style) {
        let (size, mut pen) = (style.size * self.scale, (start * self.scale).round());
        for glyph in characters.map(|character| Glyph::of(character, style.bold)) {
            if let Some(sprite) = self.atlas.sprite(glyph, size) {
                let first = self.begin();
                let mesh = &mut self.meshes[self.current];
                let corners =
                    corners_of(sprite.quad.offset(pen.round())).into_iter().zip(corners_of(sprite.uv));
                mesh.vertices
                    .extend(corners.map(|(point, uv)| Vertex::new2(point.extend(0.0), uv, style.colour)));
                mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
            }
            pen.x += glyph.advance(size);
        }
    }
}

fn corners_of(rect: Rect) -> [Vec2; 4] {
    [rect.point(), vec2(rect.right(), rect.y), rect.point() + rect.size(), vec2(rect.x, rect.bottom())]
}

/// `steps + 1` unit vectors, evenly spread over `sweep` turns from `start`.
pub fn spokes(start: f32, sweep: f32, steps: usize) -> impl Iterator<Item = Vec2> + Clone {
    let step = Vec2::from_angle(sweep * TAU / steps.max(1) as f32);
    std::iter::successors(Some(Vec2::from_angle(start * TAU)), move |spoke| Some(step.rotate(*spoke)))
        .take(steps + 1)
}

fn rounded_rim(rect: Rect, radii: [f32; 4], steps: [usize; 4]) -> impl Iterator<Item = Vec2> + Clone {
    (0..4).flat_map(move |corner| {
        let radius = radii[corner].min(rect.size().min_element() / 2.0);
        let centre = corners_of(rect.inset(radius))[corner];
        spokes(0.5 + corner as f32 / 4.0, 0.25, steps[corner]).map(move |spoke| centre + spoke * radius)
    })
}
