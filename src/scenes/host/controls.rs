//! From gestures and keys to a scene's actions.

use super::{Control, Host};
use crate::scenes::context::Message;
use crate::scenes::{Context, Effect};
use crate::text::Text;
use crate::ui::focus;
use crate::ui::geometry::vector;
use crate::ui::gesture::Gesture;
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
                let is_outside = |dialog: &&super::Dialog<_>| {
                    dialog.anchor.is_none() && !dialog.layout(context.viewport).frame.contains(at)
                };
                let dismissal = self.dialog.as_ref().filter(is_outside).map(|dialog| dialog.dismiss);
                self.pressed = self.target_at(at).map(|target| target.action).or(dismissal);
                self.pressed.take_if(|_| self.dialog.is_some() && self.guard.is_running());
            }
            Gesture::Tap => {
                self.pressed.take().into_iter().for_each(|control| self.activate(control, context))
            }
            Gesture::Drag(drag) | Gesture::Drop(drag) => {
                self.mouse = (!drag.by_finger).then_some(drag.at);
                let pressed = self.pressed.and_then(|control| self.top().find(control));
                let is_still_on_it = pressed.is_some_and(|target| target.rect.contains(drag.at));
                if let Some(Control::Scene(source)) =
                    pressed.filter(|target| target.is_draggable).map(|target| target.action)
                {
                    (self.pressed, self.dragged) = (None, Some(source));
                }
                self.dragged.into_iter().for_each(|source| self.scene.drag(source, gesture, context));
                if matches!(gesture, Gesture::Drop(_)) {
                    self.dragged = None;
                    self.pressed
                        .take()
                        .filter(|_| is_still_on_it)
                        .into_iter()
                        .for_each(|control| self.activate(control, context));
                }
            }
            Gesture::Cancel => self.cancel_press(context),
        }
    }

    pub(super) fn cancel_press(&mut self, context: &mut Context) {
        self.pressed = None;
        self.dragged.take().into_iter().for_each(|source| self.scene.drag(source, Gesture::Cancel, context));
    }

    pub(super) fn follow_key(&mut self, key: Key, context: &mut Context) {
        if key == Key::Escape && self.dragged.is_some() {
            return self.cancel_press(context);
        } else if context.messages.is_empty() && self.scene.key(key, context) || self.dragged.is_some() {
            return;
        }
        let layer = self.top();
        let focused = layer.focused();
        match key {
            Key::Arrow(_) | Key::Tab(_) if !context.uses_keys => context.uses_keys = true,
            Key::Arrow(step) => {
                let next = focused.and_then(|from| focus::towards(&layer.targets, from.rect, vector(step)));
                next.map(|target| target.action).into_iter().for_each(|next| self.top_mut().focus_on(next));
            }
            Key::Tab(step) => {
                let from = layer
                    .targets
                    .iter()
                    .position(|target| focused.is_some_and(|focused| focused.action == target.action));
                let next = from.and_then(|from| focus::next(&layer.targets, from, step));
                next.map(|target| target.action).into_iter().for_each(|next| self.top_mut().focus_on(next));
            }
            Key::Enter | Key::Character(' ') => {
                context.uses_keys = true;
                let chosen = focused.filter(|target| target.is_enabled).map(|target| target.action);
                chosen.into_iter().for_each(|control| self.activate(control, context));
            }
            Key::Escape => {
                self.activate(self.dialog.as_ref().map_or(Control::Back, |dialog| dialog.dismiss), context)
            }
            Key::Character(letter) | Key::Shortcut(letter) => {
                {
                    self.press_letter(letter.to_ascii_lowercase(), context);
                    // A dialog that a key has opened shows its focus at once.
                    self.refresh(context);
                    context.uses_keys |= self.dialog.is_some();
                }
            }
            // A touchpad sends a stream of these for one swipe.
            Key::Page(_) if self.page_turn.is_running() => {}
            Key::Page(step) => {
                self.page_turn = Timer::new(0.2);
                self.press_letter(if step < 0 { '[' } else { ']' }, context);
            }
            Key::Backspace | Key::Paste | Key::Secondary => {}
        }
    }

    /// A shortcut leaves the focus where it is.
    fn press_letter(&mut self, letter: char, context: &mut Context) {
        let target = self.top().targets.iter().find(|target| target.key == Some(letter) && target.is_enabled);
        target.map(|target| target.action).into_iter().for_each(|control| self.perform(control, context));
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
        if !context.outcome.effects.iter().any(|effect| matches!(effect, Effect::Play(..))) {
            context.play(Sound::Click);
        }
    }
}
