//! Gathers shapes and text, given in logical pixels, into macroquad meshes. The canvas needs no window.
//!
//! A frame takes very few draw calls, because the render state never changes. Colours are premultiplied, so
//! additive light is just a colour with zero alpha. Clipping cuts the triangles instead of setting a scissor.
//!
//! The web build is optimised for size, so it calls iterator adapters instead of inlining them. What runs for every
//! corner of every shape is therefore written as plain loops.

mod clip;
#[cfg(any(test, feature = "internals"))]
pub mod raster;
mod recording;
mod shapes;
#[cfg(test)]
mod tests;
mod text;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, Vec4};
use macroquad::models::{Mesh, Vertex};

use super::atlas::{Atlas, LARGE_SIDE, Patch, SMALL_SIDE};
use super::geometry::bounding_box;
use super::view::View;
use recording::Cache;
pub use shapes::{Paint, spokes};

/// A mesh must fit one of macroquad's draw calls. No shape has more than three indices a vertex.
pub const MESH_VERTICES: usize = 12_000;
pub const MESH_INDICES: usize = 3 * MESH_VERTICES;
/// The room that is reserved for one shape. No shape has more vertices than this.
const SHAPE_VERTICES: usize = 256;

/// How a shape's corners make triangles.
#[derive(Clone, Copy)]
enum Topology {
    /// Every triangle shares the first corner.
    Fan,
    /// Each corner makes a triangle with the two corners before it.
    Strip,
}

impl Topology {
    /// The triangle whose last corner is `corner`.
    fn triangle(self, first: usize, corner: usize) -> [usize; 3] {
        match self {
            Topology::Fan => [first, corner - 1, corner],
            Topology::Strip => [corner - 2, corner - 1, corner],
        }
    }
}

pub struct Canvas {
    pub(super) meshes: Vec<Mesh>,
    pub(super) atlas: Atlas,
    /// The index of the mesh being filled. Later meshes are empty, and are kept to reuse their memory.
    current: usize,
    /// All the open views combined into one, which maps to physical pixels.
    view: View,
    scale: f32,
    /// The corners of the shape that is being drawn. The list is kept to reuse its memory.
    corners: Vec<Vec2>,
    /// See [`Canvas::behind`].
    cover: Option<Rect>,
    cache: Cache,
    /// Texts that did not fit their boxes in this frame.
    #[cfg(any(test, feature = "internals"))]
    pub clipped: Vec<String>,
    #[cfg(any(test, feature = "internals"))]
    pub written: Vec<raster::Written>,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas {
            meshes: Vec::new(),
            atlas: Atlas::new(SMALL_SIDE),
            current: 0,
            view: View::PLAIN,
            scale: 1.0,
            corners: Vec::new(),
            cover: None,
            cache: Cache::default(),
            #[cfg(any(test, feature = "internals"))]
            clipped: Vec::new(),
            #[cfg(any(test, feature = "internals"))]
            written: Vec::new(),
        }
    }
}

impl Canvas {
    /// Replaces the picture. `draw` runs again if the glyphs did not all fit the atlas.
    pub fn paint(&mut self, scale: f32, draw: impl Fn(&mut Canvas)) {
        self.scale = scale;
        self.view = View::scaled(scale, Vec2::ZERO);
        // After an overflow, try an empty atlas of the same size, and after that a large one.
        for next_side in [self.atlas.side, LARGE_SIDE, LARGE_SIDE] {
            for mesh in &mut self.meshes {
                mesh.vertices.clear();
                mesh.indices.clear();
            }
            self.current = 0;
            #[cfg(any(test, feature = "internals"))]
            self.clipped.clear();
            #[cfg(any(test, feature = "internals"))]
            self.written.clear();
            draw(self);
            if !self.atlas.overflowed {
                return;
            }
            self.atlas = Atlas::new(next_side);
        }
    }

    /// Draws through `view`, inside whatever views are open already.
    pub fn within(&mut self, view: View, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.view;
        self.view = outer.around(view);
        draw(self);
        self.view = outer;
    }

    /// The glyphs that the texture has yet to receive.
    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.atlas.patches)
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn corners_drawn(&self) -> Vec<Vec2> {
        self.meshes.iter().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position.truncate()).collect()
    }

    fn premultiplied(&self, colour: Color) -> [u8; 4] {
        let alpha = 255.0 * colour.a * self.view.opacity;
        let stored_alpha = if self.view.is_light { 0.0 } else { alpha };
        let byte = |channel: f32| (channel + 0.5) as u8;
        [byte(colour.r * alpha), byte(colour.g * alpha), byte(colour.b * alpha), byte(stored_alpha)]
    }

    /// Makes room for one more shape, and returns the index of its first corner.
    fn begin_shape(&mut self) -> usize {
        self.make_room(SHAPE_VERTICES)
    }

    /// Moves on to the next mesh if the current one lacks room. Returns the index of the next vertex.
    fn make_room(&mut self, vertices: usize) -> usize {
        let is_full = |mesh: &Mesh| mesh.vertices.len() + vertices > MESH_VERTICES;
        if self.meshes.get(self.current).is_some_and(is_full) {
            self.current += 1;
        }
        if self.current == self.meshes.len() {
            self.meshes.push(Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None });
        }
        self.meshes[self.current].vertices.len()
    }

    fn add_corner(&mut self, point: Vec2, uv: Vec2, color: [u8; 4]) {
        let position = self.view.transform.transform_point2(point).extend(0.0);
        self.meshes[self.current].vertices.push(Vertex { position, uv, color, normal: Vec4::ZERO });
    }

    /// Makes triangles of the corners from `first` on, and cuts them to the view's clip.
    fn end_shape(&mut self, first: usize, topology: Topology) {
        let vertices = &mut self.meshes[self.current].vertices;
        let Some(clip) = self.view.clip else {
            self.add_triangles(first, topology);
            return;
        };
        let bounds = bounding_box(vertices[first..].iter().map(|vertex| vertex.position.truncate()));
        let is_wholly_outside = !clip.overlaps(&bounds);
        if is_wholly_outside {
            vertices.truncate(first);
            return;
        }
        let is_wholly_inside = clip.contains(bounds.point()) && clip.contains(bounds.point() + bounds.size());
        if is_wholly_inside {
            self.add_triangles(first, topology);
            return;
        }
        // The shape crosses the clip's edge, so each of its triangles is cut and added separately.
        let corners = vertices.split_off(first);
        for corner in 2..corners.len() {
            let part = clip::cut(topology.triangle(0, corner).map(|index| corners[index]).into(), clip);
            let first = self.begin_shape();
            self.meshes[self.current].vertices.extend(part);
            self.add_triangles(first, Topology::Fan);
        }
    }

    fn add_triangles(&mut self, first: usize, topology: Topology) {
        let mesh = &mut self.meshes[self.current];
        for corner in first + 2..mesh.vertices.len() {
            let [a, b, c] = topology.triangle(first, corner);
            mesh.indices.push(a as u16);
            mesh.indices.push(b as u16);
            mesh.indices.push(c as u16);
        }
    }
}
