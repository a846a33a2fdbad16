//! Scenery is worked out once, and after that its triangles are only copied.

use std::hash::{DefaultHasher, Hash, Hasher};

use macroquad::math::Rect;
use macroquad::models::{Mesh, Vertex};

use super::Canvas;
use crate::ui::view::View;

/// Enough for the strips of a map that are in sight, and a place that is fading out.
const KEPT: usize = 12;

pub struct Recording {
    key: u64,
    meshes: Vec<Mesh>,
}

impl Canvas {
    /// Calls `draw` only if `key` is new, so the key must hold all that the picture depends on.
    /// The picture can have no text. A view moves and fades it, but does not clip it.
    pub fn cached(&mut self, key: impl Hash, draw: impl FnOnce(&mut Canvas)) {
        let mut hasher = DefaultHasher::new();
        (key, self.scale.to_bits()).hash(&mut hasher);
        let key = hasher.finish();
        let recording = match self.recordings.iter().position(|recording| recording.key == key) {
            Some(index) => self.recordings.remove(index),
            None => Recording { key, meshes: self.record(draw) },
        };
        recording.meshes.iter().for_each(|mesh| self.replay(mesh));
        if self.recordings.len() == KEPT {
            self.recordings.remove(0);
        }
        self.recordings.push(recording);
    }

    /// Leaves out the recorded triangles that lie within `cover`. With no GPU, each pixel is dear.
    pub fn behind(&mut self, cover: Option<Rect>, draw: impl FnOnce(&mut Canvas)) {
        self.cover = cover.map(|cover| self.view.place(cover));
        draw(self);
        self.cover = None;
    }

    fn record(&mut self, draw: impl FnOnce(&mut Canvas)) -> Vec<Mesh> {
        let meshes = std::mem::take(&mut self.meshes);
        let current = std::mem::take(&mut self.current);
        let view = std::mem::take(&mut self.view);
        draw(self);
        self.current = current;
        self.view = view;
        std::mem::replace(&mut self.meshes, meshes)
    }

    fn replay(&mut self, recorded: &Mesh) {
        let first = self.make_room(recorded.vertices.len()) as u16;
        let View { transform, opacity, .. } = self.view;
        let opacity = (256.0 * opacity) as u16;
        let mesh = &mut self.meshes[self.current];
        mesh.vertices.extend(recorded.vertices.iter().map(|vertex| Vertex {
            position: transform.transform_point2(vertex.position.truncate()).extend(0.0),
            color: vertex.color.map(|channel| (u16::from(channel) * opacity / 256) as u8),
            ..*vertex
        }));
        let is_covered = |&index: &u16| {
            let corner = mesh.vertices[usize::from(first + index)].position.truncate();
            self.cover.is_some_and(|cover| cover.contains(corner))
        };
        for triangle in recorded.indices.chunks(3).filter(|triangle| !triangle.iter().all(is_covered)) {
            mesh.indices.extend(triangle.iter().map(|index| first + index));
        }
    }
}
