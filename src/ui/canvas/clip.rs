//! Clips a convex polygon to a rectangle, with the Sutherland–Hodgman algorithm.
//!
//! A rectangle is the intersection of four half-planes, so the polygon is cut against each edge in turn. Each
//! pass keeps the corners on the inner side, and adds a corner wherever a side crosses the edge.

use macroquad::math::{Rect, Vec2, Vec4};
use macroquad::models::Vertex;

pub fn cut(mut corners: Vec<Vertex>, clip: Rect) -> Vec<Vertex> {
    let far_corner = clip.point() + clip.size();
    let edges =
        [(clip.point(), Vec2::X), (clip.point(), Vec2::Y), (far_corner, -Vec2::X), (far_corner, -Vec2::Y)];
    for (on_edge, inward) in edges {
        let depth = |vertex: &Vertex| (vertex.position.truncate() - on_edge).dot(inward);
        let mut kept = Vec::new();
        for (index, from) in corners.iter().enumerate() {
            let to = &corners[(index + 1) % corners.len()];
            if depth(from) >= 0.0 {
                kept.push(*from);
            }
            if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                kept.push(between(from, to, depth(from) / (depth(from) - depth(to))));
            }
        }
        corners = kept;
    }
    corners
}

/// The vertex that lies `share` of the way from one vertex to another.
fn between(from: &Vertex, to: &Vertex, share: f32) -> Vertex {
    let colour = |vertex: &Vertex| Vec4::from(vertex.color.map(f32::from));
    Vertex {
        position: from.position.lerp(to.position, share),
        uv: from.uv.lerp(to.uv, share),
        color: colour(from).lerp(colour(to), share).to_array().map(|channel| (channel + 0.5) as u8),
        normal: Vec4::ZERO,
    }
}
