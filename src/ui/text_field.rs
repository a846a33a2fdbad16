//! One line of text, typed at its end.

use macroquad::math::Rect;

use super::canvas::Canvas;
use super::geometry::Area;
use super::theme::*;

pub struct TextField {
    text: String,
    /// Whether the text is still the one on offer, which the first key replaces.
    is_selected: bool,
    most_characters: usize,
}

impl TextField {
    pub fn new(most_characters: usize) -> TextField {
        TextField { text: String::new(), is_selected: false, most_characters }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn offer(&mut self, text: &str) {
        (self.text, self.is_selected) = (text.into(), true);
    }

    pub fn type_in(&mut self, typed: &str) {
        let kept = if std::mem::take(&mut self.is_selected) { "" } else { &self.text };
        let typed = typed.chars().filter(|character| !character.is_control());
        self.text = kept.chars().chain(typed).take(self.most_characters).collect();
    }

    /// Removes the selection, or else the last character.
    pub fn erase(&mut self) {
        self.type_in("");
        self.text.pop();
    }

    pub fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        canvas.rounded(rect, RADIUS, WELL);
        canvas.outline(rect, RADIUS, 2.0, ACCENT);
        let (field, style) = (rect.resized(rect.w - 28.0, rect.h), BODY.left());
        // The end of a long text stays in view.
        let mut tails = self.text.char_indices().map(|(index, _)| &self.text[index..]);
        let tail = tails.find(|tail| style.width(tail) <= field.w - 2.0).unwrap_or_default();
        if self.is_selected {
            canvas.rect(Rect { w: style.width(tail), ..field.resized(field.w, 22.0) }, faded(BLUE, 0.4));
        }
        canvas.text(tail, field, style);
        canvas.rect(Rect::new(field.x + style.width(tail) + 1.0, field.center().y - 10.0, 2.0, 20.0), ACCENT);
    }
}
