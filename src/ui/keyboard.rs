//! Keys, on any layout. A letter counts as it is typed if it is Latin, and else by its place on the keyboard.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::input::Key;
use crate::logic::grid::pos;

/// X11 tells no place for a layout that has no Latin letters. This is the Russian one, and what lies under it.
const CYRILLIC: &str = "йцукенгшщзхъфывапролдячсмить";
const UNDER_CYRILLIC: &str = "qwertyuiop[]asdfghjklzxcvbnm";

/// One press comes as two events: a key code and a character.
pub struct Keyboard {
    types_first: bool,
    typed: Option<char>,
    place: Option<char>,
}

impl Keyboard {
    /// `types_first` says that the character comes before the code.
    pub fn new(types_first: bool) -> Keyboard {
        Keyboard { types_first, typed: None, place: None }
    }

    pub fn press(&mut self, code: KeyCode, held: KeyMods, is_repeat: bool) -> Option<Key> {
        self.place = letter_at(code);
        let shortcut = self.typed.take().and_then(|typed| self.shortcut(typed, held));
        shortcut.or_else(|| named_key(code, held, is_repeat))
    }

    pub fn type_in(&mut self, character: char, held: KeyMods) -> Vec<Key> {
        // macOS reports arrows and function keys as private-use characters.
        let is_text = !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character);
        let mut keys = Vec::new();
        if is_text && !is_command(held) {
            keys.push(Key::Character(character));
        }
        if self.types_first {
            self.typed = Some(character);
        } else {
            keys.extend(self.shortcut(character, held));
            self.place = None;
        }
        keys
    }

    /// What a press means besides its text.
    fn shortcut(&self, typed: char, held: KeyMods) -> Option<Key> {
        let letter = match typed {
            // Windows types these for Ctrl with A to Z.
            '\u{1}'..='\u{1a}' if held.ctrl => char::from(b'a' + typed as u8 - 1),
            _ if typed.is_ascii() => typed.to_ascii_lowercase(),
            _ => self.place.or_else(|| under_cyrillic(typed))?,
        };
        match (is_command(held), letter) {
            (true, 'v') => Some(Key::Paste),
            (true, 'z') => Some(Key::Shortcut(if held.shift { 'y' } else { 'u' })),
            (true, 'y') => Some(Key::Shortcut('y')),
            (true, _) => None,
            (false, _) => (!typed.is_ascii()).then_some(Key::Shortcut(letter)),
        }
    }
}

/// Ctrl with Alt is AltGr, which types.
fn is_command(held: KeyMods) -> bool {
    (held.ctrl || held.logo) && !held.alt
}

/// These codes are the capital letters' own.
fn letter_at(code: KeyCode) -> Option<char> {
    let letter = char::from_u32(code as u32).filter(char::is_ascii_uppercase)?;
    Some(letter.to_ascii_lowercase())
}

fn under_cyrillic(typed: char) -> Option<char> {
    let small = typed.to_lowercase().next()?;
    UNDER_CYRILLIC.chars().nth(CYRILLIC.chars().position(|letter| letter == small)?)
}

fn named_key(code: KeyCode, held: KeyMods, is_repeat: bool) -> Option<Key> {
    Some(match code {
        KeyCode::Left => Key::Arrow(pos(-1, 0)),
        KeyCode::Right => Key::Arrow(pos(1, 0)),
        KeyCode::Up => Key::Arrow(pos(0, -1)),
        KeyCode::Down => Key::Arrow(pos(0, 1)),
        KeyCode::Tab => Key::Tab(if held.shift { -1 } else { 1 }),
        KeyCode::PageUp => Key::Page(-1),
        KeyCode::PageDown => Key::Page(1),
        KeyCode::Enter | KeyCode::KpEnter if !is_repeat => Key::Enter,
        KeyCode::Escape if !is_repeat => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It must be the same in either order.
    fn keys(code: KeyCode, typed: char, ctrl: bool) -> Vec<Key> {
        let held = KeyMods { ctrl, ..KeyMods::default() };
        let mut x11 = Keyboard::new(true);
        let mut typed_first = x11.type_in(typed, held);
        typed_first.extend(x11.press(code, held, false));
        let mut other = Keyboard::new(false);
        let mut code_first = Vec::from_iter(other.press(code, held, false));
        code_first.extend(other.type_in(typed, held));
        assert_eq!(typed_first, code_first);
        code_first
    }

    #[test]
    fn a_latin_letter_counts_as_typed_wherever_it_lies() {
        assert_eq!(keys(KeyCode::Y, 'z', false), [Key::Character('z')]);
        assert_eq!(keys(KeyCode::Y, 'z', true), [Key::Shortcut('u')]);
        assert_eq!(keys(KeyCode::Y, '\u{1a}', true), [Key::Shortcut('u')]);
        assert_eq!(keys(KeyCode::Enter, '\r', false), [Key::Enter]);
    }

    #[test]
    fn any_other_counts_by_its_place() {
        assert_eq!(keys(KeyCode::H, 'η', false), [Key::Character('η'), Key::Shortcut('h')]);
        assert_eq!(keys(KeyCode::Unknown, 'Г', false), [Key::Character('Г'), Key::Shortcut('u')]);
        assert_eq!(keys(KeyCode::Unknown, 'я', true), [Key::Shortcut('u')]);
        assert_eq!(keys(KeyCode::V, 'м', true), [Key::Paste]);
    }
}
