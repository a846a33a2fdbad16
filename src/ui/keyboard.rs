//! Turns key events into [`Key`]s on any keyboard layout.
//!
//! A Latin letter works as the shortcut for that letter. A letter of another script works as the shortcut for
//! the Latin letter at the same position on a QWERTY keyboard.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::input::Key;
use crate::logic::grid::pos;

/// X11 gives no key code on a layout without Latin letters, so the Russian layout is listed here, with the
/// QWERTY keys at the same positions.
const CYRILLIC: [&str; 2] = ["йцукенгшщзхъфывапролдячсмить", "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЯЧСМИТЬ"];
const UNDER_CYRILLIC: &str = "qwertyuiop[]asdfghjklzxcvbnm";

/// Pairs up the two events that one key press makes: a key code and a character.
pub struct Keyboard {
    types_first: bool,
    /// A character that is waiting for its key code.
    typed: Option<char>,
    /// The Latin letter of the last key code, if it was a letter's.
    latin_letter: Option<char>,
}

impl Keyboard {
    /// `types_first` is true on platforms that send the character before the key code.
    pub fn new(types_first: bool) -> Keyboard {
        Keyboard { types_first, typed: None, latin_letter: None }
    }

    pub fn press(&mut self, code: KeyCode, held: KeyMods, is_repeat: bool) -> Option<Key> {
        self.latin_letter = letter_at(code);
        if let Some(typed) = self.typed.take()
            && let Some(shortcut) = self.shortcut(typed, held)
        {
            return Some(shortcut);
        }
        named_key(code, held, is_repeat)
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
            self.latin_letter = None;
        }
        keys
    }

    /// The shortcut that a key press stands for, apart from any text that it types.
    fn shortcut(&self, typed: char, held: KeyMods) -> Option<Key> {
        let letter = match typed {
            // Windows types these for Ctrl with A to Z.
            '\u{1}'..='\u{1a}' if held.ctrl => char::from(b'a' + typed as u8 - 1),
            _ if typed.is_ascii() => typed.to_ascii_lowercase(),
            _ => self.latin_letter.or_else(|| under_cyrillic(typed))?,
        };
        match (is_command(held), letter) {
            (true, 'v') => Some(Key::Paste),
            // Ctrl+Shift+Z is redo, whose own key is Y, and Ctrl+Z is undo, whose own key is U.
            (true, 'z') if held.shift => Some(Key::Shortcut('y')),
            (true, 'z') => Some(Key::Shortcut('u')),
            (true, 'y') => Some(Key::Shortcut('y')),
            (true, _) => None,
            // An ASCII character already acts as a shortcut through `Key::Character`.
            (false, _) if typed.is_ascii() => None,
            (false, _) => Some(Key::Shortcut(letter)),
        }
    }
}

/// Whether Ctrl or Cmd is held. Ctrl with Alt does not count, because that is AltGr, which types characters.
fn is_command(held: KeyMods) -> bool {
    (held.ctrl || held.logo) && !held.alt
}

/// The letter on a key. The key code of a letter is the ASCII code of its capital.
fn letter_at(code: KeyCode) -> Option<char> {
    let letter = char::from_u32(code as u32).filter(char::is_ascii_uppercase)?;
    Some(letter.to_ascii_lowercase())
}

fn under_cyrillic(typed: char) -> Option<char> {
    let place = CYRILLIC.iter().find_map(|letters| letters.chars().position(|letter| letter == typed))?;
    UNDER_CYRILLIC.chars().nth(place)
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

    /// The keys that one press gives. Asserts that the order of its two events makes no difference.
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
    fn any_other_counts_by_its_position() {
        assert_eq!(keys(KeyCode::H, 'η', false), [Key::Character('η'), Key::Shortcut('h')]);
        assert_eq!(keys(KeyCode::Unknown, 'Г', false), [Key::Character('Г'), Key::Shortcut('u')]);
        assert_eq!(keys(KeyCode::Unknown, 'я', true), [Key::Shortcut('u')]);
        assert_eq!(keys(KeyCode::V, 'м', true), [Key::Paste]);
    }
}
