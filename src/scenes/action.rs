//! What choosing a target does.

use super::{AnyMessage, Route, SceneMessage};
use crate::logic::grid::Pos;

/// Only navigation and requests to the platform are shared. The top scene sees every action first, and the host
/// carries out those that the scene leaves to it.
#[derive(Clone, PartialEq)]
#[cfg_attr(any(test, feature = "internals"), derive(Debug))]
pub enum Action {
    Open(Route),
    /// Opens a screen in place of this one.
    Switch(Route),
    Back,
    /// Opens one of the scene's dialogs.
    Show(AnyMessage),
    /// Closes the dialog on top.
    Close,
    Help,
    /// Turns to the next part of a long notice.
    ReadOn,
    Zoom,

    /// Puts this text on the clipboard.
    Copy(String),
    Paste,
    PickFile,

    /// A cell of the scene's board. The host must know cells from buttons, to zoom them and to speak them.
    Cell(Pos),
    /// Anything else, which means something only to the scene.
    Message(AnyMessage),
}

impl Action {
    pub fn show(prompt: impl SceneMessage) -> Action {
        Action::Show(AnyMessage::new(prompt))
    }

    /// The scene's own message, if this carries one of type `M`.
    pub fn message<M: SceneMessage>(&self) -> Option<M> {
        match self {
            Action::Message(message) => message.get(),
            _ => None,
        }
    }
}

impl<M: SceneMessage> From<M> for Action {
    fn from(message: M) -> Action {
        Action::Message(AnyMessage::new(message))
    }
}
