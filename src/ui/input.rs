//! Turns mouse, touch and keyboard input into one ordered list of events, with positions in logical pixels.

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
    /// An arrow key, as a step of one cell.
    Arrow(Pos),
    /// Tab is 1, and Shift+Tab is -1.
    Tab(i32),
    /// Page Down is 1, and Page Up is -1.
    Page(i32),
    Enter,
    Escape,
    Backspace,
    Delete,
    Home,
    End,
    Paste,
    /// A character as the keyboard layout types it, including Space.
    Character(char),
    /// A press that acts as this letter's hotkey without typing the letter. For example, Ctrl+Z acts as U,
    /// and so does the key in U's place on a layout that has no Latin letters.
    Shortcut(char),
    /// The right mouse button, which acts like a key because it needs no position.
    RightClick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Press(Pointer, Vec2),
    Move(Pointer, Vec2),
    Release(Pointer, Vec2),
    /// The system took the pointer away.
    Cancel,
    Key(Key),
    /// The keys in this frame are auto-repeats of a key that is held down, and not new presses.
    KeyHeld,
    /// How far down the wheel has gone, in logical pixels.
    Wheel(f32),
    /// The middle button was pressed at this position, or released if it is `None`.
    Pan(Option<Vec2>),
    Focus(bool),
}

/// Receives miniquad's events and collects them as [`Event`]s.
pub struct Listener {
    /// Physical pixels per logical pixel.
    pub scale: f32,
    pub has_focus: bool,
    events: Vec<Event>,
    keyboard: Keyboard,
}

impl Listener {
    pub fn new() -> Listener {
        Listener { scale: 1.0, has_focus: true, events: Vec::new(), keyboard: Keyboard::new(TYPES_FIRST) }
    }

    /// Returns the events since the last call.
    /// `is_button_down` says whether the left mouse button is down now.
    ///
    /// On X11, macroquad reports a false release when the mouse re-enters the window with its button held. So
    /// this walks the events backwards, tracking whether the button was down after each, and turns any
    /// release that left it down into a move.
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
            MouseButton::Right => self.events.push(Event::Key(Key::RightClick)),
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
            // This goes first in the list, because on X11 the key's character has been added already.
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
