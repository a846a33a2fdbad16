//! The one texture: the glyphs in use.
//!
//! macroquad's own atlas keeps every glyph for ever, and blackens text when it grows in mid-frame. This
//! one starts afresh when it is full, and the frame is drawn again.

use std::collections::HashMap;

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::Image;

use super::canvas::spokes;
use super::font::Glyph;

pub const SMALL_SIDE: usize = 1024;
pub const LARGE_SIDE: usize = 2048;
/// The texture coordinate of a plain shape. Not sampling for those makes a frame much cheaper without a GPU.
pub const NO_GLYPH: Vec2 = Vec2::NEG_ONE;

#[derive(Clone, Copy)]
pub struct Sprite {
    /// In physical pixels, from the pen's place on the baseline.
    pub quad: Rect,
    pub uv: Rect,
}

/// Pixels that the texture has yet to receive.
pub struct Patch {
    pub corner: (usize, usize),
    pub image: Image,
}

pub struct Atlas {
    pub side: usize,
    pub patches: Vec<Patch>,
    pub overflowed: bool,
    sprites: HashMap<(Glyph, u32, usize), Sprite>,
    /// Where the next patch goes, and the height of its row so far.
    next: (usize, usize),
    row_height: usize,
}

impl Atlas {
    pub fn new(side: usize) -> Atlas {
        Atlas {
            side,
            patches: Vec::new(),
            overflowed: false,
            sprites: HashMap::new(),
            next: (0, 0),
            row_height: 0,
        }
    }

    /// `edge` is how many pixels fatter the glyph is made on every side.
    pub fn sprite(&mut self, glyph: Glyph, size: f32, edge: usize) -> Option<Sprite> {
        let key = (glyph, size.to_bits(), edge);
        if let Some(&sprite) = self.sprites.get(&key) {
            return Some(sprite);
        }
        let image = glyph.rasterise(size);
        // A clear border keeps neighbours from bleeding in.
        let border = edge + 1;
        let width = image.width + 2 * border;
        let height = image.coverage.len() / image.width.max(1) + 2 * border;
        let mut coverage = vec![0; width * height];
        for spoke in spokes(0.0, 1.0, 16).take(if edge > 0 { 16 } else { 1 }) {
            let corner = (spoke * edge as f32 + border as f32).round();
            for (y, row) in image.coverage.chunks(image.width.max(1)).enumerate() {
                let start = (corner.y as usize + y) * width + corner.x as usize;
                for (pixel, &stamped) in coverage[start..].iter_mut().zip(row) {
                    *pixel = stamped.max(*pixel);
                }
            }
        }
        let corner = self.add(width, &coverage)?;
        let size = vec2(width as f32, height as f32);
        let side = self.side as f32;
        let sprite = Sprite {
            quad: Rect::new(image.left - border as f32, image.top - border as f32, size.x, size.y),
            uv: Rect::new(corner.0 as f32 / side, corner.1 as f32 / side, size.x / side, size.y / side),
        };
        self.sprites.insert(key, sprite);
        Some(sprite)
    }

    fn add(&mut self, width: usize, coverage: &[u8]) -> Option<(usize, usize)> {
        let height = coverage.len() / width;
        if self.next.0 + width > self.side {
            self.next = (0, self.next.1 + std::mem::take(&mut self.row_height));
        }
        let corner = self.next;
        if corner.1 + height > self.side || width > self.side {
            self.overflowed = true;
            return None;
        }
        self.next.0 += width;
        self.row_height = self.row_height.max(height);
        let mut bytes = vec![u8::MAX; 4 * coverage.len()];
        for (pixel, &alpha) in bytes.chunks_mut(4).zip(coverage) {
            pixel[3] = thickened(alpha);
        }
        self.patches
            .push(Patch { corner, image: Image { bytes, width: width as u16, height: height as u16 } });
        Some(corner)
    }
}

/// Blending ignores gamma, which makes light text on a dark ground look thin.
fn thickened(coverage: u8) -> u8 {
    let value = u32::from(coverage);
    (value + value * (255 - value) / 700) as u8
}
