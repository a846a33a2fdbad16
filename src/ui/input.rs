//! Mouse, touch and keys as one ordered list of events, in logical pixels.

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::keyboard::Keyboard;
use crate::logic::grid::Pos;
use crate::platform::{TYPES_FIRST, WHEEL_PIXELS, has_kept_focus};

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
    /// What stands for that letter and types nothing: Ctrl+Z for U, or the same key on another layout.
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
    /// The keys in this frame come from one that is being held down, and are not new presses.
    KeyHeld,
    /// How far down the wheel has gone, in logical pixels.
    Wheel(f32),
    /// The middle button has gone down here, or up.
    Pan(Option<Vec2>),
    Focus(bool),
}

/// Turns the window's events into ours.
pub struct Listener {
    pub scale: f32,
    pub has_focus: bool,
    events: Vec<Event>,
    keyboard: Keyboard,
}

impl Listener {
    pub fn new() -> Listener {
        Listener { scale: 1.0, has_focus: true, events: Vec::new(), keyboard: Keyboard::new(TYPES_FIRST) }
    }

    /// On X11, macroquad reports as a release that the mouse has come back with its button down. So a
    /// release counts only if the button is up after it: now, or at its next press.
    pub fn take_events(&mut self, is_button_down: bool) -> Vec<Event> {
        let mut is_down_after = is_button_down;
        for event in self.events.iter_mut().rev() {
            match *event {
                Event::Press(Pointer::Mouse, _) => is_down_after = false,
                Event::Release(Pointer::Mouse, at) if is_down_after => {
                    *event = Event::Move(Pointer::Mouse, at)
                }
                Event::Release(Pointer::Mouse, _) => is_down_after = true,
                _ => {}
            }
        }
        std::mem::take(&mut self.events)
    }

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
            MouseButton::Middle => self.events.push(Event::Pan(Some(self.point(x, y)))),
            MouseButton::Right => self.events.push(Event::Key(Key::Secondary)),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.events.push(Event::Release(Pointer::Mouse, self.point(x, y))),
            MouseButton::Middle => self.events.push(Event::Pan(None)),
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
        if is_repeat {
            // On X11 the key's character has come already.
            self.events.insert(0, Event::KeyHeld);
        }
        self.events.extend(self.keyboard.press(code, held, is_repeat).map(Event::Key));
    }

    fn char_event(&mut self, character: char, held: KeyMods, _: bool) {
        self.events.extend(self.keyboard.type_in(character, held).into_iter().map(Event::Key));
    }

    fn window_minimized_event(&mut self) {
        if has_kept_focus() {
            return;
        }
        self.has_focus = false;
        self.events.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.has_focus = true;
        self.events.push(Event::Focus(true));
    }
}
