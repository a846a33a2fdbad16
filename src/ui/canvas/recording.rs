//! A cache of pictures. A picture is built once, and later frames only copy its triangles.

use std::hash::{DefaultHasher, Hash, Hasher};

use macroquad::math::{Rect, Vec2};
use macroquad::models::Mesh;

use super::Canvas;
use crate::ui::geometry::Lattice;
use crate::ui::view::View;

/// How many vertices the cache holds. This is enough for a map's visible strips and a place that is fading out.
const CACHE_VERTICES: usize = 100_000;
/// How many pictures it holds. They are searched one by one, and no frame has this many different ones.
const CACHE_PICTURES: usize = 200;

struct Recording {
    key: u64,
    meshes: Vec<Mesh>,
}

impl Recording {
    fn vertex_count(&self) -> usize {
        self.meshes.iter().map(|mesh| mesh.vertices.len()).sum()
    }
}

/// The cached pictures, from the least recently used to the most.
#[derive(Default)]
pub struct Cache(Vec<Recording>);

impl Cache {
    fn take(&mut self, key: u64) -> Option<Recording> {
        let index = self.0.iter().rposition(|recording| recording.key == key)?;
        Some(self.0.remove(index))
    }

    /// Forgets the oldest pictures until the rest fit. It runs before a new one is added.
    fn trim(&mut self) {
        let mut vertices: usize = self.0.iter().map(Recording::vertex_count).sum();
        while vertices > CACHE_VERTICES || self.0.len() > CACHE_PICTURES {
            vertices -= self.0.remove(0).vertex_count();
        }
    }
}

fn hash_of(key: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    hasher.finish()
}

impl Canvas {
    /// Draws a picture, calling `draw` only if `key` is not in the cache. The key must therefore include
    /// everything that the picture depends on. The picture may not contain text. A view moves and fades the
    /// picture, but does not clip it.
    pub fn cached(&mut self, key: impl Hash, draw: impl Fn(&mut Canvas)) {
        self.draw_cached(hash_of(key), &draw);
    }

    /// Like [`Canvas::cached`], for a small picture that is drawn around 0,0 and put in its place by `view`. One
    /// recording then serves every copy of it, wherever that moves.
    ///
    /// Under a view that clips or draws light, the picture is drawn afresh instead.
    pub fn cached_in(&mut self, view: View, key: impl Hash, draw: impl Fn(&mut Canvas)) {
        self.place_cached(view, hash_of(key), &draw);
    }

    /// Like [`Canvas::cached_in`], for a picture on a lattice. `draw` is given the same lattice, moved to 0,0.
    pub fn cached_on(&mut self, lattice: Lattice, key: impl Hash, draw: impl Fn(&mut Canvas, Lattice)) {
        self.cached_in(View::moved(lattice.origin), (key, lattice.pitch.to_bits()), |canvas| {
            draw(canvas, Lattice { origin: Vec2::ZERO, ..lattice });
        });
    }

    /// Draws a backdrop, skipping the cached triangles that lie wholly within `cover`. Without a GPU, every
    /// pixel drawn is expensive.
    pub fn behind(&mut self, cover: Option<Rect>, draw: impl FnOnce(&mut Canvas)) {
        self.cover = cover.map(|cover| self.view.place(cover));
        draw(self);
        self.cover = None;
    }

    fn place_cached(&mut self, view: View, key: u64, draw: &dyn Fn(&mut Canvas)) {
        self.within(view, |canvas| {
            // Copying triangles can neither cut them nor turn them into light.
            if canvas.view.clip.is_some() || canvas.view.is_light {
                draw(canvas);
            } else {
                canvas.draw_cached(key, draw);
            }
        });
    }

    fn draw_cached(&mut self, key: u64, draw: &dyn Fn(&mut Canvas)) {
        // Curves have more corners at a higher scale.
        let key = key ^ u64::from(self.scale.to_bits());
        let recording = self.cache.take(key).unwrap_or_else(|| {
            self.cache.trim();
            Recording { key, meshes: self.record(draw) }
        });
        for mesh in &recording.meshes {
            self.replay(mesh);
        }
        self.cache.0.push(recording);
    }

    /// Runs `draw` on empty meshes with no view and no cover, and returns those meshes.
    fn record(&mut self, draw: &dyn Fn(&mut Canvas)) -> Vec<Mesh> {
        let meshes = std::mem::take(&mut self.meshes);
        let current = std::mem::take(&mut self.current);
        let view = std::mem::take(&mut self.view);
        let cover = self.cover.take();
        draw(self);
        self.current = current;
        self.view = view;
        self.cover = cover;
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

        let first_index = mesh.indices.len();
        if let Some(cover) = self.cover {
            let is_covered = |index: u16| cover.contains(vertices[usize::from(index)].position.truncate());
            for triangle @ &[a, b, c] in recorded.indices.as_chunks().0 {
                if !(is_covered(a) && is_covered(b) && is_covered(c)) {
                    mesh.indices.extend_from_slice(triangle);
                }
            }
        } else {
            mesh.indices.extend_from_slice(&recorded.indices);
        }
        for index in &mut mesh.indices[first_index..] {
            *index += first;
        }
    }
}
