//! Draws a canvas in software, with the window's blending, so that tests can look at pixels.

use macroquad::math::{Vec2, Vec3, Vec4, vec2};
use macroquad::models::Vertex;

use super::Canvas;
use crate::ui::atlas::NO_GLYPH;
use crate::ui::geometry::bounding_box;
use crate::ui::paragraph::{Finish, Style};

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
            if uv.x < 0.0 {
                return 1.0;
            }
            let texel = (uv * side as f32).min(Vec2::splat(side as f32 - 1.0));
            coverage[texel.y as usize * side + texel.x as usize]
        };
        let pixels = vec![Vec3::ZERO; (size.x * size.y) as usize];
        let mut raster = Raster { width: size.x as usize, height: size.y as usize, pixels };
        for mesh in &canvas.meshes {
            for indices in mesh.indices.chunks(3) {
                raster.fill([0, 1, 2].map(|corner| mesh.vertices[usize::from(indices[corner])]), sample);
            }
        }
        raster
    }

    fn fill(&mut self, corners: [Vertex; 3], sample: impl Fn(Vec2) -> f32) {
        let bounds = bounding_box(corners.map(|corner| corner.position.truncate()));
        for y in bounds.y as usize..(bounds.bottom() as usize + 1).min(self.height) {
            for x in bounds.x as usize..(bounds.right() as usize + 1).min(self.width) {
                if let Some((uv, colour)) = interpolate(corners, vec2(x as f32, y as f32)) {
                    let pixel = &mut self.pixels[y * self.width + x];
                    *pixel = blend(colour * sample(uv), *pixel);
                }
            }
        }
    }

    /// As a binary PPM file.
    pub fn to_ppm(&self) -> Vec<u8> {
        let mut bytes = format!("P6 {} {} 255\n", self.width, self.height).into_bytes();
        bytes
            .extend(self.pixels.iter().flat_map(|pixel| pixel.to_array()).map(|level| (255.0 * level) as u8));
        bytes
    }

    /// Red, green and blue, from 0 to 1.
    pub fn at(&self, point: Vec2) -> Vec3 {
        self.pixels[point.y as usize * self.width + point.x as usize]
    }

    pub fn shows(&self, point: Vec2, colour: macroquad::color::Color) -> bool {
        self.at(point).abs_diff_eq(colour.to_vec().truncate(), 0.02)
    }
}

/// The texture coordinate and the colour of a triangle at a pixel, if it covers that.
fn interpolate(corners: [Vertex; 3], pixel: Vec2) -> Option<(Vec2, Vec4)> {
    // A hair off centre, so that a pixel on a shared edge falls in one triangle only.
    let point = pixel + vec2(0.5013, 0.5037);
    let [a, b, c] = corners.map(|corner| corner.position.truncate());
    let area = (b - a).perp_dot(c - a);
    let weights = [(b, c), (c, a), (a, b)].map(|(from, to)| (from - point).perp_dot(to - point) / area);
    if !weights.iter().all(|&weight| weight > 0.0 && weight.is_finite()) {
        return None;
    }
    let mut uv = Vec2::ZERO;
    let mut colour = Vec4::ZERO;
    for (corner, weight) in corners.iter().zip(weights) {
        uv += corner.uv * weight;
        colour += Vec4::from(corner.color.map(f32::from)) / 255.0 * weight;
    }
    Some((uv, colour))
}

fn blend(colour: Vec4, behind: Vec3) -> Vec3 {
    (colour.truncate() + behind * (1.0 - colour.w)).min(Vec3::ONE)
}

/// A line of text with no edge, and how much had been drawn before it.
pub struct Written {
    text: String,
    colour: Vec3,
    /// Its start, middle and end, in physical pixels.
    points: [Vec2; 3],
    indices_before: usize,
}

impl Canvas {
    /// Faded text is on its way in or out, or on something that cannot be used, and does not count.
    pub(super) fn note_written(&mut self, text: &str, start: Vec2, style: Style) {
        let on_screen =
            |share: f32| self.view.transform.transform_point2(start + Vec2::X * share * style.width(text));
        let points = [0.05, 0.5, 0.95].map(on_screen);
        let is_seen = self.view.clip.is_none_or(|clip| clip.contains(points[1]));
        if style.finish == Finish::Flat
            && style.colour.a * self.view.opacity == 1.0
            && is_seen
            && !text.is_empty()
        {
            let indices_before = self.meshes.iter().map(|mesh| mesh.indices.len()).sum();
            let colour = style.colour.to_vec().truncate();
            self.written.push(Written { text: text.into(), colour, points, indices_before });
        }
    }

    /// The texts whose contrast with what is behind them is under 4.5 to 1, as WCAG measures it.
    pub fn faint_texts(&self) -> Vec<(&str, f32)> {
        let mut triangles = Vec::new();
        for mesh in &self.meshes {
            for indices in mesh.indices.chunks(3) {
                let corners = [0, 1, 2].map(|corner| mesh.vertices[usize::from(indices[corner])]);
                triangles.push((bounding_box(corners.map(|corner| corner.position.truncate())), corners));
            }
        }
        let contrast_at = |written: &Written, point: Vec2| {
            let near = triangles[..written.indices_before / 3].iter().filter(|(bounds, corners)| {
                bounds.contains(point.floor() + 0.5) && corners[0].uv == NO_GLYPH
            });
            let layers = near.filter_map(|&(_, corners)| interpolate(corners, point.floor()));
            let behind = layers.fold(Vec3::ZERO, |behind, (_, colour)| blend(colour, behind));
            let ratio = (luminance(written.colour) + 0.05) / (luminance(behind) + 0.05);
            ratio.max(1.0 / ratio)
        };
        let least = |written: &Written| {
            written.points.map(|point| contrast_at(written, point)).into_iter().fold(21.0, f32::min)
        };
        let all = self.written.iter().map(|written| (written.text.as_str(), least(written)));
        all.filter(|&(_, contrast)| contrast < 4.5).collect()
    }
}

fn luminance(colour: Vec3) -> f32 {
    let linear =
        |level: f32| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) };
    Vec3::from(colour.to_array().map(linear)).dot(Vec3::new(0.2126, 0.7152, 0.0722))
}
