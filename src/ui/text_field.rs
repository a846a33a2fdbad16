//! A field for editing one line of text.

use macroquad::math::Rect;

use super::canvas::Canvas;
use super::geometry::Area;
use super::input::Key;
use super::theme::*;
use crate::logic::grid::Pos;

#[derive(Clone)]
pub struct TextField {
    characters: Vec<char>,
    /// How many characters lie before the caret.
    caret: usize,
    /// Whether the whole text is selected, so that typing replaces it.
    is_selected: bool,
    max_length: usize,
}

impl TextField {
    pub fn new(max_length: usize) -> TextField {
        TextField { characters: Vec::new(), caret: 0, is_selected: false, max_length }
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    /// Suggests a text. It starts out selected, so that the player can keep it or type over it.
    pub fn offer(&mut self, text: &str) {
        self.characters = text.chars().collect();
        self.caret = self.characters.len();
        self.is_selected = true;
    }

    pub fn type_in(&mut self, typed: &str) {
        if self.is_selected {
            self.is_selected = false;
            self.characters = Vec::new();
            self.caret = 0;
        }
        let room = self.max_length.saturating_sub(self.characters.len());
        for character in typed.chars().filter(|character| !character.is_control()).take(room) {
            self.characters.insert(self.caret, character);
            self.caret += 1;
        }
    }

    /// Handles a key. Returns false if the key means nothing to a text field.
    pub fn key(&mut self, key: Key) -> bool {
        let length = self.characters.len();
        match key {
            Key::Character(character) => self.type_in(&character.to_string()),
            Key::Backspace | Key::Delete if self.is_selected => self.type_in(""),
            Key::Backspace if self.caret > 0 => {
                self.caret -= 1;
                self.characters.remove(self.caret);
            }
            Key::Delete if self.caret < length => {
                self.characters.remove(self.caret);
            }
            Key::Backspace | Key::Delete => {}
            Key::Arrow(Pos { x, y: 0 }) => {
                self.caret = self.caret.saturating_add_signed(x as isize).min(length)
            }
            Key::Home => self.caret = 0,
            Key::End => self.caret = length,
            _ => return false,
        }
        self.is_selected = false;
        true
    }

    pub fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        canvas.rounded(rect, RADIUS, WELL);
        canvas.outline(rect, RADIUS, 2.0, ACCENT);
        let field = rect.resized(rect.w - 28.0, rect.h);
        let style = BODY.left();
        let part = |start: usize, end: usize| String::from_iter(&self.characters[start..end]);
        let fits = |start, end| style.width(&part(start, end)) <= field.w - 2.0;
        // If the text is too long for the field, only the part around the caret is shown.
        let start = (0..self.caret).find(|&start| fits(start, self.caret)).unwrap_or(self.caret);
        let end =
            (self.caret..=self.characters.len()).take_while(|&end| fits(start, end)).last().unwrap_or(start);
        let caret = style.width(&part(start, self.caret));
        if self.is_selected {
            canvas.rect(Rect { w: caret, ..field.resized(field.w, 22.0) }, faded(BLUE, 0.4));
        }
        canvas.text(&part(start, end), field, style);
        canvas.rect(Rect::new(field.x + caret, field.center().y - 10.0, 2.0, 20.0), ACCENT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::grid::pos;

    fn after(keys: &[Key]) -> String {
        let mut field = TextField::new(5);
        field.offer("小鱼");
        assert!(keys.iter().all(|&key| field.key(key)));
        field.text()
    }

    #[test]
    fn the_text_on_offer_is_replaced_unless_the_caret_moves_first() {
        let a = Key::Character('a');
        let left = Key::Arrow(pos(-1, 0));
        assert_eq!(after(&[a]), "a");
        assert_eq!(after(&[Key::Backspace]), "");
        assert_eq!(after(&[Key::End, a, a, a, a]), "小鱼aaa");
        assert_eq!(after(&[left, a, Key::Delete, Key::Delete]), "小a");
        assert_eq!(after(&[Key::Home, left, Key::Backspace, a]), "a小鱼");
    }
}
