//! Text on the canvas.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Canvas, Joining};
use crate::ui::font::Glyph;
use crate::ui::geometry::corners_of;
use crate::ui::paragraph::{self, Align, LINE_HEIGHT, Style};

impl Canvas {
    /// Text in a box, centred from top to bottom.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        let fitted = paragraph::fit(text, rect.size(), style);
        let style = fitted.style;
        let count = fitted.lines.len();
        for (number, line) in fitted.lines.into_iter().enumerate() {
            let ending = if fitted.is_cut && number + 1 == count { "…" } else { "" };
            let spare = || rect.w - style.width(line) - style.width(ending);
            let x = match style.align {
                Align::Left => rect.x,
                Align::Centre => rect.x + spare() / 2.0,
                Align::Right => rect.x + spare(),
            };
            let lines_down = number as f32 - (count - 1) as f32 / 2.0;
            let middle = rect.center().y + lines_down * style.size * LINE_HEIGHT;
            self.glyphs(line.chars().chain(ending.chars()), vec2(x, middle + 0.365 * style.size), style);
        }
        #[cfg(test)]
        if fitted.is_cut {
            self.clipped.push(text.to_string());
        }
    }

    /// Glyphs are rasterised at their physical size and land on whole pixels, so they stay sharp.
    /// A view that scales only stretches them, so an animation cannot fill the atlas.
    fn glyphs(&mut self, characters: impl Iterator<Item = char>, start: Vec2, style: Style) {
        let size = style.size * self.scale;
        let colour = self.premultiplied(style.colour);
        let view_offset = self.view.transform.translation.fract();
        let mut pen = (start * self.scale).round();
        for glyph in characters.map(|character| Glyph::of(character, style.bold)) {
            if let Some(sprite) = self.atlas.sprite(glyph, size) {
                let quad = sprite.quad.offset(pen.round() - view_offset);
                let first = self.begin_shape();
                for (point, uv) in corners_of(quad).into_iter().zip(corners_of(sprite.uv)) {
                    self.add_corner(point / self.scale, uv, colour);
                }
                self.end_shape(first, Joining::Fan);
            }
            pen.x += glyph.advance(size);
        }
    }
}
