//! The buttons and questions that many screens have.

use super::{Action, Context, Dialog, DialogId, Question, Route, Target};
use crate::logic::gems::Tool;
use crate::logic::workshop::Blueprint;
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::target::button;

/// Leads to the Workshop. The first time, it goes straight to the one thing that can be done there.
pub fn workshop_button(go: fn(Route) -> Action, context: &Context) -> Target {
    if context.profile().workshop.has_crafted() {
        context.words.button(go(Route::Workshop), Text::Workshop)
    } else {
        context.words.button(go(Route::Blueprint(Blueprint(Tool::Hammer))), Text::CraftIt)
    }
}

impl Words {
    pub fn button(self, action: Action, label: Text) -> Target {
        button(action, self.get(label))
    }

    /// `action` is given what it would be switched to.
    pub fn switch(self, action: impl Fn(bool) -> Action, label: Text, is_on: bool) -> Target {
        self.button(action(!is_on), label)
            .icon(if is_on { Icon::SwitchOn } else { Icon::SwitchOff })
            .chosen(is_on)
    }

    pub fn undo_button(self, can_undo: bool) -> Target {
        self.button(Action::Undo, Text::Undo).icon(Icon::Undo).key('u').enabled(can_undo)
    }

    pub fn redo_button(self, can_redo: bool) -> Target {
        self.button(Action::Redo, Text::Redo).icon(Icon::Redo).key('y').enabled(can_redo).repeatable()
    }

    pub fn more_button(self) -> Target {
        self.button(Action::Show(DialogId::More), Text::More).icon(Icon::More).key('m')
    }

    pub fn result_button(self) -> Target {
        self.button(Action::Show(DialogId::Result), Text::Next).icon(Icon::Right).primary(true)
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

    pub fn delete_question(self) -> Dialog {
        let confirm = self.button(Action::Confirm(Question::Delete), Text::Delete);
        self.question(Text::DeletePuzzle, self.get(Text::DeleteWarning), confirm)
    }
}
