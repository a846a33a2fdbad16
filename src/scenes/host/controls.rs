//! From gestures and keys to a scene's actions.

use macroquad::math::Vec2;

use super::{Control, Host};
use crate::scenes::Context;
use crate::scenes::context::Message;
use crate::text::Text;
use crate::ui::geometry::vector;
use crate::ui::gesture::{Drag, Gesture};
use crate::ui::input::Key;
use crate::ui::motion::Timer;
use crate::ui::sound::Sound;

impl Host {
    pub(super) fn follow_gesture(&mut self, gesture: Gesture, context: &mut Context) {
        match gesture {
            Gesture::Hover(at) => {
                context.uses_keys &= self.mouse.is_none_or(|before| before.distance(at) < 2.0);
                self.mouse = Some(at);
            }
            Gesture::Press { at, by_finger } => {
                (context.uses_keys, context.uses_touch) = (false, by_finger);
                self.mouse = (!by_finger).then_some(at);
                self.pressed = self.control_under(at, context);
            }
            Gesture::Tap => {
                if let Some(control) = self.pressed.take() {
                    self.activate(control, context);
                }
            }
            Gesture::Drag(drag) => self.carry(drag, gesture, context),
            Gesture::Drop(drag) => {
                self.carry(drag, gesture, context);
                self.dragged = None;
                // A press that wandered, but stayed on its button, still counts.
                if let Some(control) = self.pressed.take()
                    && self.top().find(control).is_some_and(|target| target.rect.contains(drag.at))
                {
                    self.activate(control, context);
                }
            }
            Gesture::Cancel => self.cancel_press(context),
        }
    }

    /// Outside a dialog that dims the whole page, a press dismisses it.
    fn control_under(&self, point: Vec2, context: &Context) -> Option<Control> {
        let control = self.target_at(point).map(|target| target.action);
        let Some(dialog) = &self.dialog else { return control };
        if self.double_tap.is_running() || self.surprise.is_running() {
            return None;
        }
        let is_outside = dialog.anchor.is_none() && !dialog.layout(context.viewport).frame.contains(point);
        control.or(is_outside.then_some(dialog.dismiss))
    }

    /// A press on a draggable target becomes the scene's drag.
    fn carry(&mut self, drag: Drag, gesture: Gesture, context: &mut Context) {
        self.mouse = (!drag.by_finger).then_some(drag.at);
        if let Some(control @ Control::Scene(source)) = self.pressed
            && self.top().find(control).is_some_and(|target| target.is_draggable)
        {
            (self.pressed, self.dragged) = (None, Some(source));
        }
        if let Some(source) = self.dragged {
            self.scene.drag(source, gesture, context);
        }
    }

    pub(super) fn cancel_press(&mut self, context: &mut Context) {
        self.pressed = None;
        if let Some(source) = self.dragged.take() {
            self.scene.drag(source, Gesture::Cancel, context);
        }
    }

    pub(super) fn follow_key(&mut self, key: Key, context: &mut Context) {
        if key == Key::Escape && self.dragged.is_some() {
            return self.cancel_press(context);
        }
        let is_used = context.messages.is_empty() && self.scene.key(key, context);
        if is_used || self.dragged.is_some() {
            return;
        }
        match key {
            Key::Arrow(_) | Key::Tab(_) if !context.uses_keys => context.uses_keys = true,
            Key::Arrow(step) => self.top_mut().move_focus(vector(step)),
            Key::Tab(step) => self.top_mut().tab(step),
            Key::Enter | Key::Character(' ') => {
                context.uses_keys = true;
                let is_too_soon = self.dialog.is_some() && self.surprise.is_running();
                if let Some(target) = self.top().focused().filter(|target| target.is_enabled && !is_too_soon)
                {
                    self.activate(target.action, context);
                }
            }
            Key::Escape => {
                self.activate(self.dialog.as_ref().map_or(Control::Back, |dialog| dialog.dismiss), context)
            }
            Key::Character(letter) | Key::Shortcut(letter) => {
                self.press_letter(letter.to_ascii_lowercase(), context);
                // A dialog that a key has opened shows its focus at once.
                self.refresh(context);
                context.uses_keys |= self.dialog.is_some();
            }
            // A touchpad sends a stream of these for one swipe.
            Key::Page(_) if self.page_turn.is_running() => {}
            Key::Page(step) => {
                self.page_turn = Timer::new(0.2);
                self.press_letter(if step < 0 { '[' } else { ']' }, context);
            }
            Key::Backspace | Key::Delete | Key::Home | Key::End | Key::Paste | Key::Secondary => {}
        }
    }

    /// A shortcut leaves the focus where it is.
    fn press_letter(&mut self, letter: char, context: &mut Context) {
        let target = self.top().enabled().find(|target| target.key == Some(letter));
        if let Some(target) = target {
            self.perform(target.action, context);
        }
    }

    fn activate(&mut self, control: Control, context: &mut Context) {
        self.top_mut().focus_on(control);
        self.perform(control, context);
    }

    fn perform(&mut self, control: Control, context: &mut Context) {
        match control {
            Control::Scene(action) => {
                self.scene.act(action, context);
                if let Some(next) = self.scene.focus_after(action, context) {
                    self.refresh(context);
                    self.layers[0].focus_on(Control::Scene(next));
                }
            }
            Control::Back => self.scene.back(context),
            Control::Help => context
                .messages
                .push_back(Message { title: context.text(Text::Help).into(), text: self.page.help.clone() }),
            Control::ReadOn => self.message_part += 1,
            Control::Close => {
                context.messages.pop_front();
                self.message_part = 0;
            }
        }
        if context.outcome.sounds.is_empty() {
            context.play(Sound::Click);
        }
    }
}
