//! The buttons and questions that many screens have.

use super::{Action, Context, Dialog, Route, SceneMessage, Target};
use crate::logic::gems::Tool;
use crate::logic::workshop::Blueprint;
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::target::button;

/// A button that leads to the Workshop. Until the first tool is crafted, it leads straight to the Hammer's
/// blueprint. `go` is `Action::Open` or `Action::Switch`.
pub fn workshop_button(go: fn(Route) -> Action, context: &Context) -> Target {
    if context.profile().workshop.has_crafted() {
        context.words.button(go(Route::Workshop), Text::Workshop)
    } else {
        context.words.button(go(Route::Blueprint(Blueprint(Tool::Hammer))), Text::CraftIt)
    }
}

impl Words {
    pub fn button(self, action: impl Into<Action>, label: Text) -> Target {
        button(action, self.get(label))
    }

    /// An on/off switch. Choosing it sends `message` with the new state.
    pub fn switch<M: SceneMessage>(self, message: fn(bool) -> M, label: Text, is_on: bool) -> Target {
        self.button(message(!is_on), label)
            .icon(if is_on { Icon::SwitchOn } else { Icon::SwitchOff })
            .chosen(is_on)
    }

    pub fn undo_button(self, undo: impl SceneMessage, can_undo: bool) -> Target {
        self.button(undo, Text::Undo).icon(Icon::Undo).key('u').enabled(can_undo)
    }

    pub fn redo_button(self, redo: impl SceneMessage, can_redo: bool) -> Target {
        self.button(redo, Text::Redo).icon(Icon::Redo).key('y').enabled(can_redo).repeatable()
    }

    pub fn more_button(self, prompt: impl SceneMessage) -> Target {
        self.button(Action::show(prompt), Text::More).icon(Icon::More).key('m')
    }

    pub fn result_button(self, prompt: impl SceneMessage) -> Target {
        self.button(Action::show(prompt), Text::Next).icon(Icon::Right).primary(true)
    }

    pub fn close_button(self) -> Target {
        self.button(Action::Close, Text::Close)
    }

    pub fn cancel_button(self) -> Target {
        self.button(Action::Close, Text::Cancel)
    }

    /// Asks before something is given up. Cancel is the primary button, so Enter never gives anything up.
    pub fn question(self, title: Text, text: &str, confirm: Target) -> Dialog {
        Dialog::new(self.get(title), text, vec![self.cancel_button().primary(true), confirm.primary(false)])
    }

    pub fn delete_question(self, delete: impl SceneMessage) -> Dialog {
        let confirm = self.button(delete, Text::Delete);
        self.question(Text::DeletePuzzle, self.get(Text::DeleteWarning), confirm)
    }
}
