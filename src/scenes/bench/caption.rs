//! The words on a card that is wide enough for them.

use macroquad::math::Rect;

use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

#[derive(Clone)]
pub struct Caption {
    pub name: String,
    /// Beside the name.
    pub tag: String,
    pub text: String,
    pub is_on_offer: bool,
}

impl Caption {
    /// The room for the picture, and for the words if there is any.
    pub fn split(card: Rect) -> (Rect, Option<Rect>) {
        if card.w < 300.0 {
            return (card, None);
        }
        let mut words = card.inset(5.0);
        (words.cut_left(words.h.min(84.0)), Some(Rect { w: words.w - 6.0, ..words }))
    }

    pub fn draw(&self, card: Rect, canvas: &mut Canvas) {
        if self.is_on_offer {
            canvas.outline(card, RADIUS, 1.5, faded(BRASS, 0.8));
        }
        let Some(words) = Caption::split(card).1 else { return };
        let mut words = words.limited(words.w, 104.0);
        let line = Rect { h: 24.0, ..words };
        words.cut_top(line.h - GAP);
        canvas.text(&self.name, line, HEADING.sized(20.0).left());
        canvas.text(&self.tag, line, NOTE.sized(SMALLEST_TEXT).right());
        canvas.text(&self.text, words, BODY.sized(14.0).left());
    }
}
