//! The ways in which a test names a target: by what it does, or by what it says.

use crate::logic::grid::Pos;
use crate::scenes::{Action, Route, Target};
use crate::text::{Text, Words};

#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    Action(Action),
    Label(Text),
    /// What leads there.
    Route(Route),
    FirstCard,
}

impl Wanted {
    pub fn is(self, target: &Target, words: Words) -> bool {
        match self {
            Wanted::Action(action) => target.action == action,
            Wanted::Label(text) => target.label.lines().next() == Some(words.get(text)),
            Wanted::Route(route) => [Action::Open(route), Action::Switch(route)].contains(&target.action),
            Wanted::FirstCard => matches!(target.action, Action::Card(_)),
        }
    }
}

impl From<Action> for Wanted {
    fn from(action: Action) -> Wanted {
        Wanted::Action(action)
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
