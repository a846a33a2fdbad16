//! The glyph atlas: the game's only texture, which holds the glyphs in use.
//!
//! macroquad's own atlas keeps every glyph for ever, and blackens text when it grows in mid-frame. This atlas
//! is emptied when it overflows, and the canvas then draws the frame again.

use macroquad::math::{Rect, Vec2};
use macroquad::texture::Image;

use super::canvas::spokes;
use super::font::Glyph;
use crate::logic::sorted_map::SortedMap;
use crate::platform::GlyphImage;

pub const SMALL_SIDE: usize = 1024;
pub const LARGE_SIDE: usize = 2048;
/// The texture coordinate of a shape that is not text. The shader skips the texture for such shapes, which
/// makes a frame much cheaper without a GPU.
pub const NO_GLYPH: Vec2 = Vec2::NEG_ONE;
/// How many copies of a glyph are overlaid to make its dark edge.
const EDGE_STAMPS: usize = 16;

#[derive(Clone, Copy)]
pub struct Sprite {
    /// Where to draw the glyph, in physical pixels from its origin on the baseline.
    pub quad: Rect,
    pub uv: Rect,
}

/// Pixels that the texture has yet to receive.
pub struct Patch {
    /// The top left corner in the texture.
    pub x: usize,
    pub y: usize,
    pub image: Image,
}

pub struct Atlas {
    pub side: usize,
    pub patches: Vec<Patch>,
    pub overflowed: bool,
    /// Sprites are keyed by the glyph's id, the bits of the size, and the width of the edge.
    sprites: SortedMap<(u32, u32, usize), Sprite>,
    /// Where the next patch goes.
    next_x: usize,
    next_y: usize,
    /// The height of the tallest patch in the row being filled.
    row_height: usize,
}

impl Atlas {
    pub fn new(side: usize) -> Atlas {
        Atlas {
            side,
            patches: Vec::new(),
            overflowed: false,
            sprites: SortedMap::default(),
            next_x: 0,
            next_y: 0,
            row_height: 0,
        }
    }

    /// Finds or rasterises a glyph, widened by `edge` pixels on every side. Returns `None` if the atlas is
    /// full.
    pub fn sprite(&mut self, glyph: Glyph, size: f32, edge: usize) -> Option<Sprite> {
        let key = (glyph.id(), size.to_bits(), edge);
        if let Some(&sprite) = self.sprites.get(&key) {
            return Some(sprite);
        }
        let image = glyph.rasterise(size);
        // A transparent border keeps neighbouring glyphs from bleeding in.
        let border = edge + 1;
        let width = image.width + 2 * border;
        let height = image.coverage.len() / image.width.max(1) + 2 * border;
        let mut coverage = vec![0; width * height];
        // Stamping the glyph all round a circle widens it by the circle's radius.
        let stamps = if edge > 0 { EDGE_STAMPS } else { 1 };
        for spoke in spokes(0.0, 1.0, EDGE_STAMPS).take(stamps) {
            let corner = (spoke * edge as f32 + border as f32).round();
            stamp(&image, corner, &mut coverage, width);
        }
        let uv = self.add(width, &coverage)?;
        let quad =
            Rect::new(image.left - border as f32, image.top - border as f32, width as f32, height as f32);
        let sprite = Sprite { quad, uv };
        self.sprites.insert(key, sprite);
        Some(sprite)
    }

    /// Places an image by shelf packing: rows fill from left to right, and stack from top to bottom.
    /// Returns the image's texture coordinates, or `None` if the atlas is full.
    fn add(&mut self, width: usize, coverage: &[u8]) -> Option<Rect> {
        let height = coverage.len() / width;
        if self.next_x + width > self.side {
            self.next_x = 0;
            self.next_y += self.row_height;
            self.row_height = 0;
        }
        let (x, y) = (self.next_x, self.next_y);
        if y + height > self.side || width > self.side {
            self.overflowed = true;
            return None;
        }
        self.next_x += width;
        self.row_height = self.row_height.max(height);

        // Every pixel is white, and its alpha is the glyph's coverage.
        let mut bytes = vec![u8::MAX; 4 * coverage.len()];
        for (pixel, &alpha) in bytes.chunks_mut(4).zip(coverage) {
            pixel[3] = thickened(alpha);
        }
        self.patches.push(Patch { x, y, image: Image { bytes, width: width as u16, height: height as u16 } });
        let side = self.side as f32;
        Some(Rect::new(x as f32 / side, y as f32 / side, width as f32 / side, height as f32 / side))
    }
}

/// Copies `image` into `coverage` at `corner`, keeping the greater value at each pixel.
fn stamp(image: &GlyphImage, corner: Vec2, coverage: &mut [u8], width: usize) {
    for (y, row) in image.coverage.chunks(image.width.max(1)).enumerate() {
        let start = (corner.y as usize + y) * width + corner.x as usize;
        for (pixel, &stamped) in coverage[start..].iter_mut().zip(row) {
            *pixel = stamped.max(*pixel);
        }
    }
}

/// Raises partial coverage a little. Blending ignores gamma, which would make light text on a dark background
/// look thin.
fn thickened(coverage: u8) -> u8 {
    let value = u32::from(coverage);
    (value + value * (255 - value) / 700) as u8
}
