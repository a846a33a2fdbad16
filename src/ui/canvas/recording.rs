//! A cache of pictures. Scenery is built once, and later frames only copy its triangles.

use std::hash::{DefaultHasher, Hash, Hasher};

use macroquad::math::Rect;
use macroquad::models::Mesh;

use super::Canvas;
use crate::ui::view::View;

/// This is enough for the visible strips of a map, and for a place that is fading out.
const CACHE_SIZE: usize = 12;

pub struct Recording {
    key: u64,
    meshes: Vec<Mesh>,
}

impl Canvas {
    /// Draws a picture, calling `draw` only if `key` is not in the cache. The key must therefore include
    /// everything that the picture depends on. The picture may not contain text. A view moves and fades the
    /// picture, but does not clip it.
    pub fn cached(&mut self, key: impl Hash, draw: impl FnOnce(&mut Canvas)) {
        let mut hasher = DefaultHasher::new();
        (key, self.scale.to_bits()).hash(&mut hasher);
        let key = hasher.finish();
        let recording = match self.recordings.iter().position(|recording| recording.key == key) {
            Some(index) => self.recordings.remove(index),
            None => Recording { key, meshes: self.record(draw) },
        };
        for mesh in &recording.meshes {
            self.replay(mesh);
        }
        if self.recordings.len() == CACHE_SIZE {
            self.recordings.remove(0);
        }
        self.recordings.push(recording);
    }

    /// Draws a backdrop, skipping the cached triangles that lie wholly within `cover`. Without a GPU, every
    /// pixel drawn is expensive.
    pub fn behind(&mut self, cover: Option<Rect>, draw: impl FnOnce(&mut Canvas)) {
        self.cover = cover.map(|cover| self.view.place(cover));
        draw(self);
        self.cover = None;
    }

    /// Runs `draw` on empty meshes with no view, and returns those meshes.
    fn record(&mut self, draw: impl FnOnce(&mut Canvas)) -> Vec<Mesh> {
        let meshes = std::mem::take(&mut self.meshes);
        let current = std::mem::take(&mut self.current);
        let view = std::mem::take(&mut self.view);
        draw(self);
        self.current = current;
        self.view = view;
        std::mem::replace(&mut self.meshes, meshes)
    }

    /// Copies a recorded mesh into the frame, through the current view.
    fn replay(&mut self, recorded: &Mesh) {
        let first = self.make_room(recorded.vertices.len()) as u16;
        let View { transform, opacity, .. } = self.view;
        let opacity = (256.0 * opacity) as u16;
        let mesh = &mut self.meshes[self.current];
        mesh.vertices.extend_from_slice(&recorded.vertices);
        let vertices = &mut mesh.vertices[usize::from(first)..];
        for vertex in &mut *vertices {
            vertex.position = transform.transform_point2(vertex.position.truncate()).extend(0.0);
            if opacity < 256 {
                vertex.color = vertex.color.map(|channel| (u16::from(channel) * opacity / 256) as u8);
            }
        }
        let is_covered = |index: u16| {
            self.cover.is_some_and(|cover| cover.contains(vertices[usize::from(index)].position.truncate()))
        };
        for &[a, b, c] in recorded.indices.as_chunks().0 {
            if !(is_covered(a) && is_covered(b) && is_covered(c)) {
                mesh.indices.push(first + a);
                mesh.indices.push(first + b);
                mesh.indices.push(first + c);
            }
        }
    }
}
