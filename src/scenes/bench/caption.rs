//! The name and description on a relic's card, as far as the card has room for them.

use macroquad::math::Rect;

use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

/// A card narrower than this shows only its name.
const WIDE_CARD: f32 = 300.0;

#[derive(Clone)]
pub struct Caption {
    pub name: String,
    /// A short label beside the name.
    pub tag: String,
    pub text: String,
    /// Whether the relic has just been found.
    pub is_new: bool,
}

impl Caption {
    /// Splits a card into the room for its picture and the room for its words.
    pub fn split(card: Rect) -> (Rect, Rect) {
        let mut words = card.inset(5.0);
        if card.w >= WIDE_CARD {
            (words.cut_left(words.h.min(84.0)), Rect { w: words.w - 6.0, ..words })
        } else {
            let name = Rect { y: card.bottom() - 20.0, h: 18.0, ..card.inset(1.0) };
            (Rect { h: card.h - 16.0, ..card }, name)
        }
    }

    pub fn draw(&self, card: Rect, canvas: &mut Canvas) {
        if self.is_new {
            canvas.outline(card, RADIUS, 1.5, faded(BRASS, 0.8));
        }
        let (_, words) = Caption::split(card);
        if card.w < WIDE_CARD {
            canvas.text(&self.name, words, BODY.sized(SMALLEST_TEXT));
            return;
        }
        let mut words = words.limited(words.w, 104.0);
        let line = Rect { h: 24.0, ..words };
        words.cut_top(line.h - GAP);
        canvas.text(&self.name, line, HEADING.sized(20.0).left());
        canvas.text(&self.tag, line, NOTE.sized(SMALLEST_TEXT).right());
        canvas.text(&self.text, words, BODY.sized(14.0).left());
    }
}
