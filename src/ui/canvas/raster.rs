//! Draws a canvas in software, with the window's blending, so that tests can look at pixels.

use macroquad::math::{Vec2, Vec3, Vec4, vec2};
use macroquad::models::Vertex;

use super::Canvas;
use crate::ui::geometry::bounding_box;

pub struct Raster {
    width: usize,
    height: usize,
    pixels: Vec<Vec3>,
}

impl Raster {
    /// `size` is in physical pixels. The canvas must still have all its patches.
    pub fn of(canvas: &Canvas, size: Vec2) -> Raster {
        let side = canvas.atlas.side;
        let mut coverage = vec![0.0; side * side];
        for patch in &canvas.atlas.patches {
            let width = usize::from(patch.image.width);
            for (index, pixel) in patch.image.bytes.chunks(4).enumerate() {
                let at = (patch.corner.1 + index / width) * side + patch.corner.0 + index % width;
                coverage[at] = f32::from(pixel[3]) / 255.0;
            }
        }
        let sample = |uv: Vec2| {
            let texel = (uv * side as f32).min(Vec2::splat(side as f32 - 1.0));
            coverage[texel.y as usize * side + texel.x as usize]
        };
        let pixels = vec![canvas.palette.ground.to_vec().truncate(); (size.x * size.y) as usize];
        let mut raster = Raster { width: size.x as usize, height: size.y as usize, pixels };
        for mesh in &canvas.meshes {
            for indices in mesh.indices.chunks(3) {
                raster.fill([0, 1, 2].map(|corner| mesh.vertices[usize::from(indices[corner])]), sample);
            }
        }
        raster
    }

    fn fill(&mut self, corners: [Vertex; 3], sample: impl Fn(Vec2) -> f32) {
        let [a, b, c] = corners.map(|corner| corner.position.truncate());
        let area = (b - a).perp_dot(c - a);
        let bounds = bounding_box([a, b, c]);
        for y in bounds.y as usize..(bounds.bottom() as usize + 1).min(self.height) {
            for x in bounds.x as usize..(bounds.right() as usize + 1).min(self.width) {
                // A hair off centre, so that a pixel on a shared edge falls in one triangle only.
                let point = vec2(x as f32 + 0.5013, y as f32 + 0.5037);
                let weights =
                    [(b, c), (c, a), (a, b)].map(|(from, to)| (from - point).perp_dot(to - point) / area);
                if !weights.iter().all(|&weight| weight > 0.0 && weight.is_finite()) {
                    continue;
                }
                let mut uv = Vec2::ZERO;
                let mut colour = Vec4::ZERO;
                for (corner, weight) in corners.iter().zip(weights) {
                    uv += corner.uv * weight;
                    colour += Vec4::from(corner.color.map(f32::from)) / 255.0 * weight;
                }
                colour *= sample(uv);
                let pixel = &mut self.pixels[y * self.width + x];
                *pixel = (colour.truncate() + *pixel * (1.0 - colour.w)).min(Vec3::ONE);
            }
        }
    }

    /// Red, green and blue, from 0 to 1.
    pub fn at(&self, point: Vec2) -> Vec3 {
        self.pixels[point.y as usize * self.width + point.x as usize]
    }

    pub fn shows(&self, point: Vec2, colour: macroquad::color::Color) -> bool {
        self.at(point).abs_diff_eq(colour.to_vec().truncate(), 0.02)
    }
}
