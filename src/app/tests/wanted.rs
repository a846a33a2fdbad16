//! The ways in which a test names a target: by what it does, by what it says, or by its key.

use crate::logic::grid::Pos;
use crate::scenes::messages::Pick;
use crate::scenes::{Action, Route, SceneMessage, Target};
use crate::text::{Text, Words};
use crate::ui::target::Look;

#[derive(Clone, Debug)]
pub enum Wanted {
    Action(Action),
    Label(Text),
    /// A target that leads to this route.
    Route(Route),
    FirstCard,
    /// Each game has its own messages for Undo, Redo and Hint, so these three are found by their hotkeys.
    Undo,
    Redo,
    Hint,
    /// In a question, the button that is not Cancel.
    Confirm,
}

impl Wanted {
    pub fn is(&self, target: &Target, words: Words) -> bool {
        match self {
            Wanted::Action(action) => target.action == *action,
            Wanted::Label(text) => target.label.lines().next() == Some(words.get(*text)),
            Wanted::Route(route) => [Action::Open(*route), Action::Switch(*route)].contains(&target.action),
            Wanted::FirstCard => target.action.message::<Pick>().is_some(),
            Wanted::Undo => target.key == Some('u'),
            Wanted::Redo => target.key == Some('y'),
            Wanted::Hint => target.key == Some('h'),
            Wanted::Confirm => target.look == Look::Button && matches!(target.action, Action::Message(_)),
        }
    }
}

impl From<Action> for Wanted {
    fn from(action: Action) -> Wanted {
        Wanted::Action(action)
    }
}

impl<M: SceneMessage> From<M> for Wanted {
    fn from(message: M) -> Wanted {
        Wanted::Action(message.into())
    }
}

impl From<Text> for Wanted {
    fn from(label: Text) -> Wanted {
        Wanted::Label(label)
    }
}

impl From<Route> for Wanted {
    fn from(route: Route) -> Wanted {
        Wanted::Route(route)
    }
}

impl From<Pos> for Wanted {
    fn from(cell: Pos) -> Wanted {
        Wanted::Action(Action::Cell(cell))
    }
}
