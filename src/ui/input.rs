//! Mouse, touch and keys as one ordered list of events, in logical pixels.

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::logic::grid::{Pos, pos};
use crate::platform::WHEEL_PIXELS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Pos),
    /// Tab, forward or back.
    Tab(i32),
    /// Page Up or Page Down.
    Page(i32),
    Enter,
    Escape,
    Backspace,
    Delete,
    Home,
    End,
    Paste,
    /// As the keyboard layout types it. Space is one too.
    Character(char),
    /// Ctrl or Cmd with Z or Y, as the plain letter for the same thing.
    Shortcut(char),
    /// The right mouse button.
    Secondary,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Press(Pointer, Vec2),
    Move(Pointer, Vec2),
    Release(Pointer, Vec2),
    /// The system took the pointer away.
    Cancel,
    Key(Key),
    /// How far down the wheel has gone, in logical pixels.
    Wheel(f32),
    Focus(bool),
}

/// Turns the window's events into ours.
pub struct Listener {
    pub events: Vec<Event>,
    pub scale: f32,
}

impl Listener {
    fn point(&self, x: f32, y: f32) -> Vec2 {
        vec2(x, y) / self.scale
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let event = Event::Move(Pointer::Mouse, self.point(x, y));
        self.events.push(event);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.events.push(Event::Press(Pointer::Mouse, self.point(x, y))),
            MouseButton::Right => self.events.push(Event::Key(Key::Secondary)),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.events.push(Event::Release(Pointer::Mouse, self.point(x, y))),
            // macroquad's way of saying that the mouse has come back with no button down.
            MouseButton::Unknown => self.events.push(Event::Cancel),
            _ => {}
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y != 0.0 {
            self.events.push(Event::Wheel(-y * WHEEL_PIXELS));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let finger = Pointer::Finger(id);
        let at = self.point(x, y);
        self.events.push(match phase {
            TouchPhase::Started => Event::Press(finger, at),
            TouchPhase::Moved => Event::Move(finger, at),
            TouchPhase::Ended => Event::Release(finger, at),
            TouchPhase::Cancelled => Event::Cancel,
        });
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, is_repeat: bool) {
        let is_command = (held.ctrl || held.logo) && !held.alt;
        let key = match code {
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
            KeyCode::V if is_command => Key::Paste,
            KeyCode::Z if is_command => Key::Shortcut(if held.shift { 'y' } else { 'u' }),
            KeyCode::Y if is_command => Key::Shortcut('y'),
            _ => return,
        };
        self.events.push(Event::Key(key));
    }

    fn char_event(&mut self, character: char, held: KeyMods, _: bool) {
        // macOS reports arrows and function keys as private-use characters.
        let is_text = !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character);
        if is_text && (held.alt || !(held.ctrl || held.logo)) {
            self.events.push(Event::Key(Key::Character(character)));
        }
    }

    fn window_minimized_event(&mut self) {
        self.events.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::Focus(true));
    }
}
