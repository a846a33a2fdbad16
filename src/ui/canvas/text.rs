//! Draws text on the canvas.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Canvas, Paint, Topology};
use crate::ui::font::{Face, Letter};
use crate::ui::geometry::corners_of;
use crate::ui::palette::{GILT, SHADOW, faded};
use crate::ui::paragraph::{self, Align, Finish, LINE_HEIGHT, Style};

/// How far the baseline lies below the middle of a line, as a share of the text size.
const BASELINE_DROP: f32 = 0.365;

/// Whether `text` has an English word that is too wide for one line. Links and codes may be split anywhere.
#[cfg(any(test, feature = "internals"))]
fn splits_a_word(text: &str, width: f32, style: Style) -> bool {
    let is_english = |word: &&str| word.chars().all(|letter| letter.is_ascii_alphabetic());
    text.split_whitespace().filter(is_english).any(|word| style.width(word) > width + 0.01)
}

impl Canvas {
    /// Draws text fitted into `rect`, and centred vertically.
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
            #[cfg(any(test, feature = "internals"))]
            self.note_written(line, vec2(x, middle), style);
            self.write_line(
                line.chars().chain(ending.chars()),
                vec2(x, middle + BASELINE_DROP * style.size),
                style,
            );
        }
        #[cfg(any(test, feature = "internals"))]
        if fitted.is_cut || (count > 1 && splits_a_word(text, rect.w, style)) {
            self.clipped.push(text.to_string());
        }
    }

    /// Draws one line from `start` on its baseline: first the dark edge, if the style has one, and then the
    /// text.
    fn write_line(&mut self, characters: impl Iterator<Item = char> + Clone, start: Vec2, style: Style) {
        if style.finish != Finish::Flat {
            let edge = 0.8 + 0.065 * style.size;
            let dark = faded(SHADOW, style.colour.a);
            self.glyphs(characters.clone(), start + Vec2::Y * 0.4 * edge, style, edge, dark.into());
        }
        let paint = match style.finish {
            Finish::Flat | Finish::Edged => style.colour.into(),
            Finish::Gilded => Paint::between(start - Vec2::Y * 0.7 * style.size, start, GILT[0], GILT[1]),
        };
        self.glyphs(characters, start, style, 0.0, paint);
    }

    /// Glyphs are rasterised at their physical size and land on whole pixels, so they stay sharp.
    /// A view that scales only stretches them, so an animation cannot fill the atlas.
    fn glyphs(
        &mut self,
        characters: impl Iterator<Item = char>,
        start: Vec2,
        style: Style,
        edge: f32,
        paint: Paint,
    ) {
        let size = style.size * self.scale;
        let edge = (edge * self.scale).round() as usize;
        let view_offset = self.view.transform.translation.fract();
        let mut pen = (start * self.scale).round();
        for character in characters {
            let Letter { glyph, advance } = Letter::of(character, style.face);
            if let Some(sprite) = self.atlas.sprite(glyph, size, edge) {
                let quad = sprite.quad.offset(pen.round() - view_offset);
                self.stamp(quad, sprite.uv, paint);
                // A language's font has only one weight, so headings are drawn twice to look bold.
                if style.face == Face::Display && glyph.is_of_a_language() {
                    self.stamp(quad.offset((size * vec2(0.045, -0.025)).round()), sprite.uv, paint);
                }
            }
            pen.x += advance * size;
        }
    }

    /// Draws one glyph from the atlas. `quad` is in physical pixels.
    fn stamp(&mut self, quad: Rect, uv: Rect, paint: Paint) {
        let first = self.begin_shape();
        let (points, uvs) = (corners_of(quad), corners_of(uv));
        for (&point, &uv) in points.iter().zip(&uvs) {
            let point = point / self.scale;
            self.add_corner(point, uv, self.premultiplied(paint.at(point)));
        }
        self.end_shape(first, Topology::Fan);
    }
}
