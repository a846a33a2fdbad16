//! Input from the keyboard.
//!
//! The top scene gets the first chance at each key. A key that the scene does not use moves the focus, chooses
//! the focused target, presses a button by its shortcut, or scrolls.

use super::guard::Press;
use super::{Held, Host};
use crate::scenes::{Context, Input};
use crate::ui::geometry::vector;
use crate::ui::input::Key;

/// Page Up and Page Down scroll by this share of the list's window, so that a little stays in sight.
const PAGE_SCROLL: f32 = 0.85;
/// The plus and minus keys zoom by this factor.
const ZOOM_STEP: f32 = 1.4;

impl Host {
    pub fn key(&mut self, key: Key, context: &mut Context) {
        if !self.let_key_past_guard(key, context) {
            return;
        }
        let is_dragging = matches!(self.held, Some(Held::Dragged(_)));
        if key == Key::Escape && is_dragging {
            self.cancel_press(context);
        } else {
            let reaches_scene = self.popup.is_none() || self.takes_text();
            let is_used_by_scene = reaches_scene && self.deliver(Input::Key(key), context);
            if !is_used_by_scene && !is_dragging {
                self.handle_key_by_default(key, context);
            }
        }
        self.refresh(context);
        self.keep_focus_in_sight(context);
    }

    /// Reports that a key is still held down, so that its repeats do not count as new presses.
    pub fn note_held_key(&mut self, context: &Context) {
        self.guard.note_held_key(&context.clock);
    }

    /// Records `key` with the guard. Returns false if it is the unwanted second half of a double press.
    fn let_key_past_guard(&mut self, key: Key, context: &Context) -> bool {
        let layer = self.layer();
        let (press, target) = match key {
            Key::Enter | Key::Character(' ') => (Press::Enter, layer.focused()),
            // On a layout such as Cyrillic, the same press also arrives as a `Key::Shortcut` for the Latin
            // letter on that key. Only the shortcut is recorded.
            Key::Character(letter) if !letter.is_ascii() => return true,
            Key::Character(letter) | Key::Shortcut(letter) => {
                let letter = letter.to_ascii_lowercase();
                (Press::Letter(letter), layer.with_key(letter))
            }
            _ => {
                self.guard.forget_last_press();
                return true;
            }
        };
        let action = target.map(|target| target.action.clone());
        // A letter may always be repeated if it is being typed, or if no button has it as a shortcut.
        let chooses_target = action.is_some() && !self.takes_text();
        if chooses_target && self.guard.is_second_half(press, target, &context.clock) {
            return false;
        }
        self.guard.record_press(press, action, &context.clock);
        true
    }

    fn handle_key_by_default(&mut self, key: Key, context: &mut Context) {
        match key {
            // The first arrow or Tab only shows the focus, so that the player sees where it starts from.
            Key::Arrow(_) | Key::Tab(_) if !context.controls.uses_keys => context.controls.uses_keys = true,
            Key::Arrow(step) => self.layer_mut().move_focus(vector(step)),
            Key::Tab(step) => self.layer_mut().tab(step),
            Key::Enter | Key::Character(' ') => self.choose_focused(context),
            Key::Escape => self.perform(&self.back_action(), context),
            Key::Character(letter) | Key::Shortcut(letter) => {
                self.press_shortcut(letter.to_ascii_lowercase(), context)
            }
            Key::Page(step) => self.turn_page(step, context),
            Key::Home => self.layer_mut().scroll.step(f32::MIN),
            Key::End => self.layer_mut().scroll.step(f32::MAX),
            Key::Backspace | Key::Delete | Key::Paste | Key::RightClick => {}
        }
    }

    fn choose_focused(&mut self, context: &mut Context) {
        context.controls.uses_keys = true;
        if let Some(target) = self.layer().focused()
            && target.is_enabled
            && !self.guard.blocks_all_presses(&context.clock)
        {
            self.choose(&target.action.clone(), context);
        }
    }

    /// Scrolls the list by a page. Where there is no list, presses the pager's arrow by its shortcut.
    fn turn_page(&mut self, step: i32, context: &mut Context) {
        match self.layer().scroll_viewport() {
            Some(window) => self.layer_mut().scroll.step(PAGE_SCROLL * window.h * step as f32),
            None => self.press_shortcut(if step < 0 { '[' } else { ']' }, context),
        }
    }

    /// Performs the action of the button that has `letter` as its shortcut, and leaves the focus where it is.
    /// Plus and minus zoom the board if no button takes them.
    fn press_shortcut(&mut self, letter: char, context: &mut Context) {
        if let Some(target) = self.layer().with_key(letter)
            && !self.guard.blocks_all_presses(&context.clock)
        {
            self.perform(&target.action.clone(), context);
            // A dialog that was opened by a key shows its focus at once.
            if context.stack.has_popup() {
                context.controls.uses_keys = true;
            }
        } else if matches!(letter, '+' | '=') {
            self.zoom_by_key(ZOOM_STEP, context);
        } else if letter == '-' {
            self.zoom_by_key(1.0 / ZOOM_STEP, context);
        }
    }
}
