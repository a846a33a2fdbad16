//! The one texture: a white spot for shapes, and the glyphs in use.
//!
//! macroquad's own atlas keeps every glyph for ever, and blackens text when it grows in mid-frame. This
//! one starts afresh when it is full, and the frame is drawn again.

use std::collections::HashMap;

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::Image;

use super::font::Glyph;

pub const SMALL_SIDE: usize = 1024;
pub const LARGE_SIDE: usize = 2048;
const WHITE_SIDE: usize = 4;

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
    sprites: HashMap<(Glyph, u32), Sprite>,
    /// Where the next patch goes, and the height of its row so far.
    next: (usize, usize),
    row_height: usize,
}

impl Atlas {
    pub fn new(side: usize) -> Atlas {
        let mut atlas = Atlas {
            side,
            patches: Vec::new(),
            overflowed: false,
            sprites: HashMap::new(),
            next: (0, 0),
            row_height: 0,
        };
        atlas.add(WHITE_SIDE, WHITE_SIDE, |_, _| u8::MAX);
        atlas
    }

    pub fn white(&self) -> Vec2 {
        Vec2::splat(WHITE_SIDE as f32 / 2.0 / self.side as f32)
    }

    pub fn sprite(&mut self, glyph: Glyph, size: f32) -> Option<Sprite> {
        let key = (glyph, size.to_bits());
        if let Some(&sprite) = self.sprites.get(&key) {
            return Some(sprite);
        }
        let image = glyph.rasterise(size);
        // A clear border keeps neighbours from bleeding in.
        let width = image.width + 2;
        let height = image.coverage.len() / image.width.max(1) + 2;
        let alpha = |x: usize, y: usize| {
            let is_inside = (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
            if is_inside { thickened(image.coverage[(y - 1) * image.width + x - 1]) } else { 0 }
        };
        let corner = self.add(width, height, alpha)?;
        let size = vec2(width as f32, height as f32);
        let side = self.side as f32;
        let sprite = Sprite {
            quad: Rect::new(image.left - 1.0, image.top - 1.0, size.x, size.y),
            uv: Rect::new(corner.0 as f32 / side, corner.1 as f32 / side, size.x / side, size.y / side),
        };
        self.sprites.insert(key, sprite);
        Some(sprite)
    }

    fn add(
        &mut self,
        width: usize,
        height: usize,
        alpha: impl Fn(usize, usize) -> u8,
    ) -> Option<(usize, usize)> {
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
        let mut bytes = vec![u8::MAX; 4 * width * height];
        (0..width * height).for_each(|pixel| bytes[4 * pixel + 3] = alpha(pixel % width, pixel / width));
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
