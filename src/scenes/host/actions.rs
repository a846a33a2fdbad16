//! Carries out the action that the player has chosen, whether by pointer or by key.
//!
//! The top scene gets the first chance at each action. The host carries out those that the scene leaves to it.

use super::Host;
use crate::platform::Effect;
use crate::scenes::{Action, Context, Input};
use crate::text::Text;
use crate::ui::sound::Sound;

impl Host {
    /// The action for Escape, a browser's Back button and a press outside a dialog.
    pub(super) fn back_action(&self) -> Action {
        match &self.popup {
            Some(popup) => popup.dialog.dismiss.clone().unwrap_or(Action::Close),
            None => Action::Back,
        }
    }

    /// Moves the focus to the target that has `action`, and performs the action.
    pub(super) fn choose(&mut self, action: &Action, context: &mut Context) {
        // The zoom button zooms in on the focused cell, so it must not take the focus itself.
        if *action != Action::Zoom {
            self.layer_mut().focus_on(action);
        }
        self.perform(action, context);
        self.refresh(context);
    }

    pub(super) fn perform(&mut self, action: &Action, context: &mut Context) {
        let keeps_dialog = self.layer().find(action).is_some_and(|target| target.keeps_dialog);
        if !keeps_dialog && !matches!(action, Action::Show(_) | Action::Close) {
            context.stack.close_dialogs();
        }
        let is_used_by_scene = self.deliver(Input::Chosen(action), context);
        if !is_used_by_scene {
            self.perform_by_default(action, context);
        }
        // An action that has no sound of its own clicks.
        if context.feedback.sounds.is_empty() {
            context.feedback.play(Sound::Click);
        }
    }

    fn perform_by_default(&mut self, action: &Action, context: &mut Context) {
        match action.clone() {
            Action::Open(route) => context.stack.open(route),
            Action::Switch(route) => context.stack.switch(route),
            Action::Back => context.stack.back(),
            Action::Show(prompt) => context.stack.show_any(prompt),
            Action::Close => context.stack.close_popup(),
            Action::Help => context.stack.tell(Text::Help, self.page.help),
            Action::ReadOn => {
                if let Some(popup) = &mut self.popup {
                    popup.part += 1;
                }
            }
            Action::Zoom => self.toggle_zoom(context),
            Action::Copy(text) => context.feedback.copy(text),
            Action::Paste => context.feedback.perform(Effect::Paste),
            Action::PickFile => context.feedback.perform(Effect::PickFile),
            Action::Cell(_) | Action::Message(_) => {}
        }
    }
}
