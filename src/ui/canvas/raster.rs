//! Draws a canvas in software, with the window's blending, so that tests can look at pixels.

use macroquad::math::{Vec2, Vec3, Vec4, vec2};
use macroquad::models::Vertex;

use super::Canvas;
use crate::ui::atlas::NO_GLYPH;
use crate::ui::geometry::bounding_box;
use crate::ui::paragraph::{Finish, Style};

/// The least contrast that WCAG allows for text, and the greatest that there can be.
const MIN_CONTRAST: f32 = 4.5;
const MAX_CONTRAST: f32 = 21.0;

pub struct Raster {
    width: usize,
    height: usize,
    pixels: Vec<Vec3>,
}

impl Raster {
    /// Renders a canvas whose patches have not been taken yet. `size` is in physical pixels.
    pub fn of(canvas: &Canvas, size: Vec2) -> Raster {
        let side = canvas.atlas.side;
        let mut coverage = vec![0.0; side * side];
        for patch in &canvas.atlas.patches {
            let width = usize::from(patch.image.width);
            for (index, pixel) in patch.image.bytes.chunks(4).enumerate() {
                let at = (patch.y + index / width) * side + patch.x + index % width;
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

    /// Encodes the picture as a binary PPM file.
    pub fn to_ppm(&self) -> Vec<u8> {
        let mut bytes = format!("P6 {} {} 255\n", self.width, self.height).into_bytes();
        bytes
            .extend(self.pixels.iter().flat_map(|pixel| pixel.to_array()).map(|level| (255.0 * level) as u8));
        bytes
    }

    /// The red, green and blue of a pixel, each from 0 to 1.
    pub fn at(&self, point: Vec2) -> Vec3 {
        self.pixels[point.y as usize * self.width + point.x as usize]
    }

    pub fn shows(&self, point: Vec2, colour: macroquad::color::Color) -> bool {
        self.at(point).abs_diff_eq(colour.to_vec().truncate(), 0.02)
    }
}

/// A triangle's texture coordinate and colour at a pixel, by barycentric weights. Returns `None` if the
/// triangle does not cover the pixel.
fn interpolate(corners: [Vertex; 3], pixel: Vec2) -> Option<(Vec2, Vec4)> {
    // The sample is slightly off centre, so that a pixel on a shared edge falls in one triangle only.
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

/// A line of text without an edge, recorded so that tests can measure its contrast.
pub struct Written {
    pub text: String,
    colour: Vec3,
    /// Points near the start, middle and end of the line, in physical pixels.
    points: [Vec2; 3],
    /// How many indices were drawn before the text. Only those triangles lie behind it.
    indices_before: usize,
}

impl Canvas {
    /// Records a line for the contrast check. Faded text is skipped, because it is either in a transition or
    /// on a disabled control.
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
        let mut faint = Vec::new();
        for written in &self.written {
            let contrasts = written.points.map(|point| contrast_at(written, point));
            let least = contrasts.into_iter().fold(MAX_CONTRAST, f32::min);
            if least < MIN_CONTRAST {
                faint.push((written.text.as_str(), least));
            }
        }
        faint
    }
}

/// The relative luminance of an sRGB colour, as WCAG defines it.
fn luminance(colour: Vec3) -> f32 {
    let linear =
        |level: f32| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) };
    Vec3::from(colour.to_array().map(linear)).dot(Vec3::new(0.2126, 0.7152, 0.0722))
}
